"""Large print as plain data: a piece's words in reading order, which printing flows onto as much paper as they need."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from matinee.design.pieces import Face

Stress: TypeAlias = bool | Literal["italic"]


class Heading(NamedTuple):
    text: str
    minor: bool = False


class Paragraph(NamedTuple):
    parts: Sequence[tuple[str, Stress]]  # words, and whether they are bold. Large print sets italics in bold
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


class Item(NamedTuple):
    """An item of a list."""

    mark: str  # its number, or blank for a bullet
    blocks: Sequence["Block"]


class Rows(NamedTuple):
    """A table. Its first row has the columns' names."""

    rows: Sequence[Sequence[Paragraph]]


Block: TypeAlias = Heading | Paragraph | Boxes | Lines | Picture | Panel | Figures | Item | Rows


def run_in(blocks: Iterable[Block]) -> Iterator[Block]:
    """Turn lists and tables into paragraphs, for a page that has no room to indent them."""
    for block in blocks:
        if isinstance(block, Item):
            mark, inner = (f"{block.mark}. " if block.mark else "• ", True), list(run_in(block.blocks))
            words = inner.pop(0) if inner and isinstance(inner[0], Paragraph) else None
            yield Paragraph([mark, *(words.parts if isinstance(words, Paragraph) else ())])
            yield from inner
        elif isinstance(block, Rows):
            names = ["".join(words for words, _ in cell.parts) for cell in block.rows[0]]
            for row in block.rows[1:]:
                parts: list[tuple[str, Stress]] = []
                for name, cell in zip(names, row, strict=True):
                    parts += [("  " if parts else "", False), (f"{name}: " if name else "", True), *cell.parts]
                yield Paragraph(parts)
        else:
            yield block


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
