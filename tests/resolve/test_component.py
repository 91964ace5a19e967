"""The spaCy component."""

import copy
import pickle
import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint

import pytest

from resolving import load_once
from studies import ROOT

spacy = pytest.importorskip("spacy")

TEXT = "\n Anna zocht  haar fiets.\n\nDe bakker sloot z’n winkel, want hij was moe."
CHAINS = {"coref_clusters_1": ["Anna", "haar"], "coref_clusters_2": ["De bakker", "z’n", "hij"]}


def chains(doc):
    return {key: [span.text for span in group] for key, group in doc.spans.items()}


@pytest.fixture(scope="module")
def nlp(parser):
    points = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]
    EntryPoint("nouncoref", points["spacy_factories"]["nouncoref"], "spacy_factories").load()
    with pytest.MonkeyPatch.context() as patch:
        load_once(patch, parser)
        nlp = spacy.blank("nl")
        nlp.add_pipe("nouncoref", config={"model": "default"})
        yield nlp


def test_it_works_on_a_blank_pipeline_and_after_a_parser(nlp, parser):
    assert list(map(chains, nlp.pipe([TEXT, "", " \n"]))) == [CHAINS, {}, {}]
    assert chains(nlp(parser.nlp(TEXT))) == CHAINS


def test_mentions_grow_to_the_users_tokens_and_are_not_repeated(nlp):
    doc = spacy.tokens.Doc(nlp.vocab, words=["De bakker", "sloot", "zijn winkel,", "want", "hij", "was", "moe."])
    assert chains(nlp(doc)) == {"coref_clusters_1": ["De bakker", "zijn winkel,", "hij"]}
    assert chains(nlp(spacy.tokens.Doc(nlp.vocab, words=[TEXT]))) == {}


def test_only_its_own_earlier_groups_are_replaced(nlp):
    doc = nlp.make_doc(TEXT)
    doc.spans["coref_clusters_9"] = doc.spans["coref_clusters_gold_1"] = [doc[1:2]]
    assert chains(nlp(doc)) == CHAINS | {"coref_clusters_gold_1": ["Anna"]}


def test_a_saved_pipeline_loads(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert chains(spacy.util.load_model(tmp_path)(TEXT)) == CHAINS


def test_entities_quotations_and_replaced_text_survive_serialisation(nlp):
    doc = spacy.tokens.Doc(nlp.vocab).from_bytes(nlp('Anna zocht haar fiets. "Hij is weg", zei Anna.').to_bytes())
    about, [quote] = doc.spans["coref_clusters_1"].attrs, doc._.coref_quotes
    assert (about["name"], about["kind"], len(about["confidence"])) == ("Anna", "person", about["mentions"])
    assert (doc[quote["start"] : quote["end"]].text, quote["speaker"]) == ("Hij is weg", "Anna")
    assert doc._.coref_entities[0]["name"] == "Anna" and doc._.coref_replaced.startswith("Anna zocht Anna's fiets.")


def test_a_copy_has_the_same_settings(nlp):
    component = nlp.create_pipe("nouncoref", config={"min_confidence": 0.01, "span_cluster_prefix": "own"})
    for other in (copy.deepcopy(component), pickle.loads(pickle.dumps(component))):
        assert other.resolver.min_confidence == 0.01
        assert chains(other(nlp.make_doc(TEXT)))["own_1"] == ["Anna", "haar"]


@pytest.mark.slow
def test_a_pipeline_works_in_a_process_that_starts_afresh(nlp):
    """As those of `n_process` do on macOS."""
    use = "import pickle, sys; nlp, text = pickle.load(sys.stdin.buffer); print(nlp(text)._.coref_entities[0]['name'])"
    done = subprocess.run([sys.executable, "-c", use], input=pickle.dumps((nlp, TEXT)), capture_output=True)
    assert done.stdout == b"Anna\n", done.stderr
