import random
from pathlib import Path

import pytest

from nouncoref.clusters.contexts.background_nouns import noun_keys
from nouncoref.clusters.contexts.dependency_contexts import dependency_contexts
from nouncoref.clusters.sources.word_vectors import read_model
from nouncoref.corpus.document import Token
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.parser_labels import check_ud_labels, mapping_for
from nouncoref.errors import InputError
from nouncoref.language.instances import language_of
from parsed_text import parsed


@pytest.mark.parametrize(
    ("scheme", "text", "ud"),
    [
        (
            "pobj",
            "wine/NOUN/2/nsubj is/AUX/0/root red/ADJ/2/acomp in/ADP/2/prep May/PROPN/4/pobj",
            "nsubj>3 cop>3 root>0 case>5 obl>3",
        ),
        (
            "pobj",
            "it/PRON/2/nsubjpass sold/VERB/0/root by/ADP/2/agent men/NOUN/3/pobj and/CCONJ/4/cc boys/NOUN/4/conj",
            "nsubj:pass>2 root>0 case>4 obl:agent>2 cc>6 conj>4",
        ),
        ("pobj", "there/PRON/2/expl is/AUX/0/root wine/NOUN/2/attr", "expl>2 root>0 nsubj>2"),
        (
            "nk",
            "Haus/NOUN/2/sb ist/AUX/0/root gebaut/VERB/4/oc/bauen/VerbForm=Part worden/AUX/2/oc/werden",
            "nsubj:pass>3 aux>3 root>0 aux:pass>3",
        ),
        (
            "nk",
            "er/PRON/2/sb wird/AUX/0/root/werden bauen/VERB/2/oc mit/ADP/3/mo Holz/NOUN/4/nk "
            "und/CCONJ/5/cd Ton/NOUN/6/cj",
            "nsubj>3 aux>3 root>0 case>5 obl>3 cc>7 conj>5",
        ),
    ],
)
def test_function_words_hand_their_place_to_content_words(scheme, text, ud):
    tokens = parsed(text).tokens()
    mapping_for([scheme])(tokens)
    assert " ".join(f"{token.deprel}>{token.head}" for token in tokens) == ud


@pytest.mark.parametrize("labels", ["pobj pcomp prep attr acomp expl cc conj nsubj agent", "nk oc pd cd cj sb mo da"])
def test_any_tree_stays_a_tree_and_gets_labels_of_ud(labels):
    rng, labels = random.Random(1), labels.split()
    for _ in range(500):
        order = rng.sample(range(size := rng.randint(2, 9)), size)
        tokens = [
            Token("w", "werden", rng.choice(["AUX", "ADP", "NOUN", "CCONJ"]), head=0, deprel="root") for _ in order
        ]
        for place, n in enumerate(order[1:], 1):
            tokens[n].head, tokens[n].deprel = rng.choice(order[:place]) + 1, rng.choice(labels)
        mapping_for(labels)(tokens)
        check_ud_labels(tokens, Path("tree"))
        tops = [token.head for token in tokens]
        for _ in tokens:
            tops = [top and tokens[top - 1].head for top in tops]
        assert not any(tops) and sum(token.head == 0 for token in tokens) == 1


def test_other_labels_are_refused():
    assert mapping_for(["nsubj", "dobj", "nmod:prep"]) is None
    with pytest.raises(InputError, match="labels such as sb, pred"):
        check_ud_labels(parsed("a/X/2/Sb b/X/0/Pred c/X/2/Sb d/X/2/Obj").tokens(), Path("corpus"))


def test_the_english_parser_finds_most_contexts_of_a_gold_parse(shared):
    try:
        parser = Parser("en_core_web_md", ner=False, language="en")
    except InputError as error:
        pytest.skip(str(error))

    with pytest.raises(InputError, match="does not list its vectors by frequency"):
        read_model("en_core_web_md", 2_000)

    def contexts(sentences, english=language_of("en")):  # noqa: B008
        found = (dependency_contexts(s, noun_keys(s.tokens, english), english) for s in sentences)
        return {(n, *context) for n, own in enumerate(found) for context in own}

    sentences = [s for document in read_corpus(shared / "cases/corefud") for s in document.sentences]
    gold, ours = contexts(sentences), contexts(parser.parse_sentences(sentences))
    assert len(gold & ours) > 0.6 * max(len(gold), len(ours))


def test_a_parser_of_another_language_is_refused(parser):
    with pytest.raises(InputError, match="is for Dutch, and this needs one for German"):
        Parser(language="de")
