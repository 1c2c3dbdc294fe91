"""The sheets that the whole table shares: Start here, the rules and the flight clock."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from matinee.design.contents import print_note_slots
from matinee.design.picture import Span
from matinee.design.pieces import Printable, PrintNotes, Sheet, shared
from matinee.games.snakes import house_rules, odds, rules
from matinee.games.snakes.convention import NOTES, running_time
from matinee.games.snakes.pages import clock, passes, pocket, route_map, snakemaster, tracks
from matinee.games.snakes.pages.contents import contents
from matinee.games.snakes.pages.example import house_example, play_example
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.pages.slots import TEMPLATES, journey, masthead, pace
from matinee.games.snakes.records import COMPLICATIONS, Rolled


def start_here(rolled: Rolled, print_notes: PrintNotes, *, house: bool) -> Sheet:
    slots = masthead(rolled) | journey(rolled) | _party(rolled, house=house)
    notes = f"{rolled.content_notes(NOTES)} Ask the table first. Anyone may wave a scene away or swap a Story."
    slots["notes"] = (Span(notes, replace(STYLES["roomy"], floor=7.5)),)
    slots |= print_note_slots(print_notes, partial(contents, print_notes.contents[1:]))
    return replace(_start(print_notes.cutting, house=house), slots=slots)


def _party(rolled: Rolled, *, house: bool) -> dict[str, str]:
    if rolled.is_any_flight:
        own = "Each flight’s envelope has its passes, clock, cabin map and SnakeMaster’s pages."
        return {"players": f"Up to {rolled.pace}", "pace": own}
    hours, advice = rolled.clock.hours, pace(rolled, house=house)
    advice += f" Allow {running_time(rolled, house=house)} to play."
    if not house and odds.expected_checks(hours) < COMPLICATIONS * len(rolled.cast) and hours < rules.HOURS[-1]:
        advice += " A longer flight would play better."
    return {"players": str(len(rolled.cast)), "pace": advice}


def _start(cutting: str, *, house: bool) -> Sheet:
    return TEMPLATES.sheet("start", {}, cutting=cutting, house=house)


def safety_card(rolled: Rolled, *, house: bool) -> Printable:
    return [replace(sheet, slots=masthead(rolled)) for sheet in _rules(house=house)]


def _rules(*, house: bool) -> Iterator[Sheet]:
    yield TEMPLATES.sheet("safety", {}, example=play_example(), house=house)
    if house:
        yield TEMPLATES.sheet("house", {}, example=house_example())


def flight_clock(rolled: Rolled, *, house: bool) -> Printable:
    route, players, hours = rolled.flight.route, rolled.pace, rolled.clock.hours
    slots = masthead(rolled) | journey(rolled)
    slots |= {
        "over": route.over,
        "route": partial(route_map.route_map, route, hours),
        "boxes": shared(clock.clock, hours, house_rules.approach_boxes(players, hours) if house else 0),
    }
    if house:
        slots["runway"] = shared(tracks.landing_track, house_rules.landing_length(players, hours))
    return [replace(_clock_page(hours, house=house), slots=slots)]


def _clock_page(hours: int, *, house: bool) -> Sheet:
    return TEMPLATES.sheet("clock", {}, rows=clock.grid(hours)[1], house=house)


def blanks(cutting: str) -> Iterator[Sheet]:
    for house in (True, False):
        yield _start(cutting, house=house)
        yield from _rules(house=house)
        yield from passes.blanks(house=house)
        yield from (_clock_page(hours, house=house) for hours in rules.HOURS)
        yield from snakemaster.blanks(house=house)
        yield from pocket.blanks(house=house)
