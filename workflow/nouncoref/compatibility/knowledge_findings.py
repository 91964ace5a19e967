"""The wording of knowledge.tsv's planned family, which was the study's answer before answer.tsv."""

from nouncoref.report.layout import number
from nouncoref.report.phrases import judged, listed
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.source_findings import exploratory, learners

__all__ = ["answer", "exploratory"]
_THAN = {"higher": "did better than", "lower": "did worse than", "undecided": "could not be told from"}


def answer(rows: list[Row]) -> list[str]:
    """Three sentences: the planned tests, what they could have shown, and the learners beside the rule."""
    planned = grouped(select(rows, status="planned"), "corpus")
    verdicts = [_verdict(own, verdict) for verdict in _THAN if (own := select(rows, verdict=verdict))]
    limits = [f"{limit} on {corpus}" for corpus, own in planned.items() if (limit := _limit(own))]
    sentences = [
        verdicts and f"On links between different nouns, with boosted trees, {'; '.join(verdicts)}.",
        limits and f"These tests could have shown a gain in F of {listed(limits)}, so a smaller one stays open.",
        learners(rows),
    ]
    return [sentence for sentence in sentences if sentence]


def _verdict(rows: list[Row], verdict: str) -> str:
    places = [f"{listed(list(map(_named, own)))} on {corpus}" for corpus, own in grouped(rows, "corpus").items()]
    return f"{', and '.join(places)} {_THAN[verdict]} the same source shuffled"


def _named(row: Row) -> str:
    note = f", in a test that {row['note']}" if row["note"] else ""
    return f"{row['source']} ({judged(row)}{note})"


def _limit(rows: list[Row]) -> str:
    sizes = sorted({number(row["detectable"], ".2f") for row in rows if row["detectable"] and not row["note"]})
    return " to ".join(dict.fromkeys([sizes[0], sizes[-1]])) if sizes else ""
