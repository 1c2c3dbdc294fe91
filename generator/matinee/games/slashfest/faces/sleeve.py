"""The drawn parts of the video sleeve."""

from matinee.games.slashfest.art import portraits, scenes
from matinee.games.slashfest.look import STYLES
from matinee.games.slashfest.records import Character
from matinee.picture import Box, Group, Mark, centred, label


def cover(setting_icon: str, box: Box) -> list[Mark]:
    width, height = scenes.COVER
    scale = box.width / width
    return [Group(scenes.cover(setting_icon), 0, box.height - height * scale, scale)]


def spine(title: str, box: Box) -> list[Mark]:
    words = label(Box(0, 0, box.height, box.width), title, STYLES["banner"], "on-band", field="title")
    return [Group([words], box.width, 0, turn=90)]


def stills(stars: list[Character], box: Box) -> list[Mark]:
    width = box.width / len(stars)
    faces = ((portraits.slasher if c.type == "slasher" else portraits.victim)(c.portrait) for c in stars)
    frames = (Box(n * width, 0, width, box.height).inset(0.8, 0) for n in range(len(stars)))
    return [centred(face, portraits.WIDTH, portraits.HEIGHT, frame) for face, frame in zip(faces, frames, strict=True)]
