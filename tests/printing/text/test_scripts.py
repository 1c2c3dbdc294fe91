import pypdfium2 as pdfium
import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

import matinee
from matinee import MatineeError
from matinee.base.errors import MatineeWarning
from matinee.printing.text import fallbacks
from matinee.printing.text.fallbacks import installed
from matinee.printing.text.shaping import visual_runs
from tests.support import DATA, glyphs, piece_texts, print_faults, squeezed

# Each glyph is a bar of its own height, so that a page shows which was chosen.
BARS = {".notdef": 10, "yama": 800, "alef": 700, "bet": 500, "beh": 300, "beh.init": 600, "beh.fina": 150}


@pytest.fixture(scope="module")
def font(tmp_path_factory):
    """With CFF outlines, which ReportLab can't read, and joining forms, which it wouldn't choose."""
    outlines = {}
    for name, height in BARS.items():
        pen = T2CharStringPen(600, None)
        pen.moveTo((50, 0))
        for corner in ((550, 0), (550, height), (50, height)):
            pen.lineTo(corner)
        pen.closePath()
        outlines[name] = pen.getCharString()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(BARS))
    builder.setupCharacterMap({ord("山"): "yama", ord("א"): "alef", ord("ב"): "bet", ord("ب"): "beh"})
    builder.setupCFF("Bars", {}, outlines, {})
    builder.setupHorizontalMetrics(dict.fromkeys(BARS, (600, 50)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    joining = "feature init {sub beh by beh.init;} init; feature fina {sub beh by beh.fina;} fina;"
    addOpenTypeFeaturesFromString(builder.font, f"languagesystem arab dflt; {joining}")
    builder.save(file := tmp_path_factory.mktemp("fonts") / "Bars.otf")
    return file


def bars(page, letters):
    """Each one's height in thousandths of an em, from left to right."""
    found = sorted((g for g in glyphs(page) if g.char in letters), key=lambda g: g.left)
    return [round((g.bottom - g.top) / (g.size * 0.3528) * 20) * 50 for g in found]


@pytest.mark.parametrize(("game", "piece"), [("slashfest", "characters"), ("air-force-one", "briefing")])
def test_names_are_shaped_and_ordered_on_cards_and_sheets(font, tmp_path, game, piece):
    kit = matinee.roll(game, "x")
    person = kit.rolled["cast"]["lieutenant"] if piece == "briefing" else kit.rolled["players"][0]["characters"][0]
    person["name"] = "山 אב بب"
    page = pdfium.PdfDocument(matinee.render(kit, tmp_path, only=piece, font=font) / "kit.pdf")[0]
    assert bars(page, "山אבب") == [800, 150, 600, 500, 700]
    assert print_faults(tmp_path / "kit.pdf") == []


def test_an_installed_font_is_found(font, tmp_path, monkeypatch):
    monkeypatch.setattr(fallbacks, "installed", lambda: [__file__, str(font)])
    kit = matinee.roll("slashfest", "x", names=["山山山", "Ben"])
    assert "山山山" in piece_texts(matinee.render(kit, tmp_path, only="characters", strict=True))["characters"][0]


def test_fonts_are_listed_without_fontconfig(font, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda tool: None)
    monkeypatch.setattr(fallbacks, "FOLDERS", (str(font.parent),))
    assert str(font) in installed()


def test_without_a_font_each_row_gets_a_warning_and_a_write_in_line(tmp_path):
    with pytest.warns(MatineeWarning) as caught:
        matinee.pack(DATA / "rosters" / "scripts.csv", seed="x", out=tmp_path, only="boarding-passes")
    warned = [str(warning.message) for warning in caught]
    assert [w[:5] for w in warned if "--font FILE" in w] == ["Row 5", "Row 6"]
    assert "山田 太郎" in warned[1]
    passes = piece_texts(tmp_path / "tables" / "A1")["boarding-passes"]
    names = ["Łukasz Dvořák", "Nguyễn Thị Hằng", "Ольга Иванова", "_____", "_____", "<b>Jo</b> & {{ co }}"]
    assert all(squeezed(name) in page for name, page in zip(names, passes, strict=True))


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("אב 12 גד.", [(" גד.", True), ("12", False), ("אב ", True)]),
        ("See אב, then go", [("See ", False), ("אב", True), (", then go", False)]),
    ],
)
def test_a_line_that_runs_both_ways(line, runs):
    assert [run for run in visual_runs(line) if run[0]] == runs


@pytest.mark.parametrize(("file", "message"), [("none.ttf", "there is no file"), (__file__, "is not a TTF")])
def test_a_bad_font(friday, tmp_path, file, message):
    with pytest.raises(MatineeError, match=message):
        matinee.render(friday, tmp_path, font=file)
