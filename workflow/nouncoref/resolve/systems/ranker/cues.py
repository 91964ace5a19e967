"""What the ranker knows of each mention in its document. None of it comes from the gold chains."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch import referents
from nouncoref.dutch.genders import OF_ANYONE
from nouncoref.dutch.noun_classes import noun_class
from nouncoref.dutch.pronouns import PRONOUNS
from nouncoref.dutch.words import COMMON_NEIGHBOURS, FEMALE_NAME_ENDINGS
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.features import KnownMentions
from nouncoref.pairs.wide_mentions import WideMentions, describe_wide
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.systems.ranker import syntax
from nouncoref.resolve.systems.ranker.dialogue import Dialogue, find_dialogue
from nouncoref.resolve.systems.ranker.meanings import Meanings, find_meanings
from nouncoref.resolve.systems.ranker.mending import mended
from nouncoref.resolve.systems.ranker.people import People, find_people
from nouncoref.resolve.systems.ranker.sketches import Sketch, sketch

_CLAUSE_HEADS = ("root", "ccomp", "advcl", "acl", "csubj", "parataxis")
_MAX_STEPS = 12
_LABELS = "nsubj nsubj:pass obj iobj obl nmod nmod:poss appos conj root xcomp expl expl:pv parataxis flat det advmod"
# The values of the categorical features. A model depends on their order, so a new one goes at the end.
KINDS = {
    "family": sorted({pronoun.family for pronoun in PRONOUNS.values()}),
    "role": ["personal", "possessive", "reflexive", "demonstrative", "relative", "adverbial"],
    "np_type": ["pronoun", "name", "common"],
    "person": ["1", "2", "3"],
    "referent_number": ["Sing", "Plur"],
    "gender": ["Com", "Neut"],
    "natural_gender": ["male", "female", "neuter"],
    "semantic_class": ["person", "organisation", "location", "time"],
    "determiner": ["definite", "demonstrative", "indefinite", "possessive"],
    "label": _LABELS.split(),
    "left_word": ["NA", *COMMON_NEIGHBOURS],
    "right_tag": ["NA", "PUNCT", "VERB", "AUX", "ADP", "PRON", "DET", "NOUN", "ADV", "ADJ", "CCONJ", "SCONJ", "PROPN"],
}


@dataclass(frozen=True)
class Cues(KnownMentions):
    m: WideMentions
    dialogue: Dialogue
    order: np.ndarray  # the mentions in the order in which they are resolved
    rank: np.ndarray  # each mention's place in `order`
    governor: np.ndarray  # a token, as are the next two
    clause: np.ndarray  # the head of its clause
    upper_clause: np.ndarray  # the head of the clause above that
    owner: np.ndarray  # the possessive mention with which it starts, or -1
    cluster: np.ndarray  # of its head noun, or -1
    keys: dict[str, Coded]  # strings on which mentions can match
    own: dict[str, np.ndarray]  # the features of one mention
    meanings: Meanings
    sketches: list[Sketch]
    people: People
    stated: dict[tuple[int, int], int]  # of two mentions in one sentence: what `syntax_kind` gives
    latest: dict[str, tuple] = field(default_factory=dict)  # what `comparing.remembered` keeps

    @property
    def mentions(self) -> WideMentions:  # type: ignore[override]
        return self.m


def find_cues(
    documents: Sequence[Document], clusters: dict[str, int], trees: Sequence[Tree] = (), lexicon: Lexicon | None = None
) -> Cues:
    """Without `clusters` or a `lexicon` their features are constant, and all else stays the same."""
    trees = trees or list(map(Tree, documents))
    m = describe_wide(documents, trees)
    dialogue = find_dialogue(documents, m, trees)
    governor, clause, upper_clause, predicate, present, verbs = _syntax(trees, m)
    owned = (m.start[1:] == m.start[:-1]) & (m.document[1:] == m.document[:-1]) & m.role.is_in("possessive")[1:]
    owner = np.where(np.append(owned, False)[: len(m)], np.arange(1, len(m) + 1), -1)
    place = _reflexives_after_subjects(m, dialogue.place, clause)
    meanings = find_meanings(trees, m, lexicon or Lexicon())
    sketches = sketch(trees, m, dialogue, meanings)
    people = find_people(sketches, meanings.lexicon)
    m, stated = mended(m, sketches, people), _stated(sketches)
    for outer, inner in syntax.phrases_and_parts(sketches):
        if inner.role == "possessive" and syntax.owns(outer, inner):  # `haar` before `de vader van haar vriend`
            place[inner.row] = min(place[inner.row], place[outer.row] - 0.01)
    order = np.lexsort((place, m.document))
    keys = _keys(m) | {"verb": verbs}
    own = {f"{name}_kind": _numbered(getattr(m, name), values) for name, values in KINDS.items()}
    own |= {
        "tokens": m.end - m.start,
        "modifiers": m.head - m.start,
        "postmodifiers": m.end - m.head - 1,
        "female_name": _female_names(m),
        "main_clause": m.clause.is_in("main"),
        "predicate": predicate,
        "present_tense": present,
        "in_sentence": np.arange(len(m)) - _first_of(m.document, m.sentence),
        "embedded": _embedded(m),
        "quoted": dialogue.quoted,
        "speaks": dialogue.speaks,
        "vocative": dialogue.vocative,
        "addressed": dialogue.addressed,
    }
    cluster, own["cluster_people"] = _clusters(m, clusters)
    own |= _habits(m, dialogue, keys["head"])
    own |= _of_meaning(m, meanings) | _of_people(sketches, people)
    keys["person"] = Coded.of(" ".join((*name.given[:1], name.last)) if name else "" for name in people.name)
    keys |= {"name": meanings.name, "acronym": meanings.acronym, "noun": meanings.noun}
    in_syntax = governor, clause, upper_clause, owner
    return Cues(
        m, dialogue, order, np.argsort(order), *in_syntax, cluster, keys, own, meanings, sketches, people, stated
    )


def _stated(mentions: list[Sketch]) -> dict[tuple[int, int], int]:
    owners = (pair for pair in syntax.phrases_and_parts(mentions) if syntax.owns(*pair))
    kinds = {3: owners, 2: syntax.arguments_of_one_verb(mentions), 1: syntax.subjects_and_predicates(mentions)}
    return {key: kind for kind, pairs in kinds.items() for a, b in pairs for key in ((a.row, b.row), (b.row, a.row))}


def _of_people(mentions: list[Sketch], people: People) -> dict[str, np.ndarray]:
    return {
        "gender_evidence": people.gender,
        "of_anyone": np.array([x.noun in OF_ANYONE for x in mentions], bool),
        "group": people.group,
        "person_name": np.array([1 + bool(name.given) if name else 0 for name in people.name], int),
        "says_what": np.array(list(map(syntax.is_predicate, mentions)), bool),
    }


def _of_meaning(m: WideMentions, meanings: Meanings) -> dict[str, np.ndarray]:
    first_word = Coded.of(name.partition(" ")[0] for name in meanings.name.words())
    same_start = np.unique(m.document.astype(np.int64) * len(m) + first_word.codes, return_inverse=True)[1]
    return {f"is_{kind}": meanings.kinds[:, n] for n, kind in enumerate(referents.KINDS[:5])} | {
        "name_words": np.array([len(name.split()) for name in meanings.name.labels()], int)[meanings.name.codes],
        "name_count": np.where(first_word.is_in(""), 0, np.bincount(same_start)[same_start]),
        "opening": np.minimum(m.sentence, 3),  # a headline and a lead say the same
        "has_noun": ~meanings.noun.is_in(""),
    }


def _clusters(m: WideMentions, clusters: dict[str, int]) -> tuple[np.ndarray, np.ndarray]:
    """Per mention: its head's cluster or -1, and the share of that cluster's nouns that are listed as people."""
    share = _shares_of_people(tuple(clusters), tuple(clusters.values()))
    cluster = np.array([clusters.get(key, -1) for key in m.key.labels()], int)[m.key.codes]
    cluster[m.np_type.is_in("pronoun")] = -1
    return cluster, share[cluster]


@lru_cache(maxsize=2)
def _shares_of_people(nouns: tuple[str, ...], clusters: tuple[int, ...]) -> np.ndarray:
    numbers, people = np.array(clusters, int), [noun_class(noun) in ("male", "female", "person") for noun in nouns]
    return np.append(np.bincount(numbers, people) / np.maximum(np.bincount(numbers), 1), np.nan)


def _syntax(trees: Sequence[Tree], m: WideMentions) -> tuple:
    rows, verbs = [], []
    for number, tree in enumerate(trees):
        copular = {tree.governor[t] for t in range(len(tree.tokens)) if tree.relation(t) == "cop"}
        tenses = np.zeros(len(tree.starts))
        for token, sentence in zip(tree.tokens, tree.sentence, strict=True):
            tenses[sentence] += ("Tense=Pres" in token.feats) - ("Tense=Past" in token.feats)
        for head in m.head[slice(*np.searchsorted(m.document, [number, number + 1]))].tolist():
            governor = tree.governor[head]
            clause = head if head in copular else _clause(tree, governor if governor >= 0 else head)
            upper = _clause(tree, tree.governor[clause]) if tree.governor[clause] >= 0 else -1
            rows.append((governor, clause, upper, head in copular, np.sign(tenses[tree.sentence[head]])))
            verbs.append(tree.tokens[governor].lemma if governor >= 0 else "")
    return *np.array(rows, int).reshape(-1, 5).T, Coded.of(verbs)


def _clause(tree: Tree, token: int) -> int:
    for _ in range(_MAX_STEPS):
        conjoined = tree.relation(token) == "conj" and tree.tokens[token].upos == "VERB"
        if tree.governor[token] < 0 or conjoined or tree.relation(token) in _CLAUSE_HEADS:
            break
        token = tree.governor[token]
    return token


def _reflexives_after_subjects(m: WideMentions, place: np.ndarray, clause: np.ndarray) -> np.ndarray:
    subjects = {(m.document[row], clause[row]): row for row in np.flatnonzero(m.function.is_in("subject"))}
    place = place.copy()
    for row in np.flatnonzero(m.role.is_in("reflexive")):
        place[row] = max(place[row], place[subjects.get((m.document[row], clause[row]), row)] + 0.1)
    return place


def _keys(m: WideMentions) -> dict[str, Coded]:
    """An empty string matches nothing."""
    names = [[_without_genitive(word) for word in name.split()] or [""] for name in m.names.words()]
    pronoun = m.np_type.is_in("pronoun")
    heads = [_without_genitive(key.lower()) for key in np.where(pronoun, m.family.words(), m.key.words())]
    with_determiner = ~m.determiner.is_in("NA")
    return {
        "text": m.text,
        "head": Coded.of(heads),
        "bare": Coded.of(t.partition(" ")[2] if d else t for t, d in zip(m.text.words(), with_determiner, strict=True)),
        "ending": Coded.of("" if p else head[-4:] for head, p in zip(heads, pronoun, strict=True)),
        "beginning": Coded.of("" if p else head[:4] for head, p in zip(heads, pronoun, strict=True)),
        "first_name": Coded.of(name[0] for name in names),
        "last_name": Coded.of(name[-1] for name in names),
        "first_word": Coded.of(text.partition(" ")[0] for text in m.text.words()),
    }


def _without_genitive(word: str) -> str:
    return word.replace("’", "'").removesuffix("s").removesuffix("'") or word


def _female_names(m: WideMentions) -> np.ndarray:
    """1 if the first word of its name ends as women's names do, 0 if not, and -1 without a name."""
    firsts = (name.partition(" ")[0] for name in m.names.labels())
    return np.array([name.endswith(FEMALE_NAME_ENDINGS) if name else -1 for name in firsts], int)[m.names.codes]


def _habits(m: WideMentions, dialogue: Dialogue, head: Coded) -> dict[str, np.ndarray]:
    """How a head behaves throughout its document, which shows main characters and their gender."""
    word = np.unique(m.document.astype(np.int64) * len(m) + head.codes, return_inverse=True)[1]
    count = np.bincount(word)[word]

    def share(values: np.ndarray) -> np.ndarray:
        return np.bincount(word, values)[word] / (count + 1)

    # A male or female pronoun votes for the last singular subject or name that is no pronoun.
    pronoun, rows = m.np_type.is_in("pronoun"), np.arange(len(m))
    likely = ~pronoun & ~m.referent_number.is_in("Plur") & (m.function.is_in("subject") | m.np_type.is_in("name"))
    last = np.maximum.accumulate(np.where(likely, rows, 0))
    near = (
        likely[last]
        & (m.document[last] == m.document)
        & (rows - last <= 4)
        & (dialogue.quoted[last] == dialogue.quoted)
    )
    male, female = (
        np.minimum(np.bincount(last[near & pronoun & sex], minlength=len(m)), 1) + 2 * sex
        for sex in (m.natural_gender.is_in("male"), m.natural_gender.is_in("female"))
    )
    votes = np.bincount(word, male + female)[word]
    return {
        "head_count": count,
        "head_share": count / (np.bincount(m.document)[m.document] + 50),
        "subject_share": share(m.function.is_in("subject")),
        "speaker_share": share(dialogue.speaks | dialogue.vocative),
        "person_share": share(m.semantic_class.is_in("person")),
        "name_share": share(m.np_type.is_in("name")),
        "pronoun_share": share(male + female),
        "maleness": np.bincount(word, male - female)[word] / (votes + 1),
    }


def _embedded(m: WideMentions) -> np.ndarray:
    ends = m.document.astype(np.int64) * (m.end.max(initial=0) + 1) + m.end
    return ends <= np.append(-1, np.maximum.accumulate(ends))[:-1]


def _first_of(document: np.ndarray, sentence: np.ndarray) -> np.ndarray:
    new = (np.diff(document, prepend=-1) != 0) | (np.diff(sentence, prepend=-1) != 0)
    return np.maximum.accumulate(np.where(new, np.arange(len(new)), 0))


def _numbered(column: Coded, values: list[str]) -> np.ndarray:
    return np.array([values.index(word) + 1 if word in values else 0 for word in column.labels()], int)[column.codes]
