"""Redraw the foyer's pictures, and the references that tests/publish/test_looks.py compares with."""

from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

import matinee
from matinee.kit.checking import check_kit
from matinee.kit.roller import Roller
from matinee.printing.press import Press
from matinee.publish.build import print_kit
from matinee.publish.print_options import PrintOptions
from matinee.web.catalogue import PAGE

ROOT = Path(__file__).parents[1]
LOOKS = ROOT / "tests" / "data" / "looks"
SHOWN = {
    "snakes": ("start-here", "safety-card", "boarding-passes", "flight-clock", "event-cards"),
    "slashfest": ("start-here", "rules", "table-mat", "characters", "locations"),
    "air-force-one": ("start-here", "briefing", "deck-plan", "turns", "location-deck"),
}
IN_THE_FOYER = {
    "snakes": ("start-here", "safety-card", "flight-clock"),
    "slashfest": ("start-here", "characters", "table-mat"),
    "air-force-one": ("start-here", "briefing", "location-deck"),
}


def first_pages(game: str, dpi: int) -> dict[str, Image.Image]:
    """Of the pieces shown, upright, from the kit for the seed friday."""
    printed = print_kit(check_kit(matinee.roll(game, "friday"), Roller()), PrintOptions(), Roller(), Press())
    document, pages = pdfium.PdfDocument(printed.files["kit.pdf"]), {}
    for entry in printed.contents:
        if entry.piece.id in SHOWN[game]:
            page = document[entry.last - 2 if entry.piece.id == "locations" else entry.first - 1]
            turn = 270 if page.get_width() > page.get_height() else 0
            pages[entry.piece.id] = page.render(scale=dpi / 24, rotation=turn).to_pil().convert("RGB").reduce(3)
    return pages


def main() -> None:
    LOOKS.mkdir(exist_ok=True)
    for game in SHOWN:
        for piece, page in first_pages(game, 36).items():
            page.reduce(2).quantize(128, Image.Quantize.FASTOCTREE).save(LOOKS / f"{game}-{piece}.png", optimize=True)
    for game, pieces in IN_THE_FOYER.items():
        pages = first_pages(game, 44)
        for number, piece in enumerate(pieces, 1):
            pages[piece].save(PAGE / "pictures" / f"{game}-{number}.webp", quality=70)


if __name__ == "__main__":
    main()
