"""The cards, tokens and tracks of a game that is made of data."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from matinee.design.large_print import Block, Boxes, Figures, Heading, Item, Lines, Panel, Paragraph, run_in
from matinee.design.picture import Align, Box, Mark, Shape, Span, Text, circle, label, line, rect
from matinee.design.theme import BOLD, ITALIC, TEXT, Style
from matinee.games.from_data.definition import Track
from matinee.games.from_data.look import Look, rays


class Card(NamedTuple):
    title: str
    blocks: Sequence[Block]
    footer: str
    icon: str


def _spans(blocks: Sequence[Block], size: float) -> list[Span]:
    """Set a card's blocks as one text, which can then shrink to fit."""
    styles = {
        stress: Style(face, size, 8, leading=1.18) for stress, face in ((False, TEXT), (True, BOLD), ("italic", ITALIC))
    }
    spans: list[Span] = []
    for block in run_in(blocks):
        match block:
            case Panel():
                spans += _spans(block.blocks, size)
                continue
            case Heading():
                block = Paragraph([(block.text, True)])
            case Figures():
                block = Paragraph(
                    [("  ·  ".join(f"{name}\N{NO-BREAK SPACE}{rank}" for name, rank in block.cells), True)]
                )
            case Boxes():
                block = Paragraph(
                    [
                        (f"{block.lead} ", True),
                        (
                            " ".join(["[\N{NO-BREAK SPACE}\N{NO-BREAK SPACE}\N{NO-BREAK SPACE}]"] * len(block.labels)),
                            False,
                        ),
                    ]
                )
            case Lines():
                block = Paragraph([(block.lead, True), (("\n\N{NO-BREAK SPACE}\n" + "_" * 24) * block.lines, False)])
        if isinstance(block, Paragraph):
            parts = [part for part in block.parts if part[0]]
            spans += [Span(words, styles[stress], gap=None if n else 1.6) for n, (words, stress) in enumerate(parts)]
    return spans


def length(card: Card) -> int:
    return sum(len(span.text) for span in _spans(card.blocks, 10))


def face(look: Look, colour: str, card: Card, longest: int, box: Box) -> list[Mark]:
    """The fewer words that a deck's `longest` card has, the larger they all are, and the more room the picture gets."""
    letters = longest if length(card) else 0
    picture = 30 if longest < 110 else 23 if longest < 200 else 13
    align: Align = "left" if any(isinstance(block, Item) for block in card.blocks) else "centre"
    title_height = 0 if not card.title else 14 if letters else box.height - picture - 12
    sky, title, words, foot = box.rows(picture, title_height, ..., 8 if card.footer else 1)
    size = (15 if letters < 70 else 12.5) if not card.title else 11.5 if letters < 150 else 10
    marks: list[Mark] = [
        *rays(sky, sky.centre, colour, 12),
        Shape(line([(sky.x, sky.bottom), (sky.right, sky.bottom)]), stroke="ink", weight=0.35),
        *look.emblem(card.icon, sky.inset(2, picture / 9), colour),
    ]
    if card.title:
        marks.append(
            label(
                title.trimmed(left=2, top=1.8, right=2),
                card.title,
                look.display(18 if letters else 24, 8),
                field="the title",
            )
        )
    if letters:
        marks.append(Text(words.inset(2.6, 1), tuple(_spans(card.blocks, size)), align, "middle", field="the text"))
    if card.footer:
        marks += [
            Shape(rect(foot), colour, "ink", 0.35),
            label(
                foot.inset(1.5, 0.4),
                card.footer,
                replace(look.display(11, 8), leading=0.95),
                f"on-{colour}",
                field="the footer",
            ),
        ]
    return [*marks, Shape(rect(box), stroke="ink", weight=0.6)]


def back(look: Look, colour: str, name: str, game: str, emblem: str, box: Box) -> list[Mark]:
    top, middle, foot = box.inset(3).rows(18, ..., 12, gap=3)
    return [
        *rays(box, middle.centre, colour, 12),
        Shape(rect(box), stroke="ink", weight=0.6),
        label(top, name, look.display(24, 9)),
        *look.emblem(emblem, middle.inset(8), colour),
        label(foot, game, look.display(10, 6.5)),
    ]


def token(look: Look, colour: str, name: str, emblem: str, box: Box) -> list[Mark]:
    picture, words = box.rows(..., 8)
    return [
        *look.emblem(emblem, picture.inset(0.8), colour),
        label(words, name, look.display(11, 6.5), field="the token"),
    ]


def tracks(look: Look, title: str, listed: Sequence[Track], box: Box) -> list[Mark]:
    """Share a page among some tracks, by their lengths."""
    head, body = box.rows(18, ..., gap=5)
    shares = [math.sqrt(track.spaces) for track in listed]
    rows = body.rows(*((body.height - 6 * len(listed)) * share / sum(shares) for share in shares), gap=6)
    marks = look.masthead(listed[0].name if len(listed) == 1 else "Tracks", title, head)
    for track, row in zip(listed, rows, strict=True):
        name, advice, spaces = row.rows(9 if listed[1:] else 0, 13 if track.text else 0, ..., gap=1)
        marks += [label(name, track.name, look.display(18, 9), align="left")] if listed[1:] else []
        marks += [
            label(advice, track.text, Style(TEXT, 12, 9.5), align="left", field=track.name),
            *_path(look, track, spaces),
        ]
    return marks


def _path(look: Look, track: Track, box: Box) -> list[Mark]:
    """Wind the spaces to and fro down a box, as large as they can be."""

    def side(across: int) -> float:
        return min(box.width / across, box.height / math.ceil(track.spaces / across), 64)

    # Rows that come out even are worth a little of that size.
    across = max(range(track.spaces, 1, -1), key=lambda n: side(n) * (1 - 0.5 * (-track.spaces % n) / n))
    rows = [row.even_columns(across) for row in box.even_rows(math.ceil(track.spaces / across))]
    cells = [cell for n, row in enumerate(rows) for cell in (row[::-1] if n % 2 else row)][: track.spaces]
    radius, road = side(across) * 0.43, line([cell.centre for cell in cells])
    marks: list[Mark] = [
        Shape(road, stroke="ink", weight=radius * 0.4 + 0.8),
        Shape(road, stroke="accent", weight=radius * 0.4),
    ]
    for number, cell in enumerate(cells, track.first):
        (x, y), words = cell.centre, track.marks.get(number, "")
        inside = Box(x - radius * 0.76, y - radius * 0.72, radius * 1.52, radius * 1.44)
        marks.append(Shape(circle(x, y, radius), "accent-tint" if words else "paper", "ink", 0.9 if words else 0.5))
        marks.append(Shape(circle(x, y, radius * 0.92), stroke="accent", weight=radius * 0.04))
        if cell is cells[-1] and radius > 16:
            picture, inside = inside.rows(radius * 0.62, ...)
            marks += look.emblem(track.icon, picture, "accent")
        spans = [Span(str(number), look.display(radius * 1.05, 7), "accent-type" if words else "soft")]
        spans += [Span(words, Style(BOLD, max(9.5, radius * 0.55), 7, leading=1.08, condenses=True), gap=0.4)]
        marks.append(Text(inside, tuple(spans), "centre", "middle", field=f"space {number} of {track.name}"))
    return marks
