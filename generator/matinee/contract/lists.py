"""A game's lists as the rows of a content file. The columns, limits and checks come from the lists' own types.

A game's tables are a dataclass. Each `Pool` in it is a kind of row, and each field of its entries is a column.
An entry that is just a string has the column `text`. A column is required unless its field has a default.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, Struct, inspect

from matinee.base.errors import Fault
from matinee.base.topics import LONGEST_WORD, Labels, Sieve, spelling
from matinee.contract.content import Cells, ContentRow
from matinee.contract.pools import Pool
from matinee.design.picture import icons

TOPICS = "topics"  # a column that every kind has
Icon = Annotated[str, Meta(extra={"choices": icons})]


def most(count: int) -> Meta:
    """Limit a text's characters to what its place on the page is sure to hold, or limit a list's items."""
    return Meta(max_length=count)


class Column(NamedTuple):
    shape: Any  # its type
    longest: int = 0  # characters
    required: bool = False
    choices: Callable[[], Iterable[str]] | None = None
    parts: int = 0  # for a list with semicolons: the most that it has. `longest` is then for each
    rule: str = ""  # what else its type asks, in words

    @classmethod
    def of(cls, shape: Any, *, required: bool) -> "Column":
        kind: Any = inspect.type_info(shape)
        column = cls(shape, required=required)
        if isinstance(kind, inspect.Metadata):
            rule = (kind.extra_json_schema or {}).get("description", "")
            column = column._replace(choices=(kind.extra or {}).get("choices"), rule=rule)
            kind = kind.type
        if isinstance(kind, inspect.UnionType):  # with None, for a cell that may be left to chance
            kind = kind.types[0]
        if isinstance(kind, inspect.ListType):
            column = column._replace(parts=kind.max_length or 1)
            kind = kind.item_type
        if isinstance(kind, inspect.LiteralType):
            values = [str(value) for value in kind.values]
            return column._replace(choices=column.choices or (lambda: values))
        if isinstance(kind, inspect.BoolType):
            return column._replace(choices=lambda: ("yes", "no"))
        return column._replace(longest=getattr(kind, "max_length", 0) or 0)

    def value(self, entry: ContentRow, name: str) -> Any:
        cell = entry.parts(name) if self.parts else entry[name]
        return msgspec.convert(entry[name] == "yes" if self.shape is bool else cell, self.shape, strict=False)


def _columns(shape: Any) -> dict[str, Column]:
    if not (isinstance(shape, type) and issubclass(shape, Struct)):
        return {"text": Column.of(shape, required=True)}
    fields = msgspec.structs.fields(shape)
    return {each.name.replace("_", "-"): Column.of(each.type, required=each.required) for each in fields}


def as_cells(kind: str, entry: object) -> dict[str, str]:
    values = msgspec.structs.asdict(entry) if isinstance(entry, Struct) else {"text": entry}
    cells = {"kind": kind}
    for name, value in values.items():
        if isinstance(value, bool):
            cells[name] = "yes" if value else "no"
        elif value not in (None, "", []):
            cells[name.replace("_", "-")] = "; ".join(value) if isinstance(value, list) else str(value)
    return cells


def own_labels(entries: Iterable[ContentRow]) -> Labels:
    """Give the labels in a file's column of topics."""
    labels: dict[str, list[str]] = {}
    for entry in entries:
        phrase = max(re.split(r"\{[^{}]*\}", entry["text"] or entry["name"]), key=len).strip()
        for word in entry[TOPICS].replace(",", ";").split(";"):
            if word.strip() and phrase:
                labels.setdefault(spelling(word.strip()), []).append(phrase)
    return labels


@dataclass(frozen=True, eq=False)
class ContentFormat:
    tables: type
    # What is wrong between rows, or doubtful. It is given the rows and an edition's tables.
    check: Callable[[Sequence[ContentRow], Any], Iterable[Fault]] = lambda entries, tables: ()
    # Kinds whose rows belong together, so that the game puts them together itself, and an edition's rows of them.
    nested: Mapping[str, type] = field(default_factory=dict)
    nested_rows: Callable[[Any], Iterable[Cells]] = lambda tables: ()
    sorting: Sequence[str] = ("type", "setting", "story", "stat")  # columns that sort entries, and have no topics

    @cached_property
    def _shapes(self) -> dict[str, Any]:
        hints = get_type_hints(self.tables, include_extras=True)
        pools = {name.replace("_", "-"): get_args(hint)[0] for name, hint in hints.items() if get_origin(hint) is Pool}
        return {**self.nested, **pools}

    @cached_property
    def kinds(self) -> dict[str, dict[str, Column]]:
        topics = Column(str, LONGEST_WORD * 8)
        return {kind: _columns(shape) | {TOPICS: topics} for kind, shape in self._shapes.items()}

    @property
    def columns(self) -> list[str]:
        names = dict.fromkeys(name for columns in self.kinds.values() for name in columns if name != TOPICS)
        return ["kind", *names, TOPICS]

    def _pools(self, tables: Any) -> dict[str, Pool[Any]]:
        return {kind: getattr(tables, kind.replace("-", "_")) for kind in self._shapes if kind not in self.nested}

    def built_in(self, tables: Any) -> Iterator[Cells]:
        """Give an edition's tables as rows."""
        yield from self.nested_rows(tables)
        yield from (as_cells(kind, entry) for kind, pool in self._pools(tables).items() for entry in pool.rest)

    def words_of(self, cells: Cells) -> list[str]:
        """List what a row would print, in which to look for topics."""
        return [cell for name, cell in cells.items() if name not in ("kind", TOPICS, *self.sorting)]

    def entry(self, row: ContentRow) -> Any:
        """Turn a row that has been checked into an entry of its list."""
        shape, columns = self._shapes[row["kind"]], self.kinds[row["kind"]]
        given = (name for name in columns if name != TOPICS and row[name].strip("; "))
        values = {name.replace("-", "_"): columns[name].value(row, name) for name in given}
        return shape(**values) if isinstance(shape, type) and issubclass(shape, Struct) else values["text"]

    def stocked(self, tables: Any, content: "Content", sieve: Sieve) -> Any:
        """Give a copy of an edition's tables that has the user's entries, and nothing that the sieve catches."""
        pools = {}
        for kind, pool in self._pools(tables).items():
            rows, closed_by = content.of(kind), content.file if content.closes(kind) else ""
            own = [self.entry(row) for row in rows if content.is_own(row)]
            rest = [self.entry(row) for row in rows if not content.is_own(row)] if closed_by else pool.rest
            caught = [each for each in (*own, *rest) if sieve and sieve.catches(self.words_of(as_cells(kind, each)))]
            gone = set(map(id, caught))
            own, rest = ([each for each in part if id(each) not in gone] for part in (own, rest))
            pools[kind.replace("-", "_")] = Pool(rest, own, kind, closed_by, caught)
        return replace(tables, **pools)


@dataclass(frozen=True)
class Content:
    """The rows of the user's file."""

    file: str = ""
    entries: Sequence[ContentRow] = ()
    only: bool = False
    built_in: Callable[[], Iterable[Cells]] = tuple

    @cached_property
    def _known(self) -> frozenset[frozenset[tuple[str, str]]]:
        return frozenset(frozenset(cells.items()) for cells in self.built_in())

    def of(self, kind: str) -> list[ContentRow]:
        return [entry for entry in self.entries if entry["kind"] == kind]

    def is_own(self, entry: ContentRow) -> bool:
        """A row that is as `matinee content` wrote it doesn't jump the queue."""
        return frozenset(cell for cell in entry.cells.items() if cell[0] != TOPICS) not in self._known

    def closes(self, kind: str) -> bool:
        """Say whether the file's entries of a kind are the only ones."""
        return self.only and bool(self.of(kind))
