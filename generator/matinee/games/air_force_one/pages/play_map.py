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
    upper=DeckPlace(-86, 246, 104, 1, 46),
    main=DeckPlace(45, 89, 156, 1, 196),
    lower=DeckPlace(322, 250, 112, 0.88, 44),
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
    """No type is under 12 pt, so that all of it can be read at half scale."""
    frame, digits = PLAY_FRAME, sized("sign", 12)
    keys = [Box(906 + n // 3 * 130, 314 + n % 3 * 16, 128, 16) for n in (0, 1, 2, 3, 4, 5)]
    title = (Span("Air Force One", sized("title", 52)), Span(lettering.OURS, sized("aside", 12), "soft", 1))
    captions = {3: (30, 300), 2: (5, 1), 1: (474, 309)}
    return [
        Window(Box(0, 0, PLAY_WIDTH, 300), [*aircraft.wings(frame, 330, 0.5, 1.1)]),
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
            label(Box(*captions[d], 90, 9), name, sized("heading", 20), "slate", "left")
            for d, name in plan.DECKS.items()
        ),
        Text(Box(30, 326, 220, 36), title),
        *lettering.inch_scale(290, 338, lettering.INCH, 12, 4, 12),
        label(
            Box(290, 326, 190, 9),
            "The crosses on the floor are an inch apart. Stairs with one letter join up.",
            sized("aside", 12),
            "soft",
            "left",
        ),
        ornament.stamp("Eyes only", 1226, 338, 74, 20),
        *lettering.key(keys, 13, 1.2, 13),
    ]
