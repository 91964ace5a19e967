"""What a cross-validation gives, and its files."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Outcome:
    predicted: np.ndarray  # per pair: 1, 0, or -1 outside the tested folds
    names: np.ndarray  # of the features
    gain_ratios: np.ndarray  # folds by features, from each fold's training pairs
    values: np.ndarray  # folds by features: how many distinct values training met
    training_pairs: np.ndarray  # per fold


def save_outcome(path: Path, cells: dict[str, Any], outcome: Outcome) -> None:
    """`cells` name the run."""
    np.savez_compressed(path, cells=json.dumps(cells), **vars(outcome))


def load_outcomes(paths: Iterable[Path]) -> Iterator[tuple[dict[str, Any], Outcome]]:
    """Each run's cells, and the outcome of all its files together."""
    runs = defaultdict(list)
    for path in paths:
        with np.load(path) as file:
            runs[str(file["cells"])].append(path)
    for cells, files in runs.items():
        parts = [dict(np.load(path)) for path in files]
        predicted = np.max([part["predicted"] for part in parts], axis=0)
        per_fold = [np.concatenate([p[name] for p in parts]) for name in ("gain_ratios", "values", "training_pairs")]
        yield json.loads(cells), Outcome(predicted, parts[0]["names"], *per_fold)
