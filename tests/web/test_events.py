"""A convention, through the calls that the page makes."""

import base64
import io
import json
import zipfile
from pathlib import Path

import pytest

from matinee.base.assets import FONTS
from matinee.convention.memory import place_order
from matinee.convention.pack import planned
from tests.web.client import Client, upload

SHEET = """Name,Email,Slot,Game,Role,Table,Games to avoid,Sit with
Ada,ada@example.org,Sat 10am,Snakes,GM,1,,
Ben,ben@example.org,Sat 10am,Snakes,,1,,Cleo
Cleo,cleo@example.org,Sat 10am,Snakes,,1,,
Dev,dev@example.org,Sat 10am,,,1,Air Force One,
Eve,eve@example.org,Sat 10am,Air Force One,,2,,
Ben,ben@example.org,Sat 2pm,Air Force One,,1,,
"""
AM, PM = "Sat 10am", "Sat 2pm"
ask = Client()


def reading(text=SHEET, **choices):
    return {"file": upload("sheet.csv", text.encode())} | choices


def seated(text=SHEET, **options):
    return ask("event_seat", reading=reading(text), seed="spring", options=options, printed="")


def change(kind, name, slot=AM, to=None, **more):
    return {"kind": kind, "name": name, "slot": slot, "to": {"slot": AM} | (to or {})} | more


def after(view, *args, printed="", **more):
    return ask("event_change", work=view["work"], printed=printed, change=change(*args, **more))


def places(view):
    return {table["code"]: [table["gm"], *table["players"]] for table in view["tables"]}


def built(view, printed=""):
    arguments = {"build": printed[-40:], "work": view["work"], "printed": printed, "only_changes": bool(printed)}
    while not (step := ask("event_build", **arguments))["event"]:
        assert step["done"] <= step["total"]
    return step


def test_a_fault_is_beside_its_row_and_a_menu_mends_it():
    text = "Name,Game,Pick\nAda,Snakes,Snakes\nBen,Chess,Slash-fest\n"
    view = ask("event_read", reading=reading(text))
    assert [row["number"] for row in view["lists"][0]["rows"] if row["notes"]] == [3]
    view = ask("event_read", reading=reading(text, columns={"C": "game", "B": "ignore"}))
    assert (view["faults"], [each["field"] for each in view["lists"][0]["columns"]]) == (0, ["name", "ignore", "game"])


def test_no_address_reaches_the_page():
    assert "example.org" not in json.dumps([ask("event_read", reading=reading()), seated()])


@pytest.mark.parametrize(
    ("name", "to", "rule"),
    [
        ("Ben", {"table": "2"}, "too small"),
        ("Ben", {"table": "2"}, "asked to sit with Cleo"),
        ("Ada", {}, "has no GM"),
        ("Dev", {"table": "2"}, "ruled out Air Force One"),
    ],
)
def test_a_move_that_breaks_a_rule_is_explained(name, to, rule):
    assert rule in " ".join(after(seated(), "move", name, to=to)["said"][1:])


def test_nobody_is_in_a_slot_twice():
    twice = change("move", "Ben", PM, {"table": "2"})
    assert "already at A1" in ask.refusal("event_change", work=seated()["work"], printed="", change=twice)["message"]


def test_people_are_swapped_added_promoted_and_removed():
    view = after(seated(), "swap", "Cleo", other="Eve")
    view = after(view, "add", "Flo", to={"slot": PM, "game": "air-force-one"})
    view = after(view, "move", "Dev", to={"table": "1"}, gm=True)
    view = after(view, "remove", "Ben")
    assert places(view) == {"A1": ["Dev", "Eve", "Ada"], "A2": ["", "Cleo"], "B1": ["", "Ben"], "B2": ["", "Flo"]}


def test_a_free_seat_is_left_for_the_desk_to_give():
    view = seated("Name,Game\n" + "".join(f"{name},Slash-fest\n" for name in ("Al", "Bo", "Cy", "Di")), seats="3")
    view = after(view, "remove", "Al", "", {"slot": ""})
    assert [each["name"] for each in view["waiting"]] == ["Di"]


def test_a_volunteer_steps_in_for_a_gm_and_can_be_stood_down():
    players = "".join(f"{name},Snakes,,1,\n" for name in ("Cy", "Di", "Ed"))
    view = seated(f"Name,Game,Role,Table,Willing to GM?\nAl,Snakes,GM,1,\nBo,Snakes,,1,yes\n{players}")
    view = after(view, "remove", "Al", "", {"slot": ""})
    assert "Bo offered to be a GM, and now runs A1." in view["said"][0]
    assert places(after(view, "move", "Bo", "", {"slot": "", "table": "1"})) == {"A1": ["", "Cy", "Di", "Ed", "Bo"]}


def test_an_event_that_was_never_printed_is_saved_whole():
    view = seated(event="Meet", max_tables="8", paper="letter")
    opened = ask("event_open", file=upload("event.matinee", ask("event_save", work=view["work"], printed="")))
    assert (opened["schedule"]["work"], opened["is_printed"]) == (view["work"], False)


def test_an_option_never_names_a_path():
    work = seated()["work"] | {"options": {"font": [__file__]}}
    assert "as a path" in ask.refusal("event_show", work=work, printed="")["message"]


def test_an_event_is_built_saved_opened_and_reprinted(tmp_path):
    view = seated("Name,Game,Table\nAda,Air Force One,1\nBen,Air Force One,2\n", event="Meet", seats="4-5")
    printed = built(view)["event"]
    shop = zipfile.ZipFile(io.BytesIO(ask("event_download", build="", file="copy-shop.zip")))
    assert "copy-shop/order.pdf" in shop.namelist()
    assert "no such file" in ask.refusal("event_download", build="", file="../pack.json")["message"]

    view = after(view, "add", "Cleo", "", {"slot": "", "table": "2"}, printed=printed)
    Path(file := tmp_path / "event.matinee").write_bytes(ask("event_save", work=view["work"], printed=printed))
    order = place_order(file, None, tmp_path / "pack", {})
    assert (order.request.pack.event, planned(order).to_dict()["tables"][1]["players"]) == ("Meet", ["Ben", "Cleo"])

    opened = ask("event_open", file=upload(file.name, file.read_bytes()))
    step = built(opened["schedule"], base64.b64encode(file.read_bytes()).decode())
    assert opened["is_printed"]
    assert step["downloads"][0]["file"] == "reprint.pdf"
    assert [code for code in ("A1", "A2") if any(each.startswith(code) for each in step["changes"])] == ["A2"]


def test_an_event_keeps_its_fonts_and_asks_for_one_that_it_lacks():
    view = seated("Name,Game\nAda \U00016a40,Air Force One\n", only=["sign-in"])
    font = ask("add_font", file=upload("a.ttf", (FONTS / "Jost-Bold.ttf").read_bytes()))
    view["work"]["fonts"] = [font]
    assert after(view, "add", "Bo", "", {"slot": "", "table": "1"})["work"]["fonts"] == [font]
    arguments = {"build": "b", "work": view["work"], "printed": "", "only_changes": False}
    assert Client().answer("event_build", **arguments)[0] == 409
    step = built(view)
    assert any("Drop a font file" in each for each in step["warnings"])
    assert font.encode() not in zipfile.ZipFile(io.BytesIO(base64.b64decode(step["event"]))).read("options.json")


def test_handouts_are_offered_for_every_player_when_they_are_asked_for():
    view = seated("Name,Game,Table\nAda,Air Force One,1\nBen,Air Force One,2\n", handouts=True)
    assert "handouts.zip" in [each["file"] for each in built(view)["downloads"]]
    archive = zipfile.ZipFile(io.BytesIO(ask("event_download", build="", file="handouts.zip")))
    assert archive.namelist() == ["handouts/Ada.pdf", "handouts/Ben.pdf"]
