"""From each mention's choice to chains that no bar forbids. The surest links are made first, so a doubtful one yields.

In `Tom schoot. De keeper hield hem tegen`, the link from `hem` to `Tom` keeps `De keeper` out of that chain.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush

import numpy as np

from nouncoref.resolve.systems.ranker.bars import Chains
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.ranking import Links


@dataclass
class Decided:
    """Per mention. One that starts a chain is its own antecedent."""

    chain: list[int]
    antecedent: list[int]
    chance: list[float]  # of that choice, by the model's own account
    # Per bar and mention whose link it refused: two mentions that it kept apart.
    refused: dict[str, dict[int, tuple[int, int]]] = field(default_factory=lambda: defaultdict(dict))


def join(c: Cues, links: Links, wished: Decided, without: Collection[str] = ()) -> Decided:
    """A mention whose wish is refused takes its best other link, or starts a chain. `without` names lifted bars."""
    chains, every = Chains(c, without), range(len(wished.chain))
    decided = Decided([], list(every), list(wished.chance))
    waiting = [(-wished.chance[j], j, wished.antecedent[j]) for j in every if wished.antecedent[j] != j]
    heapify(waiting)
    by_anaphor = np.argsort(links.j, kind="stable")
    starts = np.searchsorted(links.j[by_anaphor], range(len(every) + 1))
    while waiting:
        _, j, i = heappop(waiting)
        if not (bars := chains.against(i, j)):
            chains.link(i, j)
            decided.antecedent[j] = i
            continue
        for bar, pair in bars.items():
            decided.refused[bar].setdefault(j, pair)
        own = by_anaphor[starts[j] : starts[j + 1]]
        offered = zip(links.probability[own].tolist(), links.i[own].tolist(), strict=True)
        chance, other = _best([(p, i) for p, i in offered if i == j or not chains.against(i, j)], j, chains)
        decided.chance[j] = min(chance, decided.chance[j])
        if other != j:
            heappush(waiting, (-decided.chance[j], j, other))
    first: dict[int, int] = {}
    for row in c.order.tolist():
        first.setdefault(chains.of(row), row)
    decided.chain = [first[chains.of(row)] for row in every]
    return decided


def _best(links: list[tuple[float, int]], anaphor: int, chains: Chains) -> tuple[float, int]:
    """The share of the likeliest chain among these links, and its best antecedent."""
    by_chain = defaultdict(list)
    for link in links:
        by_chain[chains.of(link[1])].append(link)
    if not (total := sum(p for p, _ in links)):
        return 1, anaphor
    return max((sum(p for p, _ in own) / total, max(own)[1]) for own in by_chain.values())
