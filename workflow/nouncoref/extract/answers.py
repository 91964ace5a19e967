"""Answers to Dutch questions from a collection of facts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from nouncoref.dutch.dates import date_in
from nouncoref.dutch.names import folded, name_words
from nouncoref.dutch.questions import ONE_PARENT, PAST, Question, read_question
from nouncoref.dutch.role_words import DEPUTY, FORMER, role_words
from nouncoref.extract.facts import Fact
from nouncoref.extract.matching import DATED, covers, words_of
from nouncoref.extract.roles import ROLE

MAX_QUESTION = 500  # characters
_ONE_OBJECT = ("born_at", "born_in", "died_at", "died_in", "age", "capital_of")
_MOST_COMPARED = 200  # different answers; rarer ones are not merged


class Answer(NamedTuple):
    status: str  # answered, unknown, ambiguous or not understood
    values: tuple[str, ...] = ()  # the best supported; several if the question can have several and they tie
    support: tuple[Fact, ...] = ()
    others: tuple[str, ...] = ()  # answers with less support; if ambiguous, whom the name may mean
    note: str = ""


class FactBase:
    def __init__(self, facts: Iterable[Fact]) -> None:
        self._facts: defaultdict[str, list[Fact]] = defaultdict(list)
        self._subjects: set[str] = set()
        for fact in facts:
            self._subjects.add(fact.subject)
            self._facts[fact.relation].append(fact)
            if fact.relation == "married_with":
                self._facts[fact.relation].append(fact._replace(subject=fact.object, object=fact.subject))

    def ask(self, question: str) -> Answer:
        readings = list(read_question(question)) if len(question) <= MAX_QUESTION else []
        past = bool(PAST.search(folded(question[:MAX_QUESTION])))
        answers = [self._answer(reading, past) for reading in readings] or [Answer("not understood")]
        answer = min(answers, key=lambda answer: (not answer.values, not answer.others))
        if len(answer.values) > 1 and ONE_PARENT.search(folded(question)) and readings[0].given == "subject":
            return answer._replace(note="The facts do not tell a father from a mother.")
        return answer

    def _answer(self, question: Question, past: bool = False) -> Answer:
        relation, given, name = question
        facts = self._facts[relation]
        if given == "object" and relation in DATED:
            facts = [fact for fact in facts if date_in(name) and covers(relation, name, fact.object)]
        elif (relation, given) == (ROLE, "object"):
            facts = [fact for fact in facts if _holds(fact.object, name, past)]
        else:
            namesakes = self._subjects if given == "subject" and relation != "capital_of" and facts else set()
            names = _meant(name, {getattr(fact, given) for fact in facts} | namesakes)
            if len(people := _distinct(names)) > 1 and (given == "subject" or relation == "child_of"):
                return Answer("ambiguous", others=tuple(people))
            facts = [fact for fact in facts if getattr(fact, given) in names]
        if not facts:
            return Answer("unknown")
        ranked = _ranked(facts, "object" if given == "subject" else "subject")
        single = relation in _ONE_OBJECT and (given == "subject" or relation == "capital_of")
        tied = 1 if single else sum(len(support) == len(ranked[0][1]) for _, support in ranked)
        count = max(tied, 2) if (relation, given) == ("child_of", "subject") else tied
        count = len(ranked) if (relation, given) == (ROLE, "subject") else count
        values = tuple(value for value, _ in ranked)
        return Answer("answered", values[:count], tuple(f for _, some in ranked[:count] for f in some), values[count:])


def _holds(role: str, asked: str, past: bool = False) -> bool:
    """A minister van Financiën is a minister. A deputy is none, and a former one only was."""
    has, wanted = role_words(role), role_words(asked)
    return wanted <= has and (has - wanted).isdisjoint(DEPUTY if past else DEPUTY | FORMER)


def _meant(name: str, known: set[str]) -> set[str]:
    """The known names that `name` stands for: itself, or fuller ones, or else itself without middle names."""
    for words in dict.fromkeys(map(words_of, (name, name.removesuffix(" s"), name.removesuffix("s")))):
        fuller = {other for other in known if words <= words_of(other)}
        same = {other for other in fuller if words == words_of(other)}
        if found := same if same and len(_distinct(fuller)) > 1 and len(words) > 1 else fuller:
            return found
    ends = itemgetter(0, -1)
    shorter = (other for other in known if len(words_of(other)) > 1 and words_of(other) < words_of(name))
    return {other for other in shorter if ends(name_words(other)) == ends(name_words(name))}


def _distinct(names: set[str]) -> list[str]:
    """Those that are no shorter form of another."""
    kept: list[str] = []
    for name in sorted(names, key=lambda name: (-len(words_of(name)), name)):
        if not any(words_of(name) <= words_of(other) for other in kept[:_MOST_COMPARED]):
            kept.append(name)
    return sorted(kept)


def _ranked(facts: list[Fact], asked: str) -> list[tuple[str, list[Fact]]]:
    """Each answer with its sentences, the most first. 1854 supports 9 februari 1854; named facts break a tie."""
    relation = facts[0].relation if asked == "object" else ""
    by_value: defaultdict[str, dict[tuple[str, str], Fact]] = defaultdict(dict)
    for fact in facts:
        by_value[getattr(fact, asked)].setdefault((fact.document, fact.sentence or str(id(fact))), fact)
    frequent = [value for value, _ in Counter({v: len(s) for v, s in by_value.items()}).most_common(_MOST_COMPARED)]
    for value in reversed(frequent):
        fuller = (other for other in frequent if other != value and other in by_value)
        if target := next((other for other in fuller if _says_more(relation, other, value)), None):
            by_value[target] |= by_value.pop(value)
    ranked = [(value, list(support.values())) for value, support in by_value.items()]
    return sorted(ranked, key=lambda pair: (-len(pair[1]), -sum(fact.via == "named" for fact in pair[1])))


def _says_more(relation: str, full: str, short: str) -> bool:
    """Nieuw-Amsterdam does not say more than Amsterdam."""
    if relation == ROLE:
        return _holds(full, short)
    return covers(relation, short, full) and (not relation.endswith("_in") or covers(relation, full, short))
