"""The drawn parts of the video sleeve."""

from matinee.design.picture import Box, Group, Mark, Span, Text, centred, label
from matinee.games.slashfest.pages.art import portraits, scenes
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Character


def cover(setting_icon: str, box: Box) -> list[Mark]:
    width, height = scenes.COVER
    scale = box.width / width
    return [Group(scenes.cover(setting_icon), 0, box.height - height * scale, scale)]


def spine(title: str, box: Box) -> list[Mark]:
    words = label(Box(0, 0, box.height, box.width), title, STYLES["banner"], "on-band", field="title")
    return [Group([words], box.width, 0, turn=90)]


def stills(stars: list[Character], box: Box) -> list[Mark]:
    """Some portraits, over a poster's billing block. The last star is a slasher."""
    width, depth = box.width / len(stars), min(box.height - 21, 26)
    marks: list[Mark] = []
    for n, star in enumerate(stars):
        face = portraits.of(star.type, star.portrait)
        framed = centred(face, portraits.WIDTH, portraits.HEIGHT, Box(-width / 2 + 0.7, -depth / 2, width - 1.4, depth))
        marks.append(Group([framed], (n + 0.5) * width, depth / 2, turn=(-3, 2.5)[n % 2]))
    small, large = STYLES["typed"], STYLES["billing"]
    billing = (
        Span("Starring ", small, "soft"),
        Span(", ".join(star.name.replace(" ", "\N{NO-BREAK SPACE}") for star in stars[:-1]), large),
        Span("and ", small, "soft", 0.8),
        Span(stars[-1].name, large, "red"),
        Span(f" as {stars[-1].billing}" if stars[-1].billing else "", small, "soft"),
    )
    return [*marks, Text(Box(0, depth + 1, box.width, box.height - depth - 2), billing, "centre", "middle", "stars")]
