"""Taking pages back out of a file that a `Binder` wrote. It can read no other PDF.

A late change merges every table's pages again, and a general PDF library takes over ten times as long to read them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from matinee.printing.pdf.objects import Page, PdfObject

_PAGE = re.compile(rb"/Type/Page/Parent \d+ 0 R /MediaBox\[0 0 (\S+) (\S+)\] /Contents\[(.*?) \] (.*)", re.DOTALL)
_REFERENCE = re.compile(rb" (\d+) 0 R\b ?")
_RESOURCES = b"/Resources<< "  # whatever is listed after this is named for its content


class PageReader:
    """It reads each named font and form once, however many files hold it."""

    def __init__(self) -> None:
        self._known: dict[str, PdfObject] = {}

    def pages(self, file: bytes) -> list[Page]:
        objects = [b"", *_objects(file)]  # they are numbered from 1
        found = (_PAGE.match(each, 2, len(each) - 2) for each in objects)
        return [self._page(page, objects) for page in found if page]

    def _page(self, found: re.Match[bytes], objects: Sequence[bytes]) -> Page:
        width, height, contents, resources = found.groups()
        streams = [self._object(int(number), objects) for number in contents.split()[::3]]
        return Page(float(width), float(height), streams, self._entries(resources, objects))

    def _object(self, number: int, objects: Sequence[bytes], name: str = "") -> PdfObject:
        if name in self._known:
            return self._known[name]
        head, has_stream, rest = objects[number].partition(b"\nstream\n")
        if has_stream:
            entries, stream = head[2 : head.rindex(b"/Filter/FlateDecode")], rest.removesuffix(b"\nendstream")
        else:
            entries, stream = head[2:-2], None
        made = PdfObject(self._entries(entries, objects), stream, name)
        if name:
            self._known[name] = made
        return made

    def _entries(self, text: bytes, objects: Sequence[bytes]) -> list[bytes | PdfObject]:
        """Put each object that the text refers to in its place."""
        *pairs, last = _REFERENCE.split(text)
        entries, are_named = list[bytes | PdfObject](), False
        for words, number in zip(pairs[::2], pairs[1::2], strict=True):
            are_named = are_named or _RESOURCES in words
            name = words.rpartition(b"/")[2].decode() if are_named else ""
            entries += [words, self._object(int(number), objects, name)]
        return [*entries, last] if last else entries


def _objects(file: bytes) -> Iterator[bytes]:
    """Cut a file at the places that its cross-reference table lists. The objects lie there in order."""
    table = int(file[file.rindex(b"startxref") :].split()[1])
    starts = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", file[table:])]
    for start, end in pairwise([*starts, table]):
        yield file[file.index(b"\n", start) + 1 : end - len(b"\nendobj\n")]
