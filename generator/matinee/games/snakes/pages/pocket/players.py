"""The players' sides: the rules with the clock, and the passengers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from matinee.design.picture import Box, Mark, Shape, Span, Text, icon, label, rect
from matinee.design.pieces import DrawnPage, Printable, Sheet, shared
from matinee.games.snakes import house_rules, rules
from matinee.games.snakes.pages import tracks
from matinee.games.snakes.pages.example import play_example
from matinee.games.snakes.pages.look import STAT_ICONS, STYLES
from matinee.games.snakes.pages.pocket.parts import band, grown, shared_out, who
from matinee.games.snakes.pages.slots import TEMPLATES, masthead
from matinee.games.snakes.records import Passenger, Rolled

_PASSES_A_SIDE = 8


def _clock(hours: int, approach: int, box: Box) -> list[Mark]:
    """Draw the flight clock as two lengths of snake. Its last boxes, as many as `approach`, are dashed."""
    count, marks = rules.boxes(hours * 60), list[Mark]()
    for n, row in enumerate(box.even_rows(2, gap=0.8)):
        marks.append(Shape(rect(row, row.height / 2), "venom", "ink", 0.35))
        for k, cell in enumerate(row.inset(3, 0.9).even_columns(count // 2, gap=0.6), n * count // 2):
            left, minutes = divmod(hours * 60 - k * rules.CHECK_MINUTES, 60)
            is_last = k >= count - approach
            marks += [
                Shape(rect(cell, 1), "paper", "ink", 0.6 if is_last else 0.2, (1, 1.2) if is_last else ()),
                label(cell, f"{left}:{minutes:02}", STYLES["verdict"], "soft" if minutes else "ink"),
            ]
    return marks


def rules_page(*, house: bool) -> Sheet:
    return TEMPLATES.sheet("pocket_rules", {}, example=play_example(), house=house, pocket=True)


def rules_side(rolled: Rolled, *, house: bool) -> Printable:
    players, hours = rolled.pace, rolled.clock.hours
    slots = masthead(rolled)
    slots["clock"] = shared(_clock, hours, house_rules.approach_boxes(players, hours) if house else 0)
    if house:
        slots["runway"] = shared(tracks.landing_track, house_rules.landing_length(players, hours))
    return [replace(rules_page(house=house), slots=slots)]


def _ticket(passenger: Passenger, box: Box, *, spare: bool, track: int) -> Iterator[Mark]:
    """Draw a small boarding pass. It has no Story track if `track` is 0."""
    depths = (5.4, 11.6, 7, 7.8, 11.4, 12.4 if track else 0)
    inner = box.inset(1.6, 0.8)
    stretch = (inner.height - 1.5) / sum(depths)  # a small table's passes are taller, and every part shares that
    top, story, stats, item, tie, progress = inner.rows(*(depth * stretch for depth in depths), gap=0.3)
    plain, strong, aside = grown(stretch)
    name, seat = top.columns(..., 10)
    yield Shape(rect(box, 2), stroke="soft", weight=0.3)
    yield Text(name, who(passenger, spare=spare), valign="middle", field="name")
    yield Shape(rect(seat.inset(0, 0.3), 2.6), "venom", "ink", 0.25)
    yield label(seat, passenger.seat, STYLES["sign"])
    told = Span(f"{passenger.occupation}. " if passenger.occupation else "", aside), Span(passenger.story, strong)
    yield Text(story, told, valign="middle", field="story")
    for (stat, rank), cell in zip(passenger.stats.ranks().items(), stats.even_columns(5, gap=0.8), strict=True):
        caption, number = cell.columns(10, ...)
        yield Shape(rect(cell, 1.2), "paper", "faint", 0.25)
        yield icon(STAT_ICONS[stat], caption.centre[0], caption.centre[1] - 1.5, 3.2, "figure")
        yield label(caption._replace(y=caption.centre[1], height=3.5), stat, STYLES["verdict"], "soft")
        yield label(number, str(rank), STYLES["time"], align="left")
    for lead, words, row in (("Carry-on", passenger.item, item), ("Tie", passenger.tie, tie)):
        if track:
            yield Shape(rect(Box(row.x, row.centre[1] - 1.7, 3.4, 3.4), 0.7), "paper", "ink")
        spans = Span(f"{lead}: ", strong, "soft"), Span(words, plain, "soft")
        yield Text(row.trimmed(left=4.4 if track else 0), spans, valign="middle", field=lead)
    if track:
        yield from tracks.story_track(track, progress)


def _passes(rolled: Rolled, listed: Sequence[tuple[Passenger, bool]], box: Box, *, house: bool) -> list[Mark]:
    top, how, body = box.rows(11, 4.2, ..., gap=0.6)
    advice = (
        "Take a passenger each. Pencil a stat’s new number beside it." + " Tick a carry-on or tie once used." * house
    )
    marks = [*band("Passengers", top), label(how, advice, STYLES["aside"], "soft", align="left")]
    rows = body.even_rows(max(math.ceil(len(listed) / 2), 3), gap=1)
    track = house_rules.track_length(rolled.pace, rolled.clock.hours) if house else 0
    for (passenger, spare), cell in zip(listed, (c for row in rows for c in row.even_columns(2, gap=2)), strict=False):
        marks += _ticket(passenger, cell, spare=spare, track=track)
    return marks


def passengers(rolled: Rolled, *, house: bool) -> Printable:
    return [DrawnPage(partial(_passes, rolled, listed, house=house)) for listed in shared_out(rolled, _PASSES_A_SIDE)]
