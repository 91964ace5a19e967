"""Which documents are held out, and which pairs of the others are learned from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nouncoref.errors import InputError
from nouncoref.evaluate.instances import Pairs


@dataclass(frozen=True)
class Design:
    outer_folds: int
    nested: bool  # every outer fold is held out in turn, and not just the first
    sample_pairs: int
    seed: int

    def held_out(self, documents: int) -> Iterator[np.ndarray]:
        """The numbers of each held-out fold's documents. They depend on nothing but the seed and the two counts."""
        folds = np.array_split(np.random.default_rng(self.seed).permutation(documents), self.outer_folds)
        if documents < self.outer_folds or documents - len(folds[0]) < 2:
            raise InputError(
                f"{documents} documents are too few for `experiments.outer_folds` = {self.outer_folds}: each fold "
                "needs one, with two left to search. Change it, or leave the corpus out with `experiments.corpora`."
            )
        return map(np.sort, folds if self.nested else folds[:1])

    def sample(self, pairs: Pairs, rows: np.ndarray) -> np.ndarray:
        """All those `rows` of randomly drawn anaphors, drawn until they number `sample_pairs`.

        Labels play no part, and a larger sample contains a smaller one.
        """
        rank = np.random.default_rng(self.seed).permutation(int(pairs.j.max(initial=0)) + 1)[pairs.j[rows]]
        return rows[rank <= np.searchsorted(np.bincount(rank).cumsum(), self.sample_pairs)]
