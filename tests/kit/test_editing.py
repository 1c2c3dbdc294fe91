"""A change alters only what it is about."""

import random
import re

import pytest

from matinee import MatineeError
from matinee.base.files import Upload
from matinee.base.record import as_data
from matinee.games import GAMES, find_game
from matinee.kit.checking import check_kit
from matinee.kit.editing import reroll_parts, with_content_file, with_history, with_options, with_values
from matinee.kit.history import history_of
from matinee.kit.parts import fields_in, leaves, parts_in
from matinee.kit.roller import Roller

ROLLER = Roller()


def rolled(game, seed="friday", history=None, **options):
    return ROLLER.roll(found := find_game(game), seed, found.options.parse(options), history)


def edited(kit, **values):
    return with_values(kit, {path.replace("__", "/"): value for path, value in values.items()}, ROLLER)


def changed(kit, **options):
    return with_options(kit, kit.options.parse(kit.options.values() | options), kit.content, ROLLER)[0]


def with_rows(kit, *rows, name="mine.csv"):
    text = "\n".join(["kind,name,text,setting,type", *rows])
    return with_content_file(kit, Upload(name, text.encode()), ROLLER)


def parts_changed(before, after):
    was, now = fields_in(before.rolled), fields_in(after.rolled)
    return {path.rpartition("/")[0] for path in was.keys() | now.keys() if was.get(path) != now.get(path)}


def test_leaves_count_from_one():
    assert dict(leaves({"a": [1, {"b": None}], "c": []})) == {"a/1": 1, "a/2/b": None}


@pytest.mark.parametrize(
    ("path", "value"),
    [("cast/0/name", "A"), ("cast/1", {}), ("cast/1/seat", "0Z"), ("cast/1/complication_tests/1/stat", "luck")],
)
def test_a_bad_edit_is_refused_at_its_path(path, value):
    with pytest.raises(MatineeError) as refused:
        with_values(rolled("snakes"), {path: value}, ROLLER)
    assert [fault.path for fault in refused.value.faults] == [path]


def test_an_unedited_kit_stays_what_its_seed_rolls():
    assert changed(rolled("slashfest"), depth=4) == rolled("slashfest", depth=4)


def test_an_own_story_takes_one_untouched_place():
    kit = edited(rolled("snakes"), cast__1__story="I will win.", cast__2__name="Tuba Jones")
    after = with_rows(kit, "story,,I will return a library book.")
    assert parts_changed(kit, after) == {"cast/3"}
    assert (after.rolled.cast[2].story, after.rolled.cast[2].name) == (
        "I will return a library book.",
        kit.rolled.cast[2].name,
    )


def test_a_second_file_adds_and_a_new_version_of_a_file_replaces():
    one = with_rows(rolled("snakes"), "story,,I will sing.", "event,,The lights go out.")
    two = with_rows(one, "story,,I will dance.", name="more.csv")
    assert (parts_changed(one, two), two.content.file) == ({"cast/2"}, "mine.csv, more.csv")
    three = with_rows(two, "story,,I will sing loudly.", "event,,The lights go out.")
    assert [each.story for each in three.rolled.cast[:2]] == ["I will sing loudly.", "I will dance."]
    assert parts_changed(two, three) == {"cast/1"}


def test_an_entry_that_has_no_untouched_place_is_named():
    kit = edited(rolled("air-force-one"), cast__president__name="President Tuba")
    ROLLER.take_warnings()
    assert with_rows(kit, "president,Otto Horn,Loud.").rolled == kit.rolled
    assert "'President Otto Horn' is not in the kit" in ROLLER.take_warnings()[-1]


@pytest.mark.parametrize(
    "change",
    [
        lambda kit: changed(kit, setting="farm"),
        lambda kit: reroll_parts(kit, ["setting"], ROLLER),
        lambda kit: with_rows(kit, "setting,The Zoo,It is shut.", "location,Ape house,,The Zoo"),
    ],
)
def test_a_new_setting_keeps_an_edited_location_and_replaces_the_others(change):
    kit = edited(rolled("slashfest", setting=None), locations__9__detail="It smells of tubas.")
    after = change(kit).rolled
    assert after.setting != kit.rolled.setting
    assert [at for at in after.locations if at in kit.rolled.locations] == [kit.rolled.locations[8]]


def test_a_deck_grows_again_when_its_setting_has_enough_locations():
    kit = with_rows(edited(rolled("slashfest"), film__title="Tuba"), "setting,The Zoo,Shut.", "location,Apes,,The Zoo")
    assert [at.name for at in kit.rolled.locations] == ["Apes"]
    assert len({at.name for at in changed(kit, setting="farm").rolled.locations}) == 12


def test_a_released_kits_rerolls_are_not_taken_for_typing():
    kit = reroll_parts(rolled("slashfest"), ["setting", "film"], ROLLER)
    released = check_kit(type(plain := kit.plain())(**vars(plain) | {"dealt": None}), ROLLER)
    assert reroll_parts(released, ["setting"], ROLLER).rolled == reroll_parts(kit, ["setting"], ROLLER).rolled


def test_ties_follow_a_name_and_a_seat():
    kit = edited(rolled("snakes", players=2), cast__1__name="Tuba", cast__2__name="Bo")
    kit = changed(edited(kit, cast__1__seat="7A"), players=3)
    assert "Tuba (7A)" in kit.rolled.cast[1].tie
    assert strangers(kit) == []


def test_an_edited_passenger_whose_player_leaves_becomes_a_spare():
    kit = changed(
        edited(rolled("snakes", names=list("ABCDE")), cast__5__name="Zed Last"), players=4, names=list("ABCD")
    )
    assert [(each.name, each.player) for each in kit.rolled.spares][1] == ("Zed Last", "")


def test_a_new_name_moves_nothing_in_a_kit_that_avoids_others():
    names = ["Ana", "Ben", "Cat", "Dev"]
    history = history_of([rolled("slashfest", seed, names=names) for seed in "ab"], find_game("slashfest"))
    kit = rolled("slashfest", history=history, names=names)
    assert parts_changed(kit, changed(kit, names=[*names[:3], "Devi"])) == {"players/4"}


@pytest.mark.parametrize(("game", "path"), [("snakes", "cast__2__player"), ("slashfest", "players__2__name")])
def test_played_by_and_the_players_names_are_one(game, path):
    kit = edited(rolled(game, names=["Ana", "Ben"]), **{path: "Benny"})
    assert kit == rolled(game, names=["Ana", "Benny"])


def strangers(kit):
    """The people whom ties name and who are not in the kit. A tie is one of the table's, with somebody put in."""
    if kit.game.id != "snakes":
        return []
    tables, cast = ROLLER.tables(kit.game, 1), (*kit.rolled.cast, *kit.rolled.spares)
    known = {f"{each.name} ({each.seat})" for each in (*cast, *kit.rolled.bystanders)}
    known |= {f"{each.role} {each.name}" for each in kit.rolled.crew}
    patterns = [re.escape(tie).replace(r"\{other\}", "(.+)") for tie in tables.tie.texts().rest]
    named = [found[1] for each in cast for pattern in patterns if (found := re.fullmatch(pattern, each.tie))]
    return [name for name in named if name not in known]


TYPED = {
    "snakes": r"(cast|spares|crew|bystanders)/\d+/(name|story|item|tie|occupation|quirk)|events/\d+/(title|text)",
    "slashfest": r".*characters/\d+/(name|description|billing)|locations/\d+/(name|detail)|film/.*|setting/premise",
    "air-force-one": r"cast/\w+/(name|note)|episode/(title|faction|demand)|acts/\d/text|turns/\d+/bulletin",
}
OPTIONS = {
    "snakes": {"players": range(2, 9), "hours": [None, 5, 9], "rules": ["original"]},
    "slashfest": {
        "players": range(2, 7),
        "depth": [2, 3, 4],
        "slashers": [None, 1, 2],
        "setting": [None, "farm", "mall"],
    },
    "air-force-one": {"players": [1, 2], "cast": ["house", "original"], "standalone": [True]},
}
KINDS = {
    "snakes": ["story,,{}.", "event,,{}.", "complication,,{}."],
    "slashfest": ["archetype,Odd,{}.", "location,{},", "film,{},", "setting,{},Dark.", "archetype,Mad,{}.,,slasher"],
    "air-force-one": ["faction,{},Money.", "president,{},", "bulletin,,{}.", "act,{},,,halt"],
}


def random_change(kit, dice, word):
    """Give the changed kit, and the paths whose edits the change is about."""
    game, paths = kit.game.id, dict(leaves(as_data(kit.rolled)))
    match dice.choice(["edit", "edit", "edit", "option", "option", "reroll", "content", "avoid", "seat"]):
        case "edit":
            path = dice.choice([path for path in paths if re.fullmatch(TYPED[game], path)])
            return with_values(kit, {path: f"Typed {word}"}, ROLLER), [path]
        case "seat" if game == "snakes":
            return edited(kit, cast__1__seat=f"{dice.randint(7, 12)}{dice.choice('ABCDEFG')}"), []
        case "option":
            name, values = dice.choice([*OPTIONS[game].items(), ("locale", ["de_DE", "en_GB"]), ("names", [[word]])])
            options = kit.options.parse(kit.options.values() | {name: dice.choice(values)})
            after, lost = with_options(kit, options, kit.content, ROLLER)
            assert not lost or name in ("players", "depth", "slashers", "setting")
            assert all(path.startswith(("cast/", "players/", "setting/")) for path in lost)
            return after, lost
        case "reroll":
            shapes = {part.path for part in kit.game.rerolls}
            path = dice.choice([path for path, _ in parts_in(kit.rolled) if re.sub(r"\d+", "N", path) in shapes])
            return reroll_parts(kit, [path], ROLLER), [path, *["cast/leader", "cast/lieutenant"] * (path == "episode")]
        case "content":
            return with_rows(kit, dice.choice(KINDS[game]).format(f"Own {word}"), name=f"{word}.csv"), []
    return with_history(kit, history_of([rolled(game, word)], kit.game), ROLLER), []


@pytest.mark.parametrize("game", [game.id for game in GAMES])
@pytest.mark.parametrize("seed", range(8))
def test_every_edit_survives_and_every_name_is_in_the_kit(game, seed):
    dice, kit, made = random.Random(seed), rolled(game, str(seed)), 0
    for step in range(25):
        typed = {path: text for path, text in leaves(as_data(kit.rolled)) if re.fullmatch(r"Typed w\d+", str(text))}
        try:
            after, about = random_change(kit, dice, f"w{step}")
        except MatineeError:  # such as a seat that is taken
            continue
        kit, made = check_kit(after.plain(), ROLLER), made + 1  # as if it were saved and opened
        kept = {text for _, text in leaves(as_data(kit.rolled))}
        wanted = {text for path, text in typed.items() if not any(f"{path}/".startswith(f"{each}/") for each in about)}
        assert (wanted - kept, strangers(kit), kit.seats) == (set(), [], kit.options.seats), step
    assert made > 15
