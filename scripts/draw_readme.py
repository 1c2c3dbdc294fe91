"""Redraw the README's picture from a real kit."""

import json
import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

import matinee

SHOWN = ("start-here", "boarding-passes", "safety-card", "flight-clock", "cabin-map", "attack-cards")
ACROSS, GAP = 3, 12


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        kit = matinee.render(matinee.roll("snakes", "friday"), folder, paper="a4")
        pieces = json.loads((kit / "manifest.json").read_text("utf-8"))["pieces"]
        first = {piece["id"]: piece["kit_pages"][0] for piece in pieces}
        document = pdfium.PdfDocument((kit / "kit.pdf").read_bytes())
    pages = [document[first[piece] - 1].render(scale=0.8).to_pil() for piece in SHOWN]
    width, height = (side + GAP for side in pages[0].size)
    sheet = Image.new("RGB", (ACROSS * width + GAP, len(pages) // ACROSS * height + GAP), "#a9b4c8")
    for n, page in enumerate(pages):
        sheet.paste(page, (GAP + n % ACROSS * width, GAP + n // ACROSS * height))
    sheet.quantize(48, Image.Quantize.FASTOCTREE).save(Path(__file__).parents[1] / "docs" / "snakes.png", optimize=True)


if __name__ == "__main__":
    main()
