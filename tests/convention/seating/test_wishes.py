import csv
import io
from collections import Counter
from dataclasses import replace

from matinee.convention import wording
from matinee.convention.desk.review import Review
from matinee.convention.desk.seating_file import seating_csv
from matinee.convention.signups.result import SignUp
from tests.convention.support import broken, seated, waiting

USUAL = {}
SLOTS = ("Sat 10am", "Sat 2pm", "Sun 10am")


def group(count, first=0, **details):
    return [SignUp(n, f"P{n}", **details) for n in range(first, first + count)]


def seat(people, options):
    return seated(people, **options)


def tables(event):
    return [(table.game, sorted(int(id[1:]) for id in table.players)) for table in event.sittings.values()]


def limited(**most):
    return {"max_tables": {game.replace("all", ""): count for game, count in most.items()}}


def test_the_first_to_sign_up_get_their_first_choice_and_the_rest_their_second():
    plan = seat(group(10, game="snakes", fallbacks=("slashfest", "air-force-one")), limited(snakes=1))
    assert tables(plan) == [("snakes", [0, 1, 2, 3, 4, 5]), ("slashfest", [6, 7, 8, 9])]
    assert Review(plan).tally._asdict() == {"people": 10, "seats": 10, "choices": [6, 4], "asked": 10}
    assert (
        wording.choices(Review(plan).tally)
        == "Of 10 requests to play a particular game, 6 got the first choice and 4 got the second."
    )


def test_a_first_choice_is_given_up_to_seat_more_people():
    plan = seat(group(8, game="snakes", fallbacks=("slashfest",)), limited(snakes=1))
    assert tables(plan) == [("snakes", [0, 1, 2, 3, 4]), ("slashfest", [5, 6, 7])]


def test_waiting_is_shared_between_slots():
    plan = seat([p for slot in SLOTS for p in group(8, game="slashfest", slot=slot)], limited(all=1))
    assert sorted(int(name[1:]) for name, _ in waiting(plan)) == [2, 3, 4, 5, 6, 7]
    assert Review(plan).tally[:2] == (8, 18)


def test_second_choices_are_shared_between_slots():
    people = [p for slot in SLOTS for p in group(9, game="snakes", fallbacks=("slashfest",), slot=slot)]
    plan = seat(people, limited(snakes=1))
    assert sorted(row for game, rows in tables(plan) if game == "slashfest" for row in rows) == list(range(9))


def test_people_who_do_not_mind_get_both_group_games():
    plan = seat([person for slot in SLOTS for person in group(4, slot=slot)], USUAL)
    assert tables(plan) == [(game, [0, 1, 2, 3]) for game in ("snakes", "slashfest", "snakes")]


def test_people_who_do_not_mind_get_a_solo_game_only_as_a_last_resort():
    assert tables(seat(group(2), USUAL)) == [("air-force-one", [0, 1])]
    laid = {"tables": {"slashfest": 1, "air-force-one": 2}}
    assert [len(rows) for _, rows in tables(seat(group(5), laid))] == [5, 0, 0]
    assert [len(rows) for _, rows in tables(seat(group(9), laid))] == [6, 2, 1]
    plan = seat([person for slot in (*SLOTS, "Sun 2pm") for person in group(4, slot=slot)], USUAL)
    assert {game for game, _ in tables(plan)} == {"snakes", "slashfest"}


def test_someone_with_no_slot_goes_where_they_make_up_a_table():
    people = [*group(3, game="snakes", slot="Sat"), *group(2, 3, game="snakes", slot="Sun")]
    assert tables(seat([*people, SignUp(5, "P5", "snakes")], USUAL)) == [("snakes", [0, 1, 2]), ("snakes", [3, 4, 5])]


def test_people_who_do_not_mind_fill_the_tables_that_are_needed_anyway():
    people = [*group(3, game="snakes"), *group(3, 3, game="slashfest"), *group(6, 6)]
    assert [len(rows) for _, rows in tables(seat(people, USUAL))] == [6, 6]


def test_a_party_follows_its_volunteer_to_the_table_that_they_run():
    people = [
        SignUp(n, f"P{n}", "slashfest", fallbacks=("snakes",), volunteer=n % 2 == 0, together=(f"P{n // 2 * 2}",))
        for n in range(800)
    ] + group(800, 800, game="snakes", fallbacks=("slashfest",))
    plan = seat(people, limited(snakes=120, slashfest=120, **{"air-force-one": 0}))
    assert Review(plan).tally.seats == 240 * 6 + 120
    assert sum("asked to sit" in warning for warning in broken(plan)) < 10


def test_the_counts_of_choices_add_up():
    sentence = wording.choices(Review(seat(group(8, game="snakes"), limited(all=1))).tally)
    assert sentence == "Of 8 requests to play a particular game, 6 got the first choice and 2 are waiting."


def test_one_volunteer_runs_the_table_and_the_others_play():
    plan = seat([*group(3, game="snakes", volunteer=True), *group(4, 3, game="snakes")], USUAL)
    assert [(table.gm in ("P0", "P1", "P2"), len(table.players)) for table in plan.sittings.values()] == [(True, 6)]
    assert not broken(plan)


def test_a_volunteer_plays_if_the_table_would_be_too_small_without_them():
    assert tables(seat(group(3, game="snakes", volunteer=True), USUAL)) == [("snakes", [0, 1, 2])]


def test_parties_stay_whole_even_if_that_takes_another_table():
    people = [replace(p, together=(f"P{p.row // 4 * 4}",)) for p in group(12, game="slashfest")]
    assert [rows for _, rows in tables(seat(people, USUAL))] == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
    squeezed = seat(people, limited(all=2))
    assert not squeezed.waiting()
    assert broken(squeezed) == [f"P{n} asked to sit with P8, but is at A2, and P8 is at A1." for n in (10, 11)]


def test_a_party_takes_a_second_choice_to_stay_together():
    people = [*group(3, game="snakes"), *group(3, 3, game="slashfest")]
    people.append(SignUp(6, "P6", "snakes", fallbacks=("slashfest",), together=("P3",)))
    assert tables(seat(people, USUAL)) == [("snakes", [0, 1, 2]), ("slashfest", [3, 4, 5, 6])]


def test_people_are_kept_apart():
    people = [*group(5, game="slashfest"), SignUp(5, "P5", "slashfest", apart=("P0",))]
    assert [len({0, 5} & set(rows)) for _, rows in tables(seat(people, USUAL))] == [1, 1]
    assert broken(seat(people, limited(all=1))) == ["P5 asked to sit apart from P0, but is at A1 with them."]


def test_a_late_sign_up_joins_a_friend_and_moves_nobody():
    people = [*group(3, game="slashfest", table="1"), *group(5, 3, game="slashfest", table="2")]
    plan = seat([*people, SignUp(8, "P8", together=("P4",))], USUAL)
    assert [rows for _, rows in tables(plan)] == [[0, 1, 2], [3, 4, 5, 6, 7, 8]]


def test_people_with_no_slot_are_spread_so_that_all_are_seated():
    people = [*group(3, game="slashfest", slot="Sat"), SignUp(3, "P3", "slashfest", "Sun")]
    plan = seat([*people, *group(4, 4, game="slashfest")], USUAL)
    assert not plan.waiting()


def test_each_waiting_person_has_a_reason():
    people = [
        *group(7, game="slashfest"),
        SignUp(7, "P7", refuses=("slashfest",)),
        SignUp(8, "P8", gm=True),
        SignUp(9, "P9", "snakes", waitlisted=True),
        SignUp(10, "P10", refuses=("snakes", "slashfest", "air-force-one")),
    ]
    reasons = waiting(seat(people, limited(slashfest=1, **{"air-force-one": 0})))
    assert [cause for _, cause in reasons] == [
        "no-more-tables",
        "too-few",
        "no-table-to-run",
        "waitlisted",
        "no-game",
    ]


def test_overlapping_slots_are_warned_of():
    people = [*group(3, game="slashfest", slot="Sat 10am"), *group(3, 2, game="slashfest", slot="Sat 11am")]
    assert broken(seat(people, USUAL)) == [
        "The slots 'Sat 10am' and 'Sat 11am' overlap, if a slot lasts 180 minutes, and P2 has a seat in both. "
        "If your slots are shorter, give --slot-minutes."
    ]
    assert not broken(seated(people, slot_minutes=60))


def test_seating_csv_carries_only_the_wishes_that_somebody_has():
    people = [
        *group(3, game="snakes", fallbacks=("slashfest",), together=("P0",)),
        SignUp(3, "P3", "snakes", waitlisted=True),
    ]
    saved = seating_csv(seat(people, limited(snakes=0)))
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))
    assert list(rows[0])[6:] == ["Second choice", "Sit with", "Status"]
    assert Counter((row["Game"], row["Second choice"], row["Status"]) for row in rows) == {
        ("Slash-fest", "Snakes on a Plane", ""): 3,
        ("Snakes on a Plane", "", "Waiting list"): 1,
    }
