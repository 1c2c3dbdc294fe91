import msgspec
import pytest

import matinee
from matinee import MatineeError
from matinee.base.errors import MatineeWarning
from matinee.design.pieces import Piece, PrintNotes
from matinee.games.slashfest import SLASHFEST
from matinee.printing.layout.paper import CARD_SIZES
from tests.games import built_in
from tests.support import WIDEST_NAME, checked, page_texts, piece_texts, pressed, print_faults, run_apart, squeezed

TABLES = built_in.SLASHFEST
SETTINGS = list(TABLES.settings.values())


@pytest.fixture
def kit():
    return matinee.roll("slashfest", "friday")


@pytest.mark.parametrize(
    ("paper", "ink"), [("a4", "colour"), ("letter", "low"), ("a3", "low"), ("legal", "colour"), ("tabloid", "colour")]
)
@pytest.mark.parametrize("rules", ["house", "original"])
def test_a_kit_meets_the_print_standard_on_twelve_sheets(kit, tmp_path, paper, ink, rules):
    matinee.render(kit, tmp_path, paper=paper, ink=ink, rules=rules)
    assert len(page_texts(tmp_path / "kit.pdf")) <= 12
    assert print_faults(tmp_path / "kit.pdf", low_ink=ink == "low") == []


def test_all_that_was_rolled_is_printed(kit, tmp_path):
    texts = {piece: "".join(pages) for piece, pages in piece_texts(matinee.render(kit, tmp_path)).items()}
    rolled = kit.rolled
    wanted = {
        "start-here": [*rolled["film"].values(), rolled["setting"]["premise"], "About 19 scenes", "Schmiedekamp"],
        "characters": [c[key] for p in rolled["players"] for c in p["characters"] for key in ("name", "description")],
        "locations": [place[key] for place in rolled["locations"] for key in ("name", "detail")],
        "prompts": [question for card in rolled["prompts"] for question in card.values()],
        "table-mat": ["Starts", "House rules"],
        "rules": ["arbiter", "If you all agree, use the kill rule", "Close calls"],
    }
    assert [text for piece, found in wanted.items() for text in found if squeezed(text) not in texts[piece]] == []
    assert [texts["tokens"].count(f"newlocationplayer{n}") for n in range(1, 6)] == [3, 3, 3, 3, 0]
    assert (texts["turn-summaries"].count("pass,ordirect"), texts["characters"].count("kills")) == (4, 3)


@pytest.mark.parametrize("large_print", [False, True])
def test_the_original_set_has_no_house_rule_and_the_mat_has_real_names(tmp_path, large_print):
    kit = matinee.roll("slashfest", "friday", names="Ana,Benedikt,Cat,Dee")
    texts = piece_texts(matinee.render(kit, tmp_path, rules="original", backs="fold", large_print=large_print))
    printed = "".join(page for piece in ("rules", "table-mat", "turn-summaries", "tokens") for page in texts[piece])
    assert [word for word in ("†", "stalk", "closecall", "grit", "houserule", "finale") if word in printed] == []
    assert "killyourown" in printed and "about27scenes" in "".join(texts["start-here"])
    assert "benedikt" in "".join(texts["table-mat"])


def test_the_largest_table_with_the_kill_rule(tmp_path):
    with pytest.warns(MatineeWarning):
        kit = matinee.roll("slashfest", "big", players=8, depth=5, slashers=1, kill_rule=True)
    texts = piece_texts(matinee.render(kit, tmp_path, paper="letter", card_size="bridge"))
    assert "warning:averylonggame" in texts["start-here"][0]
    assert "thekillruleisinplay" in texts["rules"][0]
    assert print_faults(tmp_path / "kit.pdf") == []


@pytest.mark.parametrize("size", CARD_SIZES)
def test_every_entry_fits_its_card(kit, size):
    rolled, prompts = checked(kit), TABLES.prompts
    parts = [part for troupe in (TABLES.archetypes, *SETTINGS) for part in troupe.victims + troupe.slashers]
    model = rolled.players[0].characters[0]
    rolled.players[0].characters = [
        msgspec.structs.replace(model, name=WIDEST_NAME, **msgspec.structs.asdict(part)) for part in parts
    ]
    rolled.locations = [location for place in SETTINGS for location in place.locations]
    rolled.prompts = [
        type(rolled.prompts[0])(*card) for card in zip(prompts.secret, prompts.talent, prompts.dread, strict=True)
    ]
    printable = {piece: make(rolled) for piece, make in SLASHFEST.pieces.items() if piece.part == "cards"}
    printed = pressed(SLASHFEST, printable, card_size=size)
    texts = [part.description for part in parts] + [location.detail for location in rolled.locations] + prompts.dread
    assert [text for text in texts if squeezed(text) not in printed] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_film_fits_the_sleeve_and_the_tape_label(kit, paper):
    sheets, log = [], next(make for piece, make in SLASHFEST.pieces.items() if piece.id == "scene-log")
    for place in SETTINGS:
        for n, film in enumerate(place.films):
            rolled = checked(kit)
            rolled.film, rolled.setting.name, rolled.setting.premise = film, place.name, place.premise
            for character in (c for player in rolled.players for c in player.characters):
                character.name, character.billing = WIDEST_NAME, place.slashers[n % len(place.slashers)].billing
            sheets += [SLASHFEST.start_here(rolled, PrintNotes("", "", "", "matinee", [])), *log(rolled)]
    printed = pressed(SLASHFEST, {Piece("all", "All", "players", ""): sheets}, paper)
    assert all(printed.count(squeezed(film.title)) >= 3 for place in SETTINGS for film in place.films)


def test_text_that_cannot_fit_names_its_card_and_field(kit, tmp_path):
    kit.rolled["players"][1]["characters"][1]["description"] = "Talks and talks. " * 30
    with pytest.raises(MatineeError, match="characters, card 5: description is too long"):
        matinee.render(kit, tmp_path / "out", only="characters")
    assert not (tmp_path / "out").exists()


def test_cards_alone_never_import_weasyprint(tmp_path):
    arguments = ("kit", "slashfest", "--seed", "a", "--only", "characters,tokens", "--backs", "duplex")
    done = run_apart(*arguments, cwd=tmp_path, after="print('weasyprint' in sys.modules, 'reportlab' in sys.modules)")
    assert (done.status, done.out.splitlines()[-1]) == (0, "False True")
