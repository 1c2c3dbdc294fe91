"""An envelope's packing list, and the list of what is in a table box."""

import math
from collections.abc import Sequence
from functools import partial

from matinee.contract.convention import Sharing
from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.design.pieces import Cutouts, PageRange, Piece
from matinee.publish.envelope.stationery import BAND, Envelope, cutouts, frame_of, head

_TICK = 3.8  # the side of a box to tick
_ITEM = 8.6  # the most that a line of a list takes
_BOX_LIST = 140  # the height of a table box's list
_FROM_BOX = 15  # the part of a sitting's list that says what to take from the box
_ROOM_FOR_SLOTS = 200  # letters. With more, a box names its sittings by their codes alone
WRAPPING = ("envelope-label", "packing-list")


def contents_list(envelope: Envelope) -> Cutouts:
    height, draw = (_BOX_LIST, _box_list) if envelope.table.sharing else (85, _packing_list)
    return cutouts("List", height, [partial(draw, envelope)])


def _packing_list(envelope: Envelope, box: Box) -> list[Mark]:
    body, foot = frame_of(box).rows(..., 7)
    band, listing = body.rows(BAND, 57, gap=1.6)
    marks = head(envelope, "Packing list", band)
    lead, table = "Also put in", envelope.table
    if table.box:
        listing, from_box = listing.rows(..., _FROM_BOX, gap=1)
        boxed = [entry.piece for entry in envelope.contents if not entry.first]
        pencilled = _written_on(envelope, boxed)
        titles = "; ".join(piece.title for piece in boxed if piece.title not in pencilled)
        taken = _note(envelope, f"Take from box {table.box}", f"{titles or 'nothing'}.")
        if pencilled:
            taken += _note(envelope, "Also there, to use in pencil and rub out", f"{'; '.join(pencilled)}.", gap=0.4)
        marks += [Shape(rect(from_box, 2), stroke="ink"), Text(from_box.inset(2.4, 0.6), taken, valign="middle")]
        lead = "The table also needs"
    extras = _note(envelope, lead, f"{envelope.running.bring}.")
    return [*marks, *_checklist(envelope, listing), Text(foot, extras, valign="middle")]


def _box_list(envelope: Envelope, box: Box) -> list[Mark]:
    sharing, guide = envelope.table.sharing, envelope.game.table_box
    assert sharing and guide
    rows = math.ceil(len(_own_entries(envelope)) / 2)
    band, listing, foot = frame_of(box).rows(BAND, min(rows, 8) * _ITEM, ..., gap=3)
    notes = {
        "Sittings that use it": f"{', '.join(_sittings(sharing))}. Each sitting also has an envelope of its own.",
        "Before the first game": "Cut out the cards and other pieces. Every sitting uses the same ones.",
        "After each game": guide.tidying,
    }
    if pencilled := _written_on(envelope, [entry.piece for entry in _own_entries(envelope)]):
        notes["Written on, if they are used"] = (
            f"{'; '.join(pencilled)}. The sittings share one copy, so use a pencil and rub it out afterwards. "
            "If a player keeps one, ask the desk to print its page again."
        )
    notes["Also put in"] = f"{envelope.running.bring}."
    words = tuple(span for lead, rest in notes.items() for span in _note(envelope, lead, rest, size=11, gap=3))
    return [
        *head(envelope, "In this box", band),
        *_checklist(envelope, listing),
        Text(foot.trimmed(top=2), words, field="table"),
    ]


def _written_on(envelope: Envelope, pieces: Sequence[Piece]) -> list[str]:
    return [
        piece.title for piece in pieces if envelope.game.table_box and piece.id in envelope.game.table_box.written_on
    ]


def _sittings(sharing: Sharing) -> list[str]:
    named = [f"{code} ({slot})" if slot else code for code, slot in sharing.sittings.items()]
    return named if len("".join(named)) <= _ROOM_FOR_SLOTS else list(sharing.sittings)


def _note(envelope: Envelope, lead: str, rest: str, *, size: float = 9.5, gap: float | None = None) -> tuple[Span, ...]:
    return Span(f"{lead}: ", envelope.style("strong", size), gap=gap), Span(rest, envelope.style("body", size))


def _own_entries(envelope: Envelope) -> list[PageRange]:
    return [entry for entry in envelope.contents if entry.first and entry.piece.id not in WRAPPING]


def _checklist(envelope: Envelope, listing: Box) -> list[Mark]:
    """Give a box to tick for each piece that the kit prints itself."""
    marks, style, entries = list[Mark](), envelope.style("body", 9.5), _own_entries(envelope)
    columns = listing.even_columns(2 if len(entries) <= 16 else 3)
    count = max(1, math.ceil(len(entries) / len(columns)))
    pitch = min(_ITEM, listing.height / count)
    rows = [row for column in columns for row in column.trimmed(right=4).rows(*[pitch] * count)]
    for entry, row in zip(entries, rows, strict=False):
        item, pages = row.columns(..., 25 if entry.gap else 15)
        tick = Box(row.x, row.centre[1] - _TICK / 2, _TICK, _TICK)
        title = item.trimmed(left=_TICK + 1.8, right=-0.6)  # the page numbers never fill their box
        marks += [
            Shape(rect(tick), stroke="ink"),
            label(title, entry.piece.title, style, align="left"),
            label(pages, f"p. {entry.pages}", style, "soft", align="right"),
            Shape(f"M{row.x} {row.bottom}h{row.width}", stroke="rule", weight=0.15),
        ]
    return marks
