"""The study's answer, worded from knowledge.tsv. Only a planned test gets a verdict, and none is "no effect"."""

from nouncoref.report.findings import bounded, listed
from nouncoref.report.layout import number
from nouncoref.report.rows import Row, grouped, select


def answer(rows: list[Row]) -> list[str]:
    """Three sentences: the planned tests, what they could have shown, and the learners beside the rule."""
    planned, main = grouped(select(rows, status="planned"), "corpus"), select(rows, planned_split="yes")
    verdicts = [f"on {corpus} {_verdicts(own)}" for corpus, own in planned.items()]
    limits = [f"{limit} on {corpus}" for corpus, own in planned.items() if (limit := _limit(own))]
    learners = [_learners(select(own, source="none", pairs="all")) for own in grouped(main, "corpus").values()]
    sentences = [
        verdicts and f"For links between different nouns, with boosted trees, {'; '.join(verdicts)}.",
        limits and f"These tests could have shown a gain in F of {listed(limits)}, so a smaller one stays open.",
        f"On all pairs and without any source, F is {'; '.join(learners)}.",
    ]
    return [sentence for sentence in sentences if sentence]


def exploratory(rows: list[Row]) -> list[str]:
    """Of one corpus: the other sources and the ceiling, with the trees on different heads."""
    rows = select(rows, learner="boosted", pairs="different_heads")
    own, sentences = select(rows, planned_split="yes"), []
    if others := [row for row in select(own, status="exploratory") if row["source"] != "none"]:
        found = listed([f"{row['source']} {_difference(row)}" for row in others])
        sentences.append(f"The exploratory differences from the control are {found}.")
    sentences += [
        f"The ceiling, which knows the tested documents' own chains, has F {row['f1']:.3f}, against "
        f"{row['f1'] - row['gain']:.3f} without a source."
        for row in select(own, status="ceiling")
    ]
    if elsewhere := [r for r in select(rows, planned_split="no") if select(own, source=r["source"], status="planned")]:
        found = listed([f"{row['source']} {_difference(row)}" for row in elsewhere])
        sentences.append(f"With folds by {elsewhere[0]['split']}, the planned sources give {found}.")
    return sentences


def _verdicts(rows: list[Row]) -> str:
    words = {"higher": "did better than", "lower": "did worse than", "undecided": "could not be told from"}
    parts = [
        f"{listed(list(map(_with_result, own)))} {words[verdict]} the same source shuffled"
        for verdict in words
        if (own := select(rows, verdict=verdict))
    ]
    return ", while ".join(parts)


def _with_result(row: Row) -> str:
    """A source can beat its control by harming less, so a winner also shows what it adds."""
    gain = f", and {bounded(row['gain'], row['gain_low'], row['gain_high'], '+.3f')} over no source"
    note = f", in a test that {row['note']}" if row["note"] else ""
    return f"{row['source']} ({_difference(row)}{gain if row['verdict'] == 'higher' else note})"


def _limit(rows: list[Row]) -> str:
    sizes = sorted({number(row["detectable"], ".2f") for row in rows if row["detectable"] and not row["note"]})
    return " to ".join(dict.fromkeys([sizes[0], sizes[-1]])) if sizes else ""


def _learners(rows: list[Row]) -> str:
    f1 = {row["learner"]: f"{row['f1']:.3f}" for row in rows}
    return (
        f"{f1['rule']} on {rows[0]['corpus']} for the rule “same head”, {f1['memory']} for the thesis's learner and "
        f"{f1['boosted']} for the trees"
    )


def _difference(row: Row) -> str:
    return bounded(row["difference"], row["low"], row["high"], "+.3f")
