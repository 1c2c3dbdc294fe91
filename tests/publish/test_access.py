import json

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops

import matinee
from matinee.games import GAMES
from tests.support import glyphs, picture, piece_texts, print_faults, squeezed

pytestmark = pytest.mark.thorough

SET_BY_THE_FIGURES = {"play-map", "standees", "snakes", "markers", "ruler", "objectives"}


def strings(data):
    if isinstance(data, str):
        yield data
    for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from strings(item)


@pytest.mark.parametrize(
    ("game", "players"), [("snakes", 2), ("slashfest", 2), ("air-force-one", 1), ("air-force-one", 2)]
)
def test_large_print_is_16_pt_and_loses_no_rolled_text(tmp_path, game, players):
    kit, skip = matinee.roll(game, "friday", players=players), SET_BY_THE_FIGURES if game == "air-force-one" else None
    small = "".join(
        page for pages in piece_texts(matinee.render(kit, tmp_path / "small", skip=skip)).values() for page in pages
    )
    texts = piece_texts(matinee.render(kit, tmp_path, large_print=True, paper="letter", skip=skip))
    large = "".join(page for pages in texts.values() for page in pages)
    long = [squeezed(text) for text in strings(kit.rolled) if len(text) > 50]
    assert [text for text in long if text in small and text not in large] == []
    document = pdfium.PdfDocument(tmp_path / "kit.pdf")
    for piece in json.loads((tmp_path / "manifest.json").read_bytes())["pieces"]:
        first, last = piece["kit_pages"]
        if piece["file"] != "parts/gm.pdf":
            # A map is followed by its words. The margins of a card sheet are cut away.
            for page in list(document)[first - 1 + (piece["file"] == "parts/map.pdf") : last][:3]:
                kept = [g for g in glyphs(page) if piece["file"] != "parts/cards.pdf" or 11 < g.top < 268]
                assert min(g.size for g in kept) >= 15.99, piece["id"]
    assert print_faults(tmp_path / "parts" / "players.pdf") == []


def test_large_print_has_every_word_of_the_rules(tmp_path):
    kit = matinee.roll("slashfest", "x")
    pages = [
        pdfium.PdfDocument(matinee.render(kit, tmp_path / str(on), only="rules", large_print=on) / "kit.pdf")
        for on in (False, True)
    ]
    small, large = (
        {word.strip(".,*:").lower() for page in pdf for word in page.get_textpage().get_text_range().split()}
        for pdf in pages
    )
    assert {word for word in small - large if word.isalpha()} == set()


def test_the_standalone_profiles_and_score_sheet_can_be_used_in_large_print(tmp_path):
    kit = matinee.roll("air-force-one", "friday")
    folder = matinee.render(kit, tmp_path, standalone=True, large_print=True, only=["profiles", "score-sheet"])
    texts = piece_texts(folder)
    assert squeezed("Star Linda Stone Health 5, Fight 0, Shoot +1") in texts["profiles"][0]
    assert squeezed("Score 2 for each hostage that you freed. Score 2 if") in texts["score-sheet"][0]


def test_one_person_can_ask_for_large_print(tmp_path):
    (tmp_path / "list.csv").write_text("Name,Game,Large print?\nAna,snakes,\nBen,snakes,yes\nCat,snakes,no\n")
    with pytest.warns(UserWarning, match="no GM"):
        matinee.pack(tmp_path / "list.csv", seed="x", out=tmp_path, only="large-print")
    copy, cast = (
        "".join(piece_texts(tmp_path / "tables" / "A1")["large-print"]),
        matinee.load(tmp_path / "tables" / "A1").rolled["cast"],
    )
    assert [squeezed(passenger["story"]) in copy for passenger in cast] == [False, True, False]
    assert "safetyonboard" in copy
    assert "Ben,Snakes on a Plane,,1,Player,yes" in (tmp_path / "seating.csv").read_text("utf-8")


def elements(node):
    kids = node.get("/K", pikepdf.Array())
    for kid in kids if isinstance(kids, pikepdf.Array) else [kids]:
        if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
            yield from (kid, *elements(kid))


@pytest.mark.parametrize(
    ("game", "only"),
    [
        ("snakes", "safety-card"),
        ("slashfest", "start-here,table-mat"),
        ("air-force-one", "briefing,score-sheet"),
    ],
)
def test_tagged_sheets(tmp_path, game, only):
    matinee.render(matinee.roll(game, "friday"), tmp_path, only=only, tagged=True)
    with pikepdf.open(file := tmp_path / "tagged" / "players.pdf") as pdf:
        assert (pdf.Root.Lang, pdf.Root.MarkInfo.Marked, len(pdf.pages)) == ("en-GB", True, 2)
        assert b"pdfuaid" in pdf.Root.Metadata.read_bytes()
        tags = list(elements(pdf.Root.StructTreeRoot))
        levels = [int(str(tag.S)[2]) for tag in tags if tag.S in ("/H1", "/H2", "/H3")]
        assert all(level <= before + 1 for before, level in zip([0, *levels], levels, strict=False))
        assert levels.count(1) == 2
        assert {bool(tag.get("/Alt")) for tag in tags if tag.S == "/Figure"} == {True}
    for ours, theirs in zip(pdfium.PdfDocument(file), pdfium.PdfDocument(tmp_path / "kit.pdf"), strict=True):
        unlike = ImageChops.difference(picture(ours, 150), picture(theirs, 150)).convert("L").reduce(10)
        assert unlike.getextrema()[1] < 70


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_fillable_fields_show_and_have_names_of_their_own(tmp_path, game):
    pieces = [piece.id for piece in game.pieces if piece.fillable]
    matinee.render(matinee.roll(game.id, "x"), tmp_path, only=pieces, fillable=True)
    for file in (tmp_path / "fillable" / f"{piece}.pdf" for piece in pieces):
        with pikepdf.open(file) as pdf:
            fields = list(pdf.Root.AcroForm.Fields)
            assert len({str(field.T) for field in fields}) == len(fields) > 10
            # Poppler draws only what has an appearance of its own.
            assert all("/N" in field.AP and field.TU for field in fields)
        document = pdfium.PdfDocument(file)
        bare = document[0].render(draw_annots=False).to_pil()
        document.init_forms()
        assert ImageChops.difference(bare, document[0].render().to_pil()).getbbox()


def test_an_image_of_each_card_and_sheet_and_none_left_behind(tmp_path):
    kit = matinee.roll("slashfest", "x", players=2)
    matinee.render(kit, tmp_path, only="rules,characters,tokens", png=True, paper="legal")
    images = {"-".join(file.stem.split("-")[:2]): file for file in (tmp_path / "png").iterdir()}
    sizes = {name: Image.open(file).size for name, file in images.items()}
    assert len(sizes) == 2 + 6 + 10
    assert [sizes[name] for name in ("rules-01", "characters-06", "tokens-10")] == [
        (2550, 4200),
        (750, 1050),
        (375, 525),
    ]
    sideways = Image.open(images["tokens-04"]).convert("L").reduce(25)
    matinee.render(kit, tmp_path, only="rules,characters,tokens", png=True)
    assert ImageChops.difference(sideways, Image.open(images["tokens-04"]).convert("L").reduce(25)).getextrema()[1] < 30
    matinee.render(kit, tmp_path, only="rules,characters,tokens", png=False)
    assert not (tmp_path / "png").exists()


def test_the_play_map_is_one_image(tmp_path):
    matinee.render(matinee.roll("air-force-one", "x"), tmp_path, only="play-map", png=True, dpi=25)
    assert [(file.name, Image.open(file).size) for file in (tmp_path / "png").iterdir()] == [
        ("play-map-01.png", (1294, 384))
    ]
