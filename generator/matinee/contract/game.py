"""The contract between a game and the rest of Matinee."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from matinee.base.assets import TEMPLATES
from matinee.base.dice import Dice
from matinee.base.errors import Fault
from matinee.base.options import Options
from matinee.base.topics import has_word
from matinee.contract.convention import CONVENTION_STYLES, ConventionGuide, TableBoxGuide
from matinee.contract.large_print import LargePrint
from matinee.contract.lists import ContentFormat
from matinee.contract.options import PlayerOptions, UsualOptions
from matinee.contract.revision import Revision
from matinee.contract.rolling import Rolling
from matinee.contract.rule_sets import Rules, RuleSets
from matinee.contract.screening import TopicGuide
from matinee.contract.source import Source
from matinee.design.flow import Flow, Flows
from matinee.design.pieces import Piece, Printable, PrintNotes, Sheet
from matinee.design.theme import BASIC_COLOURS, BASIC_STYLES, Theme
from matinee.design.tuck_box import TUCK_BOX, TuckBoxFaces

Rolled = TypeVar("Rolled")
Made: TypeAlias = Printable | Flows


@dataclass(frozen=True)
class Reroll(Generic[Rolled]):
    """A part that can be rolled again."""

    path: str  # N stands for a number, counted from 1
    # Changes the part in place, and what depends on it. It takes `rolled`, the dice, the Rolling, and each N less one.
    again: Callable[..., None]
    must_change: str = ""  # the key within the part that has to be new. If it is blank, any change will do


class Novelty(NamedTuple):
    """Something in a kit that its players would rather not meet twice."""

    kind: str  # such as "Story"
    text: str
    path: str  # the part to roll again, for another one


@dataclass(frozen=True, eq=False)
class Game(Generic[Rolled]):
    id: str
    title: str
    blurb: str
    options: type[Options]
    record: type[Rolled]  # the shape of `rolled` in kit.json
    roll: Callable[[Dice, Rolling[Any, Any]], Rolled]
    faults: Callable[[Rolled], Iterable[Fault]]  # the rules that an edited kit.json breaks
    summary: Callable[[Rolled], Iterable[str]]  # lines for the terminal
    theme: Theme
    start_here: Callable[[Rolled, PrintNotes], Sheet | Flow]
    pieces: Mapping[Piece, Callable[[Rolled], Made]]  # in printing order
    # Every sheet that any valid kit can have, with no values, given the advice on cutting that Start here has.
    # `make dist` lays these out ahead. A sheet that is missing here still prints, but needs Pango.
    # A game that gives none has its run sheets drawn, so that it can do without templates.
    blanks: Callable[[str], Iterable[Sheet]] | None = None
    # What reads each edition's content tables. An edition never changes once it is released.
    editions: Mapping[int, Callable[[], object]] = field(default_factory=lambda: {1: object})
    templates: Path = TEMPLATES
    # For the browser page: who the game is for, how long it takes, and the theme's liveliest colour.
    party: str = ""
    length: str = ""
    accent: str = "bleed"
    convention: ConventionGuide[Rolled] | None = None  # without it, a game can't be in a pack
    table_box: TableBoxGuide[Rolled] | None = None  # without it, every sitting has all of its own pieces
    tuck_box: Callable[[Rolled], TuckBoxFaces] | None = None  # without it, a game has no box for its cards
    large_print: LargePrint[Rolled] = field(default_factory=LargePrint)
    rerolls: Sequence[Reroll[Rolled]] = ()
    novelties: Callable[[Rolled], Iterable[Novelty]] = lambda rolled: ()
    # For each role that a group should take in turns: every seat's player, and whether they have it in this kit.
    roles: Callable[[Rolled], Mapping[str, Sequence[tuple[str, bool]]]] = lambda rolled: {}
    content: ContentFormat | None = None  # without it, a game takes no content file
    topics: TopicGuide = field(default_factory=TopicGuide)
    rule_sets: RuleSets[Rolled] | None = None  # without it, a game has one set of rules
    # Changes a rolled kit in place, to suit new options or content. Without it, the kit is rolled again.
    revise: Callable[[Rolled, Revision[Any, Any]], None] | None = None
    players: Callable[[Rolled], Sequence[str]] | None = None  # the real name in each seat, as the pages have it
    # The ways in which a sentence may refer to a record that has a name, so that it can follow when they change.
    mentions: Callable[[Any], Sequence[str]] = lambda part: [part.name]
    source: Source | None = None  # where the game is made of data files
    is_unofficial: bool = True  # whether it is somebody else's game, as every footer then says

    def __post_init__(self) -> None:
        """Refuse a game that lacks something now, rather than when somebody first uses the option that needs it."""
        styles = BASIC_STYLES + CONVENTION_STYLES if self.convention else BASIC_STYLES
        lacking = [f"the colour {name}" for name in BASIC_COLOURS if name not in self.theme.colours]
        lacking += [f"the style {name}" for name in styles if name not in self.theme.styles]
        if self.convention and not issubclass(self.options, PlayerOptions):
            lacking.append("options that extend PlayerOptions, for a convention")
        if self.content and not issubclass(self.options, UsualOptions):
            lacking.append("options that extend UsualOptions, for content files")
        if lacking:
            raise TypeError(f"The game {self.id} lacks {', '.join(lacking)}.")

    def insists_on(self, word: str) -> str:
        """Name what a topic or a word would take from this game that it can't do without, if anything."""
        return next((need for need, words in self.topics.needs.items() if has_word(word, words)), "")

    def under(self, rules: Rules | None) -> "Game[Rolled]":
        """Give the game as it prints under one of its sets of rules."""
        if self.rule_sets and rules is not None and rules in self.rule_sets.variants:
            return replace(self, **vars(self.rule_sets.variants[rules]()))
        return self

    @property
    def versions(self) -> "list[Game[Rolled]]":
        """Give the game under each of its sets of rules."""
        return [self, *map(self.under, self.rule_sets.variants if self.rule_sets else ())]

    @property
    def every_piece(self) -> dict[str, Piece]:
        """Give the pieces by id, and then those that only a variant has."""
        found: dict[str, Piece] = {}
        for game in self.versions:
            for piece in game.contents:
                found.setdefault(piece.id, piece)
        return found

    @property
    def newest_edition(self) -> int:
        return max(self.editions)

    @property
    def contents(self) -> list[Piece]:
        """List every piece. Start here comes first, and shares a file with the piece after it."""
        first = next(iter(self.pieces))
        part = "players" if first.part == "cards" else first.part
        boxed = bool(self.table_box and self.table_box.holds_start)
        start = Piece("start-here", "Start here", part, "What to print and how to set up.", boxed=boxed)
        return [start, *self.pieces, *([TUCK_BOX] if self.tuck_box else [])]
