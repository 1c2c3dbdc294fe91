"""The tuck box, which is the film's rental cassette."""

from functools import partial

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, label, rect
from matinee.design.tuck_box import Holdings, TuckBoxFaces, holdings_list, squeezing
from matinee.games.slashfest.pages import sleeve
from matinee.games.slashfest.pages.art import ornament, portraits, scenes
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Rolled

_BLURB = "Tell a slasher film round the table, and see who lives to the credits."
_STARS = 4


def faces(rolled: Rolled) -> TuckBoxFaces:
    return TuckBoxFaces(partial(_front, rolled), partial(_back, rolled), partial(_spine, rolled), partial(_end, rolled))


def _front(rolled: Rolled, box: Box) -> list[Mark]:
    width, height = scenes.COVER
    scale = box.width / width
    brand, title, art, foot = box.rows(6.5, ..., height * scale, 10)
    star = portraits.poster(each for player in rolled.players for each in player.characters)
    tagline = squeezing(STYLES["card-strong"])
    return [
        Group([ornament.drips(box.width, 0.3)], brand.x, brand.bottom),
        Shape(rect(brand), "band", "ink"),
        label(brand, "Slash-fest home video", STYLES["sign"], "on-band"),
        label(
            title.trimmed(left=2, top=3.5, right=2), rolled.film.title, squeezing(STYLES["title"], 34), field="title"
        ),
        Group(scenes.cover(rolled.setting.icon, star), art.x, art.y + 0.1, scale=scale),
        Shape(rect(foot), "band"),
        label(foot.inset(2, 0.6), rolled.film.tagline, tagline, "on-band", field="tagline"),
        Shape(rect(box), stroke="ink"),
    ]


def _back(rolled: Rolled, holdings: Holdings, box: Box) -> list[Mark]:
    above, marks = holdings_list(holdings, box, "red")
    photos, words = above.rows(17, ..., gap=1)
    stars = [character for player in rolled.players for character in player.characters]
    slashers, others = ([star for star in stars if (star.type == "slasher") == wanted] for wanted in (True, False))
    marks += sleeve.snapshots(others[: _STARS - 1] + slashers[:1], photos.inset(0, 0.6))
    blurb = (
        Span(rolled.setting.name, squeezing(STYLES["heading"], 16), "red"),
        Span(_BLURB, STYLES["card"], gap=0.6),
        Span("Be kind. Rewind.", STYLES["caption"], "red", gap=1),
    )
    return [*marks, Text(words, blurb, align="centre", valign="middle", field="setting")]


def _spine(rolled: Rolled, box: Box) -> list[Mark]:
    badge, title = box.columns(12, ...)
    return [
        Shape(rect(box), "band"),
        Shape(rect(badge), "blood"),
        Shape(rect(box), stroke="ink"),
        label(badge, "VHS", STYLES["sign"], "on-blood"),
        label(title.inset(2.5, 0.6), rolled.film.title, squeezing(STYLES["banner"]), "on-band", field="title"),
    ]


def _end(rolled: Rolled, box: Box) -> list[Mark]:
    """Draw the shop's label, with the title in marker pen."""
    sticker = box.inset(2.5, max(0.8, box.height / 2 - 8))
    return [
        Shape(rect(box), "blood", "ink"),
        Shape(rect(sticker, 1.2), "paper", "ink", 0.2),
        label(sticker.inset(1.5, 0.2), rolled.film.title, squeezing(STYLES["caption"]), field="title"),
    ]
