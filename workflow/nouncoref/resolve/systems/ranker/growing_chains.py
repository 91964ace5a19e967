"""The chains so far, as the entity-level model sees them when it comes to a mention."""

from collections import Counter, defaultdict
from itertools import repeat
from math import log
from typing import NamedTuple

import numpy as np

from nouncoref.resolve.systems.ranker.bars import Chains
from nouncoref.resolve.systems.ranker.chain_features import NONE, Traits
from nouncoref.resolve.systems.ranker.cues import Cues

_OF_OPTION = ("log_chance", "best_link", "links", "place", "best_chance", "size", "mentions_apart", "sentences_apart")
LOG_CHANCE, _SIZE = _OF_OPTION.index("log_chance"), _OF_OPTION.index("size")


class Option(NamedTuple):
    """A chain that an anaphor may join."""

    chance: float  # of all the ranker's links to it together
    chain: int
    links: int
    best_link: float
    antecedent: int  # of the best link


class GrowingChains:
    """A chain has the number of its first mention, so an anaphor's link to itself stands for a new one."""

    def __init__(self, c: Cues) -> None:
        self._cues, self.traits = c, Traits(c)
        self.names = [*_OF_OPTION, *self.traits.names]  # the columns of `features`
        self.chain_of = list(range(len(c.m)))
        self._rank, self._sentence = c.rank.tolist(), c.m.sentence.tolist()
        # Per chain:
        self._size, self._last = [0] * len(c.m), list(range(len(c.m)))
        self._members_with: defaultdict[int, Counter[int]] = defaultdict(Counter)  # by trait

    def add(self, mention: int, chain: int) -> None:
        self.chain_of[mention], self._last[chain] = chain, mention
        self._size[chain] += 1
        self._members_with[chain].update(self.traits.given[mention].tolist())

    def admits(self, chain: int, mention: int) -> bool:
        """Whether no bar keeps the mention out. For many such questions, keep a `Chains` as `join` does."""
        chains = Chains(self._cues)
        for member, own in enumerate(self.chain_of):
            chains.link(member, own)
        return not chains.against(chain, mention)

    def options(self, links: list[tuple[float, int]]) -> list[Option]:
        """From an anaphor's links, each a probability and an antecedent, to their chains, the likeliest first."""
        by_chain = defaultdict(list)
        for link in links:
            by_chain[self.chain_of[link[1]]].append(link)
        options = (Option(sum(p for p, _ in own), chain, len(own), *max(own)) for chain, own in by_chain.items())
        return sorted(options, reverse=True)

    def features(self, anaphor: int, options: list[Option]) -> np.ndarray:
        """A row per option: about its links, what its members answer to the anaphor's questions, and the anaphor."""
        questions = self.traits.asked[anaphor]
        asked = questions.tolist()
        x = np.empty((len(options), len(self.names)), np.float32)
        first, end = len(_OF_OPTION), len(_OF_OPTION) + len(asked)
        about, answers = x[:, :first], x[:, first:end]
        about[:] = [self._about(anaphor, option, place, options[0]) for place, option in enumerate(options)]
        answers[:] = [list(map(self._members_with[option.chain].get, asked, repeat(0))) for option in options]
        answers[:, : self.traits.shares] /= np.maximum(about[:, _SIZE], 1)[:, None]
        answers[:, questions == NONE] = np.nan
        answers[about[:, _SIZE] == 0] = np.nan
        x[:, end:] = self.traits.own[anaphor]
        return x

    def _about(self, anaphor: int, option: Option, place: int, best: Option) -> list[float]:
        """In the order of _OF_OPTION."""
        last = self._last[option.chain]
        apart = self._rank[anaphor] - self._rank[last], self._sentence[anaphor] - self._sentence[last]
        return [
            log(option.chance),
            option.best_link,
            option.links,
            place,
            best.chance,
            self._size[option.chain],
            *apart,
        ]
