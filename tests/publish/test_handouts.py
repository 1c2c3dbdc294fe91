"""Handouts, judged by their rendered pages."""

import json
import re
import unicodedata

import pypdfium2 as pdfium
import pytest

import matinee
from matinee.base.file_names import file_names
from matinee.base.option_kinds import LONGEST_NAME
from matinee.design.large_print import Panel, Paragraph, Picture, said
from matinee.kit.checking import check_kit
from matinee.printing.pages.large_print import halved
from matinee.printing.pdf.binding import pages_in
from matinee.publish.build import lay_out
from matinee.publish.handouts import handout_files, readers
from tests.support import PRESS, ROLLER, checked, glyphs, make_pack, page_texts, picture, ready, squeezed

KINDS = [
    ("snakes", 2, {}),
    ("snakes", 2, {"rules": "original"}),
    ("slashfest", 3, {}),
    ("slashfest", 3, {"rules": "original"}),
    ("air-force-one", 1, {}),
    ("air-force-one", 2, {}),
    ("air-force-one", 2, {"standalone": True}),
]
CROWD = {"Gil": "GM", "Ana": "", "Bo": "", "Cy": ""}
LOST_WITHOUT_LAYOUT = r"nextpage|thispage|overleaf|column|orangenumbers|thanthisone|fold(here|along)|100%"


def handouts(kit, **options):
    return handout_files(*ready(check_kit(kit, ROLLER), options), PRESS)


def text_of(file):
    return "".join(page_texts(file))


def bookmarks(file):
    return [mark.get_title() for mark in pdfium.PdfDocument(file).get_toc()]


@pytest.mark.parametrize(("game", "players", "options"), KINDS)
def test_every_seat_has_narrow_pages_whose_rules_point_at_no_layout(game, players, options):
    files = handouts(matinee.roll(game, "friday", players=players), **options)
    assert list(files) == [f"Player {n}.pdf" for n in range(1, players + 1)]
    file = files["Player 1.pdf"]
    assert {tuple(round(side * 25.4 / 72) for side in page.get_size()) for page in pdfium.PdfDocument(file)} == {
        (100, 200)
    }
    assert bookmarks(file)[0] == "Your part"
    assert len(text := text_of(file)) > 2500
    assert re.findall(LOST_WITHOUT_LAYOUT, text) == []


@pytest.mark.parametrize(("game", "players", "options"), [KINDS[0], KINDS[3], KINDS[4], KINDS[6]])
def test_large_print_in_low_ink_holds_the_widest_name(game, players, options):
    kit = matinee.roll(game, "friday", players=players, names=["W" * LONGEST_NAME], locale="el_GR")
    file, *_ = handouts(kit, large_print=True, ink="low", **options).values()
    pages = list(pdfium.PdfDocument(file))
    found = [glyph for page in pages for glyph in glyphs(page)]
    assert min(glyph.size for glyph in found) > 15.95
    assert all(glyph.left > 5 and glyph.right < 95 and glyph.bottom < 198 for glyph in found)
    assert "w" * LONGEST_NAME in text_of(file)
    assert picture(pages[0], 30).convert("HSV").getextrema()[1] == (0, 0)


def test_a_passenger_sees_their_own_story_and_no_other():
    kit = matinee.roll("snakes", "friday", names=["Ana", "Bo"])
    rolled, text = checked(kit), text_of(handouts(kit, skip="safety-card,boarding-passes")["Bo.pdf"])
    assert [squeezed(each.story) in text for each in rolled.cast] == [False, True]
    assert not any(
        squeezed(secret) in text for secret in [s.story for s in rolled.spares] + [e.text for e in rolled.events]
    )
    assert "makeacheck" in text


@pytest.mark.parametrize(("game", "players", "options"), KINDS)
def test_the_rules_keep_every_word_of_large_print_and_gain_pictures(game, players, options):
    kit, printing = ready(check_kit(matinee.roll(game, "friday", players=players), ROLLER), options)
    composer, _ = lay_out(kit, printing, ROLLER, PRESS)
    handout = kit.played.large_print.handout(kit.rolled, 0)
    file = handout_files(kit, printing, PRESS)["Player 1.pdf"]
    pages = [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(file)]
    found = set(re.findall("[a-z]+", " ".join(pages).lower()))
    for text in (text for piece in handout.rules for text in composer.texts_of(piece)):
        paragraphs = [block for block in text.blocks if isinstance(block, Paragraph)]
        lost = set(re.findall("[a-z]+", " ".join(words for p in paragraphs for words, _ in p.parts).lower())) - found
        assert lost <= {"dice", "flight"}  # the dice are drawn, and the flight's number is on the cover
    plain, drawn = (composer.texts_of(handout.rules[0], look)[0].blocks for look in (None, handout.look))
    assert not any(isinstance(block, Picture | Panel) for block in plain)
    assert sum(isinstance(block, Picture) for block in drawn) >= 6


def test_a_long_paragraph_is_divided_between_sentences():
    first, second = halved(said("Lead.", "One two three four five.* Six seven eight nine ten eleven twelve thirteen."))
    assert first.parts == [("Lead. ", True), ("One two three four five.* ", False)]
    assert second.parts == [("Six seven eight nine ten eleven twelve thirteen.", False)]


def test_two_agents_have_a_hero_each():
    kit = matinee.roll("air-force-one", "friday", players=2)
    cast, covers = checked(kit).cast, [page_texts(file)[0] for file in handouts(kit, standalone=True).values()]
    assert [[squeezed(hero.name) in cover for hero in (cast.star, cast.co_star)] for cover in covers] == [
        [1, 0],
        [0, 1],
    ]


def test_any_name_makes_a_safe_and_distinct_file():
    expected = {
        "../a/b\\c": "a b c",
        "con": "con (player)",
        "COM¹": "COM¹ (player)",
        "NUL.txt": "NUL txt",
        "Zoë": "Zoë",
        unicodedata.normalize("NFD", "zoë"): "zoë (2)",
        "Zoë (2)": "Zoë (2) (2)",
        "...": "Player",
        "🐍": "🐍",
        "\u202eשרה": "שרה",
        "語" * 60: "語" * 26,
        "語" * 61: "語" * 26 + " (2)",
    }
    assert file_names(list(expected), ".pdf") == [f"{stem}.pdf" for stem in expected.values()]
    assert file_names(["Sam", "Sam"], ".pdf") == ["Sam.pdf", "Sam (2).pdf"]


@pytest.mark.parametrize("game", ["snakes", "slashfest", "air-force-one"])
def test_a_handout_follows_an_edit_to_its_players_name(game):
    kit = matinee.roll(game, "x", names=["Ana", "Ben"])
    kit.rolled.update(json.loads(json.dumps(kit.rolled).replace('"Ben"', '"Dev"')))
    assert list(readers(check_kit(kit, ROLLER))) == ["Ana.pdf", "Dev.pdf"]


def test_a_rebuild_removes_the_handout_of_a_player_who_has_gone(tmp_path):
    options = {"only": "cabin-map", "handouts": True, "force": True}
    matinee.render(matinee.roll("snakes", "x", names=["Ana", "B/o 'B'"]), tmp_path, **options)
    (tmp_path / "handouts" / "mine.pdf").write_text("mine")
    matinee.render(matinee.roll("snakes", "x", names=["Ana", "Cy"]), tmp_path, **options)
    assert {file.name for file in (tmp_path / "handouts").iterdir()} == {"Ana.pdf", "Cy.pdf", "mine.pdf"}


def test_a_pack_binds_each_persons_sessions_in_time_order_and_only_once(tmp_path, monkeypatch):
    rows = [f"{name},Snakes,Sat {time},{role}" for time in ("14:00", "9:00") for name, role in CROWD.items()]
    (roster := tmp_path / "roster.csv").write_text("\n".join(["Name,Game,Slot,Role", *rows]))
    out, options = (
        tmp_path / "pack",
        {"handouts": True, "reuse": True, "only": "cabin-map,attack-cards", "event": "Meet"},
    )
    make_pack(roster, "x", out, options)
    players = {"Ana.pdf", "Bo.pdf", "Cy.pdf"}
    tables = [{file.name for file in table.glob("handouts/*")} for table in (out / "tables").iterdir()]
    assert sorted(tables, key=len) == [set(), players, players]  # the first is the box
    assert {file.name for file in (out / "handouts").iterdir()} == players
    file = (out / "handouts" / "Ana.pdf").read_bytes()
    assert bookmarks(file) == ["Sat 9:00: Snakes on a Plane", "Sat 14:00: Snakes on a Plane"]
    assert "meet·sat9:00·table1" in page_texts(file)[0]
    assert text_of(file).count("3makeacheck") == 2

    read = []
    monkeypatch.setattr("matinee.convention.pack.handouts.pages_in", lambda data: read.append(data) or pages_in(data))
    make_pack(roster, "x", out, options)
    assert (out / "handouts" / "Ana.pdf").read_bytes() == file
    assert not {each.read_bytes() for each in out.glob("tables/*/handouts/*")} & set(read)
