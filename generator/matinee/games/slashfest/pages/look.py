"""A 1980s video-shop horror: black, one blood red, condensed poster type, a typewriter and a marker pen."""

from matinee.design.theme import BOLD, ITALIC, MONO, NAMES, TEXT, Colour, Style, Theme

_POSTER = "LeagueGothic-Regular"
_TYPED = "CourierPrime-Bold"
_MARKER = "PermanentMarker-Regular"

COLOURS = {
    "paper": Colour("#ffffff", "#ffffff"),
    "ink": Colour("#161616", "#2b2b2b"),
    "soft": Colour("#5c5c5c", "#555555"),
    "rule": Colour("#a8a8a8", "#b4b4b4"),
    "mist": Colour("#ececec", "#ffffff"),
    "tint": Colour("#fdeeee", "#ffffff"),
    "bleed": Colour("#f3c9cb", "#f1f1f1"),
    "red": Colour("#c4141f", "#555555"),  # type and lines
    # Large areas, which low ink thins to grey or leaves as an outline.
    "blood": Colour("#d01a24", "#dddddd"),
    "shadow": Colour("#161616", "#aaaaaa"),
    "band": Colour("#161616", "#ffffff"),
    "on-band": Colour("#ffffff", "#2b2b2b"),
    "on-blood": Colour("#ffffff", "#2b2b2b"),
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
    "owner": Style(NAMES, 10, 6, leading=0.95),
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

THEME = Theme(COLOURS, STYLES)
