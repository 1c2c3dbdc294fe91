"""Making each row of a list whole, where a sheet leaves a cell to be understood from another."""

from itertools import pairwise

from matinee.convention.signups.cells import is_ditto
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import NAMES, PEOPLE, Column, People
from matinee.convention.signups.vocabulary import Catalogue, words_in

_PLACES = "game slot table ticket"


def fill_in(people: People, catalogue: Catalogue, interview: Interview, roster: Roster) -> None:
    if people.lines:
        _fill_down(people, catalogue, interview, roster)
        _fill_orders(people)
        _join_names(people)


def _fill_down(people: People, catalogue: Catalogue, interview: Interview, roster: Roster) -> None:
    """A ditto mark repeats the cell above. So may a blank, in a sheet that gives each game or slot only once."""
    is_typed = not (people.having("timestamp") or roster.is_seating)
    for column in people.having(f"{_PLACES} status role {PEOPLE}", "-chosen -if"):
        cells = [line.row.cell(column.index) for line in people.lines]
        likely = (cell for cell in column.cells if len(cell) < 6 or not column.is_a(PEOPLE))  # names are many
        dittos = {cell for cell in likely if is_ditto(cell) and not catalogue.heading(cell.rstrip(".")).is_a_place}
        if people.having("players") and column.field == "slot" and not column.group:  # a table can't be at any time
            dittos.add("")
        elif is_typed and _may_be_given_once(people, column, cells):
            answer, doubt = interview.ask("blanks", "", column)
            roster.ask(doubt, people.lines[cells.index("")].row.number)
            dittos |= {""} if answer == "above" else set()
        for n in [n for n, cell in enumerate(cells) if n and cell in dittos]:
            cells[n] = cells[n - 1]
        people.refill(column, cells)


def _may_be_given_once(people: People, column: Column, cells: list[str]) -> bool:
    """An outline leaves a cell blank in its first columns, where it would repeat the one above."""
    if not cells[0] or all(cells):
        return False
    is_a_place = column.is_a(_PLACES)
    if is_a_place and 2 * column.cells.total() <= len(cells) > 3 and not cells[1]:
        return True
    if not (is_a_place or (people.having(NAMES) == [column] and people.having("slot"))) or people.having("order"):
        return False
    details = people.having(PEOPLE if is_a_place else "game ticket slot")
    if not details or details[0].index < column.index or any(cell and cell == below for cell, below in pairwise(cells)):
        return False
    return any(line.row.cell(details[0].index) and not line.row.cell(column.index) for line in people.lines)


def _fill_orders(people: People) -> None:
    """A shop may give an order's buyer and status on only its first row."""
    keys, names = people.having("order") + people.having("email"), people.having(NAMES)
    statuses = people.having("status", "-out -waiting") if people.having("order") else []
    shared = people.having("status cancelled email") + people.having(NAMES, "buyer")
    columns = {each.index: [line.row.cell(each.index) for line in people.lines] for each in (*names, *shared)}
    firsts = dict[str, int]()
    for n, row in enumerate(line.row for line in people.lines if names):
        key = next(filter(None, (row.cell(each.index) for each in keys)), "")
        is_nameless = key in firsts and all(_is_blank(row.cell(each.index)) for each in names)
        if key in firsts and (is_nameless or (statuses and not any(row.cell(each.index) for each in statuses))):
            for cells in (columns[each.index] for each in shared + (names if is_nameless else [])):
                cells[n] = cells[firsts[key]] if _is_blank(cells[n]) else cells[n]
        elif key:
            firsts[key] = n
    for index, cells in columns.items():
        people.refill(people.columns[index], cells)


def _join_names(people: People) -> None:
    """Another person's first and last names, in two columns, are one name."""
    for first, last in pairwise(people.having("guests players")):
        if first.has("first|first_rank") and last.has("last"):
            pairs = ((line.row.cell(first.index), line.row.cell(last.index)) for line in people.lines)
            people.refill(first, [" ".join(pair).strip() for pair in pairs])
            last.field = "ignore"


def _is_blank(cell: str) -> bool:
    return not cell or words_in(cell).means("placeholder|myself|later")
