"""A sheet's whole map: the lists in it, what each column is, and what each distinct cell means."""

from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from matinee.base.errors import quoted
from matinee.base.words import plain
from matinee.convention.event.model import Role
from matinee.convention.signups.questions import Question, question_id
from matinee.convention.signups.vocabulary import Said, said_of
from matinee.spreadsheets import Row, Tab
from matinee.spreadsheets.grid import column_letter

NAMES = "name first last"
PEOPLE = f"{NAMES} players"  # the fields that a list needs one of
MOST_GUESTS = 30
SEARCHED = 30  # rows, for a header
SAMPLED = 100  # rows, or different cells, by which a column is judged


class Fact(Struct, frozen=True):
    """What a cell says about a seat. All the facts in a row add up to its seats."""

    name: str = ""
    known_as: tuple[str, ...] = ()  # their other names, which tell people apart and are never printed
    namesake: str = ""  # the name that they gave, if it has been numbered to tell them from someone else
    slot: str = ""
    end: str = ""
    games: tuple[str, ...] = ()
    rank: float = 0  # of those games, among the ones that other cells give
    is_flexible: bool = False  # they have said that any game will do, or any later choice
    refuses: tuple[str, ...] = ()
    runs: tuple[str, ...] = ()
    table: str = ""
    table_seats: int = 0
    role: Role | None = None
    waits: bool = False
    is_promoted: bool = False  # from the waiting list, although their row still says that they wait
    out: str = ""  # why there is no seat
    is_surely_out: bool = False  # whatever the answers to its questions are
    may_yield: bool = False  # it is a no to "Confirmed?" or "Playing?", so they may still wait or run a table
    seats: int = 0  # counting their own
    fewer: int = 0  # of its row's seats, which have been given back
    item: int = 0  # its place in a cell that lists several purchases
    refunded: int = 0  # tickets of an earlier row that this row takes back
    more: int = 0  # guests, named or not
    is_alone: bool = False  # they have said no to guests
    guests: tuple[str, ...] = ()
    guests_games: tuple[str, ...] = ()  # if they are not to play what their host does
    together: tuple[str, ...] = ()  # this and the next are as they were typed
    apart: tuple[str, ...] = ()
    party: str = ""
    large_print: bool = False
    topics: tuple[str, ...] = ()  # to leave out of their tables' kits
    address: str = ""
    order: str = ""
    stamp: str = ""
    if_alone: tuple["Fact", ...] = ()  # what a ticket with no game means, unless it goes with another of their seats
    if_beside: tuple["Fact", ...] = ()  # what such a ticket adds to that seat, if it may be for a guest
    notes: tuple[str, ...] = ()  # free text, for the organiser to read
    faults: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()  # those that this fact rests on, and are still open

    @property
    def is_only_a_ticket(self) -> bool:
        return bool(self.if_alone) and not (self.games or self.is_flexible)


Facts = tuple[Fact, ...]


def added(facts: Iterable[Fact]) -> Fact:
    """Add facts up. Lists are joined, and otherwise the first to say a thing stands."""
    total: dict[str, Any] = {}
    for fact in facts:
        if fact.out and not fact.questions:
            total["is_surely_out"] = True
        if fact.role == "gm":  # whatever else they are willing to do
            total["role"] = "gm"
        values = astuple(fact)
        for name, value in compress(zip(fact.__struct_fields__, values, strict=True), values):
            total[name] = total.get(name, ()) + value if isinstance(value, tuple) else total.get(name, value)
        if fact.more > total.get("more", 0):  # "Yes" to guests, and then "2"
            total["more"] = fact.more
    return Fact(**total)


class Heading(NamedTuple):
    """Words that apply to the rows beneath them, such as "Saturday" or "Waiting list"."""

    field: str  # that they are read as
    text: str


class Line(NamedTuple):
    row: Row
    under: tuple[Heading, ...] = ()  # the nearest last
    struck: Set[int] = frozenset()
    item: int = 0  # the one purchase that is being read, if a cell lists several


class Column(Struct):
    index: int
    heading: str
    id: str  # of the question of what it holds
    cells: Counter[str]  # those that are not blank
    traits: Said = said_of(())  # its heading's words, and what traits.py finds
    field: str = "ignore"
    or_else: list[str] = []  # the other fields that it may have, which make it a question
    is_chosen: bool = False  # the organiser gave its field
    group: str = ""  # "Slot 2" and "Game 2" are read together, and apart from "Slot 1" and "Game 1"
    meanings: dict[str, tuple[Fact, ...]] = {}

    def has(self, traits: str) -> bool:
        return self.traits.has(traits)

    def is_a(self, fields: str) -> bool:
        return self.field in fields.split()

    def __str__(self) -> str:
        return f"column {column_letter(self.index)}" + (f" ({quoted(self.heading)})" if self.heading else "")


def give(columns: Iterable[Column], fields: str) -> None:
    """Give some columns a field, or several with the likeliest first. The organiser's own choices stay."""
    for column in columns:
        if not column.is_chosen:
            column.field, *column.or_else = fields.split()


@dataclass
class People:
    """One list. A file has several if they are pasted together, or there is a tab for each day."""

    tab: Tab
    header: list[str]
    lines: list[Line]
    is_chart: bool = False  # if so, each line is one name from the chart
    titles: list[Row] = field(default_factory=list)  # rows above it that say nothing of seats
    headings: dict[Heading, Fact] = field(default_factory=dict)
    marked: dict[int, Fact] = field(default_factory=dict)  # what a row's comment or its being hidden means
    unticked: Fact = field(default_factory=Fact)  # what it means to come, and to choose nothing
    other_day: Fact = field(default_factory=Fact)  # what it means to name a game for a day that is not ticked
    struck: Fact = field(default_factory=Fact)  # what being struck through means

    @cached_property
    def columns(self) -> list[Column]:
        columns, seen, rows = [], Counter[str](), [line.row.cells for line in self.lines]
        for n in range(max(map(len, [self.header, *rows]))):
            heading = self.header[n] if n < len(self.header) else ""
            seen[about := plain(heading) or column_letter(n)] += 1
            cells = Counter(row[n] for row in rows if n < len(row) and row[n])
            columns.append(Column(n, heading, question_id("column", f"{about} {seen[about]}"), cells))
        return columns

    @cached_property
    def lists_slots(self) -> bool:
        """Say whether a cell can give several of a person's slots."""
        return any(facts[1:] for each in self.having("slot game") for facts in each.meanings.values())

    def having(self, fields: str, traits: str = "") -> list[Column]:
        """List the columns that have one of some fields, and some traits."""
        return [column for column in self.columns if column.is_a(fields) and column.has(traits)]

    def surest(self, fields: str, traits: str = "") -> list[Column]:
        def doubt(each: Column) -> tuple[object, ...]:
            is_second = each.has("buyer|system|harmless") or (each.field == "game" and each.has("-games"))
            return not each.is_chosen, len(each.or_else), is_second, each.has("-known")

        return sorted(self.having(fields, traits), key=doubt)

    def refill(self, column: Column, cells: list[str]) -> None:
        for n, (line, cell) in enumerate(zip(self.lines, cells, strict=True)):
            if cell != (row := line.row).cell(column.index):
                filled = [*map(row.cell, range(column.index)), cell, *row.cells[column.index + 1 :]]
                self.lines[n] = line._replace(row=Row(row.number, filled))
        column.cells = Counter(filter(None, cells))

    def values(self, *columns: Column) -> set[tuple[str, ...]]:
        """Give the different ways in which the first rows fill some columns."""
        return {tuple(line.row.cell(column.index) for column in columns) for line in self.lines[:SAMPLED]}
