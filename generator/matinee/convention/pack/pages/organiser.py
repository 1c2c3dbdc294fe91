"""The organiser's pages: the schedule grid, the seat finder and the waiting list."""

import math
from collections.abc import Iterator
from dataclasses import replace

from matinee.base.words import counted, dotted, plain
from matinee.convention import wording
from matinee.convention.desk.review import Review
from matinee.convention.event.model import Event, Person, Sitting
from matinee.convention.pack.pages.desk import STYLES, Desk, Leaf, ems, own_name
from matinee.design.picture import Box, Mark, Shape, Span, Text, icon, label, rect

_SLOTS_A_PAGE = 4
_ROOM_IN_FOUR = 28  # ems, for a game and its room. With more, a page has only two slots
_NARROW = 55.0  # a ticket is narrower than this when there are four across
_HEAD, _GAP = 10.0, 2.4
_LINE = 7.0
_FOOT = 5.0  # the line of totals under the schedule
_WAITING_ROW = 10.0
_INITIAL = 5.0  # the margin of the seat finder that holds its index letters
_LETTER_AREA = 9  # square millimetres, for a letter of a player's name


def leaves(review: Review, desk: Desk) -> list[Leaf]:
    return [*schedule(review.event, desk), *seat_finder(review.event, desk), *waiting_list(review, desk)]


def schedule(event: Event, desk: Desk) -> Iterator[Leaf]:
    """Draw the tables as tickets, in a column for each slot. A long slot runs on into further columns."""
    by_slot = dict[str, list[Sitting]]()
    room, foot = desk.room.rows(..., _FOOT)
    for sitting in event.sittings.values():
        by_slot.setdefault(event.label(sitting.slot), []).append(sitting)
    has_more_to_say = any(each.room or not event.offers[each.game].kit for each in event.sittings.values())
    rows = int((room.height - _HEAD) / (29 if has_more_to_say else 27))
    columns = []
    for slot, tables in by_slot.items():
        each = math.ceil(len(tables) / math.ceil(len(tables) / rows))  # so that a slot's columns are about even
        columns += [(slot, tables[n : n + each]) for n in range(0, len(tables), each)]
    is_wordy = any(ems(event.title(each.game) + each.room) > _ROOM_IN_FOUR for each in event.sittings.values())
    across = min(2 if is_wordy else _SLOTS_A_PAGE, max(len(columns), 1))
    for first in range(0, len(columns), across):
        marks: list[Mark] = []
        page = columns[first : first + across]
        pitch = min(38, (room.height - _HEAD) / max(len(tables) for _, tables in page))
        for (slot, tables), column in zip(page, room.even_columns(across, gap=_GAP), strict=False):
            head, *tickets = (row.trimmed(bottom=1.6) for row in column.rows(_HEAD, *[pitch] * len(tables)))
            marks += [
                Shape(rect(head, 1.4), "gold", "ink"),
                label(head.inset(2, 0), slot or "Tables", STYLES["strong"]),
            ]
            for sitting, ticket in zip(tables, tickets, strict=True):
                marks += _ticket(event, sitting, ticket)
        shown = [sitting for _, tables in page for sitting in tables]
        if seats := [person for sitting in shown for person in sitting.people]:
            totals = f"This page lists {counted(len(shown), 'table')} for {wording.size(len(set(seats)), len(seats))}."
            marks.append(label(foot, totals, STYLES["aside"], "soft", align="left"))
        yield "Schedule", marks


def _ticket(event: Event, sitting: Sitting, box: Box) -> list[Mark]:
    game = event.offers[sitting.game]
    title = game.gm
    if narrow := box.width < _NARROW:  # the stub goes on top, to leave the names the whole width
        stub, body = box.rows(7.4, ...)
        code, named = stub.inset(2, 0.4).columns(9 if len(sitting.code) < 4 else 15, ..., gap=1)
        marks: list[Mark] = [
            Shape(f"M{box.x} {stub.bottom}h{box.width}", stroke="ink", weight=0.3, dash=(0.6, 1)),
            label(code, sitting.code, replace(STYLES["code"], size=17), align="left"),
            label(named, game.title, replace(STYLES["heading"], size=10, tracking=0.02), align="right"),
        ]
        words, inside, title = [], body.trimmed(left=2, top=1.6, right=2, bottom=0.4), title and "GM"
    else:
        stub, body = box.columns(16, ...)
        _, code, emblem, _ = stub.inset(1, 0).rows(..., 10, 10, ...)
        marks = [
            Shape(f"M{stub.right} {box.y}v{box.height}", stroke="ink", weight=0.3, dash=(0.6, 1)),
            label(code, sitting.code, STYLES["code"]),
            icon(game.icon, *emblem.centre, 9, "soft"),
        ]
        words, inside = [Span(game.title, STYLES["heading"])], body.trimmed(left=2.4, top=0.6, right=3.2, bottom=0.6)
    if where := dotted(sitting.room, own_name(sitting) and f"Table {sitting.table}"):
        words.append(Span(where, STYLES["body"], gap=0.3))
    if sitting.gm or title:
        words += [
            Span(f"{title or 'Host'}: ", STYLES["body"], "soft", gap=0.5),
            Span(event.people[sitting.gm].name if sitting.gm else "wanted", STYLES["strong"]),
        ]
    room = inside if narrow else body.trimmed(left=4, top=15)  # less the margins, and the lines for the game and its GM
    letters = room.width * room.height / _LETTER_AREA - (sum(len(span.text) for span in words) if narrow else 0)
    letters -= room.width * 4 / _LETTER_AREA if sitting.room else 0
    words.append(
        Span(
            _players([event.people[id].name for id in sitting.players], letters),
            STYLES["body" if narrow else "roomy"],
            gap=1,
        )
    )
    return [
        Shape(rect(box, 1.4), "paper", "ink"),
        Shape(rect(stub.inset(0.3), 1.2), "tint"),
        *marks,
        Text(inside, tuple(words), valign="top" if narrow else "middle"),
    ]


def _players(players: list[str], letters: float) -> str:
    """List a table's players if its ticket has room for so many letters, or else count them."""
    if not players:
        return "Open to walk-ups"
    names = ", ".join(map(_unbroken, players))
    if len(names) < letters:
        return names
    return counted(len(players), "player")


def _unbroken(name: str) -> str:
    """Keep a name on one line, unless it is too long for that."""
    return name.replace(" ", "\N{NO-BREAK SPACE}") if len(name) < 26 else name


def seat_finder(event: Event, desk: Desk) -> Iterator[Leaf]:
    seats: list[tuple[Person, str, Sitting | None]] = [
        (event.people[id], slot, at) for (id, slot), at in event.places().items()
    ]
    seats += [(person, slot, None) for person, slot in event.waiting()]
    seats.sort(key=lambda seat: plain(seat[0].name))
    room = desk.room
    most, columns = int(room.height / _LINE), room.even_columns(2, gap=6)
    for first in range(0, len(seats), 2 * most):
        page, marks = seats[first : first + 2 * most], list[Mark]()
        rows = max(math.ceil(len(page) / 2), min(len(page), 20))
        pitch = min(9, room.height / rows)
        for column, listed in zip(columns, (page[:rows], page[rows:]), strict=True):
            initial = None
            for (person, slot, sitting), row in zip(listed, column.rows(*[pitch] * rows), strict=False):
                margin, entry = row.columns(_INITIAL, ...)
                letter = plain(person.name)[:1].upper()[:1]
                if letter != initial:
                    marks.append(Shape(f"M{row.x} {row.y}h{row.width}", stroke="ink", weight=0.3))
                    if letter.isascii():
                        marks.append(label(margin, letter, STYLES["heading"], "soft", align="left"))
                initial = letter
                marks += _seat(event, person, slot, sitting, entry)
        yield "Find your seat", marks


def _seat(event: Event, person: Person, slot: str, sitting: Sitting | None, row: Box) -> list[Mark]:
    about = event.label(slot) or (event.title(sitting.game) if sitting else "")
    runs = sitting.gm == person.id if sitting else person.requests[slot].role == "gm"
    name = f"{person.name} (GM)" if runs else person.name
    name_box, about_box, code_box = row.columns(..., 31, 14)
    code = code_box.inset(0, 0.8)
    return [
        Shape(f"M{row.x} {row.bottom}H{row.right}", stroke="rule", weight=0.15),
        label(name_box, name, STYLES["name"], align="left"),
        label(about_box.trimmed(right=1.4), about, STYLES["body"], "soft", align="right"),
        Shape(rect(code, 1), "gold" if sitting else "paper", "ink", 0.2),
        label(code.inset(0.5, 0), sitting.code if sitting else "Waiting", STYLES["heading"]),
    ]


def waiting_list(review: Review, desk: Desk) -> Iterator[Leaf]:
    """List who waits in each slot, in the order that they signed up, with a box for the table that they get."""
    event = review.event
    waiting = sorted(review.waiting, key=lambda waiter: [*event.slots, ""].index(waiter.slot))
    most = int(desk.room.height / _WAITING_ROW) - 1
    for first in range(0, len(waiting), most):
        page = waiting[first : first + most]
        head, *rows = desk.room.rows(*[_WAITING_ROW] * (len(page) + 1))
        head = head.trimmed(bottom=1.6)
        marks: list[Mark] = [Shape(rect(head, 1.4), "gold", "ink")]
        for words, cell in zip(("Name", "Slot", "Game", "Why they wait", "Table"), _waiting_cells(head), strict=True):
            marks.append(label(cell, words, STYLES["strong"], align="left"))
        for waiter, row in zip(page, rows, strict=True):
            person, request = waiter.person, waiter.request
            name, slot, game, why, table = _waiting_cells(row)
            marks += [
                Shape(f"M{row.x} {row.bottom}H{row.right}", stroke="rule", weight=0.15),
                label(
                    name, f"{person.name} (GM)" if request.role == "gm" else person.name, STYLES["name"], align="left"
                ),
                label(slot, event.label(waiter.slot) or "Any", STYLES["body"], align="left"),
                label(game, event.title(request.games[0]) if request.games else "Any", STYLES["body"], align="left"),
                Text(why, (Span(wording.reason(waiter.why, event), STYLES["body"], "soft"),), valign="middle"),
                Shape(rect(table.inset(0, 1.6), 1), "paper", "ink", 0.2),
            ]
        yield "Waiting list", marks


def _waiting_cells(row: Box) -> list[Box]:
    return list(row.inset(2, 0).columns(..., 31, 31, 50, 14, gap=2))
