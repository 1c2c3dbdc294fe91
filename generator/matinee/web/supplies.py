"""What printing needs beside its options, for a kit and an event alike: the page's fonts, and any blanks to fetch."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from matinee.base.errors import MatineeError, mention
from matinee.base.files import Upload, digest
from matinee.publish.print_options import FontFiles, PrintOptions


class FontLost(MatineeError):
    """The service has been started again, so the page must send its fonts again."""


class Supplies:
    def __init__(self, before_printing: Callable[[PrintOptions], None]) -> None:
        self._before_printing = before_printing
        self._fonts: dict[str, str] = {}
        self._folder: tempfile.TemporaryDirectory[str] | None = None

    def add_font(self, file: Upload) -> str:
        self._folder = self._folder or tempfile.TemporaryDirectory(prefix="matinee-")
        name = digest(file.data)
        (kept := Path(self._folder.name, name)).write_bytes(file.data)
        try:
            FontFiles().read(mention("font"), kept)
        except MatineeError:
            kept.unlink()
            raise MatineeError(f"{file} is not a TTF, OTF or TTC font that may be embedded in a PDF.") from None
        self._fonts[name] = str(kept)
        return name

    def ready(self, options: PrintOptions, fonts: Sequence[str]) -> PrintOptions:
        """Fetch whatever printing with these options needs, and give them with the fonts that are named."""
        if not self._fonts.keys() >= set(fonts):
            raise FontLost("A font has been lost. Drop the font file on the page again.")
        self._before_printing(options)
        return replace(options, font=tuple(self._fonts[name] for name in fonts))
