import json
import re

import pypdfium2 as pdfium
import pytest

import matinee
from matinee.convention.pack.build import Build
from matinee.convention.pack.order import place_order
from matinee.convention.pack.pages.order import sheets_by_job
from matinee.convention.pack.table_kit import TableKit
from matinee.convention.pack.tables import Shelf
from matinee.design.pieces import Sheet
from matinee.printing.layout.pagination import contents
from matinee.printing.press import Press
from matinee.publish.build import draw_kit, lay_out, print_kit
from matinee.publish.print_options import PrintOptions
from tests.support import DATA, ROLLER, make_pack, page_texts, ready, squeezed

PRESS = Press()
SKIP = "play-map,turns,location-deck,snake-deck,standees,deck-plan,set-up-map,board,counters,cast-record"
SKIP += ",briefing,score-sheet,hostage-tracker,snakes,markers,manual,profiles,log,run-sheet"
TABLES = {"1": ("snakes", 3, 4), "2": ("slashfest", 3, 6), "Big Oak": ("af1", 1, 2)}  # the players in each slot


def roster(folder, tables=TABLES):
    rows = [
        f"Guest {table} {slot}{n},{game},{slot},{table}"
        for table, (game, *sizes) in tables.items()
        for slot, size in zip(("Morning", "Evening"), sizes, strict=False)
        for n in range(size)
    ]
    (file := folder / "roster.csv").write_text("\n".join(["Name,Game,Slot,Table", *rows]))
    return file


def tables_of(file, out, **options):
    order = place_order(file, "boxes", out, options)
    return Build(order.event, order.request, PRESS).tables


def by_code(file, out, **options):
    return {due.code: due.table.kit for due in tables_of(file, out, **options)}


def piece_ids(kit, **options):
    return {span.piece.id for span in contents(lay_out(*ready(kit, options), ROLLER, PRESS)[1].pages)}


def order_sheet(folder):
    text = " ".join(pdfium.PdfDocument(folder / "copy-shop" / "order.pdf")[0].get_textpage().get_text_range().split())
    saved = {name: int(sheets) for name, sheets in re.findall(r"--(\w+) would save (\d+)", text)}
    return int(re.search(r"Total \d+ (\d+)", text)[1]), saved


def test_the_weekend_takes_410_sheets_at_most(tmp_path):
    tables = tables_of(DATA / "sign-ups" / "weekend.csv", tmp_path, reuse=True)
    lots = [due.lot(lay_out(due.table.kit, PrintOptions(), ROLLER, PRESS)[1].stocks(), Shelf()) for due in tables]
    assert sum(sheets_by_job(lots).values()) <= 410


@pytest.mark.parametrize("options", [{}, {"rules": "original", "standalone": True}])
def test_a_sitting_and_its_box_have_every_piece_between_them(tmp_path, options):
    file = roster(tmp_path)
    whole, shared = by_code(file, tmp_path / "p"), by_code(file, tmp_path / "p", reuse=True)
    assert shared.keys() - whole.keys() == {"SN-1", "SL-2", "AF-BIG"}
    for code, kit in whole.items():
        own, boxed = piece_ids(shared[code], **options), piece_ids(shared[shared[code].table.box], **options)
        assert piece_ids(kit, **options) <= own | boxed
        assert own & boxed == {"envelope-label", "packing-list"}
        assert shared[code].rolled == kit.rolled


def test_a_box_is_the_same_whoever_plays_and_needs_only_listed_blanks(tmp_path):
    before = by_code(roster(tmp_path), tmp_path / "p", reuse=True)
    others = {"1": ("snakes", 6, 3), "2": ("slashfest", 4, 4), "Big Oak": ("af1", 2, 2)}
    after = by_code(roster(tmp_path, others), tmp_path / "p", reuse=True)
    for code in ("SN-1", "SL-2", "AF-BIG"):
        assert before[code] == after[code]
    for kit in before.values():
        listed = [(sheet.template, sheet.layout) for sheet in kit.game.blanks("Plain paper will do.")]
        for page in lay_out(kit, PrintOptions(skip=("run-sheet",)), ROLLER, PRESS)[1].pages:
            assert not isinstance(page.content, Sheet) or (page.content.template, page.content.layout) in listed


def test_a_box_grows_for_a_table_that_is_too_full(tmp_path):
    kits = by_code(roster(tmp_path, {"2": ("slashfest", 3, 7)}), tmp_path / "p", reuse=True)
    assert kits["SL-2"].table.sharing.seats == 7


def test_no_box_is_made_for_one_sitting_or_for_no_pieces(tmp_path):
    file = roster(tmp_path, {"1": ("snakes", 3)})
    assert by_code(file, tmp_path / "p", reuse=True) == by_code(file, tmp_path / "p")
    file = roster(tmp_path)
    assert by_code(file, tmp_path / "p", reuse=True, only="run-sheet") == by_code(file, tmp_path / "p")


def test_a_box_has_large_print(tmp_path):
    kits = by_code(roster(tmp_path), tmp_path / "p", reuse=True)
    for code, piece in (("SN-1", "blank-pass"), ("SL-2", "table-mat"), ("AF-BIG", "countdown")):
        _, job, drawn = draw_kit(kits[code], PrintOptions(large_print=True, only=(piece,)), ROLLER, PRESS)
        assert drawn and all(page.content.large for page in job.pages if hasattr(page.content, "large"))


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boxes")
    file = roster(folder, {"1": ("af1", 1, 1)})
    for name in ("plain", "reuse", "pocket"):
        make_pack(file, "boxes", folder / name, {"skip": SKIP} | ({} if name == "plain" else {name: True}))
    return folder


def test_the_order_sheet_says_truly_what_each_option_saves(packs):
    totals = {name: order_sheet(packs / name)[0] for name in ("plain", "reuse", "pocket")}
    assert order_sheet(packs / "plain")[1] == {name: totals["plain"] - totals[name] for name in ("reuse", "pocket")}
    assert "reuse" not in order_sheet(packs / "reuse")[1]
    files = [file for file in (packs / "reuse" / "copy-shop").iterdir() if file.name != "order.pdf"]
    assert totals["reuse"] == sum(len(page_texts(file)) for file in files)


def test_the_lists_agree_and_the_box_names_nobody(packs):
    tables = packs / "reuse" / "tables"
    envelope, box = (squeezed(" ".join(page_texts(tables / code / "kit.pdf"))) for code in ("A1", "AF-1"))
    assert squeezed("Take from box AF-1: Start here; Reference; Countdown;") in envelope
    assert squeezed("A1 (Morning), B1 (Evening)") in box
    for code in ("A1", "AF-1"):
        rolled = json.loads((tables / code / "kit.json").read_text("utf-8"))["rolled"]
        assert not any(squeezed(name) in box for name in ("Guest 1", rolled["cast"]["star"]["name"]))


def test_the_lists_say_which_shared_pieces_get_written_on(tmp_path):
    kits = by_code(roster(tmp_path), tmp_path / "p", reuse=True)
    options = PrintOptions(only=("blank-pass", "blank-characters", "pause-card", "packing-list"))
    for codes, title in ((("A1", "SN-1"), "Blank pass"), (("A2", "SL-2"), "Blank characters")):
        for code, lead in zip(codes, ("in pencil and rub out", "Written on, if they are used"), strict=True):
            file = print_kit(kits[code], TableKit(kits[code]).options(options), ROLLER, PRESS).files["kit.pdf"]
            assert squeezed(f"{lead}: {title}.") in page_texts(file)[-1]


def test_a_box_prints_again_from_its_kit_json(packs, tmp_path):
    box = packs / "reuse" / "tables" / "AF-1"
    options = json.loads((box / "manifest.json").read_text("utf-8"))["options"]
    matinee.render(matinee.load(box / "kit.json"), tmp_path, **options)
    assert (tmp_path / "kit.pdf").read_bytes() == (box / "kit.pdf").read_bytes()
    assert json.loads((packs / "reuse" / "options.json").read_text("utf-8"))["reuse"] is True


def test_running_again_gives_the_same_figures_without_laying_out(packs, monkeypatch):
    before = order_sheet(packs / "plain")
    monkeypatch.setattr("matinee.convention.pack.savings.lay_out", None)
    make_pack(packs / "plain" / "seating.csv", None, None, {"skip": SKIP})
    assert order_sheet(packs / "plain") == before
