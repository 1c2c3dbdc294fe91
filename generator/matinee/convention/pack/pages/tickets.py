"""A cinema ticket for each person, laid out so that the cut sheets stack up in alphabetical order."""

import json
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from matinee.base.errors import flag
from matinee.base.files import digest
from matinee.base.words import dotted, plain
from matinee.convention.event.model import Event, Offer
from matinee.convention.pack.pages.desk import STYLES, THEME, Desk, ems, own_name
from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, circle, icon, label, rect
from matinee.design.pieces import LARGE
from matinee.design.theme import Style
from matinee.printing.pages.furniture import crosses
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.press import Press

_NARROWEST = 94.0
_MARGIN = 1.8  # between a ticket's outline and the cut, so that a wavering cut spoils nothing
_STUB, _BAND, _NAME, _LINE = 12.0, 11.5, 11.0, 8.8
_ABOVE_AND_BELOW = 2 * _MARGIN + _BAND + _NAME + 2.6  # all of a ticket's height but its lines
_MOST_LINES, _MOST_LARGE_LINES = 6, 4  # anyone with more slots gets a further ticket
_FEWEST_LINES = 2
_ROOM_ON_A_LINE, _ROOM_ON_TWO = 23, 82  # ems, in the smallest and narrowest type
_ENLARGED = 2


class Line(NamedTuple):
    """What a ticket says of one slot."""

    slot: str
    game: Offer | None
    code: str  # blank for someone who waits
    table: str  # its name, where the code doesn't give that
    gm: bool
    room: str = ""

    @property
    def when(self) -> str:
        return dotted(self.slot, self.room)

    @property
    def about(self) -> str:
        return dotted(self.game.title if self.game else "Any game", self.table and f"Table {self.table}")

    @property
    def depth(self) -> int:
        """Count how many times the usual depth it needs."""
        when, about = ems(self.when), ems(self.about)
        return 1 if max(when, about) <= _ROOM_ON_A_LINE else 2 if when + about <= _ROOM_ON_TWO else 3


class Ticket(NamedTuple):
    name: str
    large_print: bool  # whether they asked for it
    lines: list[Line]
    part: str = ""  # "1 of 2", where a person's slots run on to a further ticket


def tickets(event: Event) -> list[Ticket]:
    """Give everyone's ticket, in alphabetical order, with their slots in time order."""
    places, found = event.places(), []
    order = {slot: n for n, slot in enumerate((*event.slots, ""))}
    for person in sorted(event.people.values(), key=lambda person: (plain(person.name), person.name)):
        lines = []
        for slot in sorted(person.requests, key=order.__getitem__):
            request, label = person.requests[slot], event.label(slot)
            if at := places.get((person.id, slot)):
                lines.append(Line(label, event.offers[at.game], at.code, own_name(at), at.gm == person.id, at.room))
            else:
                wanted = next((event.offers[game] for game in request.games if game in event.offers), None)
                lines.append(Line(label, wanted, code="", table="", gm=request.role == "gm"))
        if lines:
            found.append(Ticket(person.name, person.large_print, lines))
    return found


def ticket_keys(event: Event) -> dict[str, str]:
    """Give a digest of what each person's ticket says, by their name. Saved events hold these as they are."""
    keys = {}
    for name, large_print, lines, part in tickets(event):
        said = [(each.slot, each.game and each.game.id, each.code, each.table + each.room, each.gm) for each in lines]
        keys[name] = f"{digest(json.dumps([name, large_print, said, part]).encode())[:14]} {event.name}"
    return keys


def ticket_pages(event: Event, desk: Desk, press: Press, only: Collection[str] | None = None) -> list[Drawn]:
    """Draw everyone's tickets, or `only` those of the people named.

    A large-print ticket is too big for the pile. It is on the last sheets, and an ordinary one keeps its place.
    """
    everyone, pages = tickets(event), list[list[Mark]]()
    for large, most in ((False, _MOST_LINES), (True, _MOST_LARGE_LINES)):
        alike = [ticket for ticket in everyone if ticket.large_print or not large]
        # The size is set for everyone, so that a reprinted ticket matches the pile.
        depth = max((line.depth for ticket in alike for line in ticket.lines), default=1)
        lines = min(most // depth, max([_FEWEST_LINES, *(len(ticket.lines) for ticket in alike)]))
        wanted = [part for each in alike if only is None or each.name in only for part in _parts(each, lines)]
        pages += _sheets(wanted, lines, depth * _LINE, desk, large=large)
    return press.draw_loose(pages, THEME.palette(desk.ink), "Tickets", desk.setup)


def _parts(ticket: Ticket, most: int) -> list[Ticket]:
    count = math.ceil(len(ticket.lines) / most)
    return [
        ticket._replace(lines=ticket.lines[n * most : (n + 1) * most], part=f"{n + 1} of {count}" if count > 1 else "")
        for n in range(count)
    ]


def _sheets(wanted: Sequence[Ticket], lines: int, pitch: float, desk: Desk, *, large: bool) -> Iterator[list[Mark]]:
    """Run the tickets down through the pile, so that each place on the sheet becomes one stack."""
    paper, scale = desk.setup.paper, _ENLARGED if large else 1
    room = Box(0, 0, paper.width, paper.height).trimmed(left=10, top=8.5, right=10, bottom=13)
    across = int(room.width / scale / _NARROWEST)
    down = int(room.height / scale / (_ABOVE_AND_BELOW + lines * pitch))
    cells = [cell for row in room.even_rows(down) for cell in row.even_columns(across)]
    size = Box(0, 0, cells[0].width / scale, cells[0].height / scale)
    count = math.ceil(len(wanted) / len(cells))
    for sheet in range(count):
        placed = list(zip(wanted[sheet::count], cells, strict=False))
        # Every sheet has the top sheet's marks, so that the pile can be cut as one.
        cut = cells[: len(wanted[::count])]
        corners = {(round(x, 2), round(y, 2)) for c in cut for x in (c.x, c.right) for y in (c.y, c.bottom)}
        yield [
            *(
                Group(_ticket(each, size, lines, desk.event, large=large), cell.x, cell.y, scale)
                for each, cell in placed
            ),
            crosses(paper, sorted(corners)),
            *_footer(Box(room.x, room.bottom + 2.6, room.width, 3.4), sheet + 1, count, large=large),
        ]


def _footer(box: Box, sheet: int, count: int, *, large: bool) -> list[Mark]:
    advice = "Cut from cross to cross."
    if count > 1:
        advice = "Cut these sheets as one pile. Take the stacks in reading order, and put each under the one before."
    folio = dotted("Large-print tickets" if large else "Tickets", f"sheet {sheet} of {count}")
    left, right = box.columns(..., 50)
    return [label(left, advice, STYLES["small"], align="left"), label(right, folio, STYLES["small"], align="right")]


def _style(name: str, size: float, *, large: bool) -> Style:
    return replace(STYLES[name], size=size, floor=LARGE / _ENLARGED if large else 6, leading=1.04, condenses=True)


def _ticket(ticket: Ticket, cell: Box, lines: int, event: str, *, large: bool) -> list[Mark]:
    stub, body = cell.inset(_MARGIN).columns(_STUB, ...)
    band, name, listed = body.trimmed(left=2.6, top=1.6, right=3.4, bottom=1).rows(_BAND, _NAME, ...)
    rows, initial = listed.even_rows(lines), plain(ticket.name)[:1].upper()[:1]
    marks: list[Mark] = [Stamp(_blank, cell.inset(_MARGIN), band, tuple(rows), event, large)]
    if ticket.large_print and not large:
        name, note = name.columns(..., 24, gap=1)
        marks += [
            Shape(rect(note.inset(0, 1.5), 1), "band", "ink", 0.25),
            label(
                note.inset(1, 1.7), "Give them their\nlarge-print ticket", _style("strong", 8, large=False), "on-band"
            ),
        ]
    marks.append(label(name.inset(0, 0.6), ticket.name, _style("name", 19, large=large), align="left", field="a name"))
    if initial.isascii():  # for leafing through the pile
        marks.append(label(Box(stub.x, stub.y + 3.6, _STUB, 9), initial, STYLES["code"]))
    if ticket.part:
        part = Box(stub.x + 0.6, stub.bottom - 9, _STUB - 1.2, 5)
        marks.append(label(part, ticket.part, _style("strong", 8, large=large)))
    else:
        marks.append(Stamp(_star, stub.centre[0], stub.bottom - 7.6))
    for line, row in zip(ticket.lines, rows, strict=False):
        marks.append(Group([Stamp(_line, line, row._replace(x=0, y=0), large)], row.x, row.y))
    return marks


def _blank(box: Box, band: Box, rows: Sequence[Box], event: str, large: bool) -> list[Mark]:
    """Draw what all tickets share: the notched outline, the stub, the marquee and the rules."""
    tear, bite, nick = box.x + _STUB, 2.6, 1.3
    corner, notch = f"A{bite} {bite} 0 0 0", f"A{nick} {nick} 0 0 0"
    stub_side = f"H{box.x + bite}{corner} {box.x} {box.bottom - bite}V{box.y + bite}{corner} {box.x + bite} {box.y}"
    outline = (
        f"M{tear - nick} {box.y}{notch} {tear + nick} {box.y}H{box.right - bite}{corner} {box.right} {box.y + bite}"
        f"V{box.bottom - bite}{corner} {box.right - bite} {box.bottom}"
        f"H{tear + nick}{notch} {tear - nick} {box.bottom}{stub_side}z"
    )
    stub = f"M{tear} {box.bottom - nick}{notch} {tear - nick} {box.bottom}{stub_side}"
    stub += f"H{tear - nick}{notch} {tear} {box.y + nick}z"
    count, strings = int(band.width / 3), (band.y + 1.3, band.bottom - 1.3)
    bulbs = "".join(circle(band.x + (n + 0.5) * band.width / count, y, 0.55) for n in range(count) for y in strings)
    length = box.height - 24
    admit = replace(STYLES["heading"], size=17, tracking=0.12)
    sign = replace(_style("heading", 15, large=large), leading=0.96)
    return [
        Shape(stub, "tint"),
        Shape(outline, stroke="ink", weight=0.4),
        Shape(f"M{tear} {box.y + nick}V{box.bottom - nick}", stroke="ink", weight=0.3, dash=(0.6, 1)),
        Group(
            [label(Box(-length / 2, -5, length, 10), "Admit one", admit)], box.x + _STUB / 2, box.centre[1], turn=-90
        ),
        Shape(rect(band, 1.4), "band", "ink", 0.3),
        Shape(bulbs, "gold", "ink", 0.08),
        label(band.inset(2, 2.2), event or "Matinee", sign, "on-band", field=flag("event")),
        Shape(f"M{rows[0].x} {rows[0].y}h{rows[0].width}", stroke="ink", weight=0.3),
        *(Shape(f"M{row.x} {row.y}h{row.width}", stroke="rule", weight=0.15) for row in rows[1:]),
    ]


def _star(x: float, y: float) -> list[Mark]:
    turns = [(n * math.pi / 5, 1.1 if n % 2 else 2.7) for n in range(10)]
    points = (f"{x + reach * math.sin(turn):.2f} {y - reach * math.cos(turn):.2f}" for turn, reach in turns)
    return [Shape(f"M{'L'.join(points)}z", "ink")]


def _line(line: Line, row: Box, large: bool) -> list[Mark]:
    emblem, words, role, place = row.columns(6, ..., 9 if line.gm else 0, 14, gap=1)
    chip = Box(place.x, place.centre[1] - 3.2, place.width, 6.4)
    strong, soft = _style("strong", 10, large=large), _style("body", 8.5, large=large)
    if line.when:
        spans: tuple[Span, ...] = (Span(line.when, strong), Span(line.about, soft, "ink" if large else "soft", gap=0))
    else:
        spans = (Span(line.about, strong),)
    marks: list[Mark] = [Text(words.inset(0, 0.1), spans, valign="middle", field="a slot and its table")]
    if line.game:
        marks.append(icon(line.game.icon, emblem.x + 2.6, emblem.centre[1], 5.2, "soft"))
    if line.gm:
        badge = Box(role.x, chip.y + 0.8, role.width, chip.height - 1.6)
        title = "Host" if line.game and line.game.kit and not line.game.gm else "GM"
        marks += [
            Shape(rect(badge, 2.4), "band", "ink", 0.2),
            label(badge.inset(0.6, 0), title, _style("heading", 9.5, large=large), "on-band"),
        ]
    return [
        *marks,
        Shape(rect(chip, 1), "gold" if line.code else "paper", "ink", 0.25, dash=() if line.code else (0.6, 0.8)),
        label(chip.inset(0.6, 0), line.code or "Waiting", _style("heading", 14 if line.code else 9.5, large=large)),
    ]
