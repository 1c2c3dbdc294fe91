from collections import Counter
from datetime import datetime

import openpyxl

import matinee
from matinee.convention.memory import place_order
from matinee.convention.people import Person
from matinee.convention.repeats import novelties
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
    return max(Counter((p.name, n.text) for s, kit in tables for p in s.players for n in novelties(kit)).values())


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
