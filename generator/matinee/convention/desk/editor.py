"""The small steps from which every change to an event is made."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from msgspec import structs

from matinee.base.errors import MatineeError, quoted
from matinee.base.option_kinds import PlainText
from matinee.convention.event import limits, naming, slots
from matinee.convention.event.model import ANY_SLOT, BY_GAME, Event, Notice, Offer, Person, Request, Sitting, Slot
from matinee.convention.seating.plan import Key, seat
from matinee.spreadsheets.grid import column_letter


def printable(kind: str, text: str) -> str:
    """Check some words that will be printed, such as a name or a room."""
    words = PlainText(limits.LONGEST[kind]).read(f"A {kind}", text)
    if "@" in words and "." in words.partition("@")[2] and " " not in words.partition("@")[2][:1]:
        raise MatineeError(f"A {kind} is printed, so it can't be an e-mail address.")
    return words


def same_name(name: str) -> str:
    return name.casefold().replace("’", "'")


class Editor:
    """It changes its own copy of an event, and notes what the organiser should hear of."""

    def __init__(self, event: Event) -> None:
        parts: dict[str, Any] = {name: dict(getattr(event, name)) for name in ("offers", "slots", "people", "sittings")}
        self.event = structs.replace(event, **parts)
        self.notices: list[Notice] = []
        self.newcomers: set[Key] = set()  # who may take a free seat
        self.unsettled: set[str] = set()  # the slots in which to look for seats
        self._codes = {key: sitting.code for key, sitting in event.places().items()}
        self._tables = {(each.slot, each.table.casefold()): each.code for each in event.sittings.values()}
        self._ids = {same_name(person.name): person.id for person in event.people.values()}
        self._turns = count(1 + max((r.turn for p in event.people.values() for r in p.requests.values()), default=0))

    def set(self, **fields: Any) -> None:
        self.event = structs.replace(self.event, **fields)

    def tell(self, kind: str, *people: str, **about: Any) -> None:
        self.notices.append(Notice(kind, names=tuple(self.event.people[id].name for id in people), **about))

    # People

    def called(self, name: str) -> str | None:
        return self._ids.get(same_name(name))

    def add_person(self, name: str) -> str:
        """Add someone, with a number after their name if it is taken."""
        for number in count(1):
            label = f" ({number})" if number > 1 else ""
            printed = name[: limits.LONGEST["name"] - len(label)] + label
            if not self.called(printed):
                break
        id = next(id for id in (printed + "+" * n for n in count()) if id not in self.event.people)
        self.event.people[id], self._ids[same_name(printed)] = Person(id, printed), id
        return id

    def alter(self, person: str, **fields: Any) -> None:
        was = self.event.people[person]
        now = self.event.people[person] = structs.replace(was, **fields)
        self._ids.pop(same_name(was.name), None)
        self._ids[same_name(now.name)] = person

    def ask(self, person: str, slot: str, request: Request) -> None:
        """Give someone a request for a slot. A new one goes to the back of the queue."""
        request = request if request.turn else structs.replace(request, turn=next(self._turns))
        self.alter(person, requests=self.event.people[person].requests | {slot: request})

    def find_a_seat(self, person: str, slot: str) -> None:
        self.newcomers.add((person, slot))
        self.unsettled.add(slot)

    def at(self, person: str, slot: str) -> Sitting | None:
        return self.event.sittings.get(self._codes.get((person, slot), ""))

    def lift(self, person: str, slot: str) -> None:
        """Take someone from their table, if they have one. They then wait."""
        if sitting := self.at(person, slot):
            del self._codes[person, slot]
            if sitting.gm == person:
                self.change_table(sitting.code, gm=None)
                self._excuse(person, slot)
            else:
                self.change_table(sitting.code, players=tuple(each for each in sitting.players if each != person))

    def withdraw(self, person: str, slot: str) -> Request:
        """Take someone out of a slot altogether, and give the request that they had."""
        self.lift(person, slot)
        self._excuse(person, slot)
        requests = dict(self.event.people[person].requests)
        request = requests.pop(slot)
        self.alter(person, requests=requests)
        return request

    def _excuse(self, person: str, slot: str) -> None:
        self.alter(person, excused=tuple(dict.fromkeys((*self.event.people[person].excused, slot))))

    def put(self, person: str, code: str, *, gm: bool = False) -> None:
        """Give a seat to someone who has none in that slot. A GM who is replaced stays on as a player."""
        sitting = self.event.sittings[code]
        request = self.event.people[person].requests.get(sitting.slot) or Request(role="gm" if gm else "player")
        role = "player" if request.role == "gm" and not gm else request.role
        self.ask(person, sitting.slot, structs.replace(request, held="", role=role))
        self._codes[person, sitting.slot] = code
        if gm and sitting.gm:
            self.lift(sitting.gm, sitting.slot)
            self.put(sitting.gm, code)
            self.tell("gm-replaced", sitting.gm, table=code)
        if gm:
            self.change_table(code, gm=person)
        else:
            self.change_table(code, players=(*sitting.players, person))

    # Games, slots and tables

    def offer(self, title: str, *, needs_a_gm: bool = False) -> str:
        """Give a game's id, and put it on offer if it is not yet."""
        if not (title := printable("game", title)):
            raise MatineeError("Type the game's title.")
        found = naming.offer_called(title, self.event.offers) or Offer(title, title)
        if needs_a_gm and not found.kit:
            found = structs.replace(found, gm="GM")
        self.event.offers[found.id] = found
        limits.check_count(len(self.event.offers), limits.MOST_GAMES, "games")
        self.name_games_in_options()
        return found.id

    def name_games_in_options(self) -> None:
        """An option may name a game before the game is on offer. Give it the game's id once it is."""
        offers, options = self.event.offers, dict(self.event.options)

        def id_of(name: str) -> str:
            offer = naming.offer_called(name, offers) if name and name not in offers else None
            return offer.id if offer else name

        for option in options.keys() & set(BY_GAME):
            options[option] = {id_of(name): value for name, value in options[option].items()}
        self.set(options=options)

    def add_slots(self, labels: Mapping[str, str]) -> dict[str, str]:
        """Add slots, each given with the words that its kits are to be rolled from. Give their ids by their labels."""
        limits.check_count(len(self.event.slots) + len(labels), limits.MOST_SLOTS, "slots")
        letters = (letter for letter in map(column_letter, count()) if letter not in self.event.slots)
        ids = dict(zip(slots.in_time_order(labels), letters, strict=False))
        self.event.slots.update({id: Slot(id, printable("slot", label), labels[label]) for label, id in ids.items()})
        self._read_times(list(ids.values()))
        for id in ids.values():
            self.lay_as_asked(id)
        return ids

    def _read_times(self, changed: Sequence[str]) -> None:
        """Put the slots in time order, and read the lengths of those whose labels are new."""
        by_label = {slot.label: slot for slot in self.event.slots.values()}
        labels, timed = slots.in_time_order(by_label), {}
        for label, time in zip(labels, slots.timings(labels), strict=True):
            slot = by_label[label]
            minutes = (slot.id in changed and time.minutes) or slot.minutes
            timed[slot.id] = structs.replace(slot, day=time.day, start=time.start, minutes=minutes)
        self.set(slots=timed)

    def relabel(self, slot: str, label: str, minutes: int | None = None) -> None:
        """Correct a slot. If no length is given, one in its new label stands in."""
        was = self.event.slots[slot]
        earlier = tuple(each for each in dict.fromkeys((*was.earlier_labels, was.label)) if each != label)
        self.change_slot(slot, label=printable("slot", label), earlier_labels=earlier, minutes=minutes or was.minutes)
        self._read_times([] if minutes else [slot])
        self.tell("slot-renamed", slot=slot, facts=(was.label,))

    def change_slot(self, slot: str, **fields: Any) -> None:
        self.event.slots[slot] = structs.replace(self.event.slots[slot], **fields)

    def table_named(self, slot: str, table: str) -> Sitting | None:
        return self.event.sittings.get(self._tables.get((slot, table.casefold()), ""))

    def tables_in(self, slot: str) -> list[Sitting]:
        return [sitting for sitting in self.event.sittings.values() if sitting.slot == slot]

    def lay(self, slot: str, game: str, table: str = "", **details: Any) -> str:
        """Add a table, and give its code. One with no name takes the next number."""
        limits.check_count(len(self.event.sittings) + 1, limits.MOST_TABLES, "tables")
        last = self.event.slots[slot].last_number
        table = printable("table", table) or next(str(n) for n in count(last + 1) if not self.table_named(slot, str(n)))
        if other := self.table_named(slot, table):
            raise MatineeError(f"{other.code} is already table {quoted(table)} at that time. Choose another number.")
        if naming.is_number(table):
            self.change_slot(slot, last_number=max(last, int(table)))
        code = self._tables[slot, table.casefold()] = naming.table_code(slot, table, self.event.sittings)
        self.event.sittings[code] = Sitting(code, slot, table, game, **details)
        return code

    def lay_as_asked(self, slot: str) -> None:
        """Give a slot the tables that the options ask for. Of any others that they asked for, the empty ones go."""
        asked, standing = self.event.options.get("tables", {}), self.tables_in(slot)
        for game in self.event.offers:
            own = [sitting for sitting in standing if sitting.game == game]
            for _ in range(asked.get(game, 0) - len(own)):
                self.lay(slot, game, laid="option")
            for sitting in own[asked.get(game, 0) :]:
                if sitting.laid == "option" and not sitting.people:
                    self.close(sitting.code)

    def change_table(self, code: str, **fields: Any) -> None:
        self.event.sittings[code] = structs.replace(self.event.sittings[code], **fields)

    def close(self, code: str) -> None:
        """Take a table away. Its players wait, and someone who came only to run it leaves that slot."""
        sitting = self.event.sittings[code]
        for person in sitting.people:
            self.lift(person, sitting.slot)
        if sitting.gm and self.event.people[sitting.gm].requests[sitting.slot].role == "gm":
            self.withdraw(sitting.gm, sitting.slot)
        if sitting.players:
            self.tell("table-closed", *sitting.players, facts=(code,))
        del self.event.sittings[code], self._tables[sitting.slot, sitting.table.casefold()]

    # Finishing

    def settle(self, *, behind_the_queue: bool = False) -> None:
        """Look for seats in the slots that have newcomers or new tables."""
        if not self.unsettled:
            return
        plan = seat(self.event, self.unsettled, self.newcomers, behind_the_queue=behind_the_queue)
        for table in plan.tables:
            code = table.code or self.lay(table.slot, table.game)
            for guest in sorted(table.people, key=lambda guest: guest.request.turn):
                if guest.slot == ANY_SLOT:
                    self.ask(guest.person, table.slot, self.withdraw(guest.person, ANY_SLOT))
                    self.tell("any-slot", guest.person, slot=table.slot)
                if not self.at(guest.person, table.slot):
                    self.put(guest.person, code, gm=guest is table.gm)
        if plan.cut_short and self.event.waiting():
            self.tell("cut-short")
        self.unsettled.clear()

    def finished(self) -> Event:
        """Give the event, with its tables in the schedule's order and without people who have left no trace."""
        order = {slot: n for n, slot in enumerate(self.event.slots)}

        def place(sitting: Sitting) -> tuple[int, float]:
            return order[sitting.slot], int(sitting.table) if naming.is_number(sitting.table) else float("inf")

        sittings = {sitting.code: sitting for sitting in sorted(self.event.sittings.values(), key=place)}
        people = {id: person for id, person in self.event.people.items() if person.requests or person.signed_up}
        event = structs.replace(self.event, sittings=sittings, people=people)
        limits.check_size(event)
        return event
