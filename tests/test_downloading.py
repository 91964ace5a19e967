"""Downloads from a server on loopback that misbehaves as told."""

import hashlib
import io
import os
import socket
import stat
import struct
import tarfile
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import wn

from nouncoref import download as downloading
from nouncoref.clusters.sources.wordnet_index import open_lexicon
from nouncoref.download import ATTEMPTS, DownloadError, download

BOOK = b"Er was eens een boek.\n" * 100
SHA256 = hashlib.sha256(BOOK).hexdigest()


class Moody(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        mood, _, retry_after = (self.server.moods.pop(0) if self.server.moods else "200").partition(" ")
        if mood == "silent":
            self.rfile.read(1)  # until the client gives up
        elif mood == "reset":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
        else:
            body = self.server.body
            self.send_response(int(mood) if mood.isdigit() else 200)
            if mood != "cut-without-length":
                self.send_header("Content-Length", str(len(body)))
            if retry_after:
                self.send_header("Retry-After", retry_after)
            self.end_headers()
            self.wfile.write(body[:50] if mood.startswith("cut") else body.upper() if mood == "other" else body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Moody) as server:
        server.moods, server.requests, server.pauses, server.body = [], 0, [], BOOK
        server.url = f"http://127.0.0.1:{server.server_port}/book"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(time, "sleep", server.pauses.append)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    "mood", ["408", "429", "500", "502", "503 soon", "reset", "silent", "cut", "cut-without-length"]
)
def test_a_passing_failure_is_tried_again_after_a_growing_pause(server, tmp_path, monkeypatch, mood):
    if mood == "silent":
        monkeypatch.setattr(downloading, "TIMEOUT", 0.2)
    server.moods = [mood, mood]
    download(server.url, tmp_path / "book", SHA256)
    assert (tmp_path / "book").read_bytes() == BOOK
    assert 1 <= server.pauses[0] < 2 <= server.pauses[1]


@pytest.mark.parametrize("as_date", [False, True])
def test_the_pause_is_as_long_as_the_server_asks(server, tmp_path, as_date):
    server.moods = [f"429 {formatdate(time.time() + 60, usegmt=True) if as_date else 60}"]
    download(server.url, tmp_path / "book", SHA256)
    assert server.pauses == [pytest.approx(60, abs=10)]


@pytest.mark.parametrize(
    ("mood", "requests", "message"),
    [
        ("404", 1, "HTTP 404 Not Found.*will not help"),
        ("403", 1, "HTTP 403 Forbidden.*refuses"),
        ("other", 1, "sha256.*has changed"),
        ("429 3600", 1, "HTTP 429.*in 60 minutes"),
        ("429", ATTEMPTS, "HTTP 429.*limits requests"),
        ("503", ATTEMPTS, f"HTTP 503.*{ATTEMPTS} attempts.*later"),
        ("reset", ATTEMPTS, "reset by peer.*network"),
        ("cut", ATTEMPTS, "before the end"),
    ],
)
def test_a_lasting_failure_is_named_and_leaves_nothing(server, tmp_path, mood, requests, message):
    server.moods = [mood] * 10
    with pytest.raises(DownloadError, match=message):
        download(server.url, tmp_path / "book", SHA256)
    assert server.requests == requests and not list(tmp_path.iterdir())


def test_the_file_has_the_usual_mode(server, tmp_path):
    usual = os.umask(0o027)
    try:
        download(server.url, tmp_path / "book", SHA256)
    finally:
        os.umask(usual)
    assert stat.S_IMODE((tmp_path / "book").stat().st_mode) == 0o640


@pytest.mark.parametrize("moods", [["503", "cut"], ["404"]], ids=["again", "second address"])
def test_a_packed_wordnet_arrives_despite_failures(server, tmp_path, monkeypatch, moods):
    (tmp_path / "nl").mkdir()
    (tmp_path / "nl/nl.xml").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">\n'
        '<LexicalResource><Lexicon id="nl" label="" language="nl" email="" license="" version="1">\n'
        '<Synset id="nl-1-n" ili="" partOfSpeech="n"/></Lexicon></LexicalResource>'
    )
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:xz") as archive:
        archive.add(tmp_path / "nl", "nl")
    server.body, server.moods = packed.getvalue(), list(moods)
    monkeypatch.setattr(wn.config, "_projects", {})
    wn.config.add_project("nl")
    wn.config.add_project_version("nl", "1", url=f"{server.url} {server.url}-too")
    with open_lexicon("nl:1") as wordnet:
        assert [synset.id for synset in wordnet.synsets()] == ["nl-1-n"]
    assert server.requests == len(moods) + 1
