"""Rolled data in; the pieces of a Snakes kit out."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from matinee.design.picture import Span, barcode, pencil
from matinee.design.pieces import Deck, DrawnPage, Face, Filling, Piece, Printable, PrintNotes, Sheet, shared
from matinee.games.snakes import odds, rules
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.convention import NOTES
from matinee.games.snakes.pages import cabin_map, cards, clock, look, manifest, passes, route_map, strips
from matinee.games.snakes.pages.art import airliner, pictograms, snake
from matinee.games.snakes.pages.example import play_example
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.records import COMPLICATIONS, Passenger, Rolled

_MANIFEST_ROWS = 7
_BOLD_STORY = 115  # a longer one keeps to its line only in the lighter, narrower type
_ROOMY_ROWS = 5  # a manifest page with no more than this also has room for carry-ons and ties
_SHARED = {"rules": rules, "odds": odds, "look": look, "snakes": snake, "pictograms": pictograms, "airliner": airliner}

Slots = dict[str, Filling]


def _sheet(name: str, slots: Slots, **layout: object) -> Sheet:
    return Sheet(f"snakes/{name}.html", slots, _SHARED | layout)


def _masthead(rolled: Rolled) -> Slots:
    return {"airline": rolled.flight.airline.name, "flight": f"Flight {rolled.flight.number}"}


def _route(rolled: Rolled) -> Slots:
    route = rolled.flight.route
    return {"origin": route.origin.city, "destination": route.destination.city, "hours": f"{rolled.clock.hours} hours"}


def start_here(rolled: Rolled, print_notes: PrintNotes) -> Sheet:
    rushed = _shortcut(rolled) and rolled.clock.hours < rules.HOURS[-1]
    slots = _masthead(rolled) | _route(rolled)
    slots |= {
        "players": str(len(rolled.cast)),
        "pace": _pace(rolled) + (" That is tight: --hours makes a longer one." if rushed else ""),
        "command": print_notes.command,
    }
    return _sheet("start", slots, print_notes=print_notes.frame, notes=NOTES)


def _pace(rolled: Rolled) -> str:
    checks = odds.expected_checks(rolled.clock.hours)
    each = checks / len(rolled.cast)
    share = "" if len(rolled.cast) == 1 else f", or {round(each)} each" if each >= 1 else ", or under one each"
    return f"This flight lasts about {round(checks)} checks{share}."


def _shortcut(rolled: Rolled) -> str:
    """Where to start the complications, so that everyone can hope to reach a finale."""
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
    slots: Slots = _ticket(rolled)
    slots |= {
        "kind": kind,
        "tent-name": passenger.name,
        "tent-occupation": (
            Span(passenger.occupation, STYLES["brand"], "soft"),
            Span(f"   played by {passenger.player}" * bool(passenger.player), STYLES["player"], "soft"),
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
        slots[stat], slots[f"{stat}/rank"] = shared(passes.stat_track, stat, rank), str(rank)
    return _sheet("pass", slots, blank=False)


def _blank_pass(rolled: Rolled) -> Printable:
    slots = _ticket(rolled)
    slots |= {"kind": "Self check-in", "barcode": partial(barcode, rolled.flight.number)}
    slots |= {stat: shared(passes.stat_track, stat, None) for stat in rules.STATS}
    return [_sheet("pass", slots, blank=True)]


def _safety_card(rolled: Rolled) -> Printable:
    return [_sheet("safety", _masthead(rolled), example=play_example())]


def _flight_clock(rolled: Rolled) -> Printable:
    route = rolled.flight.route
    slots = _masthead(rolled) | _route(rolled)
    slots |= {
        "over": route.over,
        "route": partial(route_map.route_map, route, rolled.clock.hours),
        "boxes": shared(clock.clock, rolled.clock.hours),
    }
    return [_sheet("clock", slots, rows=clock.grid(rolled.clock.hours)[1])]


def _panel(rolled: Rolled) -> Printable:
    everyone = [(p, False) for p in rolled.cast] + [(p, True) for p in rolled.spares]
    # The first manifest faces the checklist, so it takes all the players if it can. Otherwise two pages share evenly.
    split = len(everyone) if len(everyone) <= _MANIFEST_ROWS else len(rolled.cast)
    if split > _MANIFEST_ROWS:
        half = math.ceil(len(everyone) / 2)
        return [_manifest(rolled, everyone[:half]), _manifest(rolled, everyone[half:]), _checklist(rolled)]
    overflow = [_manifest(rolled, everyone[split:])] if everyone[split:] else []
    return [_manifest(rolled, everyone[:split]), _checklist(rolled), *overflow]


def _manifest(rolled: Rolled, listed: Sequence[tuple[Passenger, bool]]) -> Sheet:
    slots, roomy = _masthead(rolled), len(listed) <= _ROOMY_ROWS
    slots["how"] = (
        Span("SnakeMaster only. ", STYLES["strong"]),
        Span("One complication a turn, in order. Pass the finale to win. ", STYLES["body"]),
        Span(_shortcut(rolled), STYLES["strong"]),
    )
    for n, (passenger, _) in enumerate(listed, 1):
        bold, light = ("goal", "roomy") if roomy else ("strong", "body")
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
    return _sheet("manifest", slots, spares=[spare for _, spare in listed], roomy=roomy)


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
    across = 2 if len(everyone) < 8 else 3
    for n, passenger in enumerate(everyone, 1):
        spare = "  spare" if n > len(rolled.cast) and across < 3 else ""
        slots[f"{n}/name"] = (Span(passenger.name, STYLES["listed"]), Span(spare, STYLES["aside"], "soft"))
    return _sheet("checklist", slots, passengers=len(everyone), across=across)


def _deck(name: str, faces: Sequence[Face]) -> Deck:
    return Deck(name, faces, [partial(cards.back, name)] * len(faces))


PIECES: dict[Piece, Callable[[Rolled], Printable]] = {
    Piece("snakemaster", "SnakeMaster’s pages", "gm", "Side by side, out of the players’ sight."): _panel,
    Piece("safety-card", "Safety card", "players", "All the rules. Teach from it."): _safety_card,
    Piece(
        "boarding-passes", "Boarding passes and name tents", "players", "One each. Fold, don’t cut.", fillable=True
    ): (lambda rolled: [_pass(rolled, passenger, "Boarding pass") for passenger in rolled.cast]),
    Piece("spares", "Spare passengers", "players", "For players whose characters die.", fillable=True): (
        lambda rolled: [_pass(rolled, passenger, "Spare passenger") for passenger in rolled.spares]
    ),
    Piece("blank-pass", "Blank pass", "players", "To make your own passenger.", "optional", fillable=True): _blank_pass,
    Piece("flight-clock", "Flight clock", "players", "In the middle of the table."): _flight_clock,
    Piece("cabin-map", "Cabin map", "map", "Seats, places, crew and bystanders."): (
        lambda rolled: [DrawnPage(partial(cabin_map.cabin_map, rolled))]
    ),
    Piece("event-cards", "Event cards", "cards", "Trouble for a quiet cabin.", "optional"): (
        lambda rolled: _deck("Event", [partial(cards.event_card, event) for event in rolled.events])
    ),
    Piece("attack-cards", "Attack cards", "cards", "The attack table, ready rolled.", "if no dice"): (
        lambda rolled: _deck("Attack", [partial(cards.attack_card, attack) for attack in rolled.attacks])
    ),
    Piece("check-strips", "Check strips", "gm", "Checks, ready rolled.", "if no dice"): (
        lambda rolled: [DrawnPage(partial(strips.strips, rolled.checks))]
    ),
}
