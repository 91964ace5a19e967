"""Who and what is in a text: each chain with a name, a kind and the number of times that it is referred to."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.name_parts import AFTER_DE, COUNTRIES
from nouncoref.dutch.names import name_words
from nouncoref.dutch.naming import BEFORE_A_ROLE, OF
from nouncoref.pairs.describe import in_text_order
from nouncoref.pairs.wide_mentions import WideMentions, describe_wide
from nouncoref.resolve.chain_text import chain_numbers, chains_of, mention_text
from nouncoref.resolve.entity_kinds import KindVotes
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.names import acronym, bare_name
from nouncoref.resolve.proper_names import ProperName, ProperNames
from nouncoref.resolve.shipped_models import SHIPPED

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
    votes, plural = KindVotes(tree, m, lexicon), m.referent_number.is_in("Plur")
    entities, titles = {}, {}
    for chain in chains:
        nominal = [mention for mention in chain if not pronoun[row[mention]]]
        rows = [row[mention] for mention in chain]
        kind = votes.kind(rows)
        names = proper.among(nominal, heads, kind == "person")
        if kind == "person" and names and _names_a_thing(list(names.values()), votes.has_a_person(rows)):
            kind = votes.kind(rows, person=False)
            names = proper.among(nominal, heads, False)
        several = sum(names[mention].plural if mention in names else plural[row[mention]] for mention in chain)
        references = _references(tree, chain, heads, set(nominal))
        if names:
            name = _fullest(list(names.values()), kind == "person")
            titles[chain[0].entity] = name.title
            if kind == "organisation" and bare_name(name.text.split()) in COUNTRIES.values():
                kind = "place"  # also where it acts
            elif kind == "person" and 2 * several > len(chain) and not votes.has_a_person(rows):
                kind = "organisation"  # PEC Zwolle, de bezoekers, ze
        else:
            described = [mention for mention in references if not pronoun[row[mention]]] or nominal or chain
            uses = Counter(keys[row[mention]] for mention in nominal)
            best = max(described, key=lambda mention: (uses[keys[row[mention]]], mention.end - mention.start > 1))
            name = ProperName(mention_text(tree.tokens, best))
        entities[chain[0].entity] = Entity(
            numbers[chain[0].entity], name.text, bool(names), kind, references, tuple(chain), name.article, name.plural
        )
    entities |= _namesakes(entities, titles)
    return [_as_group(entity, proper, entities) for entity in entities.values()]


def by_count(entities: list[Entity]) -> list[Entity]:
    """The largest count first; among equals, names before descriptions."""
    return sorted(entities, key=lambda entity: (-entity.count, not entity.named, entity.number))


@cache
def _shipped_lexicon() -> Lexicon:
    return Lexicon.load(SHIPPED)


def _names_a_thing(names: list[ProperName], personal: bool) -> bool:
    """A person's name has no article: de Johanna is a ship. De FBI is no person, whatever its pronouns."""
    articles = all(name.article and not name.plural and name.text.lower() not in AFTER_DE for name in names)
    abbreviated = any(name.article and name.text.isalpha() and name.text.isupper() for name in names)
    return articles and not personal or abbreviated


def _fullest(names: list[ProperName], person: bool) -> ProperName:
    """The name of which most others are a short form, so that one wrong link does not rename an entity."""
    uses = Counter(name.text for name in names).most_common(_MOST_NAMES)
    words = {text: set(name_words(text)) for text, _ in uses}
    letters = {text: acronym(text.split()) for text, _ in uses}
    plurals = {name.text for name in names if name.plural}

    def is_short_for(text: str, full: str) -> bool:
        return words[text] <= words[full] or words[text] == {letters[full]} or full.lower().endswith(f" {text.lower()}")

    def support(full: str) -> tuple[bool, int, int, bool, int]:
        whole, _, origin = full.rpartition(f" {OF} ")  # Peter Jones van Philips
        short = (n for text, n in uses if is_short_for(text, full))
        extended = person and " " in whole and whole in words and origin not in words
        return not extended, sum(short), len(words[full]), not (full.isupper() or full in plurals), len(full.split())

    text = max(words, key=support)
    own = [name for name in names if name.text == text]
    article = Counter(name.article for name in own).most_common(1)[0][0]
    title = Counter(name.title for name in own).most_common(1)[0][0]
    return ProperName(text, article, text in plurals, title)


def _namesakes(entities: dict[str, Entity], titles: dict[str, str]) -> dict[str, Entity]:
    """Those who need their title to be told from another: meneer Bos and mevrouw Bos."""
    people = {key: entities[key] for key in titles if entities[key].kind == "person"}
    forms = Counter(name for name, _ in {(entity.name, titles[key]) for key, entity in people.items()})
    return {
        key: replace(entity, name=f"{titles[key]} {entity.name}")
        for key, entity in people.items()
        if titles[key] and forms[entity.name] > 1
    }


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
