"""Learning a rare class: a weighted sample of the negatives, and the threshold with the best F."""

import numpy as np


def sample_weights(label: np.ndarray, stratum: np.ndarray, most: int, seed: int) -> np.ndarray:
    """Per row, how many it stands for: all positives stay, and about `most` negatives of each stratum."""
    negatives = np.bincount(stratum, label == 0)
    weight = np.where(label == 1, 1, np.maximum(negatives / most, 1)[stratum])
    return np.where(np.random.default_rng(seed).random(len(label)) * weight < 1, weight, 0)


def best_threshold(scores: np.ndarray, label: np.ndarray, weight: np.ndarray) -> float:
    """Scores above it are positive. Without a positive row, none is."""
    if not label.any():
        return np.inf
    values, place = np.unique(-scores, return_inverse=True)  # the highest first
    hits, chosen = np.bincount(place, weight * label).cumsum(), np.bincount(place, weight).cumsum()
    best = int(np.argmax(hits / (chosen + hits[-1])))
    return -float(values[best : best + 2].mean()) if best + 1 < len(values) else -np.inf
