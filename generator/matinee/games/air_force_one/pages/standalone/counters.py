"""Flat counters. Each side has its own backdrop and plate, so that grey tells them apart."""

import math

from matinee.design.picture import Box, Group, Mark, Shape, circle, label, rect
from matinee.design.pieces import Cutouts, shared
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.pages.art.aircraft import polygon
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import sized
from matinee.games.air_force_one.skirmish.profiles import tag

SIDE = 15
_GROUND = 11.9  # everything stands on a heavy line here, which shows when a counter is turned sideways
_PICTURE = Box(0.6, 0.6, SIDE - 1.2, _GROUND - 0.6)
_NAME_PLATE = Box(0.9, _GROUND - 3.5, SIDE - 1.8, 3.5)


def short_name(model: forces.Model) -> str:
    """Give the word on a model's counter."""
    return tag(model) if model.side in ("hero", "terrorist") else model.role


def _framed(marks: list[Mark], box: Box) -> list[Mark]:
    ground = Shape(rect(Box(_PICTURE.x, _GROUND - 0.2, _PICTURE.width, 0.6)), "ink")
    return [Shape(rect(box), stroke="rule", weight=0.1), *marks, ground]


def _named(words: str, fill: str, corner: float) -> list[Mark]:
    plate = Shape(rect(_NAME_PLATE, corner), fill, "ink", 0.2)
    return [plate, label(_NAME_PLATE.trimmed(bottom=0.3), words, sized("narrow", 8.5))]


def _model(model: forces.Model, box: Box) -> list[Mark]:
    words, middle = short_name(model), SIDE / 2
    marks: list[Mark]
    if model.side == "terrorist":
        plate = Box(5.8, _GROUND - 5.9, 8.7, 5.9)
        # The two who give the orders stand out from the crowd.
        marks = [] if model.number else [Shape(rect(_PICTURE), "skin")]
        marks += [
            figure(model.role, 4.5, _GROUND - 0.2, 10.8),
            Shape(rect(plate), "figure", "paper", 0.25),
            label(plate.trimmed(left=0.5, right=0.5), words, sized("narrow", 16.5, 13), "paper"),
        ]
    elif model.side == "hero":
        marks = [
            Shape(rect(_PICTURE), "orange", "ink", 0.4),
            Shape(circle(5.2, 5.2, 3.9), "paper"),
            figure(model.role, 5.2, _GROUND - 0.2, 10.6),
            label(Box(7.6, _GROUND - 4.4, 6.1, 4.2), words, sized("narrow", 11, 9), align="right"),
        ]
    elif model.side == "hostage":
        bars = Shape("".join(f"M{x} 1.1V9" for x in (1.5, 3.7, 11.3, 13.5)), stroke="rule", weight=0.6)
        marks = [bars, figure(model.role, middle, 9.6, 8.9), *_named(words, "paper", corner=1.2)]
    else:
        ring = Shape(circle(middle, 6.2, 5.2), stroke="marked", weight=0.8)
        marks = [ring, figure(model.role, middle, 9.8, 8.9), *_named(words, "marked", corner=0)]
    return _framed(marks, box)


def _snake(number: int, box: Box) -> list[Mark]:
    disc = Box(8.2, 1, 6, 6)
    marks: list[Mark] = [
        figure("Snake", 5.4, _GROUND - 0.2, 11),
        Shape(circle(*disc.centre, 2.9), "marked", "signal", 0.35),
        label(disc.trimmed(bottom=0.3), str(number), sized("narrow", 14)),
    ]
    return _framed(marks, box)


def _diversion(box: Box) -> list[Mark]:
    reaches = (6, 3.6, 5.2, 3.4) * 5
    points = [(r * math.cos(n * math.pi / 10), r * 0.7 * math.sin(n * math.pi / 10)) for n, r in enumerate(reaches)]
    bang: list[Mark] = [
        Shape(polygon(points), "orange", "ink", 0.25),
        label(Box(-4, -2, 8, 3.6), "BANG", sized("narrow", 8)),
    ]
    return _framed([Group(bang, SIDE / 2, 4.8), *_named("Diversion", "paper", corner=0)], box)


COUNTERS = Cutouts(
    "",  # there is room for the number and the kit code alone
    [*(shared(_model, m) for m in forces.MODELS), *(shared(_snake, n) for n in rules.SNAKES), shared(_diversion)],
    size=(SIDE, SIDE),
    imprint=Box(0.6, 12.3, SIDE - 1.2, 2.4),
    per_row=10,
)
