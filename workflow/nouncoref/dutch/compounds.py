"""Compounds: a Dutch one is written as one word, and is a kind of its last part."""

from collections.abc import Container, Iterator
from itertools import product

from nouncoref.dutch.key import is_name

_SHORTEST_HEAD, _SHORTEST_MODIFIER, _LONGEST = 4, 3, 60  # letters
_SUFFIXES = frozenset(
    {"heid", "schap", "ster", "ling", "ring", "ding", "ting", "atie", "isme", "teit", "erij", "ette", "esse", "ment"}
)
DIMINUTIVE = "_DIM"  # as Alpino's roots mark it
_LINKS = ("", "s", "en", "e", "-")


def known_head(key: str, known: Container[str]) -> str:
    """The key if it is known, or else its longest known head, or else nothing. A name's head is its first word."""
    if key in known:
        return key
    if is_name(key) and "-" not in key:
        return next((word for word in key.split("_") if is_name(word) and word in known), "")
    key = key[-_LONGEST:]
    ends = [key[n:] for n in range(_SHORTEST_MODIFIER, len(key) - _SHORTEST_HEAD + 1)]
    heads = [end for end in ends if end not in _SUFFIXES and not is_name(key.rpartition("-")[2])]
    return next((head for head in [*heads, key.rpartition("-")[2]] if head in known), "")


def spellings_of_root(root: str) -> Iterator[str]:
    """The keys for which one of Alpino's roots may stand. It splits compounds, and drops their linking sound."""
    *modifiers, head = root.removesuffix(DIMINUTIVE).split("_")
    if " " in root or len(modifiers) > 2:
        yield "_".join(root.split()) if " " in root else "".join([*modifiers, head])
        return
    for links in product(_LINKS, repeat=len(modifiers)):
        yield "".join(part + link for part, link in zip(modifiers, links, strict=True)) + head
