"""Air Force One at a convention."""

from collections.abc import Sequence

from matinee.contract.convention import ConventionGuide, Running, Stage
from matinee.design.picture import Box, Mark
from matinee.design.pieces import shared
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.pages import wording
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.records import Rolled

MINUTES_A_TURN = 9
_SOLO = (
    (
        "Show the briefing",
        "You have two agents, one hour, and a plane full of Terrorists. Remove their Leader "
        "and free the hostages. You play ordinary 7TV2 turns. They don’t.",
    ),
    (
        "Show the map",
        f"You move in inches. A door or hatch costs {rules.DOOR_INCHES}. Stairs cost "
        f"{rules.STAIR_INCHES}, plus their door. Everyone else moves by Spaces, which are these rooms.",
    ),
    (
        "Show the first turn card",
        "After each turn, read the next card. The Terrorists fight, shoot or move, upper deck first and from "
        "nose to tail. If you fire a gun, every one of them knows where you are.",
    ),
    (
        "Show the snakes",
        "Then the snakes move and bite, the Toupee knocks people over, and the President "
        "wanders about. Keep out of his Space, or his aftershave will Weaken you.",
    ),
    (
        "Show the score sheet",
        f"Reach a hostage, and they join you with {rules.HOSTAGE_PLOT_POINTS} plot points. Your Health "
        "and your hostages score, and their leaders’ Health counts against you.",
    ),
)
_DUEL = (
    (
        "Show the set-up map",
        f"This is ordinary 7TV2, with up to {forces.MOST_RATINGS} ratings each. One cast "
        "starts at the nose, and one at the tail. There are five objectives.",
    ),
    (
        "Show the map",
        f"A door or hatch costs {rules.DOOR_INCHES} inches. Stairs cost {rules.STAIR_INCHES}, plus their "
        "door. You can’t charge through them. Two dice pick a random room.",
    ),
    (
        "Show the snakes’ card",
        "After your turn you work through three Peril Cards. First the snakes move, "
        "and bite where they land. A snake also bites if you enter its room.",
    ),
    (
        "Show the Toupee’s card",
        "Then the Toupee blows about, and knocks people over. In its room you are disadvantaged, and can’t shoot.",
    ),
    (
        "Show the vest’s card",
        "Last, you steer the President and roll for his vest. If it blows, you both lose. "
        "Every wire that you cut scores, so steer him towards your own cast.",
    ),
)


def _running(rolled: Rolled) -> Running:
    solo, each = rolled.players == 1, rules.CARDS_AN_ACT
    acts = (f"Turns {n * each + 1} to {(n + 1) * each}." for n in range(rules.ACTS))
    advice = (
        "",
        " If you are late, discard a Countdown card for each turn lost.",
        " Finish the turn that you are in.",
    )
    set_up = "Fill in the cast record, and stand everything on the map. Join the tiles beforehand."
    if not solo:
        more = "The third runs the Peril Cards, or shares a cast."
        fewer = "Have a steward play a cast, or ask the desk for the solo episode."
    elif rolled.seats == 1:
        more, fewer = "Take a hero each, and share the plot points.", "Keep the kit for a walk-up player."
    else:
        set_up = "Take a hero each, and share the plot points. Fill in the cast record, and set up."
        more, fewer = "The third player reads the turn cards.", "One player takes both heroes."
    return Running(
        stages=(
            Stage("Set-up", set_up, 15),
            *(Stage(f"Act {n}", turns + tip) for n, (turns, tip) in enumerate(zip(acts, advice, strict=True), 1)),
            Stage("Debriefing", "Fill in the score sheet." if solo else "Count 7TV2’s victory points.", 5),
        ),
        script=_SOLO if solo else _DUEL,
        pace=f"{rules.TURNS} turns at {MINUTES_A_TURN} minutes a turn is {rules.TURNS * MINUTES_A_TURN} minutes.",
        notes=rolled.content_notes(wording.NOTES[rolled.episode.cast]),
        one_more=more,
        one_fewer=fewer,
        bring="7TV2’s rules, profiles and cards; dice, one red; tape; a pencil" + ("" if solo else "; two casts"),
        columns=("Score", "Turns"),
        verdict="Result",
    )


def _emblem(box: Box) -> list[Mark]:
    radius = min(box.width, box.height) / 2
    return [*ornament.target(*box.centre, radius), ornament.airliner(*box.centre, radius * 1.5, turn=-52)]


def _reseat(rolled: Rolled, names: Sequence[str], *_: object) -> None:
    """The table keeps the game that it was printed for, since the other needs different pieces."""
    rolled.names = list(names) if any(names) else []


def _shortfall(rolled: Rolled) -> str:
    if rolled.players == 1 or "" not in rolled.names:
        return ""
    return (
        "the Director’s Cut needs two players, and has one. Find a second, or have a steward play a cast. "
        "For the solo episode instead, move the player to a new table."
    )


GUIDE = ConventionGuide(
    seats=range(1, 3),
    limits=range(1, 3),
    fit=lambda players, minutes, given: {},
    running=_running,
    emblem=shared(_emblem),
    icon="airplane",
    accent=("orange", "ink"),
    for_anyone=False,
    reseat=_reseat,
    shortfall=_shortfall,
    aliases=("af1", "afo", "air force 1", "air force", "7tv", "7tv2", "trumps on a plane"),
)
