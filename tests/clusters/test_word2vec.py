"""Files of word vectors, as tools export them and downloads damage them."""

import bz2
import gzip
import lzma
import pickle

import numpy as np
import pytest

from nouncoref.clusters.sources.word_vectors import read_word2vec
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

TEXT = "2 3\nidee 0.1 0.2 0.3\nruïne 0.4 0.6 0.7\n"
VECTORS = {"idee": [0.1, 0.2, 0.3], "ruïne": [0.4, 0.6, 0.7]}


def binary(end=b"\n"):
    return b"2 3\n" + b"".join(f"{word} ".encode() + np.array(v, "<f4").tobytes() + end for word, v in VECTORS.items())


@pytest.fixture
def read(tmp_path):
    def read(content, name="vectors", limit=99, encoding="auto"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        rows, vectors = read_word2vec(tmp_path / name, limit, encoding, skipped := Skipped())
        return {word: pytest.approx(vectors[row].tolist()) for word, row in rows.items()}, "\n".join(skipped.lines())

    return read


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("v", TEXT),
        ("v", TEXT[4:]),
        ("v", "\ufeff" + TEXT.replace(" ", "\t").replace("\n", " \r\n\r\n")),
        ("v", TEXT.encode("utf-16")),
        ("v", TEXT.encode("cp1252")),
        ("v", binary()),
        ("v", binary(b"")),
        ("v.bin.gz", gzip.compress(binary(), mtime=0)),
        ("v.xz", lzma.compress(TEXT.encode())),
        ("v.bz2", bz2.compress(TEXT.encode())),
    ],
    ids=range(10),
)
def test_every_form_gives_the_same_vectors(read, name, content):
    assert read(content, name)[0] == VECTORS


def test_phrases_and_numbers_are_words(read):
    found, warnings = read("4 2\nRoute 66 0.1 0.2\nDen Haag 1 2\n1984 3 4\n\xa0x 5 6\n")
    assert (list(found), warnings) == (["Route 66", "Den Haag", "1984", "\xa0x"], "")
    assert list(read("Route 66 0.1 0.2\na 1 2\nb 3 4\n")[0]) == ["Route 66", "a", "b"]


@pytest.mark.parametrize("encoding", ["auto", "utf-8"])
@pytest.mark.parametrize(
    ("row", "warning"),
    [
        (b"  1 2 3", "without a word"),
        ("\xa0 1 2 3".encode(), "without a word"),
        (b"idee 1 2 3", "of an earlier word"),
        (b"x" * 60 + b"\xc3 1 2 3", "cut inside a character"),
        (b"x 0.1 0.2 0.3 0.4", "more than 3 numbers"),
    ],
)
def test_a_bad_row_is_counted(read, row, warning, encoding):
    found, warnings = read(b"3" + TEXT[1:].encode() + row, encoding=encoding)
    assert found == VECTORS and warning in warnings and warnings.endswith("vectors:4)")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("7000" + TEXT[1:], "promises 7,000 vectors, but the file ends after 2"),
        (binary()[:-6], "promises 2 vectors, but the file ends after 1"),
        (TEXT[:-5], ":3: expected 3 numbers after the word, and found 2"),
        (TEXT.replace("2 3", "2 2", 1), ":1: the header promises 2 numbers to a word, but the rows have 3"),
        (TEXT.replace(".", ","), ":2: .* decimal points"),
        ("2 3\n1984 1 2\nb 1 2 3\n", ":2: expected 3"),
        (pickle.dumps(VECTORS), "binary file, but not word2vec's"),
        (lzma.compress(TEXT.encode()), r"end its name in \.xz"),
        ("\n", "no vectors"),
    ],
    ids=range(9),
)
def test_refusals_name_the_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_only_the_wanted_part_of_a_file_must_be_there(read):
    assert read("7000" + TEXT[1:], limit=2) == (VECTORS, "")
    with pytest.raises(InputError, match="xz data is truncated"):
        read(lzma.compress(TEXT.encode())[:-30], "v.xz")
