"""Nouns that describe a name: `the company Apple`, `Apple, a company` and `Apple is a company`."""

from collections.abc import Iterator
from typing import NamedTuple

from nouncoref.clusters.contexts.background_nouns import noun_keys
from nouncoref.corpus.document import Token
from nouncoref.corpus.entity_types import entity_type
from nouncoref.language.general import Language, is_name
from nouncoref.language.instances import DUTCH


class Description(NamedTuple):
    name: str
    type: str  # person, organisation, location or NA
    noun: str


def descriptions(tokens: list[Token], language: Language = DUTCH) -> Iterator[Description]:
    keys = noun_keys(tokens, language)
    copular = {token.head - 1 for token in tokens if token.deprel == "cop"}
    denied = {token.head - 1 for token in tokens if language.is_negation(token)}
    for n, key in keys.items():
        head, relation = tokens[n].head - 1, tokens[n].deprel
        if head not in keys or is_name(key) == is_name(keys[head]):
            continue
        if relation == "appos" or (relation == "nsubj" and head in copular and head not in denied):
            name, noun = (n, head) if is_name(key) else (head, n)
            if "Number=Plur" not in tokens[noun].feats:  # a list of examples, or a measure
                yield Description(keys[name], entity_type(tokens[name].ne) or "NA", keys[noun])
