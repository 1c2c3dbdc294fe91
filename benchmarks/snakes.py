"""Play whole flights of Snakes on a Plane under the house rules, with rolled casts, through the rules core.

Usage: python benchmarks/snakes.py [FLIGHTS]
"""

import random
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import mean
from typing import NamedTuple

from matinee.games.snakes import SNAKES, house_rules, records, rules
from matinee.games.snakes.house_rules import Move
from matinee.kit.roller import Roller

CASTS = 20  # rolled for each size of table


@dataclass(frozen=True)
class Habits:
    """How somebody plays. The defaults are sensible: rules of thumb that a player finds in a first game."""

    events: str = "when they suit"  # or "never", "always", "at random"
    carry_on: str = "on a good roll"  # or "never", "always", "at random"
    tie: str = "on a bad roll"  # or "never", "always", "at random"
    helps: str = "once achieved"  # or "never", "always", "at random"
    lands: str = "once achieved"  # or "never", "always", "at random"
    weakness: int = 0  # points off every stat
    dies_on_turn: int = -1


SENSIBLE = Habits()
CARELESS = Habits(*["at random"] * 5)


class Result(NamedTuple):
    winners: list[int]
    checks: int
    idle: int  # checks made after every Story was achieved
    safe: bool
    deaths: int
    spare: int  # turns with nothing to do: no Story to chase, nobody to help, and the plane safe


@cache
def casts(players: int) -> list[records.Rolled]:
    roller, options = Roller(), SNAKES.options.parse({"players": players})
    return [roller.roll(SNAKES, f"cast {n}", options).rolled for n in range(CASTS)]


class Game:
    def __init__(self, rolled: records.Rolled, hours: int, habits: Sequence[Habits], rng: random.Random) -> None:
        self.rolled, self.habits, self.rng, self.cast = rolled, habits, rng, list(rolled.cast)
        self.table = house_rules.start([self._board(p, own) for p, own in zip(self.cast, habits, strict=True)], hours)
        self.everyone = range(len(self.cast))
        self.event: rules.Stat | None = None
        self.checks = self.idle = self.deaths = self.spare = 0

    def play(self) -> Result:
        self._round()
        while not self.table.on_approach:
            self.table = house_rules.next_round(self.table)
            self._round()
        winners = house_rules.winners(self.table, [self._d6() for _ in self.everyone])
        return Result(winners, self.checks, self.idle, self.table.lands_safely, self.deaths, self.spare)

    def _round(self) -> None:
        self.event = self.rng.choice(self.rolled.events).stat
        for who in self._order():
            self._check(who, self._choose(who))
            if self.table.round - 1 == self.habits[who].dies_on_turn:
                self._kill(who)
            if not self.table.passenger(who).alive:
                self._replace(who)

    def _order(self) -> list[int]:
        return [(self.table.round - 1 + n) % len(self.cast) for n in self.everyone]

    def _d6(self) -> int:
        return self.rng.randrange(1, 7)

    def _board(self, passenger: records.Passenger, habits: Habits) -> rules.Passenger:
        return rules.Passenger({stat: max(rank - habits.weakness, 1) for stat, rank in passenger.stats.ranks().items()})

    def _kill(self, who: int) -> None:
        at, flight = self.table.players[who].passenger, self.table.flight
        passengers = tuple(replace(p, alive=False) if n == at else p for n, p in enumerate(flight.passengers))
        self.table = replace(self.table, flight=replace(flight, passengers=passengers))

    def _replace(self, who: int) -> None:
        self.cast[who] = spare = self.rolled.spares[self.deaths % len(self.rolled.spares)]
        self.table = house_rules.take_spare(self.table, who, self._board(spare, self.habits[who]))
        self.deaths += 1

    def _wants(self, habit: str, sensibly: bool) -> bool:
        if habit == "at random":
            return self.rng.random() < 0.3
        return {"never": False, "always": True}.get(habit, sensibly)

    def _need(self, who: int) -> int:
        return self.table.length - self.table.players[who].ticks

    def _turns_left(self) -> float:
        """Guess how many turns a player has after this one."""
        guess = house_rules.rounds(len(self.cast), self.table.hours) - self.table.round
        return 0 if self.table.on_approach else max(guess, 1)

    def _named(self, who: int) -> rules.Stat:
        stage = house_rules.complication(self.table.players[who].ticks, self.table.length)
        return self.cast[who].complication_tests[stage].stat

    def _choose(self, who: int) -> Move:
        table, habits, ranks = self.table, self.habits[who], self.table.passenger(who).ranks
        is_free = table.achieved(who) or (table.on_approach and not table.in_finale(who))  # it can't now be achieved
        behind = [other for other in self.everyone if other != who and self._need(other) > 1]
        if table.on_approach:  # help is of use only to someone who has yet to roll
            behind = [other for other in behind if self._order().index(other) > self._order().index(who)]
        self.spare += table.achieved(who) and table.lands_safely and not behind
        move = Move("story", self._named(who))
        is_urgent = self._turns_left() < 2 or ranks[house_rules.LANDING_STAT] >= 5 or not behind
        if not table.lands_safely and self._wants(habits.lands, is_free and is_urgent):
            move = Move("landing", house_rules.LANDING_STAT)
        elif behind and self._wants(habits.helps, is_free):
            friend = max(behind, key=lambda other: ranks[self._named(other)] + self._need(other))
            move = Move("help", self._named(friend), friend=friend)
        if self.event:
            can_wait = self._need(who) > 1 and not table.on_approach
            suits = move.aim == "story" and (is_free or (can_wait and ranks[self.event] >= ranks[move.stat] - 1))
            if self._wants(habits.events, suits):
                move = Move("event", self.event)
        return move

    def _roll(self, who: int, move: Move) -> list[int]:
        return [self._d6() for _ in range(rules.pool(self.table.passenger(who).ranks[move.stat]))]

    def _check(self, who: int, move: Move) -> None:
        self.checks += 1
        self.idle += all(map(self.table.achieved, self.everyone))
        player, habits, dice = self.table.players[who], self.habits[who], self._roll(who, move)
        if player.has_tie and self._wants(habits.tie, rules.check(dice).attacked):
            move, dice = replace(move, tie=True), self._roll(who, move)
        check = rules.check(dice)
        if player.has_carry_on and not check.attacked:
            is_needed = move.aim in ("help", "landing") or self._need(who) > check.successes + (
                not self.table.in_finale(who)
            )
            is_good = check.successes >= (3 if self._turns_left() > 3 else 2) or self._turns_left() <= 1
            move = replace(move, carry_on=self._wants(habits.carry_on, is_needed and is_good))
        if move.aim == "event":
            self.event = None
        attack = rules.roll_attack(self._d6) if check.attacked else ()
        self.table = house_rules.play(self.table, who, move, dice, attack)


def flights(players: int, hours: int, count: int, habits: Sequence[Habits]) -> list[Result]:
    rng = random.Random(f"{players} {hours}")
    return [Game(casts(players)[n % CASTS], hours, habits, rng).play() for n in range(count)]


def win_rate(results: Sequence[Result], players: int) -> float:
    return mean(len(result.winners) for result in results) / players


def idle_share(results: Sequence[Result]) -> float:
    return sum(result.idle for result in results) / sum(result.checks for result in results)


def every_flight() -> list[tuple[int, int]]:
    return [(players, hours) for players in range(3, 9) for hours in rules.HOURS]


def one_player(habits: Habits, count: int) -> float:
    """Give the win rate of one player with these habits, among sensible ones, over every seat of three tables."""
    wins = []
    for players, hours in ((3, 5), (5, 7), (7, 9)):
        for seat in range(players):
            table = [habits if n == seat else SENSIBLE for n in range(players)]
            wins.append(mean(seat in result.winners for result in flights(players, hours, count // 2, table)))
    return mean(wins)


def main(count: int) -> None:
    print(
        f"{count} flights a row. Targets: 55-80% win, careless 15 points lower, under 15% of checks after all have won"
    )
    print("players hours track  win careless after safe-landing deaths spare")
    for players, hours in every_flight():
        good, bad = (flights(players, hours, count, [habits] * players) for habits in (SENSIBLE, CARELESS))
        print(
            f"{players:7} {hours:5} {house_rules.track_length(players, hours):5} {win_rate(good, players):4.0%} "
            f"{win_rate(bad, players):8.0%} {idle_share(good):5.0%} {mean(each.safe for each in good):12.0%} "
            f"{mean(each.deaths for each in good):6.2f} "
            f"{sum(each.spare for each in good) / sum(each.checks for each in good):5.0%}"
        )
    print("\nOne player's win rate among sensible ones, with one habit changed")
    changes: list[dict[str, object]] = [{}, {"weakness": 2}, {"dies_on_turn": 0}, {"dies_on_turn": 1}]
    changes += [{name: "never"} for name in ("carry_on", "tie", "events", "lands")]
    changes += [{name: "always"} for name in ("carry_on", "tie", "events", "lands", "helps")]
    for change in changes:
        print(f"{one_player(replace(SENSIBLE, **change), count):4.0%} {change or 'sensible'}")
    print(f"{one_player(CARELESS, count):4.0%} careless")
    for players, hours in ((3, 9), (5, 7)):
        rates = [flights(players, hours, 3 * count, [Habits(helps=how)] * players) for how in (SENSIBLE.helps, "never")]
        print(f"{players} players, {hours} hours: {win_rate(rates[0], players):.0%} win, and", end=" ")
        print(f"{win_rate(rates[1], players):.0%} if nobody helps")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
