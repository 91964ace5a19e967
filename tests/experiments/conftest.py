import pytest

from nouncoref.evaluate.instances import Pairs
from nouncoref.experiments.evaluations import Evaluations
from nouncoref.experiments.learners import LEARNERS
from nouncoref.experiments.wide import WideData
from nouncoref.pairs.nouns import Nouns
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.steps.resolver import wide_pairs
from studies import GOLD


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """Hoste's instances for six documents of the sample, with arbitrary clusters."""
    folder = tmp_path_factory.mktemp("wide")
    (folder / "gold.conllu").write_bytes(b"".join(file.read_bytes() for file in GOLD[::5]))
    wide_pairs.main(folder / "gold.conllu", 20, folder / "mentions.json", folder / "pairs.npz")
    m = WideMentions.load(folder / "mentions.json")
    clusters = {key: number % 7 for number, key in enumerate(m.key.labels())}
    return WideData(m, Nouns(m, clusters), Pairs.load(folder / "pairs.npz"))


@pytest.fixture
def evaluations(tmp_path):
    return Evaluations(tmp_path / "evaluations", dict.fromkeys(LEARNERS, "code"), 1)
