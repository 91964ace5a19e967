"""The parser often takes a surname for a plural noun, or two names for one. The text's names set that right."""

from dataclasses import replace

import numpy as np

from nouncoref.pairs.coded import Coded
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.systems.ranker.people import People
from nouncoref.resolve.systems.ranker.sketches import Sketch


def mended(m: WideMentions, mentions: list[Sketch], people: People) -> WideMentions:
    """With the type and number that these mentions now get too."""
    for x, name, group in zip(mentions, people.name, people.group.tolist(), strict=True):
        if group:
            x.number = "Plur"
        elif name:
            x.np_type, x.number = x.np_type if x.noun else "name", "Sing"
        elif x.np_type == "common" and x.number == "Plur" and _has_singular_verb(x):
            x.number = "Sing"
    named = np.array([bool(name) for name in people.name], bool) & m.semantic_class.is_in("NA")
    return replace(
        m,
        np_type=Coded.of(x.np_type for x in mentions),
        referent_number=Coded.of(x.number for x in mentions),
        semantic_class=Coded.of(np.where(named, "person", m.semantic_class.words())),
    )


def _has_singular_verb(x: Sketch) -> bool:
    """Of a noun that is listed as it stands, and so is no plural: `de keten zoekt`."""
    word = x.tree.tokens[x.head].word.lower()
    return word == x.noun and x.relation == "nsubj" and "Number=Sing" in x.tree.tokens[x.governor].feats
