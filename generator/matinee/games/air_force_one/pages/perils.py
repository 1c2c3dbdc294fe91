"""The Director's Cut's three Peril Cards, which are Matinee's own."""

from functools import cache
from typing import NamedTuple

from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.games.air_force_one import rules
from matinee.games.air_force_one.pages import wording
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES, sized

SIZE = 96, 128
IMPRINT = Box(3, 123, 90, 3)
_FRAME = Box(3, 3, 90, 119.4)
_MARGIN = 3.4


class Peril(NamedTuple):
    title: str
    role: str
    rules: tuple[tuple[str, str], ...]
    boxes: int = 0
    wires: int = 0


def _snake_table() -> str:
    rows = rules.faces_for(rules.snakes_moved).items()
    return ", ".join(f"{('none', 'one', 'two', 'three')[count]} on {wording.faces(faces)}" for count, faces in rows)


_TOUPEE = {name: wording.faces(faces) for name, faces in rules.faces_for(rules.toupee).items()}
_PESTS = (
    Peril(
        "Snakes on a Plane",
        "Snake",
        (
            (
                "After your turn, ",
                f"draw a snake card, or roll a die for how many snakes move: {_snake_table()}. For "
                "each move, roll the snake’s number and a random location.",
            ),
            (
                "Where a snake lands, ",
                f"it bites one model at random ({wording.BITE}), but never the President. "
                "In the Landing Gear it waits to be rolled again.",
            ),
            ("A model that enters ", "a snake’s Space must end its move there. Each snake there bites it."),
            ("In a snake’s Space, ", "a model is disadvantaged and can’t shoot."),
            (
                "Attack a snake ",
                f"from its own Space. It has Defence {rules.SNAKE_DEFENCE} and 1 Health. "
                "A dead snake returns when its number is next rolled.",
            ),
        ),
    ),
    Peril(
        "Bad Hair Day",
        "Toupee",
        (
            (
                "After your turn, ",
                f"roll a die. On {_TOUPEE['home']}, the Toupee goes to the President’s head. On {_TOUPEE['flies']}, it "
                f"flies to a random location and gusts there. On {_TOUPEE['gusts']}, it does the same, but first "
                "gusts where it is, unless he is wearing it.",
            ),
            ("When it gusts, ", "both casts’ models in its Space take a Body test. Those that fail fall over."),
            (
                "A model in its Space ",
                "is disadvantaged and can’t shoot. To move, the model must pass a "
                "Body test, or it falls and the action is spent.",
            ),
            (
                "The President puts it on ",
                "if it is in his Space, reaches the Landing Gear or is beaten in a fight. It has Defence "
                f"{rules.TOUPEE_DEFENCE} and 1 Health. It does nothing while he wears it.",
            ),
            ("It scores ", "no victory points, unless you both agree on some."),
        ),
    ),
)


@cache
def perils() -> tuple[Peril, ...]:
    return (*_PESTS, _vest())


def _vest() -> Peril:
    left_alone = round(1 / rules.blast_odds(rules.TURNS))
    defused = round(1 / rules.blast_odds_when_defusing(rules.TURNS, first_try=rules.CARDS_AN_ACT + 1))
    return Peril(
        "They’re About to Blow!",
        "President",
        (
            (
                "After your turn, ",
                "roll a die and walk the President up to that many Spaces, wherever "
                "you like. Nothing blocks him or attacks him.",
            ),
            (
                "Then roll two dice. ",
                f"On a total of {rules.FUSE_BURNS_UP_TO} or less, tick a box of the fuse. At the last box "
                "the vest blows up, and both players lose.",
            ),
            (
                "Once in your turn, ",
                f"a model of yours in his Space may spend an action to roll a die. On {rules.WIRE_CUT_FROM} or more "
                f"it cuts a wire. Write your initial on that wire, and score {rules.WIRE_POINTS} victory point. "
                "When every wire is cut, the vest is safe.",
            ),
            (
                "Left alone, ",
                f"it blows up in about 1 game in {left_alone}. If somebody tries a wire in every turn "
                f"from Act 2 on, that falls to 1 in {defused}.",
            ),
        ),
        rules.FUSE_BOXES,
        rules.WIRES,
    )


def peril_card(peril: Peril, box: Box) -> list[Mark]:
    header, body = _FRAME.rows(36, ...)
    titles, picture = header.inset(_MARGIN, 2).columns(51, ...)
    title, credit = titles.rows(..., 5, gap=1)
    inner = body.trimmed(left=_MARGIN, top=3, right=_MARGIN, bottom=2.4)
    above_fuse, fuse = inner.rows(..., 17, gap=1)
    portrait_x = picture.x + 17
    words = [
        span
        for lead, rest in peril.rules
        for span in (Span(lead, sized("card-strong", 11, 8), gap=2.2), Span(rest, sized("card", 11, 8)))
    ]
    heading = (Span("Peril Card", STYLES["spaced"], "signal"), Span(peril.title, sized("banner", 18, 12), gap=1))
    marks: list[Mark] = [
        Shape(rect(header), "tint"),
        *ornament.target(portrait_x, picture.centre[1], picture.height / 2),
        figure(peril.role, portrait_x, picture.bottom - 3, 26),
        Text(title, heading, valign="middle"),
        label(credit, wording.HOUSE_CARD, STYLES["card-aside"], "soft", align="left"),
        Shape(rect(_FRAME) + f"M{body.x} {body.y}h{body.width}", stroke="ink", weight=0.35),
        Text(above_fuse if peril.boxes else inner, tuple(words)),
    ]
    if peril.boxes:
        fuse_row, wire_row = fuse.even_rows(2, gap=2)
        marks += _cord("Fuse", peril.boxes, fuse_row, dash=(1.4, 1.4))
        marks += _cord("Wires", peril.wires, wire_row)
    return marks


def _cord(name: str, boxes: int, row: Box, *, dash: tuple[float, ...] = ()) -> list[Mark]:
    """Draw a cord that runs from its name through the boxes to fill in."""
    caption, _, last_box = row.columns(19, ..., row.height)
    ticks = [last_box._replace(x=last_box.x - n * 22) for n in range(boxes)]
    cord = f"M{caption.right - 0.4} {row.centre[1]}H{last_box.x + 3.4}"
    return [
        label(caption, name, STYLES["heading"], "signal", align="left"),
        Shape(cord, stroke="signal", weight=0.8, dash=dash),
        *(Shape(rect(tick), "paper", "ink", 0.4) for tick in ticks),
    ]
