"""The board: the aircraft in two halves, with its key and the boxes for counters that are not aboard."""

from collections.abc import Iterator

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, label, line, rect
from matinee.design.pieces import Spread, shared
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.pages import lettering
from matinee.games.air_force_one.pages.art import aircraft, ornament
from matinee.games.air_force_one.pages.art.airframe import Doorway
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.pages.standalone import board_spaces as spaces
from matinee.games.air_force_one.pages.standalone.board_layout import DOOR, Half
from matinee.games.air_force_one.pages.standalone.board_spaces import PEN
from matinee.games.air_force_one.pages.standalone.counters import outline


def _half(aft: bool, box: Box) -> list[Mark]:
    half = Half(aft, box.width, box.height)
    marks = [*(_tailplane(half) if aft else ())]
    for deck, hull in half.hulls.items():
        marks.append(Shape(aircraft.polygon(half.outline(deck, hull.x, hull.right)), "skin"))
    for draw in (spaces.floor, spaces.contents, _walls):
        marks += (mark for name in half.rooms for mark in draw(half, name))
    marks += _hulls(half)
    marks += (mark for name in half.rooms for mark in spaces.exits(half, name))
    return [*marks, *(_aft_margins(half) if aft else _forward_margins(half))]


def _walls(half: Half, name: str) -> Iterator[Mark]:
    """Draw a Space's walls, but for those that a neighbour on this half draws. An open way has dashes instead."""
    ways = {way.to: way for way in plan.exits(name)}
    for other in plan.next_door(name):
        if other in half.rooms and other < name:
            continue
        wall, way = half.wall(name, other), ways.get(other)
        start, end = (wall.x, wall.y), (wall.right, wall.bottom)
        if way is None:
            yield Shape(line([start, end]), stroke="ink", weight=PEN)
        elif way.way == "open":
            yield _open_way(line([start, end]))
        else:
            gap = half.doorway(name, way)
            (x, y), (dx, dy) = gap.at, (0, DOOR / 2) if gap.upright else (DOOR / 2, 0)
            yield Shape(line([start, (x - dx, y - dy)]) + line([(x + dx, y + dy), end]), stroke="ink", weight=PEN)


def _open_way(path: str) -> Shape:
    return Shape(path, stroke="slate", weight=0.45, dash=(1.6, 1.7))


def _hulls(half: Half) -> Iterator[Mark]:
    """Draw each hull, open where it meets the other half, and the bulkheads at its ends."""
    for deck, hull in half.hulls.items():
        points = half.outline(deck, hull.x, hull.right)
        starboard, port = points[: len(points) // 2], points[len(points) // 2 :]
        yield Shape(line(starboard + port if half.aft else port + starboard), stroke="ink", weight=PEN * 1.6)
        rooms = [box for n, box in half.rooms.items() if plan.SPACES[n].deck == deck and n != plan.LANDING_GEAR]
        for x in (min(room.x for room in rooms), max(room.right for room in rooms)):
            if 1 < x < half.width - 1:
                middle, reach = hull.centre[1], half.half_width(deck, x)
                yield Shape(line([(x, middle - reach), (x, middle + reach)]), stroke="ink", weight=PEN)


def _deck_name(deck: int, x: float, y: float) -> Group:
    return Group([label(Box(-24, -4, 48, 8), plan.DECKS[deck], sized("sign", 9), "slate")], x, y, turn=-90)


def _forward_margins(half: Half) -> Iterator[Mark]:
    nose = half.place(23, 0.5, 27, 39)
    for side in (-1, 1):
        for pane in (
            [(0.34, 0.04), (0.42, 0.34), (0.62, 0.3), (0.58, 0.04)],
            [(0.46, 0.42), (0.8, 0.72), (0.84, 0.54), (0.65, 0.37)],
        ):
            corners = [(nose.x + nose.width * x, nose.centre[1] + side * nose.height / 2 * y) for x, y in pane]
            yield Shape(aircraft.polygon(corners), "slate", "ink", 0.25)
    for deck, x in ((3, 17), (2, 6), (1, 46.2)):
        yield _deck_name(deck, half.place(x, 0, 0, 0).x, half.hulls[deck].centre[1])
    heading = (
        Span("Air Force One", STYLES["spaced"], "signal"),
        Span("Forward half", sized("title", 19), gap=0.8),
        Span("The aft half joins on where the two arrows point.", STYLES["body"], gap=1.2),
        Span(lettering.RECONSTRUCTED, STYLES["card-aside"], "soft", gap=0.8),
    )
    yield Text(half.place(221, 0.5, 44, 39), heading, align="right")


def _tailplane(half: Half) -> Iterator[Mark]:
    for root, tip in ((62, 42.5), (128, 147.5)):
        corners = ((234, root), (256, tip), (264.5, tip), (259, 95))
        yield Shape(aircraft.polygon([half.place(x, y, 0, 0)[:2] for x, y in corners]), "mist", "slate", 0.25)


def _aft_margins(half: Half) -> Iterator[Mark]:
    fin = half.place(246, 95, 18, 0)
    curves = f"M{fin.x} {fin.y}Q{fin.x} {fin.y - 6} {fin.right} {fin.y}Q{fin.x} {fin.y + 6} {fin.x} {fin.y}z"
    yield Shape(curves, "orange", "ink", 0.3)
    for deck, x in ((2, 240), (1, 225)):
        yield _deck_name(deck, half.place(x, 0, 0, 0).x, half.hulls[deck].centre[1])
    key, out = half.place(0, 0.5, 264.5, 38.5).columns(..., 84, gap=3)
    yield from _key(key)
    yield Shape(rect(out, 2), stroke="slate", weight=0.4)
    yield Text(out.inset(1.5, 2), (Span("Off the board", sized("sign", 9), "slate"),), align="centre")
    yield ornament.stamp("Written out", out.centre[0], out.centre[1] + 3, width=44, height=10)


def _key(box: Box) -> Iterator[Mark]:
    heading, entries = box.rows(7, ...)
    title, note = heading.columns(38, ...)
    yield label(title, "Aft half", sized("title", 19), align="left")
    yield label(note, "The furniture is only scenery.", STYLES["body"], align="left")
    places = [place for column in entries.even_columns(2, gap=2) for place in column.even_rows(3)]
    words = (
        "A door joins two Spaces.",
        "So does a hatch.",
        "So does a dashed line.",
        "Stairs join the two Spaces that show their letter.",
        "Each Space has a number.",
        "Whoever is named starts here.",
    )
    symbols = []
    for place, text in zip(places, words, strict=True):
        symbol, caption = place.columns(11, ..., gap=2)
        symbols.append(symbol)
        yield label(caption, text, sized("card", 9.5), align="left")
    door, hatch, open_way, stairs, number, start = symbols
    for symbol, gap in (
        (door, Doorway((door.centre[0], door.y + 2.6), upright=False, width=5, way="door")),
        (hatch, Doorway(hatch.centre, upright=False, width=5, way="hatch")),
    ):
        yield Shape(f"M{symbol.x + 0.4} {gap.at[1]}h2.6m5 0h2.6", stroke="ink", weight=PEN)
        yield aircraft.way_through(gap, PEN)
    yield from spaces.flight(stairs.inset(0.6, 2.8), "A")
    yield from spaces.numbered(1, number)
    yield _open_way(f"M{open_way.x + 0.4} {open_way.centre[1]}H{open_way.right}")
    yield from outline(start, "Star")


BOARD = Spread(shared(_half, False), shared(_half, True))
