"""Seating everyone. There are no dice here: the roster's order decides, so a late sign-up moves nobody."""

import heapq
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from matinee.convention.people import Person
from matinee.convention.seating import bookings
from matinee.convention.seating.schedule import Sitting, give_codes
from matinee.convention.seating.venue import ALL, Venue
from matinee.convention.slots import in_time_order
from matinee.games import convention_games


@dataclass(frozen=True)
class Plan:
    slots: list[str]
    sittings: list[Sitting]
    waiting: list[Person]
    warnings: list[str]


def seat(people: Sequence[Person], venue: Venue) -> Plan:
    given = bookings.given_tables(people)
    # Slots that have tables come first, so that a late sign-up for a new slot changes no table's code.
    settled = in_time_order(dict.fromkeys(sitting.slot for sitting in given))
    fresh = in_time_order(dict.fromkeys(p.slot for p in people if p.slot and p.slot not in settled))
    slots = [*settled, *fresh] or [""]
    venue.check_size(len(slots))
    halls = {slot: _Hall(slot, venue) for slot in slots}
    warnings = [warning for sitting in given for warning in halls[sitting.slot].keep(sitting)]
    queues: dict[str, list[Person]] = {slot: [] for slot in (*slots, "")}
    for person in people:
        if not person.table:
            queues[person.slot].append(person)
    for slot, hall in halls.items():
        queues[slot] = hall.seat(queues[slot])
    if "" not in halls:
        anytime, busy = queues.pop(""), defaultdict[str, set[str]](set)
        for person in people:
            busy[person.slot].add(person.name.casefold())
        for slot, hall in halls.items():  # they may make up a table with those who are waiting
            free = [person for person in anytime if person.name.casefold() not in busy[slot]]
            left = hall.seat([*queues[slot], *free])
            queues[slot], seated = [p for p in left if p.slot], set(free) - set(left)
            warnings += [f"{p.name} (row {p.row}) gave no slot, and is seated in {slot}." for p in free if p in seated]
            anytime = [person for person in anytime if person not in seated]
        queues[""] = anytime
    sittings = [sitting for hall in halls.values() for sitting in hall.finished()]
    give_codes(slots, sittings)
    waiting = sorted((person for queue in queues.values() for person in queue), key=lambda person: person.row)
    warnings += [warning for hall in halls.values() for warning in hall.warnings()]
    return Plan(slots, sittings, waiting, [*warnings, *_reasons(waiting, venue)])


def _reasons(waiting: Sequence[Person], venue: Venue) -> Iterator[str]:
    """Say why each group of people is still waiting."""
    groups: dict[tuple[str, str | None, bool], list[str]] = {}
    for person in waiting:
        groups.setdefault((person.slot, person.game, person.gm), []).append(person.name)
    for (slot, game, gm), names in groups.items():
        least = min(
            venue.seats[each.id][0]
            for each, guide in convention_games()
            if each.id == game or (not game and guide.for_anyone)
        )
        if gm:
            why = "no table needs a GM"
        elif len(names) < least:
            why = f"no seat is free, and a new table needs {least}"
        else:
            why = "no more tables are allowed"
        shown = ", ".join(names[:12])
        if len(names) > 12:
            shown += f" and {len(names) - 12} more"
        when = f" in {slot!r}" if slot else ""
        yield f"Waiting for {game or 'any game'}{when}, as {why}: {shown}."


class _Hall:
    """A hall holds the tables of one slot."""

    def __init__(self, slot: str, venue: Venue) -> None:
        self._slot, self._venue = slot, venue
        self._games = {game.id: (game.title, guide) for game, guide in convention_games()}
        self._tables: list[Sitting] = []
        self._counts: Counter[str] = Counter()

    def keep(self, sitting: Sitting) -> Iterator[str]:
        """Add a table that the roster gives. If it has no game, choose the one that suits it best and say so."""
        if not sitting.game:
            size = len(sitting.players)
            sitting.game = min(
                self._games,
                key=lambda game: (
                    size not in self._venue.seats[game],
                    bool(self._games[game][1].gm) != bool(sitting.gm),
                    not self._games[game][1].for_anyone,
                ),
            )
            yield f"Nobody at {sitting.where} names a game, so it has {self._games[sitting.game][0]}."
        self._add(sitting)

    def seat(self, people: Sequence[Person]) -> list[Person]:
        """Seat as many of these people as possible, and return the rest."""
        gms, players = [p for p in people if p.gm], [p for p in people if not p.gm]
        queues = {game: deque(p for p in players if p.game == game) for game in self._games}
        anyone = deque(p for p in players if not p.game)
        start = len(self._tables)
        sizes = self._plan(queues, anyone, gms)
        for table, size in sizes.items():  # those who named the game first, and evenly among the new tables
            while len(table.players) < size and queues[table.game]:
                table.players.append(queues[table.game].popleft())
        for table, size in sizes.items():
            while len(table.players) < size and anyone:
                table.players.append(anyone.popleft())
        for table in self._tables[start:]:
            table.players.sort(key=lambda person: person.row)
        left = [*self._post(gms), *anyone, *(person for queue in queues.values() for person in queue)]
        return sorted(left, key=lambda person: person.row)

    def _plan(self, queues: dict[str, deque[Person]], anyone: deque[Person], gms: list[Person]) -> dict[Sitting, int]:
        """Open the tables that are needed, and return how many players each table should have."""
        seats, spare = self._venue.seats, len(anyone)
        sizes = {table: len(table.players) for table in self._tables}
        free = Counter[str]()
        for table, size in sizes.items():
            free[table.game] += max(0, seats[table.game][-1] - size)
        # Those who named a game and have no seat yet, and those who have no table of their own yet.
        over = {game: len(queue) - free[game] for game, queue in queues.items()}
        loose = {game: len(queue) for game, queue in queues.items()}
        idle = Counter(gm.game for gm in gms)
        idle.subtract(table.game for table in self._tables if not table.gm)

        def can_open(game: str) -> bool:
            return self._has_room(game) and loose[game] + spare >= seats[game][0]

        def open_table(game: str) -> None:
            nonlocal spare
            least, own = seats[game][0], min(seats[game][0], loose[game])
            sizes[self._add(Sitting(self._slot, "", game))] = least
            loose[game], spare = loose[game] - own, spare - (least - own)
            over[game] -= seats[game][-1]
            free[game] += seats[game][-1] - least
            idle[game] -= 1

        while wanting := [game for game in queues if over[game] > 0 and can_open(game)]:
            # Where tables are scarce, each goes to the game that fills it best, and then to whoever signed up first.
            open_table(max(wanting, key=lambda g: (min(over[g], seats[g][-1]), -queues[g][-over[g]].row)))
        for game, (_, guide) in self._games.items():
            while guide.gm and idle[game] > 0 and can_open(game) and self._can_spare(game, loose[game] + spare, sizes):
                open_table(game)
        open_to_all = [game for game, (_, guide) in self._games.items() if guide.for_anyone]
        while spare > sum(max(0, free[game] - loose[game]) for game in open_to_all):
            if not (choices := [game for game in open_to_all if can_open(game)]):
                break
            hosts = {game: bool(self._games[game][1].gm) and idle[game] + idle[None] > 0 for game in choices}
            open_table(min(choices, key=lambda game: (not hosts[game], self._counts[game])))
        for game, count in loose.items():
            self._fill(sizes, [game], count)
        # A second player changes a solo game, so that seat goes last.
        self._fill(sizes, list(self._games), self._fill(sizes, open_to_all, spare))
        return sizes

    def _can_spare(self, game: str, people: int, sizes: dict[Sitting, int]) -> bool:
        """Tell whether there are enough people for another table of this game, without leaving any table short."""
        least = self._venue.seats[game][0]
        return people - sum(max(0, least - size) for table, size in sizes.items() if table.game == game) >= least

    def _fill(self, sizes: dict[Sitting, int], games: Sequence[str], people: int) -> int:
        """Add people to `sizes` one by one, each at the emptiest table of these games. Return how many don't fit."""
        heap = [(size, n, table) for n, (table, size) in enumerate(sizes.items()) if table.game in games]
        heapq.heapify(heap)
        while people and heap:
            size, n, table = heapq.heappop(heap)
            if size < self._venue.seats[table.game][-1]:
                sizes[table], people = size + 1, people - 1
                heapq.heappush(heap, (size + 1, n, table))
        return people

    def _post(self, gms: Sequence[Person]) -> list[Person]:
        """Put GMs at the tables that have none, and return the GMs who are left over."""
        vacant = {game: deque(t for t in self._tables if t.game == game and not t.gm) for game in self._games}
        needy = [game for game, (_, guide) in self._games.items() if guide.gm]
        left = []
        for gm in sorted(gms, key=lambda person: not person.game):
            if game := next((game for game in ([gm.game] if gm.game else needy) if vacant[game]), None):
                vacant[game].popleft().gm = gm
            else:
                left.append(gm)
        return left

    def _has_room(self, game: str) -> bool:
        most = self._venue.most
        return all(self._counts[key] < most[key] for key in (game, ALL) if key in most)

    def _add(self, sitting: Sitting) -> Sitting:
        self._tables.append(sitting)
        self._counts.update((sitting.game, ALL))
        return sitting

    def finished(self) -> list[Sitting]:
        """Lay any tables still on offer, number the new ones after the highest given, and return all in order."""
        for game, count in self._venue.offered.items():
            while self._counts[game] < count:
                self._add(Sitting(self._slot, "", game))
        numbers = {table: int(table.name) for table in self._tables if table.name.isascii() and table.name.isdigit()}
        order = list(self._games)
        new = sorted((table for table in self._tables if not table.name), key=lambda table: order.index(table.game))
        for number, table in enumerate(new, max(numbers.values(), default=0) + 1):
            table.name, numbers[table] = str(number), number
        named = [table for table in self._tables if table not in numbers]
        for n, table in enumerate(named):
            table.place = n
        for table, number in numbers.items():
            table.place = number
        return [*sorted(numbers, key=numbers.__getitem__), *named]

    def warnings(self) -> Iterator[str]:
        for table in self._tables:
            (title, guide), seats, size = self._games[table.game], self._venue.seats[table.game], len(table.players)
            where, span = f"{table.code} ({table.where})", f"{seats[0]}-{seats[-1]}"
            if table.given and size not in seats:
                how = "too full" if size > seats[-1] else "too small"
                sheets = f" Only the first {guide.limits[-1]} get sheets." if size > guide.limits[-1] else ""
                yield f"{where} is {how}: it has {size} for {title}, which seats {span} players.{sheets}"
            if guide.gm and not table.gm and table.people:
                yield f"{where} has no GM, and {title} needs a {guide.gm}."
            if table.gm and not guide.gm:
                yield (
                    f"{where} plays {title}, which has no GM. {table.gm.name} is its host, and gets no player's sheets."
                )
        for key, most in self._venue.most.items():
            if self._counts[key] > most:
                tables = "tables" if key == ALL else f"{key} tables"
                when = f" in {self._slot}" if self._slot else ""
                count = self._counts[key]
                yield f"The roster gives {count} {tables}{when}, which is over the limit of {most}. They are kept."
