"""The classifier-free table and the examples, against plain loops over generated mentions."""

from collections import Counter
from functools import partial
from itertools import combinations

import numpy as np
import pytest

from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.instances import Columns, Pairs
from nouncoref.evaluate.significance import interval
from nouncoref.pairs.mentions import Mentions
from nouncoref.pairs.nouns import Nouns
from nouncoref.report.cluster_links import link_rates, top_cluster_pairs
from nouncoref.report.examples import Changes, in_context
from studies import GOLD

CLUSTERS = {"man": 0, "heer": 0, "stad": 1, "dorp": 1, "wijn": 2, "bier": 2}
SHUFFLED = {"man": 0, "heer": 1, "stad": 2, "dorp": 0, "wijn": 1, "bier": 2}
RNG = np.random.default_rng(1)
KEYS, DOCUMENT = RNG.choice([*CLUSTERS, "onbekend", "vreemd"], 90).tolist(), np.arange(90) // 30
MENTIONS = Mentions.from_columns({"documents": list("abc"), "document": DOCUMENT, "sentence": range(90), "key": KEYS})
FIRST, SECOND = np.array([(i, j) for i, j in combinations(range(90), 2) if DOCUMENT[i] == DOCUMENT[j]]).T
PAIRS = Pairs(FIRST, SECOND, DOCUMENT[FIRST], (RNG.random(len(FIRST)) < 0.2).astype(int))
NOUNS = Nouns(MENTIONS, CLUSTERS)
COUNTED = [
    (KEYS[i], KEYS[j], label)
    for i, j, label in zip(FIRST, SECOND, PAIRS.label, strict=True)
    if KEYS[i] != KEYS[j] and KEYS[i] in CLUSTERS and KEYS[j] in CLUSTERS
]
INTERVAL = partial(interval, resamples=200, level=0.05, seed=1)


def test_link_rates_count_only_different_heads_of_the_vocabulary():
    row = link_rates(NOUNS, [Nouns(MENTIONS, SHUFFLED)], PAIRS, INTERVAL)
    for place, clusters, together in (("inside", CLUSTERS, 1), ("outside", CLUSTERS, 0), ("shuffled", SHUFFLED, 1)):
        labels = [label for a, b, label in COUNTED if (clusters[a] == clusters[b]) == together]
        assert (row[f"{place}_pairs"], row[f"{place}_rate"]) == (len(labels), pytest.approx(np.mean(labels)))
    assert row["excess"] == pytest.approx(row["inside_rate"] - row["shuffled_rate"])


def test_clusters_of_one_noun_have_no_rate_rather_than_zero():
    alone = Nouns(MENTIONS, {noun: number for number, noun in enumerate(CLUSTERS)})
    row = link_rates(alone, [alone], PAIRS, INTERVAL)
    assert (row["inside_pairs"], row["inside_rate"], row["excess"]) == (0, None, None)


def test_cluster_pairs_come_by_their_links():
    links = Counter((CLUSTERS[a], CLUSTERS[b]) for a, b, label in COUNTED if label)
    rows = top_cluster_pairs(NOUNS, PAIRS)
    assert {(row["antecedent_cluster"], row["anaphor_cluster"]): row["links"] for row in rows} == links
    assert [row["links"] for row in rows] == sorted(links.values(), reverse=True)
    assert sum(row["pairs"] for row in rows) == len(COUNTED)


def test_an_example_is_a_changed_pair_with_a_nearest_pair_from_another_fold():
    before, after = np.random.default_rng(2).integers(2, size=(2, len(PAIRS)))
    changes = Changes(NOUNS, PAIRS, before, after, None, {"oracle": PAIRS.label})
    mended = sum(row["all"] for row in changes.counts() if row["effect"] == "mended")
    assert mended == np.sum((before != PAIRS.label) & (after == PAIRS.label))
    x = np.stack([NOUNS.key[FIRST], NOUNS.key[SECOND]], axis=1)
    rows = changes.examples(Columns(["i", "j"], x, np.zeros(2, bool)), PAIRS.document, "", 1)
    assert len(rows) == 12
    for row in rows:
        (pair,) = np.flatnonzero((row["antecedent_sentence"] == FIRST) & (row["anaphor_sentence"] == SECOND))
        assert before[pair] != after[pair] and (after[pair] == PAIRS.label[pair]) == (row["effect"] == "mended")
        assert (row["linked_by_clusters"] == "yes", row["linked_by_oracle"]) == (after[pair], row["corefer"])
        assert row["neighbour_document"] != row["document"]
        assert (row["neighbour_anaphor_key"], row["neighbour_differs_in"]) == (row["anaphor_key"], "")
        assert row["anaphor_key"] in row["anaphor_members"].split(", ")
        assert not any(column.endswith("_text") for column in row)


def test_nothing_changed_gives_no_examples():
    columns = Columns(["i"], FIRST[:, None], np.zeros(1, bool))
    assert Changes(NOUNS, PAIRS, PAIRS.label, PAIRS.label, None).examples(columns, PAIRS.document, "", 1) == []


def test_a_mention_is_marked_in_its_own_sentence():
    (document,) = read_corpus(GOLD[:1])
    sentences = ["".join(token.form for token in sentence.tokens) for sentence in document.sentences]
    for mention in document.mentions:
        left, rest = in_context(document, mention.start, mention.end).replace(" ", "").strip("…").split("[[")
        marked, right = rest.split("]]")
        assert marked == "".join(token.form for token in document.tokens()[mention.start : mention.end])
        assert any(left + marked + right in sentence for sentence in sentences)
