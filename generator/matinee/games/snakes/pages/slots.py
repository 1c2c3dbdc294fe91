"""What several Snakes sheets have in common: their templates' folder, and the slots for the flight."""

from matinee.design.pieces import Filling, TemplateFolder
from matinee.games.snakes import house_rules, odds, rules
from matinee.games.snakes.pages import look, tracks, wording
from matinee.games.snakes.pages.art import airliner, pictograms, snake
from matinee.games.snakes.records import Rolled

TEMPLATES = TemplateFolder(
    "snakes",
    {"rules": rules, "ours": house_rules, "odds": odds, "wording": wording, "pocket": False}
    | {"look": look, "snakes": snake, "pictograms": pictograms, "airliner": airliner, "tracks": tracks},
)

Slots = dict[str, Filling]


def masthead(rolled: Rolled) -> Slots:
    flight = "All flights" if rolled.is_any_flight else f"Flight {rolled.flight.number}"
    return {"airline": rolled.flight.airline.name, "flight": flight}


def journey(rolled: Rolled) -> Slots:
    route = rolled.flight.route
    hours = "Too long" if rolled.is_any_flight else f"{rolled.clock.hours} hours"
    return {"origin": route.origin.city, "destination": route.destination.city, "hours": hours}


def pace(rolled: Rolled, *, house: bool) -> str:
    if house:
        return f"This flight lasts about {round(house_rules.rounds(rolled.pace, rolled.clock.hours))} rounds."
    checks = odds.expected_checks(rolled.clock.hours)
    each = checks / len(rolled.cast)
    if len(rolled.cast) == 1:
        share = ""
    elif each >= 1:
        share = f", or {round(each)} each"
    else:
        share = ", or under one each"
    return f"This flight lasts about {round(checks)} checks{share}."
