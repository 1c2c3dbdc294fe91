"""How large an event may be. Each limit is far above any real one, and keeps a wrong file from running on and on."""

from matinee.base.errors import MatineeError
from matinee.convention.event.model import Event

MOST_SEATS = 25_000  # counting the waiting list
MOST_TABLES = 5_000
MOST_SLOTS = 200
MOST_GAMES = 500
LONGEST = {"name": 60, "slot": 40, "table": 24, "room": 30, "game": 60}  # in characters


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise MatineeError(f"An event may have up to {most:,} {things}, and this would have more. Split it in two.")


def check_size(event: Event) -> None:
    check_count(sum(len(person.requests) for person in event.people.values()), MOST_SEATS, "seats")
    check_count(len(event.sittings), MOST_TABLES, "tables")
    check_count(len(event.slots), MOST_SLOTS, "slots")
    check_count(len(event.offers), MOST_GAMES, "games")
