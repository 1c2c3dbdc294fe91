"""Decide how a character looks: their words settle what they can, and their portrait number settles the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from matinee.games.slashfest.pages.art import cues, faces, masks, outfits
from matinee.games.slashfest.rules import Type

# In this order, any run of numbers mixes light and dark.
_SKINS = ("skin-2", "skin-5", "skin-3", "skin-6", "skin-1", "skin-4")
_AGES = ("young", "adult", "middle-aged", "young", "adult", "old", "adult")
_MOODS = ("beaming", "content", "keen", "wry", "beaming")
_HAIR = {"she": ("long", "bun", "curtains", "long", "locs"), "he": ("quiff", "crop", "tight curls", "spikes")}
# For a slasher whose words name no mask that hides the whole face.
_DISGUISES = ("sports", "comedy", "porcelain", "plate", "tragedy", "bandages", "fencing")
_WIGS = ("quiff", "mullet", "spikes", "shag", "fringe")
_PLAIN_DISGUISE = "tragedy", "porcelain"  # which leave room for spectacles or a beard


class Likeness(NamedTuple):
    """A likeness names a drawing for each part of a portrait, or "none"."""

    skin: str
    age: str
    build: str
    hair: str
    hair_colour: str
    whiskers: str
    mood: str
    nose: int
    outfit: str
    hat: str
    disguise: str  # a mask for the whole face, under any other
    mask: str
    prop: str


def cast(kind: Type, number: int, billing: str, description: str) -> Likeness:
    said = cues.read(billing, description)

    def choose(trait: str, choices: Sequence[str], drift: int = 0) -> str:
        # A drift keeps a trait from always coming with the same skin.
        return said.get(trait) or choices[(number + drift * (number // 6)) % len(choices)]

    skin, age = choose("skin", _SKINS), choose("age", _AGES)
    styles = _HAIR.get(said.get("sex", ""), faces.ANYONES_HAIR)
    dyes: Sequence[str] = (
        ("shadow", "straw", "chestnut", "skin-5", "chestnut") if skin in {"skin-1", "skin-2"} else ("shadow",)
    )
    hat, mask, prop, whiskers = (said.get(trait, "none") for trait in ("hat", "mask", "prop", "whiskers"))
    clothes: Sequence[str] = outfits.SINISTER if kind == "slasher" else outfits.EVERYDAY
    disguise = "none"
    if kind == "slasher":  # they are covered from head to hand, so that no skin tone marks a villain
        skin, styles, dyes = "cloth", _WIGS, ("straw", "shadow", "chestnut", "mist")
        if mask == "none" or mask in masks.MASKS:
            choices = _DISGUISES if mask == whiskers == "none" else _PLAIN_DISGUISE
            disguise = choices[number % len(choices)]
        if hat == prop == "none" and "outfit" not in said and number % 2 == 0:
            hat = "hood"
    elif mask == "none" and "masked" in said:
        mask = "domino"
    elif "mask" not in said and number % 13 in {3, 9}:
        mask = "glasses"
    return Likeness(
        skin=skin,
        age=age,
        build=choose("build", tuple(faces.JAWS), drift=1),
        hair=choose("hair", styles, drift=1),
        hair_colour=choose("hair_colour", ("mist",) if age == "old" else dyes),
        whiskers=whiskers,
        mood=choose("mood", _MOODS),
        nose=number // 2 % 3,
        outfit=choose("outfit", ("cloak",) if hat == "hood" else clothes, drift=2),
        hat=hat,
        disguise=disguise,
        mask=mask,
        prop=prop,
    )
