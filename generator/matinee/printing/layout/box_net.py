"""The net of a tuck box, which is its panels laid flat. Pure geometry."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from matinee.design.picture import Box, Point, line

CARD_THICKNESS = 0.3  # of 200 to 250 gsm stock
CLEARANCE = 2.0  # added to the stack each way. The folds and the tucked flaps take up about half of it
LEAST_DEPTH = 10.0  # a narrower spine is hard to fold
GLUE_TAB = 8.0
TUCK = 14.0
DUST_FLAP = 14.0
NOTCH = 6.0  # how far the thumb notch dips into the back
WHOLE = (("back", "front"),)
HALVES = (("front",), ("back",))


class Size(NamedTuple):
    """A box's measurements, from fold to fold."""

    width: float
    height: float
    depth: float

    @classmethod
    def holding(cls, card: Point, layers: int) -> "Size":
        depth = max(LEAST_DEPTH, layers * CARD_THICKNESS + CLEARANCE)
        return cls(card[0] + CLEARANCE, card[1] + CLEARANCE, depth)


class Panel(NamedTuple):
    name: str  # front, back, spine, top, bottom or glue
    box: Box


@dataclass
class Net:
    bounds: Box
    panels: list[Panel] = field(default_factory=list)
    cuts: str = ""  # SVG path data
    folds: str = ""


def net(size: Size, walls: Sequence[str]) -> Net:
    """Lay out a glue tab, and then each of these walls with a spine on its right. The first wall starts at 0, 0."""
    width, height, depth = size
    above, below = (depth + TUCK if wall in walls else DUST_FLAP for wall in ("front", "back"))
    length = len(walls) * (width + depth)
    made = Net(Box(-GLUE_TAB, -above, GLUE_TAB + length, above + height + below))
    made.panels.append(Panel("glue", Box(-GLUE_TAB, 0, GLUE_TAB, height)))
    made.cuts += line([(0, 0), (-GLUE_TAB, 4), (-GLUE_TAB, height - 4), (0, height)])
    made.cuts += line([(length, 0), (length, height)])
    for n, name in enumerate(walls):
        wall, spine = Box(n * (width + depth), 0, width + depth, height).columns(width, depth)
        made.panels += [Panel(name, wall), Panel("spine", spine)]
        made.folds += "".join(line([(x, 0), (x, height)]) for x in (wall.x, spine.x))
        _dust_flap(made, spine, 0, -1)
        _dust_flap(made, spine, height, 1)
        # The top hinges on the front and the bottom on the back, so that the notch leaves the front's picture whole.
        if name == "front":
            _lid(made, Panel("top", Box(wall.x, -depth, width, depth)), 0, -1)
            made.cuts += line([(wall.x, height), (wall.right, height)])
        else:
            _lid(made, Panel("bottom", Box(wall.x, height, width, depth)), height, 1)
            made.cuts += f"M{wall.x} 0H{wall.centre[0] - 9}c1 {NOTCH * 4 / 3} 17 {NOTCH * 4 / 3} 18 0H{wall.right}"
    return made


def _dust_flap(made: Net, spine: Box, hinge: float, outward: int) -> None:
    """Add a flap that folds in under a lid. It tapers, to clear the lid's tuck."""
    tip = hinge + outward * DUST_FLAP
    made.folds += line([(spine.x, hinge), (spine.right, hinge)])
    made.cuts += line([(spine.x, hinge), (spine.x + 2, tip), (spine.right - 2, tip), (spine.right, hinge)])


def _lid(made: Net, lid: Panel, hinge: float, outward: int) -> None:
    """Add a lid and its tuck flap, which has round corners and is a little narrower, so that it slides in."""
    left, right = lid.box.x, lid.box.right
    crease = hinge + outward * lid.box.height
    shoulder, tip = crease + outward * TUCK * 0.3, crease + outward * TUCK
    made.panels.append(lid)
    made.folds += "".join(line([(left, y), (right, y)]) for y in (hinge, crease))
    made.cuts += (
        f"M{left} {hinge}V{crease}h0.6V{shoulder}Q{left + 0.6} {tip} {left + 11} {tip}"
        f"H{right - 11}Q{right - 0.6} {tip} {right - 0.6} {shoulder}V{crease}h0.6V{hinge}"
    )


def turn_to_fit(bounds: Box, room: Box) -> int | None:
    """Give the turn that fits a net into some room, or None if neither way fits."""
    for turn, (across, down) in ((0, (bounds.width, bounds.height)), (-90, (bounds.height, bounds.width))):
        if across <= room.width and down <= room.height:
            return turn
    return None


def nets(size: Size, room: Box) -> list[Net]:
    """Give one net if it fits the room, or else two halves that each do, or else nothing."""
    for plan in (WHOLE, HALVES):
        made = [net(size, walls) for walls in plan]
        if all(turn_to_fit(each.bounds, room) is not None for each in made):
            return made
    return []
