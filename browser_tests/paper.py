"""Reading PDFs back, and making the same ones on the command line."""

import subprocess
import sys
from pathlib import Path

import pypdfium2


def matinee(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "matinee", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def command_line_kit(folder: Path, game: str, *options: object) -> Path:
    matinee("kit", game, "--seed", "friday", "--for-browser", "--out", folder / "kit", *options)
    return folder / "kit"


def text_of(pdf: bytes) -> str:
    """Give all the words, in lower case because some are printed in capitals."""
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    return " ".join(" ".join(pages).casefold().split())


def assert_same_pages(pdf: bytes, expected: Path) -> None:
    """Two builds of zlib may compress the same page differently, so unequal files are compared by their pixels."""
    if pdf != expected.read_bytes():
        assert _pixels(pdf) == _pixels(expected.read_bytes())


def _pixels(pdf: bytes) -> list[int]:
    return [hash(bytes(page.render().buffer)) for page in pypdfium2.PdfDocument(pdf)]
