"""Which piece goes on which page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from matinee.pieces import Deck, Entry, Map, Matter, Piece, Sheet
from matinee.printing.imposition import Grid, Setup, impose

TOKENS_TO_A_CARD = 4


class Cell(NamedTuple):
    """What fills one card's place: one card, or up to four tokens, by their index in the deck."""

    piece: Piece
    deck: Deck
    indexes: range


class CardSheet(NamedTuple):
    cells: list[Cell]
    grid: Grid
    reverse: bool = False  # the second side of a duplex sheet


@dataclass(frozen=True)
class Page:
    pieces: tuple[Piece, ...]
    content: Sheet | Map | CardSheet | None  # None is a blank back, which keeps later duplex sheets in step


def paginate(matter: Mapping[Piece, Matter], setup: Setup) -> list[Page]:
    """Decks that follow one another run on, so that small ones share a sheet."""
    pages: list[Page] = []
    for _, run in groupby(matter.items(), key=lambda item: (isinstance(item[1], Deck), item[0].part)):
        cells: list[Cell] = []
        for piece, leaves in run:
            if isinstance(leaves, Deck):
                cells += _cells(piece, leaves)
            else:
                pages += (Page((piece,), side) for leaf in leaves for side in (leaf, None)[: 1 + setup.duplex])
        pages += _card_pages(cells, setup) if cells else ()
    return pages


def _cells(piece: Piece, deck: Deck) -> Iterator[Cell]:
    step, indexes = TOKENS_TO_A_CARD if deck.tokens else 1, range(len(deck.faces))
    return (Cell(piece, deck, indexes[first : first + step]) for first in indexes[::step])


def _card_pages(cells: list[Cell], setup: Setup) -> Iterator[Page]:
    grid = impose(setup)
    for first in range(0, len(cells), len(grid)):
        on_sheet = cells[first : first + len(grid)]
        pieces = tuple(dict.fromkeys(cell.piece for cell in on_sheet))
        yield from (Page(pieces, CardSheet(on_sheet, grid, reverse)) for reverse in (False, True)[: 1 + setup.duplex])


def contents(pages: list[Page]) -> list[Entry]:
    """Each piece's first and last page among these, counted from 1."""
    entries: dict[Piece, Entry] = {}
    for number, page in enumerate(pages, 1):
        for piece in page.pieces:
            entries[piece] = Entry(piece, entries[piece].first if piece in entries else number, number)
    return list(entries.values())
