"""Quotations and speakers, on minimal sentences."""

import pytest

from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.quotations import find_quotations
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.resolve.systems.ranker.dialogue import find_dialogue
from parsed_text import unparsed


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ('" Kom hier , " zei Jan .', ['" Kom hier , "']),
        ("Jan zei : „ Kom .\nSchiet op . ”\nHij ging .", ["„ Kom . Schiet op . ”"]),
        ("‘ Ja , ’ zei Jan , ‘ ik kom . ’", ["‘ Ja , ’", "‘ ik kom . ’"]),
        ("- Kom hier , zei Jan .\n- Nee .", ["- Kom hier ,", "- Nee ."]),
        ('Hij las de " Times " gisteren .', []),
        ('" Nooit gesloten .\nHij ging .', ['" Nooit gesloten .']),
        ('"', ['"']),
    ],
)
def test_quotations(text, speech):
    tree = Tree(unparsed(text))
    assert [" ".join(token.form for token in tree.tokens[q.start : q.end]) for q in find_quotations(tree)] == speech


def test_speakers_hearers_and_turns():
    document = unparsed(
        '" [a Ik ] wacht , [b Marie ] , " zei [a Jan ] .\n" Kom [a je ] ? " vroeg [b zij ] aan [a hem ] .'
    )
    m = describe_wide([document])
    d, texts = find_dialogue([document], m), m.text.words()
    assert texts[d.quoted].tolist() == ["ik", "marie", "je"]
    assert texts[d.speaker[d.turn]].tolist() == ["jan"] * 3 + ["zij"] * 3
    assert (texts[d.vocative].tolist(), texts[d.addressed].tolist()) == (["marie"], ["hem"])
    assert texts[d.place.argsort()].tolist() == ["jan", "marie", "ik", "zij", "hem", "je"]
