"""Reading pages back from the files that Matinee and WeasyPrint write, with pypdf."""

import io
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, StreamObject

from matinee.printing.pdf.objects import Page, PdfObject, resources

_OWN_KEYS = ("/Filter", "/Length")  # the binder writes these itself


class PageReader:
    """It reads each named font and form once, however many files hold it."""

    def __init__(self) -> None:
        self._known: dict[str, PdfObject] = {}

    def pages(self, file: bytes, indexes: Iterable[int] | None = None) -> Iterator[Page]:
        every = PdfReader(io.BytesIO(file)).pages
        for index in range(len(every)) if indexes is None else indexes:
            source: Any = every[index]
            _, _, width, height = map(float, source["/MediaBox"])
            contents = [copied(each.get_object()) for each in source["/Contents"]]
            yield Page(width, height, contents, self._resources(source["/Resources"]))

    def _resources(self, listed: Any) -> list[bytes | PdfObject]:
        fonts, forms, states = (listed.get(kind, {}).items() for kind in ("/Font", "/XObject", "/ExtGState"))
        return resources(*([self._named(*pair) for pair in pairs] for pairs in (fonts, forms, states)))

    def _named(self, key: str, reference: Any) -> PdfObject:
        if (name := key[1:]) not in self._known:
            source = reference.get_object()
            made = copied(source, without="/Resources")
            if "/Resources" in source:
                made.entries += self._resources(source["/Resources"])
            made.name, self._known[name] = name, made
        return self._known[name]


def copied(source: Any, without: str = "") -> PdfObject:
    """Copy a dictionary or a stream, with all that it refers to."""
    kept = ((key, value) for key, value in source.items() if key != without and key not in _OWN_KEYS)
    entries = [part for key, value in kept for part in (key.encode(), *_parts(value))]
    if not isinstance(source, StreamObject):
        return PdfObject(entries)
    # pypdf has no public way to give a stream still compressed, and compressing it again would be slow.
    return PdfObject(entries, source._data if "/Filter" in source else zlib.compress(source.get_data()))


def _parts(value: Any) -> list[bytes | PdfObject]:
    if isinstance(value, IndirectObject):
        target = value.get_object()
        return [copied(target)] if isinstance(target, DictionaryObject) else _parts(target)
    if isinstance(value, DictionaryObject):
        return [b"<<", *copied(value).entries, b">>"]
    if isinstance(value, ArrayObject):
        return [b"[", *(part for item in value for part in _parts(item)), b"]"]
    value.write_to_stream(text := io.BytesIO())
    return [text.getvalue()]
