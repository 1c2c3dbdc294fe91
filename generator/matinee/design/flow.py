"""Pages whose words flow, so that they need no template and take as much room as their words do."""

from collections.abc import Sequence
from dataclasses import dataclass

from matinee.design.large_print import Block, LargeText
from matinee.design.pieces import Face


@dataclass(frozen=True)
class Flow:
    """Printing sets the text in the largest type that takes no further page. Large print uses the same words."""

    text: LargeText
    head: Face | None = None  # at the top of its first page. With none, a band has the text's title
    head_height: float = 18
    columns: int = 2
    tail: Face | None = None  # for the room that is left on its last page, if that is worth filling
    later_head: Face | None = None  # at the top of its other pages, 18 mm high
    large_lead: Sequence[Block] = ()  # the words that are drawn in its head, for large print
    lead: str = "ink"  # the theme's colours for headings,
    accent: tuple[str, str] = ("band", "on-band")  # for rules and numbers' discs with the type on them,
    tint: str = "bleed"  # and for panels

    @property
    def whole(self) -> LargeText:
        return self.text._replace(blocks=[*self.large_lead, *self.text.blocks])


@dataclass(frozen=True)
class Flows:
    """A piece that is made of flowing texts. Each starts a new page."""

    flows: Sequence[Flow]
