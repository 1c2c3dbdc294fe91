import pytest
from PIL import Image, ImageChops

from scripts.draw_pictures import LOOKS, SHOWN, first_pages


def unlike(ours, theirs):
    """The largest difference in any patch of about 4 mm, which passes over anti-aliasing but not a moved box."""
    return ImageChops.difference(ours.reduce(3), theirs.convert("RGB").reduce(3)).convert("L").getextrema()[1]


@pytest.mark.parametrize("game", SHOWN)
def test_the_pages_look_as_they_did(game, tmp_path):
    for piece, large in first_pages(game, 36).items():
        page, reference = large.reduce(2), Image.open(LOOKS / f"{game}-{piece}.png")
        page.save(saved := tmp_path / f"{piece}.png")
        assert unlike(page, reference) < 30, f"See {saved}. If the change is meant, run `make pictures`."
        assert unlike(ImageChops.offset(page, 0, 2), reference) >= 30  # so the tolerance would notice 3 mm
