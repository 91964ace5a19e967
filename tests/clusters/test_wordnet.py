import functools
import random
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler
from itertools import combinations_with_replacement

import pytest
import wn
from wn.similarity import wup

from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.clusters.sources.wordnet_index import index_wordnet, open_lexicon
from nouncoref.errors import InputError

# Synsets by their offsets in WordNet 3.0 where a class depends on them: (hypernyms, Dutch nouns)
TAXONOMY = {
    "entity": ([], []),
    "00002684": (["entity"], ["ding"]),
    "00027167": (["00002684"], ["plaats"]),
    "city": (["00027167"], ["stad"]),
    "hague": (["city"], ["Den Haag"]),
    "organism": (["00002684"], []),
    "00015388": (["organism"], ["dier", "beest"]),
    "00007846": (["organism", "entity"], ["mens"]),
    "dog": (["00015388"], ["hond"]),
    "donkey": (["00015388"], ["ezel"]),
    "easel": (["00002684"], ["ezel"]),
    "baker": (["00007846"], ["bakker"]),
    "love": (["entity"], ["liefde"]),
}


def lmf(name, language="nl", words=True, relations=True, requires=""):
    kept = {s: entry for s, entry in TAXONOMY.items() if relations or entry[1]}
    entries = "".join(
        f'<LexicalEntry id="{name}-w{s}{n}"><Lemma writtenForm="{noun}" partOfSpeech="n"/>'
        f'<Sense id="{name}-s{s}{n}" synset="{name}-{s}-n"/></LexicalEntry>\n'
        for s, (_, nouns) in kept.items()
        for n, noun in enumerate(nouns * words)
    )
    synsets = "".join(
        f'<Synset id="{name}-{s}-n" ili="i{list(TAXONOMY).index(s) + 1}" partOfSpeech="n">'
        + "".join(f'<SynsetRelation relType="hypernym" target="{name}-{h}-n"/>' for h in hypernyms * relations)
        + "</Synset>\n"
        for s, (hypernyms, _) in kept.items()
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">\n'
        f'<LexicalResource><Lexicon id="{name}" label="x" language="{language}" email="x" license="x" version="1">\n'
        f"{requires}{entries}{synsets}</Lexicon></LexicalResource>"
    )


@pytest.fixture(autouse=True)
def untouched_wn_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(wn.config, "_data_directory", tmp_path / "own")
    monkeypatch.setattr(wn.config, "_dbpath", tmp_path / "own" / "wn.db")
    yield
    assert wn.config.database_path.parent == tmp_path / "own" and not (tmp_path / "own").exists()


@pytest.fixture
def lexicon(tmp_path):
    (tmp_path / "nl.xml").write_text(lmf("nl"))
    return str(tmp_path / "nl.xml")


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """wn's index of projects, replaced by a Dutch lexicon that takes its relations from an English one."""
    (tmp_path / "nl.xml").write_text(lmf("nl", relations=False, requires='<Requires id="en" version="1"/>'))
    (tmp_path / "en.xml").write_text(lmf("en", "en", words=False))
    server = HTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(wn.config, "_projects", {})
    for name in "nl", "en", "gone":
        wn.config.add_project(name)
        wn.config.add_project_version(name, "1", url=f"http://127.0.0.1:{server.server_port}/{name}.xml")
    yield
    server.shutdown()
    server.server_close()


def check(wordnet):
    assert wordnet.synsets("dier") == wordnet.synsets("beest") != wordnet.synsets("hond")
    assert wordnet.synsets("dier") < wordnet.ancestors("hond") and len(wordnet.ancestors("hond")) == 4
    assert wordnet.wu_palmer("hond", "ezel") == 2 * 4 / (2 + 2 * 4)
    assert wordnet.wu_palmer("hond", "fiets") is None and wordnet.ancestors("fiets") == frozenset()
    nouns = ["ezel", "bakker", "Den_Haag", "ding", "liefde", "Bakker"]
    assert list(map(wordnet.semantic_class, nouns)) == ["animal", "person", "place", "object", "other", "unknown"]


def test_from_a_file(lexicon, tmp_path):
    index_wordnet(lexicon).save(tmp_path / "index.json")
    check(Wordnet.load(tmp_path / "index.json"))


def test_from_an_identifier_with_the_lexicon_that_it_requires(downloads):
    check(index_wordnet("nl:1"))


@pytest.mark.parametrize(("name", "cause"), [("gone:1", "HTTP 404"), ("unheard:1", "no such project")])
def test_a_failed_download_says_what_to_do(downloads, name, cause):
    with pytest.raises(InputError, match=f"{name} could not be fetched .{cause}.*: set `wordnet` to a WN-LMF file"):
        index_wordnet(name)


@pytest.mark.parametrize(
    "text, message",
    [
        ("hond\n", "cannot read"),
        ("", "cannot read"),
        (lmf("nl")[:-200], "cannot read"),
        (lmf("nl", relations=False), "no nouns with hypernyms"),
    ],
    ids=["text", "empty", "truncated", "flat"],
)
def test_bad_lexicons(tmp_path, text, message):
    (tmp_path / "nl.xml").write_text(text)
    with pytest.raises(InputError, match=message):
        index_wordnet(str(tmp_path / "nl.xml"))


def test_a_cycle_of_hypernyms_ends():
    assert Wordnet({"a": [0], "b": [1]}, [[1], [0]], {}).wu_palmer("a", "b") == 2 / 3


def compare_with_wn(lexicon, pick_pairs):
    ours, exact = index_wordnet(lexicon), 0
    with open_lexicon(lexicon) as theirs:
        senses = {}
        for word in theirs.words():
            senses.setdefault("_".join(word.lemma().split()), []).append(word)
        for a, b in pick_pairs(sorted(senses)):
            first, second = ([s for word in senses[noun] for s in word.synsets()] for noun in (a, b))
            pairs = [(s, t) for s in first for t in second]
            expected = max(wup(s, t) for s, t in pairs)
            if all(len(s.lowest_common_hypernyms(t)) == 1 for s, t in pairs):  # else wn picks any of them
                assert ours.wu_palmer(a, b) == expected
                exact += 1
            assert ours.wu_palmer(a, b) >= expected
    return exact


def test_wu_palmer_is_wns(lexicon):
    assert compare_with_wn(lexicon, lambda nouns: combinations_with_replacement(nouns, 2)) == 66


@pytest.mark.slow
def test_wu_palmer_is_wns_on_the_dutch_wordnet(shared):
    lexicon, sample = str(shared / "corpora" / "wordnet" / "nl-nouns.lmf.xml.gz"), random.Random(0).sample
    assert compare_with_wn(lexicon, lambda nouns: [sample(nouns, 2) for _ in range(300)]) > 280
