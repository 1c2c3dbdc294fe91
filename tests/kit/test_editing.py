import pytest

from matinee import MatineeError
from matinee.games import find_game
from matinee.kit.editing import leaves, with_options, with_values
from matinee.kit.reroll import reroll_part
from tests.support import ROLLER

SNAKES = find_game("snakes")


@pytest.fixture
def kit():
    return ROLLER.roll(SNAKES, "friday", SNAKES.options())


def test_leaves_count_from_one():
    assert dict(leaves({"a": [1, {"b": None}], "c": []})) == {"a/1": 1, "a/2/b": None}


def test_an_edit_makes_a_copy(kit):
    edited = with_values(kit, {"cast/2/item": "A kazoo"})
    assert edited.rolled.cast[1].item == "A kazoo" != kit.rolled.cast[1].item
    assert (ROLLER.is_edited(edited), ROLLER.is_edited(with_values(kit, {}))) == (True, False)


@pytest.mark.parametrize(
    ("path", "value"),
    [("cast/0/name", "A"), ("cast/1", {}), ("cast/1/seat", "0Z"), ("cast/1/complication_tests/1/stat", "luck")],
)
def test_a_bad_edit_is_refused_at_its_path(kit, path, value):
    with pytest.raises(MatineeError) as refused:
        with_values(kit, {path: value})
    assert [fault.path for fault in refused.value.faults] == [path]


def test_an_unedited_kit_is_rolled_afresh(kit):
    options = SNAKES.options(players=3)
    assert with_options(kit, options, None, ROLLER) == (ROLLER.roll(SNAKES, "friday", options), [])


def test_a_reroll_stays_when_a_player_joins(kit):
    rerolled = reroll_part(kit, "events/1", ROLLER)
    changed, lost = with_options(rerolled, SNAKES.options(players=6), None, ROLLER)
    assert (changed.rolled.events, changed.rerolls) == (rerolled.rolled.events, rerolled.rerolls)
    assert (len(changed.rolled.cast), lost) == (6, [])


def test_an_edit_that_clashes_with_new_options_takes_no_others_with_it(kit):
    options = SNAKES.options(players=6)
    seat = ROLLER.roll(SNAKES, "friday", options).rolled.cast[5].seat
    edited = with_values(kit, {"cast/1/seat": seat, "cast/2/item": "A kazoo", "flight/number": "1"})
    changed, lost = with_options(edited, options, None, ROLLER)
    assert (changed.rolled.cast[1].item, changed.rolled.flight.number, lost) == ("A kazoo", "1", ["cast/1/seat"])
