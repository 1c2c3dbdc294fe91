"""A printer test sheet, whose scales are numbered with the answers."""

from collections.abc import Callable

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, circle, icon, label, line, rect
from matinee.design.theme import BOLD, NAMES, TEXT, Style
from matinee.printing.layout.imposition import CardPlace, Setup

PALETTE = {"ink": "#000000", "paper": "#ffffff", "soft": "#999999"}
REACH = 8  # millimetres of offset, either way
PERCENTS = range(88, 107)

_TITLE, _HEADING = Style(NAMES, 30, caps=True), Style(NAMES, 16, caps=True)
_BODY, _STRONG, _TICK = Style(TEXT, 11), Style(BOLD, 11), Style(BOLD, 7, leading=1)
_GAUGES = (("its 150 mm mark", 150), ("its 6 in mark", 152.4), ("its far end", 85.6))
_LEFT, _WIDTH = 15, 180
_TARGET_UP = 57  # from the foot of the page
_SCALE_OUT = 22  # from the ring to each scale


def sides(setup: Setup, spell: Callable[[str, str], str]) -> list[list[Mark]]:
    """`spell` names an option with its value, as the reader would choose it."""
    # Off centre both ways, so that a wrong flip is plain to see.
    target = CardPlace(Box(setup.paper.width / 2 + 50, setup.paper.height - _TARGET_UP, 0, 0), 0)
    return [
        _front(setup, target, spell("backs", "fold")),
        _back(setup, target.mirrored(setup.paper, setup.flip_axis), spell),
    ]


def _words(y: float, heading: str, *paragraphs: tuple[str, str], x: float = _LEFT, width: float = _WIDTH) -> Text:
    spans = [Span(heading, _HEADING)]
    for lead, rest in paragraphs:
        spans += [Span(f"{lead} ", _STRONG, gap=1.8), Span(rest, _BODY)]
    return Text(Box(x, y, width, 90), tuple(spans))


def _front(setup: Setup, target: CardPlace, fold: str) -> list[Mark]:
    x, y = target.box.centre
    how = f"on {setup.paper.name}, two-sided, flipping on the {setup.flip} edge, at 100% or Actual size. "
    how += "Use plain paper, so that light shows through."
    title, instructions = Box(_LEFT, 12, _WIDTH, 27).rows(14, ..., gap=1)
    marks: list[Mark] = [
        label(title, "Matinee printer test", _TITLE, align="left"),
        Text(instructions, (Span("Print this ", _STRONG), Span(how, _BODY))),
        _words(
            45,
            "1  Scale",
            ("Use any one of these three gauges.", "The number that you read is your printer’s scale."),
            ("If it is not 100,", "turn off “Fit to page” or “Shrink”, check the paper size, and print again."),
        ),
        _words(
            184,
            "2  Offset",
            ("Turn the sheet over,", "and hold it up to a window or a lamp. This cross shows through on the scales."),
            ("No two-sided printer?", "Print page 1, feed it back in and print page 2."),
            ("Or forget the offset,", f"and print your kits with {fold}"),
            width=x - _LEFT - 42,
        ),
        Shape(f"M{x - 34} {y}h68M{x} {y - 34}v68", stroke="ink", weight=0.45),
    ]
    for n, (thing, length) in enumerate(_GAUGES):
        marks.append(Group(_gauge(thing, length), _LEFT, 96 + 34 * n))
    return marks


def _gauge(thing: str, length: float) -> list[Mark]:
    """Draw a scale of percentages. A printer that shrinks to 96% puts the tick numbered 96 at the true length."""
    ticks = {percent: length * 100 / percent for percent in PERCENTS}
    step = 2 if length > 100 else 4
    start = "Lay a bank card from here" if length < 100 else "Put a ruler’s 0 here"
    rule = f"M0 -9V0H{max(ticks.values()):.3f}"
    rule += "".join(f"M{x:.3f} 0v{-3 if percent % step else -5}" for percent, x in ticks.items())
    marks: list[Mark] = [
        Shape(rule, stroke="ink", weight=0.2),
        Shape(f"M{length} 0v-5", stroke="ink", weight=0.5),
        Text(
            Box(2, -17, min(length - 10, 135), 16),
            (Span(f"{start}, and read the number at ", _BODY), Span(thing, _STRONG)),
            valign="bottom",
        ),
    ]
    for percent, x in ticks.items():
        if percent % step == 0:
            marks.append(Group([label(Box(0, -1.4, 9, 2.8), f"{percent}%", _TICK, align="left")], x, -5.8, turn=-90))
    return marks


def _back(setup: Setup, behind: CardPlace, spell: Callable[[str, str], str]) -> list[Mark]:
    x, y = behind.shifted(*setup.back_offset).box.centre
    other = "short" if setup.flip == "long" else "long"
    options = f"{spell('backs', 'duplex')} {spell('flip', setup.flip)} and {spell('back_offset', '')} set to X,Y"
    reading = [
        ("X", "is the number where the upright line crosses the level scale."),
        ("Y", "is the number where the level line crosses the upright scale."),
        ("Print your kits with", options),
        ("For example,", "readings of 1.5 and -2 are typed as 1.5,-2"),
        (
            "No cross behind the scales?",
            f"The sheet was flipped the other way. Make this sheet again with {spell('flip', other)}",
        ),
    ]
    if any(setup.back_offset):
        right, up = setup.back_offset
        moved = f"This side is already moved by {right:g},{up:g}."
        reading.insert(0, (moved, "If that is right, the cross meets the ring."))
    title = Box(_LEFT, 113, _WIDTH, 14)
    _, arrow = title.columns(..., 16)
    return [
        label(title, "Hold this side towards you", _TITLE, align="left"),
        icon("arrow-up-bold", *arrow.centre, 12),
        _words(title.bottom + 1, "Read the offset, with this text upright", *reading),
        Group(_scales(*setup.back_offset), x, y),
    ]


def _scales(right: float, up: float) -> list[Mark]:
    """Draw the X and Y scales. Each tick shows the whole offset to give, allowing for any already applied."""
    marks: list[Mark] = [
        Shape(circle(0, 0, 2), stroke="ink", weight=0.2),
        Shape(rect(Box(-36, -36, 72, 72), 4), stroke="soft"),
    ]
    for name, applied, turn in (("X", right, 0), ("Y", up, -90)):
        scale: list[Mark] = [Group([label(Box(-4, -4, 8, 8), name, _HEADING)], REACH + 6, _SCALE_OUT, turn=-turn)]
        for value in range(round(applied) - REACH, round(applied) + REACH + 1):
            # Odd and even numbers take opposite ends of their ticks, in two ranks, to stay legible a millimetre apart.
            side = 1 if value % 2 else -1
            reach = 7 if value // 2 % 2 else 3
            at = value - applied
            tick = line([(at, _SCALE_OUT - side * 1.5), (at, _SCALE_OUT + side * reach)])
            number = label(Box(-3, -1.4, 6, 2.8), str(value), _TICK)
            scale.append(Shape(tick, stroke="ink", weight=0.15))
            scale.append(Group([number], at, _SCALE_OUT + side * (reach + 2), turn=-turn))
        marks.append(Group(scale, turn=turn))
    return marks
