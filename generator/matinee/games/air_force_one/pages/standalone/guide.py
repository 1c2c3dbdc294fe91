"""The standalone game at a convention."""

from dataclasses import replace

from matinee.contract.convention import Running, Stage
from matinee.games.air_force_one import rules
from matinee.games.air_force_one.convention import GUIDE as EPISODE
from matinee.games.air_force_one.pages import wording
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.skirmish import heroes

MINUTES_A_TURN = 6
_SCRIPT = (
    (
        "Show the briefing",
        f"You have two agents, {rules.TURNS} turns, and a plane full of Terrorists. Free the hostages, and "
        "remove the Leader. The turn cards play against you.",
    ),
    (
        "Show the board",
        f"Each hero takes two actions. Sneak one room and you can ambush. Run {heroes.RUN} rooms, or shoot, "
        "and every Terrorist knows where you are.",
    ),
    (
        "Show the profiles",
        "To strike, roll two dice and reach the orange number. One hit removes most Terrorists. "
        "They strike at you in the same way.",
    ),
    (
        "Show a turn card",
        "After your turn, follow the next card. Terrorists fight, shoot or move. Then come the snakes, "
        "the Toupee and the President, who trouble everyone.",
    ),
    (
        "Show the log",
        f"Each hostage that you reach gives you {rules.HOSTAGE_PLOT_POINTS} plot points and a talent. "
        "Spend the points on extra actions and second chances.",
    ),
)


def _running(rolled: Rolled) -> Running:
    each = rules.CARDS_AN_ACT
    advice = ("", " If you are behind, let the player move the Terrorists while you read.", " Finish the turn.")
    acts = (Stage(f"Act {n + 1}", f"Turns {n * each + 1} to {(n + 1) * each}.{tip}") for n, tip in enumerate(advice))
    alone = rolled.seats == 1
    return Running(
        stages=(
            Stage("Set-up", "Lay out the board, and put the counters on it. Cut them out beforehand.", 5),
            *acts,
            Stage("Debriefing", "Fill in the score sheet.", 5),
        ),
        script=_SCRIPT,
        pace=f"{rules.TURNS} turns at {MINUTES_A_TURN} minutes a turn is {rules.TURNS * MINUTES_A_TURN} minutes.",
        notes=wording.NOTES[rolled.episode.cast],
        one_more="Take a hero each, and share the plot points." if alone else "The third player reads the turn cards.",
        one_fewer="Keep the kit for a walk-up player." if alone else "One player takes both heroes.",
        bring="two dice, and a pencil with an eraser",
        columns=("Score", "Turns"),
        verdict="Result",
    )


GUIDE = replace(EPISODE, running=_running, shortfall=lambda rolled: "")
