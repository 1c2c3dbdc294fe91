"""Bettering a draft. The search is exact for people on their own, and parties are then mended one at a time."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from matinee.convention.people import Person
from matinee.convention.seating.choices import GAMES
from matinee.convention.seating.costs import NO_GM, PARTED, History, Place, places_at
from matinee.convention.seating.dealing import deal
from matinee.convention.seating.hall import Hall
from matinee.convention.seating.parties import Wish, parties_of, unmet, wishes_among
from matinee.convention.seating.search import Answer, Search

# So many parties are tried in other places. Each trial deals everyone again, so a large slot gets few or none.
_MOST_MENDS, _PEOPLE_TO_DEAL = 16, 1500
_FEW = 40  # people, among whom there is time to try more
_Costs = dict[Place | None, int]


class _Layout(NamedTuple):
    cost: int
    halls: list[Hall]
    unmet: list[Wish]


class Improver:
    """`starts` hold the tables that are fixed, and `drafts` are the same halls with `people` seated as well.

    Where a slot has a hall to be `like`, as few people as possible leave the games and tables that they have in it.
    """

    def __init__(
        self,
        starts: Sequence[Hall],
        drafts: Sequence[Hall],
        people: Sequence[Person],
        history: History,
        like: Mapping[str, Hall],
    ) -> None:
        self._starts, self._people, self._like = starts, people, like
        self._numbers = {person: n for n, person in enumerate(people)}
        self._fixed = places_at(table for hall in starts for table in hall.tables)
        self._wishes = wishes_among([*self._fixed, *people])
        self._parties = parties_of(self._wishes)
        slots = [hall.slot for hall in starts]
        drafted = places_at(table for hall in drafts for table in like.get(hall.slot, hall).tables)
        self._costs = {p: history.costs(p, slots, drafted.get(p), turn=len(people) - n) for n, p in enumerate(people)}
        self._search = Search(starts, people)
        self._draft = self._judge(list(drafts))

    @property
    def cut_short(self) -> bool:
        return self._search.cut_short

    def best(self) -> list[Hall]:
        """Give the best halls that can be found. The draft stands unless they are better."""
        as_parties = dict(self._costs)
        for party in {party[0]: party for party in self._parties.values() if len(party) > 1}.values():
            as_parties |= self._as_one(party)
        layouts = chain([self._draft], self._layouts(as_parties))
        if self._parties and len(self._people) <= _FEW:  # start again, with each member's own costs
            layouts = chain(layouts, self._layouts(dict(self._costs)))
        return min(layouts, key=lambda each: each.cost).halls

    def _layouts(self, prices: dict[Person, _Costs]) -> Iterator[_Layout]:
        """Give the layout that these prices lead to, and then those in which parties are moved to meet their wishes."""
        self._price(prices)
        if not (answer := self._search.best()):
            return
        layout, tried = self._lay_out(answer), set[Person]()
        yield layout
        if pinned := self._following_gms(layout):
            self._price(pinned)
            if (other := self._search.best()) and (followed := self._lay_out(other)).cost < layout.cost:
                layout, answer = followed, other
                prices |= pinned
                yield layout
            else:
                self._price({member: prices[member] for member in pinned})
        for _ in range(min(_MOST_MENDS, _PEOPLE_TO_DEAL // len(self._people))):
            concerned = [person for wish in layout.unmet for person in (wish.other, wish.person)]
            if concerned and len(self._people) <= _FEW:  # anyone may be in the way
                concerned += self._people
            if not (person := next((p for p in concerned if p in self._costs and p not in tried), None)):
                break
            party = [member for member in self._parties.get(person, [person]) if member in self._costs]
            tried.update(party)
            # A trial that only hands the trouble on to another party is kept, as that party may be easier to move.
            trial = min(self._trials(party, answer), key=lambda each: each[0].cost, default=None)
            if trial and trial[0].cost // PARTED <= layout.cost // PARTED:
                layout, answer, pinned = trial
                prices |= pinned
                yield layout
            self._price({member: prices[member] for member in party})

    def _price(self, prices: Mapping[Person, _Costs]) -> None:
        for person, costs in prices.items():
            self._search.price(self._numbers[person], costs)

    def _trials(self, party: Sequence[Person], near: Answer) -> Iterator[tuple[_Layout, Answer, dict[Person, _Costs]]]:
        """Try a whole party at each game that suits it, and on the waiting list."""
        for target in self._shared(party):
            prices = self._pinned(party, target)
            self._price(prices)
            if answer := self._search.best(near):
                yield self._lay_out(answer), answer, prices

    def _following_gms(self, layout: _Layout) -> dict[Person, _Costs]:
        """Pin each party that has been parted from its GM to the game that the GM runs, if it suits them all."""
        places, prices = places_at(table for hall in layout.halls for table in hall.tables), dict[Person, _Costs]()
        for person in (person for wish in layout.unmet if wish.together for person in (wish.person, wish.other)):
            place, party = places.get(person), self._parties[person]
            if place and place.runs and person not in prices and _game(place) in self._shared(party):
                prices |= self._pinned([member for member in party if member in self._costs], _game(place))
        return prices

    def _pinned(self, party: Sequence[Person], target: Place | None) -> dict[Person, _Costs]:
        return {
            member: {place: cost + PARTED * (_game(place) != target) for place, cost in self._costs[member].items()}
            for member in party
        }

    def _shared(self, party: Sequence[Person]) -> list[Place | None]:
        """List the games that are open to every member, with None for waiting."""
        options = [[_game(place) for place in self._costs.get(p) or [self._fixed[p]]] for p in party]
        return [place for place in dict.fromkeys(options[0]) if all(place in each for each in options)]

    def _as_one(self, party: Sequence[Person]) -> dict[Person, _Costs]:
        """Give a party's players the same costs, so that the flow seldom has a reason to part them."""
        shared, members = self._shared(party), [person for person in party if person in self._costs]
        seats, size = self._starts[0].venue.seats, sum(not person.gm for person in members)
        if roomy := [place for place in shared if place and seats[place.game][-1] >= size]:
            shared = [*roomy, None] if None in shared else [*roomy]
        means = {}
        for place in shared:
            if costs := [self._costs[person][place] for person in members if place in self._costs[person]]:
                means[place] = sum(costs) // len(costs)
        return {
            person: {
                # A volunteer stays with the party here, and may become its table's GM once that is dealt.
                place: means.get(place, cost) + PARTED * ((_game(place) if person.gm else place) not in shared)
                for place, cost in self._costs[person].items()
            }
            for person in members
        }

    def _lay_out(self, answer: Answer) -> _Layout:
        places = dict(zip(self._people, answer.places, strict=True))
        halls = []
        for start in self._starts:
            counts = {game: answer.tables[start.slot, game] for game in GAMES}
            halls.append(deal(start, places, counts, self._wishes, self._like.get(start.slot)))
        return self._judge(halls)

    def _judge(self, halls: list[Hall]) -> _Layout:
        tables = [table for hall in halls for table in hall.tables]
        places, broken = places_at(tables), list(unmet(self._wishes, tables))
        cost = sum(costs[places.get(person)] for person, costs in self._costs.items())
        return _Layout(cost + PARTED * len(broken) + NO_GM * self._search.lacking_gms(halls), halls, broken)


def _game(place: Place | None) -> Place | None:
    """Leave out whether a place is a GM's or a player's."""
    return Place(place.slot, place.game) if place else None
