"""What a convention needs to know about a game, and what a kit knows about its table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from msgspec import UNSET, Meta, UnsetType

from matinee.base.dice import Dice
from matinee.base.record import Record, Words
from matinee.contract.rolling import Rolling
from matinee.design.pieces import Face, Printable

Rolled = TypeVar("Rolled")

SLOT_MINUTES = range(45, 601)
OPENING_MINUTES, CLOSING_MINUTES = 10, 5  # the welcome and the teaching; the results and packing up
LONGEST_EVENT = 60
CONVENTION_STYLES = ("heading", "sign", "roomy", "strong", "aside")  # the run sheet and the envelope are set in these


Code = Annotated[str, Meta(pattern=r"\A[A-Z][A-Z0-9-]{0,7}\Z")]


class Sharing(Record):
    """Who shares a table box."""

    seats: Annotated[int, Meta(ge=1, le=12)]  # the most players that it has pieces for
    sittings: dict[Code, str]  # each one's slot


class Table(Record):
    """Where a kit is played. It is the `table` of a pack's kit.json."""

    code: Code
    name: Words
    slot: str
    event: str
    minutes: Annotated[int, Meta(ge=SLOT_MINUTES[0], le=SLOT_MINUTES[-1])]
    gm: str | None
    players: list[Words]
    large_print: list[Words]
    seal: str  # a digest of the kit as it was rolled, by which a pack knows that nobody has edited it
    box: Code | UnsetType = UNSET  # the table box that this sitting takes its shared pieces from
    sharing: Sharing | UnsetType = UNSET  # only where the kit is itself a table box
    room: str | UnsetType = UNSET
    # Only where the slot's name gives them. A kit that was saved without them keeps its seal.
    starts: Annotated[int, Meta(ge=0, lt=24 * 60, description="In minutes after midnight.")] | UnsetType = UNSET
    lasts: Annotated[int, Meta(description="The minutes until the end that the slot's name gives.")] | UnsetType = UNSET


class Stage(NamedTuple):
    """A line of the run sheet. Stages with no set length share what is left of the slot."""

    title: str
    words: str
    minutes: int = 0


class Running(NamedTuple):
    """How to run one table."""

    stages: Sequence[Stage]
    script: Sequence[tuple[str, str]]  # five minutes: what to show, and what to say
    pace: str | Callable[[int], str]  # a function is given the minutes of the stages that have no set length
    notes: str
    one_more: str
    one_fewer: str
    bring: str
    columns: tuple[str, str]  # what the results slip records for each player
    verdict: str  # and for the table


@dataclass(frozen=True)
class TableBoxGuide(Generic[Rolled]):
    """How to make a table box, which holds a game's boxed pieces for all the sittings at one table."""

    letters: str  # two capitals, which start its code
    # Gives a copy of a rolled kit that names no one sitting's story or people, and that suits so many seats.
    for_anyone: Callable[[Rolled, int], Rolled]
    tidying: str  # what to do with the pieces after a game
    written_on: Sequence[str] = ()  # the ids of reserves that most games leave clean, but that get pencilled if used
    options: Sequence[str] = ()  # the roll options that the boxed pieces depend on
    # By id, the pieces that a box prints in its own way.
    pieces: Mapping[str, Callable[[Rolled], Printable]] = field(default_factory=dict)
    holds_start: bool = True  # False where Start here tells one sitting's story


@dataclass(frozen=True)
class ConventionGuide(Generic[Rolled]):
    seats: range  # for players at a table, unless the organiser says otherwise
    limits: range  # what a kit can be rolled for
    # The roll options for so many players and minutes of play, beside those that the organiser gave.
    fit: Callable[[int, int, Mapping[str, object]], dict[str, Any]]
    running: Callable[[Rolled], Running]
    emblem: Face
    icon: str  # for the schedule, which has no game's colours
    accent: tuple[str, str]  # a fill in the game's theme, and the type that goes on it
    gm: str = ""  # the game master's title, where the game needs one
    for_anyone: bool = True  # or else people who name no game are given it only as a last resort
    aliases: Sequence[str] = ()
    once_only: Sequence[str] = ()  # the kinds of Novelty that nobody meets twice in one event
    # Puts these names in a rolled kit's seats, and adds seats if there are more names. A blank name leaves a seat free.
    # It changes no character. Without it, a table whose players change is rolled again.
    reseat: Callable[[Rolled, Sequence[str], Dice, Rolling[Any, Any]], None] | None = None
    # Says why a kit can't be played with the seats that are taken, and what to do. It is blank if the kit can.
    shortfall: Callable[[Rolled], str] = lambda rolled: ""
