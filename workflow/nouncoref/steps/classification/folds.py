from pathlib import Path

from nouncoref.errors import InputError
from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.splits import split_pairs
from nouncoref.pairs.mentions import Mentions
from nouncoref.steps import Output


def main(mentions: Path, pairs: Path, split: str, count: int, seed: int, out: Output) -> None:
    """Divide a corpus over folds."""
    document = Pairs.load(pairs).document
    made = split_pairs(split, document, Mentions.load(mentions).groups.codes, count, seed)
    if not all(fold.train.any() for fold in made.over(document)):
        raise InputError(f"the {split} split puts all pairs in one fold, which leaves none to train on", pairs)
    made.save(out)
