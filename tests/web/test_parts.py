"""Selecting, editing and rerolling the parts of a kit."""

import json
import re

import pytest

from matinee.games import GAMES
from matinee.kit.workbench import reroll_part
from matinee.web.parts import parts_of
from tests.support import ROLLER
from tests.web.client import fields_in, rolled


def as_typed(field):
    value = field["value"]
    return value if isinstance(value, bool) else "" if value is None else str(value)


def one_of_each_shape(paths):
    return list({re.sub(r"\d+", "N", path): path for path in paths}.values())


@pytest.mark.thorough
def test_every_part_has_a_form_whose_own_values_change_nothing(page, view):
    changes = {}
    for part in view["parts"]:
        fields = list(fields_in(page("form", work=view["work"], part=part["path"])))
        assert fields, part
        assert all(as_typed(field) in field["choices"] for field in fields if field["kind"] == "choice")
        changes |= {field["name"]: as_typed(field) for field in fields}
    sample = {path: changes[path] for path in one_of_each_shape(changes)}
    assert page.edit(view, sample) == page.edit(view, {}) == view


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_part_that_offers_a_reroll_has_one(game):
    kit = ROLLER.roll(game, "friday", game.options())
    paths = {part.reroll for part in parts_of(kit)} - {""}
    assert paths
    assert [path for path in paths if reroll_part(kit, path, ROLLER).rolled == kit.rolled] == []


def test_whatever_can_be_rerolled_has_alternatives_that_say_something(page, view):
    forms = [page("form", work=view["work"], part=path) for path in one_of_each_shape(p["path"] for p in view["parts"])]
    paths = [part["reroll"] for part in view["parts"] if part["reroll"]]
    paths += [field["name"] for form in forms for field in fields_in(form) if field["rerolls"]]
    for path in one_of_each_shape(paths):
        assert all(each["title"] for each in page("alternatives", work=view["work"], path=path)), path


def test_alternatives_show_what_would_change(page):
    shown = page("alternatives", work=page.roll("air-force-one")["work"], path="turns/2")
    assert len({each["text"] for each in shown}) == len(shown)


def test_choosing_an_alternative_gives_the_one_that_was_shown(page, snakes):
    shown = page("alternatives", work=snakes["work"], path="cast/2")
    for times, alternative in enumerate(shown, 1):
        passenger = rolled(page("reroll", work=snakes["work"], path="cast/2", times=times))["cast"][1]
        assert alternative["title"] == passenger["name"]
        assert alternative["text"] in passenger.values()
    assert len({each["title"] for each in shown}) == len(shown) > 1


@pytest.mark.parametrize(
    ("game", "path", "text", "value"),
    [
        ("snakes", "cast/1/item", " A  kazoo\n<b>", "A kazoo <b>"),
        ("snakes", "cast/1/item", "", ""),
        ("snakes", "flight/route/origin/lat", "-12.5", -12.5),
        ("snakes", "flight/route/ocean", False, False),
        ("snakes", "events/1/stat", "charm", "charm"),
        ("snakes", "events/1/icon", "skull", "skull"),
        ("air-force-one", "players", "2", 2),
        ("air-force-one", "cast/star/rating", " 12", 12),
        ("air-force-one", "setup/toupee", "", None),
    ],
)
def test_each_kind_of_field_reaches_the_kit(page, game, path, text, value):
    found = rolled(page.edit(page.roll(game), {path: text}))
    for step in path.split("/"):
        found = found[int(step) - 1 if step.isdecimal() else step]
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("path", "text", "words"),
    [
        ("cast/1/name", " ", "can't be blank"),
        ("cast/1/name", "Bo\0b", "plain text"),
        ("cast/1/name", True, "plain text"),
        ("cast/1/seat", "99Z", "not on the map"),
        ("cast/1/story", "A very long story. " * 40, "too long"),
        ("cast/1/story", "x" * 100_000, "too long"),
        ("cast/1/stats/guts", "-1", "whole number"),
        ("cast/1/stats/guts", "1.5", "whole number"),
        ("cast/1/stats/guts", "9" * 5000, "whole number"),
        ("cast/1/complication_tests/1/stat", "luck", "Choose"),
        ("flight/route/origin/lat", "nan", "from -90 to 90"),
        ("flight/route/origin/lat", "91", "from -90 to 90"),
        ("flight/route/origin/lat", "north", "from -90 to 90"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_is_at_its_field_and_in_plain_words(page, snakes, path, text, words):
    view = page.enter(snakes, {"values/cast/2/item": "A kazoo", f"values/{path}": text})
    [fault] = view["refused"]
    assert (fault["key"], words in fault["message"]) == (f"values/{path}", True), fault
    assert (view["work"]["draft"], rolled(view)["cast"][1]["item"]) == ({f"values/{path}": text}, "A kazoo")
    assert not re.search(r"`|\d{10},", fault["message"])


def test_stats_keep_their_rule_only_when_changed_together(page, snakes):
    stats = rolled(snakes)["cast"][0]["stats"]
    low, high = min(stats, key=stats.get), max(stats, key=stats.get)
    raised, lowered = ({f"values/cast/1/stats/{one}": str(stats[other])} for one, other in ((low, high), (high, low)))
    halfway = page.enter(snakes, raised | {"values/cast/1/story": "Too long. " * 90})
    assert [each["key"] for each in halfway["refused"]] == ["values/cast/1/stats", "values/cast/1/story"]
    assert rolled(page.enter(halfway, lowered))["cast"][0]["stats"][low] == stats[high]


def test_a_new_name_follows_into_ties_while_it_is_typed(page, snakes):
    cast = rolled(snakes)["cast"]
    named, tied = next((n, m) for n, a in enumerate(cast) for m, b in enumerate(cast) if a["name"] in b["tie"])
    view = snakes
    for name in ("The", "Theo B", "Theo Bell"):
        view = page.edit(view, {f"cast/{named + 1}/name": name})
    assert rolled(view)["cast"][tied]["tie"] == cast[tied]["tie"].replace(cast[named]["name"], "Theo Bell")
    assert json.dumps(rolled(view)) == json.dumps(rolled(snakes)).replace(cast[named]["name"], "Theo Bell")


CLICKABLE = {
    "snakes": r"(cast|events)/\d+",
    "slashfest": r"players/\d+/characters/\d+|locations/\d+|setting|film",
    "air-force-one": r"turns/\d+|acts/\d+|cast/(star|president|leader)|episode",
}


def test_spots_find_the_parts_and_lie_within_the_page(page, view):
    spots = [spot for n in range(len(view["pages"])) for spot in page("spots", work=view["work"], page=n + 1)]
    for left, top, width, height in (spot["box"] for spot in spots):
        assert 0 <= left < left + width <= 1
        assert 0 <= top < top + height <= 1
    paths, found = {part["path"] for part in view["parts"]}, {spot["part"] for spot in spots}
    wanted = {path for path in paths if re.fullmatch(CLICKABLE[view["game"]], path)}
    assert wanted
    assert (wanted - found, found - paths) == (set(), set())
    cards = {path for path in wanted if path.startswith(("turns/", "events/", "locations/"))}
    owners = {spot["part"] for spot in spots if not spot["field"]}
    assert cards <= owners
    assert not any(path.startswith("acts/") for path in owners)  # turn cards only quote them


def test_a_part_leads_to_a_page_that_shows_its_story(page, snakes):
    number = page("page_of", work=snakes["work"], part="cast/3")
    assert "cast/3/story" in {spot["field"] for spot in page("spots", work=snakes["work"], page=number)}
    assert page("page_of", work=snakes["work"], part="nobody") == 0
