"""The XML files inside an XLSX or ODS file."""

import io
import zipfile
from collections.abc import Container, Iterator
from functools import lru_cache
from xml.etree import ElementTree

from matinee.spreadsheets.grid import LARGEST, TooLarge


@lru_cache(maxsize=256)
def local(tag: str) -> str:
    """Take the namespace off a tag. Programs differ in which they use."""
    return tag.rpartition("}")[2]


class Parts:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        if sum(member.file_size for member in archive.infolist()) > LARGEST:
            raise TooLarge
        self._archive, self._room = archive, LARGEST
        self._names = {name.replace("\\", "/").casefold(): name for name in archive.namelist()}

    def __contains__(self, path: str) -> bool:
        return path.casefold() in self._names

    def read(self, path: str) -> bytes:
        with self._archive.open(self._names[path.casefold()]) as file:
            raw = file.read(self._room + 1)
        self._room -= len(raw)  # many tabs can point to one part
        if self._room < 0:
            raise TooLarge
        if b"<!DOCTYPE" in raw.replace(b"\0", b""):  # its entities could expand without end
            raise ValueError(path)
        return raw

    def tree(self, path: str) -> ElementTree.Element:
        return ElementTree.fromstring(self.read(path))

    def each(self, path: str, tags: Container[str]) -> Iterator[ElementTree.Element]:
        """Yield some of a part's elements, and empty each one afterwards to save memory."""
        for _, element in ElementTree.iterparse(io.BytesIO(self.read(path))):
            if local(element.tag) in tags:
                yield element
                element.clear()
