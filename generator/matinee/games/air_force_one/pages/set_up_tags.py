"""The tags on the set-up map, which show what starts in each Space."""

from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.games.air_force_one import forces
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import Rolled


class Tag(NamedTuple):
    words: str
    side: str


class _TagLook(NamedTuple):
    fill: str
    text: str
    corner: float
    outline: float


# The corners and outlines differ, so that grey tells the sides apart too.
_SIDES = {
    "hero": _TagLook("orange", "ink", corner=0.2, outline=0.55),
    "terrorist": _TagLook("ink", "paper", corner=0.2, outline=0.2),
    "hostage": _TagLook("paper", "ink", corner=1.7, outline=0.2),
    "neutral": _TagLook("marked", "ink", corner=1.7, outline=0),
}
_LETTER, _LINE = 1.13, 2.7  # an estimate of the width of a name's letters, and the height of its lines
_LEAST_PITCH, _PITCH = 3.2, 3.9  # from the top of one tag to the top of the next
_LEAST_WIDTH, _WIDTH = 9.5, 12.6


def starting(rolled: Rolled) -> dict[str, list[Tag]]:
    """List what starts in each Space."""
    tags: dict[str, list[Tag]] = {}
    if rolled.players == 2:
        for (letter, zone), side in zip(forces.ZONES.items(), ("hero", "terrorist"), strict=True):
            tags |= {name: [Tag(f"Cast {letter}", side)] for name in zone}
    for model, name in rolled.setup.places().items():
        if rolled.players == 1 or model.side == "neutral":
            tags.setdefault(name, []).append(Tag(str(model), model.side))
    for number, name in enumerate(forces.SNAKES_START, 1):
        tags.setdefault(name, []).append(Tag(f"Snake {number}", "neutral"))
    return tags


def chip(box: Box, side: str) -> Shape:
    fill, _, corner, outline = _SIDES[side]
    return Shape(rect(box, min(corner, box.height / 2)), fill, "ink" if outline else None, outline)


def tagged(floor: Box, ways: Sequence[Box], name: str, tags: Sequence[Tag]) -> Iterator[Mark]:
    """Write a Space's name, with a tag below it for each thing that starts there."""
    heading, *places = arranged(floor, ways, name, len(tags))
    yield Text(heading, (Span(name, STYLES["narrow"], "ink" if tags else "soft"),), align="centre", valign="bottom")
    for place, (words, side) in zip(places, tags, strict=True):
        yield chip(place, side)
        yield label(place, words, sized("narrow", 8, 6), _SIDES[side].text)


def arranged(floor: Box, ways: Sequence[Box], name: str, count: int) -> list[Box]:
    """Place a name and then its tags, clear of the doors and stairs in `ways` unless the Space is too crowded."""
    room = floor.inset(0.7, 1)
    centred = _stacked(room, name, count)
    if not any(box.overlaps(way) for box in centred for way in ways):
        return centred
    longest_word = max(map(len, name.split())) * _LETTER
    for part in sorted(_clear_parts(room, ways), key=lambda part: -part.width * part.height):
        if part.width >= max(longest_word, _LEAST_WIDTH):
            boxes = _stacked(part, name, count)
            if all(tag.width >= _LEAST_WIDTH and tag.height >= _LEAST_PITCH - 0.5 for tag in boxes[1:]):
                return boxes
    return centred


def _clear_parts(room: Box, ways: Sequence[Box]) -> Iterator[Box]:
    """Give the parts of a room that are left when it is cut back from each door and stair, on any side."""
    way = next((way.inset(-0.3) for way in ways if way.overlaps(room)), None)
    if way is None:
        yield room
        return
    for part in (
        room.trimmed(left=way.right - room.x),
        room.trimmed(right=room.right - way.x),
        room.trimmed(top=way.bottom - room.y),
        room.trimmed(bottom=room.bottom - way.y),
    ):
        if part.width > 0 and part.height > 2 * _LINE:
            yield from _clear_parts(part, ways)


def _stacked(room: Box, name: str, count: int) -> list[Box]:
    """Centre a name and its tags in a room, with two columns of tags if one would be too tall."""
    heading = _LINE * len(wrap(name, int(room.width / _LETTER), break_long_words=False)) + 0.2
    columns = 1 if heading + count * _LEAST_PITCH <= room.height else 2
    rows, width = ceil(count / columns), min(room.width / columns - 0.3, _WIDTH)
    pitch = min(_PITCH, (room.height - heading) / max(rows, 1))
    top = room.centre[1] - (heading + rows * pitch) / 2
    boxes = [Box(room.x, top, room.width, heading)]
    for n in range(count):
        row, column = divmod(n, columns)
        x = room.centre[0] + (column - columns / 2) * (width + 0.3) + 0.15
        boxes.append(Box(x, top + heading + 0.4 + row * pitch, width, pitch - 0.5))
    return boxes
