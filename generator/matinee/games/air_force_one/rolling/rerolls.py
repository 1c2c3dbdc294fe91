"""The parts of an Air Force One kit that can be rolled again."""

from collections.abc import Sequence
from functools import partial

from matinee.base.dice import Dice
from matinee.contract.game import Reroll
from matinee.games.air_force_one import rules
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.rolling import casting, entries, roll
from matinee.games.air_force_one.rolling.tables import AirForceOneRolling

_GANG = ("leader", "lieutenant", "thugs", "ninjas", "minions")
_PEOPLE = ("star", "co_star", "president", "doctor", "pilot", "vip", "bystander")


def _cast(roles: Sequence[str], rolled: Rolled, dice: Dice, rolling: AirForceOneRolling) -> None:
    new = casting.house(dice, rolling, rolled)
    for role in roles:
        setattr(rolled.cast, role, getattr(new.cast, role))
    if "leader" in roles:
        new.episode.cast, rolled.episode = rolled.episode.cast, new.episode


def _act(rolled: Rolled, dice: Dice, rolling: AirForceOneRolling, n: int) -> None:
    rolled.acts[n] = entries.acts(rolling, rules.ACT_NAMES[n]).pick(dice, unless=rolled.acts[n])


def _acts(rolled: Rolled, dice: Dice, rolling: AirForceOneRolling) -> None:
    for n in range(len(rolled.acts)):
        _act(rolled, dice / n, rolling, n)


def _walk_on(rolled: Rolled, dice: Dice) -> None:
    """Walk again each later route that no longer starts where the President is. His steps and acts stay."""
    here = rolled.setup.president
    for n, turn in enumerate(rolled.turns):
        if (walk := turn.president).route[0] != here:
            walk.route = rules.walk(here, len(walk.route) - 1, (dice / "routes" / n).d6)
        here = walk.route[-1]


def _set_up(keys: Sequence[str], rolled: Rolled, dice: Dice, rolling: AirForceOneRolling) -> None:
    new = roll.set_up(dice)
    for key in keys:
        setattr(rolled.setup, key, getattr(new, key))
        rolled.setup.dice |= {model: faces for model, faces in new.dice.items() if model.lower().startswith(key[:5])}
    _walk_on(rolled, dice)


def _turn(rolled: Rolled, dice: Dice, rolling: AirForceOneRolling, n: int) -> None:
    """He ends where he did before, if some roll allows it, so that the later cards stay as they are."""
    old = rolled.turns[n]
    tries = (roll.turn(dice / attempt, old.president.route[0], old.bulletin) for attempt in range(200))
    new = next((turn for turn in tries if turn.president.route[-1] == old.president.route[-1]), None)
    rolled.turns[n] = new or roll.turn(dice, old.president.route[0], old.bulletin)
    _walk_on(rolled, dice)


def _turns(rolled: Rolled, dice: Dice, rolling: AirForceOneRolling) -> None:
    rolled.turns = roll.turns(dice, rolled.setup.president, rolling)


def _snake_deck(rolled: Rolled, dice: Dice, rolling: AirForceOneRolling) -> None:
    rolled.snake_deck = roll.snake_deck(dice)


_PLACED = ("president", "ninjas", "toupee")
REROLLS: list[Reroll[Rolled]] = [
    Reroll("cast", partial(_cast, (*_GANG, *_PEOPLE))),
    Reroll("episode", partial(_cast, _GANG), "faction"),
    *(Reroll(f"cast/{role}", partial(_cast, (role,)), "name") for role in _PEOPLE),
    Reroll("acts", _acts),
    Reroll("acts/N", _act),
    Reroll("setup", partial(_set_up, _PLACED)),
    *(Reroll(f"setup/{key}", partial(_set_up, (key,))) for key in _PLACED),
    Reroll("snake_deck", _snake_deck),
    Reroll("turns", _turns),
    Reroll("turns/N", _turn),
]
