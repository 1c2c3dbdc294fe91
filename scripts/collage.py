"""Lay printed pages and screenshots out together, as pictures for the manual."""

import pypdfium2 as pdfium
from PIL import Image, ImageFilter

WIDTH = 1600  # pixels, which is nearly twice the width at which a page of the manual is read
_TABLE, _GAP = "#d9cdb4", 24


def page_with(pdf: bytes, words: str) -> Image.Image:
    """Draw the first page that has these words, in this case."""
    for page in pdfium.PdfDocument(pdf):
        if words in page.get_textpage().get_text_range():
            return page.render(scale=2).to_pil().convert("RGB")
    raise LookupError(f"No page says {words!r}.")


def scaled(image: Image.Image, factor: float) -> Image.Image:
    return image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.LANCZOS)


def _lay(table: Image.Image, image: Image.Image, left: int, top: int) -> None:
    shadow = Image.new("L", table.size)
    shadow.paste(110, (left, top + 4, left + image.width, top + image.height + 4))
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(6)))
    table.paste(image, (left, top))


def in_a_row(pages: list[Image.Image]) -> Image.Image:
    height = (WIDTH - _GAP * (len(pages) + 1)) / sum(each.width / each.height for each in pages)
    table, left = Image.new("RGB", (WIDTH, round(height) + 2 * _GAP), _TABLE), _GAP
    for page in (scaled(each, height / each.height) for each in pages):
        _lay(table, page, left, _GAP)
        left += page.width + _GAP
    return table


def beside(screen: Image.Image, pages: list[Image.Image]) -> Image.Image:
    """Put a screenshot on the left, and a cascade of pages on the right, with the last on top."""
    screen = scaled(screen, 0.58 * WIDTH / screen.width)
    table = Image.new("RGB", (WIDTH, screen.height + 2 * _GAP), _TABLE)
    _lay(table, screen, _GAP, _GAP)
    start = screen.width + 2 * _GAP
    for number, page in enumerate(scaled(each, 0.76 * screen.height / each.height) for each in pages):
        along = number / (len(pages) - 1)
        left = start + along * (WIDTH - _GAP - page.width - start)
        _lay(table, page, round(left), _GAP + round(along * (screen.height - page.height)))
    return table
