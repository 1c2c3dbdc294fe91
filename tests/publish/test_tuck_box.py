"""The tuck box's geometry is measured from the lines in the finished PDF."""

import ctypes
from collections import Counter
from itertools import pairwise

import pypdfium2 as pdfium
import pytest
from pypdfium2 import raw

import matinee
from matinee.base.errors import MatineeError
from matinee.games import find_game
from matinee.kit.roller import Roller
from matinee.printing.layout.paper import CARD_SIZES, PT
from matinee.publish.build import print_kit
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import choose
from tests.support import PRESS, ROLLER, page_texts, print_faults, ready, squeezed


def rolled(game, **options):
    game = find_game(game)
    return Roller().roll_with(game, "box", game.options(**options), None, None)


def box_of(kit, **options):
    return print_kit(*ready(kit, {"only": "box"} | options), ROLLER, PRESS).files["kit.pdf"]


def strokes(path):
    """Give each of a path's strokes as its points on the page, in millimetres."""
    found, x, y = [], ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point, holder = (x.value, y.value), path
        while holder:
            point, holder = holder.get_matrix().on_point(*point), holder.container
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            found.append([])
        found[-1].append((point[0] * PT, point[1] * PT))
    return found


def lines_of(page):
    """Find the net's folds and cuts, and turn them so that the box stands upright, with its glue tab at x < 0."""
    paths = list(page.get_objects([raw.FPDF_PAGEOBJ_PATH]))
    at = max(n for n, path in enumerate(paths) if raw.FPDFPageObj_GetDashCount(path))
    folds, cuts = strokes(paths[at]), strokes(paths[at + 1])
    (x0, y0), (x1, y1) = folds[0]  # the glue tab's crease
    length = abs(x1 - x0) + abs(y1 - y0)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length

    def upright(lines):
        return [[((y - y0) * dx - (x - x0) * dy, (x - x0) * dx + (y - y0) * dy) for x, y in line] for line in lines]

    return upright(folds), upright(cuts)


def near(value):
    return pytest.approx(value, abs=0.06)


def measured(file):
    """Check that the nets fold into one closed box, and give its width, height and depth."""
    walls, spines, lids, heights = [], [], [], []
    for page in pdfium.PdfDocument(file):
        folds, cuts = lines_of(page)
        height = folds[0][1][1]
        points = [point for cut in cuts for point in cut]
        ends = Counter((round(x, 1), round(y, 1)) for cut in cuts for x, y in (cut[0], cut[-1]))
        assert all(sum(n for b, n in ends.items() if abs(a[0] - b[0]) + abs(a[1] - b[1]) < 0.25) == 2 for a in ends)
        assert min(x for x, _ in points) < -6  # the glue tab
        upright = [(a[0], abs(b[1] - a[1])) for a, b in folds if a[0] == near(b[0])]
        heights += [length for _, length in upright]
        for n, (left, right) in enumerate(pairwise([*sorted(x for x, _ in upright), max(x for x, _ in points)])):
            creases = sorted(a[1] for a, b in folds if (a[0], b[0]) == (near(left), near(right)))
            reach = [y for x, y in points if left + 0.3 < x < right - 0.3]
            if n % 2:
                spines.append(right - left)
                assert creases == [near(0), near(height)]
                assert 10 <= -min(reach) == near(max(reach) - height)  # the dust flaps
                assert -min(reach) < walls[-1] / 2
                continue
            walls.append(right - left)
            is_top = creases[0] < 0
            assert creases[1] == near(0) if is_top else creases[0] == near(height)
            assert (creases[0] - min(reach) if is_top else max(reach) - creases[1]) >= 10  # the tuck flap
            assert is_top or any(4 < y < 10 for y in reach)  # the thumb notch
            lids.append((is_top, creases[1] - creases[0]))
    assert walls == [near(walls[0])] * 2
    assert spines == [near(spines[0])] * 2
    assert sorted(lids) == [(False, near(spines[0])), (True, near(spines[0]))]
    assert heights == [near(heights[0])] * 4
    return walls[0], heights[0], spines[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("card_size", CARD_SIZES)
def test_the_net_folds_into_a_box_that_holds_the_cards(tmp_path, paper, card_size):
    (file := tmp_path / "box.pdf").write_bytes(box_of(rolled("slashfest", players=8), paper=paper, card_size=card_size))
    width, height, depth = measured(file)
    card_width, card_height = CARD_SIZES[card_size]
    assert 1 <= width - card_width <= 3
    assert 1 <= height - card_height <= 3
    assert 1 <= depth - 0.3 * (86 + 36 / 2) <= 3  # this kit has 86 cards and 36 tokens
    assert print_faults(file) == []


def test_the_depth_follows_the_cards_that_are_printed():
    kit = rolled("snakes")
    cards = len(kit.rolled.events) + len(kit.rolled.attacks)
    plain, folded, fewer = (measured(box_of(kit, **how))[2] for how in ({}, {"backs": "fold"}, {"skip": "event-cards"}))
    assert (plain, folded, fewer) == (near(0.3 * cards + 2), near(0.6 * cards + 2), near(10))


@pytest.mark.parametrize(("paper", "sheets"), [("letter", 2), ("a3", 1), ("tabloid", 2)])
def test_a_large_net_is_split_on_small_paper_and_is_not_enlarged_on_big(paper, sheets):
    file = box_of(rolled("slashfest", players=8), paper=paper, card_size="tarot", backs="fold")
    assert len(pdfium.PdfDocument(file)) == sheets
    assert measured(file) == (near(71.85), near(122.65), near(65.6))


@pytest.mark.parametrize(
    ("game", "paper", "card", "layers", "left_out"),
    [
        ("snakes", "letter", (96, 128), 36, None),
        ("air-force-one", "letter", (96, 128), 60, None),
        ("slashfest", "letter", (96, 128), 32 + 10 + 3, ": Characters; Turn summaries; Blank characters."),
        ("slashfest", "a4", (128, 192), 40 + 10 + 3, ": Characters."),
    ],
)
def test_a_large_print_box_is_for_the_large_cards(game, paper, card, layers, left_out):
    PRESS.take_warnings()
    size = measured(box_of(rolled(game), large_print=True, paper=paper))
    assert size == (near(card[0] + 2), near(card[1] + 2), near(0.3 * layers + 2))
    assert [left_out in warning for warning in PRESS.take_warnings()] == ([True] if left_out else [])


def test_the_box_has_the_kits_edits_and_leaves_its_folder_alone(cli, tmp_path):
    kit = matinee.roll("slashfest", "friday")
    kit.rolled["film"]["title"] = "Our Own Film"
    folder = matinee.render(kit, tmp_path / "kit", only="tokens")
    before = {file: file.read_bytes() for file in folder.rglob("*.*")}
    assert cli("print", "kit", "--only", "box", "--out", "box").status == 0
    assert "ourownfilm" in page_texts(tmp_path / "box" / "kit.pdf")[0]
    assert {file: file.read_bytes() for file in folder.rglob("*.*")} == before


def test_a_kit_with_no_decks_gets_a_box_for_its_counters(tmp_path):
    (file := tmp_path / "box.pdf").write_bytes(box_of(kit := rolled("air-force-one"), standalone=True, ink="low"))
    (text,) = page_texts(file)
    assert "counters24" in text.lower()
    assert squeezed(kit.rolled.episode.title).lower() in text.lower()
    assert print_faults(file, low_ink=True) == []
    with pytest.raises(MatineeError, match="would be empty"):
        box_of(kit, standalone=True, skip="counters")


@pytest.mark.parametrize("game", ["snakes", "slashfest", "air-force-one"])
def test_the_box_is_printed_only_when_asked_for(game):
    assert "box" not in [piece.id for piece in choose(rolled(game), PrintOptions.parse({"poster": True}))]


@pytest.mark.parametrize("game", ["snakes", "slashfest", "air-force-one"])
def test_the_smallest_box_holds_a_very_wide_title(game):
    kit, wide = rolled(game), "Mammoth Wombat Wedding Massacre on the Warm Meadow, Part 2"
    if game == "snakes":
        kit.rolled.flight.airline.name, skip = wide, "event-cards"
    elif game == "slashfest":
        kit.rolled.film.title, skip = wide, "characters,tokens,locations,prompts"
    else:
        kit.rolled.episode.title, skip = wide, "location-deck"
    file = box_of(kit, card_size="bridge", skip=skip)
    assert squeezed(wide).lower() in page_texts(file)[0].lower()


@pytest.mark.parametrize("game", ["snakes", "slashfest", "air-force-one"])
def test_start_here_can_list_the_box(game, tmp_path):
    folder = matinee.render(matinee.roll(game, "friday"), tmp_path, only="start-here,box")
    assert "tuckbox" in page_texts(folder / "kit.pdf")[0]
