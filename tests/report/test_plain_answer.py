"""The page's opening follows the verdicts of the planned tests."""

import pytest
from nouncoref.report.plain_answer import sources

from nouncoref.report.corpora import corpus_names, with_names
from nouncoref.report.opening import opening
from nouncoref.report.verdicts import gains, headline, limits, own_clusters, resolver_clusters

COVERAGE = [{"corpus": "novels", "can_test": "yes"}, {"corpus": "news", "can_test": "no"}]
CELLS = {"status": "planned", "difference": 0.02, "low": 0.01, "high": 0.03, "f1": 0.32, "reference_f1": 0.3}


def source(verdict, **cells):
    return CELLS | {"corpus": "news", "source": "sonar", "kind": "brown", "verdict": verdict, "gain_low": 0.01} | cells


def contrast(reference, verdict, corpus="novels"):
    return CELLS | {"corpus": corpus, "features": "clusters", "reference_features": reference, "verdict": verdict}


@pytest.mark.parametrize(
    ("knowledge", "contrasts", "words"),
    [
        ([source("higher")], [], "On news, the meaning in Brown clusters helps."),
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
    close = {"low": -0.0002, "question": "clusters", "mentions": "gold", "note": None, "p_corrected": 0.04}
    for verdict in ("higher", "undecided"):
        thesis = [contrast("baseline", verdict) | close]
        said = [
            own_clusters(thesis, COVERAGE),
            resolver_clusters(thesis),
            gains([answer("news", verdict, low=-0.0002)]),
        ]
        assert ["borderline" in own[0] for own in said] == [verdict == "higher"] * 3


def test_the_thesis_gain_stands_beside_its_control():
    rows = [contrast("baseline", "higher"), contrast("shuffled_clusters", "undecided")]
    gain, control, untested = own_clusters([*rows, contrast("baseline", "higher", "news")], COVERAGE)
    assert "raise F: from 0.300 to 0.320" in gain and "cannot tell" in control and "nouns of news" in untested


def answer(corpus, verdict, **cells):
    plan = {"role": None, "labels": "people", "resampled": "groups", "groups": 12, "note": None, "caveat": None}
    return source(verdict, corpus=corpus, gain=0.02, words=0.1, p_corrected=0.01, **plan) | cells


def opened(answers, knowledge=(), **entries):
    """The opening's paragraphs, of a study with these entries of `corpora`."""
    names = corpus_names({"corpora": [{"name": name} | entry for name, entry in entries.items()]})
    return opening(
        {"answer": with_names(answers, names), "knowledge": with_names(knowledge, names), "coverage": []}, names
    )


def test_the_corpora_that_test_the_idea_come_first_and_few_groups_limit_a_verdict():
    old = answer("old", "higher", role="suggestive", resampled="documents", groups=3)
    new = answer("new", "undecided", role="confirmatory", caveat="it was seen")
    first, gain, second = opened([old, new], new={"title": "Daily", "description": "news", "labels": "model"}, old={})
    assert first.startswith("On Daily (news in Dutch, model-labelled), the tests neither show nor rule out")
    assert "On Daily (model-labelled) the words alone give 0.100" in gain and "+0.020 [+0.010, +0.030]" in gain
    assert second.endswith("confirm it. On old (text in Dutch), the meaning in Brown clusters helps in its 3 groups.")
    assert (limits([old]), limits([new])) == (["The verdicts hold for its 3 groups only."], ["It was seen."])


def test_a_source_without_a_verdict_is_not_said_to_help():
    rows = [answer("news", None, note="covers under 50% of the pairs")]
    (said,) = opened(rows)
    assert "has no test" in said and "covers under 50%" in said and "+0.020" not in said


@pytest.mark.parametrize("other", ["higher", "lower", "undecided", None])
def test_the_gain_replicates_only_if_the_vectors_help_on_every_corpus_of_the_replication(other):
    entries = {"a": {}, "b": {"replication": True, "language": "nb"}, "c": {"replication": True, "language": "en"}}
    cells = {"role": "confirmatory", "source": "vectors", "kind": "vectors"}
    rows = [answer("a", "higher", **cells), answer("b", "higher", **cells), answer("c", other, **cells)]
    rows += [answer("c", "higher", role="confirmatory"), answer("c", None, status="exploratory", **cells)]
    first = opened(rows, **entries)[0]
    assert ("The gain replicated" in first, "did not replicate" in first) == (other == "higher", other != "higher")
    assert "help on b (text in Norwegian)" in first and "c (text in English)" in first
    first = opened(rows[:1], **entries)[0]
    assert "The replication on b and c has not been run" in first and "The gain" not in first


@pytest.mark.parametrize(("low", "words"), [(-0.01, "no gain is demonstrable"), (0.01, "exploratory gain shows on a")])
def test_the_gain_over_all_pairs_stands_beside_the_finding(low, words):
    answers = [answer("a", "higher"), answer("b", "higher")]
    whole = answer("a", None, learner="boosted", pairs="all", planned_split="yes", gain_low=low, gain_high=0.05)
    others = [whole | {"gain_low": 0.01} | cells for cells in ({"source": "oracle"}, {"pairs": "different_heads"})]
    first, *_, numbers = opened(answers, [whole, *others])
    assert "(scored on a only)" in first and words in first and "+0.050] (sonar)" in numbers
    assert "was not measured" in opened(answers)[0]
