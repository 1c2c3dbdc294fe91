"""Joining blanks and drawings into a kit's files."""

import io
from collections.abc import Mapping
from typing import TYPE_CHECKING

from pikepdf import Pdf

from matinee.printing.job import Job
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import contents
from matinee.printing.pdf.binding import Binder

if TYPE_CHECKING:
    from matinee.printing.html.blanks import Blank


def assemble(job: Job, drawn: bytes, underlays: Mapping[int, "Blank"]) -> dict[str, bytes]:
    """kit.pdf and its parts. `underlays` gives the blank behind each sheet's page, counted from 0."""
    files = {"kit.pdf": tuple(range(len(job.pages)))} | {name: tuple(found) for name, found in job.parts().items()}
    bound = {}
    with Pdf.open(io.BytesIO(drawn)) as whole:
        pages = [page.obj for page in whole.pages]
        for indexes in dict.fromkeys(files.values()):  # a kit of one part is bound once
            binder = Binder()
            for index in indexes:
                blank = underlays.get(index)
                binder.add(
                    pages[index], (blank.name, {blank.name: blank.form}, job.setup.paper.zoom) if blank else None
                )
            marks = {entry.piece.title: entry.first - 1 for entry in contents([job.pages[i] for i in indexes])}
            bound[indexes] = binder.finish(f"{job.title}, {job.batch}", job.setup, marks)
    return {name: bound[indexes] for name, indexes in files.items()}


def bind_alone(drawn: bytes, title: str, setup: Setup, bookmarks: Mapping[str, int]) -> bytes:
    binder = Binder()
    with Pdf.open(io.BytesIO(drawn)) as whole:
        for page in whole.pages:
            binder.add(page.obj)
    return binder.finish(title, setup, bookmarks)
