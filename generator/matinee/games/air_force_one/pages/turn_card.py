"""A turn card: every roll of one end-of-turn sequence."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, die, icon, label, rect
from matinee.games.air_force_one import forces, plan, rules
from matinee.games.air_force_one.pages import small_plan, wording
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.cards import snake_number
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import Act, Location, Turn

SIZE = 192, 128
IMPRINT = Box(3, 123, 186, 3)
_SMALL, _STRONG, _ASIDE = STYLES["small"], STYLES["small-strong"], STYLES["card-aside"]
_TABLE = Box(3, 14.6, 92, 107.8)
_HEAD, _ROW = 7.6, 4
_COLUMNS = {"Model": 1, "Rally": 16.6, "Die": 24.6, "Aware": 31, "Unaware": 54.4, "Exits": 79}
_SIDE = Box(99, 14.6, 90, 107.8)
_SPARE = 102.6  # how far down that side the spare dice are
_NAMED_STEPS = 7  # a longer route names each Space once, or is left to the plan


class _Toupee(NamedTuple):
    """Where step 5 leaves it."""

    words: str
    space: str | None


def turn_card(turn: Turn, number: int, acts: Sequence[Act], box: Box) -> list[Mark]:
    minutes = rules.MINUTES - number * rules.MINUTES // rules.TURNS
    clock = f"Act {(number - 1) // rules.CARDS_AN_ACT + 1}\n" + (f"{minutes} minutes left" if minutes else "Time is up")
    toupee = toupee_flight(turn)
    rooms, walk = _rooms(turn, toupee), turn.president
    after = f"All in the {walk.route[-1]} are Weakened." if rules.overpowers(walk.legs[-1].act) else "Skip this step."
    returning = "If the Leader is aboard, the first of these Minions that is gone returns next door: "
    return [
        Stamp(_form),
        label(Box(5, 3, 42, 10), f"Turn {number}", sized("title", 22), "on-band", "left"),
        label(
            Box(52, 3, 106, 10),
            f"“{turn.bulletin}”" * bool(turn.bulletin),
            STYLES["telex"],
            align="left",
            field="bulletin",
        ),
        label(Box(158, 3, 29.4, 10), clock, sized("sign", 8), "signal", "right"),
        *_terrorists(turn),
        *(mark for step, room in rooms.items() for mark in _step(step, room)),
        *_snakes(turn, rooms[4]),
        die(turn.toupee.die, _SIDE.right - 4.4, rooms[5].y - 0.3, 4.2),
        Text(rooms[5]._replace(width=_SIDE.width - 11.4), (Span("Toupee. ", _STRONG), Span(toupee.words, _SMALL))),
        *_walk(turn, toupee, acts, rooms[6]),
        *_act(turn, acts, rooms[7]),
        Text(rooms[8], (Span("Aftershave. ", _STRONG), Span(after, _SMALL))),
        Text(rooms[9], (Span(returning, _SMALL), Span(", ".join(map(str, turn.minions)), _STRONG))),
        *(die(face, _SIDE.x + 17.4 + n * 6.16, _SIDE.y + _SPARE + 0.5, 4.7) for n, face in enumerate(turn.spare)),
    ]


def _rooms(turn: Turn, toupee: _Toupee) -> dict[int, Box]:
    """Steps 4 to 9, down the right side. The President's plan has what the others don't need."""
    heights = {4: 5.6 + 4.4 * len(turn.snakes.moves), 5: 8.4 if len(toupee.words) < 104 else 11.6, 6: 0.0}
    heights |= {7: 19, 8: 5, 9: 8.4}
    heights[6] = _SPARE - sum(heights.values())
    tops = accumulate(heights.values(), initial=_SIDE.y)
    return {
        n: Box(_SIDE.x + 6, top + 0.9, _SIDE.width - 6, heights[n] - 1) for n, top in zip(heights, tops, strict=False)
    }


def _step(number: int, room: Box) -> list[Mark]:
    rule = Shape(f"M{_SIDE.x} {room.y - 0.9}h{_SIDE.width}", stroke="rule", weight=0.2)
    return [rule, *_badge(str(number), _SIDE.x, room.y - 0.35)]


def _cell(row: int, column: str) -> Box:
    edges = [*_COLUMNS.values(), _TABLE.width]
    left = _COLUMNS[column]
    return Box(_TABLE.x + left, _TABLE.y + _HEAD + row * _ROW, edges[edges.index(left) + 1] - left, _ROW)


def _badge(words: str, x: float, y: float, width: float = 3.8) -> list[Mark]:
    box = Box(x, y, width, 3.8)
    return [Shape(rect(box, 1.9), "band", "slate", 0.2), label(box, words, sized("sign", 8), "on-band")]


def _form() -> list[Mark]:
    marks: list[Mark] = [
        Shape(rect(Box(3, 3, 186, 10)), "tint", "ink", 0.35),
        Shape("M3 3h47l-3.4 10H3z", "band", "ink", 0.35),
    ]
    for row, model in enumerate(forces.TERRORISTS):
        stripe = _cell(row, "Model")._replace(x=_TABLE.x, width=_TABLE.width)
        marks += [Shape(rect(stripe), "mist")] * (row % 2 == 0)
        marks.append(
            Shape(
                f"M{stripe.x} {stripe.y}h{stripe.width}",
                stroke="ink" if model.number < 2 else "rule",
                weight=0.2 if model.number < 2 else 0.1,
            )
        )
        marks.append(label(_cell(row, "Model"), str(model), _STRONG, align="left"))
    edges = (_cell(0, name) for name in ("Die", "Unaware", "Exits"))
    marks.append(
        Shape(
            "".join(f"M{cell.x - 0.9} {cell.y - _ROW}V{_TABLE.bottom - 0.2}" for cell in edges),
            stroke="rule",
            weight=0.2,
        )
    )
    marks += (label(_cell(-1, name), name, _ASIDE, "soft", "left") for name in _COLUMNS)
    marks += [*_badge("1–2", _TABLE.x, _TABLE.y, 8), *_badge("3", _TABLE.x + _COLUMNS["Aware"], _TABLE.y)]
    marks += [
        label(Box(_TABLE.x + 9, _TABLE.y, 21, 3.8), "Fight, or shoot", _STRONG, align="left"),
        label(Box(_TABLE.x + 36, _TABLE.y, 32, 3.8), "The rest move, nose first", _STRONG, align="left"),
        label(Box(_TABLE.x + 68, _TABLE.y, 24, 3.8), "† If no status is left", _ASIDE, "soft", "right"),
        Shape(f"M{_SIDE.x} {_SIDE.y + _SPARE - 0.3}h{_SIDE.width}", stroke="rule", weight=0.2),
        Shape(f"M{_TABLE.x} {_TABLE.bottom - 0.2}h{_TABLE.width}", stroke="ink", weight=0.2),
        label(Box(_SIDE.x, _SIDE.y + _SPARE + 0.5, 17, 4.7), "Spare dice", _STRONG, align="left"),
    ]
    return marks


def _terrorists(turn: Turn) -> Iterator[Mark]:
    for row, roll in enumerate(turn.terrorists):
        marks: list[Mark] = [Stamp(_orders, rules.rallies(roll.rally), roll.die)]
        if rules.order(roll.die, aware=True).goal:
            marks.append(label(_cell(0, "Exits"), "·".join(map(str, roll.exits)), _SMALL, align="left"))
        yield Group(marks, 0, row * _ROW)


def _orders(rallies: bool, face: int) -> list[Mark]:
    (x, y), cell = _cell(0, "Rally").centre, _cell(0, "Die")
    marks: list[Mark] = [icon("check-bold", x - 1, y, 3.2, "signal")] * rallies
    marks.append(die(face, cell.x + 0.2, cell.y + 0.4, 3.2))
    for column in ("Aware", "Unaware"):
        given = rules.order(face, aware=column == "Aware")
        marks.append(
            label(
                _cell(0, column),
                wording.order(given),
                _SMALL,
                "ink" if given.goal or given.recovers else "slate",
                "left",
            )
        )
    return marks


def _snakes(turn: Turn, box: Box) -> Iterator[Mark]:
    moves = turn.snakes.moves
    bite = f"{'Each' if len(moves) > 1 else 'It'} bites a model there: {wording.BITE}." * bool(moves)
    yield Text(
        box._replace(height=4),
        (Span(f"{wording.snakes(len(moves))}. " if len(moves) < 2 else "Snakes. ", _STRONG), Span(bite, _SMALL)),
    )
    yield die(turn.snakes.die, _SIDE.right - 4.4, box.y - 0.3, 4.2)
    for n, move in enumerate(moves):
        row, at = Box(box.x, box.y + 3.9 + n * 4.4, box.width, 4.2), move.location
        yield from snake_number(move.token, row.x + 2, row.centre[1], 2)
        yield from ornament.dice_cell(at.white, at.red, row.x + 5.4, row.y + 0.5, 3.2)
        words = (Span(f"{at.name} ", STYLES["card-strong"]), Span(wording.snake_arrives(at.name), _ASIDE))
        yield Text(Box(row.x + 14, row.y, row.width - 14, row.height), words, valign="middle")


def toupee_flight(turn: Turn) -> _Toupee:
    at: Location | None = turn.toupee.location
    space = rules.toupee_lands(at.name if at else None, turn.president.route[0])
    gust = "If it is loose, all with it test Body or fall. " * (rules.toupee(turn.toupee.die) == "gusts")
    if at is None:
        return _Toupee("It returns to the President’s head, or stays there.", None)
    if space is None:
        return _Toupee(f"{gust}It flies to the {at.name}, and so ends up on his head.", None)
    where = "the fullest Space (Special)" if space == plan.SPECIAL else f"the {space}"
    return _Toupee(f"{gust}It flies to {where}, where all test Body or fall.", space)


def _walk(turn: Turn, toupee: _Toupee, acts: Sequence[Act], box: Box) -> Iterator[Mark]:
    (start, *between, end), legs = turn.president.route, turn.president.legs
    steps, rampages = len(between) + 1, len(legs) - 1
    count = " + ".join(str(leg.steps) for leg in legs) if rampages < 3 else str(steps)
    yield Text(box._replace(height=3.6), (Span(f"The President walks {count} Space{'s' * (steps > 1)}.", _STRONG),))
    if rampages:
        title = acts[rules.RAMPAGE - 1].title + f" ×{rampages}" * (rampages > 1)
        corner = Box(box.right - 38, box.y - 0.2, 38, 3.6)
        yield label(corner, title, sized("narrow", 9, 8), "signal", "right", "acts/6/title")
    passed = [name for name in dict.fromkeys(between) if name not in (start, end)]
    if steps <= _NAMED_STEPS:
        way = "".join(f"{name}\N{NO-BREAK SPACE}› " for name in (start, *between))
    else:
        way = (
            f"From {start}, by {', '.join(passed) if 0 < len(passed) <= _NAMED_STEPS + 2 else 'the shaded Spaces'}, to "
        )
    words = [Span(way, _SMALL), Span(f"{end}. ", _STRONG)]
    if toupee.space == plan.SPECIAL:
        words.append(Span("If he meets the Toupee, he wears it.", _SMALL, "signal"))
    elif toupee.space in turn.president.route:
        words.append(Span("He picks up the Toupee.", _STRONG, "signal"))
    depth = 3.15 * (1 + sum(len(span.text) for span in words) // 55)
    # The count of lines is an estimate, so the box allows one more, beside the plan's empty top.
    yield Text(Box(box.x, box.y + 3.4, box.width, depth + 3.4), tuple(words), field="route")
    top = box.y + 5 + depth
    yield label(Box(box.right - 32, top, 32, 3.4), "Ring: start. Disc: end.", _ASIDE, "soft", "right")
    yield from small_plan.route(turn.president.route, Box(_SIDE.x, top, _SIDE.width, box.bottom - top - 0.8))


def _act(turn: Turn, acts: Sequence[Act], box: Box) -> Iterator[Mark]:
    face = turn.president.legs[-1].act
    act, heading = acts[face - 1], Box(box.x, box.y - 0.3, box.width - 5, 4)
    yield die(face, _SIDE.right - 4.4, box.y - 0.3, 4.2)
    yield label(heading, act.title, sized("sign", 10, 8), "signal", "left", f"acts/{face}/title")
    effect = f"Clear old Confused and Halted markers.\n{wording.EFFECTS[rules.ACT_NAMES[face - 1]]}"
    words = (Span(act.text, _ASIDE, "soft"), Span(effect, _SMALL, gap=0.2))
    yield Text(Box(box.x, box.y + 4, box.width, box.height - 4), words, field=f"acts/{face}/text")
