"""Branch and bound over how many tables of each pool open. A flow places the guests under each range of numbers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from matinee.convention.seating.costs import BREACH, NO_GM, Costs
from matinee.convention.seating.flow import ROOT, Flow, Limit
from matinee.convention.seating.hall import Guest, Hall, Place, Pool

# Once it has an answer, the search stops after looking at this many edges. One slot searched alone gets so many more
# for each guest. Several together do not, as they can fall back on being searched one at a time.
_EFFORT, _EFFORT_EACH = 2_000_000, 2_000
_NEARBY = 2  # tables more or fewer


@dataclass(frozen=True, eq=False)
class _Nodes:
    """A pool, with its nodes in the flow."""

    hall: Hall
    pool: Pool
    free: int  # seats at tables that are running
    vacant: int  # those tables that have no GM
    wants_gms: bool  # whether a volunteer could run a table that has no GM
    players: int
    gms: int

    def vacancies(self, opened: int) -> int:
        return self.vacant + (0 if self.pool.first.gm else opened)


_Ranges = dict[_Nodes, tuple[int, int]]  # the fewest and the most tables that open


class Answer(NamedTuple):
    places: list[Place | None]  # in the order of the guests
    opened: dict[Pool, int]


class Search:
    def __init__(self, halls: Sequence[Hall], guests: Sequence[Guest]) -> None:
        self._guests, self._parents = guests, [ROOT]
        self._halls = {hall: self._node(ROOT) for hall in halls}  # each has a node for the players at added tables
        self._volunteered = {(guest.slot, game) for guest in guests if guest.request.volunteers for game in guest.runs}
        self._games: dict[tuple[str, str], list[_Nodes]] = {}
        self._places: dict[int, Place | None] = {ROOT: None}
        for hall in halls:
            for game, pools in hall.pools.items():
                self._games[hall.slot, game] = [self._nodes(hall, pool) for pool in pools]
        self._flow = Flow(self._parents, breach=BREACH, shortfall=NO_GM)
        self._effort = _EFFORT + (_EFFORT_EACH * len(guests) if len(halls) == 1 else 0)
        self.cut_short = False

    def _node(self, parent: int) -> int:
        self._parents.append(parent)
        return len(self._parents) - 1

    def _nodes(self, hall: Hall, pool: Pool) -> _Nodes:
        running, game = pool.tables if pool.kind == "running" else [], pool.first.game
        players, gms = self._node(self._halls[hall] if pool.kind == "added" else ROOT), self._node(ROOT)
        self._places |= {players: Place(hall.slot, game), gms: Place(hall.slot, game, runs=True)}
        free, vacant = sum(table.free for table in running), sum(not table.gm for table in running)
        return _Nodes(hall, pool, free, vacant, self.could_have_a_gm(hall.slot, game), players, gms)

    def could_have_a_gm(self, slot: str, game: str) -> bool:
        return (slot, game) in self._volunteered or ("", game) in self._volunteered

    def price(self, number: int, costs: Costs) -> None:
        """Say what each place costs the guest with this number. Of a game's pools, the first is a little cheaper."""
        prices = {ROOT: costs[None]}
        for place, cost in costs.items():
            for n, nodes in enumerate(self._games[place.slot, place.game] if place else ()):
                if place and (self._guests[number].may_join or nodes.pool.kind != "running"):
                    prices[nodes.gms if place.runs else nodes.players] = cost + n
        self._flow.offer(number, prices)

    def best(self, near: Answer | None = None) -> Answer | None:
        """Find the cheapest answer, or the cheapest with nearly the same tables as `near`."""
        best, ceiling, until = None, BREACH, self._flow.work + (self._effort // 20 if near else self._effort)
        must_answer = not near and len(self._halls) == 1  # closing tables always leads to an answer
        stack = [(0, self._near(near) if near else self._widest())]
        while stack:
            floor, ranges = stack.pop()
            if floor >= ceiling or not (limits := self._limits(ranges)):
                continue
            cost = self._flow.settle(limits, None if must_answer and not best else until)
            if cost is None:
                self.cut_short |= not near
                break
            if cost >= ceiling:
                continue
            counts = {nodes: max(low, self._needed(nodes)) for nodes, (low, _) in ranges.items()}
            if split := self._split(ranges, counts):
                nodes, at = split
                low, high = ranges[nodes]
                stack += [(cost, ranges | {nodes: (at, high)}), (cost, ranges | {nodes: (low, at - 1)})]
            else:
                places = [self._places[node] for node in self._flow.places.values()]
                best, ceiling = Answer(places, {nodes.pool: count for nodes, count in counts.items()}), cost
        return best

    def _widest(self) -> _Ranges:
        keen = Counter((guest.slot, game) for guest in self._guests for game in guest.plays)
        ranges = {}
        for (slot, game), pools in self._games.items():
            players = keen[slot, game] + keen["", game]
            for nodes in pools:
                ranges[nodes] = 0, min(nodes.pool.most, players // max(1, nodes.pool.first.fewest))
        return ranges

    def _near(self, answer: Answer) -> _Ranges:
        counts = {nodes: answer.opened[nodes.pool] for pools in self._games.values() for nodes in pools}
        return {nodes: (max(0, n - _NEARBY), min(n + _NEARBY, nodes.pool.most)) for nodes, n in counts.items()}

    def _limits(self, ranges: _Ranges) -> dict[int, Limit]:
        """Give limits that every plan within these ranges obeys, or none if there is no such plan."""
        limits, highest = {}, {nodes: high for nodes, (_, high) in ranges.items()}
        for hall, node in self._halls.items():
            added = sorted(_added(hall, ranges), key=lambda nodes: -nodes.pool.first.most)
            spare = hall.room - sum(ranges[nodes][0] for nodes in added)
            if spare < 0:
                return {}
            seats, unused = 0, spare
            for nodes in added:
                low = ranges[nodes][0]
                highest[nodes] = min(highest[nodes], low + spare)
                extra = min(highest[nodes] - low, unused)  # the hall seats the most if its spare tables are the largest
                seats, unused = seats + (low + extra) * nodes.pool.first.most, unused - extra
            limits[node] = Limit(0, seats)
        for nodes, (low, _) in ranges.items():
            table, high = nodes.pool.first, highest[nodes]
            limits[nodes.players] = Limit(low * table.fewest, nodes.free + high * table.most)
            limits[nodes.gms] = Limit(0, nodes.vacancies(high), nodes.vacancies(low) if nodes.wants_gms else 0)
        return limits

    def _needed(self, nodes: _Nodes) -> int:
        loads = self._flow.loads
        return max(-((nodes.free - loads[nodes.players]) // nodes.pool.first.most), loads[nodes.gms] - nodes.vacant, 0)

    def _split(self, ranges: _Ranges, counts: Mapping[_Nodes, int]) -> tuple[_Nodes, int] | None:
        """If the flow's answer can't be laid out at its price, choose a range to divide, and where."""
        loads = self._flow.loads
        loose = [nodes for nodes, (low, _) in ranges.items() if counts[nodes] > low]
        for hall in self._halls:
            added = _added(hall, ranges)
            if (over := sum(counts[nodes] for nodes in added) - hall.room) > 0:
                nodes = min((each for each in added if each in loose), key=lambda each: each.pool.first.most)
                return nodes, counts[nodes] if over == 1 else (ranges[nodes][0] + counts[nodes] + 1) // 2
        short = [nodes for nodes in loose if loads[nodes.players] < counts[nodes] * nodes.pool.first.fewest]
        if short:  # closing the emptiest first may save the others
            nodes = min(short, key=lambda each: loads[each.players])
            return nodes, counts[nodes]
        for nodes in loose:
            if nodes.wants_gms and loads[nodes.gms] < nodes.vacancies(counts[nodes]):
                return nodes, (ranges[nodes][0] + counts[nodes] + 1) // 2
        return None


def _added(hall: Hall, ranges: _Ranges) -> list[_Nodes]:
    return [nodes for nodes in ranges if nodes.hall is hall and nodes.pool.kind == "added"]
