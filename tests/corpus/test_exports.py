"""CoNLL and jsonlines as other tools write them."""

import json
import lzma
from unicodedata import normalize

import pytest
from click.testing import CliRunner

from format_samples import SEMEVAL, chains, conll, write_files
from nouncoref.cli import main
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError

SENTENCES = [["Zoë", "voert", "de", "geiten", "."], ["Ze", "mekkeren", "."]]
CELLS = [["(1)", "-", "(2", "2)", "-"], ["(2)", "-", "-"]]
CHAINS = [["Zoë"], ["de geiten", "Ze"]]
WORDS = [word for sentence in SENTENCES for word in sentence]
CLUSTERS = [[[0, 0]], [[2, 3], [5, 5]]]


@pytest.fixture
def read(tmp_path):
    def read(content, name="export", **options):
        skipped = Skipped()
        (document,) = read_corpus(write_files(tmp_path, {name: content}) / name, skipped=skipped, **options)
        return document, list(skipped.counts)

    return read


def forms(document):
    return [[token.form for token in sentence.tokens] for sentence in document.sentences]


def laid_out(row, header="(op de  boerderij 2.txt); part 000"):
    lines = [f"#begin document {header}"]
    for s, (words, cells) in enumerate(zip(SENTENCES, CELLS, strict=True)):
        for n, (word, cell) in enumerate(zip(words, cells, strict=True)):
            lines.append(row.format(s=s, n=n, word=word, tag=f"T{len(word)}x", who=["Kees", "Mia"][s], cell=cell))
        lines.append("")
    return "\n".join([*lines, "#end document\n"])


@pytest.mark.parametrize(
    "row",
    [
        "op de  boerderij 2.txt   0 {n:3} {word:>10} {tag} - - - - {who} * {cell}",
        "op de  boerderij 2.txt 0 {n} {word} {cell}",
        "een andere naam 0 {n} {word} {tag} {cell}",
        "{n}\t{word}\t{who}\t{cell}",
        "{n}\t{who}\t{word}\t{cell}",
        "{n} {word} {tag} {who} _ {cell}",
        "{s}\t{n}\t{word}\t{tag}\t{cell}",
        "{s}-{n}\t{word}\t{tag}\t{cell}",
        "naam\t0\t{s}\t{n}\t{word}\t{cell}",
        "naam\t0\t{n}\t{who}\t{word}\t{cell}",
        "{word}\t{who}\t{cell}",
        "{who}\t{word}\t{cell}",
        "{word} {cell}",
    ],
)
def test_the_tokens_are_found_in_any_layout(read, row):
    document, warnings = read(laid_out(row))
    assert (forms(document), chains(document), warnings) == (SENTENCES, CHAINS, [])


def test_layers_survive_a_name_with_spaces(read):
    document, _ = read(laid_out("op de boerderij 2.txt 0 {n} {word} {tag} - - - - - * {cell}"))
    assert document.tokens()[0].xpos == "T3x"


def test_a_number_as_name_is_not_semeval(read):
    assert forms(read(laid_out("7\t0\t{n}\t{word}\t{cell}", "7"))[0]) == SENTENCES


def test_a_guess_at_the_tokens_is_reported(read):
    document, warnings = read(laid_out("{word}\t{tag}\t{cell}"))
    assert (forms(document), warnings) == (SENTENCES, ["no column of token numbers, column 1 read as the tokens"])
    assert "no column that looks like words" in read(laid_out("{n}\t{who}\t_\t{cell}"))[1][0]


@pytest.mark.parametrize("text", ["ja ja ja", "1 2 3"])
def test_odd_words_stay_the_tokens(read, text):
    assert forms(read(conll(text))[0]) == [text.split()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a=(1) b=(2_(1) c=2)", [["a", "b"], ["b c"]]),
        ("a=(1_(2 b=2) c=(3)_1)", [["a b c"], ["a b"], ["c"]]),
        ("a=(1 b=(2_1) c=2)", [["a b"], ["b c"]]),
        ("a=(1|(2 b=(3)|| c=2)| d=1)", [["a b c d"], ["a b c"], ["b"]]),
        ("a=(set_1) b=(2_1) c=(set_1 d=set_1)", [["a", "c d"], ["b"]]),
    ],
)
def test_brackets_as_tools_join_them(read, text, expected):
    assert chains(read(conll(text))[0]) == expected


PIECES = {
    "sentences": [
        ["[CLS]", "Zo", "##ë", "voert", "de", "gei", "##ten", ".", "Ze", "[SEP]"],
        ["[CLS]", "mekkeren", "."],
    ],
    "subtoken_map": [0, 0, 0, 1, 2, 3, 3, 4, 5, 5, 5, 6, 7],
    "sentence_map": [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1],
    "clusters": [[[1, 2]], [[4, 6], [8, 8]]],
}
FLAT_PIECES = {"subtoken_map": [0, 0, 1, 2, 3, 4, 5, 6, 7], "clusters": [[[0, 1]], [[3, 4], [6, 6]]]}


@pytest.mark.parametrize(
    "record",
    [
        {"sentences": SENTENCES, "speakers": [], "clusters": CLUSTERS},
        {"sentences": SENTENCES, "clusters": [], "predicted_clusters": CLUSTERS},
        {"tokens": WORDS, "clusters": CLUSTERS},
        {"document": WORDS, "clusters": CLUSTERS},
        {"cased_words": WORDS, "sent_id": [0] * 5 + [1] * 3, "span_clusters": [[[0, 1]], [[2, 4], [5, 6]]]},
        {"sentences": [SENTENCES[0], [" "], SENTENCES[1]], "mention_clusters": [[[0, 0, 1]], [[0, 2, 4], [2, 0, 1]]]},
        PIECES,
        PIECES | {"tokens": WORDS, "sentences": [["[CLS]", *"x" * 8, "[SEP]"], ["[CLS]", "x", "x"]]},
        FLAT_PIECES | {"sentences": [["▁Zo", "ë", *(f"▁{word}" for word in WORDS[1:])]]},
        FLAT_PIECES | {"sentences": [["Zo", "Ã«", *(f"Ġ{word}" for word in WORDS[1:])]]},
    ],
)
@pytest.mark.parametrize("indent", [None, 1])
def test_jsonlines(read, record, indent):
    document, warnings = read(json.dumps({"doc_key": "geiten"} | record, indent=indent))
    assert (document.name, forms(document), chains(document), warnings) == ("geiten", SENTENCES, CHAINS, [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"clusters": [[[7, 8]]]}, r"the mention \[7, 8\] is no stretch of the 8 tokens"),
        ({"clusters": [[[2, 1]]]}, "no stretch"),
        ({"clusters": [[[9, 0, 0]]]}, "no stretch"),
        ({"clusters": [[0, 1]]}, r"must be \[start, end\]"),
        ({"clusters": None}, "clusters must be a list"),
        ({"sentences": ["Zoë voert"]}, "lists of strings"),
        ({"sentences": "Zoë voert"}, "no list of tokens"),
        ({"subtoken_map": [0]}, "a number for each of the 8 tokens"),
    ],
)
def test_faults_in_jsonlines_name_their_line(read, change, cause):
    good = {"sentences": SENTENCES, "clusters": CLUSTERS}
    with pytest.raises(InputError, match=f"export:3: .*{cause}"):
        read(f"{json.dumps(good)}\n\n{json.dumps(good | change)}\n")


def test_cut_and_packed_jsonlines(read):
    line = json.dumps({"sentences": SENTENCES, "clusters": CLUSTERS})
    assert chains(read(lzma.compress(line.encode()), "a.jsonl.xz")[0]) == CHAINS
    with pytest.raises(InputError, match=r"export:2: .* no complete JSON"):
        read(f"{line}\n{line[:-9]}")
    with pytest.raises(InputError, match=r"end its name in \.xz"):
        read(lzma.compress(line.encode()))


def test_a_key_gives_its_clusters_and_a_response_its_predictions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = {"sentences": [["a", "b", "c"]], "clusters": [[[0, 0], [1, 1], [2, 2]]]}
    record["predicted_clusters"] = [[[0, 0], [1, 1]]]
    out = "\n".join(json.dumps({"doc_key": name} | record) for name in ("y_0", "x_1"))
    key = conll("a=(1) b=(1) c=(1)", "x").replace("000", "001") + conll("a=(1) b=(1) c=(1)", "y")
    write_files(tmp_path, {"out": out, "key": key})
    for name in ("key", "out"):
        result = CliRunner().invoke(main, ["score", name, "out", "--json"])
        assert json.loads(result.stdout)["muc"]["recall"] == 0.5 and "paired by order" not in result.stderr
        assert "predicted_clusters are read" in result.stderr


def test_garbled_accents_are_repaired_when_decomposed_too(read):
    assert forms(read(normalize("NFD", SEMEVAL))[0])[0][1] == "Daniël"
