"""Large print as plain data: a piece's words in reading order, which printing flows onto as much paper as they need."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from matinee.design.pieces import Face


class Heading(NamedTuple):
    text: str
    minor: bool = False


class Paragraph(NamedTuple):
    parts: Sequence[tuple[str, bool]]  # words, and whether they are bold
    aside: bool = False  # a handout sets it in quieter type


class Boxes(NamedTuple):
    """These boxes are for ticking off."""

    lead: str
    labels: Sequence[str]


class Lines(NamedTuple):
    """These lines are for writing on."""

    lead: str
    lines: int = 1


class Picture(NamedTuple):
    """Large print gives a picture the page's width, so it has no words. A handout sets a narrow one beside the text."""

    face: Face
    height: float
    width: float = 0  # or as wide as the page


class Panel(NamedTuple):
    """A handout frames these blocks."""

    blocks: Sequence["Block"]
    tinted: bool = False


class Figures(NamedTuple):
    """A handout sets these numbers in a grid, each under its name."""

    cells: Sequence[tuple[str, str]]


Block: TypeAlias = Heading | Paragraph | Boxes | Lines | Picture | Panel | Figures


def said(lead: str, rest: str = "") -> Paragraph:
    """Make a paragraph of a bold lead and the words that follow it."""
    return Paragraph(((f"{lead} " if lead else "", True), (rest, False)))


class LargeText(NamedTuple):
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class LargeCards:
    """These leaflets are printed as cards, all in the smallest size that holds the longest."""

    name: str
    cards: Sequence[LargeText]
    late: Sequence[int] = ()  # as in a deck
