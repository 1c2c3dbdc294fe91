from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matinee import MatineeError
from matinee.printing.layout.imposition import Setup, impose
from matinee.printing.layout.paper import CARD_SIZES, PAPERS

setups = st.builds(
    Setup,
    paper=st.sampled_from(list(PAPERS.values())),
    card_size=st.sampled_from(list(CARD_SIZES)),
    backs=st.sampled_from(["none", "duplex", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.just(0) | st.floats(0, 20),
)
often = settings(max_examples=300)


def corner(place, across, down):
    """Where a corner of the design lands on the page. (-1, -1) is its top left."""
    for _ in range(place.turn // 90):
        across, down = -down, across
    x, y = place.box.centre
    return x + across * place.box.width / 2, y + down * place.box.height / 2


@pytest.mark.parametrize(("paper", "cards"), [("a4", 9), ("letter", 9), ("legal", 10), ("a3", 18), ("tabloid", 18)])
def test_poker_cards_to_a_sheet(paper, cards):
    assert len(impose(Setup(PAPERS[paper]))) == cards


@often
@given(setups)
def test_cards_are_true_to_size_on_the_page_and_apart(setup):
    grid, paper = impose(setup), setup.paper
    places = grid.fronts + (grid.backs if grid.fold else ())
    for box, turn in places:
        assert (box[2:] if turn % 180 == 0 else box[:1:-1]) == pytest.approx(setup.card)
    inked = [place.box.inset(-setup.bleed) for place in places]
    for box in inked:
        assert min(box.x, box.y, paper.width - box.right, paper.height - box.bottom) > 5.999
    for a, b in combinations(inked, 2):
        assert min(min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)) < 1e-6


@often
@given(setups.filter(lambda setup: setup.backs != "none"))
def test_each_back_is_behind_its_front_and_the_same_way_up(setup):
    grid, paper = impose(setup), setup.paper
    sideways = grid.fold == "upright" if grid.fold else setup.flip == "long"
    for front, back in zip(grid.fronts, grid.backs, strict=True):
        for down in (-1, 1):
            x, y = corner(back, 1, down)
            through = (paper.width - x, y) if sideways else (x, paper.height - y)
            assert through == pytest.approx(corner(front, -1, down))


@given(setups, st.floats(-20, 20), st.floats(-20, 20))
def test_an_offset_moves_the_backs_alone(setup, right, up):
    plain, moved = impose(setup), impose(replace(setup, back_offset=(right, up)))
    assert moved.fronts == plain.fronts
    for before, after in zip(plain.backs, moved.backs, strict=True):
        assert (after.box.x - before.box.x, before.box.y - after.box.y) == pytest.approx((right, up), abs=1e-6)


def test_a_layout_that_cannot_fit_says_what_would():
    setup = Setup(PAPERS["letter"], "tarot", "fold", bleed=32)
    remedies = "--bleed 30 or --paper a4 or --card-size poker or --backs duplex"
    with pytest.raises(MatineeError, match=f"does not fit on Letter. It would with {remedies}"):
        impose(setup)
    assert len(impose(replace(setup, bleed=30))) == 1
