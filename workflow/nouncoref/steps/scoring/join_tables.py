from pathlib import Path

from nouncoref.report.corpora import corpora_in
from nouncoref.steps import Output
from nouncoref.tsv import read_tsv, write_tsv


def main(parts: list[Path], out: Output, model_labelled: list[str] = []) -> None:  # noqa: B006
    """Put the rows of several tables under one header. If some are of these corpora, `labels` says which."""
    rows = [row for part in parts for row in read_tsv(part)]
    by_model = [not corpora_in([row]).isdisjoint(model_labelled) for row in rows]
    if any(by_model):
        for row, model in zip(rows, by_model, strict=True):
            row.setdefault("labels", "model" if model else "people")
    write_tsv(out, rows)
