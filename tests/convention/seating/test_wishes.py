import csv
import io
from collections import Counter
from dataclasses import replace

from matinee.base.errors import spell
from matinee.convention.people import Person
from matinee.convention.roster.reading import Roster
from matinee.convention.seating.plan import seat
from matinee.convention.seating.venue import venue
from matinee.convention.seating_file import new_seating

USUAL = venue({}, {}, {})
SLOTS = ("Sat 10am", "Sat 2pm", "Sun 10am")


def group(count, first=0, **details):
    return [Person(n, f"P{n}", **details) for n in range(first, first + count)]


def tables(plan):
    return [(table.game, [person.row for person in table.players]) for table in plan.sittings]


def limited(**most):
    return venue({}, {game.replace("all", ""): count for game, count in most.items()}, {})


def test_the_first_to_sign_up_get_their_first_choice_and_the_rest_their_second():
    plan = seat(group(10, game="snakes", fallbacks=("slashfest", "air-force-one")), limited(snakes=1))
    assert tables(plan) == [("snakes", [0, 1, 2, 3, 4, 5]), ("slashfest", [6, 7, 8, 9])]
    assert plan.summary()["counts"] == {"people": 10, "seats": 10, "choices": [6, 4], "asked": 10}
    assert (
        plan.tally.sentence == "Of 10 requests to play a particular game, 6 got the first choice and 4 got the second."
    )


def test_a_first_choice_is_given_up_to_seat_more_people():
    plan = seat(group(8, game="snakes", fallbacks=("slashfest",)), limited(snakes=1))
    assert tables(plan) == [("snakes", [0, 1, 2, 3, 4]), ("slashfest", [5, 6, 7])]


def test_waiting_is_shared_between_slots():
    plan = seat([p for slot in SLOTS for p in group(8, game="slashfest", slot=slot)], limited(all=1))
    assert sorted(person.row for person in plan.waiting) == [2, 3, 4, 5, 6, 7]
    assert plan.tally.size == "8 people in 18 seats"


def test_second_choices_are_shared_between_slots():
    people = [p for slot in SLOTS for p in group(9, game="snakes", fallbacks=("slashfest",), slot=slot)]
    plan = seat(people, limited(snakes=1))
    assert sorted(row for game, rows in tables(plan) if game == "slashfest" for row in rows) == list(range(9))


def test_people_who_do_not_mind_get_both_group_games():
    plan = seat([person for slot in SLOTS for person in group(4, slot=slot)], USUAL)
    assert tables(plan) == [(game, [0, 1, 2, 3]) for game in ("snakes", "slashfest", "snakes")]


def test_people_who_do_not_mind_get_a_solo_game_only_as_a_last_resort():
    assert tables(seat(group(2), USUAL)) == [("air-force-one", [0, 1])]
    laid = venue({}, {}, {"slashfest": 1, "air-force-one": 2})
    assert [len(rows) for _, rows in tables(seat(group(5), laid))] == [5, 0, 0]
    assert [len(rows) for _, rows in tables(seat(group(9), laid))] == [6, 2, 1]
    plan = seat([person for slot in (*SLOTS, "Sun 2pm") for person in group(4, slot=slot)], USUAL)
    assert {game for game, _ in tables(plan)} == {"snakes", "slashfest"}


def test_seating_more_than_the_draft_leaves_the_others_at_their_tables():
    # In sign-up order, P14 would join Saturday's table, and P12 and P13 would wait.
    people = [*group(3, game="snakes", slot="Sat"), *group(9, 3, game="slashfest", slot="Sun")]
    plan = seat([*people, *group(2, 12, game="snakes", slot="Sun"), Person(14, "P14", "snakes")], USUAL)
    assert tables(plan) == [*tables(seat(people, USUAL)), ("snakes", [12, 13, 14])]


def test_the_draft_stands_if_a_change_would_gain_nothing_over_the_whole_event():
    # P0 has asked for Snakes on Saturday, but waits, so Slash-fest on Sunday would be no change for them.
    people = [Person(0, "P0", "snakes", "Sat"), *group(3, slot="Sun")]
    assert tables(seat(people, USUAL)) == [("snakes", [0, 1, 2])]


def test_a_party_follows_its_volunteer_to_the_table_that_they_run():
    people = [
        Person(n, f"P{n}", "slashfest", fallbacks=("snakes",), volunteer=n % 2 == 0, together=(f"P{n // 2 * 2}",))
        for n in range(800)
    ] + group(800, 800, game="snakes", fallbacks=("slashfest",))
    plan = seat(people, limited(snakes=120, slashfest=120, **{"air-force-one": 0}))
    assert plan.tally.seats == 240 * 6 + 120
    assert sum("asked to sit" in warning for warning in plan.warnings) < 10


def test_the_counts_of_choices_add_up():
    sentence = seat(group(8, game="snakes"), limited(all=1)).tally.sentence
    assert sentence == "Of 8 requests to play a particular game, 6 got the first choice and 2 are waiting."


def test_one_volunteer_runs_the_table_and_the_others_play():
    plan = seat([*group(3, game="snakes", volunteer=True), *group(4, 3, game="snakes")], USUAL)
    assert [(table.gm.volunteer, len(table.players)) for table in plan.sittings] == [(True, 6)]
    assert not plan.warnings


def test_a_volunteer_plays_if_the_table_would_be_too_small_without_them():
    assert tables(seat(group(3, game="snakes", volunteer=True), USUAL)) == [("snakes", [0, 1, 2])]


def test_parties_stay_whole_even_if_that_takes_another_table():
    people = [replace(p, together=(f"P{p.row // 4 * 4}",)) for p in group(12, game="slashfest")]
    assert [rows for _, rows in tables(seat(people, USUAL))] == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
    squeezed = seat(people, limited(all=2))
    assert not squeezed.waiting
    assert "P6 (row 6) asked to sit with P4, but is at A2, and P4 is at A1." in squeezed.warnings


def test_a_party_takes_a_second_choice_to_stay_together():
    people = [*group(3, game="snakes"), *group(3, 3, game="slashfest")]
    people.append(Person(6, "P6", "snakes", fallbacks=("slashfest",), together=("P3",)))
    assert tables(seat(people, USUAL)) == [("snakes", [0, 1, 2]), ("slashfest", [3, 4, 5, 6])]


def test_people_are_kept_apart():
    people = [*group(5, game="slashfest"), Person(5, "P5", "slashfest", apart=("P0",))]
    assert [len({0, 5} & set(rows)) for _, rows in tables(seat(people, USUAL))] == [1, 1]
    assert seat(people, limited(all=1)).warnings == ["P5 (row 5) asked to sit apart from P0, but is at A1 with them."]


def test_a_late_sign_up_joins_a_friend_and_moves_nobody():
    people = [*group(3, game="slashfest", table="1"), *group(5, 3, game="slashfest", table="2")]
    plan = seat([*people, Person(8, "P8", together=("P4",))], USUAL)
    assert [rows for _, rows in tables(plan)] == [[0, 1, 2], [3, 4, 5, 6, 7, 8]]


def test_people_with_no_slot_are_spread_so_that_all_are_seated():
    people = [*group(3, game="slashfest", slot="Sat"), Person(3, "P3", "slashfest", "Sun")]
    plan = seat([*people, *group(4, 4, game="slashfest")], USUAL)
    assert not plan.waiting


def test_each_waiting_person_has_a_reason():
    people = [
        *group(7, game="slashfest"),
        Person(7, "P7", refuses=("slashfest",)),
        Person(8, "P8", gm=True),
        Person(9, "P9", "snakes", waitlisted=True),
        Person(10, "P10", refuses=("snakes", "slashfest", "air-force-one")),
    ]
    reasons = seat(people, limited(slashfest=1, **{"air-force-one": 0})).summary()["reasons"]
    assert [each["cause"] for each in reasons] == [
        "no-more-tables",
        "too-few",
        "no-table-to-run",
        "waitlisted",
        "no-game",
    ]


def test_overlapping_slots_are_warned_of():
    people = [*group(3, game="slashfest", slot="Sat 10am"), *group(3, 2, game="slashfest", slot="Sat 11am")]
    assert list(map(spell, seat(people, USUAL).warnings)) == [
        "The slots 'Sat 10am' and 'Sat 11am' overlap, if a slot lasts 180 minutes, and P2 has a seat in both. "
        "If your slots are shorter, give --slot-minutes."
    ]
    assert not seat(people, USUAL, minutes=60).warnings


def test_seating_csv_carries_only_the_wishes_that_somebody_has(tmp_path):
    people = [
        *group(3, game="snakes", fallbacks=("slashfest",), together=("P0",)),
        Person(3, "P3", "snakes", waitlisted=True),
    ]
    saved = new_seating(seat(people, limited(snakes=0)), Roster(), None, tmp_path).files["seating.csv"]
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))
    assert list(rows[0])[6:] == ["Second choice", "Sit with", "Status"]
    assert Counter((row["Game"], row["Second choice"], row["Status"]) for row in rows) == {
        ("Slash-fest", "Snakes on a Plane", ""): 3,
        ("Snakes on a Plane", "", "Waiting list"): 1,
    }
