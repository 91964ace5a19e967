"""The wording of knowledge.tsv's planned family, which was the study's answer before answer.tsv."""

from nouncoref.report.layout import number
from nouncoref.report.phrases import difference, judged, listed
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.source_findings import learners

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


def exploratory(rows: list[Row]) -> list[str]:
    """Of one corpus in knowledge.tsv: the other sources and the ceiling, with the trees on different heads."""
    trees = select(rows, learner="boosted", planned_split="yes")
    rows, own = select(rows, learner="boosted", pairs="different_heads"), select(trees, pairs="different_heads")
    sentences = [  # a source can beat its control by harming less
        f"Over no source, {winner['source']} adds {_gain(winner)} on different heads and {_gain(whole)} on all pairs."
        for winner in select(own, verdict="higher")
        for whole in select(trees, source=winner["source"], pairs="all")
    ]
    if others := [row for row in select(own, status="exploratory") if row["source"] != "none"]:
        found = listed([f"{row['source']} {difference(row)}" for row in others])
        sentences.append(f"The other sources differ from their controls by {found}.")
    sentences += [
        f"The ceiling, which knows the tested documents' own chains, adds {_gain(row)} over no source."
        for row in select(own, status="ceiling")
    ]
    if elsewhere := [r for r in select(rows, planned_split="no") if select(own, source=r["source"], status="planned")]:
        found = listed([f"{row['source']} {difference(row)}" for row in elsewhere])
        sentences.append(f"With folds by {elsewhere[0]['split']}, the planned sources give {found}.")
    return sentences


def _gain(row: Row) -> str:
    return difference(row, "gain", "gain_")


def _verdict(rows: list[Row], verdict: str) -> str:
    places = [f"{listed(list(map(_named, own)))} on {corpus}" for corpus, own in grouped(rows, "corpus").items()]
    return f"{', and '.join(places)} {_THAN[verdict]} the same source shuffled"


def _named(row: Row) -> str:
    note = f", in a test that {row['note']}" if row["note"] else ""
    return f"{row['source']} ({judged(row)}{note})"


def _limit(rows: list[Row]) -> str:
    sizes = sorted({number(row["detectable"], ".2f") for row in rows if row["detectable"] and not row["note"]})
    return " to ".join(dict.fromkeys([sizes[0], sizes[-1]])) if sizes else ""
