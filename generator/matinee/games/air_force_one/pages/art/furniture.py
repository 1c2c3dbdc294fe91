"""Seats, desks and cargo. They are scenery: none of it blocks a move."""

from collections.abc import Callable, Iterator

from matinee.design.picture import Box, Group, Mark, Shape, circle, rect
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.pages.art.airframe import Airframe

# Each piece is drawn in doorway widths, against a wall along y = 0, and centred on x = 0.
Piece = Callable[[float], list[str]]


def _seat(x: float, y: float, *, facing: str = "fore") -> list[str]:
    back = {"fore": Box(x + 0.14, y - 0.3, 0.18, 0.6), "in": Box(x - 0.3, y - 0.32, 0.6, 0.18)}
    back["out"] = back["in"]._replace(y=y + 0.14)
    return [rect(Box(x - 0.27, y - 0.27, 0.54, 0.54), 0.12), rect(back[facing], 0.08)]


def _along(length: float, pitch: float) -> list[float]:
    count = max(1, int(length / pitch))
    return [(n - (count - 1) / 2) * pitch for n in range(count)]


def _seats(length: float) -> list[str]:
    return [path for x in _along(length, 0.8) for path in _seat(x, 0.32)]


def _rows(length: float) -> list[str]:
    return [path for x in _along(length, 0.9) for y in (0.32, 0.98) for path in _seat(x, y)]


def _table(length: float) -> list[str]:
    chairs = [(x, y, facing) for x in _along(length, 0.72) for y, facing in ((0.32, "in"), (1.2, "out"))]
    seats = [path for x, y, facing in chairs for path in _seat(x, y, facing=facing)]
    return [*seats, rect(Box(-length / 2, 0.46, length, 0.6), 0.28)]


def _desk(length: float) -> list[str]:
    top = [rect(Box(-0.85, 0.62, 1.7, 0.66), 0.08), rect(Box(-0.3, 0.76, 0.5, 0.36)), circle(0.54, 0.94, 0.12)]
    return [*_seat(0, 0.34, facing="in"), *top]


def _bed(length: float) -> list[str]:
    return [
        rect(Box(-1, 0.05, 2, 1), 0.1),
        rect(Box(-0.88, 0.2, 0.36, 0.7), 0.12),
        rect(Box(-0.35, 0.05, 1.35, 1), 0.1),
    ]


def _galley(length: float) -> list[str]:
    rings = [circle(-length / 2 + x, y, 0.14) for x in (0.3, 0.68) for y in (0.24, 0.62)]
    return [rect(Box(-length / 2, 0, length, 0.86)), *rings, rect(Box(length / 2 - 0.8, 0.16, 0.64, 0.54), 0.14)]


def _toilet(length: float) -> list[str]:
    x = length / 2 - 0.3
    return [rect(Box(x - 0.22, 0.1, 0.44, 0.66), 0.21), circle(x, 0.5, 0.12), rect(Box(x - 0.3, 0, 0.6, 0.24), 0.06)]


def _consoles(length: float) -> list[str]:
    units = [
        (
            rect(Box(x - 0.4, 0, 0.8, 0.5)),
            circle(x - 0.18, 0.25, 0.13),
            rect(Box(x + 0.06, 0.14, 0.22, 0.22)),
            *_seat(x, 0.88, facing="out"),
        )
        for x in _along(length, 0.8)
    ]
    return [path for unit in units for path in unit]


def _racks(length: float) -> list[str]:
    units = [
        (
            rect(Box(x - 0.42, 0, 0.84, 0.9), 0.05),
            circle(x - 0.18, 0.26, 0.12),
            circle(x + 0.18, 0.26, 0.12),
            f"M{x - 0.3} .54h.6m-.6 .18h.6",
        )
        for x in _along(length, 0.96)
    ]
    return [path for unit in units for path in unit]


def _cargo(length: float) -> list[str]:
    paths = []
    for n, x in enumerate(_along(length, 1.3)):
        size = (1.15, 0.9, 1.05)[n % 3]
        crate = Box(x - size / 2, 0, size, size)
        inner = crate.inset(0.12)
        braces = f"M{inner.x} {inner.y}L{inner.right} {inner.bottom}M{inner.right} {inner.y}L{inner.x} {inner.bottom}"
        barrel = [circle(x, 0.5, 0.48), circle(x, 0.5, 0.36), circle(x + 0.14, 0.4, 0.07)]
        paths += barrel if n % 4 == 1 else [rect(crate), rect(inner), braces]
    return paths


# The first word that is found in a Space's name furnishes it.
FURNISHED: dict[str, Piece | None] = {
    "Corridor": None,
    "Toilet": _toilet,
    "Suite": _bed,
    "Medical": _bed,
    "Office": _desk,
    "Galley": _galley,
    "Conference": _table,
    "Senior": _table,
    "Staff": _rows,
    "Lounge": _rows,
    "Flight": _rows,
    "Comms": _consoles,
    "Cargo": _cargo,
    "Equipment": _racks,
    "Service": _racks,
    "Door": None,
    "Area": _seats,
}


def furniture(frame: Airframe, pen: float) -> Iterator[Mark]:
    unit = frame.door
    for name, space in plan.SPACES.items():
        if piece := next((piece for word, piece in FURNISHED.items() if word in name), None):
            box, to_port = frame.box(name), space.y[1] < 3
            x = box.centre[0] + (unit * 0.9 if "Suite" in name else 0)
            # The hull narrows in the nose, so there it is measured at the furniture's front end.
            measured_at = x - unit if "Suite" in name or "Flight" in name else x
            reach = frame.half_width(space.deck, measured_at) - unit * 0.2
            y = frame.deck(space.deck).middle + (reach if to_port else -reach)
            if name == "Port Guest Area":  # its door swings where the first seats would be
                box, x = box.inset(unit / 2, 0), x + unit / 2
            shapes = [Shape(path, "paper", "rule", pen / unit) for path in piece(box.width / unit - 0.3)]
            yield Group(shapes, x, y, scale=unit, turn=180 if to_port else 0, mirror=to_port)
    gear = frame.gear
    for x in (gear.x + gear.height * 0.48, gear.right - gear.height * 0.48):
        tyres = (
            Box(x + dx * gear.height, gear.y + dy * gear.height, gear.height * 0.36, gear.height * 0.22)
            for dx in (-0.4, 0.04)
            for dy in (0.18, 0.6)
        )
        yield from (Shape(rect(tyre, tyre.height * 0.3), "rule") for tyre in tyres)
