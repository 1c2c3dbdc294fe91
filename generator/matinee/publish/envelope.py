"""The pieces that a kit gains at a convention. They are drawn in its game's own type and colours."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from msgspec import UNSET, structs

from matinee.base.words import dotted
from matinee.contract.convention import ConventionGuide, Running, Sharing, Table
from matinee.contract.game import Game
from matinee.design.picture import Align, Box, Group, Mark, Shape, Span, Text, circle, icon, label, rect
from matinee.design.pieces import Cutouts, Face, PageRange, Piece, Printable
from matinee.design.theme import NAMES, Style
from matinee.publish.run_sheet import run_sheet

_WIDTH = 192
_LINE = 8.0
_SLIP_LINES = 9
_SLIP_COLUMNS = (24, ..., 16, 25, 25)  # the seat, the name, "Here", and the game's own two
_BAND = 9.4  # at the head of a list or a slip
_TICK = 3.8  # the side of a box to tick
_TITLES = 6.6  # above a slip's columns
_ITEM = 8.6  # the most that a line of a list takes
_BOX_LIST = 140  # the height of a table box's list
_FROM_BOX = 15  # the part of a sitting's list that says what to take from the box
_ROOM_FOR_SLOTS = 200  # letters. With more, a box names its sittings by their codes alone
WRAPPING = ("envelope-label", "packing-list")
_PERSON = Style(NAMES, 13, 7, leading=1, condenses=True)


class Envelope(NamedTuple):
    game: Game[Any]
    guide: ConventionGuide[Any]
    table: Table
    running: Running
    seats: Sequence[str]  # who has each of the kit's seats. A free one is blank
    contents: Sequence[PageRange]

    def style(self, name: str, size: float, floor: float = 8) -> Style:
        return replace(self.game.theme.styles[name], size=size, floor=min(size, floor), condenses=True)

    @property
    def host(self) -> str:
        return self.guide.gm or "Host"

    def heading(self, gap: float = 0.6) -> tuple[Span, ...]:
        """Give the game's title, with the event and the slot under it."""
        when = dotted(self.table.event, self.table.slot)
        title = Span(self.game.title, self.style("title", 24, 12))
        return title, Span(when, self.style("strong", 12, 7), "soft", gap=gap)


def _cutouts(name: str, height: float, faces: Sequence[Face]) -> Cutouts:
    return Cutouts(name, faces, (_WIDTH, height), Box(3, height - 4.6, _WIDTH - 6, 3))


def _frame(box: Box) -> Box:
    """Give the part of a cut-out that is clear of its edges and of its imprint."""
    return box.trimmed(left=3, top=3, right=3, bottom=5.6)


def _drawn_in(box: Box, face: Face) -> Group:
    """Draw a face from its own origin, and move it into a box."""
    return Group(face(Box(0, 0, box.width, box.height)), box.x, box.y)


def _code(envelope: Envelope, box: Box, size: float) -> list[Mark]:
    table, (fill, colour) = envelope.table, envelope.guide.accent
    caption = "Table" if table.code.endswith(table.name.upper()) else f"Table {table.name}"
    if table.sharing:
        caption = "Table box"
    words = (
        Span(caption, envelope.style("strong", size / 5 + 2, 7), colour),
        Span(table.code, envelope.style("title", size, 14), colour, gap=size / 60),
    )
    disc = rect(box, min(box.width, box.height) / 2)
    return [
        Shape(disc, fill, "ink", 0.8),
        Text(box.inset(box.width * 0.14, 3), words, align="centre", valign="middle", field="table/code"),
    ]


def _sittings(sharing: Sharing) -> list[str]:
    named = [f"{code} ({slot})" if slot else code for code, slot in sharing.sittings.items()]
    return named if len("".join(named)) <= _ROOM_FOR_SLOTS else list(sharing.sittings)


def _sign(envelope: Envelope, box: Box) -> list[Mark]:
    """Draw a sign that folds into a tent, with two faces and a foot to tape."""
    table = envelope.table
    back, front, foot = box.rows(82, 82, ...)
    # A face is drawn from the middle of the ridge, so that a half turn gives the other face.
    frame = Box(-box.width / 2, 0, box.width, front.height).inset(4)
    band, body = frame.rows(22, ...)
    code, details, emblem = body.trimmed(left=4, top=3, right=2, bottom=3).columns(46, 55, ...)
    facts = (table.event, table.slot, f"{envelope.host}:\n{table.gm}" if table.gm else "")
    badge = envelope
    if table.sharing:  # it stands through every slot, and people look for the table's name or their sitting's code
        facts = (table.event, "", ", ".join(table.sharing.sittings))
        shown = table.name.upper() if len(table.name) <= 4 and table.name.isascii() else table.code
        badge = envelope._replace(table=structs.replace(table, code=shown, sharing=UNSET))
    words = [Span(fact, envelope.style("body" if n else "strong", 13, 6.5), gap=1) for n, fact in enumerate(facts)]
    side: list[Mark] = [
        Shape(rect(frame, 3), stroke="ink", weight=0.6),
        Shape(rect(band, 3), "band", "ink", 0.6),
        label(band.inset(5, 0), envelope.game.title, envelope.style("title", 50, 20), "on-band"),
        *_code(badge, code, 66),
        Text(details.trimmed(left=4, right=1), tuple(words), valign="middle", field="table/event"),
        _drawn_in(emblem, envelope.guide.emblem),
    ]
    folds = f"M0 {back.bottom}H{box.width}M0 {front.bottom}H{box.width}"
    advice = "Fold on the dashes. Tuck this foot under, and tape it."
    _, advice_box = foot.rows(3, 8)
    return [
        Group(side, box.width / 2, front.y),
        Group(side, box.width / 2, front.y, turn=180),
        Shape(folds, stroke="soft", weight=0.25, dash=(2, 2)),
        label(advice_box, advice, envelope.style("aside", 9.5), "soft"),
    ]


def _pause_card(envelope: Envelope, box: Box) -> list[Mark]:
    frame, (fill, colour) = _frame(box), envelope.guide.accent
    badge, message = frame.columns(60, ..., gap=7)
    words = (
        Span("Pause card", envelope.style("title", 26, 12)),
        Span("Tap it, lift it, or just say “cut”.", envelope.style("strong", 15), gap=2),
        Span(
            "We stop, and skip or change what was happening. Nobody asks why. You may also take a "
            "break, or leave, at any time. People matter more than the game.",
            envelope.style("body", 12.5),
            gap=1.6,
        ),
    )
    return [
        Shape(rect(frame, 2), stroke="ink", weight=1),
        Shape(circle(*badge.centre, 24), fill, "ink", 0.8),
        icon("hand-back-left", *badge.centre, 32, colour),
        Text(message.trimmed(top=2, right=6, bottom=2), words, valign="middle"),
    ]


def _label(envelope: Envelope, box: Box) -> list[Mark]:
    table, frame = envelope.table, _frame(box)
    badge, details, emblem = frame.trimmed(left=4, right=3).columns(42, ..., 46)
    _, code, _ = badge.rows(..., 42, ...)
    who = f"{len(table.players)} signed up" if table.players else f"Seats for {len(envelope.seats)}"
    host = f"{envelope.host}: {table.gm}" if table.gm else ""
    if table.sharing:
        who = f"It stays at table {table.name}."
    lines = (*envelope.heading(), Span(dotted(who, host), envelope.style("body", 11, 7), gap=1.6))
    return [
        Shape(rect(frame, 2), stroke="ink", weight=0.5),
        *_code(envelope, code, 56),
        Text(details.trimmed(left=5, top=2, right=2, bottom=2), lines, valign="middle", field="table/event"),
        _drawn_in(emblem.inset(0, 4), envelope.guide.emblem),
    ]


def _head(envelope: Envelope, title: str, band: Box) -> list[Mark]:
    table, (fill, colour) = envelope.table, envelope.guide.accent
    where = dotted(table.event, table.slot, f"Box {table.code}" if table.sharing else f"Table {table.code}")
    badge, title_box, where_box = band.trimmed(right=3).columns(11, 62, ...)
    return [
        Shape(rect(band, 2), fill, "ink", 0.4),
        icon(envelope.guide.icon, badge.x + 5.4, badge.centre[1], 6.4, colour),
        label(title_box, title, envelope.style("heading", 15), colour, align="left"),
        label(where_box, where, envelope.style("strong", 9.5, 7), colour, align="right", field="table/event"),
    ]


def _packing_list(envelope: Envelope, box: Box) -> list[Mark]:
    body, foot = _frame(box).rows(..., 7)
    band, listing = body.rows(_BAND, 57, gap=1.6)
    marks = _head(envelope, "Packing list", band)
    lead, table = "Also put in", envelope.table
    if table.box:
        listing, from_box = listing.rows(..., _FROM_BOX, gap=1)
        titles = [entry.piece.title for entry in envelope.contents if not entry.first]
        taken = _note(envelope, f"Take from box {table.box}", f"{'; '.join(titles) or 'nothing'}.")
        marks += [Shape(rect(from_box, 2), stroke="ink"), Text(from_box.inset(2.4, 0.6), taken, valign="middle")]
        lead = "The table also needs"
    extras = _note(envelope, lead, f"{envelope.running.bring}.")
    return [*marks, *_checklist(envelope, listing), Text(foot, extras, valign="middle")]


def _box_list(envelope: Envelope, box: Box) -> list[Mark]:
    sharing, guide = envelope.table.sharing, envelope.game.box
    assert sharing and guide
    rows = math.ceil(len(_own_entries(envelope)) / 2)
    band, listing, foot = _frame(box).rows(_BAND, min(rows, 8) * _ITEM, ..., gap=3)
    notes = {
        "These sittings use it": f"{', '.join(_sittings(sharing))}. Each has an envelope of its own as well.",
        "Before the first game": "Cut out the cards and other pieces. Every sitting uses the same ones.",
        "After each game": guide.tidying,
        "Also put in": f"{envelope.running.bring}.",
    }
    words = tuple(span for lead, rest in notes.items() for span in _note(envelope, lead, rest, size=11, gap=3))
    return [
        *_head(envelope, "In this box", band),
        *_checklist(envelope, listing),
        Text(foot.trimmed(top=2), words, field="table"),
    ]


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
        item, pages = row.columns(..., 15)
        tick = Box(row.x, row.centre[1] - _TICK / 2, _TICK, _TICK)
        title = item.trimmed(left=_TICK + 1.8, right=-0.6)  # the page numbers never fill their box
        marks += [
            Shape(rect(tick), stroke="ink"),
            label(title, entry.piece.title, style, align="left"),
            label(pages, f"p. {entry.pages}", style, "soft", align="right"),
            Shape(f"M{row.x} {row.bottom}h{row.width}", stroke="rule", weight=0.15),
        ]
    return marks


def _slip(envelope: Envelope, seats: Sequence[tuple[str, str]], box: Box) -> list[Mark]:
    band, body, foot = box.inset(3).trimmed(bottom=2.4).rows(_BAND, ..., 12.6)
    result, advice = foot.rows(8, ..., gap=0.6)
    pitch = min(11, _LINE * _SLIP_LINES / len(seats))
    register, notes = body.trimmed(top=1).rows(_TITLES + pitch * len(seats), ..., gap=2)
    hand_in = "Hand this slip to the desk when you finish."
    return [
        *_head(envelope, "Sign-in and results", band),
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


def _slips(envelope: Envelope) -> Cutouts:
    table = envelope.table
    names = [*envelope.seats, *(name for name in table.players if name not in envelope.seats)]
    seats = []
    if table.gm or envelope.guide.gm:
        seats.append((envelope.host, table.gm or ""))
    seats += [(f"Player {n}", name) for n, name in enumerate(names, 1)]
    if len(seats) % _SLIP_LINES:  # a spare line is not worth another slip
        seats.append(("Walk-up", ""))
    lots = [seats[n : n + _SLIP_LINES] for n in range(0, len(seats), _SLIP_LINES)]
    return _cutouts("Slip", 114, [partial(_slip, envelope, lot) for lot in lots])


def _list(envelope: Envelope) -> Cutouts:
    height, draw = (_BOX_LIST, _box_list) if envelope.table.sharing else (85, _packing_list)
    return _cutouts("List", height, [partial(draw, envelope)])


def _one(name: str, height: float, draw: Callable[[Envelope, Box], list[Mark]]) -> Callable[[Envelope], Printable]:
    return lambda envelope: _cutouts(name, height, [partial(draw, envelope)])


PIECES: dict[Piece, Callable[[Envelope], Printable]] = {
    Piece("run-sheet", "Run sheet", "table", "Timings, and a script to teach from."): (
        lambda envelope: [run_sheet(envelope.game, envelope.table, envelope.running, envelope.guide)]
    ),
    Piece("table-sign", "Table sign", "table", "It folds into a tent.", boxed=True): _one("Sign", 188, _sign),
    Piece("pause-card", "Pause card", "table", "For the middle of the table.", boxed=True): _one(
        "Card", 66, _pause_card
    ),
    Piece("envelope-label", "Envelope label", "table", "For the envelope."): _one("Label", 56, _label),
    Piece("packing-list", "Packing list", "table", "What goes in it."): _list,
    Piece("sign-in", "Sign-in and results slip", "table", "For the desk."): _slips,
}
