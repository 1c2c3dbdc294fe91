"""The list of contents that every game's Start here has. It is drawn into a slot, so that one blank serves all kits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from matinee.design.picture import Box, Mark, Shape, Span, Text, label, line
from matinee.design.pieces import Filling, PageRange, Piece, PrintNotes
from matinee.design.theme import Style, Theme

_PAGES, _STOCK = 14, 11  # the widths of the first and last columns


def print_note_slots(notes: PrintNotes, contents: Filling) -> dict[str, Filling]:
    """Fill the slots that templates/start.html declares."""
    return {"printer": notes.setting, "contents": contents, "reprint": notes.reprint, "command": notes.command}


def short_contents(notes: PrintNotes, theme: Theme, pages: Style, pitch: float) -> Filling:
    """Give a line to each piece, no more than `pitch` apart. Essential pieces are in bold."""
    return partial(_short_contents, notes.contents[1:], theme, pages, pitch)


def ruled_rows(box: Box, count: int, pitch: float) -> tuple[list[Box], Shape]:
    """Split a box into rows no more than `pitch` apart, and draw the line above each."""
    rows = box.rows(*[min(pitch, box.height / max(count, 1))] * count)
    return rows, Shape("".join(line([(row.x, row.y), (row.right, row.y)]) for row in rows), stroke="rule", weight=0.2)


def page_numbers(span: PageRange, box: Box, style: Style) -> Text:
    return label(box, span.pages, replace(style, floor=7, condenses=True), align="left", field="page numbers")


def need(piece: Piece) -> str:
    return "copy shop only" if piece.part == "poster" else piece.need


def _short_contents(spans: Sequence[PageRange], theme: Theme, pages: Style, pitch: float, box: Box) -> list[Mark]:
    styles, (rows, rules) = theme.styles, ruled_rows(box, len(spans), pitch)
    marks: list[Mark] = [rules]
    width = _PAGES * 1.4 if any(span.gap for span in spans) else _PAGES
    for span, row in zip(spans, rows, strict=True):
        numbers, title, stock = row.columns(width, ..., _STOCK)
        words: tuple[Span, ...] = (Span(span.piece.title, styles["strong"]),)
        if need(span.piece) != "essential":
            words = (Span(f"{span.piece.title} ", styles["body"]), Span(need(span.piece), styles["aside"], "soft"))
        marks += [
            page_numbers(span, numbers.trimmed(right=1), pages),
            Text(title, words, valign="middle"),
            label(stock, span.piece.stock, styles["body"], align="right"),
        ]
    return marks
