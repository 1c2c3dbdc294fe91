"""The parts of a Snakes kit that can be rolled again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from matinee.base.dice import Dice
from matinee.contract.game import Novelty, Reroll
from matinee.contract.lists import Content
from matinee.games.snakes.records import Bystander, CrewMember, Passenger, Rolled
from matinee.games.snakes.rolling import entries, roll
from matinee.games.snakes.rolling.people import People
from matinee.games.snakes.rolling.tables import SnakesRolling

STORY = ("story", "occupation", "complications", "complication_tests")
# A passenger keeps their seat, which other people's ties mention, and their player.
_OF_A_PASSENGER: dict[str, tuple[str, ...]] = {"": ("name", "stats", "item", "tie", *STORY), "/story": STORY}
_OF_A_PASSENGER |= {f"/{key}": (key,) for key in ("name", "stats", "item", "tie")}


def mentions(part: Any) -> list[str]:
    """List the ways in which a tie may refer to somebody, with the one that a rolled tie uses first."""
    if isinstance(part, Passenger | Bystander):
        return [f"{part.name} ({part.seat})", part.name, f"({part.seat})"]
    if isinstance(part, CrewMember):
        return [f"{part.role} {part.name}", part.name]
    return [part.name]


def reroll_passenger(
    group: str, keys: Sequence[str], rolled: Rolled, dice: Dice, rolling: SnakesRolling, n: int
) -> None:
    old = getattr(rolled, group)[n]
    if "story" not in keys:  # so that it doesn't matter if a content file has no Story left
        rolling = replace(rolling, content=Content())
    others = [passenger for passenger in rolled.cast if passenger is not old and group == "cast"]
    people = People(dice, rolling).meet(rolled)
    new = people.passenger(group, n + 1, rolled.crew or people.crew(), dice.shuffled(others))
    for key in keys:
        setattr(old, key, getattr(new, key))


def _cast(rolled: Rolled, dice: Dice, rolling: SnakesRolling) -> None:
    for n in range(len(rolled.cast)):
        reroll_passenger("cast", _OF_A_PASSENGER[""], rolled, dice / n, rolling, n=n)


def _crew(rolled: Rolled, dice: Dice, rolling: SnakesRolling, n: int) -> None:
    old = rolled.crew[n]
    new = People(dice, rolling).meet(rolled).crew_member(dice, old.role)
    old.name, old.quirk = new.name, new.quirk


def _bystander(rolled: Rolled, dice: Dice, rolling: SnakesRolling, n: int) -> None:
    old = rolled.bystanders[n]
    new = People(dice, rolling).meet(rolled).bystander(dice)
    old.name, old.seat, old.description = new.name, new.seat, new.description


def reroll_clock(rolled: Rolled, dice: Dice, rolling: SnakesRolling) -> None:
    """The route depends on the hours, so it changes too, unless the user has written it."""
    rolled.clock = roll.clock(dice, rolling.options)
    roll.warn_if_short(rolled.clock.hours, len(rolled.cast), rolling.options, rolling.warn)
    if not rolling.edits.typed(rolled.flight, "route"):
        rolled.flight.route = roll.flight(dice, rolled.clock.hours, rolling).route


def _flight(rolled: Rolled, dice: Dice, rolling: SnakesRolling) -> None:
    rolled.flight = roll.flight(dice, rolled.clock.hours, rolling)


def _event(rolled: Rolled, dice: Dice, rolling: SnakesRolling, n: int) -> None:
    dealt = {each.text for event in rolled.events for each in (event, rolling.edits.undone(event))}
    unused = entries.events(rolling).where(lambda event: event.text not in dealt)
    rolled.events[n] = dice.pick(unused.own or unused.rest or [rolled.events[n]])


def _whole(key: str, rolled: Rolled, dice: Dice, rolling: SnakesRolling) -> None:
    quietly = replace(rolling, warn=lambda message: None)  # the rest of that roll is thrown away
    setattr(rolled, key, getattr(roll.roll(dice, quietly), key))


def reseat(rolled: Rolled, names: Sequence[str], dice: Dice, rolling: SnakesRolling) -> None:
    for seat in range(len(rolled.cast) + 1, len(names) + 1):
        rolled.paced_for = rolled.pace
        people = People(dice, rolling).meet(rolled)
        rolled.cast.append(people.passenger("cast", seat, rolled.crew or people.crew(), rolled.cast))
    for passenger, name in zip(rolled.cast, names, strict=False):
        passenger.player = name


def novelties(rolled: Rolled) -> Iterator[Novelty]:
    others = [mentions(each)[0] for group in (rolled.cast, rolled.bystanders, rolled.crew) for each in group]
    for group, story in (("cast", "Story"), ("spares", "spare’s Story")):
        for n, passenger in enumerate(getattr(rolled, group), 1):
            other = next((each for each in others if each in passenger.tie), "{other}")
            yield Novelty(story, passenger.story, f"{group}/{n}/story")
            yield Novelty("tie", passenger.tie.replace(other, "{other}"), f"{group}/{n}/tie")  # as its table has it
            yield Novelty("carry-on", passenger.item, f"{group}/{n}/item")


REROLLS: list[Reroll[Rolled]] = [
    Reroll("cast", _cast),
    *(
        Reroll(f"{group}/N{detail}", partial(reroll_passenger, group, keys), "" if detail else "story")
        for group in ("cast", "spares")
        for detail, keys in _OF_A_PASSENGER.items()
    ),
    Reroll("clock", reroll_clock, "hours"),
    Reroll("flight", _flight),
    Reroll("crew/N", _crew),
    Reroll("bystanders/N", _bystander),
    Reroll("events/N", _event),
    *(Reroll(key, partial(_whole, key)) for key in ("events", "attacks", "checks", "adjectives")),
]
