"""Minimum-cost flow by Klein's method, which moves people round a cycle for as long as some cycle lowers the cost.

People are many and places are few, so the graph has a node for each place and none for a person. The edge from one
place to another stands for whoever is cheapest to move between them. A change of limits costs only the moves it causes.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

ROOT = 0  # the node that has no limits
_NOBODY = -1
_Edge = tuple[int, int, int, int]  # from, to, cost, and who moves


class Limit(NamedTuple):
    least: int
    most: int
    wanted: int = 0  # falling short of this is allowed, at a price


class Flow:
    """The nodes form a tree, and a node's load counts the people at it and beneath it."""

    def __init__(self, parents: Sequence[int], *, breach: int, shortfall: int) -> None:
        self._parents, self._breach, self._shortfall = parents, breach, shortfall
        self._costs: dict[int, Mapping[int, int]] = {}
        self._moves = [defaultdict[int, list[tuple[int, int]]](list) for _ in parents]  # heaps, by start and end
        self._leaving: dict[int, list[_Edge]] = {}  # each node's edges, until somebody comes or goes there
        self._limits: Mapping[int, Limit] = {}
        self._total = 0
        self._distances = [0] * len(parents)  # each search for a cycle starts from the last one's, to take fewer passes
        self.places: dict[int, int] = {}
        self.loads = [0] * len(parents)
        self.work = 0  # edges looked at, which measures effort in the same way on every machine

    def offer(self, person: int, costs: Mapping[int, int]) -> None:
        """Add a person, or change their costs. They start at the node that suits them best."""
        self._lift(person)
        self._costs[person] = costs
        self._put(person, min(costs, key=costs.__getitem__))

    def settle(self, limits: Mapping[int, Limit], until: int | None) -> int | None:
        """Reach the least cost under these limits and return it, or return None once `work` passes `until`."""
        for node in (node for node, limit in limits.items() if limit != self._limits.get(node)):
            self._leaving.pop(node, None)
        self._limits = limits
        while until is None or self.work < until:
            if not (cycle := self._negative_cycle(self._edges())):
                return self._total + sum(self._price(limit, self.loads[node]) for node, limit in limits.items())
            for _, end, _, person in cycle:
                if person != _NOBODY:
                    self._lift(person)
                    self._put(person, end)
        return None

    def _lift(self, person: int) -> None:
        if person in self.places:
            self._total -= self._costs[person][self.places[person]]
            self._count(self.places[person], -1)

    def _put(self, person: int, node: int) -> None:
        costs, self.places[person] = self._costs[person], node
        self._total += costs[node]
        self._count(node, 1)
        for other, cost in costs.items():
            if other != node:
                heapq.heappush(self._moves[node][other], (cost - costs[node], person))

    def _count(self, node: int, change: int) -> None:
        self._leaving.pop(node, None)
        while node != ROOT:
            self._leaving.pop(node, None)
            self.loads[node] += change
            node = self._parents[node]

    def _price(self, limit: Limit, load: int) -> int:
        price = self._shortfall * (limit.wanted - load) if load < limit.wanted else 0
        if load < limit.least:
            price += self._breach * (limit.least - load)
        return price + self._breach * (load - limit.most) if load > limit.most else price

    def _edges(self) -> list[_Edge]:
        edges = []
        for node in range(len(self._parents)):
            if node not in self._leaving:
                self._leaving[node] = list(self._edges_of(node))
            edges += self._leaving[node]
        return edges

    def _edges_of(self, start: int) -> Iterator[_Edge]:
        for end, heap in self._moves[start].items():
            while heap:
                cost, person = heap[0]
                if self.places[person] == start and cost == self._costs[person][end] - self._costs[person][start]:
                    yield start, end, cost, person
                    break
                heapq.heappop(heap)  # that person has moved since, or has new costs
        if limit := self._limits.get(start):
            load, parent = self.loads[start], self._parents[start]
            now = self._price(limit, load)
            yield start, parent, self._price(limit, load + 1) - now, _NOBODY
            if load:
                yield parent, start, self._price(limit, load - 1) - now, _NOBODY

    def _negative_cycle(self, edges: Sequence[_Edge]) -> list[_Edge]:
        """Run Bellman-Ford until it settles, or until the edges that it has chosen close a loop."""
        distances, arrivals = self._distances, dict[int, _Edge]()
        while True:
            self.work += len(edges)
            node = None
            for edge in edges:
                start, end, cost, _ = edge
                if distances[start] + cost < distances[end]:
                    distances[end], arrivals[end], node = distances[start] + cost, edge, end
            if node is None:
                return []
            trail: dict[int, _Edge] = {}
            while node in arrivals and node not in trail:
                trail[node] = arrivals[node]
                node = arrivals[node][0]
            if node in trail:
                return list(trail.values())[list(trail).index(node) :]
