"""What was typed stays in the draft until the kit can take it, and any file of ours is known by what it holds."""

import json
import re

import pytest

from matinee.web.catalogue import catalogue
from tests.support import DATA, ROOT, page_texts
from tests.web.client import rolled, upload


def test_a_refused_option_waits_and_is_taken_when_its_cause_goes(page):
    view = page.roll("slashfest", players=6, slashers=5, names=list("ABCDEF"))
    view = page.enter(page.enter(view, {"options/players": "4"}), {"names/1": "Ann", "printing/ink": "low"})
    assert ([each["title"] for each in view["refused"]], view["work"]["draft"]) == (
        ["Players"],
        {"options/players": "4"},
    )
    assert (view["options"]["names"], view["work"]["printing"]) == (["Ann", *"BCDEF"], {"ink": "low"})
    view = page.enter(view, {"options/slashers": "3"})
    assert (view["refused"], len(rolled(view)["players"])) == ([], 4)


def test_names_wait_for_their_seats_to_come_back(page):
    fewer = page.enter(page.roll("snakes", names=list("ABC")), {"options/players": "2"})
    assert (fewer["refused"], fewer["options"]["names"]) == ([], ["A", "B"])
    assert page.enter(fewer, {"options/players": "3"})["options"]["names"] == ["A", "B", "C"]


def test_a_refused_edit_outlasts_other_changes_but_not_a_reroll_of_its_part(page, snakes):
    work = page.enter(snakes, {"values/cast/1/seat": "99Z"})["work"]
    assert page("reroll", work=work, path="cast/2", times=1)["work"]["draft"] == work["draft"] != {}
    assert page("reroll", work=work, path="cast/1", times=1)["work"]["draft"] == {}


def test_a_change_that_has_to_replace_an_edit_says_so(page):
    view = page.edit(page.roll("slashfest"), {"players/4/characters/1/name": "Zed Last"})
    assert "Zed Last" in page.enter(view, {"options/players": "3"})["warnings"][0]


def test_an_order_gives_the_same_kit_twice_with_what_was_typed_meanwhile(page):
    work = {"kit": "", "printing": {}, "order": {"game": "snakes", "luck": "7"}, "draft": {"names/2": "Bo"}}
    view = page("show", work=work)
    assert (view, rolled(view)["cast"][1]["player"]) == (page("show", work=work), "Bo")


def test_rules_that_a_browser_kept_as_print_options_move_into_the_kit(page):
    work = page("show", work=page.roll("air-force-one")["work"] | {"printing": {"standalone": True}})["work"]
    assert (json.loads(work["kit"])["options"]["standalone"], work["printing"]) == (True, {})


def test_the_pages_paper_has_no_commands(page):
    work = page.roll("air-force-one", printing={"backs": "duplex", "poster": True})["work"]
    text = "".join(text for call in ("pdf", "calibration") for text in page_texts(page(call, work=work)))
    assert re.findall(r"--[a-z]+|matinee(?:kitair|printkit|calibrate)", text) == []


def test_each_of_our_files_is_known_under_any_name(page, snakes):
    work = snakes["work"] | {"printing": {"paper": "letter"}}
    files = {
        "kit": [work["kit"].encode("utf-16"), folder := page("folder", work=work)],
        "event": [next((DATA / "b16be82").rglob("*.matinee")).read_bytes()],
        "font": [(ROOT / "fonts" / "Jost-Bold.ttf").read_bytes()],
        "content": [page("content_to_start_from", game="slashfest")],
        "sheet": [b"Name,Game\nAda,Snakes\n"],
    }
    for kind, every in files.items():
        assert [page("kind_of", file=upload("download", data))["kind"] for data in every] == [kind] * len(every)
    opened = page("open_file", file=upload("a.zip", folder), printing={})["work"]
    assert (opened["kit"], opened["printing"]["paper"]) == (work["kit"], "letter")
    assert "finished PDF" in page.refusal("kind_of", file=upload("a", page("pdf", work=work)))["message"]


@pytest.mark.parametrize(("locale", "is_listed"), [("da_DK", True), ("dk_DK", False), ("tl_PH", False), ("en", False)])
def test_each_country_that_has_names_is_listed_once(locale, is_listed):
    [control] = (each for each in catalogue(native=True).games[0].options if each.name == "locale")
    assert (locale in control.choices) == is_listed
