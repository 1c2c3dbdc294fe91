"""Flowing a player's handout onto narrow pages, which a phone shows without zooming."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from matinee.design.handout import Prop, at_least
from matinee.design.large_print import Block, Heading, LargeText, Paragraph, Picture, said
from matinee.design.picture import Box, Group, Mark, Shape, Span, label, rect
from matinee.design.pieces import LARGE
from matinee.design.theme import BOLD, TEXT, Style
from matinee.printing.layout.paper import Paper
from matinee.printing.pages.large_print import Compositor, Strip, fitting, stacked

PHONE = Paper("Phone", 100, 180)
_BODY, _LEAST = 12, 9  # points. On a phone, 12 pt comes out as large as the text of a web page
_MARGIN, _PAD, _FOOTER = 6.0, 3.5, 7.0
_SHORT = 30  # letters


@dataclass(frozen=True)
class PhoneCompositor(Compositor):
    accent: str
    large: bool

    def cover(self, title: str, player: str, where: str, props: Sequence[Prop], note: str) -> list[list[Mark]]:
        """Say whose handout this is and where they play, and then show their character."""
        width, size = self._room.width, self._size
        spans = [Span("For ", Style(TEXT, size), "soft"), Span(player, Style(BOLD, size))]
        if where:
            spans.append(Span(where, Style(TEXT, size), "soft", gap=0.4))
        address = self._text(spans, width)
        strips = [Strip([address], address.box.height, 3), *(strip for prop in props for strip in self._prop(prop))]
        return self._flow(title, "Your part", [*strips, *self._blocks([said("", note)], width)])

    def chapter(self, text: LargeText) -> list[list[Mark]]:
        return self._flow(text.title, text.title, list(self._blocks(text.blocks, self._room.width)))

    @property
    def _size(self) -> float:
        return LARGE if self.large else _BODY

    @property
    def _room(self) -> Box:
        return self.paper.sheet.inset(_MARGIN).trimmed(bottom=_FOOTER)

    def _sized(self, style: Style) -> Style:
        return at_least(LARGE if self.large else _LEAST, style)

    def _flow(self, title: str, running: str, strips: Sequence[Strip]) -> list[list[Mark]]:
        room, pages = self._room, list[list[Mark]]()
        marks, y = self._title(title, room.width, 20)
        while True:
            count = fitting(strips, room.height - y)
            pages.append([Group([*marks, *stacked(strips[:count], y)], room.x, room.y)])
            if not (strips := strips[count:]):
                return [[*page, *self._footer(running, n, len(pages))] for n, page in enumerate(pages, 1)]
            marks, y = [], -strips[0].gap

    def _footer(self, title: str, number: int, count: int) -> list[Mark]:
        """Pages are counted within a chapter, so that all the players at a table can share the pages of the rules."""
        foot, style = self._room._replace(y=self._room.bottom + 2, height=_FOOTER + 1), self._sized(Style(TEXT, _LEAST))
        name, place = foot.columns(..., 24)
        return [
            Shape(rect(foot._replace(height=0.3)), "rule"),
            label(name, title, style, "soft", align="left"),
            label(place, f"{number} of {count}", style, "soft", align="right"),
        ]

    def _blocks(self, blocks: Sequence[Block], width: float) -> Iterator[Strip]:
        style = self.theme.styles.get("heading", self.theme.styles["title"])
        style = replace(style, size=max(style.size, self._size + 2), floor=None, leading=1.1)
        for block in blocks:
            if isinstance(block, Heading):
                text = self._text([Span(block.text, style)], width)
                bar = Shape(rect(Box(0, text.box.height + 0.8, 14, 1)), self.accent)
                yield Strip([text, bar], text.box.height + 1.2, 6, leads=True)
            elif isinstance(block, Paragraph):
                yield from self._paragraph(block, width)
            elif isinstance(block, Picture):  # nobody writes on a phone, so boxes and lines are left out
                yield from self._strips([block], width, self._size, self._room.height)

    def _paragraph(self, paragraph: Paragraph, width: float) -> Iterator[Strip]:
        """A page may end at a line break, or inside a long paragraph. A few bold words stay with what follows them."""
        lines: list[list[tuple[str, bool]]] = [[]]
        for words, bold in paragraph.parts:
            first, *others = words.split("\n")
            lines[-1].append((first, bold))
            lines += [[(other, bold)] for other in others]
        for n, parts in enumerate(lines):
            is_short = sum(len(words) for words, _ in parts) < _SHORT
            leads = is_short and (n + 1 < len(lines) or all(bold for words, bold in parts if words))
            for strip in self._strips([Paragraph(parts)], width, self._size, tallest=self._room.height * 0.55):
                yield strip._replace(gap=1 if n else strip.gap, leads=leads)

    def _prop(self, prop: Prop) -> Iterator[Strip]:
        """Frame a prop with as many of its words as the first page could hold. Any others follow the frame."""
        width, words = self._room.width, list(self._blocks(prop.blocks, self._room.width - 2 * _PAD))
        x, y = prop.corner
        caption = self._text([replace(s, style=self._sized(s.style)) for s in prop.caption], width - x - _PAD, x, y)
        top = max(prop.height, caption.box.bottom + (0 if words else _PAD))
        inside, height = 0, top
        while inside < len(words) and height + words[inside].gap + words[inside].height < self._room.height - 34:
            height += words[inside].gap + words[inside].height
            inside += 1
        frame = Box(0, 0, width, height + (_PAD if inside else 0))
        drawing = prop.draw(self._sized, frame._replace(height=prop.height))
        marks = [*drawing, caption, Group(stacked(words[:inside], top), _PAD)]
        yield Strip([*marks, Shape(rect(frame), stroke="ink", weight=0.5)], frame.height, 3)
        yield from words[inside:]
