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
    ("successes", "snakes", "carry_on", "boxes"), [(0, 0, False, 1), (3, 1, False, 3), (1, 2, True, 0), (3, 1, True, 6)]
)
def test_what_a_check_earns(successes, snakes, carry_on, boxes):
    assert house_rules.boxes_earned(rules.Check(successes, snakes), carry_on=carry_on) == boxes


def test_a_check_costs_the_same_time_and_stats_as_in_the_original():
    before = table(5, 0, 0)
    after = play(before, 0, Move("story", "guts"), FAIL, [6, 2])
    assert after.flight == rules.act(before.flight, 0, "guts", FAIL, [6, 2])
    assert ticks(after) == [5, 0, 0]


@pytest.mark.parametrize(
    ("before", "who", "move", "after"),
    [
        (7, 0, Move("story", "guts", carry_on=True), 11),
        (11, 0, Move("event", "guts"), 11),
        (11, 1, Move("help", "guts", friend=0), 11),
        (8, 0, Move("story", "guts"), 12),
        (12, 0, Move("event", "guts"), 12),
    ],
)
def test_only_a_players_own_check_against_their_finale_achieves_their_story(before, who, move, after):
    assert ticks(play(table(before, 0, 0), who, move, [6] * 5))[0] == after


def test_a_helper_is_bitten_and_the_friend_gets_the_boxes():
    helping = Move("help", "guts", friend=1)
    assert ticks(play(table(0, 0, 0), 0, helping, TWO)) == [0, 2, 0]
    bitten = play(table(0, 0, 0), 0, helping, FAIL, [1])
    assert [bitten.passenger(who).ranks["guts"] for who in (0, 1)] == [4, 5]


def test_an_event_is_a_chase_and_a_box_of_the_landing_track():
    passed, failed = (play(table(0, 0, 0), 0, Move("event", "cool"), *dice) for dice in ([TWO], [FAIL, [1]]))
    assert (ticks(passed)[0], passed.landing, ticks(failed)[0], failed.landing) == (2, 1, 0, 0)


@pytest.mark.parametrize("trick", [{"carry_on": True}, {"tie": True}])
def test_a_trick_works_once_and_dying_does_not_bring_it_back(trick):
    move = Move("story", "guts", **trick)
    dead = play(table(7, 0, 0), 0, move, FAIL, [6, 6, 6, 1])
    again = house_rules.take_spare(dead, 0, EVEN)
    assert ticks(again) == [7, 0, 0]
    with pytest.raises(RuleError, match="used already"):
        play(again, 0, move, TWO)


@pytest.mark.parametrize("players", [1, 4, 8])
def test_everyone_has_four_turns_on_the_shortest_flight(players):
    assert min(each.checks for each in simulator.flights(players, 2, 20, [simulator.SENSIBLE] * players)) == 4 * players


def test_a_crash_costs_half_of_the_winners():
    assert house_rules.winners(replace(table(12, 12, 11), landing=99), [1, 1, 6]) == [0, 1]
    assert house_rules.winners(table(12, 12, 11), [3, 4, 6]) == [1]


def test_every_track_has_three_parts_that_fit_on_a_pass():
    for players in range(1, 13):
        for hours in rules.HOURS:
            parts = house_rules.stretches(length := house_rules.track_length(players, hours))
            assert (sum(parts), sorted(parts)) == (length, parts)
            assert 1 <= parts[0] <= parts[-1] <= 14


@pytest.mark.parametrize(("players", "hours"), [(3, 9), (5, 7), (8, 2)])
def test_sensible_players_usually_win_and_careless_ones_do_not(players, hours):
    good, bad = (
        simulator.flights(players, hours, 150, [h] * players) for h in (simulator.SENSIBLE, simulator.CARELESS)
    )
    assert 0.55 <= simulator.win_rate(good, players) <= 0.8
    assert simulator.win_rate(bad, players) <= simulator.win_rate(good, players) - 0.15
    assert simulator.idle_share(good) < 0.15


def test_a_flight_that_is_too_short_for_the_original_rules_gets_a_warning_whose_advice_works():
    with pytest.warns(UserWarning, match="too short for everyone to play.*it needs 6 hours.*--hours"):
        matinee.roll("snakes", "x", players=8, hours=2, rules="original")
    with pytest.warns() as caught:
        matinee.roll("snakes", "x", players=8, hours=6, rules="original")
        matinee.roll("snakes", "x", players=8, hours=3, rules="original")
        matinee.roll("snakes", "x", players=8, hours=2)
    assert sum("too short" in str(each.message) for each in caught) == 1


def test_a_kit_under_the_original_rules_warns_of_a_short_flight_as_a_roll_does(cli):
    outcome = cli("kit", "snakes", "--seed", "x", "--players", 8, "--hours", 2, "--rules", "original", "--strict")
    assert "too short for everyone to play" in outcome.err
