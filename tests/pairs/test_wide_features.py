"""Hoste's features and filters, on her own example and on minimal Dutch sentences."""

from dataclasses import replace

import numpy as np
import pytest

from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.corpus.formats import read_corpus
from nouncoref.dutch.noun_classes import noun_class
from nouncoref.pairs.candidates import pairs_in_window
from nouncoref.pairs.feature_groups import GROUPS, group_columns, wide_column, wide_columns
from nouncoref.pairs.filters import UNDECIDED, rule_labels
from nouncoref.pairs.nouns import Nouns
from nouncoref.pairs.wide_mentions import WideMentions, describe_wide
from nouncoref.resolve.parsing import reparsed
from parsed_text import parsed
from studies import GOLD

FEATURES = {feature.__name__: feature for group in GROUPS.values() for feature in group}
FORD_GENK = parsed(
    "Algemeen/ADJ/2/amod directeur/NOUN/8/nsubj Jan/PROPN/2/appos Gijsen/PROPN/3/flat van/ADP/6/case "
    "[ford Ford/PROPN/2/nmod Genk/PROPN/6/flat ] maakt/VERB/0/root/maken bekend/ADJ/8/compound:prt dat/SCONJ/20/mark "
    "[ford het/DET/12/det bedrijf/NOUN/20/nsubj ] de/DET/16/det volgende/ADJ/16/amod twee/NUM/16/nummod "
    "jaar/NOUN/20/obl 1400/NUM/18/nummod banen/NOUN/20/obj wil/AUX/20/aux schrappen/VERB/8/ccomp ./PUNCT/8/punct"
)
STORY = parsed("""
[a Anna/PROPN/3/nsubj Visser/PROPN/1/flat ] ziet/VERB/0/root [b een/DET/5/det man/NOUN/3/obj ]
[b Hij/PRON/2/nsubj ] groet/VERB/0/root [a haar/PRON/2/obj ]
[c Verenigde/PROPN/3/nsubj Naties/PROPN/1/flat ] helpen/VERB/0/root [d een/DET/5/det kind/NOUN/3/obj ]
[c VN/PROPN/2/nsubj ] helpen/VERB/0/root [e hen/PRON/2/obj ]
[a Visser/PROPN/2/nsubj ] wacht/VERB/0/root
[b De/DET/2/det man/NOUN/3/nsubj ] ziet/VERB/0/root [b hem/PRON/3/obj ] [f de/DET/6/det man/NOUN/3/obl ]
""")


def pair(m, antecedent, anaphor):
    texts = m.text.words().tolist()
    i = texts.index(antecedent)
    return np.array([i]), np.array([texts.index(anaphor, i + 1)])


def values(document, antecedent, anaphor, names, **resources):
    m = describe_wide([document])
    i, j = pair(m, antecedent, anaphor)
    return " ".join(wide_column(FEATURES[name], Nouns(m, **resources), i, j).words()[0] for name in names.split())


def test_ford_genk_has_the_values_of_her_slide():
    """Her labels are Alpino's, where the name is the obj1 of `van`; in UD it is the nmod of `directeur`."""
    found = values(FORD_GENK, "ford genk", "het bedrijf", "j_label i_label label_match j_clause i_clause root_overlap")
    assert found == "nsubj nmod no subordinate main no"
    assert (
        values(FORD_GENK, "ford genk", "het bedrijf", "j_path i_path") == "schrappen/nsubj maken/nsubj/directeur/nmod"
    )
    assert values(FORD_GENK, "ford genk", "het bedrijf", "i_type j_type j_def j_class left_wd2 right_wd1") == (
        "name common yes organisation bekend de"
    )


def test_ford_genk_from_the_parser(parser):
    found = values(reparsed(FORD_GENK, parser), "ford genk", "het bedrijf", "j_label label_match j_clause i_clause")
    assert found == "nsubj no subordinate main"


@pytest.mark.parametrize(
    ("antecedent", "anaphor", "names", "expected"),
    [
        ("anna visser", "visser", "alias comp_match str_match ij_type", "yes no yes name"),
        ("verenigde naties", "vn", "alias str_match", "yes no"),
        ("anna visser", "vn", "alias", "no"),
        ("een man", "de man", "same_head comp_match root_overlap dist_sent", "yes no yes 5"),
        ("de man", "de man", "comp_match alias", "yes no"),
        ("een man", "hij", "gender_match number_match i_function j_function j_pronoun", "yes yes object subject hij"),
        ("een man", "haar", "gender_match i_gender j_gender", "no male female"),
        ("een kind", "hen", "number_match gender_match i_class", "no NA person"),
    ],
)
def test_features(antecedent, anaphor, names, expected):
    assert values(STORY, antecedent, anaphor, names) == expected


def test_wordnet_features():
    for senses, expected in [({"man": [0], "kind": [0]}, "yes no"), ({"man": [0], "kind": [1]}, "no yes")]:
        assert (
            values(STORY, "een man", "een kind", "synonym hypernym", wordnet=Wordnet(senses, [[1], []], {})) == expected
        )


def test_cluster_features():
    names = "cluster_i cluster_j same_cluster"
    assert values(STORY, "een man", "een kind", names, clusters={"man": 7, "kind": 7}) == "7 7 1"
    assert values(STORY, "een man", "een kind", names, clusters={"man": 7}) == "7 NA 0"


@pytest.mark.parametrize(
    ("filters", "antecedent", "anaphor", "label"),
    [
        ("fdef", "een man", "een kind", 0),
        ("fdef", "een man", "de man", UNDECIDED),
        ("fhead", "een man", "visser", 0),
        ("fhead", "een man", "vn", UNDECIDED),  # three sentences apart
        ("fhead", "een man", "de man", UNDECIDED),
        ("fagree", "een man", "haar", 0),
        ("fagree", "een kind", "hen", 0),
        ("fagree", "een man", "hij", UNDECIDED),
        ("fagree", "haar", "de man", UNDECIDED),  # no pronoun
        ("f3s", "hij", "hem", 0),
        ("f3s", "een man", "hen", UNDECIDED),
        ("f3s", "een man", "visser", UNDECIDED),
        ("fmatch", "de man", "de man", 1),
        ("fmatch", "een man", "de man", UNDECIDED),
        ("fdef fmatch", "een man", "een kind", 0),
        ("combi1", "de man", "de man", UNDECIDED),
        ("combi1", "een man", "haar", 0),
        ("combi2", "de man", "de man", 1),
    ],
)
def test_filters(filters, antecedent, anaphor, label):
    m = describe_wide([STORY])
    assert rule_labels(filters.split(), m, *pair(m, antecedent, anaphor)).tolist() == [label]


def test_noun_classes():
    nouns = {"buurvrouw": "female", "zakenman": "male", "roman": "NA", "schrijfster": "female", "venster": "NA"}
    assert {noun: noun_class(noun) for noun in nouns} == nouns


def test_columns_depend_on_neither_the_chains_nor_the_other_pairs(tmp_path):
    documents = read_corpus(GOLD[:4])
    describe_wide(documents).save(tmp_path / "m.json")
    m = WideMentions.load(tmp_path / "m.json")
    i, j = pairs_in_window(m, 20, *np.ones((2, len(m)), bool))
    columns = wide_columns(Nouns(m, {"club": 0, "ploeg": 0}), i, j)
    assert set(group_columns(columns.names)) == set(GROUPS) - {"wordnet"}
    blind = describe_wide([replace(d, mentions=[replace(x, entity="1") for x in d.mentions]) for d in documents])
    assert np.array_equal(wide_columns(Nouns(blind, {"club": 0, "ploeg": 0}), i[::7], j[::7]).x, columns.x[::7])
