"""Your own content: what a game's tables look like as rows, and the entries that a file has brought."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import UNSET, UnsetType

from matinee.base.dice import Dice
from matinee.base.errors import Fault, MatineeError, mention
from matinee.base.record import Record

T = TypeVar("T")
Cells = Mapping[str, str]  # a row by column, `kind` among them, without its blanks


class Column(NamedTuple):
    longest: int = 0  # characters: what its place on the page is sure to hold
    required: bool = False
    choices: Callable[[], Iterable[str]] | None = None
    parts: int = 0  # for a list with semicolons: the most that it has. `longest` is then for each


class ContentRow(Record):
    row: int
    cells: dict[str, str]
    file: str | UnsetType = UNSET  # only where a kit has the entries of several files

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def parts(self, column: str) -> list[str]:
        return [part.strip() for part in self[column].split(";") if part.strip()]


class ContentFile(Record):
    """The `content` of a kit.json, which keeps the entries so that a reroll needs no file."""

    file: str
    entries: list[ContentRow]

    def file_of(self, entry: ContentRow) -> str:
        return entry.file or self.file

    def joined(self, new: "ContentFile") -> "ContentFile":
        """Add another file's entries. A file that has the same name as an earlier one is a new version of it."""
        kept = [each for each in self.entries if self.file_of(each) != new.file]
        repeated = {frozenset(entry.cells.items()) for entry in new.entries}
        kept = [each for each in kept if frozenset(each.cells.items()) not in repeated]
        if not kept:
            return new
        entries = [ContentRow(each.row, each.cells, self.file_of(each)) for each in kept]
        entries += [ContentRow(each.row, each.cells, new.file) for each in new.entries]
        return ContentFile(", ".join(dict.fromkeys(map(self.file_of, entries))), entries)


@dataclass(frozen=True)
class ContentFormat:
    """The kinds of row that a game's content file has, and the columns of each."""

    kinds: Mapping[str, Mapping[str, Column]]
    built_in: Callable[[Any], Iterable[Cells]]  # an edition's tables, as rows
    # What is wrong between rows, or doubtful. It is given the rows and an edition's tables.
    check: Callable[[Sequence[ContentRow], Any], Iterable[Fault]] = lambda entries, tables: ()

    @property
    def columns(self) -> list[str]:
        return ["kind", *dict.fromkeys(column for columns in self.kinds.values() for column in columns)]


@dataclass(frozen=True)
class Share:
    """A table's part of the content, so that tables in one slot differ without knowing of each other."""

    dice: Dice  # the slot's
    number: int

    def of(self, things: Sequence[T], size: int) -> list[T]:
        lap, part = divmod(self.number, len(things) // size)
        return (self.dice / lap).shuffled(things)[part * size : (part + 1) * size]


@dataclass(frozen=True)
class Content:
    """The user's entries, as a roll draws on them."""

    file: str = ""
    entries: Sequence[ContentRow] = ()
    only: bool = False
    built_in: Callable[[], Iterable[Cells]] = tuple

    @cached_property
    def _known(self) -> frozenset[frozenset[tuple[str, str]]]:
        return frozenset(frozenset((k, v) for k, v in cells.items() if v) for cells in self.built_in())

    def of(self, kind: str) -> list[ContentRow]:
        return [entry for entry in self.entries if entry["kind"] == kind]

    def is_own(self, entry: ContentRow) -> bool:
        """A row that is as `matinee content` wrote it doesn't jump the queue."""
        return frozenset(entry.cells.items()) not in self._known

    def closes(self, kind: str) -> bool:
        """Say whether the file's entries of a kind are the only ones."""
        return self.only and bool(self.of(kind))

    def need(self, kind: str, found: Sequence[ContentRow], count: int, why: str) -> None:
        """Refuse to roll where the file's entries are the only ones, and there are too few."""
        if self.closes(kind) and len(found) < count:
            rows = ", ".join(f"row {entry.row}" for entry in found[:8]) + (", …" if len(found) > 8 else "")
            have = f"has {len(found)} ({rows})" if found else "has none"
            raise MatineeError(
                f"{self.file}: {why} needs {count}, and the file {have}. "
                f"Add more, or leave out {mention('content_only')}."
            )

    def pool(
        self,
        kind: str,
        make: Callable[[ContentRow], T],
        built_in: Sequence[T],
        wanted: Callable[[ContentRow], bool] = bool,
    ) -> "Pool[T]":
        entries = [entry for entry in self.of(kind) if wanted(entry)]
        rest = [make(entry) for entry in entries if not self.is_own(entry)] if self.closes(kind) else built_in
        return Pool([make(entry) for entry in entries if self.is_own(entry)], rest)


class Pool(NamedTuple, Generic[T]):
    """The user's own entries, and those to go on with."""

    own: Sequence[T]
    rest: Sequence[T]

    def pick(self, dice: Dice, share: Share | None = None, unless: object = None) -> T:
        things = next((left for part in self if (left := [t for t in part if t != unless])), [*self.own, *self.rest])
        return dice.pick(share.of(things, 1) if share else things)

    def take(self, dice: Dice, count: int) -> list[T]:
        return [*(dice / "own").shuffled(self.own), *dice.shuffled(self.rest)][:count]
