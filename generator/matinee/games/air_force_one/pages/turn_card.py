"""A turn card: every roll of one end-of-turn sequence."""

from collections.abc import Iterator, Sequence
from types import EllipsisType
from typing import NamedTuple

from matinee.base.words import plural
from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, die, label, rect
from matinee.games.air_force_one import forces, plan, rules
from matinee.games.air_force_one.pages import small_plan, wording
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import Act, Location, Turn

SIZE = 192, 128
IMPRINT = Box(3, 123, 186, 3)
_SMALL, _STRONG, _ASIDE = STYLES["small"], STYLES["small-strong"], STYLES["card-aside"]
_MASTHEAD, _BODY = Box(3, 3, 186, 119.4).rows(8.4, ..., gap=1.2)
_TABLE, _SIDE = _BODY.columns(92, ..., gap=4)  # steps 1 to 3, and then the rest
_ROW, _SNAKE_ROW, _BADGE, _LINE = 3.42, 4, 3.8, 3.15  # heights
_TABLE_HEAD, _TABLE_ROWS, _TABLE_FOOT = _TABLE.rows(10.9, _ROW * len(forces.TERRORISTS), ...)
_STEPS, _SPARE_DICE = _SIDE.rows(104.8, ...)
_COLUMN_WIDTHS = {"Model": 19.8, "Rally": 7.2, "Die": 5, "Aware": 22.8, "Unaware": 24.4, "Exits": 12.2}
_COLUMNS = dict(zip(_COLUMN_WIDTHS, _TABLE_ROWS.trimmed(left=0.6).columns(*_COLUMN_WIDTHS.values()), strict=True))
_LETTERS_A_LINE = 58  # on the right side; a low estimate
_LEAST_PLAN = 17  # the height below which a route gives up words to save its plan


class _Toupee(NamedTuple):
    """Step 5 prints these words, and leaves the Toupee in this Space, or on the President's head if it is None."""

    words: str
    space: str | None


def turn_card(turn: Turn, number: int, acts: Sequence[Act], box: Box) -> list[Mark]:
    toupee = toupee_flight(turn)
    last = [Span(f"{wording.LAST_TOUPEE} ", _STRONG, "signal")] if number == rules.TURNS else []
    flight = (*last, Span(toupee.words, _SMALL))
    rooms, walk = _rooms(turn, flight), turn.president
    after = wording.aftershave(walk.route[-1], walk.legs[-1].act)
    returning = f"{wording.MINION_RETURNS} "
    _, spare = _spare_row()
    return [
        Stamp(_form),
        *_masthead(turn, number),
        *_terrorists(turn),
        *(mark for step, room in rooms.items() for mark in _step(step, room)),
        *_snakes(turn, rooms[4]),
        _step_die(turn.toupee.die, rooms[5]),
        Text(rooms[5].trimmed(right=5.4), flight),
        *_walk(turn, toupee, acts, rooms[6]),
        *_act(turn, acts, rooms[7]),
        Text(rooms[8], (Span(after, _SMALL),)),
        Text(rooms[9], (Span(returning, _SMALL), Span(", ".join(map(str, turn.minions)), _STRONG))),
        *(die(face, spare.x + n * 6.16, spare.y, spare.height) for n, face in enumerate(turn.spare)),
    ]


def _masthead(turn: Turn, number: int) -> list[Mark]:
    title, rest = _MASTHEAD.trimmed(left=2, right=1.6).columns(42, ..., gap=5)
    bulletin, clock = rest.columns(106, ...)
    act = (number - 1) // rules.CARDS_AN_ACT + 1
    return [
        label(title, f"Turn {number}", sized("title", 20), "on-band", align="left"),
        label(bulletin, wording.bulletin(turn), STYLES["telex"], align="left", field="bulletin"),
        label(clock, f"Act {act}\n{wording.clock(number)}", sized("sign", 8), "signal", align="right"),
    ]


def _spare_row() -> list[Box]:
    """Split the foot of the right side into a caption and the room for the spare dice."""
    return _SPARE_DICE.trimmed(top=0.5).columns(17, ..., gap=0.4)


def _height(words: Sequence[Span]) -> float:
    """Estimate the height of a paragraph on the right side."""
    return _LINE * (1 + sum(len(span.text) for span in words) // _LETTERS_A_LINE)


def _rooms(turn: Turn, flight: Sequence[Span]) -> dict[int, Box]:
    """Share the right side among steps 4 to 9. The President's walk gets the height that the others leave."""
    snakes, toupee = 5.4 + _SNAKE_ROW * len(turn.snakes.moves), 2 + _height(flight)
    heights: dict[int, float | EllipsisType] = {4: snakes, 5: toupee, 6: ..., 7: 18.6, 8: 8, 9: 11.2}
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
    reminders = (
        Span(f"Rally only with a hero in fight range. {wording.IF_CLEAR}", _SMALL),
        Span(f"{wording.SPOTTING} {wording.NO_SNAKES}", _SMALL, gap=0),
        Span(wording.CHARGE, _SMALL, gap=0),
        Span(wording.CLEAR_SPOTTED, _STRONG, gap=0),
    )
    return [
        Shape(rect(_MASTHEAD), "tint", "ink", 0.35),
        Shape(f"M{_MASTHEAD.x} {_MASTHEAD.y}h47l-3.4 {_MASTHEAD.height}H{_MASTHEAD.x}z", "band", "ink", 0.35),
        *_blank_table(),
        *_table_steps(),
        _rule(_SIDE, _SPARE_DICE.y - 0.3),
        _rule(_TABLE, _TABLE_ROWS.bottom, colour="ink"),
        Text(_TABLE_FOOT.trimmed(top=0.6), reminders),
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
        yield Shape(rect(Box(name.x, name.y + 0.33, 2.75, 2.75)), "paper", "ink", 0.2)
        yield label(name.trimmed(left=3.7), str(model), _STRONG, align="left")
    divided = (_cell(-1, column) for column in ("Die", "Unaware", "Exits"))
    yield Shape(
        "".join(f"M{cell.x - 0.6} {cell.y}V{_TABLE_ROWS.bottom}" for cell in divided), stroke="rule", weight=0.2
    )
    for column in _COLUMNS:
        yield label(_cell(-1, column), "Tick when done" if column == "Model" else column, _ASIDE, "soft", align="left")


def _table_steps() -> list[Mark]:
    """Name steps 1 to 3, above the columns that they use."""
    steps, order, _ = _TABLE_HEAD.rows(_BADGE, 3.6, ...)
    fight, move = steps.columns(54, ...)
    fight_badge, fight_words = fight.columns(8, ..., gap=1.2)
    move_badge, move_words = move.columns(_BADGE, ..., gap=1.2)
    return [
        *_badge("1–2", fight_badge),
        *_badge("3", move_badge),
        label(fight_words, "Terrorists fight, or else shoot.", _STRONG, align="left"),
        label(move_words, "The rest move.", _STRONG, align="left"),
        label(order, wording.DECK_ORDER, _SMALL, align="left"),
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
        marks.append(label(_cell(0, "Rally"), "yes", _STRONG, "signal", align="left"))
    cell = _cell(0, "Die")
    marks.append(die(face, cell.x + 0.2, cell.y + 0.21, 3))
    for column in ("Aware", "Unaware"):
        given = rules.order(face, aware=column == "Aware")
        colour = "ink" if given.goal or given.recovers else "slate"
        marks.append(label(_cell(0, column), wording.order(given), _SMALL, colour, align="left"))
    return marks


def _snakes(turn: Turn, box: Box) -> Iterator[Mark]:
    moves = turn.snakes.moves
    lead = "Snakes move" if len(moves) > 1 else wording.snakes(len(moves))
    bite = f"{plural(len(moves), 'It', 'Each')} bites a random model: {wording.BITE}." if moves else ""
    heading, listing = box.rows(4, _SNAKE_ROW * len(moves), gap=-0.1)
    yield Text(heading, (Span(f"{lead}. ", _STRONG), Span(bite, _SMALL)))
    yield _step_die(turn.snakes.die, box)
    for move, row in zip(moves, listing.even_rows(len(moves)), strict=True):
        picture, place, dice = row.columns(3.6, ..., 7.2, gap=1)
        at = move.location
        note = {plan.LANDING_GEAR: ", off the map", plan.SPECIAL: ", the fullest Space"}.get(at.name, "")
        # The number is written out, because a number in a disc means a step.
        words = (
            Span(f"Snake {move.token} ", _STRONG, "signal"),
            Span("goes to " if at.name == plan.SPECIAL else "goes to the ", _SMALL),
            Span(at.name, _STRONG),
            Span(f"{note}.", _SMALL),
        )
        yield figure("Snake", picture.centre[0], picture.bottom - 0.2, 3.8)
        yield Text(place, words, valign="middle")
        yield from ornament.dice_cell(at.white, at.red, dice.x, dice.y + 0.5, 3.2)


def toupee_flight(turn: Turn) -> _Toupee:
    at: Location | None = turn.toupee.location
    if at is None:
        return _Toupee("The Toupee returns to the President’s head, or stays there.", None)
    space = rules.toupee_lands(at.name, turn.president.route[0])
    tests = "test Body or fall"
    if rules.toupee(turn.toupee.die) == "gusts":
        flies = f"If the Toupee is loose, heroes and Terrorists in its Space {tests}. Then it flies to"
    else:
        flies = "The Toupee flies to"
    if space is None:
        return _Toupee(f"{flies} the {at.name}, and so ends up on the President’s head.", None)
    where = "the fullest Space (Special)" if space == plan.SPECIAL else f"the {space}"
    return _Toupee(f"{flies} {where}, where heroes and Terrorists {tests}.", space)


def _walk(turn: Turn, toupee: _Toupee, acts: Sequence[Act], box: Box) -> Iterator[Mark]:
    route, legs = turn.president.route, turn.president.legs
    steps, rampages = len(route) - 1, len(legs) - 1
    tellings = [[*way, *_toupee_on(route, toupee)] for way in route_tellings(route)]
    words = next((way for way in tellings if box.height - _height(way) - 5 >= _LEAST_PLAN), min(tellings, key=_height))
    words_height = _height(words)
    # The count of lines is an estimate, so the directions have one more, beside the plan's empty top.
    heading, directions = box.rows(3.6, words_height + 3.4, gap=-0.2)
    plan_top = box.y + 4.2 + words_height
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


def route_tellings(route: Sequence[str]) -> list[list[Span]]:
    """Describe the President's route in each way that is true, fullest first. Only a whole route has arrows."""
    start, *between, end = route
    passed = sorted(set(between) - {start, end})
    stop = Span(f"{end}. ", _STRONG)
    ends = [Span(f"He starts in the {start} and stops in the ", _SMALL), stop]
    tellings = [[Span("".join(f"{name}\N{NO-BREAK SPACE}› " for name in route[:-1]), _SMALL), stop]]
    if passed:
        tellings.append([*ends, Span(f"He also visits, in some order: {', '.join(passed)}. ", _SMALL)])
    return [*tellings, [*ends, Span("His route is shaded. ", _SMALL)]]


def _toupee_on(route: Sequence[str], toupee: _Toupee) -> list[Span]:
    """Say whether the President meets the Toupee on his route."""
    if toupee.space == plan.SPECIAL:
        return [Span(wording.MEETS_TOUPEE, _SMALL, "signal")]
    return [Span("He puts on the Toupee.", _STRONG, "signal")] if toupee.space in route else []


def _act(turn: Turn, acts: Sequence[Act], box: Box) -> Iterator[Mark]:
    face = turn.president.legs[-1].act
    act = acts[face - 1]
    heading, body = box.trimmed(top=-0.3).rows(4, ..., gap=0.3)
    yield _step_die(face, box)
    yield label(
        heading.trimmed(right=5), act.title, sized("sign", 10, 8), "signal", align="left", field=f"acts/{face}/title"
    )
    effect = f"{wording.CLEAR_ACTS}\n{wording.EFFECTS[rules.ACT_NAMES[face - 1]]}"
    words = (Span(act.text, sized("card-aside", 8, 6.5), "soft"), Span(effect, _SMALL, gap=0.2))
    yield Text(body, words, field=f"acts/{face}/text")
