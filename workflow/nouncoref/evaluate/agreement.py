"""Agreement between two annotations of the same text, as Hoste (2008) measures it."""

from collections import Counter, defaultdict

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.evaluate.chain_scores import count_chains, scores_from, span_of


def agreement(pairs: list[tuple[Document, Document]]) -> dict[str, float]:
    """MUC's F1 for `ident`. For each other link type, the share of one annotation's links that the other confirms,
    averaged over both directions."""
    counts = np.sum([count_chains(first, second) for first, second in pairs], axis=0)
    forward, backward = _confirmed_shares(pairs), _confirmed_shares([(second, first) for first, second in pairs])
    others = {kind: (forward.get(kind, 0) + backward.get(kind, 0)) / 2 for kind in sorted({*forward, *backward})}
    return {"ident": scores_from(counts)["muc"]["f1"], **others}


def _confirmed_shares(pairs: list[tuple[Document, Document]]) -> dict[str, float]:
    """A link is confirmed by one of its type from the same anaphor to any mention in its antecedent's gold chain."""
    confirmed: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for gold, other in pairs:
        gold_entity = {span_of(mention): mention.entity for mention in gold.mentions}
        reached = defaultdict(set)
        for link in other.links:
            reached[link.kind, span_of(link.anaphor)].add(gold_entity.get(span_of(link.antecedent)))
        for link in gold.links:
            total[link.kind] += 1
            confirmed[link.kind] += link.antecedent.entity in reached[link.kind, span_of(link.anaphor)]
    return {kind: confirmed[kind] / total[kind] for kind in total}
