"""Snakes on a Plane at a convention."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from matinee.base.words import counted, in_half_hours
from matinee.contract.convention import ConventionGuide, Running, Stage
from matinee.design.picture import Box, Mark, centred
from matinee.design.pieces import shared
from matinee.games.snakes import house_rules, odds, rules
from matinee.games.snakes.pages.art import airliner
from matinee.games.snakes.records import MOST_PLAYERS, Rolled
from matinee.games.snakes.rolling.rerolls import reseat

MINUTES_A_CHECK = 4
_BOARDING, _LANDING = 10, 10
_FULL = 0.7  # the share of the time that the shortest flight should fill
NOTES = "This game has snakes, tight spaces, fear of flying, family rows and comic death."


def _minutes(hours: int) -> int:
    return round(odds.expected_checks(hours) * MINUTES_A_CHECK)


def _checks(rolled: Rolled, *, house: bool) -> float:
    hours = rolled.clock.hours
    return house_rules.rounds(rolled.pace, hours) * rolled.pace if house else float(odds.expected_checks(hours))


def running_time(rolled: Rolled, *, house: bool) -> str:
    """Give a game's length in words, to the nearest half hour."""
    return in_half_hours(_BOARDING + _checks(rolled, house=house) * MINUTES_A_CHECK + _LANDING)


def _fit(players: int, minutes: int, given: Mapping[str, object]) -> dict[str, Any]:
    if given.keys() & {"hours", "min_hours", "max_hours"}:
        return {}
    flying = minutes - _BOARDING - _LANDING
    most = max((hours for hours in rules.HOURS if _minutes(hours) <= flying), default=rules.HOURS[0])
    least = min((hours for hours in rules.HOURS if _minutes(hours) >= flying * _FULL), default=most)
    return {"min_hours": min(least, most), "max_hours": most}


def _running(rolled: Rolled, *, house: bool) -> Running:
    hours, checks = rolled.clock.hours, round(_checks(rolled, house=house))
    halfway = (
        f"About {rules.boxes(hours * 60) // 2} boxes should be crossed off. If fewer are, keep the scenes shorter."
    )
    if house:
        checks -= rolled.pace  # those of the final approach
        halfway = f"About {checks // 2} turns should have been taken. If fewer have, keep the scenes shorter."
    first = "Read out an event, and go round the table." if house else "Put trouble in the way of every Story."
    stages = [
        Stage("Boarding", "Read out the welcome. Each passenger has a scene, with no dice.", _BOARDING),
        Stage("Snakes", f"Let them out, and start the clock. {first}"),
        Stage("Halfway", halfway),
    ]
    if house:
        stages += [
            Stage("Final approach", "Play one last round, whatever the clock says.", 10),
            Stage("Landing", "Land or crash. Whoever then has a full Story track wins.", 5),
        ]
    else:
        stages.append(Stage("Landing", "Whoever achieved their Story wins. The rest are bitten.", _LANDING))
    return Running(
        stages=stages,
        script=_script(hours, house=house),
        pace=partial(_pace, checks),
        notes=rolled.content_notes(NOTES),
        one_more="Give them a spare passenger, or help them to make up their own.",
        one_fewer="Keep their passenger as another spare, and play the part yourself if a tie calls for it.",
        bring=f"{rules.RANKS[-1]} dice, pencils and an eraser",
        columns=("Story done", "Survived"),
        verdict="Best moment",
    )


def _pace(checks: int, minutes: int) -> str:
    each = counted(max(round(minutes / checks), 1), "minute")
    return f"Snakes and Halfway take {minutes} of them, for about {counted(checks, 'check')}, so allow {each} a check."


def _script(hours: int, *, house: bool) -> Sequence[tuple[str, str]]:
    successes = " or ".join(map(str, rules.SUCCESS_FACES))
    story = (
        "Hand out the passes",
        "You are on a plane, with one small thing to settle before it lands. That is your Story. Achieve it and you "
        "win, even if it kills you. Read yours out.",
    )
    check = (
        "Roll five dice",
        "Once the snakes are out, anything but talk is a check. Roll a die for each point of a stat. A "
        f"{successes} is a success, and a {rules.SNAKE_FACE} is a snake. You pass unless you roll more snakes than "
        "successes.",
    )
    attack = "If you fail, a snake attacks, and a random stat drops. You die if it goes below 0."
    clock = (
        f"Every check crosses off {rules.boxes(rules.CHECK_MINUTES)} box of the clock, and an attack "
        f"{rules.boxes(rules.ATTACK_MINUTES)} more."
    )
    if not house:
        last = f"{clock} We land in {hours} hours. If you sit still, the snakes will come to you."
        return story, check, ("Show a stat’s snake", attack), ("Show the clock", last)
    track = (
        "Show a Story track",
        "On your turn, chase your Story, face the event, help a friend or fly the plane. If you pass, tick a box for "
        "each success, and at least one. Fill your track to achieve your Story.",
    )
    tricks = (
        "Show the house rules",
        "Once each, your tie lets you roll again, and your carry-on doubles your ticks. Somebody must fill the "
        "Landing track, or we crash.",
    )
    return story, check, ("Show the clock", f"{attack} {clock}"), track, tricks


def _emblem(box: Box) -> list[Mark]:
    return [centred(airliner.poster(), airliner.WIDTH, airliner.HEIGHT, box)]


def guide(*, house: bool) -> ConventionGuide[Rolled]:
    return ConventionGuide(
        seats=range(3, 7),
        limits=range(1, MOST_PLAYERS + 1),
        fit=_fit,
        running=partial(_running, house=house),
        emblem=shared(_emblem),
        icon="snake",
        accent=("venom", "ink"),
        gm="SnakeMaster",
        once_only=("Story",),
        reseat=reseat,
        aliases=("snake", "snakes rpg", "soap", "snake on a plane"),
    )
