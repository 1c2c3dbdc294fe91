"""Matinee's house rules. They say what a check achieves, and leave the check, the attack table and the clock alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from matinee.contract.faults import RuleError
from matinee.games.snakes import odds, rules
from matinee.games.snakes.records import COMPLICATIONS

Aim = Literal["story", "help", "event", "landing"]

BROKE_FACTOR, BROKE_SETBACK = 2, 4
TIE_BOXES = 2
MISSED_TURN_BOXES = 2
SAFE_LANDING_BOXES = 2
LANDING_STAT: rules.Stat = "cool"
LONGEST_TRACK = 42  # all that a pass has room for. Only one or two players on a long flight would need more


def approach_boxes(players: int, hours: int) -> int:
    """Count the clock's last boxes, which are the final approach. An attack must not be able to skip all of them."""
    return min(max(players, rules.boxes(rules.CHECK_MINUTES + rules.ATTACK_MINUTES)), rules.boxes(hours * 60))


def turns_each(players: int, hours: int) -> float:
    """Work out how many turns a player can expect before the final approach."""
    return float(odds.checks_in(rules.boxes(hours * 60) - approach_boxes(players, hours))) / players


def track_length(players: int, hours: int) -> int:
    """Count the boxes on a Story track. The figures are fitted with benchmarks/snakes.py."""
    turns = turns_each(players, hours)
    boxes_a_turn = max(2.5 - 2.1 / players, 1.55)  # a small table takes more attacks each, and has fewer helpers
    head_start = 11.3 if players == 3 else 10.4  # three would otherwise too often all finish early
    with_every_trick, with_no_time_for_them = head_start + boxes_a_turn * turns, 6 + 4.5 * turns
    return min(round(min(with_every_trick, with_no_time_for_them)), LONGEST_TRACK)


@lru_cache(maxsize=256)
def landing_length(players: int, hours: int) -> int:
    """Count the boxes on the Landing track. Events alone can seldom fill it."""
    return min(round(1.5 * players + 0.7 * turns_each(players, hours)), LONGEST_TRACK // 2)


def stretches(length: int) -> list[int]:
    """Divide a Story track among its complications. The finale is never the shortest."""
    return [(length + n) // COMPLICATIONS for n in range(COMPLICATIONS)]


def complication(ticks: int, length: int) -> int:
    """Give the index of the complication that holds the first empty box."""
    sizes = stretches(length)
    return next((n for n in range(COMPLICATIONS) if ticks < sum(sizes[: n + 1])), COMPLICATIONS - 1)


def boxes_earned(check: rules.Check, *, for_broke: bool = False, carry_on: bool = False) -> int:
    """Count the boxes that a check ticks, or as a negative number, those that it rubs out."""
    if check.attacked:
        return -BROKE_SETBACK if for_broke else 0
    boxes = BROKE_FACTOR * (check.successes - check.snakes) if for_broke else check.successes
    return max(boxes, 1) + (check.successes if carry_on else 0)


@dataclass(frozen=True)
class Player:
    passenger: int  # in the flight
    ticks: int = 0
    own_ways: frozenset[rules.Stat] = frozenset(rules.STATS)  # those that are left
    has_carry_on: bool = True
    has_tie: bool = True


@dataclass(frozen=True)
class Move:
    aim: Aim
    stat: rules.Stat
    own_way: bool = False  # the stat is not the one that the SnakeMaster named
    for_broke: bool = False
    carry_on: bool = False
    tie: bool = False
    friend: int | None = None  # the player who is helped, or who is called on. A tie to the crew has none


@dataclass(frozen=True)
class Table:
    """A game in play. Its players are known by their index, in the order of their turns."""

    flight: rules.Flight
    players: tuple[Player, ...]
    hours: int
    length: int  # of each Story track
    landing: int = 0

    def passenger(self, who: int) -> rules.Passenger:
        return self.flight.passengers[self.players[who].passenger]

    def achieved(self, who: int) -> bool:
        return self.players[who].ticks == self.length

    @property
    def on_approach(self) -> bool:
        return rules.boxes(self.flight.minutes_left) <= approach_boxes(len(self.players), self.hours)

    @property
    def lands_safely(self) -> bool:
        return self.landing >= landing_length(len(self.players), self.hours)


def start(passengers: Sequence[rules.Passenger], hours: int) -> Table:
    players = tuple(Player(n) for n in range(len(passengers)))
    return Table(rules.release(rules.board(passengers, hours)), players, hours, track_length(len(players), hours))


def play(table: Table, who: int, move: Move, dice: Sequence[int], attack_dice: Sequence[int] = ()) -> Table:
    """Make one player's check. Whoever rolls is the one who is attacked."""
    table, check = _spend(table, who, move), rules.check(dice)
    # On the final approach all the checks are chosen at once, so each is in hand before the clock runs out.
    flight = rules.act(replace(table.flight, stage="after"), table.players[who].passenger, move.stat, dice, attack_dice)
    table = replace(table, flight=flight)
    boxes = boxes_earned(check, for_broke=move.for_broke, carry_on=move.carry_on)
    if move.aim == "landing":
        return replace(table, landing=table.landing + boxes)
    if move.aim == "help" and move.friend is not None:
        return _tick(table, move.friend, boxes)
    if move.aim == "event" and not check.attacked:
        table = replace(table, landing=table.landing + 1)
    if move.tie and not check.attacked:
        boxes += TIE_BOXES
        table = table if move.friend is None else _tick(table, move.friend, TIE_BOXES)
    return _tick(table, who, boxes)


def take_spare(table: Table, who: int, spare: rules.Passenger) -> Table:
    """Replace a dead passenger. Half of an unfinished track is lost, and whatever was used up stays so."""
    player = table.players[who]
    ticks = player.ticks if table.achieved(who) else player.ticks // 2
    table = replace(table, flight=rules.join(table.flight, spare))
    return _with(table, who, replace(player, passenger=len(table.flight.passengers) - 1, ticks=ticks))


def begin_approach(table: Table, next_player: int) -> Table:
    """Make it up to those whose turn in the last round never came. If no round was begun, nobody has missed one."""
    for who in range(next_player or len(table.players), len(table.players)):
        table = _tick(table, who, MISSED_TURN_BOXES)
    return table


def winners(table: Table, crash_dice: Sequence[int]) -> list[int]:
    """Land the plane. `crash_dice` has a die for each player, which counts only if the Landing track is not full."""
    everyone = range(len(table.players))
    if table.lands_safely:
        return [who for who in everyone if _tick(table, who, SAFE_LANDING_BOXES).achieved(who)]
    return [who for who in everyone if table.achieved(who) and crash_dice[who] != rules.SNAKE_FACE]


def _spend(table: Table, who: int, move: Move) -> Table:
    player = table.players[who]
    if move.aim == "event" and table.on_approach:
        raise RuleError("there is no event on the final approach")
    if move.aim == "landing" and not table.on_approach:
        raise RuleError("the plane can be landed only on the final approach")
    if move.aim == "help" and move.friend in (None, who):
        raise RuleError("helping needs another player")
    if (move.for_broke or move.tie) and (move.aim != "story" or table.achieved(who)):
        raise RuleError("going for broke and calling on a tie are only for your own unfinished Story")
    if (move.own_way and move.stat not in player.own_ways) or (move.carry_on and not player.has_carry_on):
        raise RuleError("that has been used already")
    if move.tie and not player.has_tie:
        raise RuleError("a tie can be called on only once")
    left = replace(
        player,
        own_ways=player.own_ways - {move.stat} if move.own_way else player.own_ways,
        has_carry_on=player.has_carry_on and not move.carry_on,
        has_tie=player.has_tie and not move.tie,
    )
    return _with(table, who, left)


def _tick(table: Table, who: int, boxes: int) -> Table:
    """A track that is full stays full."""
    if table.achieved(who):
        return table
    player = table.players[who]
    return _with(table, who, replace(player, ticks=min(max(player.ticks + boxes, 0), table.length)))


def _with(table: Table, who: int, player: Player) -> Table:
    return replace(table, players=(*table.players[:who], player, *table.players[who + 1 :]))
