from pathlib import Path

import numpy as np

from nouncoref.errors import InputError
from nouncoref.evaluate.folds import assign_folds
from nouncoref.evaluate.instances import Pairs
from nouncoref.pairs.mentions import Mentions
from nouncoref.steps import Output


def main(mentions: Path, pairs: Path, split: str, count: int, seed: int, out: Output) -> None:
    """Give every pair its fold."""
    fold = assign_folds(split, Pairs.load(pairs).document, Mentions.load(mentions).groups.codes, count, seed)
    if fold.min() == fold.max():
        raise InputError(f"the {split} split puts all pairs in one fold, which leaves none to train on", pairs)
    np.save(out, fold)
