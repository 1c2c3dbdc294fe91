"""Setting flowing text in columns, on pages of the usual size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest

from matinee.base.errors import TooLong, quoted
from matinee.design.flow import Flow
from matinee.design.large_print import Block, Boxes, Figures, Heading, Item, Lines, Panel, Paragraph, Picture, Rows
from matinee.design.picture import Box, Field, Group, Mark, Shape, Span, circle, label, line, rect
from matinee.design.pieces import DrawnPage
from matinee.design.theme import BOLD, ITALIC, MONO, TEXT, Style
from matinee.printing.pages.large_print import Compositor, Strip, fitting, halved, stacked

_SIZES = (13, 12, 11.5, 11, 10.5, 10, 9.5)  # points
_MOST_PAGES = 40
_GUTTER, _LATER_HEAD, _LEAST_TAIL, _LINE = 7, 18, 26, 8.0
Columns = list[list[Strip]]


@dataclass(frozen=True)
class FlowCompositor(Compositor):
    flow: Flow

    def set(self) -> list[DrawnPage]:
        tightest = self._paged(_SIZES[-1])
        pages = next(each for each in map(self._paged, _SIZES) if len(each) <= len(tightest))
        pages[-1] = self._balanced(pages[-1], self._body(len(pages) - 1).height)
        return [DrawnPage(partial(self._page, n, columns, n == len(pages) - 1)) for n, columns in enumerate(pages)]

    def _body(self, page: int) -> Box:
        live = self.paper.live_area
        return Box(0, 0, live.width, live.height).trimmed(top=(_LATER_HEAD if page else self.flow.head_height) + 5)

    def _paged(self, size: float) -> list[Columns]:
        width = self._body(0).even_columns(self.flow.columns, gap=_GUTTER)[0].width
        strips, pages = list(self._blocks(self.flow.text.blocks, width, size)), list[Columns]()
        while strips or not pages:
            if len(pages) == _MOST_PAGES:
                raise TooLong(f"{quoted(self.flow.text.title)} takes over {_MOST_PAGES} pages, which is the limit.")
            columns, strips = self._filled(strips, self._body(len(pages)).height)
            if strips and not any(columns):
                raise TooLong(f"{quoted(self.flow.text.title)} has a table's row that no page can hold. Shorten it.")
            pages.append(columns)
        return pages

    def _filled(self, strips: list[Strip], height: float) -> tuple[Columns, list[Strip]]:
        """Fill a page's columns, and also give what is left over."""
        columns = []
        for _ in range(self.flow.columns):
            strips = [strips[0]._replace(gap=0), *strips[1:]] if strips else []
            room = height - _height(_repeated_header(strips))
            count = fitting(strips, room) if strips and strips[0].height <= room else 0
            columns.append(strips[:count])
            strips = strips[count:]
        return columns, strips

    def _balanced(self, columns: Columns, height: float) -> Columns:
        """Make the last page's columns as level as they can be."""
        strips = [
            strip if n or strip.header else strip._replace(gap=3) for each in columns for n, strip in enumerate(each)
        ]
        for depth in range(int(_height(strips) / len(columns)), int(height)):
            level, rest = self._filled(strips, depth)
            if not rest and not any(each[-1].leads for each in level[:-1] if each):
                return level
        return columns

    def _page(self, number: int, columns: Columns, is_last: bool, box: Box) -> list[Mark]:
        flow, body = self.flow, self._body(number)
        columns = [[*_repeated_header(strips), *strips] for strips in columns]
        head = (flow.later_head if number else flow.head) or self._band
        marks = [*head(box._replace(height=_LATER_HEAD if number else flow.head_height))]
        for strips, column in zip(columns, body.even_columns(flow.columns, gap=_GUTTER), strict=True):
            marks.append(Group(stacked(strips, 0), column.x, column.y))
        left_over = body.trimmed(top=max(map(_height, columns)) + 6)
        if is_last and flow.tail and left_over.height >= _LEAST_TAIL:
            marks += flow.tail(left_over)
        return marks

    def _band(self, box: Box) -> list[Mark]:
        style = replace(self.theme.styles["title"], floor=10, condenses=True)
        return [
            Shape(rect(box, 2), "band", "ink"),
            label(box.inset(5, 1), self.flow.text.title, style, "on-band", "left"),
        ]

    def _blocks(self, blocks: Sequence[Block], width: float, size: float) -> Iterator[Strip]:
        for block, following in zip_longest(blocks, blocks[1:]):
            match block:
                case Heading():
                    yield self._heading(block, width, size)
                case Paragraph(aside=True) if isinstance(following, Rows):  # a caption stays with its table
                    yield from (strip._replace(leads=True) for strip in self._paragraph(block, width, size))
                case Paragraph():
                    yield from self._paragraph(block, width, size)
                case Item():
                    yield from self._item(block, width, size)
                case Panel():
                    yield from self._panel(block, width, size)
                case Rows():
                    yield from _kept_together(list(self._rows(block, width, size)))
                case Figures():
                    yield from self._figures(block, width, size)
                case Boxes():
                    yield from self._tick_boxes(block, width, size)
                case Lines():
                    yield from self._write_in(block, width, size)
                case Picture():
                    height = block.height * min(1, width / (block.width or width))
                    yield Strip([*block.face(Box(0, 0, width, height))], height, 4)

    def _paragraph(self, paragraph: Paragraph, width: float, size: float) -> Iterator[Strip]:
        text = self._text(self._spans(paragraph, size), width)
        if text.box.height > 70:  # so that it can run on into the next column
            for half in halved(paragraph):
                yield from self._paragraph(half._replace(aside=paragraph.aside), width, size)
        elif text.box.height:
            yield Strip([text], text.box.height, size * 0.21)

    def _spans(self, paragraph: Paragraph, size: float) -> list[Span]:
        faces = {False: ITALIC if paragraph.aside else TEXT, True: BOLD, "italic": ITALIC}
        colour = "soft" if paragraph.aside else "ink"
        return [Span(words, Style(faces[stress], size, leading=1.26), colour) for words, stress in paragraph.parts]

    def _heading(self, heading: Heading, width: float, size: float) -> Strip:
        usual = self.theme.styles.get("heading", self.theme.styles["title"])
        style = replace(usual, size=usual.size * size / (13 if heading.minor else 10.5), floor=None, leading=1.08)
        text = self._text([Span(heading.text, style, self.flow.lead if heading.minor else "ink")], width)
        if heading.minor:
            return Strip([text], text.box.height - 0.8, size * 0.36, leads=True)
        rule = Shape(rect(Box(0, text.box.height + 0.6, width, 0.9)), self.flow.accent[0])
        return Strip([text, rule], text.box.height + 1.5, size * 0.52, leads=True)

    def _item(self, item: Item, width: float, size: float) -> Iterator[Strip]:
        (fill, colour), radius = self.flow.accent, size * 0.225
        indent = 2 * radius + 2.2 if item.mark else radius + 2.4
        marks: list[Mark] = [Shape(circle(1.2, radius, 0.9), fill, "ink", 0.2)]
        if item.mark:
            number = label(
                Box(0, 0, 2 * radius, 2 * radius), item.mark, Style(BOLD, size - 1, 6, 1, condenses=True), colour
            )
            marks = [Shape(circle(radius, radius, radius), fill, "ink", 0.2), number]
        for n, strip in enumerate(self._blocks(item.blocks, max(width - indent, 20), size)):
            moved: list[Mark] = [Group(strip.marks, indent), *(() if n else marks)]
            yield strip._replace(marks=moved, gap=strip.gap if item.mark else strip.gap * 0.7)

    def _panel(self, panel: Panel, width: float, size: float) -> Iterator[Strip]:
        """Frame some blocks, unless they would take most of a column."""
        strips = list(self._blocks(panel.blocks, max(width - 8, 20), size))
        if not strips or (height := _height(strips) - strips[0].gap + 5) > 90:
            yield from self._blocks(panel.blocks, width, size)
            return
        frame = Box(0, 0, width, height)
        marks: list[Mark] = [
            Shape(rect(frame), self.flow.tint, "rule", 0.2),
            Shape(rect(frame._replace(width=1.4)), self.flow.accent[0]),
        ]
        yield Strip([*marks, Group(stacked(strips, 2.5 - strips[0].gap), 4.6)], height, size * 0.3)

    def _rows(self, table: Rows, width: float, size: float) -> Iterator[Strip]:
        """Give each column a share of the width that grows, but slowly, with its longest cell."""
        lengths = [[sum(len(words) for words, _ in cell.parts) for cell in row] for row in table.rows]
        shares = [(max(column) + 2) ** 0.65 for column in zip(*lengths, strict=True)]
        columns = Box(0, 0, width, 0).columns(*(width * share / sum(shares) for share in shares))
        for n, row in enumerate(table.rows):
            cells = [Paragraph([(words, True) for words, _ in cell.parts]) for cell in row] if not n else row
            texts = [
                self._text(self._spans(cell, max(9.5, size - 0.5)), box.width - 2.4, box.x + 1.2, 1)
                for cell, box in zip(cells, columns, strict=True)
            ]
            whole = Box(0, 0, width, max(text.box.height for text in texts) + 2)
            under = Shape(line([(0, whole.bottom), (width, whole.bottom)]), stroke="rule" if n else "ink", weight=0.25)
            marks: list[Mark] = [Shape(rect(whole), None if n else self.flow.tint), under, *texts]
            yield Strip(marks, whole.height, 0 if n else 3, leads=not n)

    def _figures(self, figures: Figures, width: float, size: float) -> Iterator[Strip]:
        """Set each number large, in a disc, with its name beside it."""
        (fill, colour), title = self.flow.accent, self.theme.styles["title"]
        rows = -(-len(figures.cells) // max(1, int(width / 44)))
        across = -(-len(figures.cells) // rows)
        for first in range(0, len(figures.cells), across):
            marks: list[Mark] = []
            boxes = Box(0, 0, width, 20).even_columns(across, gap=3)
            for (name, value), box in zip(figures.cells[first : first + across], boxes, strict=False):
                disc, words = box.inset(2).columns(16, ..., gap=2.4)
                marks += [
                    Shape(rect(box, 10), "paper", "ink", 0.5),
                    Shape(circle(*disc.centre, 8), fill, "ink", 0.3),
                    label(disc.inset(2), value, Style(BOLD, 26, 9, 1), colour),
                    label(
                        words.trimmed(right=2),
                        name,
                        replace(title, size=title.size * 0.55, floor=8, condenses=True),
                        align="left",
                    ),
                ]
            yield Strip(marks, 20, size * 0.3)

    def _lead(self, words: str, width: float, size: float) -> Iterator[Strip]:
        if words:
            text = self._text([Span(words, Style(BOLD, size))], width)
            yield Strip([text], text.box.height, size * 0.3, leads=True)

    def _tick_boxes(self, boxes: Boxes, width: float, size: float) -> Iterator[Strip]:
        yield from self._lead(boxes.lead, width, size)
        side = max(7, size * 0.75)
        across = max(1, int((width + 1.6) / (side + 1.6)))
        for first in range(0, len(boxes.labels), across):
            marks: list[Mark] = []
            for n, words in enumerate(boxes.labels[first : first + across]):
                box = Box(n * (side + 1.6), 0, side, side)
                marks += [Shape(rect(box, 1.4), "paper", "ink", 0.45), label(box, words, Style(MONO, 9, 6), "soft")]
                marks.append(Field(box, f"{boxes.lead} {first + n + 1}".strip(), tick=True))
            yield Strip(marks, side, 1.6)

    def _write_in(self, lines: Lines, width: float, size: float) -> Iterator[Strip]:
        yield from self._lead(lines.lead, width, size)
        rule = Shape(line([(0, _LINE), (width, _LINE)]), stroke="rule", weight=0.25)
        for _ in range(lines.lines):
            yield Strip([rule, Field(Box(0, 0.6, width, _LINE - 0.8), lines.lead or "Notes")], _LINE, 0)


def _kept_together(rows: Sequence[Strip]) -> list[Strip]:
    """A short table is not parted, and a long one has its header in each column."""
    rows = [rows[0], *(row._replace(header=rows[0]) for row in rows[1:])]
    return [*(row._replace(leads=row.leads or _height(rows) < 70) for row in rows[:-1]), rows[-1]]


def _repeated_header(column: Sequence[Strip]) -> list[Strip]:
    return [first.header._replace(gap=0) for first in column[:1] if first.header]


def _height(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips)
