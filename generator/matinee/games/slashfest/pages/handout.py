"""A player's handout, whose cover is their page of the yearbook."""

from dataclasses import replace
from functools import partial

from matinee.design.handout import Handout, HandoutLook, Prop, Sizer, drawing, emblem
from matinee.design.large_print import LargeText, said
from matinee.design.picture import Box, Group, Mark, Shape, Span, centred, icon, label, rect
from matinee.games.slashfest.pages.art import portraits, scenes
from matinee.games.slashfest.pages.art.ornament import drips, knife, slashes
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Character, Rolled

_AT_THE_TABLE = "Your character cards, the tokens and the table mat will be at the table."
_POSTER = 88 * scenes.COVER[1] / scenes.COVER[0] + 2


def handout(rolled: Rolled, seat: int) -> Handout:
    entries = [_entry(each) for each in rolled.players[seat].characters]
    blurb = [said(f"{rolled.setting.name}.", rolled.setting.premise)]
    title = (
        Span(rolled.film.title, replace(STYLES["banner"], size=24)),
        Span(rolled.film.tagline, STYLES["tagline"], "red", gap=1),
    )
    film = Prop(partial(_poster, rolled), _POSTER, blurb, title, corner=(3.5, _POSTER + 3))
    places = [
        block for at in rolled.locations for block in (emblem(at.icon, "shadow", 11), said(f"{at.name}.", at.detail))
    ]
    more = [LargeText("Locations", places)]
    return Handout(_LOOK, [film, *entries], ("rules",), _AT_THE_TABLE, more=more)


def _masthead(title: str, sized: Sizer, box: Box) -> list[Mark]:
    tape = box.trimmed(bottom=4)
    return [
        Group([drips(box.width, 0.42, 2)], 0, tape.bottom),
        Shape(rect(tape), "band", "ink"),
        label(tape.inset(3.5, 0.5), title, replace(STYLES["title"], size=30, floor=16), "on-band", align="left"),
    ]


def _poster(rolled: Rolled, sized: Sizer, box: Box) -> list[Mark]:
    star = portraits.poster(each for player in rolled.players for each in player.characters)
    return [centred(scenes.cover(rolled.setting.icon, star), *scenes.COVER, box.trimmed(top=2))]


def _entry(character: Character) -> Prop:
    caption = (
        Span(character.name, replace(STYLES["name"], size=18)),
        Span(character.billing, replace(STYLES["aside"], size=11), "red", gap=0.8),
    )
    return Prop(partial(_portrait, character), 27.5, [said("", character.description)], caption, corner=(25, 11.5))


def _portrait(character: Character, sized: Sizer, box: Box) -> list[Mark]:
    band, slasher = box._replace(height=7), character.type == "slasher"
    fill, picture, colour = ("band", "knife", "on-band") if slasher else ("mist", "school", "ink")
    face = portraits.of(character.type, character.portrait, character.billing, character.description)
    return [
        *([Group([drips(box.width - 40, 0.34)], 40, band.bottom)] if slasher else []),
        Shape(rect(band), fill, "ink"),
        icon(picture, 6, band.centre[1], 4.6, colour),
        label(band.trimmed(left=10), character.type, sized(STYLES["sign"]), colour, align="left"),
        Group(face, 3.5, 9, scale=0.8),
    ]


_LOOK = HandoutLook(
    _masthead,
    tailpieces=[drawing([knife(30, 11, 58, 172)], 60, 22), drawing([slashes(20, 20, 44)], 40, 40)],
    rule="red",
    lead="red",
    ground="mist",
    disc=("blood", "on-blood"),
    slots={"scene-": (88, 20)},
)
