"""Pairs that the clusters mended and broke, each with the training pair that lay nearest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from nouncoref.clusters.sources.cluster_file import members
from nouncoref.corpus.document import Document
from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.learn.memory.learner import MemoryLearner
from nouncoref.pairs.meaning import same_head
from nouncoref.pairs.nouns import Nouns
from nouncoref.report.cluster_links import different_known_heads, some_members
from nouncoref.report.rows import Row

PER_CHANGE = 3
CONTEXT_TOKENS = 25  # of the sentence, on either side of a mention
# By whether the pair corefers and whether it is linked with the clusters.
CHANGES = {
    (1, 1): ("mended", "found a link"),
    (0, 0): ("mended", "dropped a false link"),
    (1, 0): ("broken", "lost a link"),
    (0, 1): ("broken", "made a false link"),
}


@dataclass
class Changes:
    nouns: Nouns
    pairs: Pairs
    before: np.ndarray  # the baseline's predictions
    after: np.ndarray  # those with the clusters
    documents: Sequence[Document] | None  # None keeps the corpus's text out
    controls: Mapping[str, np.ndarray] = field(default_factory=dict)  # other predictions, by feature set

    def counts(self) -> list[Row]:
        same = same_head(self.nouns, self.pairs.i, self.pairs.j)
        known = different_known_heads(self.nouns, self.pairs)
        subsets = {"all": True, "same_head": same, "different_heads": ~same, "different_heads_in_vocabulary": known}
        return [
            {"effect": effect, "change": change}
            | {name: int(np.sum(self._changed(*kind) & subset)) for name, subset in subsets.items()}
            for kind, (effect, change) in CHANGES.items()
        ]

    def examples(self, columns: Columns, fold: np.ndarray, options: str, seed: int) -> list[Row]:
        """A seeded draw of each kind of change. Different known heads go first, as only there meaning can matter."""
        rng, known = np.random.default_rng(seed), different_known_heads(self.nouns, self.pairs)
        shuffled = [rng.permutation(np.flatnonzero(self._changed(*kind))) for kind in CHANGES]
        drawn = [pairs[np.argsort(~known[pairs], kind="stable")[:PER_CHANGE]] for pairs in shuffled]
        chosen, label, rows = np.concatenate(drawn), self.pairs.label, []
        nearest = np.empty_like(chosen)
        for number in np.unique(fold[chosen]):
            train, here = np.flatnonzero(fold != number), fold[chosen] == number
            learner = MemoryLearner(options).fit(columns.x[train], label[train])
            nearest[here] = train[learner.nearest(columns.x[chosen[here]])]
        systems = {"baseline": self.before, "clusters": self.after, **self.controls}
        for pair, neighbour in zip(chosen, nearest, strict=True):
            effect, change = CHANGES[label[pair], self.after[pair]]
            differing = [columns.names[n] for n in np.flatnonzero(columns.x[pair] != columns.x[neighbour])]
            rows.append(
                {"effect": effect, "change": change, **self._describe(pair)}
                | {f"neighbour_{name}": cell for name, cell in self._describe(neighbour).items()}
                | {"neighbour_differs_in": ", ".join(differing)}
                | {f"linked_by_{name}": "yes" if predicted[pair] else "no" for name, predicted in systems.items()}
            )
        return rows

    def _changed(self, corefers: int, linked: int) -> np.ndarray:
        return (self.before != self.after) & (self.pairs.label == corefers) & (self.after == linked)

    @cached_property
    def _members(self) -> dict[int, list[str]]:
        return members(self.nouns.clusters or {})

    def _describe(self, pair: int) -> Row:
        m, document = self.nouns.mentions, self.pairs.document[pair]
        row = {"document": m.documents.words()[document], "corefer": "yes" if self.pairs.label[pair] else "no"}
        for role, mention in (("antecedent", self.pairs.i[pair]), ("anaphor", self.pairs.j[pair])):
            cluster = int(self.nouns.cluster[mention])
            row[f"{role}_key"] = m.key.label(m.key.codes[mention])
            row[f"{role}_sentence"] = m.sentence[mention]
            row[f"{role}_cluster"] = cluster if cluster >= 0 else None
            row[f"{role}_members"] = some_members(self._members.get(cluster, []))
            if self.documents:
                row[f"{role}_text"] = in_context(self.documents[document], m.start[mention], m.end[mention])
        return row


def in_context(document: Document, start: int, end: int) -> str:
    """The sentence around a mention, which stands between [[ and ]]."""
    bounds = np.cumsum([0, *(len(sentence.tokens) for sentence in document.sentences)])
    first, last = bounds[bounds <= start][-1], bounds[bounds >= end][0]
    left, right, tokens = max(first, start - CONTEXT_TOKENS), min(last, end + CONTEXT_TOKENS), document.tokens()
    words = [
        "[[" * int(n == start) + tokens[n].form + "]]" * int(n == end - 1) + " " * tokens[n].space_after
        for n in range(left, right)
    ]
    return ("… " if left > first else "") + "".join(words).rstrip() + (" …" if right < last else "")
