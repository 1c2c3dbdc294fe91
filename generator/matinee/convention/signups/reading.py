"""From a sign-up sheet to its people. `read_roster` is the whole of reading."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from matinee.base.errors import MatineeError, quoted
from matinee.base.files import Location, Upload, digest
from matinee.base.words import plain
from matinee.convention.event import slots
from matinee.convention.event.model import Event, Offer, SheetMap
from matinee.convention.signups import cross_checks, identities, remarks
from matinee.convention.signups.addresses import without_addresses
from matinee.convention.signups.answers import TABLE, names_a_game, no_answer
from matinee.convention.signups.columns import SURE, known_headers
from matinee.convention.signups.entries import Entry, Request
from matinee.convention.signups.headings import add_days, sections
from matinee.convention.signups.listing import read_list
from matinee.convention.signups.lists import first_header, lists_in, with_lines_as_lists
from matinee.convention.signups.parties import with_parties
from matinee.convention.signups.requests import read_requests, standing
from matinee.convention.signups.result import ColumnRead, LeftOut, ListRead, Roster
from matinee.convention.signups.shapes import wall_chart
from matinee.convention.signups.tabs import choose_tabs, mark_rows, tab_answers, unsaved_formulas
from matinee.convention.signups.times import is_time, with_day
from matinee.convention.signups.titles import on_offer
from matinee.spreadsheets import Row, Tab, read_tabs
from matinee.spreadsheets.grid import MOST_ROWS, TooLarge, column_letter

__all__ = ["Roster", "read_roster"]

_EVERY_SLOT = re.compile(r"(?i)(both|all)( (of them|of the above|slots|sessions|days|three|weekend))?")


def read_roster(path: Location | Upload, event: Event, how: SheetMap) -> Roster:
    """Read a sheet. Faults in its rows are listed in the result, and only a file with no list in it raises an error."""
    with on_offer(event.offers):
        roster = _read(path, how)
    if offered := roster.offered:
        with on_offer(event.offers | {title: Offer(title, title) for title in offered}):
            roster = _read(path, how)
        roster.offered = offered
    return roster


def read_seating(file: Upload, event: Event) -> Roster:
    return read_roster(file, event, SheetMap())


def _read(path: Location | Upload, how: SheetMap) -> Roster:
    chosen, sheet, encoding, leave_out = how.columns, how.tab, how.encoding, how.leave_out
    addresses: dict[str, int] = {}

    def headers(cells: Sequence[str]) -> int:
        named = [cell for cell in cells if cell and plain(cell) in map(plain, chosen.values())]
        places = [cell for cell in cells[:20] if is_time(cell) or TABLE.match(cell) or names_a_game(cell)]
        return known_headers(cells) + SURE * len(named) + len(places)

    tabs = without_addresses(read_tabs(path, headers, encoding), addresses)
    roster = Roster(tabs=[tab.name for tab in tabs if tab.name])
    try:
        read = choose_tabs(tabs, chosen, sheet, roster)
        if len(tabs) > 1:
            names = " and ".join(quoted(tab.name) for tab in read)
            roster.note(f"Tab {names}" if len(read) == 1 else f"The tabs {names} were read together")
        entries = [
            entry for tab in read for entry in _read_tab(tab, chosen, set(leave_out), roster, several=len(read) > 1)
        ]
        rows = {(entry.tab, entry.row) for entry in entries}
        if len(rows) > MOST_ROWS:
            raise TooLarge
        requests = identities.settle(read_requests(_one_spelling(entries), set(leave_out), roster), roster)
        _list_left_out(requests, roster)
        marks = {f"[address {n}]": digest(address.encode())[:3] for address, n in addresses.items()}
        for each in requests:
            each.person = replace(each.person, mark=marks.get(each.address, ""))
        people = with_parties(list(standing(requests)), roster)
    except MatineeError as error:
        raise error.reworded(before=f"{path}: ") from None
    roster.people = people
    roster.has_other_rows = sum(len(tab.rows) for tab in read) > len({person.row for person in people}) + 1
    roster.doubts += cross_checks.doubts(requests, people)
    return roster


def _read_tab(
    tab: Tab, overrules: Mapping[str, str], leave_out: Set[str], roster: Roster, *, several: bool
) -> list[Entry]:
    label = tab.name if several else ""
    roster.stored |= tab.stored
    for message in tab.doubts:
        roster.warn(message)
    if not any(overrules.get(field) for field in ("name", "first", "last", "players")) and wall_chart.is_chart(
        tab.rows
    ):
        cells = list(wall_chart.entries(tab.rows, tab.lines))
        entries = [cell for cell in cells if not cell.get("remark")]
        roster.doubts += remarks.in_a_chart([cell for cell in cells if cell.get("remark")], entries, label)
        columns = [ColumnRead(column_letter(n), "", "") for n in range(max(len(row.cells) for row in tab.rows))]
        roster.lists.append(ListRead(label, 0, wall_chart.SHAPE, columns, tab.rows))
        roster.note(f"The sheet was read as {wall_chart.SHAPE}")
        if not entries and not several:
            raise MatineeError(
                "This looks like a wall chart, but no names stand under its tables, games or times. "
                "If the names run along the top, turn the sheet round, so that each person has a row."
            )
    else:
        start = first_header(tab.rows, overrules)
        listed, said, notes = sections(tab.rows, 0 if start is None else tab.rows[start].number)
        roster.doubts += notes
        entries = []
        for number, found, rows in lists_in(listed or tab.rows, overrules, roster):
            header = Row(number, list(found.header))
            body = with_lines_as_lists(header, rows, tab.lines)
            entries += read_list(header, body, overrules, said=said, tab=label, roster=roster)
        add_days(entries, said)
    from_name = tab_answers(tab) if several else {}
    for entry in entries:
        entry.tab = label
        for key, answer in from_name.items():
            own = "" if no_answer(entry.get(key)) else entry.get(key)
            entry.values[key] = with_day(answer, own) if key == "slot" else own or answer
    mark_rows(tab, entries, leave_out, roster)
    roster.faults += unsaved_formulas(tab, roster, label=label)
    return entries


def _one_spelling(entries: Sequence[Entry]) -> list[Entry]:
    """Spell each slot as it first appears, and turn "both" or "all" into a seat in each."""
    given = [slot for slot in dict.fromkeys(entry.get("slot") for entry in entries) if not no_answer(slot)]
    # "Early and Late" is two slots, if others have asked for each.
    known = set(given)
    joined = {slot: parts for slot in given if (parts := re.split(" and | ?[&+] ?", slot))[1:] and known >= set(parts)}
    spelling = slots.canonical([slot for slot in given if not _EVERY_SLOT.fullmatch(slot) and slot not in joined])
    every = list(dict.fromkeys(spelling.values()))
    spelt = []
    for entry in entries:
        slot = entry.get("slot")
        if every and _EVERY_SLOT.fullmatch(slot):
            spelt += [entry.but(slot=each) for each in every]
        elif slot in joined:
            spelt += [entry.but(slot=spelling.get(each, each)) for each in joined[slot]]
        else:
            spelt.append(entry if spelling.get(slot, slot) == slot else entry.but(slot=spelling[slot]))
    return spelt


def _list_left_out(requests: Sequence[Request], roster: Roster) -> None:
    gone = (LeftOut(each.entry.row, each.person.name, each.out, each.entry.tab) for each in requests if each.out)
    roster.left_out = list(dict.fromkeys(gone))
    by_reason = defaultdict(list)
    for each in roster.left_out:
        by_reason[each.reason].append(f"{each.name} (row {each.row})")
    roster.reading += [f"Left out, because {reason}: {', '.join(names)}" for reason, names in by_reason.items()]
