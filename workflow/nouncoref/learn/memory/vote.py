"""From a query's shells to a class."""

import math
from typing import NamedTuple

import numpy as np

from nouncoref.compiled import kernel
from nouncoref.learn.memory.options import Options
from nouncoref.learn.memory.shells import Shells
from nouncoref.learn.memory.weights import EPSILON

_EQUAL, _INVERSE_DISTANCE, _INVERSE_LINEAR, _EXPONENTIAL = range(4)
_DECAYS = {"Z": _EQUAL, "ID": _INVERSE_DISTANCE, "IL": _INVERSE_LINEAR, "ED": _EXPONENTIAL}


class Vote(NamedTuple):
    winners: np.ndarray  # of tied classes, the most frequent in training, and then the first to appear there
    totals: np.ndarray  # queries by classes
    tied: np.ndarray


def vote(shells: Shells, options: Options, frequencies: np.ndarray) -> Vote:
    queries, _, classes = shells.counts.shape
    result = Vote(np.empty(queries, np.int64), np.zeros((queries, classes)), np.zeros(queries, bool))
    _vote(*shells, _DECAYS[options.decay], options.alpha, options.beta, frequencies, *result)
    return result


@kernel(_nrt=False)
def _vote(
    distances: np.ndarray,
    counts: np.ndarray,
    shortcut: np.ndarray,
    decay: int,
    alpha: float,
    beta: float,
    frequencies: np.ndarray,
    winners: np.ndarray,
    totals: np.ndarray,
    tied: np.ndarray,
) -> None:
    queries, k, classes = counts.shape
    for query in range(queries):
        last = k - 1
        while last > 0 and distances[query, last] == np.inf:
            last -= 1
        near, far = distances[query, 0], distances[query, last]
        for shell in range(last + 1):
            distance, strength = distances[query, shell], 1.0
            if decay == _INVERSE_DISTANCE and not shortcut[query]:
                strength = 1.0 / (distance + EPSILON)
            elif decay == _INVERSE_LINEAR and shell > 0:
                strength = (far - distance) / (far - near)
            elif decay == _EXPONENTIAL and not shortcut[query]:
                strength = math.exp(-alpha * math.pow(distance, beta)) or EPSILON
            for label in range(classes):
                totals[query, label] += counts[query, shell, label] * strength
        most, winner = -1.0, 0
        for label in range(classes):
            present = False
            for shell in range(last + 1):
                present |= counts[query, shell, label] > 0
            if present and totals[query, label] > most:
                most, winner, tied[query] = totals[query, label], label, False
            elif present and most - totals[query, label] < EPSILON:
                tied[query] = True
                if frequencies[label] > frequencies[winner]:
                    winner = label
        winners[query] = winner
