"""Putting cards, tokens and their backs and other cut pieces in their places on a sheet."""

from collections.abc import Iterator

from matinee.design.picture import Box, Group, Mark, Point, Shape, label, rect
from matinee.design.pieces import LARGE
from matinee.design.theme import MONO, TEXT, Style
from matinee.printing.job import Job
from matinee.printing.layout.cutouts import CutoutSheet
from matinee.printing.layout.imposition import CardPlace
from matinee.printing.layout.pagination import CardSheet, Cell
from matinee.printing.layout.paper import CARD_SIZES, PT

MARGIN = 2.6  # keeps a design clear of the crosses, and of wandering scissors
_SAFE = 3.8  # print services ask for 3.175 mm inside the cut, and a frame's pen lies astride its edge
_IMPRINT = 3.0
_CODE = Style(MONO, 6, leading=1.1, tracking=-0.04, condenses=True)
_NARROW_CODE = Style(TEXT, 6, leading=1.1, condenses=True)


def cards(job: Job, sheet: CardSheet) -> Iterator[Mark]:
    if not sheet.reverse:
        yield from (
            _card(job, cell, place, back=False) for cell, place in zip(sheet.cells, sheet.grid.fronts, strict=False)
        )
    if sheet.reverse or sheet.grid.fold:
        backed = (pair for pair in zip(sheet.cells, sheet.grid.backs, strict=False) if pair[0].deck.backs)
        yield from (_card(job, cell, place, back=True) for cell, place in backed)


def cutouts(job: Job, sheet: CutoutSheet) -> Iterator[Mark]:
    for piece, cut, number, box in sheet.placed:
        imprint, place = f"{cut.name} {cut.number(number - 1)} {job.code}", cut.imprint
        length, depth = max(place.width, place.height), min(place.width, place.height)
        strip = Box(-length / 2, -depth / 2, length, depth)
        if depth > LARGE * PT:
            words = label(strip, imprint.strip(), Style(TEXT, LARGE, leading=1, condenses=True), "soft")
        elif length > 40:
            words = label(strip, imprint.upper(), _CODE)
        else:
            words = label(strip, imprint, _NARROW_CODE)
        design = [*cut.faces[number - 1](Box(0, 0, *cut.size))]
        design.append(Group([words], *place.centre, turn=-90 if place.height > place.width else 0))
        yield Group(design, box.x, box.y, name=f"{piece.id}, card {number}", card=Box(0, 0, *cut.size))


def corners(sheet: CardSheet) -> list[Point]:
    """List every corner to cut to, once each."""
    found = set()
    for cell, (box, _) in zip(sheet.cells, sheet.grid.fronts, strict=False):
        shares = (0, 0.5, 1) if cell.deck.tokens else (0, 1)
        found |= {(round(box.x + box.width * i, 3), round(box.y + box.height * j, 3)) for i in shares for j in shares}
    return sorted(found)


def _card(job: Job, cell: Cell, place: CardPlace, *, back: bool) -> Group:
    deck, (width, height), bleed = cell.deck, job.setup.card, job.setup.bleed
    trim = Box(-width / 2, -height / 2, width, height)
    # Every design fits a bridge card. A card that is larger both ways enlarges it, type and all.
    zoom = max(1, min(side / least for side, least in zip(job.setup.card, CARD_SIZES["bridge"], strict=True)))
    marks: list[Mark] = [Shape(rect(trim.inset(-bleed)), "bleed")] if bleed else []
    boxes = _quarters(trim, back=back) if deck.tokens else [trim]
    for index, box in zip(cell.indexes, boxes, strict=False):
        area = Box(0, 0, box.width / zoom, box.height / zoom).inset(MARGIN)
        design: list[Mark] = [Shape(rect(area, 2.6), "paper")] if bleed else []
        if back:
            design += deck.backs[index](area)
        else:
            number = f"{deck.name} {deck.number(index)}"
            imprint = f"{number} {job.code}" if deck.tokens else f"{number}  {job.batch}"
            style = _NARROW_CODE if deck.tokens and len(job.code) > 5 else _CODE
            face, foot = area.rows(..., _IMPRINT)
            design += deck.faces[index](face)
            design.append(label(foot._replace(y=foot.y + 0.5), imprint.upper(), style))
        # An image with bleed is for a print service. Shrinking the finished design leaves its text fitted as on paper.
        shrink = min(1, *((side - 2 * _SAFE) / (side - 2 * MARGIN * zoom) for side in box[2:]))
        shrink = shrink if bleed and not job.guides else 1
        x, y = box.x + box.width * (1 - shrink) / 2, box.y + box.height * (1 - shrink) / 2
        marks.append(Group(design, x, y, zoom * shrink, name=f"{cell.piece.id}, card {index + 1}", card=area.inset(-1)))
    return Group(marks, *place.box.centre, turn=place.turn)


def _quarters(card: Box, *, back: bool) -> list[Box]:
    """Split a card into the places of its four tokens. From behind, left and right change places."""
    quarters = []
    for row in card.even_rows(2):
        left, right = row.even_columns(2)
        quarters += [right, left] if back else [left, right]
    return quarters
