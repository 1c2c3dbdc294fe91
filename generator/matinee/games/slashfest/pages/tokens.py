"""Tokens and markers, which borrow the buttons of a video recorder."""

from matinee.design.picture import Box, Mark, Shape, Span, Stamp, Text, circle, icon, rect
from matinee.games.slashfest.pages.look import STYLES

ICONS = {"New location": "map-marker", "Pass": "pause", "Your turn": "play", "Depth": "knife", "Close call": "run-fast"}
_RADIUS = 8.6


def token(kind: str, note: str, box: Box) -> list[Mark]:
    return [Stamp(_token, kind, note, box)]


def _token(kind: str, note: str, box: Box) -> list[Mark]:
    x, y = box.centre[0], box.y + box.height * 0.31
    _, caption = box.rows(box.height * 0.31 + _RADIUS, ...)
    disc, picture = {"New location": ("blood", "on-blood"), "Pass": ("mist", "ink"), "Close call": ("tint", "red")}.get(
        kind, ("band", "on-band")
    )
    words = (Span(kind, STYLES["sign" if len(kind) > 9 else "heading"]), Span(note, STYLES["typed"], "soft", gap=0.6))
    return [
        Shape(rect(box, 3), stroke="ink", weight=0.4),
        Shape(circle(x, y, _RADIUS), disc, "ink"),
        icon(ICONS[kind], x, y, 12, picture),
        Text(caption.inset(0.6).trimmed(bottom=0.2), words, align="centre", valign="middle"),
    ]
