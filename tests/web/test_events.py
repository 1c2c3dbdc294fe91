"""A convention, through the calls that the page makes."""

import base64
import io
import json
import zipfile

import pytest

import matinee
from matinee.base.assets import FONTS
from tests.convention.support import EVENTS
from tests.web.client import Client, upload

SHEET = """Name,Email,Slot,Game,Role,Table,Games to avoid,Sit with
Ada,ada@example.org,Sat 10am,Snakes,GM,1,,
Ben,ben@example.org,Sat 10am,Snakes,,1,,Cleo
Cleo,cleo@example.org,Sat 10am,Snakes,,1,,
Dev,dev@example.org,Sat 10am,,,1,Air Force One,
Eve,eve@example.org,Sat 10am,Air Force One,,2,,
Ben,ben@example.org,Sat 2pm,Air Force One,,1,,
"""
ask = Client()


def reading(text=SHEET, **choices):
    return {"file": upload("sheet.csv", text.encode())} | choices


def started(**options):
    return ask("event_seed", work=ask("event_start", options=options)["work"], seed="spring", is_printed=False)


def seated(text=SHEET, **options):
    return ask("event_merge", work=started(**options)["work"], reading=reading(text))


def after(view, kind, **change):
    return ask("event_change", work=view["work"], change={"kind": kind} | change)


def to(code, **more):
    return {"slot": code[0], "code": code} | more


def places(view):
    return {table["code"]: [table["gm"], *table["players"]] for slot in view["slots"] for table in slot["tables"]}


def built(view, printed=""):
    arguments = {"build": "b", "work": view["work"], "printed": printed, "only_changes": bool(printed)}
    while not (step := ask("event_build", **arguments))["event"]:
        assert step["done"] <= step["total"]
    return step


def test_a_fault_is_beside_its_row_and_a_menu_mends_it():
    text, work = "Club,Name,Game\nAda Lo,Lo,af1\nBen Lo,Lo,af1\n", started()["work"]
    view = ask("event_read", work=work, reading=reading(text))
    assert [row["number"] for row in view["lists"][0]["rows"] if row["notes"]] == [3]
    first = view["lists"][0]["columns"][0]["id"]
    view = ask("event_read", work=work, reading=reading(text, answers={first: "name"}))
    assert (view["faults"], [each["field"] for each in view["lists"][0]["columns"]]) == (0, ["name", "ignore", "game"])


def test_a_question_is_answered_once_for_an_event():
    text, work = "Name,Game,Status\nAda,af1,Paid\nBen,af1,Pending\n", started()["work"]
    (question,) = ask("event_read", work=work, reading=reading(text))["questions"]
    assert ("row 3 (Ben)" in question["cells"], question["replies"][0]["label"]) == (True, "Seat them")
    work = ask("event_merge", work=work, reading=reading(text, answers={question["id"]: "leave-out"}))["work"]
    view = ask("event_read", work=work, reading=reading(text + "Cy,af1,Pending\n"))
    assert (view["questions"], view["people"]) == ([], 1)


def test_no_address_reaches_the_page():
    assert "example.org" not in json.dumps([ask("event_read", work=started()["work"], reading=reading()), seated()])


@pytest.mark.parametrize(
    ("person", "where", "rule"),
    [
        ("Ben", to("A2"), "too small"),
        ("Ben", to("A2"), "asked to sit with Cleo"),
        ("Ada", {"slot": "A"}, "has no GM"),
        ("Dev", to("A2"), "ruled out Air Force One"),
    ],
)
def test_a_move_that_breaks_a_rule_is_explained(person, where, rule):
    assert rule in " ".join(after(seated(), "move", person=person, slot="A", to=where)["broken"])


def test_people_are_swapped_added_promoted_corrected_and_removed():
    view = after(seated(), "swap", person="Cleo", slot="A", other="Eve", other_slot="A")
    view = after(view, "add", name="Flo", to={"slot": "B", "game": "air-force-one"})
    view = after(view, "move", person="Dev", slot="A", to=to("A1", gm=True))
    view = after(view, "correct", person="Flo", name="Florence", large_print=True)
    view = after(view, "remove", person="Ben")
    assert places(view) == {"A1": ["Dev", "Eve", "Ada"], "A2": ["", "Cleo"], "B1": [""], "B2": ["", "Flo"]}
    assert view["people"]["Flo"] == {"id": "Flo", "name": "Florence", "large_print": True, "slots": 1}


def test_a_corrected_name_keeps_its_character():
    view = seated("Name,Game\n" + "".join(f"{name},Slash-fest\n" for name in ("Al", "Bo", "Cy", "Di")))
    printed = built(view)["event"]
    view = after(after(view, "remove", person="Al"), "correct", person="Cy", name="Cyrus", large_print=False)
    files = (zipfile.ZipFile(io.BytesIO(base64.b64decode(each))) for each in (printed, built(view, printed)["event"]))
    was, now = (json.loads(file.read("tables/A1/kit.json"))["rolled"]["players"] for file in files)
    assert (now[2]["name"], now[2]["characters"]) == ("Cyrus", was[2]["characters"])


def test_the_club_day_is_seated_as_the_command_seats_it(tmp_path):
    files = {name: EVENTS / f"club-day-{name}.csv" for name in ("programme", "sign-ups", "sign-ups-later")}
    dropped = {name: upload(file.name, file.read_bytes()) for name, file in files.items()}
    assert [ask("event_is_programme", file=file) for file in dropped.values()] == [True, False, False]
    view = ask("event_programme", work=started()["work"], file=dropped["programme"])
    view = ask("event_merge", work=view["work"], reading={"file": dropped["sign-ups"]})
    plan = matinee.pack(files["sign-ups"], programme=files["programme"], seed="spring", dry_run=True)
    assert places(view) == {table["id"]: [table["gm"] or "", *table["players"]] for table in plan["tables"]}
    view = ask("event_merge", work=view["work"], reading={"file": dropped["sign-ups-later"]})
    assert "Milo Harrow has been taken out." in view["news"]


def test_a_refusal_that_can_be_overruled_says_so():
    work, other = seated()["work"], reading("Name\nYan\nZed\n")
    for refusal in (
        ask.refusal("event_merge", work=work, reading=other),
        ask.refusal("event_seed", work=work, seed="new", is_printed=True),
    ):
        assert (refusal["faults"][0]["field"], "--" in refusal["message"]) == ("force", False)
    assert ask("event_merge", work=work, reading=other, afresh=True)["about"] == "2 people, at 1 table"


def test_an_event_that_was_never_printed_is_saved_whole_and_an_older_copy_does_not_replace_it():
    view = seated(event="Meet", max_tables="8", paper="letter")
    file = upload("event.matinee", ask("event_save", work=view["work"], printed=""))
    opened = ask("event_open", file=file)
    assert (opened["schedule"]["work"], opened["printed"], opened["schedule"]["options"]["max_tables"]) == (
        view["work"],
        "",
        "8",
    )
    later = after(view, "remove", person="Eve")
    assert later["id"] == view["id"]
    assert "lacks some changes" in ask.refusal("event_replace", work=later["work"], printed="", file=file)["message"]


@pytest.mark.parametrize("name", ["font", "programme", "content"])
def test_an_option_never_names_a_path(name):
    assert "as a path" in ask.refusal("event_option", work=seated()["work"], name=name, value=__file__)["message"]


def test_a_reprint_gathers_changes_until_it_is_printed(tmp_path):
    view = started()
    for game in ("Catan", "Go"):
        view = after(view, "lay", listing={"game": game, "time": "Sat", "room": "Café"})
    printed = built(view)["event"]
    assert (
        "copy-shop/order.pdf"
        in zipfile.ZipFile(io.BytesIO(ask("event_download", build="b", file="copy-shop.zip"))).namelist()
    )
    assert "no such file" in ask.refusal("event_download", build="b", file="../pack.json")["message"]
    for name, code, signs in (("Ada", "A1", "(A1)"), ("Ben", "A2", "(A1; A2)")):
        step = built(view := after(view, "add", name=name, to=to(code)), printed)
        printed = step["event"]
        assert (step["downloads"][0]["file"], step["changes"][0].endswith(f"{signs}.")) == ("reprint.pdf", True)
    (file := tmp_path / "event.matinee").write_bytes(ask("event_save", work=view["work"], printed=printed))
    matinee.pack(file, out=tmp_path / "pack")
    assert (tmp_path / "pack" / "reprint.pdf").read_bytes() == ask("event_download", build="b", file="reprint.pdf")
    assert built(view, ask("event_printed", printed=printed)["printed"])["changes"] == []


def test_own_content_reaches_its_tables_and_save_says_so():
    file = upload("own.csv", b"kind,text\nstory,You must deliver a cheese.\n")
    view = ask("event_content", work=seated("Name,Game,Table\nAda,Snakes,1\n")["work"], file=file)
    assert (ask("kind_of", file=file)["kind"], "the entries of own.csv" in view["holds"]) == ("content", True)
    kit = zipfile.ZipFile(io.BytesIO(base64.b64decode(built(view)["event"]))).read("tables/A1/kit.json")
    assert json.loads(kit)["rolled"]["cast"][0]["story"] == "You must deliver a cheese."


def test_an_event_keeps_its_fonts_and_asks_for_one_that_it_lacks():
    view = seated("Name,Game,Role\nAda \U00016a40,Go,GM\n")
    font = ask("add_font", file=upload("a.ttf", (FONTS / "Jost-Bold.ttf").read_bytes()))
    view["work"]["fonts"] = [font]
    assert after(view, "add", name="Bo", to=to("A1"))["work"]["fonts"] == [font]
    assert Client().answer("event_build", build="b", work=view["work"], printed="", only_changes=False)[0] == 409
    assert any("Drop a font file" in each for each in built(view)["warnings"])


def test_handouts_are_offered_for_every_player_when_they_are_asked_for():
    view = seated("Name,Game,Table\nAda,Air Force One,1\nBen,Air Force One,2\n", handouts=True)
    assert "handouts.zip" in [each["file"] for each in built(view)["downloads"]]
    archive = zipfile.ZipFile(io.BytesIO(ask("event_download", build="b", file="handouts.zip")))
    assert archive.namelist() == ["handouts/Ada.pdf", "handouts/Ben.pdf"]


def test_a_row_for_each_table_is_a_programme_only_if_it_names_no_players():
    kinds = [
        ask("event_is_programme", file=upload("a.csv", f"Game,Players\nGo,{cell}\n".encode()))
        for cell in ("2-4", "Ada Lo")
    ]
    assert kinds == [True, False]
