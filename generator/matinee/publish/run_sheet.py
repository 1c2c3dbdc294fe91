"""The run sheet: one table's timings, and what to say."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

from matinee.base.words import dotted
from matinee.contract.convention import CLOSING_MINUTES, OPENING_MINUTES, ConventionGuide, Running, Stage, Table
from matinee.contract.game import Game
from matinee.design.picture import Span
from matinee.design.pieces import Filling, Sheet

_OPENING = (
    Stage("Welcome", "Sign in. Read out the content notes, and show the safety card.", OPENING_MINUTES - 5),
    Stage("Teach", "Read the script below. Leave questions for when they come up.", 5),
)
_CLOSING = Stage("Results", "Fill in the slip, and clear the table for the next game.", CLOSING_MINUTES)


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


def run_sheet(game: Game[Any], table: Table, running: Running, guide: ConventionGuide[Any]) -> Sheet:
    styles, times = game.theme.styles, timetable(running.stages, table.minutes)
    spoken = replace(styles["roomy"], size=12)
    where = dotted(table.event, table.slot, f"Table {table.code}", game.title)
    shared = sum(end - start for (start, stage), (end, _) in pairwise(times) if not stage.minutes)
    pace = running.pace(shared) if callable(running.pace) else running.pace
    slots: dict[str, Filling] = {
        "where": (Span(where, replace(styles["strong"], floor=7, condenses=True), "on-band"),),
        "emblem": guide.emblem,
        "pace": f"The slot is {table.minutes} minutes. {pace}",
        "notes": running.notes,
        "more": running.one_more,
        "fewer": running.one_fewer,
    }
    for n, (start, stage) in enumerate(times):
        slots |= {f"time/{n}": f"{start // 60}:{start % 60:02}", f"stage/{n}": stage.title, f"doing/{n}": stage.words}
    if table.box:
        slots["doing/0"] = f"Open box {table.box}. {_OPENING[0].words}"
        slots[f"doing/{len(times) - 1}"] = f"Fill in the slip, and put the shared pieces back in box {table.box}."
    for n, (show, say) in enumerate(running.script):
        slots |= {f"show/{n}": show, f"say/{n}": (Span(f"“{say}”", spoken),)}
    return replace(run_sheet_blank(running, guide), slots=slots)


def run_sheet_blank(running: Running, guide: ConventionGuide[Any]) -> Sheet:
    stages = len([*_OPENING, *running.stages, _CLOSING])
    layout = {"stages": stages, "steps": len(running.script), "accent": guide.accent}
    return Sheet("convention/run_sheet.html", layout=layout)
