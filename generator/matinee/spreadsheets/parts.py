"""The files inside an XLSX or ODS file, checked against the limits before a library reads them."""

import io
import zipfile
from xml.parsers import expat

from matinee.base.errors import MatineeError
from matinee.spreadsheets.grid import LARGEST, TooLarge

DEEPEST = 100  # spreadsheet programs nest their XML about a dozen deep
_MOST_ELEMENTS = 1_500_000
# Excel's "Strict" files differ from the usual ones in these names, and openpyxl knows only the usual ones.
_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/rel": b"schemas.openxmlformats.org/officeDocument/2006/rel",
    b' conformance="strict"': b"",
}


def checked_copy(raw: bytes) -> bytes:
    """Copy an archive, unpacked. No library then meets a part that was not checked, or is larger than it claims."""
    copy, room, gauge = io.BytesIO(), LARGEST, _Gauge()
    with zipfile.ZipFile(io.BytesIO(raw)) as source, zipfile.ZipFile(copy, "w") as archive:
        if sum(member.file_size for member in source.infolist()) > LARGEST:
            raise TooLarge
        for name in dict.fromkeys(source.namelist()):
            with source.open(name) as file:
                part = file.read(room + 1)
            if (room := room - len(part)) < 0:
                raise TooLarge
            if part and name.casefold().endswith((".xml", ".rels")):
                gauge.check(part)
                for strict, usual in _STRICT.items():
                    part = part.replace(strict, usual)
            archive.writestr(name.replace("\\", "/"), part)
    return copy.getvalue()


class _Gauge:
    def __init__(self) -> None:
        self._depth = self._elements = 0

    def check(self, part: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler = self._refuse  # an entity can expand without end
        parser.Parse(part, True)

    def _start(self, *_: object) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > DEEPEST:
            raise MatineeError(f"This workbook's XML is nested more than {DEEPEST} deep. Save it again, or as CSV.")
        if self._elements > _MOST_ELEMENTS:
            raise TooLarge

    def _end(self, *_: object) -> None:
        self._depth -= 1

    def _refuse(self, *_: object) -> None:
        raise ValueError("an entity")
