"""The plan on one page: the handout, and the set-up map."""

from collections.abc import Mapping, Sequence

from matinee.design.picture import Box, Mark, Shape, Span, Text, Window, label
from matinee.games.air_force_one import forces, plan
from matinee.games.air_force_one.pages import lettering, set_up_tags
from matinee.games.air_force_one.pages.art import aircraft, ornament
from matinee.games.air_force_one.pages.art.airframe import Airframe, stacked
from matinee.games.air_force_one.pages.art.furniture import furniture
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import Rolled

_KEY_HEIGHT = 9


def _page(box: Box, title: str, notes: Sequence[Span]) -> tuple[Airframe, list[Mark]]:
    """Draw what the two one-page plans share: wings, floors, the title, deck names and a rule above the key."""
    drawing, key = box.rows(..., _KEY_HEIGHT, gap=4)
    frame = stacked(drawing.trimmed(left=1, top=2, right=1), shares=(0.195, 0.35, 0.215))
    main_top = frame.main.middle - frame.main.width / 2
    _, title_block = box._replace(height=main_top - 15).columns(..., box.width * 0.24)
    heading = (Span("Air Force One", STYLES["spaced"], "signal"), Span(title, STYLES["title"], gap=0.8))
    marks: list[Mark] = [
        Window(box._replace(height=frame.lower.middle), [*aircraft.wings(frame, span=main_top * 1.5, pen=0.25)]),
        *aircraft.floors(frame),
        Text(title_block, (*heading, *notes), align="right", field="the map's title block"),
        Shape(f"M{key.x} {key.y - 1.4}h{key.width}", stroke="ink", weight=0.4),
    ]
    for deck, name in plan.DECKS.items():
        # The main deck's nose reaches the margin, so its name goes above it.
        top = main_top - 11 if deck == 2 else frame.deck(deck).middle - 5
        marks.append(label(Box(0, top, 20, 10), name, STYLES["heading"], "slate", align="left"))
    return frame, marks


def _key_row(box: Box) -> Box:
    _, key = box.rows(..., _KEY_HEIGHT)
    return key


def _key_places(row: Box, shares: Sequence[float]) -> list[Box]:
    """Split a row in proportion to `shares`, with a little room after each part."""
    widths = [row.width * share / sum(shares) for share in shares]
    return [place.trimmed(right=1) for place in row.columns(*widths)]


def _right_of_gear(frame: Airframe, box: Box) -> Box:
    """Give the free strip between the Landing Gear and the right margin."""
    gear = frame.gear
    return Box(gear.right, gear.y, box.right - gear.right, gear.height).trimmed(left=8)


def handout(box: Box) -> list[Mark]:
    words = "Stairs with one letter join up. To pick an exit, roll until the die shows its number."
    frame, marks = _page(box, "Deck plan", [Span(words, STYLES["body"], gap=1.6)])
    digits = sized("narrow", 6.6)
    key_places = _key_places(_key_row(box), shares=(28, 29, 36, 68, 52, 39))
    return [
        *marks,
        *furniture(frame, 0.2),
        *aircraft.structure(frame, 0.55),
        *aircraft.trim(frame, 0.55),
        *aircraft.ways_through(frame, 0.55),
        *lettering.names(frame, STYLES["narrow"], dice=3),
        *lettering.exit_numbers(frame, digits),
        *lettering.stair_letters(frame, digits),
        *lettering.key(key_places, door=frame.door, pen=0.55, size=9),
        *_footnotes(_right_of_gear(frame, box)),
        *_scale(frame),
    ]


def _footnotes(box: Box) -> list[Mark]:
    """Explain Special, and say whose plan this is."""
    special, credit = box.trimmed(top=box.height / 2 - 5).rows(5, 5, gap=1)
    dice, meaning = special.columns(11, ...)
    rule = (Span("Special: ", STYLES["strong"]), Span("the Space with the most cast members.", STYLES["body"]))
    return [
        *ornament.dice_cell(6, 6, dice.x, dice.y + 0.4, 4),
        Text(meaning, rule, valign="middle"),
        label(credit, lettering.OURS, STYLES["aside"], "soft", align="left"),
    ]


def _scale(frame: Airframe) -> list[Mark]:
    """Draw a scale of inches that starts level with the lower deck's first Space."""
    left, _ = frame.point(1, 3, 0)
    caption = Box(0, frame.gear.y + 1.4, left - 3, 7)
    inch = lettering.INCH * frame.main.along
    return [
        *lettering.inch_scale(left, frame.gear.y + 3, inch=inch, inches=6, height=1.6, size=7),
        label(caption, "Inches along the main deck in play", STYLES["card-aside"], "soft", align="right"),
    ]


def _rolled_places(rolled: Rolled) -> Mapping[str, str]:
    setup = rolled.setup
    ninjas = {f"Ninja {n}": name for n, name in enumerate(setup.ninjas, 1) if rolled.players == 1}
    return {"President": setup.president, **ninjas, "Toupee": setup.toupee or "on his head"}


def set_up(rolled: Rolled, box: Box) -> list[Mark]:
    notes: list[Span] = []
    for role, name in _rolled_places(rolled).items():
        notes += [Span(f"{role}: ", STYLES["strong"], gap=0.3), Span(name, STYLES["body"])]
    frame, marks = _page(box, "Set-up", notes)
    tags, gear = set_up_tags.starting(rolled), frame.gear
    if rolled.players == 2:
        zones = [name for zone in forces.ZONES.values() for name in zone]
        marks += (Shape(aircraft.polygon(frame.floor(name)), "tint") for name in zones)
    marks += [*aircraft.structure(frame, 0.55), *aircraft.trim(frame, 0.55), *aircraft.ways_through(frame, 0.4)]
    marks += lettering.stair_letters(frame, sized("narrow", 6.6))
    ways = list(aircraft.way_boxes(frame))
    for name in plan.SPACES:
        marks += set_up_tags.tagged(frame.box(name), ways, name, tags.get(name, []))
    key, advice = _key_row(box).columns(130, ...)
    if rolled.players == 2:
        marks += _fifth_objective(frame, key)
        sides = {"Cast A deploys": "hero", "Cast B deploys": "terrorist", "Neither side": "neutral"}
    else:
        sides = {"Heroes": "hero", "Terrorists": "terrorist", "Hostages": "hostage", "Neither side": "neutral"}
    for place, (words, side) in zip(key.even_columns(4), sides.items(), strict=False):
        chip, caption = place.trimmed(right=0.4).columns(7, ..., gap=1.6)
        marks.append(set_up_tags.chip(chip.inset(0, 2.8), side))
        marks.append(label(caption, words, STYLES["body"], align="left"))
    how = "Stand each model near the middle of its Space. Set-up causes no attacks or tests."
    stamped = "Zero hour" if rolled.players == 1 else "Director’s cut"
    return [
        *marks,
        label(advice, how, STYLES["body"], align="right"),
        label(_right_of_gear(frame, box), lettering.RECONSTRUCTED, STYLES["aside"], "soft", align="right"),
        ornament.stamp(stamped, 30, gear.centre[1] + 1, width=44, height=11, turn=-4),
    ]


def _fifth_objective(frame: Airframe, key: Box) -> list[Mark]:
    """Mark the doorway where the fifth objective goes, and explain the mark at the end of the key."""
    gap = frame.doorway(*forces.CENTRE)
    assert gap is not None
    _, symbol, caption = key.columns(..., 8, 25)
    return [
        ornament.sights(*gap.at, 2),
        ornament.sights(*symbol.centre, 2),
        label(caption, "Fifth objective", STYLES["body"], align="left"),
    ]
