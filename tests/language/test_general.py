"""A language that is known only through UD."""

import random

import numpy as np
import pytest

from nouncoref.clusters.contexts.background_nouns import noun_keys
from nouncoref.clusters.contexts.dependency_contexts import dependency_contexts
from nouncoref.clusters.contexts.descriptions import descriptions
from nouncoref.clusters.sources.brown import Brown
from nouncoref.corpus.document import Token
from nouncoref.language.instances import DUTCH, language_of
from nouncoref.pairs.baseline import gen_agree
from nouncoref.pairs.describe import describe_mentions
from parsed_text import parsed

ANY = language_of("xx")


def described(text, column, language=ANY):
    return getattr(describe_mentions([parsed(text)], language=language), column).words().tolist()


def sentence(text):
    return parsed(text).sentences[0]


@pytest.mark.parametrize(
    ("phrase", "kind"),
    [
        ("bilen/NOUN/0/root/bil/Definite=Def", "definite"),
        ("bil/NOUN/0/root/bil/Definite=Ind", "NA"),
        ("en/DET/2/det/en/PronType=Art bil/NOUN/0/root/bil/Definite=Ind", "indefinite"),
        ("denne/DET/2/det/denne/PronType=Dem bilen/NOUN/0/root/bil/Definite=Def", "demonstrative"),
        ("bilen/NOUN/0/root/bil/Definite=Def min/PRON/1/nmod/min/Poss=Yes", "possessive"),
        ("all/DET/3/det:predet the/DET/3/det/the/Definite=Def|PronType=Art cars/NOUN/0/root/car", "definite"),
        ("the/DET/2/det/the/Definite=Def man/NOUN/3/nmod:poss car/NOUN/0/root", "possessive"),
        ("cars/NOUN/0/root of/ADP/4/case the/DET/4/det/the/Definite=Def year/NOUN/1/nmod", "NA"),
        ("die/ADJ/2/amod het/NOUN/0/root", "NA"),  # no Dutch word counts
    ],
)
def test_the_determiner_is_a_dependent_or_a_suffix(phrase, kind):
    assert described(f"[a {phrase} ]", "determiner") == [kind]


def test_genders_agree_if_they_have_a_value_in_common_and_never_without_one():
    genders = ["Gender=Fem", "Gender=Fem,Masc", "Gender=Neut", "Number=Sing"]
    m = describe_mentions([parsed("\n".join(f"[a x/NOUN/0/root/x/{g} ]" for g in genders))], language=ANY)
    assert gen_agree(m, np.array([0, 1, 1, 2, 3]), np.array([1, 1, 2, 3, 3])).tolist() == [1, 1, 0, 0, 0]
    article = "[a de/DET/2/det casa/NOUN/0/root ]"
    assert (described(article, "gender"), described(article, "gender", DUTCH)) == (["NA"], ["Com"])


def test_a_coordination_is_plural():
    both = "[a [b cat/NOUN/0/root ] and/CCONJ/3/cc dog/NOUN/1/conj ]"
    assert described(both, "number") == ["Plur", "Sing"]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Häuser/NOUN/0/root/Haus", ["haus"]),
        ("women/NOUN/0/root/woman/Number=Plur", ["woman"]),
        ("Москве/PROPN/0/root/москва", ["Москва"]),
        ("New/PROPN/2/compound/New York/PROPN/3/compound/York hotel/NOUN/0/root", ["New_York", "hotel"]),
        ("Jean/PROPN/0/root/Jean -/PUNCT/3/punct Luc/PROPN/1/flat/Luc", ["Jean_Luc"]),
        ("Anna/PROPN/0/root/Anna Eva/PROPN/1/conj/Eva", ["Anna", "Eva"]),
        ("घर/NOUN/0/root किताबें/NOUN/1/conj/किताब 书/NOUN/1/conj", ["घर", "किताब", "书"]),
        ("den/NOUN/0/root 12/NOUN/1/conj %/NOUN/1/conj x/NOUN/1/conj", ["den"]),
    ],
)
def test_keys(text, keys):
    assert list(noun_keys(sentence(text).tokens, ANY).values()) == keys


def test_any_tree_gives_keys_without_white_space():
    rng = random.Random(1)
    for _ in range(300):
        size = rng.randint(1, 30)
        words, tags, labels = ["A b", "c", " ", "Ä"], ["PROPN", "NOUN", "X"], ["flat", "compound", "fixed", "obj"]
        tokens = [
            Token(rng.choice(words), "", rng.choice(tags), head=rng.randint(0, size), deprel=rng.choice(labels))
            for _ in range(size)
        ]
        assert all(len(ANY.noun_key(tokens, n).split()) == 1 for n in range(size))


@pytest.mark.parametrize(
    ("key", "head"),
    [
        ("sykehus", "sykehus"),
        ("klimadirektiv", "direktiv"),
        ("arbeidsdirektiv", "direktiv"),
        ("eu-direktiv", "direktiv"),
        ("Anna_Berg", "Berg"),
        ("información", ""),
        ("xyzdirektiv", ""),
        ("klimabil", ""),
    ],
)
def test_a_compound_needs_two_known_parts(key, head):
    assert ANY.known_head(key, {"sykehus", "klima", "arbeid", "direktiv", "bil", "formación", "in", "Berg"}) == head


def test_a_noun_with_a_capital_is_found_by_its_key_but_not_in_dutch():
    words = [("0", "Haus", 9), ("10", "Essen", 8), ("11", "essen", 1)]
    assert Brown(words, 1, ANY).paths == {"Haus": "0", "haus": "0", "Essen": "10", "essen": "11"}
    assert Brown(words, 1, language_of("de")).paths["essen"] == "10"
    assert "haus" not in Brown(words, 1).paths


def test_contexts_and_descriptions_go_by_features():
    clause = sentence("wine/NOUN/0/root that/PRON/3/nsubj/that/PronType=Rel spoils/VERB/1/acl:relcl/spoil")
    assert list(dependency_contexts(clause, {0: "wine"}, ANY)) == [("subject:spoil", "wine")]
    assert not list(dependency_contexts(clause, {0: "wine"}))
    said = "Oslo/PROPN/3/nsubj/Oslo er/AUX/3/cop by/NOUN/0/root"
    assert [found.noun for found in descriptions(sentence(said).tokens, ANY)] == ["by"]
    assert not list(descriptions(sentence(said + " ikke/PART/3/advmod/ikke/Polarity=Neg").tokens, ANY))
