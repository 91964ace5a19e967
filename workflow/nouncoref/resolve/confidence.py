"""How sure a link is. The models' own probabilities are corrected by what came true on held-out documents."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.learn.logistic import expit, logit
from nouncoref.pairs.describe import in_text_order
from nouncoref.resolve.chains import with_chains
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.joining import Decided

_MIN_LINKS = 200  # to learn from


@dataclass(frozen=True)
class Linked:
    """A document's links, from anaphors `j` to antecedents `i`, which number its mentions in text order."""

    document: Document
    i: np.ndarray
    j: np.ndarray
    evidence: dict[str, np.ndarray]  # per link

    @classmethod
    def of(cls, document: Document, c: Cues, decided: Decided, detected: Mapping[tuple[int, int], float]) -> "Linked":
        """`detected` has the chance that a span is a mention. Any other span is one for certain."""
        antecedent = np.array(decided.antecedent)
        j = np.flatnonzero(antecedent != np.arange(len(antecedent)))
        i, pronoun, head = antecedent[j], c.m.np_type.is_in("pronoun"), c.keys["head"].codes
        is_mention = np.array([detected.get((x.start, x.end), 1) for x in c.sketches])
        doubt, choice = np.sqrt(1 - is_mention), logit(np.array(decided.chance)[j].clip(0.01, 0.999))
        evidence = {
            "always": np.ones(len(j)),
            "choice": choice,
            "choice_of_pronoun": choice * pronoun[j],
            "pronoun": pronoun[j],
            "after_pronoun": pronoun[i],
            "other_head": ~pronoun[j] & (head[i] != head[j]),
            "name": c.m.np_type.is_in("name")[j],
            "plural": c.m.referent_number.is_in("Plur")[j],
            "doubt_of_anaphor": doubt[j],
            "doubt_of_antecedent": doubt[i],
        }
        return cls(document, i, j, evidence)

    def right(self, key: Document) -> np.ndarray:
        """Per link: whether the key has both mentions, in one chain."""
        entity = {(m.start, m.end): m.entity for m in key.mentions}
        own = [entity.get((m.start, m.end), row) for row, m in enumerate(in_text_order(self.document))]
        return np.array([own[i] == own[j] for i, j in zip(self.i, self.j, strict=True)], bool)


@dataclass(frozen=True)
class Calibration:
    """A logistic regression. A model that has none gives the probability of its own choice."""

    weights: dict[str, float] = field(default_factory=lambda: {"choice": 1})

    @classmethod
    def learn(cls, held_out: Iterable[tuple[Linked, Document]]) -> "Calibration":
        """From the links of a model that has not seen their documents, each with its key."""
        from sklearn.linear_model import LogisticRegression

        pairs = list(held_out)
        right = np.concatenate([np.zeros(0, bool), *(linked.right(key) for linked, key in pairs)])
        if len(right) < _MIN_LINKS or right.all() or not right.any():
            return cls()
        x = np.concatenate([np.column_stack(list(linked.evidence.values())) for linked, _ in pairs])
        weights = LogisticRegression(fit_intercept=False, max_iter=500).fit(x, right).coef_[0]
        return cls(dict(zip(pairs[0][0].evidence, weights.round(3).tolist(), strict=True)))

    def of(self, linked: Linked) -> np.ndarray:
        """Per link: the chance that it is right."""
        return expit(sum(weight * linked.evidence[name] for name, weight in self.weights.items())).round(3)

    def chains(self, linked: Linked, min_confidence: float = 0) -> Document:
        """The document with the links that are sure enough.

        The surest go first. Each joins two parts of a chain, and gives its confidence to the later part's first
        mention, so that a speaker who is named after the speech has one too.
        """
        sure = self.of(linked)
        first = list(range(len(linked.document.mentions)))  # leads to the first mention of its part
        confidence: dict[int, float] = {}

        def first_of(row: int) -> int:
            while first[row] != row:
                first[row] = first[first[row]]
                row = first[row]
            return row

        for chance, i, j in sorted(zip(sure.tolist(), linked.i.tolist(), linked.j.tolist(), strict=True), reverse=True):
            if chance >= min_confidence:
                earlier, later = sorted((first_of(i), first_of(j)))
                first[later], confidence[later] = earlier, chance
        chained = with_chains(linked.document, np.array([first_of(row) for row in range(len(first))]))
        mentions = [replace(mention, confidence=confidence.get(row)) for row, mention in enumerate(chained.mentions)]
        return replace(chained, mentions=mentions)
