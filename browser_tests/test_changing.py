"""Rolling again, editing and undoing."""

import pytest
from playwright.sync_api import expect

from browser_tests.paper import text_of

STORY = "I must return a borrowed tuba before we land."
TOO_LONG = "And then there was another snake. " * 80


@pytest.mark.parametrize(
    ("game", "title", "part"),
    [("snakes", "Boarding passes", "cast/1"), ("slashfest", "Characters", "players/1/characters/1")],
)
def test_click_reroll_undo_and_redo(user, game, title, part):
    user.open(game)
    user.click_part(title, part)
    name = user.field(f"{part}/name")
    old_name, old_page, old_kit = name.input_value(), user.drawn(), user.kit()
    user.button("Roll again").click()
    expect(name).not_to_have_value(old_name)
    new_name, new_page = name.input_value(), user.drawn()
    assert new_page != old_page
    assert new_name.casefold() in text_of(user.pdf())
    user.button("Undo").click()
    expect(name).to_have_value(old_name)
    assert (user.drawn(), user.kit()) == (old_page, old_kit)
    user.page.keyboard.press("Control+Shift+Z")
    expect(name).to_have_value(new_name)
    assert user.drawn() == new_page


def test_an_alternative_is_the_one_that_was_offered(user):
    user.open()
    user.click_part()
    user.button("Show me others").click()
    third = user.page.locator(".choice").nth(2)
    name = third.locator("strong").inner_text()
    third.click()
    expect(user.field("cast/1/name")).to_have_value(name)
    assert user.kit()["rolled"]["cast"][0]["name"] == name


def test_slow_typing_is_printed_and_is_one_step_to_undo(user):
    user.open()
    user.click_part()
    story, before = user.field("cast/1/story"), user.kit()
    story.fill(STORY)
    story.press_sequentially(" Yes.", delay=400)
    assert f"{STORY} Yes.".casefold() in text_of(user.pdf())
    user.button("Undo").click()
    expect(story).to_have_value(before["rolled"]["cast"][0]["story"])
    assert user.kit() == before


def test_undo_covers_names_and_paper(user):
    user.open()
    player = user.page.get_by_label("Player 1")
    user.enter(player, "Ana")
    user.field("paper").select_option("letter")
    user.drawn()
    user.button("Undo").click()
    expect(user.field("paper")).to_have_value("a4")
    player.focus()
    user.button("Undo").dispatch_event("click")  # in Safari a click leaves the focus where it was
    expect(player).to_have_value("")
    expect(user.button("Undo")).to_be_disabled()


def test_stats_that_break_a_rule_wait_for_the_edit_that_mends_them(user):
    user.open()
    user.click_part()
    stats = user.kit()["rolled"]["cast"][0]["stats"]
    high, low = max(stats, key=stats.get), min(stats, key=stats.get)
    user.enter(user.field(f"cast/1/stats/{high}"), str(stats[low]))
    fault = user.page.locator("#change fieldset .fault:not(:empty)")
    expect(fault).to_be_visible()
    assert user.kit()["rolled"]["cast"][0]["stats"] == stats
    user.enter(user.field(f"cast/1/stats/{low}"), str(stats[high]))
    expect(fault).to_have_count(0)
    assert user.kit()["rolled"]["cast"][0]["stats"] == stats | {high: stats[low], low: stats[high]}


def test_an_edit_that_does_not_fit_is_kept_until_it_is_given_up(user):
    user.open()
    user.click_part()
    story, before = user.field("cast/1/story"), user.kit()
    user.enter(story, TOO_LONG)
    expect(user.fault("cast/1/story")).to_contain_text("long")
    assert user.kit() == before
    user.button("‹ Everything in this kit").click()
    user.page.locator('[id="part-cast/1"]').click()
    expect(story).to_have_value(TOO_LONG)
    user.button("Go back to the last good version").click()
    expect(story).to_have_value(before["rolled"]["cast"][0]["story"])
    expect(user.fault("cast/1/story")).to_be_empty()


def test_a_draft_does_not_haunt_a_different_kit(user):
    user.open()
    user.click_part()
    user.enter(user.field("cast/1/story"), TOO_LONG)
    user.button("Your table").click()
    user.button("Roll a different kit").click()
    user.button("Change the story").click()
    expect(user.field("cast/1/story")).to_have_value(user.kit()["rolled"]["cast"][0]["story"])


def test_work_and_drafts_survive_a_reload_and_a_closed_tab(user):
    user.open("snakes", names=["Keeper"], players=2)
    user.click_part()
    user.enter(user.field("cast/1/name"), "Tuba Jones")
    user.enter(user.field("cast/1/story"), TOO_LONG)
    kit = user.kit()
    user.page.reload()
    assert user.kit() == kit
    user.page.close()
    user.new_tab()
    user.go()
    user.page.get_by_role("link", name="Keeper").click()
    assert user.kit() == kit
    user.click_part()
    expect(user.field("cast/1/story")).to_have_value(TOO_LONG)
    expect(user.fault("cast/1/story")).to_contain_text("long")
    user.button("Undo").click()
    user.button("Undo").click()
    expect(user.field("cast/1/name")).not_to_have_value("Tuba Jones")
