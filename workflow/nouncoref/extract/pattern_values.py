"""The values that a pattern asks of a word. One that no word can have is refused."""

import re
from collections.abc import Iterator
from typing import Any

from nouncoref.dutch.fact_words import OF, SAME_PREPOSITION
from nouncoref.extract.reading.units import KINDS

_POS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_DEP = f"""root acl acl:relcl advcl advmod amod appos aux aux:pass case cc ccomp compound compound:prt conj cop csubj
dep det expl expl:pv fixed flat iobj mark nmod nmod:poss nmod:{OF} nsubj nsubj:pass nummod obj obl orphan parataxis
punct xcomp"""
_CHOICES = {"POS": _POS.split(), "DEP": _DEP.split(), "ENT_TYPE": [*KINDS, ""]}
_OBLIQUE = re.compile(r"obl:([^\s:]+)")
_LISTS = ("IN", "NOT_IN", "IS_SUBSET", "IS_SUPERSET", "INTERSECTS")


def checked_values(attribute: str, value: Any) -> Any:
    """The value as the matcher needs it: spaCy's ROOT is root here."""
    if isinstance(value, str):
        value = "root" if (attribute, value) == ("DEP", "ROOT") else value
        _check(attribute, value)
    elif isinstance(value, list):
        return [checked_values(attribute, item) for item in value]
    elif isinstance(value, dict):
        if value.get("IN") == []:
            raise ValueError(f"the list after IN is empty, so no word has this {attribute}")
        for expression in expressions(value) if attribute in ("POS", "ENT_TYPE") else ():
            if not any(re.search(expression, choice) for choice in _CHOICES[attribute]):
                raise ValueError(f"no {attribute} matches {expression}; {_advice(attribute)}")
        return {key: checked_values(attribute, item) if key in _LISTS else item for key, item in value.items()}
    else:
        raise ValueError(f"YAML reads a value of {attribute} as {value}; put it between quotation marks")
    return value


def expressions(value: Any) -> Iterator[str]:
    """The regular expressions in an attribute's value."""
    regex = value.get("REGEX") if isinstance(value, dict) else None
    for found in regex.values() if isinstance(regex, dict) else [[regex]]:
        yield from (item for item in found if isinstance(item, str))


def _check(attribute: str, value: str) -> None:
    if attribute == "DEP" and (oblique := _OBLIQUE.fullmatch(value)):
        preposition = SAME_PREPOSITION.get(oblique[1].lower(), oblique[1].lower())
        if preposition != oblique[1]:
            raise ValueError(f"no word has the DEP {value}; write obl:{preposition}")
    elif attribute in _CHOICES:
        if value not in _CHOICES[attribute]:
            raise ValueError(f"unknown {attribute} {value}; {_advice(attribute)}")
    elif value != (usual := " ".join((value.lower() if attribute == "LOWER" else value).split())):
        raise ValueError(f"no word has the {attribute} `{value}`; write `{usual}`")


def _advice(attribute: str) -> str:
    more = ", or obl: with a preposition, such as obl:bij" * (attribute == "DEP")
    return f"choose from {', '.join(filter(None, _CHOICES[attribute]))}{more}"
