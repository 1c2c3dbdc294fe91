"""PDF objects as plain data, which can be cached, passed between processes and bound into any number of files.

Every font and form is named for its content. So a file needs one object of each name, wherever its pages came from.
"""

import hashlib
import zlib
from collections.abc import Iterable, Sequence

import msgspec


class PdfObject(msgspec.Struct, array_like=True):
    """A dictionary's entries in PDF syntax, with the objects that they refer to in place, and its stream if any."""

    entries: list["bytes | PdfObject"]
    stream: bytes | None = None  # compressed
    name: str = ""  # where it is shared


class Page(msgspec.Struct, array_like=True):
    width: float  # points
    height: float
    contents: list[PdfObject]
    resources: list[bytes | PdfObject]


def content_name(kind: str, content: bytes) -> str:
    return f"{kind}.{hashlib.sha256(content).hexdigest()[:14]}"


def stream(content: bytes, entries: str = "") -> PdfObject:
    return PdfObject([entries.encode()], zlib.compress(content))


def resources(
    fonts: Iterable[PdfObject] = (), forms: Iterable[PdfObject] = (), states: Iterable[PdfObject] = ()
) -> list[bytes | PdfObject]:
    """Make the Resources entry of a page or a form."""
    entries: list[bytes | PdfObject] = [b"/Resources<<"]
    for kind, objects in ((b"/ExtGState", states), (b"/Font", fonts), (b"/XObject", forms)):
        by_name = {each.name: each for each in objects}
        if by_name:
            listed = (part for name in sorted(by_name) for part in (f"/{name}".encode(), by_name[name]))
            entries += [kind + b"<<", *listed, b">>"]
    return [*entries, b">>"]


def form(name: str, operators: bytes, box: str, uses: Sequence[bytes | PdfObject]) -> PdfObject:
    """Make a drawing that pages call by its name. It clips whatever lies outside its box."""
    return PdfObject([f"/Subtype/Form/BBox[{box}]".encode(), *uses], zlib.compress(operators), name)


def text_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be').hex()}>"


def unicode_map(texts: Iterable[tuple[int, str]], digits: int = 2) -> PdfObject:
    """Make the table that lets a font's text be searched and copied, from each code and what it stands for."""
    pairs = [f"<{code:0{digits}x}> <{text.encode('utf-16-be').hex()}>" for code, text in texts]
    hundreds = (pairs[first : first + 100] for first in range(0, len(pairs), 100))  # the most that one block may hold
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Matinee def /CMapType 2 def",
        f"1 begincodespacerange <{'0' * digits}> <{'f' * digits}> endcodespacerange",
        *(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in hundreds),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return stream("\n".join(lines).encode())
