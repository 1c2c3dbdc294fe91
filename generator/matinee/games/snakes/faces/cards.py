"""Attack cards and event cards."""

from matinee.games.snakes import rules
from matinee.games.snakes.art import pictograms
from matinee.games.snakes.art.snake import Snake, snake, wriggle
from matinee.games.snakes.cabin import place_name
from matinee.games.snakes.look import PLACE_ICONS, STAT_ICONS, STYLES
from matinee.games.snakes.records import Attack, Event
from matinee.picture import Box, Group, Mark, Shape, Span, Text, centred, die, icon, label, line, rect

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
    swarm = attack.loss > 1
    scene = Box(inner.x, box.y + 10.5, inner.width, box.height * 0.32)
    cost = Box(box.x, scene.bottom + 1.2, box.width, 10)
    foot = Box(inner.x, box.bottom - 7.4, inner.width, 6)
    words = Box(inner.x, cost.bottom + 1.8, inner.width, foot.y - cost.bottom - 3)
    size = min(5, 20 / len(attack.dice))
    title = Box(inner.x, box.y, inner.width, 8.6)
    time = f"Adds {rules.boxes(rules.ATTACK_MINUTES)} clock boxes"
    return [
        Shape(rect(cost), "venom"),
        *_frame(box, title.height, "band"),
        label(title, "Snake swarm!" if swarm else "Snake attack", STYLES["heading"], "on-band", "left"),
        _slither(title),
        centred(
            pictograms.ATTACKS[attack.stat]() + (pictograms.swarm() if swarm else []),
            pictograms.WIDTH,
            pictograms.HEIGHT,
            scene,
        ),
        icon(STAT_ICONS[attack.stat], inner.x + 3.4, cost.centre[1], 7, "figure"),
        label(
            Box(inner.x + 8.4, cost.y, inner.width - 8.4, 10),
            f"Lose {attack.loss} {attack.stat}",
            STYLES["cost"],
            "display",
            align="left",
        ),
        Text(words, (Span(attack.text, STYLES["card"]),), valign="middle", field="an attack’s text"),
        *(die(face, foot.x + n * size * 1.14, foot.centre[1] - size / 2, size) for n, face in enumerate(attack.dice)),
        label(foot, time, STYLES["card-aside"], "soft", "right"),
    ]


def _slither(band: Box) -> Mark:
    y = band.centre[1]
    return snake(wriggle((band.right, y), (band.right - 14, y), 2, 1.4), 2.4)


def event_card(event: Event, box: Box) -> list[Mark]:
    inner = box.inset(_PAD)
    top = Box(inner.x + 22, box.y + 4.6, inner.width - 21.4, 11.6)
    where = Box(top.x + 5, top.bottom + 0.6, top.width - 5, 5)
    outcome = Box(inner.x, box.bottom - 12.6, inner.width, 11.6)
    test = Box(box.x, outcome.y - 15, box.width, 14.6)
    words = Box(inner.x, box.y + 26.4, inner.width, test.y - box.y - 27.4)
    task = (Span(f"Check {event.stat}", STYLES["sign"]), Span(event.task, STYLES["card-strong"], gap=0.3))
    ignored = (Span("If nobody does: ", STYLES["card-lead-in"]), Span(event.ignored, STYLES["card-aside"]))
    return [
        Shape(rect(test), "tint"),
        Shape(
            line([(box.x, test.y), (box.right, test.y)]) + line([(box.x, test.bottom), (box.right, test.bottom)]),
            stroke="rule",
            weight=0.25,
        ),
        *_frame(box, 25.4, "sky"),
        Group(_window(event.icon), inner.x + 0.6, box.y + 2.2),
        Text(top, (Span(event.title, STYLES["card-title"], "display"),), valign="bottom", field="an event’s title"),
        icon(PLACE_ICONS[event.place], top.x + 2, where.centre[1], 4.2),
        label(where, place_name(event.place), STYLES["sign"], align="left"),
        Text(words, (Span(event.text, STYLES["card"]),), valign="middle", field="an event’s text"),
        icon(STAT_ICONS[event.stat], inner.x + 3.2, test.centre[1], 6.6, "figure"),
        Text(
            Box(inner.x + 8.4, test.y + 0.4, inner.width - 8.4, test.height - 0.8),
            task,
            valign="middle",
            field="an event’s task",
        ),
        Text(outcome, ignored, valign="middle", field="an event’s ignored"),
    ]


def _window(picture: str) -> list[Mark]:
    """A cabin window, with a snake curled round its foot."""
    lodger = Snake([(-1.2, 9), (-0.4, 14), (1, 19), (6, 20.8), (11, 20.6), (15, 19.6), (17, 16.6), (17.2, 14.6)], 1.9)
    return [
        Shape(rect(Box(0, 0, 17, 21), 7), "paper", "ink", 0.5),
        Shape(rect(Box(1.3, 1.3, 14.4, 18.4), 5.8), stroke="rule", weight=0.3),
        icon(picture, 8.5, 10, 11.4, "figure"),
        lodger.whole(),
    ]
