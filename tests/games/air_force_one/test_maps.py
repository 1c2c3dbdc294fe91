import math
from itertools import combinations, pairwise, product

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageColor

import matinee
from matinee import MatineeError
from matinee.design.picture import Box, Text
from matinee.games.air_force_one import forces, plan
from matinee.games.air_force_one.pages.art import aircraft
from matinee.games.air_force_one.pages.look import COLOURS
from matinee.games.air_force_one.pages.play_map import PLAY_FRAME, PLAY_HEIGHT, PLAY_WIDTH, POSTER
from matinee.printing.layout.pagination import POSTER_MARGIN
from matinee.printing.layout.paper import PAPERS
from matinee.printing.layout.tiling import tile
from tests.support import MM, glyphs, page_texts, picture, piece_texts, print_faults, squeezed

KIT = matinee.roll("air-force-one", "friday")
PX = 4  # to a millimetre


@pytest.fixture(scope="module")
def poster(tmp_path_factory):
    return pdfium.PdfDocument(matinee.render(KIT, tmp_path_factory.mktemp("poster"), only="poster") / "kit.pdf")[0]


@pytest.fixture(scope="module")
def image(poster):
    return picture(poster, PX * 25.4)


def is_colour(image, x, y, name):
    pixel = image.getpixel((int((x + POSTER_MARGIN) * PX), int((y + POSTER_MARGIN) * PX)))
    return math.dist(pixel, ImageColor.getrgb(COLOURS[name].full)) < 30


def way_drawn(image, span):
    """What a person would see along a wall: nothing, or the symbol in its widest gap."""
    steps = int(max(span.width, span.height) * PX)
    points = [(span.x + span.width * n / steps, span.y + span.height * n / steps) for n in range(steps + 1)]
    solid = [n for n, point in enumerate(points) if is_colour(image, *point, "ink")]
    first, last = max(pairwise([0, *solid, steps]), key=lambda pair: pair[1] - pair[0])
    if last - first < 8 * PX:
        return None
    if is_colour(image, *points[(first + last) // 2], "signal"):
        return "hatch"  # the hub of its wheel
    dx, dy = (10, 0) if span.height else (0, 10)
    beside = [(x + dx * side, y + dy * side) for x, y in points[first - PX * 2 : last + PX * 2] for side in (-1, 1)]
    return "door" if any(is_colour(image, *point, "signal") for point in beside) else "open"


def test_the_ways_drawn_are_exactly_the_graphs_links(image, poster):
    drawn = set()
    for a, b in combinations(plan.SPACES.values(), 2):
        if (wall := plan.shared_wall(a, b)) and (way := way_drawn(image, PLAY_FRAME.area(a.deck, *wall))):
            drawn.add((frozenset((a.name, b.name)), way))
    flights = {}
    for letter in (g for g in glyphs(poster) if g.char in "ABCD" and round(g.size) == 22):
        x, y = letter.left - POSTER_MARGIN, letter.top - POSTER_MARGIN
        # The rear stairs stand just behind the Space that they belong to.
        rooms = (
            n
            for n in plan.SPACES
            if (r := PLAY_FRAME.box(n)).x < x < r.right + 45 * ("Door" in n) and r.y < y < r.bottom
        )
        flights.setdefault(letter.char, set()).update(rooms)
    drawn |= {(frozenset(ends), "stairs") for ends in flights.values() if ends}
    assert drawn == {(frozenset((a, b)), way) for a, b, way in plan.LINKS}


@pytest.mark.parametrize("name", [name for name in plan.SPACES if name != "Landing Gear"])
def test_every_space_holds_its_bases(name):
    """Its own models, a snake, two heroes, and the most that set-up can roll into one Space."""
    room, deck = PLAY_FRAME.box(name).inset(0.75), plan.SPACES[name].deck
    bases = product(range(1, int(room.width / 25) + 1), range(int(room.height / 25)))
    middle = PLAY_FRAME.deck(deck).middle
    corners = [(room.right - 25 * i, room.y + 25 * (j + k)) for i, j in bases for k in (0, 1)]
    inside = [abs(y - middle) <= PLAY_FRAME.half_width(deck, x) for x, y in corners]
    wanted = list(forces.posts().values()).count(name) + (name in forces.SNAKES_START) + 2 + 3
    assert sum(top and bottom for top, bottom in zip(inside[::2], inside[1::2], strict=True)) >= wanted


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_ten_tiles_join_into_the_poster(tmp_path, image, paper):
    pages = pdfium.PdfDocument(matinee.render(KIT, tmp_path, only="play-map", paper=paper) / "kit.pdf")
    tiling = tile(PLAY_WIDTH, PLAY_HEIGHT, PAPERS[paper], POSTER.keep_clear())
    assert len(pages) == 10
    # A label that moves aside from a seam is not where the poster has it.
    texts = ({mark.box for mark in POSTER.labels(seams) if isinstance(mark, Text)} for seams in ((), tiling.seams))
    moved = [box.inset(-2).trimmed(bottom=-10) for box in set.symmetric_difference(*texts)]
    for page, each in zip(pages, tiling.tiles(), strict=True):
        x, y, width, height = each.view
        left, top, right, bottom = max(x, 0), max(y, 0), min(x + width, PLAY_WIDTH), min(y + height, PLAY_HEIGHT)
        size = int((right - left) * PX), int((bottom - top) * PX)
        starts = (tiling.frame.x + left - x, tiling.frame.y + top - y), (left + POSTER_MARGIN, top + POSTER_MARGIN)
        part, whole = (
            source.crop((round(a * PX), round(b * PX), round(a * PX) + size[0], round(b * PX) + size[1])).reduce(8)
            for source, (a, b) in zip((picture(page, PX * 25.4), image), starts, strict=True)
        )
        difference = ImageChops.difference(part, whole).convert("L")
        for box in moved:
            corners = box.x - left, box.y - top, box.right - left, box.bottom - top
            difference.paste(0, [round(length * PX / 8) for length in corners])
        assert difference.getextrema()[1] < 120, each.name


def meet(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@pytest.mark.parametrize(("paper", "scale"), [*product(PAPERS, [1]), ("letter", 0.5)])
def test_no_seam_crosses_a_label_or_a_door(tmp_path, paper, scale):
    """Measured on the printed tiles, in the strips along the edges that join."""
    file = matinee.render(KIT, tmp_path, only="play-map", paper=paper, map_scale=scale) / "kit.pdf"
    keep_clear = [box.scaled(scale) for box in POSTER.keep_clear()]
    tiling = tile(PLAY_WIDTH * scale, PLAY_HEIGHT * scale, PAPERS[paper], keep_clear)
    rooms = [PLAY_FRAME.box(name).scaled(scale) for name in plan.SPACES]
    red = ImageColor.getrgb(COLOURS["signal"].full)  # of doors, hatches and one die in each pair
    for page, each in zip(pdfium.PdfDocument(file), tiling.tiles(), strict=True):
        dx, dy = each.frame.x - each.view.x, each.frame.y - each.view.y
        letters = [Box(g.left - dx, g.top - dy, g.right - g.left, g.bottom - g.top) for g in glyphs(page)]
        in_rooms = [box for box in letters if meet(box, each.view) and any(meet(box, room) for room in rooms)]
        assert [box for box in in_rooms if any(meet(box, seam) for seam in tiling.seams)] == [], each.name
        image = picture(page, 2 * 25.4)
        for seam in (seam for seam in tiling.seams if meet(seam, each.view)):
            strip = image.crop([2 * n for n in (seam.x + dx, seam.y + dy, seam.right + dx, seam.bottom + dy)])
            assert all(math.dist(colour, red) > 15 for _, colour in strip.getcolors(1 << 20)), each.name
    assert not any(meet(box.scaled(scale), seam) for box in aircraft.way_boxes(PLAY_FRAME) for seam in tiling.seams)


def test_each_stairway_has_one_door(image):
    for a, b in (link[:2] for link in plan.LINKS if link[2] == "stairs"):
        flights = PLAY_FRAME.flight(a, b), PLAY_FRAME.flight(b, a)
        assert sum(is_colour(image, f.x - f.height * 0.8, f.y, "signal") for f in flights) == 1


def test_a_tile_holds_only_the_labels_that_it_shows(tmp_path):
    file = matinee.render(KIT, tmp_path, only="play-map") / "kit.pdf"
    assert [n for n, text in enumerate(page_texts(file), 1) if "galley" in text] == [2]
    for page in pdfium.PdfDocument(file):
        assert all(g.right > 5 and g.left < page.get_width() * MM - 5 and g.bottom > 5 for g in glyphs(page))


@pytest.mark.parametrize(("scale", "paper", "tiles"), [("50%", "letter", 3), (1.25, "legal", 15), (1, "a3", 5)])
def test_map_scale_and_poster(tmp_path, scale, paper, tiles):
    texts = piece_texts(matinee.render(KIT, tmp_path, only="play-map", poster=True, map_scale=scale, paper=paper))
    assert (len(texts["play-map"]), len(texts["poster"])) == (tiles, 1)
    width = pdfium.PdfDocument(tmp_path / "parts" / "poster.pdf")[0].get_width() * MM - 2 * POSTER_MARGIN
    assert width == pytest.approx(PLAY_WIDTH * (0.5 if scale == "50%" else scale), abs=0.1)
    assert [name for name in plan.SPACES if squeezed(name) not in texts["poster"][0]] == []
    assert print_faults(tmp_path / "parts" / "map.pdf") == []


@pytest.mark.parametrize("scale", [0, 4, "big", "nan", True])
def test_a_bad_scale(tmp_path, scale):
    with pytest.raises(MatineeError, match=r"--map-scale is a factor from 0\.5 to 3"):
        matinee.render(KIT, tmp_path, map_scale=scale)


def test_map_options_without_a_play_map_are_pointed_out(cli):
    done = cli("kit", "snakes", "--seed", "a", "--only", "cabin-map", "--poster", "--map-scale", "2")
    assert (done.status, done.err.count("does nothing here")) == (0, 2)
