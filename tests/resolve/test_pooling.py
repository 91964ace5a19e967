"""Learning from several corpora, and what a model carries: its conventions and its lexicon."""

import shutil
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from nouncoref.corpus.document import Mention
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.catalogue import finds_mentions, new_system
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_folder import write_conventions
from nouncoref.resolve.model_variants import load_model
from nouncoref.resolve.pooling import after_others, joint_split, pool, side_by_side
from nouncoref.resolve.predictions import Predictions
from nouncoref.resolve.system import Answer, System, Variant
from nouncoref.steps.resolver._pooled import read_pooled
from studies import GOLD


@pytest.fixture(scope="module")
def documents():
    return read_corpus(GOLD)


def pronouns(document):
    tokens = document.tokens()
    return [m for m in document.mentions if m.end == m.start + 1 and tokens[m.start].upos == "PRON"]


def test_a_variant_follows_its_corpus_conventions_and_only_within_its_model(documents, tmp_path):
    without = [replace(d, mentions=[m for m in d.mentions if m not in pronouns(d)]) for d in documents[1::3]]
    pooled, numbers = pool([documents[::3], without])
    Model.train(pooled, {}, 25, 1, corpora=numbers).save(tmp_path / "model")
    write_conventions(tmp_path / "model", ["with", "without"])
    first, second = (
        sum(len(pronouns(model.resolve(document))) for document in documents[2::3])
        for model in (load_model(tmp_path / "model"), load_model(tmp_path / "model/without"))
    )
    assert first > second
    with pytest.raises(InputError, match="only within the folder"):
        load_model(shutil.copytree(tmp_path / "model/without", tmp_path / "moved/without"))


def test_other_corpora_are_learned_from_and_never_tested():
    own = Split.of("document", [1] * 4, list("abcd"), 2)
    for fold, pooled in zip(own.folds, after_others(own, 7).folds, strict=True):
        assert pooled.train.tolist() == [True] * 3 + fold.train.tolist()
        assert pooled.test.tolist() == [False] * 3 + fold.test.tolist()


def test_a_joint_split_tests_each_document_once_and_keeps_groups_whole(documents):
    pooled = [replace(d, group=str(n % 3) if n < 20 else "one") for n, d in enumerate(documents)]
    numbers = [0] * 20 + [1] * 10
    split = joint_split(pooled, numbers, 3)
    assert (sum(fold.test.astype(int) for fold in split.folds) == 1).all()
    for fold in split.folds:
        assert not (fold.train & fold.test).any()
        assert set(fold.tested(numbers)) == {0, 1}
        assert len({d.group for d in fold.tested(pooled)} - {"one"}) == 1


def test_corpora_side_by_side_share_their_folds_and_only_the_learned_ones_are_learned_from():
    own, scored_only, training_only = np.array([0, 1, 2]), np.array([1, 0]), np.array([-1])
    split = side_by_side([own, scored_only, training_only], [True, False, True])
    assert [np.flatnonzero(fold.test).tolist() for fold in split.folds] == [[0, 4], [1, 3], [2]]
    assert [np.flatnonzero(fold.train).tolist() for fold in split.folds] == [[1, 2, 5], [0, 2, 5], [0, 1, 5]]


def test_what_is_set_aside_is_one_fold_and_the_other_groups_stay_whole():
    groups = list("abacdbed")
    split = Split.setting_aside(np.isin(groups, ["b", "e"]), "group", [1] * 8, groups, 3)
    assert ["".join(fold.tested(groups)) for fold in split.folds] == ["bbe", "aac", "dd"]


def test_pooled_corpora_keep_equal_names_apart_and_share_a_number_with_their_conventions(documents, tmp_path):
    files = [tmp_path / f"{n}.conllu" for n in range(3)]
    for path, document in zip(files, documents, strict=False):
        with open(path, "w", encoding="utf-8") as file:
            write_corefud([replace(document, name="same")], file)
    pooled, numbers = read_pooled(files, ["a", "ab", "c"], ["a", "ab", "a"])
    assert numbers == [0, 1, 0]
    found = Predictions.of(new_system("rule"), pooled, Split.transfer(0, 3), {"gold": pooled}).within("a")
    ((_, _, (response,)),) = found.documents(read_corpus(files[0]))
    assert [(m.start, m.end) for m in response.mentions] == [(m.start, m.end) for m in documents[0].mentions]


def test_a_system_that_finds_mentions_sees_none_and_is_told_the_conventions(documents):
    class FirstWords(System):
        def predict(self, document):
            return document

        def answer_unmarked(self, document, corpus=0):
            return Answer({Variant(): replace(document, mentions=[*document.mentions, Mention(0, 1 + corpus, "0")])})

    own, split, given = documents[:2], Split.transfer(0, 2), {"detected": None}
    ((_, _, responses),) = Predictions.of(FirstWords(), own, split, given, [0, 1]).documents(own)
    assert [[m.end for m in response.mentions] for response in responses] == [[1], [2]]
    with pytest.raises(InputError, match="finds no mentions itself"):
        Predictions.of(new_system("rule"), own, split, given)
    assert [name for name in ("neural", "ranker", "rule") if finds_mentions(name)] == ["neural"]


def test_a_text_in_two_corpora_is_refused(documents, tmp_path):
    for name, own in ("a", documents[:2]), ("b", [replace(documents[1], name="renamed")]):
        with open(tmp_path / f"{name}.conllu", "w", encoding="utf-8") as file:
            write_corefud(own, file)
    with pytest.raises(InputError, match="cannot be learned from together"):
        read_pooled([tmp_path / "a.conllu", tmp_path / "b.conllu"])


def test_a_lexicon_keeps_similarity_backs_off_to_a_head_and_survives_saving(tmp_path):
    vectors = np.random.default_rng(0).normal(size=(40, 120))
    vectors[1] = vectors[0] + 0.1 * vectors[1]
    rows = {"bedrijf": 0, "concern": 1, "hond": 2, "man": 3}
    Lexicon.build(rows, vectors, None, Counter({("Philips", "organisation", "concern"): 2})).write_files(tmp_path)
    lexicon = Lexicon.load(tmp_path)
    company, group, dog, unknown = lexicon.vectors_of(list(map(lexicon.row, ["chipbedrijf", "concern", "hond", "xyz"])))
    assert company @ group > 0.9 > 0.4 > company @ dog
    assert np.isnan(unknown).all()
    assert lexicon.described == {"Philips": ["concern"]}
