"""Attack cards and event cards."""

from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, centred, die, icon, label, rect
from matinee.games.snakes import rules
from matinee.games.snakes.cabin import Place, place_name
from matinee.games.snakes.pages import wording
from matinee.games.snakes.pages.art import pictograms
from matinee.games.snakes.pages.art.snake import Snake, snake, wriggle
from matinee.games.snakes.pages.look import PLACE_ICONS, STAT_ICONS, STYLES
from matinee.games.snakes.records import Attack, Event

_PAD = 2.6
_CORNER = 2.6
_DIE_PITCH = 1.14  # as a multiple of the die's size


def _frame(box: Box, depth: float, fill: str) -> list[Mark]:
    """Draw the card's outline, with its top filled down to `depth`."""
    r = _CORNER
    cap = (
        f"M{box.x} {box.y + depth}V{box.y + r}a{r} {r} 0 0 1 {r} {-r}"
        f"H{box.right - r}a{r} {r} 0 0 1 {r} {r}V{box.y + depth}z"
    )
    return [Shape(cap, fill, "ink", 0.35), Shape(rect(box, r), stroke="ink", weight=0.35)]


def _attack_rows(box: Box) -> list[Box]:
    """Split an attack card into its title, scene, cost, words and foot."""
    inner = box.inset(_PAD, 0).trimmed(bottom=1.4)
    title, scene, cost, words, foot = inner.rows(8.6, 0.7 + box.width * 0.44, 10, ..., 6, gap=1.2)
    return [title, scene.trimmed(top=0.7), cost, words.trimmed(top=0.6), foot]


def attack_card(attack: Attack, box: Box) -> list[Mark]:
    *_, words, foot = _attack_rows(box)
    dice = foot.trimmed(right=29)  # the frame's note about the clock takes the rest
    size = min(5, dice.width / len(attack.dice) / _DIE_PITCH)
    top = dice.centre[1] - size / 2
    return [
        Stamp(_attack_frame, attack.stat, attack.loss, box),
        Text(words, (Span(attack.text, STYLES["card"]),), valign="middle", field="text"),
        *(die(face, dice.x + n * size * _DIE_PITCH, top, size) for n, face in enumerate(attack.dice)),
    ]


def _attack_frame(stat: rules.Stat, loss: int, box: Box) -> list[Mark]:
    title, scene, cost, _, foot = _attack_rows(box)
    swarm = loss > 1
    drawn = pictograms.ATTACKS[stat]()
    if swarm:
        drawn += pictograms.swarm()
    marks: list[Mark] = [
        Shape(rect(cost.inset(-_PAD, 0)), "venom"),
        *_frame(box, title.height, "band"),
        label(title, "Snake swarm!" if swarm else "Snake attack", STYLES["heading"], "on-band", align="left"),
    ]
    if title.width > 50:
        marks.append(_slither(title))
    emblem, penalty = cost.columns(6.8, ..., gap=1.6)
    return [
        *marks,
        centred(drawn, pictograms.WIDTH, pictograms.HEIGHT, scene),
        icon(STAT_ICONS[stat], *emblem.centre, 7, "figure"),
        label(penalty, f"Lose {loss} {stat}", STYLES["cost"], "display", align="left"),
        label(
            foot, f"Takes {rules.boxes(rules.ATTACK_MINUTES)} clock boxes", STYLES["card-aside"], "soft", align="right"
        ),
    ]


def _slither(band: Box) -> Mark:
    y = band.centre[1]
    return snake(wriggle((band.right, y), (band.right - 14, y), 2, 1.4), 2.4)


def _event_rows(box: Box) -> list[Box]:
    """Split an event card into its header, words, test and outcome."""
    return box.rows(25.4, ..., 14.6, 13)


def event_card(event: Event, box: Box) -> list[Mark]:
    header, words, test, outcome = _event_rows(box.inset(_PAD, 0))
    window, caption = header.trimmed(right=-1).columns(21, ...)
    title, place = caption.trimmed(top=4.6).rows(11.6, 5, gap=0.6)
    task = test.inset(0, 0.4).trimmed(left=8, right=-1)
    check = (Span(f"Check {event.stat}", STYLES["sign"]), Span(event.task, STYLES["card-strong"], gap=0.3))
    ignored = (Span(f"{wording.IF_IGNORED} ", STYLES["card-lead-in"]), Span(event.ignored, STYLES["card-aside"]))
    return [
        Stamp(_event_frame, event.stat, box),
        Stamp(_where, event.place, place),
        icon(event.icon, window.x + 9.1, window.y + 12.2, 11.4, "figure"),
        Text(title, (Span(event.title, STYLES["card-title"], "display"),), valign="bottom", field="title"),
        Text(words.inset(0, 1), (Span(event.text, STYLES["card"]),), valign="middle", field="text"),
        Text(task, check, valign="middle", field="task"),
        Text(outcome.trimmed(top=0.4, bottom=0.8), ignored, valign="middle", field="ignored"),
    ]


def _event_frame(stat: rules.Stat, box: Box) -> list[Mark]:
    header, _, test, _ = _event_rows(box)
    return [
        Shape(rect(test), "tint", "rule", 0.25),
        *_frame(box, header.height, "sky"),
        Group(_window(), box.x + _PAD + 0.6, box.y + 2.2),
        icon(STAT_ICONS[stat], box.x + _PAD + 3.2, test.centre[1], 6.6, "figure"),
    ]


def _where(place: Place, box: Box) -> list[Mark]:
    """Name a place, beside the icon that it has on the cabin map."""
    emblem, words = box.columns(4, ..., gap=1)
    return [
        icon(PLACE_ICONS[place], *emblem.centre, 4.2),
        label(words, place_name(place), STYLES["sign"], align="left"),
    ]


def _window() -> list[Mark]:
    """Draw a cabin window, with a snake curled round its foot."""
    lodger = Snake([(-1.2, 9), (-0.4, 14), (1, 19), (6, 20.8), (11, 20.6), (15, 19.6), (17, 16.6), (17.2, 14.6)], 1.9)
    return [
        Shape(rect(Box(0, 0, 17, 21), 7), "paper", "ink", 0.5),
        Shape(rect(Box(1.3, 1.3, 14.4, 18.4), 5.8), stroke="rule", weight=0.3),
        lodger.whole(),
    ]


def back(deck: str, box: Box) -> list[Mark]:
    return [Stamp(_back, deck, box)]


def _back(deck: str, box: Box) -> list[Mark]:
    """Draw a deck's back. It has no border, which would show up a printer's offset."""
    coils = [(-19, 20), (-6, 27), (12, 24), (20, 10), (13, -3), (-3, -1), (-16, -5), (-18, -18), (-6, -26), (6, -24)]
    x, y = box.centre
    sign = Box(-21, -6, 42, 12)
    badge: list[Mark] = [Shape(rect(sign, 2), "band", "ink"), label(sign, deck, STYLES["cost"], "on-band")]
    return [
        Group([snake(coils, 5.6, jaws=True)], x, y - 8, scale=0.92),
        icon("airplane", x - 1, y + 3.6, 15, "figure"),
        Group(badge, x, box.bottom - 11),
    ]
