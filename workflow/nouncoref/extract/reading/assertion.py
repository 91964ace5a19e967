"""Whether a sentence says that something is so, and does not deny, ask, suppose or wish it."""

from itertools import pairwise

from nouncoref.dutch import fact_words as words
from nouncoref.extract.reading.clauses import Clause
from nouncoref.extract.reading.mending import Reading
from nouncoref.extract.reading.subjects import is_complement
from nouncoref.extract.reading.units import Unit


def is_asserted(predicate: Unit, argument: Unit, reading: Reading) -> bool:
    """An apposition or an aside stays true in a denial or a condition."""
    if _is_question(reading):
        return False
    clause = reading.clause_of[predicate]
    verb = clause.verb
    if predicate.is_name or (predicate.dep == "appos" and predicate.first < 0):
        return True
    if not verb:
        return not _denies(clause, argument)
    governing = _with_finite_verb(clause)
    if _denies(clause, argument) or _is_unreal(clause) or _is_unreal(governing):
        return False
    only_auxiliary = all(verb.pos == "AUX" for verb in governing.verbs)  # werd niet in Hoorn, een stad, geboren
    if only_auxiliary and argument in governing.units and _denies(governing, argument):
        return False
    if clause.aside or clause.words[0].word in words.RELATIVES and not is_complement(clause):
        return True
    return not _is_reported(clause) and not any(map(_is_condition, reading.clause_of.values()))


def _is_question(reading: Reading) -> bool:
    ending = [unit for unit in reading.units if unit.tokens and unit.text not in "'\")!"][-2:]
    opener = reading.units[0]
    unmarked = opener.word in words.QUESTION_OPENERS and any(unit.finite for unit in reading.units[1:2])
    asked = any(u.text == "?" and not reading.clause_of[u].aside for u in reading.units if u.at > 2 and u in ending)
    quoted = any(a.text == "?" and b.text in "'\"" for a, b in pairwise(reading.units))
    return unmarked or asked or quoted


def _denies(clause: Clause, argument: Unit) -> bool:
    """In: niet in Delft maar in Leiden, the second place is not denied."""
    denied = False
    units = [
        *clause.units,
        *(clause.following.units if clause.following and argument in clause.following.units else []),
    ]
    for unit, following in zip(units, [*units[1:], None], strict=True):
        if unit.word in (words.AND, words.BUT) and unit.at > argument.at:
            break
        if unit.word in words.NEGATIONS and not (following and following.word in words.AFTER_AN_IDLE_NEGATION):
            denied = True
        elif unit.word == words.BUT and denied and unit.at < argument.at:
            return False
    return denied


def _with_finite_verb(clause: Clause) -> Clause:
    """The clause that has the auxiliary of: zou in Delft zijn geboren en in Leiden gestorven."""
    return next((other for other in (clause, *clause.earlier()) if other.finite), clause)


def _is_unreal(clause: Clause) -> bool:
    lemmas = {verb.lemma for verb in clause.verbs}
    if lemmas & words.MODALS or any(unit.word in words.DOUBTS for unit in clause.units):
        return True
    if any(a.word == words.ALMOST and not b.kind and b.pos not in ("ADJ", "NUM") for a, b in pairwise(clause.units)):
        return True
    verb = clause.verb
    if verb and not verb.finite and verb.word == verb.lemma:  # an infinitive
        if any(unit.word == words.AT and unit.at + 1 == verb.at for unit in clause.units):
            return True
        finite = _with_finite_verb(clause).finite
        return not finite or finite.word in words.FUTURE or not lemmas & words.REAL_INFINITIVE_AFTER
    return False


def _is_condition(clause: Clause) -> bool:
    """With als, or with the verb in front: Was hij in Delft geboren, dan ..."""
    if not clause.words or clause.aside:
        return False
    opener, following = clause.words[0], clause.following
    if opener is clause.finite and not clause.previous:
        return bool(following and following.words and following.words[0].word == words.THEN)
    return opener.word in words.CONDITIONS and clause.finite is not None and not _is_role(clause, clause.finite)


def _is_role(clause: Clause, finite: Unit) -> bool:
    """Als kind woonde hij ...: the subject comes after the verb."""
    return any(unit.dep == "nsubj" and unit.at > finite.at for unit in clause.units)


def _is_reported(clause: Clause) -> bool:
    """Asked, or told by someone who doubts or denies it."""
    if words.OR in (unit.word for unit in clause.units[:2]) and clause.finite is not clause.words[0]:
        return True
    if clause.units[0].word == words.AND and clause.previous and clause.finite is not clause.words[0]:
        return _is_reported(clause.previous)
    fronted = not clause.previous and clause.words[0].word in (words.THAT, *words.QUESTION_OPENERS) and clause.following
    if fronted and clause.words[0].pos in ("SCONJ", "ADV"):
        matrix = clause.following
    elif is_complement(clause):
        matrix = clause.previous
    else:
        return False
    assert matrix
    return any({unit.word, unit.lemma} & (words.UNCOMMITTED | words.NEGATIONS | words.DOUBTS) for unit in matrix.units)
