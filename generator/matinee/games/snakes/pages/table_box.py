"""The table box, whose pieces belong to no one flight."""

from msgspec.structs import replace

from matinee.contract.convention import TableBoxGuide
from matinee.games.snakes.records import ANY_LENGTH, Airline, Clock, Rolled


def _any_flight(rolled: Rolled, seats: int) -> Rolled:
    anywhere = replace(rolled.flight.route.origin, city="Anywhere", code="ANY")
    flight = replace(
        rolled.flight,
        airline=Airline("Every airline", "", "The snakes fly with all of us."),
        number="Standby",
        route=replace(rolled.flight.route, origin=anywhere, destination=anywhere),
    )
    return replace(rolled, flight=flight, clock=Clock([], ANY_LENGTH), paced_for=seats)


TABLE_BOX = TableBoxGuide(
    letters="SN",
    for_anyone=_any_flight,
    tidying="Shuffle both decks, and put everything back in the box.",
    written_on=("blank-pass", "check-strips"),
    options=("content", "content_only"),
)
