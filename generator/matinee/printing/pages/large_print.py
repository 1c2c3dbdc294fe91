"""Flowing large-print texts onto pages and cards, with nothing under 16 pt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from matinee.base.errors import SHORTEN, TooLong, quoted
from matinee.design.large_print import (
    Block,
    Boxes,
    Figures,
    Heading,
    LargeCards,
    LargeText,
    Lines,
    Panel,
    Paragraph,
    Picture,
    run_in,
)
from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, label, rect
from matinee.design.pieces import LARGE, Cutouts, DrawnPage
from matinee.design.theme import BOLD, TEXT, Style, Theme
from matinee.printing.layout.paper import Paper
from matinee.printing.pages.furniture import LARGE_FOOTER
from matinee.printing.text.fitting import depth
from matinee.printing.text.library import FontLibrary

_CARDS = ((48, 64), (96, 64), (96, 128), (192, 128), (192, 256))
_MARGIN, _IMPRINT = 3.0, 7.0
_BOX, _LINE = 14.0, 12.0


class Strip(NamedTuple):
    """A block, or as much of one as may not be parted, drawn from y = 0."""

    marks: list[Mark]
    height: float
    gap: float  # above it
    leads: bool = False  # so it can't be last on a page
    header: "Strip | None" = None  # of its table, which is repeated if this row starts a column


@dataclass(frozen=True)
class Compositor:
    theme: Theme
    fonts: FontLibrary
    paper: Paper

    def pages(self, large_texts: Sequence[LargeText]) -> list[DrawnPage]:
        room, pages = self.paper.live_area, []
        bottom = room.height - LARGE_FOOTER
        for large_text in large_texts:
            strips = list(self._strips(large_text.blocks, room.width, LARGE + 1, bottom - 60))
            title = large_text.title
            while True:
                marks, y = self._title(title, room.width, 28)
                count = fitting(strips, bottom - y)
                pages.append(DrawnPage(partial(_drawn, [*marks, *stacked(strips[:count], y)]), large=True))
                if not (strips := strips[count:]):
                    break
                title = f"{large_text.title}, continued"
        return pages

    def cards(self, cards: LargeCards) -> Cutouts:
        for width, height in _CARDS:
            faces = [self._card(card, Box(0, 0, width, height)) for card in cards.cards]
            if all(faces):
                imprint = Box(_MARGIN, height - _IMPRINT - 1.4, width - 2 * _MARGIN, _IMPRINT)
                name = cards.name if width > 50 else ""  # the smallest card has no room for it
                drawn, titles = [partial(_drawn, face) for face in faces], [card.title for card in cards.cards]
                return Cutouts(name, drawn, (width, height), imprint, late=cards.late, titles=titles)
        title = next(card.title for card, face in zip(cards.cards, faces, strict=True) if not face)
        raise TooLong(f"The card {quoted(title)} is too long for large print. {SHORTEN}", title)

    def _card(self, card: LargeText, box: Box) -> list[Mark]:
        """Draw a card, or nothing if its text doesn't fit."""
        frame = box.inset(_MARGIN)._replace(height=box.height - _MARGIN - _IMPRINT - 2)
        marks, y = self._title(card.title, frame.width, 20)
        strips = list(self._strips(card.blocks, frame.width - 6, LARGE, frame.height))
        if y + sum(strip.gap + strip.height for strip in strips) > frame.height - 2:
            return []
        inside = [*marks, Group(stacked(strips, y), 3)]
        return [Group(inside, frame.x, frame.y), Shape(rect(frame, 2), stroke="ink", weight=0.6)]

    def _text(self, spans: Sequence[Span], width: float, x: float = 0, y: float = 0) -> Text:
        text = Text(Box(x, y, width, 0), tuple(spans))
        return replace(text, box=text.box._replace(height=depth(text, self.fonts)))

    def _title(self, title: str, width: float, size: float) -> tuple[list[Mark], float]:
        """Draw a title in the game's own display face, though never in capitals, which would change a name."""
        style = replace(self.theme.styles["title"], size=size * 1.1, floor=None, caps=False, leading=1.1)
        text = self._text([Span(title, style, "on-band")], width - 6, 3, 2.6)
        band = Box(0, 0, width, text.box.height + 5.2)
        return [Shape(rect(band, 2), "band", "ink", 0.6), text], band.height

    def _strips(self, blocks: Sequence[Block], width: float, size: float, tallest: float) -> Iterator[Strip]:
        body, bold = Style(TEXT, size, leading=1.26), Style(BOLD, size, leading=1.26)
        for block in run_in(blocks):
            match block:
                case Heading():
                    text = self._text([Span(block.text, replace(bold, size=size + 3))], width)
                    rule = Shape(f"M0 {text.box.height + 0.6}h{width}", stroke="ink", weight=0.6)
                    yield Strip([text, rule], text.box.height + 1, 6.4, leads=True)
                case Paragraph():
                    text = self._text([Span(words, bold if heavy else body) for words, heavy in block.parts], width)
                    if text.box.height > tallest:
                        yield from self._strips(halved(block), width, size, tallest)
                    elif text.box.height:
                        yield Strip([text], text.box.height, 3)
                case Picture():
                    yield Strip([*block.face(Box(0, 0, width, block.height))], block.height, 3)
                case Panel():
                    yield from self._strips(block.blocks, width, size, tallest)
                case Figures():
                    yield from self._boxes(Boxes("", [f"{name} {value}" for name, value in block.cells]), width, bold)
                case Boxes():
                    yield from self._boxes(block, width, bold)
                case Lines():
                    yield from self._lines(block, width, bold)

    def _boxes(self, block: Boxes, width: float, style: Style) -> Iterator[Strip]:
        wide = max(_BOX, 4 + style.size * 0.21 * max(map(len, block.labels), default=0))
        across = max(1, int((width + 1.6) / (wide + 1.6)))
        if block.lead:
            lead = self._text([Span(block.lead, style)], width)
            yield Strip([lead], lead.box.height, 3, leads=True)
        for first in range(0, len(block.labels), across):
            marks: list[Mark] = []
            for n, words in enumerate(block.labels[first : first + across]):
                cell = Box(n * (wide + 1.6), 0, wide, _BOX)
                marks += [Shape(rect(cell, 1.6), "paper", "ink", 0.6), label(cell, words, style)]
            yield Strip(marks, _BOX, 1.6)

    def _lines(self, block: Lines, width: float, style: Style) -> Iterator[Strip]:
        lead = self._text([Span(block.lead, style)], width)
        rule = Shape(f"M0 {_LINE}h{width}", stroke="ink", weight=0.4)
        beside = len(block.lead) * style.size * 0.2 < width * 0.6
        if not beside:
            yield Strip([lead], lead.box.height, 3, leads=True)
        for n in range(block.lines):
            marks: list[Mark] = [rule, Group([lead], 0, _LINE - lead.box.height)] if beside and not n else [rule]
            yield Strip(marks, _LINE, 0)


def _drawn(marks: list[Mark], box: Box) -> list[Mark]:
    return marks


def halved(paragraph: Paragraph) -> list[Paragraph]:
    """Cut a paragraph near its middle: after a sentence if one ends there, or else after a word."""
    letters = [(letter, bold) for words, bold in paragraph.parts for letter in words]
    text, middle = "".join(letter for letter, _ in letters), len(letters) // 2
    for pattern in (r"[.!?][*†”]* |\n", " ", "."):
        if ends := [found.end() for found in re.finditer(pattern, text) if abs(found.end() - middle) <= middle * 0.7]:
            break
    cut = min(ends, key=lambda end: abs(end - middle))
    runs = (groupby(half, key=lambda each: each[1]) for half in (letters[:cut], letters[cut:]))
    return [Paragraph([("".join(letter for letter, _ in run), bold) for bold, run in half]) for half in runs]


def fitting(strips: Sequence[Strip], room: float) -> int:
    count = 0
    while count < len(strips) and (room := room - strips[count].gap - strips[count].height) >= 0:
        count += 1
    while 1 < count < len(strips) and strips[count - 1].leads:
        count -= 1
    if strips and not count:
        raise TooLong(f"A title is too long for a page of large print. {SHORTEN}")
    return count


def stacked(strips: Sequence[Strip], y: float) -> list[Mark]:
    marks: list[Mark] = []
    for strip in strips:
        marks.append(Group(strip.marks, 0, y + strip.gap))
        y += strip.gap + strip.height
    return marks
