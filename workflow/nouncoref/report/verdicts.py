"""Every sentence that gives a verdict. Only a planned test gets one, and none is "no effect"."""

from typing import NamedTuple

from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.layout import number
from nouncoref.report.phrases import difference, listed, named
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.source_names import source_name


class Words(NamedTuple):
    effect: str
    changes: str
    compared: str
    beside_shuffled: str
    beside_encoder: str
    meaning: str


WORDS = {
    "higher": Words(
        "helps",
        "raise F",
        "F is higher with {} than with {}.",
        "The real ones do better",
        "still help",
        "So the clusters' meaning helps: without it, they do worse.",
    ),
    "lower": Words(
        "does harm",
        "lower F",
        "F is lower with {} than with {}.",
        "The real ones do worse",
        "do harm",
        "So any gain of the clusters cannot be credited to meaning: without it, they do better.",
    ),
    "undecided": Words(
        "undecided",
        "do not clearly change F",
        "The test cannot tell {} from {}.",
        "The test cannot tell the two apart",
        "add nothing that the test can show",
        "So these data neither show nor rule out that the clusters' meaning helps.",
    ),
}
MEANING_CONTRASTS = (("clusters", "shuffled_clusters"), ("clusters_same_head", "shuffled_same_head"))
_SIDES = ("features", "reference_features")
_ROLES = {"confirmatory": "", None: "", "suggestive": "What follows suggested the idea, and so cannot confirm it."}
_GAIN = (
    "A source's gain is the average precision that it adds on links between different nouns, over trees that know only "
    "the words or have the source shuffled, whichever is better."
)


def worded(row: Row) -> Words:
    return WORDS[row["verdict"]]


def headline(knowledge: list[Row], contrasts: list[Row], coverage: list[Row]) -> str:
    """For a reader who knows none of the study's terms. `knowledge` holds the rows of answer.tsv."""
    planned = select(knowledge, status="planned")
    thesis = [row for row in _planned(contrasts, coverage) if tuple(map(row.get, _SIDES)) in MEANING_CONTRASTS]
    tests = [row for row in planned if row["verdict"]] + [row | {"kind": "books", "source": ""} for row in thesis]
    roles, sentences = {row["corpus"]: row.get("role") for row in planned}, []
    for role, opening in _ROLES.items():
        if own := [row for row in tests if roles.get(row["corpus"]) == role]:
            sentences += [opening, *_effects(own)]
    sentences = sentences or ["This study has no test of whether the meaning of nouns helps."]
    sentences += [
        f"No verdict on {source_name(row)} for {row['corpus']}: {row['note']}." for row in planned if not row["verdict"]
    ]
    return " ".join(filter(None, sentences))


def gains(answers: list[Row]) -> list[str]:
    """Per corpus, the sources of answer.tsv that the test could tell from their rivals."""
    decided = [row for row in planned_in_order(answers) if row["verdict"] not in (None, "undecided")]
    sentences = [
        f"In {_corpus(rows[0])}, where the words alone give {rows[0]['words']:.3f}, that is "
        f"{listed([_gain(row) + ' for ' + row['source'] for row in rows])}."
        for rows in grouped(decided, "corpus").values()
    ]
    return sentences and [_GAIN, *sentences]


def planned_test(answers: list[Row]) -> list[str]:
    """Of one corpus: each source's gain and verdict, and what the verdicts hold for."""
    rows = select(answers, status="planned")
    sentences = [
        f"{row['source']}: {_gain(row)}, {worded(row).effect} (corrected p = {row['p_corrected']:.4f})."
        if row["verdict"]
        else f"{row['source']}: no verdict ({row['note']})."
        for row in rows
    ]
    limits = [rows[0]["resampled"] == "documents" and f"The verdicts hold for these {rows[0]['groups']} groups only"]
    limits += [*dict.fromkeys(row["note"] for row in rows if row["verdict"]), rows[0]["caveat"]]
    return sentences + [f"{limit[0].upper()}{limit[1:]}." for limit in limits if limit]


def planned_in_order(answers: list[Row]) -> list[Row]:
    """The corpora that test the idea come before those that suggested it."""
    return sorted(select(answers, status="planned"), key=lambda row: list(_ROLES).index(row["role"]))


def own_clusters(contrasts: list[Row], coverage: list[Row]) -> list[str]:
    """The thesis's experiment."""
    sentences = []
    for corpus, rows in grouped(select(_planned(contrasts, coverage), features="clusters"), "corpus").items():
        against = {row["reference_features"]: row for row in rows}
        if row := against.get("baseline"):
            sentences.append(
                f"On {corpus}, clusters made as in the thesis {worded(row).changes}: from "
                f"{row['reference_f1']:.3f} to {row['f1']:.3f}, or {difference(row)}."
            )
        if row := against.get("shuffled_clusters"):
            opening = (
                "Shuffled, and so without meaning, they" if "baseline" in against else f"On {corpus}, shuffled clusters"
            )
            sentences.append(
                f"{opening} reach {row['reference_f1']:.3f}. {worded(row).beside_shuffled}: {difference(row)}."
            )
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
        f"{named(row['reference'])}, a difference of {difference(row)}"
    )
    from nouncoref.evaluate.significance import reach  # with scipy, which the Snakefile's closing message can spare

    return scores + _test(row | reach(row["smallest_p_corrected"], level))


def resolver_clusters(contrasts: list[Row], model: str = "entity-level model") -> list[str]:
    """What the clusters do to whole chains: the planned contrasts, and the range of the others."""
    sentences = [
        f"With {row['mentions']} mentions the clusters change the {model}'s CoNLL score by "
        f"{difference(row)}{_test(row)}"
        for row in select(contrasts, status="planned")
    ]
    if others := [row["difference"] for row in select(contrasts, status="exploratory", question="clusters")]:
        lowest, highest = (number(extreme(others), "+.3f") for extreme in (min, max))
        sentences.append(f"In {len(others)} exploratory comparisons they change it by {lowest} to {highest}.")
    if brown := [row for row in contrasts if (row["question"], row.get("system")) == ("brown", "entity_brown")]:
        changes = listed([f"{difference(row)} with {row['mentions']} mentions" for row in brown])
        sentences.append(
            f"Exploratory: Brown clusters in their place, which no saved model has, change it by {changes}."
        )
    return sentences


def beside_encoder(contrasts: list[Row]) -> list[str]:
    """Whether the clusters still add anything to the neural model, and what its encoder adds."""
    verdicts = grouped(select(contrasts, status="planned"), "verdict")
    short = [
        f"{WORDS[verdict].beside_encoder} with {listed([row['mentions'] for row in rows])} mentions"
        for verdict, rows in verdicts.items()
    ]
    models = [
        f"{difference(row)} with {row['mentions']} mentions"
        for row in select(contrasts, question="model", system="neural", reference="entity")
    ]
    sentences = [
        short and f"Beside the encoder, the clusters {', and '.join(short)}.",
        *resolver_clusters(select(contrasts, status="planned"), "neural model"),
        models and f"Exploratory: without clusters, neural differs from entity by {listed(models)}.",
    ]
    return [sentence for sentence in sentences if sentence]


def _test(row: Row) -> str:
    """The end of a sentence about a planned contrast."""
    p = f"corrected p = {row['p_corrected']:.4f}, smallest attainable {row['smallest_p_corrected']:.4f}"
    if row["verdict"] != "undecided":
        return f": significantly {row['verdict']} ({p})."
    if row["note"]:
        return f". With so few documents or resamples, no result could have been significant ({p})."
    return f". That is not significant ({p}), which leaves open a real difference."


def _effects(tests: list[Row]) -> list[str]:
    sentences, undecided = [], []
    for rows in grouped(tests, "corpus").values():
        effects = [
            f"the meaning in {_sources(found)} {WORDS[verdict].effect}"
            for verdict in ("higher", "lower")
            if (found := select(rows, verdict=verdict))
        ]
        scope = f" in its {rows[0]['groups']} groups" if rows[0].get("resampled") == "documents" else ""
        if effects:
            sentences.append(f"On the corpus {_corpus(rows[0])}, {', and '.join(effects)}{scope}.")
        else:
            undecided.append(_corpus(rows[0]))
    if undecided:
        sentences.append(
            f"On {listed(undecided)}, the tests neither show nor rule out that the meaning of nouns helps."
        )
    return sentences


def _sources(rows: list[Row]) -> str:
    """Those of one kind are named together."""
    names = {kind: list(dict.fromkeys(row["source"] for row in own)) for kind, own in grouped(rows, "kind").items()}
    return listed([source_name({"kind": kind, "source": ", ".join(filter(None, own))}) for kind, own in names.items()])


def _corpus(row: Row) -> str:
    return row["corpus"] + " (model-labelled)" * (row.get("labels") == "model")


def _gain(row: Row) -> str:
    return difference(row, "gain")
