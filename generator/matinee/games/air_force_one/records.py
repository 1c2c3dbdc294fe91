"""The shape of an Air Force One kit.json."""

from typing import Annotated, Literal

from msgspec import Meta

from matinee.base.record import Record, Words
from matinee.contract.screening import Screened
from matinee.games.air_force_one import forces
from matinee.games.air_force_one.forces import Model

DieFace = Annotated[int, Meta(ge=1, le=6)]


class Person(Record):
    name: Words
    note: str


class Hero(Person):
    profile: Words  # so that a different heroic cast is an edit
    rating: Annotated[int, Meta(ge=0, le=99)]


class Act(Record):
    title: Words
    text: str


class Episode(Record):
    title: Words
    agency: Words
    faction: Words
    demand: Words
    boarding: str
    snakes: str
    cast: Literal["house", "original"]


class Cast(Record):
    star: Hero
    co_star: Hero
    president: Person
    leader: Person
    lieutenant: Person
    doctor: Person
    pilot: Person
    vip: Person
    bystander: Person
    thugs: Annotated[list[Words], Meta(min_length=5, max_length=5)]
    ninjas: Annotated[list[Words], Meta(min_length=2, max_length=2)]
    minions: Words

    def person(self, role: str) -> Person:
        found: Person = getattr(self, role.lower().replace("-", "_"))
        return found

    def name(self, model: Model) -> str:
        if model.role in ("Thug", "Ninja"):
            return (self.thugs if model.role == "Thug" else self.ninjas)[model.number - 1]
        if model.role == "Minion":
            return self.minions
        return "" if model.role == "Toupee" else self.person(model.role).name


class Location(Record):
    white: DieFace
    red: DieFace
    name: str


class SetUp(Record):
    president: str
    ninjas: Annotated[list[str], Meta(min_length=2, max_length=2)]
    toupee: str | None  # None when it is worn
    dice: dict[str, list[list[DieFace]]]  # each model's rolls, white and then red; the last one stood

    def places(self) -> dict[Model, str]:
        """Where every model on the table starts."""
        rolled = {Model("President"): self.president} | {Model("Ninja", n): at for n, at in enumerate(self.ninjas, 1)}
        return forces.posts() | rolled | ({Model("Toupee"): self.toupee} if self.toupee else {})


class SnakeMove(Record):
    token: DieFace
    location: Location


class SnakeCard(Record):
    moves: Annotated[list[SnakeMove], Meta(max_length=3)]


class SnakeRoll(SnakeCard):
    die: DieFace


class ToupeeRoll(Record):
    die: DieFace
    location: Location | None


class Leg(Record):
    steps: DieFace
    act: DieFace


class Walk(Record):
    legs: Annotated[list[Leg], Meta(min_length=1)]
    route: list[str]


class TerroristRoll(Record):
    model: str
    rally: DieFace  # step 1
    die: DieFace  # step 3
    exits: list[int]  # in the order that it prefers them


class Turn(Record):
    bulletin: str
    terrorists: list[TerroristRoll]
    snakes: SnakeRoll
    toupee: ToupeeRoll
    president: Walk
    minions: list[int]  # step 9 brings back the first of these that is out of play
    spare: Annotated[list[DieFace], Meta(max_length=12)]


class Rolled(Screened):
    players: Literal[1, 2]
    episode: Episode
    cast: Cast
    acts: Annotated[list[Act], Meta(min_length=6, max_length=6)]
    setup: SetUp
    snake_deck: list[SnakeCard]
    turns: list[Turn]
    names: list[str] = []  # noqa: RUF012 (msgspec copies it) The real players

    @property
    def seats(self) -> int:
        """Count the seats. A convention's solo episode has a second if somebody joined after it was printed."""
        return max(self.players, len(self.names))
