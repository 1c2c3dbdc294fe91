"""The run sheet: one table's timings, and what to say."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

from msgspec import UNSET

from matinee.base.words import dotted
from matinee.contract.convention import CLOSING_MINUTES, OPENING_MINUTES, ConventionGuide, Running, Stage, Table
from matinee.contract.game import Game
from matinee.design.picture import Box, Mark, Span, label
from matinee.design.pieces import Filling, Sheet

_AM_OR_PM = re.compile(r"\d\s*[ap]\.?m?\b", re.IGNORECASE)
_OPENING = (
    Stage("Welcome", "Sign in. Read out the content notes, and explain how to pause.", OPENING_MINUTES - 5),
    Stage("Teach", "Read the script below. Leave questions for when they come up.", 5),
)
PAUSING = "If anyone signals a pause or says “cut”, skip or change the moment, and don’t ask why."
_CLOSING = Stage("Results", "Give the desk your results, and clear the table for the next game.", CLOSING_MINUTES)


def timetable(stages: Sequence[Stage], minutes: int) -> list[tuple[int, Stage]]:
    """List every stage of a session, each with the minute at which it starts."""
    every = [*_OPENING, *stages, _CLOSING]
    playing = minutes - OPENING_MINUTES - CLOSING_MINUTES
    open_ended = [stage for stage in stages if not stage.minutes]
    # In a short slot, the stages of set length give way until they take half of it.
    fixed = sum(stage.minutes for stage in stages)
    squeeze = min(1, playing / 2 / max(fixed, 1))
    spare = playing - fixed * squeeze
    lengths = [stage.minutes * squeeze if stage.minutes else spare / len(open_ended) for stage in stages]
    starts = accumulate([*(stage.minutes for stage in _OPENING), *lengths], initial=0.0)
    step = 5 if squeeze == 1 and min(lengths) >= 5 and minutes % 5 == 0 else 1
    return [(step * round(start / step), stage) for start, stage in zip(starts, every, strict=False)]


def clock_time(table: Table, minute: int, *, in_full: bool = False) -> str:
    """Give a minute of the session on the kind of clock that the slot's name uses, or else as time from the start."""
    if table.starts is UNSET:
        return f"{minute // 60}:{minute % 60:02}"
    hour, past = divmod((table.starts + minute) % (24 * 60), 60)
    if not _AM_OR_PM.search(table.slot):
        return f"{hour:02}:{past:02}"
    half = " am" if hour < 12 else " pm"
    return f"{hour % 12 or 12}:{past:02}{half if in_full else ''}"


def hours(table: Table, game: Game[Any], box: Box) -> list[Mark]:
    """Say what the times are, and whether the slot's name gives it a different end from the plan's."""
    start, end = (clock_time(table, minute, in_full=True) for minute in (0, table.minutes))
    words, style = f"From {start} to {end}", "strong"
    if table.starts is UNSET:
        words, style = "In hours and minutes from the start", "aside"
    elif table.lasts is not UNSET and table.lasts != table.minutes:
        advice = "Shorten each stage." if table.lasts < table.minutes else "You have time to spare."
        words = (
            f"This plan ends at {end}, but the slot ends at {clock_time(table, table.lasts, in_full=True)}. {advice}"
        )
    return [label(box, words, replace(game.theme.styles[style], size=10.5, floor=8), align="right")]


def pace(table: Table, running: Running) -> str:
    times = timetable(running.stages, table.minutes)
    shared = sum(end - start for (start, stage), (end, _) in pairwise(times) if not stage.minutes)
    advice = running.pace(shared) if callable(running.pace) else running.pace
    return f"The {'slot' if table.lasts in (UNSET, table.minutes) else 'plan'} is {table.minutes} minutes. {advice}"


def run_sheet(game: Game[Any], table: Table, running: Running, guide: ConventionGuide[Any]) -> Sheet:
    styles, times = game.theme.styles, timetable(running.stages, table.minutes)
    spoken = replace(styles["roomy"], size=12)
    where = dotted(table.event, table.slot, f"Table {table.code}", game.title)
    slots: dict[str, Filling] = {
        "where": (Span(where, replace(styles["strong"], floor=7, condenses=True), "on-band"),),
        "emblem": guide.emblem,
        "hours": lambda box: hours(table, game, box),
        "pace": pace(table, running),
        "notes": (Span(running.notes, replace(styles["body"], floor=6.5, leading=1.1)),),
        "more": running.one_more,
        "fewer": running.one_fewer,
    }
    for n, (start, stage) in enumerate(times):
        slots |= {f"time/{n}": clock_time(table, start), f"stage/{n}": stage.title, f"doing/{n}": stage.words}
    if table.box:
        slots["doing/0"] = f"Open box {table.box}. {_OPENING[0].words}"
        slots[f"doing/{len(times) - 1}"] = f"Fill in the slip, and put the shared pieces back in box {table.box}."
    for n, (show, say) in enumerate(running.script):
        slots |= {f"show/{n}": show, f"say/{n}": (Span(f"“{say}”", spoken),)}
    return replace(run_sheet_blank(running, guide), slots=slots)


def run_sheet_blank(running: Running, guide: ConventionGuide[Any]) -> Sheet:
    stages = len([*_OPENING, *running.stages, _CLOSING])
    layout = {"stages": stages, "steps": len(running.script), "accent": guide.accent, "pausing": PAUSING}
    return Sheet("convention/run_sheet.html", layout=layout)
