"""What is drawn in each Space of the board: its floor, its name, its exits and the counters that start there."""

from collections.abc import Iterator

from matinee.design.picture import Box, Group, Mark, Point, Shape, Window, circle, label, line, rect
from matinee.games.air_force_one import forces, plan
from matinee.games.air_force_one.pages.art import aircraft
from matinee.games.air_force_one.pages.art.furniture import FURNISHED
from matinee.games.air_force_one.pages.art.ornament import dice_cell
from matinee.games.air_force_one.pages.lettering import stair_letter
from matinee.games.air_force_one.pages.look import sized
from matinee.games.air_force_one.pages.standalone.board_layout import DISC, Half, swings_into
from matinee.games.air_force_one.pages.standalone.counters import short_name
from matinee.games.air_force_one.skirmish.sight import in_sight

PEN = 0.7  # an inner wall
_DIE = 4
# One Space from each group that see one another, and the group's pattern. Groups that touch have different ones.
_PATTERNS = {
    "Main Entrance": "dots",
    "Rear Conference Room": "rising",
    "Rear Staff Room": "falling",
    "Port Guest Area": "rising",
    "Port Security Area": "falling",
    "Rear Door Area": "rising",
}
_TINTS = {None: "paper", "dots": "mist", "falling": "mist", "rising": "tint"}


def pattern_of(name: str) -> str | None:
    return next((pattern for member, pattern in _PATTERNS.items() if member in in_sight(name)), None)


def patterned(box: Box, pattern: str) -> Window:
    """Fill a box with a pattern, which runs on unbroken into the next box."""
    pitch, top, bottom = 3, box.y, box.bottom
    if pattern == "dots":
        left = box.x // pitch * pitch
        rows = (line([(left, y), (box.right, y)]) for y in range(int(top // pitch * pitch), int(bottom) + 1, pitch))
        marks = Shape("".join(rows), stroke="rule", weight=0.5, dash=(0.01, pitch - 0.01))
    else:
        lean, colour, weight = (-1, "marked", 0.25) if pattern == "rising" else (1, "rule", 0.12)
        starts = range(int((box.x - bottom) // pitch * pitch), int(box.right + bottom), pitch)
        stripes = (line([(x + lean * top, top), (x + lean * bottom, bottom)]) for x in starts)
        marks = Shape("".join(stripes), stroke=colour, weight=weight)
    return Window(box, [Shape(rect(box), _TINTS[pattern]), marks])


def starting(name: str) -> list[str]:
    """List the words on the counters that start in a Space whatever the seed."""
    snakes = [f"Snake {number}" for number, space in enumerate(forces.SNAKES_START, 1) if space == name]
    return [short_name(model) for model, space in forces.posts().items() if space == name] + snakes


def ghost(box: Box, words: str) -> list[Mark]:
    outline = Shape(rect(box.inset(0.7), 1), "paper", "soft", 0.2, dash=(0.7, 0.9))
    return [outline, label(box.inset(1.2), words, sized("narrow", 13 if len(words) < 5 else 9, 7), "soft")]


def floor(half: Half, name: str) -> Iterator[Mark]:
    room, deck = half.rooms[name], plan.SPACES[name].deck
    if name == plan.LANDING_GEAR:
        yield Shape(rect(room, 2), stroke="ink", weight=0.45, dash=(1.5, 1.5))
        x, y = room.centre
        yield Shape(f"M{x - 8} {y + 5}h16M{x} {y + 5}v-11", stroke="rule", weight=1.2)
        yield from (Shape(rect(Box(x + dx, y - 3, 6, 16), 2), "skin", "rule") for dx in (-9, 3))
    elif pattern := pattern_of(name):
        yield patterned(room, pattern)
    elif plan.SPACES[name].y == (0, 3):
        yield Shape(aircraft.polygon(half.outline(deck, room.x, room.right)), "paper")
    else:
        yield Shape(rect(room), "paper")


def contents(half: Half, name: str) -> Iterator[Mark]:
    space, plate, words = plan.SPACES[name], half.name_plate(name), starting(name)
    places = half.counter_places(name) if words else []
    # The ghosts keep away from the furniture, which stands by the name unless a door does.
    scenery = _scenery_place(half, name)
    places.sort(key=lambda p: (-round(abs(p.centre[1] - scenery.centre[1])), abs(p.centre[0] - scenery.centre[0])))
    places = places[: len(words)]
    if not any(place.overlaps(scenery) for place in places):
        yield from _furniture(name, scenery)
    for place, word in zip(sorted(places, key=lambda box: (box.y, box.x)), words, strict=True):
        yield from ghost(place, word)
    dice, title = plate.columns(_DIE * 2.14, ..., gap=0.9)
    yield Shape(rect(plate), _TINTS[pattern_of(name)])
    yield from dice_cell(space.white, space.red, dice.x + 0.1, dice.centre[1] - _DIE / 2, _DIE)
    yield label(title, name, sized("narrow", 9.4, 8), align="left")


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


def numbered(number: int, at: Point) -> list[Mark]:
    digit = label(Box(*at, 0, 0).inset(-DISC).trimmed(bottom=0.2), str(number), sized("narrow", 9.5), "on-band")
    return [Shape(circle(*at, DISC - 0.1), "band", "slate", 0.2), digit]


def flight(box: Box, letter: str) -> list[Mark]:
    return [*aircraft.stairs(box, PEN), label(box._replace(width=box.height), letter, sized("narrow", 10))]


def exits(half: Half, name: str) -> Iterator[Mark]:
    for to, sign in half.signs(name):
        yield from _crossing(half, to, sign)
    for way in half.ways_out(name):
        to = way.exit.to
        if way.gap is None:
            _, steps, caption = way.covers.columns(2 * DISC, 8.4, ..., gap=0.6)
            rises = plan.SPACES[to].deck > plan.SPACES[name].deck
            yield Shape(rect(way.covers), _TINTS[pattern_of(name)])
            yield from flight(steps.inset(0, 1.1), stair_letter(name, to))
            yield label(
                caption.trimmed(left=0.3),
                f"{'Up' if rises else 'Down'} to {to}",
                sized("narrow", 7, 6.5),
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
