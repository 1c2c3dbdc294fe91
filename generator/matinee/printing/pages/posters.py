"""Drawing a poster: on its tiles, with the marks that join them, or whole."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from matinee.design.picture import Box, Group, Mark, Shape, Stamp, Text, Window, label, line, rect
from matinee.design.pieces import Poster
from matinee.design.theme import BOLD, Style
from matinee.printing.job import Job
from matinee.printing.layout.pagination import POSTER_MARGIN
from matinee.printing.layout.tiling import OVERLAP, SLUG, Tile
from matinee.printing.pages.furniture import check_bar, footer

_TILE_NAME = Style(BOLD, 16, floor=10)
_KEY = Style(BOLD, 6, leading=1)


def whole(job: Job, page: int, poster: Poster) -> tuple[list[Mark], list[Mark]]:
    """The picture, and the furniture."""
    scale = job.setup.map_scale
    slug = Box(POSTER_MARGIN, POSTER_MARGIN + poster.height * scale + 1, 240, 3.2)
    bar = Group(check_bar(slug, _scale_note(scale)), slug.x, slug.y)
    picture = Group([Stamp(poster.draw)], POSTER_MARGIN, POSTER_MARGIN, scale)
    return [picture], [bar, *footer(job, page, slug._replace(x=slug.right + 10))]


def tiled(job: Job, page: int, poster: Poster, tile: Tile) -> tuple[list[Mark], list[Mark]]:
    scale, strip = job.setup.map_scale, _strip(tile)
    foot = footer(job, page, strip._replace(y=strip.y + 4.2), _scale_note(scale))
    return [Stamp(_tile, poster, tile, scale)], foot


def _tile(poster: Poster, tile: Tile, scale: float) -> list[Mark]:
    frame, view = tile.tiling.frame, tile.view
    # The file holds the art once. The words are set for each tile, which leaves out those that it doesn't show.
    picture = Group([Stamp(_art, poster), *_words(poster)], frame.x - view.x, frame.y - view.y, scale)
    return [Window(frame, [picture, *_joins(tile)]), *_slug(tile)]


def _art(poster: Poster) -> list[Mark]:
    return list(_sifted(poster.draw(), words=False))


@lru_cache(maxsize=1)
def _words(poster: Poster) -> list[Mark]:
    return list(_sifted(poster.draw(), words=True))


def _sifted(marks: Iterable[Mark], *, words: bool) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Stamp):
            yield from _sifted(mark.marks(), words=words)
        elif isinstance(mark, Group | Window):
            if kept := list(_sifted(mark.marks, words=words)):
                yield replace(mark, marks=kept)
        elif isinstance(mark, Text) == words:
            yield mark


def _joins(tile: Tile) -> Iterator[Mark]:
    """A line to trim to at the left and top, and one to lay the next tile against. Diamonds sit astride both."""
    frame, whole = tile.tiling.frame, tile.tiling
    upright = [frame.x] * bool(tile.column) + [frame.right - OVERLAP] * (tile.column < whole.columns - 1)
    level = [frame.y] * bool(tile.row) + [frame.bottom - OVERLAP] * (tile.row < whole.rows - 1)
    seams = [((x, frame.y), (x, frame.bottom)) for x in upright] + [((frame.x, y), (frame.right, y)) for y in level]
    for (x0, y0), (x1, y1) in seams:
        yield Shape(line([(x0, y0), (x1, y1)]), stroke="ink", weight=0.3, dash=(1, 2))
        for share in (0.025, 0.92):
            x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
            yield Shape(line([(x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2)]) + "z", "paper", "ink", 0.3)


def _key_cell(tile: Tile) -> Box:
    frame, whole = tile.tiling.frame, tile.tiling
    step = (SLUG - 1.4) / whole.rows
    pitch = min(step * 1.5, 30 / whole.columns)
    return Box(frame.x + tile.column * pitch, frame.bottom + 1.4 + tile.row * step, pitch, step)


def _strip(tile: Tile) -> Box:
    """The top line of the slug, to the right of the key and the tile's name."""
    key = _key_cell(Tile(tile.tiling, 0, tile.tiling.columns))
    return Box(key.x + 13, key.y, tile.tiling.frame.right - key.x - 13, 3.2)


def _slug(tile: Tile) -> Iterator[Mark]:
    for other in tile.tiling.tiles():
        cell = _key_cell(other)
        yield Shape(rect(cell), "ink" if other == tile else None, "ink", 0.15)
        if cell.height > 2.4 and cell.width > 3.6:
            yield label(cell, other.name, _KEY, "paper" if other == tile else "ink")
    strip = _strip(tile)
    yield label(Box(strip.x - 12, strip.y, 11, SLUG - 1.4), tile.name, _TILE_NAME)
    yield Group(check_bar(strip, _advice(tile, brief=strip.width < 220)), strip.x, strip.y)


def _advice(tile: Tile, *, brief: bool) -> str:
    under = {"left": tile._replace(column=tile.column - 1), "top": tile._replace(row=tile.row - 1)}
    joins = {edge: other.name for edge, other in under.items() if min(other.row, other.column) >= 0}
    if not joins:
        return "Lay this first." if brief else "Print at 100%. Lay this tile first, untrimmed."
    edges, others = " and ".join(joins), " and ".join(joins.values())
    if brief:
        return f"Trim; lay on {others}."
    return f"Trim the {edges} to the dashes. Tape over {others}, matching the diamonds."


def _scale_note(scale: float) -> str:
    return "" if scale == 1 else f"scale {scale:.0%}"
