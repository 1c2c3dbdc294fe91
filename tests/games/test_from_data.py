"""Games that are made of data files."""

import io
import json
import re
import shutil
import zipfile
from collections import Counter

import openpyxl
import pytest

import matinee
from matinee import MatineeError
from matinee.base.assets import FONTS
from matinee.kit.checking import check_kit
from matinee.kit.editing import with_options, with_values
from tests.support import DATA, ROLLER, page_texts, piece_texts, print_faults, squeezed

DECK = '[decks.cards]\ntitle = "{pets}"\n'
PETS = "text,trick\nferret,fetches\ngoose,guards\npony,pulls\n"


@pytest.fixture
def starter(tmp_path):
    return matinee.new(tmp_path / "my-game")


@pytest.fixture
def game(tmp_path):
    """Write a game. A keyword is a table, unless its value is a pair of a file's name and its content."""

    def write(toml, title="Test", **files):
        shutil.rmtree(folder := tmp_path / "game", ignore_errors=True)
        named = dict(each if isinstance(each, tuple) else (f"tables/{key}.csv", each) for key, each in files.items())
        for name, data in {"game.toml": f'title = "{title}"\n{toml}', **named}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder

    return write


def printed(kit, folder, **options):
    return "".join(page_texts(matinee.render(kit, folder, **options) / "kit.pdf"))


def changed(kit, **options):
    return with_options(kit, kit.options.parse(kit.options.values() | options), kit.content, ROLLER)[0]


PRINT_CHOICES = [
    {"paper": "letter", "ink": "low", "card_size": "bridge", "backs": "fold"},
    {"paper": "a4", "card_size": "tarot", "backs": "duplex", "bleed": 2},
    {"large_print": True, "handouts": True},
    {"handouts": True, "fillable": True, "png": True, "dpi": 20},
]


@pytest.mark.parametrize("options", PRINT_CHOICES, ids=lambda options: "+".join(options))
def test_the_starter_prints_cleanly_and_needs_no_template(starter, tmp_path, options, monkeypatch):
    monkeypatch.setattr("matinee.printing.press.Press.blanks", property(lambda press: pytest.fail("It needs Pango.")))
    kit = matinee.roll(starter, "x", players=6, names=["Ana"])
    text = printed(kit, tmp_path / "k", **options)
    assert "{" not in text
    assert squeezed(kit.rolled["story"]["thing_weakness"]) in text
    if "bleed" not in options:
        assert print_faults(tmp_path / "k" / "kit.pdf", low_ink="ink" in options) == []
    if options.get("handouts"):
        handout = "".join(page_texts(tmp_path / "k" / "handouts" / "Ana.pdf"))
        assert squeezed(kit.rolled["players"][0]["job_tool"]) in handout
        assert squeezed(kit.rolled["story"]["thing_first_hint"]) not in handout


def test_a_game_that_is_mostly_cards_prints_cleanly(tmp_path):
    folder = matinee.render(matinee.roll(DATA / "party-game", "x"), tmp_path)
    pieces = json.loads((folder / "manifest.json").read_bytes())["pieces"]
    assert Counter(piece["stock"] for piece in pieces)["card"] >= 2
    assert print_faults(folder / "kit.pdf") == []


def test_a_saved_kit_prints_and_rerolls_without_its_folder(starter, tmp_path):
    before = printed(matinee.roll(starter, "x"), tmp_path / "k")
    shutil.rmtree(starter)
    kit = matinee.load(tmp_path / "k")
    assert printed(kit, tmp_path / "again") == before
    other = matinee.reroll(kit, "story/village")
    text = printed(other, tmp_path / "other")
    assert squeezed(kit.rolled["story"]["village"]) not in text
    assert text.count(squeezed(other.rolled["story"]["village"])) > 5
    assert other.rolled["players"] == kit.rolled["players"]


def test_an_edit_reaches_every_mention_and_stays_text(starter, tmp_path):
    kit = matinee.roll(starter, "x", names=["{thing} *Al*", "Bo"])
    kit.rolled["story"]["thing"] = "**radish** {nonsense} {thing}"
    pages = piece_texts(matinee.render(kit, tmp_path))
    assert all(squeezed("**radish** {nonsense}") in "".join(pages[piece]) for piece in ("rules", "tracks"))
    assert squeezed("({thing} *Al*)") in pages["gm-sheet"][0]


def test_printing_again_after_a_change_replaces_the_kit_unless_it_was_edited(starter, tmp_path):
    matinee.render(matinee.roll(starter, "x"), out := tmp_path / "k")
    (starter / "rules.md").write_text("Run away.")
    assert "runaway" in printed(matinee.roll(starter, "x"), out)
    (out / "kit.json").write_text((out / "kit.json").read_text("utf-8").replace('"feet": "', '"feet": "9'), "utf-8")
    (starter / "rules.md").write_text("Stay.")
    with pytest.raises(MatineeError, match="has been edited"):
        matinee.render(matinee.roll(starter, "x"), out)


def test_a_further_player_changes_nobody_and_new_options_keep_an_edit(starter):
    small, large = (matinee.roll(starter, "x", players=count) for count in (3, 4))
    assert large.rolled["players"][:3] == small.rolled["players"]
    assert large.rolled["finds"][:3] == small.rolled["finds"]
    kit = with_values(check_kit(small, ROLLER), {"players/1/name": "Ann Other"}, ROLLER)
    after = changed(kit, players=6, without="alcohol,religion,duck,pond,shed").plain().rolled
    assert (after["players"][0]["name"], len(after["players"]), len(after["finds"])) == ("Ann Other", 6, 6)
    assert len({card["scenes"] for card in after["scenes"]}) == 12
    assert not re.search("(?i)pub|church|vicar|duck|wine", json.dumps(after))


def test_a_group_meets_every_row_before_any_comes_again(starter):
    kits = []
    with pytest.warns(matinee.MatineeWarning, match="has met every row of"):
        for week in range(8):
            kits.append(matinee.roll(starter, week, avoid=kits, players=2))
    assert len({kit.rolled["story"]["thing"] for kit in kits}) == 8


def test_own_content_joins_any_table(starter, tmp_path):
    (file := tmp_path / "mine.csv").write_text("kind,text\nvillage,Our Town\nsecret,You are a {thing}.\n")
    saved = matinee.reroll(matinee.roll(starter, "x"), "story/feet")
    for kit in (matinee.roll(starter, "x", content=file), matinee.reroll(saved, content=file)):
        assert kit.rolled["story"]["village"] == "Our Town"
        assert [each["secret"] for each in kit.rolled["players"]].count("You are a {thing}.") == 1
    file.write_text("kind,text\nsecret,You are {secrets}.\n")
    with pytest.raises(MatineeError, match="row 2: These tables refer to each other in a circle"):
        matinee.roll(starter, "x", content=file)


def test_rolls_follow_their_weights_dice_and_points(game):
    toml = '[decks.c]\ncards = 300\ntitle = "{n}"\nrolls = { n = "{any pets}", d = "{2d6x10-5}", %s }'
    stats = 's = { points = 7, among = ["A", "B", "C"], least = 1, most = 4 }'
    cards = matinee.roll(game(toml % stats, pets="text,weight\na,9\nb,\nc,0\n"), "x").rolled["c"]
    drawn = Counter(card["n"] for card in cards)
    assert (drawn.keys(), 255 < drawn["a"] < 285) == ({"a", "b"}, True)
    assert {int(card["d"]) for card in cards} == set(range(15, 125, 10))
    assert {tuple(sorted(card["s"].values())) for card in cards} == {(1, 2, 4), (1, 3, 3), (2, 2, 3)}


def test_a_table_is_one_row_on_a_card_and_another_is_a_different_one(game, tmp_path):
    toml = '[decks.c]\ncards = 1\ntext = "{Pets} {pets.trick} {{now}} with {another pets}."'
    kit = matinee.roll(game(toml, pets=PETS), "x")
    (card,) = kit.rolled["c"]
    assert f"{card['pets']},{card['pets_trick']}" in PETS and card["pets"] != card["pets_1"]
    assert f"{card['pets']}{card['pets_trick']}{{now}}with{card['pets_1']}." in printed(kit, tmp_path / "k")


def test_a_deck_with_no_count_has_each_row_that_is_not_left_out(game):
    folder = game(DECK, pets="name,topics\nferret,\nBoris,spiders\npony,\n")
    kit = matinee.roll(folder, "x")
    assert sorted(card["pets"] for card in kit.rolled["cards"]) == ["Boris", "ferret", "pony"]
    edited = with_values(check_kit(matinee.roll(folder, "x", names="A,B"), ROLLER), {"players/1/player": "Z"}, ROLLER)
    for other in (matinee.roll(folder, "x", without="spiders"), changed(edited, without="spiders").plain()):
        assert sorted(card["pets"] for card in other.rolled["cards"]) == ["ferret", "pony"]


def test_such_a_deck_keeps_a_row_that_the_rules_quote_and_has_its_copies(game, tmp_path):
    rules = ("rules.md", "For example: {pets}.")
    kit = matinee.roll(game(f'{DECK}[look]\ndark = "navy"', pets="text,copies\nferret,3\ngoose,\n", rules=rules), "x")
    (cards,) = piece_texts(matinee.render(kit, tmp_path / "k"))["cards"]
    assert (cards.count("ferret"), cards.count("goose")) == (3, 1)


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    "table",
    [
        ("tables/Pets.CSV", PETS.replace(",", ";").replace("\n", "\r\n").replace("text", "Text ").encode("utf-8-sig")),
        ("tables/pets.txt", PETS.replace(",", "\t").encode("utf-16")),
        ("tables/pets.xlsx", workbook(line.split(",") for line in PETS.split())),
    ],
    ids=lambda table: table[0],
)
def test_a_table_reads_the_same_however_it_was_saved(game, table):
    clean = matinee.roll(game(DECK, pets=PETS), "x").rolled
    assert matinee.roll(game(DECK, pets=table, lock=("tables/~$pets.xlsx", b"\0")), "x").rolled == clean


def test_a_zip_from_a_file_manager_is_the_same_game(starter, tmp_path):
    with zipfile.ZipFile(file := tmp_path / "Archive.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for each in starter.rglob("*.*"):
            archive.write(each, each.relative_to(tmp_path))
            archive.writestr(f"__MACOSX/my-game/._{each.name}", b"\0")
    assert matinee.roll(file, "x") == matinee.roll(starter, "x")


def test_a_game_may_bring_a_font_and_pictures(game, tmp_path):
    ring = '<svg viewBox="0 0 9 9"><path fill="red" fill-rule="evenodd" d="M0 0H9V9H0zM3 3H6V6H3z"/></svg>'
    files = {
        "font": ("fonts/Mine.ttf", (FONTS / "Jost-Medium.ttf").read_bytes()),
        "ring": ("pictures/a ring.svg", ring),
    }
    folder = game('[look]\nfont = "Mine.ttf"\nicon = "A ring"', rules=("rules.md", "![](<a ring.svg>)\n\nHi."), **files)
    assert "howtoplay" in printed(matinee.roll(folder, "x"), tmp_path / "k", ink="low")
    assert b"/Own" in (tmp_path / "k" / "kit.pdf").read_bytes()
    assert print_faults(tmp_path / "k" / "kit.pdf", low_ink=True) == []


FAN_OUT = {f"t{n}": f"text\n{f'{{any t{n + 1}}}' * 9}\n" for n in range(9)} | {"t9": "text\nx\n"}


@pytest.mark.parametrize(
    ("toml", "files", "message"),
    [
        (DECK.replace("pets", "100d6"), {}, "Roll up to 99 dice"),
        (DECK, {"pets": "text,weight\nferret,0\n"}, "Every row has a weight of 0"),
        (DECK, {"pets": PETS, "rules": ("Rules.txt", "Run.")}, "Rename Rules.txt to rules.md"),
        ("", {"rules": ("rules.md", "|a|b|\n|-|-|\n|x|y|z|")}, "rules.md, line 3: 'z' is past the table's last column"),
        (f'{DECK}text = "![](snake)"', {"pets": PETS}, "decks.cards.text: A card's text can't hold a picture"),
        ("blurb = “Hi”", {}, "game.toml, line 2: Put straight quotes"),
        ("blurb = Hi", {}, 'line 2: Text needs a "quote" at each end'),
        ('[look]\ncolour = "red"', {}, "game.toml, look.colour: Matinee doesn't know this key"),
        ('[look]\nblurb = "Hi"', {}, "Move it to the top of the file"),
        (f'{DECK}cards = "3"', {"pets": PETS}, "decks.cards.cards: This must be a whole number"),
        (f'{DECK}[look]\ndark = "nevy"', {"pets": PETS}, "look.dark: Give a colour such as"),
        (f'{DECK}icon = "snaek"', {"pets": PETS}, "decks.cards.icon: 'snaek' is not .* Did you mean snake"),
        (f'{DECK}icon = "{{pets.trick}}"', {"pets": PETS}, "tables/pets.csv, row 2: 'fetches' is not"),
        (
            DECK.replace("pets", "pest"),
            {"pets": PETS},
            r"decks.cards.title: \{pest\} is not a table.* Did you mean pets",
        ),
        (DECK.replace("pets", "pets.trik"), {"pets": PETS}, "pets has no column 'trik'. Did you mean trick"),
        (f"{DECK}cards = 4", {"pets": PETS}, r"tables/pets.csv has 3 rows to draw.* write \{any pets\}"),
        (DECK, {"pets": "ferret\ngoose\n"}, "tables/pets.csv, row 1: This row must name the columns"),
        (DECK, {"pets": "text,trick\na,b,c\n"}, "row 2: 'c' is in column C, which has no name"),
        (DECK, {"pets": "text,weight\na,lots\n"}, "row 2: Its weight must be a whole number"),
        (DECK, {"pets": "text\na {toy\n"}, r"row 2: A \{ in .* has no partner"),
        (
            DECK,
            {"pets": "text\n{toys}\n", "toys": "text\nx\n{pets}\n"},
            "toys.csv, row 3: .* circle: pets → toys → pets",
        ),
        ('[decks.c]\ncards = 1\ntext = "{t0}"', FAN_OUT, "could take over 200 draws"),
        (DECK, {"pets": "text\n" + "x\n" * 5001}, "This game is too large"),
        (DECK, {"pets": PETS, "big": ("pictures/big.svg", " " * 3_000_000)}, "This game is too large"),
        ('[kit]\na = "{b}"\nb = "x"', {}, r"kit.a: \{b\} is not a table, or a roll that comes before this"),
        ('[kit]\ns = { points = 9, among = ["A"], most = 4 }', {}, "kit.s: 1 stats of 0 to 4 can't add up to 9"),
        ("", {"rules": ("rules.md", "Hi\n\n{nothing}")}, r"rules.md, line 3: \{nothing\} is not a table"),
        ("", {"rules": ("rules.md", "![](../../secret.svg)")}, "rules.md, line 1: '../../secret.svg' is not"),
        ('[look]\nfont = "/etc/x.ttf"', {}, "is not one of Matinee's fonts, or a file in fonts/"),
        ("", {"a": ("pictures/a.svg", '<svg><image href="/etc/passwd"/></svg>')}, "a.svg: It holds another picture"),
        ("", {"a": ("pictures/a.svg", "<svg><path")}, "a.svg: It can't be read as SVG"),
        (f"{DECK}count = 2", {"pets": PETS}, "Did you mean cards"),
        ("[decks.my cards]", {}, "can't have a space in it"),
        (DECK.replace("pets", "players+2"), {}, r"can't fill in '\{players\+2\}'"),
        (f'{DECK}icon = "a.png"', {"pets": PETS}, "A picture must be an SVG file"),
        (f"{DECK}per_player = 1", {"pets": PETS}, "has 3 rows to draw, and with 6 players the game needs 6"),
        ("", {}, "This game has nothing to print"),
    ],
)
def test_a_mistake_names_its_file_its_place_and_the_fix(game, toml, files, message):
    with pytest.raises(MatineeError, match=message):
        matinee.roll(game(toml, **files), "x")


def test_text_that_no_card_can_hold_is_traced_to_its_row(game, tmp_path):
    kit = matinee.roll(game('[decks.c]\ntext = "{pets}"', pets=f"text\nshort\n{'WOW MOM. ' * 110}\n"), "x")
    with pytest.raises(MatineeError, match=r"Shorten row 3 of tables/pets\.csv"):
        matinee.render(kit, tmp_path / "k")


def test_a_link_cannot_lead_out_of_the_folder(game, tmp_path):
    (tmp_path / "private.csv").write_text(PETS)
    ((folder := game(DECK, other=PETS)) / "tables" / "pets.csv").symlink_to(tmp_path / "private.csv")
    with pytest.raises(MatineeError, match=r"tables/pets\.csv is a link to somewhere outside"):
        matinee.roll(folder, "x")


def test_neither_a_kit_nor_a_new_game_can_take_what_is_not_its_own(starter, game):
    with pytest.raises(MatineeError, match="Unknown game"):
        matinee.reroll(matinee.Kit(str(starter), "x", {}, {}), "story")
    with pytest.raises(MatineeError, match="already has the game Slash-fest"):
        matinee.roll(game(DECK, title="Slash fest", pets=PETS), "x")
    with pytest.raises(MatineeError, match="is there already"):
        matinee.new(starter)


@pytest.mark.thorough
@pytest.mark.parametrize("pocket", [False, True])
def test_a_programme_gives_a_table_the_game_and_the_pack_outlives_its_folder(starter, tmp_path, pocket):
    (tmp_path / "tables.csv").write_text("Game,Time,GM,Seats\n./my-game,Sat 10am,Gus Gray,2-4\n")
    people = ["Ana Abel,It Came from the Allotment", "Ben Bose,my-game", "Cat Cole,it came from the allotment"]
    (sheet := tmp_path / "people.csv").write_text("\n".join(["Name,Game", *people[:2]]))
    plan = matinee.pack(sheet, programme=tmp_path / "tables.csv", seed="x", out=tmp_path / "p", pocket=pocket)
    assert [(each["game"], len(each["players"])) for each in plan["tables"]] == [("it-came-from-the-allotment", 2)]
    before = matinee.load(table := tmp_path / "p" / "tables" / "A1")
    assert print_faults(table / "kit.pdf") == []
    shutil.rmtree(starter)
    sheet.write_text("\n".join(["Name,Game", *people]))
    matinee.pack(sheet, out=tmp_path / "p")
    players = matinee.load(table).rolled["players"]
    assert (players[:2], players[2]["player"]) == (before.rolled["players"], "Cat Cole")
    assert "runsheet" in "".join(page_texts(table / "kit.pdf"))


def test_a_title_above_a_table_and_another_spelling_of_an_accent_change_nothing(game):
    plain = matinee.roll(game(DECK, title="Café", pets=PETS), "x")
    saved = matinee.roll(game(DECK, title="Cafe\u0301", pets=f"Our pets\n\n{PETS}"), "x")
    assert (saved.game, saved.rolled) == (plain.game, plain.rolled)


def test_a_d66_is_two_dice_that_are_read_as_digits(game):
    cards = matinee.roll(game('[decks.c]\ncards = 200\ntitle = "{d66}"'), "x").rolled["c"]
    assert {digit for card in cards for digit in card["dice_1"]} == set("123456")
    assert {len(card["dice_1"]) for card in cards} == {2}


def test_rules_print_their_sums_and_keep_their_comments_back(game, tmp_path):
    rules = "Damage is 2*3*4. <!-- {secret}\nnote -->\n\nLuck [{d2-5} boxes]"
    text = printed(matinee.roll(game("", rules=("rules.md", rules)), "x"), tmp_path / "k")
    assert squeezed("Damage is 2×3×4. Luck") in text


def test_a_blank_where_every_other_row_has_words_is_pointed_out(game, tmp_path):
    with pytest.warns(UserWarning, match=r"pets\.csv, row 5: Only this row has no trick"):
        matinee.roll(game(DECK, pets=f"{PETS}newt,\n"), "x")
    (mine := tmp_path / "mine.csv").write_text("kind,text\npets,newt\n")
    with pytest.raises(MatineeError, match="trick"):
        matinee.roll(game(DECK, pets=PETS), "x", content=mine)


def test_a_topic_in_a_games_own_rules_is_owned_up_to(game, tmp_path):
    with pytest.warns(UserWarning, match="The rules or sheets of Test mention spiders"):
        kit = matinee.roll(game("", rules=("rules.md", "Giant spiders eat you.")), "x", without="spiders")
    assert "mentionsspiders" in printed(kit, tmp_path / "k")


def test_a_long_table_has_its_header_in_every_column(game, tmp_path):
    rules = "| Roll | Outcome |\n|---|---|\n" + "".join(f"| {n} | Row{n}. |\n" for n in range(100))
    folder = matinee.render(matinee.roll(game("", rules=("rules.md", rules)), "x"), tmp_path / "k", only="rules")
    pages = page_texts(folder / "kit.pdf")
    assert [page.count("outcome") for page in pages] == [2, 2]
    assert re.findall(r"row(\d+)\.", "".join(pages)) == [str(n) for n in range(100)]
    assert print_faults(folder / "kit.pdf") == []
