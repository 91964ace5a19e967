"""Paired comparisons of F: the planned ones, corrected as one family per corpus, and the exploratory ones."""

from collections.abc import Callable, Iterator

from nouncoref.evaluate.significance import Comparison, judged, reach
from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.report.estimates import SCORES, Estimate
from nouncoref.report.rows import Row, pick

_SHUFFLED = {"clusters": "shuffled_clusters", "clusters_same_head": "shuffled_same_head"}


def contrast_rows(
    estimates: list[Estimate],
    planned: list[list[str]],
    main_size: int,
    level: float,
    compare: Callable[..., Comparison],
) -> list[Row]:
    """For one corpus. `planned` holds pairs of run names, in which the first shuffle stands for all."""

    def contrast(a: Estimate, b: Estimate, status: str, question: str) -> Row:
        f1, reference_f1 = (float(SCORES["f1"](e.counts.sum(axis=0))) for e in (a, b))
        return {
            **pick(a.cells, "corpus"),
            "status": status,
            "question": question,
            **pick(a.cells, "pairs", "run", "condition", "features", "size", "same_on_match"),
            "reference_run": b.cells["run"],
            "reference": b.cells["condition"],
            "reference_features": b.cells["features"],
            "documents": len(a.counts),
            "f1": f1,
            "reference_f1": reference_f1,
            **compare(a.counts, b.counts, SCORES["f1"])._asdict(),
        }

    headline = [e for e in estimates if e.cells["varies"] == "nothing"]
    by_name = {(e.cells["run"], e.cells["pairs"]): e for e in headline}
    rows = [contrast(by_name[a, "all"], by_name[b, "all"], "planned", "planned") for a, b in planned]
    rows = judged(rows, level)
    for a in headline:
        for question, wanted in _references(a.cells, main_size):
            matching = (b for b in headline if (wanted | pick(a.cells, "pairs")).items() <= b.cells.items())
            if b := next(matching, None):
                row = contrast(a, b, "exploratory", question)
                rows.append(row | reach(row["smallest_p"], level))
    return rows


def _references(cells: Row, main_size: int) -> Iterator[tuple[str, Row]]:
    """What is asked of a condition, and the cells of the condition that it is then set against."""
    features = cells["features"]
    if features != "baseline":
        adds_to_head = features != "same_head" and "same_head" in FEATURE_SETS[features].features
        yield "gain", {"features": "same_head" if adds_to_head else "baseline"}
    if features in _SHUFFLED:
        yield "shuffle", {"features": _SHUFFLED[features], **pick(cells, "size", "same_on_match")}
    if features == "clusters" and cells["size"] != main_size:
        yield "size", {**pick(cells, "features", "same_on_match"), "size": main_size}
