"""Where cards and their backs go on a sheet. Pure geometry."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, NamedTuple

from matinee.base.errors import MatineeError, mention
from matinee.design.picture import Box, Point
from matinee.printing.layout.paper import CARD_SIZES, PAPERS, UNPRINTABLE, Paper
from matinee.printing.text.fallbacks import Fallbacks

SLUG = 5.5  # the strip beside the cards that holds the footer and check bar
GUTTER = 3.0  # between a fold and the cards on either side, so that the crease is cut away

Axis = Literal["upright", "level"]  # a line through the middle of the page


@dataclass(frozen=True)
class Setup:
    """A setup holds the print options that decide where things land, and in what type."""

    paper: Paper
    card_size: str = "poker"
    backs: str = "none"
    flip: str = "long"
    back_offset: Point = (0, 0)  # right and up
    bleed: float = 0
    map_scale: float = 1
    fallbacks: Fallbacks = Fallbacks()  # noqa: RUF009 (it is immutable)

    @property
    def card(self) -> tuple[float, float]:
        return CARD_SIZES[self.card_size]

    @property
    def duplex(self) -> bool:
        return self.backs == "duplex"

    @property
    def one_sided(self) -> "Setup":
        return replace(self, backs="none")

    @property
    def flip_axis(self) -> Axis:
        return "upright" if self.flip == "long" else "level"


class CardPlace(NamedTuple):
    """A place is a card's cut edges on the page, and how far clockwise the card is turned there."""

    box: Box
    turn: int

    def mirrored(self, paper: Paper, axis: Axis) -> "CardPlace":
        """Give the place that lies behind this one once the sheet is flipped, or folded, about an axis."""
        if axis == "upright":
            return CardPlace(self.box._replace(x=paper.width - self.box.right), -self.turn % 360)
        return CardPlace(self.box._replace(y=paper.height - self.box.bottom), (180 - self.turn) % 360)

    def shifted(self, right: float, up: float) -> "CardPlace":
        return CardPlace(self.box._replace(x=self.box.x + right, y=self.box.y - up), self.turn)


@dataclass(frozen=True)
class Grid:
    fronts: tuple[CardPlace, ...]
    backs: tuple[CardPlace, ...]  # one for each front, or none
    fold: Axis | None
    slug_below: bool  # else at the sides

    def __len__(self) -> int:
        return len(self.fronts)


def impose(setup: Setup) -> Grid:
    """Find the grid that holds the most cards. Among equals, upright cards win."""
    if best := _best(setup):
        return best
    asked = f"{setup.card_size} card"
    if setup.bleed:
        asked += f" with {setup.bleed:g} mm of bleed"
    if setup.backs == "fold":
        asked += " and a folded back"
    raise MatineeError(f"A {asked} does not fit on {setup.paper.name}. It would with {' or '.join(_remedies(setup))}.")


def _best(setup: Setup) -> Grid:
    folds: tuple[Axis | None, ...] = ("upright", "level") if setup.backs == "fold" else (None,)
    choices = product((0, 270), folds, (True, False))
    return max((_grid(setup, turn=turn, fold=fold, slug_below=below) for turn, fold, below in choices), key=len)


def _grid(setup: Setup, *, turn: int, fold: Axis | None, slug_below: bool) -> Grid:
    paper, bleed = setup.paper, setup.bleed
    width, height = setup.card[::-1] if turn else setup.card
    side_margin = UNPRINTABLE if slug_below else UNPRINTABLE + SLUG
    end_margin = UNPRINTABLE + SLUG if slug_below else UNPRINTABLE
    columns = _line_up(paper.width, width, bleed=bleed, margin=side_margin, folded=fold == "upright")
    rows = _line_up(paper.height, height, bleed=bleed, margin=end_margin, folded=fold == "level")
    fronts = tuple(CardPlace(Box(x, y, width, height), turn) for y in rows for x in columns)
    axis = setup.flip_axis if setup.duplex else fold
    backs = tuple(front.mirrored(paper, axis).shifted(*setup.back_offset) for front in fronts) if axis else ()
    return Grid(fronts, backs, fold, slug_below)


def _line_up(page: float, card: float, *, bleed: float, margin: float, folded: bool) -> list[float]:
    """Work out where each card starts along one side of the page. Without bleed, neighbours share a cut."""
    pitch = card + 2 * bleed
    count = int((page / 2 - GUTTER - margin if folded else page - 2 * margin) / pitch)
    start = page / 2 - GUTTER - count * pitch if folded else (page - count * pitch) / 2
    return [start + bleed + n * pitch for n in range(count)]


def _remedies(setup: Setup) -> Iterator[str]:
    """Suggest changes to one option each that would make a card fit."""
    bleeds = (mm for mm in range(int(setup.bleed), -1, -1) if _best(replace(setup, bleed=mm)))
    papers = (name for name, paper in PAPERS.items() if _best(replace(setup, paper=paper)))
    sizes = (name for name in CARD_SIZES if _best(replace(setup, card_size=name)))
    for option, values in (("bleed", bleeds), ("paper", papers), ("card_size", sizes)):
        if (value := next(values, None)) is not None:
            yield mention(option, value)
    if setup.backs == "fold" and _best(replace(setup, backs="duplex")):
        yield mention("backs", "duplex")
