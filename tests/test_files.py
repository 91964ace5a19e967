import gzip
import os
from random import Random

import pytest

from nouncoref import files
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_lines, read_text
from nouncoref.tsv import read_tsv, write_tsv

NAMES = {"utf-8": None, "utf-8-sig": None, "utf-16": "UTF-16", "cp1252": "Windows-1252"}


@pytest.mark.parametrize("name", ["a.txt", "a.txt.gz"])
@pytest.mark.parametrize("encoding", NAMES)
@pytest.mark.parametrize("text", ["é", "Zoë’s “café”\r\n€ 5\rklaar\n", "kaas\n" * 99 + "é", "×\x07©" * 50, "ë" * 99])
def test_each_encoding_is_read_and_named(tmp_path, monkeypatch, text, encoding, name):
    monkeypatch.setattr(files, "_SAMPLE", 16)  # so that blocks end inside characters
    path, skipped = tmp_path / name, Skipped()
    path.write_bytes((gzip.compress if name.endswith(".gz") else bytes)(text.encode(encoding)))
    assert read_text(path, skipped=skipped) == text
    assert [line for _, line in read_lines(path, skipped=skipped)] == text.splitlines()
    assert skipped.counts == ({f"file that is not UTF-8, read as {NAMES[encoding]}": 1} if NAMES[encoding] else {})
    assert skipped.total == 0


def test_a_pipe_is_read_and_the_warning_goes_to_standard_error(tmp_path, capsys):
    reading, writing = os.pipe()
    os.write(writing, "één".encode("cp1252"))
    os.close(writing)
    (tmp_path / "pipe").symlink_to(f"/dev/fd/{reading}")
    assert read_text(tmp_path / "pipe") == "één"
    os.close(reading)
    assert "read as Windows-1252" in capsys.readouterr().err


@pytest.mark.parametrize(("data", "encoding", "text"), [(b"", "auto", ""), (b"\x8e\x8en", "mac_roman", "één")])
def test_an_empty_file_and_a_named_encoding(tmp_path, capsys, data, encoding, text):
    (tmp_path / "a").write_bytes(data)
    assert (read_text(tmp_path / "a", encoding), capsys.readouterr().err) == (text, "")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04\x14\0", "not text but a Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "not text but a Word"),
        (b"%PDF-1.4\n", "not text but a PDF"),
        (b"{\\rtf1 kaas}", "not text but an RTF"),
        (b"\x89PNG\r\n\x1a\n\0", "a:3: this is not text"),
        ("kaas".encode("utf-16-le"), "a:1: this is not text.*--encoding"),
        (b"kaas\n\x81", "a:2: this is not text"),
        (b"\xef\xbb\xbfcaf\xe9", "a:1: this is not text"),
    ],
)
def test_what_is_not_text_is_refused(tmp_path, data, message):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_text(tmp_path / "a")


def test_formulas_are_escaped_and_numbers_are_not(tmp_path):
    cells = ["=1+1", "+a", "@b", "-c", "-1+1", "'=d", "'t", -1, -1.5e-20, "-0.25", float("-inf")]
    write_tsv(tmp_path / "t", [{"=name": cell} for cell in cells])
    assert (tmp_path / "t").read_text().split() == (
        ["'=name", "'=1+1", "'+a", "'@b", "'-c", "'-1+1", "''=d", "'t", "-1", "-1.5e-20", "-0.25", "-inf"]
    )


def test_any_text_comes_back_from_a_table(tmp_path):
    random = Random(0)
    texts = ["".join(random.choices("''=+@-\t\r\n\" 1.e#é", k=random.randrange(5))) for _ in range(4000)]
    rows = [{"@a": a, "b": b} for a, b in zip(texts[::2], texts[1::2], strict=True)]
    write_tsv(tmp_path / "t", rows)
    assert read_tsv(tmp_path / "t") == rows


def test_a_table_without_escapes_reads_as_it_stands(tmp_path):
    (tmp_path / "t").write_text("# note\nword\n's avonds\n=x\n-\n'-5\n")
    assert [row["word"] for row in read_tsv(tmp_path / "t")] == ["'s avonds", "=x", "-", "'-5"]
