"""Which tabs of a workbook to read, and what a workbook says about its rows besides their words."""

from collections.abc import Mapping, Sequence, Set

from matinee.base.errors import Fault, MatineeError, mention, quoted, unknown
from matinee.convention.signups.entries import Entry
from matinee.convention.signups.headings import heading_answers
from matinee.convention.signups.lists import first_header
from matinee.convention.signups.result import Roster, rows_named
from matinee.convention.signups.shapes.wall_chart import is_chart
from matinee.convention.signups.times import time_in
from matinee.spreadsheets import Tab
from matinee.spreadsheets.grid import column_letter

_WHOLE_ROW = ("name", "first", "last", "game", "ticket", "slot", "table")  # striking one of these cancels the row


def choose_tabs(tabs: Sequence[Tab], overrules: Mapping[str, str], sheet: str | None, roster: Roster) -> list[Tab]:
    """Pick the tab that was asked for, or the only one with a list of names, or a tab for each day."""
    if sheet is not None:
        if len(tabs) == 1 and not tabs[0].name:
            raise MatineeError(f"{mention('sheet')} picks a tab of a workbook, and this is a text file.")
        if chosen := [tab for tab in tabs if tab.name.casefold().strip() == sheet.casefold().strip()]:
            return chosen[:1]
        raise unknown(mention("sheet"), sheet, [tab.name for tab in tabs])
    if not (used := [tab for tab in tabs if tab.rows]):
        raise MatineeError("The file is empty. It needs a header such as Name, and a row for each person.")
    lists = [tab for tab in used if _has_people(tab, overrules)]
    main = [tab for tab in lists if tab_answers(tab).keys().isdisjoint({"waiting", "out"})]
    others = [tab for tab in main if not tab_answers(tab)]
    if len(main) - len(others) > 1:
        for tab in others:
            roster.warn(
                f"The tab {quoted(tab.name)} was not read. If it has sign-ups, name it after its day, slot, game or "
                "table, as the other tabs are named."
            )
        return [tab for tab in lists if tab not in others]
    if len(main) > 1 and others:
        names = " and ".join(quoted(tab.name) for tab in lists)
        raise MatineeError(
            f"The tabs {names} each have a list of names. Pick one with {mention('sheet')}. "
            "To read them all, name each tab after its day, slot, game or table."
        )
    return lists or used[:1]


def _has_people(tab: Tab, overrules: Mapping[str, str]) -> bool:
    if any(
        "excel worksheet name" in map(str.casefold, row.cells) for row in tab.rows[:10]
    ):  # the summary that Numbers adds
        return False
    start = first_header(tab.rows, overrules)
    return bool(start is not None and tab.rows[start + 1 :]) or is_chart(tab.rows)


def tab_answers(tab: Tab) -> dict[str, str]:
    """Give what a tab's name says about everyone on it."""
    if said := heading_answers(tab.name):
        return {key: value for key, value in said.items() if value}
    return {"slot": time[0]} if (time := time_in(tab.name)) else {}


def mark_rows(tab: Tab, entries: Sequence[Entry], leave_out: Set[str], roster: Roster) -> None:
    """Leave out the seats that are hidden or struck through, or else warn of them."""
    for kind, seats, state in (
        ("hidden", [entry for entry in entries if entry.row in tab.hidden], "hidden or filtered out"),
        ("struck-out", _struck(tab, entries, roster), "struck through"),
    ):
        marked = [entry for entry in seats if not entry.get("out")]
        if kind in leave_out:
            for entry in marked:
                entry.values["out"] = f"the sign-up is {state}"
        elif marked:
            where = rows_named(list(dict.fromkeys(entry.row for entry in marked)), marked[0].tab)
            advice = f"To leave them out, give {mention('leave_out', kind)}."
            message = f"The sheet has sign-ups {state} in {where}, but they were kept. {advice}"
            roster.warn(message, marked[0].row, "leave_out")
    if tab.only_values:
        message = (
            "In an XLS or XLSB file, Matinee can't see which rows are hidden or struck through, or which cells hold "
            "errors. If yours has any, save it as XLSX"
        )
        if leave_out & {"hidden", "struck-out"}:
            roster.warn(f"{message}.", option="leave_out")
        else:
            roster.note(message)


def _struck(tab: Tab, entries: Sequence[Entry], roster: Roster) -> list[Entry]:
    """Find the seats that a struck cell cancels: its own seat, or its whole row's. Warn of any other struck cell."""
    label = entries[0].tab if entries else ""
    lists = [each for each in roster.lists if each.tab == label]
    fields = {row.number: each.columns for each in lists for row in each.rows if row.number in tab.struck}

    def field(row: int, column: int) -> str:
        return fields[row][column].field if column < len(fields.get(row, ())) else "ignore"

    whole = {row for row, columns in tab.struck.items() if any(field(row, n) in _WHOLE_ROW for n in columns)}
    seats = [entry for entry in entries if entry.row in whole or entry.column in tab.struck.get(entry.row, ())]
    settled = {entry.row for entry in entries if entry.get("out")} | {entry.row for entry in seats}
    if rest := [
        row
        for row, columns in tab.struck.items()
        if row not in settled and any(field(row, n) != "ignore" for n in columns)
    ]:
        message = f"Some cells are struck through in {rows_named(rest, label)}, and were read with the rest."
        roster.warn(f"{message} Clear them if they no longer apply.", rest[0])
    return seats


def unsaved_formulas(tab: Tab, roster: Roster, *, label: str) -> list[Fault]:
    """Find the formulas with no saved value in the columns that are read, or in a tab where none could be."""
    lists = [each for each in roster.lists if each.tab == label]
    ignored = {column.letter for each in lists for column in each.columns if column.field == "ignore"}
    top = min((each.header_row for each in lists), default=0)
    rows = sorted({row for row, column in tab.unsaved if row >= top and column_letter(column) not in ignored})
    if not rows:
        return []
    message = (
        f"The formulas in {rows_named(rows, label)} have no saved value. "
        "Open the file in a spreadsheet program, and save it again."
    )
    return [Fault(message, row=rows[0])]
