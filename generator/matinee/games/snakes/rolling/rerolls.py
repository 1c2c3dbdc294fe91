"""The parts of a Snakes kit that can be rolled again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from matinee.base.dice import Dice
from matinee.contract.content import Content
from matinee.contract.game import Novelty, Reroll
from matinee.games.snakes.records import Rolled
from matinee.games.snakes.rolling import own_content, roll
from matinee.games.snakes.rolling.people import People
from matinee.games.snakes.rolling.tables import SnakesRolling

_STORY = ("story", "occupation", "complications", "complication_tests")
# A passenger keeps their seat, which other people's ties mention, and their player.
_OF_A_PASSENGER: dict[str, tuple[str, ...]] = {"": ("name", "stats", "item", "tie", *_STORY), "/story": _STORY}
_OF_A_PASSENGER |= {f"/{key}": (key,) for key in ("name", "stats", "item", "tie")}


def _rename(rolled: Rolled, old: str, new: str) -> None:
    for passenger in (*rolled.cast, *rolled.spares):
        passenger.tie = passenger.tie.replace(old, new)


def _passenger(group: str, keys: Sequence[str], rolled: Rolled, dice: Dice, rolling: SnakesRolling, n: int) -> None:
    old = getattr(rolled, group)[n]
    if "story" not in keys:  # so that it doesn't matter if a content file has no Story left
        rolling = replace(rolling, content=Content())
    others = [passenger for passenger in rolled.cast if passenger is not old and group == "cast"]
    people = People(dice, rolling).meet(rolled)
    new = people.passenger(group, n + 1, rolled.crew or people.crew(), dice.shuffled(others))
    if "name" in keys:
        _rename(rolled, f"{old.name} ({old.seat})", f"{new.name} ({old.seat})")
    for key in keys:
        setattr(old, key, getattr(new, key))


def _cast(rolled: Rolled, dice: Dice, rolling: SnakesRolling) -> None:
    for n in range(len(rolled.cast)):
        _passenger("cast", _OF_A_PASSENGER[""], rolled, dice / n, rolling, n=n)


def _crew(rolled: Rolled, dice: Dice, rolling: SnakesRolling, n: int) -> None:
    old = rolled.crew[n]
    rolled.crew[n] = People(dice, rolling).meet(rolled).crew_member(dice, old.role)
    _rename(rolled, f"{old.role} {old.name}", f"{old.role} {rolled.crew[n].name}")


def _bystander(rolled: Rolled, dice: Dice, rolling: SnakesRolling, n: int) -> None:
    old = rolled.bystanders[n]
    new = rolled.bystanders[n] = People(dice, rolling).meet(rolled).bystander(dice)
    _rename(rolled, f"{old.name} ({old.seat})", f"{new.name} ({new.seat})")


def _clock(rolled: Rolled, dice: Dice, rolling: SnakesRolling) -> None:
    """The route depends on the hours, so it changes too."""
    rolled.clock = roll.clock(dice, rolling.options)
    roll.warn_if_short(rolled.clock.hours, len(rolled.cast), rolling.warn)
    rolled.flight.route = roll.flight(dice, rolled.clock.hours, rolling.tables).route


def _flight(rolled: Rolled, dice: Dice, rolling: SnakesRolling) -> None:
    rolled.flight = roll.flight(dice, rolled.clock.hours, rolling.tables)


def _event(rolled: Rolled, dice: Dice, rolling: SnakesRolling, n: int) -> None:
    dealt = {event.text for event in rolled.events}  # a card is still that event when its title has been edited
    pools = (
        [event for event in pool if event.text not in dealt]
        for pool in own_content.events(rolling.content, rolling.tables)
    )
    rolled.events[n] = dice.pick(next(filter(None, pools), [rolled.events[n]]))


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
    others = [f"{each.name} ({each.seat})" for group in (rolled.cast, rolled.bystanders) for each in group]
    others += [f"{member.role} {member.name}" for member in rolled.crew]
    for group, story in (("cast", "Story"), ("spares", "spare’s Story")):
        for n, passenger in enumerate(getattr(rolled, group), 1):
            other = next((each for each in others if each in passenger.tie), "{other}")
            yield Novelty(story, passenger.story, f"{group}/{n}/story")
            yield Novelty("tie", passenger.tie.replace(other, "{other}"), f"{group}/{n}/tie")  # as its table has it
            yield Novelty("carry-on", passenger.item, f"{group}/{n}/item")


REROLLS: list[Reroll[Rolled]] = [
    Reroll("cast", _cast),
    *(
        Reroll(f"{group}/N{detail}", partial(_passenger, group, keys), "" if detail else "story")
        for group in ("cast", "spares")
        for detail, keys in _OF_A_PASSENGER.items()
    ),
    Reroll("clock", _clock, "hours"),
    Reroll("flight", _flight),
    Reroll("crew/N", _crew),
    Reroll("bystanders/N", _bystander),
    Reroll("events/N", _event),
    *(Reroll(key, partial(_whole, key)) for key in ("events", "attacks", "checks", "adjectives")),
]
