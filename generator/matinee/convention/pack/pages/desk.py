"""The look of the organiser's own pages, which belong to no game: a cinema's box office."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from matinee.base.errors import flag
from matinee.base.words import dotted
from matinee.convention.event.model import Sitting
from matinee.design.picture import Box, Group, Mark, Shape, circle, label, rect
from matinee.design.theme import BOLD, ITALIC, NAMES, TEXT, Colour, Style, Theme
from matinee.printing.layout.imposition import Setup
from matinee.printing.pdf.binding import bind
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.press import Press, unprintable_in

_SIGN = "BarlowCondensed-Bold"
THEME = Theme(
    {
        "paper": Colour("#ffffff", "#ffffff"),
        "ink": Colour("#2a1a2e", "#2b2b2b"),
        "soft": Colour("#675a6b", "#555555"),
        "rule": Colour("#c4bac7", "#bbbbbb"),
        "tint": Colour("#fdf3d7", "#ffffff"),
        "gold": Colour("#f6c544", "#e4e4e4"),
        "band": Colour("#5a1f47", "#ffffff"),
        "on-band": Colour("#ffffff", "#2b2b2b"),
    },
    {
        "huge": Style(_SIGN, 190, 40, leading=1),
        "title": Style(_SIGN, 30, 14, leading=1, caps=True, tracking=0.06),
        "code": Style(_SIGN, 20, 8, leading=1, tracking=0.02, condenses=True),
        "heading": Style(_SIGN, 14, 8, leading=1.05, caps=True, tracking=0.05, condenses=True),
        "event": Style(BOLD, 14, 7, leading=1.1, condenses=True),
        "name": Style(NAMES, 11.5, 6, leading=1, condenses=True),
        "strong": Style(BOLD, 10.5, 7, leading=1.12, condenses=True),
        "flag": Style("CourierPrime-Bold", 10.5, 7),
        "roomy": Style(TEXT, 12, 6.5, leading=1.15, condenses=True),
        "body": Style(TEXT, 10, 6.5, leading=1.15, condenses=True),
        "aside": Style(ITALIC, 9.5, 7),
        "small": Style(TEXT, 7, 6, condenses=True),
    },
)
STYLES = THEME.styles
MASTHEAD = 27


Leaf = tuple[str, list[Mark]]  # a page's title and its body


class Bound(NamedTuple):
    """One of the desk's files, with a manifest like a kit's, so that it is reprinted in the same way."""

    file: bytes
    manifest: dict[str, Any]
    unprintable: list[str]


def own_name(sitting: Sitting) -> str:
    """Give a table's name, unless its code already does."""
    return "" if sitting.code.endswith(sitting.table.upper()) else sitting.table


def ems(text: str) -> float:
    """Judge how wide some text is, before its font is known. Capitals and other scripts may be an em wide."""
    return sum(0.55 if letter.isascii() and not letter.isupper() else 1 for letter in text)


def marquee(band: Box) -> list[Mark]:
    """Draw a cinema's sign, with a string of bulbs above and below."""
    count, strings = int(band.width / 5), (band.y + 2.4, band.bottom - 2.4)
    bulbs = "".join(circle(band.x + (n + 0.5) * band.width / count, y, 0.9) for n in range(count) for y in strings)
    return [Shape(rect(band, 2), "band", "ink", 0.4), Shape(bulbs, "gold", "ink", 0.1)]


class Desk(NamedTuple):
    event: str
    seed: str
    setup: Setup
    ink: str
    for_browser: bool = False  # whether advice is for the browser page, and so has no flags

    @property
    def room(self) -> Box:
        """Give the part of the page that lies under the masthead."""
        live = self.setup.paper.live_area
        return Box(0, MASTHEAD, live.width, live.height - MASTHEAD)

    def draw(self, leaves: Sequence[Leaf], title: str, press: Press) -> list[Drawn]:
        return press.draw_loose(self._pages(leaves), THEME.palette(self.ink), title, self.setup)

    def bind(self, drawn: Sequence[Drawn], titles: Sequence[str], title: str, press: Press) -> Bound:
        """Bind some pages, with a bookmark for each of their titles."""
        spans: dict[str, list[int]] = {}
        for number, own in enumerate(titles, 1):
            spans.setdefault(own, [number, number])[1] = number
        file = bind(press.paint(drawn), title, self.setup.one_sided, {own: span[0] - 1 for own, span in spans.items()})
        pages = [{"stock": "paper", "sides": 1, "digest": page.digest} for page in drawn]
        pieces = [{"title": own, "kit_pages": span} for own, span in spans.items()]
        return Bound(file, {"pages": pages, "pieces": pieces}, unprintable_in(drawn))

    def book(self, leaves: Sequence[Leaf], title: str, press: Press) -> Bound:
        return self.bind(self.draw(leaves, title, press), [own for own, _ in leaves], title, press)

    def _pages(self, leaves: Sequence[Leaf]) -> Iterator[list[Mark]]:
        """Make a page of each title and body, with a marquee above and a footer below."""
        live = self.setup.paper.live_area
        seed = self.seed if len(self.seed) <= 40 else f"{self.seed[:39]}…"
        imprint = dotted("Matinee pack", f"seed {' '.join(seed.split())}")
        foot = Box(0, live.height + 2.2, live.width, 3.4)
        numbers = Counter[str]()
        for title, body in leaves:
            # Each list is numbered apart and with no total, so that a page added to one changes no other page.
            numbers[title] += 1
            folio = dotted(title, f"page {numbers[title]}") if len(leaves) > 1 else ""
            marks = [
                *self._masthead(title, live.width),
                *body,
                label(foot.trimmed(right=40), imprint, STYLES["small"], align="left"),
                label(foot, folio, STYLES["small"], align="right"),
            ]
            yield [Group([Group(marks, live.x, live.y)], scale=self.setup.paper.zoom)]

    def _masthead(self, title: str, width: float) -> list[Mark]:
        band = Box(0, 0, width, 22)
        title_box, event_box = band.inset(5, 4).columns(78, ..., gap=2)
        return [
            *marquee(band),
            label(title_box, title, STYLES["title"], "on-band", align="left"),
            label(event_box.inset(0, 0.4), self.event, STYLES["event"], "on-band", align="right", field=flag("event")),
        ]
