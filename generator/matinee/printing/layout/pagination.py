"""Which piece goes on which page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from matinee.design.pieces import Cutouts, Deck, DrawnPage, PageRange, Piece, Poster, Printable, Sheet
from matinee.printing.layout.cutouts import CutoutSheet, shelve
from matinee.printing.layout.imposition import Grid, Setup, impose
from matinee.printing.layout.paper import Paper
from matinee.printing.layout.tiling import Tile, tile

TOKENS_TO_A_CARD = 4
POSTER_MARGIN = 12.0


class Cell(NamedTuple):
    """What fills one card's place: one card, or up to four tokens, by their index in the deck."""

    piece: Piece
    deck: Deck
    indexes: range


class CardSheet(NamedTuple):
    cells: list[Cell]
    grid: Grid
    reverse: bool = False  # the second side of a duplex sheet


class PosterSheet(NamedTuple):
    poster: Poster
    tile: Tile | None  # or all of it


@dataclass(frozen=True)
class Page:
    pieces: tuple[Piece, ...]
    paper: Paper
    # None is a blank back, which keeps later duplex sheets in step.
    content: Sheet | DrawnPage | CardSheet | CutoutSheet | PosterSheet | None


def paginate(printable: Mapping[Piece, Printable], setup: Setup) -> list[Page]:
    """Decks that follow one another run on, and so do cut-outs, so that small ones share a sheet."""
    pages: list[Page] = []
    present = (item for item in printable.items() if item[1])
    for _, group in groupby(present, key=lambda item: (type(item[1]), item[0].part)):
        run = list(group)
        if cells := [cell for piece, deck in run if isinstance(deck, Deck) for cell in _cells(piece, deck)]:
            pages += _card_pages(cells, setup)
        for front in _fronts(run, setup):
            backed = setup.duplex and front.pieces[0].part != "poster"
            pages += (front, replace(front, content=None))[: 1 + backed]
    return pages


def _fronts(run: Sequence[tuple[Piece, Printable]], setup: Setup) -> Iterator[Page]:
    """The pages that have nothing on their backs."""
    paper = setup.paper
    for sheet in shelve(((piece, cutouts) for piece, cutouts in run if isinstance(cutouts, Cutouts)), paper):
        yield Page(tuple(dict.fromkeys(cutout.piece for cutout in sheet.placed)), paper, sheet)
    for piece, printable in run:
        if isinstance(printable, Poster):
            yield from _poster_pages(piece, printable, setup)
        elif isinstance(printable, Sequence):
            for leaf in printable:
                yield Page((piece,), paper.turned if isinstance(leaf, DrawnPage) and leaf.landscape else paper, leaf)


def _poster_pages(piece: Piece, poster: Poster, setup: Setup) -> list[Page]:
    if piece.part == "poster":
        return [_whole(piece, poster, setup)]
    tiling = tile(poster.width * setup.map_scale, poster.height * setup.map_scale, setup.paper)
    return [Page((piece,), tiling.paper, PosterSheet(poster, each)) for each in tiling.tiles()]


def _whole(piece: Piece, poster: Poster, setup: Setup) -> Page:
    width, height = (side * setup.map_scale + 2 * POSTER_MARGIN for side in (poster.width, poster.height))
    return Page((piece,), Paper("poster", width, height), PosterSheet(poster, None))


def untiled(page: Page, setup: Setup) -> Page:
    """For a screen: a poster's first tile becomes all of it, and the other tiles are left blank."""
    if not isinstance(leaf := page.content, PosterSheet) or not leaf.tile:
        return page
    return (
        replace(page, content=None) if leaf.tile.row or leaf.tile.column else _whole(page.pieces[0], leaf.poster, setup)
    )


def _cells(piece: Piece, deck: Deck) -> Iterator[Cell]:
    step, indexes = TOKENS_TO_A_CARD if deck.tokens else 1, range(len(deck.faces))
    return (Cell(piece, deck, indexes[first : first + step]) for first in indexes[::step])


def _card_pages(cells: list[Cell], setup: Setup) -> Iterator[Page]:
    grid = impose(setup)
    for first in range(0, len(cells), len(grid)):
        on_sheet = cells[first : first + len(grid)]
        pieces = tuple(dict.fromkeys(cell.piece for cell in on_sheet))
        for reverse in (False, True)[: 1 + setup.duplex]:
            yield Page(pieces, setup.paper, CardSheet(on_sheet, grid, reverse))


def contents(pages: list[Page]) -> list[PageRange]:
    """Each piece's first and last page among these, counted from 1."""
    entries: dict[Piece, PageRange] = {}
    for number, page in enumerate(pages, 1):
        for piece in page.pieces:
            entries[piece] = PageRange(piece, entries[piece].first if piece in entries else number, number)
    return list(entries.values())
