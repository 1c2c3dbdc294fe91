"""The cabin map: the aircraft, with who is on board listed around it."""

from collections.abc import Sequence

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, icon, label, line, rect
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.pages import aircraft
from matinee.games.snakes.pages.art.snake import snake
from matinee.games.snakes.pages.look import PLACE_ICONS, STYLES, place_signs
from matinee.games.snakes.records import Rolled

_GUTTER = 4
_HEADING = 7.5
_FORE = 102  # from the nose to the wings
_WINGS = 61  # the depth that the wings take out of each side column
_BAGGAGE = (
    ("package-variant-closed", -16, -9, 13),
    ("briefcase", -16, -19.4, 10),
    ("bag-suitcase", -4, -8, 13),
    ("treasure-chest", 17.4, -3.4, 11),
)


def cabin_map(rolled: Rolled, box: Box) -> list[Mark]:
    sitters = {person.seat: "bystander" for person in rolled.bystanders}
    sitters |= {person.seat: "spare" for person in rolled.spares} | {person.seat: "cast" for person in rolled.cast}
    middle, nose = box.centre[0], max(0, (box.height - aircraft.LENGTH) / 2)
    left, _, right = box.columns(..., 2 * aircraft.HALF_WIDTH, ..., gap=_GUTTER)
    fore_left, _, aft_left = left.rows(nose + _FORE, _WINGS, ...)
    passengers, _, bystanders = right.rows(nose + _FORE, _WINGS, ...)
    title, airline, _, crew = fore_left.rows(11, 5, 5, ...)
    hold, key = aft_left.trimmed(top=8).rows(52, 21, gap=8)
    flight = f"{rolled.flight.airline.name} {rolled.flight.number}"
    return [
        Group(aircraft.aircraft(sitters, place_signs(rolled)), middle, nose),
        # The nose is narrow, so the two lines beside it can run past their column.
        label(title.trimmed(right=-10), "Cabin map", STYLES["title"], align="left"),
        label(airline.trimmed(right=-4), flight, STYLES["sign"], "soft", align="left", field="airline"),
        *_crew(rolled, crew),
        *_passengers(rolled, sitters, passengers),
        *_bystanders(rolled, bystanders.trimmed(bottom=4)),
        *_hold(hold.trimmed(right=4), middle + aircraft.HATCH.x, nose + aircraft.HATCH.bottom),
        *_key(key.trimmed(right=10)),
    ]


def _heading(title: str, box: Box) -> list[Mark]:
    return [
        label(box._replace(height=5.6), title, STYLES["heading"], align="left"),
        Shape(line([(box.x, box.y + 6), (box.right, box.y + 6)]), stroke="venom", weight=0.9),
    ]


def _rows(box: Box, count: int, deepest: float) -> list[Box]:
    """Split the room under a heading into equal rows, none of them deeper than `deepest`."""
    body = box.trimmed(top=_HEADING)
    depth = min(body.height / max(count, 1), deepest)
    return body.rows(*[depth] * count)


def _crew(rolled: Rolled, box: Box) -> list[Mark]:
    marks = _heading("Your crew", box)
    for n, (member, row) in enumerate(zip(rolled.crew, _rows(box, len(rolled.crew), 21), strict=True), 1):
        spans = (
            Span(member.role, STYLES["tag"], "soft"),
            Span(member.name, STYLES["listed"], gap=0),
            Span(member.quirk, STYLES["tight"], gap=0),
        )
        marks.append(Text(row.inset(0, 0.3), spans, field=f"crew/{n}"))
    return marks


def _listed(seat: str, sitter: str, spans: Sequence[Span], row: Box, *, field: str) -> list[Mark]:
    """Draw a seat as it looks on the aircraft, with some words beside it."""
    chair, words = row.trimmed(left=0.3).columns(7.8, ..., gap=1.5)
    return [
        *aircraft.seat(chair._replace(height=5.6), seat, sitter),
        Text(words.trimmed(top=0.3), tuple(spans), field=field),
    ]


def _passengers(rolled: Rolled, sitters: dict[str, str], box: Box) -> list[Mark]:
    everyone = [*rolled.cast, *rolled.spares]
    marks = _heading("Passengers", box)
    for person, row in zip(everyone, _rows(box._replace(y=box.y + 1), len(everyone), 14), strict=True):
        if row.height > 11:
            spans = [Span(person.name, STYLES["listed"]), Span(person.occupation, STYLES["tight"], gap=0)]
        else:
            spans = [Span(person.name, STYLES["crowded"])]
        marks += _listed(person.seat, sitters[person.seat], spans, row, field=f"the passenger in {person.seat}")
    return marks


def _bystanders(rolled: Rolled, box: Box) -> list[Mark]:
    marks = _heading("Bystanders", box)
    rows = _rows(box._replace(y=box.y + 1), len(rolled.bystanders), 22)
    for n, (person, row) in enumerate(zip(rolled.bystanders, rows, strict=True), 1):
        spans = (Span(person.name, STYLES["listed"]), Span(person.description, STYLES["tight"], gap=0))
        marks += _listed(person.seat, "bystander", spans, row, field=f"bystanders/{n}")
    return marks


def _hold(box: Box, hatch_x: float, hatch_y: float) -> list[Mark]:
    """Draw the lower deck, with a dashed line to the hatch that leads to it."""
    x, y = box.centre
    floor = y + 15
    sign, _, caption = box.trimmed(top=3, bottom=1).rows(5.8, ..., 5)
    ladder = line([(box.right, hatch_y + 3.6), (hatch_x + 3.5, hatch_y + 3.6), (hatch_x + 3.5, hatch_y)])
    stack = [icon(name, x + dx, floor + dy, size, "faint") for name, dx, dy, size in _BAGGAGE]
    coils = [
        (x - 23, floor - 3),
        (x - 18, floor + 1),
        (x - 8, floor - 1),
        (x, floor + 1),
        (x + 8, floor - 2),
        (x + 5, floor - 10),
        (x + 7, floor - 16),
        (x + 12, floor - 17),
    ]
    return [
        Shape(rect(box, 4), "sky", "ink", 0.6),
        Shape(ladder, stroke="ink", weight=0.45, dash=(1, 1.2)),
        *aircraft.sign(place_name("cargo-hold"), PLACE_ICONS["cargo-hold"], sign._replace(x=x - 15, width=30)),
        *stack,
        snake(coils, 2.8, jaws=True),
        label(caption, "Down the rear galley’s hatch", STYLES["aside"]),
    ]


def _key(box: Box) -> list[Mark]:
    kinds = {"cast": "A player starts here", "spare": "Spare passenger", "bystander": "Bystander"}
    marks: list[Mark] = []
    for (sitter, meaning), row in zip(kinds.items(), box.even_rows(len(kinds)), strict=True):
        marks += _listed("", sitter, [Span(meaning, STYLES["body"])], row, field="key")
    return marks
