"""The aircraft as line art: wings, hull, walls, and the symbols for each kind of way through."""

from collections.abc import Iterator

from matinee.design.picture import Box, Group, Mark, Shape, circle, line, rect
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.pages.art.airframe import STAIRWELL, Airframe, Doorway

_CORRIDORS = [name for name, space in plan.SPACES.items() if space.deck == 2 and space.y == (0, 1) and space.x[0] < 19]


def polygon(points: list[tuple[float, float]]) -> str:
    return line(points) + "z"


def wings(frame: Airframe, span: float, pen: float, *, tailplane: float = 1.5) -> Iterator[Mark]:
    """Draw wings that reach `span` beyond the hull, and a tailplane `tailplane` times as wide as the hull."""
    (fore, _), (aft, middle), half = frame.point(2, 10.6, 0), frame.point(2, 17, 1.5), frame.main.width / 2
    chord, (root, _), (_, end) = aft - fore, frame.point(2, 27, 0), frame.ends(2)
    sweep, tail = span * 0.95, end - root
    for side in (-1, 1):
        edge, tip = middle + side * half, middle + side * (half + span)
        for share in (0.26, 0.56):
            pod = Box(fore + sweep * share - chord * 0.27, edge + side * span * share, chord * 0.36, 0)
            pod = pod.inset(0, -min(chord * 0.07, span * 0.09))
            yield Shape(rect(pod, pod.height * 0.35), "paper", "slate", pen)
            yield Shape(rect(Box(pod.x + pod.width * 0.12, pod.y, pod.width * 0.1, pod.height)), "orange", "slate", pen)
        heel = (aft + sweep * 0.08, edge + side * span * 0.26)
        wing = [(fore, edge), (fore + sweep, tip), (fore + sweep + chord * 0.24, tip), heel, (aft, edge)]
        flaps = [(aft - chord * 0.14, edge), (heel[0] - chord * 0.12, heel[1]), (fore + sweep + chord * 0.19, tip)]
        yield from (Shape(polygon(wing), "mist", "slate", pen), Shape(line(flaps), stroke="rule", weight=pen))
        tip = middle + side * half * tailplane
        plane = [(root - tail * 0.2, middle), (end - tail * 0.2, tip), (end, tip), (end - tail * 0.2, middle)]
        yield Shape(polygon(plane), "mist", "slate", pen)


def floors(frame: Airframe, corridors: str = "mist") -> Iterator[Mark]:
    for deck in plan.DECKS:
        yield Shape(polygon(frame.outline(deck, *frame.ends(deck))), "skin")
        (tip, end), middle = frame.ends(deck), frame.deck(deck).middle
        ribs = (
            (x, frame.half_width(deck, x)) for x in (tip + frame.door * n for n in range(int((end - tip) / frame.door)))
        )
        yield Shape(
            "".join(line([(x, middle - half), (x, middle + half)]) for x, half in ribs),
            stroke="paper",
            weight=frame.door * 0.03,
        )
    for name in plan.SPACES:
        if name != plan.LANDING_GEAR:
            yield Shape(polygon(frame.floor(name)), corridors if name in _CORRIDORS else "paper")
    yield Shape(rect(frame.area(2, (STAIRWELL[0] - 0.1, STAIRWELL[1]), (1.2, 1.8))), "paper")


def structure(frame: Airframe, pen: float) -> Iterator[Mark]:
    """Draw the walls, the hulls and the Landing Gear's outline. `pen` is the weight of an inner wall."""
    yield Shape("".join(map(line, frame.walls())), stroke="ink", weight=pen)
    for deck in plan.DECKS:
        yield Shape(polygon(frame.outline(deck, *frame.ends(deck))), stroke="ink", weight=pen * 1.7)
    yield Shape(rect(frame.gear, pen * 2), stroke="ink", weight=pen * 0.7, dash=(pen * 2.5, pen * 2.5))


def trim(frame: Airframe, pen: float) -> Iterator[Mark]:
    """Draw the windscreen, the fin and the cabin windows."""
    (tip, _), (bulkhead, middle) = frame.ends(3), frame.point(3, 3, 1.5)
    reach, half = bulkhead - tip, frame.upper.width / 2
    for side in (-1, 1):
        for pane in (
            [(0.34, 0.04), (0.42, 0.34), (0.62, 0.3), (0.58, 0.04)],
            [(0.46, 0.42), (0.8, 0.72), (0.84, 0.54), (0.65, 0.37)],
        ):
            corners = [(tip + reach * x, middle + side * half * y) for x, y in pane]
            yield Shape(polygon(corners), "slate", "ink", pen * 0.4)
    (root, middle), (_, end) = frame.point(2, STAIRWELL[1] + 0.25, 1.5), frame.ends(2)
    half = frame.main.width * 0.035
    fin = f"M{root} {middle}Q{root} {middle - half * 2} {end} {middle}Q{root} {middle + half * 2} {root} {middle}z"
    yield Shape(fin, "orange", "ink", pen * 0.5)
    for y in (0, 3):
        row = [frame.point(2, 2.2, y), frame.point(2, 26.9, y)]
        yield Shape(line(row), stroke="paper", weight=pen * 0.7, dash=(frame.door * 0.2, frame.door * 0.5))


def way_through(gap: Doorway, pen: float, *, flipped: bool = False) -> Group:
    """Draw a doorway's symbol. A door swings right or down, unless it is `flipped`."""
    half = gap.width / 2
    if gap.way == "door":
        swing = f"M{-half} {gap.width}A{gap.width} {gap.width} 0 0 0 {half} 0"
        leaf = Shape(f"M{-half} 0v{gap.width}", stroke="signal", weight=pen * 0.9)
        marks = [Shape(swing, stroke="signal", weight=pen * 0.3), leaf]
    elif gap.way == "hatch":
        lid = Shape(rect(Box(-half, -half * 0.3, gap.width, half * 0.6), half * 0.3), "paper", "signal", pen * 0.7)
        wheel = circle(0, 0, half * 0.5)
        spokes = f"M{-half / 2} 0H{half / 2}M0 {-half / 2}V{half / 2}"
        marks = [lid, Shape(wheel, "paper", "signal", pen * 0.6), Shape(spokes, stroke="signal", weight=pen * 0.4)]
    else:
        marks = [Shape(f"M{-half} 0H{half}", stroke="slate", weight=pen * 0.55, dash=(0.01, pen * 1.8))]
    turn = -90 if gap.upright else 0
    if flipped:
        turn += 180
    return Group(marks, *gap.at, turn=turn)


def stairs(box: Box, pen: float) -> list[Mark]:
    """Draw a flight's treads, with a landing at the left for its letter."""
    run = box.width - box.height
    treads = "".join(f"M{box.x + box.height + run * n / 5} {box.y}v{box.height}" for n in range(5))
    return [Shape(rect(box), "marked", "ink", pen * 0.5), Shape(treads, stroke="ink", weight=pen * 0.4)]


def stair_door(flight: Box, pen: float) -> list[Mark]:
    """Wall a flight in, and hang a door at its landing that opens outwards."""
    walls = [(flight.x, flight.y), (flight.right, flight.y), (flight.right, flight.bottom), (flight.x, flight.bottom)]
    gap = Doorway((flight.x, flight.centre[1]), upright=True, width=flight.height, way="door")
    return [Shape(line(walls), stroke="ink", weight=pen), way_through(gap, pen, flipped=True)]


def has_stair_door(name: str) -> bool:
    """A stairway has one door, which is paid for once. It stands at the main deck's end."""
    return plan.SPACES[name].deck == 2


def _swings_back(frame: Airframe, a: str, b: str, gap: Doorway) -> bool:
    """Doors open into the roomier Space, and so never into a corridor."""
    room = max((b, a), key=lambda name: (name not in _CORRIDORS, "Door" not in name, frame.box(name).height))
    (room_x, room_y), (x, y) = frame.box(room).centre, gap.at
    return room_x <= x if gap.upright else room_y <= y


def ways_through(frame: Airframe, pen: float) -> Iterator[Mark]:
    for a, b, _ in plan.LINKS:
        if gap := frame.doorway(a, b):
            yield way_through(gap, pen, flipped=_swings_back(frame, a, b, gap))
            continue
        for here, there in ((a, b), (b, a)):
            yield from stairs(frame.flight(here, there), pen)
            if has_stair_door(here):
                yield from stair_door(frame.flight(here, there), pen)


def way_boxes(frame: Airframe) -> Iterator[Box]:
    """Give the box that each door, hatch and flight of stairs covers, with its swing."""
    for a, b, way in plan.LINKS:
        gap = frame.doorway(a, b)
        if gap is None:
            for here, there in ((a, b), (b, a)):
                flight = frame.flight(here, there)
                yield flight.trimmed(left=-flight.height if has_stair_door(here) else 0)
        elif way != "open":
            half = gap.width / 2
            covered = Box(-half, 0, gap.width, gap.width) if way == "door" else Box(-half, -half / 2, gap.width, half)
            yield way_through(gap, 1, flipped=_swings_back(frame, a, b, gap)).placed(covered)
