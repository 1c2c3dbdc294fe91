from collections import Counter
from dataclasses import replace
from datetime import datetime

import openpyxl

import matinee
from matinee.convention.desk.changes import Add, Destination, Remove, apply
from matinee.convention.pack.kits import KitMaker
from matinee.convention.pack.options import PackRequest
from matinee.convention.pack.repeats import novelties
from matinee.convention.signups.result import SignUp
from tests.convention.support import seated
from tests.support import ROLLER


def rolled(people, **options):
    """Give the sittings, their kits, what each would be by itself, and the warnings."""
    event, warnings = seated(people, **options), []
    maker, sittings = KitMaker(event, PackRequest.parse(options), ROLLER, warnings.append), [*event.sittings.values()]
    kits = [table.kit for table in maker.kits(sittings, {})]
    return sittings, kits, [maker.new(sitting).kit for sitting in sittings], warnings


def event(game, slots, **options):
    """Twelve people play one game in every slot, and one of them changes table each time."""
    people = [
        SignUp(n, f"Player {n}", game, f"Slot {slot}", table=str(1 + (n + slot) % 12 // 6))
        for slot in range(slots)
        for n in range(12)
    ]
    return rolled(people, **options)


def most_met(sittings, kits):
    tables = zip(sittings, kits, strict=True)
    return max(Counter((p, n.text) for s, kit in tables for p in s.people for n in novelties(kit)).values())


def test_nobody_meets_a_story_twice_and_only_repeats_are_changed():
    sittings, kits, plain, warnings = event("snakes", 5)
    assert (most_met(sittings, plain) > 1, most_met(sittings, kits), warnings) == (True, 1, [])
    for n, (kit, first) in enumerate(zip(kits, plain, strict=True)):
        players = set(sittings[n].players)
        earlier = [k for s, k in zip(sittings[:n], kits, strict=False) if players & set(s.players)]
        met = {passenger.story for k in earlier for passenger in k.rolled.cast}
        for now, was in zip(kit.rolled.cast, first.rolled.cast, strict=True):
            assert (now == was) == (was.story not in met)
        assert kit.table.seal == kit.seal()


def test_nobody_meets_a_setting_twice_until_they_run_out():
    sittings, kits, plain, warnings = event("slashfest", 5)
    assert (most_met(sittings, plain) > 1, most_met(sittings, kits), warnings) == (True, 1, [])
    assert "no setting is new to everyone" in event("slashfest", 11)[3][-1]


def test_a_gm_meets_no_story_again_as_a_gm_or_as_a_player():
    people = [SignUp(0, "Gail", "snakes", f"Slot {slot}", gm=slot % 2 == 0) for slot in range(10)]
    people += [SignUp(n, f"Player {slot}.{n}", "snakes", f"Slot {slot}") for slot in range(10) for n in range(1, 6)]
    sittings, kits, plain, _ = rolled(people)
    assert (most_met(sittings, plain) > 1, most_met(sittings, kits)) == (True, 1)


def joined_late(game, *, leaving):
    """Ann has met a printed table's novelties at another. She joins it, and some players are `leaving`."""
    people = [SignUp(0, name, game, "Sun", "1") for name in ("Bo", "Cy", "Di")]
    others = ("Ann", "Oli", "Pat")
    event, warnings = seated([*(SignUp(0, name, game, "Sat", "1") for name in others), *people]), []
    request = PackRequest.parse({})
    first, saved = map(KitMaker(event, request, ROLLER, print).new, event.sittings.values())
    first = first._replace(kit=replace(first.kit, rolled=saved.kit.rolled))
    for change in (*(Remove(name) for name in leaving), Add("Ann", Destination("B", "B1"))):
        event = apply(event, change).event
    printed = {table.code: table._replace(was_printed=True) for table in (first, saved)}
    kits = KitMaker(event, request, ROLLER, warnings.append).kits([*event.sittings.values()], printed)
    return saved.kit.rolled, kits[1].kit.rolled, warnings


def test_a_walk_up_gets_a_new_story_and_is_told_of_other_players_that_must_stay():
    was, now, warnings = joined_late("snakes", leaving=["Cy"])
    assert [a == b for a, b in zip(was.cast, now.cast, strict=True)] == [True, False, True]
    assert now.cast[1].story != was.cast[1].story
    assert [each.split(" will meet ")[0] for each in warnings] == ["B1 keeps the Story that was printed, so Ann"] * 2


def test_a_printed_setting_changes_only_if_all_its_players_are_new():
    was, now, warnings = joined_late("slashfest", leaving=["Cy"])
    assert (now.setting == was.setting, len(warnings)) == (True, 1)
    was, now, warnings = joined_late("slashfest", leaving=["Bo", "Cy", "Di"])
    assert (now.setting == was.setting, warnings) == (False, [])


def test_a_chosen_setting_and_a_tournament_are_left_alone():
    for options in ({"setting": "camp"}, {"same_kit": True}):
        _, kits, plain, warnings = event("slashfest", 2, **options)
        assert (kits, warnings) == (plain, [])


def test_the_format_of_a_workbooks_dates_changes_the_slots_name_and_no_kit(tmp_path):
    found = []
    for number, pattern in enumerate(("yyyy-mm-dd h:mm:ss", "ddd h:mm AM/PM")):
        book = openpyxl.Workbook()
        book.active.append(["Name", "Game", "Slot"])
        book.active.append(["Ada", "af1", datetime(2027, 4, 17, 10)])
        book.active["C2"].number_format = pattern
        book.save(file := tmp_path / f"{number}.xlsx")
        made = matinee.pack(file, seed="s", out=(out := tmp_path / str(number)), only="briefing")
        first = matinee.load(out / "tables" / "A1" / "kit.json")
        matinee.pack(out / "seating.csv", only="briefing")
        assert matinee.load(out / "tables" / "A1" / "kit.json") == first
        found.append((made["tables"][0]["slot"], first.rolled))
    assert [slot for slot, _ in found] == ["2027-04-17 10:00", "Sat 10:00 AM"]
    assert found[0][1] == found[1][1]
