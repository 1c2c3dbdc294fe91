"""A 1960s spy serial's dossier: slate blue, signal orange, geometric type, a typewriter and rubber stamps."""

from dataclasses import replace

from matinee.design.theme import BOLD, ITALIC, MONO, NAMES, TEXT, USUAL_MEANINGS, Colour, Style, Theme, basic_colours

_HEAVY = "Jost-Bold"
_LIGHT = "Jost-Medium"
_TYPED = "CourierPrime-Bold"
_NARROW = "BarlowCondensed-Bold"

COLOURS = basic_colours(ink="#1d2b3a", soft="#5a6e84", rule="#a3b4c6", bleed="#d3deea", band="#3d5a78") | {
    "slate": Colour("#3d5a78", "#444444"),
    "mist": Colour("#e9eff5", "#ffffff"),
    "tint": Colour("#fdebdd", "#ffffff"),
    "signal": Colour("#e24e12", "#444444"),  # type, lines and the red die
    # Large areas, which low ink thins to grey or leaves as an outline.
    "orange": Colour("#f47a2b", "#dddddd"),
    "marked": Colour("#fbc49c", "#d4d4d4"),
    "figure": Colour("#1d2b3a", "#6e6e6e"),
    "skin": Colour("#c3d5e6", "#f0f0f0"),
}

STYLES = {
    "poster": Style(_HEAVY, 40, 20, leading=0.98, caps=True, tracking=0.01),
    "title": Style(_HEAVY, 25, 13, leading=1, caps=True, tracking=0.06),
    "banner": Style(_HEAVY, 17, 10, leading=1.02, caps=True, tracking=0.03),
    "heading": Style(_HEAVY, 12, 8.5, leading=1.05, caps=True, tracking=0.07),
    "sign": Style(_HEAVY, 9, 7, leading=1.05, caps=True, tracking=0.06),
    "spaced": Style(_LIGHT, 9, 7, leading=1.1, caps=True, tracking=0.2),
    "caption": Style(_LIGHT, 7, 6, leading=1.1, caps=True, tracking=0.08),
    "typed": Style(_TYPED, 10.5, 9.5, leading=1.25, tracking=-0.04),
    "typed-names": Style(_TYPED, 10.5, 9.5, leading=1.25, tracking=-0.04, condenses=True),
    "telex": Style(_TYPED, 9, 8, leading=1.08, tracking=-0.05),
    "name": Style(NAMES, 14, 9, leading=1, condenses=True),
    "profile-name": Style(NAMES, 10.5, 8, leading=0.95, condenses=True),
    "narrow": Style(_NARROW, 7.4, 6, leading=0.98),
    # Text on sheets, never under 9.5 pt
    "roomy": Style(TEXT, 10.5, 9.5, leading=1.22),
    "body": Style(TEXT, 9.5),
    "strong": Style(BOLD, 9.5),
    "aside": Style(ITALIC, 9.5),
    "command": Style(MONO, 9.5, 6.5, tracking=-0.03),
    # Text on cards, never under 8 pt
    "card": Style(TEXT, 9, 8, leading=1.13),
    "card-strong": Style(BOLD, 9, 8, leading=1.13),
    "card-aside": Style(ITALIC, 8, leading=1.1),
    "small": Style(TEXT, 8, leading=1.1),
    "small-strong": Style(BOLD, 8, leading=1.1),
}

THEME = Theme(
    COLOURS,
    STYLES,
    USUAL_MEANINGS
    | {"step": ("step", "numeral"), "disc": ("step", "numeral"), "panel": ("panel", "tint", "aware", "memo")},
)


def sized(name: str, size: float, floor: float | None = None) -> Style:
    """Give one of the styles at another size, for drawings that have a scale of their own."""
    return replace(STYLES[name], size=size, floor=floor)
