import warnings

import pytest
from faker.config import AVAILABLE_LOCALES
from hypothesis import given
from hypothesis import strategies as st

import matinee
from matinee import MatineeError
from matinee.base.errors import MatineeWarning
from tests.games import built_in
from tests.support import DATA, checked

TABLES = built_in.SLASHFEST


def quietly(seed, **options):
    with warnings.catch_warnings(action="ignore", category=MatineeWarning):
        return matinee.roll("slashfest", seed, **options)


def cast(kit):
    return [character for player in kit.rolled["players"] for character in player["characters"]]


def slashers(kit):
    return sum(character["type"] == "slasher" for character in cast(kit))


def test_a_seed_keeps_its_content():
    assert matinee.roll("Slash-fest", "friday").to_json() == (DATA / "slashfest-friday.json").read_text("utf-8")


@given(st.integers(), st.integers(2, 8), st.sampled_from([2, 5]))
def test_every_table_is_legal_with_several_slashers_and_nothing_twice(seed, players, depth):
    kit = quietly(seed, players=players, depth=depth)
    assert checked(kit).depth == depth and slashers(kit) >= 2
    for key in ("name", "description", "billing"):
        assert len({character[key] for character in cast(kit)}) == players * depth


def test_every_locale_names_the_largest_table():
    for locale in AVAILABLE_LOCALES:
        assert len({character["name"] for character in cast(quietly("x", players=8, depth=5, locale=locale))}) == 40


@pytest.mark.parametrize("name", TABLES.settings)
def test_a_chosen_setting_casts_its_own_people_and_archetypes(name):
    kit, place, passing = (
        quietly("x", players=8, depth=5, slashers=8, setting=name),
        TABLES.settings[name],
        TABLES.archetypes,
    )
    own, others = ({part.description for part in t.victims + t.slashers} for t in (place, passing))
    dealt = {character["description"] for character in cast(kit)}
    assert (kit.rolled["setting"]["name"], len(dealt), slashers(kit)) == (place.name, 40, 8)
    assert dealt <= own | others and len(dealt & own) > 15


def test_a_further_player_changes_no_earlier_hand():
    assert cast(quietly("x", players=6))[:15] == cast(quietly("x", players=5))


def test_anyone_may_start():
    assert {quietly(seed).rolled["first_player"] for seed in range(30)} == {1, 2, 3, 4}


def test_one_slasher_is_allowed_and_two_each_is_not():
    assert slashers(quietly("x", slashers=1)) == 1
    with pytest.raises(MatineeError, match="Give 1 to 4"):
        quietly("x", slashers=5)


def test_a_very_long_game_is_a_warning():
    with pytest.warns(MatineeWarning, match=r"very long game: about \d+ scenes.*--depth 4"):
        matinee.roll("slashfest", "x", players=6, depth=5, rules="original")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda r: r["players"][1]["characters"][0].update(type="slasher"), "players/2/characters: .*one slasher"),
        (lambda r: r["players"][2]["characters"].pop(), "players/3/characters: at depth 3"),
        (lambda r: r["players"][0]["characters"][0].update(type="hero"), "type: 'hero' is not one of"),
        (lambda r: [p["characters"][2].update(type="victim") for p in r["players"]], "players: .*at least one slasher"),
        (lambda r: r.update(first_player=5), "first_player: "),
        (lambda r: r["locations"][3].update(icon="nonesuch"), "locations/4/icon: "),
    ],
)
def test_an_edit_that_breaks_a_rule_is_named(edit, message):
    kit = matinee.roll("slashfest", "friday")
    edit(kit.rolled)
    with pytest.raises(MatineeError, match=message):
        checked(kit)
