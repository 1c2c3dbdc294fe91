"""Dealing one game's guests to its tables, with parties kept whole. This is bin packing, largest party first."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from matinee.convention.seating.hall import Guest, Hall, Place, Pool, Table
from matinee.convention.seating.parties import Wish, parties_of, unmet

_CANDIDATES = 40  # the guests who are considered for each move


def deal(
    hall: Hall, at: Mapping[Place, list[Guest]], opened: Mapping[Pool, int], wishes: Sequence[Wish]
) -> list[Table]:
    """Give the hall's tables, with the guests `at` their games. More than are `opened` may open for a GM or a wish."""
    dealt: list[Table] = []
    room = hall.room - sum(opened[pools[-1]] for pools in hall.pools.values() if pools[-1].kind == "added")
    for game, pools in hall.pools.items():
        players, gms = at.get(Place(hall.slot, game), []), at.get(Place(hall.slot, game, runs=True), [])
        chosen = [*hall.running(game), *(table for pool in pools for table in islice(pool.openable(), opened[pool]))]
        spare, unclaimed = list[Table](), len(players) - sum(table.fewest for table in chosen)
        for pool in pools:
            for table in islice(pool.openable(), opened[pool], opened[pool] + room if pool.kind == "added" else None):
                if table.fewest > unclaimed:
                    break
                unclaimed -= table.fewest
                (chosen if table.gm else spare).append(table)
        here = {*players, *gms, *(guest for table in (*chosen, *spare) for guest in table.people)}
        ours = [wish for wish in wishes if wish.guest in here and wish.other in here]
        tables = _best_deal(chosen, spare, players, gms, ours)
        room -= sum(not table.code for table in tables[len(chosen) :])
        for table in tables:
            if not table.gm and len(table.players) > table.fewest > 0:
                able = [guest for guest in table.players if game in guest.runs]
                table.gm = min(able, key=lambda guest: guest.request.role == "reluctant", default=None)
                table.players = [guest for guest in table.players if guest is not table.gm]
        dealt += tables
    used = {table.code for table in dealt}
    return dealt + [table for table in hall.tables if table.code not in used]


def _best_deal(
    chosen: list[Table], spare: list[Table], players: Sequence[Guest], gms: Sequence[Guest], wishes: Sequence[Wish]
) -> list[Table]:
    """Add spare tables for as long as that meets more wishes."""
    best, fewest_broken = [], len(wishes) + 1
    for extra in _numbers(len(spare), first_step=max(1, len(chosen) // 16)):
        before = fewest_broken
        for tight in (False, True):
            tables = [table.copy() for table in (*chosen, *spare[:extra])]
            _Dealer(tables, wishes).deal(players, gms, tight=tight)
            if (broken := len(list(unmet(wishes, tables)))) < fewest_broken:
                best, fewest_broken = tables, broken
            if not broken:
                return best
        if fewest_broken == before:
            break
    return best


def _numbers(most: int, first_step: int) -> Iterator[int]:
    """Count from 0 to the most, in steps that double."""
    number = 0
    while number < most:
        yield number
        number = number * 2 or first_step
    yield most


class _Dealer:
    def __init__(self, tables: Sequence[Table], wishes: Sequence[Wish]) -> None:
        self._tables, self._parties = tables, parties_of(wishes)
        self._friends, self._foes = defaultdict[Guest, list[Guest]](list), defaultdict[Guest, list[Guest]](list)
        for guest, other, together in wishes:
            (self._friends if together else self._foes)[guest].append(other)
            (self._friends if together else self._foes)[other].append(guest)
        self._at = {guest: table for table in tables for guest in table.people}
        # The tables by their number of free seats. A plain dict is slow to empty from the front.
        self._by_room = [OrderedDict[Table, None]() for _ in range(max((t.most for t in tables), default=0) + 1)]
        for table in tables:
            self._by_room[table.free][table] = None

    def deal(self, players: Sequence[Guest], gms: Sequence[Guest], *, tight: bool) -> None:
        """Each party takes the table that has most room, or if `tight`, the one with least that fits it."""
        vacant = [table for table in self._tables if not table.gm]
        for gm in sorted(gms, key=lambda guest: guest.may_join):
            able = (table for table in vacant if _admits(table, gm))
            table = min(able, key=lambda each: self._strain(gm, each)) if self._bound(gm) else next(able)
            table.gm, self._at[gm] = gm, table
            vacant.remove(table)
        groups = defaultdict[tuple[Guest, bool], list[Guest]](list)
        for guest in players:
            groups[self._parties.get(guest, [guest])[0], guest.may_join].append(guest)
        for group in sorted(groups.values(), key=self._urgency):
            while group:
                table = self._choose(group, tight=tight and len(group) > 1)
                room = table.free
                for guest in group[:room]:
                    self._move(guest, table)
                group = group[room:]
        dealt = set(players)
        for table in self._tables:
            while len(table.players) < table.fewest:
                self._move(self._easiest_to_move(table, dealt), table)
        for guest in players:
            self._swap(guest, dealt)
        self._keep_in_order({guest for guest in players if guest.may_join and not self._bound(guest)})

    def _keep_in_order(self, loners: set[Guest]) -> None:
        """Share out the seats of those who have no wishes again, so that people who signed up together sit together."""
        queue = iter(sorted(loners, key=lambda guest: guest.request.turn))
        for table in self._tables:
            table.players = [next(queue) if guest in loners else guest for guest in table.players]

    def _bound(self, guest: Guest) -> bool:
        return bool(self._friends.get(guest) or self._foes.get(guest))

    def _urgency(self, group: Sequence[Guest]) -> tuple[bool, bool, int, bool]:
        joins_someone = any(friend in self._at for guest in group for friend in self._friends.get(guest, ()))
        return group[0].may_join, not joins_someone, -len(group), not any(map(self._bound, group))

    def _strain(self, guest: Guest, table: Table) -> int:
        """Count the wishes that this guest would break at a table, less those that they would meet."""
        foes = sum(self._at.get(other) is table for other in self._foes.get(guest, ()))
        return foes - sum(self._at.get(other) is table for other in self._friends.get(guest, ()))

    def _choose(self, group: Sequence[Guest], *, tight: bool) -> Table:
        joined = [self._at[other] for guest in group for other in self._friends.get(guest, ()) if other in self._at]
        fitting, roomiest = self._by_room[len(group) :], self._by_room[:0:-1]
        for table in chain(joined, *(fitting if tight else reversed(fitting)), *roomiest):
            if table.free and _admits(table, group[0]) and all(self._strain(guest, table) <= 0 for guest in group):
                return table
        return next(table for table in chain(*roomiest) if _admits(table, group[0]))

    def _easiest_to_move(self, short: Table, dealt: set[Guest]) -> Guest:
        """Choose someone to make up a table that is too small, from a table that can spare them."""
        donors = (table for table in self._tables if len(table.players) > table.fewest)
        movable = (guest for table in donors for guest in reversed(table.players) if guest in dealt)
        return min(islice(movable, _CANDIDATES), key=lambda g: self._strain(g, short) - self._strain(g, self._at[g]))

    def _swap(self, guest: Guest, dealt: set[Guest]) -> None:
        """If a player's wish is not met, change their seat for the first other one that meets more wishes."""
        home, friends = self._at[guest], self._friends.get(guest, [])
        if self._strain(guest, home) == -len(friends):
            return
        tables = chain((self._at[friend] for friend in friends if friend in self._at), self._tables)
        others = (other for table in tables if table is not home for other in table.players if other in dealt)
        for other in islice(others, _CANDIDATES):
            away = self._at[other]
            before = self._strain(guest, home) + self._strain(other, away)
            self._at[guest], self._at[other] = away, home
            allowed = _admits(away, guest) and _admits(home, other)
            if allowed and self._strain(guest, away) + self._strain(other, home) < before:
                home.players[home.players.index(guest)], away.players[away.players.index(other)] = other, guest
                return
            self._at[guest], self._at[other] = home, away

    def _move(self, guest: Guest, table: Table) -> None:
        old = self._at.get(guest)
        changed = [old, table] if old else [table]
        for each in changed:
            del self._by_room[each.free][each]
        if old:
            old.players.remove(guest)
        table.players.append(guest)
        self._at[guest] = table
        for each in changed:
            self._by_room[each.free][each] = None


def _admits(table: Table, guest: Guest) -> bool:
    return guest.may_join or table.fewest > 0
