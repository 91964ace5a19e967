import pytest

from nouncoref.clusters.sources.cluster_file import HEADER, read_clusters, write_clusters
from nouncoref.corpus.skipped import Skipped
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


def read_as(tmp_path, text, layout="auto"):
    (tmp_path / "c.txt").write_text(text, "utf-8")
    skipped = Skipped()
    return read_clusters(tmp_path / "c.txt", skipped=skipped, layout=layout), skipped.total


@pytest.mark.parametrize(
    "layout, text",
    [
        ("label_nouns", f'"{HEADER}"\t\n0\t"hond kat ezel"\n1\t"Den_Haag Delft"\n2\tcafé\n'),
        ("label_nouns", f"{HEADER};\n0;hond kat ezel\n1;Den_Haag Delft\n2;café\n"),
        ("label_nouns", '"# nouncoref clusters, format 1",\n"0","hond kat ezel"\n"1","Den_Haag Delft"\n"2","café"\n'),
        ("label_nouns", '0,"hond, kat, ezel"\n1,"Den Haag, Delft"\n2,café\n'),
        ("label_nouns", '"1" "hond kat ezel"\n"2" "Den_Haag Delft"\n"3" "café"\n'),
        ("label_nouns", "1 hond kat\n2 Den_Haag\n1 ezel\n2 Delft\n3 café\n"),
        ("label_nouns", "1\thond, kat\n1\tezel\n2\tDen Haag, Delft\n3\tcafé\n"),
        ("label_nouns", "tamme dieren: hond, kat, ezel\nSteden: Den Haag, Delft\nrest: café\n"),
        ("label_nouns", "dier\thond, kat, ezel\nstad\tDen Haag, Delft\nrest\tcafé\n"),
        ("label_nouns", "1.1 hond kat ezel\n1.10 Den_Haag Delft\n2.1 café\n"),
        ("label_nouns", "K1) hond kat ezel\nK2) Den_Haag Delft\nK3) café\n"),
        ("label_noun", "001 hond\n001 kat\n001 ezel\n01 Den Haag\n01 Delft\n1 café\n"),
        ("noun_label", "hond;01\nkat;01\nezel;01\nDen Haag;1\nDelft;1\ncafé;10\n"),
        ("nouns", '"hond" "kat" "ezel"\n"Den Haag" "Delft"\n"café"\n'),
        ("nouns", '"hond, kat, ezel"\n"Den Haag, Delft"\ncafé\n'),
        ("label_noun_count", "00\thond\t9\n00\tkat\t8\n00\tezel\t1\n000\tDen Haag\t4\n000\tDelft\t3\n1\tcafé\t5\n"),
    ],
)
def test_a_layout_is_recognised_or_named(tmp_path, layout, text):
    assert read_as(tmp_path, text) == read_as(tmp_path, text, layout) == (EXPECTED, 0)


@pytest.mark.parametrize(
    "layout, text",
    [
        ("label_nouns", "dier hond kat ezel\nstad Den_Haag Delft\nrest café\n"),
        ("label_nouns", "dier,hond,kat,ezel\nstad,Den Haag,Delft\nrest,café\n"),
        ("label_noun", "dier\thond\ndier\tkat\ndier\tezel\nstad\tDen Haag\nstad\tDelft\nrest\tcafé\n"),
        ("noun_label", "hond dier\nkat dier\nezel dier\nDen Haag stad\nDelft stad\ncafé rest\n"),
        ("label_noun_count", "4 hond 9\n4 kat 8\n4 ezel 1\n5 Den Haag 4\n5 Delft 3\n6 café 5\n"),
    ],
)
def test_other_labels_need_the_layout(tmp_path, layout, text):
    assert read_as(tmp_path, text, layout) == (EXPECTED, 0)


@pytest.mark.parametrize("title", ["Indeling 1999", "Noun clusters 2", "Mijn woorden", "woord cluster"])
def test_a_title_is_no_noun(tmp_path, title):
    assert read_as(tmp_path, f"{title}\nhond 1\nkat 1\nezel 1\nDen Haag 2\nDelft 2\ncafé 3\n") == (EXPECTED, 1)


@pytest.mark.parametrize("title", ["Noun clusters", "Clusters 1999", "Mijn woorden:", "Indeling van 1999"])
def test_a_title_is_no_cluster(tmp_path, title):
    assert read_as(tmp_path, f"{title}\nhond kat ezel\nDen_Haag Delft\ncafé\n") == (EXPECTED, 1)


def test_a_spreadsheet_s_first_rows_are_no_clusters(tmp_path):
    assert read_as(tmp_path, "sep=;\nMijn woorden;;\nhond;kat;ezel\nDen Haag;Delft;\ncafé;;\n") == (EXPECTED, 1)


def test_a_word_of_brown_clusters_stays_where_it_is_most_frequent(tmp_path):
    text = '00\tDe Bilt\t3\n00\t"\t9\n01\tDe_Bilt\t7\n01\tzo"n\t2\n'
    assert read_as(tmp_path, text) == ({'"': 0, "De_Bilt": 1, 'zo"n': 1}, 1)


def test_our_own_format_has_no_quoting_and_its_labels_are_numbers(tmp_path):
    assert read(tmp_path, f'{HEADER}\n1\t"a b"\n01\tc\n') == {'"a': 0, 'b"': 0, "c": 0}


@pytest.mark.parametrize(
    "text",
    [
        "hond dier\nkat dier\n",
        "1\trode wijn\n1\tbier\n2\tkat\n2\thond\n",
        "1 Gouda Delft\n1 Ede Epe\n2 kat\n",
        "dier:\nhond\nkat\nstad:\nDelft\n",
        "hond\nkat\n",
        "1 hond:0.9 kat:0.8\n2 bus:0.7\n",
        "0,1,hond\n1,1,kat\n2,2,bus\n",
    ],
)
def test_a_refusal_names_the_setting(tmp_path, text):
    with pytest.raises(InputError, match="`layout` in `ready_clusters`"):
        read(tmp_path, text)


def test_an_open_quotation_mark_and_an_unknown_layout_are_refused(tmp_path):
    with pytest.raises(InputError, match=":1: a quotation mark is opened"):
        read(tmp_path, '1 "hond kat\n2 bus tram\n')
    with pytest.raises(InputError, match="choose from auto, nouns"):
        read_as(tmp_path, "hond kat\n", "rows")
