"""The house rules, and a short seeded run of the simulator that they were tuned with."""

from dataclasses import replace

import pytest

import matinee
from benchmarks import snakes as simulator
from matinee.contract.faults import RuleError
from matinee.games.snakes import house_rules, rules
from matinee.games.snakes.house_rules import Move, play

EVEN = rules.create(dict.fromkeys(rules.STATS, 5))
TWO, NONE, FAIL = (5, 6, 2, 3, 4), (2, 2, 3, 3, 4), (1, 1, 5, 2, 3)


def table(*ticks, minutes_left=7 * 60):
    started = house_rules.start([EVEN] * len(ticks), 7)
    players = tuple(replace(player, ticks=n) for player, n in zip(started.players, ticks, strict=True))
    return replace(started, players=players, length=12, flight=replace(started.flight, minutes_left=minutes_left))


def ticks(of):
    return [player.ticks for player in of.players]


@pytest.mark.parametrize(
    ("successes", "snakes", "tricks", "boxes"),
    [
        (0, 0, {}, 1),
        (3, 1, {}, 3),
        (1, 2, {"carry_on": True}, 0),
        (3, 1, {"carry_on": True}, 6),
        (3, 1, {"for_broke": True}, 4),
        (2, 2, {"for_broke": True}, 1),
        (1, 2, {"for_broke": True}, -4),
    ],
)
def test_what_a_check_earns(successes, snakes, tricks, boxes):
    assert house_rules.boxes_earned(rules.Check(successes, snakes), **tricks) == boxes


def test_a_check_costs_the_same_time_and_stats_as_in_the_original():
    before = table(5, 0, 0)
    after = play(before, 0, Move("story", "guts", for_broke=True), FAIL, [6, 2])
    assert after.flight == rules.act(before.flight, 0, "guts", FAIL, [6, 2])
    assert ticks(after) == [1, 0, 0]


def test_a_helper_is_bitten_and_the_friend_gets_the_boxes():
    helping = Move("help", "guts", friend=1)
    assert ticks(play(table(0, 0, 0), 0, helping, TWO)) == [0, 2, 0]
    bitten = play(table(0, 0, 0), 0, helping, FAIL, [1])
    assert [bitten.passenger(who).ranks["guts"] for who in (0, 1)] == [4, 5]


def test_an_event_is_a_chase_and_a_box_of_the_landing_track():
    passed, failed = (play(table(0, 0, 0), 0, Move("event", "cool"), *dice) for dice in ([TWO], [FAIL, [1]]))
    assert (ticks(passed)[0], passed.landing, ticks(failed)[0], failed.landing) == (2, 1, 0, 0)


@pytest.mark.parametrize("trick", [{"own_way": True}, {"carry_on": True}, {"tie": True}])
def test_a_trick_works_once_and_dying_does_not_bring_it_back(trick):
    move = Move("story", "guts", **trick)
    dead = play(table(7, 0, 0), 0, move, FAIL, [6, 6, 6, 1])
    again = house_rules.take_spare(dead, 0, EVEN)
    assert ticks(again) == [3, 0, 0]
    with pytest.raises(RuleError, match=r"used already|only once"):
        play(again, 0, move, TWO)


def test_a_tie_helps_both_ends():
    assert ticks(play(table(0, 0, 0), 0, Move("story", "guts", tie=True, friend=2), NONE)) == [3, 0, 2]


def test_everyone_has_a_last_check_even_if_the_first_runs_the_clock_out():
    late = house_rules.begin_approach(table(0, 0, 0, minutes_left=15), next_player=2)
    assert ticks(late) == [0, 0, 2]
    for who in range(3):
        late = play(late, who, Move("landing", "cool"), TWO)
    assert (late.landing, late.flight.stage) == (6, "landed")


def test_a_safe_landing_rescues_the_nearly_done_and_a_crash_can_cost_a_winner():
    assert house_rules.winners(replace(table(12, 10, 9), landing=99), [1, 1, 1]) == [0, 1]
    assert house_rules.winners(table(12, 12, 11), [1, 2, 6]) == [1]


def test_every_track_has_three_parts_that_fit_on_a_pass():
    for players in range(1, 13):
        for hours in rules.HOURS:
            parts = house_rules.stretches(length := house_rules.track_length(players, hours))
            assert (sum(parts), sorted(parts)) == (length, parts)
            assert 1 <= parts[0] <= parts[-1] <= 14


@pytest.mark.parametrize(("players", "hours"), [(3, 9), (5, 7), (8, 9)])
def test_sensible_players_usually_win_and_careless_ones_do_not(players, hours):
    good, bad = (
        simulator.flights(players, hours, 150, [h] * players) for h in (simulator.SENSIBLE, simulator.CARELESS)
    )
    assert 0.55 <= simulator.win_rate(good, players) <= 0.8
    assert simulator.win_rate(bad, players) <= simulator.win_rate(good, players) - 0.15
    assert simulator.idle_share(good) < 0.15


def test_a_flight_that_is_too_short_gets_a_warning_whose_advice_works():
    with pytest.warns(UserWarning, match="too short for everyone to play.*it needs 6 hours.*--hours"):
        matinee.roll("snakes", "x", players=8, hours=2)
    with pytest.warns() as caught:
        matinee.roll("snakes", "x", players=8, hours=6)
        matinee.roll("snakes", "x", players=8, hours=3)
    assert sum("too short" in str(each.message) for each in caught) == 1
