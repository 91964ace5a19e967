"""Quotations and speakers, on minimal sentences."""

from dataclasses import replace

import pytest

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.quotations import find_quotations
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.resolve.systems.ranker.dialogue import find_dialogue, self_references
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


@pytest.mark.parametrize("after_colon", [" ", "\n"])
def test_each_announced_speaker_has_a_turn(after_colon):
    text = '[a Els ] riep :_" [a Ik ] zoek [a mijn ] tas . " [b Tom ] zei :_" [b Ik ] niet . "'
    document = unparsed(text.replace("_", after_colon))
    m = describe_wide([document])
    m = replace(m, function=Coded.of(["subject", "subject", "NA", "subject", "subject"]))
    d = find_dialogue([document], m)
    assert d.speaker[d.turn].tolist() == [0, 0, 0, 3, 3]
    assert self_references(m, d).tolist() == [-1, 0, -1, -1, 3]


@pytest.mark.parametrize("lead", ["[a Els ] vertelde", "[a Els ] kwam en vertelde", "[a Els ] zei"])
def test_a_hearer_is_no_speaker_though_it_is_parsed_as_a_subject(lead):
    document = unparsed(lead + ' [b de pers ] : " [a Ik ] stop . "')
    tokens = document.sentences[0].tokens
    verb = len(lead.split()) - 2
    tokens[:] = [replace(token, head=0 if n == verb else verb) for n, token in enumerate(tokens, 1)]
    m = replace(describe_wide([document]), function=Coded.of(["subject"] * 3))
    d = find_dialogue([document], m)
    assert m.text.words()[d.speaks].tolist() == ["els"]


@pytest.mark.parametrize("marks", ["„“", "””", "»«", "’’"])
def test_spacing_shows_the_side_of_a_mark(parser, marks):
    text = "{}Kom binnen,{} zei Els. Tom bleef staan. {}Straks.{}".format(*marks * 2)
    tree = Tree(Document("d", list(parser.parse_text([text]))))
    assert [(q.start, q.end) for q in find_quotations(tree)] == [(0, 5), (12, 16)]
