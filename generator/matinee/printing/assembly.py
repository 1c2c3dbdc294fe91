"""Joining blanks and drawings into the finished files, with pikepdf."""

import io
from collections.abc import Mapping, Sequence

from pikepdf import Dictionary, Name, Object, OutlineItem, Pdf

from matinee.pieces import Entry
from matinee.printing.job import Job


def assemble(job: Job, drawn: bytes, blanks: bytes | None, underlays: Mapping[int, int]) -> dict[str, bytes]:
    """kit.pdf and its parts. `underlays` gives the blank behind each sheet's page, both counted from 0."""
    # Each Pdf stays open while another holds its objects.
    with Pdf.open(io.BytesIO(drawn)) as pages, Pdf.open(io.BytesIO(blanks)) if blanks else Pdf.new() as backs:
        forms = [pages.copy_foreign(page.as_form_xobject()) for page in backs.pages]
        for index, blank in underlays.items():
            _underlay(pages, index, forms[blank], job.paper.zoom)
        files = {"kit.pdf": job.contents, **job.parts()}
        return {name: _bind(job, pages, entries) for name, entries in files.items()}


def _underlay(pdf: Pdf, index: int, form: Object, zoom: float) -> None:
    # Not Page.add_underlay, whose random resource names would change the bytes on every run.
    page = pdf.pages[index]
    page.add_resource(form, Name.XObject, Name.Blank)
    page.contents_add(f"q {zoom:.6f} 0 0 {zoom:.6f} 0 0 cm /Blank Do Q\n".encode(), prepend=True)


def _bind(job: Job, source: Pdf, entries: Sequence[Entry]) -> bytes:
    with Pdf.new() as pdf:
        with pdf.open_outline() as outline:
            for entry in entries:
                start = len(pdf.pages)
                pdf.pages.extend(source.pages[entry.first - 1 : entry.last])
                outline.root.append(OutlineItem(entry.piece.title, start))
        pdf.docinfo[Name.Title] = f"{job.title}, kit {job.code}"
        pdf.docinfo[Name.Creator] = "Matinee"
        pdf.Root.Lang = "en-GB"
        pdf.Root.PageMode = Name.UseOutlines
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
        file = io.BytesIO()
        pdf.save(file, deterministic_id=True, min_version="1.7")
        return file.getvalue()
