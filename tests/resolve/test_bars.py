"""Each bar with what it forbids and what it must allow, and the bars as properties of any output."""

import random
from itertools import combinations

import numpy as np
import pytest

from nouncoref.resolve.model import Model
from nouncoref.resolve.resolver import Resolver
from nouncoref.resolve.systems.ranker.bars import BARS, Chains
from nouncoref.resolve.systems.ranker.cues import find_cues
from nouncoref.resolve.systems.ranker.joining import Decided, join
from nouncoref.resolve.systems.ranker.ranking import Links
from resolving import load_once, with_given_chains
from short_texts import KINDS, short_texts, unmarked
from studies import ROOT

# The two mentions in question have the number 1.
BARRED = {
    "two_full_names": ["[Els de Wit]1 opende de beurs. [Ruud Kramer]1 sprak later."],
    "two_first_names": ["[Els de Wit]1 opende de beurs. [Marga de Wit]1 sprak later."],
    "unrelated_names": ["[Lotte]1 kwam te laat. [Sofie]1 was er al.", '[Lotte]1 kwam. [Sofie] zei: "[Ik]1 ga."'],
    "two_roles": ["[De verhuurder]1 wilde meer geld. [De huurder]1 weigerde dat."],
    "two_numbers": ["[De iPhone 4]1 was zwaar. [De iPhone 5]1 is lichter."],
    "maker_and_product": ["[Apple]1 presenteerde [de Apple Watch]1."],
    "he_and_she": ["[Hij]1 kwam binnen. [Zij]1 bleef zitten."],
    "man_and_woman": ["[Anna]1 kwam binnen. Iedereen groette [hem]1.", "[De dochter]1 belde. [Gerrit]1 nam op."],
    "subject_and_object": ["[De agent]1 gaf [hem]1 een boete.", "[Els]1 kwam binnen en groette [haar]1."],
    "group_and_member": ["[[Els]1 en Ruud]1 praatten lang."],
    "group_and_person": ["[Els en Ruud]1 praatten lang. Daarna ging [hij]1 naar huis."],
    "phrase_and_owner": ["Daar stond [[zijn]1 vader]1.", "Daar stond [de vader van [zijn]1 vriendin]1."],
    "speaker_and_third_person": ['"[Hij]1 werkt hard", zei [de trainer]1.'],
    "speaker_and_hearer": ["Heb [jij]1 [mijn]1 fiets gezien?"],
    "narrator_and_other": ["[Ik]1 liep naar huis. " + "[Ik] was moe. " * 4 + "Daar stond [hij]1."],
}
ALLOWED = [
    "[Els de Wit]1 opende de beurs. [De Wit]1 sprak later.",
    "[Els de Wit]1 opende de beurs. [Els]1 sprak later.",
    "[Cornelia Maria de Wit]1 opende de beurs. [Cornelia de Wit]1 sprak later.",
    "[Eduard Dekker]1, alias [Max Havelaar]1, schreef een boek.",
    "[De huisarts]1 kwam langs. [De arts]1 vond niets.",
    "[De verdachte]1 zweeg. [De man]1 keek naar de grond.",
    "[Hij]1 kwam binnen. [Zijn]1 jas was nat.",
    "[De agent]1 waste [zich]1.",
    "[Ik]1 schaam [me]1.",
    "[Els]1 was blij, [ik] zag het en liet [haar]1 begaan.",
    "[Hij]1 ging zitten en mompelde: dat lukt [mij]1 nooit.",
    "[De agent]1 pakte [zijn]1 pet.",
    "[Ruud]1 is [de voorzitter]1.",
    "[Els en Ruud]1 praatten lang. Daarna gingen [ze]1 naar huis.",
    '"[Ik]1 werk hard", zei [de trainer]1.',
    "[De trainer]1 zei dat [hij]1 hard werkt.",
    '[Hij]1 keek op. "[Ik]1 ga naar huis."',
]


@pytest.fixture(autouse=True)
def shared(monkeypatch, parser):
    load_once(monkeypatch, parser)


def cues_of(document):
    return find_cues([document], {}, (), Resolver().model.lexicon)


def bars_on(marked):
    c = cues_of(with_given_chains(marked).document)
    entities = c.m.entity.tolist()
    return Chains(c).against(*(row for row, entity in enumerate(entities) if entities.count(entity) == 2))


def test_each_bar_has_an_example():
    assert BARRED.keys() == BARS.keys()


@pytest.mark.parametrize(("bar", "marked"), [(bar, text) for bar, texts in BARRED.items() for text in texts])
def test_what_a_bar_forbids(bar, marked):
    assert bar in bars_on(marked)


@pytest.mark.parametrize("marked", ALLOWED)
def test_what_no_bar_forbids(marked):
    assert not bars_on(marked)


def test_a_bar_holds_against_the_whole_chain():
    chains = Chains(cues_of(with_given_chains("[Hij] kwam. [De gast] zweeg. [Zij] ging.").document))
    assert not chains.against(1, 2)
    chains.link(0, 1)
    assert chains.against(1, 2)["he_and_she"] in ((0, 2), (2, 0))


def generated(seed):
    """Several short texts in a row, so that there are many people to confuse."""
    texts = [unmarked(next(short_texts(kind, 1, seed)))[0] for kind in KINDS]
    return " ".join(random.Random(seed).sample(texts, 4))


def assert_possible(document, chains):
    """Judged by the words alone, and not by the code of the bars."""
    forms = [token.form for token in document.tokens()]
    for (a, first), (b, second) in combinations(zip(document.mentions, chains, strict=True), 2):
        if first == second:
            words = {" ".join(forms[m.start : m.end]).lower() for m in (a, b)}
            assert not (words & {"hij", "hem"} and words & {"zij", "haar"}), forms
            inside = a.start <= b.start and b.end <= a.end
            assert not (inside and forms[b.start] in ("zijn", "haar") and b.end - b.start == 1), forms


@pytest.mark.parametrize("seed", range(8))
def test_no_wishes_make_an_impossible_chain(seed):
    document = Resolver().resolve_text(generated(seed))
    c, draw = cues_of(document), np.random.default_rng(seed)
    j, i = np.tril_indices(len(c.m))
    wished = Decided(
        [0] * len(c.m), [int(draw.integers(max(row, 1))) for row in range(len(c.m))], draw.random(len(c.m))
    )
    links = Links(i=i, j=j, probability=draw.random(len(i)))
    assert len(set(join(c, links, wished, without=BARS).chain)) == 1
    assert_possible(document, join(c, links, wished).chain)


@pytest.mark.parametrize("seed", range(3))
def test_the_first_releases_model_gets_the_bars(seed):
    model = Model.load(ROOT / "tests/compatibility/format1/model")
    document = model.link(Resolver().resolve_text(generated(seed)))
    assert_possible(document, [mention.entity for mention in document.mentions])
