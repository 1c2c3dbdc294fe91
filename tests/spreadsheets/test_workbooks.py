import io
import random
import tracemalloc
import zipfile
from contextlib import suppress
from datetime import datetime, time

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import matinee
from matinee import MatineeError
from matinee.spreadsheets import read_tabs, workbook
from tests.spreadsheets.support import ods, ods_cell, ods_row
from tests.support import DATA

SIGN_UPS = DATA / "sign-ups"
SATURDAY = datetime(2027, 4, 17, 14, 5)


def example(name):
    return read_tabs(SIGN_UPS / name, lambda cells: 0)


def column(*values, pattern="General"):
    book = openpyxl.Workbook()
    for row, value in enumerate(values, 1):
        book.active.cell(row, 1, value).number_format = pattern
    return book


def raw(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def texts(content):
    return [row.cells[0] for row in workbook.read(content)[0].rows]


def edited(content, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (SATURDAY, "ddd h:mm AM/PM", "Sat 2:05 PM"),
        (SATURDAY, "dd/mm/yyyy hh:mm", "17/04/2027 14:05"),
        (SATURDAY, '[$-809]dddd\\ d mmmm "at" h"h"mm;@', "Saturday 17 April at 14h05"),
        (SATURDAY, "m/d/yy h:mm", "2027-04-17 14:05"),  # built in, and displayed by the computer's region
        (time(9, 30), "h:mm", "9:30"),
        (time(9, 30), "hh:mm:ss", "09:30"),
        (datetime(2027, 4, 17, 9), "yyyy-mm-dd h:mm:ss", "2027-04-17 09:00"),
        (time(0, 30), "h:mm AM/PM", "12:30 AM"),
        (1.5, "[h]:mm", "36:00"),
        (3, '0 "days";[Red]0', "3"),
        (1e18, "d mmm", "1e+18"),
        (True, "General", "True"),
        (10.3, "0.00", "10.30"),
        ("_x0141_ucja", "General", "Łucja"),
    ],
)
def test_a_cell_is_read_as_it_is_displayed(value, pattern, shown):
    assert texts(raw(column(value, pattern=pattern))) == [shown]


@pytest.mark.parametrize(
    ("days", "pattern"),
    [([(4, 17), (4, 24)], "ddd h:mm"), ([(4, 11), (4, 17)], "ddd h:mm"), ([(1, 2), (2, 1)], "mm/dd/yyyy")],
)
def test_a_display_that_would_merge_or_reorder_dates_is_not_used(days, pattern):
    values = [datetime(2027, *day, 10) for day in days]
    assert texts(raw(column(*values, pattern=pattern))) == [f"{value:%Y-%m-%d} 10:00" for value in values]


def test_dates_counted_from_1904():
    book = column(SATURDAY, pattern="d mmm yyyy")
    book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
    assert texts(raw(book)) == ["17 Apr 2027"]


def test_hidden_and_struck_rows():
    struck = TextBlock(InlineFont(strike=True), "Cat")
    book = column("Ana", "Ben", CellRichText(struck), CellRichText(struck, " Dev"), "Eve", "Fay")
    book.active["A2"].font = book.active.row_dimensions[5].font = Font(strike=True)
    book.active.row_dimensions[6].hidden = book.active.row_dimensions[9].hidden = True
    book.active.row_dimensions[4].height = 0.75  # dragged shut
    (tab,) = workbook.read(raw(book))
    assert (set(tab.struck), tab.hidden) == ({2, 3, 5}, {4, 6})
    assert tab.partly_struck == [(4, 0)]


def test_formulas():
    assert example("formula-names.xlsx")[0].unsaved == [(6, 0), (7, 0)]
    content = edited(raw(column("=B1")), b"<v></v>", b"<v/>")
    assert workbook.read(edited(content, b"<v/>", b"<v>0</v>"))[0].unsaved == [(1, 0)]
    assert texts(edited(content, b"<v/>", b"<v>7</v>")) == ["7"]
    assert not workbook.read(edited(content, b'<c r="A1"', b'<c r="A1" t="str"'))[0].unsaved


def test_error_cells_are_read_as_their_text():
    rows = example("error-cells.xlsx")[0].rows
    assert (rows[3].cells[2], rows[5].cells[0]) == ("#N/A", "#REF!")


def test_a_web_page_is_named():
    with pytest.raises(MatineeError, match="web page"):
        example("html-div.xls")


def test_far_cells_cost_little():
    first, other = example("stray-cell.xlsx")
    assert (len(first.rows), first.doubts, "as far as TA1" in other.doubts[0]) == (4, [], True)
    tracemalloc.start()
    tabs = workbook.read((SIGN_UPS / "many-sparse-tabs.xlsx").read_bytes())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [len(tab.rows) for tab in tabs] == [4, 2, *[0] * 5]
    assert peak < 20_000_000


def test_the_limit_on_cells_is_for_the_whole_workbook():
    book = openpyxl.Workbook()
    for tab in (book.active, book.create_sheet()):
        for row in range(1, 4100):
            tab.cell(row, 500, 1)
        tab["A1"] = "Name"
    first, second = workbook.read(raw(book))
    assert (len(first.rows), second.rows, "4,000,000 cells in all tabs" in second.doubts[0]) == (4099, [], True)


def test_marks_in_an_ods_file():
    def row(text, of_row="", of_cell=""):
        return f"<table:table-row {of_row}>{ods_cell(text, of_cell)}</table:table-row>"

    rows = [
        row("#N/A", of_cell='table:formula="of:=NA()"'),
        row("Ben", of_cell='table:style-name="child"'),
        row("Cat", 'table:default-cell-style-name="out"'),
        row('<text:span text:style-name="out">Dev</text:span>'),
        row("Eve", 'table:visibility="filter" table:number-rows-repeated="2"'),
        f'<table:table-row-group table:display="false">{row("Fay")}</table:table-row-group>',
        row("", of_cell='table:formula="of:=[.A2]"'),
        row("", 'table:visibility="collapse" table:number-rows-repeated="1000000"'),
    ]
    styles = (
        '<style:style style:name="out"><style:text-properties style:text-line-through-style="solid"/></style:style>'
        '<style:style style:name="child" style:parent-style-name="out"/>'
    )
    (tab,) = workbook.read(ods("".join(rows), styles))
    assert (tab.rows[0].cells, set(tab.struck), tab.hidden, tab.unsaved) == (["#N/A"], {2, 3, 4}, {5, 6, 7}, [(8, 0)])


def test_damage_gets_a_message_and_never_a_crash():
    content, dice, read = raw(column("Ana", SATURDAY, "=A1", pattern="ddd h:mm")), random.Random(1), 0
    for old in (b'r="A2"', b's="1"', b"<v>", b"Target=", b"numFmtId", b"r:id", b"officeDocument", b't="n"', b"ddd"):
        for _ in range(6):
            at = dice.randrange(len(old))
            with suppress(MatineeError):
                read += len(workbook.read(edited(content, old, old[:at] + dice.choice([b"9", b"s"]) + old[at + 1 :])))
    assert 0 < read < 54


def test_a_content_file_with_an_unsaved_formula_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["kind", "text"])
    book.active.append(["=C1", "=C2"])
    book.save(tmp_path / "own.xlsx")
    with pytest.raises(MatineeError, match=r"row 2: .*no saved value"):
        matinee.roll("snakes", "x", content=str(tmp_path / "own.xlsx"))


def test_typed_values_and_comments_in_an_ods_file():
    note = "<office:annotation><text:p>Cancelled</text:p></office:annotation><text:p>Ada</text:p>"
    cells = [
        f'<table:table-cell office:value-type="string">{note}</table:table-cell>',
        ods_cell("WAHR", 'office:value-type="boolean" office:boolean-value="true"'),
        ods_cell("", 'office:value-type="date" office:date-value="2027-04-17T10:00:00"'),
        ods_cell("Ben</text:p><text:p>Cy"),
    ]
    (tab,) = workbook.read(ods(ods_row(*cells)))
    assert tab.rows[0].cells == ["Ada", "True", "2027-04-17 10:00", "Ben Cy"]
    assert (tab.comments, tab.lines) == ({1: "Cancelled"}, {"Ben Cy": ["Ben", "Cy"]})


def test_a_strict_workbook_and_one_with_invalid_styles():
    content = raw(column("Ana", SATURDAY, pattern="ddd h:mm"))
    strict = edited(content, b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/")
    assert texts(strict) == texts(edited(content, b"<fills ", b"<fills odd='1' ")) == ["Ana", "Sat 14:05"]


def test_a_filter_that_openpyxl_finds_invalid():
    odd = b'<autoFilter ref="A1"><filterColumn colId="0"><customFilters><customFilter val="Ana"/>'
    odd += b"</customFilters></filterColumn></autoFilter>"
    assert texts(edited(raw(column("Ana")), b"</sheetData>", b"</sheetData>" + odd)) == ["Ana"]


def test_a_list_that_starts_far_from_the_corner_keeps_its_places():
    book = openpyxl.Workbook()
    book.active["C4"], book.active["D5"] = "Name", "Ada"
    assert workbook.read(raw(book))[0].rows == [(4, ["", "", "Name"]), (5, ["", "", "", "Ada"])]
