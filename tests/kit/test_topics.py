import csv
import io
import re
import warnings

import pypdfium2 as pdfium
import pytest

import matinee
from matinee import MatineeError
from matinee.base.topics import Sieve, has_word, spelt_out, texts_in, topics, topics_in
from matinee.games import GAMES, find_game
from matinee.kit.checking import check_kit
from matinee.kit.editing import with_options, with_values
from matinee.kit.parts import leaves
from tests.support import ROLLER, checked, page_texts, print_faults, squeezed

pytestmark = pytest.mark.filterwarnings("ignore:This is a very long game")
IDS = [game.id for game in GAMES]


def found_in(kit):
    """The topics that a kit has."""
    return set(topics_in(checked(kit), ROLLER.labels(find_game(kit.game))))


def content(tmp_path, *rows, header="kind,text,name,type,topics"):
    (file := tmp_path / "mine.csv").write_text("\n".join([header, *rows]), "utf-8")
    return file


def changed(kit, **options):
    return with_options(kit, kit.options.parse(kit.options.values() | options), kit.content, ROLLER)[0]


@pytest.mark.parametrize("game", GAMES, ids=IDS)
def test_every_label_is_a_topic_and_still_finds_its_entry(game):
    tables, labels = game.editions[1](), ROLLER.labels(game)
    texts = [word for cells in game.content.built_in(tables) for word in game.content.words_of(cells)]
    texts += texts_in([getattr(tables, name, ()) for name in ("stages", "original")])
    every = "\n".join(texts)
    assert labels.keys() <= topics().keys()
    assert [phrase for phrases in labels.values() for phrase in phrases if phrase not in every] == []


@pytest.mark.parametrize("without", [*topics(), "family", ",".join(topics())])
@pytest.mark.parametrize("game", IDS)
def test_a_kit_has_none_of_what_is_left_out(game, without):
    players = {"snakes": 12, "slashfest": 8, "air-force-one": 1}[game]
    for seed in range(3):
        kit = matinee.roll(game, seed, without=without, players=players)
        assert found_in(kit).isdisjoint(spelt_out(without.split(",")))


def test_a_label_finds_what_no_word_gives_away():
    ashes = "Grandpa never once flew first class, so I am getting his ashes a seat up there"
    assert not Sieve(["bereavement"]).catches(ashes)
    assert Sieve(["bereavement"], ROLLER.labels(find_game("snakes"))).catches(ashes)


@pytest.mark.parametrize("game", GAMES, ids=IDS)
def test_topics_stay_out_after_rerolls_and_for_a_group_that_avoids_its_earlier_kits(game):
    kits = [matinee.roll(game.id, "x", without="family,clowns,illness")]
    for part in game.rerolls:
        kits.append(matinee.reroll(kits[-1], part.path.replace("N", "1")))
    with warnings.catch_warnings(action="ignore"):
        kits += [matinee.roll(game.id, n, without="family,clowns,illness", avoid=kits) for n in range(2)]
    assert set().union(*map(found_in, kits)).isdisjoint(spelt_out(["family", "clowns", "illness"]))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("game", "path"),
    [("snakes", "cast/1/name"), ("slashfest", "players/1/characters/1/name"), ("air-force-one", "cast/star/name")],
)
def test_leaving_topics_out_of_an_edited_kit_keeps_the_edit_and_what_was_harmless(game, path, seed):
    kit = with_values(check_kit(matinee.roll(game, seed), ROLLER), {path: "Ann Other"}, ROLLER)
    after = changed(changed(kit, without=",".join(topics())), players=2).plain()
    assert found_in(after) == set()
    assert dict(leaves(after.rolled))[path] == "Ann Other"
    assert changed(kit, without="spiders").rolled == kit.rolled  # no built-in entry has any


def test_what_the_user_typed_stays_and_a_warning_says_so():
    kit = with_values(check_kit(matinee.roll("snakes", "x"), ROLLER), {"cast/1/item": "A crate of gin"}, ROLLER)
    ROLLER.take_warnings()
    assert changed(kit, without="alcohol").rolled.cast[0].item == "A crate of gin"
    (warning,) = ROLLER.take_warnings()
    assert "cast/1/item" in warning


@pytest.mark.parametrize("form", [{}, {"pocket": True}, {"large_print": True, "handouts": True}])
def test_no_page_of_a_dry_flight_has_the_bar(tmp_path, form):
    folder = matinee.render(matinee.roll("snakes", "friday", without="Alcohol, clown"), tmp_path, **form)
    text = "".join(page for file in folder.glob("**/*.pdf") for page in page_texts(file))
    assert re.findall("alcohol|clown|cocktail|champagne", text) == []
    assert ("snackbar" in text) is not bool(form.get("pocket"))
    assert matinee.load(folder).options["without"] == ["alcohol", "clowns"]


def test_a_family_slash_fest_has_no_blood_under_its_title(tmp_path):
    def red_under_the_title(**options):
        folder = matinee.render(matinee.roll("slashfest", "x", **options), tmp_path / str(len(options)), only="rules")
        strip = pdfium.PdfDocument(folder / "kit.pdf")[0].render(scale=2).to_pil().crop((50, 142, 600, 160))
        return sum(
            red > 180 and green < 80 for red, green, *_ in zip(*(band.tobytes() for band in strip.split()), strict=True)
        )

    assert red_under_the_title() > 500
    assert red_under_the_title(without="family") == 0


@pytest.mark.parametrize(
    ("word", "text", "is_found"),
    [
        ("dog", "Two Dogs’ leads", True),
        ("dogs", "A hot-dog", True),
        ("dog", "A dogged pursuit", False),
        ("puppy", "All the puppies", True),
        ("mouse", "Three mice", True),
        ("knife", "The knives", True),
        ("ice cream", "Ninety ice-creams", True),
        ("cafe", "At the CAFÉ", True),
        ("bus", "Two buses", True),
        ("犬", "大きな犬です", True),
    ],
)
def test_a_plain_word_is_found_with_its_plural(word, text, is_found):
    assert has_word(text, [word]) is is_found


def test_a_plain_word_leaves_out_entries_and_names_and_is_announced():
    usual = matinee.roll("snakes", "friday").rolled["cast"][0]
    surname = usual["name"].split()[-1]
    with pytest.warns(matinee.MatineeWarning) as warned:
        kit = matinee.roll("snakes", "friday", without=["chime", surname, "alchohol"])
    assert "wind chimes" in usual["story"]
    assert not re.search(f"chime|{surname}", kit.to_json().partition('"rolled"')[2])
    assert [str(each.message).endswith("Did you mean the topic alcohol?") for each in warned] == [True, False, False]


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("snakes", {"without": "Snakes"}, "can't do without snakes"),
        ("slashfest", {"without": "murder"}, "can't do without murder"),
        ("air-force-one", {"without": "guns"}, "can't do without its fights"),
        ("snakes", {"without": "a,the,my"}, "A Story each for 5 players and 2 spares needs 7, and --without leaves"),
        ("slashfest", {"without": "illness", "setting": "hospital"}, "--setting hospital has something"),
        ("air-force-one", {"without": "sex", "cast": "original"}, "--cast original has something"),
        ("snakes", {"without": "???"}, "has no letters"),
    ],
)
def test_what_cannot_be_left_out_is_refused(game, options, message):
    with pytest.raises(MatineeError, match=message):
        matinee.roll(game, "x", **options)


@pytest.mark.filterwarnings("ignore:The topics to leave out also remove")
@pytest.mark.parametrize("pocket", [False, True])
@pytest.mark.parametrize("game", IDS)
def test_the_content_notes_list_what_the_kit_holds(tmp_path, game, pocket):
    row = {
        "snakes": "item,Boris in his box,",
        "slashfest": "archetype,Keeps Boris in a box.,",
        "air-force-one": "hero,Fears Boris.,",
    }
    file = content(tmp_path, f"{row[game]},,Spider; heights")
    only = None if pocket else "start-here"

    def notes(without):
        kit = matinee.roll(game, "x", content=file, without=without)
        folder = matinee.render(kit, tmp_path / str(len(without)), pocket=pocket, only=only, paper="letter")
        assert print_faults(folder / "kit.pdf") == []
        return "".join(page_texts(folder / "kit.pdf"))

    assert squeezed("It also mentions spiders and heights.") in notes([name for name in topics() if name != "spiders"])
    assert "italsomentions" not in notes([*topics(), "heights"])


@pytest.mark.parametrize(
    ("game", "row", "path"),
    [
        ("snakes", "item,A spare propeller,,", "cast/1/item"),
        ("snakes", "occupation,Ferret tamer,,", "cast/1/occupation"),
        ("snakes", "tie,You owe {other} a ferret.,,", "cast/1/tie"),
        ("snakes", "crew,Hums the safety talk.,,pilot", "crew/1/quirk"),
        ("snakes", "bystander,A ferret in a coat.,,", "bystanders/1/description"),
        ("snakes", "adjective,ferrety,,", "adjectives/1"),
        ("snakes", "attack,A ferret of a snake nips you.,,", "attacks/"),
        ("snakes", "airline,We try.,Ferret Air,", "flight/airline/slogan"),
        ("snakes", "release,A ferret opens the crate.,,", "flight/release/text"),
        ("slashfest", "prompt,Where is your ferret?,,dread", "prompts/1/dread"),
        ("air-force-one", "hero,Keeps a ferret.,Jo Blunt,co-star", "cast/co_star/note"),
        ("air-force-one", "hostage,Sold a ferret.,,vip", "cast/vip/note"),
        ("air-force-one", "agency,the Ferret Office,,", "episode/agency"),
        ("air-force-one", "excuse,They were meant to be ferrets.,,", "episode/snakes"),
    ],
)
def test_an_entry_of_any_list_comes_first_in_a_new_kit_and_joins_a_saved_one(tmp_path, game, row, path):
    file, words = content(tmp_path, row), row.split(",")[1].rpartition("}")[2]
    saved = matinee.reroll(
        matinee.roll(game, "x"), {"snakes": "checks", "slashfest": "first_player"}.get(game, "setup")
    )
    for kit in (matinee.roll(game, "x", content=file), joined := matinee.reroll(saved, content=file)):
        places = [place for place, value in leaves(kit.rolled) if words in str(value)]
        assert len(places) == 1 or path == "attacks/"
        assert places[0].rpartition("/")[2] == path.rpartition("/")[2] or places[0].startswith(path)
        assert places[0].partition("/")[0] == path.partition("/")[0]
    differences = set(leaves(joined.rolled)) - set(leaves(saved.rolled))
    assert len(differences) <= 5 or path == "adjectives/1"


def test_a_list_that_is_replaced_has_only_the_users_entries(tmp_path):
    items = [f"Parcel number {n}" for n in range(7)]
    file = content(tmp_path, *(f"item,{item}" for item in items), "occupation,Spy", "tie,{other} knows.")
    rolled = matinee.roll("snakes", "x", content=file, content_only=True).rolled
    everyone = rolled["cast"] + rolled["spares"]
    assert sorted(each["item"] for each in everyone) == items
    assert {(each["occupation"], each["tie"][-7:]) for each in everyone} == {("Spy", " knows.")}
    with pytest.raises(MatineeError, match="A carry-on each for 6 players and 2 spares needs 8, and the file has 7"):
        matinee.roll("snakes", "x", content=file, content_only=True, players=6)


def test_deleting_a_topics_rows_from_the_whole_table_leaves_none_of_it(cli, tmp_path):
    rows = list(csv.DictReader(io.StringIO(cli("content", "snakes").out.lstrip("\ufeff"))))
    stories = {row["story"] for row in rows if "alcohol" in row["topics"] and row["story"]}
    writer = csv.DictWriter(text := io.StringIO(), rows[0])
    writer.writeheader()
    writer.writerows(row for row in rows if "alcohol" not in row["topics"] and row["story"] not in stories)
    (file := tmp_path / "dry.csv").write_text(text.getvalue(), "utf-8", newline="")
    assert all("alcohol" not in found_in(matinee.roll("snakes", n, content=file, content_only=True)) for n in range(6))


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("tie,You know somebody.,,,,,,,,,,", r"its text needs \{other\}"),
        ("route,Too wet.,A,AAA,north,0,B,BBB,1,1,the sea,", "its origin-lat is a number from -90 to 90"),
        ("route,Too wet.,A,AAA,0,0,B,BBB,1,1,the sea,13", "its hours is a whole number up to 12"),
    ],
)
def test_the_checks_of_a_row_come_from_its_type(tmp_path, row, message):
    ends = ",".join(f"{end}{key}" for end in ("origin", "destination") for key in ("", "-code", "-lat", "-lon"))
    with pytest.raises(MatineeError, match=message):
        matinee.roll("snakes", "x", content=content(tmp_path, row, header=f"kind,text,{ends},over,hours"))


def test_an_own_entry_is_not_left_out_in_silence(tmp_path):
    file = content(tmp_path, "item,A spare propeller", "item,A bottle of gin", "item,Boris,,,spiders")
    with pytest.warns(UserWarning, match="remove 2 of your own entries, such as the item in row 3 of mine.csv"):
        matinee.roll("snakes", "x", content=file, without="alcohol,spiders")
