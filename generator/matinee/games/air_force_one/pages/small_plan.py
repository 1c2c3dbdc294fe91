"""The plan at the size of a card, with a place or a route marked on it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from matinee.design.picture import Box, Mark, Point, Shape, Stamp, Window, circle, line
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.pages.art import aircraft, ornament
from matinee.games.air_force_one.pages.art.airframe import Airframe, stacked

_PEN = 0.2


def _under(frame: Airframe, box: Box) -> list[Mark]:
    wings = aircraft.wings(frame, frame.main.width * 1.15, _PEN * 0.6)
    return [Window(box._replace(height=frame.lower.middle - box.y), [*wings]), *aircraft.floors(frame, "paper")]


def _over(frame: Airframe) -> list[Mark]:
    return list(aircraft.structure(frame, _PEN))


def shaded(box: Box, names: Sequence[str], colour: str = "marked") -> tuple[Airframe, list[Mark]]:
    """Draw the plan with these Spaces filled in. The airframe comes back too, for placing more marks."""
    box = box.inset(0, max(0, box.height - box.width * 0.56) / 2)  # or it would look like an airship
    frame = stacked(box.inset(0.4))
    floors = (Shape(aircraft.polygon(frame.floor(name)), colour) for name in dict.fromkeys(names))
    return frame, [Stamp(_under, frame, box), *floors, Stamp(_over, frame)]


def place(name: str, box: Box) -> list[Mark]:
    frame, marks = shaded(box, [name], "signal")
    room = frame.box(name)
    return [*marks, ornament.sights(*room.centre, 2.4 if name == plan.LANDING_GEAR else 4.6)]


def route(names: Sequence[str], box: Box) -> list[Mark]:
    """Draw a route, with a ring where it starts, a solid disc where it ends, and dashes where it takes stairs."""
    frame, marks = shaded(box, names)
    start, end = (frame.box(name).centre for name in (names[0], names[-1]))
    return [
        *marks,
        *_path(frame, names),
        Shape(circle(*start, 1.5), "paper", "ink", 0.45),
        Shape(circle(*end, 1.05 if start == end else 1.5), "ink"),
    ]


def _path(frame: Airframe, names: Sequence[str]) -> Iterator[Mark]:
    for a, b in pairwise(names):
        gap = frame.doorway(a, b)
        points: list[Point] = [frame.box(a).centre, *([gap.at] if gap else []), frame.box(b).centre]
        stairs = plan.SPACES[a].deck != plan.SPACES[b].deck
        yield Shape(line(points), stroke="signal", weight=0.5, dash=(0.8, 1) if stairs else ())
