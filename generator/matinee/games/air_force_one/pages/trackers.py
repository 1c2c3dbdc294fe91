"""The countdown and the hostage tracker, which are the size of a turn card."""

from collections.abc import Iterator
from math import cos, radians, sin

from matinee.design.picture import Box, Mark, Shape, Span, Text, circle, label, rect
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import Cast

_MASTHEAD, _BODY = Box(3, 3, 186, 118.8).rows(12, ..., gap=3.4)


def _masthead(title: str, note: str) -> list[Mark]:
    left, right = _MASTHEAD.inset(3, 0).columns(64, ..., gap=9)
    return [
        Shape(rect(_MASTHEAD), "tint", "ink", 0.35),
        Shape(f"M{_MASTHEAD.x} {_MASTHEAD.y}h72l-4 {_MASTHEAD.height}H{_MASTHEAD.x}z", "band", "ink", 0.35),
        label(left, title, sized("title", 22), "on-band", align="left"),
        label(right, note, sized("card", 9.5, 8), align="left"),
    ]


def _stopwatch(x: float, y: float, turn: int) -> Iterator[Mark]:
    angle, radius = radians(359.9 * turn / rules.TURNS), 5.6
    large_arc = 1 if turn * 2 > rules.TURNS else 0
    sweep = f"A{radius} {radius} 0 {large_arc} 1 {x + radius * sin(angle):.3f} {y - radius * cos(angle):.3f}"
    yield Shape(f"M{x} {y}v{-radius}{sweep}z", "orange")
    yield Shape(circle(x, y, radius) + f"M{x - 1.2} {y - radius - 1.3}h2.4m-1.2 0v1.3", stroke="ink", weight=0.5)


def countdown(box: Box) -> list[Mark]:
    return _countdown("Tick a box")


def coin_countdown(box: Box) -> list[Mark]:
    return _countdown("Move a coin one box along")


def _countdown(how: str) -> list[Mark]:
    note = f"{how} for each Countdown card that you turn. The game ends with the turn in which they run out."
    marks = _masthead("Countdown", note)
    for act, row in enumerate(_BODY.even_rows(rules.ACTS, gap=2.2)):
        tab, turns = row.columns(18, ..., gap=2)
        words = (Span("Act", STYLES["spaced"]), Span(str(act + 1), sized("sign", 30), gap=0.6))
        marks.append(Shape(rect(tab), ("mist", "marked", "orange")[act], "ink", 0.35))
        marks.append(Text(tab, words, align="centre", valign="middle"))
        for card, cell in enumerate(turns.even_columns(rules.CARDS_AN_ACT, gap=2), 1):
            marks += _turn_cell(act * rules.CARDS_AN_ACT + card, cell)
    return marks


def _turn_cell(turn: int, cell: Box) -> list[Mark]:
    minutes = rules.MINUTES - turn * rules.MINUTES // rules.TURNS
    if minutes:
        border, words, colour = Shape(rect(cell), "paper", "ink", 0.35), f"{minutes} min\nleft", "soft"
    else:
        border, words, colour = Shape(rect(cell), "paper", "signal", 0.9), "Time\nis up", "signal"
    top, _, bottom = cell.trimmed(top=2, bottom=2.6).rows(10, ..., 10)
    number, _ = top.trimmed(left=2.4).columns(14, ...)
    tick, time_left = bottom.trimmed(left=2.6, right=2.2).columns(10, ..., gap=1.4)
    return [
        border,
        label(number, str(turn), sized("sign", 24), align="left"),
        *_stopwatch(cell.right - 8, cell.y + 9, turn),
        Shape(rect(tick), stroke="ink", weight=0.35),
        label(time_left, words, STYLES["telex"], colour, align="right"),
    ]


def hostage_tracker(cast: Cast, box: Box) -> list[Mark]:
    note = (
        "A hostage joins you when a hero is in their Space during your Action "
        f"Phase. Take {rules.HOSTAGE_PLOT_POINTS} plot points for each."
    )
    marks = _masthead("Hostages", note)
    for model, file in zip(forces.HOSTAGES, _BODY.even_columns(len(forces.HOSTAGES), gap=2), strict=True):
        marks += _hostage_file(cast, model, file)
    return marks


def _hostage_file(cast: Cast, model: forces.Model, file: Box) -> list[Mark]:
    body, foot = file.rows(..., 7)
    photo, details, states = body.trimmed(left=3, top=4, right=3, bottom=4.4).rows(36, ..., 19, gap=2)
    about, held = details.rows(24, 4, gap=0.4)
    released, lost = states.even_rows(2, gap=3)
    person = cast.person(model.role)
    words = (
        Span(model.role, STYLES["sign"], "signal"),
        Span(person.name, sized("name", 13, 8), gap=0.6),
        Span(person.note, STYLES["card-aside"], gap=0.6),
    )
    if model.role in ("VIP", "Bystander"):
        bonus, fill, style = "A bonus of +1, if aboard", "tint", STYLES["small-strong"]
    else:
        bonus, fill, style = "No bonus", "paper", STYLES["card-aside"]
    return [
        Shape(rect(file), stroke="ink", weight=0.35),
        Shape(rect(photo), "mist", "rule", 0.2),
        figure(model.role, photo.centre[0], photo.bottom - 1.4, 33),
        ornament.paper_clip(file.x + 4.6, file.y + 0.4),
        Text(about, words, field=f"cast/{model.role.lower()}"),
        Text(held, (Span("Held: ", STYLES["small"]), Span(forces.posts()[model], STYLES["small-strong"]))),
        *_tick_box(released, "Released", "+1 if still aboard"),
        *_tick_box(lost, "Lost", "–1 once out of play"),
        Shape(rect(foot), fill, "ink", 0.35),
        label(foot, bonus, style),
    ]


def _tick_box(row: Box, state: str, worth: str) -> list[Mark]:
    tick, caption = row.columns(8, 31, gap=2)
    words = (Span(state, STYLES["sign"]), Span(worth, STYLES["small"], gap=0.2))
    return [Shape(rect(tick), stroke="ink", weight=0.35), Text(caption, words, valign="middle")]
