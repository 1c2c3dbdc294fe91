"""A Snakes kit in the terminal."""

from collections.abc import Iterator

from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.records import Passenger, Rolled


def summary(rolled: Rolled) -> Iterator[str]:
    flight, route = rolled.flight, rolled.flight.route
    yield f"{flight.airline.name} flight {flight.number}, {route.origin.city} to {route.destination.city}"
    yield f"  {rolled.clock.hours} hours to go, over {route.over}. {route.reason}"
    yield f"  {place_name(flight.release.place)}: {flight.release.text}"
    for group, passengers in (("cast", rolled.cast), ("spares", rolled.spares)):
        for n, passenger in enumerate(passengers, 1):
            yield ""
            yield from _passenger(f"{group}/{n}", passenger)
    yield from ("", "Crew and bystanders")
    yield from (f"  {member.role} {member.name}: {member.quirk}" for member in rolled.crew)
    yield from (f"  {person.name} ({person.seat}): {person.description}" for person in rolled.bystanders)
    yield from ("", "Events", "  " + "; ".join(event.title for event in rolled.events))
    yield from ("", f"Also {len(rolled.attacks)} attacks and {len(rolled.checks)} checks, which --json shows.")


def _passenger(path: str, passenger: Passenger) -> Iterator[str]:
    yield f"{path}  {passenger.name} ({passenger.seat}), {passenger.occupation}"
    yield "  " + "  ".join(f"{stat.title()} {rank}" for stat, rank in passenger.stats.ranks().items())
    yield f"  Story: {passenger.story}"
    for text, test in zip(passenger.complications, passenger.complication_tests, strict=True):
        yield f"    {place_name(test.place)}, {test.stat.title()}: {text}"
    yield f"  Carry-on: {passenger.item}"
    yield f"  Tie: {passenger.tie}"
