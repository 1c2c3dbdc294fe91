from itertools import combinations

import pytest

import matinee
from matinee.design.pieces import Piece
from matinee.games.air_force_one import plan, skirmish
from matinee.games.air_force_one.pages.look import THEME
from matinee.games.air_force_one.pages.standalone import board_spaces
from matinee.games.air_force_one.pages.standalone.board_layout import Half
from matinee.games.air_force_one.pages.standalone.counters import COUNTERS, NAMES
from matinee.printing.job import Job, Look
from matinee.printing.layout.cutouts import shelve
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import paginate
from matinee.printing.layout.paper import PAPERS
from tests.support import PRESS, page_texts, print_faults, squeezed

# As narrow as Letter and as short as A4.
SMALLEST = [Half(aft, 265.4, 190) for aft in (False, True)]


def test_spaces_touch_on_the_board_only_where_they_share_a_wall_in_the_plan():
    forward, aft = SMALLEST
    rooms = forward.rooms | {name: box._replace(x=box.x + forward.width) for name, box in aft.rooms.items()}
    assert set(rooms) == set(plan.SPACES)
    for (a, one), (b, other) in combinations(rooms.items(), 2):
        touch = one.inset(-0.1, 0.1).overlaps(other) or one.inset(0.1, -0.1).overlaps(other)
        assert touch == (b in plan.next_door(a)), (a, b)
        assert not one.inset(0.1).overlaps(other)


@pytest.mark.parametrize("size", [(283, 190), (265.4, 195.9)])
def test_every_space_holds_its_counters_without_hiding_a_name_or_an_exit(size):
    for half in (Half(False, *size), Half(True, *size)):
        for name in half.rooms:
            assert len(half.counter_places(name)) >= max(len(board_spaces.starting(name)), 1), name


def test_every_exit_is_clear_of_the_rest():
    for half in SMALLEST:
        for name in half.rooms:
            ways = list(half.ways_out(name))
            assert tuple(way.exit for way in ways) == plan.exits(name)
            boxes = [half.name_plate(name), *(way.covers for way in ways)]
            assert not any(a.overlaps(b) for a, b in combinations(boxes, 2)), name


def test_the_outlines_show_the_fixed_set_up():
    assert board_spaces.starting("Presidential Suite") == ["Bystander", "Squad B"]
    assert board_spaces.starting("Bulk Cargo") == ["Snake 6"]
    assert len(skirmish.TERRORISTS) == 8


@pytest.mark.parametrize("paper", PAPERS)
def test_the_counters_make_one_block_of_eight_by_three(paper):
    (sheet,) = shelve([(Piece("counters", "Counters", "cards", ""), COUNTERS)], PAPERS[paper])
    assert (len(sheet.placed), len(sheet.corners())) == (24, 9 * 4)


@pytest.mark.parametrize(("paper", "ink", "sheets"), [("a4", "colour", 2), ("letter", "low", 2), ("tabloid", "low", 1)])
def test_the_board_and_counters_meet_the_print_standard(tmp_path, paper, ink, sheets):
    kit = matinee.roll("air-force-one", "friday")
    matinee.render(kit, tmp_path, standalone=True, only="board,counters", paper=paper, ink=ink)
    *board, counters = page_texts(tmp_path / "kit.pdf")
    assert len(board) == sheets
    assert [name for name in plan.SPACES if squeezed(name) not in "".join(board)] == []
    assert [name for name in NAMES if squeezed(name) not in counters] == []
    assert print_faults(tmp_path / "kit.pdf", low_ink=ink == "low") == []


def test_the_widest_table_code_fits_on_a_counter():
    setup = Setup(PAPERS["a4"])
    pages = paginate({Piece("counters", "Counters", "cards", ""): COUNTERS}, setup)
    job = Job(title="All", seed="all", code="W" * 8, look=Look(THEME, setup.paper), setup=setup, pages=pages)
    assert page_texts(PRESS.file(job, PRESS.draw(job)))[0].count(squeezed("/24" + "W" * 8)) == 24
