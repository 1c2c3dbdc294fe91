"""Decide how a character looks: their words settle what they can, and their portrait number settles the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from matinee.games.slashfest.pages.art import cues, faces, outfits
from matinee.games.slashfest.rules import Type

# In this order, any run of numbers mixes light and dark.
_SKINS = ("skin-2", "skin-5", "skin-3", "skin-6", "skin-1", "skin-4")
_AGES = ("young", "adult", "middle-aged", "young", "adult", "old", "adult")
_MOODS = {"victim": ("beaming", "content", "keen", "wry", "beaming"), "slasher": ("gleeful", "sly")}
_HAIR = {"she": ("long", "bun", "curtains", "long", "locs"), "he": ("quiff", "crop", "tight curls", "spikes")}
# A hat and a mask, for a slasher whose words give nothing to know them by.
_DISGUISES = (("hood", "domino"), ("none", "half"), ("none", "sports"), ("none", "domino"), ("hood", "half"))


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
    mask: str
    prop: str


def cast(kind: Type, number: int, billing: str, description: str) -> Likeness:
    said = cues.read(billing, description)

    def choose(trait: str, choices: Sequence[str], drift: int = 0) -> str:
        # A drift keeps a trait from always coming with the same skin.
        return said.get(trait) or choices[(number + drift * (number // 6)) % len(choices)]

    skin, age = choose("skin", _SKINS), choose("age", _AGES)
    dyes = ("shadow", "straw", "chestnut", "skin-5", "chestnut") if skin in {"skin-1", "skin-2"} else ("shadow",)
    hat, mask, prop = (said.get(trait, "none") for trait in ("hat", "mask", "prop"))
    clothes: Sequence[str] = outfits.SINISTER if kind == "slasher" else outfits.EVERYDAY
    unmarked = kind == "slasher" and prop == "none" and hat not in {"rabbit", "parka"}
    if mask in {"glasses", "shades"} and unmarked and hat == "none":
        hat = "hood"
    elif mask == "none" and (unmarked or "masked" in said):
        hood, mask = _DISGUISES[number % len(_DISGUISES)]
        hat = hood if hat == "none" and unmarked and "outfit" not in said else hat
    elif kind == "victim" and "mask" not in said and number % 13 in {3, 9}:
        mask = "glasses"
    return Likeness(
        skin=skin,
        age=age,
        build=choose("build", tuple(faces.JAWS), drift=1),
        hair=choose("hair", _HAIR.get(said.get("sex", ""), faces.ANYONES_HAIR), drift=1),
        hair_colour=choose("hair_colour", ("mist",) if age == "old" else dyes),
        whiskers=said.get("whiskers", "none"),
        mood=choose("mood", _MOODS[kind], drift=1 if kind == "slasher" else 0),
        nose=number // 2 % 3,
        outfit=choose("outfit", ("cloak",) if hat == "hood" else clothes, drift=2),
        hat=hat,
        mask=mask,
        prop=prop,
    )
