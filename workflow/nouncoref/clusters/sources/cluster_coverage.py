"""Whether someone else's clusters and a corpus have nouns in common."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

NEAR_ZERO = 0.02


class Coverage(NamedTuple):
    known: int  # nouns of the clusters that head a mention
    known_share: float  # of the clusters' nouns
    mention_share: float  # of the mentions
    other_case: int  # nouns that head none, but would with other capitals

    @property
    def near_zero(self) -> bool:
        """Both shares count: a corpus knows little of a huge file, and a short file covers little of a corpus."""
        return max(self.known_share, self.mention_share) < NEAR_ZERO


def coverage(clusters: Mapping[str, int], heads: Sequence[str]) -> Coverage:
    """`heads` has the key of each mention that a noun or a name heads."""
    keys = set(heads)
    known = len(keys & clusters.keys())
    missed = {key.lower() for key in keys - clusters.keys()}
    other_case = sum(noun.lower() in missed for noun in clusters.keys() - keys)
    covered = sum(head in clusters for head in heads)
    return Coverage(known, known / len(clusters), covered / max(len(heads), 1), other_case)
