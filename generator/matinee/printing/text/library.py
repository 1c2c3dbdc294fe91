"""The fonts that a press has opened: the bundled ones, those that the user gave, and those on this machine."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from matinee.base.memo import Memo
from matinee.printing.text import fallbacks
from matinee.printing.text.fallbacks import Fallbacks, Typeface
from matinee.printing.text.fonts import Font

if TYPE_CHECKING:
    from matinee.printing.text.shaping import Phrase


class FontLibrary:
    def __init__(self, choices: Fallbacks = Fallbacks()) -> None:  # noqa: B008 (it is immutable)
        self.given, self.language = choices
        self.phrases: Memo[Phrase] = Memo(2048)
        self._bundled = Memo[Font](32)
        self._typefaces = Memo[Typeface | None](4096)
        self._found = Memo[Typeface | None](4096)

    def font(self, name: str) -> Font:
        return self._bundled.get(name, lambda: Font(name))

    def helper(self, letters: str, *, bold: bool) -> Typeface | None:
        """Find the first font that has all of some letters which the bundled fonts lack."""

        def search() -> Typeface | None:
            return next((face for face in self._candidates(bold) if face and face.covers(letters)), None)

        return self._found.get((letters, bold), search)

    def _candidates(self, bold: bool) -> Iterator[Typeface | None]:
        yield from map(self._typeface, self.given)
        yield from map(self._typeface, sorted(self._installed, key=lambda file: fallbacks.rank(file, bold=bold)))

    def _typeface(self, file: str) -> Typeface | None:
        return self._typefaces.get(file, lambda: fallbacks.open_typeface(file))

    @cached_property
    def _installed(self) -> list[str]:
        return fallbacks.installed()
