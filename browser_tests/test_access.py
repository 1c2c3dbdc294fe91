"""Keyboards, phones and screen readers."""

import pytest
from playwright.sync_api import expect

from browser_tests.hosts import ROOT
from browser_tests.paper import text_of
from browser_tests.visitor import LAPTOP, PHONE
from matinee.games import GAMES

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const faults = violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  for (const each of document.querySelectorAll("html, dialog, .pane")) {
    if (each.scrollWidth > each.clientWidth) faults.push(`scrolls sideways: ${each.id || each.tagName}`);
  }
  return faults;
}"""


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_every_screen_passes_axe_and_fits_the_window(user, size):
    faults = {}

    def check(screen):
        user.page.locator("details").evaluate_all("all => all.forEach((each) => { each.open = true; })")
        if found := user.page.evaluate(FAULTS):
            faults[screen] = found

    user.page.set_viewport_size(size)
    user.page.evaluate(AXE.read_text("utf-8"))
    for game in reversed(GAMES):
        user.open(game.id)
        check(game.id)
    user.open()
    user.button("Change the story").click()
    expect(user.page.locator(".chip").first).to_be_visible()
    check("parts")
    user.click_part()
    user.enter(user.field("cast/1/story"), "Snakes! " * 300)
    user.button("Show me others").click()
    expect(user.page.locator(".choice").first).to_be_visible()
    check("form")
    for dialog in ("Print", "Save"):
        user.button(dialog).click()
        expect(user.page.locator("dialog")).to_be_visible()
        check(dialog)
        user.button("Close").click()
    user.go("kit/1")
    expect(user.notices).not_to_be_empty()
    expect(user.page.locator("#kept")).to_be_visible()
    check("foyer")
    assert faults == {}


def test_a_kit_is_made_changed_and_printed_by_keyboard_alone(user):
    keys = user.page.keyboard

    def tab_to(target, key="Tab"):
        expect(target).to_be_visible()
        for _ in range(150):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press(key)
        pytest.fail(f"The keyboard can't reach {target}")

    tab_to(user.page.get_by_label("Make a kit for Snakes"))
    keys.press("Enter")
    tab_to(user.page.get_by_label("Player 1"))
    keys.type("Wilhelmina")
    tab_to(user.page.locator('#thumbs [aria-current="page"]'))
    user.drawn()
    tab_to(user.page.locator('#thumbs [title*="Boarding passes"]').first, "ArrowDown")
    user.drawn()
    tab_to(user.page.locator('.spot[data-part="cast/1"]').first, "Shift+Tab")
    keys.press("Enter")
    expect(user.page.locator("#part-title")).to_be_focused()
    tab_to(user.field("cast/1/name"))
    keys.type("Tuba Jones")
    keys.press("Control+P")
    tab_to(user.button("Download the PDF"))
    with user.page.expect_download() as download:
        keys.press("Enter")
    text = text_of(download.value.path().read_bytes())
    assert "wilhelmina" in text
    assert "tuba jones" in text
    keys.press("Escape")
    expect(user.field("cast/1/name")).to_be_focused()
