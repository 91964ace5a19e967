"""From decisions on pairs to chains, and from chains to the scorer's counts."""

from dataclasses import replace

import numpy as np
from scipy.sparse import coo_array

from nouncoref.corpus.document import Document, Mention
from nouncoref.evaluate.chain_scores import count_chains
from nouncoref.pairs.describe import in_text_order
from nouncoref.pairs.mentions import Mentions

STRATEGIES = ("closest_first", "best_first", "merge_all")


def build_chains(
    strategy: str, mentions: int, i: np.ndarray, j: np.ndarray, positive: np.ndarray, scores: np.ndarray | None = None
) -> np.ndarray:
    """A chain number per mention. Only best_first needs `scores`; of equal ones it takes the closest."""
    from scipy.sparse.csgraph import connected_components  # slow, and `resolve` does without

    kept = np.flatnonzero(positive)
    if strategy != "merge_all":
        ranks = [scores[kept]] if strategy == "best_first" else []  # type: ignore[index]
        kept = kept[np.lexsort((i[kept], *ranks, j[kept]))]
        kept = kept[np.diff(j[kept], append=-1) != 0]  # each anaphor's last
    links = coo_array((np.ones(len(kept), bool), (i[kept], j[kept])), shape=(mentions, mentions))
    return connected_components(links, directed=False)[1]


def with_chains(document: Document, chains: np.ndarray) -> Document:
    """The document with a chain per mention in text order. Entities are numbered from 1 as they appear."""
    numbers = {chain: str(n) for n, chain in enumerate(dict.fromkeys(chains.tolist()), 1)}
    members = zip(in_text_order(document), chains.tolist(), strict=True)
    return replace(document, mentions=[replace(mention, entity=numbers[chain]) for mention, chain in members])


def gold_mention_counts(m: Mentions, chains: np.ndarray, singletons: bool = True) -> np.ndarray:
    """Documents by the counts of `count_chains`, for chains over the gold mentions themselves."""

    def document(rows: np.ndarray, entities: np.ndarray) -> Document:
        return Document("", [], [Mention(row, row + 1, str(entities[row])) for row in rows.tolist()])

    members = (np.flatnonzero(m.document == number) for number in range(len(m.documents.codes)))
    return np.array([count_chains(document(rows, m.entity), document(rows, chains), singletons) for rows in members])
