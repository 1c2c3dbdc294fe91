"""The location deck and the snake deck."""

from collections.abc import Iterator, Sequence

from matinee.design.picture import Box, Mark, Point, Shape, Span, Stamp, Text, circle, label, rect
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.pages import small_plan, wording
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.airframe import Airframe
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.lettering import stair_letter
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import SnakeCard, SnakeMove

EXPLAINED = {
    plan.LANDING_GEAR: (
        ("A model ", "is out of the game."),
        ("A snake ", "leaves the map until its number moves again."),
        ("The Toupee ", "returns to his head."),
        ("At set-up, ", "draw again for a model."),
    ),
    plan.SPECIAL: (
        ("The fullest Space. ", "Count the models of both casts."),
        ("Leave out ", "captive hostages, the President, the Toupee and snakes."),
        ("A tie? ", "Roll for it."),
    ),
}


def _frame(box: Box, footnote: str) -> list[Mark]:
    foot = Box(box.x, box.bottom - 5, box.width, 5)
    return [
        Shape(rect(foot), "mist"),
        Shape(rect(box), stroke="ink", weight=0.35),
        label(foot, footnote, STYLES["card-aside"]),
    ]


def _location_frame(box: Box) -> list[Mark]:
    band = Shape(rect(box._replace(height=14)), "band", "ink", 0.35)
    return [band, *_frame(box, "To match dice, put it back and shuffle.")]


def location_card(white: int, red: int, box: Box) -> list[Mark]:
    name, inner = plan.location(white, red), box.inset(2.2)
    deck = plan.DECKS[plan.SPACES[name].deck] if name in plan.SPACES else "Any deck"
    words = 19 if name in EXPLAINED else max(11, 3.6 * len(plan.exits(name)) + 1)
    picture = Box(inner.x, box.y + 28, inner.width, box.height - 35.4 - words)
    caption = Box(inner.x + 22, box.y + 1, inner.width - 22, 12)
    deck = "Outside" if name == plan.LANDING_GEAR else deck
    if name == plan.SPECIAL:
        crowd = [("Thug", -15), ("Star", -5), ("Minion", 15), ("Leader", 5)]
        x, _ = picture.centre
        drawn = [
            *ornament.target(*picture.centre, picture.height / 2),
            *(figure(r, x + dx * 1.15, picture.bottom - 3, 19) for r, dx in crowd),
        ]
    else:
        drawn = small_plan.place(name, picture)
    return [
        Stamp(_location_frame, box),
        *ornament.dice_cell(white, red, inner.x, box.y + 2.2, 9.6),
        label(caption, deck.replace(" ", "\n"), STYLES["spaced"], "on-band", "right"),
        label(Box(inner.x, box.y + 15, inner.width, 12), name, sized("banner", 15, 10), align="left"),
        *drawn,
        Text(Box(inner.x, picture.bottom + 1, inner.width, words), tuple(_ways_out(name)), valign="bottom"),
    ]


def _ways_out(name: str) -> Iterator[Span]:
    for lead, rest in EXPLAINED.get(name, ()):
        yield from (Span(lead, STYLES["card-strong"], gap=0), Span(rest, STYLES["card"]))
    for way in plan.exits(name) if name not in EXPLAINED else ():
        kind = f"stairs {stair_letter(name, way.to)}" if way.way == "stairs" else way.way
        yield Span(f"{way.number}  ", STYLES["card-strong"], "signal", 0)
        yield from (Span(f"{way.to} ", STYLES["card"]), Span(kind, STYLES["card-aside"], "soft"))


def snake_card(card: SnakeCard, box: Box) -> list[Mark]:
    inner, count = box.inset(2.2), len(card.moves)
    marks: list[Mark] = [
        Stamp(_snake_frame, box),
        label(Box(inner.x, box.y + 1, inner.width, 7.6), wording.snakes(count), STYLES["heading"]),
    ]
    room = Box(inner.x, box.y + 10.6, inner.width, box.height - 26.4)
    if not count:
        quiet = Box(room.x, room.bottom - 4, room.width, 12)
        return [
            *marks,
            *ornament.target(room.centre[0], room.y + 24, 21),
            figure("Snake", room.centre[0], room.y + 39, 31),
            label(quiet, "All is quiet.\nThey are digesting.", STYLES["telex"]),
        ]
    pitch = (13.5, 12, 10.4)[count - 1]
    for n, move in enumerate(card.moves):
        row, at = Box(room.x, room.y + n * pitch, room.width, pitch), move.location
        words = [Span(at.name, sized("card-strong", 10.5, 8))]
        words += [Span(note, STYLES["card-aside"], gap=0) for note in [wording.snake_arrives(at.name)] if note]
        marks += [*snake_number(move.token, row.x + 3.4, row.centre[1], 3.4)]
        marks.append(Text(Box(row.x + 8.4, row.y, row.width - 8.4, pitch), tuple(words), valign="middle"))
    top = room.y + count * pitch + 1
    picture = Box(room.x, top, room.width, room.bottom - top).inset(0, max(0, (room.bottom - top - 30) / 2))
    places = [move for move in card.moves if move.location.name != plan.SPECIAL]
    frame, drawn = small_plan.shaded(picture, [move.location.name for move in places])
    bite = Box(inner.x, room.bottom + 0.6, inner.width, 9.6)
    return [
        *marks,
        *drawn,
        *_pins(places, frame),
        label(bite, f"As it lands, it bites one model there at random: {wording.BITE}.", STYLES["card"]),
    ]


def _pins(moves: Sequence[SnakeMove], frame: Airframe) -> Iterator[Mark]:
    """From the nose back, each moved aft if it would cover the last."""
    pinned: list[Point] = []
    for move in sorted(moves, key=lambda move: frame.box(move.location.name).centre):
        x, y = frame.box(move.location.name).centre
        pinned.append((max([x, *(left + 4.1 for left, top in pinned if abs(top - y) < 4)]), y))
        yield from snake_number(move.token, *pinned[-1], 2)


def _snake_frame(box: Box) -> list[Mark]:
    band = Shape(rect(box._replace(height=9.6)), "orange", "ink", 0.35)
    return [band, *_frame(box, "To match dice, put it back and shuffle.")]


def snake_number(token: int, x: float, y: float, radius: float) -> list[Mark]:
    digit = label(Box(x, y, 0, 0).inset(-radius * 1.1), str(token), sized("sign", radius * 4))
    return [Shape(circle(x, y, radius), "orange", "ink", radius * 0.08), digit]


def back(title: str, box: Box) -> list[Mark]:
    return [Stamp(_back, title, box)]


def _back(title: str, box: Box) -> list[Mark]:
    x, y = box.centre[0], box.centre[1] - 4
    emblem = figure("Snake", x, y + 15, 31) if title == "Snakes" else ornament.airliner(x, y, 36, turn=40)
    return [
        *ornament.target(x, y, 23),
        emblem,
        label(Box(box.x, y - 33, box.width, 6), "Air Force One", STYLES["spaced"], "slate"),
        label(Box(box.x, y + 27, box.width, 10), title, STYLES["banner"]),
    ]
