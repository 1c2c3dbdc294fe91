"""How a plan turned out, as data and in words: who waits and why, and who has which choice."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from matinee.base.words import counted
from matinee.convention.people import Person
from matinee.convention.seating.choices import games_to_join, rank
from matinee.convention.seating.parties import unmet, wishes_among
from matinee.convention.seating.schedule import Sitting
from matinee.convention.seating.venue import Venue
from matinee.games import find_game

Cause = Literal["waitlisted", "no-game", "no-table-to-run", "too-few", "no-more-tables", "not-yet-offered"]
_NAMES_SHOWN = 12


@dataclass(frozen=True)
class Reason:
    cause: Cause
    words: str  # a clause, which can follow "as"

    @property
    def sentence(self) -> str:
        return f"{self.words[0].upper()}{self.words[1:]}."


@dataclass(frozen=True)
class Tally:
    people: int  # who have at least one seat
    seats: int
    choices: tuple[int, ...]  # the players' seats that are a first choice, a second, and so on
    asked: int  # players' requests that named a game, seated or not

    @property
    def size(self) -> str:
        people = counted(self.people, "person", "people")
        return people if self.people == self.seats else f"{people} in {counted(self.seats, 'seat')}"

    @property
    def sentence(self) -> str:
        """Say how many requests got each choice, or nothing if none named a game."""
        if not self.asked:
            return ""
        first, *later = self.choices or (0,)
        parts = [f"{first:,} got the first choice"]
        parts += [f"{n:,} got the {word}" for n, word in zip(later, ("second", "third"), strict=False) if n]
        if left := self.asked - sum(self.choices):
            parts.append(f"{left:,} {'is' if left == 1 else 'are'} waiting")
        listed = f"{', '.join(parts[:-1])} and {parts[-1]}" if parts[1:] else parts[0]
        return f"Of {counted(self.asked, 'request')} to play a particular game, {listed}."


def tally(sittings: Sequence[Sitting], waiting: Sequence[Person]) -> Tally:
    seated = [person for sitting in sittings for person in sitting.people]
    ranks = Counter(rank(person, sitting.game) for sitting in sittings for person in sitting.players if person.game)
    return Tally(
        people=len({person.name.casefold() for person in seated}),
        seats=len(seated),
        choices=tuple(ranks[n] for n in range(max(ranks, default=-1) + 1)),
        asked=ranks.total() + sum(bool(person.game) and not person.gm for person in waiting),
    )


NOT_YET_OFFERED = Reason("not-yet-offered", "a seat has come free, and the desk has yet to give it to anyone")


def reasons_for(waiting: Sequence[Person], sittings: Sequence[Sitting], venue: Venue) -> dict[Person, Reason]:
    tables = Counter((sitting.slot, key) for sitting in sittings for key in (sitting.game, ""))
    slots = list(dict.fromkeys(sitting.slot for sitting in sittings)) or [""]

    def may_open(slot: str, game: str) -> bool:
        return all(tables[slot, key] < venue.most[key] for key in (game, "") if key in venue.most)

    def reason(person: Person) -> Reason:
        if person.waitlisted:
            return Reason("waitlisted", "the sign-up sheet has them on its waiting list")
        if person.gm:
            return Reason("no-table-to-run", "they came to be a GM, and no table needs one")
        if not (games := games_to_join(person)):
            return Reason("no-game", "they have ruled out every game")
        open_to = [person.slot] if person.slot else slots
        if sizes := [venue.seats[game][0] for game in games if any(may_open(slot, game) for slot in open_to)]:
            return Reason("too-few", f"no seat is free, and a new table needs {min(sizes)} players")
        return Reason("no-more-tables", "no suitable seat is free, and no more tables are allowed")

    return {person: reason(person) for person in waiting}


def waiting_warnings(reasons: dict[Person, Reason]) -> Iterator[str]:
    """Someone whom the sheet itself keeps waiting needs no warning."""
    groups = defaultdict[tuple[str, str | None, str], list[str]](list)
    for person, reason in reasons.items():
        if not person.waitlisted:
            groups[person.slot, person.game, reason.words].append(person.name)
    for (slot, game, why), names in groups.items():
        shown = ", ".join(names[:_NAMES_SHOWN])
        if len(names) > _NAMES_SHOWN:
            shown += f" and {len(names) - _NAMES_SHOWN} more"
        when = f" in {slot!r}" if slot else ""
        yield f"Waiting for {find_game(game).title if game else 'any game'}{when}, as {why}: {shown}."


def wish_warnings(people: Sequence[Person], sittings: Sequence[Sitting]) -> Iterator[str]:
    at = {person: f"is at {sitting.code}" for sitting in sittings for person in sitting.people}
    for person, other, together in unmet(wishes_among(people), sittings):
        asked = f"{person.name} (row {person.row}) asked to sit {'with' if together else 'apart from'} {other.name}"
        if together:
            yield f"{asked}, but {at.get(person, 'is waiting')}, and {other.name} {at.get(other, 'is waiting')}."
        else:
            yield f"{asked}, but {at[person]} with them."
