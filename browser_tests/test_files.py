"""Saved kits, links, content and fonts."""

import csv
import subprocess
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from browser_tests.hosts import ROOT
from browser_tests.paper import assert_same_pages, command_line_kit, matinee

RELEASED = ROOT / "tests" / "data" / "cd2e49a"
EVENT = min((ROOT / "tests" / "data" / "b16be82").rglob("*.matinee"))


def installed_font(family: str) -> Path:
    found = subprocess.check_output(["fc-list", "--format=%{file}\n", f"{family}:style=Regular"], text=True)
    assert found, f"{family} is not installed. On Debian: apt-get install fonts-noto-core"
    return Path(found.splitlines()[0])


@pytest.mark.parametrize("name", ["rerolled-kit.json", "own-content-kit.json", "pack/tables/A1/kit.json"])
def test_a_released_kit_opens(user, name, tmp_path):
    with user.page.expect_file_chooser() as chooser:
        user.button("Open a saved kit").click()
    chooser.value.set_files(RELEASED / name)
    user.field("paper").select_option("a4")  # the last kit's paper is remembered
    user.unfold("Printing options")
    user.field("ink").select_option("colour")
    matinee("print", RELEASED / name, "--for-browser", "--out", tmp_path / "kit")
    assert_same_pages(user.pdf(), tmp_path / "kit" / "kit.pdf")


def test_an_edited_kit_is_saved_and_dropped_again_but_has_no_link(user, tmp_path):
    user.open()
    user.click_part()
    user.enter(user.field("cast/1/name"), "Tuba Jones")
    (saved := tmp_path / "kit.json").write_bytes(user.kit_file())
    user.button("Save").click()
    expect(user.page.locator("dialog")).to_contain_text("A link can’t carry your changes")
    user.go()
    user.drop(saved)
    assert b"Tuba Jones" in user.kit_file() == saved.read_bytes()


def test_a_link_has_the_name_that_was_just_typed(user):
    user.open("slashfest", paper="letter")
    user.page.get_by_label("Player 2").fill("Zoë & #1")
    user.button("Save").click()
    user.drawn()
    link = user.page.get_by_label("The link").input_value()
    kit = user.download("Download kit.json")
    assert link.startswith(f"{user.host.address}#")
    user.go()
    user.page.goto(link)
    expect(user.page.get_by_label("Player 2")).to_have_value("Zoë & #1")
    expect(user.field("paper")).to_have_value("letter")
    assert user.kit_file() == kit
    user.open()
    expect(user.field("paper")).to_have_value("a4")  # this link's, though the last kit was on Letter


@pytest.mark.parametrize(("fragment", "words"), [("game=sna", "cut short"), ("kit/1", "not in this browser")])
def test_a_bad_link_is_explained(user, fragment, words):
    user.go(fragment)
    expect(user.notices).to_contain_text(words)
    expect(user.page.locator("#foyer")).to_be_visible()


@pytest.mark.parametrize("name", ["junk.json", "junk.csv", "junk.xlsx", "junk.ttf"])
def test_a_bad_file_is_explained_and_changes_nothing(user, name, tmp_path):
    user.open()
    before = user.kit()
    (tmp_path / name).write_bytes(b"PK\x03\x04\xff junk")
    user.drop(tmp_path / name)
    expect(user.notices).to_contain_text(name)
    assert user.kit() == before


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_dropped_content_is_used(user, kind, tmp_path):
    content = RELEASED / "own-content.csv"
    if kind == "xlsx":
        book = openpyxl.Workbook()
        for row in csv.reader(content.read_text("utf-8-sig").splitlines()):
            book.active.append(row)
        book.save(content := tmp_path / "own.xlsx")
    user.open("slashfest")
    user.unfold("Your own content")
    user.drop(content)
    expect(user.page.locator("#setup")).to_contain_text(f"In use: {content.name}")
    matinee("roll", "slashfest", "--seed", "friday", "--out", tmp_path)
    matinee("reroll", tmp_path, "--content", content)
    assert user.kit_file() == (tmp_path / "kit.json").read_bytes()
    user.button("Remove").click()
    assert user.kit()["options"]["content"] is None


@pytest.mark.parametrize(("family", "name"), [("Noto Sans Hebrew", "שרה כהן"), ("Noto Sans Devanagari", "प्रिया")])
def test_a_dropped_font_prints_another_script(user, family, name, tmp_path):
    font = installed_font(family)
    user.open(names=[name], players=2)
    if not user.host.native:  # an install finds the computer's own fonts
        expect(user.page.locator("#warnings")).to_contain_text("Drop a font")
    user.drop(font)
    expect(user.page.locator("#setup")).to_contain_text(f"In use: {font.name}")
    expect(user.page.locator("#warnings")).to_be_empty()
    folder = command_line_kit(tmp_path, "snakes", "--players", 2, "--names", name, "--font", font)
    assert_same_pages(user.pdf(), folder / "kit.pdf")


def test_open_a_saved_kit_opens_an_event_too(newcomer, host):
    user = newcomer(host)
    user.go()
    with user.page.expect_file_chooser() as chooser:
        user.button("Open a saved kit").click()
    chooser.value.set_files(EVENT)
    expect(user.page.locator("#event-schedule")).to_contain_text("Snakes")
    expect(user.page.locator("#event-file-state")).to_have_text("Saved to a file")


def test_content_that_is_dropped_on_the_first_screen_starts_its_game(user):
    user.drop(RELEASED / "own-content.csv")
    expect(user.page.locator("#setup")).to_contain_text("In use: own-content.csv")
    assert user.kit()["game"] == "slashfest"


def test_a_notice_goes_when_the_next_change_works(user, tmp_path):
    user.open()
    (tmp_path / "junk.json").write_text("junk")
    user.drop(tmp_path / "junk.json")
    expect(user.notices).to_contain_text("junk.json")
    user.page.get_by_label("Player 1").fill("Ana")
    expect(user.notices).to_be_empty()
