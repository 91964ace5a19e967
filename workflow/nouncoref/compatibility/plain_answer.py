"""The wording of knowledge.tsv's planned family, which was the study's answer before answer.tsv."""

from nouncoref.report.phrases import judged, listed
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.source_names import source_name
from nouncoref.report.verdicts import headline, own_clusters

__all__ = ["headline", "own_clusters", "sources"]


def sources(knowledge: list[Row]) -> list[str]:
    """The planned sources that differ from their controls."""
    decided = [row for row in select(knowledge, status="planned") if row["verdict"] != "undecided"]
    return [
        f"On links between different nouns in {corpus}, F changes by {listed(list(map(_source, rows)))}, "
        "against the same knowledge shuffled."
        for corpus, rows in grouped(decided, "corpus").items()
    ]


def _source(row: Row) -> str:
    harms_less = row["verdict"] == "higher" and (row["gain_low"] or 0) <= 0  # than its control, which is no gain
    return f"{judged(row, doubts=['no clear gain over using none'] * harms_less)} with {source_name(row)}"
