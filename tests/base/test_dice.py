from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matinee.base.dice import Dice


def test_a_stream_is_named_by_edition_seed_and_path():
    rolls = [
        Dice(*name).roll(20) for name in (("a", "b", 1), ("a", "c", 1), ("c", "b", 1), ("a", "b", 2), ("a/b", "", 1))
    ]
    assert len(set(map(tuple, rolls))) == len(rolls)
    assert (Dice("a", "b", 1) / "c" / 3).roll(20) == Dice("a", "b/c/3", 1).roll(20)


def test_drawing_from_a_stream_leaves_those_below_it_alone():
    parent = Dice("seed", "game", 1)
    before = (parent / "cast").roll(10)
    parent.roll(5)
    assert (parent / "cast").roll(10) == before


def test_faces_are_even():
    counts = Counter(Dice("even", "d6", 1).roll(12_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5  # chi-squared at 0.1%


def test_a_huge_range_is_not_biased_towards_its_start():
    dice, limit = Dice("even", "huge", 1), 3 << 62
    assert 0.30 < sum(dice.below(limit) < limit // 3 for _ in range(3000)) / 3000 < 0.37  # a plain modulo gives 0.5


def test_every_order_is_as_likely():
    dice = Dice("even", "shuffle", 1)
    counts = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert set(counts) == set(permutations("abc"))
    assert all(890 < count < 1110 for count in counts.values())


@given(st.text(), st.lists(st.integers()))
def test_a_shuffle_loses_nothing(seed, things):
    assert sorted(Dice(seed, "x", 1).shuffled(things)) == sorted(things)


def test_picking_from_nothing_names_the_stream():
    with pytest.raises(ValueError, match="cast/1"):
        Dice("a", "cast/1", 1).pick([])
