import csv
import io
import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pikepdf
import pytest

import matinee
from matinee import MatineeError
from matinee.convention.pack import workers
from matinee.convention.pack.kits import KitMaker
from matinee.convention.pack.options import PackRequest
from matinee.games import convention_games
from matinee.printing.press import Press
from matinee.publish.run_sheet import timetable
from tests.convention.support import empty_event
from tests.support import ROLLER, checked, files_in, make_pack, page_texts, piece_texts, print_faults, squeezed

ROSTER = """Name,Game,Slot,Table,Role,E-mail
Derek Byrne,snakes,Saturday morning,1,GM,derek@example.org
Zoë Müller,snakes,Saturday morning,1,,
=SUM(A1),snakes,Saturday morning,1,,
<b>Jo</b> & {{ co }},snakes,Saturday morning,1,,
Roy Patel,slashfest,Saturday morning,2,,
Jean Davies,slashfest,Saturday morning,2,,
Terry Hall,slashfest,Saturday morning,2,,
Åsa Lindström,af1,Saturday evening,,,
"""
OPTIONS = {"event": "Spring Meet", "backs": "duplex", "skip": "play-map,turns,reference"}


def packed(roster, out, **options):
    return make_pack(roster, "spring", out, OPTIONS | options)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "roster.csv").write_text(ROSTER, "utf-8")
    assert packed(folder / "roster.csv", folder / "pack").warnings == []
    return folder / "pack"


@pytest.fixture
def pack(built, tmp_path):
    return shutil.copytree(built, tmp_path / "pack")


def with_row(pack, row):
    (late := pack.parent / "late.csv").write_bytes((pack / "seating.csv").read_bytes() + row.encode())
    return late


def test_each_table_has_its_kit_names_and_envelope(built):
    tables = json.loads((built / "pack.json").read_text("utf-8"))["tables"]
    own = {"snakes": "boarding-passes", "slashfest": "characters", "air-force-one": "score-sheet"}
    for table in tables:
        texts = {piece: "".join(pages) for piece, pages in piece_texts(built / table["folder"]).items()}
        assert all(
            squeezed(name) in texts[piece] for name in table["players"] for piece in (own[table["game"]], "sign-in")
        )
        assert {"run-sheet", "table-sign", "pause-card", "envelope-label", "packing-list"} <= texts.keys()
        assert all(
            words in texts["run-sheet"] for words in ("2:55results", "fiveminutes", "contentnotes", "oneplayerfewer")
        )
        pages = page_texts(built / table["folder"] / "kit.pdf")[::2]
        assert all("springmeet" in page and f"table{table['id'].lower()}" in page for page in pages)
        assert matinee.load(built / table["folder"]).options["players"] == len(table["players"])
    assert not any("example.org" in "".join(page_texts(file)) for file in built.rglob("*.pdf"))


@pytest.mark.thorough
def test_the_print_standard(built):
    files = [built / "organiser.pdf", built / "copy-shop" / "order.pdf", *built.glob("tables/*/parts/table.pdf")]
    assert [fault for file in files for fault in print_faults(file)] == []


def test_the_seat_finder_is_alphabetical(built):
    finder = page_texts(built / "organiser.pdf")[1]
    places = [finder.index(name) for name in ("åsa", "derek", "jean", "roy", "zoë")]
    assert places == sorted(places)


def test_the_copy_shop_gets_every_page_once_behind_a_separator(built):
    shop = {file.name: page_texts(file) for file in built.glob("copy-shop/*-sided.pdf")}
    assert shop.keys() == {"paper-single-sided.pdf", "card-single-sided.pdf", "card-double-sided.pdf"}
    merged = [page for pages in shop.values() for page in pages if page and "nexttable" not in page]
    assert Counter(merged) == Counter(
        page for file in built.glob("tables/*/kit.pdf") for page in page_texts(file) if page
    )
    assert sum("nexttable" in page for page in shop["paper-single-sided.pdf"]) == 3
    assert all("matineetable" in page or "nexttable" in page for page in shop["card-double-sided.pdf"][::2])
    order, cards = page_texts(built / "copy-shop" / "order.pdf")[0], len(shop["card-double-sided.pdf"])
    assert f"longedge{cards}{cards // 2}" in order


def test_a_merged_file_holds_each_form_once(built):
    with pikepdf.open(built / "copy-shop" / "paper-single-sided.pdf") as pdf:
        listings = [
            each.Resources.get("/XObject", {})
            for each in pdf.objects
            if isinstance(each, pikepdf.Dictionary | pikepdf.Stream) and "/Resources" in each
        ]
        forms = [(name, form.objgen) for listing in listings for name, form in listing.items() if "FormXob" in name]
    assert len(forms) > len(set(forms)) == len(dict(forms)) > 20


def test_seating_csv_reads_back_and_holds_no_formula(built):
    names = [row[0] for row in csv.reader(io.StringIO((built / "seating.csv").read_text("utf-8-sig")))]
    assert "'=SUM(A1)" in names
    assert matinee.pack(built / "seating.csv", seed="spring", dry_run=True) == json.loads(
        (built / "pack.json").read_bytes()
    )


def test_a_late_sign_up_changes_one_table(pack, tmp_path):
    before = files_in(pack / "tables")
    again = packed(with_row(pack, "Noor Haddad,Snakes,Saturday morning\r\n"), pack)
    after = files_in(pack / "tables")
    assert {name[:2] for name in after if after[name] != before.get(name)} == {"A1"}
    assert again.changes[0].startswith("A1: reprint pages 1, ")
    assert "Boarding passes" in again.changes[0]
    assert "Event cards" not in again.changes[0]
    packed(pack / "seating.csv", tmp_path / "copy")
    assert files_in(tmp_path / "copy" / "tables") == after


def test_a_stopped_late_change_is_still_on_the_reprint_list(pack):
    def stop(stage, done, steps):
        if done:
            raise KeyboardInterrupt

    late = with_row(pack, "Noor,Slash-fest,Saturday morning\r\n")
    with pytest.raises(KeyboardInterrupt):
        make_pack(late, "spring", pack, OPTIONS, stop)
    assert packed(late, pack).changes[0].startswith("A2: reprint pages")


def test_one_table_reprints_alone(built, tmp_path):
    matinee.render(matinee.load(built / "tables" / "A2"), tmp_path, backs="duplex")
    assert files_in(tmp_path) == files_in(built / "tables" / "A2")


def test_an_interrupted_build_is_finished_by_running_it_again(built, tmp_path):
    def stop(stage, done, steps):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make_pack(built.parent / "roster.csv", "spring", tmp_path, OPTIONS, stop)
    assert all(page_texts(file) for file in tmp_path.rglob("*.pdf"))
    (tmp_path / "tables" / "A2" / "kit.pdf").rename(tmp_path / "tables" / "A2" / ".kit.pdf.99.new")
    steps = []
    make_pack(built.parent / "roster.csv", "spring", tmp_path, OPTIONS, lambda stage, done, total: steps.append(total))
    assert steps[0] == 3  # two tables, and the organiser's files
    assert files_in(tmp_path) == files_in(built)


def test_an_edited_kit_is_printed_as_edited_and_never_replaced(pack):
    file = pack / "tables" / "A1" / "kit.json"
    data = json.loads(file.read_bytes())
    data["rolled"]["cast"][0]["name"] = "Ann Other"
    file.write_text(json.dumps(data))
    packed(pack / "seating.csv", pack)
    assert "annother" in "".join(page_texts(pack / "copy-shop" / "paper-single-sided.pdf"))
    packed(with_row(pack, "Noor,Snakes,Saturday morning\r\n"), pack)
    cast = json.loads(file.read_bytes())["rolled"]["cast"]
    assert (cast[0]["name"], cast[-1]["player"]) == ("Ann Other", "Noor")
    before = files_in(pack)
    with pytest.raises(MatineeError, match="has been edited, and its table now needs a different kit"):
        packed(pack / "seating.csv", pack, hours=3)
    assert files_in(pack) == before


def test_a_table_that_has_gone_is_cleared_away(pack):
    rows = (pack / "seating.csv").read_text("utf-8").splitlines()[:-1]
    (pack / "seating.csv").write_text("\n".join(rows), "utf-8")
    again = packed(pack / "seating.csv", pack, skip=None)
    assert "B1 is no longer in the plan. Take its pages away." in again.changes
    assert sorted(folder.name for folder in (pack / "tables").iterdir()) == ["A1", "A2"]
    assert not (pack / "copy-shop" / "card-single-sided.pdf").exists()


def test_the_longest_names_fit_everywhere(tmp_path):
    def longest(length, n=0):
        return (f"Wm{n} " + "Montgomery-Wolfeschlegel " * 3)[:length].strip()

    games = ["snakes"] * 14 + ["slashfest"] * 6 + ["af1"] * 2
    rows = [
        f"{longest(60, n)},{game},{longest(40)},{game + longest(15)},{'GM' * (n == 0)}" for n, game in enumerate(games)
    ]
    (tmp_path / "long.csv").write_text("\n".join(["Name,Game,Slot,Table,Role", *rows]))
    done = packed(
        tmp_path / "long.csv", tmp_path / "pack", event=longest(60), card_size="bridge", backs=None, paper="a4"
    )
    assert "Only the first 12 get sheets" in done.warnings[-1]
    assert squeezed(longest(60, 13)) in "".join(piece_texts(tmp_path / "pack" / "tables" / "A-SNAK")["sign-in"])
    assert print_faults(tmp_path / "pack" / "organiser.pdf") == []


def kits(game, count, **options):
    event = empty_event(tables={game: count}, **options)
    maker = KitMaker(event, PackRequest.parse(options), ROLLER, print)
    return [maker.new(sitting).kit.plain() for sitting in event.sittings.values()]


def test_tables_in_a_slot_share_no_story_or_setting():
    stories = [p["story"] for kit in kits("snakes", 16) for p in kit.rolled["cast"] + kit.rolled["spares"]]
    assert len(set(stories)) == len(stories) == 112
    assert len({kit.rolled["setting"]["name"] for kit in kits("slashfest", 9)}) == 9


@pytest.mark.parametrize("game", ["snakes", "slashfest", "air-force-one"])
def test_same_kit_gives_one_scenario(game):
    first, second = kits(game, 2, same_kit=True)
    assert first.rolled == second.rolled
    assert first.table["code"] != second.table["code"]


@pytest.mark.parametrize(
    ("minutes", "hours", "depth"), [(60, {2}, 2), (120, {5, 6, 7}, 2), (180, {9, 10, 11, 12}, 4), (240, {12}, 5)]
)
def test_the_slot_sets_the_flight_and_the_depth(minutes, hours, depth):
    assert {kit.rolled["clock"]["hours"] for kit in kits("snakes", 12, slot_minutes=minutes)} <= hours
    assert kits("slashfest", 1, slot_minutes=minutes)[0].rolled["depth"] == depth
    original = kits("slashfest", 1, slot_minutes=minutes, rules="original")[0]
    assert original.rolled["depth"] == max(depth - 1, 2)


@pytest.mark.parametrize("minutes", [45, 50, 97, 600])
def test_a_timetable_fills_its_slot_in_order(minutes):
    for game, guide in convention_games():
        rolled = checked(
            matinee.roll(game.id, "x", players=guide.seats[-1], **({"depth": 2} if game.id == "slashfest" else {}))
        )
        starts = [start for start, _ in timetable(guide.running(rolled).stages, minutes)]
        assert (starts[0], starts[-1], sorted(set(starts))) == (0, minutes - 5, starts)


def test_no_roster_through_the_command(cli, tmp_path):
    plan = cli("pack", "--tables", "Slash-fest=2", "--seed", "x", "--dry-run", "--json")
    assert list(tmp_path.iterdir()) == []
    done = cli("pack", "--tables", "Slash-fest=2", "--seed", "x", "--setting", "mall")
    assert (done.status, "100%" in done.err) == (0, True)
    assert (tmp_path / "output" / "pack-x" / "pack.json").read_text("utf-8") == plan.out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Give a sign-up sheet"),
        ({"tables": "chess=2"}, "Unknown game in --tables 'chess'"),
        ({"tables": "4"}, "--tables takes a list"),
        ({"tables": "snakes=0"}, "must add up"),
        ({"tables": "snakes=1,snakes=2"}, "names snakes twice"),
        ({"tables": {"snakes": 3}, "max_tables": 2}, "more tables than --max-tables"),
        ({"tables": "snakes=1", "seats": "6-3"}, "--seats for snakes is a range within 1-12"),
        ({"tables": "snakes=1", "slot_minutes": 5}, "--slot-minutes must be"),
        ({"tables": "snakes=1", "only": "turns"}, "Unknown piece 'turns'"),
        ({"tables": "snakes=1", "hours": 99}, "--hours must be"),
        ({"tables": "slashfest=1", "slashers": 7}, "more than one each"),
        ({"tables": "snakes=1", "content": "missing.csv"}, "Can't read missing.csv"),
        ({"tables": "snakes=1", "bleed": 150}, "does not fit on A4"),
    ],
)
@pytest.mark.parametrize("dry_run", [False, True])
def test_bad_options(tmp_path, options, message, dry_run):
    with pytest.raises(MatineeError, match=message):
        matinee.pack(out=tmp_path / "pack", dry_run=dry_run, **options)
    assert list(tmp_path.iterdir()) == []


def square(n, roller, press):
    return 1 / 0 if n == 99 else (n * n, os.getpid())


def test_workers_give_every_result_and_pass_on_an_error(monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    results = dict(workers.each(square, range(9), ROLLER, Press()))
    assert {n: value for n, (value, _) in results.items()} == {n: n * n for n in range(9)}
    assert len({process for _, process in results.values()} - {os.getpid()}) in (1, 2)
    with pytest.raises(ZeroDivisionError):
        list(workers.each(square, range(95, 104), ROLLER, Press()))


def test_a_script_with_no_main_guard_is_not_run_again(tmp_path):
    script = 'import matinee\nprint("start")\nmatinee.pack(tables="af1=6", seed="x", only="table-sign")'
    (tmp_path / "plain.py").write_text(script)
    assert subprocess.check_output([sys.executable, "plain.py"], cwd=tmp_path, text=True) == "start\n"
    assert len(list(tmp_path.rglob("kit.pdf"))) == 6


@pytest.mark.parametrize("game", ["snakes", "slashfest", "af1"])
@pytest.mark.parametrize("players", [1, 12])
def test_a_table_of_any_size_is_planned(tmp_path, game, players):
    (roster := tmp_path / "r.csv").write_text(
        "Name,Game,Table\n" + "".join(f"Fan {n},{game},1\n" for n in range(players))
    )
    (sitting,) = make_pack(roster, "x", None, {"dry_run": True}).review.event.sittings.values()
    assert len(sitting.players) == players
