"""Contexts from UD trees, and counting them. tests/corpus/test_alpino_trees.py has the Alpino side."""

import pytest

from alpino_stand_in import write_lassy
from nouncoref.clusters.contexts.background_nouns import noun_keys
from nouncoref.clusters.contexts.counts import read_counts, read_provenance
from nouncoref.clusters.contexts.dependency_contexts import dependency_contexts
from nouncoref.clusters.contexts.extraction import count_contexts
from nouncoref.clusters.contexts.topic_contexts import topic_contexts
from nouncoref.corpus.background_files import background_files
from nouncoref.corpus.document import Sentence, Token
from nouncoref.corpus.writers.conllu import sentence_text
from nouncoref.errors import InputError
from nouncoref.steps.__main__ import run


def sentence(text):
    """Words are written form/UPOS/head/relation, and then /lemma and /features where they matter."""
    fields = [(*word.split("/"), "", "")[:6] for word in text.split()]
    return Sentence([Token(f, lemma or f, u, "", feats, int(h), r) for f, u, h, r, lemma, feats in fields])


WINE = sentence("vader/NOUN/2/nsubj drinkt/VERB/0/root/drinken rode/ADJ/4/amod/rood wijn/NOUN/2/obj")


@pytest.mark.parametrize(
    "text, expected",
    [
        (
            "wijn/NOUN/5/nsubj:pass wordt/AUX/5/aux:pass door/ADP/4/case vader/NOUN/5/obl:agent"
            " gedronken/VERB/0/root/drinken",
            "vader subject:drinken, wijn object:drinken",
        ),
        ("licht/NOUN/2/nsubj gaat/VERB/0/root/gaan uit/ADP/2/compound:prt", "licht subject:uitgaan"),
        ("licht/NOUN/2/nsubj gaat/VERB/0/root/uit_gaan uit/ADP/2/compound:prt", "licht subject:uitgaan"),
        ("licht/NOUN/2/nsubj gaat/VERB/0/root/uitgaan uit/ADP/2/compound:prt", "licht subject:uitgaan"),
        ("wijn/NOUN/3/nsubj is/AUX/3/cop rood/ADJ/0/root", "wijn adjective:rood"),
        ("gestelde/VERB/2/amod/stellen vraag/NOUN/0/root", "vraag adjective:gesteld"),
        (
            "kind/NOUN/2/nsubj lacht/VERB/0/root/lachen en/CCONJ/4/cc wil/VERB/2/conj/willen eten/VERB/4/xcomp",
            "kind subject:eten, kind subject:lachen, kind subject:willen",
        ),
        (
            "fabriek/NOUN/0/root die/PRON/4/nsubj/die/PronType=Rel dat/PRON/4/obj maakt/VERB/1/acl:relcl/maken",
            "fabriek subject:maken",
        ),
        (
            "reis/VERB/0/root/reizen naar/ADP/3/case Den/PROPN/1/obl Haag/PROPN/3/flat en/CCONJ/6/cc Gent/PROPN/3/conj",
            "Den_Haag coordination:Gent, Den_Haag prepositional_complement:reizen_naar, Gent coordination:Den_Haag, "
            "Gent prepositional_complement:reizen_naar",
        ),
        ("zie/VERB/0/root den/PROPN/1/obj |/PROPN/1/nsubj 12/NOUN/1/iobj", ""),
    ],
)
def test_dependency_contexts(text, expected):
    parsed = sentence(text)
    found = sorted(f"{noun} {context}" for context, noun in dependency_contexts(parsed, noun_keys(parsed.tokens)))
    assert ", ".join(found) == expected


def test_a_passage_ends_at_a_paragraph_or_else_at_twice_its_length():
    def passages(paragraph_starts):
        text = [(Sentence([Token("x")] * 100, n in paragraph_starts), {0: str(n)}) for n in range(10)]
        nouns = {}
        for context, noun in topic_contexts(text):
            nouns[context] = nouns.get(context, "") + noun
        return list(nouns.values())

    assert passages({2, 4, 7}) == ["0123", "456", "789"]
    assert passages(set()) == ["012345", "6789"]


def rows(path):
    return [tuple(row.values()) for table in read_counts(path) for row in table.to_pylist()]


def test_the_step_adds_up_its_files(tmp_path):
    for name in ("a.conllu", "b c.conllu"):
        (tmp_path / name).write_text(sentence_text(WINE))
    arguments = ["--files", tmp_path / "a.conllu", tmp_path / "b c.conllu", "--out", tmp_path / "out.parquet"]
    arguments += ["--warnings", tmp_path / "warnings.tsv"]
    run("count_contexts", [*map(str, arguments), "--encoding", "utf-8", "--kind", "dependency", "--max-skipped", "0"])
    assert rows(tmp_path / "out.parquet") == [
        ("#dependency", "vader", 2),
        ("#dependency", "wijn", 2),
        ("adjective:rood", "wijn", 2),
        ("object:drinken", "wijn", 2),
        ("subject:drinken", "vader", 2),
    ]
    totals = read_provenance(tmp_path / "out.parquet").totals
    assert totals == {"dependency": {"tokens": 8, "sentences": 2, "skipped": 0}}


@pytest.mark.parametrize("bad", ["1\tkapot\n\n", sentence_text(Sentence([Token("ongeparsed")]))])
def test_bad_sentences_are_counted_up_to_a_share(tmp_path, bad):
    (path := tmp_path / "a.conllu").write_text(sentence_text(WINE) * 3 + bad)
    count_contexts([path], "utf-8", "dependency", 0.25, out := tmp_path / "out.parquet")
    provenance = read_provenance(out)
    assert provenance.totals["dependency"]["skipped"] == sum(provenance.skips.values()) == 1
    with pytest.raises(InputError, match="1 of 4 background sentences.*a.conllu"):
        count_contexts([path], "utf-8", "dependency", 0.2, tmp_path / "refused.parquet")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.conllu", "out.parquet"]


def test_both_kinds_count_the_same_nouns_in_alpino(tmp_path):
    files = background_files([write_lassy(tmp_path / "lassy", 20)])
    frequencies = []
    for kind in ("dependency", "topic"):
        count_contexts(files, "utf-8", kind, 0, tmp_path / kind)
        frequencies.append({noun: n for context, noun, n in rows(tmp_path / kind) if context == "#" + kind})
    assert frequencies[0] == frequencies[1]
    assert sum(frequencies[0].values()) == 3 * 80 and "Den_Haag" in frequencies[0]
