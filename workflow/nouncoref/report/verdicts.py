"""Every sentence that gives a verdict. Only a planned test gets one, and none is "no effect"."""

from typing import NamedTuple

from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.corpora import introduced
from nouncoref.report.phrases import judged, listed, named
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.source_names import source_name


class Words(NamedTuple):
    effect: str
    changes: str
    compared: str
    beside_shuffled: str
    meaning: str


WORDS = {
    "higher": Words(
        "helps",
        "raise F",
        "F is higher with {} than with {}.",
        "The real ones do better",
        "So the clusters' meaning helps: without it, they do worse.",
    ),
    "lower": Words(
        "does harm",
        "lower F",
        "F is lower with {} than with {}.",
        "The real ones do worse",
        "So any gain of the clusters cannot be credited to meaning: without it, they do better.",
    ),
    "undecided": Words(
        "undecided",
        "do not clearly change F",
        "The test cannot tell {} from {}.",
        "The test cannot tell the two apart",
        "So these data neither show nor rule out that the clusters' meaning helps.",
    ),
}
MEANING_CONTRASTS = (("clusters", "shuffled_clusters"), ("clusters_same_head", "shuffled_same_head"))
_SIDES = ("features", "reference_features")
ROLES = {  # of a corpus in the planned test, in the order of the report
    "confirmatory": "Chosen to test the idea",
    None: "",
    "replication": "Chosen to replicate it",
    "suggestive": "Suggested the idea",
}


def worded(row: Row) -> Words:
    return WORDS[row["verdict"]]


def role(row: Row) -> str | None:
    return "replication" if row.get("replication") else row.get("role")


def planned_in_order(answers: list[Row]) -> list[Row]:
    """The corpora that test the idea come before those that suggested it."""
    return sorted(select(answers, status="planned"), key=lambda row: list(ROLES).index(role(row)))


def headline(knowledge: list[Row], contrasts: list[Row], coverage: list[Row]) -> str:
    return " ".join(headlines(knowledge, contrasts, coverage))


def headlines(answers: list[Row], contrasts: list[Row], coverage: list[Row]) -> list[str]:
    """For a reader who knows none of the study's terms: the test and its replication, then what suggested the idea."""
    planned = select(answers, status="planned")
    thesis = [row for row in _planned(contrasts, coverage) if tuple(map(row.get, _SIDES)) in MEANING_CONTRASTS]
    tests = [row for row in planned if row["verdict"]] + [row | {"kind": "books", "source": ""} for row in thesis]
    roles = {row["corpus"]: role(row) for row in planned}
    suggestive = [row for row in tests if roles.get(row["corpus"]) == "suggestive"]
    first = _effects([row for row in tests if roles.get(row["corpus"]) in ("confirmatory", None)])
    first += _replication([row for row in planned if role(row) == "replication"])
    first += ["This study has no test of whether the meaning of nouns helps."] * (not tests)
    first += [f"No verdict on {source_name(r)} for {r['corpus']}: {r['note']}." for r in planned if not r["verdict"]]
    second = ["What follows suggested the idea, and so cannot confirm it."] * bool(suggestive) + _effects(suggestive)
    return [" ".join(sentences) for sentences in (first, second) if sentences]


def gains(answers: list[Row]) -> list[str]:
    """Per corpus, the lowest and the highest gain, whatever their verdicts."""
    sentences = []
    for corpus, rows in grouped((row for row in planned_in_order(answers) if row["verdict"]), "corpus").items():
        low, high = (judged(extreme(rows, key=lambda row: row["gain"]), "gain") for extreme in (min, max))
        count = len(select(rows, verdict="higher"))
        helping = {0: "none clearly helps", 1: "1 helps", len(rows): "all help"}.get(count, f"{count} help")
        found = f"{len(rows)} sources gain from {low} to {high}; {helping}"
        found = found if rows[1:] else f"the gain of {source_name(rows[0])} is {low}"
        sentences.append(f"On {corpus} the words alone give {rows[0]['words']:.3f}, and {found}.")
    return sentences


def limits(answers: list[Row]) -> list[str]:
    """Of one corpus: what its verdicts hold for."""
    rows = select(answers, status="planned")
    found = [rows[0]["resampled"] == "documents" and f"The verdicts hold for its {rows[0]['groups']} groups only"]
    found += [*dict.fromkeys(row["note"] for row in rows), rows[0]["caveat"]]
    return [f"{limit[0].upper()}{limit[1:]}." for limit in found if limit]


def own_clusters(contrasts: list[Row], coverage: list[Row]) -> list[str]:
    """The thesis's experiment."""
    sentences = []
    for corpus, rows in grouped(select(_planned(contrasts, coverage), features="clusters"), "corpus").items():
        against = {row["reference_features"]: row for row in rows}
        if row := against.get("baseline"):
            sentences.append(
                f"On {corpus}, clusters made as in the thesis {worded(row).changes}: from "
                f"{row['reference_f1']:.3f} to {row['f1']:.3f}, or {judged(row)}."
            )
        if row := against.get("shuffled_clusters"):
            opening = (
                "Shuffled, and so without meaning, they" if "baseline" in against else f"On {corpus}, shuffled clusters"
            )
            sentences.append(
                f"{opening} reach {row['reference_f1']:.3f}. {worded(row).beside_shuffled}: {judged(row)}."
            )
        sentences += [
            f"With no clusters, but a plain feature for “the same noun twice”, F is {row['reference_f1']:.3f}."
            for row in select(contrasts, corpus=corpus, status="planned", reference_features="same_head")[:1]
        ]
    if untested := [row["corpus"] for row in select(coverage, can_test="no")]:
        sentences.append(
            f"The study's own clusters know too few of the nouns of {listed(untested)} for the thesis's experiment."
        )
    return sentences


def _planned(contrasts: list[Row], coverage: list[Row]) -> list[Row]:
    testable = {row["corpus"] for row in select(coverage, can_test="yes")}
    return [row for row in select(contrasts, status="planned") if row["corpus"] in testable]


def answer(contrasts: list[Row], coverage: Row, level: float) -> list[str]:
    """The verdicts in short, and then each planned contrast."""
    planned = select(contrasts, status="planned")
    sentences = [contrast(row, level) for row in planned]
    if coverage["can_test"] == "no":
        share, needed = coverage["pairs_in_vocabulary"], coverage["min_coverage"]
        return [
            f"This corpus cannot test the clusters: {share:.1%} of its pairs have both heads in the vocabulary, and "
            f"{needed:.1%} are needed. What follows describes the scores, not the clusters.",
            *sentences,
        ]
    verdicts = {row["verdict"] for row in planned if (row["features"], row["reference_features"]) in MEANING_CONTRASTS}
    summary = [
        worded(row).compared.format(*(named(FEATURE_SETS[row[side]].label) for side in _SIDES)) for row in planned
    ]
    return [" ".join(summary + ([WORDS[verdicts.pop()].meaning] if len(verdicts) == 1 else [])), *sentences]


def contrast(row: Row, level: float) -> str:
    scores = (
        f"F is {row['f1']:.3f} with {named(row['condition'])} and {row['reference_f1']:.3f} with "
        f"{named(row['reference'])}, a difference of {judged(row)}"
    )
    from nouncoref.evaluate.significance import reach  # with scipy, which the Snakefile's closing message can spare

    return scores + _test(row | reach(row["smallest_p_corrected"], level))


def resolver_clusters(contrasts: list[Row], model: str = "entity model") -> list[str]:
    """What the clusters do to whole chains."""
    sentences = []
    for (verdict, note), rows in grouped(select(contrasts, status="planned"), "verdict", "note").items():
        undecided = "no result could have been significant" if note else "undecided"
        found = undecided if verdict == "undecided" else f"significantly {verdict}"
        p = listed([f"{row['p_corrected']:.4f}" for row in rows])
        sentences.append(
            f"The clusters change the {model}'s score by {_by_mentions(rows)}: {found} (corrected p = {p})."
        )
    if brown := [row for row in contrasts if (row["question"], row.get("system")) == ("brown", "entity_brown")]:
        sentences.append(f"Exploratory: Brown clusters in their place change it by {_by_mentions(brown)}.")
    return sentences


def beside_encoder(contrasts: list[Row]) -> list[str]:
    """Whether the clusters still add anything to the neural model, and what its encoder adds."""
    sentences = resolver_clusters(contrasts, "neural model")
    if models := select(contrasts, question="model", system="neural", reference="entity"):
        sentences.append(f"Exploratory: without clusters, it differs from the entity model by {_by_mentions(models)}.")
    return sentences


def _by_mentions(rows: list[Row]) -> str:
    return listed([f"{judged(row)} with {row['mentions']} mentions" for row in rows])


def _test(row: Row) -> str:
    """The end of a sentence about a planned contrast."""
    p = f"corrected p = {row['p_corrected']:.4f}, smallest attainable {row['smallest_p_corrected']:.4f}"
    if row["verdict"] != "undecided":
        return f": significantly {row['verdict']} ({p})."
    if row["note"]:
        return f". With so few documents or resamples, no result could have been significant ({p})."
    return f". That is not significant ({p}), which leaves open a real difference."


def _effects(tests: list[Row]) -> list[str]:
    """Corpora with the same outcome share a sentence."""
    corpora: dict[str, list[str]] = {}
    for rows in grouped(tests, "corpus").values():
        effects = [
            f"the meaning in {_kinds(found)} {WORDS[verdict].effect}"
            for verdict in ("higher", "lower")
            if (found := select(rows, verdict=verdict))
        ]
        scope = f" in its {rows[0]['groups']} groups" if effects and rows[0].get("resampled") == "documents" else ""
        outcome = ", and ".join(effects) or "the tests neither show nor rule out that the meaning of nouns helps"
        corpora.setdefault(outcome + scope, []).append(introduced(rows[0]))
    return [f"On {listed(names)}, {outcome}." for outcome, names in corpora.items()]


def _replication(planned: list[Row]) -> list[str]:
    """The plan asks that word vectors help on every corpus of the replication."""
    words = {"higher": "help", "lower": "do harm", "undecided": "are undecided", None: "get no verdict"}
    outcomes: dict[str, list[str]] = {}
    for rows in grouped(planned, "corpus").values():
        verdicts = [row["verdict"] for row in select(rows, kind="vectors")] or [None]
        outcome = next((verdict for verdict in verdicts if verdict != "higher"), "higher")
        outcomes.setdefault(words[outcome], []).append(introduced(rows[0]))
    found = ", and ".join(f"{outcome} on {listed(names)}" for outcome, names in outcomes.items())
    if list(outcomes) == ["help"]:
        return [f"The gain replicated: word vectors {found}."]
    return [f"The gain did not replicate: word vectors had to help on each further corpus, and {found}."] * bool(found)


def _kinds(rows: list[Row]) -> str:
    """A plugin's kind has no name but its source's."""
    return listed(list(dict.fromkeys(source_name(row | {"source": ""}) or row["source"] for row in rows)))
