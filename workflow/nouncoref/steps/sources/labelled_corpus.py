from pathlib import Path

from nouncoref.corpus.labelled.catalogue import CORPORA
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.steps import Output
from nouncoref.study.layout import RESOURCES


def main(name: str, texts: list[Path], out: Output) -> None:
    """Join the project's labels with their texts, as CorefUD."""
    with out.open("w", encoding="utf-8", newline="\n") as file:
        write_corefud(CORPORA[name].documents(RESOURCES, texts), file)
