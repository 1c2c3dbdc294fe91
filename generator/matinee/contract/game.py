"""The contract between a game and the rest of Matinee."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from matinee.base.dice import Dice
from matinee.base.options import Option
from matinee.contract.content import ContentFormat
from matinee.contract.convention import ConventionGuide
from matinee.design.large_print import LargePrint
from matinee.design.pieces import Piece, Printable, PrintNotes, Sheet
from matinee.design.theme import Theme

Rolled = TypeVar("Rolled")


@dataclass(frozen=True)
class Reroll(Generic[Rolled]):
    """A part that can be rolled again."""

    path: str  # N stands for a number, counted from 1
    # Changes the part in place, and what depends on it. It is given the dice, the options, and each N less one.
    again: Callable[..., None]
    must_change: str = ""  # the key within the part that has to be new, if not just any


@dataclass(frozen=True)
class Game(Generic[Rolled]):
    id: str
    title: str
    blurb: str
    options: Sequence[Option]
    record: type[Rolled]  # the shape of `rolled` in kit.json
    roll: Callable[[Dice, Mapping[str, Any]], Rolled]
    faults: Callable[[Rolled], Iterable[str]]  # the rules that an edited kit.json breaks, as "path: rule"
    summary: Callable[[Rolled], Iterable[str]]  # lines for the terminal
    theme: Theme
    start_here: Callable[[Rolled, PrintNotes], Sheet]
    pieces: Mapping[Piece, Callable[[Rolled], Printable]]  # in printing order
    convention: ConventionGuide[Rolled] | None = None  # without it, a game can't be in a pack
    large_print: LargePrint[Rolled] = field(default_factory=LargePrint)
    rerolls: Sequence[Reroll[Rolled]] = ()
    content: ContentFormat | None = None  # those that a content file can add to

    @property
    def contents(self) -> list[Piece]:
        """Every piece. Start here comes first, and shares a file with the piece after it."""
        first = next(iter(self.pieces))
        part = "players" if first.part == "cards" else first.part
        return [Piece("start-here", "Start here", part, "What to print and how to set up."), *self.pieces]
