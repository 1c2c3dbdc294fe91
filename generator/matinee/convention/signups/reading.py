"""From a sign-up sheet to its people. `read_roster` is the whole of reading."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from matinee.base.errors import Fault, MatineeError, quoted
from matinee.base.files import Location, Upload, digest
from matinee.convention.event import limits
from matinee.convention.event.model import Event, Offer, SheetMap
from matinee.convention.signups import report
from matinee.convention.signups.cells import HEADS
from matinee.convention.signups.company import find_company, with_guests
from matinee.convention.signups.guess import SEATING, Directions, Guess
from matinee.convention.signups.identities import Identities
from matinee.convention.signups.interview import NOBODY, Interview
from matinee.convention.signups.orders import with_passes
from matinee.convention.signups.read import Reader
from matinee.convention.signups.result import Roster, SignUp
from matinee.convention.signups.seats import Seat
from matinee.convention.signups.sheet_map import Column
from matinee.convention.signups.spellings import in_real_slots
from matinee.convention.signups.vocabulary import Catalogue, words_in
from matinee.spreadsheets import Row, Tab, read_tabs
from matinee.spreadsheets.grid import MOST_ROWS, TooLarge

_ADDRESS = re.compile(r"[\w.+'%-]{1,64}@[\w.-]{1,200}\.[^\W\d_]{2,}")


def read_roster(file: Location | Upload, event: Event, told: Directions | None = None) -> Roster:
    """Read a sheet. Its faults and questions are in the result, and only a file with no list in it raises an error."""
    told, addresses = told or Directions(), dict[str, int]()
    tabs = [_without_addresses(tab, addresses) for tab in read_tabs(file, header_merit, told.encoding)]
    marks = {f"[address {n}]": digest(address.encode())[:3] for address, n in addresses.items()}
    try:
        roster = _read(tabs, event, told, marks, [])
        return _read(tabs, event, told, marks, roster.offered) if roster.offered else roster
    except MatineeError as error:
        raise error.reworded(before=f"{file}: ") from None


def header_merit(cells: Sequence[str]) -> int:
    """Count the cells that are known headings. The right separator gives a text file the most."""
    every = (words_in(cell) for cell in cells[:40] if len(cell) < 40)
    return sum(said.is_known and said.has(f"{HEADS} -comma") and not said.means("gm") for said in every)


def _without_addresses(tab: Tab, numbers: dict[str, int]) -> Tab:
    """Swap e-mail addresses for numbered stand-ins, so that no later step can write one."""

    def stand_in(address: re.Match[str]) -> str:
        return f"[address {numbers.setdefault(address[0].casefold(), len(numbers) + 1)}]"

    def hidden(text: str) -> str:
        return _ADDRESS.sub(stand_in, text) if "@" in text else text

    return tab._replace(
        name=hidden(tab.name),
        rows=[Row(row.number, list(map(hidden, row.cells))) for row in tab.rows],
        doubts=list(map(hidden, tab.doubts)),
        comments={number: hidden(text) for number, text in tab.comments.items()},
        lines={hidden(cell): list(map(hidden, lines)) for cell, lines in tab.lines.items()},
    )


def _read(tabs: Sequence[Tab], event: Event, told: Directions, marks: dict[str, str], offered: list[str]) -> Roster:
    saved = event.sheet or SheetMap()
    leave_out = tuple(dict.fromkeys((*saved.leave_out, *told.leave_out)))
    interview = Interview(saved.answers | dict(told.answer), leave_out)
    roster = Roster(
        tabs=[tab.name for tab in tabs if tab.name], offered=offered, decided=SheetMap(interview.answers, leave_out)
    )
    labels = [label for slot in event.slots.values() for label in (slot.label, *slot.earlier_labels)]
    catalogue = Catalogue(event.offers | {title: Offer(title, title) for title in offered}, labels)
    (guess := Guess(event, told, catalogue, interview, roster)).make(tabs)
    if sum(len(people.lines) for people in roster.lists) > MOST_ROWS:
        raise TooLarge
    seats: list[Seat] = []
    for people in roster.lists:
        report.describe(people, roster)
        roster.stored |= people.tab.stored
        for seat in Reader(people, catalogue).seats():
            seats.append(seat)
            limits.check_count(len(seats), 2 * limits.MOST_SEATS, "seats")  # counting those that are left out
    seats = list(_sound(with_passes(seats), catalogue, roster))
    if not offered:  # a title is a game at this event if the organiser says so, or a GM comes to run it
        run = {seat.fact.games[:1] for seat in seats if seat.fact.role == "gm" and not seat.fact.out}
        roster.offered = [title for title, is_sure in guess.choices.new_titles.items() if is_sure or (title,) in run]
    seats = Identities(interview, roster).settled(in_real_slots(seats, event, interview, roster))
    report.list_the_rest(seats, roster)
    seats = list(with_guests([seat for seat in seats if not seat.fact.out], interview, roster))
    find_company(seats, roster)
    roster.people = [_sign_up(seat, marks, is_seating=roster.is_seating) for seat in seats]
    roster.has_other_rows = sum(len(tab.rows) for tab in tabs) > len({seat.row for seat in seats}) + 1
    return roster


def _sound(seats: Sequence[Seat], catalogue: Catalogue, roster: Roster) -> Iterator[Seat]:
    """Raise the questions and faults of the rows that may stand, and drop those that are nobody."""
    for seat in seats:
        fact = seat.fact
        if fact.games and not (fact.out or fact.questions) and catalogue.offers.keys().isdisjoint(fact.games):
            seat.change(out=f"they ask only for {quoted(fact.games[0])}")
        if not fact.is_surely_out:
            roster.ask(fact, seat.row, fact.name)
            roster.faults += [Fault(message, row=seat.row) for message in fact.faults]
        if fact.out == NOBODY or not fact.name:
            roster.nobody[seat.row] = None
        elif fact.out or not fact.faults:
            yield seat


def _as_a_note(seat: Seat, column: Column) -> str:
    """Give a cell that seating.csv is to keep. Matinee writes "Waiting list" itself, and never an address."""
    is_ours = column.field == "status" and seat.fact.waits
    return "" if is_ours else re.sub(r"\[address \d+\]", "", seat.line.row.cell(column.index)).strip()


def _sign_up(seat: Seat, marks: dict[str, str], *, is_seating: bool) -> SignUp:
    fact, seen, others = seat.fact, Counter[str](), []
    for column in seat.people.columns if is_seating else ():
        if column.field in ("ignore", "status") and column.heading not in SEATING:
            others.append(((column.heading, seen[column.heading]), _as_a_note(seat, column)))
            seen[column.heading] += 1
    return SignUp(
        row=seat.row,
        name=fact.name,
        game=next(iter(fact.games), None),
        slot=fact.slot,
        table=fact.table,
        gm=fact.role == "gm",
        large_print=fact.large_print,
        topics=fact.topics,
        fallbacks=fact.games[1:],
        refuses=fact.refuses,
        together=fact.together,
        apart=fact.apart,
        volunteer=fact.role in ("volunteer", "reluctant"),
        reluctant=fact.role == "reluctant",
        waitlisted=fact.waits,
        others=tuple(others),
        namesake=fact.namesake,
        mark=marks.get(fact.address, ""),
        end=fact.end,
        table_seats=fact.table_seats,
    )
