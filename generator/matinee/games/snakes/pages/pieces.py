"""Rolled data in; the pieces of a Snakes kit out."""

from collections.abc import Callable
from functools import partial

from matinee.design.pieces import Deck, DrawnPage, Piece, Printable
from matinee.games.snakes.pages import cabin_map, cards, sheets, strips
from matinee.games.snakes.records import Rolled


def _cabin_map(rolled: Rolled) -> Printable:
    return [DrawnPage(partial(cabin_map.cabin_map, rolled))]


def _event_cards(rolled: Rolled) -> Deck:
    faces = [partial(cards.event_card, event) for event in rolled.events]
    return Deck.with_back("Event", faces, partial(cards.back, "Event"))


def _attack_cards(rolled: Rolled) -> Deck:
    faces = [partial(cards.attack_card, attack) for attack in rolled.attacks]
    return Deck.with_back("Attack", faces, partial(cards.back, "Attack"))


def _check_strips(rolled: Rolled) -> Printable:
    return [DrawnPage(partial(strips.strips, rolled.checks))]


PIECES: dict[Piece, Callable[[Rolled], Printable]] = {
    Piece("snakemaster", "SnakeMaster’s pages", "gm", "Side by side, out of the players’ sight."): sheets.snakemaster,
    Piece("safety-card", "Safety card", "players", "All the rules. Teach from it."): sheets.safety_card,
    Piece(
        "boarding-passes", "Boarding passes and name tents", "players", "One each. Fold, don’t cut.", fillable=True
    ): sheets.boarding_passes,
    Piece("spares", "Spare passengers", "players", "For players whose characters die.", fillable=True): sheets.spares,
    Piece(
        "blank-pass", "Blank pass", "players", "To make your own passenger.", "optional", fillable=True
    ): sheets.blank_pass,
    Piece("flight-clock", "Flight clock", "players", "In the middle of the table."): sheets.flight_clock,
    Piece("cabin-map", "Cabin map", "map", "Seats, places, crew and bystanders."): _cabin_map,
    Piece("event-cards", "Event cards", "cards", "Trouble for a quiet cabin.", "optional"): _event_cards,
    Piece("attack-cards", "Attack cards", "cards", "The attack table, ready rolled.", "if no dice"): _attack_cards,
    Piece("check-strips", "Check strips", "gm", "Checks, ready rolled.", "if no dice"): _check_strips,
}
