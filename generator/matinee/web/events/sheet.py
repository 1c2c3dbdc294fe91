"""A sign-up sheet as it was read, with each fault and warning beside its row."""

from dataclasses import replace

from msgspec import Struct

from matinee.base.errors import Doubt
from matinee.base.files import Upload
from matinee.convention.desk.merging import faults_of
from matinee.convention.event.model import Event
from matinee.convention.signups.guess import Directions
from matinee.convention.signups.reading import read_roster
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import People
from matinee.spreadsheets.grid import column_letter
from matinee.web.events.form import said

_ROWS_SHOWN = 200  # of a list, besides those that have a note


class Reading(Struct, frozen=True, forbid_unknown_fields=True):
    file: Upload
    answers: dict[str, str] = {}  # by the id of a question or of a column
    sheet: str = ""
    encoding: str = ""


class Note(Struct):
    kind: str  # fault, warning or left-out
    message: str


class SheetColumn(Struct):
    id: str
    letter: str
    heading: str
    field: str


class SheetRow(Struct):
    number: int
    cells: list[str]
    notes: list[Note]


class SheetList(Struct):
    tab: str
    columns: list[SheetColumn]
    rows: list[SheetRow]
    more: int  # rows that are not shown


class SheetReply(Struct):
    value: str
    label: str


class SheetQuestion(Struct):
    id: str
    text: str
    cells: str
    replies: list[SheetReply]  # the likeliest first


class SheetView(Struct):
    questions: list[SheetQuestion]
    lists: list[SheetList]
    notes: list[Note]  # those that belong to no row
    reading: list[str]
    tabs: list[str]
    people: int
    faults: int


def read(reading: Reading, event: Event) -> Roster:
    told = Directions(sheet=reading.sheet or None, encoding=reading.encoding or None, answer=reading.answers)
    return read_roster(reading.file, event, told)


def _list_view(people: People, notes: dict[int, list[Note]]) -> SheetList:
    every = people.tab.rows if people.is_chart else [line.row for line in people.lines]
    shown = [row for n, row in enumerate(every) if n < _ROWS_SHOWN or row.number in notes]
    columns = [SheetColumn(each.id, column_letter(each.index), each.heading, each.field) for each in people.columns]
    if people.is_chart:  # which is not read by its columns
        columns = [SheetColumn("", column_letter(n), "", "") for n in range(max(len(row.cells) for row in every))]
    rows = [SheetRow(row.number, row.cells, notes.get(row.number, [])) for row in shown]
    return SheetList(people.tab.name, columns, rows, more=len(every) - len(rows))


def sheet_view(roster: Roster, event: Event) -> SheetView:
    roster = replace(roster, faults=faults_of(roster, event))
    numbers = [row.number for each in roster.lists for row in each.tab.rows]
    several_tabs = len({each.tab.name for each in roster.lists}) > 1  # a row's number then says too little
    placed, by_row = set() if several_tabs else set(numbers), dict[int, list[Note]]()
    for fault in (*roster.faults, *roster.doubts):
        row, is_doubt = fault.row if fault.row in placed else 0, isinstance(fault, Doubt)
        text = said(fault.message if row or is_doubt else str(fault))
        by_row.setdefault(row, []).append(Note("warning" if is_doubt else "fault", text[:1].upper() + text[1:]))
    for out in (out for out in roster.left_out if out.row in placed):
        note = Note("left-out", f"This row gives {out.name} no seat, because {out.reason}.")
        by_row.setdefault(out.row, []).append(note)
    return SheetView(
        questions=[
            SheetQuestion(
                each.id, each.text, each.cells, [SheetReply(reply.value, reply.label) for reply in each.replies]
            )
            for each in roster.questions
        ],
        lists=[_list_view(people, by_row) for people in roster.lists],
        notes=by_row.get(0, []),
        reading=[f"{said(line)}." for line in roster.reading],
        tabs=roster.tabs,
        people=len({person.name for person in roster.people}),
        faults=len(roster.faults),
    )
