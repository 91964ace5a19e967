"""The thesis's features and pairs, on minimal Dutch sentences."""

import numpy as np
import pytest

from nouncoref.corpus.annotation import add_missing_layers, missing_layers, standardise
from nouncoref.corpus.document import Document, Mention, Sentence, Token
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.phrases import with_all_noun_phrases
from nouncoref.pairs import meaning
from nouncoref.pairs.baseline import BASELINE
from nouncoref.pairs.candidates import corefer, pairs_in_window
from nouncoref.pairs.coded import as_coded
from nouncoref.pairs.describe import describe_mentions
from nouncoref.pairs.nouns import Nouns
from studies import GOLD

TEXT = """
De/LID[bep]/2/det man/N[soort,ev,zijd]/3/su leest/WW[pv]/0/ROOT den/LID[bep]/5/det roman/N[soort,ev,zijd]/3/obj1
Brugge/N[eigen,ev,onz]/4/su/B-LOC de/LID[bep]/3/det stad/N[soort,ev,zijd]/1/app slaapt/WW[pv]/0/ROOT
Zie/WW[pv]/0/ROOT boeken/N[soort,mv]/1/obj1 in/VZ[init]/1/mod de/LID[bep]/5/det stad/N[soort,ev,zijd]/3/obj1 Gent/N[eigen,ev]/5/app/B-LOC
Toen/BW[]/2/mod sliep/WW[pv]/0/ROOT dien/VNW[aanw,det,prenom]/4/det MAN/N[soort,ev,zijd]/2/su
Man/N[soort,ev,zijd]/0/ROOT
"""  # noqa: E501
SPANS = {"de man": (0, 2), "den roman": (3, 5), "brugge": (5, 6), "de stad": (6, 8), "boeken": (10, 11)}
SPANS |= {"de stad gent": (12, 15), "dien man": (17, 19), "man": (19, 20)}


def document():
    def token(form, xpos, head, relation, ne="O"):
        return Token(
            form, {"boeken": "boek"}.get(form, form.lower()), xpos=xpos, head=int(head), deprel=relation, ne=ne
        )

    sentences = [Sentence([token(*word.split("/")) for word in line.split()]) for line in TEXT.strip().splitlines()]
    mentions = [Mention(*span, "man" if text.split()[-1] == "man" else text) for text, span in SPANS.items()]
    standardise(text := Document("text", sentences, mentions), {})
    return text


def values(features, source, antecedent, anaphor):
    i, j = (np.array([list(SPANS).index(text)]) for text in (antecedent, anaphor))
    return " ".join(as_coded(feature(source, i, j)).words()[0] for feature in features)


@pytest.mark.parametrize(
    ("antecedent", "anaphor", "expected"),
    [
        ("de man", "den roman", "0 yes yes yes no no no leest VERB yes no no"),
        ("de man", "dien man", "3 no yes yes no subject no sliep VERB no yes no"),
        ("de man", "man", "4 no yes yes no no yes NA NA no no no"),
        ("den roman", "man", "4 no yes yes no no no NA NA no no no"),
        ("brugge", "de stad", "0 yes yes no no no no brugge PROPN yes no yes"),
        ("den roman", "boeken", "2 yes no no no object no zie VERB no no no"),
        ("brugge", "de stad gent", "1 yes yes no yes no no in ADP yes no no"),
        ("de stad", "de stad gent", "1 yes yes yes no no yes in ADP yes no no"),
        ("boeken", "de stad gent", "0 yes no no no no no in ADP yes no no"),
    ],
)
def test_baseline(antecedent, anaphor, expected):
    assert values(BASELINE, describe_mentions([document()]), antecedent, anaphor) == expected


@pytest.mark.parametrize(
    ("antecedent", "anaphor", "on_match", "expected"),
    [
        ("de man", "dien man", True, "yes 1 0,0"),
        ("de man", "dien man", False, "yes 0 0,0"),
        ("den roman", "boeken", False, "no 1 7,7"),
        ("de man", "boeken", True, "no 0 0,7"),
        ("brugge", "man", True, "no 0 NA,0"),
        ("de stad", "de stad gent", True, "yes 0 NA,NA"),
    ],
)
def test_cluster_features(antecedent, anaphor, on_match, expected):
    nouns = Nouns(describe_mentions([document()]), {"man": 0, "roman": 7, "boek": 7}, on_match)
    features = (meaning.same_head, meaning.same_cluster, meaning.cluster_pair)
    assert values(features, nouns, antecedent, anaphor) == expected


@pytest.mark.parametrize("window", [0, 1, 20, 10**12])
def test_pairs_are_those_of_a_plain_loop(window):
    m = describe_mentions(read_corpus(GOLD[:3]))
    anaphors, antecedents = m.kind.is_in("common"), m.kind.is_in("common", "name")
    expected = [
        (i, j)
        for j in np.flatnonzero(anaphors)
        for i in range(j)
        if antecedents[i] and m.document[i] == m.document[j] and int(m.sentence[j] - m.sentence[i]) <= window
    ]
    assert list(zip(*pairs_in_window(m, window, anaphors, antecedents), strict=True)) == expected


def test_all_noun_phrases_keep_the_annotated_chains():
    text = document()
    text.mentions = [mention for mention in text.mentions if mention.entity == "man"]
    m = describe_mentions([with_all_noun_phrases(text)])
    words = m.text.words()
    assert " | ".join(words) == "de man | den roman | brugge | de stad | boeken | de stad | gent | dien man | man"
    i, j = pairs_in_window(m, 20, *[np.ones(len(m), bool)] * 2)
    assert [(words[a], words[b]) for a, b in np.stack([i, j], 1)[corefer(m, i, j)]] == [
        ("de man", "dien man"),
        ("de man", "man"),
        ("dien man", "man"),
    ]


def test_the_corpus_own_head_wins():
    text = document()
    text.mentions = [Mention(12, 15, "a", head=14)]
    assert describe_mentions([text]).key.words().tolist() == ["Gent"]


def test_the_parser_adds_only_what_is_missing(parser):
    tags = {"De": "LID[bep]", "menschen": "N[eigen,ev]", "slapen": "WW[pv]"}
    standardise(
        text := Document("text", [Sentence([Token(w, xpos=t) for w, t in tags.items()])]), {"menschen": "mensen"}
    )
    assert missing_layers(text) == ["lemmas", "dependencies", "named entities"]
    add_missing_layers(text, parser)
    noun = text.tokens()[1]
    assert (noun.form, noun.word, noun.upos, noun.deprel, missing_layers(text)) == (
        "menschen",
        "mensen",
        "PROPN",
        "nsubj",
        [],
    )
