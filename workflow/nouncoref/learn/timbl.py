"""Real TiMBL, through python3-timbl, behind the learner interface."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np

from nouncoref.errors import InputError
from nouncoref.learn.memory.classification import Classification
from nouncoref.learn.memory.options import parse_options


def timbl_available() -> bool:
    return find_spec("timblapi") is not None


class TimblLearner:
    """Takes the options that `MemoryLearner` takes: TiMBL itself only warns of one that it does not know."""

    def __init__(self, options: str = "") -> None:
        if not timbl_available():
            raise InputError(
                "real TiMBL needs python3-timbl, which is not installed; the built-in engine does not. "
                "`pip install python3-timbl` finds wheels only for Linux x86-64 (glibc 2.28, Python 3.11 to 3.13) "
                "and Apple silicon (macOS 14, Python 3.13)"
            )
        self._text, self.options = options, parse_options(options)

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self:
        import timblapi

        if not len(x):
            raise InputError("there are no training instances")
        self.options.metrics(x.shape[1])  # TiMBL would end the process if no feature is left
        self._classes = int(y.max()) + 1
        keep_distributions = "+D" if self.options.igtree else ""  # without it, classify3 crashes on an IGTree
        self._timbl = timblapi.TimblAPI(f"-F Tabbed +vs +vdb {keep_distributions} {self._text}", "")
        with TemporaryDirectory() as folder:
            instances, weights = Path(folder, "instances"), Path(folder, "weights")
            with instances.open("w") as file:
                file.writelines(f"{line}\n" for line in _lines(x, y))
            if not (self._timbl.learn(str(instances)) and self._timbl.saveWeights(str(weights))):
                raise InputError(f"TiMBL could not learn with the options {self._text!r}")
            self.gain_ratios = _gain_ratios(weights.read_text(), *x.shape)
        return self

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self.classify(x).predictions

    def scores(self, x: np.ndarray) -> np.ndarray:
        return self.classify(x).scores

    def classify(self, x: np.ndarray) -> Classification:
        """TiMBL does not tell which votes were tied: `tied` marks only the ties that a further shell did not break."""
        predictions, votes, distances = np.empty(len(x), np.int64), np.zeros((len(x), self._classes)), np.empty(len(x))
        for row, line in enumerate(_lines(x, np.zeros(len(x), int))):
            ok, label, distribution, distances[row] = self._timbl.classify3(line, False, 0)
            if not ok:
                raise InputError(f"TiMBL could not classify query {row + 1}")
            predictions[row] = int(label)
            for name, count in distribution.items():
                votes[row, int(name)] = count
        leaders = (votes == votes.max(axis=1, keepdims=True)).sum(axis=1)
        return Classification(predictions, votes, distances, leaders > 1)


def _lines(x: np.ndarray, y: np.ndarray, block: int = 10_000) -> Iterator[str]:
    template = "%s\t" * x.shape[1] + "%d"
    for start in range(0, len(x), block):
        for row, label in zip(x[start : start + block].tolist(), y[start : start + block].tolist(), strict=True):
            yield template % (*row, label)


def _gain_ratios(text: str, rows: int, features: int) -> np.ndarray:
    """From a weights file, to 15 digits. An ignored feature has 0."""
    if not re.search(rf"Lines of data: {rows}\b", text):
        raise InputError(f"TiMBL did not read all {rows} training instances")
    section = text.partition("# gr\n")[2].partition("# ig\n")[0]
    ratios = np.zeros(features)
    for column, ratio in re.findall(r"^(\d+)\t(\S+)$", section, re.MULTILINE):
        ratios[int(column) - 1] = 0 if ratio == "Ignore" else float(ratio)
    return ratios
