"""Every change that can be made to an event, and `apply`, which makes one."""

from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, structs

from matinee.base.errors import MatineeError
from matinee.contract.content import ContentFile
from matinee.contract.source import Source
from matinee.convention.desk import matching, merging, programme
from matinee.convention.desk.editor import Editor, printable
from matinee.convention.event import naming, slots
from matinee.convention.event.model import BY_GAME, Event, Listing, Notice, Offer, Request, Sitting
from matinee.convention.signups.programme import Programme
from matinee.convention.signups.result import Roster, SignUp


class Change(Struct, frozen=True, tag_field="kind", tag=str.lower, forbid_unknown_fields=True):
    def make(self, editor: Editor) -> None:
        raise NotImplementedError


class Applied(NamedTuple):
    event: Event
    notices: list[Notice]


def apply(event: Event, change: Change) -> Applied:
    """Give the event as a change leaves it. A change that is refused raises an error that says why."""
    editor = Editor(event)
    change.make(editor)
    after = editor.finished()
    return Applied(naming.revised(after) if after != event or not event.revisions else event, editor.notices)


class Destination(Struct, frozen=True, forbid_unknown_fields=True):
    """A table, by its code. With only a game it is a new table, and with neither it is the slot's waiting list."""

    slot: str
    code: str = ""
    game: str = ""
    gm: bool = False  # whether they run the table


class Add(Change, frozen=True):
    """A walk-up, or a further slot for someone who is here already."""

    name: str
    to: Destination

    def make(self, editor: Editor) -> None:
        if not (name := printable("name", self.name)):
            raise MatineeError("Type the person's name.")
        _send(editor, editor.called(name) or editor.add_person(name), Request(), self.to)


class Move(Change, frozen=True):
    person: str
    slot: str
    to: Destination

    def make(self, editor: Editor) -> None:
        _send(editor, self.person, _taken_from(editor, self.person, self.slot, staying=self.to.slot), self.to)


class Swap(Change, frozen=True):
    person: str
    slot: str
    other: str
    other_slot: str

    def make(self, editor: Editor) -> None:
        if self.person == self.other:
            raise MatineeError("Choose somebody else to swap with.")
        here, there = _destination(editor, self.person, self.slot), _destination(editor, self.other, self.other_slot)
        mine = _taken_from(editor, self.person, self.slot, staying=there.slot)
        theirs = _taken_from(editor, self.other, self.other_slot, staying=here.slot)
        _send(editor, self.person, mine, there)
        _send(editor, self.other, theirs, here)


class Remove(Change, frozen=True):
    person: str
    slot: str | None = None  # None for all their slots

    def make(self, editor: Editor) -> None:
        _require(editor, self.person, self.slot)
        for slot in editor.event.people[self.person].requests if self.slot is None else [self.slot]:
            editor.withdraw(self.person, slot)
        editor.tell(
            "went" if not editor.event.people[self.person].requests else "left-slot", self.person, slot=self.slot or ""
        )


class Correct(Change, frozen=True):
    """A person's name, and whether they have large print. They keep their seats and their characters."""

    person: str
    name: str
    large_print: bool

    def make(self, editor: Editor) -> None:
        _require(editor, self.person)
        was = editor.event.people[self.person]
        if not (name := printable("name", self.name)):
            raise MatineeError("Type the person's name.")
        if editor.called(name) not in (None, self.person):
            raise MatineeError(f"Somebody else is called {name}. Add an initial to tell them apart.")
        editor.alter(self.person, name=name, large_print=self.large_print)
        if name != was.name:
            editor.tell("renamed", self.person, facts=(was.name,))
        if self.large_print != was.large_print:
            editor.tell("large-print" if self.large_print else "ordinary-print", self.person)


class Lay(Change, frozen=True):
    """A new table, or a correction to the one that has this code."""

    listing: Listing
    code: str = ""

    def make(self, editor: Editor) -> None:
        if self.code:
            programme.change_table(editor, self.code, listing_of(editor.event, _table(editor, self.code)), self.listing)
            editor.tell("table-changed", table=self.code)
            return
        time = printable("slot", self.listing.time)
        if not time and any(slot.label for slot in editor.event.slots.values()):
            raise MatineeError("Type the time at which the table plays.")
        if not editor.event.sittings:  # the organiser is typing in a programme
            editor.set(has_programme=True)
        code = programme.lay_table(editor, matching.slot_ids(editor, {time: set()}, {})[time], self.listing)
        editor.tell("table-laid", table=code)


class Close(Change, frozen=True):
    code: str

    def make(self, editor: Editor) -> None:
        editor.tell("table-gone", facts=(_table(editor, self.code).code,))
        editor.close(self.code)


class Retime(Change, frozen=True):
    """A slot's name and its length. With no length, it takes the one that the name gives, or keeps its own."""

    slot: str
    label: str
    minutes: Annotated[int, Meta(ge=1, le=24 * 60)] | None = None

    def make(self, editor: Editor) -> None:
        if self.slot not in editor.event.slots:
            raise MatineeError("This event has no such slot.")
        label, others = (
            printable("slot", self.label),
            [s.label for s in editor.event.slots.values() if s.id != self.slot],
        )
        if others and (not label or slots.canonical([*others, label])[label] in others):
            raise MatineeError("Give the slot a time that no other slot has.")
        editor.relabel(self.slot, label, self.minutes)


class Configure(Change, frozen=True):
    """The event's options, once they have been checked. If the hall has changed, those who wait may take free seats."""

    options: dict[str, Any]

    def make(self, editor: Editor) -> None:
        was = editor.event.options
        editor.set(options=self.options)
        editor.name_games_in_options()
        options = editor.event.options
        if options.get("tables") and not editor.event.slots:
            editor.add_slots({"": ""})
        if not any(sitting.laid == "option" for sitting in editor.event.sittings.values()):
            was = {name: value for name, value in was.items() if name != "tables"}  # so they have yet to be laid
        if any(was.get(name) != options.get(name) for name in BY_GAME):
            for slot in editor.event.slots_in_use() or list(editor.event.slots):
                editor.lay_as_asked(slot)
            for person, slot in editor.event.waiting():
                editor.find_a_seat(person.id, slot)
            editor.settle()


class Replace(Change, frozen=True):
    """The seed, or the organiser's own content."""

    seed: str | None = None
    content: dict[str, ContentFile] | None = None

    def make(self, editor: Editor) -> None:
        editor.set(**{name: value for name, value in structs.asdict(self).items() if value is not None})


class NewGame(Change, frozen=True):
    """A game that is made of data files, or a new version of one. Tables that already have its title get its kit."""

    offer: Offer
    source: Source

    def make(self, editor: Editor) -> None:
        event, offer = editor.event, self.offer
        if known := naming.offer_called(offer.title, event.offers):
            names = tuple(dict.fromkeys((*known.other_names, *offer.other_names)))
            offer = structs.replace(offer, id=known.id, other_names=names)
        editor.set(offers=event.offers | {offer.id: offer}, sources=event.sources | {offer.id: self.source})
        editor.name_games_in_options()


class Unseat(Change, frozen=True):
    """Forget everyone but the programme's GMs, so that a sheet can be seated afresh."""

    def make(self, editor: Editor) -> None:
        for sitting in list(editor.event.sittings.values()):
            if not sitting.laid:
                editor.close(sitting.code)
        for id, person in list(editor.event.people.items()):
            for slot in person.requests:
                if not (
                    (sitting_there := editor.at(id, slot))
                    and sitting_there.gm == id
                    and sitting_there.laid == "programme"
                ):
                    editor.withdraw(id, slot)
            editor.alter(id, signed_up=None, excused=())
        kept = {id: structs.replace(editor.event.slots[id], last_number=0) for id in editor.event.slots_in_use()}
        editor.set(slots=kept, sheet=None, columns=())
        editor.notices.clear()


class NewProgramme(Change, frozen=True):
    file: str
    programme: Programme

    def make(self, editor: Editor) -> None:
        programme.merge_programme(editor, self.file, self.programme)


class NewSheet(Change, frozen=True):
    file: str
    sheet: Roster
    force: bool = False  # whether to take a sheet that shares almost nobody with the event

    def make(self, editor: Editor) -> None:
        merging.merge_sheet(editor, self.file, self.sheet, force=self.force)


class NewSeating(Change, frozen=True):
    file: str
    seating: Roster
    earlier: list[SignUp]  # the version that it was edited from

    def make(self, editor: Editor) -> None:
        merging.merge_seating(editor, self.file, self.seating, self.earlier)


def listing_of(event: Event, sitting: Sitting) -> Listing:
    fewest, most = event.seats_at(sitting)
    gm = event.people[sitting.gm].name if sitting.gm else ""
    return Listing(event.title(sitting.game), event.label(sitting.slot), gm, fewest, most, sitting.room, sitting.table)


def _require(editor: Editor, person: str, slot: str | None = None) -> None:
    if person not in editor.event.people or slot not in (None, *editor.event.people[person].requests):
        raise MatineeError("That person is no longer there.")


def _table(editor: Editor, code: str) -> Sitting:
    if code not in editor.event.sittings:
        raise MatineeError(f"There is no table {code}.")
    return editor.event.sittings[code]


def _destination(editor: Editor, person: str, slot: str) -> Destination:
    sitting = editor.at(person, slot)
    return Destination(slot, sitting.code, gm=sitting.gm == person) if sitting else Destination(slot)


def _taken_from(editor: Editor, person: str, slot: str, *, staying: str) -> Request:
    _require(editor, person, slot)
    excused, sitting = editor.event.people[person].excused, editor.at(person, slot)
    request = editor.withdraw(person, slot)
    if slot == staying and not (sitting and sitting.gm == person):
        editor.alter(person, excused=excused)
    return request


def _send(editor: Editor, person: str, request: Request, to: Destination) -> None:
    event, slot = editor.event, _table(editor, to.code).slot if to.code else to.slot
    if slot not in event.slots and (slot or to.game):
        raise MatineeError("This event has no such slot.")
    if slot in event.people[person].requests:
        where = f"at {sitting.code}" if (sitting := editor.at(person, slot)) else "on the waiting list"
        raise MatineeError(f"{event.people[person].name} is already {where}, and nobody can be in one slot twice.")
    editor.ask(person, slot, structs.replace(request, held="" if request == Request() else "desk"))
    if not (to.code or to.game):
        editor.tell("now-waiting", person, slot=slot)
        return
    code = to.code or editor.lay(slot, editor.offer(to.game))
    editor.tell("now-runs" if to.gm else "now-plays", person, table=code)
    editor.put(person, code, gm=to.gm)
    if event.sittings[code].game in request.refuses:
        editor.tell("ruled-out", person, table=code)
