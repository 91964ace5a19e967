"""Laying mentions out as brackets that a stack per entity pairs up again."""

from collections import defaultdict
from collections.abc import Iterable

from nouncoref.corpus.document import Mention


def in_text_order(mentions: Iterable[Mention]) -> list[Mention]:
    return sorted(mentions, key=lambda mention: (mention.start, -mention.end, mention.gaps))


def entangled(mentions: list[Mention], with_gaps: bool = False) -> set[Mention]:
    """Of mentions in text order, those whose brackets would be mixed up with an earlier one's of the same entity.

    These are the ones that cross it, or that overlap it while either is written in pieces (`with_gaps`).
    """
    around: dict[str, list[Mention]] = defaultdict(list)
    found = set()
    for mention in mentions:
        stack = around[mention.entity]
        while stack and stack[-1].end <= mention.start:
            stack.pop()
        if stack and (stack[-1].end < mention.end or (with_gaps and (mention.gaps or stack[-1].gaps))):
            found.add(mention)
        else:
            stack.append(mention)
    return found


def bracket_cells(stretches: Iterable[tuple[int, int, str, str]]) -> dict[int, list[str]]:
    """The brackets on each token, given (start, end, text after "(", text before ")") for each stretch."""
    closing: dict[int, list[str]] = defaultdict(list)
    opening: dict[int, list[str]] = defaultdict(list)
    single: dict[int, list[str]] = defaultdict(list)
    for start, end, opener, closer in sorted(stretches, key=lambda stretch: (stretch[0], -stretch[1])):
        if end - start == 1:
            single[start].append(f"({opener})")
        else:
            opening[start].append(f"({opener}")
            closing[end - 1].insert(0, f"{closer})")
    # CorefUD wants one-token mentions innermost: after the opening brackets, or else before the closing ones.
    return {
        n: closing[n] + opening[n] + single[n] if opening[n] else single[n] + closing[n]
        for n in {*closing, *opening, *single}
    }
