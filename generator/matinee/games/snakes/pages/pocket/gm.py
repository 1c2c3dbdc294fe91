"""The SnakeMaster's sides: the opening and the events, and then everyone's complications."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from msgspec import structs

from matinee.design.picture import Box, Mark, Shape, Span, Text, die, label, rect
from matinee.design.pieces import DrawnPage, Printable, Sheet
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.convention import NOTES
from matinee.games.snakes.pages import snakemaster, tracks, wording
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.pages.pocket.parts import ASIDE, STRONG, TEXT, band, grown, shared_out, who
from matinee.games.snakes.pages.slots import TEMPLATES, masthead
from matinee.games.snakes.records import Event, Passenger, Rolled
from matinee.games.snakes.rolling.tables import EDITIONS

EVENTS = 12  # a coin and a die pick one
_STORIES_A_SIDE = 10


@cache
def _built_in() -> list[dict[str, object]]:
    return [structs.asdict(event) for tables in EDITIONS.values() for event in tables().event.rest]


def _chosen(events: Sequence[Event]) -> list[Event]:
    """Pick the events that the table has room for, in their order. Any that the user wrote or edited come first."""
    places = sorted(range(len(events)), key=lambda n: structs.asdict(events[n]) in _built_in())[:EVENTS]
    return [events[n] for n in sorted(places)]


def _events(events: Sequence[Event], box: Box) -> list[Mark]:
    marks: list[Mark] = []
    for n, (side, column) in enumerate(zip(("Heads", "Tails"), box.even_columns(2, gap=5), strict=True)):
        heading, rows = column.rows(4.4, ...)
        marks.append(label(heading, side, STYLES["sign"], align="left"))
        for face, row in enumerate(rows.even_rows(EVENTS // 2), 1):
            event = events[(n * EVENTS // 2 + face - 1) % len(events)]
            words = (
                Span(f"{event.title}. " if event.title[-1].isalnum() else f"{event.title} ", STRONG),
                Span(f"{place_name(event.place)}. {event.text} ", TEXT, "soft"),
                Span(f"Check {event.stat.title()}: ", STRONG),
                Span(f"{event.task} ", TEXT),
                Span(f"{wording.IF_IGNORED} {event.ignored}", ASIDE, "soft"),
            )
            marks += [
                Shape(rect(row), "tint" if face % 2 else None),
                die(face, row.x + 1, row.centre[1] - 2.8, 5.6),
                Text(row.trimmed(left=8, right=0.6), words, valign="middle", field=f"the event {event.title}"),
            ]
    return marks


def _stories(rolled: Rolled, listed: Sequence[tuple[Passenger, bool]], box: Box, *, house: bool) -> list[Mark]:
    top, how, body, foot = box.rows(12, 5.4, ..., 25, gap=1)
    adjectives = ", ".join(rolled.adjectives)
    closing = (
        Span("The snakes are ", STRONG),
        Span(f"{adjectives}.", TEXT),
        Span("Content notes: ", STRONG, gap=0.5),
        Span(rolled.content_notes(NOTES), TEXT),
        Span(wording.CREDIT, ASIDE, "soft", gap=0.5),
    )
    marks = [*band("Complications", top), Text(how, snakemaster.how_to_use(house=house), valign="middle")]
    rows = body.rows(*[min(body.height / len(listed), 42)] * len(listed))
    plain, strong, _ = grown(rows[0].height / 27)
    for n, ((passenger, spare), row) in enumerate(zip(listed, rows, strict=True)):
        name, parts = row.inset(1.6, 0.6).rows(5.2, ...)
        marks += [Shape(rect(row, 2), None if n % 2 else "tint"), Text(name, who(passenger, spare=spare))]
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
    return [*band("Incident log", top), label(note, words, STYLES["aside"], "soft", align="left")]


def gm_page(*, house: bool) -> Sheet:
    return TEMPLATES.sheet("pocket_gm", {}, house=house, pocket=True)


def sides(rolled: Rolled, *, house: bool) -> Printable:
    """Make an even number of sides, so that none is the back of a players' side."""
    slots = masthead(rolled) | snakemaster.opening(rolled) | {"events": partial(_events, _chosen(rolled.events))}
    stories = [partial(_stories, rolled, listed, house=house) for listed in shared_out(rolled, _STORIES_A_SIDE)]
    return [replace(gm_page(house=house), slots=slots), *map(DrawnPage, stories + [_back] * (1 - len(stories) % 2))]
