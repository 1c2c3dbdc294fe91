"""Making a PDF from pages of others, with pikepdf.

Matinee names every font and form for its content. So a file needs one of each name, wherever its pages came from.
"""

import io
from collections.abc import Mapping
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf, Stream, StreamDecodeLevel

from matinee.printing.layout.imposition import Setup

_SHARED = ("/Font", "/ExtGState")


class Binder:
    def __init__(self) -> None:
        self._pdf = Pdf.new()
        self._shared = {kind: self._pdf.make_indirect(Dictionary()) for kind in _SHARED}
        self._names: set[str] = set()
        self._forms: dict[str, Object] = {}
        self._pages = Array()

    def __len__(self) -> int:
        return len(self._pages)

    def add(self, page: Any, underlay: tuple[str, Any, float] | None = None) -> None:
        """`underlay` is a form to go beneath the page: its name, a dictionary that holds it, and its scale."""
        resources, contents = page.Resources, page.Contents
        forms = self._forms_in(resources)
        streams = [self._stream(each) for each in (contents if isinstance(contents, Array) else [contents])]
        if underlay:
            name, form, zoom = underlay
            forms[name] = self._form(name, form)
            streams.insert(0, Stream(self._pdf, f"q {zoom:.6f} 0 0 {zoom:.6f} 0 0 cm {name} Do Q\n".encode()))
        self._append(page.MediaBox, streams, forms)

    def add_blank(self) -> None:
        """The back of the last page."""
        self._append(self._pages[-1].MediaBox, [], {})

    def finish(self, title: str, setup: Setup, bookmarks: Mapping[str, int]) -> bytes:
        pdf = self._pdf
        # Set whole: appending to pdf.pages takes longer with every page.
        pdf.Root.Pages = tree = pdf.make_indirect(Dictionary(Type=Name.Pages, Kids=self._pages, Count=len(self)))
        for page in self._pages:
            page.Parent = tree
        with pdf.open_outline() as outline:
            outline.root.extend(OutlineItem(name, Array([self._pages[n], Name.Fit])) for name, n in bookmarks.items())
        pdf.docinfo[Name.Title] = title
        pdf.docinfo[Name.Creator] = "Matinee"
        pdf.Root.Lang = "en-GB"
        pdf.Root.PageMode = Name.UseOutlines
        sides = f"/DuplexFlip{setup.flip.title()}Edge" if setup.duplex else "/Simplex"
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=Name(sides), DisplayDocTitle=True)
        file = io.BytesIO()
        with pdf:
            pdf.save(file, deterministic_id=True, min_version="1.7", stream_decode_level=StreamDecodeLevel.none)
        return file.getvalue()

    def _append(self, size: Any, streams: list[Object], forms: dict[str, Object]) -> None:
        page = Dictionary(Type=Name.Page, MediaBox=list(size), Contents=streams, Resources=self._resources(forms))
        self._pages.append(self._pdf.make_indirect(page))

    def _resources(self, forms: dict[str, Object]) -> Object:
        return Dictionary({**self._shared, "/XObject": Dictionary(forms)})

    def _forms_in(self, resources: Any) -> dict[str, Object]:
        for kind, shared in self._shared.items():
            if (listed := resources.get(kind)) is not None:
                for name in sorted(listed.keys() - self._names):
                    self._names.add(name)
                    shared[name] = self._copy(listed[name])
        forms = resources.get("/XObject")
        return {} if forms is None else {name: self._form(name, forms) for name in sorted(forms.keys())}

    def _form(self, name: str, holder: Any) -> Object:
        if name not in self._forms:
            source = holder[name]
            form = self._stream(source)
            form.Type, form.Subtype, form.BBox = Name.XObject, Name.Form, list(source.BBox)
            form.Resources = self._resources(self._forms_in(source.Resources))
            self._forms[name] = form
        return self._forms[name]

    def _stream(self, source: Any) -> Object:
        """As it is packed. pikepdf's own copying would keep every source file open until the end."""
        stream = Stream(self._pdf, source.read_raw_bytes())
        if "/Filter" in source:
            stream.Filter = Name.FlateDecode
        return stream

    def _copy(self, source: Any) -> Any:
        if isinstance(source, Stream):
            stream = self._stream(source)
            if "/Length1" in source:
                stream.Length1 = source.Length1
            return stream
        if not isinstance(source, Dictionary | Array):
            return source
        if b" R" not in (text := source.unparse(resolved=True)):
            return Object.parse(text)
        if isinstance(source, Array):
            return Array([self._copy(item) for item in source])
        return self._pdf.make_indirect(Dictionary({key: self._copy(value) for key, value in source.items()}))
