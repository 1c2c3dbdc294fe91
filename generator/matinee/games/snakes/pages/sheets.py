"""Rolled data in; the sheets of a Snakes kit out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from matinee.base.errors import flag
from matinee.design.contents import print_note_slots
from matinee.design.picture import Span, barcode, pencil
from matinee.design.pieces import (
    Filling,
    Printable,
    PrintNotes,
    Sheet,
    TemplateFolder,
    shared,
)
from matinee.games.snakes import odds, rules
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.convention import NOTES
from matinee.games.snakes.pages import clock, look, manifest, passes, route_map
from matinee.games.snakes.pages.art import airliner, pictograms, snake
from matinee.games.snakes.pages.contents import contents
from matinee.games.snakes.pages.example import play_example
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.records import COMPLICATIONS, MOST_PLAYERS, MOST_SPARES, Passenger, Rolled

_MANIFEST_ROWS = 7
_TWO_ACROSS = 7  # the checklist lists more passengers than this in three columns
_BOLD_STORY = 115  # a longer one keeps to its line only in the lighter, narrower type
_ROOMY_ROWS = 5  # a manifest page with no more than this also has room for carry-ons and ties
_TEMPLATES = TemplateFolder(
    "snakes",
    {"rules": rules, "odds": odds, "look": look, "snakes": snake, "pictograms": pictograms, "airliner": airliner},
)

Slots = dict[str, Filling]


def _masthead(rolled: Rolled) -> Slots:
    return {"airline": rolled.flight.airline.name, "flight": f"Flight {rolled.flight.number}"}


def _route(rolled: Rolled) -> Slots:
    route = rolled.flight.route
    return {"origin": route.origin.city, "destination": route.destination.city, "hours": f"{rolled.clock.hours} hours"}


def start_here(rolled: Rolled, print_notes: PrintNotes) -> Sheet:
    pace = _pace(rolled)
    if _shortcut(rolled) and rolled.clock.hours < rules.HOURS[-1]:
        pace += f" That is tight: {flag('hours')} makes a longer one."
    slots = _masthead(rolled) | _route(rolled)
    slots |= {
        "players": str(len(rolled.cast)),
        "pace": pace,
    }
    slots |= print_note_slots(print_notes, partial(contents, print_notes.contents[1:]))
    return replace(_start(print_notes.cutting), slots=slots)


def _start(cutting: str) -> Sheet:
    return _TEMPLATES.sheet("start", {}, cutting=cutting, notes=NOTES)


def _pace(rolled: Rolled) -> str:
    checks = odds.expected_checks(rolled.clock.hours)
    each = checks / len(rolled.cast)
    if len(rolled.cast) == 1:
        share = ""
    elif each >= 1:
        share = f", or {round(each)} each"
    else:
        share = ", or under one each"
    return f"This flight lasts about {round(checks)} checks{share}."


def _shortcut(rolled: Rolled) -> str:
    """Say where a short flight's complications start, so that everyone can hope to reach a finale."""
    each = odds.expected_checks(rolled.clock.hours) / len(rolled.cast)
    if each >= COMPLICATIONS:
        return ""
    return f"Short flight: start everyone at {'number 2' if each >= COMPLICATIONS - 1 else 'their finale'}."


def _ticket(rolled: Rolled) -> Slots:
    flight, route = rolled.flight, rolled.flight.route
    return _route(rolled) | {
        "airline": flight.airline.name,
        "slogan": flight.airline.slogan,
        "number": flight.number,
        "origin-code": route.origin.code,
        "destination-code": route.destination.code,
    }


def _pass(rolled: Rolled, passenger: Passenger, kind: str) -> Sheet:
    played_by = f"   played by {passenger.player}" if passenger.player else ""
    slots: Slots = _ticket(rolled)
    slots |= {
        "kind": kind,
        "tent-name": passenger.name,
        "tent-occupation": (
            Span(passenger.occupation, STYLES["brand"], "soft"),
            Span(played_by, STYLES["player"], "soft"),
        ),
        "player": passenger.player or pencil("Played by"),
        "tent-seat": passenger.seat,
        "name": passenger.name,
        "occupation": passenger.occupation,
        "seat": passenger.seat,
        "story": passenger.story,
        "item": passenger.item,
        "tie": passenger.tie,
        "barcode": partial(barcode, passenger.name + passenger.seat),
    }
    for stat, rank in passenger.stats.ranks().items():
        slots[stat] = shared(passes.stat_track, stat, rank)
        slots[f"{stat}/rank"] = str(rank)
    return _TEMPLATES.sheet("pass", slots, blank=False)


def boarding_passes(rolled: Rolled) -> Printable:
    return [_pass(rolled, passenger, "Boarding pass") for passenger in rolled.cast]


def spares(rolled: Rolled) -> Printable:
    return [_pass(rolled, passenger, "Spare passenger") for passenger in rolled.spares]


def blank_pass(rolled: Rolled) -> Printable:
    slots = _ticket(rolled)
    slots |= {"kind": "Self check-in", "barcode": partial(barcode, rolled.flight.number)}
    slots |= {stat: shared(passes.stat_track, stat, None) for stat in rules.STATS}
    return [_TEMPLATES.sheet("pass", slots, blank=True)]


def safety_card(rolled: Rolled) -> Printable:
    return [_TEMPLATES.sheet("safety", _masthead(rolled), example=play_example())]


def flight_clock(rolled: Rolled) -> Printable:
    route = rolled.flight.route
    slots = _masthead(rolled) | _route(rolled)
    slots |= {
        "over": route.over,
        "route": partial(route_map.route_map, route, rolled.clock.hours),
        "boxes": shared(clock.clock, rolled.clock.hours),
    }
    _, rows = clock.grid(rolled.clock.hours)
    return [_TEMPLATES.sheet("clock", slots, rows=rows)]


def snakemaster(rolled: Rolled) -> Printable:
    """Make the SnakeMaster's pages: the checklist, and a manifest of one or two pages."""
    everyone = [(p, False) for p in rolled.cast] + [(p, True) for p in rolled.spares]
    pages = _manifest_pages(len(rolled.cast), len(rolled.spares))
    first, *rest = (_manifest(rolled, [everyone[n] for n in page]) for page in pages)
    # The checklist faces the last page that has a player on it.
    return (
        [first, *rest, _checklist(rolled)] if len(pages[0]) < len(rolled.cast) else [first, _checklist(rolled), *rest]
    )


def _manifest_pages(players: int, spares: int) -> list[range]:
    """Share out the passengers. The first page takes all the players if it can, or else two share evenly."""
    if (everyone := players + spares) <= _MANIFEST_ROWS:
        return [range(everyone)]
    split = players if players <= _MANIFEST_ROWS else math.ceil(everyone / 2)
    return [range(split), range(split, everyone)]


def _manifest(rolled: Rolled, listed: Sequence[tuple[Passenger, bool]]) -> Sheet:
    """Make one page of the manifest. Each passenger comes with whether they are a spare."""
    roomy = len(listed) <= _ROOMY_ROWS
    bold, light = ("goal", "roomy") if roomy else ("strong", "body")
    slots = _masthead(rolled)
    slots["how"] = (
        Span("SnakeMaster only. ", STYLES["strong"]),
        Span("One complication a turn, in order. Pass the finale to win. ", STYLES["body"]),
        Span(_shortcut(rolled), STYLES["strong"]),
    )
    for n, (passenger, _) in enumerate(listed, 1):
        slots |= {
            f"{n}/seat": passenger.seat,
            f"{n}/name": (Span(passenger.name, STYLES["listed"]), Span(f"  {passenger.occupation}", STYLES["aside"])),
            f"{n}/stats": partial(manifest.stat_line, passenger.stats.ranks()),
            f"{n}/story": (Span(passenger.story, STYLES[bold if len(passenger.story) <= _BOLD_STORY else light]),),
        }
        if roomy:
            slots[f"{n}/carry-on and tie"] = (
                Span("Carries: ", STYLES["tight-strong"]),
                Span(passenger.item, STYLES["tight"]),
                Span("Knows: ", STYLES["tight-strong"], gap=0),
                Span(passenger.tie, STYLES["tight"]),
            )
        for k, (text, test) in enumerate(zip(passenger.complications, passenger.complication_tests, strict=True), 1):
            slots[f"{n}/test/{k}"] = partial(manifest.test_line, k, test)
            slots[f"{n}/complication/{k}"] = text
    return replace(_manifest_page([spare for _, spare in listed]), slots=slots)


def _manifest_page(spares: Sequence[bool]) -> Sheet:
    return _TEMPLATES.sheet("manifest", {}, spares=spares, roomy=len(spares) <= _ROOMY_ROWS)


def _checklist(rolled: Rolled) -> Sheet:
    flight, route, everyone = rolled.flight, rolled.flight.route, [*rolled.cast, *rolled.spares]
    slots = _masthead(rolled) | {
        "welcome": (
            f"“Thank you for choosing {flight.airline.name}. We are halfway to {route.destination.city}, "
            f"somewhere over {route.over}, with {rolled.clock.hours} hours to go. Do sit back and relax.”"
        ),
        "release-place": place_name(flight.release.place),
        "release": flight.release.text,
        "reason": route.reason,
        "adjectives": ", ".join(rolled.adjectives),
        "pace": _pace(rolled),
        "shortcut": _shortcut(rolled),
        "landing": f"“Welcome to {route.destination.city}. Take care when opening the overhead bins.”",
    }
    for n, passenger in enumerate(everyone, 1):
        spare = "  spare" if n > len(rolled.cast) and len(everyone) <= _TWO_ACROSS else ""
        slots[f"{n}/name"] = (Span(passenger.name, STYLES["listed"]), Span(spare, STYLES["aside"], "soft"))
    return replace(_checklist_page(len(everyone)), slots=slots)


def _checklist_page(passengers: int) -> Sheet:
    return _TEMPLATES.sheet("checklist", {}, passengers=passengers, across=2 if passengers <= _TWO_ACROSS else 3)


def blanks(cutting: str) -> Iterator[Sheet]:
    yield _start(cutting)
    yield _TEMPLATES.sheet("safety", {}, example=play_example())
    yield from (_TEMPLATES.sheet("pass", {}, blank=blank) for blank in (False, True))
    yield from (_TEMPLATES.sheet("clock", {}, rows=clock.grid(hours)[1]) for hours in rules.HOURS)
    for players, spare_count in product(range(1, MOST_PLAYERS + 1), range(MOST_SPARES + 1)):
        yield _checklist_page(players + spare_count)
        yield from (_manifest_page([n >= players for n in page]) for page in _manifest_pages(players, spare_count))
