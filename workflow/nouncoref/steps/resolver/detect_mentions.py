from pathlib import Path

from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.mentions.detector import detect_held_out
from nouncoref.resolve.pooling import after_others
from nouncoref.steps import Output
from nouncoref.steps.resolver._pooled import read_pooled


def main(
    corpora: list[Path],
    split: Path,
    rounds: int,
    seed: int,
    out: Output,
    lexicon: Path | None = None,
    names: list[str] = [],  # noqa: B006
    conventions: list[str] = [],  # noqa: B006
) -> None:
    """Write the tested documents with detected mentions. Corpora before those of the split are only learned from."""
    documents, numbers = read_pooled(corpora, names, conventions)
    folds, known = after_others(Split.load(split), len(documents)), Lexicon.load(lexicon) if lexicon else None
    with out.open("w", encoding="utf-8", newline="\n") as file:
        write_corefud(detect_held_out(documents, folds, rounds, seed, known, numbers), file)
