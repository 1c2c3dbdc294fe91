"""The paperwork of an airline with a snake problem: navy, one venom green, and a cockpit monospace."""

from matinee.design.theme import BOLD, ITALIC, MONO, MONO_BOLD, NAMES, TEXT, Colour, Style, Theme, basic_colours
from matinee.games.snakes import rules
from matinee.games.snakes.cabin import PLACES, Place, place_name
from matinee.games.snakes.records import Rolled

_LIVERY = "BarlowCondensed-ExtraBoldItalic"
_SIGNAGE = "BarlowCondensed-Bold"

_NAVY = "#14284b"

COLOURS = basic_colours(ink=_NAVY, soft="#4d5d7a", rule="#a9b4c8", bleed="#d9eeb0", band=_NAVY) | {
    # In low ink, these two are lighter than the usual greys.
    "rule": Colour("#a9b4c8", "#bbbbbb"),
    "on-band": Colour("#ffffff", "#555555"),
    # The airline's own
    "faint": Colour("#8592ab", "#888888"),
    "sky": Colour("#e9eef6", "#ffffff"),
    "venom": Colour("#9bd22f", "#f1f1f1"),
    "tint": Colour("#eef8d9", "#ffffff"),
    "venom-on-band": Colour("#9bd22f", "#555555"),
    # Large areas, which low ink thins to grey.
    "display": Colour(_NAVY, "#666666"),
    "figure": Colour(_NAVY, "#999999"),
}

STYLES = {
    # The airline's livery
    "poster": Style(_LIVERY, 73, leading=0.84, caps=True),
    "title": Style(_LIVERY, 30, 16, leading=1, caps=True),
    "cost": Style(_LIVERY, 22, 12, leading=1, caps=True),
    "brand": Style(_LIVERY, 18, 10, leading=1, caps=True, tracking=0.01),
    "heading": Style(_LIVERY, 14, 10, leading=1.05, caps=True, tracking=0.015),
    # Signs and figures
    "seat": Style(_SIGNAGE, 36, 16, leading=1, tracking=0.03),
    "code": Style(_SIGNAGE, 30, 12, leading=1, caps=True, tracking=0.02),
    "numeral": Style(_SIGNAGE, 18, 9, leading=1, tracking=0.02),
    "time": Style(_SIGNAGE, 14, 9, leading=1, tracking=0.02),
    "sign": Style(_SIGNAGE, 10.5, 8, leading=1, caps=True, tracking=0.04),
    "verdict": Style(_SIGNAGE, 9.5, leading=1, caps=True, tracking=0.02),
    # People's names
    "tent": Style(NAMES, 46, 16, leading=1.1),
    "name": Style(NAMES, 26, 11, leading=1.1),
    "player": Style(NAMES, 14, 6, leading=1, condenses=True),
    "listed": Style(NAMES, 12.5, 9.5, leading=1.1, condenses=True),
    "crowded": Style(NAMES, 12.5, 7.5, leading=1.1, condenses=True),  # at its floor, a low row holds two lines
    # Text on sheets, never under 9.5 pt
    "story": Style(BOLD, 17, 10, leading=1.2),
    "hiss": Style(ITALIC, 14, 9.5, leading=1.3),
    "lead": Style(TEXT, 11.5, 9.5),
    "roomy": Style(TEXT, 10.5, 9.5, leading=1.2),
    "goal": Style(BOLD, 10.5, 9.5),
    "body": Style(TEXT, 9.5),
    "tight": Style(TEXT, 9.5, leading=1.14),
    # These two shrink only for ties and carry-ons that are longer or wider than usual.
    "small-print": Style(TEXT, 9.5, 7.5, leading=1.14, condenses=True),
    "small-strong": Style(BOLD, 9.5, 7.5, leading=1.14, condenses=True),
    "strong": Style(BOLD, 9.5),
    "aside": Style(ITALIC, 9.5),
    # Text on cards, never under 8 pt
    "card-title": Style(_LIVERY, 15, 10, leading=0.98, caps=True),
    "card": Style(TEXT, 9.5, 8, leading=1.18),
    "card-strong": Style(BOLD, 9.5, 8, leading=1.12),
    "card-lead-in": Style(BOLD, 8.5, 8, leading=1.18),
    "card-aside": Style(ITALIC, 8.5, 8, leading=1.18),
    # Cockpit readouts
    "readout": Style(MONO_BOLD, 11, 7.5, leading=1.1, caps=True, tracking=-0.03),
    "command": Style(MONO, 10, 6.5, tracking=-0.03),
    "tag": Style(MONO_BOLD, 7, 6.5, leading=1.3, caps=True),
    "fine-print": Style(_SIGNAGE, 10.5, 6.5, leading=1, caps=True, tracking=0.02, condenses=True),
    "fine": Style(_SIGNAGE, 7, leading=1, tracking=0.03),
}

STAT_ICONS = {"guts": "arm-flex", "nerve": "flash", "cool": "sunglasses", "wits": "lightbulb-on", "charm": "heart"}
STAT_USES = {
    "guts": "Strength and grit",
    "nerve": "Speed and reflexes",
    "cool": "Keeping your head",
    "wits": "Working things out",
    "charm": "Getting your way",
}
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


def place_signs(rolled: Rolled) -> dict[Place, tuple[str, str]]:
    """Give each place's name and icon, for the cabin as a whole. Without alcohol, the bar sells snacks."""
    signs = {place: (place_name(place), PLACE_ICONS[place]) for place in PLACES}
    if rolled.is_without("alcohol"):
        signs["cocktail-bar"] = "Snack bar", "pretzel"
    return signs


THEME = Theme(COLOURS, STYLES)


def die_colours(face: int) -> tuple[str, str]:
    """Choose the colours of a die and its pips in a check: successes are solid, and snakes are green."""
    successes, snakes = rules.check([face])
    if successes:
        return "figure", "paper"
    if snakes:
        return "venom", "ink"
    return "paper", "ink"
