from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.splits import Split
from nouncoref.pairs.mentions import Mentions
from nouncoref.resolve.pooling import side_by_side
from nouncoref.steps import Output


def main(mentions: list[Path], pairs: list[Path], parts: list[dict[str, Any]], seed: int, out: Output) -> None:
    """Divide each corpus over its folds, by its pairs as the thesis's experiment does, and put those side by side."""
    folds = [
        _folds(Mentions.load(m), Pairs.load(p), own, seed) for m, p, own in zip(mentions, pairs, parts, strict=True)
    ]
    side_by_side(folds, [part["learned"] for part in parts]).save(out)


def _folds(m: Mentions, pairs: Pairs, part: dict[str, Any], seed: int) -> np.ndarray:
    """Per document: the fold that tests it, or -1."""
    groups, aside = m.groups.codes.tolist(), np.isin(m.documents.words(), part["set_aside"])
    if not part["count"]:
        return np.full(len(groups), -1)
    design = part["split"], np.bincount(pairs.document, minlength=len(groups)).tolist(), groups, part["count"], seed
    split = Split.setting_aside(aside, *design) if aside.any() else Split.of(*design)
    return split.numbers(np.arange(len(groups)))
