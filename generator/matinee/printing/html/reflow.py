"""A sheet's words in reading order, without its layout. This keeps the large-print rules the same as the rest."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

from markupsafe import Markup, escape

from matinee.design.large_print import Block, Heading, LargeText, Paragraph
from matinee.design.pieces import Sheet
from matinee.printing.html.markup import Templates
from matinee.printing.layout.paper import PAPERS

_BLOCKS = {"p", "li", "div", "section", "header", "ol", "table", "h1", "h2", "h3"}
_VOID = {"br"}


class _Node(NamedTuple):
    tag: str
    classes: list[str]
    children: list["_Node | str"]


class _Tree(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.open = [_Node("div", [], [])]
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open[-1].children.append(node := _Node(tag, (dict(attrs).get("class") or "").split(), []))
        if tag not in _VOID:
            self.open.append(node)

    def handle_endtag(self, tag: str) -> None:
        self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def reflowed(sheet: Sheet, title: str, templates: Templates) -> LargeText:
    """Turn a sheet into large-print text.

    Where something makes no sense without its layout, the template gives it the class `small-only` or tests `large`.
    """

    def slot(name: str, *style: object, **setting: object) -> Markup:
        value = sheet.slots[name]
        if callable(value):
            return Markup()
        if not isinstance(value, str):
            value = "".join(span.text if span.gap is None else f"\n{span.text}" for span in value)
        words = escape(value.strip("\n")).replace("\n", Markup("<br>"))
        return Markup("<span>{}</span>" if setting.get("inline") else "<p>{}</p>").format(words)

    def nothing(*arguments: object, **setting: object) -> str:
        return ""

    calls = dict.fromkeys(("art", "icon", "stylesheet", "field"), nothing) | {
        "slot": slot,
        "die": lambda face, *_: f" {face} ",
    }
    paper, template = PAPERS["letter"], templates.jinja.get_template(sheet.template)
    html = template.render(**sheet.layout, **sheet.large_only, **calls, live=paper.live_area, slack=0, large=True)
    own = re.search(r"<h1[^>]*>(.*?)</h1>", html)
    return LargeText(Markup(own[1]).striptags() if own else title, list(_blocks(_Tree(html).open[0])))


def _holds_blocks(node: _Node | str) -> bool:
    return isinstance(node, _Node) and (node.tag in _BLOCKS or any(map(_holds_blocks, node.children)))


def _words(node: _Node | str, *, bold: bool = False) -> Iterator[tuple[str, bool]]:
    if isinstance(node, str):
        yield re.sub(r"[ \n]+", " ", node), bold
    elif node.tag == "br":
        yield "\n", bold
    elif "small-only" not in node.classes:
        strong = node.tag == "b" or not {"sign", "strong", "heading"}.isdisjoint(node.classes)
        for child in node.children:
            yield from _words(child, bold=bold or strong)
        if {"step", "numeral"} & {*node.classes}:
            yield ". ", True


def _paragraph(parts: list[tuple[str, bool]]) -> Iterator[Block]:
    tidy: list[tuple[str, bool]] = []
    for text, bold in parts:
        if not tidy or tidy[-1][0].endswith((" ", "\n")):
            text = text.lstrip(" ")
        if text:
            tidy.append((text, bold))
    if tidy:
        yield Paragraph(tidy)


def _blocks(node: _Node, headers: tuple[str, ...] = ()) -> Iterator[Block]:
    if "small-only" in node.classes or node.tag == "h1":
        return
    elements = [child for child in node.children if isinstance(child, _Node)]
    if node.tag in ("h2", "h3"):
        notes = [child for child in elements if {"aside", "body"} & {*child.classes}]
        yield Heading(_plain(node._replace(children=[child for child in node.children if child not in notes])))
        yield from _paragraph([part for note in notes for part in _words(note)])
    elif node.tag == "table":
        for row in elements:
            cells = [cell for cell in row.children if isinstance(cell, _Node)]
            if cells and all(cell.tag == "th" for cell in cells):
                headers = () if "small-only" in row.classes else tuple(map(_plain, cells))
            else:
                yield from _blocks(row, headers)
    elif node.tag == "tr" and not _holds_blocks(node):
        parts: list[tuple[str, bool]] = []
        for header, cell in zip(headers or [""] * len(elements), elements, strict=False):
            if _plain(cell):
                first = not parts
                lead = f"{header}: " if header else ""
                parts.append((lead if first else f"  ·  {lead}", False))
                parts += _words(cell, bold=first)
        yield from _paragraph(parts)
    else:
        parts = []
        for child in node.children:
            if isinstance(child, _Node) and (_holds_blocks(child) or node.tag == "tr"):
                yield from (*_paragraph(parts), *_blocks(child))
                parts = []
            else:
                parts += _words(child, bold=not {"sign", "strong", "heading", "banner"}.isdisjoint(node.classes))
        yield from _paragraph(parts)


def _plain(node: _Node) -> str:
    return " ".join("".join(text for text, _ in _words(node)).split())
