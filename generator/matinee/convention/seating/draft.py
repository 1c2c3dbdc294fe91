"""A first choice of game for people who don't mind, which settles the search's ties.

They fill the tables that are needed anyway. Further tables go first to an idle GM, and then to each game in turn.
"""

import heapq
from collections import Counter
from collections.abc import Sequence

from matinee.convention.seating.hall import Guest, Hall, Place, Table


def spare_seats(tables: Sequence[Table], guests: Sequence[Guest]) -> dict[Guest, Place]:
    """Give each guest who can come at any time the first free seat that suits them, at a table that has players."""
    free, places = Counter[Place](), {}
    for table in (table for table in tables if table.players):
        free[Place(table.slot, table.game)] += table.free
    for guest in (guest for guest in guests if not guest.slot):
        if place := next((place for place, count in free.items() if count and place.game in guest.plays), None):
            free[place] -= 1
            places[guest] = place
    return places


def draft(hall: Hall, guests: Sequence[Guest]) -> dict[Guest, Place]:
    easy = [guest for guest in guests if guest.plays and not guest.request.games]
    named = Counter(guest.plays[0] for guest in guests if guest.plays and guest.request.games)
    gms = Counter(guest.runs[0] for guest in guests if guest.runs and guest.request.role == "gm")
    needed, further = [], []  # each table's players, its seats and its game
    for game in hall.for_anyone:
        for number, table in enumerate([*hall.running(game), *hall.openable(game, len(guests))]):
            taken = min(named[game], table.free)
            named[game] -= taken
            if table.players or taken:
                needed.append((len(table.players) + taken, table.most, game))
            else:
                further.append((not table.gm and number >= gms[game], number, (0, table.most, game)))
    spare = sum(max(0, most - size) for size, most, _ in needed)
    for *_, extra in sorted(further, key=lambda each: each[:2]):
        if spare < len(easy):
            needed.append(extra)
            spare += extra[1]
    emptiest = [(size, n, most, game) for n, (size, most, game) in enumerate(needed) if size < most]
    heapq.heapify(emptiest)
    games: list[str] = []
    while emptiest and len(games) < len(easy):
        size, n, most, game = heapq.heappop(emptiest)
        games.append(game)
        if size + 1 < most:
            heapq.heappush(emptiest, (size + 1, n, most, game))
    games.sort(key=hall.for_anyone.index)  # people who signed up together tend to know each other
    return {guest: Place(hall.slot, game) for guest, game in zip(easy, games, strict=False)}
