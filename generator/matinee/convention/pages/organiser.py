"""The organiser's pages: the schedule grid, the seat finder and the waiting list."""

import math
from collections.abc import Iterator
from dataclasses import replace

from matinee.base.words import counted, plain
from matinee.convention.pages.desk import STYLES, Desk
from matinee.convention.people import Person
from matinee.convention.seating.outcome import tally
from matinee.convention.seating.plan import Plan
from matinee.convention.seating.schedule import Sitting
from matinee.design.picture import Box, Mark, Shape, Span, Text, icon, label, rect
from matinee.games import find_game
from matinee.printing.pdf.binding import bind
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.press import Press, pages_of

_SLOTS_A_PAGE = 4
_NARROW = 55.0  # a ticket is narrower than this when there are four across
_HEAD, _GAP = 10.0, 2.4
_LINE = 7.0
_FOOT = 5.0  # the line of totals under the schedule
_WAITING_ROW = 10.0
_INITIAL = 5.0  # the margin of the seat finder that holds its index letters
_LETTER_AREA = 9  # square millimetres, for a letter of a player's name

Leaf = tuple[str, list[Mark]]


def organiser_pdf(plan: Plan, desk: Desk, press: Press) -> tuple[bytes, list[Drawn], list[str]]:
    """Print the desk's pages. Give the file, its pages, whose digests tell which to reprint, and their titles."""
    leaves = _leaves(plan, desk)
    bookmarks = dict[str, int]()
    for number, (title, _) in enumerate(leaves):
        bookmarks.setdefault(title, number)
    drawn = desk.draw(leaves, "Organiser", press)
    return bind(pages_of(drawn), "Organiser", desk.setup.one_sided, bookmarks), drawn, [title for title, _ in leaves]


def _leaves(plan: Plan, desk: Desk) -> list[Leaf]:
    return [*schedule(plan, desk), *seat_finder(plan, desk), *waiting_list(plan, desk)]


def schedule(plan: Plan, desk: Desk) -> Iterator[Leaf]:
    """Draw the tables as tickets, in a column for each slot. A long slot runs on into further columns."""
    by_slot = {slot: list[Sitting]() for slot in plan.slots}
    room, foot = desk.room.rows(..., _FOOT)
    for sitting in plan.sittings:
        by_slot[sitting.slot].append(sitting)
    rows = int((room.height - _HEAD) / 27)
    columns = [(slot, tables[n : n + rows]) for slot, tables in by_slot.items() for n in range(0, len(tables), rows)]
    across = min(_SLOTS_A_PAGE, max(len(columns), 1))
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
                marks += _ticket(sitting, ticket)
        shown = [sitting for _, tables in page for sitting in tables]
        if (count := tally(shown, [])).seats:
            totals = f"This page lists {counted(len(shown), 'table')} for {count.size}."
            marks.append(label(foot, totals, STYLES["aside"], "soft", align="left"))
        yield "Schedule", marks


def _ticket(sitting: Sitting, box: Box) -> list[Mark]:
    game = find_game(sitting.game)
    title = game.convention.gm if game.convention else ""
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
            *([icon(game.convention.icon, *emblem.centre, 9, "soft")] if game.convention else []),
        ]
        words, inside = [Span(game.title, STYLES["heading"])], body.trimmed(left=2.4, top=0.6, right=3.2, bottom=0.6)
    if not sitting.code.endswith(sitting.name.upper()):
        words.append(Span(f"Table {sitting.name}", STYLES["body"], gap=0.3))
    if sitting.gm or title:
        words += [
            Span(f"{title or 'Host'}: ", STYLES["body"], "soft", gap=0.5),
            Span(sitting.gm.name if sitting.gm else "wanted", STYLES["strong"]),
        ]
    room = inside if narrow else body.trimmed(left=4, top=15)  # less the margins, and the lines for the game and its GM
    letters = room.width * room.height / _LETTER_AREA - (sum(len(span.text) for span in words) if narrow else 0)
    words.append(Span(_players(sitting, letters), STYLES["body" if narrow else "roomy"], gap=1))
    return [
        Shape(rect(box, 1.4), "paper", "ink"),
        Shape(rect(stub.inset(0.3), 1.2), "tint"),
        *marks,
        Text(inside, tuple(words), valign="top" if narrow else "middle"),
    ]


def _players(sitting: Sitting, letters: float) -> str:
    """List a table's players if its ticket has room for so many letters, or else count them."""
    if not sitting.players:
        return "Open to walk-ups"
    names = ", ".join(_unbroken(person.name) for person in sitting.players)
    if len(names) < letters:
        return names
    return counted(len(sitting.players), "player")


def _unbroken(name: str) -> str:
    """Keep a name on one line, unless it is too long for that."""
    return name.replace(" ", "\N{NO-BREAK SPACE}") if len(name) < 26 else name


def seat_finder(plan: Plan, desk: Desk) -> Iterator[Leaf]:
    seats: list[tuple[Person, Sitting | None]] = [(p, sitting) for sitting in plan.sittings for p in sitting.people]
    seats += [(person, None) for person in plan.waiting]
    seats.sort(key=lambda seat: plain(seat[0].name))
    room = desk.room
    most, columns = int(room.height / _LINE), room.even_columns(2, gap=6)
    for first in range(0, len(seats), 2 * most):
        page, marks = seats[first : first + 2 * most], list[Mark]()
        rows = max(math.ceil(len(page) / 2), min(len(page), 20))
        pitch = min(9, room.height / rows)
        for column, listed in zip(columns, (page[:rows], page[rows:]), strict=True):
            initial = None
            for (person, sitting), row in zip(listed, column.rows(*[pitch] * rows), strict=False):
                margin, entry = row.columns(_INITIAL, ...)
                letter = plain(person.name)[:1].upper()[:1]
                if letter != initial:
                    marks.append(Shape(f"M{row.x} {row.y}h{row.width}", stroke="ink", weight=0.3))
                    if letter.isascii():
                        marks.append(label(margin, letter, STYLES["heading"], "soft", align="left"))
                initial = letter
                marks += _seat(person, sitting, entry)
        yield "Find your seat", marks


def _seat(person: Person, sitting: Sitting | None, row: Box) -> list[Mark]:
    slot = sitting.slot if sitting else person.slot
    about = slot or (find_game(sitting.game).title if sitting else "")
    name = f"{person.name} (GM)" if person.gm or (sitting and person is sitting.gm) else person.name
    name_box, about_box, code_box = row.columns(..., 31, 14)
    code = code_box.inset(0, 0.8)
    return [
        Shape(f"M{row.x} {row.bottom}H{row.right}", stroke="rule", weight=0.15),
        label(name_box, name, STYLES["name"], align="left"),
        label(about_box.trimmed(right=1.4), about, STYLES["body"], "soft", align="right"),
        Shape(rect(code, 1), "gold" if sitting else "paper", "ink", 0.2),
        label(code.inset(0.5, 0), sitting.code if sitting else "Waiting", STYLES["heading"]),
    ]


def waiting_list(plan: Plan, desk: Desk) -> Iterator[Leaf]:
    """List who waits in each slot, in the order that they signed up, with a box for the table that they get."""
    order = {slot: n for n, slot in enumerate(plan.slots)}
    waiting = sorted(plan.reasons, key=lambda person: order.get(person.slot, len(order)))
    most = int(desk.room.height / _WAITING_ROW) - 1
    for first in range(0, len(waiting), most):
        page = waiting[first : first + most]
        head, *rows = desk.room.rows(*[_WAITING_ROW] * (len(page) + 1))
        head = head.trimmed(bottom=1.6)
        marks: list[Mark] = [Shape(rect(head, 1.4), "gold", "ink")]
        for words, cell in zip(("Name", "Slot", "Game", "Why they wait", "Table"), _waiting_cells(head), strict=True):
            marks.append(label(cell, words, STYLES["strong"], align="left"))
        for person, row in zip(page, rows, strict=True):
            name, slot, game, why, table = _waiting_cells(row)
            marks += [
                Shape(f"M{row.x} {row.bottom}H{row.right}", stroke="rule", weight=0.15),
                label(name, f"{person.name} (GM)" if person.gm else person.name, STYLES["name"], align="left"),
                label(slot, person.slot or "Any", STYLES["body"], align="left"),
                label(game, find_game(person.game).title if person.game else "Any", STYLES["body"], align="left"),
                Text(why, (Span(plan.reasons[person].sentence, STYLES["body"], "soft"),), valign="middle"),
                Shape(rect(table.inset(0, 1.6), 1), "paper", "ink", 0.2),
            ]
        yield "Waiting list", marks


def _waiting_cells(row: Box) -> list[Box]:
    return list(row.inset(2, 0).columns(..., 31, 31, 50, 14, gap=2))
