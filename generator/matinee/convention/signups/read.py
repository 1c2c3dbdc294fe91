"""`read` follows a sheet's map, and adds up each row's facts into seats. It guesses nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from msgspec.structs import replace

from matinee.base.errors import Fault, quoted
from matinee.convention.event import limits, slots
from matinee.convention.signups.interview import NOBODY
from matinee.convention.signups.judging import name_order
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import PEOPLE, Column, Fact, Line, People, added
from matinee.convention.signups.times import day_of, has_day, has_hour, with_day
from matinee.convention.signups.vocabulary import Catalogue, words_in

_WISHES = ("game", "fallback", "ticket", "slot-column", "game-column")
_APART = (*PEOPLE, *_WISHES, "table-gm", "slot", "volunteer", "quantity")


@dataclass
class Seat:
    fact: Fact
    line: Line
    people: People

    @property
    def row(self) -> int:
        return self.line.row.number

    def change(self, **fields: Any) -> None:
        self.fact = replace(self.fact, **fields)


class Reader:
    def __init__(self, people: People, catalogue: Catalogue, roster: Roster) -> None:
        self._people, self._offers, self._roster = people, catalogue.offers, roster
        self._names = list(name_order(people, catalogue))
        self._whole = [
            column for column in people.columns if column.field not in _APART and any(column.meanings.values())
        ]
        self._by_field = {field: people.having(field) for field in _APART}
        self._wishes = people.having(*_WISHES)
        self._slots = sorted(people.having("slot"), key=lambda column: not any(map(has_day, list(column.cells)[:5])))
        self._groups = sorted({column.group for column in self._slots})
        self._by_address: dict[str, list[Fact]] = {}
        self._tables: dict[object, dict[object, str]] = {}

    def seats(self) -> Iterator[Seat]:
        count = sum(n * len(each.meanings[cell]) for each in self._wishes for cell, n in each.cells.items())
        for each in self._people.having("quantity", "guests"):
            count += sum(n * (fact.seats + fact.more) for cell, n in each.cells.items() for fact in each.meanings[cell])
        limits.check_count(count // 3, limits.MOST_SEATS, "seats")  # a seat may have three choices
        for line in self._people.lines:
            for fact in self._row(line):
                if not fact.is_surely_out:
                    self._roster.ask(fact, line.row.number, fact.name)
                    self._roster.faults += [Fault(message, row=line.row.number) for message in fact.faults]
                if fact.out == NOBODY or not fact.name:
                    self._roster.nobody[line.row.number] = None
                elif fact.out or not fact.faults:
                    yield Seat(fact, line, self._people)

    def _facts(self, line: Line, column: Column) -> tuple[Fact, ...]:
        facts = column.meanings.get(line.row.cell(column.index), ())
        if column.index not in line.struck or not line.row.cell(column.index):
            return facts
        struck = self._people.struck
        if column.field in (*PEOPLE, "table-gm", "game", "ticket", "slot", "table", "slot-column", "game-column"):
            return tuple(added([struck, fact]) for fact in facts)
        return (Fact(questions=struck.questions),) if struck.out and column.field != "ignore" else facts

    def _row(self, line: Line) -> Iterator[Fact]:
        people = self._people
        outer = [people.headings[heading] for heading in reversed(line.under)]
        context = replace(added(outer), slot=_joined([fact.slot for fact in outer]))
        facts = [fact for column in self._whole for fact in self._facts(line, column)]
        counts = [fact for column in self._by_field["quantity"] for fact in self._facts(line, column)]
        seats = sum(max(0, fact.seats) for fact in counts)
        is_none = any(fact.seats < 0 for fact in counts) and not seats and not any(fact.more for fact in facts)
        none = "they booked no seats" if is_none else ""
        facts += [replace(fact, seats=seats, out=none) for fact in counts]
        shared = added([*facts, people.marked.get(line.row.number, Fact())])
        everyone = list(self._everyone(line))
        if shared.address and any(each.out != NOBODY for each in everyone):
            self._by_address[shared.address] = [added([each, Fact(out=shared.out)]) for each in everyone]
        elif shared.address and self._names:  # a shop may give the name and the status on only an order's first row
            everyone = self._by_address.get(shared.address, [])
        if not everyone and (shared.address or shared.stamp or shared.faults or not self._is_an_open_place(line)):
            everyone = [Fact(faults=("it has no name. Add one, or clear the row.",))]
        wishes = [each for group in self._groups or [""] for each in self._by_slot(line, group, context.slot)]
        if not wishes:
            wishes = [Fact(out="they chose no game or slot")]
        for person, wish in product(everyone or [Fact()], wishes):
            is_their_row = not self._names or person is everyone[0] if everyone else True  # and not their GM's
            mine = shared if is_their_row else Fact(table=shared.table, out=shared.out)
            fact = added([person, wish, mine, replace(context, slot="", games=() if wish.games else context.games)])
            yield self._finished(fact, line, [each.name for each in everyone if each.role == "gm"])

    def _is_an_open_place(self, line: Line) -> bool:
        filled = {column.field for column in self._people.columns if line.row.cell(column.index)}
        return (
            not self._names
            or bool(filled & {*PEOPLE, "quantity", "table"})
            or not filled & {*_WISHES}
            or ("slot" in filled and bool(filled & {"game", "ticket"}))
        )

    def _everyone(self, line: Line) -> Iterator[Fact]:
        # A surname is no name by itself while another column gives a first name to go with it.
        filled = [way for way in self._names if any(fact.name for fact in self._facts(line, way[0]))]
        ways = [[fact for column in way for fact in self._facts(line, column)] for way in filled or self._names]
        if ways := [way for way in ways if any(fact.name or fact.faults or fact.out for fact in way)]:
            names = [" ".join(filter(None, (fact.name for fact in way))) for way in ways]
            if filled[1:] and self._is_a_chosen_first_name(*filled[:2]) and " " not in names[0]:
                last, comma, _ = names[1].partition(",")
                names[0] = f"{names[0]} {last if comma else last.partition(' ')[2]}".strip()
            yield replace(added(ways[0]), name=names[0], known_as=tuple(names[1:]))
        for column in self._by_field["table-gm"] + self._by_field["players"]:
            yield from self._facts(line, column)

    def _is_a_chosen_first_name(self, way: Sequence[Column], whole: Sequence[Column]) -> bool:
        """Such a name keeps the surname of the person's own whole name, but never a parent's or a nickname's."""
        is_chosen = [column.field for column in way] == ["first"] and words_in(way[0].heading).has("chosen")
        return is_chosen and not words_in(whole[0].heading).has("buyer|nick")

    def _by_slot(self, line: Line, group: str, outer: str) -> Iterator[Fact]:
        """Give what a row asks for in each of its slots."""
        parts = [facts for column in self._slots if column.group == group and (facts := self._facts(line, column))]
        own = [
            replace(added(each), slot=with_day(outer, " ".join(filter(None, (fact.slot for fact in each)))))
            for each in product(*parts)
        ]
        wishes = [fact for column in self._wishes if column.group in ("", group) for fact in self._facts(line, column)]
        wishes.sort(key=lambda fact: fact.rank)
        named = {wish.slot for wish in wishes if wish.slot and wish.games}
        for n, wish in enumerate(wishes):  # a ticket for Friday is no second seat beside a game on Friday night
            is_named = any(slots.may_be_one(wish.slot, slot) or _is_day_of(wish.slot, slot) for slot in named)
            if wish.slot and wish.slot not in named and is_named:
                wishes[n] = replace(wish, slot="")
        placed: dict[str, list[Fact]] = {}
        for wish in wishes:
            if wish.slot:
                alike = [each for each in own if each.slot and slots.may_be_one(each.slot, wish.slot)] or own[:1]
                placed.setdefault(_within(alike[0].slot, wish.slot), [replace(alike[0], slot="")]).append(wish)
        is_a_grid = self._by_field["slot-column"] or any(
            fact.slot for each in self._by_field["game-column"] for facts in each.meanings.values() for fact in facts
        )
        said_no = not wishes and any(line.row.cell(column.index) for column in self._by_field["game-column"])
        offers = [fact for column in self._by_field["volunteer"] for fact in self._facts(line, column)]
        if self._slots and not parts and any(offer.runs for offer in offers):  # a form may ask its GMs apart
            own = [Fact(slot=offer.slot) for offer in offers if offer.slot] or own
        for each in own if not (said_no or (group and not parts)) else ():
            is_covered = any(slots.may_be_one(each.slot, slot) for slot in placed) or (placed and len(own) == 1)
            if not is_covered and not (is_a_grid and not parts):
                placed.setdefault(each.slot, []).append(each)
        placed |= {
            offer.slot: []
            for offer in offers
            if offer.runs and not offer.role and offer.slot and offer.slot not in placed
        }
        if not placed and (asked := tuple(each for wish in wishes for each in wish.questions)):
            yield Fact(out="they chose no game or slot", questions=asked)
        for slot, its_own in placed.items():
            every = sorted([*its_own, *(wish for wish in wishes if not wish.slot)], key=lambda fact: fact.rank)
            if any(fact.games and not fact.out for fact in every):  # a choice that is struck out leaves the others
                every = [Fact(questions=fact.questions) if fact.out and fact in wishes else fact for fact in every]
            every += [
                each for each in offers if not each.slot or each.slot == slot or slots.may_be_one(each.slot, slot)
            ]
            yield replace(added(every), slot=slot, rank=0)

    def _finished(self, fact: Fact, line: Line, gms: Sequence[str]) -> Fact:
        games, role, table = tuple(dict.fromkeys(fact.games)), fact.role, fact.table
        if fact.runs and role in (None, "gm") and not games:
            games, role = fact.runs, "gm"
        elif fact.runs and role != "gm":
            role = "volunteer" if any(self._offers[game].gm for game in fact.runs if game in self._offers) else None
        is_a_tables_row = self._by_field["players"] and not self._names
        if not table and (is_a_tables_row or (gms and self._by_field["table-gm"])):
            numbers = self._tables.setdefault(fact.slot, {})
            table = numbers.setdefault(line.row.number if is_a_tables_row else gms[0], str(len(numbers) + 1))
        is_for_other_games = games and not fact.questions and not any(game in self._offers for game in games)
        out = fact.out or (f"they ask only for {quoted(games[0])}" if is_for_other_games else "")
        faults = [
            f"its {thing} has {len(text)} characters, and the most is {limits.LONGEST[thing]}. Shorten it."
            for thing, text in (("name", fact.name), ("slot", fact.slot), ("table", table))
            if len(text) > limits.LONGEST[thing]
        ]
        faults += [
            f"its {thing} holds an e-mail address, which would be printed. Remove it."
            for thing, text in (("slot", fact.slot), ("table", table))
            if "[address" in text
        ]
        return replace(
            fact, games=games, role=role, table="" if fact.waits else table, out=out, faults=(*fact.faults, *faults)
        )


def _joined(labels: Sequence[str]) -> str:
    """Join a day and an hour that come from different headings. The nearest heading is first."""
    slot = ""
    for label in labels:
        slot = with_day(label, slot)
    return slot


def _within(own: str, named: str) -> str:
    """Complete the time that a ticket or a column names with what the row's own slot says."""
    if has_day(own) and has_hour(own) and slots.may_be_one(own, named):
        return own
    return with_day(day_of(own) if has_hour(named) and has_day(own) else own, named)


def _is_day_of(day: str, slot: str) -> bool:
    return not has_hour(day) and has_day(day) and slots.may_be_one(day, day_of(slot))
