"""What a standalone turn card says, in either size of print."""

from collections.abc import Sequence
from itertools import pairwise

from matinee.base.words import counted
from matinee.games.air_force_one import forces, plan, rules
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.records import SetUp, Turn

FIGHT = "Each Terrorist in a Space with one of your models strikes."
SHOOT = (
    "Each other Terrorist that can shoot does so, at the nearest of your models in sight "
    "that has no Terrorist in its Space."
)
AWARE = "A Terrorist is aware of Spotted heroes, the Diversion, and your models in its sight."
ON_CAMERA = "Skip one that is unaware, unless one of your models is on the same deck and the same half of the board."
MOVE = "Go nose to tail. Look up and tick each that did not fight or shoot."
EXITS = (
    "A Fallen Terrorist stands first, and moves one Space fewer. A Terrorist takes the first listed exit that suits "
    "its order and leads to no snake. If it walks in on one of your models, it charges: it strikes at once."
)
TIDY = "After step 3, rub out Spotted and remove the Diversion."
ORDERS = {
    "Wander": "It moves one Space.",
    "Hunt": "It moves 1 or 2 Spaces towards the nearest enemy it is aware of.",
    "Report": "It moves one Space towards the Leader or Lieutenant.",
}
IF_CLEAR = "It moves only if no status is left."
BITE = f"Move each snake listed. It bites one model there at random (Fight {rules.BITE}), but never the President."
NO_SNAKES = "No snake moves."
RETURNS = (
    "If the Leader is in play, the first of these Minions that is out of play returns "
    "to a snake-free Space of your choice that shares a wall with a hero’s:"
)
EXEMPT = "Captives never test or take statuses."
LAST_TURN = "Before step 1, note on the log whether the Toupee is being worn. It scores if worn now or at the end."
GHOSTS = "Every other counter starts on its ghost, the faint copy of it that is printed on the board."
HOW_TO_READ = (
    "Keep the turn cards face down, with Turn 1 on top. Each turn, act with your models first. "
    "Then turn over the top card and follow its steps from 1 to 9."
)

_EFFECTS = {
    "stupor": "This has no effect on anyone.",
    "confusion": "Terrorists now on his route are confused: they can’t move, strike or block next turn.",
    "alarm": "Heroes in the Spaces of his route are Spotted.",
    "stun": "Every model in the Spaces of his route tests Spirit, and is Stunned if it fails.",
    "halt": "He halts every other model that is now in a Space of his route: it can’t move next turn.",
}
_LASTING = {
    "confusion": "Confused Terrorists can’t move, strike or block. The President confused all who were in",
    "alarm": "Heroes are Spotted until the end of step 3 if they began this turn in",
    "halt": "Halted models can’t move. The President halted all who were in",
}
_FULLEST = "the fullest Space (roll for a tie)"


def starts(setup: SetUp) -> dict[Model, str | None]:
    """Give the Space of each model whose start is rolled. The Toupee has none if it is being worn."""
    places = setup.places()
    return {model: places.get(model) for model in forces.MODELS if model not in forces.posts()}


def move(given: rules.Order) -> str:
    """Name an order's movement, with a star if a status prevents it. An order to stay has no name."""
    if given.goal is None:
        return ""
    name = {"enemy": f"Hunt {given.spaces}", "leader": "Report", "anywhere": "Wander"}[given.goal]
    return f"{name}*" if given.if_clear else name


def snake_goes(name: str) -> tuple[str, str]:
    """Give the place that a snake moves to, and a note that helps to find it."""
    if name == plan.SPECIAL:
        return "The fullest Space", "(roll for a tie)"
    if name == plan.LANDING_GEAR:
        return name, "is outside the cabin. The snake does nothing until it next moves."
    return name, f"({plan.DECKS[plan.SPACES[name].deck].lower()})"


def _toupee_space(turn: Turn) -> str | None:
    at = turn.toupee.location
    return rules.toupee_lands(at.name if at else None, turn.president.route[0])


def toupee(turn: Turn) -> tuple[str, str, str]:
    """Word step 5 in three parts, of which the middle one is where the Toupee ends up."""
    at, space = turn.toupee.location, _toupee_space(turn)
    gusts = rules.toupee(turn.toupee.die) == "gusts"
    flies = "If it is loose, all in its Space test Body or are Fallen. Then it flies" if gusts else "It flies"
    if at is None:
        return "It returns to, or stays on, ", "the President’s head", "."
    if space is None:
        return f"{flies} to the {at.name}, and so ends up on ", "the President’s head", "."
    if space == plan.SPECIAL:
        return f"{flies} to ", _FULLEST, ". Unless the President is there, all there test Body or are Fallen."
    return f"{flies} to the ", space, ", where all test Body or are Fallen."


def walks(turn: Turn) -> str:
    return f"The President walks {counted(len(turn.president.route) - 1, 'Space')}."


def unbroken(name: str) -> str:
    """Keep a name on one line, or the Senior Staff Room Corridor would read as the Senior Staff Room."""
    return name.replace(" ", "\N{NO-BREAK SPACE}")


def by_names(route: Sequence[str]) -> str:
    """Name every Space of a route, up to the last."""
    return "".join(unbroken(f"{name} ›") + " " for name in route[:-1])


def by_exits(route: Sequence[str]) -> str:
    """Give every step of a route as an exit's number, for a route whose names would not fit."""
    numbers = (next(way.number for way in plan.exits(here) if way.to == there) for here, there in pairwise(route))
    return f"From the {route[0]} he takes exits {', '.join(map(str, numbers))} to the "


def meets_toupee(turn: Turn) -> str:
    space = _toupee_space(turn)
    if space == plan.SPECIAL:
        return "If the Toupee is on his route, he puts it on."
    return "He puts on the Toupee." if space in turn.president.route else ""


def _act_name(turn: Turn) -> str:
    return rules.ACT_NAMES[turn.president.legs[-1].act - 1]


def effect(turn: Turn, number: int) -> tuple[str, str]:
    """Word step 7's effect, and what to do with the card if the effect lasts."""
    name = _act_name(turn)
    if name not in _LASTING:
        return _EFFECTS[name], ""
    if number == rules.TURNS:
        return "This has no effect, because there is no next turn.", ""
    return _EFFECTS[name], "Leave this card face up for next turn."


def still_in_force(before: Turn | None, room: int | None = None) -> str:
    """Repeat the last card's lasting effect. If its Spaces need more than `room` letters, point to that card."""
    if before is None or _act_name(before) not in _LASTING:
        return ""
    lead = _LASTING[_act_name(before)]
    named = f"{lead} these Spaces: {', '.join(dict.fromkeys(before.president.route))}."
    return named if room is None or len(named) <= room else f"{lead} the Spaces of the route on the previous card."


def aftershave(turn: Turn) -> str:
    if rules.overpowers(turn.president.legs[-1].act):
        return f"All in the {turn.president.route[-1]} are Weakened."
    return "Nobody is Weakened this turn."


def minions(turn: Turn) -> str:
    return ", ".join(map(str, turn.minions))
