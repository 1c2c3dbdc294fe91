"""What the pieces of an envelope are drawn from, and the parts that they share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from matinee.base.words import dotted
from matinee.contract.convention import ConventionGuide, Running, Table
from matinee.contract.game import Game
from matinee.design.picture import Box, Mark, Shape, Span, icon, label, rect
from matinee.design.pieces import Cutouts, Face, PageRange
from matinee.design.theme import Style

_WIDTH = 192
BAND = 9.4  # at the head of a list or a slip


class Envelope(NamedTuple):
    game: Game[Any]
    guide: ConventionGuide[Any]
    table: Table
    running: Running
    seats: Sequence[str]  # who has each of the kit's seats. A free one is blank
    contents: Sequence[PageRange]

    def style(self, name: str, size: float, floor: float = 8) -> Style:
        return replace(self.game.theme.styles[name], size=size, floor=min(size, floor), condenses=True)

    @property
    def host(self) -> str:
        return self.guide.gm or "Host"

    def heading(self, gap: float = 0.6) -> tuple[Span, ...]:
        """Give the game's title, with the event and the slot under it."""
        when = dotted(self.table.event, self.table.slot, self.table.room or "")
        title = Span(self.game.title, self.style("title", 24, 12))
        return title, Span(when, self.style("strong", 12, 7), "soft", gap=gap)


def cutouts(name: str, height: float, faces: Sequence[Face]) -> Cutouts:
    return Cutouts(name, faces, (_WIDTH, height), Box(3, height - 4.6, _WIDTH - 6, 3))


def frame_of(box: Box) -> Box:
    """Give the part of a cut-out that is clear of its edges and of its imprint."""
    return box.trimmed(left=3, top=3, right=3, bottom=5.6)


def head(envelope: Envelope, title: str, band: Box) -> list[Mark]:
    table, (fill, colour) = envelope.table, envelope.guide.accent
    where = dotted(table.event, table.slot, f"Box {table.code}" if table.sharing else f"Table {table.code}")
    badge, title_box, where_box = band.trimmed(right=3).columns(11, 62, ...)
    return [
        Shape(rect(band, 2), fill, "ink", 0.4),
        icon(envelope.guide.icon, badge.x + 5.4, badge.centre[1], 6.4, colour),
        label(title_box, title, envelope.style("heading", 15), colour, align="left"),
        label(where_box, where, envelope.style("strong", 9.5, 7), colour, align="right", field="table/event"),
    ]
