"""TiMBL's options, in TiMBL's spelling. The Snakefile imports this, so it stays free of numpy and numba."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from nouncoref.errors import InputError

METRICS = {"O": "overlap", "M": "mvdm", "J": "jeffrey", "N": "numeric", "I": "ignore"}
_WEIGHTINGS = ("nw", "gr", "ig", "x2", "sv")
_NUMBER = r"[0-9]{1,9}"
_DECIMAL = rf"{_NUMBER}(?:\.[0-9]*)?|\.[0-9]+"


@dataclass(frozen=True)
class Options:
    igtree: bool = False
    k: int = 1
    weighting: str = "gr"
    metric: str = "overlap"
    exceptions: tuple[tuple[str, int, int], ...] = ()  # metric, first and last feature, counted from 1
    threshold: int = 1
    decay: str = "Z"
    alpha: float = 1.0
    beta: float = 1.0
    file_format: str | None = None
    shown: frozenset[str] = frozenset()

    @property
    def symbolic_metric(self) -> str:
        """What a numeric feature falls back on if it is constant, or not always a number, in the training data."""
        return "overlap" if self.metric == "numeric" else self.metric

    def metrics(self, features: int) -> list[str]:
        """The metric of each feature."""
        metrics = [self.metric] * features
        for metric, first, last in self.exceptions:
            if last > features:
                raise InputError(f"the option -m names feature {last}, but there are only {features}")
            metrics[first - 1 : last] = [metric] * (last - first + 1)
        if set(metrics) <= {"ignore"}:
            raise InputError("there is no feature left to learn from")
        return metrics


def parse_options(text: str, files: bool = False) -> Options:
    """Read options such as `-k5 -mM:N1-2:I7 -dID`. With `files`, also those about input and output."""
    readers = _LEARNING | _FILES if files else _LEARNING
    fields: dict[str, Any] = {}
    for name, value in _split(text, readers):
        read, expected = readers[name]
        if (found := read(value.upper())) is None:
            raise InputError(f"the TiMBL option {name}{value} is not supported: {name} takes {expected}")
        if name == "+v":
            found["shown"] |= fields.get("shown", frozenset())
        elif found.keys() & fields.keys():
            raise InputError(f"the TiMBL option {name} is given twice")
        fields |= found
    options = Options(**fields)
    if options.igtree and (options.k > 1 or options.decay != "Z" or _compares_values(options)):
        raise InputError("IGTree (-a1) works only with -k1, equal votes and the overlap metric")
    return options


def _compares_values(options: Options) -> bool:
    return not {options.metric, *(metric for metric, _, _ in options.exceptions)} <= {"overlap", "ignore"}


def _split(text: str, known: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    words = iter(text.split())
    for word in words:
        if word[:2] not in known:
            raise InputError(f"the TiMBL option {word} is not supported; the options are {', '.join(known)}")
        yield word[:2], word[2:] or next(words, "")


def _algorithm(value: str) -> dict[str, Any] | None:
    return {"igtree": value in ("1", "IGTREE")} if value in ("0", "1", "IB1", "IGTREE") else None


def _positive(field: str, value: str) -> dict[str, Any] | None:
    return {field: int(value)} if re.fullmatch(_NUMBER, value) and int(value) > 0 else None


def _weighting(value: str) -> dict[str, Any] | None:
    for number, name in enumerate(_WEIGHTINGS):
        if value in (str(number), name.upper()):
            return {"weighting": name}
    return None


def _metrics(value: str) -> dict[str, Any] | None:
    default, *parts = value.split(":")
    span = rf"{_NUMBER}(-{_NUMBER})?"
    if default not in METRICS or default == "I":
        return None
    exceptions: list[tuple[str, int, int]] = []
    for part in parts:
        if not re.fullmatch(rf"[{''.join(METRICS)}]{span}(,{span})*", part):
            return None
        for ends in (features.split("-") for features in part[1:].split(",")):
            first, last = int(ends[0]), int(ends[-1])
            if not 0 < first <= last:
                return None
            for metric, start, end in exceptions:
                if metric != METRICS[part[0]] and first <= end and start <= last:
                    raise InputError(f"the TiMBL option -m gives feature {max(first, start)} two metrics")
            exceptions.append((METRICS[part[0]], first, last))
    return {"metric": METRICS[default], "exceptions": tuple(exceptions)}


def _decay(value: str) -> dict[str, Any] | None:
    if value in ("Z", "ID", "IL"):
        return {"decay": value}
    if match := re.fullmatch(rf"ED(?:({_DECIMAL})|:({_DECIMAL})(?::({_DECIMAL}))?)?", value):
        return {"decay": "ED", "alpha": float(match[1] or match[2] or 1), "beta": float(match[3] or 1)}
    return None


def _file_format(value: str) -> dict[str, Any] | None:
    return {"file_format": value.lower()} if value in ("COLUMNS", "TABBED", "C4.5") else None


def _shown(value: str) -> dict[str, Any] | None:
    shown = frozenset(value.lower().split("+"))
    return {"shown": shown} if shown <= {"db", "di", "s"} else None


_LEARNING: dict[str, Any] = {
    "-a": (_algorithm, "0 (IB1) or 1 (IGTree)"),
    "-k": (lambda value: _positive("k", value), "a whole number from 1"),
    "-w": (_weighting, f"0 to 4, or {', '.join(_WEIGHTINGS)}"),
    "-m": (_metrics, "O, M, J or N, and then exceptions per feature, as in -mM:N1,3-5:I2"),
    "-L": (lambda value: _positive("threshold", value), "a whole number from 1"),
    "-d": (_decay, "Z, ID, IL or ED:alpha:beta"),
}
_FILES: dict[str, Any] = {
    "-F": (_file_format, "Columns, Tabbed or C4.5"),
    "+v": (_shown, "db, di or s, joined by +"),
}
