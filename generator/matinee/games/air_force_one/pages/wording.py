"""The rules in the few words that both cards and sheets use."""

from collections.abc import Sequence

from matinee.games.air_force_one import plan, rules, victory
from matinee.games.air_force_one.records import Turn

BITE = f"+{rules.BITE}, –1 Health".replace(" ", "\N{NO-BREAK SPACE}")
# What each act does to the Spaces on the President's route, by its name in the rules core.
EFFECTS = {
    "stupor": "He affects nobody, and step 8 Weakens nobody.",
    "confusion": "Every Terrorist on his route is Confused. It cannot move, attack or block until the next step 7.",
    "alarm": "Every hero on his route is Spotted, so all the Terrorists are aware of them in the next steps 2 and 3.",
    "stun": "Every hero and Terrorist on his route takes a Spirit test. Those that fail are Stunned.",
    "halt": "Every hero and Terrorist on his route is Halted, and cannot move until the next step 7.",
    "rampage": "Roll a die and walk him that many more Spaces. Then roll here again, for the whole of his route.",
}
# With two players there are no automatic Terrorists to confuse or alert.
DUEL_EFFECTS = EFFECTS | {
    "stupor": "He affects nobody, not even with his aftershave.",
    "confusion": (
        "Your opponent’s models on his route (the Spaces that he walked) are "
        "Confused. They cannot move or attack in their next turn.*"
    ),
    "alarm": "Nothing happens, because everybody knew already.*",
    "stun": "Both casts’ models on his route take a Spirit test. Those that fail are Stunned.",
    "halt": "Both casts’ models on his route are Halted. They cannot move in their next turn.",
}
# The reminders that a turn card gives, at either size.
DECK_ORDER = "Take the upper deck, then main, then lower, each from nose to tail."
IF_CLEAR = "† It moves only with no status left."
SPOTTING = "A hero who fires or is shot at is Spotted."
CHARGE = "A Terrorist that walks in on a hero has charged, and fights at once."
NO_SNAKES = "Skip any exit to a snake."
CLEAR_SPOTTED = "After step 3, clear all Spotted and Explosion markers."
CLEAR_ACTS = "First clear the old Confused and Halted markers."
LAST_TOUPEE = "The Toupee’s bonus needs the President to be wearing it before this step, or after step 9."
MINION_RETURNS = (
    "If the Leader is aboard, return the first lost Minion in this list to a "
    "snake-free Space of your choice beside a hero’s Space:"
)
NOTES = {
    "house": "This game has cartoon hijackers, gunplay, a bomb vest and snakes, on an aircraft.",
    "original": (
        "Hijackers, gunplay, a bomb vest and snakes. This cast mocks a real president, "
        "with national stereotypes and innuendo: not for a public table."
    ),
}
SHUFFLE = "To match dice, put it back and shuffle."
MEETS_TOUPEE = "If he meets the Toupee, he wears it."
HOUSE_CARD = "A house card, by Matinee"
OUR_RULING = "* Our ruling, where the episode is silent."
SUBTOTAL, TOTAL = "A + B – C + D – E", "Your score: F + G + H + I + J"
BONUSES_IF = (f"Is F at least {victory.BONUS_FROM}?", "Then go on. If not, there are no bonuses, and F is your score.")
NOBODY_LEFT = "Is no hero or released hostage left aboard?"
SCORE_LINES = (
    ("Write 1 if the Terrorists are axed.", "+"),
    ("Write the Health that your Star and Co-star have left.", "+"),
    ("Write the Health that the Leader and Lieutenant have left.", "–"),
    ("Count the released hostages who are still aboard.", "+"),
    ("Count the hostages who are gone. A live captive scores 0.*", "–"),
)
BONUSES = (
    "Write 1 if the Leader is gone.",
    "Write 1 if the Bystander is aboard, free or captive.*",
    "Write 1 if the VIP is aboard, free or captive.*",
    "Write 1 if the President wore the Toupee just before the last turn card, or wears it now.*",
)
SPECIAL = "the Space with the most models of the two casts"
_MOVES = {"enemy": "hunt {}", "leader": "report", "anywhere": "wander"}


def clock(number: int) -> str:
    minutes = rules.MINUTES - number * rules.MINUTES // rules.TURNS
    return f"{minutes} minutes left" if minutes else "Time is up"


def bulletin(turn: Turn) -> str:
    inner = turn.bulletin.replace("“", "‘").replace("”", "’")
    return f"“{inner}”" if inner else ""


def faces(run: Sequence[int]) -> str:
    return str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}"


def order(given: rules.Order) -> str:
    move = _MOVES[given.goal].format(given.spaces) if given.goal else ""
    if given.recovers and move:
        return f"Recover, {move}†" if given.if_clear else f"Recover, {move}"
    if given.recovers:
        return "Recover"
    return move.capitalize() if move else "Stay"


def bites(count: int) -> str:
    return f"{'It' if count == 1 else 'Each'} bites a random model there, but never the President: {BITE}."


def snakes(count: int) -> str:
    return ("No snake moves", "One snake moves", "Two snakes move", "Three snakes move")[count]


def snake_arrives(name: str) -> str:
    """Give the note that a snake's card adds about an unusual location."""
    return {
        plan.LANDING_GEAR: "It is off the map until it next moves.",
        plan.SPECIAL: "It goes to the fullest Space.",
    }.get(name, "")


def aftershave(space: str, act: int) -> str:
    """Say what step 8 does, when the President has stopped in `space`."""
    if rules.overpowers(act):
        return f"Every hero and Terrorist in the {space} is Weakened. So is any that later enters his Space."
    return "Skip this step. A hero or Terrorist that later enters his Space is still Weakened."


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "–") if number else "0"


def band(result: victory.Result) -> str:
    """Describe the range of scores that gives a result."""
    place = victory.RESULTS.index(result)
    above = victory.RESULTS[place - 1].least if place else None
    if above is None:
        return f"{signed(result.least or 0)} or more"
    return f"{signed(above - 1)} or less" if result.least is None else f"{signed(result.least)} to {signed(above - 1)}"
