"""Files of patterns for spaCy's DependencyMatcher, and matching them on a mended sentence."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import product
from os import PathLike
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, NamedTuple

import yaml

from nouncoref import dutch
from nouncoref.errors import InputError
from nouncoref.extract.pattern_values import checked_values, expressions
from nouncoref.extract.reading.mending import Reading
from nouncoref.extract.reading.units import Unit
from nouncoref.extract.time_limit import time_limit
from nouncoref.files import read_text

BUILT_IN = Path(dutch.__file__).with_name("fact_patterns.yaml")  # a rule that finds facts must track this file
ATTRIBUTES = ("ORTH", "TEXT", "LOWER", "LEMMA", "POS", "DEP", "ENT_TYPE")
MAX_NODES = 8  # of a pattern; the matcher's work is exponential in them
_MAX_VALUES = 20_000  # in a pattern, with YAML's aliases written out
_MAX_SECONDS = 1  # of a user's pattern on one sentence
_LONG_WORDS = (ascii_lowercase * 2 + "!", ascii_uppercase * 2 + "!", digits * 5 + "!")


class Pattern(NamedTuple):
    relation: str
    nodes: list[dict[str, Any]]
    unless: frozenset[str]  # words that may not be in the clause
    path: Path = BUILT_IN
    line: int = 0

    def time_limit(self) -> AbstractContextManager[None]:
        cause = f"the pattern for {self.relation} is too slow; does a regular expression repeat a repetition, as (a+)+?"
        limit = time_limit(_MAX_SECONDS, InputError(cause, self.path, self.line))
        return nullcontext() if self.path == BUILT_IN else limit


class Match(NamedTuple):
    relation: str
    predicate: Unit  # the pattern's first node
    subject: Unit | None  # None if the pattern leaves it to the grammar
    object: Unit | None


def read_patterns(path: str | PathLike[str]) -> list[Pattern]:
    """A YAML or JSON list. A fault names the line on which its pattern starts."""
    text = read_text(Path(path))
    with suppress(ValueError, RecursionError):  # JSON may hold tabs, and YAML may not
        json.loads(text)
        text = text.replace("\t", " ")
    try:
        root, items = yaml.compose(text, yaml.SafeLoader), yaml.safe_load(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"this is not valid YAML ({error.problem})", path, line) from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"this is not valid YAML ({str(error).splitlines()[0]})", path) from None
    if not root or not isinstance(items, list) or not items:
        raise InputError("expected a list of patterns, each starting with `- relation: NAME`", path, 1)
    _check_keys(root, path)
    patterns = []
    for node, item in zip(root.value, items, strict=True):
        try:
            patterns.append(_checked(item)._replace(path=Path(path), line=node.start_mark.line + 1))
        except (ValueError, TypeError, re.error) as error:
            raise InputError(" ".join(str(error).split()), path, node.start_mark.line + 1) from None
        _try_expressions(patterns[-1])
    return patterns


def _check_keys(root: yaml.Node, path: str | PathLike[str]) -> None:
    """YAML keeps the last of two equal keys, and a forgotten dash then loses a whole pattern."""
    waiting, seen = [root], set()
    while waiting:
        node = waiting.pop()
        if node in seen or isinstance(node, yaml.ScalarNode):
            continue
        seen.add(node)
        if isinstance(node, yaml.SequenceNode):
            waiting += reversed(node.value)
            continue
        first: dict[str, yaml.Node] = {}
        for key, value in node.value:
            if first.setdefault(str(key.value), key) is not key:
                cause = f"`{key.value}` is given twice, first on line {first[str(key.value)].start_mark.line + 1}"
                raise InputError(f"{cause}; each pattern and node starts with a dash", path, key.start_mark.line + 1)
            waiting.append(value)


def _try_expressions(pattern: Pattern) -> None:
    """So that a slow one is refused before any text is read."""
    with pattern.time_limit():
        for value in (value for node in pattern.nodes for value in node["RIGHT_ATTRS"].values()):
            for expression, word in product(expressions(value), _LONG_WORDS):
                re.search(expression, word)


def _checked(item: Any) -> Pattern:
    from spacy.matcher import DependencyMatcher
    from spacy.vocab import Vocab

    _check_size(item)
    if not isinstance(item, dict) or not {"relation", "pattern"} <= item.keys() <= {"relation", "pattern", "unless"}:
        raise ValueError("a pattern has the keys `relation` and `pattern`, perhaps `unless`, and no others")
    relation, nodes, unless = item["relation"], item["pattern"], item.get("unless", [])
    if not isinstance(relation, str) or not re.fullmatch(r"\w+", relation):
        raise ValueError("`relation` must be one word, such as works_at")
    if not isinstance(unless, list) or not all(isinstance(word, str) for word in unless):
        raise ValueError("`unless` must be a list of words")
    if not isinstance(nodes, list) or not all(
        isinstance(n, dict) and isinstance(n.get("RIGHT_ATTRS"), dict) for n in nodes
    ):
        raise ValueError("`pattern` must be a list of nodes, each with a RIGHT_ID and a mapping of RIGHT_ATTRS")
    if len(nodes) > MAX_NODES:
        raise ValueError(f"the pattern has more than {MAX_NODES} nodes")
    if not any(node.get("RIGHT_ID") in ("subject", "object") for node in nodes):
        raise ValueError("no node has the RIGHT_ID `subject` or `object`")
    for node in nodes:
        if unknown := node.keys() - {"LEFT_ID", "REL_OP", "RIGHT_ID", "RIGHT_ATTRS"}:
            raise ValueError(f"unknown key {unknown.pop()}; a node has LEFT_ID, REL_OP, RIGHT_ID and RIGHT_ATTRS")
        if unknown := node["RIGHT_ATTRS"].keys() - set(ATTRIBUTES):
            raise ValueError(f"unknown attribute {unknown.pop()}; choose from {', '.join(ATTRIBUTES)}")
        node["RIGHT_ATTRS"] = {name: checked_values(name, value) for name, value in node["RIGHT_ATTRS"].items()}
    if len({node.get("RIGHT_ID") for node in nodes}) < len(nodes):
        raise ValueError("each node needs a RIGHT_ID of its own")
    DependencyMatcher(Vocab(), validate=True).add(relation, [nodes])
    return Pattern(relation, nodes, frozenset(word.lower() for word in unless))


def _check_size(item: Any) -> None:
    waiting = [item]
    for _ in range(_MAX_VALUES):
        if not waiting:
            return
        value = waiting.pop()
        waiting += value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    raise ValueError(f"the pattern has more than {_MAX_VALUES:,} values")


def _literals(value: Any) -> set[str] | None:
    """The values that an attribute allows, if it lists them."""
    listed = [value] if isinstance(value, str) else value.get("IN") if isinstance(value, dict) else None
    return set(map(str, listed)) if isinstance(listed, list) else None


class Matcher:
    def __init__(self, patterns: Iterable[Pattern]) -> None:
        from spacy.matcher import DependencyMatcher
        from spacy.vocab import Vocab

        self._vocab = Vocab(lex_attr_getters=_lower_case())
        self._patterns = []
        self._matched: set[int] = set()
        for pattern in patterns:
            matcher = DependencyMatcher(self._vocab)
            matcher.add(pattern.relation, [pattern.nodes])
            attributes = (
                node["RIGHT_ATTRS"].get(name) for node in pattern.nodes for name in ("LEMMA", "LOWER", "ENT_TYPE")
            )
            self._patterns.append((pattern, matcher, list(filter(None, map(_literals, attributes)))))

    def matches(self, reading: Reading) -> Iterator[Match]:
        """Most sentences lack the words of most patterns, and never reach spaCy."""
        units, doc = reading.units, None
        present = {value for unit in units for value in (unit.lemma, _text(unit).lower(), unit.kind)}
        for number, (pattern, matcher, needed) in enumerate(self._patterns):
            if any(present.isdisjoint(values) for values in needed):
                continue
            doc = doc or self._doc(units)
            with pattern.time_limit():
                matches = matcher(doc)
            for _, positions in matches:
                found = {node["RIGHT_ID"]: units[n] for node, n in zip(pattern.nodes, positions, strict=True)}
                predicate = units[positions[0]]
                if pattern.unless.isdisjoint(unit.word for unit in reading.clause_of[predicate].units):
                    self._matched.add(number)
                    yield Match(pattern.relation, predicate, found.get("subject"), found.get("object"))

    def unmatched(self) -> list[Pattern]:
        return [pattern for number, (pattern, _, _) in enumerate(self._patterns) if number not in self._matched]

    def _doc(self, units: list[Unit]) -> Any:
        from spacy.tokens import Doc

        return Doc(
            self._vocab,
            words=list(map(_text, units)),
            lemmas=[unit.lemma for unit in units],
            pos=[unit.pos or "X" for unit in units],
            heads=[(unit.head or unit).at for unit in units],
            deps=[unit.dep or "dep" for unit in units],
            ents=[f"B-{unit.kind}" if unit.kind else "O" for unit in units],
        )


def _text(unit: Unit) -> str:
    return unit.lemma if unit.word in (unit.lemma, "") and unit.text.lower() != unit.word else unit.text or unit.lemma


def _lower_case() -> dict[Any, Any]:
    from spacy.attrs import LOWER

    return {LOWER: str.lower}
