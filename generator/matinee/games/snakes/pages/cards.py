"""Attack cards and event cards."""

from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, centred, die, icon, label, rect
from matinee.games.snakes import rules
from matinee.games.snakes.cabin import Place, place_name
from matinee.games.snakes.pages.art import pictograms
from matinee.games.snakes.pages.art.snake import Snake, snake, wriggle
from matinee.games.snakes.pages.look import PLACE_ICONS, STAT_ICONS, STYLES
from matinee.games.snakes.records import Attack, Event

_PAD = 2.6
_CORNER = 2.6


def _frame(box: Box, depth: float, fill: str) -> list[Mark]:
    """An outline whose top is filled to a depth."""
    r = _CORNER
    cap = (
        f"M{box.x} {box.y + depth}V{box.y + r}a{r} {r} 0 0 1 {r} {-r}"
        f"H{box.right - r}a{r} {r} 0 0 1 {r} {r}V{box.y + depth}z"
    )
    return [Shape(cap, fill, "ink", 0.35), Shape(rect(box, r), stroke="ink", weight=0.35)]


def attack_card(attack: Attack, box: Box) -> list[Mark]:
    inner = box.inset(_PAD)
    foot = Box(inner.x, box.bottom - 7.4, inner.width, 6)
    top = _cost_band(box).bottom + 1.8
    size = min(5, (inner.width - 29) / len(attack.dice) / 1.14)
    return [
        Stamp(_attack_frame, attack.stat, attack.loss, box, foot),
        Text(
            Box(inner.x, top, inner.width, foot.y - top - 1.2),
            (Span(attack.text, STYLES["card"]),),
            valign="middle",
            field="text",
        ),
        *(die(face, foot.x + n * size * 1.14, foot.centre[1] - size / 2, size) for n, face in enumerate(attack.dice)),
    ]


def _cost_band(box: Box) -> Box:
    return Box(box.x, box.y + 11.7 + box.width * 0.44, box.width, 10)


def _attack_frame(stat: rules.Stat, loss: int, box: Box, foot: Box) -> list[Mark]:
    inner, cost = box.inset(_PAD), _cost_band(box)
    title = Box(inner.x, box.y, inner.width, 8.6)
    scene = Box(inner.x, box.y + 10.5, inner.width, cost.y - box.y - 11.7)
    drawn = pictograms.ATTACKS[stat]() + (pictograms.swarm() if loss > 1 else [])
    return [
        Shape(rect(cost), "venom"),
        *_frame(box, title.height, "band"),
        label(title, "Snake swarm!" if loss > 1 else "Snake attack", STYLES["heading"], "on-band", "left"),
        *([_slither(title)] if title.width > 50 else []),
        centred(drawn, pictograms.WIDTH, pictograms.HEIGHT, scene),
        icon(STAT_ICONS[stat], inner.x + 3.4, cost.centre[1], 7, "figure"),
        label(
            Box(inner.x + 8.4, cost.y, inner.width - 8.4, 10), f"Lose {loss} {stat}", STYLES["cost"], "display", "left"
        ),
        label(foot, f"Adds {rules.boxes(rules.ATTACK_MINUTES)} clock boxes", STYLES["card-aside"], "soft", "right"),
    ]


def _slither(band: Box) -> Mark:
    y = band.centre[1]
    return snake(wriggle((band.right, y), (band.right - 14, y), 2, 1.4), 2.4)


def event_card(event: Event, box: Box) -> list[Mark]:
    inner, test = box.inset(_PAD), _test_band(box)
    title = Box(inner.x + 21, box.y + 4.6, inner.width - 20, 11.6)
    words = Box(inner.x, box.y + 26.4, inner.width, test.y - box.y - 27.4)
    task = Box(inner.x + 8, test.y + 0.4, inner.width - 7, test.height - 0.8)
    outcome = Box(inner.x, test.bottom + 0.4, inner.width, box.bottom - test.bottom - 1.2)
    check = (Span(f"Check {event.stat}", STYLES["sign"]), Span(event.task, STYLES["card-strong"], gap=0.3))
    ignored = (Span("If nobody does: ", STYLES["card-lead-in"]), Span(event.ignored, STYLES["card-aside"]))
    return [
        Stamp(_event_frame, event.stat, box),
        Stamp(_where, event.place, Box(title.x, title.bottom + 0.6, title.width, 5)),
        icon(event.icon, inner.x + 9.1, box.y + 12.2, 11.4, "figure"),
        Text(title, (Span(event.title, STYLES["card-title"], "display"),), valign="bottom", field="title"),
        Text(words, (Span(event.text, STYLES["card"]),), valign="middle", field="text"),
        Text(task, check, valign="middle", field="task"),
        Text(outcome, ignored, valign="middle", field="ignored"),
    ]


def _test_band(box: Box) -> Box:
    return Box(box.x, box.bottom - 27.6, box.width, 14.6)


def _event_frame(stat: rules.Stat, box: Box) -> list[Mark]:
    test = _test_band(box)
    return [
        Shape(rect(test), "tint", "rule", 0.25),
        *_frame(box, 25.4, "sky"),
        Group(_window(), box.x + _PAD + 0.6, box.y + 2.2),
        icon(STAT_ICONS[stat], box.x + _PAD + 3.2, test.centre[1], 6.6, "figure"),
    ]


def _where(place: Place, box: Box) -> list[Mark]:
    words = Box(box.x + 5, box.y, box.width - 5, box.height)
    return [
        icon(PLACE_ICONS[place], box.x + 2, box.centre[1], 4.2),
        label(words, place_name(place), STYLES["sign"], align="left"),
    ]


def _window() -> list[Mark]:
    """A cabin window, with a snake curled round its foot."""
    lodger = Snake([(-1.2, 9), (-0.4, 14), (1, 19), (6, 20.8), (11, 20.6), (15, 19.6), (17, 16.6), (17.2, 14.6)], 1.9)
    return [
        Shape(rect(Box(0, 0, 17, 21), 7), "paper", "ink", 0.5),
        Shape(rect(Box(1.3, 1.3, 14.4, 18.4), 5.8), stroke="rule", weight=0.3),
        lodger.whole(),
    ]


def back(deck: str, box: Box) -> list[Mark]:
    return [Stamp(_back, deck, box)]


def _back(deck: str, box: Box) -> list[Mark]:
    """It has no border, which would show up a printer's offset."""
    coils = [(-19, 20), (-6, 27), (12, 24), (20, 10), (13, -3), (-3, -1), (-16, -5), (-18, -18), (-6, -26), (6, -24)]
    (x, y), sign = box.centre, Box(-21, -6, 42, 12)
    badge: list[Mark] = [Shape(rect(sign, 2), "band", "ink"), label(sign, deck, STYLES["cost"], "on-band")]
    return [
        Group([snake(coils, 5.6, jaws=True)], x, y - 8, 0.92),
        icon("airplane", x - 1, y + 3.6, 15, "figure"),
        Group(badge, x, box.bottom - 11),
    ]
