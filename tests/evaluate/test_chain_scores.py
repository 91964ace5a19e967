import json
from itertools import combinations, permutations
from random import Random

import pytest

from nouncoref.corpus.document import Document, Link, Mention
from nouncoref.corpus.formats import read_sources
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.evaluate.agreement import agreement
from nouncoref.evaluate.alignment import align
from nouncoref.evaluate.chain_scores import count_chains, mention_score, scores_from


def annotation(entities, *links):
    """'abc de' is two entities of one-letter mentions; a link is (type, anaphor, antecedent)."""
    mentions = {x: Mention(ord(x), ord(x) + 1, entity) for entity in entities.split() for x in entity}
    return Document("d", [], list(mentions.values()), [Link(kind, mentions[a], mentions[b]) for kind, a, b in links])


def score(key, response, **options):
    return scores_from(count_chains(annotation(key), annotation(response), **options))


def test_the_reference_scorers_91_triples(shared):
    folder, checked = shared / "cases/scorer", 0
    for case in json.loads((folder / "expected.json").read_text()):
        files = (folder / case[name] for name in ("key_file", "response_file"))
        (pair,) = align(*(read_sources(file, "auto", "utf-8", ["ident"], Skipped()) for file in files), Skipped())
        scores = scores_from(count_chains(*pair))
        for metric, expected in case["expected_metrics"].items():
            assert list(scores[metric].values()) == pytest.approx(expected, abs=1e-4), (case["id"], metric)
            checked += 1
    assert checked == 91


def test_worked_example():
    scores = score("abc defg", "ab cd fghi")
    assert {name: (s["recall"], s["precision"]) for name, s in scores.items() if name != "conll"} == {
        "muc": pytest.approx((2 / 5, 2 / 5)),
        "bcub": pytest.approx((35 / 12 / 7, 1 / 2)),
        "ceafm": pytest.approx((4 / 7, 1 / 2)),
        "ceafe": pytest.approx((1.3 / 2, 1.3 / 3)),
        "blanc": pytest.approx(((2 / 9 + 8 / 12) / 2, (2 / 8 + 8 / 20) / 2)),
        "lea": pytest.approx(((3 / 3 + 4 / 6) / 7, (2 + 4 / 6) / 8)),
    }
    assert scores["conll"] == pytest.approx((0.4 + 5 / 11 + 0.52) / 3)


def random_entities(random):
    entities = {}
    for mention in random.sample("abcdefghijkl", random.randint(1, 12)):
        entities[label] = entities.get(label := random.randrange(5), "") + mention
    return list(entities.values())


def lea_recall(key, response):
    def links(entity):
        return set(combinations(sorted(entity), 2)) or {entity}

    found = set().union(*map(links, response))
    return sum(len(e) * len(links(e) & found) / len(links(e)) for e in key) / len("".join(key))


def test_lea_and_ceaf_equal_their_definitions_by_brute_force():
    random = Random(2)
    for _ in range(100):
        key, response = random_entities(random), random_entities(random)
        scores = score(" ".join(key), " ".join(response))
        assert scores["lea"]["recall"] == pytest.approx(lea_recall(key, response))
        assert scores["lea"]["precision"] == pytest.approx(lea_recall(response, key))
        pairings = [list(zip(key, order, strict=False)) for order in permutations((response + [""] * 4)[:5])]
        mentions = max(sum(len({*k} & {*r}) for k, r in pairs) for pairs in pairings)
        entities = max(sum(2 * len({*k} & {*r}) / len(k + r) for k, r in pairs) for pairs in pairings)
        assert scores["ceafm"]["recall"] == pytest.approx(mentions / len("".join(key)))
        assert scores["ceafe"]["precision"] == pytest.approx(entities / len(response))


def test_summed_counts_score_the_corpus_not_the_mean_document():
    counts = count_chains(annotation("abcd"), annotation("abcd")) + count_chains(annotation("ab"), annotation("a c"))
    assert scores_from(counts)["muc"]["recall"] == 3 / 4
    assert mention_score(counts)["recall"] == 5 / 6


def test_without_singletons_both_sides_lose_them():
    assert score("ab c de", "ab d e f", singletons=False) == score("ab de", "ab") != score("ab c de", "ab d e f")


@pytest.mark.parametrize(("key", "response"), [("", ""), ("ab", ""), ("", "ab"), ("ab", "cd")])
def test_nothing_in_common_scores_zero(key, response):
    scores = score(key, response)
    assert scores.pop("conll") == 0 and not any(x for triple in scores.values() for x in triple.values())


def test_too_large_an_alignment_is_refused():
    key, response = (
        Document("d", [], [Mention(n, n + 1, str((n + shift) // 2)) for n in range(30_002)]) for shift in (0, 1)
    )
    with pytest.raises(InputError, match="15,000 entities"):
        count_chains(key, response)


def test_agreement_accepts_any_antecedent_in_the_gold_chain():
    first = annotation("abc x y z", ("bridge", "x", "a"), ("bridge", "y", "c"), ("pred", "z", "a"))
    second = annotation("ab c x y z", ("bridge", "x", "c"), ("bound", "z", "a"))
    # The first's chain holds a and c, so one of its two bridges is confirmed; the second's chain does not.
    assert agreement([(first, second)]) == pytest.approx({"ident": 2 / 3, "bound": 0, "bridge": 1 / 4, "pred": 0})
    assert set(agreement([(first, first)]).values()) == {1}
