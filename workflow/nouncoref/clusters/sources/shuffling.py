"""The control for clusters: the same clusters with their meaning taken out."""

from collections.abc import Mapping, Sequence

import numpy as np

from nouncoref.language.general import is_name

BAND = 20  # nouns in the first frequency band; each later band is as large as all before it


def shuffle_clusters(clusters: Mapping[str, int], by_frequency: Sequence[str], seed: int) -> dict[str, int]:
    """Let nouns trade clusters at random, names with names and common nouns with common nouns, within frequency bands.

    Every cluster keeps its size and its mix of frequent and rare nouns, so a cluster feature keeps about its number
    of values. Nouns that are not in `by_frequency` (most frequent first) are a band of their own.
    """
    bands: dict[str, int] = {}
    for names in False, True:
        ranked = (noun for noun in by_frequency if noun in clusters and is_name(noun) == names)
        bands |= {noun: (rank // BAND).bit_length() for rank, noun in enumerate(ranked)}
    groups: dict[tuple[bool, int], list[str]] = {}
    for noun in sorted(clusters):
        groups.setdefault((is_name(noun), bands.get(noun, -1)), []).append(noun)
    random = np.random.default_rng(seed)
    shuffled: dict[str, int] = {}
    for nouns in groups.values():
        shuffled.update(zip(nouns, random.permutation([clusters[noun] for noun in nouns]).tolist(), strict=True))
    return {noun: shuffled[noun] for noun in (*by_frequency, *clusters) if noun in shuffled}
