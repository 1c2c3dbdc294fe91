"""The in-flight route map: this flight's great circle, over land drawn as a screen's dots."""

import math
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import product

from matinee.base.assets import ART
from matinee.design.picture import Box, Mark, Point, Shape, circle, icon, label, line, rect
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.records import Airport, Route

_MASK_WIDTH, _MASK_HEIGHT = 1440, 720
_LEGS = 48
_DOT_PITCH = 1.45
_CLOSEST_SPAN = 8  # degrees, for a flight that only circles


def route_map(route: Route, hours: int, box: Box) -> list[Mark]:
    course = great_circle(route.origin, route.destination)
    lons, lats = zip(*course, strict=True)
    centre = (min(lons) + max(lons)) / 2, (min(lats) + max(lats)) / 2
    squash = max(math.cos(math.radians(centre[1])), 0.7)
    room = box.inset(32, 13)
    scale = min(
        room.width / squash / max(max(lons) - min(lons), _CLOSEST_SPAN),
        room.height / max(max(lats) - min(lats), _CLOSEST_SPAN / 2),
    )
    x0, y0 = box.centre
    path = [(x0 + (lon - centre[0]) * scale * squash, y0 - (lat - centre[1]) * scale) for lon, lat in course]

    columns, rows = (
        range(-int(side / 2 / _DOT_PITCH), int(side / 2 / _DOT_PITCH) + 1) for side in (box.width, box.height)
    )
    dots = "".join(
        _dot(x0 + column * _DOT_PITCH, y0 + row * _DOT_PITCH)
        for row, column in product(rows, columns)
        if is_land(centre[0] + column * _DOT_PITCH / scale / squash, centre[1] - row * _DOT_PITCH / scale)
    )

    step = next((degrees for degrees in (1, 2, 5, 10, 15, 30) if degrees * scale > 13), 90)
    meridians = (x0 + (lon - centre[0]) * scale * squash for lon in range(-720, 720, step))
    parallels = (y0 - (lat - centre[1]) * scale for lat in range(-90, 91, step))
    graticule = "".join(f"M{x:.2f} 0V{box.height}" for x in meridians if 0 < x < box.width)
    graticule += "".join(f"M0 {y:.2f}H{box.width}" for y in parallels if 0 < y < box.height)

    half = _LEGS // 2
    (x, y), (behind_x, behind_y), (ahead_x, ahead_y) = path[half], path[half - 1], path[half + 1]
    heading = math.degrees(math.atan2(ahead_y - behind_y, ahead_x - behind_x))
    return [
        Shape(graticule, stroke="rule", weight=0.12),
        Shape(dots, stroke="faint", weight=1.0),
        Shape(line(path[: half + 1]), stroke="ink", weight=0.7, dash=(1.2, 1.8)),
        Shape(line(path[half:]), stroke="ink", weight=2.5),
        Shape(line(path[half:]), stroke="venom", weight=1.7),
        *(Shape(circle(*_along(path[half:], hour / hours), 1), "paper", "ink") for hour in range(1, hours)),
        *_airport(route.origin, path[0], leftwards=path[0][0] <= path[-1][0]),
        *_airport(route.destination, path[-1], leftwards=path[0][0] > path[-1][0]),
        Shape(circle(x, y, 6), "venom", "ink", 0.5),
        icon("airplane", x, y, 9, turn=heading + 45),
    ]


def _dot(x: float, y: float) -> str:
    return f"M{x:.2f} {y:.2f}L{x + 0.01:.2f} {y:.2f}"


def _along(path: Sequence[Point], share: float) -> Point:
    """Find the point that lies this share of the way along a path."""
    leg, part = divmod(share * (len(path) - 1), 1)
    (x, y), (u, v) = path[int(leg)], path[int(leg) + 1]
    return x + (u - x) * part, y + (v - y) * part


def _airport(airport: Airport, at: Point, *, leftwards: bool) -> list[Mark]:
    sign = Box(at[0] - 19.5 if leftwards else at[0] + 3.5, at[1] - 4, 16, 8)
    return [
        Shape(circle(*at, 1.9), "paper", "ink", 0.9),
        Shape(rect(sign, 1.5), "band", "ink"),
        label(sign.inset(1, 0), airport.code, STYLES["numeral"], "on-band", field="airport code"),
    ]


def great_circle(origin: Airport, destination: Airport) -> list[Point]:
    """List a course's longitudes and latitudes at even steps. Longitude runs on past 180, so the line never jumps."""
    start, end = _vector(origin), _vector(destination)
    arc = math.acos(max(-1, min(1, sum(a * b for a, b in zip(start, end, strict=True))))) or 1e-9
    course: list[Point] = []
    for leg in range(_LEGS + 1):
        before, after = math.sin(arc * (1 - leg / _LEGS)), math.sin(arc * leg / _LEGS)
        x, y, z = (before * a + after * b for a, b in zip(start, end, strict=True))
        lon = math.degrees(math.atan2(y, x))
        if course:
            lon += 360 * round((course[-1][0] - lon) / 360)
        course.append((lon, math.degrees(math.atan2(z, math.hypot(x, y)))))
    return course


def _vector(airport: Airport) -> tuple[float, float, float]:
    lat, lon = math.radians(airport.lat), math.radians(airport.lon)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)


def is_land(lon: float, lat: float) -> bool:
    if not -90 < lat < 90:
        return False
    column, row = int((lon + 180) / 360 * _MASK_WIDTH) % _MASK_WIDTH, int((90 - lat) / 180 * _MASK_HEIGHT)
    byte, bit = divmod(row * _MASK_WIDTH + column, 8)
    return bool(_land()[byte] & 0x80 >> bit)


@cache
def _land() -> bytes:
    """Read the mask, which has a bit for each quarter degree, in rows from the north."""
    return zlib.decompress((ART / "land.bits").read_bytes())
