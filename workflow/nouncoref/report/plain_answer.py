"""The page's opening: what the planned tests say, for a reader who knows none of the study's terms."""

from nouncoref.report.findings import MEANING_CONTRASTS, bounded, listed
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.source_names import source_name

_CHANGES = {"higher": "raise F", "lower": "lower F", "undecided": "do not clearly change F"}
_SHUFFLED = {
    "higher": "The real ones do better",
    "lower": "The real ones do worse",
    "undecided": "The test cannot tell the two apart",
}


def headline(knowledge: list[Row], contrasts: list[Row], coverage: list[Row]) -> str:
    """From every planned test of real against shuffled knowledge."""
    own = [
        row
        for row in _planned(contrasts, coverage)
        if (row["features"], row["reference_features"]) in MEANING_CONTRASTS
    ]
    tests = select(knowledge, status="planned") + [row | {"kind": "books", "source": ""} for row in own]
    sentences, undecided = [], []
    for corpus, rows in grouped(tests, "corpus").items():
        effects = [
            f"the meaning in {listed(list(dict.fromkeys(map(source_name, found))))} {effect}"
            for verdict, effect in (("higher", "helps"), ("lower", "does harm"))
            if (found := select(rows, verdict=verdict))
        ]
        if effects:
            sentences.append(f"On the corpus {corpus}, {', and '.join(effects)}.")
        else:
            undecided.append(corpus)
    if undecided:
        sentences.append(
            f"On {listed(undecided)}, the tests neither show nor rule out that the meaning of nouns helps."
        )
    return " ".join(sentences) or "This study has no test of whether the meaning of nouns helps."


def sources(knowledge: list[Row]) -> list[str]:
    """The planned sources that differ from their controls."""
    decided = [row for row in select(knowledge, status="planned") if row["verdict"] != "undecided"]
    return [
        f"On links between different nouns in {corpus}, F changes by {listed(list(map(_source, rows)))}, "
        "against the same knowledge shuffled."
        for corpus, rows in grouped(decided, "corpus").items()
    ]


def own_clusters(contrasts: list[Row], coverage: list[Row]) -> list[str]:
    """The thesis's experiment."""
    sentences = []
    for corpus, rows in grouped(select(_planned(contrasts, coverage), features="clusters"), "corpus").items():
        against = {row["reference_features"]: row for row in rows}
        if row := against.get("baseline"):
            sentences.append(
                f"On {corpus}, clusters made as in the thesis {_CHANGES[row['verdict']]}: from "
                f"{row['reference_f1']:.3f} to {row['f1']:.3f}, or {_difference(row)}."
            )
        if row := against.get("shuffled_clusters"):
            opening = (
                "Shuffled, and so without meaning, they" if "baseline" in against else f"On {corpus}, shuffled clusters"
            )
            sentences.append(
                f"{opening} reach {row['reference_f1']:.3f}. {_SHUFFLED[row['verdict']]}: {_difference(row)}."
            )
    if untested := [row["corpus"] for row in select(coverage, can_test="no")]:
        sentences.append(
            f"The study's own clusters know too few of the nouns of {listed(untested)} for the thesis's experiment."
        )
    return sentences


def _planned(contrasts: list[Row], coverage: list[Row]) -> list[Row]:
    testable = {row["corpus"] for row in select(coverage, can_test="yes")}
    return [row for row in select(contrasts, status="planned") if row["corpus"] in testable]


def _source(row: Row) -> str:
    harms_less = row["verdict"] == "higher" and (row["gain_low"] or 0) <= 0  # than its control, which is no gain
    borderline = row["low"] <= 0 <= row["high"]  # the test and the interval are computed apart
    doubts = ["borderline: the interval reaches 0"] * borderline + ["no clear gain over using none"] * harms_less
    return f"{_difference(row)} with {source_name(row)}" + f" ({'; '.join(doubts)})" * bool(doubts)


def _difference(row: Row) -> str:
    return bounded(row["difference"], row["low"], row["high"], "+.3f")
