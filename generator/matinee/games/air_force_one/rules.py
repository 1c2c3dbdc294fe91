"""The end-of-turn sequence, as pure functions from die faces and state to outcomes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, TypeVar

from matinee.games.air_force_one import plan

T = TypeVar("T")
Die = Callable[[], int]

FACES = range(1, 7)
ACTS, CARDS_AN_ACT = 3, 5
TURNS = ACTS * CARDS_AN_ACT
MINUTES = 60

DOOR_INCHES, STAIR_INCHES = 2, 4
HOSTAGE_PLOT_POINTS = 2
SNAKES = range(1, 7)
BITE, SNAKE_DEFENCE, TOUPEE_DEFENCE = 8, 8, 6
HARD_FROM = 4


def faces_for(rule: Callable[[int], T]) -> dict[T, list[int]]:
    """Turn a rule into a table of its outcomes, each with the faces that give it."""
    table: dict[T, list[int]] = {}
    for face in FACES:
        table.setdefault(rule(face), []).append(face)
    return table


# Steps 1 to 3: the Terrorists


def rallies(die: int) -> bool:
    """Say whether a Terrorist in fight range loses a status."""
    return die <= 3


class Contact(NamedTuple):
    """A contact is what one Terrorist has noticed of one enemy this turn. Steps 2 and 3 read it differently."""

    spotted: bool = False  # the enemy fired a gun or was shot at
    in_sight: bool = False  # now
    was_in_sight: bool = False  # earlier in the turn, from where the Terrorist now stands
    explosion: bool = False  # there is no enemy, only the place of an explosion

    @property
    def aware_to_shoot(self) -> bool:
        return self.spotted or self.in_sight

    @property
    def aware_to_move(self) -> bool:
        return self.aware_to_shoot or self.was_in_sight or self.explosion


class Order(NamedTuple):
    recovers: bool = False  # loses one status first
    goal: Literal["enemy", "leader", "anywhere"] | None = None
    spaces: int = 0
    if_clear: bool = False  # moves only when no status is left


class _Orders(NamedTuple):
    aware: Order
    unaware: Order


_STAY = Order()
_RECOVER = Order(recovers=True)
_RESTLESS = Order(recovers=True, goal="anywhere", spaces=1, if_clear=True)
_ORDERS = {
    1: _Orders(aware=Order(recovers=True, goal="enemy", spaces=2, if_clear=True), unaware=_RESTLESS),
    2: _Orders(aware=Order(recovers=True, goal="enemy", spaces=1), unaware=_RESTLESS),
    3: _Orders(aware=Order(goal="enemy", spaces=1), unaware=Order(goal="anywhere", spaces=1)),
    4: _Orders(aware=_STAY, unaware=_STAY),
    5: _Orders(aware=_RECOVER, unaware=_RECOVER),
    6: _Orders(aware=Order(goal="leader", spaces=1), unaware=_STAY),
}


def order(die: int, *, aware: bool) -> Order:
    return _ORDERS[die].aware if aware else _ORDERS[die].unaware


class Board(NamedTuple):
    """A board lists the Spaces that matter to a moving Terrorist."""

    heroes: Collection[str] = ()
    known: Collection[str] = ()  # where it is aware of an enemy
    leaders: Collection[str] = ()
    snakes: Collection[str] = ()


def march(
    start: str, given: Order, preference: Sequence[int], board: Board, *, statuses: int = 0, fallen: bool = False
) -> list[str]:
    """Give a Terrorist's path, beginning with `start`. Where exits tie, it takes the first in `preference`."""
    path = [start]
    statuses_left = statuses - 1 if given.recovers else statuses
    if given.if_clear and statuses_left > 0:
        return path
    spaces = given.spaces - 1 if fallen else given.spaces
    goals = board.known if given.goal == "enemy" else board.leaders
    for _ in range(spaces):
        ways = [way for way in plan.exits(path[-1]) if way.to not in board.snakes]
        if given.goal != "anywhere":
            ways = [way for way in ways if _gap(way.to, goals) < _gap(path[-1], goals)]
        if not ways:
            break
        path.append(min(ways, key=lambda way: (way.to in path, preference.index(way.number))).to)
        if path[-1] in board.heroes:
            break
    return path


def _gap(space: str, goals: Collection[str]) -> int:
    """Count the links to the nearest goal."""
    return min((plan.distances(space)[goal] for goal in goals), default=0)


def reinforcements(heroes: Iterable[str], snakes: Collection[str]) -> list[str]:
    """List the Spaces where step 9 may put a Minion."""
    return list(dict.fromkeys(near for hero in heroes for near in plan.next_door(hero) if near not in snakes))


# Steps 4 and 5: the snakes and the Toupee


def snakes_moved(die: int) -> int:
    return die // 2


def snake_deck_shape() -> list[int]:
    """Count the moves on each card of the smallest deck that has the die's odds and uses every cell once."""
    once = [snakes_moved(face) for face in FACES]
    return sorted(once * (len(plan.CELLS) // sum(once)))


def toupee(die: int) -> Literal["home", "flies", "gusts"]:
    """Say whether the Toupee goes to the President's head, flies, or blows through its Space and then flies."""
    return "home" if die == 1 else "flies" if die <= 4 else "gusts"


def toupee_lands(location: str | None, president: str) -> str | None:
    """Give the Space where the Toupee lies, or None if the President is wearing it."""
    return None if location in (None, plan.LANDING_GEAR, president) else location


# Steps 6 to 8: the President

ACT_NAMES = ("stupor", "confusion", "alarm", "stun", "halt", "rampage")
STUPOR, RAMPAGE = 1, 6


def ways_on(route: Sequence[str]) -> list[plan.Exit]:
    """List the exits that the President may take next. He turns back only at a dead end."""
    ways = list(plan.exits(route[-1]))
    return [way for way in ways if len(route) < 2 or way.to != route[-2]] or ways


def choose_exit(ways: Sequence[plan.Exit], die: Die) -> str:
    """Roll until the die shows the number of one of these exits, and give the Space that it leads to."""
    numbered = {way.number: way.to for way in ways}
    while (face := die()) not in numbered:
        pass
    return numbered[face]


def legs(die: Die) -> Iterator[tuple[int, int]]:
    """Roll each leg of the President's walk: its steps, and the act that ends it."""
    while True:
        steps, act = die(), die()
        yield steps, act
        if act != RAMPAGE:
            return


def walk(start: str, steps: int, die: Die) -> list[str]:
    route = [start]
    for _ in range(steps):
        route.append(choose_exit(ways_on(route), die))
    return route


def wrong_turning(route: Sequence[str]) -> int | None:
    """Find the index of the first Space that the President could not have walked to."""
    for index in range(1, len(route)):
        if route[index] not in [way.to for way in ways_on(route[:index])]:
            return index
    return None


def overpowers(act: int) -> bool:
    return act != STUPOR


# Our house rule for the vest, in the Director's Cut

FUSE_BURNS_UP_TO, FUSE_BOXES = 3, 3
WIRES, WIRE_CUT_FROM, WIRE_POINTS = 3, 3, 1

_BURN = Fraction(sum(sum(roll) <= FUSE_BURNS_UP_TO for roll in product(FACES, FACES)), len(FACES) ** 2)
_CUT = Fraction(sum(face >= WIRE_CUT_FROM for face in FACES), len(FACES))


def blast_odds(turns: int) -> Fraction:
    """Work out the chance that two dice a turn burn the whole fuse, if nobody touches the vest."""
    return blast_odds_when_defusing(turns, first_try=turns + 1)


def blast_odds_when_defusing(turns: int, *, first_try: int) -> Fraction:
    """Work out the same chance, if somebody tries a wire in turn `first_try` and in every turn after it."""

    @cache
    def odds(turn: int, boxes: int, wires: int) -> Fraction:
        if not boxes:
            return Fraction(1)
        if turn > turns:
            return Fraction()
        cut = _CUT if turn >= first_try else Fraction()
        return cut * fuse_roll(turn, boxes, wires - 1) + (1 - cut) * fuse_roll(turn, boxes, wires)

    def fuse_roll(turn: int, boxes: int, wires: int) -> Fraction:
        if not wires:
            return Fraction()
        return _BURN * odds(turn + 1, boxes - 1, wires) + (1 - _BURN) * odds(turn + 1, boxes, wires)

    return odds(1, FUSE_BOXES, WIRES)
