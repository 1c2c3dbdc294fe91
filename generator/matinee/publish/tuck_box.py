"""What goes in a kit's tuck box, and so how large the box is."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from matinee.base.errors import MatineeError, mention
from matinee.design.picture import Point
from matinee.design.pieces import Cutouts, Deck, Piece, Printable
from matinee.design.tuck_box import Holdings
from matinee.printing.layout.box_net import Size
from matinee.printing.layout.imposition import Setup
from matinee.printing.pages.tuck_box import can_print

_LOOSE_TO_A_LAYER = 2  # four tokens would tile a card, but loose ones never lie so neatly


class Packed(NamedTuple):
    holdings: Holdings
    size: Size
    too_large: list[str]  # the titles of large-print decks that no box from this paper could hold


def packed(
    made: Mapping[Piece, Printable], as_printed: Callable[[Piece, Printable], Printable], setup: Setup
) -> Packed:
    """Size a box for every deck, tokens included. A kit that has no decks gets a box for its small cut-outs.

    In large print the decks are of several sizes, and the box is for the largest that the paper allows.
    """
    decks = {piece: as_printed(piece, each) for piece, each in made.items() if isinstance(each, Deck) and each.faces}
    held = {piece: each for piece, each in decks.items() if isinstance(each, Deck | Cutouts)}
    cutouts = {piece: each for piece, each in made.items() if isinstance(each, Cutouts)}
    held = held or {piece: each for piece, each in cutouts.items() if _lies_within(each.size, setup.card)}
    if not held:
        raise MatineeError(
            f"The box would be empty: this kit has no cards or counters that fit one, or {mention('skip')} "
            "leaves them all out."
        )
    for card in sorted({_card(each, setup) for each in held.values()}, key=math.prod, reverse=True):
        inside = {piece: each for piece, each in held.items() if _lies_within(_card(each, setup), card)}
        size = Size.holding(card, sum(_layers(each, card, setup) for each in inside.values()))
        if can_print(size, setup.paper):
            break
    holdings = [(len(each.faces), piece.title) for piece, each in inside.items()]
    return Packed(holdings, size, [piece.title for piece in held if piece not in inside])


def _card(held: Deck | Cutouts, setup: Setup) -> Point:
    """Give the width and height that a piece needs, standing upright. No box is smaller than an ordinary card."""
    width, height = setup.card if isinstance(held, Deck) else sorted(held.size)
    return setup.card if _lies_within((width, height), setup.card) else (width, height)


def _lies_within(size: Point, room: Point) -> bool:
    return min(size) <= min(room) and max(size) <= max(room)


def _layers(held: Deck | Cutouts, card: Point, setup: Setup) -> int:
    """Count the thicknesses of card that a piece adds to the stack."""
    is_loose = held.tokens if isinstance(held, Deck) else 4 * math.prod(held.size) <= math.prod(card)
    layers = math.ceil(len(held.faces) / _LOOSE_TO_A_LAYER) if is_loose else len(held.faces)
    return layers * 2 if isinstance(held, Deck) and setup.backs == "fold" else layers
