"""Branch and bound over the number of new tables of each game. A flow places the people under each range of numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from matinee.convention.people import Person
from matinee.convention.seating.choices import GAMES, NEED_A_GM, games_to_join
from matinee.convention.seating.costs import BREACH, NO_GM, Place
from matinee.convention.seating.flow import ROOT, Flow, Limit
from matinee.convention.seating.hall import Hall
from matinee.convention.seating.venue import ALL

# The search gives the best that it has found after looking at this many edges. One slot searched alone gets so many
# more for each person. Several together do not, as they can fall back on being searched one at a time.
_EFFORT, _EFFORT_EACH = 2_000_000, 2_000
_NEARBY = 2  # tables more or fewer


@dataclass(frozen=True, eq=False)
class _Offer:
    """One game in one slot."""

    hall: Hall
    game: str
    seats: range
    free: int  # seats at the tables that are there already
    vacant: int  # those of them with no GM
    wants_gms: bool
    players: int  # this and the next are nodes of the flow
    gms: int

    def tables_for(self, players: int) -> int:
        return max(0, -((self.free - players) // self.seats[-1]))


_Ranges = dict[_Offer, tuple[int, int]]  # the fewest and the most new tables


class Answer(NamedTuple):
    places: list[Place | None]  # in the order of the people
    tables: dict[tuple[str, str], int]  # new ones, by slot and game


class Search:
    def __init__(self, halls: Sequence[Hall], people: Sequence[Person]) -> None:
        self._people, self._parents = people, [ROOT]
        self._halls = {hall: self._node(ROOT) for hall in halls}  # each has a node for all its players
        self._offers = {(hall.slot, game): self._offer(hall, game) for hall in halls for game in GAMES}
        self._places: dict[int, Place | None] = {ROOT: None}
        for (slot, game), offer in self._offers.items():
            self._places[offer.players] = Place(slot, game)
            self._places[offer.gms] = Place(slot, game, runs=True)
        self._flow = Flow(self._parents, breach=BREACH, shortfall=NO_GM)
        self._effort = _EFFORT + (_EFFORT_EACH * len(people) if len(halls) == 1 else 0)
        self.cut_short = False

    def _node(self, parent: int) -> int:
        self._parents.append(parent)
        return len(self._parents) - 1

    def _offer(self, hall: Hall, game: str) -> _Offer:
        tables, seats = [table for table in hall.tables if table.game == game], hall.venue.seats[game]
        return _Offer(
            hall,
            game,
            seats,
            free=sum(max(0, seats[-1] - len(table.players)) for table in tables),
            vacant=sum(not table.gm for table in tables),
            wants_gms=game in NEED_A_GM and any(p.volunteer and p.slot in ("", hall.slot) for p in self._people),
            players=self._node(self._halls[hall]),
            gms=self._node(ROOT),
        )

    def price(self, number: int, costs: Mapping[Place | None, int]) -> None:
        """Say what each place costs the person with this number."""
        nodes = {ROOT: costs[None]}
        for place, cost in costs.items():
            if place:
                offer = self._offers[place.slot, place.game]
                nodes[offer.gms if place.runs else offer.players] = cost
        self._flow.offer(number, nodes)

    def lacking_gms(self, halls: Sequence[Hall]) -> int:
        """Count the tables that a volunteer could have run, and that have no GM."""
        return sum(self._offers[t.slot, t.game].wants_gms and not t.gm for hall in halls for t in hall.tables)

    def best(self, near: Answer | None = None) -> Answer | None:
        """Find the cheapest answer, or the cheapest with nearly the same tables as `near`."""
        best, ceiling, until = None, BREACH, self._flow.work + (self._effort // 20 if near else self._effort)
        stack = [(0, self._near(near) if near else self._widest())]
        while stack:
            floor, ranges = stack.pop()
            if floor >= ceiling or not (limits := self._limits(ranges)):
                continue
            if (cost := self._flow.settle(limits, until)) is None:
                self.cut_short |= not near
                break
            if cost >= ceiling:
                continue
            counts = {offer: max(low, self._needed(offer)) for offer, (low, _) in ranges.items()}
            if split := self._split(ranges, counts):
                offer, at = split
                low, high = ranges[offer]
                stack += [(cost, ranges | {offer: (at, high)}), (cost, ranges | {offer: (low, at - 1)})]
            else:
                best, ceiling = (list(self._flow.places.values()), counts), cost
        if not best:
            return None
        nodes, counts = best
        return Answer([self._places[n] for n in nodes], {key: counts[offer] for key, offer in self._offers.items()})

    def _widest(self) -> _Ranges:
        ranges = {}
        for (slot, game), offer in self._offers.items():
            keen = sum(p.slot in ("", slot) and game in games_to_join(p) for p in self._people)
            ranges[offer] = (0, min(keen // offer.seats[0], offer.hall.room(game)))
        return ranges

    def _near(self, answer: Answer) -> _Ranges:
        return {
            offer: (max(0, answer.tables[key] - _NEARBY), min(answer.tables[key] + _NEARBY, offer.hall.room(key[1])))
            for key, offer in self._offers.items()
        }

    def _limits(self, ranges: _Ranges) -> dict[int, Limit]:
        """Give limits that every plan within these ranges obeys, or none if there is no such plan."""
        limits = {}
        for hall, node in self._halls.items():
            offers = sorted((offer for offer in ranges if offer.hall is hall), key=lambda offer: -offer.seats[-1])
            if (spare := hall.room(ALL) - sum(ranges[offer][0] for offer in offers)) < 0:
                return {}
            seats, unused = 0, spare
            for offer in offers:
                low, size = ranges[offer][0], offer.seats[-1]
                high = min(ranges[offer][1], low + spare)
                limits[offer.players] = Limit(low * offer.seats[0], offer.free + high * size)
                limits[offer.gms] = Limit(0, offer.vacant + high, wanted=(offer.vacant + low) * offer.wants_gms)
                extra = min(high - low, unused)  # the hall seats the most if its spare tables are the largest
                seats, unused = seats + offer.free + (low + extra) * size, unused - extra
            limits[node] = Limit(0, seats)
        return limits

    def _needed(self, offer: _Offer) -> int:
        loads = self._flow.loads
        return max(offer.tables_for(loads[offer.players]), loads[offer.gms] - offer.vacant)

    def _split(self, ranges: _Ranges, counts: Mapping[_Offer, int]) -> tuple[_Offer, int] | None:
        """If the flow's answer can't be laid out at its price, choose a range to divide, and where."""
        loads = self._flow.loads
        loose = [offer for offer, (low, _) in ranges.items() if counts[offer] > low]
        for hall in self._halls:
            if (over := sum(n for offer, n in counts.items() if offer.hall is hall) - hall.room(ALL)) > 0:
                offer = min((offer for offer in loose if offer.hall is hall), key=lambda offer: offer.seats[-1])
                return offer, counts[offer] if over == 1 else (ranges[offer][0] + counts[offer] + 1) // 2
        for offer in loose:
            if loads[offer.players] < counts[offer] * offer.seats[0]:
                return offer, counts[offer]
        for offer in loose:
            if offer.wants_gms and loads[offer.gms] < offer.vacant + counts[offer]:
                return offer, (ranges[offer][0] + counts[offer] + 1) // 2
        return None
