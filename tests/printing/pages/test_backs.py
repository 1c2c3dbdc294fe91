"""Fronts and backs, measured on the rendered page."""

import io
from functools import partial

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import ImageChops

import matinee
from matinee.design.picture import Box, Shape, label, rect
from matinee.design.pieces import Deck, DrawnPage, Piece
from matinee.design.theme import TEXT, Colour, Style, Theme
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.paper import CARD_SIZES, PAPERS
from tests.support import page_texts, picture, pressed_files, print_faults

DPI, PIXELS = 254, 10  # a millimetre
INKS = {"ink": "#000000", "paper": "#ffffff", "bleed": "#ffff00"}
INKS |= {f"{side}{n}": f"#{20 * n + 10:02x}{tail}" for n in range(11) for side, tail in (("f", "00ff"), ("b", "ff00"))}
THEME = Theme({name: Colour(rgb, rgb) for name, rgb in INKS.items()}, {})


def spot(colour, box):
    """A square in a colour of its own, in the card's top left corner, or top right on a back."""
    return [Shape(rect(Box(box.x if colour[0] == "f" else box.right - 5, box.y, 5, 5)), colour)]


def plain(box):
    return [label(box, "No back", Style(TEXT, 10))]


def printed(setup, tokens=False):
    """A map, two cards without backs, and then eleven with, which leaves the last sheet part filled."""
    faces, backs = ([partial(spot, f"{side}{n}") for n in range(11)] for side in "fb")
    printable = {
        Piece("map", "Map", "map", ""): [DrawnPage(plain)],
        Piece("bare", "Bare", "cards", ""): Deck("Bare", [plain] * 2),
        Piece("backed", "Backed", "cards", ""): Deck("Backed", faces, backs, tokens=tokens),
    }
    return pressed_files(THEME, printable, setup)["kit.pdf"]


def extent(image, colour):
    """The edges of a colour, in millimetres, or None."""
    wanted = bytes.fromhex(INKS[colour][1:])
    bands = [
        band.point(lambda v, want=want: 255 * (v == want)) for band, want in zip(image.split(), wanted, strict=True)
    ]
    edges = ImageChops.darker(ImageChops.darker(*bands[:2]), bands[2]).getbbox()
    return edges and [edge / PIXELS for edge in edges]


def spots(pdf):
    """Each spot's page and centre."""
    found = {}
    for number, page in enumerate(pdfium.PdfDocument(pdf)):
        image = picture(page, DPI)
        solid = {bytes(rgb).hex() for count, rgb in image.getcolors(1 << 16) if count > 2000}
        for name in (name for name, rgb in INKS.items() if name[-1].isdigit() and rgb[1:] in solid):
            left, top, right, bottom = extent(image, name)
            found[name] = (number, (left + right) / 2, (top + bottom) / 2)
    return found


@pytest.mark.parametrize(
    ("paper", "flip", "size", "offset", "tokens"),
    [
        ("a4", "long", "poker", (0, 0), False),
        ("letter", "short", "poker", (0, 0), False),
        ("a4", "long", "tarot", (2.5, -1), False),
        ("legal", "short", "poker", (-3, 1.5), False),  # these cards lie on their sides
        ("a4", "long", "bridge", (0, 0), True),
    ],
)
def test_duplex_backs_are_behind_their_fronts(paper, flip, size, offset, tokens):
    paper = PAPERS[paper]
    pdf = printed(Setup(paper, size, "duplex", flip, offset), tokens)
    found = spots(pdf)
    for n in range(11):
        page, x, y = found[f"f{n}"]
        x, y = (paper.width - x, y) if flip == "long" else (x, paper.height - y)
        assert page % 2 == 0
        assert found[f"b{n}"] == pytest.approx((page + 1, x + offset[0], y - offset[1]), abs=0.15)
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        assert opened.Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.title()}Edge"


@pytest.mark.parametrize(("paper", "size"), [("a4", "poker"), ("letter", "tarot")])
def test_folded_backs_mirror_their_fronts_about_the_middle(paper, size):
    paper = PAPERS[paper]
    found = spots(printed(Setup(paper, size, "fold")))
    for n in range(11):
        page, x, y = found[f"f{n}"]
        mirrors = [pytest.approx(at, abs=0.15) for at in ((page, paper.width - x, y), (page, x, paper.height - y))]
        assert found[f"b{n}"] in mirrors


@pytest.mark.parametrize("size", CARD_SIZES)
def test_bleed_runs_past_a_card_of_the_true_size(size):
    setup = Setup(PAPERS["a4"], size, bleed=3)
    files = pressed_files(THEME, {Piece("one", "One", "cards", ""): Deck("One", [plain])}, setup)
    left, top, right, bottom = extent(picture(pdfium.PdfDocument(files["kit.pdf"])[0], DPI), "bleed")
    wanted = {"poker": (63.5, 88.9), "standard": (63, 88), "bridge": (57.15, 88.9), "tarot": (69.85, 120.65)}[size]
    assert sorted([right - left - 6, bottom - top - 6]) == pytest.approx(wanted, abs=0.21)


@pytest.mark.parametrize("game", [game.id for game in matinee.games.GAMES])
@pytest.mark.thorough
def test_a_duplex_kit_stays_in_step(game, tmp_path):
    matinee.render(matinee.roll(game, "friday"), tmp_path, backs="duplex", flip="short")
    for file in (tmp_path / "kit.pdf", *tmp_path.glob("parts/*.pdf")):
        pages = page_texts(file)
        assert ["matineekit" in page for page in pages] == [True, False] * (len(pages) // 2)
    assert "two-sided,shortedgeflip" in page_texts(tmp_path / "kit.pdf")[0]
    assert print_faults(tmp_path / "kit.pdf") == []


def test_options_that_do_nothing_are_pointed_out(cli):
    done = cli("kit", "slashfest", "--seed", "a", "--only", "tokens", "--flip", "short", "--back-offset", "1,1")
    assert (done.status, done.err.count("does nothing without --backs duplex")) == (0, 2)
