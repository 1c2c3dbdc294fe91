from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matinee import MatineeError
from matinee.printing.imposition import impose
from matinee.printing.paper import PAPERS, POKER


@pytest.mark.parametrize(("paper", "cards"), [("a4", 9), ("letter", 9), ("legal", 9), ("a3", 16), ("tabloid", 16)])
def test_poker_cards_to_a_sheet(paper, cards):
    assert len(impose(PAPERS[paper], POKER)) == cards


@given(st.sampled_from(list(PAPERS.values())), st.floats(40, 150), st.floats(40, 200))
def test_cards_are_true_to_size_on_the_page_and_apart(paper, width, height):
    grid = impose(paper, (width, height))
    cells = [grid.cell(n) for n in range(len(grid))]
    for cell in cells:
        assert (cell.width, cell.height) == pytest.approx((width, height))
        assert min(cell.x, cell.y, paper.width - cell.right, paper.height - cell.bottom) > 5.999
    for a, b in combinations(cells, 2):
        assert min(min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)) < 1e-6


def test_neighbours_share_corners_and_a_part_filled_sheet_keeps_its_own():
    grid = impose(PAPERS["a4"], POKER)
    assert [len(grid.corners(cards)) for cards in (1, 4, 9)] == [4, 10, 16]


def test_a_card_larger_than_the_paper():
    with pytest.raises(MatineeError, match="does not fit on A4"):
        impose(PAPERS["a4"], (250, 50))
