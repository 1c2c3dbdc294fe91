"""What goes on one page of a job, whichever kind of page it is."""

from typing import TYPE_CHECKING

from matinee.design.picture import Box, Group, Mark
from matinee.design.pieces import DrawnPage
from matinee.printing.job import Job
from matinee.printing.layout.cutouts import CutoutSheet
from matinee.printing.layout.pagination import CardSheet, PosterSheet
from matinee.printing.pages import posters
from matinee.printing.pages.cards import cards, cutouts
from matinee.printing.pages.furniture import cutting_guides, footer, large_footer

if TYPE_CHECKING:
    from matinee.printing.html.blanks import Blank


def page_marks(job: Job, page: int, blank: "Blank | None") -> tuple[list[Mark], list[Mark]]:
    """Give what a page shows, and its furniture. Pages are counted from 1."""
    live, leaf = job.pages[page - 1].paper.live_area, job.pages[page - 1].content
    if leaf is None:
        return [], []
    if isinstance(leaf, CardSheet):
        return [*cards(job, leaf)], cutting_guides(job, page, leaf) if job.guides and not leaf.reverse else []
    if isinstance(leaf, CutoutSheet):
        return [*cutouts(job, leaf)], cutting_guides(job, page, leaf) if job.guides else []
    if isinstance(leaf, PosterSheet):
        return posters.tiled(job, page, leaf.poster, leaf.tile) if leaf.tile else posters.whole(job, page, leaf.poster)
    if isinstance(leaf, DrawnPage):
        body: list[Mark] = [Group(leaf.face(Box(0, 0, live.width, live.height)), live.x, live.y)]
    else:
        assert blank is not None
        body = [*blank.fill(leaf, job.look.theme).values()]
    if isinstance(leaf, DrawnPage) and leaf.large:
        foot = large_footer(job, page, live)
    else:
        foot = footer(job, page, Box(live.x, live.bottom + 2.2, live.width, 3.4))
    zoom = job.setup.paper.zoom
    return [Group(body, scale=zoom)], [Group(foot, scale=zoom)]
