"""Running a convention from the page."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from browser_tests.hosts import ROOT, StaticHost
from browser_tests.paper import text_of
from browser_tests.test_access import AXE, FAULTS
from browser_tests.test_files import installed_font
from browser_tests.visitor import PHONE

EVENTS, RELEASED = ROOT / "tests" / "data" / "events", ROOT / "tests" / "data" / "b16be82"
SHEET = "Name,Email,Game,Notes,Table\nAda,ada@example.org,Chess,Air Force One,1\n<b>Ben</b>,,,Air Force One,2\n"


@pytest.fixture
def sheet(tmp_path):
    (file := tmp_path / "sign-ups.csv").write_text(SHEET)
    return file


def seat(user, sheet, check=lambda: None):
    user.button("Run a convention").click()
    expect(user.button("Choose a file")).to_be_visible()
    check()
    user.drop(sheet)
    expect(user.page.locator(".question")).to_contain_text("Unknown game 'Chess'")
    expect(user.button("Seat everyone")).to_be_disabled()
    check()
    user.button("It means that any game will do").click()
    expect(user.page.locator(".question")).to_have_count(0)
    user.drop(sheet)  # the answer still holds
    expect(user.button("Seat everyone")).to_be_enabled()
    user.page.get_by_label("Column C").select_option("ignore")
    expect(user.page.locator("td.ignored").first).to_have_text("Chess")
    user.page.get_by_label("Column D").select_option("game")
    expect(user.page.locator("td.ignored")).to_have_count(2)
    user.button("Seat everyone").click()
    expect(table(user, "A2")).to_contain_text("<b>Ben</b>")


def table(user, code):
    return user.page.locator(f'[data-code="{code}"]')


def test_people_move_by_dragging_and_by_keyboard_on_screens_that_pass_axe(user, sheet):
    def check():
        assert user.page.evaluate(FAULTS) == []

    user.page.set_viewport_size(PHONE)
    user.page.evaluate(AXE.read_text("utf-8"))
    seat(user, sheet, check)
    user.button("Ada").drag_to(table(user, "A2").locator("h4"))
    expect(user.page.locator("#event-news")).to_contain_text("Ada now plays Air Force One at A2")
    check()
    user.page.keyboard.press("Control+z")
    table(user, "A1").get_by_role("button", name="Ada").press("Enter")
    check()
    user.button("Swap").press("Enter")
    expect(table(user, "A2").get_by_role("button", name="Ada")).to_be_focused()
    user.button("Options").click()
    check()


def test_a_saved_event_is_changed_and_reprinted_with_no_network(newcomer, host, sheet, tmp_path):
    own = host if host.native else StaticHost()
    user = newcomer(own)
    user.go()
    seat(user, sheet)
    user.button("Print").click()
    user.button("Cancel").click()
    user.button("Print").click()
    assert "copy-shop/order.pdf" in zipfile.ZipFile(io.BytesIO(user.download("Copy-shop files"))).namelist()
    user.button("Close").click()
    (saved := tmp_path / "event.matinee").write_bytes(user.download("Save"))
    if not host.native:
        expect(user.page.locator("#event-offline")).to_be_visible()
        own.stop()
    user.new_tab()
    user.go()
    expect(user.page.locator("#kept-events")).to_be_visible()
    user.drop(saved)
    user.button("Add a person").click()
    user.field("newcomer").fill("Wilhelmina")
    user.button("Add").click()
    user.button("Print").click()
    user.button("Only the changes").click()
    assert "wilhelmina" in text_of(user.download("Pages to reprint"))
    user.button("I have printed these").click()
    expect(user.page.locator("#dialog")).to_contain_text("only what changes from now on")
    user.go()
    expect(user.page.locator("#event-list li")).to_have_count(1)
    expect(user.page.locator("#event-list")).to_contain_text("Changed ")


def test_a_font_dropped_on_an_event_prints_its_names(newcomer, host, sheet):
    font, user = installed_font("Noto Sans Hebrew"), newcomer(host)
    sheet.write_text(SHEET.replace("Ada,", "Ada שרה,"), "utf-8")
    user.go()
    seat(user, sheet)
    user.drop(font)
    expect(user.page.locator("#messages")).to_contain_text(f"will use {font.name}")
    user.button("OK").click()
    user.button("Options").click()
    expect(user.page.locator("#dialog")).to_contain_text(f"In use: {font.name}")
    user.button("Close").click()
    user.button("Print").click()
    assert set("שרה") <= set(text_of(user.download("Tickets")))
    expect(user.page.locator("#dialog")).not_to_contain_text("No font")


def test_a_name_is_moved_by_touch(newcomer, host, sheet):
    user = newcomer(host, has_touch=True, is_mobile=True)
    user.go()
    seat(user, sheet)
    screen = user.context.new_cdp_session(user.page)

    def touch(step, at=None):
        box = at and at.bounding_box()
        points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}] if box else []
        screen.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": points})

    touch("touchStart", user.button("Ada"))
    expect(user.page.locator(".lifted")).to_have_count(1)
    touch("touchMove", table(user, "A2").locator("h4"))
    touch("touchEnd")
    expect(user.page.locator("#event-news")).to_contain_text("Ada now plays Air Force One at A2")
    user.button("Ada").tap()
    user.button("Remove them").tap()
    expect(table(user, "A2")).not_to_contain_text("Ada")


def test_no_address_is_kept_and_the_rest_can_be_cleared(newcomer, host, sheet):
    kept = 'async () => JSON.stringify(await (await import(new URL("js/shelf.js", location.href))).keptEvents())'
    user = newcomer(host)
    user.go()
    seat(user, sheet)
    assert "Ada" in user.page.evaluate(kept)
    assert "example.org" not in user.page.evaluate(kept)
    user.go()
    user.button("Clear what this browser has kept").click()
    with user.page.expect_navigation():
        user.button("Clear everything").click()
    assert user.page.evaluate(kept) == "[]"


def start(user):
    user.button("Run a convention").click()
    expect(user.button("Choose a file")).to_be_visible()


def names_at(user):
    script = "(names) => names.map((name) => `${name.closest('[data-code]').dataset.code} ${name.textContent}`)"
    return user.page.locator("[data-code] .person bdi").evaluate_all(script)


def test_the_club_day_is_seated_and_a_later_export_moves_nobody(user):
    start(user)
    user.drop(EVENTS / "club-day-programme.csv")
    expect(user.page.locator("[data-code]")).to_have_count(14)
    user.drop(EVENTS / "club-day-sign-ups.csv")
    user.button("Seat everyone").click()
    expect(table(user, "A6")).to_contain_text("Milo Harrow")
    user.button("Add a person").click()
    user.field("newcomer").fill("Walt Upton")
    user.field("place").select_option(label="A5 · Catan · 4 of 4")
    user.button("Add").click()
    expect(table(user, "A5")).to_contain_text("too full")
    before = [each for each in names_at(user) if "Milo Harrow" not in each]
    user.drop(EVENTS / "club-day-sign-ups-later.csv")
    user.button("Bring in the changes").click()
    expect(user.page.locator("#event-news")).to_contain_text(
        "Femi Imber have been added. Milo Harrow has been taken out."
    )
    assert set(before) < set(names_at(user))
    user.drop(EVENTS / "queue.csv")
    user.button("Bring in the changes").click()
    expect(user.notices).to_contain_text("Is it the right file?")
    user.button("OK").click()


def test_a_respelt_seating_changes_nothing_and_a_freed_seat_stays_free(user):
    start(user)
    user.drop(EVENTS / "gm-all-day.csv")
    user.button("Seat everyone").click()
    expect(table(user, "B6")).to_be_visible()
    before = names_at(user)
    user.drop(EVENTS / "gm-all-day-resaved-seating.csv")
    user.button("Bring in the changes").click()
    expect(user.page.get_by_role("heading", name="14:00")).to_be_visible()
    assert names_at(user) == before
    user.go()
    start(user)
    user.button("Options").click()
    user.field("event-max_tables").fill("none")
    user.button("Close").click()
    expect(user.fault("event-max_tables")).to_contain_text("whole number")
    user.field("event-max_tables").fill("1")
    user.button("Close").click()
    expect(user.page.locator("#dialog")).to_be_hidden()
    user.drop(EVENTS / "queue.csv")
    user.button("Seat everyone").click()
    user.button("Ben Okafor").click()
    user.button("Remove them").click()
    expect(table(user, "A1")).to_contain_text("5 of 6")
    expect(user.page.locator("#event-schedule")).to_contain_text("you could offer it to Gail First,")


def test_an_event_is_typed_in_with_no_sheet(user):
    user.page.evaluate(AXE.read_text("utf-8"))
    start(user)
    user.button("Type in the tables").click()
    for name, words in {
        "table-game": "Catan",
        "table-time": "Sat 2-4pm",
        "table-gm": "Gus",
        "fewest": "5",
        "most": "4",
    }.items():
        user.field(name).fill(words)
    user.button("Add").click()
    expect(user.page.locator("#dialog")).to_contain_text("more than the most")
    assert user.page.evaluate(FAULTS) == []
    user.field("fewest").fill("3")
    user.page.keyboard.press("Enter")
    expect(user.page.locator("#event-schedule")).to_contain_text("120 minutes")
    user.button("Gus GM").click()
    user.field("printed-name").fill("Gus Orrin")
    user.field("large").check()
    user.button("Correct").click()
    expect(user.page.locator("#event-news")).to_contain_text("Gus Orrin now has large print")
    user.button("Print").click()
    assert "gus orrin" in text_of(user.download("Programme"))
    user.button("Close").click()
    user.download("Save")
    expect(user.page.locator("#event-news")).to_contain_text("their wishes")


def test_the_events_that_an_earlier_page_kept_open_with_their_history(newcomer, host):
    user, kept = newcomer(host), json.loads((RELEASED / "browser-events.json").read_bytes())
    user.go()
    keep = 'async (kept) => Promise.all(kept.map((await import(new URL("js/shelf.js", location.href))).keepEvent))'
    user.page.evaluate(keep, kept)
    user.page.reload()
    user.page.get_by_role("link", name="Spring Meet").click()
    expect(table(user, "B3")).to_contain_text("Ben Orrin")
    user.button("Print").click()
    user.button("Only the changes").click()
    assert "wilhelmina" in text_of(user.download("Pages to reprint"))
    user.button("Close").click()
    user.button("Undo").click()
    expect(table(user, "B2")).to_contain_text("Ben Orrin")
    user.drop(RELEASED / "page-saved.matinee")
    user.button("Go ahead").click()
    expect(table(user, "B3")).to_contain_text("Ben Orrin")
    user.go()
    expect(user.page.locator("#event-list li")).to_have_count(2)


def test_workbooks_are_read_with_their_marks(user):
    user.button("Run a convention").click()
    expect(user.button("Choose a file")).to_be_visible()
    user.drop(EVENTS.parent / "sign-ups" / "more" / "names-on-lines.ods")
    expect(user.page.locator("#event-sheet")).to_contain_text("The sheet has 6 people")
    user.drop(EVENTS.parent / "sign-ups" / "hidden-rows.xlsx")
    user.button("Leave them out").click()
    expect(user.page.locator("#event-sheet")).to_contain_text("The sheet has 4 people")
