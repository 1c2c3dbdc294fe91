"""A game's colours and type scale, defined once for sheets, cards and maps."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# Files in fonts/. These cover Latin, Greek and Cyrillic, and stand in where a display face lacks a letter.
TEXT = "NotoSans-SemiCondensed"
BOLD = "NotoSans-SemiCondensedBold"
ITALIC = "NotoSans-SemiCondensedItalic"
NAMES = "NotoSans-ExtraCondensedExtraBold"
MONO = "B612Mono-Regular"
MONO_BOLD = "B612Mono-Bold"


class OwnFace(str):
    """The name of a font that a game brings with it. It is named for its content, and carries its file."""

    data: bytes

    @classmethod
    def of(cls, data: bytes) -> "OwnFace":
        face = cls(f"Own{hashlib.sha256(data).hexdigest()[:10]}-Bold")
        face.data = data
        return face


class Colour(NamedTuple):
    full: str
    low: str  # a grey, for low ink
    topic: str = ""  # if a kit leaves this out, no drawn shape is filled with the colour. Keep it out of templates


@dataclass(frozen=True)
class Style:
    face: str
    size: float  # points
    floor: float | None = None  # the smallest size that fitting may use, where it may shrink the text at all
    leading: float = 1.22
    caps: bool = False
    tracking: float = 0.0  # ems
    condenses: bool = False  # whether fitting may narrow the letters, when the floor is not small enough


def basic_colours(*, ink: str, soft: str, rule: str, bleed: str, band: str) -> dict[str, Colour]:
    """Give the colours that every theme needs, each with its usual grey. A game adds its own to them."""
    return {
        "paper": Colour("#ffffff", "#ffffff"),
        "ink": Colour(ink, "#2b2b2b"),
        "soft": Colour(soft, "#555555"),  # quieter type
        "rule": Colour(rule, "#b4b4b4"),  # faint lines
        "bleed": Colour(bleed, "#f1f1f1"),  # the border that runs past a card's cut
        "band": Colour(band, "#ffffff"),  # behind a title. In low ink it is only an outline
        "on-band": Colour("#ffffff", "#2b2b2b"),
    }


Meaning = Literal[
    "strong",  # bold words
    "title",  # in a table's row of headers, a heading for the whole table
    "major",  # an h2 that starts a section. Any other is a subheading
    "aside",  # quieter words
    "note",  # words in a heading that are not part of its title
    "step",  # the number of a step, which runs into its words
    "disc",  # a number that a handout puts in a disc
    "panel",  # a handout frames it
    "tinted",  # a handout tints it
]
# The classes that a game's templates use for these, unless its theme says otherwise.
USUAL_MEANINGS: dict[Meaning, tuple[str, ...]] = {
    "strong": ("sign", "strong", "heading", "banner"),
    "title": ("heading",),
    "major": ("ruled",),
    "aside": ("aside",),
    "note": ("aside", "body"),
    "step": ("step",),
    "disc": ("step",),
    "panel": ("panel", "tint"),
    "tinted": ("tint",),
}


@dataclass(frozen=True, eq=False)
class Theme:
    colours: Mapping[str, Colour]
    styles: Mapping[str, Style]
    # What the CSS classes of a game's templates mean, for large print and handouts, which have none of their layout.
    meanings: Mapping[Meaning, tuple[str, ...]] = field(default_factory=USUAL_MEANINGS.copy)

    def palette(self, ink: str, without: Collection[str] = ()) -> dict[str, str]:
        """Give each colour's value, which is blank for one whose topic is left out."""
        values = {name: colour.low if ink == "low" else colour.full for name, colour in self.colours.items()}
        return values | {name: "" for name, colour in self.colours.items() if colour.topic in without}


# What printing itself draws with. A game's theme must have them all.
BASIC_COLOURS = tuple(basic_colours(ink="", soft="", rule="", bleed="", band=""))
BASIC_STYLES = ("title", "body")
