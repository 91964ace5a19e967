"""The detector, the ranker and the entity-level model, trained on the sample."""

import json
import random
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np
import pytest
from nouncoref.resolve.held_out import Detection, HeldOut

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.errors import InputError
from nouncoref.evaluate.chain_scores import count_chains, mention_score, scores_from
from nouncoref.evaluate.chain_tables import chain_rows, conll, contrast_rows
from nouncoref.learn.boosting import Trees
from nouncoref.resolve.model import Model
from nouncoref.resolve.systems.ranker.antecedents import candidates
from nouncoref.resolve.systems.ranker.bars import BARS, Apart
from nouncoref.resolve.systems.ranker.chain_features import Traits
from nouncoref.resolve.systems.ranker.cues import find_cues
from nouncoref.resolve.systems.ranker.entities import entity_chains
from nouncoref.resolve.systems.ranker.linker import Linker
from nouncoref.resolve.systems.ranker.passages import passages
from nouncoref.resolve.systems.ranker.ranking import Links, ranking_examples
from nouncoref.resolve.systems.ranker.rule_effects import rule_rows
from parsed_text import parsed, unparsed
from studies import GOLD

ROUNDS = 25
STATISTICS = {"resamples": 200, "level": 0.05, "seed": 1}


@pytest.fixture(scope="module")
def documents():
    return read_corpus(GOLD)


@pytest.fixture(scope="module")
def model(documents):
    return Model.train([d for n, d in enumerate(documents) if n % 5], {"club": 0, "ploeg": 0}, ROUNDS, 1)


def alone(document):
    return replace(document, mentions=[replace(x, entity=str(n)) for n, x in enumerate(document.mentions)])


def test_held_out_documents_are_resolved_better_than_by_leaving_all_mentions_alone(documents, model):
    responses = [model.resolve(replace(document, mentions=[])) for document in documents[::5]]
    counts = sum(map(count_chains, documents[::5], responses))
    assert mention_score(counts)["f1"] > 0.7
    unlinked = sum(map(count_chains, documents[::5], map(alone, responses)))
    assert scores_from(counts)["conll"] > scores_from(unlinked)["conll"] + 0.1
    assert [model.resolve(document) for document in documents[::5]] == responses  # gold mentions play no part


def test_a_tested_document_does_not_see_its_own_annotation(documents):
    def run(gold):
        detection = Detection.of(gold, np.arange(len(gold)) % 3, ROUNDS, 1)
        held_out = HeldOut.of(gold, detection, [0], ["detected"])
        c = find_cues(held_out.documents, {})
        [(_, train, test)] = held_out.splits(c.m)
        chains = Linker.train(c, ranking_examples(c, train, 1), train, ROUNDS, 1).chains(c, test)
        return detection.spans[::3], [
            np.unique(found[test], return_inverse=True)[1].tolist() for found in chains.values()
        ]

    gold = documents[:15]
    spoilt = [d if n % 3 else alone(replace(d, mentions=d.mentions[::2])) for n, d in enumerate(gold)]
    assert run(gold) == run(spoilt)
    assert run(gold) != run([alone(document) for document in gold])


def test_a_document_is_resolved_alike_alone_and_among_others(documents, model):
    together = find_cues(documents, model.clusters)
    for n in range(0, len(documents), 3):
        c, inside = find_cues([documents[n]], model.clusters), together.m.document == n
        own, among = model.linker.ranker.links(c, np.ones(len(c.m), bool)), model.linker.ranker.links(together, inside)
        assert np.array_equal(own.probability, among.probability)
        chains = entity_chains(model.linker.entities, together, among)[inside] - inside.argmax()
        assert np.array_equal(entity_chains(model.linker.entities, c, own), chains)


def test_candidates_precede_their_anaphor_in_its_document_and_are_bounded(documents):
    first = documents[0]
    size = len(first.tokens())
    copies = [
        replace(x, start=x.start + n * size, end=x.end + n * size, head=None) for n in range(40) for x in first.mentions
    ]
    c = find_cues([documents[1], Document("long", first.sentences * 40, copies)], {})
    i, j = candidates(c)
    assert np.array_equal(c.m.document[i], c.m.document[j])
    assert (c.rank[i] <= c.rank[j]).all()
    assert np.array_equal(j[i == j], c.order)
    assert np.bincount(j).max() < 60 < len(copies)


class ByCluster(Trees):
    """Prefers the chain with the most members in the anaphor's cluster."""

    def __init__(self, c):
        self.from_end = Traits(c).names.index("cluster_same") - len(Traits(c).names)

    def scores(self, x):
        return 5 * np.nan_to_num(x[:, self.from_end])


def test_the_entity_model_sees_the_clusters_of_all_members_and_sums_links_per_chain():
    words = ["dokter/NOUN", "hij/PRON", "tafel/NOUN", "arts/NOUN"]
    c = find_cues([parsed("\n".join(f"[x {word}/0/root ]" for word in words))], {"dokter": 0, "arts": 0, "tafel": 1})

    def chains(trees, *of_last):
        links = [(0, 0, 1), (0, 1, 1), (2, 2, 1), *((i, 3, p) for i, p in of_last)]
        return entity_chains(trees, c, Links(*map(np.array, zip(*links, strict=True)))).tolist()

    assert chains(Trees(), (3, 0.2), (2, 0.5), (1, 0.3)) == [0, 0, 2, 2]
    assert chains(ByCluster(c), (3, 0.2), (2, 0.5), (1, 0.3)) == [0, 0, 2, 0]  # by way of hij, which has no cluster
    assert chains(Trees(), (2, 0.4), (1, 0.3), (0, 0.3)) == [0, 0, 2, 0]


def test_scrambled_text_gives_nested_mentions(documents, model):
    rng = random.Random(1)
    for document in documents[:12]:
        sentences = []
        for sentence in rng.sample(document.sentences, rng.randint(0, 4)):
            tokens = rng.choices(sentence.tokens, k=rng.randint(1, 25))
            tokens = [replace(token, head=rng.randint(0, n)) for n, token in enumerate(tokens)]
            sentences.append(replace(sentence, tokens=tokens))
        spans = [(x.start, x.end) for x in model.resolve(Document("x", sentences)).mentions]
        assert len(set(spans)) == len(spans)
        assert not [1 for a, b in spans for c, d in spans if a < c < b < d]


def test_a_saved_model_is_the_same_model_and_a_damaged_one_is_refused(documents, model, tmp_path):
    model.save(folder := tmp_path / "model")
    assert Model.load(folder).resolve(documents[0]) == model.resolve(documents[0])
    about = json.loads((folder / "model.json").read_text())
    for name, text, message in [
        ("pronouns.txt", "tree", "has changed"),
        ("model.json", json.dumps(about | {"format": 99}), "format 99"),
        ("model.json", "[]", "does not describe"),
    ]:
        (folder / name).write_text(text)
        with pytest.raises(InputError, match=message):
            Model.load(folder)
    with pytest.raises(InputError, match="no complete model"):
        Model.load(tmp_path)


def test_tables(documents):
    def results(clusters, respond):
        for d in documents[:6]:
            counts = {
                "counts": count_chains(d, respond(d)),
                "counts_without_singletons": count_chains(d, respond(d), False),
            }
            yield {"model": "ranker", "clusters": clusters, "mentions": "gold", "document": d.name} | counts

    rows = [*results(0, alone), *results(1, lambda d: d)]
    counts = np.array([row["counts"] for row in rows])
    assert conll(counts) == pytest.approx([scores_from(row)["conll"] for row in counts])
    totals = {row["system"]: row for row in chain_rows(rows, STATISTICS) if row["document"] == "all"}
    assert (totals["ranker_clusters"]["conll"], totals["ranker"]["muc"]) == (1, 0)
    assert totals["ranker"]["conll_without_singletons"] == 0 < totals["ranker"]["conll_low"] < totals["ranker"]["conll"]
    [contrast] = contrast_rows(rows, STATISTICS)
    assert (contrast["system"], contrast["reference"], contrast["p"]) == ("ranker_clusters", "ranker", 2 / 64)
    assert contrast["difference"] == pytest.approx(1 - totals["ranker"]["conll"])


def test_a_passage_keeps_its_mentions_and_has_no_pronoun_without_a_referent():
    lines = ["[a Els ] las [b een boek ] .", "[a Zij ] lachte .", "Het regende .", "[a Zij ] sliep ."] * 15
    document = unparsed("\n".join(lines))
    found = passages(document, 1)
    assert found == passages(document, 1) != passages(document, 2)
    for passage in found:
        forms = [token.form for token in passage.tokens()]
        texts = {" ".join(forms[m.start : m.end]): m.entity for m in passage.mentions}
        assert 2 <= len(passage.sentences) <= 4
        assert texts.items() <= {("Els", "a"), ("een boek", "b"), ("Zij", "a")}
        assert "Els" in texts or "Zij" not in forms
    assert any("Zij" in [token.form for token in passage.tokens()] for passage in found)
    assert not passages(unparsed("\n".join(lines[:4])), 1)


def test_a_rule_counts_the_links_that_it_changes(documents, model, monkeypatch):
    """A made-up bar on each mention and the one before it in its gold chain can only do harm."""

    def gold_neighbours(c):
        for _, chain in groupby(sorted(c.sketches, key=lambda x: c.m.entity[x.row]), lambda x: c.m.entity[x.row]):
            yield from pairwise(chain)

    monkeypatch.setitem(BARS, "harmful", Apart(gold_neighbours))
    monkeypatch.setitem(BARS, "idle", Apart(lambda c: iter(())))
    rows = {row["rule"]: row for row in rule_rows(r for d in documents[::5] for r in model.system.rule_counts(d))}
    harmful, idle = rows["harmful"], rows["idle"]
    assert harmful["fired"] >= harmful["lost"] > 10
    assert harmful["right"] == 0
    assert harmful["conll"] < harmful["conll_without"] - 0.05
    assert (idle["fired"], idle["conll"]) == (0, idle["conll_without"])
