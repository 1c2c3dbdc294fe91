"""The rules in the few words that both cards and sheets use."""

from collections.abc import Sequence

from matinee.games.air_force_one import plan, rules, victory

BITE = f"+{rules.BITE}, –1 Health".replace(" ", "\N{NO-BREAK SPACE}")
# What each act does to the Spaces on the President's route, by its name in the rules core.
EFFECTS = {
    "stupor": "No effect on anyone, and skip step 8.",
    "confusion": (
        "Terrorists on his route are Confused: next turn, steps 1 to 3 included, they can’t move, attack or block."
    ),
    "alarm": "Heroes on his route are Spotted: in the next sequence, every Terrorist is aware of them.",
    "stun": "Every model on his route tests Spirit. Those that fail are Stunned.",
    "halt": "Every model on his route is Halted: no move actions next turn, and no move in its step 3 either.",
    "rampage": "Walk him on by another die, then roll again for the whole route.",
}
# With two players there are no automatic Terrorists to confuse or alert.
DUEL_EFFECTS = EFFECTS | {
    "stupor": "No effect on anyone, not even from his aftershave.",
    "confusion": (
        "Your opponent’s models on his route (the Spaces that he walked) are "
        "Confused: they can’t move or attack in their next turn.*"
    ),
    "alarm": "No effect. Everybody knew already.*",
    "halt": "Every model on his route is Halted: no move actions in its next turn.",
}
NOTES = {
    "house": "Cartoon hijackers, gunplay, a bomb vest and snakes, on an aircraft. Everyone aboard is invented.",
    "original": (
        "Hijackers, gunplay, a bomb vest and snakes. This cast mocks a real president, "
        "with national stereotypes and innuendo: not for a public table."
    ),
}
SCORE_LINES = (
    ("Are the Terrorists axed? Then 1.", "+"),
    ("Health left to your Star and Co-star", "+"),
    ("Health left to the Leader and Lieutenant", "–"),
    ("Hostages released, and still aboard", "+"),
    ("Hostages no longer aboard. A live captive is in neither line.*", "–"),
)
BONUSES = (
    "Is the Leader gone? Then 1.",
    "Is the Bystander aboard, free or captive?* Then 1.",
    "Is the VIP aboard, free or captive?* Then 1.",
    "Is the President wearing the Toupee? Then 1.",
)
SPECIAL = "the Space with the most models of the two casts"
_MOVES = {"enemy": "hunt {}", "leader": "report", "anywhere": "wander"}


def faces(run: Sequence[int]) -> str:
    return str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}"


def order(given: rules.Order) -> str:
    move = _MOVES[given.goal].format(given.spaces) if given.goal else ""
    if given.recovers and move:
        return f"Recover, {move}†" if given.if_clear else f"Recover, {move}"
    if given.recovers:
        return "Recover"
    return move.capitalize() if move else "Stay"


def snakes(count: int) -> str:
    return ("No snake moves", "One snake moves", "Two snakes move", "Three snakes move")[count]


def snake_arrives(name: str) -> str:
    """Give the note that a snake's card adds about an unusual location."""
    return {
        plan.LANDING_GEAR: "Off the map, until it next moves.",
        plan.SPECIAL: "Wherever most cast members are.",
    }.get(name, "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "–") if number else "0"


def band(result: victory.Result) -> str:
    """Describe the range of scores that gives a result."""
    place = victory.RESULTS.index(result)
    above = victory.RESULTS[place - 1].least if place else None
    if above is None:
        return f"{signed(result.least or 0)} or more"
    return f"{signed(above - 1)} or less" if result.least is None else f"{signed(result.least)} to {signed(above - 1)}"
