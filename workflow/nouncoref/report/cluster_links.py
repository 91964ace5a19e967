"""What clusters say about coreference without a classifier. Only pairs of different heads in the vocabulary count."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from nouncoref.clusters.sources.cluster_file import members
from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.significance import Interval
from nouncoref.pairs.meaning import same_head
from nouncoref.pairs.nouns import Nouns
from nouncoref.report.rows import Row

TOP_PAIRS = 15
MEMBERS_SHOWN = 12
_PLACES = ("outside", "inside", "shuffled")


def different_known_heads(nouns: Nouns, pairs: Pairs) -> np.ndarray:
    known = nouns.cluster >= 0
    return known[pairs.i] & known[pairs.j] & ~same_head(nouns, pairs.i, pairs.j)


def some_members(cluster: list[str]) -> str:
    """A cluster file lists the most frequent nouns first."""
    more = [f"and {len(cluster) - MEMBERS_SHOWN} more"] if len(cluster) > MEMBERS_SHOWN else []
    return ", ".join(cluster[:MEMBERS_SHOWN] + more)


def link_rates(nouns: Nouns, shuffles: Sequence[Nouns], pairs: Pairs, interval: Callable[..., Interval]) -> Row:
    """How often the heads corefer in different clusters, in one cluster, and in one shuffled cluster."""
    i, j, document, label = _kept(nouns, pairs)
    documents = len(nouns.mentions.documents.codes)

    def tally(chosen: np.ndarray) -> np.ndarray:
        return np.stack([np.bincount(document[c], minlength=documents) for c in (chosen, chosen & label)], axis=1)

    inside = nouns.cluster[i] == nouns.cluster[j]
    by_chance = np.mean([tally(shuffle.cluster[i] == shuffle.cluster[j]) for shuffle in shuffles], axis=0)
    counts = np.stack([tally(~inside), tally(inside), by_chance], axis=1)  # documents by places by pairs, links
    row: Row = {}
    for place, (total, links) in zip(_PLACES, counts.sum(axis=0).tolist(), strict=True):
        row |= {f"{place}_pairs": total, f"{place}_links": links}
        row |= _cells(f"{place}_rate", interval(counts, partial(_rate, place)) if total else None)
    excess = interval(counts, lambda sums: _rate("inside", sums) - _rate("shuffled", sums))
    return row | _cells("excess", excess if row["inside_pairs"] and row["shuffled_pairs"] else None)


def top_cluster_pairs(nouns: Nouns, pairs: Pairs) -> list[Row]:
    """The ordered pairs of clusters with the most coreferent pairs of mentions."""
    assert nouns.clusters is not None
    i, j, document, label = _kept(nouns, pairs)
    clusters, keys = members(nouns.clusters), nouns.mentions.key.words()
    both = nouns.cluster[i] * len(clusters) + nouns.cluster[j]
    rows = []
    for code, links in Counter(both[label].tolist()).most_common(TOP_PAIRS):
        linked, total, (first, second) = (both == code) & label, int(np.sum(both == code)), divmod(code, len(clusters))
        (heads, head_links), *_ = Counter(zip(keys[i[linked]], keys[j[linked]], strict=True)).most_common(1)
        rows.append(
            {
                "antecedent_cluster": first,
                "anaphor_cluster": second,
                "pairs": total,
                "links": links,
                "rate": links / total,
                "documents": len(np.unique(document[linked])),
                "commonest_heads": " / ".join(heads),
                "commonest_heads_links": head_links,
                "antecedent_members": some_members(clusters[first]),
                "anaphor_members": some_members(clusters[second]),
            }
        )
    return rows


def _kept(nouns: Nouns, pairs: Pairs) -> list[np.ndarray]:
    keep = different_known_heads(nouns, pairs)
    return [column[keep] for column in (pairs.i, pairs.j, pairs.document, pairs.label == 1)]


def _rate(place: str, sums: np.ndarray) -> np.ndarray:
    total, links = sums[:, _PLACES.index(place)].T
    return links / np.where(total > 0, total, 1)


def _cells(name: str, bounds: Interval | None) -> Row:
    return dict(zip((name, f"{name}_low", f"{name}_high"), bounds or [None] * 3, strict=True))
