"""A PDF's page as pixels, for a screen."""

import threading

import pypdfium2 as pdfium

PDFIUM = threading.Lock()  # PDFium is not safe to share between threads


def pixels(file: bytes, width: int) -> bytes:
    """Draw the first page at a width in pixels. Each pixel is four bytes: red, green, blue and opacity."""
    with PDFIUM, pdfium.PdfDocument(file) as document:
        page = document[0]
        scale = (width - 0.25) / page.get_width()  # PDFium rounds the width up
        bitmap = page.render(scale=scale, rev_byteorder=True, force_bitmap_format=pdfium.raw.FPDFBitmap_BGRA)
        return bytes(bitmap.buffer)
