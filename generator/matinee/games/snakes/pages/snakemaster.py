"""The SnakeMaster's pages: the passenger manifest, and the checklist."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from matinee.design.picture import Span
from matinee.design.pieces import Printable, Sheet
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.pages import manifest
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.pages.slots import TEMPLATES, Slots, masthead, pace
from matinee.games.snakes.records import MOST_PLAYERS, MOST_SPARES, Passenger, Rolled

_MANIFEST_ROWS = 5
_LEAVES_ROOM = 3  # a page with no more passengers than this also has the crew and the bystanders
_BOLD_STORY = 115  # a longer one keeps to its line only in the lighter, narrower type
_ROOM_FOR_NAMES = 46  # letters. With more, the real player's name moves from the heading to the last lines


def pages(rolled: Rolled, *, house: bool) -> Printable:
    """Make the manifest, with the checklist facing the last of its pages that has a player on it."""
    everyone, players = [*rolled.cast, *rolled.spares], len(rolled.cast)
    shares = _shares(players, len(rolled.spares))
    sheets = [_manifest(rolled, [(everyone[n], n >= players) for n in share], house=house) for share in shares]
    sheets.insert(sum(share[0] < players for share in shares), _checklist(rolled, house=house))
    return sheets


def blanks(*, house: bool) -> Iterator[Sheet]:
    yield _checklist_page(house=house)
    for players, spares in product(range(1, MOST_PLAYERS + 1), range(MOST_SPARES + 1)):
        yield from (_manifest_page([n >= players for n in share]) for share in _shares(players, spares))


def _shares(players: int, spares: int) -> list[range]:
    """Share the passengers among pages. The first takes all the players if it can, or else they share evenly."""
    everyone = players + spares
    size = math.ceil(everyone / math.ceil(everyone / _MANIFEST_ROWS))
    if players <= _MANIFEST_ROWS < everyone:
        size = players
    return [range(first, min(first + size, everyone)) for first in range(0, everyone, size)]


def how_to_use(*, house: bool) -> tuple[Span, ...]:
    how = (
        "Read out the complication that holds the first empty box on that player’s Story track."
        if house
        else "Each Story has three complications. They are prompts, to use in any order or not at all."
    )
    return Span("SnakeMaster only. ", STYLES["strong"]), Span(how, STYLES["body"])


def _manifest(rolled: Rolled, listed: Sequence[tuple[Passenger, bool]], *, house: bool) -> Sheet:
    """Make one page of the manifest. Each passenger comes with whether they are a spare."""
    slots = masthead(rolled) | {"how": how_to_use(house=house)}
    for n, (passenger, _) in enumerate(listed, 1):
        slots |= {f"{n}/{name}": filling for name, filling in _entry(passenger).items()}
    if len(listed) <= _LEAVES_ROOM:
        slots["others"] = partial(manifest.others, rolled)
    return replace(_manifest_page([spare for _, spare in listed]), slots=slots)


def _entry(passenger: Passenger) -> Slots:
    heading = [Span(passenger.name, STYLES["listed"]), Span(f"  {passenger.occupation}", STYLES["aside"])]
    plain, strong = STYLES["small-print"], STYLES["small-strong"]
    details = [Span("Carry-on: ", strong), Span(passenger.item, plain)]
    if len(passenger.name + passenger.occupation + passenger.player) > _ROOM_FOR_NAMES and passenger.player:
        details += [Span("   Played by: ", strong), Span(passenger.player, plain)]
    elif passenger.player:
        heading.append(Span(f"  ({passenger.player})", STYLES["listed"]))
    slots: Slots = {
        "seat": passenger.seat,
        "name": tuple(heading),
        "stats": partial(manifest.stat_line, passenger.stats.ranks()),
        "story": (Span(passenger.story, STYLES["goal" if len(passenger.story) <= _BOLD_STORY else "roomy"]),),
        "carry-on and tie": (*details, Span("Tie: ", strong, gap=0), Span(passenger.tie, plain)),
    }
    for k, (text, test) in enumerate(zip(passenger.complications, passenger.complication_tests, strict=True), 1):
        slots[f"test/{k}"] = partial(manifest.test_line, k, test)
        slots[f"complication/{k}"] = text
    return slots


def _manifest_page(spares: Sequence[bool]) -> Sheet:
    return TEMPLATES.sheet("manifest", {}, spares=spares, others=len(spares) <= _LEAVES_ROOM)


def opening(rolled: Rolled) -> Slots:
    """Give what the SnakeMaster reads out to begin."""
    flight, route = rolled.flight, rolled.flight.route
    return {
        "welcome": (
            f"“Thank you for choosing {flight.airline.name}. We are halfway to {route.destination.city}, "
            f"somewhere over {route.over}, with {rolled.clock.hours} hours to go. Do sit back and relax.”"
        ),
        "release-place": place_name(flight.release.place),
        "release": flight.release.text,
        "reason": route.reason,
    }


def _checklist(rolled: Rolled, *, house: bool) -> Sheet:
    route = rolled.flight.route
    slots = masthead(rolled) | opening(rolled)
    slots |= {
        "adjectives": ", ".join(rolled.adjectives),
        "pace": pace(rolled, house=house),
        "landing": f"“Welcome to {route.destination.city}. Take care when opening the overhead bins.”",
    }
    return replace(_checklist_page(house=house), slots=slots)


def _checklist_page(*, house: bool) -> Sheet:
    return TEMPLATES.sheet("checklist", {}, house=house)
