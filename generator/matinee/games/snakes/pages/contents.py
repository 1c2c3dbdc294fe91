"""The list of contents on Start here, with a word on what each piece is for."""

from collections.abc import Sequence

from matinee.design.contents import page_numbers, ruled_rows
from matinee.design.picture import Box, Mark, Span, Text
from matinee.design.pieces import PageRange
from matinee.games.snakes.pages.look import STYLES

_PITCH = 10.3


def contents(spans: Sequence[PageRange], box: Box) -> list[Mark]:
    rows, rules = ruled_rows(box, len(spans), _PITCH)
    marks: list[Mark] = [rules]
    for span, row in zip(spans, rows, strict=True):
        piece, (numbers, about, how) = span.piece, row.columns(14, ..., 18)
        words = (Span(piece.title, STYLES["strong"]), Span(piece.use, STYLES["body"], gap=0))
        need = Span(piece.need, STYLES["strong" if piece.need == "essential" else "aside"])
        marks += [
            page_numbers(span, numbers.trimmed(right=1), STYLES["time"]),
            Text(about, words, valign="middle"),
            Text(how, (need, Span(f"on {piece.stock}", STYLES["body"], gap=0)), align="right", valign="middle"),
        ]
    return marks
