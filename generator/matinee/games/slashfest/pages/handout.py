"""A player's handout, whose cover is their page of the yearbook."""

from dataclasses import replace
from functools import partial

from matinee.design.handout import Handout, Prop, Sizer
from matinee.design.large_print import LargeText, said
from matinee.design.picture import Box, Group, Mark, Shape, Span, icon, label, rect
from matinee.games.slashfest.pages.art import portraits
from matinee.games.slashfest.pages.art.ornament import drips
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Character, Rolled

_AT_THE_TABLE = "Your character cards, the tokens and the table mat will be at the table."


def handout(rolled: Rolled, seat: int) -> Handout:
    entries = [_entry(each) for each in rolled.players[seat].characters]
    places = LargeText("Locations", [said(f"{at.name}.", at.detail) for at in rolled.locations])
    return Handout(entries, ("rules",), _AT_THE_TABLE, more=[places])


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
