"""A standalone turn card: the opponent's whole turn, ready rolled."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from matinee.design.picture import Box, Mark, Shape, Span, Stamp, Text, icon, label, rect
from matinee.games.air_force_one import rules
from matinee.games.air_force_one.pages import small_plan, wording
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.pages.standalone import orders_grid
from matinee.games.air_force_one.pages.standalone import turn_words as words
from matinee.games.air_force_one.pages.standalone.furniture import masthead, rule, step_number
from matinee.games.air_force_one.records import Act, Rolled, Turn

_SMALL, _STRONG, _ASIDE = STYLES["small"], STYLES["small-strong"], STYLES["card-aside"]
_MASTHEAD, _NOTICE = Box(3, 3, 186, 16.8).rows(9, ..., gap=0.8)
_SIDE = orders_grid.AREA._replace(x=109, width=80, height=101.6)
_FOOT = Box(109, 122.4, 50, 3.2)
_INDENT, _PADDING, _LINE = 5, 1.3, 3.11
_LETTERS = 55  # in a line of the right side, at a cautious estimate
_NOTICE_LETTERS = 1.45  # for each millimetre of a notice's width, over its two lines
_LEAST_PLAN, _MOST_PLAN = 18, 38  # heights


def turn_card(rolled: Rolled, number: int, box: Box) -> list[Mark]:
    turn = rolled.turns[number - 1]
    return [
        *_top(turn, number, rolled.turns[number - 2] if number > 1 else None),
        *orders_grid.orders(turn),
        *_later_steps(turn, number, rolled.acts),
        Stamp(_foot),
    ]


def _foot() -> list[Mark]:
    return [label(_FOOT, words.EXEMPT, _ASIDE, "soft", align="left")]


def _top(turn: Turn, number: int, before: Turn | None) -> Iterator[Mark]:
    """Draw the masthead, which also takes the notices' room on a card that has none."""
    last = number == rules.TURNS
    lasting = bool(words.still_in_force(before))
    band = _MASTHEAD if last or lasting else _MASTHEAD._replace(height=_NOTICE.bottom - _MASTHEAD.y - 0.6)
    bulletin, clock = band.trimmed(left=49, right=1.6).columns(106, ...)
    yield from masthead(band, f"Turn {number}")
    yield label(bulletin, wording.bulletin(turn), STYLES["telex"], align="left", field="bulletin")
    yield label(clock, wording.clock(number), sized("sign", 8), "signal", align="right")
    left, right = _NOTICE.columns(..., 78, gap=1) if last and lasting else (_NOTICE, _NOTICE)
    if lasting:
        room = int(left.width * _NOTICE_LETTERS) - 20
        yield from _notice(left, "Still in force: ", words.still_in_force(before, room))
    if last:
        yield from _notice(right, "", words.LAST_TURN)


def _notice(box: Box, lead: str, rest: str) -> list[Mark]:
    spans = Span(lead, _STRONG, "signal"), Span(rest, _SMALL if lead else _STRONG)
    return [Shape(rect(box), stroke="signal", weight=0.45), Text(box.inset(1.4, 0.2), spans, valign="middle")]


def _height(spans: Sequence[Span], letters: int = _LETTERS) -> float:
    """Estimate the height of some words on the right side."""
    text = "".join(span.text if span.gap is None else f"\n{span.text}" for span in spans)
    return _LINE * sum(len(wrap(paragraph, letters, break_on_hyphens=False)) for paragraph in text.split("\n"))


def _later_steps(turn: Turn, number: int, acts: Sequence[Act]) -> Iterator[Mark]:
    """Share the right side among steps 4 to 9. The President's walk gets the height that the others leave."""
    face = turn.president.legs[-1].act
    act, (effect, keep) = acts[face - 1], words.effect(turn, number)
    before, where, after = words.toupee(turn)
    bite = words.BITE if turn.snakes.moves else words.NO_SNAKES
    said = {
        4: (Span("Snakes. ", _STRONG), Span(bite, _SMALL)),
        5: (Span("Toupee. ", _STRONG), Span(before, _SMALL), Span(where, _STRONG), Span(after, _SMALL)),
        7: (Span(act.text, _ASIDE, "soft"), Span(f"{effect} ", _SMALL, gap=0), Span(keep, _STRONG)),
        8: (Span("Aftershave. ", _STRONG), Span(words.aftershave(turn), _SMALL)),
        9: (Span(f"{words.RETURNS} ", _SMALL), Span(words.minions(turn), _STRONG)),
    }
    snakes = [_snake_words(move.token, move.location.name) for move in turn.snakes.moves]
    snake_heights = [_height(spans, _LETTERS - 2) + 0.3 for spans in snakes]
    heights = {step: _height(spans) + _PADDING for step, spans in said.items()}
    heights[4] += sum(snake_heights)
    heights[7] += 3.9  # for the title
    steps = range(4, 10)
    rows = dict(zip(steps, _SIDE.rows(*(heights.get(step, ...) for step in steps)), strict=True))
    rooms = {step: row.trimmed(left=_INDENT, top=0.5) for step, row in rows.items()}
    for step, row in rows.items():
        if step > 4:
            yield rule(row, row.y - 0.2)
        yield from step_number(step, row.x, row.y + 0.1)
    rooms[4], *snake_rows, _ = rooms[4].rows(_height(said[4]) + 0.2, *snake_heights, ...)
    for spans, row in zip(snakes, snake_rows, strict=True):
        yield icon("snake", row.x + 1.4, row.y + 1.6, 3, "signal")
        yield Text(row.trimmed(left=3.6), spans)
    title, rooms[7] = rooms[7].trimmed(top=-0.3).rows(4.1, ...)
    yield label(title, act.title, sized("sign", 10, 8), "signal", align="left", field=f"acts/{face}/title")
    for step, spans in said.items():
        yield Text(rooms[step], spans, field=f"acts/{face}/text" if step == 7 else f"step {step}")
    yield from _walk(turn, acts[rules.RAMPAGE - 1], rooms[6])


def _snake_words(token: int, name: str) -> tuple[Span, ...]:
    place, note = words.snake_goes(name)
    return Span(f"Snake {token}: ", _SMALL), Span(f"{place} ", _STRONG), Span(note, _ASIDE, "soft")


def _walk(turn: Turn, rampage: Act, box: Box) -> Iterator[Mark]:
    route = turn.president.route
    heading, body = box.rows(3.3, ...)
    count, title = heading.columns(44, ...)
    yield Text(count, (Span(words.walks(turn), _STRONG),))
    if len(turn.president.legs) > 1:
        style = sized("narrow", 8.5, 6)
        yield label(title.inset(0, -0.2), rampage.title, style, "signal", align="right", field="acts/6/title")
    end = Span(f"{words.unbroken(route[-1])}. ", _STRONG), Span(words.meets_toupee(turn), _STRONG, "signal")
    spans = Span(words.by_names(route), _SMALL), *end
    if _height(spans) > body.height:
        spans = Span(words.by_exits(route), _SMALL), *end
    yield Text(body, spans, field="route")
    picture = body.trimmed(left=-_INDENT, top=_height(spans) + 1, bottom=0.8)
    if picture.height >= _LEAST_PLAN:
        picture = picture.inset(0, max(0, picture.height - _MOST_PLAN) / 2)
        yield from small_plan.route(route, picture)
        _, legend = picture._replace(height=3.3).columns(..., 29)
        yield label(legend, "Ring: start. Disc: end.", _ASIDE, "soft", align="right")
