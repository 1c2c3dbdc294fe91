"""The plan on one page: the handout, and the set-up map."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from textwrap import wrap

from matinee.design.picture import Box, Mark, Shape, Span, Text, Window, label, rect
from matinee.games.air_force_one import forces, plan
from matinee.games.air_force_one.pages import lettering
from matinee.games.air_force_one.pages.art import aircraft, ornament
from matinee.games.air_force_one.pages.art.airframe import Airframe, stacked
from matinee.games.air_force_one.pages.art.furniture import furniture
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.records import Rolled

_SIDES = {  # a tag's fill, type, corner and outline, so that grey tells the sides apart too
    "hero": ("orange", "ink", 0.2, 0.55),
    "terrorist": ("ink", "paper", 0.2, 0.2),
    "hostage": ("paper", "ink", 1.7, 0.2),
    "neutral": ("marked", "ink", 1.7, 0),
}


def _chip(box: Box, side: str) -> Shape:
    fill, _, corner, outline = _SIDES[side]
    return Shape(rect(box, min(corner, box.height / 2)), fill, "ink" if outline else None, outline)


def _page(box: Box, title: str, notes: Sequence[Span]) -> tuple[Airframe, list[Mark]]:
    """What the two one-page plans share."""
    frame = stacked(Box(1, 2, box.width - 2, box.height - 15), (0.195, 0.35, 0.215))
    span = frame.main.middle - frame.main.width / 2
    marks: list[Mark] = [Window(box._replace(height=frame.lower.middle), [*aircraft.wings(frame, span * 1.5, 0.25)])]
    block = Box(box.width * 0.76, 0, box.width * 0.24, span - 15)
    heading = (Span("Air Force One", STYLES["spaced"], "signal"), Span(title, STYLES["title"], gap=0.8))
    marks += [
        *aircraft.floors(frame),
        Text(block, (*heading, *notes), "right", field="the map's title block"),
        Shape(f"M0 {box.height - 10.4}h{box.width}", stroke="ink", weight=0.4),
    ]
    for deck, name in plan.DECKS.items():
        place = frame.deck(deck)
        caption = Box(0, place.middle - 5 if deck != 2 else place.middle - place.width / 2 - 11, 20, 10)
        marks.append(label(caption, name, STYLES["heading"], "slate", "left"))
    return frame, marks


def _key_row(box: Box, shares: Sequence[float]) -> list[Box]:
    edges = [box.width * sum(shares[:n]) / sum(shares) for n in range(len(shares) + 1)]
    return [Box(left, box.height - 9, right - left - 1, 9) for left, right in pairwise(edges)]


def handout(box: Box) -> list[Mark]:
    words = "Stairs with one letter join up. To pick a way, roll until the die shows an open exit."
    frame, marks = _page(box, "Deck plan", [Span(words, STYLES["body"], gap=1.6)])
    digits, gear = sized("narrow", 6.6), frame.gear
    special = Box(gear.right + 8, gear.y, box.width - gear.right - 8, gear.height)
    rule = (Span("Special: ", STYLES["strong"]), Span("the Space with the most cast members.", STYLES["body"]))
    return [
        *marks,
        *furniture(frame, 0.2),
        *aircraft.structure(frame, 0.55),
        *aircraft.trim(frame, 0.55),
        *aircraft.ways_through(frame, 0.55),
        *lettering.names(frame, STYLES["narrow"], 3),
        *lettering.exit_numbers(frame, digits),
        *lettering.stair_letters(frame, digits),
        *lettering.key(_key_row(box, (30, 31, 36, 58, 53, 40)), frame.door, 0.55, 9),
        *ornament.dice_cell(6, 6, special.x, special.centre[1] - 4.6, 4),
        Text(Box(special.x + 11, special.centre[1] - 5, special.width - 11, 5), rule, valign="middle"),
        label(Box(special.x, special.centre[1] + 1, special.width, 5), lettering.OURS, STYLES["aside"], "soft", "left"),
        *lettering.inch_scale(frame.point(1, 3, 0)[0], gear.y + 3, lettering.INCH * frame.main.along, 6, 1.6, 7),
        label(
            Box(0, gear.y + 1.4, frame.point(1, 3, 0)[0] - 3, 7),
            "Inches along the main deck in play",
            STYLES["card-aside"],
            "soft",
            "right",
        ),
    ]


def starting(rolled: Rolled) -> dict[str, list[tuple[str, str]]]:
    """What starts in each Space: its words and its side."""
    tags: dict[str, list[tuple[str, str]]] = {}
    if rolled.players == 2:
        for (letter, zone), side in zip(forces.ZONES.items(), ("hero", "terrorist"), strict=True):
            tags |= {name: [(f"Cast {letter}", side)] for name in zone}
    for model, name in rolled.setup.places().items():
        if rolled.players == 1 or model.side == "neutral":
            tags.setdefault(name, []).append((str(model), model.side))
    for number, name in enumerate(forces.SNAKES_START, 1):
        tags.setdefault(name, []).append((f"Snake {number}", "neutral"))
    return tags


def _tagged(frame: Airframe, name: str, tags: Sequence[tuple[str, str]]) -> Iterator[Mark]:
    room = frame.box(name).inset(0.7, 1)
    if name in ("Security Corridor", "Main Entrance"):
        room = room._replace(height=room.height - frame.door * 1.1)  # the stairs
    heading = 2.7 * len(wrap(name, int(room.width / 1.13), break_long_words=False)) + 0.2
    columns = 1 if heading + len(tags) * 3.4 <= room.height else 2
    rows, width = -(-len(tags) // columns), min(room.width / columns - 0.3, 12.6)
    pitch = min(3.9, (room.height - heading) / max(rows, 1))
    top = room.centre[1] - (heading + rows * pitch) / 2
    if frame.main.width * 0.4 < room.height < frame.main.width * 0.5:  # clear of the door that swings beside it
        slack = (room.height - heading - rows * pitch) / 2
        top += max(0, slack - 2) * (1 if room.centre[1] < frame.main.middle else -1)
        yield Shape(rect(Box(room.x, top, room.width, heading)), "paper")
    yield label(Box(room.x, top, room.width, heading), name, STYLES["narrow"], "ink" if tags else "soft")
    for n, (words, side) in enumerate(tags):
        x = room.centre[0] + (n % columns - columns / 2) * (width + 0.3) + 0.15
        tag = Box(x, top + heading + 0.3 + n // columns * pitch, width, pitch - 0.5)
        yield _chip(tag, side)
        yield label(tag, words, sized("narrow", 8, 6), _SIDES[side][1])


def _rolled_places(rolled: Rolled) -> Mapping[str, str]:
    setup = rolled.setup
    ninjas = {f"Ninja {n}": name for n, name in enumerate(setup.ninjas, 1) if rolled.players == 1}
    return {"President": setup.president, **ninjas, "Toupee": setup.toupee or "on his head"}


def set_up(rolled: Rolled, box: Box) -> list[Mark]:
    notes: list[Span] = []
    for role, name in _rolled_places(rolled).items():
        notes += [Span(f"{role}: ", STYLES["strong"], gap=0.3), Span(name, STYLES["body"])]
    frame, marks = _page(box, "Set-up", notes)
    tags, gear = starting(rolled), frame.gear
    if rolled.players == 2:
        zones = [name for zone in forces.ZONES.values() for name in zone]
        marks += (Shape(aircraft.polygon(frame.floor(name)), "tint") for name in zones)
    marks += [*aircraft.structure(frame, 0.55), *aircraft.trim(frame, 0.55), *aircraft.ways_through(frame, 0.4)]
    marks += lettering.stair_letters(frame, sized("narrow", 6.6))
    for name in plan.SPACES:
        marks += _tagged(frame, name, tags.get(name, []))
    if rolled.players == 2:
        gap = frame.doorway(*forces.CENTRE)
        assert gap is not None
        marks += [ornament.sights(*gap.at, 2), ornament.sights(101, box.height - 4.5, 2)]
        marks.append(label(Box(105, box.height - 9, 25, 9), "Fifth objective", STYLES["body"], align="left"))
    sides = {"Heroes": "hero", "Terrorists": "terrorist", "Hostages": "hostage", "Neither side": "neutral"}
    if rolled.players == 2:
        sides = {"Cast A deploys": "hero", "Cast B deploys": "terrorist", "Neither side": "neutral"}
    for place, (words, side) in zip(_key_row(box._replace(width=130), [1] * 4), sides.items(), strict=False):
        marks.append(_chip(Box(place.x, place.centre[1] - 1.7, 7, 3.4), side))
        marks.append(label(place._replace(x=place.x + 8.6, width=place.width - 8), words, STYLES["body"], align="left"))
    advice = "Stand each model anywhere in its Space. Set-up causes no attacks or tests."
    return [
        *marks,
        label(Box(130, box.height - 9, box.width - 130, 9), advice, STYLES["body"], align="right"),
        label(
            Box(gear.right + 8, gear.y, box.width - gear.right - 8, gear.height),
            lettering.OURS.split(". ")[0] + ".",
            STYLES["aside"],
            "soft",
            "right",
        ),
        ornament.stamp("Zero hour" if rolled.players == 1 else "Director’s cut", 30, gear.centre[1] + 1, 44, 11, -4),
    ]
