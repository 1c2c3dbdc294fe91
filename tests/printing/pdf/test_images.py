import pytest
from PIL import Image, ImageChops

import matinee


def images(folder, **options):
    kit = matinee.roll("slashfest", "x", players=2)
    matinee.render(kit, folder, only="characters,tokens", png=True, bleed=3.175, **options)
    return {file.stem: Image.open(file).convert("RGB") for file in (folder / "png").iterdir()}


@pytest.mark.parametrize("options", [{"backs": "duplex"}, {"backs": "duplex", "paper": "letter"}, {"backs": "fold"}])
def test_cards_backs_and_tokens_have_their_bleed(tmp_path, options):
    made = images(tmp_path, **options)
    assert "characters-back-01" in made
    for name, image in made.items():
        assert image.size == ((450, 600) if name.startswith("tokens") else (825, 1125))
        tint = Image.new("RGB", image.size, image.getpixel((0, 0)))
        left, top, right, bottom = ImageChops.difference(image, tint).getbbox()
        # The design is in the middle, and nothing of a neighbour shows round it.
        margins = (left, top, image.width - right, image.height - bottom)
        assert 75 <= min(margins) <= max(margins) < 95  # the bleed, and a safe margin as wide again
