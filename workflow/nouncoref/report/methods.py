"""This study's method beside the thesis's, point by point."""

from typing import Any

from nouncoref.evaluate.resampled import RESAMPLES
from nouncoref.evaluate.splits import KINDS
from nouncoref.experiments.knowledge.design import SEEDS
from nouncoref.experiments.knowledge.trees import LEAVES, ROUNDS
from nouncoref.report.corpora import marked, model_labelled
from nouncoref.report.rows import Row, grouped, select
from nouncoref.report.source_names import source_name


def method_rows(
    settings: dict[str, Any], data: list[Row], background: Row, audit: list[Row], folds: dict[str, int]
) -> list[Row]:
    matrix, pairs, learner, statistics = (settings[key] for key in ("matrix", "pairs", "classifier", "statistics"))
    corpora = [
        f"{marked(c['corpus'], model_labelled(settings))}: {c['documents']:,} documents, {c['pairs']:,} pairs, "
        f"{c['positives']:,} positive"
        for c in data
        if c["corpus"] in folds
    ]
    engine = "TiMBL" if learner["engine"] == "timbl" else "a built-in engine that follows TiMBL"
    audited = sum(row["audited"] for row in audit)
    antecedents = " or ".join({"common": "a common noun", "name": "a name"}[kind] for kind in pairs["antecedents"])
    split = KINDS[settings["folds"]["split"]]
    points = {
        "Gold corpus": ("KNACK-2002: 267 documents, 129,182 pairs, 3,491 positive", "; ".join(corpora)),
        "Background": ("Lassy Large: 700 million words", f"{background['tokens']:,} tokens"),
        "Parser": (
            "not given",
            f"{settings['parser']}, for layers that a text lacks" if settings["parser"] else "none run",
        ),
        "Contexts": (
            "adjective, subject, direct and indirect object, among others",
            ", ".join(matrix["relations"]).replace("_", " "),
        ),
        "Vocabulary": (
            "not given",
            f"the {background['nouns']:,} most frequent nouns, of which {background['names']:,} are names",
        ),
        "Weighting": ("PMI", {"ppmi": "positive PMI", "pmi": "PMI"}[matrix["weighting"]] + ", then unit length"),
        "Clustering": (
            "CLUTO: repeated bisection, then global optimisation",
            f"its own implementation of that method (I2, cosine, {settings['clustering']['trials']} trials); "
            "unlike CLUTO's, the refinement accepts small losses at first",
        ),
        "Average sizes": ("2, 3, 5, 10, 15, 20, 30, 40, 50", ", ".join(map(str, sorted(settings["sizes"])))),
        "Candidates": (
            "all noun phrases",
            {"annotated": "the annotated mentions", "noun_phrases": "all noun phrases of the parse"}[
                pairs["candidates"]
            ],
        ),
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
        "Folds": (
            "10 equally large parts",
            f"{split.description} ({', '.join(f'{name}: {n}' for name, n in folds.items())})",
        ),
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
    return [{"point": point, "thesis": theirs, "this_study": ours} for point, (theirs, ours) in points.items()]


def planned_test_rows(settings: dict[str, Any], answers: list[Row]) -> list[Row]:
    """The points of answer.tsv, for which the thesis has no counterpart."""
    planned, entries = select(answers, status="planned"), {e["name"]: e for e in settings["knowledge"]["sources"]}

    def described(row: Row) -> str:
        places = [entries[row["source"]].get(key) for key in ("source", "path", "bundled")]
        place = next(filter(None, places), settings["parser"] if row["kind"] == "vectors" else "")
        size = row["average_size"] and f"{row['average_size']:,.0f} words a cluster"
        return ", ".join(filter(None, [source_name(row), place and f"from {place}", size]))

    folds = [
        f"{marked(corpus, model_labelled(settings))}: {row['folds']} folds of {row['groups']} groups, "
        f"{row['resampled']} resampled"
        for corpus, (row, *_) in grouped(planned, "corpus").items()
    ]
    points = {
        "sources": "; ".join(dict.fromkeys(map(described, planned))),
        "learner": f"boosted trees (LightGBM, {ROUNDS} trees of {LEAVES} leaves) on the thesis's features, the "
        "same head, the source, and how often the two heads corefer in other groups",
        "corpora": "; ".join(folds),
        "measure": f"average precision on different heads, the mean of {SEEDS} seeds, less that of the better "
        "rival: no source, or the source shuffled",
        "uncertainty": f"a paired bootstrap ({RESAMPLES:,} resamples); the larger p of the two rivals, with Holm's "
        "correction per corpus",
    }
    return [{"point": f"Planned test: {point}", "thesis": "none", "this_study": ours} for point, ours in points.items()]
