"""Snakes on a Plane at a convention."""

from collections.abc import Mapping
from typing import Any

from matinee.contract.convention import ConventionGuide, Running, Stage
from matinee.design.picture import Box, Mark, centred
from matinee.design.pieces import shared
from matinee.games.snakes import odds, rules
from matinee.games.snakes.pages.art import airliner
from matinee.games.snakes.records import MOST_PLAYERS, Rolled

MINUTES_A_CHECK = 4
_BOARDING, _LANDING = 10, 10
_FULL = 0.7  # the share of the time that the shortest flight should fill
NOTES = "Snakes, tight spaces, fear of flying, alcohol, family rows, bereavement and comic death, at PG-13."


def _minutes(hours: int) -> int:
    return round(odds.expected_checks(hours) * MINUTES_A_CHECK)


def _fit(players: int, minutes: int, given: Mapping[str, object]) -> dict[str, Any]:
    if given.keys() & {"hours", "min_hours", "max_hours"}:
        return {}
    flying = minutes - _BOARDING - _LANDING
    most = max((hours for hours in rules.HOURS if _minutes(hours) <= flying), default=rules.HOURS[0])
    least = min((hours for hours in rules.HOURS if _minutes(hours) >= flying * _FULL), default=most)
    return {"min_hours": min(least, most), "max_hours": most}


def _running(rolled: Rolled) -> Running:
    hours, successes = rolled.clock.hours, " or ".join(map(str, rules.SUCCESS_FACES))
    boxes = rules.boxes(hours * 60)
    return Running(
        stages=(
            Stage(
                "Boarding",
                "Read the welcome on your checklist. Each passenger acts a small scene, with no dice.",
                _BOARDING,
            ),
            Stage("Snakes", "Release them and start the clock. Go round the table, one complication a turn."),
            Stage(
                "Halfway",
                f"About {boxes // 2} of the {boxes} boxes should be gone. Behind? "
                "Attack unprovoked. Ahead? Draw an event.",
            ),
            Stage("Final approach", "Give everyone who is still short of their finale a go at it now."),
            Stage(
                "Landing", "Whoever achieved their Story wins, dead or alive. The rest are bitten on arrival.", _LANDING
            ),
        ),
        script=(
            (
                "Hand out the passes",
                "You are on a plane, with one small thing to settle before it lands. That is your "
                "Story. Do it and you win, even if it kills you. Read yours out.",
            ),
            (
                "Show the five stats",
                "Talking is free. Once the snakes are out, anything else is a check. I name a stat, and you roll "
                f"that many dice. A {successes} is a success, and a {rules.SNAKE_FACE} is a snake.",
            ),
            (
                "Roll five dice",
                "More snakes than successes? You fail, and you are attacked. Anything else "
                "works, even a tie or no successes at all. What did I just roll?",
            ),
            (
                "Show a stat’s track",
                "An attack takes a point from a random stat, and sometimes more. Nothing heals. "
                "Go below 0 and you die, and I hand you a new passenger.",
            ),
            (
                "Show the clock",
                f"A check takes {rules.CHECK_MINUTES} minutes of the flight, and an attack "
                f"{rules.ATTACK_MINUTES} more. We have {hours} hours. Dither, and the snakes come to you.",
            ),
        ),
        pace=(
            f"This {hours}-hour flight lasts about {round(odds.expected_checks(hours))} checks. At "
            f"{MINUTES_A_CHECK} minutes a check, that is {_minutes(hours)} minutes."
        ),
        notes=NOTES,
        one_more="Give them a spare passenger. If the spares run out, the next to die fills in the blank pass.",
        one_fewer="Keep their pass as another spare. Play that passenger yourself if a tie calls for them.",
        bring=f"{rules.RANKS[-1]} dice, pencils, and a button for each player",
        columns=("Story done", "Survived"),
        verdict="Best moment",
    )


def _emblem(box: Box) -> list[Mark]:
    return [centred(airliner.poster(), airliner.WIDTH, airliner.HEIGHT, box)]


GUIDE = ConventionGuide(
    seats=range(3, 7),
    limits=range(1, MOST_PLAYERS + 1),
    fit=_fit,
    running=_running,
    emblem=shared(_emblem),
    icon="snake",
    accent=("venom", "ink"),
    gm="SnakeMaster",
    aliases=("snake", "snakes rpg", "soap", "snake on a plane"),
)
