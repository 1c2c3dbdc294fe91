"""What seating works on: a guest for each request, and each slot's tables in pools of those that are alike."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, NamedTuple

from matinee.convention.event.model import ALL_GAMES, Event, Request

_NO_LIMIT = 10**9


@dataclass(eq=False, slots=True)
class Guest:
    """One person, as they ask for a seat in one slot."""

    person: str
    slot: str
    request: Request
    plays: Sequence[str]  # the games that they accept, best first
    runs: Sequence[str]
    may_join: bool = True  # whether they may take a free seat at a table that already has players


class Place(NamedTuple):
    slot: str
    game: str
    runs: bool = False


@dataclass(eq=False)
class Table:
    slot: str
    game: str
    fewest: int  # players that it still needs, in order to open. It is 0 if it has players already
    most: int
    code: str = ""  # blank for a table that seating adds
    gm: Guest | None = None
    players: list[Guest] = field(default_factory=list)

    @property
    def people(self) -> list[Guest]:
        return [self.gm, *self.players] if self.gm else self.players

    @property
    def free(self) -> int:
        return max(0, self.most - len(self.players))

    def copy(self) -> "Table":
        return replace(self, players=list(self.players))


def places_at(tables: Iterable[Table]) -> dict[Guest, Place]:
    return {guest: Place(each.slot, each.game, guest is each.gm) for each in tables for guest in each.people}


@dataclass(frozen=True, eq=False)
class Pool:
    """Tables of one game between which seating need not choose."""

    kind: Literal["running", "laid", "added"]  # those that have players, those that stand empty, or those to be added
    tables: Sequence[Table]  # for added tables, just one, as a pattern
    most: int  # how many may be opened

    @property
    def first(self) -> Table:
        return self.tables[0]

    def openable(self) -> Iterator[Table]:
        for n in range(self.most):
            yield self.first if self.kind == "added" else self.tables[n]


class Hall:
    """One slot's tables. Each game's pools are in the order in which it is best to use them."""

    def __init__(self, event: Event, slot: str, tables: Sequence[Table]) -> None:
        self.slot, self.tables = slot, tables
        limits, counts = event.options.get("max_tables", {}), Counter(table.game for table in tables)
        self.room: int = max(0, limits.get(ALL_GAMES, _NO_LIMIT) - len(tables))  # for more tables
        alike = defaultdict[tuple[str, object], list[Table]](list)
        for table in sorted(tables, key=lambda table: (not table.players, not table.gm)):
            alike[table.game, None if table.players else (table.fewest, table.most, not table.gm)].append(table)
        pools: dict[str, list[Pool]] = {game: [] for game in event.offers}
        for (game, shape), same in alike.items():
            pools[game].append(Pool("laid", same, len(same)) if shape else Pool("running", same, 0))
        for game, offer in event.offers.items():
            most = min(self.room, limits.get(game, _NO_LIMIT) - counts[game])
            if offer.kit and event.adds_tables and most > 0:
                pools[game].append(Pool("added", [Table(slot, game, *event.seats_for(game))], most))
        self.pools = {game: own for game, own in pools.items() if own}
        self.for_anyone = [game for game in self.pools if event.offers[game].for_anyone]

    def running(self, game: str) -> Sequence[Table]:
        best = self.pools[game][0]
        return best.tables if best.kind == "running" else []

    def openable(self, game: str, most: int) -> Iterator[Table]:
        return islice((table for pool in self.pools[game] for table in pool.openable()), most)

    def largest(self, game: str) -> int:
        return max(table.most for pool in self.pools[game] for table in pool.tables)
