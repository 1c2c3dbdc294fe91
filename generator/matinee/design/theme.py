"""A game's colours and type scale, defined once for sheets, cards and maps."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

# Files in fonts/. These cover Latin, Greek and Cyrillic, and stand in where a display face lacks a letter.
TEXT = "NotoSans-SemiCondensed"
BOLD = "NotoSans-SemiCondensedBold"
ITALIC = "NotoSans-SemiCondensedItalic"
NAMES = "NotoSans-ExtraCondensedExtraBold"
MONO = "B612Mono-Regular"
MONO_BOLD = "B612Mono-Bold"


class Colour(NamedTuple):
    full: str
    low: str  # a grey, for --ink low


@dataclass(frozen=True)
class Style:
    face: str
    size: float  # points
    floor: float | None = None  # the smallest size that fitting may use, where it may shrink the text at all
    leading: float = 1.22
    caps: bool = False
    tracking: float = 0.0  # ems


@dataclass(frozen=True)
class Theme:
    """Printing itself relies on the colours `ink`, `paper` and `bleed`."""

    colours: Mapping[str, Colour]
    styles: Mapping[str, Style]

    def palette(self, ink: str) -> dict[str, str]:
        return {name: colour.low if ink == "low" else colour.full for name, colour in self.colours.items()}
