from collections import defaultdict
from itertools import combinations
from pathlib import Path

import pytest
import udapi

from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.readers import alpino, conllu
from nouncoref.corpus.skipped import Skipped

SAMPLE = Path(__file__).resolve().parents[1] / "resources" / "sample"


@pytest.fixture(scope="module")
def gold():
    return {document.name: document for document in read_corpus(SAMPLE / "gold")}


def forms(sentence):
    return tuple(token.form for token in sentence.tokens)


def test_udapi_finds_the_same_mentions_heads_and_entities(gold):
    paths = sorted(SAMPLE.glob("gold/*/*.conllu"))
    assert {path.stem for path in paths} == set(gold)
    for path in paths:
        theirs = udapi.Document(str(path))
        position = {node: n for n, node in enumerate(theirs.nodes)}
        expected = [
            sorted((position[m.words[0]], position[m.words[-1]] + 1, position[m.head]) for m in entity.mentions)
            for entity in theirs.coref_entities
        ]
        ours = defaultdict(list)
        for mention in gold[path.stem].mentions:
            ours[mention.entity].append((mention.start, mention.end, mention.head))
        assert sorted(map(sorted, ours.values())) == sorted(expected), path


def test_the_readme_gives_the_size_of_the_corpus(gold):
    documents = gold.values()
    readme = (SAMPLE / "README.md").read_text(encoding="utf-8")
    assert f"{len(documents)} Dutch news texts on {len({d.group for d in documents})} topics" in readme
    assert f"{sum(len(d.sentences) for d in documents)} sentences" in readme
    assert f"{sum(len(d.tokens()) for d in documents):,} tokens" in readme
    assert f"{sum(len(d.mentions) for d in documents)} mentions" in readme
    assert f"{sum(len({m.entity for m in d.mentions}) for d in documents)} entities" in readme


def test_no_layer_is_left_for_a_parser_to_add(gold):
    for document in gold.values():
        for token in document.tokens():
            assert token.lemma and token.upos and token.xpos and token.deprel and token.ne and token.head >= 0
        assert all(sum(token.head == 0 for token in sentence.tokens) == 1 for sentence in document.sentences)


def test_a_mention_head_depends_on_a_word_outside_the_mention(gold):
    for document in gold.values():
        sentence_starts = []
        for sentence in document.sentences:
            sentence_starts += [len(sentence_starts)] * len(sentence.tokens)
        tokens = document.tokens()
        for mention in document.mentions:
            parent = sentence_starts[mention.head] + tokens[mention.head].head - 1
            assert not mention.start <= parent < mention.end, (document.name, mention)


def test_nouns_corefer_or_not_with_the_same_head_and_with_another(gold):
    kinds = set()
    for document in gold.values():
        tokens = document.tokens()
        nouns = [(tokens[m.head].lemma, m.entity) for m in document.mentions if tokens[m.head].upos == "NOUN"]
        kinds |= {(a[0] == b[0], a[1] == b[1]) for a, b in combinations(nouns, 2)}
    assert len(kinds) == 4


def test_the_background_is_parsed_and_shares_no_sentence_with_the_gold_texts(gold):
    texts = [s for path in SAMPLE.glob("background/texts/*.conllu") for s in conllu.read_sentences(path)]
    trees = list(alpino.read_sentences(SAMPLE / "background" / "alpino", "utf-8", Skipped()))
    assert (len(texts), len(trees)) == (40, 14)
    assert all(token.lemma and token.head >= 0 for sentence in texts + trees for token in sentence.tokens)
    assert not set(map(forms, texts + trees)) & {forms(s) for document in gold.values() for s in document.sentences}
