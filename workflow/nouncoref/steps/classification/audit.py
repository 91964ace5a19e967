from pathlib import Path

from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.evaluate.splits import Split
from nouncoref.learn.audit import audit
from nouncoref.learn.timbl import timbl_available
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    pairs: Path,
    columns: list[Path],
    folds: Path,
    cells: dict[str, str],
    engine: str,
    options: str,
    sample: int,
    seed: int,
    out: Output,
) -> None:
    """Have real TiMBL check the built-in engine on the first fold; any difference fails the run."""
    if engine == "timbl":
        result = {"audited": 0, "note": "not needed: TiMBL itself classified every pair"}
    elif not timbl_available():
        result = {"audited": 0, "note": "left out: python3-timbl is not installed"}
    else:
        x, p = Columns.load(*columns).x, Pairs.load(pairs)
        y, (train, test) = p.label, Split.load(folds).over(p.document)[0]
        result = {**audit(x[train], y[train], x[test], y[test], options, sample, seed), "note": "no difference"}
    write_tsv(out, [{**cells, "engine": engine, "options": options, **result}])
