"""Joining blanks and drawings into the finished files, with pikepdf."""

import io
from collections.abc import Iterable, Mapping

from pikepdf import Dictionary, Name, Object, OutlineItem, Page, Pdf

from matinee.printing.imposition import Setup
from matinee.printing.job import Job
from matinee.printing.pagination import contents


def assemble(job: Job, drawn: bytes, blanks: bytes | None, underlays: Mapping[int, int]) -> dict[str, bytes]:
    """kit.pdf and its parts. `underlays` gives the blank behind each sheet's page, both counted from 0."""
    # Each Pdf stays open while another holds its objects.
    with Pdf.open(io.BytesIO(drawn)) as whole, Pdf.open(io.BytesIO(blanks)) if blanks else Pdf.new() as sheets:
        pages, forms = list(whole.pages), [whole.copy_foreign(page.as_form_xobject()) for page in sheets.pages]
        for index, blank in underlays.items():
            _underlay(pages[index], forms[blank], job.setup.paper.zoom)
        everything = tuple(range(len(pages)))
        files = {"kit.pdf": everything} | {name: tuple(indexes) for name, indexes in job.parts().items()}
        bound = {}
        for indexes in dict.fromkeys(files.values()):  # a kit of one part is bound once
            marks = {entry.piece.title: entry.first - 1 for entry in contents([job.pages[i] for i in indexes])}
            bound[indexes] = _bind((pages[i] for i in indexes), f"{job.title}, kit {job.code}", job.setup, marks)
        return {name: bound[indexes] for name, indexes in files.items()}


def bind_alone(drawn: bytes, title: str, setup: Setup) -> bytes:
    with Pdf.open(io.BytesIO(drawn)) as whole:
        return _bind(whole.pages, title, setup, {})


def _underlay(page: Page, form: Object, zoom: float) -> None:
    # Not Page.add_underlay, whose random resource names would change the bytes on every run.
    page.add_resource(form, Name.XObject, Name.Blank)
    page.contents_add(f"q {zoom:.6f} 0 0 {zoom:.6f} 0 0 cm /Blank Do Q\n".encode(), prepend=True)


def _bind(pages: Iterable[Page], title: str, setup: Setup, bookmarks: Mapping[str, int]) -> bytes:
    with Pdf.new() as pdf:
        pdf.pages.extend(pages)
        with pdf.open_outline() as outline:
            outline.root.extend(OutlineItem(name, index) for name, index in bookmarks.items())
        pdf.docinfo[Name.Title] = title
        pdf.docinfo[Name.Creator] = "Matinee"
        pdf.Root.Lang = "en-GB"
        pdf.Root.PageMode = Name.UseOutlines
        sides = f"/DuplexFlip{setup.flip.title()}Edge" if setup.duplex else "/Simplex"
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name(sides), DisplayDocTitle=True)
        file = io.BytesIO()
        pdf.save(file, deterministic_id=True, min_version="1.7")
        return file.getvalue()
