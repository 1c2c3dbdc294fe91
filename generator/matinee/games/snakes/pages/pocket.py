"""The pocket kit: two sides for the SnakeMaster, and two for the players."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from matinee.design.picture import Box, Mark, Shape, Span, Text, die, icon, label, rect
from matinee.design.pieces import DrawnPage, Piece, Printable, Sheet, shared
from matinee.design.theme import Style
from matinee.games.snakes import house_rules, rules
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.convention import NOTES
from matinee.games.snakes.pages import snakemaster, tracks, wording
from matinee.games.snakes.pages.art.snake import snake, wriggle
from matinee.games.snakes.pages.example import play_example
from matinee.games.snakes.pages.look import STAT_ICONS, STYLES
from matinee.games.snakes.pages.slots import TEMPLATES, masthead
from matinee.games.snakes.records import Event, Passenger, Rolled
from matinee.games.snakes.rolling.tables import EDITIONS

EVENTS = 12  # a coin and a die pick one
_PASSES_A_SIDE, _STORIES_A_SIDE = 8, 10
_TEXT, _STRONG = STYLES["small-print"], STYLES["small-strong"]
_ASIDE = replace(_TEXT, face=STYLES["aside"].face)


def _grown(stretch: float) -> list[Style]:
    """Give the plain, bold and italic styles, enlarged for a part that has this many times the least room."""
    size = 10.5 if stretch > 1.3 else _TEXT.size  # any larger, and low ink would cover too much of the page
    return [replace(style, size=size) for style in (_TEXT, _STRONG, _ASIDE)]


def _shared_out(rolled: Rolled, most: int) -> list[list[tuple[Passenger, bool]]]:
    """Share the passengers evenly among as few sides as will do. Each comes with whether they are a spare."""
    everyone = [(each, False) for each in rolled.cast] + [(each, True) for each in rolled.spares]
    size = math.ceil(len(everyone) / math.ceil(len(everyone) / most))
    return [everyone[first : first + size] for first in range(0, len(everyone), size)]


def _band(title: str, box: Box) -> list[Mark]:
    x, y = box.right - 84, box.centre[1]
    return [
        Shape(rect(box, 2), "band", "ink", 0.35),
        label(box.inset(5, 0), title, replace(STYLES["title"], size=24), "on-band", align="left"),
        snake(wriggle((x, y + 0.5), (box.right - 14, y - 0.5), 6, 2), 2.8),
    ]


def _who(passenger: Passenger, *, spare: bool) -> tuple[Span, ...]:
    note = "Spare" if spare else passenger.player
    return Span(passenger.name, STYLES["crowded"]), Span(f"  {note}" if note else "", _ASIDE, "soft")


# The SnakeMaster's sides


def _chosen(events: Sequence[Event]) -> list[Event]:
    """Pick the events that the table has room for, in their order. Any that the user wrote or edited come first."""
    built_in = [event for tables in EDITIONS.values() for event in tables().event]
    places = sorted(range(len(events)), key=lambda n: events[n] in built_in)[:EVENTS]
    return [events[n] for n in sorted(places)]


def _events(events: Sequence[Event], box: Box) -> list[Mark]:
    marks: list[Mark] = []
    for n, (side, column) in enumerate(zip(("Heads", "Tails"), box.even_columns(2, gap=5), strict=True)):
        heading, rows = column.rows(4.4, ...)
        marks.append(label(heading, side, STYLES["sign"], align="left"))
        for face, row in enumerate(rows.even_rows(EVENTS // 2), 1):
            event = events[(n * EVENTS // 2 + face - 1) % len(events)]
            words = (
                Span(f"{event.title}. " if event.title[-1].isalnum() else f"{event.title} ", _STRONG),
                Span(f"{place_name(event.place)}. {event.text} ", _TEXT, "soft"),
                Span(f"Check {event.stat.title()}: ", _STRONG),
                Span(f"{event.task} ", _TEXT),
                Span(f"{wording.IF_IGNORED} {event.ignored}", _ASIDE, "soft"),
            )
            marks += [
                Shape(rect(row), "tint" if face % 2 else None),
                die(face, row.x + 1, row.centre[1] - 2.8, 5.6),
                Text(row.trimmed(left=8, right=0.6), words, valign="middle", field=f"the event {event.title}"),
            ]
    return marks


def _stories(rolled: Rolled, listed: Sequence[tuple[Passenger, bool]], box: Box, *, house: bool) -> list[Mark]:
    top, how, body, foot = box.rows(12, 5.4, ..., 21, gap=1)
    adjectives = ", ".join(rolled.adjectives)
    closing = (
        Span("The snakes are ", _STRONG),
        Span(f"{adjectives}.", _TEXT),
        Span("Content notes: ", _STRONG, gap=0.5),
        Span(NOTES, _TEXT),
        Span(wording.CREDIT, _ASIDE, "soft", gap=0.5),
    )
    marks = [*_band("Complications", top), Text(how, snakemaster.how_to_use(house=house), valign="middle")]
    rows = body.rows(*[min(body.height / len(listed), 42)] * len(listed))
    plain, strong, _ = _grown(rows[0].height / 27)
    for n, ((passenger, spare), row) in enumerate(zip(listed, rows, strict=True)):
        name, parts = row.inset(1.6, 0.6).rows(5.2, ...)
        marks += [Shape(rect(row, 2), None if n % 2 else "tint"), Text(name, _who(passenger, spare=spare))]
        tests = zip(passenger.complications, passenger.complication_tests, strict=True)
        for part, (text, test), cell in zip(tracks.PARTS, tests, parts.even_columns(3, gap=3.6), strict=True):
            lead = f"{part.split()[-1]}. {place_name(test.place)}, {test.stat.title()}. "
            marks.append(
                Text(cell, (Span(lead, strong, "soft"), Span(text, plain)), field=f"{passenger.name}’s {part}")
            )
    return [*marks, Text(foot, closing, valign="bottom", field="adjectives")]


def _back(box: Box) -> list[Mark]:
    words = "This side keeps the SnakeMaster’s pages off the backs of the players’ pages. Use it for notes."
    top, note, _ = box.rows(12, 8, ...)
    return [*_band("Incident log", top), label(note, words, STYLES["aside"], "soft", align="left")]


def _gm_page(*, house: bool) -> Sheet:
    return TEMPLATES.sheet("pocket_gm", {}, house=house, pocket=True)


def _snakemaster(rolled: Rolled, *, house: bool) -> Printable:
    """Make an even number of sides, so that none is the back of a players' side."""
    slots = masthead(rolled) | snakemaster.opening(rolled) | {"events": partial(_events, _chosen(rolled.events))}
    stories = [partial(_stories, rolled, listed, house=house) for listed in _shared_out(rolled, _STORIES_A_SIDE)]
    return [replace(_gm_page(house=house), slots=slots), *map(DrawnPage, stories + [_back] * (1 - len(stories) % 2))]


# The players' sides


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


def _rules_page(*, house: bool) -> Sheet:
    return TEMPLATES.sheet("pocket_rules", {}, example=play_example(), house=house, pocket=True)


def _rules(rolled: Rolled, *, house: bool) -> Printable:
    players, hours = rolled.pace, rolled.clock.hours
    slots = masthead(rolled)
    slots["clock"] = shared(_clock, hours, house_rules.approach_boxes(players, hours) if house else 0)
    if house:
        slots["runway"] = shared(tracks.landing_track, house_rules.landing_length(players, hours))
    return [replace(_rules_page(house=house), slots=slots)]


def _ticket(passenger: Passenger, box: Box, *, spare: bool, track: int) -> Iterator[Mark]:
    """Draw a small boarding pass. It has no Story track if `track` is 0."""
    depths = (5.4, 11.6, 7, 7.8, 11.4, 12.4 if track else 0)
    inner = box.inset(1.6, 0.8)
    stretch = (inner.height - 1.5) / sum(depths)  # a small table's passes are taller, and every part shares that
    top, story, stats, item, tie, progress = inner.rows(*(depth * stretch for depth in depths), gap=0.3)
    plain, strong, aside = _grown(stretch)
    name, seat = top.columns(..., 10)
    yield Shape(rect(box, 2), stroke="soft", weight=0.3)
    yield Text(name, _who(passenger, spare=spare), valign="middle", field="name")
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
    marks = [*_band("Passengers", top), label(how, advice, STYLES["aside"], "soft", align="left")]
    rows = body.even_rows(max(math.ceil(len(listed) / 2), 3), gap=1)
    track = house_rules.track_length(rolled.pace, rolled.clock.hours) if house else 0
    for (passenger, spare), cell in zip(listed, (c for row in rows for c in row.even_columns(2, gap=2)), strict=False):
        marks += _ticket(passenger, cell, spare=spare, track=track)
    return marks


def _passengers(rolled: Rolled, *, house: bool) -> Printable:
    return [DrawnPage(partial(_passes, rolled, listed, house=house)) for listed in _shared_out(rolled, _PASSES_A_SIDE)]


def pieces(*, house: bool) -> dict[Piece, Callable[[Rolled], Printable]]:
    makers = {
        Piece("pocket-gm", "SnakeMaster’s sheet", "gm", "Events and complications.", pocket=True): _snakemaster,
        Piece("pocket-rules", "Rules and clock", "players", "For the middle of the table.", pocket=True): _rules,
        Piece("pocket-cast", "Passengers", "players", "Everyone’s Story and stats.", pocket=True): _passengers,
    }
    return {piece: partial(make, house=house) for piece, make in makers.items()}


def blanks(*, house: bool) -> Iterator[Sheet]:
    yield from (_gm_page(house=house), _rules_page(house=house))
