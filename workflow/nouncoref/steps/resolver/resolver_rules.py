from pathlib import Path

from nouncoref.resolve.predictions import Predictions
from nouncoref.resolve.systems.ranker.rule_effects import rule_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(predictions: list[Path], corpus: str, out: Output) -> None:
    """Sum what each bar and preference did to the documents of one corpus."""
    by_document = Predictions.load(predictions).within(corpus).rule_counts
    rows = rule_rows(row for name in sorted(by_document) for row in by_document[name])
    write_tsv(out, ({"rule": row["rule"], "kind": row["kind"], "corpus": corpus} | row for row in rows))
