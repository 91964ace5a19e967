"""Head matching, by the rules of the CorefUD scorer."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from nouncoref.corpus.document import Document, Mention
from nouncoref.errors import InputError
from nouncoref.evaluate.chain_scores import count_chains, mention_score, scores_from
from nouncoref.evaluate.heads import head_partners, lacks_heads, match_by_head, with_heads
from parsed_text import parsed, unparsed


def document(*mentions):
    return Document("text", [], [Mention(*mention) for mention in mentions])


def counts(key, response, singletons=True):
    return count_chains(*match_by_head(key, response, singletons))


def test_other_boundaries_match_but_another_head_does_not():
    """The values are those of the scorer's case TC-HMA-4, which also has chains of four and two."""
    pair = (20, 21, "b", 20), (22, 23, "b", 22)
    key = document((0, 3, "a", 1), (4, 7, "a", 5), (8, 9, "a", 8), (10, 12, "a", 10), *pair)
    moved = (1, 2, "a", 1), (3, 8, "a", 5), (8, 9, "a", 8)
    assert scores_from(counts(key, document(*moved, (9, 11, "a", 10), *pair)))["conll"] == 1
    scores = scores_from(counts(key, document(*moved, (10, 12, "a", 11), *pair)))
    assert list(scores["muc"].values()) == pytest.approx([3 / 4] * 3)
    assert list(scores["bcub"].values()) == pytest.approx([17 / 24] * 3)


def test_mentions_of_one_head_are_paired_one_to_one():
    short, long = keys = [Mention(2, 4, "a", 3), Mention(2, 9, "b", 3)]
    wide, narrow, same = Mention(2, 8, "x", 3), Mention(3, 4, "y", 3), Mention(2, 9, "z", 3)
    assert head_partners(keys, [wide]) == {wide: short}  # it covers all of that one
    assert head_partners(keys, [wide, narrow]) == {wide: long, narrow: short}
    assert head_partners(keys, [narrow, same]) == {same: long, narrow: short}
    early, late = Mention(1, 4, "x", 3), Mention(2, 5, "y", 3)
    assert head_partners([short], [late, early]) == {early: short}


def test_the_pairing_covers_as_much_as_any():
    random = Random(1)

    def covered(pairs):
        words = [[set(range(m.start, m.end)).difference(m.gaps) for m in pair] for pair in pairs]
        return sum(len(response & key) / len(key) for response, key in words)

    spans = [Mention(a, b, "e", 4, gaps) for a in range(3) for b in range(5, 9) for gaps in ((), (3,))]
    for _ in range(50):
        drawn = random.sample(spans, 7)
        keys, responses = drawn[:3], drawn[3:]
        best = max(covered(zip(order, keys, strict=False)) for order in permutations(responses))
        assert covered(head_partners(keys, responses).items()) == pytest.approx(best)


def test_a_dropped_singleton_takes_no_match():
    key = document((0, 2, "a", 1), (5, 6, "a", 5))
    response = document((0, 2, "alone", 1), (0, 4, "a", 1), (5, 6, "a", 5))
    assert scores_from(counts(key, response))["muc"]["f1"] == 0
    assert scores_from(counts(key, response, singletons=False))["conll"] == 1


def test_where_heads_come_from():
    with_parse = parsed("[a de/DET/3/det oude/ADJ/3/amod molen/NOUN/4/nsubj ] draait/VERB/0/root")
    bare = unparsed("de [a oude molen ] draait")
    for sides in permutations([with_parse, bare]):
        assert [side.mentions[0].head for side in with_heads(*sides)] == [2, 2]
        assert not lacks_heads(*sides)
    named = replace(with_parse, mentions=[Mention(1, 3, "a", 1)])
    assert mention_score(counts(named, bare))["f1"] == 1  # the same span takes the key's head
    assert mention_score(counts(named, replace(with_parse, mentions=bare.mentions)))["f1"] == 0  # its own parse decides
    assert lacks_heads(bare, bare) and not lacks_heads(bare, replace(bare, mentions=named.mentions))


def test_too_many_mentions_of_one_head_are_refused():
    with pytest.raises(InputError, match="more than 100 mentions"):
        head_partners([Mention(0, end, "a", 0) for end in range(2, 103)], [Mention(0, 1, "a", 0)])
