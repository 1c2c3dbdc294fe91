"""The pieces that a kit gains at a convention. They are drawn in its game's own type and colours."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from matinee.contract.convention import ConventionGuide, Running, Table
from matinee.contract.game import Game
from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, circle, icon, label, rect
from matinee.design.pieces import Cutouts, Face, PageRange, Piece, Printable
from matinee.design.theme import NAMES, Style
from matinee.publish.run_sheet import run_sheet

_WIDTH = 192
_LINE = 8.0
_SLIP_LINES = 9
_PERSON = Style(NAMES, 13, 7, leading=1)


class Envelope(NamedTuple):
    game: Game[Any]
    guide: ConventionGuide[Any]
    table: Table
    running: Running
    players: int  # that the kit is for
    contents: Sequence[PageRange]

    def style(self, name: str, size: float, floor: float = 8) -> Style:
        return replace(self.game.theme.styles[name], size=size, floor=min(size, floor))

    @property
    def host(self) -> str:
        return self.guide.gm or "Host"

    def heading(self, gap: float = 0.6) -> tuple[Span, ...]:
        """The event, the slot and the game."""
        when = "  ·  ".join(filter(None, (self.table.event, self.table.slot)))
        return Span(self.game.title, self.style("title", 24, 12)), Span(when, self.style("strong", 12, 7), "soft", gap)


def _cutouts(name: str, height: float, faces: Sequence[Face]) -> Cutouts:
    return Cutouts(name, faces, (_WIDTH, height), Box(3, height - 4.6, _WIDTH - 6, 3))


def _code(envelope: Envelope, box: Box, size: float) -> list[Mark]:
    table, (fill, colour) = envelope.table, envelope.guide.accent
    caption = "Table" if table.code.endswith(table.name.upper()) else f"Table {table.name}"
    words = (
        Span(caption, envelope.style("strong", size / 5 + 2, 7), colour),
        Span(table.code, envelope.style("title", size, 14), colour, size / 60),
    )
    disc = rect(box, min(box.width, box.height) / 2)
    return [
        Shape(disc, fill, "ink", 0.8),
        Text(box.inset(box.width * 0.14, 3), words, "centre", "middle", "table/code"),
    ]


def _sign(envelope: Envelope, box: Box) -> list[Mark]:
    """A tent: two faces, and a foot to tape."""
    face, table = 82, envelope.table
    facts = (table.event, table.slot, f"{envelope.host}:\n{table.gm}" * bool(table.gm))
    words = [Span(fact, envelope.style("body" if n else "strong", 13, 6.5), gap=1) for n, fact in enumerate(facts)]
    band = Box(-92, 4, 184, 22)
    side: list[Mark] = [
        Shape(rect(Box(-92, 4, 184, 74), 3), stroke="ink", weight=0.6),
        Shape(rect(band, 3), "band", "ink", 0.6),
        label(band.inset(5, 0), envelope.game.title, envelope.style("title", 50, 20), "on-band"),
        *_code(envelope, Box(-88, 29, 46, 46), 66),
        Text(Box(-38, 29, 50, 46), tuple(words), valign="middle", field="table/event"),
        Group(envelope.guide.emblem(Box(0, 0, 77, 46)), 13, 29),
    ]
    folds = f"M0 {face}H{box.width}M0 {2 * face}H{box.width}"
    advice = "Fold on the dashes. Tuck this foot under, and tape it."
    return [
        Group(side, box.width / 2, face),
        Group(side, box.width / 2, face, turn=180),
        Shape(folds, stroke="soft", weight=0.25, dash=(2, 2)),
        label(Box(0, 2 * face + 3, box.width, 8), advice, envelope.style("aside", 9.5), "soft"),
    ]


def _safety_card(envelope: Envelope, box: Box) -> list[Mark]:
    frame, cross = Box(3, 3, box.width - 6, box.height - 8.6), Box(3, 3, 60, box.height - 8.6)
    words = (
        Span("Safety card", envelope.style("title", 26, 12)),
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
        Shape(circle(*cross.centre, 24), envelope.guide.accent[0], "ink", 0.8),
        icon("hand-back-left", *cross.centre, 32, envelope.guide.accent[1]),
        Text(Box(70, 5, frame.right - 76, frame.height - 4), words, valign="middle"),
    ]


def _label(envelope: Envelope, box: Box) -> list[Mark]:
    table, frame = envelope.table, Box(3, 3, box.width - 6, box.height - 8.6)
    count = len(table.players)
    who = f"{count} signed up" if count else f"Seats for {envelope.players}"
    lines = (
        *envelope.heading(),
        Span(who + f"  ·  {envelope.host}: {table.gm}" * bool(table.gm), envelope.style("body", 11, 7), gap=1.6),
    )
    return [
        Shape(rect(frame, 2), stroke="ink", weight=0.5),
        *_code(envelope, Box(7, frame.centre[1] - 21, 42, 42), 56),
        Text(Box(54, 5, 84, frame.height - 4), lines, valign="middle", field="table/event"),
        Group(envelope.guide.emblem(Box(0, 0, 46, frame.height - 8)), 140, 7),
    ]


def _head(envelope: Envelope, title: str, box: Box) -> list[Mark]:
    table, (fill, colour) = envelope.table, envelope.guide.accent
    where = "  ·  ".join(filter(None, (table.event, table.slot, f"Table {table.code}")))
    return [
        Shape(rect(Box(3, 3, box.width - 6, 9.4), 2), fill, "ink", 0.4),
        icon(envelope.guide.icon, 8.4, 7.7, 6.4, colour),
        label(Box(14, 3, 62, 9.4), title, envelope.style("heading", 15), colour, "left"),
        label(Box(76, 3, box.width - 82, 9.4), where, envelope.style("strong", 9.5, 7), colour, "right", "table/event"),
    ]


def _packing_list(envelope: Envelope, box: Box) -> list[Mark]:
    marks, style = _head(envelope, "Packing list", box), envelope.style("body", 9.5)
    entries = [entry for entry in envelope.contents if entry.piece.id not in ("packing-list", "envelope-label")]
    columns = 2 if len(entries) <= 16 else 3
    rows, width = max(1, -(-len(entries) // columns)), (box.width - 6) / columns
    pitch = min(8.6, 57 / rows)
    for n, entry in enumerate(entries):
        row = Box(3 + n // rows * width, 14 + n % rows * pitch, width - 4, pitch)
        marks += [
            Shape(rect(Box(row.x, row.centre[1] - 1.9, 3.8, 3.8)), stroke="ink"),
            label(Box(row.x + 5.6, row.y, row.width - 20, pitch), entry.piece.title, style, align="left"),
            label(Box(row.right - 15, row.y, 15, pitch), f"p. {entry.pages}", style, "soft", "right"),
            Shape(f"M{row.x} {row.bottom}h{row.width}", stroke="rule", weight=0.15),
        ]
    extras = (Span("Also put in: ", envelope.style("strong", 9.5)), Span(f"{envelope.running.bring}.", style))
    return [*marks, Text(Box(3, 72.4, box.width - 6, 7), extras, valign="middle")]


def _slip(envelope: Envelope, seats: Sequence[tuple[str, str]], box: Box) -> list[Mark]:
    return [*_head(envelope, "Sign-in and results", box), *_register(envelope, seats, box)]


def _register(envelope: Envelope, seats: Sequence[tuple[str, str]], box: Box) -> Iterator[Mark]:
    small = envelope.style("strong", 9, 7)
    edges = {"": 3, "Name": 27, "Here": 123, envelope.running.columns[0]: 139, envelope.running.columns[1]: 164}
    ends, pitch = [*list(edges.values())[1:], box.width - 3], min(11, _LINE * _SLIP_LINES / len(seats))
    for (title, left), right in zip(edges.items(), ends, strict=True):
        yield label(Box(left, 13.4, right - left, 6), title, small, "soft", "centre" if left > 100 else "left")
        if left > 100:
            yield Shape(f"M{left} 14V{20 + pitch * len(seats)}", stroke="rule", weight=0.2)
    for n, (part, name) in enumerate(seats):
        row = Box(3, 20 + n * pitch, box.width - 6, pitch)
        yield Shape(f"M3 {row.bottom}h{row.width}", stroke="soft", weight=0.2)
        yield label(row._replace(width=23), part, small, "soft", "left")
        yield label(Box(27, row.y, 95, pitch), name, _PERSON, align="left", field="table/players")
    if (top := 22 + pitch * len(seats)) < 80:
        yield label(Box(3, top, 23, 9), "Notes", small, "soft", "left")
        yield Shape("".join(f"M27 {y}H{box.width - 3}" for y in range(int(top) + 8, 95, 9)), stroke="rule", weight=0.2)
    yield label(Box(3, 96, 23, 8), envelope.running.verdict, small, "soft", "left")
    yield label(Box(139, 96, 24, 8), "Ended at", small, "soft", "left")
    yield Shape(f"M27 103H135M154 103H{box.width - 3}", stroke="soft", weight=0.2)
    yield label(
        Box(3, 104.6, box.width - 6, 4),
        "Hand this slip to the desk when you finish.",
        envelope.style("aside", 9),
        "soft",
        "left",
    )


def _slips(envelope: Envelope) -> Cutouts:
    table = envelope.table
    names = [*table.players, *[""] * (envelope.players - len(table.players))]
    seats = [(envelope.host, table.gm or "")] * bool(table.gm or envelope.guide.gm)
    seats += [(f"Player {n}", name) for n, name in enumerate(names, 1)]
    seats += [("Walk-up", "")] * (len(seats) % _SLIP_LINES > 0)
    lots = [seats[n : n + _SLIP_LINES] for n in range(0, len(seats), _SLIP_LINES)]
    return _cutouts("Slip", 114, [partial(_slip, envelope, lot) for lot in lots])


def _one(name: str, height: float, draw: Callable[[Envelope, Box], list[Mark]]) -> Callable[[Envelope], Printable]:
    return lambda envelope: _cutouts(name, height, [partial(draw, envelope)])


PIECES: dict[Piece, Callable[[Envelope], Printable]] = {
    Piece("run-sheet", "Run sheet", "table", "Timings, and a script to teach from."): (
        lambda envelope: [run_sheet(envelope.game, envelope.table, envelope.running, envelope.guide)]
    ),
    Piece("table-sign", "Table sign", "table", "It folds into a tent."): _one("Sign", 188, _sign),
    Piece("pause-card", "Safety card to tap", "table", "For the middle of the table."): _one("Card", 66, _safety_card),
    Piece("envelope-label", "Envelope label", "table", "For the envelope."): _one("Label", 56, _label),
    Piece("packing-list", "Packing list", "table", "What goes in it."): _one("List", 85, _packing_list),
    Piece("sign-in", "Sign-in and results slip", "table", "For the desk."): _slips,
}
