"""Matinee's house rules. They say what a check achieves, and leave the check, the attack table and the clock alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from matinee.contract.faults import RuleError
from matinee.games.snakes import odds, rules
from matinee.games.snakes.records import COMPLICATIONS

Aim = Literal["story", "help", "event", "landing"]

FEWEST_ROUNDS = 4
CARRY_ON_FACTOR = 2
CRASH_FACES = range(1, 4)  # on these, a Story is lost in the wreck
LANDING_STAT: rules.Stat = "cool"
LONGEST_TRACK = 42  # all that a pass has room for. Only one or two players on a long flight would need more


def approach_boxes(players: int, hours: int) -> int:
    """Count the clock's last boxes, which are dashed. A round that begins with only those left is the last."""
    return min(max(2 * players, rules.boxes(rules.CHECK_MINUTES + rules.ATTACK_MINUTES)), rules.boxes(hours * 60))


@lru_cache(maxsize=256)
def rounds(players: int, hours: int) -> float:
    """Estimate the rounds of a flight. The one that reaches the dashed boxes is finished, and then there is one more.

    It is a little more than the clock suggests, because ties turn some attacks away.
    """
    before = float(odds.checks_in(rules.boxes(hours * 60) - approach_boxes(players, hours))) / players
    return max(before * 1.05 + 2, FEWEST_ROUNDS)


def track_length(players: int, hours: int) -> int:
    """Count the boxes on a Story track. The figures are fitted with benchmarks/snakes.py."""
    return min(round((1.55 + players / 50) * rounds(players, hours) + 1.6), LONGEST_TRACK)


def landing_length(players: int, hours: int) -> int:
    """Count the boxes on the Landing track. Events alone can seldom fill it."""
    return min(round((0.55 + players / 12) * rounds(players, hours) + 0.6 * players + 1.8), LONGEST_TRACK // 2)


def stretches(length: int) -> list[int]:
    """Divide a Story track among its complications. The finale is never the shortest."""
    return [(length + n) // COMPLICATIONS for n in range(COMPLICATIONS)]


def complication(ticks: int, length: int) -> int:
    """Give the index of the complication that holds the first empty box."""
    sizes = stretches(length)
    return next((n for n in range(COMPLICATIONS) if ticks < sum(sizes[: n + 1])), COMPLICATIONS - 1)


def boxes_earned(check: rules.Check, *, carry_on: bool = False) -> int:
    if check.attacked:
        return 0
    return max(check.successes, 1) * (CARRY_ON_FACTOR if carry_on else 1)


@dataclass(frozen=True)
class Player:
    passenger: int  # in the flight
    ticks: int = 0
    has_carry_on: bool = True
    has_tie: bool = True


@dataclass(frozen=True)
class Move:
    aim: Aim
    stat: rules.Stat
    friend: int | None = None  # the player who is helped
    carry_on: bool = False
    tie: bool = False  # the dice are a second roll


@dataclass(frozen=True)
class Table:
    """A game in play. Its players are known by their index, in the order of their turns."""

    flight: rules.Flight
    players: tuple[Player, ...]
    hours: int
    length: int  # of each Story track
    landing: int = 0
    round: int = 1
    on_approach: bool = False  # this round is the last

    def passenger(self, who: int) -> rules.Passenger:
        return self.flight.passengers[self.players[who].passenger]

    def achieved(self, who: int) -> bool:
        return self.players[who].ticks == self.length

    def in_finale(self, who: int) -> bool:
        return complication(self.players[who].ticks, self.length) == COMPLICATIONS - 1

    @property
    def lands_safely(self) -> bool:
        return self.landing >= landing_length(len(self.players), self.hours)


def start(passengers: Sequence[rules.Passenger], hours: int) -> Table:
    players = tuple(Player(n) for n in range(len(passengers)))
    return Table(rules.release(rules.board(passengers, hours)), players, hours, track_length(len(players), hours))


def next_round(table: Table) -> Table:
    if table.on_approach:
        raise RuleError("the final approach is the last round")
    is_late = rules.boxes(table.flight.minutes_left) <= approach_boxes(len(table.players), table.hours)
    return replace(table, round=table.round + 1, on_approach=is_late and table.round + 1 >= FEWEST_ROUNDS)


def play(table: Table, who: int, move: Move, dice: Sequence[int], attack_dice: Sequence[int] = ()) -> Table:
    """Make one player's check. Whoever rolls is the one who is attacked."""
    table, check = _spend(table, who, move), rules.check(dice)
    circling = replace(table.flight, stage="after")  # play goes on even if the clock has run out
    table = replace(table, flight=rules.act(circling, table.players[who].passenger, move.stat, dice, attack_dice))
    boxes = boxes_earned(check, carry_on=move.carry_on)
    if move.aim == "landing":
        return replace(table, landing=table.landing + boxes)
    if move.aim == "help" and move.friend is not None:
        return _tick(table, move.friend, boxes)
    if move.aim == "event" and not check.attacked:
        table = replace(table, landing=table.landing + 1)
    return _tick(table, who, boxes, may_finish=move.aim == "story" and table.in_finale(who))


def take_spare(table: Table, who: int, spare: rules.Passenger) -> Table:
    """Replace a dead passenger. The player keeps their ticks, and whatever was used up stays so."""
    table = replace(table, flight=rules.join(table.flight, spare))
    return _with(table, who, replace(table.players[who], passenger=len(table.flight.passengers) - 1))


def winners(table: Table, crash_dice: Sequence[int]) -> list[int]:
    """Land the plane. `crash_dice` has a die for each player, which counts only if the Landing track is not full."""
    achievers = [who for who in range(len(table.players)) if table.achieved(who)]
    return [who for who in achievers if table.lands_safely or crash_dice[who] not in CRASH_FACES]


def _spend(table: Table, who: int, move: Move) -> Table:
    player = table.players[who]
    if move.aim == "help" and move.friend in (None, who):
        raise RuleError("helping needs another player")
    if (move.carry_on and not player.has_carry_on) or (move.tie and not player.has_tie):
        raise RuleError("that has been used already")
    has_carry_on, has_tie = player.has_carry_on and not move.carry_on, player.has_tie and not move.tie
    return _with(table, who, replace(player, has_carry_on=has_carry_on, has_tie=has_tie))


def _tick(table: Table, who: int, boxes: int, *, may_finish: bool = False) -> Table:
    """Only a player's own check against their finale can tick their last box."""
    player = table.players[who]
    most = table.length if may_finish or table.achieved(who) else table.length - 1
    return _with(table, who, replace(player, ticks=min(player.ticks + boxes, most)))


def _with(table: Table, who: int, player: Player) -> Table:
    return replace(table, players=(*table.players[:who], player, *table.players[who + 1 :]))
