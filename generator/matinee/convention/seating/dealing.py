"""Dealing one game's people to its tables, with parties kept whole. This is bin packing, largest party first."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice

from matinee.convention.people import Person
from matinee.convention.seating.choices import NEED_A_GM, games_to_run
from matinee.convention.seating.costs import Place
from matinee.convention.seating.hall import Hall
from matinee.convention.seating.parties import Wish, parties_of, unmet
from matinee.convention.seating.schedule import Sitting

_CANDIDATES = 40  # the people who are considered for each move


def deal(
    start: Hall,
    places: Mapping[Person, Place | None],
    counts: Mapping[str, int],
    wishes: Sequence[Wish],
    like: Hall | None = None,
) -> Hall:
    """Give a copy of the hall with people in their places, at `counts` new tables, or at more if wishes need them.

    Whoever has the same game in the hall that it is to be `like` keeps their table, unless another is short of players.
    """
    hall, spare = Hall(start.slot, start.venue), start.copy()
    for game, count in counts.items():
        for _ in range(count):
            spare.add(Sitting(start.slot, "", game))
    for game, count in counts.items():
        players = [person for person, place in places.items() if place == Place(start.slot, game)]
        gms = [person for person, place in places.items() if place == Place(start.slot, game, runs=True)]
        kept, seats = [table for table in start.tables if table.game == game], start.venue.seats[game]
        here = {*players, *gms, *(person for table in kept for person in table.people)}
        ours = [wish for wish in wishes if wish.person in here and wish.other in here]
        before = [table for table in (like or start).tables if table.game == game]
        most = min(count + spare.room(game), len(players) // seats[0])
        fewest = max(count, min(len(before) - len(kept), most))
        best: tuple[int, list[Sitting]] | None = None
        for new in _numbers(fewest, most):
            last = best
            for tight in (False, True):
                tables = [_continued(table, here) for table in before[: len(kept) + new]]
                tables += [Sitting(start.slot, "", game) for _ in range(len(kept) + new - len(tables))]
                _Dealer(tables, seats, ours).deal(players, gms, tight=tight)
                broken = len(list(unmet(ours, tables)))
                if best is None or broken < best[0]:
                    best = (broken, tables)
                if not broken:
                    break
            if best is last or (best and not best[0]):  # more tables have stopped helping, or aren't needed
                break
        tables = best[1] if best else []
        for _ in range(len(tables) - len(kept) - count):
            spare.add(Sitting(start.slot, "", game))
        for table in tables:
            hall.add(table)
            if not table.gm and game in NEED_A_GM and len(table.players) > seats[0] and not table.given:
                able = (person for person in table.players if game in games_to_run(person))
                table.gm = min(able, key=lambda person: person.reluctant, default=None)
                table.players = [person for person in table.players if person is not table.gm]
    order = {table.name: n for n, table in enumerate(start.tables)}
    hall.tables.sort(key=lambda table: order.get(table.name, len(order)))
    return hall


def _continued(table: Sitting, staying: set[Person]) -> Sitting:
    """Copy a table, with only these of its people."""
    gm = table.gm if table.gm in staying else None
    return replace(table, gm=gm, players=[person for person in table.players if person in staying])


def _numbers(fewest: int, most: int) -> Iterator[int]:
    """Give the numbers of tables to try, in steps that double."""
    extra = 0
    while fewest + extra < most:
        yield fewest + extra
        extra = extra * 2 or max(1, fewest // 16)
    yield max(fewest, most)


class _Dealer:
    def __init__(self, tables: Sequence[Sitting], seats: range, wishes: Sequence[Wish]) -> None:
        self._tables, self._seats, self._parties = tables, seats, parties_of(wishes)
        self._friends, self._foes = defaultdict[Person, list[Person]](list), defaultdict[Person, list[Person]](list)
        for person, other, together in wishes:
            (self._friends if together else self._foes)[person].append(other)
            (self._friends if together else self._foes)[other].append(person)
        self._at = {person: table for table in tables for person in table.people}
        # The tables that have a free seat, by their number of players. A plain dict is slow to empty from the front.
        self._by_size = [OrderedDict[Sitting, None]() for _ in range(seats[-1])]
        for table in tables:
            self._file(table)

    def deal(self, players: Sequence[Person], gms: Sequence[Person], *, tight: bool) -> None:
        """Each party takes the emptiest table, or if `tight`, the fullest that has room for it."""
        vacant = [table for table in self._tables if not table.gm]
        for gm in (gm for gm in gms if gm not in self._at):
            table = min(vacant, key=lambda table: self._strain(gm, table)) if self._bound(gm) else vacant[0]
            table.gm, self._at[gm] = gm, table
            vacant.remove(table)
        groups = defaultdict[Person, list[Person]](list)
        for person in (person for person in players if person not in self._at):
            groups[self._parties.get(person, [person])[0]].append(person)
        for group in sorted(groups.values(), key=self._urgency):
            while group:
                table = self._choose(group, tight=tight and len(group) > 1)
                room = self._seats[-1] - len(table.players)
                for person in group[:room]:
                    self._move(person, table)
                group = group[room:]
        dealt = set(players)
        for table in self._tables:
            while not table.given and len(table.players) < self._seats[0]:
                self._move(self._easiest_to_move(table, dealt), table)
        for person in players:
            self._swap(person, dealt)
        for table in self._tables:
            if not table.given:
                table.players.sort(key=lambda person: person.row)

    def _bound(self, person: Person) -> bool:
        return bool(self._friends.get(person) or self._foes.get(person))

    def _urgency(self, group: Sequence[Person]) -> tuple[bool, int, bool]:
        joins_someone = any(friend in self._at for person in group for friend in self._friends.get(person, ()))
        return not joins_someone, -len(group), not any(map(self._bound, group))

    def _strain(self, person: Person, table: Sitting) -> int:
        """Count the wishes that this person would break at a table, less those that they would meet."""
        foes = sum(self._at.get(other) is table for other in self._foes.get(person, ()))
        return foes - sum(self._at.get(other) is table for other in self._friends.get(person, ()))

    def _choose(self, group: Sequence[Person], *, tight: bool) -> Sitting:
        joined = [self._at[other] for person in group for other in self._friends.get(person, ()) if other in self._at]
        fitting = self._by_size[: max(0, self._seats[-1] - len(group) + 1)]
        for tables in (joined, *(reversed(fitting) if tight else fitting), *self._by_size):
            for table in tables:
                if len(table.players) < self._seats[-1] and all(self._strain(p, table) <= 0 for p in group):
                    return table
        return next(table for tables in self._by_size for table in tables)

    def _easiest_to_move(self, short: Sitting, dealt: set[Person]) -> Person:
        """Choose someone to make up a table that is too small, from a table that can spare them."""
        donors = (t for t in self._tables if t is not short and (t.given or len(t.players) > self._seats[0]))
        movable = (person for table in donors for person in reversed(table.players) if person in dealt)
        return min(islice(movable, _CANDIDATES), key=lambda p: self._strain(p, short) - self._strain(p, self._at[p]))

    def _swap(self, person: Person, dealt: set[Person]) -> None:
        """If a player's wish is not met, change their seat for the first other one that meets more wishes."""
        home, friends = self._at[person], self._friends.get(person, [])
        if self._strain(person, home) == -len(friends):
            return
        tables = chain((self._at[friend] for friend in friends), self._tables)
        others = (other for table in tables if table is not home for other in table.players if other in dealt)
        for other in islice(others, _CANDIDATES):
            away = self._at[other]
            before = self._strain(person, home) + self._strain(other, away)
            self._at[person], self._at[other] = away, home
            if self._strain(person, away) + self._strain(other, home) < before:
                home.players[home.players.index(person)], away.players[away.players.index(other)] = other, person
                return
            self._at[person], self._at[other] = home, away

    def _move(self, person: Person, table: Sitting) -> None:
        if old := self._at.get(person):
            self._unfile(old)
            old.players.remove(person)
            self._file(old)
        self._unfile(table)
        table.players.append(person)
        self._at[person] = table
        self._file(table)

    def _file(self, table: Sitting) -> None:
        if len(table.players) < self._seats[-1]:
            self._by_size[len(table.players)][table] = None

    def _unfile(self, table: Sitting) -> None:
        if len(table.players) < self._seats[-1]:
            del self._by_size[len(table.players)][table]
