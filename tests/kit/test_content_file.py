import csv
import io
import json
import warnings

import openpyxl
import pytest

import matinee
from matinee import MatineeError, reroll
from matinee.base.errors import MatineeWarning
from matinee.games import GAMES, find_game
from matinee.kit.content_file import MOST_ENTRIES, as_csv
from tests.support import is_edited, piece_texts, squeezed

STORIES = [f"I will be first to win bet number {n}." for n in range(7)]


@pytest.fixture
def saved(tmp_path):
    def save(*rows, header="kind,text"):
        (tmp_path / "mine.csv").write_text("\n".join([header, *rows]), "utf-8")
        return tmp_path / "mine.csv"

    return save


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_the_built_in_tables_read_back_and_change_nothing(cli, tmp_path, game):
    (file := tmp_path / "all.csv").write_text(cli("content", game).out, "utf-8", newline="")
    assert matinee.roll(game, "x", content=file).rolled == matinee.roll(game, "x").rolled
    (tmp_path / "kit.json").write_text(matinee.roll(game, "x", content=file, content_only=True).to_json(), "utf-8")
    assert not is_edited(matinee.load(tmp_path))


def test_one_changed_row_in_the_whole_table_is_used_first(tmp_path):
    rows = list(
        csv.reader(
            io.StringIO(as_csv(find_game("snakes").content, find_game("snakes").editions[1](), {}).decode("utf-8-sig"))
        )
    )
    rows[41][1] = STORIES[0]
    csv.writer(text := io.StringIO()).writerows(rows)
    (tmp_path / "all.csv").write_text(text.getvalue(), "utf-8", newline="")
    first = matinee.roll("snakes", "x", content=tmp_path / "all.csv").rolled["cast"][0]
    assert (first["story"], first["complications"]) == (STORIES[0], [row[1] for row in rows[42:45]])


def test_own_entries_go_to_the_players_and_print_without_the_file(saved, tmp_path):
    rows = (
        "Story," + STORIES[0],
        "complication,A goat objects.",
        "event,<b>{{ 7*7 }}</b> gets loose.",
        "complication,It rains.",
    )
    kit = matinee.roll("snakes", "x", content=(file := saved(*rows)), players=2)
    (tmp_path / "kit.json").write_text(kit.to_json(), "utf-8")
    file.unlink()
    first = kit.rolled["cast"][0]
    assert (first["story"], first["complications"][:2]) == (STORIES[0], ["A goat objects.", "It rains."])
    texts = piece_texts(matinee.render(matinee.load(tmp_path), tmp_path, only="start-here,event-cards"))
    assert squeezed("<b>{{ 7*7 }}</b> gets loose.") in "".join(texts["event-cards"])
    assert "--contentmine.csv" in texts["start-here"][0]


def test_content_only_uses_no_others_even_in_a_reroll(saved):
    file = saved(*(f"story,{story}" for story in STORIES))
    kit = matinee.roll("snakes", "x", content=file, content_only=True, players=4)
    for each in (kit, reroll(kit, "cast/1"), reroll(kit, "spares/1/stats")):
        assert {p["story"] for p in each.rolled["cast"] + each.rolled["spares"]} < set(STORIES)
    with pytest.raises(MatineeError, match=r"6 players and 2 spares needs 8, and the file has 7"):
        matinee.roll("snakes", "x", content=file, content_only=True, players=6)


def test_a_setting_of_ones_own_from_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (["My film"], ["Kind", "Name", "Text"], ["setting", "Lighthouse", "The lamp has gone out."]):
        book.active.append(row)
    people = book.create_sheet("People")
    people.append(["type", "kind", "name", "text", "setting"])
    people.append(["Slasher", "archetype", "The keeper", "Winds the lamp.", "lighthouse"])
    people.append(["", "locations", "The stairs", "They go on.", ""])
    book.save(tmp_path / "mine.xlsx")
    rolled = matinee.roll("slashfest", "x", content=tmp_path / "mine.xlsx").rolled
    assert (rolled["setting"]["name"], rolled["film"]["title"]) == ("Lighthouse", "Lighthouse")
    assert rolled["players"][0]["characters"][-1]["billing"] == "The keeper"
    assert [at["name"] for at in rolled["locations"]] == ["The stairs"]


def test_a_faction_of_ones_own_changes_no_die(saved):
    file = saved(
        "faction,the Lodgers,They want the top shelf.,Bo; Mo", "bulletin,,Chin up.", header="kind,name,text,thugs"
    )
    mine, usual = matinee.roll("air-force-one", "x", content=file).rolled, matinee.roll("air-force-one", "x").rolled
    assert (mine["episode"]["faction"], mine["cast"]["thugs"][1:3]) == ("the Lodgers", ["Mo", "Number 3"])
    assert mine["turns"][0] == usual["turns"][0] | {"bulletin": "Chin up."}


def test_a_pack_gives_a_file_to_the_game_that_it_is_for(saved, tmp_path):
    matinee.pack(
        tables="slashfest=1,snakes=1", seed="x", out=tmp_path, content=saved(f"story,{STORIES[0]}"), only="table-sign"
    )
    snakes, slashfest = (matinee.load(tmp_path / "tables" / code) for code in ("A1", "A2"))
    assert (snakes.rolled["cast"][0]["story"], slashfest.content) == (STORIES[0], None)


def test_a_title_above_the_header_changes_nothing(saved):
    rows = (f"story,{STORIES[0]}", "event,Hiss.")
    plain = matinee.roll("snakes", "x", content=saved(*rows)).rolled
    assert matinee.roll("snakes", "x", content=saved(*rows, header="My table\nkind,text")).rolled == plain


def test_two_sentences_are_a_warning_and_a_title_is_not(saved):
    with pytest.warns(MatineeWarning, match="row 2: a Story is one sentence"):
        matinee.roll("snakes", "x", content=saved("story,I am late. I will run."))
    with warnings.catch_warnings(action="error"):
        matinee.roll("snakes", "x", content=saved("story,Dr. No and J. Smith owe me £3.50."))


def test_every_fault_is_named_by_its_row(saved):
    rows = (
        "story," + "x" * 121,
        "poem,Roses",
        "event,",
        "event,Hiss,the moon",
        "story,One,cockpit",
        "event,a,cockpit,b",
    )
    with pytest.raises(MatineeError) as raised:
        matinee.roll("snakes", "x", content=saved(*rows, header="kind,text,place"))
    faults = (
        "its text is too long",
        "Unknown kind",
        "this event needs its text",
        "Unknown place",
        "a story has no place",
        "it has more cells",
    )
    assert [fault for row, fault in enumerate(faults, 2) if f"row {row}: {fault}" not in str(raised.value)] == []


def test_wide_letters_that_pass_the_count_are_traced_to_their_row(saved, tmp_path):
    kit = matinee.roll("slashfest", "x", content=saved("archetype," + "WWWWWWWWW " * 12))
    with pytest.raises(MatineeError, match=r"It is row 2 of mine\.csv"):
        matinee.render(kit, tmp_path, only="characters")


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_ordinary_text_at_every_limit_fits(tmp_path, game):
    tables, prose = (
        find_game(game).content,
        "Somebody has left the good umbrella somewhere in the north of the building " * 4,
    )
    writer = csv.DictWriter(text := io.StringIO(), tables.columns)
    writer.writeheader()
    for kind, columns in tables.kinds.items():
        cells = {name: "; ".join([prose[: c.longest]] * max(1, c.parts)) for name, c in columns.items() if c.longest}
        cells |= {name: next(iter(c.choices())) for name, c in columns.items() if c.choices}
        cells |= {name: "1" for name, c in columns.items() if c.required and name not in cells}
        if kind == "tie":
            cells["text"] = f"{{other}}{cells['text'][7:]}"
        writer.writerow(cells | {"kind": kind, "topics": ""})
    (tmp_path / "long.csv").write_text(text.getvalue())
    kit = matinee.roll(game, "x", content=tmp_path / "long.csv")
    texts = piece_texts(matinee.render(kit, tmp_path, card_size="bridge", skip="play-map" if game[0] == "a" else None))
    assert squeezed(prose[:110]) in "".join(page for pages in texts.values() for page in pages)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"content": "missing.csv"}, "Can't read missing.csv"),
        ({"content": __file__}, "no entries were found"),
        ({"content_only": True}, "needs --content FILE"),
        ({"names": "Ana,Ben", "players": 1}, "2 names for 1 players"),
        ({"names": "x" * 61}, "has room for 60"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(MatineeError, match=message):
        matinee.roll("snakes", "x", **options)


def test_the_largest_content_file_gives_a_kit_that_opens_again(saved, tmp_path):
    columns = find_game("air-force-one").content.kinds["faction"]
    cells = ["; ".join(["Ж" * column.longest] * max(1, column.parts)) for column in columns.values()]
    file = saved(*[",".join(["faction", *cells])] * MOST_ENTRIES, header=",".join(["kind", *columns]))
    kit = matinee.roll("air-force-one", "x", content=file)
    (tmp_path / "kit.json").write_text(json.dumps(kit.to_dict(), indent=2))  # with every letter escaped
    assert matinee.load(tmp_path) == kit
