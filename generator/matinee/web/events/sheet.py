"""A sign-up sheet as it was read, with each fault and warning beside its row."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from msgspec import Struct

from matinee.base.errors import Doubt, Fault, MatineeError
from matinee.base.files import Upload
from matinee.convention.desk.merging import faults_of
from matinee.convention.event.model import Event, SheetMap
from matinee.convention.signups.columns import SEVERAL, read_overrules
from matinee.convention.signups.reading import Roster, read_roster
from matinee.web.events.form import said

_ROWS_SHOWN = 200  # of a list, besides those that have a note


class Reading(Struct, frozen=True, forbid_unknown_fields=True):
    file: Upload
    columns: dict[str, str] = {}  # the field chosen for a column's letter, with the latest choice last
    sheet: str = ""
    encoding: str = ""
    leave_out: list[str] = []


class Note(Struct):
    kind: str  # fault, warning or left-out
    message: str


class SheetColumn(Struct):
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


class SheetView(Struct):
    lists: list[SheetList]
    notes: list[Note]  # those that belong to no row
    reading: list[str]
    tabs: list[str]
    people: int
    faults: int


def read(reading: Reading, event: Event) -> tuple[Roster, SheetMap]:
    def attempt(overrules: Mapping[str, str]) -> tuple[Roster, SheetMap]:
        chosen = read_overrules("The choice of columns", overrules)
        how = SheetMap(chosen, reading.sheet or None, reading.encoding or None, tuple(reading.leave_out))
        return read_roster(reading.file, event, how), how

    # Choosing one more column for a field that takes several must keep those that were worked out.
    overrules, kept = dict[str, str](), dict[str, str]()
    if shared := SEVERAL.intersection(reading.columns.values()) - {"ignore"}:
        with suppress(MatineeError):
            kept = {
                one.letter: one.field for each in attempt({})[0].lists for one in each.columns if one.field in shared
            }
    for letter, field in (kept | reading.columns).items():
        overrules[field] = f"{overrules[field]}+{letter}" if field in SEVERAL and field in overrules else letter
    try:
        return attempt(overrules)
    except MatineeError as error:
        try:  # the columns must be shown, or nobody could say which has the names
            return replace(
                attempt({"name": "A"})[0], people=[], faults=[Fault(error.message)], doubts=[], reading=[]
            ), SheetMap()
        except MatineeError:
            raise error from None


def sheet_view(roster: Roster, event: Event) -> SheetView:
    roster = replace(roster, faults=faults_of(roster, event))
    numbers = [row.number for each in roster.lists for row in each.rows]
    several_tabs = len({each.tab for each in roster.lists}) > 1  # a row's number then says too little
    placed, by_row = set() if several_tabs else set(numbers), dict[int, list[Note]]()
    for fault in (*roster.faults, *roster.doubts):
        row, is_doubt = fault.row if fault.row in placed else 0, isinstance(fault, Doubt)
        text = said(fault.message if row or is_doubt else str(fault))
        by_row.setdefault(row, []).append(Note("warning" if is_doubt else "fault", text[:1].upper() + text[1:]))
    for out in (out for out in roster.left_out if out.row in placed):
        by_row.setdefault(out.row, []).append(Note("left-out", f"{out.name} is left out, because {out.reason}."))
    lists = []
    for each in roster.lists:
        shown = [row for n, row in enumerate(each.rows) if n < _ROWS_SHOWN or row.number in by_row]
        rows = [SheetRow(row.number, row.cells, by_row.get(row.number, [])) for row in shown]
        columns = [SheetColumn(*column) for column in each.columns]
        lists.append(SheetList(each.tab, columns, rows, more=len(each.rows) - len(rows)))
    return SheetView(
        lists=lists,
        notes=by_row.get(0, []),
        reading=[f"{said(line)}." for line in roster.reading],
        tabs=roster.tabs,
        people=len({person.name for person in roster.people}),
        faults=len(roster.faults),
    )
