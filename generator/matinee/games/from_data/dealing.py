"""Making one roll: its dice, its names and its draws from tables."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, count, takewhile
from typing import Any

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError
from matinee.base.names import Names
from matinee.contract.pools import Pool
from matinee.contract.revision import found_in
from matinee.contract.rolling import Rolling
from matinee.games.from_data.braces import NAMES, Wish, escaped, replaced
from matinee.games.from_data.definition import Shares, key_of
from matinee.games.from_data.script import Scope
from matinee.games.from_data.tables import Table

MOST_IN_A_KIT = 10_000  # draws


class RanOut(MatineeError):
    """A table that has no row left to draw."""


def texts_of(table: Table, pool: Pool[Any]) -> list[str]:
    return [getattr(entry, table.main) for entry in pool.every]


def drawn(scope: Scope, key: str, record: Any, texts: Callable[[str], list[str]]) -> Iterator[tuple[str, str]]:
    """Find the rows that a roll's words came from, each as its table and its text. `texts` lists a table's."""
    roll = scope.rolls[key]
    for name in roll.tables:
        for field in scope.fields(key)[: 1 if name == roll.table else None]:
            value, known = getattr(record, field), texts(name)
            if value in known:
                yield name, value
            elif name == roll.table:
                yield from ((name, text) for text in [found_in(value, known)] if text != value)
            else:
                yield from ((name, text) for text in known if text in value)


class Dealer:
    """It deals no row twice in one kit, unless the game says "any"."""

    def __init__(self, rolling: Rolling[Any, Any]) -> None:
        self._rolling, self._draws = rolling, count()
        self._taken = defaultdict[object, set[int]](set)

    def _out(self, scope: Scope, name: str) -> set[int]:
        """Give the places of a table's rows that have been dealt."""
        return self._taken[scope.whole if name == scope.whole[1] else name]

    @cached_property
    def names(self) -> Names:
        return self._rolling.names(self._rolling.options.locale)

    def pool(self, name: str) -> Pool[Any]:
        found: Pool[Any] = getattr(self._rolling.tables, name)
        return found

    def meet(self, scope: Scope, record: Any) -> None:
        """Take note of what a record already holds."""
        for key, roll in scope.rolls.items():
            if roll.has_names:
                self.names.avoid([getattr(record, key)])
            for name, text in drawn(scope, key, record, lambda name: texts_of(scope.tables[name], self.pool(name))):
                texts = enumerate(texts_of(scope.tables[name], self.pool(name)))
                out = self._out(scope, name)
                out.update([n for n, each in texts if each == text and n not in out][:1])

    def left_in(self, scope: Scope, name: str) -> int:
        return sum(
            entry.weight > 0 and n not in self._out(scope, name) for n, entry in enumerate(self.pool(name).every)
        )

    def has_own_left(self, name: str) -> bool:
        return any(entry.weight and n not in self._taken[name] for n, entry in enumerate(self.pool(name).own))

    def values(self, scope: Scope, key: str, dice: Dice) -> dict[str, Any]:
        """Make one roll, and give the fields that hold it. References to other rolls stay in their braces."""
        roll, known = scope.rolls[key], _before(scope, key)
        if isinstance(roll.recipe, Shares):
            return {key: _shared_out(roll.recipe, dice)}
        if not roll.table:
            return {key: self._text(roll.recipe, known, dice, {})}
        wish = Wish.of(roll.recipe.strip()[1:-1])
        cells = list(self._row(wish, known, dice).values())
        return dict(zip(scope.fields(key), [wish.shown(cells[0]), *cells[1:]], strict=True))

    def _text(self, text: str, scope: Scope, dice: Dice, rows: dict[str, dict[str, str]]) -> str:
        """`rows` has what has been drawn for this text, in which a table's name always stands for the same row."""

        def value_of(wish: Wish) -> str | None:
            if wish.dice:
                number, sides, times, bonus = wish.dice
                return str(sum(_one_die(sides, dice) for _ in range(number)) * times + bonus)
            if scope.knows(wish):
                return None
            if wish.name in NAMES:
                name = escaped(self.names.draw(dice))
                return name if wish.name == NAMES[0] else name.split()[0]
            row = rows.get(wish.name) if not wish.how else None
            row = row or self._row(wish, scope, dice)
            if not wish.how:
                rows[wish.name] = row
            return row[wish.column or scope.tables[wish.name].main]

        return replaced(text, value_of)

    def _row(self, wish: Wish, scope: Scope, dice: Dice) -> dict[str, str]:
        if next(self._draws) >= MOST_IN_A_KIT:
            raise MatineeError(f"This game is too large. A kit may take {MOST_IN_A_KIT:,} draws from tables.")
        table, pool, taken = scope.tables[wish.name], self.pool(wish.name), self._out(scope, wish.name)
        entries = pool.every
        free = [n for n, entry in enumerate(entries) if entry.weight and (wish.how == "any" or n not in taken)]
        if not free:
            try:
                pool.need(len(entries) + 1, f"The table {wish.name}")
            except MatineeError as error:
                raise RanOut(error.message.replace(f"needs {len(entries) + 1}", "needs more rows")) from None
            advice = f"Add rows, or write {{any {wish.name}}} to let a row come up again."
            raise RanOut(f"{table.file} has {len(taken)} rows to draw, and this kit needs more. {advice}")
        if wish.how != "any":
            free = (
                self._rolling.least_used(free, lambda n: getattr(entries[n], table.main))
                if self._rolling.used
                else free
            )
            free = [n for n in free if n < len(pool.own)] or free
        ends = list(accumulate(entries[n].weight for n in free))
        chosen, rows = free[bisect(ends, dice.below(ends[-1]))], dict[str, dict[str, str]]()
        if wish.how != "any":
            taken.add(chosen)
        return {column: self._text(getattr(entries[chosen], column), scope, dice, rows) for column in table.columns}


def _one_die(sides: int, dice: Dice) -> int:
    """By custom, a d66 is two six-sided dice that are read as digits."""
    return int("".join(str(dice.d6()) for _ in str(sides))) if sides in (66, 666) else dice.below(sides) + 1


def _before(scope: Scope, key: str) -> Scope:
    """Give a scope as it was when a roll was declared, so that a later roll's name does not hide a table's."""
    earlier = dict(takewhile(lambda each: each[0] != key, scope.rolls.items()))
    return replace(scope, rolls={name: roll for name, roll in earlier.items() if not roll.is_a_pieces})


def _shared_out(shares: Shares, dice: Dice) -> dict[str, int]:
    """Hand the points out one at a time. Each stat has a pull of its own, so that few characters are middling."""
    ranks = dict.fromkeys(map(key_of, shares.among), shares.least)
    pulls = {stat: dice.d6() for stat in ranks}
    for _ in range(shares.points - shares.least * len(ranks)):
        ranks[dice.pick([stat for stat, pull in pulls.items() if ranks[stat] < shares.most for _ in range(pull)])] += 1
    return ranks
