"""A group that plays every week: no repeats, and only the changes to print again."""

from playwright.sync_api import expect

from browser_tests.paper import text_of
from browser_tests.test_access import AXE, FAULTS
from browser_tests.visitor import PHONE


def stories(kit):
    return {each["story"] for each in kit["rolled"]["cast"]}


def test_a_printed_kit_offers_its_changes_and_the_next_kit_avoids_it(newcomer, host):
    user = newcomer(host)
    user.open(names=["<b>Ann</b>", "Bo", "Cy", "Di"])
    user.field("avoid").check()
    user.pdf()
    expect(user.button("Past kits (1)")).to_be_visible()
    user.click_part()
    user.enter(user.field("cast/1/name"), "Tuba Jones")
    user.page.reload()
    expect(user.page.locator("#changed")).to_contain_text("Boarding passes")
    expect(user.page.locator('#thumbs .changed[title*="Boarding passes"]').first).to_be_visible()
    user.page.set_viewport_size(PHONE)
    user.page.evaluate(AXE.read_text("utf-8"))
    assert user.page.evaluate(FAULTS) == []
    user.button("Print the changes").click()
    assert "tuba jones" in text_of(user.download("Download reprint.pdf"))
    expect(user.page.locator("#changed")).to_contain_text("Boarding passes")
    user.button("I have printed these").click()
    expect(user.page.locator("#changed")).to_be_hidden()
    user.button("Close").click()
    first = user.kit()

    user.go()
    user.page.get_by_label("Make a kit for Snakes").click()
    second = user.kit()
    assert second["history"]
    assert second["options"]["names"] == first["options"]["names"]
    assert stories(second).isdisjoint(stories(first))
    expect(user.field("avoid")).to_be_checked()
    user.button("Past kits (1)").click()
    expect(user.page.locator(".played")).to_contain_text("<b>Ann</b>, Bo")
    assert user.page.evaluate(FAULTS) == []

    user.go()
    user.button("Clear what this browser has kept").click()
    with user.page.expect_navigation():
        user.button("Clear everything").click()
    user.open()
    expect(user.button("Past kits (0)")).to_be_visible()
    expect(user.field("avoid")).not_to_be_checked()


def test_a_kit_from_elsewhere_is_listed_unticked_and_removed(newcomer, host, tmp_path):
    user = newcomer(host)
    user.open(seed="last week", names=["Ann", "Bo", "Cy"])
    (file := tmp_path / "kit.json").write_bytes(user.kit_file())
    user.open()
    user.button("Past kits (0)").click()
    with user.page.expect_file_chooser() as chooser:
        user.button("Add kit.json files").click()
    chooser.value.set_files(file)
    for counts in (False, True):
        user.field("played-0").set_checked(counts)
        user.button("Close").click()
        user.field("avoid").check()
        assert bool(user.kit().get("history")) == counts
        expect(user.page.get_by_label("Player 3", exact=True)).to_have_value("Cy" if counts else "")
        user.field("avoid").uncheck()
        user.button("Past kits (1)").click()
    user.button("Remove last week").click()
    expect(user.page.locator(".played")).to_contain_text("none")
