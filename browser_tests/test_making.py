"""From the foyer to paper."""

import io
import re
import zipfile

import pypdfium2
import pytest
from playwright.sync_api import expect

from browser_tests.paper import assert_same_pages, command_line_kit, matinee, text_of
from matinee.games import GAMES

_HOLD_A_KIT = """async () => {
  const { change } = await import(new URL("js/session.js", location.href));
  const { call } = await import(new URL("js/engine.js", location.href));
  const gate = new Promise((go) => { window.letGo = go; });
  change((work) => gate.then(() => call("roll_again", { work, played: [] })));
}"""


def test_names_typed_before_the_engine_is_ready_are_printed(newcomer, host):
    user, held = newcomer(host, locale="en-US"), []
    user.context.route("**/call/show" if host.native else "**/engine.json", lambda route: held.append(route))
    user.go()
    expect(user.page.locator(".poster h3")).to_have_text([game.title for game in GAMES])
    assert user.page.locator(".poster img").evaluate_all("all => Promise.all(all.map((each) => each.decode()))")
    user.page.get_by_label("Make a kit for Snakes").click()
    expect(user.page.locator("#loading")).to_be_visible()
    expect(user.field("paper")).to_have_value("letter")
    user.field("players").select_option("3")
    user.page.get_by_label("Player 1").fill("Zoë Quill")
    user.page.get_by_label("Player 2").fill("Bartholomew")
    expect(user.page.locator("#waiting")).to_contain_text("on its way")
    user.page.reload()
    expect(user.page.get_by_label("Player 2")).to_have_value("Bartholomew")
    while len(held) < 2:
        user.page.wait_for_timeout(20)
    held[-1].continue_()
    user.context.unroute_all(behavior="ignoreErrors")
    user.page.get_by_label("Player 3").press_sequentially("Wilhelmina", delay=350)
    pdf = user.pdf()
    assert all(name in text_of(pdf) for name in ("zoë quill", "bartholomew", "wilhelmina"))
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == (612, 792)
    assert user.kit()["options"]["names"] == ["Zoë Quill", "Bartholomew", "Wilhelmina"]


@pytest.mark.parametrize("typed_early", ["", "fri"])
def test_a_kit_that_arrives_does_not_disturb_the_seed_being_typed(user, typed_early):
    user.open()
    user.unfold("Game options")
    user.page.evaluate(_HOLD_A_KIT)
    user.field("seed").select_text()
    user.page.keyboard.type(typed_early)
    user.page.evaluate("letGo()")
    user.drawn()
    user.page.keyboard.type("friday".removeprefix(typed_early))
    expect(user.field("seed")).to_have_value("friday", timeout=1000)
    assert user.kit()["seed"] == "friday"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_kit_is_the_command_lines(user, game, tmp_path):
    user.page.get_by_label(f"Make a kit for {game.title}").click()
    user.field("paper").select_option("a4")  # the last kit's paper is remembered
    user.unfold("Printing options")
    user.field("ink").select_option("colour")
    user.unfold("Game options")
    user.enter(user.field("seed"), "friday")
    user.field("players").select_option("2")
    user.page.get_by_label("Player 1").press_sequentially("Ana Lúcia", delay=120)
    user.page.get_by_label("Player 2").press_sequentially("Ben", delay=120)
    rules = (
        ["--standalone"]
        if user.field("standalone").count() and user.field("standalone").input_value() == "true"
        else []
    )
    pdf, folder = user.pdf(), command_line_kit(tmp_path, game.id, "--players", 2, "--names", "Ana Lúcia,Ben", *rules)
    assert "ana lúcia" in text_of(pdf)
    assert user.kit_file() == (folder / "kit.json").read_bytes()
    assert_same_pages(pdf, folder / "kit.pdf")
    expect(user.page.locator("#thumbs button")).to_have_count(len(pypdfium2.PdfDocument(pdf)))


def test_another_paper_ink_and_locale(user, tmp_path):
    user.open()
    user.field("paper").select_option("legal")
    user.unfold("Game options")
    user.field("locale").select_option("pl_PL")
    user.unfold("Printing options")
    user.field("ink").select_option("low")
    folder = command_line_kit(tmp_path, "snakes", "--paper", "legal", "--locale", "pl_PL", "--ink", "low")
    assert_same_pages(user.pdf(), folder / "kit.pdf")


def test_a_bad_option_is_explained_beside_its_field(user):
    user.open()
    user.unfold("Printing options")
    user.enter(user.field("map_scale"), "huge")
    expect(user.fault("map_scale")).to_contain_text("huge")
    user.enter(user.field("map_scale"), "1")
    expect(user.fault("map_scale")).to_be_empty()


def test_zoom_draws_the_page_larger(user):
    user.open()
    canvas = user.page.locator("#page")
    width, pixels = canvas.bounding_box()["width"], canvas.get_attribute("width")
    user.button("Zoom in").click()
    expect(canvas).not_to_have_attribute("width", pixels)
    assert canvas.bounding_box()["width"] > width


def test_ticks_change_the_counts_and_the_pdf(user, tmp_path):
    def sheets():
        user.drawn()
        return sum(map(int, user.page.locator(".counts strong").all_inner_texts()))

    user.open()
    user.button("Print").click()
    expect(user.page.locator("dialog")).to_contain_text(re.compile("Set your printer to A4.*sheets of paper.*of card"))
    before = sheets()
    user.field("piece-boarding-passes").uncheck()
    pdf = user.download("Download the PDF")
    assert before > sheets() == len(pypdfium2.PdfDocument(pdf))
    assert_same_pages(pdf, command_line_kit(tmp_path, "snakes", "--skip", "boarding-passes") / "kit.pdf")
    user.field("piece-boarding-passes").check()
    assert sheets() == before


def test_print_now_hands_the_pdf_to_the_browser(user):
    user.open()
    user.button("Print").click()
    # The browser's own dialog can't be driven, so the call that opens it is noted instead.
    user.page.evaluate("""() => document.addEventListener("load", ({ target }) => {
      target.contentWindow.print = () => { target.dataset.printed = target.contentDocument.contentType; };
    }, { capture: true, once: true })""")
    user.button("Print now").click()
    expect(user.page.locator(".print-frame")).to_have_attribute("data-printed", "application/pdf")


@pytest.mark.parametrize("fillable", [False, True], ids=["plain", "fillable"])
def test_the_zip_is_the_command_lines_folder(user, fillable, tmp_path):
    user.open()
    user.button("Print").click()
    user.unfold("The whole folder")
    user.field("fillable").set_checked(fillable)
    expect(user.field("tagged")).to_be_enabled(enabled=user.host.native)
    archive = zipfile.ZipFile(io.BytesIO(user.download("Download the zip")))
    zipped = {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}
    folder = command_line_kit(tmp_path, "snakes", *["--fillable"] * fillable)
    files = {file.relative_to(folder).as_posix(): file for file in folder.rglob("[!.]*.*")}
    assert {name for name in zipped if not name.startswith(".")} == files.keys()
    assert zipped["kit.json"] == files["kit.json"].read_bytes()
    for name in files:
        if name.endswith(".pdf"):
            assert_same_pages(zipped[name], files[name])


def test_the_calibration_sheet_is_the_command_lines(user, tmp_path):
    user.open()
    user.button("Print").click()
    user.unfold("Check your printer")
    matinee("calibrate", "--for-browser", "--out", tmp_path)
    assert_same_pages(user.download("Download the calibration sheet"), next(tmp_path.glob("*.pdf")))


def test_markup_stays_text(user):
    name = "<img src=x><b>Al"
    user.open(names=[name], players=2)
    user.click_part()
    user.enter(user.field("cast/1/name"), name)
    expect(user.page.locator("#part-title")).to_have_text(name)
    assert name.casefold() in text_of(user.pdf())
    user.go()
    expect(user.page.locator("#kept-list a").first).to_contain_text(name)
    expect(user.page.locator("b, img[src=x]")).to_have_count(0)
