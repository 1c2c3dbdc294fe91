"""Topics, and games that are made of data files."""

import io
import shutil
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from browser_tests.paper import assert_same_pages, matinee, text_of

TITLE = "It Came from the Allotment"


def zipped(folder: Path) -> Path:
    return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))


def test_topics_are_ticks_that_a_link_and_a_reload_keep(user):
    user.open()
    user.unfold("Topics to leave out")
    user.page.get_by_label("Alcohol").check()
    user.enter(user.field("without"), "clown, chime")
    user.page.get_by_label("Romance").check()
    assert user.kit()["options"]["without"] == ["alcohol", "chime", "clowns", "romance"]
    user.button("Save").click()
    link = user.page.get_by_label("The link").input_value()
    user.new_tab()
    user.page.goto(link)
    user.drawn()
    user.unfold("Topics to leave out (4)")
    expect(user.page.get_by_label("Clowns")).to_be_checked()
    expect(user.field("without")).to_have_value("chime")
    user.page.get_by_label("Alcohol").uncheck()
    assert user.kit()["options"]["without"] == ["chime", "clowns", "romance"]


def test_a_dropped_game_joins_the_others_and_a_new_version_keeps_its_kits_edits(user, tmp_path):
    zipfile.ZipFile(io.BytesIO(user.download("Get a game to start from"))).extractall(tmp_path)
    user.drop(zipped(game := tmp_path / "my-game"))
    expect(user.page.get_by_alt_text(f"Pages from a kit for {TITLE}")).to_be_visible()
    user.page.reload()
    user.button(f"Make a kit for {TITLE}").click()
    user.drawn()
    user.click_part("Players’ sheets", "players/1")
    user.enter(user.field("players/1/name"), "Tuba Jones")
    (game / "rules.md").write_text("Everybody run.")
    before = user.kit()
    user.drop(zipped(game))
    expect(user.page.locator("#file-state")).to_contain_text("hanged")
    after = user.kit()
    assert (after["source"]["texts"]["rules.md"], after["rolled"]) == ("Everybody run.", before["rolled"])
    assert after["rolled"]["players"][0]["name"] == "Tuba Jones"

    (saved := tmp_path / "kit.json").write_bytes(user.kit_file())
    user.go()
    user.button("Remove this game").click()
    expect(user.button(f"Make a kit for {TITLE}")).to_have_count(0)
    user.drop(saved)
    expect(user.page.locator("#game-title")).to_have_text(TITLE)
    user.field("paper").select_option("a4")
    matinee("print", saved, "--for-browser", "--out", tmp_path / "kit")
    assert_same_pages(user.pdf(), tmp_path / "kit" / "kit.pdf")

    (game / "game.toml").write_text('title = "A"\nblurb = oops')
    user.drop(zipped(game))
    expect(user.notices).to_contain_text("my-game.zip: game.toml, line 2")


def test_a_game_dropped_on_an_event_gives_its_table_a_kit(newcomer, host, tmp_path):
    matinee("new", game := tmp_path / "my-game")
    (programme := tmp_path / "programme.csv").write_text(f"Game,Time,GM,Seats\n{TITLE},Sat 10am,Gus Gray,2-4\n")
    (sheet := tmp_path / "sign-ups.csv").write_text(f"Name,Game\nAna Abel,{TITLE}\nBen Bose,{TITLE}\n")
    user = newcomer(host)
    user.go()
    user.button("Run a convention").click()
    expect(user.button("Choose a file")).to_be_visible()
    user.drop(zipped(game))
    expect(user.page.locator("#event-news")).to_contain_text("will get its kit")
    user.drop(programme)
    expect(table := user.page.locator('[data-code="A1"]')).to_contain_text(TITLE)
    user.drop(sheet)
    user.button("Seat everyone").click()
    expect(table).to_contain_text("Ben Bose")
    user.button("Print").click()
    files = zipfile.ZipFile(io.BytesIO(user.download("Copy-shop files")))
    assert "clue" in "".join(text_of(files.read(name)) for name in files.namelist() if name.endswith(".pdf"))
