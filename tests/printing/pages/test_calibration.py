"""The test sheet, read as a person would read it."""

import pypdfium2 as pdfium
import pytest

from matinee.base.errors import flag
from matinee.design.picture import Group, Shape, Text
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.paper import PAPERS
from matinee.printing.pages.calibration import sides
from tests.support import print_faults


def numbers(marks, place=lambda x, y: (x, y)):
    """Each label's text, and its centre on the page."""
    for mark in marks:
        if isinstance(mark, Text):
            yield mark.spans[0].text, place(*mark.box.centre)
        elif isinstance(mark, Group):
            a, b, c, d, e, f = mark.matrix
            yield from numbers(mark.marks, lambda x, y, m=(a, b, c, d, e, f): place(*_moved(m, x, y)))


def _moved(matrix, x, y):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("applied", [(0, 0), (1, -2)])
def test_the_reading_cancels_the_printers_drift(flip, applied):
    """This printer puts backs 3 mm to the left and 2 mm too high, so it needs 3,-2."""
    paper = PAPERS["a4"]
    front, back = sides(Setup(paper, backs="duplex", flip=flip, back_offset=applied), flag)
    cross = next(mark for mark in front if isinstance(mark, Shape)).path
    level, upright = (stroke.split("h")[0].split("v")[0].split() for stroke in cross.split("M")[1:])
    x, y = float(upright[0]), float(level[1])
    x, y = (paper.width - x, y) if flip == "long" else (x, paper.height - y)
    seen = [(text, at[0] - 3 - x, at[1] - 2 - y) for text, at in numbers(back) if text.lstrip("-").isdigit()]
    assert [text for text, across, _ in seen if abs(across) < 0.01] == ["3"]
    assert [text for text, _, down in seen if abs(down) < 0.01] == ["-2"]


def test_a_shrunken_page_shows_its_scale_at_the_true_lengths():
    front, _ = sides(Setup(PAPERS["a4"], backs="duplex"), flag)
    ticks = [(x - 15) * 0.96 for text, (x, _) in numbers(front) if text == "96%"]
    assert ticks == pytest.approx([150, 152.4, 85.6])


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheet_meets_the_print_standard(cli, tmp_path, paper):
    done = cli("calibrate", "--paper", paper, "--flip", "short")
    (file,) = tmp_path.glob("output/calibration/*.pdf")
    assert (done.status, file.name in done.out, len(pdfium.PdfDocument(file))) == (0, True, 2)
    assert print_faults(file) == []
