"""A player's handout as plain data: their character as a prop, and the pieces whose words are the rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from matinee.design.large_print import Block, LargeText, Picture
from matinee.design.picture import Box, Mark, Span, centred, icon
from matinee.design.theme import Style

Sizer = Callable[[Style], Style]  # gives a style as this reader needs it


class Prop(NamedTuple):
    """A framed card that has a drawing at its top, and grows to hold the words below it."""

    draw: Callable[[Sizer, Box], Sequence[Mark]]
    height: float  # of the drawing
    blocks: Sequence[Block] = ()
    caption: Sequence[Span] = ()  # beside the drawing, which grows if the caption needs more room
    corner: tuple[float, float] = (0, 0)  # where the caption starts


class HandoutLook(NamedTuple):
    """How a game dresses its handouts, to match its paper rules. The colours are names in its theme."""

    masthead: Callable[[str, Sizer, Box], Sequence[Mark]]  # draws a chapter's title
    tailpieces: Sequence[Picture]  # these take turns to fill the room that is left at the end of a chapter
    rule: str  # under a heading
    lead: str  # for the words that an icon stands beside
    ground: str  # behind a panel that is not tinted
    disc: tuple[str, str]  # behind a step's number, and the number itself
    # The width and height of each drawing that a sheet has in a slot, by the start of the slot's name.
    slots: Mapping[str, tuple[float, float]] = MappingProxyType({})


class Handout(NamedTuple):
    look: HandoutLook
    cover: Sequence[Prop]
    rules: Sequence[str]  # the ids of pieces that any player may read
    at_the_table: str = ""  # a sentence on the things that the rules mention and a handout lacks
    more: Sequence[LargeText] = ()  # these come after the rules. Like the rules, they are the same for every seat


def at_least(size: float, style: Style) -> Style:
    """Give a style that is never set smaller than `size`, and that narrows its letters instead."""
    return replace(style, size=max(style.size, size), floor=max(style.floor or style.size, size), condenses=True)


def drawing(marks: Sequence[Mark], width: float, height: float) -> Picture:
    """Make a picture of marks that were drawn at this size."""
    return Picture(lambda box: [centred(marks, width, height, box)], height, width)


def emblem(name: str, colour: str, size: float = 8, turn: float = 0) -> Picture:
    """Make a picture of an icon."""
    return drawing([icon(name, size / 2, size / 2, size, colour, turn=turn)], size, size)
