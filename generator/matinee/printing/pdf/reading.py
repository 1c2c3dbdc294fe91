"""Copying objects from the files that WeasyPrint writes, with pypdf."""

import io
import zlib
from typing import Any

from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, StreamObject

from matinee.printing.pdf.objects import PdfObject

_OWN_KEYS = ("/Filter", "/Length")  # the binder writes these itself


def copied(source: Any) -> PdfObject:
    """Copy a dictionary or a stream, with all that it refers to."""
    kept = ((key, value) for key, value in source.items() if key not in _OWN_KEYS)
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
