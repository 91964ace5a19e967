"""Who and what is in a text: each chain with a name, a kind and the number of times that it is referred to."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.name_parts import COUNTRIES
from nouncoref.dutch.names import name_words
from nouncoref.dutch.naming import BEFORE_A_ROLE
from nouncoref.dutch.referents import KINDS
from nouncoref.pairs.describe import in_text_order
from nouncoref.pairs.wide_mentions import WideMentions, describe_wide
from nouncoref.resolve.chain_text import chain_numbers, chains_of, mention_text
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.names import acronym, bare_name
from nouncoref.resolve.proper_names import ProperName, ProperNames
from nouncoref.resolve.shipped_models import SHIPPED
from nouncoref.resolve.systems.ranker.meanings import find_meanings

ENTITY_KINDS = ("person", "organisation", "place", "other")
_PERSON = KINDS.index("person")
_SPEAKS, _SHE, _HE, _FIRST_NAME = 1.0, 0.8, 0.4, 1.0  # votes for a person, beside 1 for all that a noun or name tells
_MOST_NAMES = 20  # of a chain, that are compared with each other


@dataclass(frozen=True)
class Entity:
    number: int  # the chain's, in every output
    name: str
    named: bool  # whether `name` is a proper name; otherwise it is the best description, or a pronoun
    kind: str  # one of ENTITY_KINDS
    references: tuple[Mention, ...]  # the chain without predicates, appositions and mentions within another of its own
    chain: tuple[Mention, ...]
    article: str = ""  # that the text puts before the name
    plural: bool = False  # of a name or a list: de Verenigde Staten, Jan en Els
    members: tuple[Mention, ...] = ()  # of a list

    @property
    def id(self) -> str:
        """The `entity` of its mentions."""
        return self.chain[0].entity

    @property
    def count(self) -> int:
        return len(self.references)


def find_entities(document: Document, lexicon: Lexicon | None = None, tree: Tree | None = None) -> list[Entity]:
    """One per chain of a parsed document, in order of appearance. The lexicon is by default the shipped model's."""
    tree = tree or Tree(document)
    return describe_chains(document, tree, describe_wide([document], [tree]), lexicon)


def describe_chains(document: Document, tree: Tree, m: WideMentions, lexicon: Lexicon | None) -> list[Entity]:
    """As `find_entities`, for a caller that has the mentions' columns."""
    if not document.mentions:
        return []
    mentions, chains = in_text_order(document), chains_of(document)
    row = {mention: n for n, mention in enumerate(mentions)}
    heads = dict(zip(mentions, m.head.tolist(), strict=True))
    pronoun, keys = m.np_type.is_in("pronoun"), m.key.words()
    lexicon = lexicon or _shipped_lexicon()
    proper, numbers = ProperNames(tree, mentions, lexicon), chain_numbers(chains)
    votes, plural = _kind_votes(tree, m, lexicon), m.referent_number.is_in("Plur")
    entities = {}
    for chain in chains:
        nominal = [mention for mention in chain if not pronoun[row[mention]]]
        kind = _kind(votes[[row[mention] for mention in chain]])
        names = {mention: name for mention in nominal if (name := proper.of(mention, heads[mention], kind == "person"))}
        several = sum(names[mention].plural if mention in names else plural[row[mention]] for mention in chain)
        references = _references(tree, chain, heads, set(nominal))
        if names:
            name = _fullest(list(names.values()), kind == "person")
            if kind == "organisation" and bare_name(name.text.split()) in COUNTRIES.values():
                kind = "place"  # also where it acts
            elif kind == "person" and (2 * several > len(chain) or name.article and name.text.isupper()):
                kind = "organisation"  # de Democraten; PEC Zwolle, de bezoekers; de FBI
        else:
            described = [mention for mention in references if not pronoun[row[mention]]] or nominal or chain
            uses = Counter(keys[row[mention]] for mention in nominal)
            best = max(described, key=lambda mention: (uses[keys[row[mention]]], mention.end - mention.start > 1))
            name = ProperName(mention_text(tree.tokens, best))
        entities[chain[0].entity] = Entity(
            numbers[chain[0].entity], name.text, bool(names), kind, references, tuple(chain), name.article, name.plural
        )
    return [_as_group(entity, proper, entities) for entity in entities.values()]


def by_count(entities: list[Entity]) -> list[Entity]:
    """The largest count first; among equals, names before descriptions."""
    return sorted(entities, key=lambda entity: (-entity.count, not entity.named, entity.number))


@cache
def _shipped_lexicon() -> Lexicon:
    return Lexicon.load(SHIPPED)


def _kind_votes(tree: Tree, m: WideMentions, lexicon: Lexicon) -> np.ndarray:
    """Per mention, for each of KINDS. A thing can be `hij`, and an organisation `wij`."""
    meanings, pronoun = find_meanings([tree], m, lexicon), m.np_type.is_in("pronoun")
    votes = np.nan_to_num(meanings.kinds) * ~pronoun[:, None]
    first_name = np.array([bool(first_name_gender(name.partition(" ")[0])) for name in meanings.name.labels()])
    personal = pronoun & m.role.is_in("personal", "possessive") & ~meanings.kind.is_in("thing", "animal")
    votes[:, _PERSON] += (
        _FIRST_NAME * (first_name[meanings.name.codes] & m.determiner.is_in("NA"))
        + _SPEAKS * (personal & m.family.is_in("ik", "jij", "u"))
        + _SHE * (personal & m.natural_gender.is_in("female") & m.role.is_in("personal"))
        + _HE * (personal & m.natural_gender.is_in("male") & m.role.is_in("personal"))
        + 0.01 * (personal & ~m.family.is_in("het"))
    )
    return votes


def _kind(votes: np.ndarray) -> str:
    kind = KINDS[votes.sum(axis=0).argmax()]
    return kind if votes.any() and kind in ENTITY_KINDS else "other"


def _fullest(names: list[ProperName], person: bool) -> ProperName:
    """The name of which most others are a short form, so that one wrong link does not rename an entity."""
    uses = Counter(name.text for name in names).most_common(_MOST_NAMES)
    words = {text: set(name_words(text)) for text, _ in uses}
    letters = {text: acronym(text.split()) for text, _ in uses}
    plurals = {name.text for name in names if name.plural}

    def support(full: str) -> tuple[bool, int, int, bool]:
        whole, _, origin = full.rpartition(" van ")  # Peter Jones van Philips
        short = (n for text, n in uses if words[text] <= words[full] or words[text] == {letters[full]})
        extended = person and " " in whole and whole in words and origin not in words
        return not extended, sum(short), len(words[full]), not (full.isupper() or full in plurals)

    text = max(words, key=support)
    own = [name for name in names if name.text == text]
    article = Counter(name.article for name in own).most_common(1)[0][0]
    return ProperName(text, article, text in plurals)


def _references(
    tree: Tree, chain: list[Mention], heads: dict[Mention, int], nominal: set[Mention]
) -> tuple[Mention, ...]:
    """A predicate or an apposition says more of what its sentence has already referred to."""
    kept: list[Mention] = []
    end = 0
    for mention in chain:
        if mention.end > end:
            kept.append(mention)
            end = mention.end
    sentence = tree.sentence
    predicates = {mention for mention in kept if mention in nominal and _is_predicate(tree, mention, heads[mention])}
    with_subject = {sentence[mention.start] for mention in kept if mention not in predicates}
    references = []
    for previous, mention in zip([None, *kept], kept, strict=False):
        if mention in predicates and sentence[mention.start] in with_subject:
            continue
        if previous and mention in nominal and sentence[previous.start] == sentence[mention.start]:
            between = tree.tokens[previous.end : mention.start]
            adjoins = len(between) <= 2 and all(token.upos in ("PUNCT", "CCONJ") for token in between)
            if tree.relation(heads[mention]) == "appos" or adjoins and tree.relation(heads[mention]) != "nsubj":
                continue
        references.append(mention)
    return tuple(references)


def _is_predicate(tree: Tree, mention: Mention, head: int) -> bool:
    if mention.start and tree.tokens[mention.start - 1].word.lower() in BEFORE_A_ROLE:
        return True
    if tree.relation(head) == "conj" and tree.governor[head] >= 0:
        head = tree.governor[head]
    return tree.relation(head) == "xcomp" or any(tree.relation(child) == "cop" for child in tree.children[head])


def _as_group(entity: Entity, proper: ProperNames, entities: dict[str, Entity]) -> Entity:
    """A list such as `Jan en Els` has the kind that its members share."""
    parts = next(filter(None, map(proper.conjuncts, entity.chain)), [])
    kinds = {entities[part.entity].kind for part in parts}
    if entity.named or not parts:
        return entity
    return replace(entity, kind=kinds.pop() if len(kinds) == 1 else "other", plural=True, members=tuple(parts))
