"""A page that is ready to paint."""

from typing import TYPE_CHECKING, NamedTuple

from matinee.printing.layout.paper import Paper
from matinee.printing.pdf.plates import Plate

if TYPE_CHECKING:
    from matinee.printing.html.blanks import Blank


class Drawn(NamedTuple):
    paper: Paper
    body: Plate
    furniture: Plate  # such as its footer
    blank: "Blank | None" = None  # which lies under the rest, if the page is a sheet

    @property
    def digest(self) -> str:
        """This stands for what the page shows, less its furniture."""
        return self.body.digest + (self.blank.digest if self.blank else "")

    @property
    def unprintable(self) -> list[str]:
        return [*self.body.unprintable, *self.furniture.unprintable]
