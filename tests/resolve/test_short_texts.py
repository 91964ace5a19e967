"""The shipped default model on generated texts of two or three sentences."""

from collections import Counter

import pytest

from nouncoref.resolve.resolver import Resolver
from resolving import load_once
from short_texts import KINDS, faults, short_texts, unmarked


@pytest.fixture
def resolver(monkeypatch, parser):
    load_once(monkeypatch, parser)
    return Resolver()


@pytest.mark.parametrize("kind", KINDS)
def test_nearly_all_of_a_kind_are_wholly_right(resolver, kind):
    found = {text: faults(resolver, text) for text in short_texts(kind, 12)}
    wrong = {text: own for text, own in found.items() if own}
    assert len(wrong) <= 2, wrong
    assert Counter(fault for own in wrong.values() for fault in own)["merge"] <= 1, wrong


def test_a_wrong_reading_is_counted_as_a_fault(resolver):
    assert faults(resolver, "[a Anna] zocht [b haar] fiets.") == {"merge"}
    assert faults(resolver, "[a Anna] zocht [a de fiets].") == {"miss"}


def test_the_marks_leave_the_text():
    assert unmarked("[b [a Zijn] zus] kwam.") == ("Zijn zus kwam.", {(0, 4): "a", (0, 8): "b"})
