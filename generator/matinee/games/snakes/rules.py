"""The rules of Snakes on a Plane, as pure functions from die faces and state to outcomes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, get_args

from matinee.contract.faults import RuleError

Stat = Literal["guts", "nerve", "cool", "wits", "charm"]
Stage = Literal["before", "after", "landed"]

STATS: tuple[Stat, ...] = get_args(Stat)
FACES = range(1, 7)

POINTS = 25
RANKS = range(1, 10)

SUCCESS_FACES = (5, 6)
SNAKE_FACE = 1

ATTACK_TABLE: dict[int, Stat] = dict(enumerate(STATS, 1))
DOUBLING_FACE = 6

CLOCK_DICE = 2
HOURS = range(CLOCK_DICE, CLOCK_DICE * max(FACES) + 1)
CHECK_MINUTES = 15
ATTACK_MINUTES = 30


def _require_faces(dice: Sequence[int]) -> None:
    if not dice or any(face not in FACES for face in dice):
        raise RuleError(f"a roll is one or more faces from 1 to 6, not {list(dice)}")


@dataclass(frozen=True)
class Passenger:
    ranks: Mapping[Stat, int]
    alive: bool = True
    achieved: bool = False


def create(ranks: Mapping[Stat, int]) -> Passenger:
    """Make a new character, or refuse ranks that are not legal."""
    if set(ranks) != set(STATS):
        raise RuleError(f"a character has exactly the stats {', '.join(STATS)}")
    for stat, rank in ranks.items():
        if rank not in RANKS:
            raise RuleError(f"{stat} is {rank}, and each stat starts between {RANKS[0]} and {RANKS[-1]}")
    if (total := sum(ranks.values())) != POINTS:
        raise RuleError(f"the stats add up to {total} points, and a character has exactly {POINTS}")
    return Passenger(dict(ranks))


@cache
def stat_lines() -> tuple[tuple[int, ...], ...]:
    """List every legal way to spend the points, in the order of STATS."""
    starts = product(RANKS, repeat=len(STATS) - 1)
    return tuple((*start, last) for start in starts if (last := POINTS - sum(start)) in RANKS)


def pool(rank: int) -> int:
    """Count the dice to roll. There is always at least one, or a stat at 0 would be immune."""
    return max(rank, 1)


class Check(NamedTuple):
    successes: int
    snakes: int

    @property
    def attacked(self) -> bool:
        """The action fails exactly when this is true, so a tie succeeds."""
        return self.snakes > self.successes


def check(dice: Sequence[int]) -> Check:
    _require_faces(dice)
    return Check(sum(face in SUCCESS_FACES for face in dice), sum(face == SNAKE_FACE for face in dice))


class Attack(NamedTuple):
    stat: Stat
    loss: int


def roll_attack(d6: Callable[[], int]) -> list[int]:
    """Roll until the attack table names a stat, and return every face rolled."""
    dice = [d6()]
    while dice[-1] == DOUBLING_FACE:
        dice.append(d6())
    return dice


def attack(dice: Sequence[int]) -> Attack:
    _require_faces(dice)
    *doublings, last = dice
    if last == DOUBLING_FACE or any(face != DOUBLING_FACE for face in doublings):
        raise RuleError(f"an attack is any number of {DOUBLING_FACE}s and then one other face, not {list(dice)}")
    return Attack(ATTACK_TABLE[last], 2 ** len(doublings))


def suffer(passenger: Passenger, hit: Attack) -> Passenger:
    """Take an attack's loss off a stat. The stat may reach 0, but going below 0 kills."""
    left = passenger.ranks[hit.stat] - hit.loss
    return replace(passenger, ranks={**passenger.ranks, hit.stat: max(left, 0)}, alive=passenger.alive and left >= 0)


def clock_hours(dice: Sequence[int]) -> int:
    _require_faces(dice)
    if len(dice) != CLOCK_DICE:
        raise RuleError(f"the clock is rolled on {CLOCK_DICE} dice, not {len(dice)}")
    return sum(dice)


def boxes(minutes: int) -> int:
    """Convert minutes to boxes on the flight clock, where one box is one check."""
    return minutes // CHECK_MINUTES


@dataclass(frozen=True)
class Flight:
    """A flight is a game in play. Its passengers are known by their index."""

    passengers: tuple[Passenger, ...]
    minutes_left: int
    stage: Stage = "before"


def board(passengers: Sequence[Passenger], hours: int) -> Flight:
    if hours not in HOURS:
        raise RuleError(f"a flight has {HOURS[0]} to {HOURS[-1]} hours left, not {hours}")
    return Flight(tuple(passengers), hours * 60)


def release(flight: Flight) -> Flight:
    """Let the snakes out, which starts the clock."""
    if flight.stage != "before":
        raise RuleError("the snakes are already out")
    return replace(flight, stage="after")


def act(flight: Flight, who: int, stat: Stat, dice: Sequence[int] = (), attack_dice: Sequence[int] = ()) -> Flight:
    """Do anything but talk. Before the release this is free. After it, it takes a check and may bring an attack."""
    passenger = _able(flight, who)
    needed = pool(passenger.ranks[stat]) if flight.stage == "after" else 0
    if len(dice) != needed:
        raise RuleError(f"this takes {needed} dice, not {len(dice)}")
    attacked = bool(dice) and check(dice).attacked
    if attacked != bool(attack_dice):
        raise RuleError("the attack table is rolled when snakes outnumber successes, and only then")
    if attacked:
        return _pass_time(_with(flight, who, suffer(passenger, attack(attack_dice))), CHECK_MINUTES + ATTACK_MINUTES)
    return _pass_time(flight, CHECK_MINUTES if dice else 0)


def ambush(flight: Flight, who: int, attack_dice: Sequence[int]) -> Flight:
    """Attack a passenger who has done nothing to provoke it."""
    passenger = _able(flight, who)
    if flight.stage == "before":
        raise RuleError("no snake attacks before the release")
    return _pass_time(_with(flight, who, suffer(passenger, attack(attack_dice))), ATTACK_MINUTES)


def join(flight: Flight, spare: Passenger) -> Flight:
    """Bring in a spare passenger to take over from one who has died."""
    if all(passenger.alive for passenger in flight.passengers):
        raise RuleError("a spare comes in only after a death")
    return replace(flight, passengers=(*flight.passengers, spare))


def achieve(flight: Flight, who: int) -> Flight:
    """Mark a Story's goal as met. This may follow landing, as the check that ran out the clock still counts."""
    return _with(flight, who, replace(flight.passengers[who], achieved=True))


def winners(flight: Flight) -> list[int]:
    """List whoever achieved their Story, dead or alive. Everyone else is bitten."""
    if flight.stage != "landed":
        raise RuleError("nobody wins before the plane lands")
    return [who for who, passenger in enumerate(flight.passengers) if passenger.achieved]


def _able(flight: Flight, who: int) -> Passenger:
    """Return a passenger who can still act, or say why they can't."""
    if flight.stage == "landed":
        raise RuleError("the plane has landed")
    if not flight.passengers[who].alive:
        raise RuleError("this passenger is dead")
    return flight.passengers[who]


def _with(flight: Flight, who: int, passenger: Passenger) -> Flight:
    return replace(flight, passengers=tuple(passenger if i == who else p for i, p in enumerate(flight.passengers)))


def _pass_time(flight: Flight, minutes: int) -> Flight:
    left = max(flight.minutes_left - minutes, 0)
    return replace(flight, minutes_left=left, stage=flight.stage if left else "landed")
