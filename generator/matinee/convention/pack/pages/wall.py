"""The programme for the wall: a poster for each slot, with a line to sign up on for each seat."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from matinee.base.words import dotted, plural
from matinee.convention.event.model import Event, Sitting
from matinee.convention.pack.pages.desk import STYLES, Bound, Desk, Leaf, own_name
from matinee.design.picture import Box, Mark, Shape, Span, Text, icon, label, rect
from matinee.printing.press import Press

PROGRAMME_FILE = "programme.pdf"
_LINE, _SLOT, _GAP = 8.0, 12.0, 2.4
_FEWEST_LINES, _MOST_LINES = 3, 24  # down a panel, which has two columns. A table with more seats has another panel


class _Panel(NamedTuple):
    sitting: Sitting
    seats: range

    @property
    def height(self) -> float:
        return max(_FEWEST_LINES, math.ceil(len(self.seats) / 2)) * _LINE + 3.4 + _GAP


def programme_pdf(event: Event, desk: Desk, press: Press) -> Bound:
    return desk.book([leaf for slot in event.slots for leaf in _posters(event, slot, desk.room)], "Programme", press)


def _posters(event: Event, slot: str, room: Box) -> Iterator[Leaf]:
    head, body = room.rows(_SLOT, ..., gap=_GAP)
    when, how = head.inset(4, 0).columns(..., 92)
    for page in _pages(event, slot, body.height):
        marks: list[Mark] = [
            Shape(rect(head, 1.4), "gold", "ink"),
            label(when, event.label(slot) or "Tables", replace(STYLES["event"], size=20), align="left"),
            label(how, "To join a game, write your name on a free line.", STYLES["strong"], align="right"),
        ]
        stretch = min(1.25, body.height / sum(panel.height for panel in page))
        for panel, box in zip(page, body.rows(*(panel.height * stretch for panel in page)), strict=True):
            marks += _panel(event, panel, box.trimmed(bottom=_GAP))
        yield "Programme", marks


def _pages(event: Event, slot: str, height: float) -> list[list[_Panel]]:
    pages: list[list[_Panel]] = []
    for sitting in (sitting for sitting in event.sittings.values() if sitting.slot == slot):
        seats = range(max(event.seats_at(sitting)[1], len(sitting.players)))
        for first in seats[:: 2 * _MOST_LINES]:
            panel = _Panel(sitting, seats[first : first + 2 * _MOST_LINES])
            if not pages or sum(each.height for each in (*pages[-1], panel)) > height:
                pages.append([])
            pages[-1].append(panel)
    return pages


def _panel(event: Event, panel: _Panel, box: Box) -> Iterator[Mark]:
    sitting, game = panel.sitting, event.offers[panel.sitting.game]
    stub, about, body = box.columns(17, 66, ...)
    _, code, emblem, _ = stub.inset(1, 0).rows(..., 10, 10, ...)
    fewest, most = event.seats_at(sitting)
    size = f"{fewest}–{most}" if 1 < fewest < most else f"Up to {most}" if fewest < most else f"{most}"
    gm = f"{game.gm or 'Host'}: {event.people[sitting.gm].name}" if sitting.gm else game.gm and f"{game.gm} wanted"
    facts = dotted(sitting.room, own_name(sitting) and f"Table {sitting.table}", f"{size} {plural(most, 'player')}")
    spans = (
        Span(game.title, replace(STYLES["heading"], size=19)),
        Span(gm, STYLES["roomy"], gap=0.6),
        Span(facts, STYLES["roomy"], "soft", gap=0.2),
    )
    yield Shape(rect(box, 1.4), "paper", "ink", 0.4)
    yield Shape(rect(stub.inset(0.3), 1.2), "tint")
    yield Shape(f"M{stub.right} {box.y}v{box.height}", stroke="ink", weight=0.3, dash=(0.6, 1))
    yield label(code, sitting.code, replace(STYLES["code"], size=24))
    yield icon(game.icon, *emblem.centre, 9, "soft")
    yield Text(
        about.inset(3, 0.8), tuple(each for each in spans if each.text), valign="middle", field="a table's details"
    )
    down = math.ceil(len(panel.seats) / 2)
    columns = body.trimmed(right=3, bottom=3.4).even_columns(2, gap=3)
    lines = [line for column in columns for line in column.even_rows(max(down, _FEWEST_LINES))[:down]]
    for seat, line in zip(panel.seats, lines, strict=False):
        number, name = line._replace(y=line.bottom - 6, height=6).columns(5, ...)
        yield label(number, str(seat + 1), STYLES["body"], "soft", align="left")
        yield Shape(f"M{name.x} {line.bottom}H{line.right}", stroke="soft", weight=0.2)
        if seat < len(sitting.players):
            yield label(name, event.people[sitting.players[seat]].name, STYLES["name"], align="left", field="a name")
