"""Which piece goes on which page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, zip_longest
from typing import NamedTuple

from matinee.design.picture import Box, Mark
from matinee.design.pieces import Cutouts, Deck, DrawnPage, PageRange, Piece, Poster, Printable, Sheet, Spread
from matinee.printing.layout.cutouts import CutoutSheet, shelve
from matinee.printing.layout.imposition import Grid, Setup, impose
from matinee.printing.layout.paper import Paper
from matinee.printing.layout.spreads import spread_pages
from matinee.printing.layout.tiling import Tile, tile

TOKENS_TO_A_CARD = 4
POSTER_MARGIN = 12.0


class Cell(NamedTuple):
    """A cell fills one card's place with one card, or with up to four tokens, given by their indexes in the deck."""

    piece: Piece
    deck: Deck
    indexes: range


class CardSheet(NamedTuple):
    cells: list[Cell]
    grid: Grid
    reverse: bool = False  # the second side of a duplex sheet


@dataclass(frozen=True)
class SharedPoster:
    """The pages of a poster share one of these, so that it is drawn once and not for every tile."""

    source: Poster
    seams: tuple[Box, ...] = ()  # in the poster's own millimetres

    @cached_property
    def marks(self) -> Sequence[Mark]:
        return [*self.source.draw(), *self.source.labels(self.seams)]


class PosterSheet(NamedTuple):
    poster: SharedPoster
    tile: Tile | None  # or all of it


@dataclass(frozen=True)
class Page:
    pieces: tuple[Piece, ...]
    paper: Paper
    # None is a blank back, which keeps later duplex sheets in step.
    content: Sheet | DrawnPage | CardSheet | CutoutSheet | PosterSheet | None


def paginate(printable: Mapping[Piece, Printable], setup: Setup) -> list[Page]:
    """Put the pieces on pages. Decks that follow one another run on, as do cut-outs, so small ones share a sheet."""
    pages: list[Page] = []
    present = (item for item in printable.items() if item[1])
    for _, group in groupby(present, key=lambda item: (type(item[1]), item[0].part)):
        run = list(group)
        if decks := {piece: deck for piece, deck in run if isinstance(deck, Deck) and deck.faces}:
            pages += _card_pages(decks, setup)
        for front in _fronts(run, setup):
            pages.append(front)
            if setup.duplex and front.pieces[0].part != "poster":
                pages.append(replace(front, content=None))
    return pages


def _fronts(run: Sequence[tuple[Piece, Printable]], setup: Setup) -> Iterator[Page]:
    """Make the pages that have nothing on their backs."""
    paper = setup.paper
    for sheet in shelve(((piece, cutouts) for piece, cutouts in run if isinstance(cutouts, Cutouts)), paper):
        yield Page(tuple(dict.fromkeys(cutout.piece for cutout in sheet.placed)), paper, sheet)
    for piece, printable in run:
        if isinstance(printable, Poster):
            yield from _poster_pages(piece, printable, setup)
        elif isinstance(printable, Sequence | Spread):
            for leaf in spread_pages(printable, paper) if isinstance(printable, Spread) else printable:
                yield Page((piece,), paper.turned if isinstance(leaf, DrawnPage) and leaf.landscape else paper, leaf)


def _poster_pages(piece: Piece, poster: Poster, setup: Setup) -> list[Page]:
    if piece.part == "poster":
        return [_whole(piece, poster, setup)]
    scale = setup.map_scale
    keep_clear = [box.scaled(scale) for box in poster.keep_clear()]
    tiling = tile(poster.width * scale, poster.height * scale, setup.paper, keep_clear)
    shared = SharedPoster(poster, tuple(seam.scaled(1 / scale) for seam in tiling.seams))
    return [Page((piece,), tiling.paper, PosterSheet(shared, each)) for each in tiling.tiles()]


def _whole(piece: Piece, poster: Poster, setup: Setup) -> Page:
    width, height = (side * setup.map_scale + 2 * POSTER_MARGIN for side in (poster.width, poster.height))
    return Page((piece,), Paper("poster", width, height), PosterSheet(SharedPoster(poster), None))


def untiled(page: Page, setup: Setup) -> Page:
    """Adapt a page for a screen: a poster's first tile becomes the whole poster, and its other tiles are left blank."""
    leaf = page.content
    if not isinstance(leaf, PosterSheet) or not leaf.tile:
        return page
    if leaf.tile.row or leaf.tile.column:
        return replace(page, content=None)
    return _whole(page.pieces[0], leaf.poster.source, setup)


def _lots(piece: Piece, deck: Deck) -> Iterator[list[Cell]]:
    """Give the cells that a deck was dealt with, and then each latecomer's."""
    step = TOKENS_TO_A_CARD if deck.tokens else 1
    for lot in deck.lots():
        yield [Cell(piece, deck, lot[n : n + step]) for n in range(0, len(lot), step)]


def _sheets(decks: Mapping[Piece, Deck], places: int) -> list[list[Cell]]:
    """Run the decks on. A latecomer's cards come last, and start a new sheet unless that would take one more."""
    sheets: list[list[Cell]] = []
    for lots in zip_longest(*(_lots(piece, deck) for piece, deck in decks.items()), fillvalue=list[Cell]()):
        cells = [cell for lot in lots for cell in lot]
        if sheets and 0 < len(cells) % places <= places - len(sheets[-1]):
            cells = sheets.pop() + cells
        sheets += [cells[first : first + places] for first in range(0, len(cells), places)]
    return sheets


def _card_pages(decks: Mapping[Piece, Deck], setup: Setup) -> Iterator[Page]:
    grid = impose(setup)
    for on_sheet in _sheets(decks, len(grid)):
        pieces = tuple(dict.fromkeys(cell.piece for cell in on_sheet))
        yield Page(pieces, setup.paper, CardSheet(on_sheet, grid))
        if setup.duplex:
            yield Page(pieces, setup.paper, CardSheet(on_sheet, grid, reverse=True))


def contents(pages: list[Page]) -> list[PageRange]:
    """List each piece's first and last page among these, counted from 1."""
    entries: dict[Piece, PageRange] = {}
    for number, page in enumerate(pages, 1):
        for piece in page.pieces:
            found = entries.get(piece, PageRange(piece, number, number))
            if isinstance(page.content, CardSheet | CutoutSheet) and number > found.last + 1 and not found.gap:
                found = replace(found, gap=range(found.last + 1, number))
            entries[piece] = replace(found, last=number)
    return list(entries.values())
