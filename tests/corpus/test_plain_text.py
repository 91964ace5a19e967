"""Text as people have it: its paragraphs, what the parser reads of it, and the way back to the file."""

import pytest

from nouncoref.corpus.document import Sentence, Token
from nouncoref.corpus.readers.text import MAX_PARAGRAPH, paragraphs, read_paragraphs, split_paragraphs
from nouncoref.corpus.spelling import read_spelling
from nouncoref.errors import InputError

LONG = "De raad vergaderde tot diep in de nacht over de begroting, maar over de nieuwe haven werd men het niet eens."


def tokens(parser, text):
    return [token for sentence in parser.parse_text(split_paragraphs(text)) for token in sentence.tokens]


@pytest.mark.parametrize(
    "parts",
    [
        ["Storm velt eik", "Els Kok zag de boom op haar schuur vallen."],
        ["Provincie schrapt buslijn na protest", "Els Kok is kwaad."],
        ["Politie grijpt in", "De rust keerde terug."],
        ["HET WEER", "Morgen regent het in het hele land, zo\nmeldt de krant."],
        ["Storm velt eik", "Schuur vernield", "'s Nachts viel de boom op de schuur van de buren."],
        [LONG, "Een tussenkop", LONG, LONG],
        ["Neem mee:", "- een jas", "- brood voor\n  onderweg", "Els wacht om acht uur bij de ingang."],
        ["1. Was de prei", "2. Snijd de ui"],
        ["• jas", "• tas"],
        ["DEN BOSCH (ANP) -", " Els Kok stopt."],
        ["Beste Els,", "Morgen kom ik de boeken bij je terugbrengen."],
        ["Het bestuur sprak met\nEls Kok over de plannen voor een nieuwe kantine."],
        ["Vandaag bezocht de oude schrijfster\nEls Kok haar school."],
        ["Het huis aan de dijk werd gebouwd in\n1830. Later kocht dhr.\nKok het van de erven van de\nbouwer."],
        ["De wind\nWaait over land en zee,\nEn neemt de blaren mee\nNaar huis."],
        ["DE RAAD VERGADERDE GISTEREN LANG\nOVER DE HAVEN."],
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_which_line_breaks_end_a_paragraph(parts, line_end):
    text = "\n".join(parts).replace("-\n ", "- ").replace("\n", line_end)
    assert list(split_paragraphs(text)) == [" ".join(part.split()) for part in parts]


def test_a_line_of_invisible_marks_is_empty():
    assert list(paragraphs(iter(["een", "twee", "\u200b\xa0", "drie"]))) == ["een twee", "drie"]


def test_a_long_paragraph_is_cut_at_a_sentence_end():
    pieces = list(split_paragraphs(text := "Zij liep\nnaar huis. " * 3000))
    assert all(len(piece) <= MAX_PARAGRAPH and piece.endswith(".") for piece in pieces)
    assert " ".join(pieces).split() == text.split()


@pytest.mark.parametrize(
    ("text", "forms", "words"),
    [
        ("zo’n foto´s m`n", "zo’n foto´s m`n", "zo'n foto's m'n"),
        ("’k woon in ‘s-Hertogenbosch", "’k woon in ‘s-Hertogenbosch", "'k woon in 's-Hertogenbosch"),
        ("„ja” «nee»", "„ ja ” « nee »", '" ja " " nee "'),
        ("ﬁjne ĳsjes", "ﬁjne ĳsjes", "fijne ijsjes"),
        ("\u200ehet\u2060 cafe\u0301\xa0sloot", "het cafe\u0301 sloot", "het café sloot"),
        ("tv\u2011toe\xadstel", "tv\u2011toe\xadstel", "tv-toestel"),
        ("wet-\r\n  houder wet\xad\nhouder", "wethouder wethouder", "wethouder wethouder"),
        ("Zuid-\nAfrika zee-\negel", "Zuid-Afrika zee-egel", "Zuid-Afrika zee-egel"),
        ("ex-\nwet-\nhouder ex-\ntra", "ex-wethouder extra", "ex-wethouder extra"),
        ("op-\nen afrit, eige-\nnaar", "op- en afrit , eigenaar", "op- en afrit , eigenaar"),
        ("(ex-)leden, klant(en) (of niet)", "(ex-)leden , klant(en) ( of niet )", "ex-leden , klant ( of niet )"),
        ("weg—voorgoed", "weg — voorgoed", "weg — voorgoed"),
        ("DE TREIN NAAR UTRECHT. HIJ STOPT", "DE TREIN NAAR UTRECHT . HIJ STOPT", "De trein naar Utrecht . Hij stopt"),
        ("het OM zag HAAR", "het OM zag HAAR", "het OM zag haar"),
    ],
)
def test_the_parser_reads_plain_words_and_the_forms_stay(parser, text, forms, words):
    found = tokens(parser, text)
    assert [token.form for token in found] == forms.split()
    assert [token.word for token in found] == words.split()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_tokens_know_their_place_in_the_file(parser, tmp_path, encoding):
    text = "Kop\r\n*** START OF THE PROJECT GUTENBERG EBOOK ***\r\n\r\n  _Ree\u0308n_--ﬂink ge-\r\nvoed.\r\n\r\nJa\r\n"
    (path := tmp_path / "a.txt").write_bytes(f"{text}*** END OF THE PROJECT GUTENBERG EBOOK ***".encode(encoding))
    found = [token for sentence in parser.parse_text(read_paragraphs(path)) for token in sentence.tokens]
    assert [text[t.char_start : t.char_end] for t in found] == ["Ree\u0308n", "--", "ﬂink", "ge-\r\nvoed", ".", "Ja"]
    assert [t.word for t in found] == ["Reën", "—", "flink", "gevoed", ".", "Ja"]
    assert [t.space_after for t in found] == [False, False, True, False, True, True]


@pytest.mark.parametrize("marks", ["“”", '""', "‘’", "„”"])
def test_a_closing_quote_ends_its_sentence(parser, marks):
    text = "{}Wij blijven hier.{} Els sloot de deur. {}Nee!{}".format(*marks * 2)
    assert [len(sentence.tokens) for sentence in parser.parse_text([text])] == [6, 5, 4]


def test_a_tokenised_corpus_is_normalised_too(parser):
    forms = ["DE", "BUURMAN", "waste", "z’n", "au\xadto", "\u200b"]
    [sentence] = parser.parse_sentences([Sentence([Token(form) for form in forms])])
    assert [token.form for token in sentence.tokens] == forms
    assert [token.word for token in sentence.tokens] == ["De", "buurman", "waste", "z'n", "auto", "\u200b"]


@pytest.mark.parametrize(
    "text",
    [
        "visch vis\nzoo'n ~zo'n~zulk\n",
        "# lijst\r\n\r\nvisch\tvis\t\r\nzoo’n\xa0zo’n",
        "Oud;Nieuw\nvisch;vis;\n;;\nzoo'n; zo'n\n",
        'old,new\n"visch","vis"\nzoo\'n, zo\'n\n',
        '"visch" "vis"\n"zoo\'n"\t"zo\'n"\n',
    ],
)
def test_a_spelling_list_as_people_save_it(tmp_path, text):
    (path := tmp_path / "list.csv").write_bytes(text.encode("utf-16"))
    assert read_spelling(path) == {"visch": "vis", "zoo'n": "zo'n"}


def test_a_spelling_line_of_three_words_is_refused(tmp_path):
    (path := tmp_path / "list.txt").write_text("visch vis\nten slotte tenslotte\n")
    with pytest.raises(InputError, match=r"list.txt:2: expected two words"):
        read_spelling(path)
