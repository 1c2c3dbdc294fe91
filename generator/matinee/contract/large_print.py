"""What a game gives for its large print and its handouts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from matinee.design.handout import Handout
from matinee.design.large_print import LargeCards, LargeText

Rolled = TypeVar("Rolled")


@dataclass(frozen=True)
class LargePrint(Generic[Rolled]):
    """This describes a game's large print. Players' sheets that it doesn't name are reflowed from their templates."""

    # By piece id. A map's texts come after the map, and any other piece's take its place.
    pieces: Mapping[str, Callable[[Rolled], Sequence[LargeText] | LargeCards]] = field(default_factory=dict)
    personal: Callable[[Rolled, int], Sequence[LargeText]] = lambda rolled, seat: ()  # one player's, counted from 0
    rules: Sequence[str] = ()  # the pieces that such a player needs as well
    handout: Callable[[Rolled, int], Handout] | None = None  # one player's. It flows the same words onto a phone
