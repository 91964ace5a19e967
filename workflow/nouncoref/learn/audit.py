"""Holding the engine to real TiMBL on a sample of a fold."""

import numpy as np

from nouncoref.errors import InputError
from nouncoref.learn.memory.learner import MemoryLearner
from nouncoref.learn.timbl import TimblLearner

GAIN_RATIO_TOLERANCE = 1e-12


def audit(
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_test: np.ndarray,
    y_test: np.ndarray,
    options: str = "",
    sample: int = 200,
    seed: int = 0,
) -> dict[str, int | float]:
    """Count what was compared, or raise InputError at a difference.

    Predicted positives, gold positives and tied votes each get a quarter of the sample, as far as there are any.
    """
    engine = MemoryLearner(options)
    if engine.options.decay == "IL":
        raise InputError("-dIL cannot be audited: TiMBL's inverse-linear votes depend on the order of the queries")
    ours = engine.fit(x_train, y_train).classify(x_test)
    strata = {"predicted_positive": ours.predictions == 1, "gold_positive": y_test == 1, "tied": ours.tied}
    rows = _sample(list(strata.values()), sample, seed)

    timbl = TimblLearner(options).fit(x_train, y_train)
    differences = np.abs(engine.gain_ratios - timbl.gain_ratios)
    if not differences.max() <= GAIN_RATIO_TOLERANCE:
        feature = differences.argmax()
        raise InputError(
            f"the audit failed: feature {feature + 1} has gain ratio {engine.gain_ratios[feature]:.15g} "
            f"in the engine and {timbl.gain_ratios[feature]:.15g} in TiMBL"
        )
    wrong = rows[timbl.predict(x_test[rows]) != ours.predictions[rows]]
    if len(wrong):
        raise InputError(
            f"the audit failed: the engine and TiMBL differ on {len(wrong)} of {len(rows)} predictions, "
            f"first on test instance {wrong[0] + 1}"
        )
    counts = {name: int(stratum[rows].sum()) for name, stratum in strata.items()}
    return {"audited": len(rows), **counts, "largest_gain_ratio_difference": float(differences.max())}


def _sample(strata: list[np.ndarray], size: int, seed: int) -> np.ndarray:
    order = np.random.default_rng(seed).permutation(len(strata[0]))
    chosen = np.zeros(len(order), bool)
    for stratum in strata:
        chosen[order[stratum[order] & ~chosen[order]][: size // (len(strata) + 1)]] = True
    chosen[order[~chosen[order]][: size - chosen.sum()]] = True
    return np.flatnonzero(chosen)
