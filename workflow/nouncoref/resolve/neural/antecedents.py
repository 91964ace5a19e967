"""The antecedent scorer: from the vectors of two mentions, a score that is added to the ranker's log probability."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nouncoref.learn.boosting import Runs
from nouncoref.learn.network import Network
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.ranking import Links, right_choices

_UNLIKELY = 0.002  # links below this probability are not reconsidered
_OWN_DIMENSIONS = 64  # of each mention by itself; their products have all
_EPOCHS, _BATCH = 3, 48
FIRST, LAST, HEAD, WHOLE = range(4)  # a mention's vectors: of three tokens, and of all together


def mention_vectors(c: Cues, documents: list[np.ndarray]) -> np.ndarray:
    """Mentions by their four vectors. Those of any further documents are left out."""
    mentions = [x for x in c.sketches if x.document < len(documents)]
    found = np.zeros((len(mentions), 4, documents[0].shape[1]), np.float32)
    for x in mentions:
        tokens = documents[x.document]
        whole = tokens[x.start : x.end].sum(axis=0) / np.sqrt(x.end - x.start)
        found[x.row] = tokens[x.start], tokens[x.end - 1], tokens[x.head], whole
    return found


@dataclass(frozen=True)
class _Candidates:
    """The links that the ranker finds worth a thought, a row each. Starting a new chain, where i = j, is always one."""

    c: Cues
    vectors: np.ndarray
    i: np.ndarray
    j: np.ndarray
    prior: np.ndarray  # the ranker's log probability

    @classmethod
    def of(cls, c: Cues, vectors: np.ndarray, links: Links) -> "_Candidates":
        kept = (links.probability > _UNLIKELY) | (links.i == links.j)
        return cls(c, vectors, links.i[kept], links.j[kept], np.log(links.probability[kept] + 1e-5))

    def inputs(self, rows: np.ndarray) -> np.ndarray:
        """The network's, for these rows. The factors give each part about the same weight."""
        i, j = self.i[rows], self.j[rows]
        is_link = _column(i != j)
        about_link = [*self._alone(i), *self._likeness(i, j), self._np_type(i), self._sentences_apart(i, j)]
        about_anaphor = [*self._alone(j), 2 * self._np_type(j)]
        starts_chain, prior = 2 - 2 * is_link, _column(self.prior[rows]) / 2 + 1
        parts = [*(part * is_link for part in about_link), *about_anaphor, starts_chain, prior]
        return np.hstack(parts, dtype=np.float32)

    def _alone(self, mentions: np.ndarray) -> list[np.ndarray]:
        return [0.3 * self.vectors[mentions, part, :_OWN_DIMENSIONS] for part in (FIRST, HEAD, WHOLE)]

    def _likeness(self, i: np.ndarray, j: np.ndarray) -> list[np.ndarray]:
        """Where the heads and the wholes agree, dimension by dimension, and the cosines of all four vectors."""
        antecedent, anaphor = self.vectors[i], self.vectors[j]
        product = antecedent * anaphor
        cosines = product.sum(axis=2) / (np.linalg.norm(antecedent, axis=2) * np.linalg.norm(anaphor, axis=2) + 1e-6)
        return [0.2 * product[:, HEAD], 0.2 * product[:, WHOLE], 8 * cosines - 1]

    def _np_type(self, mentions: np.ndarray) -> np.ndarray:
        """A column each for pronoun, name and common noun."""
        return _column(self.c.own["np_type_kind"][mentions]) == (1, 2, 3)

    def _sentences_apart(self, i: np.ndarray, j: np.ndarray) -> np.ndarray:
        return _column(np.arcsinh(self.c.m.sentence[j] - self.c.m.sentence[i]))


def train_scorer(c: Cues, vectors: np.ndarray, links: Links, repeats: np.ndarray, seed: int) -> Network:
    """`links` must come from rankers that have not seen their documents. `repeats` is per document."""
    candidates = _Candidates.of(c, vectors, links)
    right, runs = right_choices(c, candidates.i, candidates.j), Runs(candidates.j)
    rows_of_anaphor = np.split(np.arange(len(right)), runs.starts[1:])

    def batch(anaphors: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        rows = np.concatenate([rows_of_anaphor[n] for n in anaphors])
        choices = Runs(np.repeat(np.arange(len(anaphors)), runs.sizes[anaphors]))

        def gradient(scores: np.ndarray) -> np.ndarray:
            """What it predicts, less what it would if only the right links were on offer."""
            total = scores + candidates.prior[rows]
            return choices.softmax(total) - choices.softmax(np.where(right[rows], total, -np.inf))

        return candidates.inputs(rows), gradient

    in_doubt = np.flatnonzero(runs.sizes > 1)
    document = c.m.document[candidates.j[runs.starts[in_doubt]]]
    examples = np.repeat(in_doubt, repeats[document])
    width = candidates.inputs(examples[:0]).shape[1]
    return Network.train(width, examples, batch, _BATCH, _EPOCHS, seed)


def rescored(scorer: Network, c: Cues, vectors: np.ndarray, links: Links) -> Links:
    candidates = _Candidates.of(c, vectors, links)
    scores = scorer.scores(np.arange(len(candidates.i)), candidates.inputs)
    return Links(candidates.i, candidates.j, Runs(candidates.j).softmax(candidates.prior + scores))


def _column(values: np.ndarray) -> np.ndarray:
    return values.reshape(-1, 1)
