from random import Random

import pytest

from format_samples import CONLL2012, chains, conll, random_document, write_files
from nouncoref.corpus.document import Document, Mention, Sentence, Token
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.conll2012 import write_conll2012
from nouncoref.corpus.writers.corefud import write_corefud


@pytest.fixture(scope="module")
def documents():
    random = Random(1)
    return [random_document(random, f"#doc ({n}); x") for n in range(400)]


def written(write, documents, folder, *arguments):
    with (folder / "out").open("w", encoding="utf-8") as file:
        write(documents, file, *arguments)
    return folder / "out"


def udapi_entities(path):
    udapi = pytest.importorskip("udapi")
    document = udapi.Document()
    document.from_conllu_string(path.read_text("utf-8"))
    return [[[word.form for word in m.words] for m in entity.mentions] for entity in document.coref_entities]


def test_corefud_round_trip_keeps_everything(documents, tmp_path):
    assert read_corpus([written(write_corefud, documents, tmp_path)]) == documents


def test_udapi_finds_every_awkward_mention(documents, tmp_path):
    found = udapi_entities(written(write_corefud, documents, tmp_path))
    wanted = []
    for document in documents:  # Udapi sees a mention as far as its first sentence goes
        words = [(token.form, n) for n, sentence in enumerate(document.sentences) for token in sentence.tokens]
        for m in document.mentions:
            kept = [words[n] for n in range(m.start, m.end) if n not in m.gaps]
            wanted.append(" ".join(form for form, sentence in kept if sentence == kept[0][1]))
    assert sorted(" ".join(mention) for entity in found for mention in entity) == sorted(wanted)


def test_conll2012_round_trip_keeps_every_span(documents, tmp_path):
    again = read_corpus([written(write_conll2012, documents, tmp_path)])
    for before, after in zip(documents, again, strict=True):
        assert before.name == after.name
        assert {(m.start, m.end) for m in before.mentions} == {(m.start, m.end) for m in after.mentions}
        assert [Token(t.form, t.lemma, xpos=t.xpos, ne=t.ne) for t in before.tokens()] == after.tokens()


def test_conll2012_counts_what_it_cannot_say(tmp_path):
    mentions = [Mention(0, 3, "x", gaps=(1,)), Mention(1, 4, "x"), Mention(3, 4, "x")]
    document, skipped = Document("d", [Sentence([Token(form) for form in "abcd"])], mentions), Skipped()
    (again,) = read_corpus([written(write_conll2012, [document], tmp_path, skipped)])
    assert chains(again) == [["a b c", "d"], ["b c d"]]
    assert [cause.split()[0] for cause in skipped.counts] == ["discontinuous", "mention"]


def test_conll2012_keeps_parts_and_names(tmp_path):
    parts = read_corpus([write_files(tmp_path, {"in": CONLL2012 + conll("a").replace("000", "002")})])
    path = written(write_conll2012, parts, tmp_path)
    assert "#begin document (demo); part 002\ndemo\t2\t0\ta\t" in path.read_text("utf-8")
    assert read_corpus([path]) == parts


@pytest.mark.parametrize("corpus", ["corpora/meantime", "corpora/openboek/Nescio_Titaantjes.conll", "cases/corefud"])
def test_real_corpora_through_both_writers_and_udapi(shared, tmp_path, corpus):
    documents = read_corpus([shared / corpus])
    assert list(map(chains, read_corpus([written(write_conll2012, documents, tmp_path)]))) == list(
        map(chains, documents)
    )
    path = written(write_corefud, documents, tmp_path)
    assert read_corpus([path]) == documents
    found = [sorted(map(" ".join, entity)) for entity in udapi_entities(path)]
    assert sorted(found) == sorted(sorted(chain) for document in documents for chain in chains(document))
