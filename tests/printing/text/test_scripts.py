import pypdfium2 as pdfium
import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

import matinee
from matinee import MatineeError
from matinee.base.errors import MatineeWarning
from matinee.design.picture import Box, Span, Text
from matinee.design.theme import TEXT, Style
from matinee.printing.text import fallbacks
from matinee.printing.text.fallbacks import Fallbacks, installed
from matinee.printing.text.fitting import fit
from matinee.printing.text.library import FontLibrary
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


def seen(font, *spans, width=100):
    """Give each line's letters as they are drawn, from left to right."""
    text = Text(Box(0, 0, width, 100), tuple(Span(span, Style(TEXT, 12)) for span in spans))
    lines = {}
    for run in sorted(fit(text, FontLibrary(Fallbacks((str(font),)))).runs, key=lambda run: (run.y, run.x)):
        for _, part in run.font.cases(run.text):
            lines[run.y] = lines.get(run.y, "") + (part[::-1] if part[0] in "אב" else part)
    return [line.strip() for line in lines.values()]


@pytest.mark.parametrize(
    ("spans", "line"),
    [
        (["אב 12 אא."], ".אא 12 בא"),
        (["See אב, then go"], "See בא, then go"),
        (["אב אא (10C)"], "אא בא (10C)"),
        (["אב, 10C"], "בא, 10C"),
        (["Ask אב (12)"], "Ask בא (12)"),
        (["אב (אא)"], "(אא) בא"),
        (["אב [12]"], "[12] בא"),
        (["אב ", "אא", "!"], "!אא בא"),
        (["אב.", " Go"], "בא. Go"),
    ],
)
def test_a_line_that_runs_both_ways(font, spans, line):
    assert seen(font, *spans) == [line]


def test_direction_belongs_to_the_paragraph_and_not_the_line(font):
    assert seen(font, "אבאב אאאא, unfortunately\nאב!", width=27) == ["אאאא באבא,", "unfortunately", "!בא"]


@pytest.mark.parametrize(("file", "message"), [("none.ttf", "there is no file"), (__file__, "is not a TTF")])
def test_a_bad_font(friday, tmp_path, file, message):
    with pytest.raises(MatineeError, match=message):
        matinee.render(friday, tmp_path, font=file)


@pytest.mark.parametrize(
    ("bits", "may_embed"), [(0x4, True), (0x108, True), (0x2, False), (0x102, False), (0x208, False)]
)
def test_a_font_is_embedded_only_if_its_licence_allows(font, tmp_path, bits, may_embed):
    marked = TTFont(font)
    marked["OS/2"].fsType = bits
    marked.save(file := tmp_path / "marked.otf")
    assert fallbacks.Typeface(str(file)).covers("山") == may_embed
