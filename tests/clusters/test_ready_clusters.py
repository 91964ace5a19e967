import pytest

from nouncoref.clusters.sources.cluster_coverage import coverage
from nouncoref.errors import InputError
from nouncoref.pairs.mentions import Mentions
from nouncoref.steps.clusters import ready_clusters
from nouncoref.study.warnings import read_warnings


def run(folder, text):
    heads = {"key": ["hond", "hond", "Delft", "boek", "hij"], "kind": ["common", "common", "name", "common", "pronoun"]}
    Mentions.from_columns(heads).save(folder / "m.json")
    (folder / "in").write_text(text, "cp1252")
    ready_clusters.main(folder / "in", "auto", folder / "out", folder / "w.tsv", "auto", ["news"], [folder / "m.json"])
    return read_warnings(folder / "w.tsv", "mine")


def test_what_was_read_is_reported(tmp_path):
    assert run(tmp_path, "hond, kat\nBoek, café, rode wijn\n") == [
        "mine: 2 clusters of 5 nouns, read as nouns; the first starts with: hond kat.",
        "mine: news knows 1 of the nouns (20.0%), which head 50.0% of its noun mentions; "
        "1 more differ only in capitals.",
        "Warning for mine: 1 x file that is not UTF-8, read as Windows-1252.",
        "Warning for mine: 1 x noun with punctuation or of several words, which can match no head.",
    ]


def test_clusters_that_the_corpus_does_not_know_are_an_error(tmp_path):
    with pytest.raises(InputError, match=r"news knows 0 of the nouns \(0.0%\).*`layout`"):
        run(tmp_path, "dog cat\nbook paper\n")
    assert not (tmp_path / "out").exists()


def test_only_two_small_shares_are_near_zero():
    huge = dict.fromkeys(map(str, range(1000)), 0)
    assert not coverage(huge, ["1", "x"]).near_zero
    assert not coverage({"1": 0}, list(huge)).near_zero
    assert coverage(huge, ["1"] + ["x"] * 99).near_zero
