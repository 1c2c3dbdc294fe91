"""What each place costs a person. One unit of any aim outweighs all the aims below it put together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from matinee.convention.people import Person
from matinee.convention.seating.choices import FOR_ANYONE, GAMES, games_for, games_to_join, games_to_run, rank
from matinee.convention.seating.schedule import Sitting

(
    BREACH,  # a table is too full or too small, which no plan may have
    WAITING,
    PARTED,  # a wish to sit together or apart is not met
    NOT_FIRST,
    LATER_CHOICE,
    UNFAIR,  # someone misses out who has missed out before
    NO_GM,
    SOLO,  # someone who doesn't mind is given a solo game
    REPEAT,  # someone who doesn't mind plays a game again
    NEEDLESS,  # a volunteer runs a table, which counts twice if they are reluctant
    MOVED,  # from the draft
    QUEUE,  # someone misses out who signed up early
) = (1 << 48 * tier for tier in range(12, 0, -1))
_MISSED_BY_WAITING = len(GAMES)  # worse than any later choice


class Place(NamedTuple):
    slot: str
    game: str
    runs: bool = False


def places_at(tables: Iterable[Sitting]) -> dict[Person, Place]:
    return {p: Place(table.slot, table.game, runs=p is table.gm) for table in tables for p in table.people}


class History:
    """How everyone has fared in the slots that are seated so far."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._missed, self._owed = Counter[str](), dict[Person, int]()
        self._played = Counter((person.name, person.game) for person in people if not person.gm)
        self._had: dict[Person, str] = {}
        self._busy = defaultdict[str, set[str]](set)
        for person in people:
            self._busy[person.slot].add(person.name.casefold())

    def record(self, people: Sequence[Person], tables: Sequence[Sitting]) -> None:
        places = places_at(tables)
        for person in people:
            place = places.get(person)
            self._owed[person] = self._missed[person.name]
            self._missed[person.name] += _missed(person, place)
            if place and not place.runs and not person.game:
                self._played[person.name, place.game] += 1
                self._had[person] = place.game

    def can_come(self, person: Person, slot: str) -> bool:
        return person.slot == slot or (not person.slot and person.name.casefold() not in self._busy[slot])

    def costs(self, person: Person, slots: Sequence[str], draft: Place | None, turn: int) -> dict[Place | None, int]:
        """Price every place that is open to a person, and None for waiting. `turn` is highest for the first to ask."""
        owed = self._owed.get(person, self._missed[person.name])
        costs: dict[Place | None, int] = {}
        for n, place in enumerate((*self._places(person, slots), None)):
            missed = _missed(person, place)
            cost = missed * (owed * UNFAIR + turn * QUEUE) + (place != draft) * MOVED + n * turn
            if place is None:
                cost += WAITING
            elif place.runs:
                cost += NEEDLESS * (not person.gm) * (2 if person.reluctant else 1)
            elif person.game:
                cost += NOT_FIRST * bool(missed) + LATER_CHOICE * missed
            elif place.game in games_for(person):
                cost += REPEAT * self._repeats(person, place.game)
            else:
                cost += REPEAT * max(self._repeats(person, game) for game in FOR_ANYONE) + SOLO * (place != draft)
            costs[place] = cost
        return costs

    def _repeats(self, person: Person, game: str) -> int:
        """Count how many more times a person has this game, in other slots, than the one that they have least."""
        times = {each: self._played[person.name, each] - (self._had.get(person) == each) for each in GAMES}
        return max(0, times[game] - min(times[each] for each in games_for(person)))

    def _places(self, person: Person, slots: Sequence[str]) -> Iterator[Place]:
        for slot in slots:
            if self.can_come(person, slot):
                yield from (Place(slot, game) for game in games_to_join(person))
                yield from (Place(slot, game, runs=True) for game in games_to_run(person))


def _missed(person: Person, place: Place | None) -> int:
    if place is None:
        return _MISSED_BY_WAITING
    return 0 if place.runs else rank(person, place.game)
