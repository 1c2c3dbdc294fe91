"""A 1980s video-shop horror: black, one blood red, condensed poster type, a typewriter and a marker pen."""

from matinee.design.theme import BOLD, ITALIC, MONO, NAMES, TEXT, USUAL_MEANINGS, Colour, Style, Theme, basic_colours

_POSTER = "LeagueGothic-Regular"
_TYPED = "CourierPrime-Bold"
_MARKER = "PermanentMarker-Regular"

_BLACK = "#161616"

COLOURS = basic_colours(ink=_BLACK, soft="#5c5c5c", rule="#a8a8a8", bleed="#f3c9cb", band=_BLACK) | {
    "mist": Colour("#ececec", "#ffffff"),
    "tint": Colour("#fdeeee", "#ffffff"),
    "red": Colour("#c4141f", "#555555"),  # type and lines
    # Large areas, which low ink thins to grey.
    "blood": Colour("#d01a24", "#dddddd"),
    "spill": Colour("#d01a24", "#dddddd", topic="gore"),  # where that red is really blood
    "shadow": Colour(_BLACK, "#aaaaaa"),
    "on-blood": Colour("#ffffff", "#2b2b2b"),
    # Skin, light to dark. Even the darkest is well short of ink, so that features show on it.
    "skin-1": Colour("#fce4d2", "#ffffff"),
    "skin-2": Colour("#f2c9a4", "#f5f5f5"),
    "skin-3": Colour("#dfad7b", "#ebebeb"),
    "skin-4": Colour("#c48d5c", "#e0e0e0"),
    "skin-5": Colour("#a87048", "#d4d4d4"),
    "skin-6": Colour("#8b5a3a", "#c8c8c8"),
    "chestnut": Colour("#54301e", "#b4b4b4"),  # hair
    "straw": Colour("#e6cd98", "#eeeeee"),  # fair hair, wood and brass
    "cloth": Colour("#a8a8a8", "#e6e6e6"),
}

STYLES = {
    "poster": Style(_POSTER, 60, 30, leading=0.86, caps=True, tracking=0.005),
    "title": Style(_POSTER, 40, 14, leading=0.95, caps=True, tracking=0.02),
    "banner": Style(_POSTER, 26, 12, leading=0.95, caps=True, tracking=0.03),
    "heading": Style(_POSTER, 18, 11, leading=1, caps=True, tracking=0.04),
    "sign": Style(_POSTER, 13, 9, leading=1, caps=True, tracking=0.06),
    "typed": Style(_TYPED, 7.5, 6.5, leading=1.15, caps=True, tracking=-0.02),
    "scrawl": Style(_MARKER, 20, 9.5, leading=1.05),
    "caption": Style(_MARKER, 13, 8, leading=1.02),
    "name": Style(NAMES, 15, 9, leading=1),
    "owner": Style(NAMES, 10, 6, leading=0.95, condenses=True),
    "seat": Style(NAMES, 14, 6, leading=0.95, condenses=True),
    "billing": Style(NAMES, 13, 8, leading=1.05, caps=True),
    # Text on sheets, never under 9.5 pt
    "tagline": Style(BOLD, 11.5, 9.5, leading=1.15),
    "roomy": Style(TEXT, 10.5, 9.5, leading=1.2),
    "body": Style(TEXT, 9.5),
    "strong": Style(BOLD, 9.5),
    "aside": Style(ITALIC, 9.5),
    "command": Style(MONO, 9.5, 6.5, tracking=-0.03),
    # Text on cards, never under 8 pt
    "card": Style(TEXT, 9.5, 8, leading=1.15),
    "card-strong": Style(BOLD, 9.5, 8, leading=1.15),
    "card-aside": Style(ITALIC, 9, 8, leading=1.08),
    "question": Style(TEXT, 10.5, 8, leading=1.15),
}

THEME = Theme(COLOURS, STYLES, USUAL_MEANINGS | {"disc": ("step", "red")})
