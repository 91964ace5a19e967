"""The page's opening follows the verdicts of the planned tests."""

import pytest
from nouncoref.report.plain_answer import sources

from nouncoref.report.verdicts import gains, headline, own_clusters, planned_test

COVERAGE = [{"corpus": "novels", "can_test": "yes"}, {"corpus": "news", "can_test": "no"}]
CELLS = {"status": "planned", "difference": 0.02, "low": 0.01, "high": 0.03, "f1": 0.32, "reference_f1": 0.3}


def source(verdict, **cells):
    return CELLS | {"corpus": "news", "source": "sonar", "kind": "brown", "verdict": verdict, "gain_low": 0.01} | cells


def contrast(reference, verdict, corpus="novels"):
    return CELLS | {"corpus": corpus, "features": "clusters", "reference_features": reference, "verdict": verdict}


@pytest.mark.parametrize(
    ("knowledge", "contrasts", "words"),
    [
        ([source("higher")], [], "On the corpus news, the meaning in Brown clusters (sonar) helps."),
        ([], [contrast("shuffled_clusters", "lower")], "novels, the meaning in the study's own clusters does harm."),
        ([source("undecided")], [contrast("baseline", "higher")], "On news, the tests neither show nor rule out"),
        ([source("higher", status="exploratory")], [contrast("baseline", "higher")], "has no test"),
        ([], [contrast("shuffled_clusters", "higher", "news")], "has no test"),
    ],
)
def test_only_planned_tests_against_shuffled_knowledge_decide(knowledge, contrasts, words):
    assert words in headline(knowledge, contrasts, COVERAGE)


def test_a_source_that_only_harms_less_than_its_control_is_said_to():
    assert "+0.020 [+0.010, +0.030] with Brown clusters (sonar), against" in sources([source("higher")])[0]
    assert "no clear gain over using none" in sources([source("higher", gain_low=-0.01)])[0]
    assert sources([source("undecided")]) == []


def test_a_verdict_whose_interval_reaches_zero_is_called_borderline():
    assert "(borderline: the interval reaches 0)" in sources([source("higher", low=-0.0002)])[0]


def test_the_thesis_gain_stands_beside_its_control():
    rows = [contrast("baseline", "higher"), contrast("shuffled_clusters", "undecided")]
    gain, control, untested = own_clusters([*rows, contrast("baseline", "higher", "news")], COVERAGE)
    assert "raise F: from 0.300 to 0.320" in gain and "cannot tell" in control and "nouns of news" in untested


def answer(corpus, verdict, **cells):
    plan = {"role": None, "labels": "people", "resampled": "groups", "groups": 12, "note": None, "caveat": None}
    return source(verdict, corpus=corpus, gain=0.02, words=0.1, p_corrected=0.01, **plan) | cells


def test_the_corpora_that_test_the_idea_come_first_and_few_groups_limit_a_verdict():
    old = answer("old", "higher", role="suggestive", resampled="documents", groups=3)
    new = answer("new", "undecided", role="confirmatory", labels="model", caveat="it was seen")
    assert headline([old, new], [], []) == (
        "On new (model-labelled), the tests neither show nor rule out that the meaning of nouns helps. "
        "What follows suggested the idea, and so cannot confirm it. "
        "On the corpus old, the meaning in Brown clusters (sonar) helps in its 3 groups."
    )
    _, sentence = gains([old, new])
    assert "In old" in sentence and "+0.020 [+0.010, +0.030]" in sentence
    assert planned_test([old])[-1] == "The verdicts hold for these 3 groups only."
    assert planned_test([new])[-1] == "It was seen."


def test_a_source_without_a_verdict_is_not_said_to_help():
    rows = [answer("news", None, note="covers under 50% of the pairs")]
    said = [headline(rows, [], []), *gains(rows), *planned_test(rows)]
    assert len(said) == 2 and all("covers under 50%" in words for words in said)
    assert "has no test" in said[0] and "+0.020" not in said[1]
