"""The drawn parts of the video sleeve."""

from collections.abc import Sequence

from matinee.design.picture import Box, Group, Mark, Span, Text, centred, label
from matinee.games.slashfest.pages.art import portraits, scenes
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Character


def cover(setting_icon: str, cast: Sequence[Character], box: Box) -> list[Mark]:
    width, height = scenes.COVER
    scale = box.width / width
    return [Group(scenes.cover(setting_icon, portraits.poster(cast)), 0, box.height - height * scale, scale=scale)]


def spine(title: str, box: Box) -> list[Mark]:
    words = label(Box(0, 0, box.height, box.width), title, STYLES["banner"], "on-band", field="title")
    return [Group([words], box.width, 0, turn=90)]


def snapshots(stars: Sequence[Character], box: Box) -> list[Mark]:
    """Draw a row of portraits, which tilt this way and that."""
    marks: list[Mark] = []
    for n, (star, cell) in enumerate(zip(stars, box.even_columns(len(stars)), strict=True)):
        face = portraits.of(star.type, star.portrait, star.billing, star.description)
        about_origin = cell._replace(x=-cell.width / 2, y=-cell.height / 2)  # so that it tilts about its middle
        framed = centred(face, portraits.WIDTH, portraits.HEIGHT, about_origin.inset(0.7, 0))
        marks.append(Group([framed], *cell.centre, turn=2.5 if n % 2 else -3))
    return marks


def stills(stars: list[Character], box: Box) -> list[Mark]:
    """Draw the stars' portraits over a poster's billing block. The last star is a slasher."""
    photos, credits = box.trimmed(bottom=1).rows(min(box.height - 21, 26), ..., gap=1)
    small, large = STYLES["typed"], STYLES["billing"]
    billing = (
        Span("Starring ", small, "soft"),
        Span(", ".join(star.name.replace(" ", "\N{NO-BREAK SPACE}") for star in stars[:-1]), large),
        Span("and ", small, "soft", gap=0.8),
        Span(stars[-1].name, large, "red"),
        Span(f" as {stars[-1].billing}" if stars[-1].billing else "", small, "soft"),
    )
    return [*snapshots(stars, photos), Text(credits, billing, align="centre", valign="middle", field="stars")]
