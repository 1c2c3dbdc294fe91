"""The cabin map: the aircraft, with who is on board listed around it."""

from collections.abc import Sequence

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, icon, label, line, rect
from matinee.games.snakes.pages import aircraft
from matinee.games.snakes.pages.art.snake import snake
from matinee.games.snakes.pages.look import STYLES
from matinee.games.snakes.records import Rolled

_GUTTER = 4
_HEADING = 7.5
_BAGGAGE = (
    ("package-variant-closed", -16, -9, 13),
    ("briefcase", -16, -19.4, 10),
    ("bag-suitcase", -4, -8, 13),
    ("treasure-chest", 17.4, -3.4, 11),
)


def cabin_map(rolled: Rolled, box: Box) -> list[Mark]:
    sitters = {person.seat: "bystander" for person in rolled.bystanders}
    sitters |= {person.seat: "spare" for person in rolled.spares} | {person.seat: "cast" for person in rolled.cast}
    middle, top = box.centre[0], max(0, (box.height - aircraft.LENGTH) / 2)
    width = middle - aircraft.HALF_WIDTH - _GUTTER
    left, right = 0, box.right - width
    # The wings cross the side columns between these two heights.
    above, below = top + 102, top + 163
    flight = rolled.flight
    hold = Box(left, below + 8, width - 4, 52)
    return [
        Group(aircraft.aircraft(sitters), middle, top),
        label(Box(left, 0, width + 10, 11), "Cabin map", STYLES["title"], align="left"),
        label(
            Box(left, 11, width + 4, 5),
            f"{flight.airline.name} {flight.number}",
            STYLES["sign"],
            "soft",
            "left",
            "airline",
        ),
        *_crew(rolled, Box(left, 21, width, above - 21)),
        *_passengers(rolled, sitters, Box(right, 0, width, above)),
        *_bystanders(rolled, Box(right, below, width, box.bottom - below - 4)),
        *_hold(hold, middle + aircraft.HATCH.x, top + aircraft.HATCH.bottom),
        *_key(Box(left, hold.bottom + 8, width - 10, 21)),
    ]


def _heading(title: str, box: Box) -> list[Mark]:
    return [
        label(box._replace(height=5.6), title, STYLES["heading"], align="left"),
        Shape(line([(box.x, box.y + 6), (box.right, box.y + 6)]), stroke="venom", weight=0.9),
    ]


def _rows(box: Box, count: int, deepest: float) -> list[Box]:
    depth = min((box.height - _HEADING) / max(count, 1), deepest)
    return [Box(box.x, box.y + _HEADING + n * depth, box.width, depth) for n in range(count)]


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


def _listed(seat: str, sitter: str, spans: Sequence[Span], row: Box, field: str) -> list[Mark]:
    words = Box(row.x + 9.6, row.y + 0.3, row.width - 9.6, row.height - 0.3)
    return [*aircraft.seat(Box(row.x + 0.3, row.y, 7.8, 5.6), seat, sitter), Text(words, tuple(spans), field=field)]


def _passengers(rolled: Rolled, sitters: dict[str, str], box: Box) -> list[Mark]:
    everyone = [*rolled.cast, *rolled.spares]
    marks = _heading("Passengers", box)
    for person, row in zip(everyone, _rows(box._replace(y=box.y + 1), len(everyone), 14), strict=True):
        spans = [Span(person.name, STYLES["listed"])]
        if row.height > 11:
            spans.append(Span(person.occupation, STYLES["tight"], gap=0))
        marks += _listed(person.seat, sitters[person.seat], spans, row, f"the passenger in {person.seat}")
    return marks


def _bystanders(rolled: Rolled, box: Box) -> list[Mark]:
    marks = _heading("Bystanders", box)
    rows = _rows(box._replace(y=box.y + 1), len(rolled.bystanders), 22)
    for n, (person, row) in enumerate(zip(rolled.bystanders, rows, strict=True), 1):
        spans = (Span(person.name, STYLES["listed"]), Span(person.description, STYLES["tight"], gap=0))
        marks += _listed(person.seat, "bystander", spans, row, f"bystanders/{n}")
    return marks


def _hold(box: Box, hatch_x: float, hatch_y: float) -> list[Mark]:
    """The lower deck, drawn beside the hatch that leads to it."""
    x, y = box.centre
    floor = y + 15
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
        *aircraft.sign("cargo-hold", Box(x - 15, box.y + 3, 30, 5.8)),
        *stack,
        snake(coils, 2.8, jaws=True),
        label(Box(box.x, box.bottom - 6, box.width, 5), "Down the rear galley’s hatch", STYLES["aside"]),
    ]


def _key(box: Box) -> list[Mark]:
    kinds = {"cast": "A player starts here", "spare": "Spare passenger", "bystander": "Bystander"}
    marks: list[Mark] = []
    for n, (sitter, meaning) in enumerate(kinds.items()):
        marks += _listed("", sitter, [Span(meaning, STYLES["body"])], Box(box.x, box.y + n * 7, box.width, 7), "key")
    return marks
