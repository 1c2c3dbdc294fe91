"""What printing adds to every page: the footer, and on sheets to be cut, the marks and check bar."""

from collections.abc import Sequence

from matinee.picture import Box, Group, Mark, Shape, label, line
from matinee.pieces import Deck, Piece
from matinee.printing.imposition import Grid
from matinee.printing.job import Job
from matinee.printing.paper import UNPRINTABLE
from matinee.theme import MONO, TEXT, Style

CARD_MARGIN = 2.6  # keeps a card's design clear of the crosses, and of wandering scissors
_ARM = 1.8
_IMPRINT = 3.0
_SMALL = Style(TEXT, 7, floor=6)
_CODE = Style(MONO, 6, leading=1.1, tracking=-0.04)
_FOOTER_SEED = 32


def footer(job: Job, piece: Piece, page: int, box: Box) -> list[Mark]:
    """Enough to print a lost sheet again. Start here and kit.json have a long seed in full."""
    seed = " ".join(job.seed.split())
    seed = seed if len(seed) <= _FOOTER_SEED else seed[: _FOOTER_SEED - 1] + "…"
    left, right = box._replace(width=box.width - 46), Box(box.right - 46, box.y, 46, box.height)
    return [
        label(left, f"{job.title} (unofficial)  ·  {piece.title}  ·  seed {seed}", _SMALL, align="left"),
        label(right, f"Matinee kit {job.code}  ·  page {page} of {job.page_count}", _SMALL, align="right"),
    ]


def card_sheet(job: Job, piece: Piece, page: int, deck: Deck, grid: Grid, numbers: Sequence[int]) -> list[Mark]:
    """The cards with these numbers, counted from 1, ready to cut."""
    marks: list[Mark] = []
    for place, number in enumerate(numbers):
        cell = grid.cell(place)
        area = Box(0, 0, cell.width, cell.height).inset(CARD_MARGIN)
        imprint = f"{deck.name} {number}/{len(deck.faces)}  kit {job.code}".upper()
        face = deck.faces[number - 1](area._replace(height=area.height - _IMPRINT))
        foot = Box(area.x, area.bottom - _IMPRINT + 0.6, area.width, _IMPRINT)
        marks.append(Group([*face, label(foot, imprint, _CODE)], cell.x, cell.y))
    return [*marks, _crosses(job, grid, len(numbers)), *_slugs(job, piece, page, grid)]


def _crosses(job: Job, grid: Grid, cards: int) -> Shape:
    safe = Box(0, 0, job.paper.width, job.paper.height).inset(UNPRINTABLE + 0.15)
    arms = (
        line([(max(x - _ARM, safe.x), y), (min(x + _ARM, safe.right), y)])
        + line([(x, max(y - _ARM, safe.y)), (x, min(y + _ARM, safe.bottom))])
        for x, y in grid.corners(cards)
    )
    return Shape("".join(arms), stroke="ink", weight=0.2)


def _slugs(job: Job, piece: Piece, page: int, grid: Grid) -> list[Mark]:
    """The footer and check bar, in two opposite margins."""
    near, paper = UNPRINTABLE + 0.2, job.paper
    length = (paper.width if grid.slug_below else paper.height) - 20
    strip = Box(0, 0, length, 3.2)
    bar, foot = _check_bar(strip), footer(job, piece, page, strip)
    if grid.slug_below:
        return [Group(bar, 10, near), Group(foot, 10, paper.height - near - strip.height)]
    return [Group(bar, near, paper.height - 10, turn=-90), Group(foot, paper.width - near, 10, turn=90)]


def _check_bar(box: Box) -> list[Mark]:
    marks: list[Mark] = []
    for x, length, ticks, name in ((0, 50, 5, "50 mm"), (62, 50.8, 2, "2 in")):
        rule = line([(x, 2.6), (x + length, 2.6)])
        rule += "".join(line([(x + length * n / ticks, 0.4), (x + length * n / ticks, 2.6)]) for n in range(ticks + 1))
        marks += [
            Shape(rule, stroke="ink", weight=0.2),
            label(Box(x + length + 1, 0, 10, box.height), name, _SMALL, align="left"),
        ]
    advice = Box(122, 0, box.width - 122, box.height)
    return [*marks, label(advice, "Bars wrong? Print at 100%. Cut from cross to cross.", _SMALL, align="right")]
