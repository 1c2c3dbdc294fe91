"""A Snakes kit in the terminal."""

from collections.abc import Iterator

from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.records import Passenger, Rolled


def summary(rolled: Rolled) -> Iterator[str]:
    flight, route = rolled.flight, rolled.flight.route
    yield f"flight  {flight.airline.name} flight {flight.number}, {route.origin.city} to {route.destination.city}"
    yield f"  Over {route.over}. {route.reason}"
    yield f"  {place_name(flight.release.place)}: {flight.release.text}"
    yield f"clock  {rolled.clock.hours} hours to go"
    for group, passengers in (("cast", rolled.cast), ("spares", rolled.spares)):
        for n, passenger in enumerate(passengers, 1):
            yield ""
            yield from _passenger(f"{group}/{n}", passenger)
    yield ""
    yield from (f"crew/{n}  {m.role} {m.name}: {m.quirk}" for n, m in enumerate(rolled.crew, 1))
    yield from (f"bystanders/{n}  {p.name} ({p.seat}): {p.description}" for n, p in enumerate(rolled.bystanders, 1))
    yield ""
    yield from (f"events/{n}  {event.title}: {event.text}" for n, event in enumerate(rolled.events, 1))
    yield from ("", f"adjectives  {', '.join(rolled.adjectives)}")
    yield f"attacks  {', '.join(f'{attack.loss} {attack.stat}' for attack in rolled.attacks)}"
    yield (
        f"checks  {len(rolled.checks)} ready rolled, of which {sum(c.attacked for c in rolled.checks)} bring an attack"
    )


def _passenger(path: str, passenger: Passenger) -> Iterator[str]:
    played_by = f", played by {passenger.player}" if passenger.player else ""
    yield f"{path}  {passenger.name} ({passenger.seat}), {passenger.occupation}{played_by}"
    yield "  " + "  ".join(f"{stat.title()} {rank}" for stat, rank in passenger.stats.ranks().items())
    yield f"  Story: {passenger.story}"
    for text, test in zip(passenger.complications, passenger.complication_tests, strict=True):
        yield f"    {place_name(test.place)}, {test.stat.title()}: {text}"
    yield f"  Carry-on: {passenger.item}"
    yield f"  Tie: {passenger.tie}"
