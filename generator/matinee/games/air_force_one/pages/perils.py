"""The Director's Cut's three Peril Cards, which are Matinee's own."""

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


def _snake_table() -> str:
    rows = rules.faces_for(rules.snakes_moved).items()
    return "; ".join(f"{wording.faces(faces)}, {('none', 'one', 'two', 'three')[count]}" for count, faces in rows)


_TOUPEE = {name: wording.faces(faces) for name, faces in rules.faces_for(rules.toupee).items()}
PERILS = (
    Peril(
        "Snakes on a Plane",
        "Snake",
        (
            (
                "After your turn, ",
                f"draw a snake card, or roll for how many move: {_snake_table()}. For "
                "each, roll its number and a random location.",
            ),
            (
                "Where it lands, ",
                f"it bites one model at random ({wording.BITE}), but never the President. "
                "In the Landing Gear it waits to be rolled again.",
            ),
            ("Walk in on snakes, ", "and your move ends in that Space. Each one there bites."),
            ("In a snake’s Space, ", "a model is disadvantaged and can’t shoot."),
            (
                "Attack one ",
                f"from its own Space: Defence {rules.SNAKE_DEFENCE}, 1 Health. It returns when its number next moves.",
            ),
        ),
    ),
    Peril(
        "Bad Hair Day",
        "Toupee",
        (
            (
                "After your turn, roll. ",
                f"On {_TOUPEE['home']}, the Toupee goes to the President’s head. On {_TOUPEE['flies']}, it "
                f"flies to a random location, where all test Body or fall. On {_TOUPEE['gusts']}, all in its "
                "Space test Body or fall, unless it was worn, and then it flies.",
            ),
            (
                "In its Space, ",
                "a model is disadvantaged and can’t shoot. To move, it must pass a "
                "Body test, or it falls and the action is spent.",
            ),
            (
                "It goes to his head ",
                "if it meets him, reaches the Landing Gear or is beaten in a fight: Defence "
                f"{rules.TOUPEE_DEFENCE}, 1 Health. There it does nothing.",
            ),
            ("It scores ", "no victory points, unless you both agree on some."),
        ),
    ),
    Peril(
        "They’re About to Blow!",
        "President",
        (
            (
                "After your turn, ",
                "roll a die and walk the President up to that many Spaces, wherever "
                "you like. Nothing blocks him or attacks him.",
            ),
            ("Then roll two dice ", f"for his vest. On {rules.FUSE_BURNS_UP_TO} or less, tick a box of the fuse."),
            ("A model in his Space ", "may spend an action to rub out one tick."),
            (
                "At the last box, ",
                "it blows, and the game ends. The cast with the model nearest to him "
                "takes the blame, and loses. A tie is a draw.",
            ),
            (
                "Left alone, ",
                f"it blows within {rules.TURNS} rolls in about one game in {round(1 / rules.blast_odds(rules.TURNS))}.",
            ),
        ),
        rules.FUSE_BOXES,
    ),
)


def peril_card(peril: Peril, box: Box) -> list[Mark]:
    header, body = _FRAME.rows(36, ...)
    titles, picture = header.inset(_MARGIN, 2).columns(51, ...)
    title, credit = titles.rows(..., 5, gap=1)
    inner = body.trimmed(left=_MARGIN, top=3, right=_MARGIN, bottom=2.4)
    above_fuse, fuse = inner.rows(..., 11, gap=1)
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
        label(credit, "A house card, by Matinee", STYLES["card-aside"], "soft", align="left"),
        Shape(rect(_FRAME) + f"M{body.x} {body.y}h{body.width}", stroke="ink", weight=0.35),
        Text(above_fuse if peril.boxes else inner, tuple(words)),
    ]
    if peril.boxes:
        marks += _fuse(peril.boxes, fuse.inset(0, 1))
    return marks


def _fuse(boxes: int, row: Box) -> list[Mark]:
    """Draw a cord that runs from the word "Fuse" through the boxes to tick."""
    caption, _, last_box = row.columns(16, ..., row.height)
    ticks = [last_box._replace(x=last_box.x - n * 22) for n in range(boxes)]
    cord = f"M{caption.right - 0.4} {row.centre[1]}H{last_box.x + 3.4}"
    return [
        label(caption, "Fuse", STYLES["heading"], "signal", align="left"),
        Shape(cord, stroke="signal", weight=0.8, dash=(1.4, 1.4)),
        *(Shape(rect(tick), "paper", "ink", 0.4) for tick in ticks),
    ]
