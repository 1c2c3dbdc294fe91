from itertools import combinations

import pytest

import matinee
from matinee.design.pieces import Piece
from matinee.games.air_force_one import forces, plan
from matinee.games.air_force_one.pages.look import THEME
from matinee.games.air_force_one.pages.standalone import board_spaces
from matinee.games.air_force_one.pages.standalone.board_layout import Half
from matinee.games.air_force_one.pages.standalone.counters import COUNTERS, short_name
from matinee.games.air_force_one.skirmish.sight import in_sight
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
            least = 3 if "Corridor" in name or "Toilet" in name else 4
            least = 6 if name in ("Rear Conference Room", "Security Corridor") else least
            assert len(half.counter_places(name)) >= least, name


def test_every_exit_is_numbered_inside_its_own_space_and_clear_of_the_rest():
    for half in SMALLEST:
        for name, room in half.rooms.items():
            ways = list(half.ways_out(name))
            assert tuple(way.exit for way in ways) == plan.exits(name)
            assert all(room.x < x < room.right and room.y < y < room.bottom for x, y in (w.number_at for w in ways))
            boxes = [half.name_plate(name), *(way.covers for way in ways)]
            assert not any(a.overlaps(b) for a, b in combinations(boxes, 2)), name


def test_neighbours_share_a_pattern_only_if_they_see_each_other():
    for name in plan.SPACES:
        pattern = board_spaces.pattern_of(name)
        assert (pattern is not None) == (len(in_sight(name)) > 1)
        for other in plan.next_door(name) if pattern else ():
            assert (board_spaces.pattern_of(other) == pattern) == (other in in_sight(name))


def test_the_ghosts_show_the_fixed_set_up():
    assert board_spaces.starting("Security Corridor") == ["Lt", "M5", "M6"]
    assert board_spaces.starting("Bulk Cargo") == ["Snake 6"]
    assert sum(len(board_spaces.starting(name)) for name in plan.SPACES) == len(forces.posts()) + 6


@pytest.mark.parametrize("paper", PAPERS)
def test_the_counters_make_one_block_of_ten_by_four(paper):
    (sheet,) = shelve([(Piece("counters", "Counters", "cards", ""), COUNTERS)], PAPERS[paper])
    assert (len(sheet.placed), len(sheet.corners())) == (40, 11 * 5)


@pytest.mark.parametrize(("paper", "ink", "sheets"), [("a4", "colour", 2), ("letter", "low", 2), ("tabloid", "low", 1)])
def test_the_board_and_counters_meet_the_print_standard(tmp_path, paper, ink, sheets):
    kit = matinee.roll("air-force-one", "friday")
    matinee.render(kit, tmp_path, standalone=True, only="board,counters", paper=paper, ink=ink)
    *board, counters = page_texts(tmp_path / "kit.pdf")
    assert len(board) == sheets
    assert [name for name in plan.SPACES if squeezed(name) not in "".join(board)] == []
    assert [model for model in forces.MODELS if squeezed(short_name(model)) not in counters] == []
    assert print_faults(tmp_path / "kit.pdf", low_ink=ink == "low") == []


def test_the_widest_table_code_fits_on_a_counter():
    setup = Setup(PAPERS["a4"])
    pages = paginate({Piece("counters", "Counters", "cards", ""): COUNTERS}, setup)
    job = Job(title="All", seed="all", code="W" * 8, look=Look(THEME, setup.paper), setup=setup, pages=pages)
    assert page_texts(PRESS.print(job).files["kit.pdf"])[0].count(squeezed("/40" + "W" * 8)) == 40


def test_the_keys_rule_gives_the_order_in_which_terrorists_act():
    rooms = [(-plan.SPACES[n].deck, half.aft, b.x, -b.y, n) for half in SMALLEST for n, b in half.rooms.items()]
    aboard = [name for name in plan.SPACES if name != plan.LANDING_GEAR]
    assert [name for *_, name in sorted(rooms) if name in aboard] == aboard
