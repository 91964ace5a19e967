"""Each source of knowledge against its control, from counts per document."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from nouncoref.evaluate.significance import compare, detectable, interval, judged, reach
from nouncoref.report.estimates import SCORES
from nouncoref.report.rows import Row, grouped, pick, select

CELL = ("corpus", "split", "source", "learner", "pairs")
_F1 = SCORES["f1"]


def knowledge_rows(
    counts: list[Row], planned: list[str], planned_splits: dict[str, str], resampling: dict[str, Any]
) -> list[Row]:
    """The planned tests are those of the `planned` sources with the trees on different heads: a family per corpus."""
    cells, rows = grouped(counts, *CELL), []
    for (corpus, split, source, learner, pairs), own in cells.items():
        on_planned_split = split == planned_splits[corpus]
        is_planned = on_planned_split and source in planned and (learner, pairs) == ("boosted", "different_heads")
        real, tests = _real(own), len(planned) if is_planned else 1

        row = pick(own[0], "corpus", "split", "source", "learner", "size", "pairs")
        row["status"] = "ceiling" if own[0]["kind"] == "oracle" else "planned" if is_planned else "exploratory"
        row["planned_split"] = "yes" if on_planned_split else "no"
        row["coverage"] = _coverage(own) if source != "none" else None
        row |= _scores(real, resampling)
        if source != "none":
            control, without = _shuffled(own), _real(cells[corpus, split, "none", learner, pairs])
            row |= _against("shuffled", real, control, tests, resampling)
            row |= _gain(real, without, resampling) | {"shuffles": control.shape[1]}
        elif learner != "rule":
            row |= _against("same-head rule", real, _real(cells[corpus, split, "none", "rule", pairs]), 1, resampling)
        tp, _, fn = real.sum(axis=(0, 1)).tolist()
        rows.append(row | pick(own[0], "kind", "average_size") | {"documents": len(real), "links": tp + fn})

    for family in grouped(select(rows, status="planned"), "corpus").values():
        for row, corrected in zip(family, judged(family, resampling["level"]), strict=True):
            row |= corrected
    blank = dict.fromkeys([*rows[-1], "p_corrected", "smallest_p_corrected", "verdict"])
    return [blank | row for row in rows]


def reach_rows(counts: list[Row], resampling: dict[str, Any]) -> Iterator[Row]:
    """Per kind of link: the share of the links that a source matches, and of its matches that are links."""
    for own in grouped(counts, "corpus", "source", "link").values():
        real = _real(own)
        tp, fp, fn = real.sum(axis=(0, 1)).tolist()
        share, low, high = interval(real, SCORES["recall"], **resampling)
        shares = {"share": share, "low": low, "high": high, "control_share": _pooled("recall", _shuffled(own))}
        row = pick(own[0], "corpus", "split", "source", "kind", "link") | {"links": tp + fn, "reached": tp}
        row |= shares if tp + fn else dict.fromkeys(shares)
        yield row | {"matches": tp + fp, "precision": tp / (tp + fp) if tp + fp else None}


def stacked(rows: list[Row]) -> np.ndarray:
    """Documents by shuffles by tp, fp and fn."""
    runs = grouped(rows, "shuffle").values()
    return np.array([[[row["tp"], row["fp"], row["fn"]] for row in run] for run in runs]).swapaxes(0, 1)


def _real(rows: list[Row]) -> np.ndarray:
    return stacked(select(rows, shuffle=None))


def _shuffled(rows: list[Row]) -> np.ndarray:
    return stacked([row for row in rows if row["shuffle"] is not None])


def _coverage(rows: list[Row]) -> float | None:
    real = select(rows, shuffle=None)
    pairs = sum(row["tp"] + row["fp"] + row["fn"] + row["tn"] for row in real)
    return sum(row["known"] for row in real) / pairs if pairs else None


def _pooled(score: str, counts: np.ndarray) -> float:
    return float(SCORES[score](counts.sum(axis=0)))


def _scores(counts: np.ndarray, resampling: dict[str, Any]) -> Row:
    f1, low, high = interval(counts, _F1, **resampling)
    return {name: _pooled(name, counts) for name in ("precision", "recall")} | {
        "f1": f1,
        "f1_low": low,
        "f1_high": high,
    }


def _against(name: str, real: np.ndarray, control: np.ndarray, tests: int, resampling: dict[str, Any]) -> Row:
    """The difference in F, and the one that a test among so many `tests` could have shown."""
    found, level = compare(real, control, _F1, **resampling), resampling["level"]
    row = {"against": name, "control_f1": _pooled("f1", control), **found._asdict(), **reach(found.smallest_p, level)}
    return row | {"detectable": detectable(found, len(real), level, tests)}


def _gain(real: np.ndarray, without: np.ndarray, resampling: dict[str, Any]) -> Row:
    found = compare(real, without, _F1, **resampling)
    return {"gain": found.difference, "gain_low": found.low, "gain_high": found.high}
