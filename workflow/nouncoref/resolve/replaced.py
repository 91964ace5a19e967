"""A text with names in place of its third-person pronouns, and all else as it was."""

from collections.abc import Iterator

from nouncoref.corpus.document import Document, Mention
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.names import ARTICLES, PARTICLES
from nouncoref.dutch.naming import EMPHATIC, POINTING, listed, possessive
from nouncoref.dutch.pronouns import PRONOUNS, plain
from nouncoref.pairs.describe import in_text_order
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.entity_list import Entity

Place = tuple[int, int]  # in characters


def replace_pronouns(document: Document, tree: Tree, m: WideMentions, entities: list[Entity], text: str | None) -> str:
    """`text` is what the tokens' places index. Without it, the tokens are written out, a sentence a line."""
    if text is None:
        text, places = _written_out(document)
    else:
        places = [(token.char_start or 0, token.char_end or 0) for token in tree.tokens]
    parts, done = [], 0
    for t, name in _replacements(document, tree, m, entities):
        start, end = places[t]
        if start >= done:
            glued = text[start - 1 : start].isalnum()  # zei-ie
            parts += [text[done:start], " " * glued, name]
            done = end
    return "".join([*parts, text[done:]])


def _replacements(document: Document, tree: Tree, m: WideMentions, entities: list[Entity]) -> Iterator[tuple[int, str]]:
    by_id, mentions = {entity.id: entity for entity in entities}, in_text_order(document)
    ending = {(mention.end, mention.entity): head for mention, head in zip(mentions, m.head.tolist(), strict=True)}
    headed = {(head, mention.entity) for mention, head in zip(mentions, m.head.tolist(), strict=True)}
    for mention, number in zip(mentions, m.referent_number.words(), strict=True):
        t, entity = mention.start, by_id[mention.entity]
        if mention.end > t + 1 or not _is_replaceable(tree, t) or not (name := _name(entity, by_id)):
            continue
        owns = _is_possessive(tree, t)
        beside = ending.get((t, entity.id), ending.get((t - 1, entity.id)) if tree.tokens[t - 1].word == "," else None)
        if beside is not None and _doubles(tree, t, beside, owns) or _introduces(tree, mention, headed):
            continue
        if owns and entity.article or not _agrees(tree, t, number, entity):
            continue
        emphasis = f" {EMPHATIC}" * tree.tokens[t].word.lower().endswith(EMPHATIC)
        yield t, _capitalised(possessive(name) if owns else name + emphasis, tree, t, entity)


def _is_replaceable(tree: Tree, t: int) -> bool:
    token = tree.tokens[t]
    word = plain(token.word)
    if not (pronoun := PRONOUNS.get(word)) or pronoun.person != "3" or pronoun.family == "men" or token.empty:
        return False
    if t and (tree.tokens[t - 1].word.lower() in ARTICLES and pronoun.role == "possessive" or _is_hyphenated(tree, t)):
        return False  # de zijne
    if word.endswith((EMPHATIC, "zelve", "zelven")):
        return word.endswith(EMPHATIC) and tree.relation(t) == "nsubj"  # hemzelf is as good as reflexive
    if word in POINTING:
        return "aanw" in token.xpos and tree.relation(t) in ("nsubj", "obj", "iobj")
    return pronoun.role in ("personal", "possessive") and not (
        pronoun.family == "het" and tree.relation(t) in ("expl", "det")
    )


def _is_hyphenated(tree: Tree, t: int) -> bool:
    """As in hij/zij."""
    before = tree.tokens[t - 1].word in ("-", "/") and not tree.tokens[t - 1].space_after
    return before or t + 1 < len(tree.tokens) and tree.tokens[t + 1].word == "/"


def _is_possessive(tree: Tree, t: int) -> bool:
    """Haar, d'r and hun are objects too."""
    token, pronoun = tree.tokens[t], PRONOUNS[plain(tree.tokens[t].word)]
    if pronoun.family not in ("haar", "hen"):
        return pronoun.role == "possessive"
    following = tree.tokens[min(t + 1, len(tree.tokens) - 1)]
    if following.feature("VerbForm") == "Fin" or following.upos in ("ADP", "DET"):  # dat hij haar teleurstelde
        return False
    either = pronoun.role == "possessive" or pronoun.family == "haar"
    return either and "pers" not in token.xpos and tree.relation(t) not in ("obj", "iobj", "obl")


def _doubles(tree: Tree, t: int, before: int, owns: bool) -> bool:
    """Whether it only repeats the mention right before it: Jan z'n fiets; Jan, die komt niet."""
    if owns:
        return tree.tokens[t - 1].word != "," and tree.relation(before) not in ("nsubj", "obj", "iobj")
    return plain(tree.tokens[t].word) in POINTING


def _introduces(tree: Tree, mention: Mention, headed: set[tuple[int, str]]) -> bool:
    """Whether it is the subject of its own name: hij heet Jan; het was Els."""
    governor = tree.governor[mention.start]
    if tree.relation(mention.start) != "nsubj" or governor < 0:
        return False
    predicates = [governor, *(child for child in tree.children[governor] if tree.relation(child) in ("xcomp", "obj"))]
    return any((t, mention.entity) in headed and tree.tokens[t].upos == "PROPN" for t in predicates)


def _agrees(tree: Tree, t: int, number: str, entity: Entity) -> bool:
    """A club can be `ze` and a country `de Verenigde Staten`, but the verb would then have to change too."""
    conjoined = t + 1 < len(tree.tokens) and tree.tokens[t + 1].upos == "CCONJ"  # zij en haar man
    if (
        number == "NA"
        or conjoined
        and PRONOUNS[plain(tree.tokens[t].word)].family == "zij"
        or (number == "Plur") == entity.plural
    ):
        return True
    return entity.kind != "person" and tree.relation(t) != "nsubj"


def _name(entity: Entity, by_id: dict[str, Entity]) -> str:
    if entity.named:
        return f"{entity.article} {entity.name}".strip()
    members = [by_id[member.entity] for member in entity.members]
    return listed([_name(member, by_id) for member in members]) if members and all(e.named for e in members) else ""


def _capitalised(name: str, tree: Tree, t: int, entity: Entity) -> str:
    """A surname's particle gets a capital where nothing precedes it, and iPhone never does."""
    form = tree.tokens[t].form
    if form.isupper() and sum(map(str.isalpha, form)) > 1:
        return name.upper()
    opens = form[0].isupper() or t == tree.starts[tree.sentence[t]] and not form[0].isalpha()
    first = name.partition(" ")[0]
    particle = first in PARTICLES and entity.kind == "person" and entity.named and not entity.article
    if first.islower() and first != name and (opens or particle):
        return name[0].upper() + name[1:]
    return name


def _written_out(document: Document) -> tuple[str, list[Place]]:
    parts: list[str] = []
    places, size = [], 0
    for sentence in document.sentences:
        for n, token in enumerate(sentence.tokens, 1):
            form = "" if token.empty else token.form
            places.append((size, size + len(form)))
            parts.append(form + ("\n" if n == len(sentence.tokens) else " " * (token.space_after and not token.empty)))
            size += len(parts[-1])
    return "".join(parts), places
