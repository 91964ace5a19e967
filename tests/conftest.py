from pathlib import Path

import pytest

from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.parser_model import locate_model
from nouncoref.errors import InputError
from studies import GOLD, snakemake, write_study


@pytest.fixture(scope="session")
def shared():
    """The folder of public corpora and cases beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the public corpora and cases in ../shared")
    return folder


@pytest.fixture(scope="session")
def parser():
    try:
        locate_model()
    except InputError as error:
        pytest.skip(str(error))
    from nouncoref.corpus.parser import Parser

    return Parser()


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    """The folder of a tiny encoder with random weights, whose pieces are the sample's characters."""
    torch = pytest.importorskip("torch", reason="needs the extra `neural`")
    transformers = pytest.importorskip("transformers", reason="needs the extra `neural`")
    folder = tmp_path_factory.mktemp("encoder")
    letters = sorted({c for document in read_corpus(GOLD) for token in document.tokens() for c in token.form.lower()})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
    (folder / "vocab.txt").write_text("\n".join(pieces), encoding="utf-8")
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
    torch.manual_seed(0)
    config = transformers.BertConfig(vocab_size=len(pieces), max_position_embeddings=128, **sizes)
    transformers.BertModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The folder of the tiny study, built once. Tests leave it as it is."""
    folder = write_study(tmp_path_factory.mktemp("tiny study"))
    (folder / "output.txt").write_text(snakemake(folder, cores=16).stdout)
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes all tests of the tiny study, so that it is built once."""
    for item in items:
        if "tiny" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("tiny"))
