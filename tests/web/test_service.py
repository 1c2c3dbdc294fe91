"""Kits, files and links, as the page asks for them."""

import io
import json
import re
import zipfile
from collections import Counter

import pytest

from matinee.games import GAMES
from matinee.web.catalogue import catalogue
from tests.contract.test_new_game import HIGHEST
from tests.support import DATA, ROOT, files_in, page_texts
from tests.web.client import Client, fields_in, rolled, upload

OLD = DATA / "cd2e49a"
FONT = (ROOT / "fonts" / "Jost-Bold.ttf").read_bytes()
STORIES = upload("mine.csv", (OLD / "own-content.csv").read_bytes())
OWN_GAME = json.loads((OLD / "own-content-kit.json").read_bytes())["game"]


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


@pytest.mark.thorough
def test_the_files_are_the_command_lines(page, view, cli, tmp_path):
    assert cli("kit", view["game"], "--seed", "friday", "--for-browser", "--out", "made").status == 0
    files = files_in(tmp_path / "made")
    assert view["work"]["kit"].encode() == files["kit.json"]
    assert page("pdf", work=view["work"]) == files["kit.pdf"]
    assert unzipped(page("folder", work=view["work"])) == files


def test_an_edited_kit_prints_as_the_command_prints_it_even_after_a_restart(page, snakes, cli, tmp_path):
    work = page.edit(snakes, {"cast/1/item": "A kazoo"})["work"]
    (tmp_path / "kit.json").write_text(work["kit"], "utf-8")
    assert cli("print", "kit.json", "--for-browser", "--out", "made").status == 0
    assert page("pdf", work=work) == Client()("pdf", work=work) == (tmp_path / "made" / "kit.pdf").read_bytes()


@pytest.mark.parametrize("printing", [{}, {"backs": "duplex"}, {"skip": "start-here"}], ids=str)
def test_sheets_are_counted_as_the_command_counts_them(page, printing, cli, tmp_path):
    view = page.roll("slashfest", printing=printing)
    flags = [word for name, value in printing.items() for word in (f"--{name}", value)]
    said = cli("kit", "slashfest", "--seed", "friday", "--out", "made", *flags).out
    stocks = Counter(each["stock"] for each in json.loads((tmp_path / "made/manifest.json").read_bytes())["pages"])
    assert view["sheets"] == {stock: count / (2 if "backs" in printing else 1) for stock, count in stocks.items()}
    assert f": {sum(view['sheets'].values())} A4 sheets" in said
    assert len(view["pages"]) == stocks.total()
    assert [piece["id"] for piece in view["pieces"] if not piece["pages"]] == printing.get("skip", "").split()


def test_a_page_keeps_its_key_only_while_it_looks_the_same(page, snakes):
    edited = page.edit(snakes, {"cast/1/item": "A kazoo"})
    same = [one["key"] == other["key"] for one, other in zip(snakes["pages"], edited["pages"], strict=True)]
    for number in (same.index(True) + 1, same.index(False) + 1):
        before, after = (page("picture", work=each["work"], page=number, width=300) for each in (snakes, edited))
        assert (before == after) == same[number - 1]


@pytest.mark.parametrize(
    ("seed", "options", "printing"),
    [
        ("a&b=c #d%20+é", {"names": ["O'Neil, Jr", "", "Zoë & Бо=+"], "players": 4}, {}),
        ("0", {"kill_rule": True, "setting": "ski-lodge"}, {"backs": "duplex", "back_offset": "1.5,-2", "bleed": 2}),
        ("x", {"names": ["A", "B", "C"]}, {"skip": ["start-here", "locations"]}),
    ],
)
def test_a_link_gives_the_same_kit(page, seed, options, printing):
    view = page.roll("slashfest", seed, printing, **options)
    again = page.follow(view["link"])
    assert (again["work"]["kit"], again["pages"], again["link"]) == (view["work"]["kit"], view["pages"], view["link"])


def test_a_link_asks_for_nothing_that_the_static_page_lacks(page):
    assert page.roll("slashfest", printing={"png": True, "dpi": 72})["link"] == page.roll("slashfest")["link"]


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("game=snakes", "cut short"),
        ("game=snakes&seed=", "cut short"),
        ("game=chess&seed=x", "Unknown game"),
        ("game=snakes&seed=x&wings=2", "later Matinee"),
        ("game=snakes&seed=x&players=99", "“Players” must be"),
        ("game=snakes&seed=x&poster=maybe", "“Poster”"),
    ],
)
def test_a_bad_link_is_explained(page, fragment, words):
    assert words in page.follow(fragment)["message"]


@pytest.mark.parametrize("file", sorted(OLD.rglob("*kit.json")), ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_kit_from_the_first_release_opens(page, file):
    view = page("open_file", file=upload(file.name, file.read_bytes()), printing={})
    assert (rolled(view), view["link"]) == (json.loads(file.read_bytes())["rolled"], "")
    renamed = page.enter(view, {"names/1": "Ann"})
    assert '"Ann"' in json.dumps(rolled(renamed))


def test_content_is_added_and_removed_and_edits_stay(page):
    plain = page.roll(OWN_GAME)
    added = page("set_content", work=plain["work"], file=STORIES)
    assert rolled(added) != rolled(plain)
    assert (added["options"]["content"], added["link"]) == ("mine.csv", "")
    assert page("set_content", work=added["work"], file=None)["work"] == plain["work"]


def test_an_edit_survives_new_content(page, snakes):
    edited = page.edit(snakes, {"flight/airline/slogan": "Hiss and fly"})
    start = upload("snakes.csv", page("content_to_start_from", game="snakes"))
    view = page("set_content", work=edited["work"], file=start)
    assert rolled(view)["flight"]["airline"]["slogan"] == "Hiss and fly"


def test_a_font_is_used_and_asked_for_again_after_a_restart(page, snakes):
    work = snakes["work"] | {"fonts": [page("add_font", file=upload("../../a.ttf", FONT))]}
    assert page("show", work=work)["work"] == work
    assert Client().answer("show", work=work)[0] == 409


@pytest.mark.parametrize("data", [b"", b"not a font", FONT[:200]], ids=len)
def test_a_broken_font_is_refused_by_its_own_name(page, data):
    assert page.refusal("add_font", file=upload("mine.ttf", data))["message"].startswith("mine.ttf is not")


def test_letters_that_no_font_has_get_advice_for_the_page(page):
    [warning] = page.roll("snakes", names=["山田"])["warnings"]
    assert "Drop a font" in warning


def test_no_request_can_name_a_path(page, snakes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (table := tmp_path / "secret.csv").write_bytes((OLD / "own-content.csv").read_bytes())
    (font := tmp_path / "secret.ttf").write_bytes(FONT)
    work = snakes["work"]
    refused = [
        page.refusal("show", work=work | {"order": {"game": OWN_GAME, "options": {"content": str(table)}}}),
        page.refusal("avoid", work=work, played=[], group={"content": str(table)}),
        *page.enter(snakes, {"options/content": str(table), "printing/font": [str(font)]})["refused"],
        page.refusal("calibration", work=work | {"printing": {"font": str(font)}}),
        page.follow(f"game=snakes&seed=x&content={table}"),
        page.follow(f"game=snakes&seed=x&font={font}"),
    ]
    assert ["can't be given as a path" in each["message"] for each in refused] == [True] * 7
    assert "Unknown option" in page.refusal("folder", work=work | {"printing": {"out": "here"}})["message"]
    assert page.answer("show", work=work | {"fonts": [str(font)]})[0] == 409
    assert "no entries" in page.refusal("set_content", work=work, file=upload(str(table), b"a,b\n1,2"))["message"]

    plain = page.roll(OWN_GAME)
    kit = json.loads(plain["work"]["kit"])
    kit["options"]["content"] = str(table)
    assert rolled(
        page("show", work=work | {"kit": json.dumps(kit | {"seed": "x"}), "draft": {"seed": "friday"}})
    ) == rolled(plain)
    assert set(files_in(tmp_path)) == {"secret.csv", "secret.ttf"}


def test_no_message_speaks_of_a_flag_or_a_terminal(page, snakes):
    work, episode = snakes["work"], page.roll("air-force-one")
    printings = [{"paper": "a9"}, {"skip": [""]}, {"bleed": 200}, {"skip": [each["id"] for each in snakes["pieces"]]}]
    drafts = [{"options/players": 0}, {"options/content_only": True}, {"options/locale": "xx"}, {"seed": " "}]
    drafts += [{"options/min_hours": 9, "options/max_hours": 3}, {"names/1": "x" * 99}, {"values/clock/hours": "1"}]
    refused = [page.enter(snakes, each)["refused"][0]["message"] for each in drafts]
    [toupee] = page.enter(episode, {"values/setup/toupee": rolled(episode)["setup"]["president"]})["refused"]
    files = [b"", b"{}", b"\xff\xfe\x00", work["kit"].replace('"guts"', '"gut"').encode()]
    said = [
        *(page.refusal("show", work=work | {"printing": each}) for each in printings),
        *(page.refusal("open_file", file=upload("a.json", each), printing={}) for each in files),
        *(page.refusal("set_content", work=work, file=upload("a.csv", each)) for each in (b"", b"kind,text\nstory,")),
    ]
    idle = page("show", work=work | {"printing": {"flip": "short", "poster": True, "dpi": 72}})["warnings"]
    texts = [
        *idle,
        *refused,
        toupee["message"],
        *(each["message"] for each in said),
        *(f["message"] for each in said for f in each["faults"]),
    ]
    assert len(idle) == 3
    assert [text for text in texts if re.search(r"--\w|`matinee|terminal|null|\[\]|[\ufdd0-\ufdd2]", text)] == []


ODD = [None, True, -1, 10**30, 1.5, "", "\0", "²", "cast/²", [], [[]], [None], {}, {"": {}}]


def test_no_malformed_request_is_a_crash(page):
    work = page.roll("slashfest", printing={"only": ["locations"]})["work"]
    good = {
        "show": {"work": work, "played": []},
        "kind_of": {"file": upload("a", b"[]")},
        "open_file": {"file": upload("a", b"[]"), "printing": {}},
        "set_content": {"work": work, "file": None},
        "form": {"work": work, "part": "film"},
        "reroll": {"work": work, "path": "film", "times": 1},
        "alternatives": {"work": work, "path": "film"},
        "picture": {"work": work, "page": 1, "width": 20},
        "spots": {"work": work, "page": 1},
        "content_to_start_from": {"game": "snakes"},
    }
    statuses = {page.answer(call, **good[call] | {key: odd})[0] for call in good for key in good[call] for odd in ODD}
    listing = catalogue(native=True)
    for odd in ODD:
        for option in next(game for game in listing.games if game.id == "slashfest").options:
            statuses.add(page.answer("show", work=work | {"draft": {f"options/{option.name}": odd}})[0])
        for key in ("seed", "names/1", "names/x", "values/film/title", "values/players", "printing/x", "", "options/x"):
            statuses.add(page.answer("show", work=work | {"draft": {key: odd}})[0])
        for option in listing.printing:
            statuses.add(page.answer("show", work=work | {"printing": work["printing"] | {option.name: odd}})[0])
    assert statuses == {200, 400, 422}


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b'{"game": "\xff"}', b'{"game": "\\ud800"}', b'{"x": 1}'])
def test_a_body_that_cannot_be_read_is_refused(page, body):
    assert page.calls.answer("content_to_start_from", body).status == 400


def test_deep_nesting_is_refused_at_any_depth(page):
    for depth in (*range(850, 1000, 7), 100_000):
        nested = "[" * depth + "]" * depth
        body = f'{{"work": {{"kit": "", "order": {{"game": "snakes"}}, "printing": {{"paper": {nested}}}}}}}'
        assert page.calls.answer("show", body.encode()).status in (400, 422)


@pytest.mark.parametrize("name", ["", "_proof", "__init__", "delete"])
def test_only_public_methods_are_calls(page, name):
    assert page.answer(name)[0] == 404


def test_a_new_game_appears_by_itself():
    GAMES.append(HIGHEST)
    try:
        [dice] = catalogue(native=True).games[-1].options
        view = (page := Client()).roll("highest", dice=3)
        [part] = view["parts"]
        faces = list(fields_in(page("form", work=view["work"], part=part["path"])))
        edited = page.edit(view, {faces[0]["name"]: "7"})
        assert (dice.label, dice.kind, dice.low, dice.high) == ("Dice", "whole", 2, 20)
        assert (len(faces), "yourolled7" in "".join(page_texts(page("pdf", work=edited["work"])))) == (3, True)
        assert page.follow(view["link"])["work"]["kit"] == view["work"]["kit"]
        assert "no tables" in page.refusal("set_content", work=view["work"], file=STORIES)["message"]
    finally:
        GAMES.pop()


def test_only_the_static_page_lacks_tagged_copies_and_images():
    lacking = [[each.name for each in catalogue(native=native).extras if each.unavailable] for native in (True, False)]
    assert lacking == [[], ["tagged", "png", "dpi"]]
