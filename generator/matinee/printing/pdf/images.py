"""PNG images of each card, map and sheet, cut from the finished pages."""

import io
import re
from collections import Counter
from collections.abc import Iterator

import pypdfium2 as pdfium
from PIL import Image

from matinee.base.errors import MatineeError, mention
from matinee.design.picture import Box
from matinee.design.pieces import Sheet
from matinee.printing.job import Job
from matinee.printing.layout.cutouts import CutoutSheet
from matinee.printing.layout.imposition import CardPlace
from matinee.printing.layout.pagination import CardSheet, Page
from matinee.printing.pdf.raster import PDFIUM

_MOST_PIXELS = 160_000_000
_LONGEST_NAME = 60


def images(job: Job, file: bytes, dpi: int) -> dict[str, bytes]:
    """Give each image by its file's name."""
    made, counts, scale = {}, Counter[str](), dpi / 25.4
    with PDFIUM, pdfium.PdfDocument(file) as document:
        for number, page in enumerate(job.pages):
            if not (parts := list(_parts(page))):
                continue
            if page.paper.width * page.paper.height * scale**2 > _MOST_PIXELS:
                most = int(25.4 * (_MOST_PIXELS / page.paper.width / page.paper.height) ** 0.5)
                raise MatineeError(
                    f"{page.pieces[0].id} is too large an image at {dpi} dpi. Give {mention('dpi', most)} or less."
                )
            whole = document[number].render(scale=dpi / 72, rev_byteorder=True).to_pil()
            for name, title, place in parts:
                counts[name] += 1
                image = _cut(whole, place, scale) if place else whole
                if job.setup.bleed and isinstance(page.content, CardSheet) and place:
                    image = _bled(image, place, job, scale)
                image.save(png := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
                words = [name, f"{counts[name]:02}", *re.findall(r"\w+", title.lower().replace("’", ""))]
                made[f"png/{'-'.join(words)[:_LONGEST_NAME]}.png"] = png.getvalue()
    return made


def _cut(page: Image.Image, place: CardPlace, scale: float) -> Image.Image:
    x, y, width, height = (round(length * scale) for length in place.box)
    return page.crop((x, y, x + width, y + height)).rotate(place.turn, expand=True)


def _bled(image: Image.Image, place: CardPlace, job: Job, scale: float) -> Image.Image:
    """Carry a card's tinted border on past its cut. It can't come from the page, where tokens share their cuts."""
    box = place.box.inset(-job.setup.bleed)
    sides = (box.height, box.width) if place.turn % 180 else (box.width, box.height)
    width, height = (round(side * scale) for side in sides)
    bled = Image.new(image.mode, (width, height), job.look.palette["bleed"])
    bled.paste(image, ((width - image.width) // 2, (height - image.height) // 2))
    return bled


def _parts(page: Page) -> Iterator[tuple[str, str, CardPlace | None]]:
    """List what a page has, each with its piece's id, what it shows, and its place if it is cut out."""
    leaf = page.content
    if isinstance(leaf, CutoutSheet):
        for cutout in leaf.placed:
            yield cutout.piece.id, cutout.cutouts.title(cutout.number - 1), CardPlace(cutout.box, 0)
    elif isinstance(leaf, CardSheet):
        for cell, place in zip(leaf.cells, () if leaf.reverse else leaf.grid.fronts, strict=False):
            for n, index in enumerate(cell.indexes):
                yield cell.piece.id, cell.deck.title(index), _quarter(place, n) if cell.deck.tokens else place
        for cell, place in zip(leaf.cells, leaf.grid.backs if leaf.reverse or leaf.grid.fold else (), strict=False):
            if 0 in cell.indexes and cell.deck.backs and not cell.deck.tokens:  # a deck's first back stands for all
                yield f"{cell.piece.id}-back", "", place
    elif leaf is not None:
        yield page.pieces[0].id, leaf.title if isinstance(leaf, Sheet) else "", None


def _quarter(place: CardPlace, n: int) -> CardPlace:
    column, row = (n // 2, 1 - n % 2) if place.turn else (n % 2, n // 2)
    x, y, width, height = place.box
    return CardPlace(Box(x + column * width / 2, y + row * height / 2, width / 2, height / 2), place.turn)
