"""Numbers and lists as the report's sentences have them."""

from nouncoref.report.layout import number
from nouncoref.report.rows import Row


def named(condition: str) -> str:
    name, _, details = condition.partition(", ")
    name = {"baseline": "the baseline", "same head": "the same-head feature"}.get(name, name)
    return f"{name} ({details})" if details else name


def difference(row: Row, column: str = "difference", bounds: str = "") -> str:
    """With its sign, and the interval in `low` and `high`, whose names may start with `bounds`."""
    return bounded(row[column], row[f"{bounds}low"], row[f"{bounds}high"], "+.3f")


def bounded(value: float, low: float | None, high: float | None, spec: str) -> str:
    return number(value, spec) + (
        "" if low is None or high is None else f" [{number(low, spec)}, {number(high, spec)}]"
    )


def score(row: Row, column: str) -> str:
    """With the interval in COLUMN_low and COLUMN_high, if the row has one."""
    return bounded(row[column], row.get(f"{column}_low"), row.get(f"{column}_high"), ".3f")


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
