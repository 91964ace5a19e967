"""The sources of knowledge, each on a few nouns."""

from collections import Counter

import numpy as np
import pytest

from nouncoref.clusters.contexts.descriptions import Description, descriptions
from nouncoref.clusters.sources.books import Books
from nouncoref.clusters.sources.brown import Brown, read_paths
from nouncoref.clusters.sources.chains import Chains, Oracle
from nouncoref.clusters.sources.is_a import IsA
from nouncoref.clusters.sources.is_a_in_document import IsAInDocument
from nouncoref.clusters.sources.source import Question
from nouncoref.clusters.sources.word_vectors import WordVectors, as_matrix, read_word2vec
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.clusters.sources.wordnet_relations import WordnetRelations
from nouncoref.dutch.compounds import known_head
from nouncoref.errors import InputError
from parsed_text import parsed

PATHS = [("00", "auto", 9), ("010", "wagen", 5), ("011", "bestel_wagen", 2), ("10", "regering_leider", 3)]
PATHS += [("11", "Den Haag", 4), ("10", "auto_DIM", 99)]


def question(*pairs, types=None, documents=None):
    keys = list(dict.fromkeys(key for pair in pairs for key in pair.split()))
    i, j = np.array([[keys.index(key) for key in pair.split()] for pair in pairs]).T
    return Question(keys, [(types or {}).get(key, "NA") for key in keys], i, j, np.array(documents or [0] * len(i)))


def ask(source, *pairs, **more):
    return source.relate(source.looked_up(question(*pairs, **more)))


@pytest.mark.parametrize(
    ("key", "head"),
    [
        ("softwarebouwbedrijf", "bouwbedrijf"),
        ("it-bedrijf", "bedrijf"),
        ("NS-bus", "bus"),
        ("Nokia_Siemens", "Nokia"),
        ("Autobedrijf", ""),
        ("omnibus", ""),
        ("vriendschap", ""),
    ],
)
def test_a_compound_backs_off_to_its_longest_known_head(key, head):
    assert known_head(key, {"bedrijf", "bouwbedrijf", "bus", "schap", "Nokia"}) == head


@pytest.mark.parametrize(("size", "depth", "match"), [(3, 1, [1, 1, 1]), (1, 3, [0, 0, 0]), (2, 2, [0, 1, 0])])
def test_brown_paths_are_cut_nearest_the_size(size, depth, match):
    source = Brown(PATHS, size)
    found = ask(source, "auto wagen", "wagen bestelwagen", "regeringsleider Den_Haag")
    assert (source.depth, found.match.tolist()) == (depth, match)
    assert found.numbers["shared_path"] == pytest.approx([1 / 3, 2 / 3, 1 / 2])


def test_paths_keep_leading_zeros_and_a_bad_line_is_named(tmp_path):
    (file := tmp_path / "paths").write_bytes("# titel\r\n001\tcafé\t3\r\n\r\n1  Den Haag 4\r\n".encode("cp1252"))
    assert read_paths(file) == [("001", "café", 3), ("1", "Den Haag", 4)]
    for line in ("12\tbus\t1", "10\tbus\t1.200", "10\tbus\t1 200", "10\tbus", "10\t\t3"):
        file.write_text(f"01\tauto\t3\n{line}\n")
        with pytest.raises(InputError, match="paths:2: expected a path"):
            read_paths(file)


@pytest.mark.parametrize("name", ["paths_3200_min50", "paths_dlm_3200_min50"])
def test_real_paths(shared, name):
    source = Brown(read_paths(shared / "corpora/sonar-clusters" / name), 50)
    assert 35 < source.average_size < 70
    near, far = ask(source, "maandag dinsdag", "maandag bedrijf").numbers["shared_path"]
    assert near > far


def test_word2vec_files(tmp_path):
    (file := tmp_path / "vectors.txt").write_text("4 2\nauto 2 0 \nwagen\t3\t4\n\nkat 0 1\nhond 1 1\n")
    rows, vectors = read_word2vec(file, 3)
    found = ask(
        WordVectors(rows, as_matrix(vectors).rows.toarray(), {0: 0, 1: 0, 2: 1}), "auto vrachtwagen", "kat hond"
    )
    assert (found.known.tolist(), found.match.tolist()) == ([True, False], [True, False])
    assert found.numbers["cosine"] == pytest.approx([0.6, np.nan], nan_ok=True)
    for text, message in {"a 1 2\nb 1\n": ":2: expected 2", "a 0,5 1": ":1: .* decimal", "a nan 1": "finite"}.items():
        file.write_text(text)
        with pytest.raises(InputError, match=message):
            read_word2vec(file, 9)


def test_the_wordnet():
    source = WordnetRelations(Wordnet({"auto": [0], "wagen": [0], "voertuig": [1], "kat": [2]}, [[1], [], []], {}))
    found = ask(source, "auto wagen", "auto voertuig", "voertuig auto", "auto kat", "auto stad")
    assert found.match.tolist() == [True, True, True, False, False]
    assert [np.flatnonzero(found.numbers[n] == 1).tolist() for n in ("synonym", "hypernym", "hyponym")] == [
        [0],
        [1],
        [2],
    ]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("het/DET/2/det bedrijf/NOUN/0/root Philips/PROPN/2/appos", 1),
        ("Philips/PROPN/0/root ,/PUNCT/4/punct een/DET/4/det bedrijf/NOUN/1/appos", 1),
        ("Philips/PROPN/4/nsubj is/AUX/4/cop een/DET/4/det bedrijf/NOUN/0/root", 1),
        ("Philips/PROPN/4/nsubj is/AUX/4/cop geen/DET/4/det bedrijf/NOUN/0/root", 0),
        ("het/DET/2/det bedrijf/NOUN/0/root van/ADP/4/case Philips/PROPN/2/nmod", 0),
    ],
)
def test_descriptions(text, count):
    assert list(descriptions(parsed(text).tokens())) == [("Philips", "NA", "bedrijf")] * count


def test_is_a_knows_names_and_types_and_its_control_keeps_both():
    facts = [("Philips", "organisation", "bedrijf"), ("Delft", "location", "stad"), ("Els", "person", "arts")]
    source, types = IsA(Counter(Description(*fact) for fact in facts)), {"Nokia": "organisation", "Gent": "location"}
    pairs = "Nokia telecombedrijf", "Gent bedrijf", "Philips bedrijf", "arts stad"
    found = ask(source, *pairs, types=types)
    assert (found.match.tolist(), found.known.tolist()) == ([True, False, True, False], [True, True, True, False])
    asked = question(*pairs, types=types)
    controls = [source.looked_up(asked, seed) for seed in range(9)]
    assert {(c.keys[0], c.types[0]) for c in controls} == {("Nokia", "organisation")}
    assert {c.keys[1] for c in controls} == {"bedrijf", "stad", "arts"}


def test_a_description_holds_in_its_own_document_only():
    source = IsAInDocument({(0, "Nokia", "telecombedrijf")})
    found = ask(source, "Nokia_Oy bedrijf", "Nokia_Oy bedrijf", "Nokia_Oy stad", documents=[0, 1, 0])
    assert found.match.tolist() == [True, False, False]


def test_chains_come_from_other_training_documents_and_the_oracle_from_all():
    chains, train = [(0, {"auto", "wagen"}), (2, {"kat", "dier"})], np.array([True, True, False])
    pairs, documents = ["wagen auto"] * 3 + ["kat dier"], [0, 1, 2, 2]

    def match(kind, unit):
        return ask(kind(chains).learned(train, np.array(unit)), *pairs, documents=documents).match.tolist()

    assert match(Chains, [0, 1, 2]) == [False, True, True, False]
    assert match(Chains, [0, 0, 1]) == [False, False, True, False]
    assert match(Oracle, [0, 1, 2]) == [True] * 4


@pytest.mark.parametrize("seed", range(3))
def test_a_control_knows_the_same_pairs_and_keeps_the_clusters_sizes(seed):
    rng = np.random.default_rng(seed)
    source = Books({f"noun{n}": n // 4 for n in range(60)})
    asked = question(*(f"noun{a} noun{b}" for a, b in rng.integers(70, size=(300, 2))))
    real, control = source.looked_up(asked), source.looked_up(asked, seed)
    assert sorted(real.keys) == sorted(control.keys) != control.keys != real.keys
    assert np.array_equal(source.relate(real).known, source.relate(control).known)
