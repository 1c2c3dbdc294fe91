"""Steps 1 to 3 of a standalone turn card. Each Terrorist has the same place on every card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, icon, label, rect
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.pages.look import STYLES
from matinee.games.air_force_one.pages.standalone import turn_words as words
from matinee.games.air_force_one.pages.standalone.furniture import rule, step_number
from matinee.games.air_force_one.records import Turn
from matinee.games.air_force_one.skirmish.profiles import tag

_SMALL, _STRONG, _ASIDE = STYLES["small"], STYLES["small-strong"], STYLES["card-aside"]
_FIRM_EXITS, _LIGHT_EXITS = (replace(style, tracking=-0.04) for style in (_STRONG, _SMALL))
AREA = Box(3, 20.6, 103, 104.8)
_FIGHT, _SHOOT, _MOVE, _HEADS, _GRID, _AFTER = AREA.rows(6.8, 6.8, 12.9, 3.5, ..., 13.4)
_HALVES = _GRID.even_columns(2, gap=2)  # the Minions have the right one
_ROW = _GRID.height / forces.ROLES["Minion"].number
# The cells of a row whose top left corner is the origin.
_TICK, _TAG, _UNAWARE, _AWARE, _EXITS, _MARKS = Box(0, 0, _HALVES[0].width, _ROW).columns(4.1, 7, 12.8, 11, 10.4, ...)
_RALLY, _RECOVER = _MARKS.even_columns(2)


def _rows() -> list[Box]:
    """Give each Terrorist's row, in the order of `forces.TERRORISTS`."""
    others = sum(model.role != "Minion" for model in forces.TERRORISTS)
    left, right = (half.even_rows(forces.ROLES["Minion"].number) for half in _HALVES)
    return [*left[:others], *right]


def orders(turn: Turn) -> Iterator[Mark]:
    yield Stamp(_form)
    for row, roll in zip(_rows(), turn.terrorists, strict=True):
        marks: list[Mark] = [Stamp(_order, roll.die, rules.rallies(roll.rally))]
        if rules.order(roll.die, aware=True).goal:
            marks.append(_exits(roll.exits))
        yield Group(marks, row.x, row.y)


def _order(die: int, rallies: bool) -> list[Mark]:
    unaware, aware = rules.order(die, aware=False), rules.order(die, aware=True)
    marks: list[Mark] = []
    if unaware.goal:
        marks.append(label(_UNAWARE.trimmed(left=0.6), words.move(unaware), _STRONG, align="left"))
    if aware.goal:
        marks.append(label(_AWARE.trimmed(left=0.7), words.move(aware), _SMALL, align="left"))
    if rallies:
        marks.append(_flag(_RALLY))
    if aware.recovers:  # the same faces recover whether it is aware or not
        marks.append(_cross(_RECOVER))
    return marks


def _exits(exits: Sequence[int]) -> Text:
    """Every Space has an exit 1, so the numbers after it seldom matter, and are lighter."""
    usual = exits.index(1) + 1
    first, rest = ("".join(f"{number} " for number in part) for part in (exits[:usual], exits[usual:]))
    spans = Span(first, _FIRM_EXITS), Span(rest, _LIGHT_EXITS, "soft")
    return Text(_EXITS.trimmed(left=0.7, right=-0.6), spans, valign="middle")


def _flag(cell: Box) -> Mark:
    return icon("flag-variant", *cell.centre, 2.7, "soft")


def _cross(cell: Box) -> Mark:
    x, y = cell.centre
    return Shape(f"M{x - 0.85} {y}h1.7M{x} {y - 0.85}v1.7", stroke="soft", weight=0.45)


def _form() -> list[Mark]:
    steps = (
        (_FIGHT, "Fight. ", f"{words.FIGHT} If its row below has a flag, it rallies: it first loses one status."),
        (_SHOOT, "Shoot. ", words.SHOOT),
        (_MOVE, "Move. ", f"{words.AWARE} {words.ON_CAMERA} {words.MOVE} A blank means stay."),
    )
    marks: list[Mark] = []
    for number, (box, lead, rest) in enumerate(steps, 1):
        marks += step_number(number, box.x, box.y)
        marks.append(Text(box.trimmed(left=5, top=0.3), (Span(lead, _STRONG), Span(rest, _SMALL))))
    after = Span(words.EXITS, _SMALL), Span(words.TIDY, _STRONG, "signal", gap=0)
    for half in _HALVES:
        heads = {"Unaware": _UNAWARE, "Aware": _AWARE, "Exits": _EXITS}
        for name, cell in heads.items():
            box = _HEADS._replace(x=half.x + cell.x + 0.6, width=cell.width)
            marks.append(label(box, name, _ASIDE, "soft", align="left"))
    for model, row in zip(forces.TERRORISTS, _rows(), strict=True):
        marks.append(Group(_blank_row(model), row.x, row.y))
    return [*marks, *_key(), rule(_HALVES[1], _GRID.bottom, "ink"), Text(_AFTER.trimmed(top=0.8), after)]


def _blank_row(model: forces.Model) -> list[Mark]:
    row = Box(0, 0, _HALVES[0].width, _ROW)
    # A heavier rule starts each role, and each four Minions.
    heavy = model.number < 2 or (model.role == "Minion" and model.number % 4 == 1)
    return [
        Shape(rect(_AWARE.trimmed(top=0.1)), "mist"),
        rule(row, 0, "ink", 0.25) if heavy else rule(row, 0, weight=0.12),
        Shape("".join(f"M{cell.x} 0v{_ROW}" for cell in (_UNAWARE, _AWARE, _EXITS)), stroke="rule", weight=0.12),
        Shape(rect(Box(0.2, (_ROW - 2.9) / 2, 2.9, 2.9)), stroke="ink", weight=0.2),
        label(_TAG, tag(model), _STRONG, "slate", align="left"),
    ]


def _key() -> Iterator[Mark]:
    """Explain the orders, in the room under the shorter half."""
    top = max(row.bottom for row in _rows() if row.x == _GRID.x)
    room = _HALVES[0]._replace(y=top, height=_GRID.bottom - top)
    yield Shape(rect(room), "tint")
    yield rule(room, top, "ink")
    yield rule(room, room.bottom, "ink")
    meanings, *legend = room.trimmed(left=0.8, right=0.8, top=0.6, bottom=0.4).rows(..., 3.2, 3.2, 3.2)
    spans = [(Span(f"{name}: ", _STRONG, gap=0), Span(meaning, _SMALL)) for name, meaning in words.ORDERS.items()]
    yield Text(meanings, tuple(span for pair in spans for span in pair))
    flag, cross, star = (row._replace(width=2.6) for row in legend)
    yield from (_flag(flag), _cross(cross), label(star, "*", _STRONG))
    notes = "Rally: See step 1.", "Recover: It loses one status.", words.IF_CLEAR
    for row, note in zip(legend, notes, strict=True):
        yield label(row.trimmed(left=3.4), note, _SMALL, align="left")
