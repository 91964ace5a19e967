"""Training and testing on folds."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.evaluate.outcomes import Outcome
from nouncoref.evaluate.rates import binned_rates
from nouncoref.evaluate.splits import Split


def fold_instances(columns: Columns, pairs: Pairs, train: np.ndarray) -> np.ndarray:
    """All pairs' features, the learned ones computed from the `train` pairs alone."""
    x = columns.x.copy() if columns.learned.any() else columns.x
    for feature in np.flatnonzero(columns.learned):
        x[:, feature] = binned_rates(x[:, feature], pairs.label, pairs.document, train)
    return x


def share_of_documents(document: np.ndarray, train: np.ndarray, percent: int, seed: int) -> np.ndarray:
    """The training pairs of a seeded share of the training documents; a larger share contains a smaller one."""
    order = np.random.default_rng(seed).permutation(int(document.max()) + 1)
    order = order[np.isin(order, document[train])]
    return train & np.isin(document, order[: max(1, round(len(order) * percent / 100))])


def cross_validate(
    new_learner: Callable[[], Any],
    columns: Columns,
    pairs: Pairs,
    fold: Split | np.ndarray,
    tested: Iterable[int],
    training_percent: int = 100,
    seed: int = 0,
) -> Outcome:
    """Classify the pairs of each tested fold with a learner that has seen only that fold's training pairs.

    In place of a split, `fold` may give each pair's fold.
    """
    split = fold if isinstance(fold, Split) else Split.numbered("given", fold, fold.max() + 1, of_pairs=True)
    folds = dict(enumerate(split.over(pairs.document)))
    predicted = np.full(len(pairs), -1, np.int8)
    gain_ratios, values, sizes = [], [], []
    for number in tested:
        if number not in folds or not folds[number].test.any():
            continue
        train, test = folds[number]
        if training_percent < 100:
            train = share_of_documents(pairs.document, train, training_percent, seed + number)
        x = fold_instances(columns, pairs, train)
        training = x[train]
        learner = new_learner().fit(training, pairs.label[train])
        predicted[test] = learner.predict(x[test])
        gain_ratios.append(learner.gain_ratios)
        values.append([np.count_nonzero(np.bincount(column)) for column in training.T])
        sizes.append(len(training))
    shape = (len(sizes), len(columns.names))
    names = np.array(columns.names)
    return Outcome(predicted, names, np.reshape(gain_ratios, shape), np.reshape(values, shape), np.array(sizes))
