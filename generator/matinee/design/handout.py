"""A player's handout as plain data: their character as a prop, and the pieces whose words are the rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from matinee.design.large_print import Block, LargeText
from matinee.design.picture import Box, Mark, Span
from matinee.design.theme import Style

Sizer = Callable[[Style], Style]  # gives a style as this reader needs it


class Prop(NamedTuple):
    """A framed card that has a drawing at its top, and grows to hold the words below it."""

    draw: Callable[[Sizer, Box], Sequence[Mark]]
    height: float  # of the drawing
    blocks: Sequence[Block] = ()
    caption: Sequence[Span] = ()  # beside the drawing, which grows if the caption needs more room
    corner: tuple[float, float] = (0, 0)  # where the caption starts


class Handout(NamedTuple):
    cover: Sequence[Prop]
    rules: Sequence[str]  # the ids of pieces that any player may read
    at_the_table: str = ""  # a sentence on the things that the rules mention and a handout lacks
    more: Sequence[LargeText] = ()  # these come after the rules


def at_least(size: float, style: Style) -> Style:
    """Give a style that is never set smaller than `size`, and that narrows its letters instead."""
    return replace(style, size=max(style.size, size), floor=max(style.floor or style.size, size), condenses=True)
