"""Paper and card sizes, in millimetres."""

from dataclasses import dataclass, replace

from matinee.design.picture import Box

PT = 25.4 / 72
UNPRINTABLE = 6.0  # home printers clip ink nearer the edge than this
CARD_SIZES = {"poker": (63.5, 88.9), "standard": (63.0, 88.0), "bridge": (57.15, 88.9), "tarot": (69.85, 120.65)}


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float
    zoom: float = 1.0  # sheets and maps are enlarged on big paper; cut pieces never are

    @property
    def turned(self) -> "Paper":
        return replace(self, width=self.height, height=self.width)

    @property
    def sheet(self) -> Box:
        """Give the page that sheets and maps are laid out on, before `zoom` enlarges it."""
        return Box(0, 0, self.width / self.zoom, self.height / self.zoom)

    @property
    def live_area(self) -> Box:
        """Give the part of `sheet` that is inside the margins and above the footer."""
        return self.sheet.trimmed(left=10, top=9, right=10, bottom=13)

    @property
    def slack(self) -> float:
        """Measure how much taller `sheet` is than Letter, the shortest paper. Templates share the difference out."""
        return round(self.sheet.height - PAPERS["letter"].height, 1)


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420, zoom=297 / 210),
    "legal": Paper("Legal", 215.9, 355.6),
    "tabloid": Paper("Tabloid", 279.4, 431.8, zoom=279.4 / 210),
}
