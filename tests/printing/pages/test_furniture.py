"""Cut marks and check bars, measured on the rendered page."""

from itertools import groupby

import pypdfium2 as pdfium
import pytest

import matinee
from tests.support import picture

DPI = 508  # 20 pixels a millimetre


def dark_runs(pixels):
    """The start and length, in millimetres, of each inked run in a line of pixels."""
    runs, at = [], 0
    for dark, run in groupby(pixel < 150 for pixel in pixels):
        length = len(list(run))
        if dark:
            runs.append((at / 20, length / 20))
        at += length
    return runs


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_crosses_and_check_bars_are_true(friday, tmp_path, paper, width, height):
    matinee.render(friday, tmp_path, only="attack-cards", paper=paper)
    image = picture(pdfium.PdfDocument(tmp_path / "kit.pdf")[0], DPI).convert("L")

    def row(y):
        return dark_runs(image.getpixel((x, round(y * 20))) for x in range(image.width))

    def column(x):
        return dark_runs(image.getpixel((round(x * 20), y)) for y in range(image.height))

    left, top = (width - 3 * 63.5) / 2, (height - 3 * 88.9) / 2
    uprights = [start + length / 2 for start, length in row(top + 1) if left - 1 < start < width - left + 1]
    assert uprights == pytest.approx([left + 63.5 * n for n in range(4)], abs=0.1)
    levels = [start + length / 2 for start, length in column(left + 1) if top - 1 < start < height - top + 1]
    assert levels == pytest.approx([top + 88.9 * n for n in range(4)], abs=0.1)

    bars = sorted(length - 0.2 for _, length in (row if paper == "a4" else column)(8.8) if length > 20)
    assert bars == pytest.approx([50, 50.8], abs=0.1)
