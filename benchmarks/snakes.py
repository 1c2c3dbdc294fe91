"""Play whole flights of Snakes on a Plane under the house rules, with rolled casts, through the rules core.

Usage: python benchmarks/snakes.py [FLIGHTS]
"""

import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import mean
from typing import NamedTuple

from matinee.games.snakes import SNAKES, house_rules, odds, records, rules
from matinee.games.snakes.house_rules import Move
from matinee.kit.roller import Roller

CASTS = 20  # rolled for each size of table


@dataclass(frozen=True)
class Habits:
    """How somebody plays. The defaults are sensible: rules of thumb that a player finds in a first game."""

    own_way: str = "when it gains"  # or "never", "at random"
    for_broke: str = "when behind"  # or "never", "always", "at random"
    events: str = "when they suit"  # or "never", "always", "at random"
    carry_on: str = "on a good roll"  # or "never", "at random"
    tie: str = "early"  # or "never", "at random"
    helps: str = "once achieved"  # or "never", "always"
    lands: str = "when it pays"  # or "never", "always", "at random"
    weakness: int = 0  # points off every stat
    dies_on_turn: int = -1


SENSIBLE = Habits()
CARELESS = Habits(*["at random"] * 5, lands="at random")


class Result(NamedTuple):
    winners: list[int]
    checks: int
    idle: int  # checks made after every Story was achieved, those of the final approach included
    safe: bool
    deaths: int


@cache
def casts(players: int) -> list[records.Rolled]:
    roller, options = Roller(), SNAKES.options.parse({"players": players})
    return [roller.roll(SNAKES, f"cast {n}", options).rolled for n in range(CASTS)]


def usual_boxes(dice: int) -> float:
    return 0.55 + dice / 4


class Game:
    def __init__(self, rolled: records.Rolled, hours: int, habits: Sequence[Habits], rng: random.Random) -> None:
        self.rolled, self.habits, self.rng, self.cast = rolled, habits, rng, list(rolled.cast)
        self.table = house_rules.start([self._board(p, own) for p, own in zip(self.cast, habits, strict=True)], hours)
        self.everyone = range(len(self.cast))
        self.event: rules.Stat | None = None
        self.checks = self.idle = self.deaths = 0

    def play(self) -> Result:
        turn = 0
        while not self.table.on_approach:
            number, who = divmod(turn, len(self.cast))
            if who == 0:
                self.event = self.rng.choice(self.rolled.events).stat
            self._check(who, self._choose(who))
            if number == self.habits[who].dies_on_turn:
                self._kill(who)
            if not self.table.passenger(who).alive:
                self._replace(who)
            turn += 1
        self.table, self.event = house_rules.begin_approach(self.table, turn % len(self.cast)), None
        for who, move in [(who, self._choose(who)) for who in self.everyone]:  # all choose before any rolls
            self._check(who, replace(move, tie=False, for_broke=False) if self.table.achieved(who) else move)
        winners = house_rules.winners(self.table, [self._d6() for _ in self.everyone])
        return Result(winners, self.checks, self.idle, self.table.lands_safely, self.deaths)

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

    def _checks_left(self) -> float:
        """Guess a player's checks from now on, that of the final approach included."""
        players = len(self.cast)
        boxes = rules.boxes(self.table.flight.minutes_left) - house_rules.approach_boxes(players, self.table.hours)
        return 1 if boxes <= 0 else 1.5 + float(odds.checks_in(boxes)) / players

    def _named(self, who: int) -> rules.Stat:
        stage = house_rules.complication(self.table.players[who].ticks, self.table.length)
        return self.cast[who].complication_tests[stage].stat

    def _choose(self, who: int) -> Move:
        table, habits, ranks = self.table, self.habits[who], self.table.passenger(who).ranks
        unfinished = [other for other in self.everyone if other != who and not table.achieved(other)]
        helps = unfinished and self._wants(habits.helps, table.achieved(who))
        move = Move("story", self._named(who))
        if helps:
            friend = min(unfinished, key=self._need) if table.on_approach else max(unfinished, key=self._need)
            move = Move("help", self._named(friend), friend=friend)
        if table.on_approach:
            pays = self._need(who) <= house_rules.SAFE_LANDING_BOXES or self._need(who) > 9
            if self._wants(habits.lands, pays and not (helps and table.lands_safely)):
                move = Move("landing", house_rules.LANDING_STAT)
        elif self.event:
            suits = not helps if table.achieved(who) else ranks[self.event] >= max(ranks[move.stat], 4)
            if self._wants(habits.events, suits):
                move = Move("event", self.event)
        move = self._own_way(who, move)
        return self._tricks(who, move) if move.aim == "story" and not table.achieved(who) else move

    def _own_way(self, who: int, move: Move) -> Move:
        ranks, habit = self.table.passenger(who).ranks, self.habits[who].own_way
        if not (left := [stat for stat in rules.STATS if stat in self.table.players[who].own_ways - {move.stat}]):
            return move
        stat = self.rng.choice(left) if habit == "at random" else max(left, key=ranks.__getitem__)
        gains = ranks[stat] - ranks[move.stat] >= (1 if self._checks_left() < 4 else 3)
        return replace(move, stat=stat, own_way=True) if self._wants(habit, gains) else move

    def _tricks(self, who: int, move: Move) -> Move:
        player, habits = self.table.players[who], self.habits[who]
        if player.has_tie and self._wants(habits.tie, True):
            tied = [other for other in self.everyone if self._are_tied(who, other)]
            move = replace(move, tie=True, friend=max(tied, key=self._need, default=None))
        dice = rules.pool(self.table.passenger(who).ranks[move.stat])
        in_hand = house_rules.TIE_BOXES * player.has_tie + 2 * player.has_carry_on
        behind = self._need(who) - in_hand > usual_boxes(dice) + usual_boxes(5) * (self._checks_left() - 1)
        little_to_lose = player.ticks <= 1 or self.table.on_approach
        worth_it = (dice >= 3 and player.ticks <= 1) or (behind and (dice >= 5 or little_to_lose))
        return replace(move, for_broke=self._wants(habits.for_broke, worth_it))

    def _are_tied(self, one: int, other: int) -> bool:
        return self.cast[one].is_tied_to(self.cast[other]) or self.cast[other].is_tied_to(self.cast[one])

    def _check(self, who: int, move: Move) -> None:
        self.checks += 1
        self.idle += all(map(self.table.achieved, self.everyone))
        dice = [self._d6() for _ in range(rules.pool(self.table.passenger(who).ranks[move.stat]))]
        check = rules.check(dice)
        if self.table.players[who].has_carry_on and check.successes and not check.attacked:
            good = check.successes >= (3 if self._checks_left() > 3 else 2) or self.table.on_approach
            move = replace(move, carry_on=self._wants(self.habits[who].carry_on, good))
        if move.aim == "event":
            self.event = None
        self.table = house_rules.play(
            self.table, who, move, dice, rules.roll_attack(self._d6) if check.attacked else ()
        )


def flights(players: int, hours: int, count: int, habits: Sequence[Habits]) -> list[Result]:
    rng = random.Random(f"{players} {hours}")
    return [Game(casts(players)[n % CASTS], hours, habits, rng).play() for n in range(count)]


def win_rate(results: Sequence[Result], players: int) -> float:
    return mean(len(result.winners) for result in results) / players


def idle_share(results: Sequence[Result]) -> float:
    return sum(result.idle for result in results) / sum(result.checks for result in results)


def full_flights() -> Iterator[tuple[int, int]]:
    """List the tables and flights that the house rules are tuned for: three checks each, or more."""
    sizes = ((players, hours) for players in range(3, 9) for hours in rules.HOURS)
    return ((players, hours) for players, hours in sizes if odds.expected_checks(hours) >= 3 * players)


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
    print("players hours track  win careless after safe-landing deaths")
    for players, hours in full_flights():
        good, bad = (flights(players, hours, count, [habits] * players) for habits in (SENSIBLE, CARELESS))
        print(
            f"{players:7} {hours:5} {house_rules.track_length(players, hours):5} {win_rate(good, players):4.0%} "
            f"{win_rate(bad, players):8.0%} {idle_share(good):5.0%} {mean(each.safe for each in good):12.0%} "
            f"{mean(each.deaths for each in good):6.2f}"
        )
    print("\nOne player's win rate among sensible ones, with one habit changed")
    changes: list[dict[str, object]] = [{}, {"weakness": 2}, {"dies_on_turn": 0}, {"dies_on_turn": 1}]
    changes += [{name: "never"} for name in ("own_way", "carry_on", "tie", "for_broke", "events", "lands")]
    changes += [{name: "always"} for name in ("for_broke", "events", "lands", "helps")]
    for change in changes:
        print(f"{one_player(replace(SENSIBLE, **change), count):4.0%} {change or 'sensible'}")
    print(f"{one_player(CARELESS, count):4.0%} careless")
    for players, hours in ((3, 9), (5, 7)):
        rates = [flights(players, hours, 3 * count, [Habits(helps=how)] * players) for how in (SENSIBLE.helps, "never")]
        print(f"{players} players, {hours} hours: {win_rate(rates[0], players):.0%} win, and", end=" ")
        print(f"{win_rate(rates[1], players):.0%} if nobody helps")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
