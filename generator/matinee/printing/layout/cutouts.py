"""Cut pieces of their own sizes, shelved in rows down a sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from matinee.design.picture import Box, Point
from matinee.design.pieces import Cutouts, Piece
from matinee.printing.layout.imposition import SLUG
from matinee.printing.layout.paper import UNPRINTABLE, Paper

_GAP = 4.0  # between rows whose upright cuts differ


class Cutout(NamedTuple):
    piece: Piece
    cutouts: Cutouts
    number: int  # from 1
    box: Box


@dataclass(frozen=True)
class CutoutSheet:
    placed: list[Cutout]

    def corners(self) -> list[Point]:
        boxes = (cutout.box for cutout in self.placed)
        return sorted({(round(x, 3), round(y, 3)) for b in boxes for x in (b.x, b.right) for y in (b.y, b.bottom)})


def room_on(paper: Paper) -> Box:
    """Give the part of a sheet that cut-outs may cover."""
    return Box(0, 0, paper.width, paper.height).inset(UNPRINTABLE, UNPRINTABLE + SLUG)


def shelve(sets: Iterable[tuple[Piece, Cutouts]], paper: Paper) -> Iterator[CutoutSheet]:
    """Lay cut-outs on sheets. Each latecomer's come last and start a new sheet, so that no other sheet changes."""
    by_set = ([(piece, cutouts, lot) for lot in cutouts.lots()] for piece, cutouts in sets)
    for lots in zip_longest(*by_set):
        yield from _shelved(filter(None, lots), room_on(paper))


def _shelved(lots: Iterable[tuple[Piece, Cutouts, range]], room: Box) -> Iterator[CutoutSheet]:
    """Sets of one size run on in a row and share their cuts. Another size starts a row."""
    placed: list[Cutout] = []
    for piece, cutouts, indexes in lots:
        width, height = cutouts.size
        spare = max(0, room.width - (cutouts.per_row + 0.5) * width) if cutouts.per_row else 0
        row = room.inset(spare / 2, 0)
        first = Box(row.x + row.width % width / 2, row.y, width, height)
        for index in indexes:
            box = _after(placed[-1].box, first, row) if placed else first
            if box.bottom > room.bottom:
                yield CutoutSheet(placed)
                placed, box = [], first
            placed.append(Cutout(piece, cutouts, index + 1, box))
    if placed:
        yield CutoutSheet(placed)


def _after(last: Box, first: Box, room: Box) -> Box:
    """Place a cut-out after the last one. `first` is where it would go on an empty sheet."""
    if last.width != first.width:
        return first._replace(y=last.bottom + _GAP)
    if last.height != first.height:
        return first._replace(y=last.bottom)
    beside = last._replace(x=last.right)
    return beside if beside.right <= room.right else first._replace(y=last.bottom)
