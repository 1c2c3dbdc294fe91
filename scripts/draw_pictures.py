"""Redraw the README's picture, the foyer's, and the references that tests/publish/test_looks.py compares with."""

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
_GAP = 10


def first_pages(game: str, dpi: int) -> dict[str, Image.Image]:
    """Of the pieces shown, upright, from the kit for the seed friday."""
    printed = print_kit(check_kit(matinee.roll(game, "friday"), Roller()), PrintOptions(), Press())
    document, pages = pdfium.PdfDocument(printed.files["kit.pdf"]), {}
    for entry in printed.contents:
        if entry.piece.id in SHOWN[game]:
            page = document[entry.last - 2 if entry.piece.id == "locations" else entry.first - 1]
            turn = 270 * (page.get_width() > page.get_height())
            pages[entry.piece.id] = page.render(scale=dpi / 24, rotation=turn).to_pil().convert("RGB").reduce(3)
    return pages


def save_small(image: Image.Image, file: Path, colours: int) -> None:
    image.quantize(colours, Image.Quantize.FASTOCTREE).save(file, optimize=True)


def main() -> None:
    LOOKS.mkdir(exist_ok=True)
    rows = {game: first_pages(game, 36) for game in SHOWN}
    width, height = (side + _GAP for side in rows["snakes"]["start-here"].size)
    sheet = Image.new("RGB", (5 * width + _GAP, len(rows) * height + _GAP), "#5b6575")
    for row, (game, pages) in enumerate(rows.items()):
        for column, piece in enumerate(SHOWN[game]):
            sheet.paste(pages[piece], (_GAP + column * width, _GAP + row * height))
            save_small(pages[piece].reduce(2), LOOKS / f"{game}-{piece}.png", 128)
    save_small(sheet, ROOT / "docs" / "kits.png", 96)
    for game, pieces in IN_THE_FOYER.items():
        pages = first_pages(game, 44)
        for number, piece in enumerate(pieces, 1):
            pages[piece].save(PAGE / "pictures" / f"{game}-{number}.webp", quality=70)


if __name__ == "__main__":
    main()
