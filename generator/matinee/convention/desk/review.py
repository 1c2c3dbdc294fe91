"""How an event stands: the rules that it breaks, why each person waits, and who could step in."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple

from matinee.convention.event import slots
from matinee.convention.event.model import ALL_GAMES, Event, Notice, Person, Request, Sitting

_MOST_SUGGESTED = 4


class Waiter(NamedTuple):
    person: Person
    slot: str
    why: Notice

    @property
    def request(self) -> Request:
        return self.person.requests[self.slot]


class Tally(NamedTuple):
    people: int  # who have at least one seat
    seats: int
    choices: list[int]  # the players' seats that are a first choice, a second, and so on
    asked: int  # players' requests that named a game, seated or not


def rank(event: Event, person: str, sitting: Sitting) -> int | None:
    """Give 0 for a player's first choice, 1 for their second, and so on, or None if they did not ask for the game."""
    games = event.people[person].requests[sitting.slot].games
    return games.index(sitting.game) if sitting.game in games else None


class Review:
    def __init__(self, event: Event) -> None:
        self.event, self._places, self._in_use = event, event.places(), event.slots_in_use()
        self._tables = defaultdict[tuple[str, str], list[Sitting]](list)  # by slot and game
        self._running = defaultdict[str, list[Sitting]](list)  # by GM
        for sitting in event.sittings.values():
            self._tables[sitting.slot, sitting.game].append(sitting)
            self._tables[sitting.slot, ALL_GAMES].append(sitting)
            self._running[sitting.gm or ""].append(sitting)
        self._running.pop("", None)

    @cached_property
    def tally(self) -> Tally:
        event = self.event
        ranks = Counter(rank(event, person, each) for each in event.sittings.values() for person in each.players)
        choices = [ranks[n] for n in range(max((n for n in ranks if n is not None), default=-1) + 1)]
        named = sum(bool(each.request.games) and each.request.role != "gm" for each in self.waiting)
        return Tally(len({person for person, _ in self._places}), len(self._places), choices, sum(choices) + named)

    @cached_property
    def waiting(self) -> list[Waiter]:
        queue = self.event.waiting()
        keen = Counter[tuple[str, str]]()
        for person, slot in queue:
            if not person.requests[slot].held:
                keen.update((slot, game) for game in self.event.accepted(person.requests[slot]))
        reasons: dict[object, Notice] = {}
        waiting = []
        for person, slot in queue:
            request = person.requests[slot]
            key = (slot, request.games, request.refuses, request.role, request.held)
            if key not in reasons:
                reasons[key] = self._reason(slot, request, keen)
            busy = request.role != "gm" and self._runs_during(person.id, slot)
            waiting.append(Waiter(person, slot, Notice("running-a-game", busy.code) if busy else reasons[key]))
        return waiting

    def _runs_during(self, person: str, slot: str) -> Sitting | None:
        own = self._running.get(person, ()) if slot else ()
        return next((each for each in own if each.slot == slot or self.event.overlap(each.slot, slot)), None)

    def _reason(self, slot: str, request: Request, keen: Counter[tuple[str, str]]) -> Notice:
        event, games = self.event, self.event.accepted(request)
        if request.held:
            return Notice("waitlisted" if request.held == "sheet" else "held")
        if request.role == "gm":
            vacant = any(not t.gm and t.players for game in event.runnable(request) for t in self._tables[slot, game])
            return Notice("not-yet-offered" if vacant else "no-table-to-run")
        if not games and not request.games:
            return Notice("no-game")
        needs, is_on_offer = [], False  # how many more players each table that they could join needs, and has waiting
        for each in [slot] if slot else self._in_use:
            for game in games:
                tables = self._tables[each, game]
                needs += [(0 if t.players else event.seats_at(t)[0], keen[slot, game]) for t in tables if self._free(t)]
                if self._may_add(each, game):
                    needs.append((event.seats_for(game)[0], keen[slot, game]))
                is_on_offer |= bool(tables or (event.adds_tables and event.offers[game].kit))
        if any(needed <= waiting for needed, waiting in needs):
            return Notice("not-yet-offered")
        if needs:
            return Notice("too-few", facts=(min(needs)[0],))
        return Notice("no-more-tables" if is_on_offer else "not-on-offer")

    def _free(self, sitting: Sitting) -> bool:
        return len(sitting.players) < self.event.seats_at(sitting)[1]

    def _may_add(self, slot: str, game: str) -> bool:
        most = self.event.options.get("max_tables", {})
        has_room = all(len(self._tables[slot, key]) < most[key] for key in (game, ALL_GAMES) if key in most)
        return has_room and self.event.adds_tables and bool(self.event.offers[game].kit)

    def broken_rules(self) -> list[Notice]:
        unsure = slots.unsure_order(map(self.event.label, self._in_use))
        dates = [Notice("dates-unsure", facts=unsure)] if unsure else []
        return [*self._table_faults(), *self._over_the_limit(), *self._unmet_wishes(), *dates, *self._overlaps()]

    def _table_faults(self) -> Iterator[Notice]:
        for sitting in self.event.sittings.values():
            offer, (fewest, most), size = (
                self.event.offers[sitting.game],
                self.event.seats_at(sitting),
                len(sitting.players),
            )
            if size and not fewest <= size <= most:
                yield Notice("too-full" if size > most else "too-small", sitting.code, facts=(size, fewest, most))
            if offer.gm and size and not sitting.gm:
                yield Notice("no-gm", sitting.code)
            if sitting.gm and offer.kit and not offer.gm and sitting.laid != "programme":
                yield Notice("host", sitting.code, names=(self.event.people[sitting.gm].name,))

    def _over_the_limit(self) -> Iterator[Notice]:
        for game, most in self.event.options.get("max_tables", {}).items():
            for slot in self._in_use:
                if (count := len(self._tables[slot, game])) > most:
                    yield Notice("over-the-limit", slot=slot, game=game, facts=(count, most))

    def _unmet_wishes(self) -> Iterator[Notice]:
        """A wish applies in the slots where both people have asked for a seat."""
        people, told = self.event.people, set()
        for person in people.values():
            for slot, request in person.requests.items():
                for id in (*request.together, *request.apart):
                    if id not in people or slot not in people[id].requests or (slot, id, person.id) in told:
                        continue
                    mine, theirs = self._places.get((person.id, slot)), self._places.get((id, slot))
                    if (mine or theirs) and (mine is theirs) != (id in request.together):
                        told.add((slot, person.id, id))
                        where = tuple(f"at {each.code}" if each else "waiting" for each in (mine, theirs))
                        kind = "parted" if id in request.together else "not-apart"
                        yield Notice(kind, slot=slot, names=(person.name, people[id].name), facts=where)

    def _overlaps(self) -> Iterator[Notice]:
        event = self.event
        for pair in (pair for pair in combinations(self._in_use, 2) if event.overlap(*pair)):
            seated = (id for sitting in self._tables[pair[0], ALL_GAMES] for id in sitting.people)
            if both := tuple(event.people[id].name for id in seated if (id, pair[1]) in self._places):
                is_sure = event.slots[pair[0]].minutes
                facts = (event.label(pair[1]), event.minutes(pair[0]))
                yield Notice("overlap" if is_sure else "may-overlap", slot=pair[0], names=both, facts=facts)

    def suggestions(self) -> Iterator[Notice]:
        queues = defaultdict[str, list[Waiter]](list)
        for waiter in sorted(self.waiting, key=lambda each: bool(each.request.held)):  # those held back come last
            if waiter.why.kind != "running-a-game":
                for game in self.event.accepted(waiter.request):
                    queues[game].append(waiter)
        for sitting in self.event.sittings.values():
            needs_a_gm = self.event.offers[sitting.game].gm and sitting.players and not sitting.gm
            if needs_a_gm and (found := tuple(islice(self._could_run(sitting), _MOST_SUGGESTED))):
                yield Notice("ask-to-run", sitting.code, names=found)
            could_join = self._could_join(sitting, queues[sitting.game])
            if self._free(sitting) and (found := tuple(islice(could_join, _MOST_SUGGESTED))):
                yield Notice("offer-seat", sitting.code, names=found)

    def _could_join(self, sitting: Sitting, queue: list[Waiter]) -> Iterator[str]:
        unwelcome = {id for each in sitting.people for id in self.event.people[each].requests[sitting.slot].apart}
        for person, slot, _ in queue:
            can_come = slot == sitting.slot or not (slot or sitting.slot in person.requests)
            if can_come and person.id not in unwelcome and set(person.requests[slot].apart).isdisjoint(sitting.people):
                yield person.name

    def _could_run(self, sitting: Sitting) -> Iterator[str]:
        """Name those who could run a table, beginning with those whom it would disturb least."""
        event, slot = self.event, sitting.slot

        def is_able(person: Person) -> bool:
            request = person.requests.get(slot) or Request()
            has_run_it = any(each.game == sitting.game for each in self._running.get(person.id, ()))
            is_free = slot not in person.excused and not self._runs_during(person.id, slot)
            return is_free and (has_run_it or sitting.game in event.runnable(request))

        yield from (
            f"{each.person.name} (waiting)" for each in self.waiting if each.slot == slot and is_able(each.person)
        )
        for other in (sitting, *(each for each in self._tables[slot, ALL_GAMES] if each is not sitting)):
            yield from (
                f"{event.people[id].name} (playing at {other.code})"
                for id in other.players
                if is_able(event.people[id])
            )
        for id in self._running:
            if slot not in event.people[id].requests and is_able(event.people[id]):
                yield f"{event.people[id].name} (a GM in another slot, and free in this one)"
