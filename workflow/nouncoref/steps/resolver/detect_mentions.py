from pathlib import Path

from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.mentions.detector import detect_held_out
from nouncoref.steps import Output


def main(corpora: list[Path], split: Path, rounds: int, seed: int, out: Output) -> None:
    """Write the tested documents with detected mentions."""
    documents = [document for corpus in corpora for document in read_corpus([corpus], "corefud")]
    with out.open("w", encoding="utf-8", newline="\n") as file:
        write_corefud(detect_held_out(documents, Split.load(split), rounds, seed), file)
