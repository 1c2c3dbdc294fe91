"""An event, which is all that Matinee saves of a convention. Nothing here is changed in place."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from matinee.contract.content import ContentFile
from matinee.contract.convention import Code
from matinee.contract.source import Source

ANY_SLOT = ""  # where a slot's id would be, for someone who can come to any
ALL_GAMES = ""  # where a game's id would be, in an option that is for every game
BY_GAME = ("seats", "max_tables", "tables")  # the options that have a value for each game
USUAL_MINUTES = 180
MOST_AT_A_TABLE = 100

Count = Annotated[int, Meta(ge=1, le=MOST_AT_A_TABLE)]
Seats = tuple[Count, Count]  # the fewest players and the most, not counting the GM
Role = Literal["player", "gm", "volunteer", "reluctant"]  # a reluctant volunteer is asked last


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part of an event."""


class Slot(Part, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A[A-Z]{1,2}\Z")]  # the letter that starts its tables' codes
    label: str
    rolled_as: str  # the words that its kits are rolled from, which no correction changes
    earlier_labels: tuple[str, ...] = ()  # which a sheet may still use
    day: int = 0  # only the difference between two slots' days means anything
    start: int | None = None  # in minutes after midnight
    minutes: int | None = None  # None if it lasts as long as the event's options say
    last_number: int = 0  # of all the tables that it has had, so that no number is given out twice


class Offer(Part, frozen=True):
    """A game that can be played. Its id is its kit's, or else its title."""

    id: str
    title: str
    other_names: tuple[str, ...] = ()
    seats: Seats = (1, 6)
    gm: str = ""  # what its GM is called, if it needs one
    for_anyone: bool = True  # or else people who name no game get it only as a last resort
    kit: str | None = None
    icon: str = "chess-pawn"


class Request(Part, frozen=True):
    """What one person asks for in one slot."""

    games: tuple[str, ...] = ()  # best first, counting any that are not on offer. With none, any game will do
    refuses: tuple[str, ...] = ()
    role: Role = "player"
    held: Literal["", "sheet", "desk"] = ""  # who put them on the waiting list, where they then stay
    together: tuple[str, ...] = ()  # the ids of people to sit with. One side's wish is enough
    apart: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # their cells in the organiser's own columns
    table: str = ""  # the name of the table that a file gives them
    turn: int = 0  # their place in the queue
    origin: str | None = None  # the slot that the sign-up sheet asked for. It is None if the desk asked

    @property
    def volunteers(self) -> bool:
        return self.role in ("volunteer", "reluctant")


class SignedUp(Part, frozen=True):
    """All that one file says of a person. A newer file is compared with it, to find what has really changed."""

    name: str
    requests: dict[str, Request]  # by slot
    large_print: bool = False
    mark: str = ""  # three digits of a checksum of their address: enough to tell namesakes apart, and no more
    topics: tuple[str, ...] = ()


class Person(Part, frozen=True):
    id: str  # the name that they arrived with
    name: str  # as it is printed
    requests: dict[str, Request] = {}  # by slot
    large_print: bool = False
    signed_up: SignedUp | None = None  # None for someone whom only the desk or the programme knows
    excused: tuple[str, ...] = ()  # the slots that they have left, or stood down in, and are not suggested for
    topics: tuple[str, ...] = ()  # which their tables leave out. No page or list says whose they are


class Sitting(Part, frozen=True):
    """One table in one slot."""

    code: Code
    slot: str
    table: str  # its number or name
    game: str
    room: str = ""
    gm: str | None = None
    players: tuple[str, ...] = ()
    seats: Seats | None = None  # None if it has its game's
    laid: Literal["", "programme", "option"] = ""  # what keeps it standing while nobody sits there

    @property
    def people(self) -> tuple[str, ...]:
        return (self.gm, *self.players) if self.gm else self.players


class Listing(Part, frozen=True):
    """A table as the organiser wrote it, in a programme or on the page."""

    game: str
    time: str = ""
    gm: str = ""
    fewest: Count | None = None
    most: Count | None = None
    room: str = ""
    table: str = ""


class SheetMap(Part, frozen=True):
    """What the organiser has said about reading the sign-up sheet. All else is worked out from each export afresh.

    A question's id is a digest of the heading or the cell that it is about, so no private words are saved.
    """

    answers: dict[str, str] = {}  # by the question's id. Every column has one, whose answer is its field
    leave_out: tuple[str, ...] = ()


class SavedKit(Part, frozen=True):
    """A table's kit.json, with the id of whoever has each of its numbered seats. A free seat's is blank."""

    data: bytes
    seats: tuple[str, ...] = ()


class Pages(Part, frozen=True):
    digests: list[str]
    fingerprint: str = ""  # of all that they were drawn from
    is_earlier: bool = False  # an earlier version printed them, so they can't be mixed with new pages


class Printout(Part, frozen=True):
    """What a whole set of an event's pages shows."""

    lots: dict[str, Pages] = {}  # by a table's code, or by the name of one of the desk's files
    tickets: dict[str, str] = {}  # a digest for each name
    only: tuple[str, ...] = ()  # this and the next are the choice of pieces that it was made with
    skip: tuple[str, ...] = ()
    whole: tuple[tuple[str, str], ...] = ()  # the code and game of each sitting that has no box, in a pack with boxes
    # Where an earlier version's digests can't be compared with today's: the event, as JSON, to draw its lots from.
    # Each table's lot then has no pages, and its fingerprint is a digest of the kit that was printed.
    drawn_from: bytes = b""


class Paper(Part, frozen=True):
    """What has been rolled and printed. Undoing a change to the event does not undo this."""

    seed: str = ""
    kits: dict[Code, SavedKit] = {}
    built: Printout | None = None  # by the last build
    printed: Printout | None = None  # what the organiser has on paper
    count: int = 0  # how often this has changed, which tells the later of two copies


class Event(Part, frozen=True):
    seed: str
    offers: dict[str, Offer]
    options: dict[str, Any] = {}  # those that were chosen, checked and as plain data
    slots: dict[str, Slot] = {}  # in time order
    people: dict[str, Person] = {}
    sittings: dict[str, Sitting] = {}  # by code, in the schedule's order
    has_programme: bool = False  # if so, Matinee adds no tables of its own
    programme: dict[str, Listing] = {}  # the programme's file as it was last read, by each table's code
    sheet: SheetMap | None = None  # None until a sign-up sheet has been read
    columns: tuple[str, ...] = ()  # the headings that the organiser added to seating.csv
    content: dict[str, ContentFile] = {}  # by game
    sources: dict[str, Source] = {}  # the files of each game that is made of data, by its id
    revisions: tuple[str, ...] = ()  # a digest of each state that it has been in. The first is the event's id
    paper: Paper = Paper()

    @property
    def name(self) -> str:
        return str(self.options.get("event", ""))

    @property
    def adds_tables(self) -> bool:
        """Say whether seating may open tables of Matinee's own games."""
        return not (self.has_programme or self.options.get("tables"))

    def title(self, game: str) -> str:
        return self.offers[game].title if game in self.offers else game

    def label(self, slot: str) -> str:
        return self.slots[slot].label if slot else ""

    def minutes(self, slot: str) -> int:
        return self.slots[slot].minutes or int(self.options.get("slot_minutes", USUAL_MINUTES))

    def overlap(self, one: str, other: str) -> bool:
        """Say whether two slots surely share some time."""
        first, second = self.slots[one], self.slots[other]
        if first.start is None or second.start is None:
            return False
        gap = (second.day - first.day) * 24 * 60 + second.start - first.start
        return -self.minutes(other) < gap < self.minutes(one)

    def seats_for(self, game: str) -> Seats:
        chosen, offer = self.options.get("seats", {}), self.offers[game]
        fewest, most = chosen.get(game) or (offer.for_anyone and chosen.get(ALL_GAMES)) or offer.seats
        return fewest, most

    def seats_at(self, sitting: Sitting) -> Seats:
        return sitting.seats or self.seats_for(sitting.game)

    def accepted(self, request: Request) -> list[str]:
        """List the games on offer that someone would play, best first."""
        if request.role == "gm":
            return []
        return [game for game in request.games or self.offers if game in self.offers and game not in request.refuses]

    def runnable(self, request: Request) -> list[str]:
        """List the games that someone would run. Without naming one, they can run only those that come with a kit."""
        if request.role == "player":
            return []
        if request.role == "gm" and request.games:
            return list(request.games[:1])
        return [game for game, offer in self.offers.items() if offer.gm and offer.kit and game not in request.refuses]

    def places(self) -> dict[tuple[str, str], Sitting]:
        """Give each seated person's sitting, by their id and the slot."""
        return {(person, each.slot): each for each in self.sittings.values() for person in each.people}

    def waiting(self) -> list[tuple[Person, str]]:
        """List each person who has no table, with the slot, in the order of the queue."""
        places = self.places()
        asking = [(person, slot) for person in self.people.values() for slot in person.requests]
        left = [(person, slot) for person, slot in asking if (person.id, slot) not in places]
        return sorted(left, key=lambda each: each[0].requests[each[1]].turn)

    def slots_in_use(self) -> list[str]:
        used = {sitting.slot for sitting in self.sittings.values()}
        for person in self.people.values():
            used.update(person.requests)
        return [slot for slot in self.slots if slot in used]


class Notice(Part, frozen=True):
    """Something to tell the organiser. `wording.py` has the words for each kind."""

    kind: str
    table: str = ""  # a code
    slot: str = ""
    game: str = ""
    names: tuple[str, ...] = ()
    facts: tuple[str | int, ...] = ()
