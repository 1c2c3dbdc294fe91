"""What goes in a kit's tuck box, and so how large the box is."""

import math
from collections.abc import Mapping

from matinee.base.errors import MatineeError, mention
from matinee.design.pieces import Cutouts, Deck, Piece, Printable
from matinee.design.tuck_box import Holdings
from matinee.printing.layout.box_net import Size
from matinee.printing.layout.imposition import Setup

_LOOSE_TO_A_LAYER = 2  # four tokens would tile a card, but loose ones never lie so neatly


def packed(made: Mapping[Piece, Printable], setup: Setup) -> tuple[Holdings, Size]:
    """Size a box for every deck, tokens included. A kit that has no decks gets a box for its small cut-outs."""
    held: dict[Piece, Deck | Cutouts] = {p: each for p, each in made.items() if isinstance(each, Deck) and each.faces}
    held = held or {p: each for p, each in made.items() if isinstance(each, Cutouts) and _is_small(each, setup)}
    if not held:
        raise MatineeError(
            f"The box would be empty: this kit has no cards or counters that fit one, or {mention('skip')} "
            "leaves them all out."
        )
    holdings = [(len(each.faces), piece.title) for piece, each in held.items()]
    return holdings, Size.holding(setup.card, sum(_layers(each, setup) for each in held.values()))


def _is_small(cutouts: Cutouts, setup: Setup) -> bool:
    return all(side <= room for side, room in zip(sorted(cutouts.size), setup.card, strict=True))


def _layers(held: Deck | Cutouts, setup: Setup) -> int:
    """Count the thicknesses of card that a piece adds to the stack."""
    is_deck = isinstance(held, Deck)
    whole_cards = isinstance(held, Deck) and not held.tokens
    layers = len(held.faces) if whole_cards else math.ceil(len(held.faces) / _LOOSE_TO_A_LAYER)
    return layers * 2 if is_deck and setup.backs == "fold" else layers
