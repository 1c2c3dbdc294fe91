"""A turn card: every roll of one end-of-turn sequence."""

from collections.abc import Iterator, Sequence
from types import EllipsisType
from typing import NamedTuple

from matinee.base.words import plural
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
_MASTHEAD, _BODY = Box(3, 3, 186, 119.4).rows(10, ..., gap=1.6)
_TABLE, _SIDE = _BODY.columns(92, ..., gap=4)  # steps 1 to 3, and then the rest
_TABLE_HEAD, _TABLE_ROWS = _TABLE.rows(7.6, ...)
_STEPS, _SPARE_DICE = _SIDE.rows(102.6, ...)
_COLUMN_WIDTHS = {"Model": 15.6, "Rally": 8, "Die": 6.4, "Aware": 23.4, "Unaware": 24.6, "Exits": 13}
_COLUMNS = dict(zip(_COLUMN_WIDTHS, _TABLE_ROWS.trimmed(left=1).columns(*_COLUMN_WIDTHS.values()), strict=True))
_ROW, _SNAKE_ROW, _BADGE = 4, 4.4, 3.8  # heights
_NAMED_STEPS = 7  # a longer route names each Space once, or is left to the plan


class _Toupee(NamedTuple):
    """Step 5 prints these words, and leaves the Toupee in this Space, or on the President's head if it is None."""

    words: str
    space: str | None


def turn_card(turn: Turn, number: int, acts: Sequence[Act], box: Box) -> list[Mark]:
    toupee = toupee_flight(turn)
    rooms, walk = _rooms(turn, toupee), turn.president
    after = f"All in the {walk.route[-1]} are Weakened." if rules.overpowers(walk.legs[-1].act) else "Skip this step."
    returning = "If the Leader is aboard, the first of these Minions that is gone returns next door: "
    _, spare = _spare_row()
    return [
        Stamp(_form),
        *_masthead(turn, number),
        *_terrorists(turn),
        *(mark for step, room in rooms.items() for mark in _step(step, room)),
        *_snakes(turn, rooms[4]),
        _step_die(turn.toupee.die, rooms[5]),
        Text(rooms[5].trimmed(right=5.4), (Span("Toupee. ", _STRONG), Span(toupee.words, _SMALL))),
        *_walk(turn, toupee, acts, rooms[6]),
        *_act(turn, acts, rooms[7]),
        Text(rooms[8], (Span("Aftershave. ", _STRONG), Span(after, _SMALL))),
        Text(rooms[9], (Span(returning, _SMALL), Span(", ".join(map(str, turn.minions)), _STRONG))),
        *(die(face, spare.x + n * 6.16, spare.y, spare.height) for n, face in enumerate(turn.spare)),
    ]


def _masthead(turn: Turn, number: int) -> list[Mark]:
    title, rest = _MASTHEAD.trimmed(left=2, right=1.6).columns(42, ..., gap=5)
    bulletin, clock = rest.columns(106, ...)
    act = (number - 1) // rules.CARDS_AN_ACT + 1
    minutes = rules.MINUTES - number * rules.MINUTES // rules.TURNS
    time_left = f"{minutes} minutes left" if minutes else "Time is up"
    quoted = f"“{turn.bulletin}”" if turn.bulletin else ""
    return [
        label(title, f"Turn {number}", sized("title", 22), "on-band", align="left"),
        label(bulletin, quoted, STYLES["telex"], align="left", field="bulletin"),
        label(clock, f"Act {act}\n{time_left}", sized("sign", 8), "signal", align="right"),
    ]


def _spare_row() -> list[Box]:
    """Split the foot of the right side into a caption and the room for the spare dice."""
    return _SPARE_DICE.trimmed(top=0.5).columns(17, ..., gap=0.4)


def _rooms(turn: Turn, toupee: _Toupee) -> dict[int, Box]:
    """Share the right side among steps 4 to 9. The President's walk gets the height that the others leave."""
    snakes_height = 5.6 + _SNAKE_ROW * len(turn.snakes.moves)
    toupee_height = 8.4 if len(toupee.words) < 104 else 11.6
    heights: dict[int, float | EllipsisType] = {4: snakes_height, 5: toupee_height, 6: ..., 7: 19, 8: 5, 9: 8.4}
    rows = zip(heights, _STEPS.rows(*heights.values()), strict=True)
    # The margins leave room for each step's badge and rule.
    return {step: row.trimmed(left=6, top=0.9, bottom=0.1) for step, row in rows}


def _step(number: int, room: Box) -> list[Mark]:
    """Draw the rule above a step's room and the number beside it."""
    badge = Box(_SIDE.x, room.y - 0.35, _BADGE, _BADGE)
    return [_rule(_SIDE, room.y - 0.9), *_badge(str(number), badge)]


def _step_die(face: int, room: Box) -> Mark:
    """Draw the die that a step rolled, in the top right corner of its room."""
    return die(face, room.right - 4.4, room.y - 0.3, 4.2)


def _rule(across: Box, y: float, *, colour: str = "rule", weight: float = 0.2) -> Shape:
    return Shape(f"M{across.x} {y}h{across.width}", stroke=colour, weight=weight)


def _cell(row: int, column: str) -> Box:
    """Give a cell of the Terrorists' table. Row -1 holds the columns' names."""
    return _COLUMNS[column]._replace(y=_TABLE_ROWS.y + row * _ROW, height=_ROW)


def _badge(words: str, box: Box) -> list[Mark]:
    return [Shape(rect(box, _BADGE / 2), "band", "slate", 0.2), label(box, words, sized("sign", 8), "on-band")]


def _form() -> list[Mark]:
    """Draw what is the same on every turn card."""
    spare_caption, _ = _spare_row()
    return [
        Shape(rect(_MASTHEAD), "tint", "ink", 0.35),
        Shape(f"M{_MASTHEAD.x} {_MASTHEAD.y}h47l-3.4 {_MASTHEAD.height}H{_MASTHEAD.x}z", "band", "ink", 0.35),
        *_blank_table(),
        *_table_steps(),
        _rule(_SIDE, _SPARE_DICE.y - 0.3),
        _rule(_TABLE, _TABLE.bottom - 0.2, colour="ink"),
        label(spare_caption, "Spare dice", _STRONG, align="left"),
    ]


def _blank_table() -> Iterator[Mark]:
    for row, model in enumerate(forces.TERRORISTS):
        name = _cell(row, "Model")
        stripe = name._replace(x=_TABLE.x, width=_TABLE.width)
        if row % 2 == 0:
            yield Shape(rect(stripe), "mist")
        if model.number < 2:  # a heavier rule starts each role
            yield _rule(stripe, stripe.y, colour="ink")
        else:
            yield _rule(stripe, stripe.y, weight=0.1)
        yield label(name, str(model), _STRONG, align="left")
    divided = (_cell(-1, column) for column in ("Die", "Unaware", "Exits"))
    yield Shape(
        "".join(f"M{cell.x - 0.9} {cell.y}V{_TABLE.bottom - 0.2}" for cell in divided), stroke="rule", weight=0.2
    )
    for column in _COLUMNS:
        yield label(_cell(-1, column), column, _ASIDE, "soft", align="left")


def _table_steps() -> list[Mark]:
    """Name steps 1 to 3, above the columns that they use."""
    fight, move, footnote = _TABLE_HEAD._replace(height=_BADGE).columns(_COLUMNS["Aware"].x - _TABLE.x, ..., 24)
    fight_badge, fight_words = fight.trimmed(right=1).columns(8, ..., gap=1)
    move_badge, move_words = move.columns(_BADGE, ..., gap=1.2)
    return [
        *_badge("1–2", fight_badge),
        *_badge("3", move_badge),
        label(fight_words, "Fight, or shoot", _STRONG, align="left"),
        label(move_words, "The rest move, nose first", _STRONG, align="left"),
        label(footnote, "† If no status is left", _ASIDE, "soft", align="right"),
    ]


def _terrorists(turn: Turn) -> Iterator[Mark]:
    for row, roll in enumerate(turn.terrorists):
        marks: list[Mark] = [Stamp(_orders, rules.rallies(roll.rally), roll.die)]
        if rules.order(roll.die, aware=True).goal:
            marks.append(label(_cell(0, "Exits"), "·".join(map(str, roll.exits)), _SMALL, align="left"))
        yield Group(marks, 0, row * _ROW)


def _orders(rallies: bool, face: int) -> list[Mark]:
    """Fill in one Terrorist's rolls in the top row. The caller moves them down to their own."""
    marks: list[Mark] = []
    if rallies:
        x, y = _cell(0, "Rally").centre
        marks.append(icon("check-bold", x - 1, y, 3.2, "signal"))
    cell = _cell(0, "Die")
    marks.append(die(face, cell.x + 0.2, cell.y + 0.4, 3.2))
    for column in ("Aware", "Unaware"):
        given = rules.order(face, aware=column == "Aware")
        colour = "ink" if given.goal or given.recovers else "slate"
        marks.append(label(_cell(0, column), wording.order(given), _SMALL, colour, align="left"))
    return marks


def _snakes(turn: Turn, box: Box) -> Iterator[Mark]:
    moves = turn.snakes.moves
    lead = "Snakes" if len(moves) > 1 else wording.snakes(len(moves))
    bite = f"{plural(len(moves), 'It', 'Each')} bites a model there: {wording.BITE}." if moves else ""
    heading, listing = box.rows(4, _SNAKE_ROW * len(moves), gap=-0.2)
    yield Text(heading, (Span(f"{lead}. ", _STRONG), Span(bite, _SMALL)))
    yield _step_die(turn.snakes.die, box)
    for move, row in zip(moves, listing.even_rows(len(moves)), strict=True):
        number, dice, place = row.inset(0, 0.1).columns(4, 7.2, ..., gap=1.4)
        at = move.location
        yield from snake_number(move.token, *number.centre, number.width / 2)
        yield from ornament.dice_cell(at.white, at.red, dice.x, dice.y + 0.5, 3.2)
        words = (Span(f"{at.name} ", STYLES["card-strong"]), Span(wording.snake_arrives(at.name), _ASIDE))
        yield Text(place, words, valign="middle")


def toupee_flight(turn: Turn) -> _Toupee:
    at: Location | None = turn.toupee.location
    space = rules.toupee_lands(at.name if at else None, turn.president.route[0])
    gust = "If it is loose, all with it test Body or fall. " if rules.toupee(turn.toupee.die) == "gusts" else ""
    if at is None:
        return _Toupee("It returns to the President’s head, or stays there.", None)
    if space is None:
        return _Toupee(f"{gust}It flies to the {at.name}, and so ends up on his head.", None)
    where = "the fullest Space (Special)" if space == plan.SPECIAL else f"the {space}"
    return _Toupee(f"{gust}It flies to {where}, where all test Body or fall.", space)


def _walk(turn: Turn, toupee: _Toupee, acts: Sequence[Act], box: Box) -> Iterator[Mark]:
    route, legs = turn.president.route, turn.president.legs
    steps, rampages = len(route) - 1, len(legs) - 1
    words = _route_words(route, toupee)
    lines = 1 + sum(len(span.text) for span in words) // 55
    words_height = 3.15 * lines
    # The count of lines is an estimate, so the directions have one more, beside the plan's empty top.
    heading, directions = box.rows(3.6, words_height + 3.4, gap=-0.2)
    plan_top = box.y + 5 + words_height
    picture = _SIDE._replace(y=plan_top, height=box.bottom - plan_top).trimmed(bottom=0.8)
    count = " + ".join(str(leg.steps) for leg in legs) if rampages < 3 else str(steps)
    yield Text(heading, (Span(f"The President walks {count} {plural(steps, 'Space')}.", _STRONG),))
    if rampages:
        title = acts[rules.RAMPAGE - 1].title
        if rampages > 1:
            title += f" ×{rampages}"
        _, corner = heading._replace(y=heading.y - 0.2).columns(..., 38)
        yield label(corner, title, sized("narrow", 9, 8), "signal", align="right", field="acts/6/title")
    yield Text(directions, tuple(words), field="route")
    _, legend = picture._replace(height=3.4).columns(..., 32)
    yield label(legend, "Ring: start. Disc: end.", _ASIDE, "soft", align="right")
    yield from small_plan.route(route, picture)


def _route_words(route: Sequence[str], toupee: _Toupee) -> list[Span]:
    """Describe the President's route, and say whether he meets the Toupee on it."""
    start, *between, end = route
    passed = [name for name in dict.fromkeys(between) if name not in (start, end)]
    if len(route) - 1 <= _NAMED_STEPS:
        way = "".join(f"{name}\N{NO-BREAK SPACE}› " for name in (start, *between))
    elif 0 < len(passed) <= _NAMED_STEPS + 2:
        way = f"From {start}, by {', '.join(passed)}, to "
    else:
        way = f"From {start}, by the shaded Spaces, to "
    words = [Span(way, _SMALL), Span(f"{end}. ", _STRONG)]
    if toupee.space == plan.SPECIAL:
        words.append(Span("If he meets the Toupee, he wears it.", _SMALL, "signal"))
    elif toupee.space in route:
        words.append(Span("He picks up the Toupee.", _STRONG, "signal"))
    return words


def _act(turn: Turn, acts: Sequence[Act], box: Box) -> Iterator[Mark]:
    face = turn.president.legs[-1].act
    act = acts[face - 1]
    heading, body = box.trimmed(top=-0.3).rows(4, ..., gap=0.3)
    yield _step_die(face, box)
    yield label(
        heading.trimmed(right=5), act.title, sized("sign", 10, 8), "signal", align="left", field=f"acts/{face}/title"
    )
    effect = f"Clear old Confused and Halted markers.\n{wording.EFFECTS[rules.ACT_NAMES[face - 1]]}"
    words = (Span(act.text, _ASIDE, "soft"), Span(effect, _SMALL, gap=0.2))
    yield Text(body, words, field=f"acts/{face}/text")
