"""Night scenes: the instant photos, and the video's cover."""

import re
from collections.abc import Sequence

from matinee.design.picture import Box, Group, Mark, Shape, Window, circle, icon, rect
from matinee.games.slashfest.pages.art.ornament import knife

PHOTO = 46, 38
COVER = 84, 66
_OUTDOORS = re.compile(
    r"(?i)\b(?:beach|beehives|cable car|campfire|campsite|caravan|carousel|castle|cemetery|dinosaur"
    r"|empty pool|field|fire tower|forest|garden|graveyard|hill|hot tub|lake|lifeboat|lot|maze|neon|park|patch|pigsty"
    r"|pond|pumps|ranch|range|river|road|silo|slope|street|swamp|swimming dock|big top|wagon"
    r"|washout|well|wheel|woodpile|woods)\b"
)


def stalker() -> list[Mark]:
    """Draw a masked, hooded figure from the waist up, with a raised knife. It stands on the origin and is 56 tall."""
    body = "M-19 0C-19-14-18-25-9-29C-11-36-9-46 0-48C9-46 11-36 9-29C16-26 18-14 19 0z"
    return [
        Shape(body, "shadow"),
        Shape("M12-23L23-30L21-44", stroke="shadow", weight=6.6),
        knife(12.4, -51, 30, turn=-143),
        Shape(circle(21, -45, 3.7), "shadow"),
        Shape(
            "M0-44.4C4.6-44.4 6.4-41 6.2-37C6-32 3-27.6 0-27.6C-3-27.6-6-32-6.2-37C-6.4-41-4.6-44.4 0-44.4z", "paper"
        ),
        Shape("M-4.9-39.2L-1-37.4Q-4.4-34.6-4.9-39.2zM4.9-39.2L1-37.4Q4.4-34.6 4.9-39.2z", "ink"),
        Shape("M-2.8-32.6Q0-30.4 2.8-32.6M-1.7-32.6L-2-31M0-32.2V-30.6M1.7-32.6L2-31", stroke="ink", weight=0.4),
        Shape("M-3.7-36L-2.5-36L-3.2-33.4z", "red"),
    ]


def _bats(x: float, y: float) -> list[Mark]:
    bat = [Shape("M0 0Q1-1.6 3.4-1Q2.4-.4 2.4.4Q1.2-.2 0 1Q-1.2-.2-2.4.4Q-2.4-.4-3.4-1Q-1-1.6 0 0z", "shadow")]
    return [Group(bat, x, y, scale=0.9, turn=-12), Group(bat, x + 6, y + 2.6, scale=0.6, turn=14)]


def is_outdoors(name: str) -> bool:
    return bool(_OUTDOORS.search(name))


def photo_room(variant: int) -> list[Mark]:
    """Draw all of an indoor snapshot but its subject. Somebody is always at the door, or under the floor."""
    width, height = PHOTO
    window, door = Box(2.4, 3, 9, 11), Box(35.4, 9, 9, 24.4)
    boards = "".join(f"M{x} 33.4L{23 + (x - 23) * 1.1:.1f} {height}" for x in range(3, 44, 5))
    scene: list[Mark] = [
        Shape(rect(window), "blood" if variant % 4 < 2 else "shadow"),
        Shape(circle(8.4, 6.4, 2), "paper"),
        Shape(rect(window) + "M6.9 3V14M2.4 8.5H11.4", stroke="ink", weight=0.5),
        Shape("M23 0V4", stroke="ink"),
        Shape("M20 6.6Q23 1.6 26 6.6z", "shadow"),
        Shape(rect(door), "blood" if variant % 3 else "shadow", "ink", 0.5),
        Group(stalker(), 39.2, 33.4, scale=0.19)
        if variant % 3
        else Shape("M37.4 16l2 .9q-1.7.9-2-.9zM42.4 16l-2 .9q1.7.9 2-.9z", "paper"),
        Shape(rect(Box(0, 33.4, width, height - 33.4)), "cloth"),
        Shape(f"{boards}M0 33.4H{width}", stroke="ink", weight=0.2),
    ]
    mirrored = variant % 2 == 1
    wall = Shape(rect(Box(0, 0, width, height)), "mist")
    return [wall, Group(scene, width if mirrored else 0, mirror=mirrored), photo_edge()]


def photo_ground(variant: int) -> list[Mark]:
    """Draw all of an outdoor snapshot but its subject. Somebody is always in the background."""
    width, height = PHOTO
    mirrored = variant % 2 == 1
    moon = Shape(circle(11, 10, 7), "blood") if variant % 4 < 2 else Shape(circle(23, 19, 15), "paper")
    lurker = (
        Group(stalker(), 39, 34.6, scale=0.26)
        if variant % 3
        else Shape("M37 13l2.4 1q-2 1-2.4-1zM43.4 13l-2.4 1q2 1 2.4-1z", "red")
    )
    scene: list[Mark] = [
        moon,
        *_bats(33, 4.6),
        lurker,
        Shape(f"M0 {height}V33.4Q12 31.6 24 33.4T{width} 33.6V{height}z", "shadow"),
    ]
    return [
        Shape(rect(Box(0, 0, width, height)), "mist"),
        Group(scene, width if mirrored else 0, mirror=mirrored),
        photo_edge(),
    ]


def photo_edge() -> Shape:
    return Shape(rect(Box(0, 0, *PHOTO)), stroke="ink", weight=0.3)


def photo_subject(name: str, variant: int) -> Group:
    return icon(name, 25 if variant % 2 else 21, 22.6, 25, "shadow")


def cover(setting_icon: str, star: Sequence[Mark] = ()) -> list[Mark]:
    """`star` is a slasher's figure from their portrait. Without one, the figure is a stranger."""
    width, height = COVER
    figure = Group(list(star), 48, 2.6, scale=2.45) if star else Group(stalker(), 50, height - 4, scale=1.02)
    return [
        Shape(circle(48, 31, 29), "blood"),
        *_bats(7, 12),
        Window(Box(0, 0, width, height - 1), [figure]),
        Shape(f"M0 {height}V{height - 8}Q14 {height - 12} 30 {height - 7}T{width} {height - 7}V{height}z", "shadow"),
        icon(setting_icon, 12, height - 17, 19, "shadow"),
    ]
