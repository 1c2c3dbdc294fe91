"""The paperwork of an airline with a snake problem: navy, one venom green, and a cockpit monospace."""

from matinee.theme import BOLD, ITALIC, MONO, MONO_BOLD, NAMES, TEXT, Colour, Style, Theme

_LIVERY = "BarlowCondensed-ExtraBoldItalic"
_SIGNAGE = "BarlowCondensed-Bold"

COLOURS = {
    "paper": Colour("#ffffff", "#ffffff"),
    "ink": Colour("#14284b", "#000000"),
    "soft": Colour("#4d5d7a", "#444444"),
    "rule": Colour("#a9b4c8", "#aaaaaa"),
    "sky": Colour("#e9eef6", "#ffffff"),
    "venom": Colour("#9bd22f", "#e2e2e2"),
    "tint": Colour("#eef8d9", "#ffffff"),
    # Solid navy in colour, and an outline in low ink.
    "band": Colour("#14284b", "#ffffff"),
    "on-band": Colour("#ffffff", "#000000"),
    "venom-on-band": Colour("#9bd22f", "#000000"),
    "figure": Colour("#14284b", "#777777"),
}

STYLES = {
    "poster": Style(_LIVERY, 68, leading=0.84, caps=True),
    "title": Style(_LIVERY, 30, 16, leading=1, caps=True),
    "brand": Style(_LIVERY, 18, 10, leading=1, caps=True, tracking=0.01),
    "heading": Style(_LIVERY, 14, 10, leading=1.05, caps=True, tracking=0.015),
    "sign": Style(_SIGNAGE, 10.5, 8, leading=1, caps=True, tracking=0.04),
    "figures": Style(_SIGNAGE, 40, 16, leading=1, caps=True),
    "numeral": Style(_SIGNAGE, 18, 9, leading=1),
    "tent": Style(NAMES, 46, 16, leading=1.1),
    "name": Style(NAMES, 26, 11, leading=1.1),
    "listed": Style(NAMES, 12.5, 9.5, leading=1.1),
    "story": Style(BOLD, 15, 10, leading=1.2),
    "lead": Style(TEXT, 11.5, 9.5),
    "body": Style(TEXT, 9.5),
    "strong": Style(BOLD, 9.5),
    "aside": Style(ITALIC, 9.5),
    "roomy": Style(TEXT, 10.5, 9.5, leading=1.2),
    "goal": Style(BOLD, 10.5, 9.5),
    "hiss": Style(ITALIC, 13, 9.5, leading=1.3),
    "seat": Style(_SIGNAGE, 34, 16, leading=1),
    "code": Style(_SIGNAGE, 30, 12, leading=1, caps=True),
    "caption": Style(TEXT, 9.5, 8, leading=1.14),
    "cost": Style(_LIVERY, 22, 12, leading=1, caps=True),
    "time": Style(_SIGNAGE, 14, 9, leading=1),
    "command": Style(MONO, 9, 6.5, tracking=-0.03),
    "card-title": Style(_LIVERY, 17, 10, leading=0.95, caps=True),
    "card-lead-in": Style(BOLD, 8.5, 8, leading=1.18),
    "card": Style(TEXT, 9.5, 8, leading=1.18),
    "card-strong": Style(BOLD, 9.5, 8, leading=1.18),
    "card-aside": Style(ITALIC, 8.5, 8, leading=1.18),
    "readout": Style(MONO_BOLD, 11, 7.5, leading=1.1, caps=True, tracking=-0.03),
    "tag": Style(MONO_BOLD, 7, 6.5, leading=1.3, caps=True),
    "digits": Style(MONO, 6.5, 6, leading=1.1, tracking=-0.04),
}

STAT_ICONS = {"guts": "arm-flex", "nerve": "flash", "cool": "sunglasses", "wits": "lightbulb-on", "charm": "heart"}
PLACE_ICONS = {
    "cockpit": "steering",
    "front-galley": "coffee",
    "coat-closet": "hanger",
    "first-class": "crown",
    "cocktail-bar": "glass-cocktail",
    "mid-lavatories": "human-male-female",
    "exit-row": "exit-run",
    "back-row": "seat-recline-normal",
    "rear-galley": "silverware-fork-knife",
    "rear-lavatory": "toilet",
    "crew-bunks": "bed",
    "cargo-hold": "bag-suitcase",
}

THEME = Theme(COLOURS, STYLES)
