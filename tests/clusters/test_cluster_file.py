import pytest

from nouncoref.clusters.sources.cluster_file import HEADER, read_clusters, write_clusters
from nouncoref.errors import InputError

EXPECTED = {"hond": 0, "kat": 0, "ezel": 0, "Den_Haag": 1, "Delft": 1, "café": 2}


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "c.txt").write_bytes(text.encode(encoding))
    return read_clusters(tmp_path / "c.txt", encoding)


def test_our_own_format_keeps_any_key_and_the_order(tmp_path):
    clusters = {"#": 0, "1918": 0, "a,b": 1, '"': 1, "7": 1, ";": 2}
    write_clusters(tmp_path / "c.txt", clusters)
    assert list(read_clusters(tmp_path / "c.txt").items()) == list(clusters.items())


@pytest.mark.parametrize(
    "text",
    [
        "# nouncoref clusters, format 1\n0\thond kat ezel\n1\tDen_Haag Delft\n2\tcafé\n",
        "hond kat ezel\nDen_Haag Delft\ncafé",
        "\ufeff# from a paper\r\n\r\nhond  kat ezel \r\nDen_Haag Delft\r\ncafe\u0301\r\n",
        "hond, kat, ezel\nDen Haag, Delft\ncafé\n",
        'hond;kat;ezel\n"Den Haag";Delft;\ncafé;;\n;;\n',
        "hond\tkat\tezel\nDen Haag\tDelft\ncafé\n",
        "Nouns of a newspaper\ncluster 1: hond kat ezel\nCluster 2: Den_Haag Delft\ncluster 5: café\n",
        "1\thond kat ezel\n2\tDen_Haag Delft\n3\tcafé\n",
        "hond 3\nDen Haag 8\nkat 3\nezel 3\nDelft 8\ncafé 11\nding -1\nzaak -1\n",
        'noun,cluster\n"hond","0"\nkat,0\nezel,0\n"Den Haag",1\nDelft,1\ncafé,2\n',
        "c1\thond\nc1\tkat\nc1\tezel\nc2\tDen Haag\nc2\tDelft\nc3\tcafé\n",
    ],
)
def test_ready_made_forms(tmp_path, text):
    assert read(tmp_path, text) == EXPECTED


def test_the_encoding_is_a_setting(tmp_path):
    assert read(tmp_path, "café kroeg\n", "latin-1") == {"café": 0, "kroeg": 0}


@pytest.mark.parametrize(
    "text, message",
    [
        ("bank stoel\nkas bank\n", r":2: 'bank' is in two clusters, here and on line 1"),
        ("bank 1\nstoel 1\nbank 2\n", r":3: 'bank' is in two clusters"),
        ("hond dier\nkat dier\n", "identify clusters by numbers"),
        ("hond 1\nkat\nezel 1\n", r":2: most lines hold nouns and a cluster number"),
        ("0\n1\n-1\n", "only numbers"),
        ("1 hond 4\n2 kat 4\n", "starts and ends with a number"),
        ("hond\t120\t4\nkat\t80\t4\n", "remove the other columns"),
        ("hond 120 4\nkat 80 4\n", "remove the other columns"),
        ("# nothing\n", "no clusters"),
        (HEADER.replace("1", "2") + "\n0\thond\n", "later release"),
        (HEADER + "\nhond kat\n", ":2: expected a cluster's number"),
    ],
)
def test_what_is_ambiguous_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)
