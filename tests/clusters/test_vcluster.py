import gzip
import lzma
import random

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.sparse import csr_array

from nouncoref.cli import main
from nouncoref.clusters.clusterer.cluto_matrix import read_matrix, write_matrix
from nouncoref.clusters.clusterer.vcluster import prepare
from nouncoref.errors import InputError

SPARSE = "3 3 3\n1 2 3 -0.5\n\n2 4\n"
VALUES = [[2, 0, -0.5], [0, 0, 0], [0, 4, 0]]


def read(tmp_path, text):
    (tmp_path / "m.mat").write_bytes(text.encode())
    return read_matrix(tmp_path / "m.mat").toarray().tolist()


def cluster(tmp_path, text, *arguments):
    (tmp_path / "m.mat").write_text(text)
    return CliRunner().invoke(main, ["cluster", str(tmp_path / "m.mat"), *map(str, arguments)])


@pytest.mark.parametrize(
    "text",
    [
        SPARSE,
        "\ufeff\r\n 3\t3 3\r\n3 -5e-1  1 2.0 \r\n \r\n2\t4\r\n\r\n\r\n",
        "3 3\n2 0 -.5\n0 0 0\n\n0 4 0",
    ],
)
def test_forms_of_one_matrix(tmp_path, text):
    assert read(tmp_path, text) == VALUES


@pytest.mark.parametrize("name, compress", [("m.mat", bytes), ("m.mat.xz", lzma.compress)])
def test_encodings(tmp_path, capsys, name, compress):
    (tmp_path / name).write_bytes(compress(SPARSE.encode("utf-16")))
    assert read_matrix(tmp_path / name).toarray().tolist() == VALUES
    assert "not UTF-8, read as UTF-16" in capsys.readouterr().err
    (tmp_path / name).write_bytes(compress(SPARSE.encode("utf-32")))
    assert read_matrix(tmp_path / name, "utf-32").toarray().tolist() == VALUES


@pytest.mark.parametrize("suffix, compress", [(".gz", gzip.compress), (".xz", lzma.compress)])
def test_compressed(tmp_path, suffix, compress):
    path = tmp_path / f"m.mat{suffix}"
    path.write_bytes(compress(SPARSE.encode()))
    assert read_matrix(path).toarray().tolist() == VALUES
    path.write_bytes(path.read_bytes()[:-12])
    with pytest.raises(InputError, match="truncated"):
        read_matrix(path)


def test_an_empty_last_row_needs_no_line_end(tmp_path):
    assert read(tmp_path, "2 1 1\n1 5\n") == [[5], [0]]


def test_writing(tmp_path):
    write_matrix(tmp_path / "m.mat", csr_array(VALUES))
    assert (tmp_path / "m.mat").read_text() == SPARSE


@pytest.mark.parametrize(
    "text, message",
    [
        ("", ":1: a CLUTO matrix starts with"),
        ("My nouns\n1 1\n1\n", ":1: a CLUTO matrix starts with"),
        ("1 2 1\n0 5\n", ":2: there is no column 0"),
        ("1 2 1\n3 5\n", ":2: there is no column 3"),
        ("1 2 1\n1.5 5\n", ":2: there is no column 1.5"),
        ("1 2 1\n1 5 2\n", ":2: expected pairs"),
        ("1 2 2\n1 5 1 6\n", ":2: a column occurs twice"),
        ("1 2 1\n1 0,5\n", ":2: expected numbers with decimal points.*0,5"),
        ("1 2 1\n1 nan\n", ":2: a value is infinite or not a number"),
        ("1 2 2\n1 5\n", "announces 2 entries, but the rows hold 1"),
        ("3 2 3\n1 5\n", ":2: the file ends after 1 of the 3 rows"),
        ("2 2 2\n1 5\n\n2 5\n", ":4: .* one more; in a sparse matrix an empty line is a row"),
        ("2 2\n1 2\n1 2 3\n", ":3: .*dense matrix of 2 columns, but this row has 3"),
    ],
)
def test_bad_matrices(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_any_damage_gives_unit_rows_or_our_error(tmp_path):
    choose = random.Random(0).choice
    for _ in range(300):
        text = choose([SPARSE, "2 2\n1 2\n3 4\n"])
        at = choose(range(len(text)))
        junk = choose(["", "\n", " ", "-", "0", "9" * 12, "e300", "e-320", "x", "."])
        (tmp_path / "m.mat").write_text(text[:at] + junk + text[at + choose([0, 1]) :])
        try:
            rows = prepare(read_matrix(tmp_path / "m.mat"), idf=True)
        except InputError:
            continue
        assert set(rows.power(2).sum(axis=1).round(4)) <= {0, 1}


def test_idf_is_log2_of_rows_over_rows_with_the_column():
    rows = prepare(csr_array([[3, 2, 7], [0, 1, 7], [0, 0, 7], [0, 0, 7]]), idf=True)
    np.testing.assert_allclose(rows.toarray()[[0, 2]], [[6 / 40**0.5, 2 / 40**0.5, 0], [0, 0, 0]], rtol=1e-6)


@pytest.mark.parametrize("height, entries", [(499, 499), (500, 0)])
def test_columns_of_one_row_are_dropped_from_500_rows(height, entries):
    assert prepare(csr_array(np.eye(height)), idf=False).nnz == entries


@pytest.mark.parametrize("method", ["rb", "rbr"])
def test_the_command_numbers_the_tightest_cluster_0(tmp_path, method):
    text = "5 4 6\n1 1 2 3\n3 1\n\n1 3 2 1\n3 2\n"
    result = cluster(tmp_path, text, 2, "--method", method, "-o", tmp_path / "out")
    assert (tmp_path / "out").read_text() == "1\n0\n-1\n1\n0\n"
    assert "I2 = 3.79" in result.stderr and "1 rows have nothing" in result.stderr


def test_a_dense_matrix_needs_colmodel_none(tmp_path):
    text = "4 2\n1 .1\n-1 1\n1 .1\n-1 .2\n"
    assert cluster(tmp_path, text, 2, "--colmodel", "none").stdout == "0\n1\n0\n1\n"
    result = cluster(tmp_path, text, 2)
    assert result.stdout == "-1\n" * 4 and "--colmodel none" in result.stderr


def test_a_failed_command_writes_nothing(tmp_path):
    result = cluster(tmp_path, "1 2 1\n0 5\n", 2, "-o", tmp_path / "out")
    assert result.exit_code == 1 and "m.mat:2:" in result.stderr and not (tmp_path / "out").exists()
    assert "overwrite" in cluster(tmp_path, SPARSE, 2, "-o", tmp_path / "m.mat").stderr
