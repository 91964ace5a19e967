"""The antecedent scorer: from the vectors of two mentions, a score that is added to the ranker's log probability."""

from collections.abc import Callable
from functools import partial

import numpy as np

from nouncoref.learn.boosting import Runs
from nouncoref.learn.network import Network
from nouncoref.pairs.candidates import corefer
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.ranking import Links

_UNLIKELY = 0.002  # links below this probability are not reconsidered
_OWN_DIMENSIONS = 64  # of each mention by itself; their products have all
_EPOCHS = 3


def mention_vectors(c: Cues, documents: list[np.ndarray]) -> np.ndarray:
    """Mentions by four vectors: of the first token, the last, the head, and all together."""
    found = np.zeros((len(c.m), 4, documents[0].shape[1]), np.float32)
    for row, (number, start, end, head) in enumerate(zip(c.m.document, c.m.start, c.m.end, c.m.head, strict=True)):
        tokens = documents[number]
        found[row] = tokens[start], tokens[end - 1], tokens[head], tokens[start:end].sum(axis=0) / np.sqrt(end - start)
    return found


def train_scorer(c: Cues, vectors: np.ndarray, links: Links, repeats: np.ndarray, seed: int) -> Network:
    """`links` must come from rankers that have not seen their documents. `repeats` is per document."""
    i, j, prior = _likely(links)
    runs, inputs = Runs(j), partial(_inputs, c, vectors, i, j, prior)
    correct = corefer(c.m, i, j) & (i != j)
    correct[runs.starts] = ~np.logical_or.reduceat(correct, runs.starts)
    barred = np.where(correct, 0, -np.inf)

    def batch(anaphors: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        sizes = runs.sizes[anaphors]
        rows = np.repeat(runs.starts[anaphors] - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
        choices = Runs(np.repeat(np.arange(len(sizes)), sizes))
        return inputs(rows), lambda s: choices.softmax(s + prior[rows]) - choices.softmax(s + (prior + barred)[rows])

    in_doubt = np.flatnonzero(runs.sizes > 1)
    examples = np.repeat(in_doubt, repeats[c.m.document[j[runs.starts[in_doubt]]]])
    return Network.train(inputs(examples[:0]).shape[1], examples, batch, 48, _EPOCHS, seed)


def rescored(scorer: Network, c: Cues, vectors: np.ndarray, links: Links) -> Links:
    i, j, prior = _likely(links)
    scores = scorer.scores(np.arange(len(i)), partial(_inputs, c, vectors, i, j, prior))
    return Links(i, j, Runs(j).softmax(prior + scores))


def _likely(links: Links) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """With log probabilities. Starting a new chain always stays a choice."""
    i, j, probability = (column[(links.probability > _UNLIKELY) | (links.i == links.j)] for column in links)
    return i, j, np.log(probability + 1e-5)


def _inputs(
    c: Cues, vectors: np.ndarray, i: np.ndarray, j: np.ndarray, prior: np.ndarray, rows: np.ndarray
) -> np.ndarray:
    """Each part is scaled to about the same weight."""
    i, j, prior = i[rows], j[rows], prior[rows, None]
    a, b, real = vectors[i], vectors[j], (i != j)[:, None]
    products, types = a * b, np.eye(3)[c.own["np_type_kind"][[i, j]] - 1]
    cosines = products.sum(axis=2) / (np.linalg.norm(a, axis=2) * np.linalg.norm(b, axis=2) + 1e-6)
    own_i, own_j = (0.3 * np.hstack([v[:, part, :_OWN_DIMENSIONS] for part in (0, 2, 3)]) for v in (a, b))
    apart = np.arcsinh(c.m.sentence[j] - c.m.sentence[i])[:, None]
    parts = [own_i, 0.2 * products[:, 2], 0.2 * products[:, 3], 8 * cosines - 1, types[0], apart]
    of_pair = np.hstack(parts, dtype=np.float32) * real
    return np.hstack([of_pair, own_j, 2 * types[1], 2 - 2 * real, prior / 2 + 1], dtype=np.float32)
