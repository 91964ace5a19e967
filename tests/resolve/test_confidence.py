"""The calibration of links, on made-up evidence whose truth is known."""

import numpy as np
import pytest

from nouncoref.corpus.document import Document, Mention
from nouncoref.learn.logistic import expit, logit
from nouncoref.resolve.confidence import Calibration, Linked
from parsed_text import unparsed


def words(entities):
    sentences = unparsed("woord " * len(entities)).sentences
    return Document("text", sentences, [Mention(n, n + 1, str(entity)) for n, entity in enumerate(entities)])


def linked(count, links):
    i, j, chance = map(np.array, zip(*links, strict=True))
    return Linked(words(range(count)), i, j, {"always": np.ones(len(j)), "choice": logit(chance)})


def held_out(count, truth):
    """Links between neighbours, of which the model claims one chance while `truth` gives the real one."""
    draw = np.random.default_rng(1)
    claimed = draw.uniform(0.3, 0.999, count)
    right = draw.random(count) < truth(claimed)
    key = words([entity for n in range(count) for entity in (2 * n, 2 * n + (not right[n]))])
    return [(linked(2 * count, [(2 * n, 2 * n + 1, claimed[n]) for n in range(count)]), key)]


def test_an_overconfident_model_is_corrected():
    weights = Calibration.learn(held_out(5000, lambda claimed: expit(logit(claimed) / 2 - 1))).weights
    assert weights == pytest.approx({"always": -1, "choice": 0.5}, abs=0.1)


@pytest.mark.parametrize(("count", "truth"), [(50, 0.5), (500, 1)])
def test_too_few_links_or_no_wrong_one_teach_nothing(count, truth):
    assert Calibration.learn(held_out(count, lambda _: truth)) == Calibration()


def test_a_threshold_drops_only_the_doubtful_links():
    links = linked(4, [(0, 1, 0.95), (1, 2, 0.6), (2, 3, 0.8)])
    every, sure = (Calibration().chains(links, least).mentions for least in (0, 0.7))
    assert [m.confidence for m in every] == [None, 0.95, 0.6, 0.8]
    assert len({m.entity for m in every}) == 1
    assert [m.confidence for m in sure] == [None, 0.95, None, 0.8]
    assert sure[0].entity == sure[1].entity != sure[2].entity == sure[3].entity


def test_a_link_to_a_span_that_the_key_lacks_is_wrong():
    key = words("aab")
    del key.mentions[0]
    assert linked(3, [(0, 1, 0.9), (1, 2, 0.9)]).right(key).tolist() == [False, False]
    assert linked(3, [(0, 1, 0.9), (1, 2, 0.9)]).right(words("aab")).tolist() == [True, False]
