"""The mission log: the two tracks, everyone's Health, and a place for what the heroes have won."""

from collections.abc import Iterator, Sequence

from matinee.design.picture import Box, Mark, Shape, label, rect
from matinee.games.air_force_one import skirmish
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.pages.standalone.cards import masthead, rule
from matinee.games.air_force_one.pages.standalone.counters import SIDE, outline, silhouette
from matinee.games.air_force_one.pages.wording import signed
from matinee.games.air_force_one.records import Rolled

WOUNDS = "Cross off a Health box in pencil for each point that is lost."
FIRST_AID = "First aid used"
HEALTH = {name: figures.health for name, figures in (skirmish.HEROES | skirmish.TERRORISTS).items()}
_TICK = 6.4  # the side of a box


def called(rolled: Rolled, counter: str) -> str:
    """Give the rolled name of a counter's person. A squad goes by the name of the Thug who leads it."""
    cast = rolled.cast
    names = dict(zip(skirmish.SQUADS, cast.thugs, strict=False)) | dict(zip(skirmish.NINJAS, cast.ninjas, strict=True))
    return names[counter] if counter in names else cast.person(counter).name


def player(rolled: Rolled, hero: str) -> str:
    """Name the person who plays a hero, if the kit knows. One player has both heroes."""
    seat = list(skirmish.HEROES).index(hero) if rolled.seats > 1 else 0
    return rolled.names[seat] if seat < len(rolled.names) else ""


def log(rolled: Rolled, box: Box) -> list[Mark]:
    top, alarm, points, heroes, won, terrorists = box.rows(14, 30, 30, 41, 48, ..., gap=3.6)
    marks = masthead(top, "Mission log", 70, 21)
    marks.append(label(top.trimmed(left=73, right=2), WOUNDS, STYLES["body"], align="left"))
    sections = (
        (alarm, "Alarm", "Hunters move this many Spaces, and it makes every dodge harder."),
        (points, "Plot points", "Spend 1 to roll again, or for an extra action."),
        (heroes, "Heroes", ""),
        (won, "Safe with you", "Put each hostage here when freed, and the Toupee when caught."),
        (terrorists, "Terrorists", ""),
    )
    for section, title, note in sections:
        heading = section._replace(height=6)
        left, right = heading.columns(45, ...)
        marks.append(label(left, title, STYLES["heading"], "slate", align="left"))
        marks += [label(right, note, STYLES["aside"], "soft", align="right"), rule(heading, heading.bottom, "signal")]
    alarm, points, heroes, won, terrorists = (section.trimmed(top=8) for section, _, _ in sections)
    marks += _track(alarm, skirmish.ALARM, start=skirmish.ALARM[0], gap=2)
    marks += _track(points, skirmish.PLOT_POINTS, start=skirmish.FIRST_POINTS, gap=0)
    for hero, file in zip(skirmish.HEROES, heroes.even_columns(2, gap=3), strict=True):
        marks += _hero(rolled, hero, file)
    for name, file in zip((*skirmish.HOSTAGES, "Toupee"), won.even_columns(5, gap=2), strict=True):
        marks += _prize(rolled, name, file)
    rows = [row for column in terrorists.even_columns(2, gap=6) for row in column.even_rows(4)]
    in_order = ("Leader", "Lieutenant", *skirmish.NINJAS, *skirmish.SQUADS)
    for name, row in zip(in_order, rows, strict=True):
        marks += _terrorist(rolled, name, row)
    return marks


def _track(box: Box, numbers: Sequence[int], *, start: int, gap: float) -> Iterator[Mark]:
    for number, cell in zip(numbers, box.even_columns(len(numbers), gap=gap), strict=True):
        yield Shape(rect(cell, gap), "tint" if number == start else "paper", "ink", 0.35)
        yield label(cell, str(number), sized("banner", 20), "signal" if number == start else "slate")
        if number == start:
            yield label(cell.rows(..., 6)[1], "Start", STYLES["sign"], "signal")


def _health(row: Box, name: str) -> Iterator[Mark]:
    for point in range(HEALTH[name]):
        square = Box(row.x + point * (_TICK + 1), row.centre[1] - _TICK / 2, _TICK, _TICK)
        yield Shape(rect(square, 1.6), "paper", "signal", 0.5)


def _name(rolled: Rolled, counter: str, box: Box, size: float) -> Mark:
    return label(box, called(rolled, counter), sized("name", size, 7), align="left", field=f"the name of {counter}")


def _hero(rolled: Rolled, hero: str, box: Box) -> Iterator[Mark]:
    photo, details = box.inset(1.4).columns(23, ..., gap=2.4)
    name, role, wounds = details.rows(11, ..., 10)
    yield Shape(rect(box), stroke="ink", weight=0.35)
    yield Shape(rect(photo), "mist")
    yield figure(hero, photo.centre[0], photo.bottom - 2, 25)
    yield _name(rolled, hero, name, 14)
    played = f"{hero}, played by {who}" if (who := player(rolled, hero)) else hero
    yield label(role, played, sized("name", 10, 7), "soft", align="left", field="names")
    yield from _health(wounds, hero)
    figures = skirmish.HEROES[hero]
    bonuses = f"Fight {signed(figures.fight)}\nShoot {signed(figures.shoot)}"
    yield label(wounds.trimmed(right=1), bonuses, STYLES["strong"], align="right")


def _prize(rolled: Rolled, name: str, box: Box) -> Iterator[Mark]:
    place, who, foot = box.inset(1.6).rows(SIDE, ..., _TICK + 1)
    spot, picture = place.columns(SIDE, ...)
    yield Shape(rect(box), stroke="rule")
    yield from outline(spot, name)
    yield figure(name, picture.centre[0], picture.bottom - 1, 15)
    if name in skirmish.HOSTAGES:
        yield _name(rolled, name, who, 11)
    if name == "Doctor":
        tick, caption = foot.columns(_TICK - 1, ..., gap=1.2)
        yield Shape(rect(tick.inset(0, 1)), "paper", "ink")
        yield label(caption, FIRST_AID, STYLES["body"], align="left")


def _terrorist(rolled: Rolled, name: str, row: Box) -> Iterator[Mark]:
    photo, who, boxes = row.columns(13, ..., HEALTH[name] * (_TICK + 1))
    role, person = who.inset(0, 1).trimmed(right=1).rows(4.6, ...)
    yield figure(silhouette(name), photo.x + 5.4, row.centre[1] + 5.6, min(12, row.height - 3))
    yield label(role, name, STYLES["sign"], "signal", align="left")
    yield _name(rolled, name, person, 11)
    yield from _health(boxes, name)
    yield rule(row, row.bottom)
