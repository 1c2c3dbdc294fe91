import copy
from collections import Counter
from dataclasses import replace
from datetime import datetime

import openpyxl

import matinee
from matinee.convention.late_changes import carried_over
from matinee.convention.memory import place_order
from matinee.convention.people import Person
from matinee.convention.repeats import novelties, without_repeats
from matinee.convention.seating.plan import seat
from matinee.convention.table_kits import roll_tables, table_kit
from matinee.kit.roller import Roller

ROLLER = Roller()


def event(game, slots, tmp_path, **options):
    """Twelve people play one game in every slot, and one of them changes table each time."""
    people = [
        Person(n, f"Player {n}", game, f"Slot {slot}", table=str(1 + (n + slot) % 12 // 6))
        for slot in range(slots)
        for n in range(12)
    ]
    order, warnings = place_order(None, "spring", tmp_path, options), []
    sittings = seat(people, order.request.pack.venue()).sittings
    kits = roll_tables(sittings, order, ROLLER, warnings.append)
    plain = [table_kit(sitting, order.seed, order.request, ROLLER) for sitting in sittings]
    return sittings, kits, plain, warnings


def most_met(sittings, kits):
    tables = zip(sittings, kits, strict=True)
    return max(Counter((p.name, n.text) for s, kit in tables for p in s.people for n in novelties(kit)).values())


def test_nobody_meets_a_story_twice_and_only_repeats_are_changed(tmp_path):
    sittings, kits, plain, warnings = event("snakes", 5, tmp_path)
    assert (most_met(sittings, plain) > 1, most_met(sittings, kits), warnings) == (True, 1, [])
    for n, (kit, first) in enumerate(zip(kits, plain, strict=True)):
        players = {person.name for person in sittings[n].players}
        earlier = [k for s, k in zip(sittings[:n], kits, strict=False) if players & {p.name for p in s.players}]
        met = {passenger.story for k in earlier for passenger in k.rolled.cast}
        for now, was in zip(kit.rolled.cast, first.rolled.cast, strict=True):
            assert (now == was) == (was.story not in met)
        assert kit.table.seal == kit.seal()


def test_nobody_meets_a_setting_twice_until_they_run_out(tmp_path):
    sittings, kits, plain, warnings = event("slashfest", 5, tmp_path)
    assert (most_met(sittings, plain) > 1, most_met(sittings, kits), warnings) == (True, 1, [])
    assert "no setting is new to everyone" in event("slashfest", 11, tmp_path)[3][-1]


def test_a_gm_meets_no_story_again_as_a_gm_or_as_a_player(tmp_path):
    people = [Person(0, "Gail", "snakes", f"Slot {slot}", gm=slot % 2 == 0) for slot in range(10)]
    people += [Person(n, f"Player {slot}.{n}", "snakes", f"Slot {slot}") for slot in range(10) for n in range(1, 6)]
    order = place_order(None, "spring", tmp_path, {})
    sittings = seat(people, order.request.pack.venue()).sittings
    plain = [table_kit(sitting, order.seed, order.request, ROLLER) for sitting in sittings]
    assert (most_met(sittings, plain) > 1, most_met(sittings, roll_tables(sittings, order, ROLLER, print))) == (True, 1)


def joined_late(game, tmp_path, *, leaving, met):
    """Ann has `met` some of a printed table's novelties at another. She joins it, and some players are `leaving`."""
    order, warnings = place_order(None, "spring", tmp_path, {}), []

    def table(names):
        return seat([Person(0, name, game, "Sun", "1") for name in names], order.request.pack.venue()).sittings[0]

    before, after = table(["Bo", "Cy", "Di"]), table([*(n for n in ("Bo", "Cy", "Di") if n not in leaving), "Ann"])
    saved = table_kit(before, order.seed, order.request, ROLLER)
    now = carried_over(saved, table_kit(after, order.seed, order.request, ROLLER).table, ROLLER)
    other = replace(saved, options=replace(saved.options, names=["Ann" * (n in met) for n in range(3)]))
    other = replace(other, rolled=copy.deepcopy(saved.rolled))
    other.game.convention.reseat(other.rolled, other.options.names, None, ROLLER.rolling(other))
    kits = without_repeats(
        [table(["Ann"]), after], [other, now], printed=[other, saved], chosen=(), roller=ROLLER, warn=warnings.append
    )
    return saved.rolled, kits[1].rolled, warnings


def test_a_walk_up_gets_a_new_story_and_is_told_of_another_players_that_must_stay(tmp_path):
    was, now, warnings = joined_late("snakes", tmp_path, leaving=["Cy"], met=[0, 1])
    assert [a == b for a, b in zip(was.cast, now.cast, strict=True)] == [True, False, True]
    assert now.cast[1].story != was.cast[1].story
    assert [each.split(" will meet ")[0] for each in warnings] == ["A1 keeps the Story that was printed, so Ann"]


def test_a_printed_setting_changes_only_if_all_its_players_are_new(tmp_path):
    was, now, warnings = joined_late("slashfest", tmp_path, leaving=["Cy"], met=[0])
    assert (now.setting == was.setting, len(warnings)) == (True, 1)
    was, now, warnings = joined_late("slashfest", tmp_path, leaving=["Bo", "Cy", "Di"], met=[0])
    assert (now.setting == was.setting, warnings) == (False, [])


def test_a_chosen_setting_and_a_tournament_are_left_alone(tmp_path):
    for options in ({"setting": "camp"}, {"same_kit": True}):
        _, kits, plain, warnings = event("slashfest", 2, tmp_path, **options)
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
        matinee.pack(out / "seating.csv")
        assert matinee.load(out / "tables" / "A1" / "kit.json") == first
        found.append((made["tables"][0]["slot"], first.rolled))
    assert [slot for slot, _ in found] == ["2027-04-17 10:00", "Sat 10:00 AM"]
    assert found[0][1] == found[1][1]
