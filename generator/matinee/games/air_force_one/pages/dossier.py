"""The pictures on the sheets: the cover, the photographs and the worked example."""

from matinee.design.picture import Box, Mark, Shape, Window, centred, circle, label, rect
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
    _, strip = box.rows(..., box.width * height / width)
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
            marks += aircraft.stairs(Box(x - 7, y - 3.4, 14, 6.8), 0.8)
        else:
            marks.append(Shape(f"M{x} {y - 8}v3.5m0 {door}v3.5", stroke="ink", weight=0.9))
            marks.append(aircraft.way_through(Doorway((x, y), upright=True, width=door, way=way), 0.9))
        marks.append(label(Box(x - pitch / 2, y + 9.4, pitch, 4), way, STYLES["sign"], "signal"))
        marks.append(label(Box(x - pitch / 2, y + 13.2, pitch, 4.4), cost, STYLES["strong"]))
    return marks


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
    for move in example.moves:
        (x, y), (end, _) = (frame.box(name).centre for name in (move.path[0], move.path[-1]))
        back = 2 if end < x else -2
        marks.append(
            Shape(f"M{x} {y}H{end + back * 2}m{back} -1.6l{-back} 1.6l{back} 1.6", stroke="signal", weight=0.7)
        )
    pins = [
        *((move.model.split()[0], move.path[0]) for move in example.moves),
        ("Star", example.hero),
        ("Snake", example.snake),
    ]
    for role, name in pins:
        x, y = frame.box(name).centre
        marks += [Shape(circle(x, y, 4.4), "paper", "ink", 0.3), figure(role, x, y + 3.6, 7.2)]
    return [Window(box, marks)]
