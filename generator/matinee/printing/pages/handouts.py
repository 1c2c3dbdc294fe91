"""Flowing a player's handout onto narrow pages, which a phone shows without zooming."""

import math
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from matinee.design.handout import HandoutLook, Prop, at_least
from matinee.design.large_print import Block, Figures, Heading, LargeText, Panel, Paragraph, Picture, Stress, run_in
from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, Window, centred, label, rect
from matinee.design.pieces import LARGE
from matinee.design.theme import BOLD, ITALIC, TEXT, Style
from matinee.printing.layout.paper import Paper
from matinee.printing.pages.large_print import Compositor, Strip, fitting, halved, stacked

PHONE = Paper("Phone", 100, 200)
_BODY, _LEAST = 12, 9  # points. On a phone, 12 pt comes out as large as the text of a web page
_LEAST_IN_A_PICTURE = 7
_OVERHANG = 0.8  # an italic f or j reaches this far to the left of its line
_MARGIN, _PAD, _FOOTER, _MASTHEAD = 6.4, 3.5, 6.8, 17.0
_PANEL_PAD = 2.2  # above and below a panel's contents
_BADGE = 25.0  # pictures that are no wider than this stand beside the words that follow them
_SHORT = 30  # letters


@dataclass(frozen=True)
class PhoneCompositor(Compositor):
    look: HandoutLook
    large: bool

    def cover(self, title: str, player: str, where: str, props: Sequence[Prop], note: str) -> list[list[Mark]]:
        """Say whose handout this is and where they play, and then show their character."""
        width, size = self._room.width, self._size
        spans = [Span("For ", Style(TEXT, size), "soft"), Span(player, Style(BOLD, size))]
        if where:
            spans.append(Span(where, Style(TEXT, size), "soft", gap=0.4))
        address = self._text(spans, width)
        strips = [Strip([address], address.box.height, 2), *(strip for prop in props for strip in self._prop(prop))]
        strips += self._blocks([Paragraph([(note, False)], aside=True)], width)
        return self._flow(title, "Your part", strips, 0)

    def chapter(self, text: LargeText, number: int) -> list[list[Mark]]:
        return self._flow(text.title, text.title, list(self._blocks(text.blocks, self._room.width)), number)

    @property
    def _size(self) -> float:
        return LARGE if self.large else _BODY

    @property
    def _room(self) -> Box:
        return self.paper.sheet.inset(_MARGIN).trimmed(bottom=_FOOTER)

    def _sized(self, style: Style) -> Style:
        return at_least(LARGE if self.large else _LEAST, style)

    def _flow(self, title: str, running: str, strips: Sequence[Strip], chapter: int) -> list[list[Mark]]:
        room, pages = self._room, list[list[Mark]]()
        marks, y = [*self.look.masthead(title, self._sized, Box(0, 0, room.width, _MASTHEAD))], _MASTHEAD
        while strips:
            strips = _closed_up(strips, room.height - y)
            count = fitting(strips, room.height - y)
            on_page, strips = strips[:count], strips[count:]
            marks += stacked(on_page, y)
            if not strips:
                marks += self._tailpiece(chapter, room._replace(x=0, y=0).trimmed(top=y + _height(on_page)))
            pages.append([Group(marks, room.x, room.y)])
            marks, y = [], -strips[0].gap if strips else 0
        return [[*page, *self._footer(running, n, len(pages))] for n, page in enumerate(pages, 1)]

    def _tailpiece(self, chapter: int, left_over: Box) -> list[Mark]:
        picture, room = self.look.tailpieces[chapter % len(self.look.tailpieces)], left_over.inset(4, 7)
        if room.height < picture.height * 0.6:
            return []
        tallest = room.inset(0, max(0, room.height - picture.height * 1.3) / 2)
        return [centred(_marks(picture), picture.width, picture.height, tallest)]

    def _footer(self, title: str, number: int, count: int) -> list[Mark]:
        """Pages are counted within a chapter, so that all the players at a table can share the pages of the rules."""
        foot = self._room._replace(y=self._room.bottom, height=_FOOTER).trimmed(top=1)
        style = self._sized(Style(TEXT, _LEAST, leading=1))
        name, place = foot.columns(..., 24)
        return [
            Shape(rect(Box(foot.x, foot.y - 0.5, foot.width, 0.2)), "rule"),
            label(name, title, style, "soft", align="left"),
            label(place, f"{number} of {count}", style, "soft", align="right"),
        ]

    def _blocks(self, blocks: Sequence[Block], width: float) -> Iterator[Strip]:
        """Nobody writes on a phone, so boxes and lines are left out."""
        queue = deque(
            block for block in run_in(blocks) if not isinstance(block, Picture) or self._is_legible(block, width)
        )
        after_heading = False
        while queue:
            match block := queue.popleft():
                case Picture() if 0 < block.width <= _BADGE:
                    queue.appendleft(block)
                    yield from self._beside(queue, width)
                case Picture():
                    wide = block.width or width
                    box = Box(0, 0, width, block.height * min(1, width / wide))
                    marks: list[Mark] = [centred(_marks(block._replace(width=wide)), wide, block.height, box)]
                    yield Strip(marks, box.height, 4, leads=bool(queue) and not isinstance(queue[0], Heading))
                case Heading():
                    yield self._heading(block, width)
                case Paragraph():
                    for strip in self._paragraph(block, width):
                        yield strip._replace(gap=1.4, leads=True) if block.aside and after_heading else strip
                case Panel():
                    yield from self._panel(block, width)
                case Figures():
                    yield self._figures(block, width)
            after_heading = isinstance(block, Heading)

    def _is_legible(self, picture: Picture, width: float) -> bool:
        """A picture only repeats the text, so one whose lettering would be too small for this reader is left out."""
        scale = min(1, width / (picture.width or width))
        least = _least_type(_marks(picture._replace(width=picture.width or width)))
        return least * scale >= (LARGE if self.large else _LEAST_IN_A_PICTURE)

    def _beside(self, queue: deque[Block], width: float) -> Iterator[Strip]:
        """Take a run of small pictures from the queue, and the words that go beside them. A long run goes above."""
        marks, x, height = list[Mark](), 0.0, 0.0
        while queue and isinstance(picture := queue[0], Picture) and 0 < picture.width <= _BADGE:
            marks.append(Group(_marks(picture), x))
            x, height = x + picture.width + 0.4, max(height, picture.height)
            queue.popleft()
        if x > _BADGE + 1 or not (queue and _is_text(queue[0])):
            scale = min(1, width / x)
            yield Strip([Group(marks, scale=scale)], height * scale, 4, leads=bool(queue))
            return
        x, words, first = x + 2, list[Strip](), queue[0]
        # A sentence beside a die or an icon is all that it stands for. A label has its explanation beside it too.
        is_sentence = isinstance(first, Paragraph) and first.parts[-1][0].rstrip(" *†").endswith(".")
        room = 0 if is_sentence else height - 1
        while not words or (queue and isinstance(queue[0], Paragraph) and _height(words) - words[0].gap < room):
            if isinstance(block := queue.popleft(), Heading):
                words.append(self._heading(block, width - x))
            elif isinstance(block, Paragraph):
                head, *rest = self._parted(block, width - x)
                strips = self._paragraph(head, width - x, lead="ink" if words else self.look.lead)
                words += [strip._replace(gap=1) if words else strip for strip in strips]
                words[-1] = words[-1]._replace(leads=words[-1].leads or (head.aside and isinstance(first, Heading)))
                queue.extendleft(reversed(rest))
        gap, depth = words[0].gap, _height(words) - words[0].gap
        drop = max(0, min(height - depth, height - words[0].height if height < 10 else height) / 2)
        marks.append(Group(stacked(words, drop - gap), x))
        yield Strip(marks, max(height, drop + depth), max(gap, 3.4), words[-1].leads and depth < 20)

    def _heading(self, heading: Heading, width: float) -> Strip:
        style = self.theme.styles.get("heading", self.theme.styles["title"])
        size = max(style.size, self._size + (0 if heading.minor else 2))
        style = replace(style, size=size, floor=None, leading=1.1)
        # A display face may lack the dagger, and would then be replaced for the whole heading.
        spans = [
            Span(part, Style(BOLD, self._size, leading=1) if part == "†" else style)
            for part in re.split("(†)", heading.text)
        ]
        text = self._text(spans, width)
        if heading.minor:
            return Strip([text], text.box.height, 4.4, leads=True)
        rule = Shape(rect(Box(0, text.box.height + 0.8, width, 0.7)), self.look.rule)
        return Strip([text, rule], text.box.height + 1.5, 6, leads=True)

    def _spans(self, paragraph: Paragraph, lead: str = "ink") -> list[Span]:
        """Large print has no italics and no pale or coloured words, which are harder to read."""
        face, colour = (ITALIC, "soft") if paragraph.aside and not self.large else (TEXT, "ink")
        plain, strong = (Style(each, self._size, leading=1.24) for each in (face, BOLD))
        return [
            Span(words, strong, "ink" if n or self.large else lead) if bold else Span(words, plain, colour)
            for n, (words, bold) in enumerate(part for part in paragraph.parts if part[0])
        ]

    def _parted(self, paragraph: Paragraph, width: float) -> list[Paragraph]:
        """Divide a long paragraph, which would be hard to read on a phone and would leave a hole on the page before."""
        if self._text(self._spans(paragraph), width).box.height <= self._room.height * (0.6 if self.large else 0.36):
            return [paragraph]
        return [
            part for half in halved(paragraph) for part in self._parted(half._replace(aside=paragraph.aside), width)
        ]

    def _paragraph(self, paragraph: Paragraph, width: float, lead: str = "ink") -> Iterator[Strip]:
        """A page may end at a line break, or inside a long paragraph. A few bold words stay with what follows them."""
        lines: list[list[tuple[str, Stress]]] = [[]]
        for words, bold in paragraph.parts:
            first, *others = words.split("\n")
            lines[-1].append((first, bold))
            lines += [[(other, bold)] for other in others]
        for n, parts in enumerate(lines):
            is_short = sum(len(words) for words, _ in parts) < _SHORT
            leads = is_short and (n + 1 < len(lines) or all(bold for words, bold in parts if words.strip()))
            for part in self._parted(paragraph._replace(parts=parts), width):
                indent = _OVERHANG if part.aside else 0
                text = self._text(self._spans(part, lead), width - indent, indent)
                if text.box.height:
                    yield Strip([text], text.box.height, 1 if n else 2.6, leads)
                lead = "ink"

    def _panel(self, panel: Panel, width: float) -> Iterator[Strip]:
        """Frame some blocks, unless they need more than a page."""
        strips = list(self._blocks(panel.blocks, width - 2 * _PAD))
        if (
            not strips
            or (height := _height(strips) - strips[0].gap + 2 * _PANEL_PAD) > self._room.height - _MASTHEAD - 4
        ):
            yield from self._blocks(panel.blocks, width)
            return
        frame = Shape(rect(Box(0, 0, width, height), 2), "tint" if panel.tinted else self.look.ground, "ink")
        yield Strip([frame, Group(stacked(strips, _PANEL_PAD - strips[0].gap), _PAD)], height, 3)

    def _figures(self, figures: Figures, width: float) -> Strip:
        """Set numbers under their names. Those with short names share a row."""
        name, number = self._sized(Style(TEXT, _LEAST, leading=1.05)), Style(BOLD, self._size + 2, leading=1.1)
        short = [cell for cell in figures.cells if " " not in cell[0]]
        most = (3, 2) if self.large else (6, 3)
        marks, y = list[Mark](), 0.0
        for cells, across in zip((short, [cell for cell in figures.cells if cell not in short]), most, strict=True):
            for first in range(0, len(cells), across):
                row = cells[first : first + across]
                columns = Box(0, y, width, 0).even_columns(len(row), gap=1)
                texts = [
                    self._text([Span(title, name), Span(value, number, self.look.lead, gap=0)], box.width, box.x, y + 1)
                    for (title, value), box in zip(row, columns, strict=True)
                ]
                height = max(text.box.height for text in texts) + 2
                marks += [Shape(rect(box._replace(height=height), 1), "paper", "rule") for box in columns]
                marks += [
                    replace(text, box=text.box._replace(height=height - 2), align="centre", valign="bottom")
                    for text in texts
                ]
                y += height + 1
        return Strip(marks, y - 1, 2)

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


def _is_text(block: Block) -> bool:
    return isinstance(block, Heading | Paragraph)


def _height(strips: Iterable[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips)


def _closed_up(strips: Sequence[Strip], room: float) -> Sequence[Strip]:
    """Narrow the gaps a little, if that saves a chapter's last few lines from having a page to themselves."""
    over, gaps = _height(strips) - room + 0.01, sum(strip.gap for strip in strips)
    if not 0 < over < gaps * 0.4:
        return strips
    return [strip._replace(gap=strip.gap * (1 - over / gaps)) for strip in strips]


def _marks(picture: Picture) -> Sequence[Mark]:
    return picture.face(Box(0, 0, picture.width, picture.height))


def _least_type(marks: Iterable[Mark]) -> float:
    """Find the size of the smallest lettering in a picture."""
    sizes = [math.inf]
    for mark in marks:
        match mark:
            case Text():
                sizes += [span.style.size for span in mark.spans]
            case Group():
                sizes.append(_least_type(mark.marks) * mark.scale)
            case Window():
                sizes.append(_least_type(mark.marks))
            case Stamp():
                sizes.append(_least_type(mark.marks()))
    return min(sizes)
