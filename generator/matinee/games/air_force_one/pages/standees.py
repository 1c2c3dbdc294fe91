"""Standees: a tent whose two feet slot together, so that it needs no glue."""

from matinee.design.picture import Box, Group, Mark, Shape, circle, icon, label, line, rect
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.art.rears import rear
from matinee.games.air_force_one.pages.look import sized

BASE = 25
_SNIP = BASE / 2 + 0.5  # a little past halfway, so that the feet lie square
_PANEL, _FOOT, _SLOT = 35.5, 12.5, 8  # the slots lie this far from the folds, which makes the base twice as deep
SIZE = 2 * (_PANEL + _FOOT), BASE
IMPRINT = Box(6.6, 1, 3, BASE - 2)
# Each side has its own backdrop and plate, so that grey tells them apart.
_PLATES = {"hero": ("orange", "ink"), "terrorist": ("figure", "paper"), "hostage": ("paper", "ink")}


def standee(role: str, number: int, side: str, name: str, box: Box) -> list[Mark]:
    left_foot, front, _, right_foot = box.columns(_FOOT, ..., ..., _FOOT)
    middle, half = front.right, BASE / 2
    folds = "".join(line([(x, 0), (x, BASE)]) for x in (left_foot.right, middle, right_foot.x))
    left_slot, right_slot = left_foot.right - _SLOT, right_foot.x + _SLOT
    slots = line([(left_slot, 0), (left_slot, _SNIP)]) + line([(right_slot, BASE - _SNIP), (right_slot, BASE)])
    advice = label(
        Box(-half, -2.4, BASE, 4.8), "Snip solid lines, fold\ndashes, slot the feet.", sized("small", 6), "soft"
    )
    return [
        Shape(rect(box), stroke="rule", weight=0.1),
        Shape(folds, stroke="soft", weight=0.15, dash=(1, 1)),
        Shape(slots, stroke="ink", weight=0.35),
        Group(_panel(role, number, side, name, front=True), middle, half, turn=-90),
        Group(_panel(role, number, side, name, front=False), middle, half, turn=90),
        Group([advice], right_foot.x + 4, half, turn=-90),
    ]


def _panel(role: str, number: int, side: str, name: str, *, front: bool) -> list[Mark]:
    """Draw one side of the tent, hanging from the top fold at y = 0."""
    panel = Box(-BASE / 2, 0, BASE, _PANEL).trimmed(left=0.7, top=0.8, right=0.7, bottom=0.3)
    picture, plate, caption = panel.rows(..., 4, 5, gap=0.2)
    plate = plate.inset(0.5, 0)
    fill, colour = _PLATES.get(side, ("marked", "ink"))
    corner = 0 if side in ("hero", "terrorist") else 2
    if front:
        marks: list[Mark] = [_backdrop(side), figure(role, 0, 25.7, 24.4)]
        marks.append(label(caption, name, sized("name", 7.5 if len(name) < 19 else 6.5, 6), field="name"))
    else:  # it must look different, since facing matters in a fight
        marks = [rear(role, 0, 25.3, 23.6), *_rear_sign(caption)]
    marks += [
        Shape(rect(plate, corner), fill, "ink", 0.2),
        label(plate, f"{role} {number}" if number else role, sized("sign", 8, 7), colour),
    ]
    if number:
        marks.append(label(picture._replace(width=8, height=5), str(number), sized("sign", 13), "signal", align="left"))
    return marks


def _rear_sign(box: Box) -> list[Mark]:
    """Write "Rear" between warning stripes."""
    x, y = box.centre
    stripes = "".join(f"M{x + dx} {y + 1.5}l1.4-3h.9l-1.4 3z" for dx in (-11.2, -9.4, -7.6, 5.3, 7.1, 8.9))
    return [Shape(stripes, "signal"), label(box.inset(6.4, 0), "Rear", sized("sign", 9, 8))]


def _backdrop(side: str) -> Shape:
    return {
        "hero": Shape(circle(0, 13.4, 10.6), "marked"),
        "terrorist": Shape("M0 2L11.3 13.3L0 24.6L-11.3 13.3z", "skin"),
        "hostage": Shape("".join(f"M{x} 3V25" for x in (-10, -5, 0, 5, 10)), stroke="skin", weight=0.9),
    }.get(side, Shape(circle(0, 13.4, 10.3), stroke="marked", weight=0.9))


def folding(box: Box) -> list[Mark]:
    """Draw the three steps of folding a standee, for Start here."""
    flat: list[Mark] = [
        Shape(rect(Box(0, 4, 34, 9)), stroke="ink"),
        Shape("M5 4v9M17 4v9M29 4v9", stroke="soft", weight=0.2, dash=(0.8, 0.8)),
        Shape("M2 4v4.8M32 13v-4.8", stroke="signal", weight=0.6),
        *(Group([view("Minion", 0, 11, 10)], 17, 8.5, turn=turn) for view, turn in ((rear, 90), (figure, -90))),
    ]
    tents = [
        Shape("M51.4 16L47 13.6L53 1.4L59 13.6L54.6 16", stroke="ink", weight=0.5),
        Shape("M75 14L80 1L85 14", stroke="ink", weight=0.5),
        Shape("M75 14L82.4 14.6M85 14L77.6 14.6", stroke="signal", weight=0.6),
    ]
    return [*flat, *tents, *(icon("arrow-right-bold", x, 8.5, 4.4, "rule") for x in (40.4, 67))]
