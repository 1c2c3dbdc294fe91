"""Binding pages into a PDF file with pypdf, and taking them out of one again.

Every font and form is named for its content. So a file needs one of each name, wherever its pages came from.
"""

import io
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject, TextStringObject

from matinee.printing.layout.imposition import Setup

Page = PageObject
FORM = "/FormXob."  # ReportLab puts this before the name of a form


class _Name(NameObject):
    """pypdf escapes a name letter by letter whenever it writes it. The names of fonts and forms are long, and recur."""

    @cached_property
    def _escaped(self) -> bytes:
        return super().renumber()

    def renumber(self) -> bytes:
        return self._escaped


_name = lru_cache(maxsize=8192)(_Name)


def resources(by_kind: Mapping[str, Mapping[str, Any]]) -> DictionaryObject:
    """List what a page or a form uses, such as the things of the kind "/Font", by their names."""
    listing = DictionaryObject()
    for kind, named in sorted(by_kind.items()):
        if named:
            listing[_name(kind)] = DictionaryObject({_name(name): named[name] for name in sorted(named)})
    return listing


def pages_in(file: bytes) -> Sequence[Page]:
    return PdfReader(io.BytesIO(file)).pages


def empty_page(like: Page) -> Page:
    return PageObject.create_blank_page(None, like.mediabox.width, like.mediabox.height)


class Binder:
    def __init__(self) -> None:
        self._pdf = PdfWriter()
        self._shared: dict[str, Any] = {}

    def __len__(self) -> int:
        return len(self._pdf.pages)

    def add(self, pages: Iterable[Page]) -> None:
        for page in pages:
            added = self._pdf.add_blank_page(page.mediabox.width, page.mediabox.height)
            added[_name("/Resources")] = self._resources(page["/Resources"])
            for key in ("/Contents", "/Annots"):
                if key in page:
                    added[_name(key)] = self._copy(page[key])
            if "/Annots" in page:
                added[_name("/Tabs")] = _name("/R")  # the Tab key goes along each row of fields

    def let_go(self) -> None:
        """Forget the files that the pages so far came from, which pypdf would otherwise keep in memory."""
        self._pdf.reset_translation()

    def finish(self, title: str, setup: Setup, bookmarks: Mapping[str, int], fields: Any = None) -> bytes:
        """Give the file. `bookmarks` counts pages from 0, and `fields` is the AcroForm of the pages' own file."""
        pdf = self._pdf
        pdf.pdf_header = "%PDF-1.7"
        pdf.metadata = {"/Title": title, "/Creator": "Matinee"}
        pdf.root_object[_name("/Lang")] = TextStringObject("en-GB")
        preferences: Any = pdf.create_viewer_preferences()
        preferences.print_scaling, preferences.display_doctitle = "/None", True
        preferences.duplex = f"/DuplexFlip{setup.flip.title()}Edge" if setup.duplex else "/Simplex"
        for name, number in bookmarks.items():
            pdf.add_outline_item(title=name, page_number=number)
        if bookmarks:
            pdf.page_mode = "/UseOutlines"
        if fields:
            pdf.root_object[_name("/AcroForm")] = self._copy(fields)
        pdf.write(file := io.BytesIO())
        return file.getvalue()

    def _resources(self, source: Any) -> DictionaryObject:
        """What is already in the file is not even read, which is what makes merging quick."""
        used: dict[str, dict[str, Any]] = {}
        for kind in source:
            used[kind] = {}
            for name, thing in source[kind].items():
                if name not in self._shared:
                    self._shared[name] = self._form(thing.get_object()) if name.startswith(FORM) else self._copy(thing)
                used[kind][name] = self._shared[name]
        return resources(used)

    def _form(self, source: Any) -> Any:
        uses = self._resources(source["/Resources"])
        form = source.clone(self._pdf, ignore_fields=["/Resources"])
        form[_name("/Resources")] = uses
        return form.indirect_reference

    def _copy(self, source: Any) -> Any:
        copy = source.get_object().clone(self._pdf)
        return getattr(copy, "indirect_reference", None) or copy


def bind(pages: Iterable[Page], title: str, setup: Setup, bookmarks: Mapping[str, int]) -> bytes:
    binder = Binder()
    binder.add(pages)
    return binder.finish(title, setup, bookmarks)
