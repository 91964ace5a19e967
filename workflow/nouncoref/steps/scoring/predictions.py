from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.outcomes import load_outcomes
from nouncoref.evaluate.splits import Split
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.mentions import Mentions
from nouncoref.steps import Output


def main(mentions: Path, pairs: Path, folds: Path, outcomes: list[Path], sentences: bool, out: Output) -> None:
    """A row per pair, and a column of predictions per run. Without `sentences`, only the heads' keys are words."""
    m, p = Mentions.load(mentions), Pairs.load(pairs)
    columns = {"document": _words(m.documents[p.document]), "fold": Split.load(folds).numbers(p.document)}
    for role, rows in (("antecedent", p.i), ("anaphor", p.j)):
        columns |= {f"{role}_{name}": getattr(m, name)[rows] for name in ("sentence", "start", "end")}
        words = ("kind", "key", "text") if sentences else ("kind", "key")
        columns |= {f"{role}_{name}": _words(getattr(m, name)[rows]) for name in words}
    columns["corefer"] = p.label == 1
    columns |= {cells["run"]: outcome.predicted == 1 for cells, outcome in load_outcomes(outcomes)}
    pq.write_table(pa.table(columns), out, compression="zstd")


def _words(column: Coded) -> pa.Array:
    return pa.DictionaryArray.from_arrays(column.codes, column.labels())
