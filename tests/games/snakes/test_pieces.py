"""The Snakes kit, judged by its PDFs."""

import json
import re

import pikepdf
import pypdfium2 as pdfium
import pytest

import matinee
from matinee.base.seeds import kit_code
from matinee.games.snakes.cabin import PLACES, place_name
from tests.support import MM, font_names, glyphs, page_texts, piece_texts, print_faults, squeezed

SIZES = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
KIT = matinee.roll("snakes", "friday")
ROLLED = KIT.rolled


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return matinee.render(KIT, tmp_path_factory.mktemp("friday"), paper="a4")


@pytest.fixture(scope="module")
def texts(folder):
    return piece_texts(folder)


def missing(page, *wanted):
    return [text for text in wanted if squeezed(text) not in page]


@pytest.mark.parametrize(
    ("paper", "ink", "options"),
    [
        ("a4", "colour", {}),
        ("letter", "colour", {"players": 12, "hours": 12, "locale": "ru_RU"}),
        ("a4", "low", {"players": 6, "hours": 5, "locale": "vi_VN"}),
        ("letter", "low", {"players": 1, "hours": 2, "locale": "el_GR"}),
        ("a3", "colour", {"players": 1}),
        ("legal", "colour", {"players": 2}),
        ("tabloid", "colour", {"players": 1}),
    ],
)
@pytest.mark.thorough
def test_the_print_standard(tmp_path, paper, ink, options):
    matinee.render(matinee.roll("snakes", "friday", **options), tmp_path, paper=paper, ink=ink, strict=True)
    for file in tmp_path.glob("parts/*.pdf"):
        assert print_faults(file, low_ink=ink == "low") == []
    for page in pdfium.PdfDocument(tmp_path / "kit.pdf"):
        assert [side * MM for side in page.get_size()] == pytest.approx(SIZES[paper], abs=0.05)


def test_only_bundled_fonts_are_used(folder):
    assert [
        n for n in font_names(folder / "kit.pdf") if not re.search(r"\+(Matinee-)?(NotoSans-|Barlow|B612)", n)
    ] == []


def test_five_players_take_21_sheets_at_most_and_each_says_what_it_is(folder):
    pages = page_texts(folder / "kit.pdf")
    assert len(pages) <= 21
    for number, page in enumerate(pages, 1):
        assert missing(page, "Snakes on a Plane", "seed friday", f"page {number} of {len(pages)}") == []


def test_manifest_parts_and_bookmarks_agree_with_kit_pdf(folder, texts):
    pieces, pages = json.loads((folder / "manifest.json").read_text("utf-8"))["pieces"], page_texts(folder / "kit.pdf")
    assert [page for piece in pieces for page in texts[piece["id"]]] == pages
    bookmarks = [
        (mark.get_title(), mark.get_dest().get_index() + 1) for mark in pdfium.PdfDocument(folder / "kit.pdf").get_toc()
    ]
    assert bookmarks == [(piece["title"], piece["kit_pages"][0]) for piece in pieces]
    assert bookmarks[0] == ("Start here", 1)
    for piece in pieces[1:]:
        first, last = piece["kit_pages"]
        assert (
            missing(pages[0], f"{first}–{last} {piece['title']}" if last > first else f"{first} {piece['title']}") == []
        )


def test_start_here_credits_the_game(texts):
    assert (
        missing(texts["start-here"][0], "unofficial", "2006; author unconfirmed", "Content notes", "Pictogrammers")
        == []
    )


def test_a_pass_has_its_passenger_and_tracks_down_to_zero(texts):
    for page, p in zip(texts["boarding-passes"] + texts["spares"], ROLLED["cast"] + ROLLED["spares"], strict=True):
        tracks = "".join(f"{rank}" + "".join(map(str, range(rank, -1, -1))) for rank in p["stats"].values())
        assert missing(page, p["seat"], p["occupation"], p["story"], p["item"], p["tie"], "Story track", tracks) == []
        assert page.count(squeezed(p["name"])) >= 2  # the pass, and its tent


def test_both_ends_of_a_tie_are_told_of_it(texts):
    pages = dict(zip((p["seat"] for p in ROLLED["cast"]), texts["boarding-passes"], strict=True))
    ties = [(p["tie"], seat) for p in ROLLED["cast"] for seat in pages if f"({seat})" in p["tie"]]
    assert ties
    assert [tie for tie, seat in ties if missing(pages[seat], tie)] == []


@pytest.mark.parametrize("large_print", [False, True])
def test_the_original_rules_print_none_of_ours_and_change_no_die(tmp_path, texts, large_print):
    ours = ["House rules", "Story track", "Fly the plane", "Landing track", "final approach"]
    original = matinee.render(KIT, tmp_path, rules="original", large_print=large_print)
    assert missing("".join(page_texts(original / "kit.pdf")), *ours) == ours
    assert missing("".join(texts["safety-card"]), *ours) == []
    assert matinee.load(original).rolled == KIT.rolled
    assert print_faults(original / "kit.pdf") == []


def test_a_run_sheets_pace_agrees_with_its_times(tmp_path):
    matinee.pack(tables={"snakes": 1}, seed="x", out=tmp_path, slot_minutes=180, only="run-sheet")
    page = "".join(page_texts(next(tmp_path.glob("tables/*/kit.pdf"))))
    starts = {stage: 60 * int(h) + int(m) for h, m, stage in re.findall(r"(\d):(\d\d)(snakes|finalapproach)", page)}
    assert missing(page, f"Snakes and Halfway take {starts['finalapproach'] - starts['snakes']} of them") == []


def test_players_see_no_complication_and_the_snakemaster_sees_all(folder, texts):
    secrets = [text for p in ROLLED["cast"] + ROLLED["spares"] for text in p["complications"]]
    secrets.append(ROLLED["flight"]["release"]["text"])
    public = "".join(page_texts(folder / "parts/players.pdf") + page_texts(folder / "parts/map.pdf"))
    assert missing(public, *secrets) == secrets
    assert missing("".join(texts["snakemaster"]), *secrets, *ROLLED["adjectives"], "17%19%20%20%19%19%18%17%17%") == []


@pytest.mark.parametrize(("players", "pages"), [(1, 2), (3, 2), (5, 3), (6, 3), (8, 3), (12, 4)])
def test_the_manifest_has_everything_about_every_passenger(tmp_path, players, pages):
    kit = matinee.roll("snakes", "x", players=players, names=["Ana"])
    manifests = page_texts(matinee.render(kit, tmp_path, only="snakemaster") / "kit.pdf")
    assert len(manifests) == pages
    checklist = manifests.pop(1 if players <= 5 else 2 if players <= 8 else 3)
    for p in kit.rolled["cast"] + kit.rolled["spares"]:
        assert missing("".join(manifests), p["story"], p["item"], p["tie"], p["player"], *p["complications"]) == []
    assert missing(checklist, kit.rolled["flight"]["release"]["text"]) == []
    if players == 5:  # the spares leave room on their page
        assert missing(manifests[-1], *(each["quirk"] for each in kit.rolled["crew"])) == []


@pytest.mark.parametrize("hours", [2, 3, 7, 12])
def test_the_clock_has_a_box_for_each_quarter_hour(tmp_path, hours):
    matinee.render(matinee.roll("snakes", "x", hours=hours), tmp_path, only="flight-clock")
    times = re.findall(r"(\d+):(\d\d)", pdfium.PdfDocument(tmp_path / "kit.pdf")[0].get_textpage().get_text_range())
    assert sorted(int(h) * 60 + int(m) for h, m in times) == list(range(15, hours * 60 + 1, 15))


def test_the_map_shows_every_place_and_person(texts):
    people = [p["name"] for group in ("cast", "spares", "crew", "bystanders") for p in ROLLED[group]]
    assert missing(texts["cabin-map"][0], *map(place_name, PLACES), *people) == []


def test_cards_come_nine_to_a_sheet_numbered_and_coded(texts):
    code = kit_code("snakes", "friday")
    for n, (attack, event) in enumerate(zip(ROLLED["attacks"], ROLLED["events"], strict=True)):
        cost = f"Lose {attack['loss']} {attack['stat']} Takes 2 clock boxes"
        assert missing(texts["attack-cards"][n // 9], cost + attack["text"], f"Attack {n + 1}/18 kit {code}") == []
        assert missing(texts["event-cards"][n // 9], event["text"], event["task"], f"Event {n + 1}/18 kit {code}") == []


def test_the_strips_show_every_check_in_order(texts):
    lines = [("attack" if c["attacked"] else "ok") + "".join(map(str, sorted(c["dice"]))) for c in ROLLED["checks"]]
    assert missing(texts["check-strips"][0], *("".join(lines[n : n + 28]) for n in range(0, len(lines), 28))) == []


@pytest.mark.parametrize(("part", "least"), [("gm", 9.5), ("players", 9.5), ("map", 9.5), ("cards", 8)])
def test_body_text_is_large_enough(folder, part, least):
    """Labels are in capitals, so lower case above the footer is body text."""
    for page in pdfium.PdfDocument(folder / f"parts/{part}.pdf"):
        assert min(g.size for g in glyphs(page) if g.char.islower() and 12 < g.top < 284) > least - 0.05


def test_only_and_skip(tmp_path):
    matinee.render(KIT, tmp_path / "only", only=["cabin-map", "attack-cards"])
    assert list(piece_texts(tmp_path / "only")) == ["cabin-map", "attack-cards"]
    skipped = piece_texts(matinee.render(KIT, tmp_path / "skip", skip="spares, blank-pass"))
    assert not {"spares", "blank-pass"} & skipped.keys()
    assert missing(skipped["start-here"][0], "Spare passengers", "12 Flight clock") == ["Spare passengers"]


def test_a_users_text_stays_text(friday, tmp_path):
    friday.rolled["cast"][0] |= {"name": "<b>Zoë</b> & (Co)\\", "story": '{{ 7 * 7 }} <img src="kit.json"> %s {x}.'}
    page = piece_texts(matinee.render(friday, tmp_path, only="boarding-passes"))["boarding-passes"][0]
    assert missing(page, friday.rolled["cast"][0]["name"], friday.rolled["cast"][0]["story"]) == []
    with pikepdf.open(tmp_path / "kit.pdf") as pdf:
        assert pdf.check_pdf_syntax() == []


def test_text_that_cannot_fit_is_an_error_and_nothing_is_written(friday, tmp_path):
    friday.rolled["cast"][1]["story"] = "And then some. " * 80
    with pytest.raises(matinee.MatineeError, match="boarding-passes, page 2: story is too long"):
        matinee.render(friday, tmp_path / "kit", only="boarding-passes")
    assert list(tmp_path.iterdir()) == []


def test_names_that_no_font_has_get_a_line_and_a_warning(tmp_path):
    kit = matinee.roll("snakes", "x", locale="ja_JP", players=1)
    with pytest.raises(matinee.MatineeError, match="--strict"):
        matinee.render(kit, tmp_path, only="boarding-passes", strict=True)
    with pytest.warns(UserWarning, match=kit.rolled["cast"][0]["name"]):
        matinee.render(kit, tmp_path, only="boarding-passes")
    assert "_____" in page_texts(tmp_path / "kit.pdf")[0]
    assert print_faults(tmp_path / "kit.pdf") == []


@pytest.mark.parametrize(
    "seed", ["w" * 100, "long " * 200, "two\nlines", "a  b"], ids=["wide", "long", "broken", "spaced"]
)
def test_any_seed_prints(tmp_path, seed):
    matinee.render(matinee.roll("snakes", seed), tmp_path, only="start-here,boarding-passes,attack-cards")
    command = f"--seed {seed}" if len(seed) == 100 else "matinee print kit.json"
    assert missing(page_texts(tmp_path / "kit.pdf")[0], command) == []
