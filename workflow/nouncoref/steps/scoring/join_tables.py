from pathlib import Path

from nouncoref.steps import Output
from nouncoref.tsv import read_tsv, write_tsv


def main(parts: list[Path], out: Output) -> None:
    """Put the rows of several tables under one header."""
    write_tsv(out, [row for part in parts for row in read_tsv(part)])
