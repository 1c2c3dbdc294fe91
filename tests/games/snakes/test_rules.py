import json
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from matinee.base.dice import Dice
from matinee.games.snakes import odds, rules
from matinee.games.snakes.pages.example import play_example
from matinee.games.snakes.rules import Attack, RuleError
from tests.support import DATA

EXACT = json.loads((DATA / "snakes-odds.json").read_text())
lines = st.sampled_from(rules.stat_lines())


def passenger(*ranks):
    return rules.create(dict(zip(rules.STATS, ranks or (5, 5, 5, 5, 5), strict=True)))


def in_the_air(*passengers, hours=2):
    return rules.release(rules.board(passengers or [passenger()], hours))


def test_the_original_games_own_example():
    assert rules.check([1, 1, 3, 4, 5]) == (1, 2)
    assert rules.attack([6, 3]) == ("cool", 2)
    after = rules.act(in_the_air(passenger(5, 6, 3, 6, 5)), 0, "guts", [1, 1, 3, 4, 5], [6, 3])
    assert after.passengers[0] == rules.Passenger({"guts": 5, "nerve": 6, "cool": 1, "wits": 6, "charm": 5})
    assert after.minutes_left == 120 - 45


def test_legal_stat_lines():
    assert len({tuple(passenger(*line).ranks.values()) for line in rules.stat_lines()}) == EXACT["legal_stat_lines"]


@pytest.mark.parametrize("ranks", [(5, 5, 5, 5, 6), (5, 5, 5, 5, 4), (0, 7, 6, 6, 6), (10, 4, 4, 4, 3)])
def test_illegal_stat_lines(ranks):
    with pytest.raises(RuleError):
        passenger(*ranks)


@pytest.mark.parametrize(("dice", "attacked"), [([1], True), ([3], False), ([1, 5], False), ([1, 1, 6], True)])
def test_only_more_snakes_than_successes_attack(dice, attacked):
    assert rules.check(dice).attacked is attacked


@pytest.mark.parametrize("dice", range(1, 10))
def test_the_chance_of_attack_two_other_ways(dice):
    balance = dice @ icepool.Die([-1, 0, 0, 0, 1, 1])
    assert odds.attack_chance(dice) == Fraction(EXACT["p_attack_by_dice_rolled"][str(dice)])
    assert odds.attack_chance(dice) == balance.probability("<", 0)


def test_the_attack_table():
    assert [rules.attack([face]).stat for face in range(1, 6)] == ["guts", "nerve", "cool", "wits", "charm"]
    assert rules.attack([6] * 10 + [1]) == ("guts", 1024)


def test_the_chance_of_each_loss_two_other_ways():
    sixes = icepool.Die([0, 0, 0, 0, 0, 1]).explode([1], depth=9)
    chances = odds.loss_chances(8)
    assert chances == {int(loss): Fraction(chance) for loss, chance in EXACT["p_attack_loss"].items()}
    assert chances == {2**n: sixes.probability(n) for n in range(8)}
    mean = sum(loss * chance for loss, chance in odds.loss_chances(40).items())
    assert float(mean) == pytest.approx(float(Fraction(EXACT["mean_attack_loss"])))


def test_the_clock_two_other_ways():
    hours = icepool.map(lambda a, b: rules.clock_hours([a, b]), icepool.d6, icepool.d6)
    assert {str(n): str(hours.probability(n)) for n in rules.HOURS} == EXACT["p_clock_hours"]


@pytest.mark.parametrize("hours", [2, 7, 12])
def test_the_expected_length_against_icepool(hours):
    cost = (5 @ icepool.Die([-1, 0, 0, 0, 1, 1])).map(lambda balance: 3 if balance < 0 else 1)
    assert odds.expected_checks(hours) == sum((n @ cost).probability("<", 4 * hours) for n in range(4 * hours))


@pytest.mark.parametrize(("rank", "loss", "alive"), [(1, 1, True), (0, 1, False), (1, 2, False), (4, 4, True)])
def test_zero_is_alive_and_below_it_is_dead(rank, loss, alive):
    assert rules.suffer(rules.Passenger({"cool": rank}), Attack("cool", loss)).alive is alive


def test_a_stat_at_zero_still_rolls_a_die():
    flight = rules.ambush(in_the_air(passenger(1, 6, 6, 6, 6)), 0, [1])
    assert (flight.passengers[0].ranks["guts"], flight.minutes_left) == (0, 90)
    assert not rules.act(flight, 0, "guts", [1], [1]).passengers[0].alive


def test_before_the_snakes_actions_are_free():
    flight = rules.board([passenger()], 2)
    assert rules.act(flight, 0, "guts") == flight


def test_the_last_check_and_its_attack_are_finished_before_landing():
    flight = in_the_air()
    for _ in range(7):
        flight = rules.act(flight, 0, "guts", [5] * 5)
    assert (flight.stage, flight.minutes_left) == ("after", 15)
    flight = rules.act(flight, 0, "guts", [1] * 5, [2])
    assert (flight.stage, flight.minutes_left, flight.passengers[0].ranks["nerve"]) == ("landed", 0, 4)


def test_a_story_wins_dead_or_alive_and_mere_survival_does_not():
    flight = rules.achieve(rules.achieve(in_the_air(passenger(), passenger(), passenger()), 0), 2)
    flight = rules.join(rules.ambush(flight, 0, [6, 6, 6, 1]), passenger())
    for who in (1, 2, 3):
        flight = rules.ambush(flight, who, [1])
    assert [p.alive for p in flight.passengers] == [False, True, True, True]
    assert rules.winners(flight) == [0, 2]


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (lambda: rules.check([]), "one or more faces"),
        (lambda: rules.attack([3, 3]), "an attack is"),
        (lambda: rules.clock_hours([4]), "2 dice"),
        (lambda: rules.release(in_the_air()), "already out"),
        (lambda: rules.ambush(rules.board([passenger()], 2), 0, [1]), "before the release"),
        (lambda: rules.act(in_the_air(), 0, "guts"), "takes 5 dice"),
        (lambda: rules.act(in_the_air(), 0, "guts", [1] * 5), "attack table"),
        (lambda: rules.act(in_the_air(), 0, "guts", [5] * 5, [1]), "attack table"),
        (lambda: rules.ambush(rules.ambush(in_the_air(), 0, [6, 6, 6, 1]), 0, [1]), "dead"),
        (lambda: rules.ambush(rules.Flight((passenger(),), 0, "landed"), 0, [1]), "landed"),
        (lambda: rules.join(in_the_air(), passenger()), "only after a death"),
        (lambda: rules.winners(in_the_air()), "before the plane lands"),
    ],
)
def test_an_illegal_move_is_refused(move, message):
    with pytest.raises(RuleError, match=message):
        move()


@given(st.lists(lines, min_size=1, max_size=6), st.sampled_from(rules.HOURS), st.integers())
def test_every_game_lands_and_nothing_heals(cast, hours, seed):
    dice, flight = Dice(str(seed), "game", 1), in_the_air(*(passenger(*line) for line in cast), hours=hours)
    while flight.stage != "landed":
        who, stat = dice.pick([n for n, p in enumerate(flight.passengers) if p.alive]), dice.pick(rules.STATS)
        before, faces = flight, dice.roll(rules.pool(flight.passengers[who].ranks[stat]))
        attacked = rules.check(faces).attacked
        flight = rules.act(flight, who, stat, faces, rules.roll_attack(dice.d6) if attacked else ())
        assert flight.minutes_left == max(0, before.minutes_left - (45 if attacked else 15))
        assert all(0 <= flight.passengers[who].ranks[s] <= before.passengers[who].ranks[s] for s in rules.STATS)
        assert (flight.passengers != before.passengers) is attacked
        if not flight.passengers[who].alive:
            flight = rules.join(flight, passenger())


def test_the_safety_cards_example():
    tie, failure, attack, death = (" ".join(step.text.split()) for step in play_example())
    assert "1 success and 1 snake to vault a trolley. Sam passes. That takes 1 box." in tie
    assert "1 success and 2 snakes to force a door. Sam fails" in failure
    assert "Sam loses 2 points, and has 2 left. In all, that took 3 boxes." in attack
    assert "Sam dies" in death
    assert "but wins" in death
