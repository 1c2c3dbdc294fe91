"""The countdown and the hostage tracker, which are the size of a turn card."""

from collections.abc import Iterator
from math import cos, radians, sin

from matinee.design.picture import Box, Mark, Shape, Span, Text, circle, label, rect
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.pages.art import ornament
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import Cast


def _masthead(title: str, note: str) -> list[Mark]:
    return [
        Shape(rect(Box(3, 3, 186, 12)), "tint", "ink", 0.35),
        Shape("M3 3h72l-4 12H3z", "band", "ink", 0.35),
        label(Box(6, 3, 64, 12), title, sized("title", 22), "on-band", "left"),
        label(Box(79, 3, 107, 12), note, sized("card", 9.5, 8), align="left"),
    ]


def _stopwatch(x: float, y: float, turn: int) -> Iterator[Mark]:
    angle, radius = radians(359.9 * turn / rules.TURNS), 5.6
    sweep = (
        f"A{radius} {radius} 0 {int(turn * 2 > rules.TURNS)} 1 "
        f"{x + radius * sin(angle):.3f} {y - radius * cos(angle):.3f}"
    )
    yield Shape(f"M{x} {y}v{-radius}{sweep}z", "orange")
    yield Shape(circle(x, y, radius) + f"M{x - 1.2} {y - radius - 1.3}h2.4m-1.2 0v1.3", stroke="ink", weight=0.5)


def countdown(box: Box) -> list[Mark]:
    marks = _masthead(
        "Countdown",
        "Tick a box for each Countdown card that you turn. The game ends with the turn in which they run out.",
    )
    for turn in range(1, rules.TURNS + 1):
        act, column = divmod(turn - 1, rules.CARDS_AN_ACT)
        cell = Box(23 + column * 33.6, 18.4 + act * 35.2, 31.6, 33)
        left = rules.MINUTES - turn * rules.MINUTES // rules.TURNS
        marks += [
            Shape(rect(cell), "paper", "ink" if left else "signal", 0.35 if left else 0.9),
            label(Box(cell.x + 2.4, cell.y + 2, 14, 10), str(turn), sized("sign", 24), align="left"),
            *_stopwatch(cell.right - 8, cell.y + 9, turn),
            Shape(rect(Box(cell.x + 2.6, cell.bottom - 12.6, 10, 10)), stroke="ink", weight=0.35),
            label(
                Box(cell.x + 14, cell.bottom - 12.6, 15.4, 10),
                f"{left} min\nleft" if left else "Time\nis up",
                STYLES["telex"],
                "soft" if left else "signal",
                "right",
            ),
        ]
        if not column:
            tab = Box(3, cell.y, 18, cell.height)
            words = (Span("Act", STYLES["spaced"]), Span(str(act + 1), sized("sign", 30), gap=0.6))
            marks += [
                Shape(rect(tab), ("mist", "marked", "orange")[act], "ink", 0.35),
                Text(tab, words, "centre", "middle"),
            ]
    return marks


def hostage_tracker(cast: Cast, box: Box) -> list[Mark]:
    note = (
        "A hostage joins you as soon as one of your cast shares the Space in your Action "
        f"Phase. Take {rules.HOSTAGE_PLOT_POINTS} plot points for each."
    )
    marks = _masthead("Hostages", note)
    for n, model in enumerate(forces.HOSTAGES):
        file, person = Box(3 + n * 47, 18.4, 45, 103.4), cast.person(model.role)
        photo, inner = Box(file.x + 3, file.y + 4, 39, 36), file.inset(3)
        words = (
            Span(model.role, STYLES["sign"], "signal"),
            Span(person.name, sized("name", 13, 8), gap=0.6),
            Span(person.note, STYLES["card-aside"], gap=0.6),
        )
        marks += [
            Shape(rect(file), stroke="ink", weight=0.35),
            Shape(rect(photo), "mist", "rule", 0.2),
            figure(model.role, photo.centre[0], photo.bottom - 1.4, 33),
            ornament.paper_clip(file.x + 4.6, file.y + 0.4),
            Text(Box(inner.x, photo.bottom + 2, inner.width, 24), words, field=f"cast/{model.role.lower()}"),
            Text(
                Box(inner.x, file.y + 66.4, inner.width, 4),
                (Span("Held: ", STYLES["small"]), Span(forces.posts()[model], STYLES["small-strong"])),
            ),
        ]
        bonus = "A bonus of +1, if aboard" if model.role in ("VIP", "Bystander") else "No bonus"
        for row, (state, worth) in enumerate((("Released", "+1 if still aboard"), ("Lost", "–1 once out of play"))):
            tick = Box(inner.x, file.y + 73 + row * 11, 8, 8)
            scored = (Span(state, STYLES["sign"]), Span(worth, STYLES["small"], gap=0.2))
            marks += [
                Shape(rect(tick), stroke="ink", weight=0.35),
                Text(Box(tick.right + 2, tick.y, 31, 8), scored, valign="middle"),
            ]
        foot = Box(file.x, file.bottom - 7, file.width, 7)
        marks += [
            Shape(rect(foot), "tint" if "+" in bonus else "paper", "ink", 0.35),
            label(foot, bonus, STYLES["small-strong" if "+" in bonus else "card-aside"]),
        ]
    return marks
