"""What each mention stands for: its name, the noun that describes it, and the kind of its referent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from nouncoref.corpus.entity_types import entity_type
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.name_parts import AS_WRITTEN, COUNTRIES, LEGAL_FORMS
from nouncoref.dutch.referents import KINDS, listed_kind
from nouncoref.dutch.roles import is_role
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.names import acronym, bare_name, bracketed, find_names

_ONE_HOT = dict(zip(KINDS, np.eye(len(KINDS)), strict=True))
_ONE_HOT |= {"location": _ONE_HOT["place"]}
_NOTHING = np.zeros(len(KINDS))
_ORGANISATION, _THING = KINDS.index("organisation"), KINDS.index("thing")
_BITS = 512
_LISTED, _TAGGED = 3.0, 0.7  # the weight of a listed noun and of the parser's type, beside 1 for a vector


@dataclass(frozen=True)
class Meanings:
    """Per mention. An empty string stands for none."""

    lexicon: Lexicon
    name: Coded  # as `bare_name` gives it
    acronym: Coded
    noun: Coded  # its head, or the noun beside its name
    name_key: Coded  # the name as the lexicon spells it
    abbreviates: np.ndarray  # of an abbreviation in brackets: the mention before it; otherwise -1
    vectors: np.ndarray  # of the noun, or else of the name
    kinds: np.ndarray  # the probability of each of KINDS; NaN if nothing is known
    kind: Coded  # the likeliest
    predicate_vectors: np.ndarray
    letters: np.ndarray  # as bits: which runs of four letters its words have


def find_meanings(trees: Sequence[Tree], m: WideMentions, lexicon: Lexicon) -> Meanings:
    rows, keys, pronoun = [], m.key.words(), m.np_type.is_in("pronoun")
    abbreviates = np.full(len(m), -1)
    for number, tree in enumerate(trees):
        name_at = {t: span for span in find_names(tree) for t in range(*span)}
        own = range(*np.searchsorted(m.document, [number, number + 1]))
        spans = dict(zip(own, zip(m.start[own].tolist(), m.end[own].tolist(), strict=True), strict=True))
        short_forms = _short_forms(tree, spans)
        long_forms = {t: row for row, t in short_forms.items()}
        for row, (start, end) in spans.items():
            head = int(m.head[row])
            noun, name = ("", range(0)) if pronoun[row] else _parts(tree, name_at, start, end, head, keys[row])
            words = [AS_WRITTEN.get(token.form, token.word) for token in tree.tokens[name.start : name.stop]]
            tagged = "organisation" if words[1:] and words[-1].lower().rstrip(".") in LEGAL_FORMS else ""
            tagged = tagged or (entity_type(tree.tokens[name[0]].ne) if name else "")
            letters = acronym([tree.tokens[short_forms[row]].word] if row in short_forms else words)
            rows.append((bare_name(words), letters, noun, "_".join(words), tagged, _predicate(tree, head)))
            abbreviates[row] = long_forms.get(start, -1)
    name_text, short, nouns, name_key, types, predicate = map(Coded.of, zip(*rows, strict=True) if rows else [()] * 6)
    noun_rows = _rows(lexicon, nouns)
    kinds = _kinds(m, lexicon, name_key, name_text, nouns, types)
    likeliest = np.where(np.isnan(kinds[:, 0]), len(KINDS), np.nan_to_num(kinds).argmax(axis=1))
    return Meanings(
        lexicon,
        name_text,
        short,
        nouns,
        name_key,
        abbreviates,
        lexicon.vectors_of(np.where(noun_rows >= 0, noun_rows, _rows(lexicon, name_key))),
        kinds,
        Coded(likeliest, (*KINDS, "").__getitem__),
        lexicon.vectors_of(_rows(lexicon, predicate)),
        np.array(list(map(_letter_bits, m.roots.labels())), np.uint64).reshape(-1, _BITS // 64)[m.roots.codes],
    )


def _short_forms(tree: Tree, spans: dict[int, tuple[int, int]]) -> dict[int, int]:
    """Per mention that has one, its abbreviation in brackets: the shortest with a word that has the first letter."""
    found = {}
    for row, (start, end) in spans.items():
        for t in range(max(end - 2, start + 2), min(end + 2, len(tree.tokens))):
            initial = tree.tokens[t].word[:1].lower()
            if bracketed(tree, t) and any(token.word[:1].lower() == initial for token in tree.tokens[start : t - 1]):
                found[t] = row
    return {row: t for t, row in found.items()}


def _parts(
    tree: Tree, name_at: dict[int, tuple[int, int]], start: int, end: int, head: int, key: str
) -> tuple[str, range]:
    """The noun and the name's tokens, in `de stad Brugge`, `Brugge, de stad` and `Apple CEO Steve Jobs`."""

    def name(t: int) -> range:
        return range(max(name_at[t][0], start), min(name_at[t][1], end)) if t in name_at and t < end else range(0)

    def lemma(t: int) -> str:
        return (tree.tokens[t].lemma or tree.tokens[t].word).lower()

    if end - start == 1 and tree.tokens[head].word.lower() in COUNTRIES:  # its adjective too
        return "", range(head, end)
    word, own, last = tree.tokens[head].word.lower(), name(head), name(end - 1)
    if not own and is_role(word) and last and last.start - 1 > head and last.start - 1 in name_at:
        return word, last  # schepen van Mobiliteit Koen Smet
    if not listed_kind(key.lower()) and listed_kind(word):  # keten is no plural of keet
        key = word
    after = own.stop if own else head + 1
    if not own:
        comma = after < end and tree.tokens[after].word == ","
        if not name(after + comma) and (end - 1) in name_at and tree.tokens[name(end - 1).start - 1].word == ",":
            return key.lower(), name(end - 1)
        return key.lower(), name(after + comma)
    if after < end and tree.tokens[after].word == ",":
        nouns = (t for t in range(after + 1, min(end, after + 6)) if tree.tokens[t].upos == "NOUN")
        return next(map(lemma, nouns), ""), own
    if after < end and (listed_kind(lemma(after)) == "person" or tree.tokens[after].upos == "NOUN"):
        return lemma(after), name(after + 1) or (range(0) if listed_kind(lemma(after)) == "person" else own)
    before = own.start - 1
    described = before >= start and (tree.tokens[before].upos == "NOUN" or listed_kind(lemma(before)))
    return lemma(before) if described else "", own


def _predicate(tree: Tree, head: int) -> str:
    """The verb or adjective of which the mention is the object, or the subject if there is no object."""
    governor = tree.governor[head]
    if governor < 0 or tree.relation(head) not in ("nsubj", "obj"):
        return ""
    lemma, subject = tree.tokens[governor].lemma.lower(), tree.relation(head) == "nsubj"
    acts = subject and any(tree.relation(child) in ("obj", "ccomp") for child in tree.children[governor])
    return "" if acts else lemma


def _letter_bits(words: str) -> np.ndarray:
    bits = np.zeros(_BITS, bool)
    bits[[crc32(word[n : n + 4].encode()) % _BITS for word in words.split() for n in range(max(len(word) - 3, 1))]] = 1
    return np.packbits(bits).view(np.uint64)


def _rows(lexicon: Lexicon, column: Coded) -> np.ndarray:
    return np.array([lexicon.row(word) if word else -1 for word in column.labels()], int)[column.codes]


def _name_votes(lexicon: Lexicon, words: list[str]) -> np.ndarray:
    """The mean of its words' vectors, and a listed noun among them: De Nederlandsche Bank."""
    rows = [row for word in words if word != word.lower() and (row := lexicon.rows.get(word, -1)) >= 0]
    listed = any(listed_kind(word.lower()) == "organisation" for word in words[1:])
    return (lexicon.kinds_of(rows).mean(axis=0) if rows else _NOTHING) + listed * _ONE_HOT["organisation"]


def _part_makers_from_products(m: WideMentions, name: Coded, bare: np.ndarray, votes: np.ndarray) -> None:
    """A thing takes an article: `Tesla` is a maker, while `de Tesla Model 3` and `de Apple Watch` are products."""
    names, documents = name.words(), m.document.tolist()
    maker = bare & m.determiner.is_in("NA") & np.array([word.isalpha() for word in names], bool)
    maker &= votes[:, [_ORGANISATION, _THING]].sum(axis=1) > 0.3 * votes.sum(axis=1)
    with_article = {(documents[row], names[row]) for row in np.flatnonzero(~m.determiner.is_in("NA"))}
    makers = {(documents[row], names[row]) for row in np.flatnonzero(maker)} - with_article
    for row in np.flatnonzero(bare).tolist():
        first, _, rest = names[row].partition(" ")
        if (documents[row], names[row]) in makers:
            votes[row, [_ORGANISATION, _THING]] = votes[row, [_ORGANISATION, _THING]].sum(), 0
        elif rest and (documents[row], first) in makers and (documents[row], names[row]) in with_article:
            votes[row] += _LISTED * _ONE_HOT["thing"]


def _acting_surnames(m: WideMentions, name: Coded) -> np.ndarray:
    """Per mention: it is a subject, and repeats a surname of its document, as `Den Haan` does after `Els den Haan`."""
    names = list(zip(m.document.tolist(), name.words(), strict=True))
    parts = ((document, *words.partition(" ")) for document, words in set(names))
    surnames = {(document, rest) for document, first, _, rest in parts if rest and first_name_gender(first)}
    acts = m.function.is_in("subject") | m.left_word.is_in("NA")
    return acts & np.array([own in surnames for own in names], bool)


def _kind_of_noun(noun: str) -> str:
    return listed_kind(noun) or ("person" if is_role(noun) else "")


def _kinds(m: WideMentions, lexicon: Lexicon, name_key: Coded, name: Coded, noun: Coded, tagged: Coded) -> np.ndarray:
    """All mentions of a name in a document vote on its kind, with their nouns and the parser's types."""

    def one_hot(column: Coded, kind_of: Callable[[str], str] = str) -> np.ndarray:
        table = [_ONE_HOT.get(kind_of(word), _NOTHING) for word in column.labels()]
        return np.reshape(table, (-1, len(KINDS)))[column.codes]

    votes = _LISTED * one_hot(noun, _kind_of_noun) + np.nan_to_num(lexicon.kinds_of(_rows(lexicon, noun)))
    of_names = np.reshape([_name_votes(lexicon, key.split("_")) for key in name_key.labels()], (-1, len(KINDS)))
    votes += _TAGGED * one_hot(tagged) + of_names[name_key.codes]
    votes += _LISTED * np.outer(m.semantic_class.is_in("person") & ~m.np_type.is_in("name"), _ONE_HOT["person"])
    votes += _LISTED * np.outer(_acting_surnames(m, name), _ONE_HOT["person"])
    named = ~name.is_in("")
    _part_makers_from_products(m, name, named & noun.is_in(""), votes)
    same_name = np.unique(m.document[named].astype(np.int64) * len(m) + name.codes[named], return_inverse=True)[1]
    pooled = np.zeros((same_name.max(initial=-1) + 1, len(KINDS)))
    np.add.at(pooled, same_name, votes[named])
    votes[named] += pooled[same_name] / np.bincount(same_name)[same_name, None]
    total = votes.sum(axis=1, keepdims=True)
    return (votes / np.where(total > 0, total, np.nan)).astype(np.float32)
