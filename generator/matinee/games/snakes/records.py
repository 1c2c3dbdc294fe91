"""The shape of a Snakes kit.json."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from matinee.base.record import Record, Words
from matinee.contract.screening import Screened
from matinee.games.snakes.cabin import Place
from matinee.games.snakes.rules import STATS, Stat

MOST_PLAYERS, MOST_SPARES = 12, 2
COMPLICATIONS = 3
CHECKS_PER_POOL = 28
ANY_LENGTH = 0  # the hours on the clock, on the pages of a table box


class Airline(Record):
    name: Words
    code: Words
    slogan: str


class Airport(Record):
    city: Words
    code: Words
    lat: Annotated[float, Meta(ge=-90, le=90)]
    lon: Annotated[float, Meta(ge=-180, le=180)]


class Route(Record):
    origin: Airport
    destination: Airport
    ocean: bool
    over: Words
    reason: Annotated[Words, Meta(title="Why the plane can't land sooner")]


class Release(Record):
    place: Place
    text: Words


class Flight(Record):
    airline: Airline
    number: Words
    route: Route
    release: Release


class Clock(Record):
    dice: list[int]
    hours: int


class Stats(Record):
    guts: int
    nerve: int
    cool: int
    wits: int
    charm: int

    def ranks(self) -> dict[Stat, int]:
        return {stat: getattr(self, stat) for stat in STATS}


class Test(Record):
    place: Place
    stat: Stat


class Passenger(Record):
    name: Words
    seat: str
    occupation: str
    story: Words
    stats: Stats
    item: Annotated[str, Meta(title="Carry-on")]
    tie: Annotated[str, Meta(title="Tie to someone on board")]
    complications: list[Words]
    complication_tests: Annotated[list[Test], Meta(title="Each complication's place and stat")]
    player: Annotated[str, Meta(title="Played by")] = ""

    def is_tied_to(self, other: "Passenger") -> bool:
        """Say whether this passenger's tie names another, as a rolled one does: by name and then seat."""
        return other is not self and (f"({other.seat})" in self.tie or (" " in other.name and other.name in self.tie))


class CrewMember(Record):
    name: Words
    role: Words
    quirk: str


class Bystander(Record):
    name: Words
    seat: str
    description: str


class Event(Record):
    title: Words
    icon: str
    place: Place
    text: Words
    stat: Stat
    task: Words
    ignored: Annotated[Words, Meta(title="If nobody does it")]


class Attack(Record):
    dice: list[int]
    stat: Stat
    loss: int
    text: Words


class Check(Record):
    dice: list[int]
    attacked: bool


class Rolled(Screened):
    flight: Flight
    clock: Clock
    cast: Annotated[list[Passenger], Meta(min_length=1, max_length=MOST_PLAYERS)]
    spares: Annotated[list[Passenger], Meta(max_length=MOST_SPARES)]
    crew: Annotated[list[CrewMember], Meta(max_length=4)]
    bystanders: Annotated[list[Bystander], Meta(max_length=4)]
    adjectives: list[Words]
    events: Annotated[list[Event], Meta(min_length=1)]
    attacks: Annotated[list[Attack], Meta(min_length=1)]
    checks: list[Check]
    # Only where a convention's table has gained a player: the number that its tracks were printed for.
    paced_for: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] | UnsetType = UNSET

    @property
    def is_any_flight(self) -> bool:
        """Say whether the pages are for a table box, and so must suit every flight."""
        return self.clock.hours == ANY_LENGTH

    @property
    def pace(self) -> int:
        """Give the number of players that sets the lengths of the house rules' tracks."""
        return len(self.cast) if self.paced_for is UNSET else self.paced_for
