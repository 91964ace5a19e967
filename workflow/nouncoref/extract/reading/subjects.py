"""Whom a verb or a noun such as dochter is said of, also where the clause does not say it."""

from nouncoref.dutch import fact_words as words
from nouncoref.extract.reading.clauses import Clause
from nouncoref.extract.reading.mending import Reading
from nouncoref.extract.reading.units import Unit

ELIDED = Unit("", "", "PRON", range(0))  # the subject of a whole sentence that has none: Zoon van een bakker.


def subject_of(predicate: Unit, reading: Reading) -> Unit | None:
    clause = reading.clause_of[predicate]
    if predicate.pos in ("VERB", "AUX") or (predicate.pos == "ADJ" and clause.verb):
        return _of_clause(clause, reading)
    return predicate if predicate.is_name else _of_noun(predicate, clause, reading)


def with_subjects(reading: Reading) -> Reading:
    """The tree with each clause's own subject as nsubj, and what the parser took for it as obj."""
    for clause in dict.fromkeys(reading.clause_of.values()):
        if verb := clause.verb:
            subject = _own(clause, reading)
            for head in _bare(clause, reading):
                if head is subject or head.dep == "nsubj":
                    head.hang(verb, "nsubj" if head is subject else "obj")
    return reading


def main_subject(reading: Reading, starts_paragraph: bool) -> Unit | None:
    """Of a sentence without a finite verb: the person who opens it, if any."""
    clauses = [clause for clause in reading.clause_of.values() if not clause.aside]
    if main := next((clause for clause in clauses if clause.finite and not clause.subordinate), None):
        return _of_clause(main, reading)
    opening = _opening(clauses[0], reading) if clauses else None
    return opening if opening and " " in opening.text and (opening.kind == "PERSON" or starts_paragraph) else ELIDED


def _bare(clause: Clause, reading: Reading) -> list[Unit]:
    """Its noun phrases that could be a subject."""
    return [
        head
        for head in clause.phrases
        if not (head.preposition or head.kind == "DATE" or reading.is_conjunct(head) or head.dep.startswith("obl"))
        and head.word not in words.NEVER_SUBJECTS
    ]


def _opening(clause: Clause, reading: Reading) -> Unit | None:
    """The noun phrase that opens the sentence and is then interrupted: Anna Smit, arts, werd ..."""
    first = (clause.earlier() or [clause])[-1]
    if first.aside:
        return None
    bare = [] if first.verb and not first.verb.shorthand else _bare(first, reading)
    if not bare or (first.verb and bare[0].at > first.verb.at):
        return None
    head = bare[0]
    if head.is_name or head.pos == "PRON":
        return head
    if reading.phrase_start(head).pos != "DET":
        return None
    return _name_after(head, reading) or head


def _own(clause: Clause, reading: Reading) -> Unit | None:
    """The subject that a clause states itself."""
    finite, bare = clause.finite, _bare(clause, reading)
    if not finite:
        return next((head for head in bare if head.is_name and clause.verb and head.at < clause.verb.at), None)
    if pronoun := next((unit for unit in clause.units if unit.word in words.SUBJECT_PRONOUNS), None):
        return pronoun
    opener = clause.words[0]
    if opener.word in words.RELATIVES and clause.previous and not is_complement(clause) and opener.pos != "DET":
        agent = next((head for head in bare if head.first == opener.at + 1 and head.is_name), None)
        if agent and (opener.word == words.THAT or (antecedent(clause, reading) or agent).kind != "PERSON"):
            return agent
        return antecedent(clause, reading)
    ahead = [head for head in bare if head.at < finite.at and head.word not in words.RELATIVES]
    if ahead:
        return next((head for head in ahead if head.dep.startswith("nsubj")), ahead[0])
    if opener is finite and clause.previous and (_shared(clause, reading) or ELIDED) is not ELIDED:
        return None
    behind = [h for h in bare if h.is_name or h.dep.startswith("nsubj") or reading.phrase_start(h).pos == "DET"]
    if opener is finite and not clause.previous and clause.verb is finite:  # Stichtte Philips.
        return None
    return behind[0] if behind else None


def is_complement(clause: Clause) -> bool:
    """Whether it is what someone says or thinks: a clause with dat that follows no name."""
    opens = (
        clause.words
        and clause.words[0].word in (words.THAT, *words.QUESTION_OPENERS)
        or clause.units[0].word == words.OR
    )
    return bool(opens and clause.finite and clause.previous and clause.previous.units[-1].pos != "PROPN")


def antecedent(clause: Clause, reading: Reading) -> Unit | None:
    """The noun phrase right before the clause, passing over appositions."""
    for other in clause.earlier():
        if not other.phrases:
            return None
        last = other.phrases[-1]
        bare = _bare(other, reading)
        if other.finite and other.verb and other.verb.lemma in words.COPULAS and last.kind != "PERSON":
            said = [head for head in bare if head.pos == "NOUN" and head.at > other.finite.at]
            if said and (last is said[-1] or last.kind == "PLACE") and (subject := _of_clause(other, reading)):
                return subject  # Anna is een arts uit Delft, die ...
        if other.verb or not other.previous or not bare or bare[0].is_name:
            while last.dep == f"nmod:{words.OF}" and last.kind != "PERSON" and last.head:
                last = last.head
            return last
    return None


def _shared(clause: Clause, reading: Reading) -> Unit | None:
    """The subject of an earlier clause, for one that has none."""
    own_finite = clause.finite
    continues = clause.units[0].word in words.CONJUNCTIONS and not (own_finite and own_finite is clause.words[0])
    for n, other in enumerate(clause.earlier()):
        embedded = other.subordinate or (other.words and other.words[0].word in words.RELATIVES | words.SUBORDINATORS)
        if other.finite and (not embedded or (continues and not n)):
            return _of_clause(other, reading)
        if other.verb and not other.finite and clause.verb and not own_finite and not embedded:
            return _of_clause(other, reading)
    if clause.aside:
        return _host(clause, reading)
    return _opening(clause, reading) or ELIDED


def _host(clause: Clause, reading: Reading) -> Unit | None:
    """What an aside is about: in Anna Smit, arts (Delft 1854 - Baarn 1929), that is Anna."""
    host = clause.host
    if host is None:
        return None
    outer = reading.clause_of[host]
    describes = not outer.verb and any(head.pos == "NOUN" for head in outer.phrases) and host.kind != "PERSON"
    if host.at > clause.units[0].at or outer.verb or host.is_name and not describes:
        return host if host.first >= 0 else None
    if outer.previous:
        return _described(outer, reading)
    return host if host.is_name else _opening(outer, reading) or ELIDED


def _of_clause(clause: Clause, reading: Reading) -> Unit | None:
    if own := _own(clause, reading):
        return own
    if not clause.finite and not clause.aside:
        waiting = next((other for other in clause.earlier() if other.finite), None)
        after_object = clause.units[0].text == "," and waiting and waiting.verb and waiting.verb.pos == "VERB"
        if after_object and (name := antecedent(clause, reading)) and name.kind == "PERSON":
            return name  # Hij trouwde met Anna, geboren in Delft.
        if not waiting and not _opening(clause, reading):  # Geboren in Delft, verhuisde Jan ...
            later = clause.following
            while later and not later.finite:
                later = later.following
            if later and later.words[0] is later.finite and (subject := _own(later, reading)):
                return subject
    return _shared(clause, reading)


def _described(clause: Clause, reading: Reading) -> Unit | None:
    """Whom a clause without a verb describes: the name before it, or in a dictionary's list the first name."""
    joined = clause.units[0].text == ";" or any(unit.word == words.AND for unit in clause.units[:2])
    name = None if joined else antecedent(clause, reading)
    if name and name.dep in ("nmod", f"nmod:{words.OF}", "conj") and not reading.clause_of[name].finite:
        name = None  # zoon van Jan, broer van Piet
    if name and name.is_name and name.kind != "PLACE" and name.dep not in words.PLACE_RELATIONS:
        return name
    if name and name.is_name and any(unit.lemma in words.SAID_OF_PLACES for unit in clause.units):
        return name
    return _shared(clause, reading)


def _name_after(noun: Unit, reading: Reading) -> Unit | None:
    """De hoofdstad van Frankrijk, Parijs."""
    clause = reading.clause_of[noun]
    rest = [head for head in clause.phrases if head.at > noun.at]
    while rest and (rest[0].preposition == words.OF or reading.is_conjunct(rest[0])):
        noun = rest.pop(0)
    if not rest and clause.following and clause.units[-1] is noun and clause.following.units[0].text == ",":
        name = next((h for h in clause.following.phrases[:1] if h.is_name and _follows(h, clause.following)), None)
        return None if name and clause.verb and reading.is_conjunct(name) else name  # is de vader van Jan, Els en Piet
    return next((h for h in rest[:1] if h.is_name and not h.preposition and h.first == noun.at + 1), None)


def _follows(head: Unit, clause: Clause) -> bool:
    return not head.preposition and head.first == clause.words[0].at


def _of_noun(noun: Unit, clause: Clause, reading: Reading) -> Unit | None:
    if noun.first < 0:
        return noun.head if noun.dep == "appos" else None
    verb = clause.verb
    if noun.preposition == words.AS:
        return _of_clause(clause, reading) if verb else _shared(clause, reading)
    definite = reading.phrase_start(noun).pos == "DET" or bool(noun.preposition)
    apposition = not noun.preposition and (clause.previous or clause.aside) and not verb
    if not apposition and (name := _name_after(noun, reading)) and (definite or not verb or noun.first == 0):
        return name
    if noun.preposition:
        return None
    if verb and verb.lemma in words.COPULAS:
        subject = _of_clause(clause, reading)
        others = [head for head in _bare(clause, reading) if head is not noun]
        return subject if subject is not noun else next((head for head in others[:1] if head.pos != "NOUN"), None)
    if verb:
        return _shared(clause, reading) if verb.shorthand else None
    if clause.previous:
        return _described(clause, reading)
    return _host(clause, reading) if clause.aside else None if definite else ELIDED
