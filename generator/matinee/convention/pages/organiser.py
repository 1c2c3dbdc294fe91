"""The organiser's pages and lists: the schedule grid, the seat finder and seating.csv."""

import csv
import io
from collections.abc import Iterator, Sequence

from matinee.convention.pages.desk import STYLES, Desk
from matinee.convention.roster.answers import Person
from matinee.convention.roster.columns import plain
from matinee.convention.seating.plan import Plan
from matinee.convention.seating.schedule import Sitting
from matinee.design.picture import Box, Mark, Shape, Span, Text, icon, label, rect
from matinee.games import find_game
from matinee.spreadsheets.grid import as_text

_SLOTS_A_PAGE = 3
_HEAD, _GAP = 10.0, 2.4
_LINE = 7.0

Leaf = tuple[str, list[Mark]]


def schedule(plan: Plan, desk: Desk) -> Iterator[Leaf]:
    """A column for each slot. A slot alone takes two, so that the page is used."""
    room, by_slot = desk.room, {slot: list[Sitting]() for slot in plan.slots}
    for sitting in plan.sittings:
        by_slot[sitting.slot].append(sitting)
    rows = int((room.height - _HEAD) / 27)
    columns = [(slot, tables[n : n + rows]) for slot, tables in by_slot.items() for n in range(0, len(tables), rows)]
    across = min(_SLOTS_A_PAGE, max(len(columns), 1))
    width = (room.width + _GAP) / across
    for first in range(0, len(columns), across):
        marks: list[Mark] = []
        page = columns[first : first + across]
        pitch = min(38, (room.height - _HEAD) / max(len(tables) for _, tables in page))
        for n, (slot, tables) in enumerate(page):
            head = Box(n * width, room.y, width - _GAP, _HEAD - 1.6)
            marks += [
                Shape(rect(head, 1.4), "gold", "ink"),
                label(head.inset(2, 0), slot or "Tables", STYLES["strong"]),
            ]
            for row, sitting in enumerate(tables):
                marks += _ticket(sitting, Box(head.x, room.y + _HEAD + row * pitch, head.width, pitch - 1.6))
        yield "Schedule", marks


def _ticket(sitting: Sitting, box: Box) -> list[Mark]:
    game, stub, count = find_game(sitting.game), box._replace(width=16), len(sitting.players)
    title = game.convention.gm if game.convention else ""
    words = [Span(game.title, STYLES["heading"])]
    if not sitting.code.endswith(sitting.name.upper()):
        words.append(Span(f"Table {sitting.name}", STYLES["body"], gap=0.3))
    if sitting.gm or title:
        words += [
            Span(f"{title or 'Host'}: ", STYLES["body"], "soft", 0.5),
            Span(sitting.gm.name if sitting.gm else "wanted", STYLES["strong"]),
        ]
    whole = (
        person.name.replace(" ", "\N{NO-BREAK SPACE}" if len(person.name) < 26 else " ") for person in sitting.players
    )
    names = ", ".join(whole)
    roomy = len(names) < (box.width - 20) * (box.height - 15) / 9
    words.append(
        Span(
            names if names and roomy else f"{count} player{'s' * (count != 1)}" if count else "Open to walk-ups",
            STYLES["roomy"],
            gap=1,
        )
    )
    return [
        Shape(rect(box, 1.4), "paper", "ink"),
        Shape(rect(stub.inset(0.3), 1.2), "tint"),
        Shape(f"M{stub.right} {box.y}v{box.height}", stroke="ink", weight=0.3, dash=(0.6, 1)),
        label(Box(stub.x + 1, stub.centre[1] - 10, stub.width - 2, 10), sitting.code, STYLES["code"]),
        *([icon(game.convention.icon, stub.centre[0], stub.centre[1] + 5, 9, "soft")] if game.convention else []),
        Text(Box(stub.right + 2.4, box.y + 0.6, box.width - 21.6, box.height - 1.2), tuple(words), valign="middle"),
    ]


def seat_finder(plan: Plan, desk: Desk) -> Iterator[Leaf]:
    seats: list[tuple[Person, Sitting | None]] = [(p, sitting) for sitting in plan.sittings for p in sitting.people]
    seats += [(person, None) for person in plan.waiting]
    seats.sort(key=lambda seat: plain(seat[0].name))
    room = desk.room
    most, width = int(room.height / _LINE), (room.width - 6) / 2
    for first in range(0, len(seats), 2 * most):
        page, marks = seats[first : first + 2 * most], list[Mark]()
        rows = max(-(-len(page) // 2), min(len(page), 20))
        pitch, initial = min(9, room.height / rows), ""
        for n, (person, sitting) in enumerate(page):
            row = Box(n // rows * (width + 6), room.y + n % rows * pitch, width, pitch)
            letter = plain(person.name)[:1].upper()[:1]
            if letter != initial or not n % rows:
                marks.append(Shape(f"M{row.x} {row.y}h{width}", stroke="ink", weight=0.3))
                marks += [label(row._replace(width=5), letter, STYLES["heading"], "soft", "left")] * letter.isascii()
            initial = letter
            marks += _seat(person, sitting, row)
        yield "Find your seat", marks


def _seat(person: Person, sitting: Sitting | None, row: Box) -> list[Mark]:
    slot = sitting.slot if sitting else person.slot
    about = slot or (find_game(sitting.game).title if sitting else "")
    code = Box(row.right - 14, row.y + 0.8, 14, row.height - 1.6)
    return [
        Shape(f"M{row.x + 5} {row.bottom}H{row.right}", stroke="rule", weight=0.15),
        label(
            Box(row.x + 5, row.y, row.width - 50, row.height),
            person.name + " (GM)" * person.gm,
            STYLES["name"],
            align="left",
        ),
        label(Box(row.right - 45, row.y, 29.6, row.height), about, STYLES["body"], "soft", "right"),
        Shape(rect(code, 1), "gold" if sitting else "paper", "ink", 0.2),
        label(code.inset(0.5, 0), sitting.code if sitting else "Waiting", STYLES["heading"]),
    ]


def seating_csv(plan: Plan) -> bytes:
    """It reads back as a roster. Excel needs the byte order mark to show accents."""
    rows: list[Sequence[str]] = [("Name", "Game", "Slot", "Table", "Role", "Large print")]
    for sitting in plan.sittings:
        rows += [_row(person, sitting.game, sitting.slot, sitting.name) for person in sitting.people]
    rows += [_row(person, person.game, person.slot, "") for person in plan.waiting]
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _row(person: Person, game: str | None, slot: str, table: str) -> Sequence[str]:
    title = find_game(game).title if game else ""
    return person.name, title, slot, table, "GM" if person.gm else "Player", "yes" * person.large_print
