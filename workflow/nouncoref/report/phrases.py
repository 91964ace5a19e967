"""Numbers and lists as the report's sentences have them."""

from collections.abc import Sequence

from nouncoref.report.layout import number
from nouncoref.report.rows import Row


def named(condition: str) -> str:
    name, _, details = condition.partition(", ")
    name = {"baseline": "the baseline", "same head": "the same-head feature"}.get(name, name)
    return f"{name} ({details})" if details else name


def difference(row: Row, column: str = "difference", bounds: str = "") -> str:
    """With its sign, and the interval in `low` and `high`, whose names may start with `bounds`."""
    return bounded(row[column], row[f"{bounds}low"], row[f"{bounds}high"], "+.3f")


def judged(row: Row, column: str = "difference", doubts: Sequence[str] = ()) -> str:
    """A difference that has a verdict. The test and the interval are computed apart, and so can disagree."""
    if row.get("verdict") in ("higher", "lower") and row["low"] is not None and row["low"] <= 0 <= row["high"]:
        doubts = ["borderline: the interval reaches 0", *doubts]
    return difference(row, column) + f" ({'; '.join(doubts)})" * bool(doubts)


def bounded(value: float, low: float | None, high: float | None, spec: str) -> str:
    return number(value, spec) + (
        "" if low is None or high is None else f" [{number(low, spec)}, {number(high, spec)}]"
    )


def score(row: Row, column: str) -> str:
    """With the interval in COLUMN_low and COLUMN_high, if the row has one."""
    return bounded(row[column], row.get(f"{column}_low"), row.get(f"{column}_high"), ".3f")


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
