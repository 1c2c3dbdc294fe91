"""Yearbook portraits, 20 by 24: victims against the photographer's laser backdrop, and slashers against red."""

from collections.abc import Iterable

from matinee.design.picture import Box, Group, Mark, Shape, Stamp, Window, rect
from matinee.games.slashfest.pages.art import faces, hats, masks, outfits, props
from matinee.games.slashfest.pages.art.casting import Likeness, cast
from matinee.games.slashfest.records import Character
from matinee.games.slashfest.rules import Type

WIDTH, HEIGHT = 20, 24
_FRAME = Box(0, 0, WIDTH, HEIGHT)
_EDGE = Shape(rect(_FRAME), stroke="ink", weight=0.4)
_MASKS = masks.MASKS | masks.FACES | masks.HEADS | masks.FIGURES
_CHIN = 16


def of(kind: Type, number: int, billing: str = "", description: str = "") -> list[Mark]:
    """Draw a character's portrait. Few are alike, so it is the layers that are stamps, and not the whole."""
    who = cast(kind, number, billing, description)
    figure = _figure(who, tilt=(-4, 3, 0, 4, -2)[number % 5])
    x = WIDTH / 2 if who.prop == "none" else WIDTH / 2 - 1.4
    marks: list[Mark] = [Group(figure, x, 3.6, scale=0.86) if who.age == "child" else Group(figure, x)]
    if who.prop != "none":
        marks.append(Group([Stamp(props.held, who.prop, who.skin)], 16.4, 21, turn=2))
    return [Stamp(_backdrop, kind), Window(_FRAME, marks), _EDGE]


def poster(characters: Iterable[Character]) -> list[Mark]:
    """Draw the first slasher among these characters with no frame, holding their prop or else a knife."""
    for each in characters:
        if each.type == "slasher":
            who = cast(each.type, each.portrait, each.billing, each.description)
            prop = "knife" if who.prop == "none" else who.prop
            return [*_figure(who, tilt=-4), Group([Stamp(props.held, prop, who.skin)], 8.6, 19, turn=8)]
    return []


def sitter() -> list[Mark]:
    """Draw an outline for a player to fill in."""
    outline: list[Mark] = [Shape(part, "paper", "rule", 0.3) for part in (outfits.SHOULDERS, faces.JAWS["middling"])]
    return [Window(_FRAME, [Group(outline, WIDTH / 2)]), _EDGE]


def _backdrop(kind: Type) -> list[Mark]:
    if kind == "slasher":
        return [Shape(rect(_FRAME), "blood")]
    lasers = "M0 17L5 0M0 17L12 0M0 17L20 1M0 17L20 8M0 17L20 14"
    return [Shape(rect(_FRAME), "mist"), Shape(lasers, stroke="blood", weight=0.16)]


def _figure(who: Likeness, tilt: float) -> list[Mark]:
    if who.mask in masks.FIGURES:
        return [Stamp(_mask, who.mask)]
    behind: list[Mark] = [Stamp(_lining, who.hat)] if who.hat in hats.HOODS else []
    head: list[Mark] = []
    if who.mask not in masks.HEADS:
        head.append(Stamp(faces.head, who.skin, who.build, who.age))
        if who.disguise != "none":
            head.append(Stamp(_mask, who.disguise))
        elif who.mask not in masks.FACES:
            head.append(Stamp(faces.features, who.mood, who.nose))
        if who.whiskers != "none":
            head.append(Stamp(faces.whiskers, who.whiskers, who.hair_colour))
        hair = _hair_under_hat(who)
        behind.append(Stamp(faces.back_hair, hair, who.hair_colour))
        head.append(Stamp(faces.front_hair, hair, who.hair_colour))
    if who.mask != "none":
        head.append(Stamp(_mask, who.mask))
    if who.hat != "none":
        head.append(Stamp(_hat, who.hat))
    neck = "cloth" if who.mask in {"monster", "dummy", "tin"} else who.skin
    return [_tilted(behind, tilt), Stamp(outfits.body, who.outfit, neck, who.build), _tilted(head, tilt)]


def _hair_under_hat(who: Likeness) -> str:
    """Flatten any hair that would stick out through a hat."""
    if who.hat == "none" or who.hat in hats.OVER_HAIR or who.hair == "bald":
        return who.hair
    if who.hat in hats.HOODS:
        return "crop"
    return who.hair if who.hair in {"long", "mullet", "curtains"} else "tucked"


def _tilted(marks: list[Mark], turn: float) -> Group:
    return Group([Group(marks, y=-_CHIN)], y=_CHIN, turn=turn)


def _mask(name: str) -> list[Mark]:
    return _MASKS[name]


def _hat(name: str) -> list[Mark]:
    return hats.HATS[name]


def _lining(name: str) -> list[Mark]:
    return hats.HOODS[name]
