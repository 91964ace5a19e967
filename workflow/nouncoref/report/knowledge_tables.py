"""Each source of knowledge against its control, from counts per document."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from nouncoref.evaluate.significance import compare, detectable, interval, judged, reach
from nouncoref.report.estimates import SCORES
from nouncoref.report.rows import Row, grouped, pick, select

CELL = ("corpus", "split", "source", "learner", "pairs")


def knowledge_rows(
    counts: list[Row], planned: list[str], planned_splits: dict[str, str], resampling: dict[str, Any]
) -> list[Row]:
    """The planned tests are those of the `planned` sources with the trees on different heads: a family per corpus."""
    cells, rows, level = grouped(counts, *CELL), [], resampling["level"]
    for (corpus, split, source, learner, pairs), own in cells.items():
        real, first = select(own, shuffle=None), own[0]
        a, size = stacked(real), sum(row[count] for row in real for count in ("tp", "fp", "fn", "tn"))
        main = split == planned_splits[corpus]
        is_planned = main and source in planned and (learner, pairs) == ("boosted", "different_heads")
        row = pick(first, *CELL[:4], "size", "pairs") | {
            "status": "ceiling" if first["kind"] == "oracle" else "planned" if is_planned else "exploratory",
            "planned_split": "yes" if main else "no",
            "coverage": sum(row["known"] for row in real) / size if size and source != "none" else None,
            **{name: float(SCORES[name](a.sum(axis=0))) for name in ("precision", "recall")},
            **dict(zip(("f1", "f1_low", "f1_high"), interval(a, SCORES["f1"], **resampling), strict=True)),
        }
        if source != "none":
            against, b = "shuffled", stacked([row for row in own if row["shuffle"] is not None])
        else:
            against, b = "same-head rule", stacked(cells[corpus, split, "none", "rule", pairs])
        if (source, learner) != ("none", "rule"):
            found = compare(a, b, SCORES["f1"], **resampling)
            row |= {"against": against, "control_f1": float(SCORES["f1"](b.sum(axis=0))), **found._asdict()}
            row |= reach(found.smallest_p, level)
            row["detectable"] = detectable(found, len(a), level, len(planned) if is_planned else 1)
        if source != "none":
            gain = compare(a, stacked(cells[corpus, split, "none", learner, pairs]), SCORES["f1"], **resampling)
            row |= dict(zip(("gain", "gain_low", "gain_high"), gain[:3], strict=True)) | {"shuffles": b.shape[1]}
        rows.append(row | pick(first, "kind", "average_size") | {"documents": len(a), "links": int(a[..., ::2].sum())})
    for family in grouped(select(rows, status="planned"), "corpus").values():
        for row, corrected in zip(family, judged(family, level), strict=True):
            row |= corrected
    columns = dict.fromkeys([*rows[-1], "p_corrected", "smallest_p_corrected", "verdict"])
    return [columns | row for row in rows]


def reach_rows(counts: list[Row], resampling: dict[str, Any]) -> Iterator[Row]:
    """Per kind of link: the share of the links that a source matches, and of its matches that are links."""
    for own in grouped(counts, "corpus", "source", "link").values():
        real, control = stacked(select(own, shuffle=None)), stacked([r for r in own if r["shuffle"] is not None])
        tp, fp, fn = real.sum(axis=(0, 1)).tolist()
        row = pick(own[0], "corpus", "split", "source", "kind", "link") | {"links": tp + fn, "reached": tp}
        scores = [*interval(real, SCORES["recall"], **resampling), float(SCORES["recall"](control.sum(axis=0)))]
        row |= zip(("share", "low", "high", "control_share"), scores if tp + fn else [None] * 4, strict=True)
        yield row | {"matches": tp + fp, "precision": tp / (tp + fp) if tp + fp else None}


def stacked(rows: list[Row]) -> np.ndarray:
    """Documents by shuffles by tp, fp and fn."""
    runs = grouped(rows, "shuffle").values()
    return np.array([[[row["tp"], row["fp"], row["fn"]] for row in run] for run in runs]).swapaxes(0, 1)
