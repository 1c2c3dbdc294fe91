"""The tables of one slot, and the first draft of who sits at them."""

import heapq
import sys
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from matinee.convention.people import Person
from matinee.convention.seating.choices import games_for, games_to_run
from matinee.convention.seating.schedule import Sitting
from matinee.convention.seating.venue import ALL, Venue
from matinee.games import convention_games


class Hall:
    """A hall holds the tables of one slot."""

    def __init__(self, slot: str, venue: Venue) -> None:
        self.slot, self.venue = slot, venue
        self._games = {game.id: (game.title, guide) for game, guide in convention_games()}
        self.tables: list[Sitting] = []
        self._counts: Counter[str] = Counter()

    def keep(self, sitting: Sitting, *, printed: bool = False) -> Iterator[str]:
        """Add a table that the roster gives. If it has no game, choose the one that suits it best and say so.

        At a table that has been `printed`, a volunteer has a character, and is not made its GM.
        """
        if not sitting.game:
            size = len(sitting.players)
            sitting.game = min(
                self._games,
                key=lambda game: (
                    size not in self.venue.seats[game],
                    bool(self._games[game][1].gm) != bool(sitting.gm),
                    not self._games[game][1].for_anyone,
                ),
            )
            yield f"Nobody at {sitting.where} names a game, so it has {self._games[sitting.game][0]}."
        volunteer = min((each for each in sitting.players if each.volunteer), key=lambda p: p.reluctant, default=None)
        can_spare = len(sitting.players) > self.venue.seats[sitting.game][0]
        if volunteer and can_spare and not printed and self._games[sitting.game][1].gm and not sitting.gm:
            sitting.gm = volunteer
            sitting.players.remove(volunteer)
        self.add(sitting)

    def copy(self) -> "Hall":
        hall = Hall(self.slot, self.venue)
        for table in self.tables:
            hall.add(replace(table, players=list(table.players)))
        return hall

    def draft(self, people: Sequence[Person]) -> list[Person]:
        """Seat these people at their first choices, in the order that they signed up, and return the rest."""
        gms, players = [p for p in people if p.gm], [p for p in people if not p.gm]
        queues = {game: deque[Person]() for game in self._games}
        anyone = deque[Person]()
        for person in players:
            if not (person.game or person.refuses):
                anyone.append(person)
            elif liked := games_for(person):
                queues[liked[0]].append(person)
        start = len(self.tables)
        sizes = self._plan(queues, anyone, gms)
        for table, size in sizes.items():  # those who named the game first, and evenly among the new tables
            while len(table.players) < size and queues[table.game]:
                table.players.append(queues[table.game].popleft())
        for table, size in sizes.items():
            while len(table.players) < size and anyone:
                table.players.append(anyone.popleft())
        for table in self.tables[start:]:
            table.players.sort(key=lambda person: person.row)
        self._post(gms)
        seated = {person for table in self.tables for person in table.people}
        return sorted((person for person in people if person not in seated), key=lambda person: person.row)

    def _plan(self, queues: dict[str, deque[Person]], anyone: deque[Person], gms: list[Person]) -> dict[Sitting, int]:
        """Open the tables that are needed, and return how many players each table should have."""
        seats, spare = self.venue.seats, len(anyone)
        sizes = {table: len(table.players) for table in self.tables}
        free = Counter[str]()
        for table, size in sizes.items():
            free[table.game] += max(0, seats[table.game][-1] - size)
        # Those who named a game and have no seat yet, and those who have no table of their own yet.
        over = {game: len(queue) - free[game] for game, queue in queues.items()}
        loose = {game: len(queue) for game, queue in queues.items()}
        idle = Counter(gm.game for gm in gms)
        idle.subtract(table.game for table in self.tables if not table.gm)

        def can_open(game: str) -> bool:
            return self.room(game) > 0 and loose[game] + spare >= seats[game][0]

        def open_table(game: str) -> None:
            nonlocal spare
            least, own = seats[game][0], min(seats[game][0], loose[game])
            sizes[self.add(Sitting(self.slot, "", game))] = least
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
        least = self.venue.seats[game][0]
        return people - sum(max(0, least - size) for table, size in sizes.items() if table.game == game) >= least

    def _fill(self, sizes: dict[Sitting, int], games: Sequence[str], people: int) -> int:
        """Add people to `sizes` one by one, each at the emptiest table of these games. Return how many don't fit."""
        heap = [(size, n, table) for n, (table, size) in enumerate(sizes.items()) if table.game in games]
        heapq.heapify(heap)
        while people and heap:
            size, n, table = heapq.heappop(heap)
            if size < self.venue.seats[table.game][-1]:
                sizes[table], people = size + 1, people - 1
                heapq.heappush(heap, (size + 1, n, table))
        return people

    def _post(self, gms: Sequence[Person]) -> None:
        """Put GMs at the tables that have none."""
        vacant = {game: deque(t for t in self.tables if t.game == game and not t.gm) for game in self._games}
        for gm in sorted(gms, key=lambda person: not person.game):
            if game := next((game for game in games_to_run(gm) if vacant[game]), None):
                vacant[game].popleft().gm = gm

    def room(self, game: str) -> int:
        """Count the tables that may still be opened, of a game or of ALL."""
        most = self.venue.most
        return max(0, min((most[key] - self._counts[key] for key in (game, ALL) if key in most), default=sys.maxsize))

    def add(self, sitting: Sitting) -> Sitting:
        self.tables.append(sitting)
        self._counts.update((sitting.game, ALL))
        return sitting

    def finished(self, earlier: Sequence[Sitting] = (), like: "Hall | None" = None) -> list[Sitting]:
        """Lay any tables still on offer, number the new ones after the highest given, and return all in order.

        The tables that it shares with the hall that it is to be `like` have the numbers that they would have there.
        """
        for game, count in self.venue.offered.items():
            while self._counts[game] < count:
                self.add(Sitting(self.slot, "", game))
        in_use = {table.name for table in self.tables}
        for old in (old for old in earlier if old.slot == self.slot and old.name not in in_use and not old.people):
            if same := next((t for t in self.tables if not t.name and t.game == old.game), None):
                same.name = old.name  # a table that was laid for walk-ups is in no row of the roster
        numbers = {table: int(table.name) for table in self.tables if table.name.isascii() and table.name.isdigit()}
        new = self._unnamed()
        if like and not self.venue.offered:  # the tables on offer always have the same numbers
            new = _in_the_order_of([table.game for table in like._unnamed()], new)
        for number, table in enumerate(new, max(numbers.values(), default=0) + 1):
            table.name, numbers[table] = str(number), number
        named = [table for table in self.tables if table not in numbers]
        for n, table in enumerate(named):
            table.place = n
        for table, number in numbers.items():
            table.place = number
        return [*sorted(numbers, key=numbers.__getitem__), *named]

    def _unnamed(self) -> list[Sitting]:
        return [table for game in self._games for table in self.tables if table.game == game and not table.name]

    def warnings(self) -> Iterator[str]:
        for table in self.tables:
            (title, guide), seats, size = self._games[table.game], self.venue.seats[table.game], len(table.players)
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
        for key, most in self.venue.most.items():
            if self._counts[key] > most:
                tables = "tables" if key == ALL else f"{key} tables"
                when = f" in {self.slot}" if self.slot else ""
                count = self._counts[key]
                yield f"The roster gives {count} {tables}{when}, which is over the limit of {most}. They are kept."


def _in_the_order_of(games: Sequence[str], tables: Sequence[Sitting]) -> list[Sitting]:
    """Match a table to each of these games. Those left over fill any gaps, and then go last."""
    by_game = {game: iter([table for table in tables if table.game == game]) for game in set(games)}
    matched = [next(by_game[game], None) for game in games]
    taken = set(matched)
    rest = (table for table in tables if table not in taken)
    return [*filter(None, [table or next(rest, None) for table in matched]), *rest]
