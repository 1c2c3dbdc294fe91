"""The aircraft: its named places, nose to tail, and its economy seats."""

from typing import Literal, get_args

Place = Literal[
    "cockpit",
    "front-galley",
    "coat-closet",
    "first-class",
    "cocktail-bar",
    "mid-lavatories",
    "exit-row",
    "back-row",
    "rear-galley",
    "rear-lavatory",
    "crew-bunks",
    "cargo-hold",
]
PLACES: tuple[Place, ...] = get_args(Place)

# Nobody in the cast sits in a named place, so going to one always means getting up.
FORWARD_ROWS = range(7, 13)
AFT_ROWS = range(14, 20)
SEAT_BLOCKS = ("AB", "CDE", "FG")
SEATS = tuple(f"{row}{letter}" for row in (*FORWARD_ROWS, *AFT_ROWS) for letter in "".join(SEAT_BLOCKS))


def place_name(place: Place) -> str:
    return place.replace("-", " ").capitalize()
