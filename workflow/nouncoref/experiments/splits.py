"""Which documents are held out, and which pairs of the others are learned from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nouncoref.errors import InputError
from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.splits import Split, draw_units


@dataclass(frozen=True)
class Design:
    outer_folds: int
    nested: bool  # every outer fold is held out in turn, and not just the first
    sample_pairs: int
    seed: int
    by_group: bool = False  # an author's or topic's documents stay together, in the inner folds too

    def units(self, groups: np.ndarray) -> np.ndarray:
        """Per document, given its group's number: the number of what stays whole."""
        return groups if self.by_group else np.arange(len(groups))

    def split(self, groups: np.ndarray) -> Split:
        """The outer folds that are held out. They depend on nothing but the seed and the counts."""
        units, word = self.units(groups), "groups" if self.by_group else "documents"
        fold = draw_units(count := len(set(units.tolist())), self.outer_folds, self.seed)
        if count < self.outer_folds or np.count_nonzero(fold) < 2:
            raise InputError(
                f"{count} {word} are too few for `experiments.outer_folds` = {self.outer_folds}: each fold "
                "needs one, with two left to search. Change it, or leave the corpus out with `experiments.corpora`."
            )
        return Split.numbered("outer", fold[units], self.outer_folds if self.nested else 1)

    def held_out(self, documents: int) -> Iterator[np.ndarray]:
        """The numbers of each held-out fold's documents, where each document is a group of its own."""
        return (np.flatnonzero(fold.test) for fold in self.split(np.arange(documents)).folds)

    def sample(self, pairs: Pairs, rows: np.ndarray) -> np.ndarray:
        """All those `rows` of randomly drawn anaphors, drawn until they number `sample_pairs`.

        Labels play no part, and a larger sample contains a smaller one.
        """
        rank = np.random.default_rng(self.seed).permutation(int(pairs.j.max(initial=0)) + 1)[pairs.j[rows]]
        return rows[rank <= np.searchsorted(np.bincount(rank).cumsum(), self.sample_pairs)]
