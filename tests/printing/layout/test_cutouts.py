from itertools import combinations

import pytest

from matinee.design.picture import Box
from matinee.design.pieces import Cutouts, Piece
from matinee.printing.layout.cutouts import shelve
from matinee.printing.layout.paper import PAPERS
from matinee.printing.layout.tiling import OVERLAP, tile

SIZES = {(192, 128): 3, (96, 25): 33, (24, 24): 70, (192, 22): 2}


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_every_cutout_is_placed_once_at_its_true_size(paper):
    piece = Piece("all", "All", "cards", "")
    sets = [(piece, Cutouts("Set", [list] * count, size, Box(0, 0, 9, 3))) for size, count in SIZES.items()]
    sheets = list(shelve(sets, paper))
    placed = [(cutout.box[2:], cutout.number) for sheet in sheets for cutout in sheet.placed]
    assert placed == [(size, n) for size, count in SIZES.items() for n in range(1, count + 1)]
    for boxes in ([cutout.box for cutout in sheet.placed] for sheet in sheets):
        assert all(min(box.x, box.y, paper.width - box.right, paper.height - box.bottom) >= 6 for box in boxes)
        assert all(a.right <= b.x or a.bottom <= b.y for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("size", [(5, 5), (1290, 366), (300, 2000)])
def test_tiles_cover_a_drawing_and_overlap(paper, size):
    tiling = tile(*size, paper)
    views = {(each.row, each.column): each.view for each in tiling.tiles()}
    first, last = views[0, 0], views[tiling.rows - 1, tiling.columns - 1]
    assert max(first.x, first.y, size[0] - last.right, size[1] - last.bottom) <= 0
    for (row, column), view in views.items():
        assert not column or views[row, column - 1].right - view.x == pytest.approx(OVERLAP)
        assert not row or views[row - 1, column].bottom - view.y == pytest.approx(OVERLAP)


def test_seams_move_to_miss_what_is_kept_clear_but_take_no_more_sheets():
    plain = tile(700, 150, PAPERS["a4"])
    boxes = [seam.inset(-5, 0) for seam in plain.seams]
    moved = tile(700, 150, PAPERS["a4"], boxes)
    assert (len(boxes), len(moved.tiles())) == (2, len(plain.tiles()))
    assert all(seam.right <= box.x or box.right <= seam.x for seam in moved.seams for box in boxes)
    assert all(round(each.view.width, 6) <= moved.frame.width for each in moved.tiles())
    assert moved.tiles()[-1].view.right >= 700
