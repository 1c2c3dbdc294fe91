import math
from itertools import groupby

import pypdfium2 as pdfium
import pytest

import matinee
from benchmarks.direct import DirectPress
from matinee.design.pieces import Sheet
from matinee.games.snakes import SNAKES
from matinee.printing.html import weasy
from matinee.printing.job import Look
from matinee.printing.layout.paper import PAPERS
from matinee.printing.press import Press
from matinee.printing.text.library import FontLibrary
from tests.support import PRESS, glyphs, page_texts, printed_kit


def test_anchors_give_whole_rectangles():
    """Slots depend on this, and WeasyPrint's docs promise only a point."""
    box = "position:absolute;left:10px;top:20px;width:30px;height:40px"
    with weasy.laid_out(f'<style>@page{{margin:0}}</style><div id="slot" style="{box}"></div>') as document:
        assert document.pages[0].anchors["slot"] == (10, 20, 40, 60)


def test_a_template_can_reach_no_file_but_the_fonts(tmp_path):
    (file := tmp_path / "mine.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    with pytest.raises(BaseException, match=r"mine\.svg") as raised, weasy.laid_out(f'<img src="{file.as_uri()}">'):
        pass
    assert raised.typename == "FatalURLFetchingError"


def test_many_passes_are_laid_out_once(tmp_path, monkeypatch):
    monkeypatch.setenv("MATINEE_CACHE", str(tmp_path / "cache"))
    pages, layouts = [], weasy.layouts
    monkeypatch.setattr(weasy, "layouts", lambda html, slots: pages.append(len(slots)) or layouts(html, slots))
    matinee.render(matinee.roll("snakes", "x", players=12), tmp_path, only="boarding-passes,spares")
    matinee.render(matinee.roll("snakes", "y"), tmp_path / "next", only="boarding-passes")
    assert pages == [1]
    assert len(set(page_texts(tmp_path / "kit.pdf"))) == 14


@pytest.mark.parametrize(
    ("game", "only"),
    [
        ("snakes", "start-here,snakemaster,boarding-passes"),
        ("slashfest", "start-here,rules"),
        ("air-force-one", "briefing,score-sheet"),
    ],
)
def test_both_routes_put_the_same_words_in_the_same_places(game, only):
    kit = matinee.roll(game, "friday", players=1 + (game == "slashfest"), names="Łukasz Dvořák")
    filled, direct = (
        pdfium.PdfDocument(printed_kit(kit, {"only": only}, press).files["kit.pdf"]) for press in (PRESS, DirectPress())
    )
    for pages in zip(filled, direct, strict=True):
        ours, theirs = (sorted(glyphs(page)) for page in pages)
        assert [glyph.char for glyph in ours] == [glyph.char for glyph in theirs]
        for char, letters in groupby(ours, key=lambda glyph: glyph.char):
            twins = [glyph[2:] for glyph in theirs if glyph.char == char]
            assert [g for g in letters if min(math.dist(g[2:], twin) for twin in twins) > 0.6] == []


def test_a_sheet_may_give_a_variable_a_value_of_its_own(tmp_path):
    (tmp_path / "own.css").write_text(".slot-box { height: calc(10mm + var(--slack)) }")
    (tmp_path / "own.html").write_text('{{ stylesheet("own.css") }}<div style="{{ css }}">{{ slot("box") }}</div>')
    look = Look(SNAKES.theme, PAPERS["a4"], templates=tmp_path)
    for css, slack in (("", look.paper.slack), ("--slack: 3mm", 3)):
        (blank,) = Press().blanks.for_sheets(look, [Sheet("own.html", layout={"css": css})], FontLibrary())
        assert blank.slots["box"][1].height == pytest.approx(10 + slack)
