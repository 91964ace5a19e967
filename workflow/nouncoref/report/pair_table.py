"""Predictions as Parquet, with a row per pair."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from nouncoref.evaluate.instances import Pairs
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.mentions import Mentions


def write_pairs(
    path: Path, m: Mentions, pairs: Pairs, fold: np.ndarray, predictions: Mapping[str, np.ndarray], sentences: bool
) -> None:
    """Without `sentences`, only the heads' keys are words."""
    columns = {"document": _words(m.documents[pairs.document]), "fold": fold}
    for role, rows in (("antecedent", pairs.i), ("anaphor", pairs.j)):
        columns |= {f"{role}_{name}": getattr(m, name)[rows] for name in ("sentence", "start", "end")}
        words = ("kind", "key", "text") if sentences else ("kind", "key")
        columns |= {f"{role}_{name}": _words(getattr(m, name)[rows]) for name in words}
    pq.write_table(pa.table({**columns, "corefer": pairs.label == 1, **predictions}), path, compression="zstd")


def _words(column: Coded) -> pa.Array:
    return pa.DictionaryArray.from_arrays(column.codes, pa.array(column.labels(), pa.string()))
