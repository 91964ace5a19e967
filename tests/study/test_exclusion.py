"""No knowledge is counted from a text that is scored."""

import pytest

from nouncoref.clusters.contexts.counts import read_counts, read_provenance
from nouncoref.clusters.contexts.exclusion import LEFT_OUT, ScoredSentences, letters
from nouncoref.steps.background import count_contexts, reduce_counts, scored_sentences
from nouncoref.steps.knowledge import describe_names
from nouncoref.tsv import read_tsv
from studies import GOLD

FIRST = "Anna Smit, de voorzitter van de vereniging, opende gisteren de nieuwe zaal."
SECOND = "Daarna sprak Bram Visser, de burgemeester, over ‘het café’ op de hoek van de straat."
SCORED = ScoredSentences([list(map(letters, ["Kort.", "Heel kort.", FIRST, SECOND]))])
READING = {"format": "auto", "encoding": "auto", "links": ["ident"], "group_by": "folder"}


@pytest.mark.parametrize(
    "text",
    [
        "daarna sprak Bram Visser , de burgemeester , over ' het cafe\u0301 ' op de hoek van de straat .",
        f"{FIRST} {SECOND}",
        "Kort. Heel kort.",
        f"Kort. Heel kort. {FIRST}",
        FIRST[:50],
        FIRST[20:],
        f"{FIRST} Het regende.",
        f"Het regende. {SECOND}",
    ],
)
def test_other_tokens_and_other_ends_of_sentences_do_not_hide_a_scored_one(text):
    assert text in SCORED


@pytest.mark.parametrize("text", ["", "...", "Anna Smit", "Kort daarna.", FIRST.replace("gisteren", "vandaag")])
def test_a_text_that_only_resembles_one_stays(text):
    assert text not in SCORED


def test_counts_without_a_corpus_are_those_of_the_rest_however_they_are_made(tmp_path):
    def counted(name, files, scored=None):
        count_contexts.main(files, "auto", "dependency", 0, tmp_path / name, tmp_path / "warnings.tsv", scored)
        return content(tmp_path / name)

    def content(path):
        return read_provenance(path), [row for table in read_counts(path) for row in table.to_pylist()]

    scored_sentences.main([{"paths": [str(GOLD[0])], "reading": READING}], scored := tmp_path / "scored.json")
    rest = counted("rest", GOLD[1:3])
    assert counted("whole", GOLD[:3]) != rest == counted("without", GOLD[:3], scored)
    assert [row["cause"] for row in read_tsv(tmp_path / "warnings.tsv")] == [LEFT_OUT]
    reduce_counts.main(tmp_path / "whole", [{"paths": GOLD[:2], "encoding": "auto"}], scored, tmp_path / "reduced")
    assert content(tmp_path / "reduced") == rest


def test_descriptions_skip_scored_sentences_in_parsed_and_in_plain_text(tmp_path, parser, monkeypatch):
    def described(files, lines=False, scored=None):
        describe_names.main(files, "auto", lines, "", tmp_path / "out.tsv", tmp_path / "warnings.tsv", scored)
        return {row["name"] for row in read_tsv(tmp_path / "out.tsv")}

    monkeypatch.setattr(describe_names, "Parser", lambda *_, **__: parser)
    scored_sentences.main([{"paths": GOLD[:10], "reading": READING}], scored := tmp_path / "scored.json")
    assert described(GOLD[:10]) and not described(GOLD[:10], scored=scored)
    (text := tmp_path / "news.txt").write_text(f"{FIRST} {SECOND}\nEva Bos, de schilder, kwam niet.\n", "utf-8")
    SCORED.save(scored)
    for lines in True, False:
        assert described([text], lines, scored) == {"Eva_Bos"} < described([text], lines)
