"""The standalone game at a convention."""

from dataclasses import replace

from matinee.contract.convention import Running, Stage
from matinee.games.air_force_one import rules, skirmish
from matinee.games.air_force_one.convention import GUIDE as EPISODE
from matinee.games.air_force_one.pages import wording
from matinee.games.air_force_one.records import Rolled

MINUTES_A_TURN = 4
_SCRIPT = (
    (
        "Show the briefing",
        f"You have two agents, {rules.TURNS} turns, and a plane full of Terrorists. You win when you beat their "
        "Leader. Their orders for every turn are already rolled.",
    ),
    (
        "Show the board",
        f"Each hero takes two actions. Sneak one room and you can ambush. Run {skirmish.RUN} rooms, or shoot, "
        "and the Alarm goes up.",
    ),
    (
        "Show a counter",
        "To attack, roll two dice and reach the number in the shield. The Leader is harder to hit for every "
        "hostage that you have not freed.",
    ),
    (
        "Show a turn card",
        "After your turn, read out theirs. Terrorists hunt you, and the higher the Alarm, the further they "
        "move. Then come a snake, the Toupee and the President.",
    ),
    (
        "Show the log",
        "Last, a hero with company must dodge or lose Health. Roll the numbers in the circles, plus the Alarm. "
        "Plot points buy second chances and extra actions.",
    ),
)


def _running(rolled: Rolled) -> Running:
    each = rules.CARDS_AN_ACT
    advice = ("", " If you are behind, let the player move the Terrorists while you read.", " Finish the turn.")
    acts = (Stage(f"Act {n + 1}", f"Turns {n * each + 1} to {(n + 1) * each}.{tip}") for n, tip in enumerate(advice))
    alone = rolled.seats == 1
    return Running(
        stages=(
            Stage("Set-up", "Lay out the board, and put everyone on it. Do any cutting beforehand.", 5),
            *acts,
            Stage("Debriefing", "Work out the score.", 5),
        ),
        script=_SCRIPT,
        pace=f"{rules.TURNS} turns at {MINUTES_A_TURN} minutes a turn is {rules.TURNS * MINUTES_A_TURN} minutes.",
        notes=rolled.content_notes(wording.NOTES[rolled.episode.cast]),
        one_more="Take a hero each, and share the plot points." if alone else "The third player runs the Terrorists.",
        one_fewer="Keep the kit for a walk-up player." if alone else "One player takes both heroes.",
        bring="two dice, and a pencil with an eraser",
        columns=("Score", "Turns"),
        verdict="Result",
    )


GUIDE = replace(EPISODE, running=_running, shortfall=lambda rolled: "")
