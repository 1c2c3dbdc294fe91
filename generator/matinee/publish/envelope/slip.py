"""The slip on which a table signs in, and gives the desk its results."""

from collections.abc import Iterator, Sequence
from functools import partial

from matinee.design.picture import Align, Box, Mark, Shape, Text, label
from matinee.design.pieces import Cutouts
from matinee.design.theme import NAMES, Style
from matinee.publish.envelope.stationery import BAND, Envelope, cutouts, head

_LINE = 8.0
_SLIP_LINES = 9
_SLIP_COLUMNS = (24, ..., 16, 25, 25)  # the seat, the name, "Here", and the game's own two
_TITLES = 6.6  # above a slip's columns
_PERSON = Style(NAMES, 13, 7, leading=1, condenses=True)


def slips(envelope: Envelope) -> Cutouts:
    table = envelope.table
    names = [*envelope.seats, *(name for name in table.players if name not in envelope.seats)]
    seats = []
    if table.gm or envelope.guide.gm:
        seats.append((envelope.host, table.gm or ""))
    seats += [(f"Player {n}", name) for n, name in enumerate(names, 1)]
    if len(seats) % _SLIP_LINES:  # a spare line is not worth another slip
        seats.append(("Walk-up", ""))
    lots = [seats[n : n + _SLIP_LINES] for n in range(0, len(seats), _SLIP_LINES)]
    return cutouts("Slip", 114, [partial(_slip, envelope, lot) for lot in lots])


def _slip(envelope: Envelope, seats: Sequence[tuple[str, str]], box: Box) -> list[Mark]:
    band, body, foot = box.inset(3).trimmed(bottom=2.4).rows(BAND, ..., 12.6)
    result, advice = foot.rows(8, ..., gap=0.6)
    pitch = min(11, _LINE * _SLIP_LINES / len(seats))
    register, notes = body.trimmed(top=1).rows(_TITLES + pitch * len(seats), ..., gap=2)
    hand_in = "Hand this slip to the desk when you finish."
    return [
        *head(envelope, "Sign-in and results", band),
        *_register(envelope, seats, register),
        *_notes(envelope, notes),
        *_result(envelope, result),
        label(advice, hand_in, envelope.style("aside", 9), "soft", align="left"),
    ]


def _caption(envelope: Envelope, box: Box, text: str, *, align: Align = "left") -> Text:
    return label(box, text, envelope.style("strong", 9, 7), "soft", align=align)


def _register(envelope: Envelope, seats: Sequence[tuple[str, str]], box: Box) -> Iterator[Mark]:
    """Draw a row for each seat, with columns to tick and to score in."""
    titles, listing = box.rows(_TITLES, ...)
    _, name_title, *answers = titles.trimmed(bottom=0.6).columns(*_SLIP_COLUMNS)
    yield _caption(envelope, name_title, "Name")
    for title, column in zip(("Here", *envelope.running.columns), answers, strict=True):
        yield _caption(envelope, column, title, align="centre")
        yield Shape(f"M{column.x} {column.y + 0.6}V{listing.bottom}", stroke="rule", weight=0.2)
    for (part, name), row in zip(seats, listing.even_rows(len(seats)), strict=True):
        part_box, name_box, *_ = row.columns(*_SLIP_COLUMNS)
        yield Shape(f"M{row.x} {row.bottom}h{row.width}", stroke="soft", weight=0.2)
        yield _caption(envelope, part_box.trimmed(right=1), part)
        yield label(name_box.trimmed(right=1), name, _PERSON, align="left", field="table/players")


def _notes(envelope: Envelope, box: Box) -> Iterator[Mark]:
    """Rule lines for notes, if the register leaves room for them."""
    if box.height > 16:
        caption, lines = box.columns(23, ..., gap=1)
        yield _caption(envelope, caption._replace(height=9), "Notes")
        levels = range(round(lines.y) + 8, round(lines.bottom) - 1, 9)
        yield Shape("".join(f"M{lines.x} {y}H{lines.right}" for y in levels), stroke="rule", weight=0.2)


def _result(envelope: Envelope, box: Box) -> Iterator[Mark]:
    """Draw the blanks for how the game ended, and when."""
    verdict, ended = box.columns(..., 50, gap=4)
    yield _caption(envelope, verdict._replace(width=23), envelope.running.verdict)
    yield _caption(envelope, ended._replace(width=24), "Ended at")
    blanks = (verdict.trimmed(left=24, bottom=1), ended.trimmed(left=15, bottom=1))
    yield Shape("".join(f"M{blank.x} {blank.bottom}H{blank.right}" for blank in blanks), stroke="soft", weight=0.2)
