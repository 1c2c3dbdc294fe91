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
        ("The Toupee ", "goes to the President."),
        ("At set-up, ", "draw again for a model."),
    ),
    plan.SPECIAL: (
        ("The fullest Space. ", "Count the models of both casts."),
        ("Leave out ", "captive hostages, the President, the Toupee and snakes."),
        ("Roll a die ", "to settle a tie."),
    ),
}
_MARGIN = 2.2
_LOCATION_BAND, _SNAKE_BAND, _FOOT = 14, 9.6, 5  # heights


def _frame(box: Box, band_height: float, colour: str) -> list[Mark]:
    """Draw what every card of a deck has: the band at the top, the border and the footnote."""
    band, _, foot = box.rows(band_height, ..., _FOOT)
    return [
        Shape(rect(band), colour, "ink", 0.35),
        Shape(rect(foot), "mist"),
        Shape(rect(box), stroke="ink", weight=0.35),
        label(foot, wording.SHUFFLE, STYLES["card-aside"]),
    ]


def location_card(white: int, red: int, box: Box) -> list[Mark]:
    name = plan.location(white, red)
    words_height = 19 if name in EXPLAINED else max(11, 3.6 * len(plan.exits(name)) + 1)
    header, body, _ = box.inset(_MARGIN, 0).rows(28, ..., _FOOT + 1.4)
    band, title = header.rows(_LOCATION_BAND, 12, gap=1)
    picture, words = body.rows(..., words_height, gap=1)
    dice, caption = band.columns(22, ...)
    return [
        Stamp(_frame, box, _LOCATION_BAND, "band"),
        *ornament.dice_cell(white, red, dice.x, dice.y + _MARGIN, 9.6),
        label(caption.inset(0, 1), _deck_name(name).replace(" ", "\n"), STYLES["spaced"], "on-band", align="right"),
        label(title, name, sized("banner", 15, 10), align="left"),
        *(_crowd(picture) if name == plan.SPECIAL else small_plan.place(name, picture)),
        Text(words, tuple(_ways_out(name)), valign="bottom"),
    ]


def _deck_name(name: str) -> str:
    if name == plan.SPECIAL:
        return "Any deck"
    if name == plan.LANDING_GEAR:
        return "Outside"
    return plan.DECKS[plan.SPACES[name].deck]


def _crowd(box: Box) -> list[Mark]:
    """Draw the picture for Special, which has no place on the plan."""
    x, y = box.centre
    crowd = [("Thug", -15), ("Star", -5), ("Minion", 15), ("Leader", 5)]
    return [
        *ornament.target(x, y, box.height / 2),
        *(figure(role, x + offset * 1.15, box.bottom - 3, 19) for role, offset in crowd),
    ]


def _ways_out(name: str) -> Iterator[Span]:
    """List a Space's exits, or explain a location that has none."""
    if name in EXPLAINED:
        for lead, rest in EXPLAINED[name]:
            yield Span(lead, STYLES["card-strong"], gap=0)
            yield Span(rest, STYLES["card"])
        return
    for way in plan.exits(name):
        kind = f"stairs {stair_letter(name, way.to)}" if way.way == "stairs" else way.way.replace("open", "opening")
        yield Span(f"{way.number}  ", STYLES["card-strong"], "signal", gap=0)
        yield Span(f"{way.to} ", STYLES["card"])
        yield Span(kind, STYLES["card-aside"], "soft")


def snake_card(card: SnakeCard, box: Box) -> list[Mark]:
    header, body, bite, _ = box.inset(_MARGIN, 0).rows(_SNAKE_BAND + 1, ..., 10.8, _FOOT)
    band = header._replace(height=_SNAKE_BAND)
    heading: list[Mark] = [
        Stamp(_frame, box, _SNAKE_BAND, "orange"),
        label(band.inset(0, 1), wording.snakes(len(card.moves)), STYLES["heading"]),
    ]
    if not card.moves:
        return [*heading, *_all_quiet(body)]
    bites = wording.bites(len(card.moves))
    return [*heading, *_snake_moves(card.moves, body), label(bite.inset(0, 0.6), bites, STYLES["card"])]


def _all_quiet(box: Box) -> list[Mark]:
    picture, words = box.trimmed(bottom=-8).rows(..., 12)  # the words also use the room for the bite
    return [
        *ornament.target(picture.centre[0], picture.y + 24, 21),
        figure("Snake", picture.centre[0], picture.y + 39, 31),
        label(words, "All is quiet.\nThey are digesting.", STYLES["telex"]),
    ]


def _snake_moves(moves: Sequence[SnakeMove], box: Box) -> Iterator[Mark]:
    """List where each snake goes, and pin those places on a plan below the list."""
    row_height = {1: 13.5, 2: 12, 3: 10.4}[len(moves)]
    listing = box._replace(height=len(moves) * row_height)
    for move, row in zip(moves, listing.even_rows(len(moves)), strict=True):
        number, place = row.columns(6.8, ..., gap=1.6)
        words = [Span(move.location.name, sized("card-strong", 10.5, 8))]
        if note := wording.snake_arrives(move.location.name):
            words.append(Span(note, STYLES["card-aside"], gap=0))
        yield from snake_number(move.token, *number.centre, number.width / 2)
        yield Text(place, tuple(words), valign="middle")
    top = listing.bottom + 1
    below = box._replace(y=top, height=box.bottom - top)
    picture = below.inset(0, max(0, (below.height - 30) / 2))  # at most 30 mm high
    on_plan = [move for move in moves if move.location.name != plan.SPECIAL]
    frame, drawn = small_plan.shaded(picture, [move.location.name for move in on_plan])
    yield from drawn
    yield from _pins(on_plan, frame)


def _pins(moves: Sequence[SnakeMove], frame: Airframe) -> Iterator[Mark]:
    """Pin each snake's number on the plan, from the nose back. A pin moves aft if it would cover another."""
    pinned: list[Point] = []
    for move in sorted(moves, key=lambda move: frame.box(move.location.name).centre):
        x, y = frame.box(move.location.name).centre
        clear_of_others = [other_x + 4.1 for other_x, other_y in pinned if abs(other_y - y) < 4]
        x = max([x, *clear_of_others])
        pinned.append((x, y))
        yield from snake_number(move.token, x, y, 2)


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
