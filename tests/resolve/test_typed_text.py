"""What the resolver reads of typed text: its names, its sentences, and tokens free of markup."""

import random
import re

import pytest

from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.corpus.readers.text import split_paragraphs
from nouncoref.resolve.names import find_names
from nouncoref.resolve.parsing import resolver_parser

# Square brackets mark the names.
MARKED = """
[Van Wijk] woonde in [Ede].
[De Groot] was lovend over [Van Wijk].
[Koopmans] was lovend over [De Groot].
[Van der Meer] zei niets.
[Van den Berg] is moe.
Gisteren belde [Van der Meer] de politie.
['t Hart] schreef een boek.
[Maarten 't Hart] schreef een boek.
[El Amrani] scoorde twee keer.
[Fatima el Amrani] scoorde.
Volgens [J.P. de Vries] klopt dat niet.
[A. van de Berg] vindt het goed.
[Cornelia Maria (Corrie) van Wijk] ([Zwolle], 14 maart 1931) was scheikundige.
Antwerps schepen van [Mobiliteit] [Koen Vermeiren] ([N-VA]) wil meer trams.
Minister van [Financiën] [Wopke Hoekstra] treedt af.
De minister van [Justitie] en [Veiligheid] [Ferd Grapperhaus] sprak.
Minister van [Financiën] [Van Rij] sprak.
De trainer van [Vitesse] [Edward Sturing] is boos.
Wethouder [Piet Klein] gaf hem een medaille.
Uitgever [Frank Dekker] prijst haar werk.
Minister [Verhagen] sprak.
Premier [Theresa May] sprak.
Minister [De Jonge] sprak.
Burgemeester [Van der Laan] sprak.
Gisteren gaf [Anna] [Karel] een boek.
Toen gaf [Pieter] [Lotte] de sleutel.
Toen gaf [Anna de Vries] [Karel Smit] een boek.
Het boek gaf [Anna] aan [Karel].
[Jan] van [Philips] belde. [Philips] groeit.
[Bill Gates] van [Microsoft] belde.
[Vincent van Gogh] schilderde.
De [iPhone 4] is duur.
Vorig jaar verkocht [Apple] 4 miljoen toestellen.
[Roos] zocht haar fiets.
[Floor] lachte.
[Bas] is moe.
[Ben] zocht zijn fiets.
Ben je moe?
Elke dag regent het.
De [Rotterdammers] kwamen op achterstand.
Van [Amsterdam] naar [Utrecht] is het ver.
Van [Anna] kreeg hij een boek.
Van [Philips] kreeg hij een radio.
[De Vries] is moe.
[De Boer] is moe.
[De Jong] en [De Wit] spraken.
[Jan Bakker] en [Lotte Kok] spraken.
[Bakker] zei niets.
[Visser] feliciteerde [Kok].
[Kok] is moe.
[Smit] zag [Bos].
[Klein] gaf hem een medaille.
De boer is moe.
De [Tweede Kamer] stemt.
Het [Rijksmuseum] is open.
[Den Haag] is mooi.
Hij woont in ['s-Hertogenbosch].
[Sophie in 't Veld] sprak.
Mevrouw [de Vries] sprak.
[Willem Frederik Hermans] schreef.
De [Anne Frank Stichting] groeit.
Hij studeerde aan de [Universiteit van Amsterdam].
Hij stierf in 2020 in het [Onze Lieve Vrouwe Gasthuis].
Onze [Jan] is ziek.
[Jan Bakker] richtte [Bakker BV] op.
De vijfenveertigjarige [Amsterdammer] [Kees Bakker] won.
[Ter Horst] zei niets.
[Van Dijk] en [Van Dam] spraken.
[Jan Schilder] en [Els Koning] kwamen.
"""
SENTENCES = [
    "Hij was moe.", "Zij kende Corrie van Wijk.", "Ze stond op.", "Het was 1931.", "Hij zag Tom.", "Hij zag Ed.",
    "Dat wist hij al.", "Wie was dat?", '"Ik ga", zei hij.', '"Ik kom niet."', '"Kom je?" vroeg ze.', "Ik dank u.",
    "De Groot lachte.", "Ze woont in de VS.", "'s Avonds las ze.", "Dhr. De Vries en dr. A. Smit kwamen.",
    "Premier Theresa May en Boris Johnson Jr. spraken met J.P. de Wit.", "Hij zei: Ik blijf.", "Hij ging (alleen).",
]  # fmt: skip


@pytest.fixture(scope="module")
def sentence_keeper(parser):
    return resolver_parser()


def parsed(parser, text):
    return list(parser.parse_text(split_paragraphs(text)))


@pytest.mark.parametrize("marked", MARKED.strip().splitlines())
def test_names_are_found_whole_and_apart(sentence_keeper, marked):
    text = re.sub(r"[][]", "", marked)
    tree = Tree(Document("text", list(sentence_keeper.parse_text([text]))))
    found = ["".join(t.form + " " * t.space_after for t in tree.tokens[a:b]).strip() for a, b in find_names(tree)]
    assert found == re.findall(r"\[(.*?)\]", marked)


def test_sentences_end_at_their_stop_and_nowhere_else(sentence_keeper):
    draw = random.Random(1)
    paragraphs = [draw.sample(SENTENCES, len(SENTENCES)) for _ in range(8)]
    text = "\n\n".join(map(" ".join, paragraphs))
    found = [text[s.tokens[0].char_start : s.tokens[-1].char_end] for s in parsed(sentence_keeper, text)]
    assert found == [sentence for paragraph in paragraphs for sentence in paragraph]


@pytest.mark.parametrize(
    "text",
    [
        "<b>Pieter</b> zocht zijn fiets. Hij was moe.",
        '<p>Pieter zocht <a href="fiets.html" class=los>zijn fiets</a>.</p> <p><i>Hij</i> was moe.<br/></p>',
        "**Pieter** zocht zijn fiets. **Hij** was moe.",
    ],
)
def test_tags_are_punctuation_and_leave_the_parse_alone(sentence_keeper, text):
    def analysis(sentences):
        words = [(s, t) for s in sentences for t in s.tokens if t.form[0] not in "<*"]
        return [(t.form, t.upos, t.deprel, t.head and s.tokens[t.head - 1].form) for s, t in words]

    sentences = parsed(sentence_keeper, text)
    assert analysis(sentences) == analysis(parsed(sentence_keeper, "Pieter zocht zijn fiets. Hij was moe."))
    tokens = Document("text", sentences).tokens()
    assert "".join(token.form for token in tokens).replace(" ", "") == text.replace(" ", "")
    assert all(text[token.char_start : token.char_end] == token.form for token in tokens)
    assert {token.upos for token in tokens if token.form[0] in "<*"} == {"PUNCT"}


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Karel verkoopt zijn boot[1] [zie bijlage].", ["Karel verkoopt zijn boot [ 1 ] [ zie bijlage ] ."]),
        ("<h1>Storm</h1><p>Els schrok.</p>", ["<h1> Storm </h1>", "<p> Els schrok . </p>"]),
        ("<hr>", ["<hr>"]),
        ("Nu gaat-ie naar de anti-iepziektedag.", ["Nu gaat -ie naar de anti-iepziektedag ."]),
        ("Dan is a <b en c> d.", ["Dan is a < b en c > d."]),
        ("hij was moe. anna zag hem.", ["hij was moe .", "anna zag hem ."]),
    ],
)
def test_what_is_markup(sentence_keeper, text, sentences):
    found = parsed(sentence_keeper, text)
    assert [" ".join(token.form for token in sentence.tokens) for sentence in found] == sentences
    assert all(token.upos == "PUNCT" for sentence in found for token in sentence.tokens if token.form in "[]")
