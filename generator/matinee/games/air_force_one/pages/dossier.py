"""The pictures on the sheets: the cover, the photographs and the worked example."""

from matinee.design.picture import Box, Mark, Point, Shape, Window, centred, circle, label, line, rect
from matinee.games.air_force_one import plan, rules
from matinee.games.air_force_one.pages import lettering
from matinee.games.air_force_one.pages.art import aircraft, ornament
from matinee.games.air_force_one.pages.art.airframe import Airframe, DeckPlace, Doorway
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.example import play_example
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.plan import Way


def cover(box: Box) -> list[Mark]:
    """Draw the serial's title card, which has the aircraft in the sights."""
    x, y = box.right - 43, box.centre[1]
    rings = ornament.target(x, y, 59, 4)
    return [Window(box.inset(0.2), [*rings, ornament.airliner(x - 1, y, 72, turn=-52)])]


def parade(box: Box) -> list[Mark]:
    """Draw the heroes facing the whole gang, with the President and his troubles between."""
    width, height = 192, 26
    facing_right = {"Co-star": 12, "Star": 34, "Snake": 55, "President": 76}
    facing_left = {"Ninja": 104, "Minion": 125, "Thug": 143, "Lieutenant": 162, "Leader": 180}
    marks: list[Mark] = [
        *(figure(role, x, height, 15 if role == "Snake" else 25) for role, x in facing_right.items()),
        *(figure(role, x, height, 25, mirror=True) for role, x in facing_left.items()),
        figure("Toupee", 90, 11, 12),
    ]
    _, strip = box.rows(..., min(box.height, box.width * height / width))
    return [centred(marks, width, height, strip)]


def photograph(role: str, box: Box) -> list[Mark]:
    hero = role in ("Star", "Co-star")
    height = min(box.height * 0.9, box.width * 1.15)
    disc = Shape(circle(box.centre[0], box.centre[1], min(box.width, box.height) * 0.42), "marked" if hero else "skin")
    return [
        Shape(rect(box), "paper", "ink", 0.25),
        disc,
        figure(role, box.centre[0], box.centre[1] + height / 2, height),
    ]


def move_costs(box: Box) -> list[Mark]:
    """Draw a hero's way down a corridor, with the cost of each thing in it."""
    y, door, pitch = box.y + 9, 9, (box.width - 22) / 4
    marks: list[Mark] = [
        Shape(f"M16 {y}H{box.right - 1}m-2.4-2l2.4 2l-2.4 2", stroke="rule", weight=0.6),
        figure("Star", 7, y + 14, 22),
    ]
    costs: dict[Way, str] = {"open": "Free", "door": f"{rules.DOOR_INCHES} in", "hatch": f"{rules.DOOR_INCHES} in"}
    costs["stairs"] = f"{rules.STAIR_INCHES} + {rules.DOOR_INCHES} in"
    for n, (way, cost) in enumerate(costs.items()):
        x = 17 + pitch * (n + 0.5)
        if way == "stairs":
            marks += aircraft.stairs(Box(x - 0.4, y - 3.4, 9, 6.8), 0.8)
            marks.append(aircraft.way_through(Doorway((x - 7.6, y), upright=True, width=6.8, way="door"), 0.9))
        else:
            marks.append(Shape(f"M{x} {y - 8}v3.5m0 {door}v3.5", stroke="ink", weight=0.9))
            marks.append(aircraft.way_through(Doorway((x, y), upright=True, width=door, way=way), 0.9))
        name = "opening" if way == "open" else way
        marks.append(label(Box(x - pitch / 2, y + 9.4, pitch, 4), name, STYLES["sign"], "signal"))
        marks.append(label(Box(x - pitch / 2, y + 13.2, pitch, 4.4), cost, STYLES["strong"]))
    return marks


def _pin(role: str, x: float, y: float, *, facing: int = 0) -> list[Mark]:
    """Draw a model on its base. `facing` adds a point to the left if it is -1, or to the right if it is 1."""
    point = [Shape(f"M{x + facing * 3.4} {y - 2.8}l{facing * 4} 2.8l{facing * -4} 2.8z", "ink")] if facing else []
    return [*point, Shape(circle(x, y, 4.4), "paper", "ink", 0.3), figure(role, x, y + 3.6, 7.2, mirror=facing < 0)]


def sight(box: Box) -> list[Mark]:
    """Draw what a Terrorist in a corridor can and cannot see."""
    room, corridor = box.inset(0.5).even_rows(2)
    x, y = box.x + box.width * 0.42, corridor.centre[1]
    ahead = corridor._replace(x=x, width=corridor.right - x)
    walls = f"{rect(box.inset(0.5))}M{room.x} {room.bottom}H{room.right}"
    marks: list[Mark] = [
        Shape(rect(ahead), "tint"),
        Shape(f"M{x} {corridor.y}V{corridor.bottom}", stroke="signal", weight=0.4, dash=(1, 1)),
        Shape(walls, stroke="ink", weight=0.7),
        *_pin("Minion", x, y, facing=1),
    ]
    heroes = (
        ("Star", corridor.right - 28, y, "Seen:\nahead of it", "signal"),
        ("Co-star", corridor.x + 6, y, "Unseen:\nbehind it", "ink"),
        ("Pilot", corridor.right - 28, room.centre[1], "Unseen:\nbehind a wall", "ink"),
    )
    for role, at_x, at_y, words, colour in heroes:
        caption = Box(at_x + 5.6, at_y - 5, 22, 10)
        marks += [*_pin(role, at_x, at_y), label(caption, words, STYLES["card-strong"], colour, align="left")]
    return marks


def _arrow(points: list[Point], colour: str, dash: tuple[float, ...] = ()) -> list[Mark]:
    """Draw a move whose last stretch is level or upright."""
    (x0, y0), (x, y) = points[-2:]
    dx, dy = (x > x0) - (x < x0), (y > y0) - (y < y0)
    head = [(x - 2 * dx - 1.5 * dy, y - 2 * dy - 1.5 * dx), (x, y), (x - 2 * dx + 1.5 * dy, y - 2 * dy + 1.5 * dx)]
    return [Shape(line(points), stroke=colour, weight=0.7, dash=dash), Shape(line(head), stroke=colour, weight=0.7)]


def example_plan(box: Box) -> list[Mark]:
    """Draw the worked example on the front of the main deck."""
    example, along = play_example(), box.width / 626
    deck = DeckPlace(left=-118 * along, middle=box.centre[1] - 2.2, width=box.height - 6, along=along, tail=0)
    # The other decks and the Landing Gear are put far outside the window.
    frame = Airframe(deck._replace(middle=-200), deck, deck._replace(middle=400), Box(0, 900, 90, 30))
    shaded = (name for move in example.moves for name in move.path[1:])
    marks: list[Mark] = [
        *(Shape(aircraft.polygon(frame.floor(name)), "tint") for name in shaded),
        *aircraft.structure(frame, 0.5),
        *aircraft.ways_through(frame, 0.5),
        *lettering.exit_numbers(frame, sized("narrow", 7)),
        *lettering.stair_letters(frame, sized("narrow", 7)),
    ]
    for name, space in plan.SPACES.items():
        if space.deck == 2 and 2 <= space.x[0] < 19:
            room = frame.box(name).inset(0.8)
            if space.y[0] > 0:
                place = room._replace(height=11)
            else:  # the moves run along these Spaces, so their names go below the hull
                place = Box(room.x - 1, room.bottom + 1.8, room.width + 2, 3.6)
            marks.append(label(place, name, sized("narrow", 7.6, 6)))
    idler, starts = example.moves[1], [frame.box(move.path[0]).centre[0] for move in example.moves]
    door, hall = frame.box(example.hero).centre[0], frame.box(example.crossed)
    y, inside = hall.centre[1] - 1, frame.box(example.hero).centre[1] - 2
    marks += [
        *_arrow([(hall.x + 7, y), (door - 2.6, y), (door - 2.6, inside + 5)], "slate", dash=(1.2, 1.2)),
        *_arrow([(starts[0], y), (door + 2.6, y), (door + 2.6, inside + 5)], "signal"),
        *_arrow([(starts[1], y), (frame.box(idler.path[-1]).centre[0], y)], "signal"),
        *_pin("Star", door, inside),
        *_pin("Snake", *frame.box(example.snake).centre),
    ]
    for move, x in zip(example.moves, starts, strict=True):
        marks += _pin(move.model.split()[0], x, y, facing=-1 if move.faces_nose else 1)
    return [Window(box, marks)]
