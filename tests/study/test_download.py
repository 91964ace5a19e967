import csv
import hashlib
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from nouncoref.errors import InputError
from nouncoref.steps.__main__ import run
from nouncoref.study.inputs import sources

BOOK = b"Er was eens een boek.\n" * 1000
SHA256 = hashlib.sha256(BOOK).hexdigest()


class Library(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(404 if self.path == "/absent" else 200)
        self.send_header("Content-Length", str(len(BOOK)))
        self.end_headers()
        self.wfile.write({"/broken": BOOK[:100], "/other": BOOK.upper()}.get(self.path, BOOK))

    def log_message(self, *arguments):
        pass


@pytest.fixture
def address(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    with HTTPServer(("127.0.0.1", 0), Library) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def fetch(url, out, *mirrored):
    run("fetch", ["--url", url, "--sha256", SHA256, "--out", str(out), "--mirrored", *map(str, mirrored)])


def test_a_download_arrives_whole(address, tmp_path):
    fetch(f"{address}/book", tmp_path / "book.txt")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [BOOK]


@pytest.mark.parametrize(("path", "advice"), [("broken", "mirror="), ("absent", "mirror="), ("other", "sha256")])
def test_a_failed_download_leaves_nothing_and_says_why(address, tmp_path, path, advice):
    with pytest.raises(InputError, match=advice):
        fetch(f"{address}/{path}", tmp_path / "book.txt")
    assert not list(tmp_path.iterdir())


def test_a_mirror_is_checked_too(tmp_path):
    (copy := tmp_path / "copy").write_bytes(BOOK[1:])
    with pytest.raises(InputError, match="sha256"):
        fetch("unused", tmp_path / "book.txt", copy)
    assert not (tmp_path / "book.txt").exists()
    copy.write_bytes(BOOK)
    fetch("unused", tmp_path / "book.txt", copy)
    assert (tmp_path / "book.txt").read_bytes() == BOOK


def test_the_table_of_sources_agrees_with_the_mirror(shared):
    with (shared / "corpora/MANIFEST.tsv").open(encoding="utf-8") as file:
        manifest = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    columns = ("path", "url", "sha256", "encoding")
    ours, theirs = ({tuple(row[c] for c in columns) for row in rows} for rows in (sources().values(), manifest))
    assert ours and ours <= theirs
