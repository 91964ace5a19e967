"""The project's own labels: their two formats, and the corpora that they give."""

import re

import pytest
from click.testing import CliRunner

from nouncoref.cli import main
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.labelled.bracketed import read_bracketed
from nouncoref.corpus.labelled.catalogue import CORPORA
from nouncoref.corpus.labelled.standoff import checksum, read_header, read_standoff
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.steps.sources import label_agreement
from nouncoref.study.layout import PUBLISHED, RESOURCES
from nouncoref.study.published import differences
from nouncoref.tsv import read_tsv

PASSAGES = {"7": "Eva pakte haar\u200bjas. Ze belde dr.", "8": "Bos, de arts."}
LABELS = f"""group: story
set aside: yes

passage 7 {checksum(PASSAGES["7"])} 3 5 4 3 1 | 2 5 3
1 1 Eva
3-4 - haar jas
3 1 haar
6 1 Ze
8-9 2 dr. Bos

passage 8 {checksum(PASSAGES["8"])} 3 1 2 4 1 |
3-4 2 de arts
"""


def written(folder, text):
    (folder / "labels.txt").write_text(text, encoding="utf-8", newline="")
    return folder / "labels.txt"


def texts(document):
    return ["".join(t.form + " " * t.space_after for t in s.tokens).strip() for s in document.sentences]


def chains(document):
    found, tokens = {}, document.tokens()
    for mention in document.mentions:
        found.setdefault(mention.entity, []).append(" ".join(t.form for t in tokens[mention.start : mention.end]))
    return list(found.values())


@pytest.mark.parametrize("text", [LABELS, "\ufeff" + LABELS.replace(" ", " \t").replace("\n", " \r\n")])
def test_stand_off_labels_give_tokens_sentences_and_chains(tmp_path, text):
    document = read_standoff(written(tmp_path, text), PASSAGES)
    assert texts(document) == ["Eva pakte haar jas.", "Ze belde dr. Bos, de arts."]
    assert chains(document) == [["Eva", "haar", "Ze"], ["haar jas"], ["dr. Bos", "de arts"]]
    assert document.group == "story" and read_header(tmp_path / "labels.txt").set_aside


def test_a_changed_text_is_refused_even_if_its_tokens_still_fit(tmp_path):
    with pytest.raises(InputError, match="labels.txt:4: the text of passage 7 has changed"):
        read_standoff(written(tmp_path, LABELS), PASSAGES | {"7": PASSAGES["7"].replace("pakte", "zocht")})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1 1 Eva", "2 1 Eva", ":5: these tokens give the cue 'pakte', not 'Eva', in 1:Eva 2:pakte 3:haar 4:jas 5:."),
        ("3-4 - haar jas", "3-6 - haar Ze", ":6: a mention must run forward, within one sentence"),
        ("3-4 2 de arts", "30 2 arts", ":12: a mention must run forward"),
        ("6 1 Ze", "1 2 Eva", ":8: these tokens are a mention already"),
        ("6 1 Ze", "6 Ze", ":8: expected"),
        (" 3 5 4 3 1 |", " 8 4 3 1 |", ":4: a token of 8 characters does not fit in 'Eva'"),
        (" 2 4 1 |", " 2 4 |", ":11: the tokens of passage 8 end before '.'"),
        ("passage 8", "passage 9", ":11: the source has no passage 9"),
        ("set aside: yes", "set aside: maybe", ":2: the file must start with"),
    ],
)
def test_a_fault_in_stand_off_labels_is_named_with_its_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_standoff(written(tmp_path, LABELS.replace(old, new)), PASSAGES)


def test_brackets_give_chains_and_ordinary_spacing(tmp_path):
    text = '# one\n" [Ik]1 zoek [[mijn]1 jas] .\nEn [jij] ? " vroeg [Eva]1 ( 30 ) .\n\n# two\n[Hij]1 lacht .\n'
    one, two = read_bracketed(written(tmp_path, text))
    assert texts(one) == ['"Ik zoek mijn jas.', 'En jij?" vroeg Eva (30).']
    assert (chains(one), chains(two)) == ([["Ik", "mijn", "Eva"], ["mijn jas"], ["jij"]], [["Hij"]])


@pytest.mark.parametrize("line", ["[Eva lacht .", "Eva]1 lacht .", "[[Eva]1]2 lacht .", "[ Eva]1 lacht .", "# one"])
def test_a_fault_in_brackets_is_named_with_its_line(tmp_path, line):
    with pytest.raises(InputError, match="labels.txt:3: "):
        read_bracketed(written(tmp_path, f"# one\nJa .\n{line}\n"))


def test_the_everyday_texts_are_short_and_the_data_card_counts_them():
    documents = CORPORA["everyday"].documents(RESOURCES, [])
    assert [document.name for document in documents if not 2 <= len(document.sentences) <= 30] == []
    tokens, mentions = sum(len(d.tokens()) for d in documents), sum(len(d.mentions) for d in documents)
    cells = f"| {len(documents):,} | {len({d.group for d in documents})} genres | {tokens:,} | {mentions:,} |"
    assert cells in (RESOURCES.parent / "docs/labelled.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_command_writes_the_whole_public_texts_and_a_third_is_set_aside(shared, tmp_path):
    result = CliRunner().invoke(main, ["corpora", str(tmp_path), "--mirror", str(shared / "corpora")])
    assert result.exit_code == 0, result.output
    skipped, rows = Skipped(), read_tsv(tmp_path / "documents.tsv")
    documents = {d.name: d for d in read_corpus(tmp_path.glob("*.conllu"), skipped=skipped)}
    assert not skipped.counts and {row["document"]: row["group"] for row in rows} == {
        name: document.group for name, document in documents.items()
    }
    articles = {}
    names = (shared / "corpora/ntrex-ids/DOCUMENT_IDS.tsv").read_text().split()
    lines = (shared / "corpora/modern/newstest2019-ref.nld.txt").read_text(encoding="utf-8").splitlines()
    for name, line in zip(names, lines, strict=True):
        articles.setdefault(name, []).extend(line.replace("\u200b", " ").split())
    assert {name: " ".join(texts(documents[name])).split() for name in articles} == articles
    for corpus in "ntrex", "wikipedia":
        aside, rest = (
            {r["group"] for r in rows if (r["corpus"], r["set_aside"]) == (corpus, a)} for a in ("yes", "no")
        )
        assert aside.isdisjoint(rest) and len(rest) == 2 * len(aside)


@pytest.mark.slow
def test_the_published_agreement_is_that_of_the_labels(shared, tmp_path):
    (out := tmp_path / "tables/agreement.tsv").parent.mkdir()
    label_agreement.main(sorted(shared.glob("corpora/*/*")), {"resamples": 10_000, "level": 0.05, "seed": 1}, out)
    assert [row["against"] for row in read_tsv(out)] == ["people", "model"]
    assert not list(differences(out, PUBLISHED / "tables/agreement.tsv"))
