"""The nouns of a wordnet with their hypernyms, in one small file. Standard library only."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

from nouncoref.errors import InputError

FORMAT_VERSION = 1
# Each class is what lies under these synsets, given by their offsets in Princeton WordNet 3.0.
CLASS_OFFSETS = {
    "animal": ("00015388",),
    "person": ("00007846",),
    "time": ("15113229", "00028270", "15154774", "15180528"),  # period, time, unit of time, point in time
    "place": ("00027167", "09287968", "09225146", "09334396"),  # location, geological formation, body of water, land
    "group": ("00031264",),
    "object": ("00002684", "00020827"),  # physical object, matter
}
CLASSES = (*CLASS_OFFSETS, "other")


class Wordnet:
    """Nouns are cluster keys, and synsets are numbers from 0."""

    def __init__(self, senses: dict[str, list[int]], hypernyms: list[list[int]], classes: dict[str, list[int]]) -> None:
        self._senses, self._hypernyms, self._classes = senses, hypernyms, classes
        self._steps_up, self._depth = cache(self._count_steps_up), cache(self._count_depth)

    def __contains__(self, noun: object) -> bool:
        return noun in self._senses

    def synsets(self, noun: str) -> frozenset[int]:
        return frozenset(self._senses.get(noun, ()))

    def ancestors(self, noun: str) -> frozenset[int]:
        """All synsets above any sense of the noun."""
        parents = (parent for sense in self.synsets(noun) for parent in self._hypernyms[sense])
        return frozenset(ancestor for parent in parents for ancestor in self._steps_up(parent))

    def wu_palmer(self, a: str, b: str) -> float | None:
        """The similarity of the nouns' closest senses; 0 without a common hypernym, None if a noun is unknown."""
        return max((self._similarity(s, t) for s in self.synsets(a) for t in self.synsets(b)), default=None)

    def semantic_class(self, noun: str) -> str:
        """The class of most of the noun's senses, the earliest of CLASSES in a tie; "unknown" if it has none."""
        votes = Counter(self._class_of(sense) for sense in self.synsets(noun))
        return max(CLASSES, key=votes.__getitem__) if votes else "unknown"

    def save(self, path: Path) -> None:
        parts = {"senses": self._senses, "hypernyms": self._hypernyms, "classes": self._classes}
        path.write_text(json.dumps({"version": FORMAT_VERSION, **parts}, separators=(",", ":")), encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> "Wordnet":
        try:
            saved = json.loads(path.read_bytes())
            if saved["version"] != FORMAT_VERSION:
                raise InputError(f"this release cannot read version {saved['version']} of the wordnet index", path)
            return cls(saved["senses"], saved["hypernyms"], saved["classes"])
        except OSError as error:
            raise InputError(error.strerror or str(error), path) from error
        except (ValueError, KeyError, TypeError) as error:
            raise InputError("this is not a wordnet index, or it is damaged", path) from error

    def _class_of(self, synset: int) -> str:
        above = self._steps_up(synset)
        return next((name for name, tops in self._classes.items() if any(top in above for top in tops)), "other")

    def _similarity(self, a: int, b: int) -> float:
        """As `wn.similarity.wup`, which takes any one of equally deep common hypernyms; this takes the nearest."""
        common = self._steps_up(a).keys() & self._steps_up(b).keys()
        if not common:
            return 0.0
        depth = max(map(self._depth, common))
        steps = min(self._distance(a, c) + self._distance(b, c) for c in common if self._depth(c) == depth)
        return 2 * depth / (steps + 2 * depth)

    def _distance(self, synset: int, ancestor: int) -> int:
        """The shortest path, which may go past the ancestor and come down again."""
        up = self._steps_up(synset)
        return min(up[turn] + down for turn, down in self._steps_up(ancestor).items())

    def _count_steps_up(self, synset: int) -> dict[int, int]:
        """The synset and all above it, each with the fewest steps that reach it."""
        steps, queue = {synset: 0}, [synset]
        for lower in queue:
            for higher in self._hypernyms[lower]:
                if higher not in steps:
                    steps[higher] = steps[lower] + 1
                    queue.append(higher)
        return steps

    def _count_depth(self, synset: int) -> int:
        """The number of synsets on the longest path to a root. A link within a cycle does not count."""
        parents = (parent for parent in self._hypernyms[synset] if synset not in self._steps_up(parent))
        return 1 + max(map(self._depth, parents), default=0)
