"""The system on an encoder, with a tiny random one."""

import shutil
import sys
from dataclasses import replace

import numpy as np
import pytest

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.errors import InputError
from nouncoref.report.rows import read_rows, select
from nouncoref.resolve.model import Model
from nouncoref.resolve.model_variants import load_model
from nouncoref.resolve.neural.encoder import Encoder
from nouncoref.resolve.neural.model import NeuralModel
from nouncoref.resolve.shipped_models import MODELS
from parsed_text import unparsed
from studies import GOLD, planned, snakemake, write_study

pytestmark = pytest.mark.xdist_group("neural")  # torch is slow to import


def test_every_token_gets_a_vector_from_the_layer_that_is_asked_for(encoder):
    document = unparsed("Jan loopt .\n" + "woord " * 90 + "\n" + "a" * 500 + " \u200b 中")
    first, second = (Encoder(str(encoder), layer).encode(document) for layer in (1, 2))
    assert first.shape == second.shape == (len(document.tokens()), 16)
    assert np.isfinite(first).all()
    assert not np.allclose(first, second, atol=1e-3)
    assert np.array_equal(first[:3], Encoder(str(encoder), 1).encode(unparsed("Jan loopt .")))  # a window of its own
    assert Encoder(str(encoder), 1).encode(Document("empty", [])).shape == (0, 16)


def test_a_missing_layer_or_model_is_refused(encoder, tmp_path):
    with pytest.raises(InputError, match="layers 1 to 2, not 9"):
        Encoder(str(encoder), 9)
    with pytest.raises(InputError, match="no model folder"):
        Encoder(str(tmp_path), 1)


def test_without_the_extra_the_message_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match=r"needs torch.*\[neural\]"):
        load_model(MODELS["neural"]).resolve(unparsed("Jan loopt ."))


def test_the_shipped_scorers_refuse_another_encoder(encoder):
    with pytest.raises(InputError, match="not the encoder"):
        replace(load_model(MODELS["neural"]), encoder_name=str(encoder), layer=1).resolve(unparsed("Jan loopt ."))


def test_the_scorers_learn_from_the_vectors_and_survive_saving(encoder, tmp_path):
    """Vectors that give away the chains must help, or the scorers do not read them."""
    documents, random = read_corpus(GOLD), np.random.default_rng(0)

    def telling(document):
        vectors = random.normal(size=(len(document.tokens()), 16))
        of_entity = {mention.entity: 3 * random.normal(size=16) for mention in document.mentions}
        for mention in sorted(document.mentions, key=lambda mention: mention.start - mention.end):
            vectors[mention.start : mention.end] = of_entity[mention.entity]
        return vectors

    def right(response, key):
        pairs = list(zip(key.mentions, response.mentions, strict=True))
        return sum((a.entity == b.entity) == (c.entity == d.entity) for a, c in pairs for b, d in pairs)

    training, tested = documents[1::2], documents[::2]
    base = Model.train(training, {}, 10, 1)
    model = NeuralModel.train(base, training, list(map(telling, training)), str(encoder), 1, 10, 1)
    assert sum(right(model.link(d, telling(d)), d) for d in tested) > sum(right(base.link(d), d) for d in tested)

    base.save(tmp_path / "model")
    model.save(tmp_path / "model/neural")
    assert load_model(tmp_path / "model/neural").resolve(tested[0]) == model.resolve(tested[0])


@pytest.mark.slow
def test_the_target_with_two_pooled_corpora(encoder, tmp_path, monkeypatch):
    cached, commit = tmp_path / "hub/models--tiny--encoder", "0123456789" * 4
    shutil.copytree(encoder, cached / "snapshots" / commit)
    (cached / "refs").mkdir()
    (cached / "refs/main").write_text(commit)
    monkeypatch.setenv("HF_HUB_CACHE", str(cached.parent))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    (tmp_path / "more").mkdir()
    for file in GOLD[1:20:5]:
        shutil.copy(file, tmp_path / "more")
    corpora = [{"name": "news", "path": "my gold"}, {"name": "more", "path": "more"}]
    resolver = {"keep_layers": ["news", "more"], "pooled": True, "rounds": 5}
    neural = {"encoder": "tiny/encoder", "layer": 2, "folds": 2}
    write_study(tmp_path, corpora=corpora, sizes=[10], resolver=resolver, neural=neural)
    snakemake(tmp_path, "neural")
    out = tmp_path / "results/tiny"
    rows = select(read_rows(out / "tables/neural.tsv"), document="all")
    assert sorted((row["corpus"], row["system"], row["mentions"]) for row in rows) == sorted(
        (corpus, model + clusters, mentions)
        for corpus in ("news", "more")
        for model in ("entity", "neural")
        for clusters in ("", "_clusters")
        for mentions in ("gold", "detected")
    )
    assert len(select(read_rows(out / "tables/neural_contrasts.tsv"), status="planned")) == 4
    assert "encoder" in (out / "report.html").read_text(encoding="utf-8")
    model = load_model(out / "models/neural/news+more-v1/neural/more")
    assert (model.base.corpus, len(model.base.trained_on), model.revision) == (1, 10, commit)
    assert {"torch", "transformers"} <= {row["software"] for row in read_rows(out / "tables/versions.tsv")}

    again = planned(
        write_study(tmp_path, corpora=corpora, sizes=[10], resolver=resolver | {"rounds": 6}, neural=neural)
    )
    assert sum("neural_folds/predictions/neural-" in output for output in again["predict"]) == 4
    assert not {"fetch_encoder", "encode", "detect_mentions"} & again.keys()
