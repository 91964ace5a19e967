"""This study's method beside the thesis's, point by point."""

from collections.abc import Container, Sequence
from typing import Any

from nouncoref.evaluate.resampled import RESAMPLES
from nouncoref.evaluate.splits import KINDS
from nouncoref.experiments.knowledge.design import SEEDS
from nouncoref.experiments.knowledge.trees import LEAVES, ROUNDS
from nouncoref.language.codes import language_in, language_name
from nouncoref.report.corpora import corpus_names, introduced, with_names
from nouncoref.report.rows import Row, grouped
from nouncoref.report.source_names import source_name
from nouncoref.report.verdicts import planned_in_order

_CANDIDATES = {"annotated": "the annotated mentions", "noun_phrases": "all noun phrases of the parse"}


def method_rows(
    settings: dict[str, Any],
    data: list[Row],
    background: Row,
    audit: list[Row],
    folds: dict[str, int],
    others: Sequence[Row] = (),
) -> list[Row]:
    """`others` are the backgrounds of further languages."""
    matrix, pairs, learner, statistics = (settings[key] for key in ("matrix", "pairs", "classifier", "statistics"))
    names = corpus_names(settings)
    corpora = [
        f"{introduced(c)}: {c['documents']:,} documents, {c['pairs']:,} pairs, {c['positives']:,} positive"
        for c in with_names((row for row in data if row["corpus"] in folds), names)
    ]
    engine = "TiMBL" if learner["engine"] == "timbl" else "a built-in engine that follows TiMBL"
    audited = sum(row["audited"] for row in audit)
    antecedents = " or ".join({"common": "a common noun", "name": "a name"}[kind] for kind in pairs["antecedents"])
    split = KINDS[settings["folds"]["split"]]
    texts = [(row, language_name(language_in(row))) for row in (background, *others)]
    words = "; ".join(f"{row['tokens']:,} tokens of {language}" for row, language in texts)
    nouns = "; ".join(f"{row['nouns']:,} in {language}, of which {row['names']:,} are names" for row, language in texts)
    counts = ", ".join(f"{names[name]['corpus']}: {count} folds" for name, count in folds.items())
    points = {
        "Gold corpus": ("KNACK-2002: 267 documents, 129,182 pairs, 3,491 positive", "; ".join(corpora)),
        "Background": ("Lassy Large: 700 million words", words),
        "Parser": ("not given", _parsers(settings, folds)),
        "Contexts": (
            "adjective, subject, direct and indirect object, among others",
            ", ".join(matrix["relations"]).replace("_", " "),
        ),
        "Vocabulary": ("not given", f"the most frequent nouns: {nouns}"),
        "Weighting": ("PMI", {"ppmi": "positive PMI", "pmi": "PMI"}[matrix["weighting"]] + ", then unit length"),
        "Clustering": (
            "CLUTO: repeated bisection, then global optimisation",
            f"its own implementation of that method (I2, cosine, {settings['clustering']['trials']} trials); "
            "unlike CLUTO's, the refinement accepts small losses at first",
        ),
        "Average sizes": ("2, 3, 5, 10, 15, 20, 30, 40, 50", ", ".join(map(str, sorted(settings["sizes"])))),
        "Candidates": ("all noun phrases", _CANDIDATES[pairs["candidates"]]),
        "Pairs": (
            "common nouns, though one example has a name as antecedent",
            f"the anaphor is a common noun, the antecedent {antecedents}",
        ),
        "Window": ("20 sentences (3 in its introduction)", f"{pairs['window']} sentences"),
        "Positive pair": ("not defined", "both mentions are in one chain"),
        "Exact match": ("not defined", "both heads have one cluster key"),
        "Cluster numbers": (
            "one feature for both",
            {"pair": "one feature for the ordered pair", "separate": "a feature each"}[pairs["cluster_features"]],
        ),
        "Learner": (
            "TiMBL, k = 1",
            f"{engine}, with {'the options ' + learner['options'] if learner['options'] else 'default options (k = 1)'}"
            + (f"; TiMBL confirmed {audited:,} predictions" if audited else ""),
        ),
        "Folds": ("10 equally large parts", f"{split.description} ({counts})"),
        "Scores": ("precision, recall and F of the positive class", "the same, from counts pooled over the folds"),
        "Controls": ("none", f"a same-head feature; the clusters' nouns shuffled, {statistics['shuffles']} times"),
        "Uncertainty": (
            "none",
            f"{100 * (1 - statistics['level']):g}% bootstrap intervals and paired randomisation tests over documents "
            f"({statistics['resamples']:,} resamples); Holm's correction for {len(settings['contrasts'])} planned "
            "contrasts per corpus",
        ),
        "Seed": ("not given", str(settings["seed"])),
    }
    return _rows("The thesis's experiment, repeated", points)


def planned_test_rows(settings: dict[str, Any], answers: list[Row]) -> list[Row]:
    """The design of answer.tsv, which is not the thesis's."""
    planned = planned_in_order(with_names(answers, corpus_names(settings)))
    folds = [
        f"{corpus}: {row['folds']} folds of {row['groups']} groups, {row['resampled']} resampled"
        for corpus, (row, *_) in grouped(planned, "corpus").items()
    ]
    points = {
        "sources": ("its own clusters", ", ".join(dict.fromkeys(map(source_name, planned)))),
        "parser": ("not given", _parsers(settings, grouped(answers, "corpus"))),
        "pairs": ("all", f"those with different heads, within {settings['pairs']['window']} sentences"),
        "learner": (
            "TiMBL, k = 1",
            f"boosted trees (LightGBM, {ROUNDS} trees of {LEAVES} leaves) on the thesis's features, the same head, the "
            "source, and how often the two heads corefer in other groups",
        ),
        "corpora": ("KNACK-2002", "; ".join(folds)),
        "measure": (
            "F, less the baseline's",
            f"average precision, the mean of {SEEDS} seeds, less that of the better rival: no source, or it shuffled",
        ),
        "uncertainty": (
            "none",
            f"a paired bootstrap ({RESAMPLES:,} resamples); the larger p of the two rivals, with Holm's correction per "
            "corpus",
        ),
    }
    return _rows("The planned test, which gives the answer", {f"Planned test: {p}": own for p, own in points.items()})


def _parsers(settings: dict[str, Any], corpora: Container[str]) -> str:
    models = (entry.get("parser", settings["parser"]) for entry in settings["corpora"] if entry["name"] in corpora)
    named = ", ".join(filter(None, dict.fromkeys(models)))
    return f"{named}, for layers that a text lacks" if named else "none run"


def _rows(design: str, points: dict[str, tuple[str, str]]) -> list[Row]:
    return [
        {"point": p, "thesis": theirs, "this_study": ours, "design": design} for p, (theirs, ours) in points.items()
    ]
