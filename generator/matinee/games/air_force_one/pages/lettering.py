"""What is written on a plan: names, dice cells, exit numbers and the key."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Literal

from matinee.design.picture import Box, Mark, Point, Shape, Span, Text, circle, label, rect
from matinee.design.theme import Style
from matinee.games.air_force_one import plan, rules
from matinee.games.air_force_one.pages.art import aircraft
from matinee.games.air_force_one.pages.art.airframe import Airframe, Doorway
from matinee.games.air_force_one.pages.art.ornament import dice_cell
from matinee.games.air_force_one.pages.look import sized

INCH = 25.4
_SEAM_GAP = 1.0  # between a label and a seam
RECONSTRUCTED = "This plan is Matinee’s own reconstruction."
OURS = f"{RECONSTRUCTED} Furniture is only scenery."
_FLIGHTS = {
    frozenset((a, b)): letter
    for letter, (a, b, _) in zip("ABC", (link for link in plan.LINKS if link[2] == "stairs"), strict=True)
}
_KEY: dict[plan.Way | Literal["exit", "dice"], str] = {
    "door": f"Door: {rules.DOOR_INCHES} in",
    "hatch": f"Hatch: {rules.DOOR_INCHES} in",
    "open": "Opening: free",
    "stairs": f"Stairs: {rules.STAIR_INCHES} in, and {rules.DOOR_INCHES} in for their one door",
    "exit": "Exit, for rolling a direction",
    "dice": "White die, red die",
}


def name_place(frame: Airframe, name: str) -> Point:
    """Find the middle of a Space's label, clear of its doors, stairs and furniture."""
    space, (x, y) = plan.SPACES[name], frame.box(name).centre
    if name == plan.LANDING_GEAR:
        return x, y
    usual_y = {(1, 3): 2.06, (0, 1.5): 1.02, (1.5, 3): 1.98, (0, 3): 1.55, (2, 3): 2.68, (1, 2): 1.5, (0, 1): 0.42}
    own_y = {"Port Toilet": 0.32, "Security Corridor": 0.56, "Main Entrance": 0.56, "Forward Conference Room": 1.99}
    plan_y = own_y[name] if name in own_y else usual_y[space.y]
    nudge = {"Port Toilet": -0.3, "Starboard Toilet": -0.3, "Presidential Suite": -0.5}
    return x + nudge.get(name, 0) * frame.door, frame.point(space.deck, 0, plan_y)[1]


def _line_height(style: Style) -> float:
    return style.size * style.leading * 0.353  # points to millimetres


def _letter_width(style: Style) -> float:
    return _line_height(style) * (0.72 if style.caps else 0.44)  # an estimate


def _name_room(frame: Airframe, name: str) -> Box:
    """Give the stretch of floor that a Space's name may take up, as a box with no height."""
    (x, y), room = name_place(frame, name), frame.box(name)
    width = room.width - 2 * abs(x - room.centre[0]) - frame.door * 0.22
    width -= frame.door * {"Senior Staff Room Corridor": 0.2, "Rear Door Area": 0.9}.get(name, 0)
    return Box(x - width / 2, y, width, 0)


def _least_width(name: str, style: Style, dice: float) -> float:
    """Estimate the width of a label that has one word on each line."""
    return max(dice * 2.2, max(map(len, name.split())) * _letter_width(style))


def _beside_seams(room: Box, name: str, style: Style, dice: float, seams: Sequence[Box]) -> Box:
    """Narrow a name's room to its widest part between upright seams, unless the name would not fit there."""
    upright = [seam for seam in seams if seam.height > seam.width and seam.right > room.x and seam.x < room.right]
    starts = [room.x, *(seam.right + _SEAM_GAP for seam in upright)]
    ends = [*(seam.x - _SEAM_GAP for seam in upright), room.right]
    start, end = max(zip(starts, ends, strict=True), key=lambda part: part[1] - part[0])
    if not upright or end - start < _least_width(name, style, dice):
        return room
    width = min(end - start, (len(name) + 1) * _letter_width(style))
    return room._replace(x=min(max(room.centre[0] - width / 2, start), end - width), width=width)


def _name_box(room: Box, name: str, style: Style, dice: float) -> Box:
    height = len(wrap(name, int(room.width / _letter_width(style)), break_long_words=False)) * _line_height(style)
    return Box(room.x, room.y - (height + dice * 1.1) / 2 - 0.2, room.width, height + 0.2)


def names(frame: Airframe, style: Style, dice: float, seams: Sequence[Box] = ()) -> Iterator[Mark]:
    """Write each Space's name, with its dice beneath. A label moves aside from a seam that crosses its Space."""
    for name, space in plan.SPACES.items():
        box = _name_box(_beside_seams(_name_room(frame, name), name, style, dice, seams), name, style, dice)
        yield Text(box, (Span(name, style),), align="centre", valign="bottom")
        yield from dice_cell(space.white, space.red, box.centre[0] - dice * 1.07, box.bottom + dice * 0.14, dice)


def name_cores(frame: Airframe, style: Style, dice: float) -> Iterator[Box]:
    """Give the part of each label's room where a seam would leave the label too little space on both sides.

    The width is negative in a long Space, since only a seam wider than that could do so.
    """
    for name in plan.SPACES:
        room, least = _name_room(frame, name), _least_width(name, style, dice) + _SEAM_GAP
        box = _name_box(room, name, style, dice).trimmed(bottom=-dice * 1.2)
        yield box._replace(x=room.right - least, width=2 * least - room.width)


def _numbered(number: int, at: Point, style: Style) -> list[Mark]:
    radius = style.size * 0.215
    disc = Box(at[0], at[1], 0, 0).inset(-radius * 1.2)
    return [Shape(circle(*at, radius), "band", "slate", radius * 0.12), label(disc, str(number), style, "on-band")]


def exit_numbers(frame: Airframe, style: Style) -> Iterator[Mark]:
    for number, at in _exit_places(frame, style):
        yield from _numbered(number, at, style)


def exit_boxes(frame: Airframe, style: Style) -> Iterator[Box]:
    return (Box(*at, 0, 0).inset(-style.size * 0.23) for _, at in _exit_places(frame, style))


def _exit_places(frame: Airframe, style: Style) -> Iterator[tuple[int, Point]]:
    reach = style.size * 0.215 + frame.door * 0.11
    for name in plan.SPACES:
        for way in plan.exits(name):
            if gap := frame.doorway(name, way.to):
                at = _inside_doorway(frame, frame.box(name), gap, reach)
            else:
                flight = frame.flight(name, way.to)
                at = (flight.x - reach, flight.centre[1])
                if aircraft.has_stair_door(name):  # tucked inside the door's swing
                    at = (
                        flight.x - max(flight.height * 0.36, style.size * 0.26),
                        flight.centre[1] - flight.height * 0.08,
                    )
            yield way.number, at


def _inside_doorway(frame: Airframe, room: Box, gap: Doorway, reach: float) -> Point:
    """Find the place for an exit's number, `reach` into the room from its doorway."""
    x, y = gap.at
    if gap.way == "hatch":
        reach += frame.door * 0.2  # to clear the lid
    if not gap.upright:
        return x, y + (reach if room.centre[1] > y else -reach)
    if room.height < frame.main.width * 0.34 and gap.width > frame.door * 1.5:
        y -= gap.width * 0.34  # a narrow room needs its middle for its name
    return x + (reach if room.centre[0] > x else -reach), y


def stair_letters(frame: Airframe, style: Style) -> Iterator[Mark]:
    for ends, letter in _FLIGHTS.items():
        for here, there in (sorted(ends), sorted(ends, reverse=True)):
            flight = frame.flight(here, there)
            yield label(flight._replace(width=flight.height), letter, style)


def stair_letter(a: str, b: str) -> str:
    return _FLIGHTS[frozenset((a, b))]


def inch_scale(x: float, y: float, *, inch: float, inches: int, height: float, size: float) -> Iterator[Mark]:
    for n in range(inches):
        yield Shape(rect(Box(x + n * inch, y, inch, height)), "paper" if n % 2 else "slate", "ink", height * 0.1)
    for n in range(inches + 1):
        words = Box(x + n * inch - size, y + height * 1.2, size * 2, size * 0.45)
        yield label(words, f"{n} in" if n == inches else str(n), sized("small", size))


def key(places: list[Box], *, door: float, pen: float, size: float) -> Iterator[Mark]:
    """Draw the key's six entries, one in each box: the four ways through, an exit number and a pair of dice."""
    for box, (entry, text) in zip(places, _KEY.items(), strict=True):
        symbol, words = box.columns(door * 1.8, ..., gap=door * 0.3)
        x, y = symbol.centre
        if entry == "stairs":
            flight = Box(x - door * 0.35, y - door * 0.3, door * 1.25, door * 0.6)
            yield from (*aircraft.stairs(flight, pen), *aircraft.stair_door(flight, pen))
        elif entry == "exit":
            yield from _numbered(1, (x, y), sized("narrow", size))
        elif entry == "dice":
            yield from dice_cell(2, 5, x - door * 0.7, y - door / 3, door / 1.5)
        else:
            if entry == "door":
                y -= door * 0.45  # to leave room for its swing
            yield Shape(f"M{symbol.x} {y}h{door * 0.4}m{door} 0h{door * 0.4}", stroke="ink", weight=pen)
            yield aircraft.way_through(Doorway((x, y), upright=False, width=door, way=entry), pen)
        yield label(words, text, sized("small", size), align="left")
