"""Binding pages into a PDF file. This is the one way that files are written, on every platform."""

import io
from collections.abc import Iterable, Mapping, Sequence

import pydyf

from matinee.printing.layout.imposition import Setup
from matinee.printing.pdf.objects import Page, PdfObject, text_string


class _Written(pydyf.Object):  # type: ignore[misc]
    data = b""


class Binder:
    def __init__(self) -> None:
        self._pdf = pydyf.PDF()
        self._references: dict[str, bytes] = {}
        self._pages: list[bytes] = []

    def __len__(self) -> int:
        return len(self._pages)

    def add(self, page: Page, fields: Sequence[PdfObject] = ()) -> None:
        size = f"/MediaBox[0 0 {page.width:.7g} {page.height:.7g}]".encode()
        entries = [b"/Type/Page/Parent", self._pdf.pages.reference, size, b"/Contents[", *page.contents, b"]"]
        entries += page.resources
        if fields:
            entries += [b"/Tabs/R/Annots[", *fields, b"]"]
        written = _Written()
        written.data = b"<<%b>>" % self._joined(entries)
        self._pdf.add_page(written)
        self._pages.append(written.reference)

    def finish(
        self, title: str, setup: Setup, bookmarks: Mapping[str, int], form: Sequence[bytes | PdfObject] = ()
    ) -> bytes:
        """Give the file. `bookmarks` counts pages from 0, and `form` holds the entries of an AcroForm."""
        sides = f"/DuplexFlip{setup.flip.title()}Edge" if setup.duplex else "/Simplex"
        self._pdf.info.update(Title=text_string(title), Creator="(Matinee)")
        catalog = self._pdf.catalog
        catalog.update(Lang="(en-GB)", ViewerPreferences=f"<</PrintScaling/None/Duplex{sides}/DisplayDocTitle true>>")
        if bookmarks:
            catalog.update(Outlines=self._outline(bookmarks), PageMode="/UseOutlines")
        if form:
            catalog["AcroForm"] = b"<<%b>>" % self._joined(form)
        self._pdf.write(file := io.BytesIO(), identifier=True)
        return file.getvalue()

    def _joined(self, entries: Iterable[bytes | PdfObject]) -> bytes:
        return b" ".join([part if isinstance(part, bytes) else self._reference(part) for part in entries])

    def _reference(self, source: PdfObject) -> bytes:
        if known := self._references.get(source.name):
            return known
        written, entries = _Written(), self._joined(source.entries)
        if source.stream is None:
            written.data = b"<<%b>>" % entries
        else:
            packing = b"/Filter/FlateDecode/Length %d" % len(source.stream)
            written.data = b"<<%b%b>>\nstream\n%b\nendstream" % (entries, packing, source.stream)
        self._pdf.add_object(written)
        reference: bytes = written.reference
        if source.name:
            self._references[source.name] = reference
        return reference

    def _outline(self, bookmarks: Mapping[str, int]) -> bytes:
        root = pydyf.Dictionary({"Type": "/Outlines", "Count": len(bookmarks)})
        items = [
            pydyf.Dictionary({"Title": text_string(title), "Dest": b"[%b/Fit]" % self._pages[number]})
            for title, number in bookmarks.items()
        ]
        for each in (root, *items):
            self._pdf.add_object(each)
        root.update(First=items[0].reference, Last=items[-1].reference)
        for n, item in enumerate(items):
            item["Parent"] = root.reference
            if n:
                item["Prev"], items[n - 1]["Next"] = items[n - 1].reference, item.reference
        reference: bytes = root.reference
        return reference


def bind(pages: Iterable[Page], title: str, setup: Setup, bookmarks: Mapping[str, int]) -> bytes:
    binder = Binder()
    for page in pages:
        binder.add(page)
    return binder.finish(title, setup, bookmarks)
