"""A sheet's words in reading order, without its layout. This keeps large print and handouts the same as the rest."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from html.parser import HTMLParser
from itertools import accumulate, takewhile
from typing import NamedTuple

from markupsafe import Markup, escape

from matinee.design.handout import HandoutLook, drawing, emblem
from matinee.design.large_print import Block, Figures, Heading, LargeText, Panel, Paragraph, Picture
from matinee.design.picture import Box, Group, Mark, Shape, Span, circle, die, label
from matinee.design.pieces import LARGE, Sheet
from matinee.design.theme import NAMES, Meaning, Style, Theme
from matinee.printing.html.markup import Templates
from matinee.printing.layout.paper import PAPERS

_BLOCKS = {"p", "li", "div", "section", "header", "ol", "table", "h1", "h2", "h3"}
_VOID = {"br"}
_FIGURE = re.compile(r"[-+–\d ()]+")
_LABEL = 24  # letters. A cell that has more is a sentence
_BADGE = 8.0  # the least size of an icon, a die or a step's disc
_ORNAMENT = 24.0  # anything narrower that a sheet pins in a corner would mean nothing in the run of the text


class _Art(NamedTuple):
    picture: Picture
    words: str = ""  # what stands for it in the middle of a sentence


_Part = tuple[str, bool] | _Art


class _Node(NamedTuple):
    tag: str
    meanings: list[Meaning]
    children: list["_Node | _Art | str"]
    is_left_out: bool = False

    def is_a(self, meaning: Meaning) -> bool:
        return meaning in self.meanings


class _Tree(HTMLParser):
    def __init__(self, html: str, theme: Theme, calls: "_Calls") -> None:
        super().__init__()
        self.open, self._theme, self._calls = [_Node("div", [], [])], theme, calls
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.open[-1].children.append(self._calls.pictures[int(dict(attrs)["id"] or 0)])
            return
        classes = set((dict(attrs).get("class") or "").split())
        meanings = [meaning for meaning, names in self._theme.meanings.items() if classes.intersection(names)]
        node = _Node(tag, meanings, [], is_left_out="small-only" in classes)
        self.open[-1].children.append(node)
        if tag not in _VOID:
            self.open.append(node)

    def handle_endtag(self, tag: str) -> None:
        node = self.open.pop()
        if node.is_a("disc") and not node.is_left_out and _plain(node._replace(meanings=[])).isdigit():
            self.open[-1].children[-1] = self._calls.disc(_plain(node._replace(meanings=[]))) or node

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


class _Calls:
    """The functions that a template calls. Without a handout's look, they leave out every picture."""

    def __init__(self, sheet: Sheet, look: HandoutLook | None) -> None:
        self._sheet, self._look = sheet, look
        self.pictures: list[_Art] = []

    def slot(self, name: str, *style: object, **setting: object) -> Markup:
        value = self._sheet.slots[name]
        if callable(value):
            sizes = [size for start, size in self._look.slots.items() if name.startswith(start)] if self._look else []
            return self._kept(Picture(value, width=sizes[0][0], height=sizes[0][1])) if sizes else Markup()
        text = escape(value) if isinstance(value, str) else Markup().join(_marked_up(span, value) for span in value)
        words = text.strip("\n").replace("\n", Markup("<br>"))
        return Markup("<span> {}</span>" if setting.get("inline") else "<p>{}</p>").format(words)

    def art(self, marks: Sequence[Mark], width: float, height: float, css: str = "", alt: str = "") -> Markup:
        return Markup() if "absolute" in css and width < _ORNAMENT else self._kept(drawing(marks, width, height))

    def icon(self, name: str, size: float, colour: str = "ink", turn: float = 0) -> Markup:
        return self._kept(emblem(name, colour, _BADGE, turn))

    def die(self, face: int, size: float, fill: str = "paper", pips: str = "ink") -> Markup:
        marks = [die(face, 0.4, 0.4, _BADGE - 0.8, fill, pips)]
        return self._kept(drawing(marks, _BADGE, _BADGE), f" {face} ")

    def disc(self, words: str) -> _Art | None:
        """Put a step's number in a disc, if this is a handout."""
        if not self._look:
            return None
        (fill, colour), middle = self._look.disc, _BADGE / 2
        number = label(Box(0, 0, _BADGE, _BADGE), words, Style(NAMES, LARGE, leading=1), colour)
        return _Art(drawing([Shape(circle(middle, middle, middle - 0.3), fill, "ink"), number], _BADGE, _BADGE))

    def stylesheet(self, *names: str) -> str:
        return ""

    def field(self, *arguments: object, **setting: object) -> str:
        return ""

    def _kept(self, picture: Picture, words: str = "") -> Markup:
        if not self._look:
            return escape(words)
        self.pictures.append(_Art(picture, words))
        return Markup('<img id="{}">').format(len(self.pictures) - 1)


def _marked_up(span: Span, among: Sequence[Span]) -> Markup:
    """Keep a span bold, if it stands out from the others in its slot."""
    stands_out = "Bold" in span.style.face and any("Bold" not in other.style.face for other in among)
    return Markup("{}<b>{}</b>" if stands_out else "{}{}").format("" if span.gap is None else "\n", span.text)


def reflowed(
    sheet: Sheet, title: str, templates: Templates, theme: Theme, look: HandoutLook | None = None
) -> LargeText:
    """Turn a sheet into large-print text or, given a handout's look, into text with its pictures and panels.

    The theme says what the game's CSS classes mean.
    Where something makes no sense without its layout, the template gives it the class `small-only` or tests `large`.
    A handout is `large` too, and the template can tell it by `handout`.
    """
    page, paper = _Calls(sheet, look), PAPERS["letter"]
    calls = {name: getattr(page, name) for name in ("slot", "art", "icon", "die", "field", "stylesheet")}
    names = {"live": paper.live_area, "slack": 0, "large": True, "handout": bool(look)}
    html = templates.jinja.get_template(sheet.template).render(**sheet.layout, **sheet.large_only, **calls, **names)
    own = re.search(r"<h1[^>]*>(.*?)</h1>", html)
    tree = _Tree(html, theme, page).open[0]
    return LargeText(Markup(own[1]).striptags() if own else title, list(_blocks(tree, handout=bool(look))))


def _holds_blocks(node: _Node | _Art | str) -> bool:
    return isinstance(node, _Node) and (node.tag in _BLOCKS or any(map(_holds_blocks, node.children)))


def _words(node: _Node | _Art | str, *, bold: bool = False) -> Iterator[_Part]:
    if isinstance(node, str):
        yield re.sub(r"[ \n]+", " ", node), bold
    elif isinstance(node, _Art):
        yield node
    elif node.tag == "br":
        yield "\n", bold
    elif not node.is_left_out:
        strong = node.tag == "b" or node.is_a("strong")
        for child in node.children:
            yield from _words(child, bold=bold or strong)
        if node.is_a("step"):
            yield ". ", True


def _paragraph(parts: Sequence[_Part], *, aside: bool = False) -> Iterator[Block]:
    """Give a paragraph's pictures, and then its words. A die that is inside a sentence becomes its number."""
    tidy: list[tuple[str, bool]] = []
    row = [part.picture for part in parts if isinstance(part, _Art)]
    if len(row) > 1 and not any(part[0].strip() for part in parts if not isinstance(part, _Art)):
        yield Picture(partial(_side_by_side, row), max(picture.height for picture in row))
        return
    for part in parts:
        if isinstance(part, _Art) and not (tidy and part.words):
            yield part.picture
            continue
        text, bold = (part.words, False) if isinstance(part, _Art) else part
        if not tidy or tidy[-1][0].endswith((" ", "\n")):
            text = text.lstrip(" ")
        if text:
            tidy.append((text, bold))
    if tidy:
        yield Paragraph(tidy, aside)


def _side_by_side(pictures: Sequence[Picture], box: Box) -> list[Mark]:
    lefts = accumulate((picture.width + 0.4 for picture in pictures), initial=0.0)
    return [Group(each.face(Box(0, 0, each.width, each.height)), x) for each, x in zip(pictures, lefts, strict=False)]


def _blocks(node: _Node, *, handout: bool) -> Iterator[Block]:
    if node.is_left_out or node.tag == "h1" or (handout and node.tag == "header"):
        return
    if node.tag in ("h2", "h3"):
        notes = [child for child in _elements(node) if child.is_a("note")]
        title = node._replace(children=[child for child in node.children if child not in notes])
        yield from (part.picture for part in _words(title) if isinstance(part, _Art))
        yield Heading(_plain(title), minor=node.tag == "h3" or not node.is_a("major"))
        yield from _paragraph([part for note in notes for part in _words(note)], aside=True)
    elif node.tag == "table":
        yield from _table(node, handout=handout)
    elif handout and node.is_a("panel"):
        yield Panel(list(_contents(node, handout=handout)), tinted=node.is_a("tinted"))
    else:
        yield from _contents(node, handout=handout)


def _contents(node: _Node, *, handout: bool) -> Iterator[Block]:
    parts: list[_Part] = []
    for child in node.children:
        if not (isinstance(child, _Node) and _holds_blocks(child)):
            parts += _words(child, bold=node.is_a("strong"))
        elif node.tag == "li" and child.tag == "p" and parts[-1:] == [(". ", True)]:  # a step's number stays with it
            yield from _paragraph([*parts, *_words(child)])
            parts = []
        else:
            yield from (*_paragraph(parts), *_blocks(child, handout=handout))
            parts = []
    yield from _paragraph(parts, aside=node.is_a("aside"))


def _table(table: _Node, *, handout: bool) -> Iterator[Block]:
    headers: list[str] = []
    for row in _elements(table):
        cells = _elements(row)
        if cells and all(cell.tag == "th" for cell in cells):
            headers = [] if row.is_left_out else [*map(_plain, cells)]
            for n, cell in enumerate(cells):
                if headers and cell.is_a("title"):
                    yield Heading(headers[n])
                    headers[n] = ""
        elif row.is_left_out:
            continue
        elif _holds_blocks(row):
            yield from (block for cell in cells for block in _blocks(cell, handout=handout))
        elif any(headers):
            yield from _record(list(zip(headers, cells, strict=False)), handout=handout)
        else:
            yield from _row(list(zip(headers or [""] * len(cells), cells, strict=False)), lines=handout)


def _row(cells: Sequence[tuple[str, _Node]], *, lines: bool) -> Iterator[Block]:
    """Run a row's cells together, each after its column's header. With `lines`, a sentence may start a new line."""
    parts: list[_Part] = []
    before = ""
    for n, (header, cell) in enumerate(cells):
        if text := _plain(cell):
            between = "" if not before else "\n" if lines and (header or (n > 1 and len(text) > _LABEL)) else "  ·  "
            parts.append((f"{between}{header}: " if header else between, False))
        parts += _words(cell, bold=not before and not (lines and (n or header)))
        before = text or before
    return _paragraph(parts)


def _record(cells: Sequence[tuple[str, _Node]], *, handout: bool) -> Iterator[Block]:
    """Set a row that has headers: first what it is about, then its numbers, and then its words."""
    figures = [(header, _plain(cell)) for header, cell in cells if header and _FIGURE.fullmatch(_plain(cell))]
    subject = list(takewhile(lambda each: not each[0], cells))
    if not figures or not (handout or subject):
        yield from _row(cells, lines=handout)
        return
    rest = [(header, cell) for header, cell in cells[len(subject) :] if (header, _plain(cell)) not in figures]
    if handout:
        yield Panel([*_row(subject, lines=True), Figures(figures), *_row(rest, lines=True)])
        return
    name = " ".join(_plain(cell) for _, cell in subject).strip()
    numbers = ",  ".join(" ".join(pair).replace(" ", "\N{NO-BREAK SPACE}") for pair in figures)
    words = (part for line in _row(rest, lines=True) if isinstance(line, Paragraph) for part in line.parts)
    yield Paragraph([(f"{name}\n", True), (f"{numbers}\n", False), *words])  # one block, so that no page parts it


def _elements(node: _Node) -> list[_Node]:
    return [child for child in node.children if isinstance(child, _Node)]


def _plain(node: _Node) -> str:
    return " ".join("".join(part[0] for part in _words(node) if not isinstance(part, _Art)).split())
