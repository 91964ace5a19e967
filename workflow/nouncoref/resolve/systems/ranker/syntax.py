"""What the build of a sentence says of its mentions: that two are one, or that they cannot be."""

from collections import defaultdict
from itertools import combinations, takewhile

from nouncoref.corpus.document import Token
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.pronouns import PRONOUNS
from nouncoref.dutch.referents import REFLEXIVE_ENDINGS
from nouncoref.dutch.words import AND, AS, BEFORE_THE_SUBJECTS_OWN, LINKING_VERBS, NAMING, NEGATIONS, OBJECT_FORMS, OF
from nouncoref.resolve.systems.ranker.sketches import Pairs, Sketch, by_sentence

_MAX_STEPS = 6  # up a row of conjuncts
_MAX_ARGUMENTS = 12  # of one verb; a list has more


def is_predicate(x: Sketch) -> bool:
    """`Jan is een schrijver`, `Zij werd voorzitter`, `Hij werkt als kok`."""
    tree = x.tree
    if x.left_word == AS or x.relation == "xcomp" or any(tree.relation(t) == "cop" for t in tree.children[x.head]):
        return True
    after_linking_verb = x.governor >= 0 and tree.tokens[x.governor].lemma.lower() in LINKING_VERBS
    return after_linking_verb and x.relation in ("obj", "iobj")


def may_be_alias(x: Sketch) -> bool:
    """A name that is a predicate, stands in brackets or follows a word such as `alias` in its sentence."""
    before = x.words(max(x.tree.starts[x.sentence], x.start - 8), x.start)
    return x.left_word == "(" or is_predicate(x) or any(map(NAMING.fullmatch, before))


def subjects_and_predicates(mentions: list[Sketch]) -> Pairs:
    for sentence in by_sentence(mentions):
        subjects = {x.governor: x for x in reversed(sentence) if x.relation == "nsubj"}
        for x in filter(is_predicate, sentence):
            subject = subjects.get(x.head) or _subject_of(x.tree, x.governor, subjects)
            negated = any(word in NEGATIONS for word in x.words(max(x.start - 1, 0), x.start + 1))
            if subject and subject is not x and not negated:
                yield subject, x


def arguments_of_one_verb(mentions: list[Sketch]) -> Pairs:
    """A subject and its object, or two objects. In `Els kwam en groette haar`, Els is the subject of both verbs."""
    for sentence in by_sentence(mentions):
        subjects = {x.governor: x for x in reversed(sentence) if x.relation == "nsubj"}
        arguments = defaultdict(list)
        for x in sentence:
            if x.relation in ("nsubj", "obj", "iobj", "obl") and not _may_repeat_the_subject(x):
                arguments[x.governor].append(x)
        for verb, own in arguments.items():
            shared = None if verb in subjects else _subject_of(own[0].tree, verb, subjects)
            for a, b in combinations(own[:_MAX_ARGUMENTS], 2):
                if _stand_apart(a, b) and not _clause_between(a, b):
                    yield a, b
            if shared and not any(_may_be_subject(x, verb) for x in sentence if x.start >= shared.end):
                yield from ((shared, x) for x in own if _is_object_form(x) and _stand_apart(shared, x))


def _may_be_subject(x: Sketch, verb: int) -> bool:
    """It is one of an earlier verb, or stands where that of this verb would."""
    return x.start < verb and (x.relation == "nsubj" or x.end == verb and "VerbForm=Fin" in x.tree.tokens[verb].feats)


def _stand_apart(a: Sketch, b: Sketch) -> bool:
    talkers = a.person != "3" and b.person != "3"  # ik schaam me
    roles = {a.relation, b.relation}
    round_the_verb = a.end == a.governor == b.start - 1
    doubled = roles in ({"nsubj"}, {"obl"}) and not (_is_object_form(b) or round_the_verb)
    misread = doubled or a.is_pronoun and a.text == b.text
    return not (talkers or misread or a.holds(b) or b.holds(a) or _is_doubled(a, b))


def _is_object_form(x: Sketch) -> bool:
    return x.text in OBJECT_FORMS


def _clause_between(a: Sketch, b: Sketch) -> bool:
    """Then the parser has probably given one verb the arguments of two."""
    between = a.tree.tokens[a.end : b.start]
    verbs = sum("VerbForm=Fin" in token.feats for token in between)
    joined = verbs and any(token.upos == "CCONJ" for token in between)
    return verbs > 1 or joined or any(token.upos == "SCONJ" or token.word in (":", ";") for token in between)


def _subject_of(tree: Tree, verb: int, subjects: dict[int, Sketch]) -> Sketch | None:
    for _ in range(_MAX_STEPS):
        if verb in subjects or verb < 0 or tree.relation(verb) != "conj":
            break
        if any(tree.relation(child) in ("nsubj", "expl") for child in tree.children[verb]):
            break
        verb = tree.governor[verb]
    return subjects.get(verb)


def _may_repeat_the_subject(x: Sketch) -> bool:
    emphatic = x.text.endswith(REFLEXIVE_ENDINGS) or x.words(x.end, x.end + 1) == ["zelf"]
    before_noun = x.family == "haar" and any(t.upos in ("NOUN", "ADJ", "NUM") for t in x.tree.tokens[x.end : x.end + 1])
    owner = x.role == "possessive" or (before_noun and x.relation == "obl")
    if x.role == "reflexive" or owner:
        return True
    return x.relation != "nsubj" and (emphatic or is_predicate(x) or x.left_word in BEFORE_THE_SUBJECTS_OWN)


def _is_doubled(a: Sketch, b: Sketch) -> bool:
    """`Die man, die ken ik`, an apposition that the parser missed, or two subjects round a linking verb."""
    tree = a.tree
    linked = a.governor >= 0 and tree.tokens[a.governor].lemma.lower() in LINKING_VERBS and b.relation != "obl"
    return linked or b.left_word in (",", "(") or (b.start == a.end and b.family in ("die", "dat"))


def phrases_and_parts(mentions: list[Sketch]) -> Pairs:
    """Each mention with those within it."""
    for n, outer in enumerate(mentions):
        for row in range(n + 1, len(mentions)):
            inner = mentions[row]
            if inner.document != outer.document or inner.start >= outer.end:
                break
            if inner.end <= outer.end:
                yield outer, inner


def owns(outer: Sketch, inner: Sketch) -> bool:
    """`haar` in `haar vader`, `Els` in `de vader van Els` and `zijn` in `de vader van zijn vriendin`."""
    if inner.start == outer.start:
        return inner.role == "possessive" or (inner.end <= outer.head and inner.text.endswith(("s", "'", "’")))
    between = outer.words(outer.head + 1, inner.start)
    if inner.is_pronoun and is_predicate(outer):  # ze was de beste van haar klas
        return False
    return between[:1] == [OF] and "," not in between and inner.role not in ("relative", "reflexive")


def is_group(x: Sketch) -> bool:
    """`Jan en Els` and `de man en zijn hond`, but not `de schrijver en dichter` or `de vader van Jan en Els`."""
    if x.end - x.start < 3:
        return False
    tokens = x.tree.tokens
    in_name = x.name.split()
    own = takewhile(lambda t: tokens[t].upos != "ADP" or tokens[t].word.lower() in in_name, range(x.head, x.end - 1))
    joined = (t for t in own if tokens[t].word == AND and AND not in in_name)
    bare = x.determiner == "NA" and x.np_type == "common" and not x.name
    return not bare and any(_opens_phrase(tokens[t + 1 : x.end]) for t in joined)


def _opens_phrase(tokens: list[Token]) -> bool:
    """With a determiner, a pronoun, a name, or a title and a name."""
    first, titled = tokens[0], tokens[0].upos == "NOUN" and tokens[1:] and tokens[1].word[:1].isupper()
    return bool(first.word[:1].isupper() or first.upos == "DET" or first.word in PRONOUNS or titled)
