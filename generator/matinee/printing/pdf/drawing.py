"""Putting pictures on a page."""

from collections.abc import Iterable
from typing import NamedTuple

from matinee.design.picture import Mark
from matinee.printing.layout.paper import PT, Paper
from matinee.printing.pdf.objects import Page, PdfObject, resources
from matinee.printing.pdf.plates import Inks, Plate


class Drawn(NamedTuple):
    page: Page
    digest: str  # of what the page shows, less its furniture
    unprintable: list[str]  # text that no font has


def draw_page(
    marks: Iterable[Mark], paper: Paper, inks: Inks, furniture: Iterable[Mark] = (), blank: PdfObject | None = None
) -> Drawn:
    """Draw marks and the page's furniture, such as its footer, over a sheet's blank if there is one."""
    body, foot = Plate(marks, inks), Plate(furniture, inks)
    forms, digest, steps = [*body.forms, *foot.forms], body.digest, []
    if blank:
        steps.append(f"q {paper.zoom:.6f} 0 0 {paper.zoom:.6f} 0 0 cm /{blank.name} Do Q")
        forms.append(blank)
        digest += blank.name[-6:]
    steps += [f"q {1 / PT:.6f} 0 0 {-1 / PT:.6f} 0 {paper.height / PT:.4f} cm", body.operators, foot.operators, "Q"]
    uses = resources([*body.fonts, *foot.fonts], forms)
    page = Page(paper.width / PT, paper.height / PT, [inks.page("\n".join(steps))], uses)
    return Drawn(page, digest, [*body.unprintable, *foot.unprintable])
