"""What the standalone game's cards say, in either size of print."""

from typing import NamedTuple

from matinee.games.air_force_one import plan, skirmish
from matinee.games.air_force_one.records import Rolled

# The board numbers its Spaces deck by deck, from nose to tail, so that a card's places are quick to find.
NUMBERS = {name: n for n, name in enumerate(sorted(plan.SPACES, key=lambda name: name == plan.LANDING_GEAR), 1)}
SET_UP = "Put these four counters on the board."
THE_REST = "The Alarm and Plot points counters go on the log’s Start boxes. The rest go on their outlines on the board."
WITH_COINS = (
    "Lay the board’s halves side by side, and use a different coin for each hero. Everyone else starts on their "
    "outline. When one moves, cross it out and pencil its name in the new Space."
)
PENCIL_IN = "Pencil these four in now."
COVER = "Cover the turns with paper, and uncover one after each of your own. A number in brackets is a Space."
DODGE = "Now your heroes dodge."


def place(space: str) -> str:
    return "the Leader’s Space" if space == plan.SPECIAL else f"the {space}\N{NO-BREAK SPACE}({NUMBERS[space]})"


ORDERS = {
    "Hunt": "The two nearest underlings hunt.",
    "Search": "Raise the Alarm by 1. Then the nearest underling hunts.",
    "Pounce": "A Ninja of your choice drops into the Space of the hero with more Health. If both Ninjas are beaten, "
    "the nearest underling hunts.",
    "Reinforce": "A beaten squad, if any, returns healed to the Leader’s Space. Then the nearest underling hunts.",
    "Retreat": f"The Leader moves {skirmish.RETREAT} Spaces towards {place(skirmish.HIDEOUT)}, or waits there. "
    "Then the nearest underling hunts.",
}
EFFECTS = {
    "stupor": "Gain 1 plot point.",
    "confusion": f"Move the underling nearest to him up to {skirmish.LED_ASTRAY} Spaces, as you like.",
    "alarm": f"Raise the Alarm by {skirmish.SHOUT}.",
    "stun": "Whoever is nearest to him, hero or underling, loses 1 Health.",
    "halt": "The hero nearest to him has one action fewer next turn.",
    "rampage": "In the uproar, each hero may move 1 Space, even away from a Terrorist.",
}


class Step(NamedTuple):
    """A step is one thing to resolve. The words in `bold` are printed between the other two parts."""

    icon: str
    before: str
    bold: str
    after: str = "."


def steps(card: skirmish.Card) -> list[Step]:
    """Word all that a card does before the President's act."""
    snake = [Step("snake", f"{card.snake[0]} goes to ", place(card.snake[1]))] if card.snake else []
    return [
        Step("radio-handheld", "", f"{card.order}. ", ORDERS[card.order]),
        *snake,
        Step("weather-windy", "The Toupee flies to ", place(card.toupee)),
        Step("bomb", "The President goes to ", place(card.president)),
    ]


def starts(rolled: Rolled) -> dict[str, str]:
    return {name: f"{space} ({NUMBERS[space]})" for name, space in skirmish.starts(rolled.setup).items()}
