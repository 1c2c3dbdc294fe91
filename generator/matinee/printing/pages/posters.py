"""Drawing a poster: on its tiles, with the marks that join them, or whole."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from matinee.design.picture import Box, Group, Mark, Shape, Stamp, Text, Window, label, line, rect
from matinee.design.theme import BOLD, Style
from matinee.printing.job import Job
from matinee.printing.layout.pagination import POSTER_MARGIN, SharedPoster
from matinee.printing.layout.tiling import OVERLAP, SLUG, Tile, Tiling
from matinee.printing.pages.furniture import check_bar, footer

_TILE_NAME = Style(BOLD, 16, floor=10)
_KEY = Style(BOLD, 6, leading=1)


def whole(job: Job, page: int, poster: SharedPoster) -> tuple[list[Mark], list[Mark]]:
    """Draw a poster on one page. Return the picture, and then the check bar and footer."""
    scale = job.setup.map_scale
    slug = Box(POSTER_MARGIN, POSTER_MARGIN + poster.source.height * scale + 1, 240, 3.2)
    bar = Group(check_bar(slug, _scale_note(scale)), slug.x, slug.y)
    picture = Group([Stamp(_all, poster)], POSTER_MARGIN, POSTER_MARGIN, scale)
    return [picture], [bar, *footer(job, page, slug._replace(x=slug.right + 10))]


def _all(poster: SharedPoster) -> list[Mark]:
    return list(poster.marks)


def tiled(job: Job, page: int, poster: SharedPoster, tile: Tile) -> tuple[list[Mark], list[Mark]]:
    """Draw one tile of a poster. Return the picture, and then the footer."""
    scale = job.setup.map_scale
    _, _, strip = _slug_parts(tile.tiling)
    foot = footer(job, page, strip._replace(y=strip.bottom + 1), _scale_note(scale))
    return [Stamp(_tile, poster, tile, scale)], foot


def _tile(poster: SharedPoster, tile: Tile, scale: float) -> list[Mark]:
    frame, view = tile.frame, tile.view
    # The file holds the art once. The words are set for each tile, which leaves out those that it doesn't show.
    words = _sifted(poster.marks, words=True)
    picture = Group([Stamp(_art, poster), *words], frame.x - view.x, frame.y - view.y, scale)
    return [Window(frame, [picture, *_joins(tile)]), *_slug(tile)]


def _art(poster: SharedPoster) -> list[Mark]:
    return list(_sifted(poster.marks, words=False))


def _sifted(marks: Iterable[Mark], *, words: bool) -> Iterator[Mark]:
    """Keep only the text among some marks, or only what is not text."""
    for mark in marks:
        if isinstance(mark, Stamp):
            yield from _sifted(mark.marks(), words=words)
        elif isinstance(mark, Group | Window):
            if kept := list(_sifted(mark.marks, words=words)):
                yield replace(mark, marks=kept)
        elif isinstance(mark, Text) == words:
            yield mark


def _joins(tile: Tile) -> Iterator[Mark]:
    """Draw lines to trim to at the left and top, and lines to lay the next tiles against, with diamonds to match."""
    frame, whole = tile.frame, tile.tiling
    upright, level = [], []
    if tile.column > 0:
        upright.append(frame.x)
    if tile.column < whole.columns - 1:
        upright.append(frame.right - OVERLAP)
    if tile.row > 0:
        level.append(frame.y)
    if tile.row < whole.rows - 1:
        level.append(frame.bottom - OVERLAP)
    seams = [((x, frame.y), (x, frame.bottom)) for x in upright] + [((frame.x, y), (frame.right, y)) for y in level]
    for (x0, y0), (x1, y1) in seams:
        yield Shape(line([(x0, y0), (x1, y1)]), stroke="ink", weight=0.3, dash=(1, 2))
        for share in (0.025, 0.92):
            x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
            yield Shape(line([(x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2)]) + "z", "paper", "ink", 0.3)


def _slug_parts(tiling: Tiling) -> tuple[Box, Box, Box]:
    """Split the slug into the key, the tile's name, and a strip for the check bar."""
    frame = tiling.frame
    slug = Box(frame.x, frame.bottom, frame.width, SLUG).trimmed(top=1.4)
    key_width = min(30, 1.5 * slug.height / tiling.rows * tiling.columns)
    key, name, rest = slug.columns(key_width, 11, ..., gap=1)
    return key, name, rest._replace(height=3.2)


def _slug(tile: Tile) -> Iterator[Mark]:
    tiling = tile.tiling
    key, name, strip = _slug_parts(tiling)
    cells = [cell for row in key.even_rows(tiling.rows) for cell in row.even_columns(tiling.columns)]
    for other, cell in zip(tiling.tiles(), cells, strict=True):
        yield Shape(rect(cell), "ink" if other == tile else None, "ink", 0.15)
        if cell.height > 2.4 and cell.width > 3.6:
            yield label(cell, other.name, _KEY, "paper" if other == tile else "ink")
    yield label(name, tile.name, _TILE_NAME)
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
