"""The marks in an XLSX file, which openpyxl finds. Its own loader would hold every cell, so its parts are used."""

import io
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.comments.comment_sheet import CommentSheet
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.worksheet._reader import ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, COMMENTS_NS, SHARED_STRINGS, SHEET_MAIN_NS

from matinee.spreadsheets.dates import BY_REGION
from matinee.spreadsheets.grid import TooLarge
from matinee.spreadsheets.marks import Marks

_FORMATS = BUILTIN_FORMATS | dict.fromkeys((14, 22, *range(27, 37), *range(50, 59)), f"{BY_REGION}d")
_VALUE, _FORMULA, _INLINE, _STRING, _STRIKE = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("v", "f", "is", "si", "strike"))
_YES = ("1", "true")


def read(raw: bytes) -> dict[str, Marks]:
    book: Any = ExcelReader(io.BytesIO(raw), read_only=True, keep_links=False)
    book.read_manifest()
    book.read_workbook()
    tabs = {tab.name: link.target for tab, link in book.parser.find_sheets() if link.Type.endswith("/worksheet")}
    if len(set(tabs.values())) < len(tabs):  # one part would be read many times over
        raise TooLarge
    strings, styles = list(_strings(book)), _styles(book)
    return {name: _Tab(book, path, strings, styles).marks() for name, path in tabs.items()}


def _text(string: Element) -> str | CellRichText:
    """Give a cell's text, in runs only if it matters, since they are slow to read."""
    return "".join(string.itertext()) if next(string.iter(_STRIKE), None) is None else CellRichText.from_tree(string)


def _strings(book: Any) -> Iterator[str | CellRichText]:
    if part := book.package.find(SHARED_STRINGS):
        for _, element in iterparse(book.archive.open(part.PartName[1:])):
            if element.tag == _STRING:
                yield _text(element)
                element.clear()


def _styles(book: Any) -> dict[str, tuple[str, bool]]:
    """Give each style's number format, and whether it strikes text through. Exports' other styles are often invalid."""
    root = fromstring(book.archive.read(ARC_STYLE) if ARC_STYLE in book.valid_files else "<none/>")
    formats = _FORMATS | {
        int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in root.findall("{*}numFmts/*")
    }
    fonts = enumerate(root.findall("{*}fonts/*"))
    struck = {n for n, font in fonts for strike in font.iter(_STRIKE) if strike.get("val", "1") in _YES}
    return {
        str(n): (formats.get(int(style.get("numFmtId", 0)), ""), int(style.get("fontId", 0)) in struck)
        for n, style in enumerate(root.findall("{*}cellXfs/*"))
    }


class _Tab(WorkSheetParser):  # type: ignore[misc]
    col_counter: int

    def __init__(
        self, book: Any, path: str, strings: list[str | CellRichText], styles: dict[str, tuple[str, bool]]
    ) -> None:
        super().__init__(book.archive.open(path), [])
        self._book, self._path, self._strings, self._styles, self._marks = book, path, strings, styles, Marks()

    def marks(self) -> Marks:
        marks, archive = self._marks, self._book.archive
        for _, element in iterparse(self.source):  # `parse` would refuse a filter or a print setting that it finds odd
            if element.tag == ROW_TAG:
                number, _ = self.parse_row(element)
                if element.get("hidden") in _YES or element.get("ht", "").partition(".")[0] in ("0", "1", "2"):
                    marks.hidden.add(number)
                self.row_dimensions.clear()
                element.clear()
            elif element.tag.endswith("}mergeCell"):
                left, top, _, bottom = range_boundaries(element.attrib["ref"])
                marks.merges.append((top, left - 1, bottom))
        if (links := get_rels_path(self._path)) in self._book.valid_files:
            for link in get_dependents(archive, links).find(COMMENTS_NS):
                for name, comment in CommentSheet.from_tree(fromstring(archive.read(link.target))).comments:
                    number, column = coordinate_to_tuple(name)
                    marks.comments[number, column - 1] = comment.text
        return marks

    def parse_cell(self, element: Any) -> Any:
        name, marks = element.get("r"), self._marks
        row, self.col_counter = coordinate_to_tuple(name) if name else (self.row_counter, self.col_counter + 1)
        place, kind, saved = (row, self.col_counter - 1), element.get("t", "n"), element.findtext(_VALUE)
        if element.find(_FORMULA) is not None:
            # A formula may really give empty text. Some programs save 0 for each, and ask to have it worked out.
            is_blank = not saved and not (kind == "str" and saved is not None)
            if is_blank or (saved == "0" and getattr(self._book.wb.calculation, "fullCalcOnLoad", False)):
                marks.unsaved.append(place)
                marks.shown[place] = ""
        inline = element.find(_INLINE)
        text = _text(inline) if inline is not None else self._strings[int(saved)] if kind == "s" and saved else saved
        if text is None:
            return
        marks.reach(*place, len(str(text)))
        pattern, is_struck = self._styles.get(element.get("s") or self._row_style(), ("", False))
        if is_struck or not isinstance(text, str):
            runs = [text] if isinstance(text, str) else text
            marks.strike(
                *place, ((str(r), bool(r.font.strike) if isinstance(r, TextBlock) else is_struck) for r in runs)
            )
        if kind == "e":
            marks.shown[place] = saved or ""
        elif kind in ("n", "d") and pattern not in ("", "General"):
            marks.formats[place] = pattern

    def _row_style(self) -> str:
        return str(self.row_dimensions.get(str(self.row_counter), {}).get("s", "0"))
