"""Tokens and markers, which borrow the buttons of a video recorder."""

from matinee.design.picture import Box, Mark, Shape, Span, Stamp, Text, circle, icon, rect
from matinee.games.slashfest.pages.look import STYLES

ICONS = {"New location": "map-marker", "Pass": "pause", "Your turn": "play", "Depth": "knife", "Break": "eject"}


def token(kind: str, note: str, box: Box) -> list[Mark]:
    return [Stamp(_token, kind, note, box)]


def _token(kind: str, note: str, box: Box) -> list[Mark]:
    x, y, radius = box.centre[0], box.y + box.height * 0.31, 8.6
    disc, picture = {"New location": ("blood", "on-blood"), "Pass": ("mist", "ink")}.get(kind, ("band", "on-band"))
    words = (Span(kind, STYLES["sign" if len(kind) > 9 else "heading"]), Span(note, STYLES["typed"], "soft", 0.6))
    return [
        Shape(rect(box, 3), stroke="ink", weight=0.4),
        Shape(circle(x, y, radius), disc, "ink"),
        icon(ICONS[kind], x, y, 12, picture),
        Text(
            Box(box.x + 0.6, y + radius + 0.6, box.width - 1.2, box.bottom - y - radius - 1.4),
            words,
            "centre",
            "middle",
        ),
    ]
