"""The mission log: everything that a standalone game tracks in pencil."""

from collections.abc import Iterator, Sequence

from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.games.air_force_one import forces, rules
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.pages.standalone.furniture import masthead, rule
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.skirmish import profiles
from matinee.games.air_force_one.skirmish.mission import STATUSES

PLOT_POINTS = range(16)
HEROES = tuple(model for model in forces.MODELS if model.side == "hero")
SIDEWAYS = "Turn a counter sideways while it has any status ticked."
WOUNDS = "Cross off a Health box for each point lost."
AXED = "The Leader or every Thug is out of play."
FIRST_AID = "First Aid used"
WORN = f"The Toupee was being worn before step 1 of Turn {rules.TURNS}."
_BODY, _STRONG, _ASIDE = STYLES["body"], STYLES["strong"], STYLES["aside"]
_TICK = 5.4  # the side of a box
_HEALTH_PITCH = 6.3


def health(model: Model) -> int:
    return profiles.PROFILES[model.role].health


def player(rolled: Rolled, hero: Model) -> str:
    """Name the person who plays a hero, if the kit knows. One player has both heroes."""
    seat = HEROES.index(hero) if rolled.seats > 1 else 0
    return rolled.names[seat] if seat < len(rolled.names) else ""


def start_with() -> str:
    return f"You start with {profiles.STARTING_PLOT_POINTS}. Mark the number that you have now."


def log(rolled: Rolled, box: Box) -> list[Mark]:
    top, turns, points, heroes, hostages, terrorists, foot = box.rows(14, 16, 16, 39, 45, ..., 7, gap=3)
    marks = masthead(top, "Mission log", 70)
    marks.append(label(top.trimmed(left=73, right=2), f"Use a pencil. {WOUNDS}\n{SIDEWAYS}", _BODY, align="left"))
    sections = (
        (turns, "Turn", "Cross off each turn when you finish its card."),
        (points, "Plot points", start_with()),
        (heroes, "Heroes", ""),
        (hostages, "Hostages", "A captive hostage never takes a status."),
        (terrorists, "Terrorists", "S is Stunned, F is Fallen and W is Weakened."),
    )
    for section, title, note in sections:
        marks += _heading(section._replace(height=6), title, note)
    turns, points, heroes, hostages, terrorists = (section.trimmed(top=7.2) for section, _, _ in sections)
    marks += _track(turns, range(1, rules.TURNS + 1), marked=rules.TURNS, radius=0)
    marks += _track(points, PLOT_POINTS, marked=profiles.STARTING_PLOT_POINTS, radius=points.height / 2)
    for hero, file in zip(HEROES, heroes.even_columns(len(HEROES), gap=3), strict=True):
        marks += _hero(rolled, hero, file)
    marks += _hostages(rolled, hostages)
    marks += _terrorists(rolled, terrorists)
    axed, worn = foot.columns(78, ..., gap=2)
    return [*marks, *_option(axed, Span("Axed. ", _STRONG), Span(AXED, _BODY)), *_option(worn, Span(WORN, _BODY))]


def _heading(box: Box, title: str, note: str) -> list[Mark]:
    left, right = box.columns(45, ...)
    return [
        label(left, title, STYLES["heading"], "slate", align="left"),
        label(right, note, _ASIDE, "soft", align="right"),
        rule(box, box.bottom, "signal", 0.5),
    ]


def _track(box: Box, numbers: Sequence[int], *, marked: int, radius: float) -> Iterator[Mark]:
    for number, cell in zip(numbers, box.even_columns(len(numbers), gap=1.4), strict=True):
        colour, weight = ("signal", 0.8) if number == marked else ("ink", 0.3)
        yield Shape(rect(cell, radius), "paper", colour, weight)
        yield label(cell, str(number), sized("sign", 12), "slate")


def _square(row: Box, side: float = _TICK) -> Box:
    """Give a box to tick, at the left of a row."""
    return Box(row.x, row.centre[1] - side / 2, side, side)


def _option(row: Box, *caption: Span) -> list[Mark]:
    return [
        Shape(rect(_square(row)), "paper", "ink"),
        Text(row.trimmed(left=_TICK + 1.2), caption, valign="middle"),
    ]


def _health(row: Box, model: Model) -> Iterator[Mark]:
    """Draw a box for each point of Health. They are rounded, unlike a status's, and shrink to fit the row."""
    pitch = min(_HEALTH_PITCH, row.width / health(model))
    for point in range(health(model)):
        yield Shape(rect(_square(row.trimmed(left=point * pitch), pitch * 0.86), pitch * 0.25), "paper", "signal", 0.5)


def _statuses(row: Box) -> Iterator[Mark]:
    for status, cell in zip(STATUSES, row.columns(22.5, 19.5, ...), strict=True):
        yield from _option(cell, Span(status, _BODY))


def _hero(rolled: Rolled, hero: Model, box: Box) -> Iterator[Mark]:
    photo, details = box.inset(1.4).columns(19, ..., gap=2)
    name, role, wounds, statuses = details.rows(7, ..., 7.4, 7.4)
    caption, boxes, spotted = wounds.columns(12, ..., 21)
    yield Shape(rect(box), stroke="ink", weight=0.35)
    yield Shape(rect(photo), "mist")
    yield figure(hero.role, photo.centre[0], photo.bottom - 4, 20)
    field = f"cast/{hero.role.lower().replace('-', '_')}/name"
    yield label(name, rolled.cast.name(hero), sized("name", 14, 8), align="left", field=field)
    played = f"{hero.role}, played by {who}" if (who := player(rolled, hero)) else hero.role
    yield label(role, played, sized("name", 10, 7), "soft", align="left", field="names")
    yield label(caption, "Health", _STRONG, align="left")
    yield from _health(boxes.trimmed(right=1), hero)
    yield from _option(spotted, Span("Spotted", _STRONG))
    yield from _statuses(statuses)


def _hostages(rolled: Rolled, box: Box) -> Iterator[Mark]:
    widest = min(28, 3 + _HEALTH_PITCH * max(map(health, forces.HOSTAGES)))
    for model, row in zip(forces.HOSTAGES, box.even_rows(len(forces.HOSTAGES)), strict=True):
        photo, who, freed, caption, boxes, statuses, extra = row.columns(8, ..., 21, 12, widest, 67, 21)
        name, role = who.trimmed(right=1).rows(..., 4.1)
        field = f"cast/{model.role.lower()}/name"
        yield figure(model.role, photo.x + 3, row.bottom - 0.8, 7.6)
        yield label(name, rolled.cast.name(model), sized("name", 11, 6), align="left", field=field)
        yield label(role.trimmed(top=-0.4, bottom=0.4), model.role, _ASIDE, "soft", align="left")
        yield from _option(freed, Span("Freed", _STRONG))
        yield label(caption, "Health", _BODY, align="left")
        yield from _health(boxes.trimmed(right=1), model)
        yield from _statuses(statuses)
        if model.role == "Doctor":
            yield from _option(extra, Span(FIRST_AID, _BODY))
        yield rule(row, row.bottom)


def _terrorists(rolled: Rolled, box: Box) -> Iterator[Mark]:
    minions = [model for model in forces.TERRORISTS if model.role == "Minion"]
    others = [model for model in forces.TERRORISTS if model.role != "Minion"]
    groups = others, minions[: len(minions) // 2], minions[len(minions) // 2 :]
    for models, column in zip(groups, box.columns(86, ..., ..., gap=5), strict=True):
        for model, row in zip(models, column.even_rows(len(others)), strict=False):
            yield from _terrorist(rolled, model, row)


def _terrorist(rolled: Rolled, model: Model, row: Box) -> Iterator[Mark]:
    photo, name, statuses, boxes = row.columns(8, 10, 21, ...)
    yield figure(model.role, photo.x + 3.2, row.bottom - 0.8, min(7.6, row.height - 1.4))
    yield label(name, profiles.tag(model), sized("strong", 11), align="left")
    for status, cell in zip(STATUSES, statuses.even_columns(len(STATUSES)), strict=True):
        yield Shape(rect(_square(cell, 6)), "paper", "ink")
        yield label(_square(cell, 6), status[0], sized("spaced", 9.5), "rule")
    if health(model) > 1:
        if model.role != "Minion":  # whose columns have no room for the word
            caption, boxes = boxes.trimmed(left=1).columns(12, ...)
            yield label(caption, "Health", _BODY, align="left")
        yield from _health(boxes, model)
    elif model.role != "Minion":
        style, field = sized("name", 10, 6), f"cast/{model.role.lower()}s/{model.number}"
        yield label(boxes.trimmed(left=1), rolled.cast.name(model), style, "soft", align="left", field=field)
    yield rule(row, row.bottom)
