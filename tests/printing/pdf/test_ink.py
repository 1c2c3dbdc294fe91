import pikepdf
import pytest

import matinee
from matinee.games import GAMES

pytestmark = pytest.mark.thorough

COLOURED = {"rg", "RG", "k", "K", "sc", "SC", "scn", "SCN", "sh"}


def colours(folder):
    """List whatever sets a colour that is not a plain grey, in every PDF in a folder."""
    files, found = list(folder.rglob("*.pdf")), set()
    assert files
    for file in files:
        with pikepdf.open(file) as pdf:
            streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/BBox" in each]
            for drawing in (*pdf.pages, *streams):
                if "/CS" in drawing.get("/Group", {}):
                    found.add((file.name, "a group that blends in colour"))
                for operands, operator in pikepdf.parse_content_stream(drawing):
                    if str(operator) in COLOURED and not isinstance(operands[0], pikepdf.Name):
                        found.add((file.name, str(operator)))
            for field in pdf.Root.get("/AcroForm", {}).get("/Fields", ()):
                if len(field.MK.BC) > 1:
                    found.add((file.name, "BC"))
    return found


@pytest.mark.parametrize("game", GAMES)
def test_a_low_ink_kit_needs_only_black(game, tmp_path):
    matinee.render(matinee.roll(game.id, "x"), tmp_path, ink="low", backs="duplex", bleed=1, fillable=True, tagged=True)
    assert colours(tmp_path) == set()


def test_a_low_ink_pack_needs_only_black(tmp_path):
    (roster := tmp_path / "roster.csv").write_text("Name,Role\nAna,GM\nBen,\nCy,\nDi,\nEd,\n")
    matinee.pack(roster, seed="x", out=tmp_path / "pack", ink="low")
    assert colours(tmp_path) == set()


def test_the_calibration_sheet_needs_only_black(cli, tmp_path):
    cli("calibrate")
    assert colours(tmp_path) == set()


def test_full_ink_keeps_its_colours(friday, tmp_path):
    assert colours(matinee.render(friday, tmp_path, only="blank-pass"))
