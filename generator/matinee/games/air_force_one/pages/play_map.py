"""The plan at the size of the figures."""

from collections.abc import Iterator

from matinee.design.picture import Box, Mark, Shape, Span, Text, Window, label
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.pages import lettering
from matinee.games.air_force_one.pages.art import aircraft, ornament
from matinee.games.air_force_one.pages.art.airframe import Airframe, DeckPlace
from matinee.games.air_force_one.pages.art.furniture import furniture
from matinee.games.air_force_one.pages.look import sized

# As large as ten sheets of either A4 or Letter allow. The seam between their two rows misses the decks.
PLAY_WIDTH, PLAY_HEIGHT = 1290, 366
PLAY_FRAME = Airframe(
    upper=DeckPlace(left=-86, middle=246, width=104, along=1, tail=46),
    main=DeckPlace(left=45, middle=89, width=156, along=1, tail=196),
    lower=DeckPlace(left=322, middle=250, width=112, along=0.88, tail=44),
    gear=Box(742, 316, 150, 42),
)


def _inch_grid(frame: Airframe) -> Iterator[Mark]:
    for deck in plan.DECKS:
        place = frame.deck(deck)
        rooms = [frame.box(name) for name, space in plan.SPACES.items() if space.deck == deck]
        left, right = min(room.x for room in rooms), max(room.right for room in rooms)
        points = [
            (left + i * lettering.INCH, place.middle + j * lettering.INCH)
            for i in range(1, int((right - left) / lettering.INCH) + 1)
            for j in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)
        ]
        inside = (p for p in points if abs(p[1] - place.middle) < frame.half_width(deck, p[0]) - 3)
        yield Shape("".join(f"M{x - 0.9:.1f} {y:.1f}h1.8m-.9-.9v1.8" for x, y in inside), stroke="rule", weight=0.2)


def play_map() -> list[Mark]:
    """Draw the play map. No type is under 12 pt, so that all of it can be read at half scale."""
    frame, digits = PLAY_FRAME, sized("sign", 12)
    key_area = Box(906, 314, 258, 48)
    keys = [place for column in key_area.even_columns(2, gap=2) for place in column.even_rows(3)]
    scale_note, scale = Box(290, 326, 190, 16).rows(9, ..., gap=3)
    title = (Span("Air Force One", sized("title", 52)), Span(lettering.OURS, sized("aside", 12), "soft", gap=1))
    captions = {3: (30, 300), 2: (5, 1), 1: (474, 309)}
    return [
        Window(Box(0, 0, PLAY_WIDTH, 300), [*aircraft.wings(frame, span=330, pen=0.5, tailplane=1.1)]),
        *aircraft.floors(frame),
        *_inch_grid(frame),
        *furniture(frame, 0.45),
        *aircraft.structure(frame, 1.5),
        *aircraft.trim(frame, 1.5),
        *aircraft.ways_through(frame, 1.5),
        *lettering.names(frame, sized("sign", 14, 12), 8),
        *lettering.exit_numbers(frame, digits),
        *lettering.stair_letters(frame, sized("sign", 22)),
        *(
            label(Box(*captions[d], 90, 9), name, sized("heading", 20), "slate", align="left")
            for d, name in plan.DECKS.items()
        ),
        Text(Box(30, 326, 220, 36), title),
        *lettering.inch_scale(scale.x, scale.y, inch=lettering.INCH, inches=12, height=scale.height, size=12),
        label(
            scale_note,
            "The crosses on the floor are an inch apart. Stairs with one letter join up.",
            sized("aside", 12),
            "soft",
            align="left",
        ),
        ornament.stamp("Eyes only", 1226, 338, width=74, height=20),
        *lettering.key(keys, door=13, pen=1.2, size=13),
    ]
