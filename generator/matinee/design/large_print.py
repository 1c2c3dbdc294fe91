"""Large print as plain data: a piece's words in reading order, which printing flows onto as much paper as they need."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from matinee.design.pieces import Face

if TYPE_CHECKING:
    from matinee.design.handout import Handout

Rolled = TypeVar("Rolled")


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


@dataclass(frozen=True)
class LargePrint(Generic[Rolled]):
    """This describes a game's large print. Players' sheets that it doesn't name are reflowed from their templates."""

    # By piece id. A map's texts come after the map, and any other piece's take its place.
    pieces: Mapping[str, Callable[[Rolled], Sequence[LargeText] | LargeCards]] = field(default_factory=dict)
    personal: Callable[[Rolled, int], Sequence[LargeText]] = lambda rolled, seat: ()  # one player's, counted from 0
    rules: Sequence[str] = ()  # the pieces that such a player needs as well
    handout: "Callable[[Rolled, int], Handout] | None" = None  # one player's. It flows the same words onto a phone
