"""Brown clusters: each word's path in a binary tree, as lines of `bits<TAB>word<TAB>count`."""

import re
from os.path import commonprefix
from pathlib import Path
from typing import Self

import numpy as np

from nouncoref.clusters.sources.source import Clusters, Materials, Question, per_distinct_pair
from nouncoref.errors import InputError
from nouncoref.files import read_lines
from nouncoref.language.general import Language
from nouncoref.language.instances import DUTCH

_LINE = re.compile(r"([01]{1,200})[ \t]+(\S[^\t]{0,500}?)[ \t]+(\d{1,18})")


class Brown(Clusters):
    def __init__(self, words: list[tuple[str, str, int]], size: int, language: Language = DUTCH) -> None:
        """Each word has a path, its spelling or Alpino root, and a count. The cut comes nearest to `size`."""
        leaves = {path for path, _, _ in words}
        self.sizes = {d: len(words) / len({path[:d] for path in leaves}) for d in range(1, max(map(len, leaves)) + 1)}
        self.depth = self.depth_nearest(size)
        paths: dict[str, str] = {}
        for path, root, _ in sorted(words, key=lambda word: (not language.is_plain_root(word[1]), -word[2])):
            for key in language.keys_of_root(root):
                paths.setdefault(key, path)
        self.paths = language.with_keys(paths)
        numbers = {cut: n for n, cut in enumerate(sorted({path[: self.depth] for path in leaves}))}
        super().__init__({key: numbers[path[: self.depth]] for key, path in self.paths.items()})
        self.average_size = self.sizes[self.depth]

    def depth_nearest(self, size: float) -> int:
        return min(self.sizes, key=lambda depth: (abs(self.sizes[depth] - size), -depth))

    @classmethod
    def load(cls, materials: Materials) -> Self:
        words = [word for file in materials.files for word in read_paths(file, materials.encoding)]
        return cls(words, materials.size, materials.language)

    def closeness(self, question: Question) -> dict[str, np.ndarray]:
        paths = [self.paths.get(key, "") for key in question.keys]

        def shared(a: np.ndarray, b: np.ndarray) -> np.ndarray:
            pairs = ((paths[i], paths[j]) for i, j in zip(a.tolist(), b.tolist(), strict=True))
            return np.array([len(commonprefix(pair)) / max(map(len, pair)) for pair in pairs])

        return {"shared_path": per_distinct_pair(question, shared)}


def read_paths(file: Path, encoding: str = "auto") -> list[tuple[str, str, int]]:
    """A path is text, so its leading zeros count. Empty lines and those that start with # are left out."""
    words = []
    for number, line in read_lines(file, encoding):
        if line.strip() and not line.startswith("#"):
            if not (found := _LINE.fullmatch(line.strip())):
                raise InputError(
                    "expected a path of 0s and 1s, a word and a plain count, parted by tabs; start a title with #",
                    file,
                    number,
                )
            words.append((found[1], found[2], int(found[3])))
    if not words:
        raise InputError("the file holds no paths", file)
    return words
