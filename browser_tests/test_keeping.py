"""Nothing that was typed is dropped, and every tab shows the same work."""

from playwright.sync_api import expect

from browser_tests.paper import text_of
from browser_tests.test_changing import STORY, TOO_LONG
from browser_tests.test_files import EVENT, RELEASED
from browser_tests.visitor import PHONE

_KEEP = 'async (kit) => (await import(new URL("js/shelf.js", location.href))).keepKit(kit)'
_NOTE_PERSISTING = "navigator.storage.persist = async () => { window.askedToPersist = true; }"


def test_undo_after_a_refused_edit_goes_back_to_the_good_one(user):
    user.open()
    user.click_part()
    story = user.field("cast/1/story")
    story.fill(STORY)
    user.drawn()
    story.fill(TOO_LONG)
    expect(user.fault("cast/1/story")).to_contain_text("long")
    assert user.kit()["rolled"]["cast"][0]["story"] == STORY
    user.button("Undo").click()
    expect(story).to_have_value(STORY)
    user.button("Redo").click()
    expect(story).to_have_value(TOO_LONG)


def test_giving_up_one_field_keeps_the_others(user):
    user.open()
    user.click_part()
    user.enter(user.field("cast/1/story"), TOO_LONG)
    user.enter(user.field("cast/1/item"), "A kazoo")
    user.button("Go back to the last good version").click()
    expect(user.fault("cast/1/story")).to_be_empty()
    expect(user.field("cast/1/item")).to_have_value("A kazoo")
    assert "a kazoo" in text_of(user.pdf())


def test_a_refused_option_stays_and_is_named_by_print_and_save(user):
    user.open("slashfest", players=6, slashers=5)
    user.field("players").select_option("4")
    user.enter(user.page.get_by_label("Player 1"), "Ana")
    user.page.reload()
    expect(user.field("players")).to_have_value("4")
    for dialog in ("Print", "Save"):
        user.drawn()
        user.button(dialog).click()
        expect(user.page.locator("dialog .refused")).to_contain_text("Players. “Slashers” is more than one each")
        user.button("Close").click()
    user.unfold("Game options")
    user.field("slashers").select_option("3")
    assert [player["name"] for player in user.kit()["rolled"]["players"]] == ["Ana", "", "", ""]


def test_two_tabs_on_one_kit_stay_in_step(newcomer, host):
    user = newcomer(host)
    user.open()
    first = user.page
    user.new_tab()
    user.page.goto(first.url)
    first.get_by_label("Player 1").fill("Ana")
    user.page.get_by_label("Player 2").fill("Ben")
    first.get_by_label("Player 3").fill("Cat")
    expect(first.get_by_label("Player 2")).to_have_value("Ben")
    expect(user.page.get_by_label("Player 3")).to_have_value("Cat")
    assert user.kit()["options"]["names"] == ["Ana", "Ben", "Cat"]


def test_two_tabs_on_one_event_stay_in_step(newcomer, host):
    user = newcomer(host)
    user.go()
    expect(user.button("Run a convention")).to_be_visible()
    user.page.wait_for_selector(".poster")
    user.drop(EVENT)
    expect(user.page.locator("#event-schedule")).to_contain_text("Snakes")
    first = user.page
    user.new_tab()
    user.page.goto(first.url)
    for page, name, value in ((user.page, "event", "Tuba Con"), (first, "slot_minutes", "200")):
        expect(page.locator("#event-schedule")).to_contain_text("Snakes")
        page.get_by_role("button", name="Options").click()
        page.locator(f"#field-event-{name}").fill(value)
        page.get_by_role("button", name="Close").click()
        expect(page.locator("dialog")).to_be_hidden()
    expect(first.locator("#event-title")).to_have_text("Tuba Con")
    first.locator("#event-undo").click()
    first.locator("#event-undo").click()
    expect(user.page.locator("#event-title")).not_to_have_text("Tuba Con")


def test_the_page_says_when_work_differs_from_its_file(newcomer, host):
    user = newcomer(host)
    user.context.add_init_script(_NOTE_PERSISTING)
    user.open()
    state = user.page.locator("#file-state")
    expect(state).to_have_text("Not saved to a file")
    user.kit_file()
    expect(state).to_have_text("Saved to a file")
    user.enter(user.page.get_by_label("Player 1"), "Ana")
    expect(state).to_have_text("Changed since you saved it")
    assert user.page.evaluate("window.askedToPersist")


def test_the_pocket_kit_is_a_choice_up_front_with_its_count_of_sheets(newcomer, host):
    user = newcomer(host)
    user.go()
    user.page.get_by_label("Make a kit for Air").click()
    counts = "The full kit takes 12 sheets. The pocket kit takes 5 sheets."
    expect(user.page.locator("#form-counts")).to_have_text(counts)
    user.field("pocket").select_option("true")
    user.button("Print").click()
    expect(user.page.locator(".counts")).to_have_text("5 sheets of paper")
    user.field("piece-pocket-log").uncheck()
    expect(user.page.locator(".pieces")).to_contain_text("The table will lack: Mission log.")


def test_the_rules_and_the_ink_last_and_the_print_dialog_suits_a_phone(newcomer, host):
    user = newcomer(host)
    user.page.set_viewport_size(PHONE)
    user.go()
    user.page.get_by_label("Make a kit for Air").click()
    assert user.kit()["options"]["standalone"] is True
    user.page.get_by_label("Do you own").select_option(label="Yes. Print an episode for 7TV2")
    user.button("Print").click()
    sheets = user.page.locator(".counts").inner_text()
    user.field("print-ink").select_option("low")
    user.field("essentials").check()
    expect(user.page.locator(".counts")).not_to_have_text(sheets, use_inner_text=True)
    user.page.locator(".pieces input").last.scroll_into_view_if_needed()
    for each in (user.page.locator(".counts"), user.button("Download the PDF")):
        expect(each).to_be_in_viewport(ratio=1)
    user.go()
    user.page.get_by_label("Make a kit for Air").click()
    assert "standalone" not in user.kit()["options"]
    expect(user.field("ink")).to_have_value("low")


def test_a_kit_that_the_first_page_kept_opens_with_its_rules_and_its_draft(newcomer, host):
    user, kit = newcomer(host), (RELEASED.parent / "snakes-friday.json").read_text("utf-8")
    work = {"kit": kit, "printing": {"paper": "a4", "rules": "original"}, "fonts": []}
    kept = {"id": "1", "game": "snakes", "about": "friday", "saved": 1, "history": [work], "at": 0}
    user.go()
    user.page.evaluate(_KEEP, kept | {"drafts": {"cast/1/story": TOO_LONG}})
    user.go("kit/1")
    assert user.kit()["options"]["rules"] == "original"
    user.click_part()
    expect(user.field("cast/1/story")).to_have_value(TOO_LONG)
