"""Rolled data in; the pieces of a Snakes kit out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from matinee.design.pieces import Deck, DrawnPage, Piece, Printable
from matinee.games.snakes.pages import cabin_map, cards, passes, pocket, sheets, snakemaster, strips
from matinee.games.snakes.records import Rolled


def _cabin_map(rolled: Rolled) -> Printable:
    return [DrawnPage(partial(cabin_map.cabin_map, rolled))]


def _event_cards(rolled: Rolled) -> Deck:
    faces = [partial(cards.event_card, event) for event in rolled.events]
    return Deck.with_back("Event", faces, partial(cards.back, "Event"), [event.title for event in rolled.events])


def _attack_cards(rolled: Rolled) -> Deck:
    faces = [partial(cards.attack_card, attack) for attack in rolled.attacks]
    titles = [f"Lose {attack.loss} {attack.stat}" for attack in rolled.attacks]
    return Deck.with_back("Attack", faces, partial(cards.back, "Attack"), titles)


def _check_strips(rolled: Rolled) -> Printable:
    return [DrawnPage(partial(strips.strips, rolled.checks))]


def pieces(*, house: bool) -> dict[Piece, Callable[[Rolled], Printable]]:
    spares = Piece("spares", "Spare passengers", "players", "For players whose characters die.", fillable=True)
    events = Piece("event-cards", "Event cards", "cards", "Each round has one.", boxed=True)
    if not house:
        spares = replace(spares, use="For anyone who joins late.", need="optional")
        events = replace(events, use="Trouble for a quiet cabin.", need="optional")
    sheets_by_piece = {
        Piece(
            "snakemaster", "SnakeMaster’s pages", "gm", "Side by side, out of the players’ sight."
        ): snakemaster.pages,
        Piece(
            "safety-card", "Safety card", "players", "All the rules. Teach from it.", boxed=True, overleaf=True
        ): sheets.safety_card,
        Piece(
            "boarding-passes", "Boarding passes and name tents", "players", "One each. Fold, don’t cut.", fillable=True
        ): passes.boarding_passes,
        spares: passes.spares,
        Piece(
            "blank-pass", "Blank pass", "players", "To make your own passenger.", "optional", fillable=True, boxed=True
        ): passes.blank_pass,
        Piece("flight-clock", "Flight clock", "players", "In the middle of the table."): sheets.flight_clock,
    }
    return {
        **{piece: partial(make, house=house) for piece, make in sheets_by_piece.items()},
        Piece("cabin-map", "Cabin map", "map", "For scenery. No rule needs it.", "optional"): _cabin_map,
        events: _event_cards,
        Piece(
            "attack-cards", "Attack cards", "cards", "The attack table, ready rolled.", "if no dice", boxed=True
        ): _attack_cards,
        Piece("check-strips", "Check strips", "gm", "Checks, ready rolled.", "if no dice", boxed=True): _check_strips,
        **pocket.pieces(house=house),
    }
