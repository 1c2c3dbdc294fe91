"""Boarding passes: the players', the spares' and the blank one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from matinee.design.large_print import Block, said
from matinee.design.picture import Span, barcode, pencil
from matinee.design.pieces import Printable, Sheet, shared
from matinee.games.snakes import house_rules, rules
from matinee.games.snakes.pages import tracks
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.pages.slots import TEMPLATES, Slots, journey
from matinee.games.snakes.records import Passenger, Rolled

COPY_THE_TRACK = "Copy the boxes of the Story track from another pass."
_ROOM_FOR_TIES = 360  # letters. With more, a pass only names those who are tied to it


def boarding_passes(rolled: Rolled, *, house: bool) -> Printable:
    return [_pass(rolled, passenger, "Boarding pass", house=house) for passenger in rolled.cast]


def spares(rolled: Rolled, *, house: bool) -> Printable:
    return [_pass(rolled, passenger, "Spare passenger", house=house) for passenger in rolled.spares]


def blank_pass(rolled: Rolled, *, house: bool) -> Printable:
    slots = _ticket(rolled, house=house)
    slots |= {"kind": "Self check-in", "barcode": partial(barcode, rolled.flight.number)}
    slots |= {stat: shared(tracks.stat_track, stat, None) for stat in rules.STATS}
    return [TEMPLATES.sheet("pass", slots, blank=True, house=house)]


def blanks(*, house: bool) -> Iterator[Sheet]:
    return (TEMPLATES.sheet("pass", {}, blank=blank, house=house) for blank in (False, True))


def others_ties(rolled: Rolled, passenger: Passenger) -> Sequence[tuple[str, str]]:
    """Tell a passenger of the ties that name them, each as a lead and the words that follow it."""
    # A latecomer, like a spare, tells of their own tie, because the other passes have been printed.
    others = [other for other in rolled.cast[: rolled.pace] if other.is_tied_to(passenger)]
    told = [(f"{other.name} has been told:", f"“{other.tie}”") for other in others]
    if len(told) <= 2 and len(passenger.tie) + sum(len(lead + words) for lead, words in told) <= _ROOM_FOR_TIES:
        return told
    if not others:
        return []
    return [("Ask these passengers how they know you:", f"{', '.join(other.seat for other in others)}.")]


def story_and_ties(rolled: Rolled, passenger: Passenger) -> list[Block]:
    """Give a pass's sentences, for large print and for a handout."""
    own = (("Your Story:", passenger.story), ("Carry-on:", passenger.item), ("Your tie:", passenger.tie))
    return [said(lead, words) for lead, words in (*own, *others_ties(rolled, passenger))]


def _ticket(rolled: Rolled, *, house: bool) -> Slots:
    flight, route = rolled.flight, rolled.flight.route
    slots = journey(rolled) | {
        "airline": flight.airline.name,
        "slogan": flight.airline.slogan,
        "number": flight.number,
        "origin-code": route.origin.code,
        "destination-code": route.destination.code,
    }
    if house and rolled.is_any_flight:
        slots["progress"] = (Span(COPY_THE_TRACK, STYLES["aside"], "soft"),)
    elif house:
        slots["progress"] = shared(tracks.story_track, house_rules.track_length(rolled.pace, rolled.clock.hours))
    return slots


def _pass(rolled: Rolled, passenger: Passenger, kind: str, *, house: bool) -> Sheet:
    played_by = f"   played by {passenger.player}" if passenger.player else ""
    others = others_ties(rolled, passenger)
    ties = [Span(passenger.tie, STYLES["small-print" if others else "roomy"])]
    for lead, words in others:
        ties += [Span(f"{lead} ", STYLES["small-strong"], gap=0.4), Span(words, STYLES["small-print"])]
    slots = _ticket(rolled, house=house) | {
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
        "tie": tuple(ties),
        "barcode": partial(barcode, passenger.name + passenger.seat),
    }
    for stat, rank in passenger.stats.ranks().items():
        slots[stat] = shared(tracks.stat_track, stat, rank)
        slots[f"{stat}/rank"] = str(rank)
    return replace(TEMPLATES.sheet("pass", slots, blank=False, house=house), title=passenger.name)
