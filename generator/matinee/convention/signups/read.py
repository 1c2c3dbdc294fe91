"""`read` follows a sheet's map, and adds up each row's facts into seats. It guesses nothing."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product

from msgspec.structs import replace

from matinee.convention.event import limits
from matinee.convention.event.slots import may_be_one
from matinee.convention.event.time_words import when
from matinee.convention.signups.name_columns import name_ways
from matinee.convention.signups.names import is_nobody
from matinee.convention.signups.seats import Seat
from matinee.convention.signups.sheet_map import NAMES, PEOPLE, Column, Fact, Facts, Line, People, added
from matinee.convention.signups.times import EVERY_SLOT, day_of, has_day, has_hour, is_within, shortened, with_day
from matinee.convention.signups.vocabulary import Catalogue, words_in
from matinee.spreadsheets import Row

_WISHES = "game fallback ticket slot-column game-column"
_NO_WISH = "they chose no game or slot"
_APART = f"{PEOPLE} {_WISHES} table-gm slot volunteer quantity ignore"


class Reader:
    def __init__(self, people: People, catalogue: Catalogue) -> None:
        self._people, self._offers = people, catalogue.offers
        self._names = name_ways(*map(people.having, NAMES.split()))
        self._whole = [column for column in people.columns if not column.is_a(_APART)]
        self._by_field = {field: people.having(field) for field in _APART.split()}
        self._by_field["ignore"] = [column for column in people.having("ignore") if any(column.meanings.values())]
        self._wishes = people.having(_WISHES)
        self._guest_counts = people.having("guests", "numbers|fare|numbered") or people.having("guests", "marks")
        self._slots = sorted(people.having("slot"), key=lambda column: column.has("-days"))
        self._has_groups = any(column.group for column in people.columns)
        self._lists_players = bool(self._by_field["players"]) and not self._names and not self._has_groups
        # A row of players is a family's, and not a whole table's, if it says who booked.
        has_a_sender = any(column.has("buyer|addresses|stamp|order|private") for column in people.columns)
        self._has_bookings = has_a_sender and not self._by_field["table-gm"]
        self._is_a_grid = bool(people.having("slot-column")) or any(
            fact.slot for each in people.having("game-column") for facts in each.meanings.values() for fact in facts
        )
        self._ticks_days = self._is_a_grid and any(column.has("-constant") for column in self._slots)
        self._is_weekly = any(column.has("weekly") for column in self._slots)
        self._attending = people.having("status", "attending marks")
        self._tables: dict[object, dict[object, str]] = {}

    def seats(self) -> Iterator[Seat]:
        count = sum(n * len(each.meanings[cell]) for each in self._wishes for cell, n in each.cells.items())
        for each in self._people.having("quantity guests"):
            count += sum(n * (fact.seats + fact.more) for cell, n in each.cells.items() for fact in each.meanings[cell])
        limits.check_count(count // 3, limits.MOST_SEATS, "seats")  # a seat may have three choices
        for line in self._people.lines:
            for part in self._parts(line):
                for item in sorted({fact.item for fact in self._facts(part, self._wishes)} - {0}) or [0]:
                    own = part._replace(item=item)  # each purchase counts as a row of its own
                    yield from (Seat(fact, own if item else line, self._people) for fact in self._row(own))

    def _parts(self, line: Line) -> list[Line]:
        """Give a row once for each group of columns that it fills, with the other groups blank."""
        columns, row = self._people.columns, line.row
        filled = sorted({each.group for each in columns if each.group and not is_nobody(row.cell(each.index))})
        rows = ([row.cell(each.index) if each.group in ("", group) else "" for each in columns] for group in filled)
        return [line._replace(row=Row(row.number, cells)) for cells in rows] or [line]

    def _facts(self, line: Line, columns: Sequence[Column]) -> list[Fact]:
        facts, struck = list[Fact](), self._people.struck
        for column in columns:
            own = column.meanings.get(cell := line.row.cell(column.index), ())
            if line.item:
                own = tuple(fact for fact in own if fact.item in (0, line.item))
            if column.index not in line.struck or not cell or column.field == "ignore":
                facts += own
            elif column.is_a(f"{PEOPLE} table-gm game ticket slot table slot-column game-column"):
                facts += [added([struck, fact]) for fact in own]
            else:  # only what the cell itself says is struck out
                facts += [Fact(questions=struck.questions)] if struck.out else own
        return facts

    def _row(self, line: Line) -> Iterator[Fact]:
        outer = [self._people.headings[heading] for heading in reversed(line.under)]
        notes = [*self._facts(line, self._by_field["ignore"]), self._people.marked.get(line.row.number, Fact())]
        context, shared = replace(added(outer), slot=""), self._shared(line, [*outer, *notes])
        everyone = self._everyone(line, shared)
        wishes = list(self._by_slot(line, reduce(lambda slot, each: with_day(each.slot, slot), outer, "")))
        wishes = self._amended(wishes, line, shared, notes)
        gms = [each.name for each in everyone if each.role == "gm"]
        for person, wish in product(everyone, wishes):
            is_theirs = not self._names or person is everyone[0]  # and not their GM's
            mine = shared if is_theirs else Fact(table=shared.table, out=shared.out)
            fact = added([person, wish, mine, replace(context, games=()) if wish.games else context])
            if wish.role == "player":
                fact = replace(fact, role=None)
            news = [_as_news(note, fact) for note in notes if is_theirs]
            yield self._finished(added([*news, fact]), line, gms)

    def _amended(self, wishes: list[Fact], line: Line, shared: Fact, notes: list[Fact]) -> list[Fact]:
        """Change what a row asks for by what its other cells say."""
        if wishes[0].out == _NO_WISH:
            if any(note.is_flexible for note in notes) and not self._is_a_grid:  # any game will do
                return [replace(wishes[0], out="")]
            if asked := [each for each in self._attending if line.row.cell(each.index)]:
                return [added([self._people.unticked, replace(wishes[0], out="", slot=asked[0].traits.slot)])]
        if shared.fewer and not line.item:
            wishes = [replace(wish, seats=max(0, wish.seats - shared.fewer)) for wish in wishes]
        if wishes[1:] and (slot := added(notes).slot):  # a note that moves them leaves one seat, with that slot's game
            return [replace(next((wish for wish in wishes if may_be_one(wish.slot, slot)), wishes[0]), slot="")]
        return wishes

    def _shared(self, line: Line, remarks: list[Fact]) -> Fact:
        """Add up what holds for all of a row's slots."""
        facts, counts = self._facts(line, self._whole), self._facts(line, self._by_field["quantity"])
        if any(fact.waits or fact.role == "gm" for fact in (*facts, *remarks)):
            facts = [fact for fact in facts if not fact.may_yield]
        facts.append(Fact(more=sum(fact.more for fact in self._facts(line, self._guest_counts))))
        fewer = sum(fact.fewer for fact in facts)
        seats = max(0, sum(max(0, fact.seats) for fact in counts) - fewer)
        is_none = not seats and (fewer or any(fact.seats < 0 for fact in counts))
        out = "they booked no seats" if is_none and not any(fact.more or fact.waits for fact in facts) else ""
        return added([*facts, *(replace(each, seats=seats) for each in counts), Fact(out=out)])

    def _everyone(self, line: Line, shared: Fact) -> list[Fact]:
        everyone = [*self._named(line), *self._facts(line, self._by_field["table-gm"] + self._by_field["players"])]
        if not everyone and (shared.address or shared.stamp or shared.faults or not self._is_an_open_place(line)):
            return [Fact(faults=("it has no name. Add one, or clear the row.",))]
        return everyone or [Fact()]

    def _is_an_open_place(self, line: Line) -> bool:
        def fills(fields: str) -> bool:
            return any(line.row.cell(column.index) for column in self._people.having(fields))

        is_a_session = fills("slot") and fills("game ticket")
        cells = filter(None, (line.row.cell(column.index) for column in self._people.having(PEOPLE)))
        is_free = any(words_in(cell).has("-placeholder") for cell in cells)  # "Info Requested" stands for someone
        return not self._names or is_a_session or is_free or fills("quantity table") or not fills(_WISHES)

    def _named(self, line: Line) -> Facts:
        """Give the best of the names that a row has for its person."""
        # A surname is no name by itself while another column gives a first name to go with it.
        filled = [way for way in self._names if added(self._facts(line, [_telling_part(way)])).name]
        ways = [self._facts(line, way) for way in filled or self._names]
        if not (ways := [way for way in ways if any(fact.name or fact.faults or fact.out for fact in way)]):
            return ()
        names = [_joined([fact.name for fact in way]) for way in ways]
        if filled[1:] and _is_a_chosen_first_name(*filled[:2]) and " " not in names[0]:
            last, comma, _ = names[1].partition(",")
            names[0] = _joined([names[0], last if comma else last.partition(" ")[2]])
        return (replace(added(ways[0]), name=names[0], known_as=tuple(names[1:])),)

    def _by_slot(self, line: Line, outer: str) -> Iterator[Fact]:
        """Give what a row asks for in each of its slots. A wish that names no slot applies to them all."""
        parts = [facts for column in self._slots if (facts := self._facts(line, [column]))]
        own = [
            replace(added(each), slot=with_day(outer, " ".join(filter(None, (fact.slot for fact in each)))))
            for each in product(*parts)
        ]
        wishes = _without_passes(sorted(self._facts(line, self._wishes), key=lambda fact: fact.rank))
        if self._by_field["game-column"]:  # to wait for one game is no reason to lose a seat at another
            firm = {wish.slot for wish in wishes if wish.games and not (wish.waits or wish.out)}
            wishes = [each for each in wishes if not (each.waits and each.games and each.slot in firm)]
        offers = self._facts(line, self._by_field["volunteer"])
        if self._slots and not parts:  # a form may ask its GMs apart
            own = [Fact(slot=each.slot) for each in offers if each.slot and (each.runs or each.role == "gm")] or own
        placed = self._placed(line, own, wishes, names_slots=bool(parts))
        for offer in (offer for offer in offers if offer.slot and offer.role == "gm"):
            if not any(is_within(slot, offer.slot) for slot in placed):
                placed[offer.slot] = []
        if not placed:
            yield Fact(out=_NO_WISH, questions=added(wishes).questions)
        yield from (_in_slot(slot, its_own, wishes, offers) for slot, its_own in placed.items())

    def _placed(self, line: Line, own: list[Fact], wishes: list[Fact], *, names_slots: bool) -> dict[str, list[Fact]]:
        """Find a row's slots: those that its wishes name, and those in its `own` columns of slots."""
        placed: dict[str, list[Fact]] = {}
        for wish in (wish for wish in wishes if wish.slot):
            alike, *_ = [each for each in own if each.slot and may_be_one(each.slot, wish.slot)] or own
            slot = _completed(wish.slot, alike.slot)
            if self._is_weekly and not any(when(slot).dates):  # "Sat 10am" may then be on either of two dates
                slot = f"{day_of(alike.slot)} {slot}".strip()
            placed.setdefault(slot, [replace(alike, slot="")]).append(wish)
        ticked = [slot for slot in placed if self._ticks_days and any(is_within(slot, each.slot) for each in own)]
        if ticked:  # "any game" gives no seat on a day that they have not ticked
            placed = {slot: facts for slot, facts in placed.items() if slot in ticked or added(facts).games}
            placed |= {slot: [*placed[slot], self._people.other_day] for slot in placed if slot not in ticked}
        said_no = not wishes and any(line.row.cell(column.index) for column in self._by_field["game-column"])
        grid_says_all = self._is_a_grid and (self._has_groups or not names_slots)
        is_another = self._ticks_days and has_hour(own[0].slot)  # as beside "Add the 19:00 session?"
        if not (said_no or grid_says_all or (placed and not (own[1:] or is_another))):
            placed |= {each.slot: [each] for each in own if not any(may_be_one(each.slot, slot) for slot in placed)}
        return placed

    def _finished(self, fact: Fact, line: Line, gms: Sequence[str]) -> Fact:
        games, role, table, slot = tuple(dict.fromkeys(fact.games)), fact.role, fact.table, shortened(fact.slot)
        runs_another = role == "gm" and {*games[:1]}.isdisjoint(fact.runs)  # than the game that they would play
        if fact.runs and (runs_another or (role in (None, "gm") and games[:1] in ((), fact.runs))):
            games, role = fact.runs, "gm"
        elif fact.runs and role != "gm":
            role = "volunteer" if any(self._offers[game].gm for game in fact.runs if game in self._offers) else None
        is_a_tables_row = self._lists_players and not self._has_bookings
        party = fact.party or (str(line.row.number) if self._lists_players and self._has_bookings else "")
        if not table and (is_a_tables_row or (gms and self._by_field["table-gm"])):
            numbers = self._tables.setdefault(slot, {})
            table = numbers.setdefault(line.row.number if is_a_tables_row else gms[0], str(len(numbers) + 1))
        faults = (*fact.faults, *_unprintable(name=fact.name, slot=slot, table=table))
        table, waits = ("", True) if fact.waits and not fact.is_promoted else (table, False)
        return replace(fact, games=games, role=role, slot=slot, table=table, waits=waits, party=party, faults=faults)


def _in_slot(slot: str, its_own: list[Fact], wishes: list[Fact], offers: list[Fact]) -> Fact:
    """Add up one slot's own facts with the row's wishes, and with its offers to run a table."""
    every = sorted([*its_own, *(wish for wish in wishes if not wish.slot)], key=lambda fact: fact.rank)
    if any(fact.games and not fact.out for fact in every):  # a choice that is struck out leaves the others
        every = [Fact(questions=each.questions) if each.out and each.games else each for each in every]
    if not any(fact.games and not fact.is_flexible for fact in every):
        every = [replace(fact, games=()) for fact in every]
    every += [each for each in offers if not each.slot or may_be_one(each.slot, slot)]
    fact = replace(added(every), slot=slot, rank=0)
    # If a row says in which slots someone is a GM, they play in the others.
    plays = any(wish.slot and wish.role == "gm" for wish in wishes) and added(its_own).role != "gm"
    return replace(fact, role="player") if plays and fact.role in (None, "gm") else fact


def _as_news(note: Fact, fact: Fact) -> Fact:
    """A note raises no question if its row already says the same."""
    has_company = fact.more or fact.guests or fact.seats > 1
    known = (
        note.role == fact.role == "gm",
        note.waits and fact.waits,
        note.is_promoted and not fact.waits,
        note.more and has_company,
        note.games and note.games == fact.games[:1],
        note.slot and may_be_one(note.slot, fact.slot),
    )
    return Fact(notes=note.notes, large_print=note.large_print) if any(known) else note


def _unprintable(**texts: str) -> Iterator[str]:
    for thing, text in texts.items():
        if len(text) > limits.LONGEST[thing]:
            yield f"its {thing} has {len(text)} characters, and the most is {limits.LONGEST[thing]}. Shorten it."
        if "[address" in text and thing != "name":
            yield f"its {thing} holds an e-mail address, which would be printed. Remove it."


def _telling_part(way: Sequence[Column]) -> Column:
    return way[-1] if way[-1].has("chosen") and way[0].has("-chosen") else way[0]


def _joined(parts: Sequence[str]) -> str:
    """Join a first name and a surname, unless someone has typed the surname in both."""
    first, rest = parts[0], " ".join(filter(None, parts[1:]))
    return first if first.endswith(f" {rest}") else f"{first} {rest}".strip()


def _is_a_chosen_first_name(way: Sequence[Column], whole: Sequence[Column]) -> bool:
    """Such a name keeps the surname of the person's own whole name, but never a parent's or a nickname's."""
    return [column.field for column in way] == ["first"] and way[0].has("chosen") and not whole[0].has("buyer|nick")


def _without_passes(wishes: Sequence[Fact]) -> list[Fact]:
    """A ticket for Friday is no second seat beside a game on Friday night. Beside one at 7pm, it gives the day."""
    days = [wish.slot for wish in wishes if wish.slot and wish.if_alone and not has_hour(wish.slot)]
    if len(days) == 1:
        wishes = [replace(wish, slot=with_day(days[0], wish.slot)) if wish.slot else wish for wish in wishes]
    slots = {wish.slot for wish in wishes if wish.slot and wish.games}
    return [
        replace(wish, slot="") if wish.slot not in slots and any(is_within(slot, wish.slot) for slot in slots) else wish
        for wish in wishes
    ]


def _completed(named: str, own: str) -> str:
    """Complete the time that a ticket or a column names with what the row's own slot says."""
    if EVERY_SLOT in own:
        return named
    if has_day(own) and has_hour(own) and may_be_one(own, named):
        return own
    return with_day(day_of(own) if has_hour(named) and has_day(own) else own, named)
