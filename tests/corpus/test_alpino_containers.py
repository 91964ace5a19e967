import gzip
import io
import tarfile
import zipfile

import pytest

from alpino_stand_in import alpino_xml, node
from nouncoref.corpus.readers import alpino_records
from nouncoref.corpus.readers.alpino import is_alpino, read_sentences
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

WORDS = ["café", "thee", "\U0001f600"]
DOCUMENTS = [alpino_xml(node("--", word=word, root=word, pos="noun")) for word in WORDS]
ELEMENTS = [document.partition(b"\n")[2] for document in DOCUMENTS]
COMPACT = b"".join(DOCUMENTS)
MEMBERS = {f"part/{n}.xml": document for n, document in enumerate(DOCUMENTS)} | {"README": b"?", "x/._1.xml": b"\0"}


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members, mode="w"):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode=mode) as archive:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return data.getvalue()


CONTAINERS = {
    "a.data.dz": gzip.compress(COMPACT),
    "a.data": COMPACT,
    "treebank.xml": b"<treebank>\n" + b"".join(ELEMENTS) + b"</treebank>",
    "WINDOWS.XML": b"\xef\xbb\xbf<alpino>" + b"".join(ELEMENTS).replace(b"\n", b"\r\n") + b"</alpino>",
    "comment.xml.gz": gzip.compress(b"<corpus><!-- " + ELEMENTS[1] + b" -->" + b"".join(ELEMENTS) + b"</corpus>"),
    "latin.xml": b'<?xml version="1.0" encoding="ISO-8859-1"?><alpino>'
    + b"".join(ELEMENTS).decode().encode("latin-1", "xmlcharrefreplace")
    + b"</alpino>",
    "a.zip": zipped(MEMBERS),
    "a.tar": tarred(MEMBERS),
    "a.tgz": tarred(MEMBERS, "w:gz"),
    "a.tar.bz2": tarred(MEMBERS, "w:bz2"),
    "lassy.tar.xz": tarred({"COMPACT/a.data.dz": gzip.compress(COMPACT), "COMPACT/a.index": b"1.xml\tA\tB"}, "w:xz"),
}


def words(folder, name, content, **options):
    (folder / name).write_bytes(content)
    return [token.form for sentence in read_sentences(folder / name, **options) for token in sentence.tokens]


@pytest.mark.parametrize("chunk", [7, 1 << 18])
@pytest.mark.parametrize("name", CONTAINERS)
def test_every_container_gives_the_same_sentences(tmp_path, monkeypatch, name, chunk):
    monkeypatch.setattr(alpino_records, "_CHUNK", chunk)
    assert words(tmp_path, name, CONTAINERS[name]) == WORDS
    assert is_alpino(tmp_path / name) and is_alpino(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_other_files_are_not_alpino(tmp_path):
    for name, content in {"words.xml": b"<words/>", "a.txt": b"Een zin.", "a.zip": zipped({"a.txt": b""})}.items():
        (tmp_path / name).write_bytes(content)
        assert not is_alpino(tmp_path / name)
    assert not is_alpino(tmp_path)


@pytest.mark.parametrize("name", [name for name in CONTAINERS if name != "a.data"])
def test_a_truncated_container_is_an_error_even_when_skipping(tmp_path, name):
    content = CONTAINERS[name]
    size = len(content.rstrip(b"\0")) if name == "a.tar" else len(content)
    for cut in (size // 2, size * 9 // 10, size - 3):
        with pytest.raises(InputError, match=f"{name}.*(truncated|damaged)"):
            words(tmp_path, name, content[:cut], skipped=Skipped())


def test_a_tar_cut_between_members_is_an_error(tmp_path):
    with pytest.raises(InputError, match="truncated"):
        words(tmp_path, "a.tar", CONTAINERS["a.tar"][:1024], skipped=Skipped())


@pytest.mark.parametrize(
    "old, new, cause, line",
    [
        (b"</node>", b"</nod>", "malformed XML", 5),
        (b"</alpino_ds>", b"", "lacks its end tag", 2),
        (b"<alpino_ds", b"<alpino-ds", "lacks its start tag", 7),
        (b'begin="0"', b'begin="x"', "position", 4),
    ],
)
def test_a_malformed_sentence_costs_only_itself(tmp_path, old, new, cause, line):
    content = DOCUMENTS[0] + DOCUMENTS[1].replace(old, new) + DOCUMENTS[2]
    place = f"a.data:{DOCUMENTS[0].count(10) + line}"
    with pytest.raises(InputError, match=f"{place}: .*{cause}"):
        words(tmp_path, "a.data", content)
    assert words(tmp_path, "a.data", content, skipped=(skipped := Skipped())) == WORDS[::2]
    assert skipped.total == 1 and place in skipped.lines()[0]


def test_the_encoding_is_a_setting_and_a_wrong_one_is_an_error(tmp_path):
    latin = ELEMENTS[0].decode().encode("latin-1")
    assert words(tmp_path, "a.xml", latin, encoding="latin-1") == ["café"]
    with pytest.raises(InputError, match="a.xml:3: this is not utf-8 text"):
        words(tmp_path, "a.xml", latin, encoding="utf-8", skipped=Skipped())
    with pytest.raises(InputError, match="save it as UTF-8"):
        words(tmp_path, "a.xml", ELEMENTS[0].decode().encode("utf-16-le"), skipped=Skipped())


def test_entities_are_never_expanded(tmp_path):
    (tmp_path / "other.txt").write_text("geheim")
    for definition in (f'SYSTEM "{(tmp_path / "other.txt").as_uri()}"', '"geheim"'):
        content = f"<!DOCTYPE alpino_ds [<!ENTITY e {definition}>]>".encode() + ELEMENTS[1].replace(b"thee", b"&e;")
        with pytest.raises(InputError, match="malformed XML"):
            words(tmp_path, "a.xml", content)


@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("a.dact", b"", "alto in.dact -o out.data.dz"),
        ("a.xml", b"", "holds no Alpino sentence"),
        ("a.zip", zipped({"a.txt": b""}), "holds no Alpino files"),
        ("a.zip", zipped({"b.zip": b""}), "unpack the outer archive"),
        ("a.data.dz", gzip.compress(b"<alpino_ds>" + b" " * 9_000_000, 1), "limit of 8,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=cause):
        words(tmp_path, name, content)


def test_the_real_containers_agree(shared):
    cases = shared / "cases/alpino"
    compact, collection, archive = (
        sorted(read_sentences(cases / f"cdb50.{suffix}"), key=repr) for suffix in ("data.dz", "treebank.xml", "zip")
    )
    assert len(compact) == 50 and compact == collection == archive
    assert len(list(read_sentences(cases / "one-per-sentence"))) == 9
    assert next(read_sentences(cases / "compact")).tokens[1].form == "bestandsnaam"


@pytest.mark.slow
def test_the_whole_treebank_is_read_as_trees(shared):
    sentences = list(read_sentences(shared / "cases/alpino/cdb.tar.gz"))
    assert (len(sentences), sum(len(sentence.tokens) for sentence in sentences)) == (7136, 140778)
    for sentence in sentences:
        heads = [0, *(token.head for token in sentence.tokens)]
        assert min(heads) == 0 and heads.count(0) == 2
        for _ in range(8):
            heads = [heads[head] for head in heads]
        assert not any(heads), "a cycle"
