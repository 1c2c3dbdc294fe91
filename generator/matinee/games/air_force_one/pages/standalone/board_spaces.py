"""What is drawn in each Space of the board: its floor, its name, its exits and the counters that start there."""

from collections.abc import Iterator

from matinee.design.picture import Box, Group, Mark, Shape, circle, label, rect
from matinee.games.air_force_one import plan, skirmish
from matinee.games.air_force_one.pages.art import aircraft
from matinee.games.air_force_one.pages.art.furniture import FURNISHED
from matinee.games.air_force_one.pages.lettering import stair_letter
from matinee.games.air_force_one.pages.look import sized
from matinee.games.air_force_one.pages.standalone.board_layout import Half, in_corridor, swings_into
from matinee.games.air_force_one.pages.standalone.card_words import NUMBERS
from matinee.games.air_force_one.pages.standalone.counters import outline

PEN = 0.7  # an inner wall
_DISC = 2.9  # the radius of a Space's number


def starting(name: str) -> list[str]:
    """List the counters that start in a Space whatever the seed."""
    return [counter for counter, space in skirmish.POSTS.items() if space == name]


def _tint(name: str) -> str:
    return "mist" if in_corridor(name) else "paper"


def floor(half: Half, name: str) -> Iterator[Mark]:
    room, deck = half.rooms[name], plan.SPACES[name].deck
    if name == plan.LANDING_GEAR:
        yield Shape(rect(room, 2), stroke="ink", weight=0.45, dash=(1.5, 1.5))
        x, y = room.centre
        yield Shape(f"M{x - 8} {y + 5}h16M{x} {y + 5}v-11", stroke="rule", weight=1.2)
        yield from (Shape(rect(Box(x + dx, y - 3, 6, 16), 2), "skin", "rule") for dx in (-9, 3))
        yield label(room.rows(..., 6)[1], "There is no way in.", sized("card-aside", 8), "soft")
    elif plan.SPACES[name].y == (0, 3):
        yield Shape(aircraft.polygon(half.outline(deck, room.x, room.right)), "paper")
    else:
        yield Shape(rect(room), _tint(name))


def contents(half: Half, name: str) -> Iterator[Mark]:
    plate, words = half.name_plate(name), starting(name)
    places = half.counter_places(name) if words else []
    # The outlines keep away from the furniture, which stands by the name unless a door does.
    scenery = _scenery_place(half, name)
    places.sort(key=lambda p: (-round(abs(p.centre[1] - scenery.centre[1])), abs(p.centre[0] - scenery.centre[0])))
    places = places[: len(words)]
    if not any(place.overlaps(scenery) for place in places):
        yield from _furniture(name, scenery)
    for place, word in zip(sorted(places, key=lambda box: (box.y, box.x)), words, strict=True):
        yield from outline(place, word)
    number, title = plate.columns(2 * _DISC, ..., gap=0.9)
    yield Shape(rect(plate), _tint(name))
    yield from numbered(NUMBERS[name], number)
    yield label(title, name, sized("narrow", 10.5, 7.5), align="left")


def _scenery_place(half: Half, name: str) -> Box:
    room, plate = half.rooms[name], half.name_plate(name)
    if name == "Presidential Suite":
        return Box(plate.x, plate.bottom + 1, plate.width - 1, 8)
    if plan.SPACES[name].deck != 2:
        return room.inset(5, 1.4).rows(..., 9.4)[1]
    top = plate.bottom + 1.2 if plate.y < room.centre[1] else plate.y - 6
    return Box(room.x + 2, top, room.width - 4, 9.4 if plate.y < room.centre[1] else 5)


def _furniture(name: str, box: Box) -> Iterator[Mark]:
    if piece := next((piece for word, piece in FURNISHED.items() if word in name), None):
        unit = 7
        shapes = [Shape(path, "paper", "rule", 0.2 / unit) for path in piece(box.width / unit)]
        if plan.SPACES[name].deck == 2 and plan.SPACES[name].y[1] == 3:
            yield Group(shapes, box.centre[0], box.y, scale=unit)
        else:
            yield Group(shapes, box.centre[0], box.bottom, scale=unit, turn=180, mirror=True)


def numbered(number: int, box: Box) -> list[Mark]:
    digits = label(box.trimmed(bottom=0.2), str(number), sized("narrow", 11), "on-band")
    return [Shape(circle(*box.centre, _DISC), "band", "slate", 0.2), digits]


def flight(box: Box, letter: str) -> list[Mark]:
    return [*aircraft.stairs(box, PEN), label(box._replace(width=box.height), letter, sized("narrow", 10))]


def exits(half: Half, name: str) -> Iterator[Mark]:
    for to, sign in half.signs(name):
        yield from _crossing(half, to, sign)
    for way in half.ways_out(name):
        to = way.exit.to
        if way.gap is None:
            steps, caption = way.covers.columns(8.4, ..., gap=0.6)
            rises = plan.SPACES[to].deck > plan.SPACES[name].deck
            yield Shape(rect(way.covers), _tint(name))
            yield from flight(steps.inset(0, 1.8), stair_letter(name, to))
            yield label(
                caption.trimmed(left=0.3),
                f"{'Up' if rises else 'Down'} to {to}",
                sized("narrow", 8, 6.5),
                "slate",
                "left",
            )
        elif way.exit.way != "open" and (to not in half.rooms or swings_into(name, to) == name):
            (x, y), (room_x, room_y) = way.gap.at, half.rooms[name].centre
            gap = way.gap
            if to not in half.rooms:  # a hatch at the edge is drawn inboard, where the printer can reach it
                gap = gap._replace(at=(x + (0.9 if half.aft else -0.9), y))
            yield aircraft.way_through(gap, PEN, flipped=room_x < x if gap.upright else room_y < y)


def _crossing(half: Half, to: str, sign: Box) -> Iterator[Mark]:
    """Name the Space on the other half that an exit leads to, on a sign that points there."""
    point, butt, inward = (sign.x, sign.right, 2.4) if half.aft else (sign.right, sign.x, -2.4)
    sides = [(point + inward, sign.y), (butt, sign.y), (butt, sign.bottom), (point + inward, sign.bottom)]
    yield Shape(aircraft.polygon([(point, sign.centre[1]), *sides]), "marked", "signal", 0.25)
    yield label(sign.inset(1.6, 0), f"To {to}", sized("narrow", 7.4, 6.5))
