"""What a game rolls once for the kit, for each player and for each card. It is all checked before any die is cast."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import msgspec

from matinee.base.errors import quoted
from matinee.base.record import Record
from matinee.games.from_data.braces import BRACES, NAMES, Wish, wishes_in
from matinee.games.from_data.definition import Rolls, Shares, hint, key_of, mistake
from matinee.games.from_data.tables import Table

MOST_DRAWS = 200  # for one roll, counting all those that its tables' cells may ask for
_DEEPEST = 12


class Roll(NamedTuple):
    recipe: str | Shares
    table: str = ""  # where the roll is just one row of a table. It then has that table's other columns too
    tables: tuple[str, ...] = ()  # all that it may draw from without repeats
    has_names: bool = False
    is_a_pieces: bool = False  # whether it was made for the braces on a piece, and so no other roll can refer to it


@dataclass
class Scope:
    """The rolls of the kit, of a player or of one deck's card. A record has a field for each of them."""

    tables: Mapping[str, Table]
    facts: tuple[str, ...]  # what it knows without rolling, such as a player's seat
    outer: "Scope | None" = None
    has_neighbours: bool = False
    # A deck that has every row of a table deals from a copy of its own. This gives the deck, and that table.
    whole: tuple[str, str] = ("", "")
    rolls: dict[str, Roll] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)  # the tables that it draws from
    _reach: dict[str, tuple[int, frozenset[str], bool]] = field(default_factory=dict)

    def declare(self, rolls: Rolls, section: str) -> None:
        for name, recipe in rolls.items():
            key, where = key_of(name), f"game.toml, {section}.{name}"
            if not key[:1].isalpha() or key in ("left", "right", *NAMES) or Wish.of(key).dice or self._holder(key):
                raise mistake(where, "That name is taken, or doesn't start with a letter. Choose another.")
            self._add(key, self._roll(recipe, where), where)

    def adopt(self, text: str, where: str) -> str:
        """Check a piece's text, and make a roll of all that it leaves to chance. The text then only refers to rolls."""

        def as_reference(found: re.Match[str]) -> str:
            if found[1] is None or self._refers(wish := Wish.of(found[1]), where):
                return found[0]
            key = "dice" if wish.dice else wish.name
            if wish.dice or wish.how or wish.name in NAMES:  # each of these is a roll of its own
                key = next(f"{key}_{n}" for n in range(1, 10_000) if not self._holder(f"{key}_{n}"))
            declared = {name: roll for name, roll in self.rolls.items() if not roll.is_a_pieces}
            recipe = f"{{{found[1].lower().partition('.')[0]}}}"
            roll = replace(self, rolls=declared, _reach={})._roll(recipe, where)
            self._add(key, roll._replace(is_a_pieces=True), where)
            reference = f"{key.capitalize() if wish.is_capital else key}.{wish.column}".rstrip(".")
            self._refers(Wish.of(reference), where)
            return f"{{{reference}}}"

        list(wishes_in(text, where))
        return BRACES.sub(as_reference, text)

    def fields(self, key: str) -> list[str]:
        """Name the fields that hold a roll."""
        table = self.rolls[key].table
        return [key, *(f"{key}_{column}" for column in self.tables[table].columns[1:])] if table else [key]

    def draws(self) -> Counter[str]:
        """Count the rows that one set of these rolls is sure to take from each table."""
        counts = Counter[str]()
        for roll in self.rolls.values():
            wishes = (
                [wish for wish in wishes_in(roll.recipe, "") if wish.name in roll.tables]
                if isinstance(roll.recipe, str)
                else []
            )
            counts.update({wish.name for wish in wishes if not wish.how and (roll.table or not self.knows(wish))})
            counts.update(wish.name for wish in wishes if wish.how == "another")
        return counts

    def record(self, *more: Any) -> type:
        """Make the type of the record that holds one set of these rolls."""
        fields: list[Any] = []
        for key, roll in self.rolls.items():
            if isinstance(roll.recipe, Shares):
                stats = [(key_of(stat), int) for stat in roll.recipe.among]
                fields.append((key, msgspec.defstruct("Stats", stats, bases=(Record,))))
            else:
                fields += [(name, str) for name in self.fields(key)]
        return msgspec.defstruct("Rolls", [*fields, *more], bases=(Record,))

    def knows(self, wish: Wish) -> bool:
        """Say whether some braces stand for a roll or a fact, and so are not left to chance."""
        return not wish.dice and wish.how not in ("any", "another") and bool(self._holder(wish.name))

    def _holder(self, name: str) -> "Scope | None":
        if name in self.rolls or name in self.facts:
            return self
        return self.outer._holder(name) if self.outer else None

    def _roll(self, recipe: str | Shares, where: str) -> Roll:
        if isinstance(recipe, Shares):
            _check_shares(recipe, where)
            return Roll(recipe)
        self._reach.clear()  # a cell may refer only to the rolls that come before this one
        _, tables, has_names = self._reach_of(recipe, where, ())
        only = Wish.of(found[1]) if (found := re.fullmatch(r"\s*\{([^{}]*)\}\s*", recipe)) else None
        is_a_row = only and only.name in self.tables and not only.column and not self.knows(only)
        return Roll(recipe, only.name if only and is_a_row else "", tuple(sorted(tables)), has_names)

    def _add(self, key: str, roll: Roll, where: str) -> None:
        if len(self.rolls) >= MOST_DRAWS:
            raise mistake(where, f"This part of the game has over {MOST_DRAWS} rolls, which is the limit.")
        taken = {name for other in self.rolls for name in self.fields(other)}
        self.rolls[key] = roll
        for name in taken.intersection(self.fields(key)):
            raise mistake(where, f"{name} would stand for two things, since a column gives that name too. Rename one.")

    def _refers(self, wish: Wish, where: str) -> bool:
        """Say whether some braces stand for a roll, and refuse a column or a neighbour that it doesn't have."""
        if wish.how in ("left", "right") and not (self.has_neighbours and self._holder(wish.name) is self):
            advice = "It works only for a player's rolls, below the roll that it names."
            raise mistake(where, f"{{{wish.how}.{wish.name}}} stands for nothing here. {advice}")
        if not self.knows(wish):
            return False
        holder = self._holder(wish.name)
        roll, columns = holder.rolls.get(wish.name) if holder else None, list[str]()
        if roll and isinstance(roll.recipe, Shares):
            columns = [key_of(stat) for stat in roll.recipe.among]
        elif roll and roll.table:
            columns = self.tables[roll.table].columns
        _check_column(wish, columns, where)
        return True

    def _reach_of(self, text: str, where: str, path: tuple[str, ...]) -> tuple[int, frozenset[str], bool]:
        """Check a text. Give the most draws that it can take, their tables, and whether it may have a name."""
        draws, tables, has_names = 0, set[str](), False
        for wish in wishes_in(text, where):
            if wish.dice and not (wish.dice[0] and wish.dice[1]):
                raise mistake(where, "Dice need a number and some sides, as in {2d6}.")
            if wish.dice or self._refers(wish, where):
                continue
            if wish.name in NAMES:
                draws, has_names = draws + 1, True
                continue
            more, inner, inner_names = self._table_reach(wish, where, path)
            draws, has_names = draws + 1 + more, has_names or inner_names
            tables |= inner | (set() if wish.how == "any" else {wish.name})
        if draws > MOST_DRAWS:
            raise mistake(where, f"This could take over {MOST_DRAWS} draws from tables, which is the limit. Use fewer.")
        return draws, frozenset(tables), has_names

    def _table_reach(self, wish: Wish, where: str, path: tuple[str, ...]) -> tuple[int, frozenset[str], bool]:
        if wish.name in ("player", "seat") and wish.name not in self.tables:
            raise mistake(where, f"{{{wish.name}}} works only in a player's own rolls and sheet, and in each_player.")
        if wish.name not in self.tables:
            advice = hint(wish.name, [*self._known(), *self.tables], "You can use")
            raise mistake(where, f"{{{wish.name}}} is not a table, or a roll that comes before this. {advice}")
        table = self.tables[wish.name]
        _check_column(wish, table.columns, where)
        if wish.name in path:
            circle = " → ".join((*path[path.index(wish.name) :], wish.name))
            raise mistake(where, f"These tables refer to each other in a circle: {circle}. Remove one of the links.")
        if len(path) >= _DEEPEST:
            raise mistake(where, f"Tables refer to tables {_DEEPEST} deep here, which is the limit.")
        self.used.add(wish.name)
        if wish.name not in self._reach:
            rows = [
                self._reach_of("\n".join(cells), f"{table.file}, row {number}", (*path, wish.name))
                for number, entry in table.entries.items()
                if re.search("[{}]", "".join(cells := [getattr(entry, column) for column in table.columns]))
            ]
            inner = frozenset(name for _, tables, _ in rows for name in tables)
            self._reach[wish.name] = max((row[0] for row in rows), default=0), inner, any(row[2] for row in rows)
        return self._reach[wish.name]

    def _known(self) -> Iterator[str]:
        yield from (*self.rolls, *self.facts, *(self.outer._known() if self.outer else ()))


def _check_column(wish: Wish, columns: list[str], where: str) -> None:
    if wish.column and wish.column not in columns:
        advice = hint(wish.column, columns, "It has") or "Only stats, and a roll that is one row of a table, have any."
        raise mistake(where, f"{wish.name} has no column {quoted(wish.column)}. {advice}")


def _check_shares(shares: Shares, where: str) -> None:
    keys, count = [key_of(stat) for stat in shares.among], len(shares.among)
    if "" in keys or len(set(keys)) < count:
        raise mistake(where, "Give each stat a different name.")
    if not shares.least * count <= shares.points <= shares.most * count:
        each = f"{count} stats of {shares.least} to {shares.most}"
        raise mistake(where, f"{each} can't add up to {shares.points}. Change points, least or most.")
