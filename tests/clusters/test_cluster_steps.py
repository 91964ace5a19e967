from collections import Counter

import numpy as np
import pytest
from scipy.sparse import csr_array

from nouncoref.clusters.clusterer.cluto_matrix import read_matrix
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.sources.cluster_file import write_clusters
from nouncoref.clusters.sources.shuffling import shuffle_clusters
from nouncoref.clusters.sources.vectors import vector_matrix
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.dutch.key import is_name
from nouncoref.errors import InputError
from nouncoref.steps.background import export_matrix
from nouncoref.steps.clusters import bisect, cluster_quality, refine
from nouncoref.tsv import read_tsv

NOUNS = ["hond", "wijn", "kat", "bier", "ezel", "Den_Haag", "xqzzy"]
CLUSTERS = {"hond": 0, "kat": 0, "ezel": 0, "wijn": 1, "bier": 1, "Den_Haag": 2}


@pytest.fixture
def matrix(tmp_path):
    rows = csr_array(np.eye(4, 3, dtype=np.float32)[[0, 1, 0, 1, 0, 2, 3]])
    NounMatrix(NOUNS, np.arange(7, 0, -1), ["subject:eten", "object:drinken", "x:y z"], rows).save(tmp_path / "m.npz")
    return tmp_path / "m.npz"


def test_from_matrix_to_a_readable_file(matrix, tmp_path):
    bisect.main(matrix, 10, 0, 1, tmp_path / "tree.npz")
    refine.main(matrix, tmp_path / "tree.npz", 2, 0, 1, tmp_path / "c.tsv")
    assert (tmp_path / "c.tsv").read_text().splitlines()[1:] == ["0\thond kat ezel", "1\twijn bier", "2\tDen_Haag"]
    with pytest.raises(InputError, match="size 7 is impossible with a vocabulary of 6 nouns"):
        refine.main(matrix, tmp_path / "tree.npz", 7, 0, 1, tmp_path / "c.tsv")


def test_export(matrix, tmp_path):
    export_matrix.main(matrix, tmp_path / "m.mat", tmp_path / "rows", tmp_path / "columns")
    assert (read_matrix(tmp_path / "m.mat") != NounMatrix.load(matrix).rows).nnz == 0
    assert (tmp_path / "rows").read_text().splitlines() == NOUNS
    assert (tmp_path / "columns").read_text() == "subject:eten\nobject:drinken\nx:y_z\n"


@pytest.mark.parametrize("with_wordnet", [False, True])
def test_quality(matrix, tmp_path, with_wordnet):
    write_clusters(tmp_path / "c.tsv", CLUSTERS)
    Wordnet({"hond": [2], "kat": [3], "wijn": [4], "bier": [4]}, [[], [0], [1], [1], [0]], {}).save(tmp_path / "w")
    wordnet = tmp_path / "w" if with_wordnet else None
    cluster_quality.main(matrix, [tmp_path / "c.tsv"], [2], wordnet, 0, tmp_path / "table", tmp_path / "sizes")
    [row] = read_tsv(tmp_path / "table")
    assert [row[name] for name in ("clusters", "nouns", "singletons", "largest", "i2")] == ["3", "6", "1", "3", "6"]
    assert float(row["i2_shuffled"]) < 6
    if with_wordnet:
        assert float(row["coherence"]) == pytest.approx((2 / 3 + 1) / 2) and row["coherence_nouns"] == "4"
        assert float(row["coherence_shuffled"]) < float(row["coherence"])
    else:
        assert row["coherence"] == row["coherence_shuffled"] == ""
    assert [(r["members"], r["clusters"]) for r in read_tsv(tmp_path / "sizes")] == [("1", "1"), ("2", "1"), ("3", "1")]


def test_shuffling_keeps_each_clusters_mix_of_names_and_frequencies():
    nouns = [f"Naam{n}" if n % 4 == 0 else f"woord{n}" for n in range(640)]
    clusters = {noun: n // 3 % 50 for n, noun in enumerate([*nouns, "elders", "ginds"])}
    shuffled = shuffle_clusters(clusters, nouns, seed=1)
    for names in False, True:
        ranked = [noun for noun in nouns if is_name(noun) == names]
        for band in ranked[:20], ranked[20:40], ranked[40:80], ranked[80:160], ranked[160:], ["elders", "ginds"]:
            assert Counter(map(shuffled.get, band)) == Counter(map(clusters.get, band))
    assert sum(shuffled[noun] == clusters[noun] for noun in nouns) < 64
    assert (
        shuffled == shuffle_clusters(dict(reversed(clusters.items())), nouns, 1) != shuffle_clusters(clusters, nouns, 2)
    )


@pytest.mark.slow
def test_word_vectors(matrix, parser):
    vectors = vector_matrix(NounMatrix.load(matrix), "nl_core_news_md")
    cosines = (vectors.rows @ vectors.rows.T).toarray()
    assert vectors.nouns == NOUNS and cosines.diagonal() == pytest.approx([1] * 6 + [0], abs=1e-5)
    assert cosines[1, 3] == pytest.approx(parser.nlp.vocab["wijn"].similarity(parser.nlp.vocab["bier"]), abs=1e-5)
