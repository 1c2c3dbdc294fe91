"""The tuck box, which has the episode's title card on its front and a typed order on its back."""

from functools import partial

from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.design.tuck_box import Holdings, TuckBoxFaces, holdings_list, squeezing
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES
from matinee.games.air_force_one.records import Episode, Rolled

_ORDER = "The aircraft has been seized, and the President is aboard. Your equipment is listed below. Bring him home."


def faces(rolled: Rolled) -> TuckBoxFaces:
    episode = rolled.episode
    return TuckBoxFaces(partial(_front, episode), partial(_back, episode), partial(_spine, episode), _end)


def _front(episode: Episode, box: Box) -> list[Mark]:
    brand, art, title = box.rows(9, ..., 23)
    (x, y), radius = art.centre, min(art.width, art.height) / 2 - 2
    return [
        Shape(rect(brand), "band", "ink"),
        label(brand, "Air Force One", STYLES["heading"], "on-band"),
        *ornament.target(x, y, radius),
        ornament.airliner(x + 1, y - 2.5, radius * 1.2, turn=40),
        figure("Star", art.x + 8, art.bottom, 23),
        figure("Co-star", art.right - 10.5, art.bottom, 22, mirror=True),
        Shape(rect(title), "band", "ink"),
        label(title.inset(2.5, 1.5), episode.title, squeezing(STYLES["banner"]), "on-band", field="title"),
        Shape(rect(box), stroke="ink"),
    ]


def _back(episode: Episode, holdings: Holdings, box: Box) -> list[Mark]:
    above, marks = holdings_list(holdings, box, "signal")
    stamped, words = above.rows(19, ...)
    typed = squeezing(STYLES["telex"])
    order = (
        Span("From", STYLES["caption"], "signal"),
        Span(episode.agency[0].upper() + episode.agency[1:], typed, gap=0.4),
        Span("Subject", STYLES["caption"], "signal", gap=2),
        Span(episode.faction[0].upper() + episode.faction[1:], typed, gap=0.4),
        Span("Orders", STYLES["caption"], "signal", gap=2),
        Span(_ORDER, typed, gap=0.4),
    )
    return [*marks, ornament.stamp("Top secret", *stamped.centre, 42, 11), Text(words, order, field="agency")]


def _spine(episode: Episode, box: Box) -> list[Mark]:
    badge, title = box.columns(13, ...)
    return [
        Shape(rect(box), "band"),
        Shape(rect(badge), "orange"),
        Shape(rect(box), stroke="ink"),
        ornament.airliner(*badge.centre, min(10, box.height - 1.5), turn=-90),
        label(title.inset(2.5, 0.5), episode.title, squeezing(STYLES["heading"]), "on-band", field="title"),
    ]


def _end(box: Box) -> list[Mark]:
    return [Shape(rect(box), "orange", "ink"), label(box.inset(4, 0), "Do not open in flight", STYLES["sign"])]
