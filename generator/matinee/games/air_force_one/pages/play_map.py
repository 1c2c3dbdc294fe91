"""The plan at the size of the figures."""

from collections.abc import Iterator, Sequence
from functools import cache

from matinee.design.picture import Box, Mark, Shape, Span, Text, Window, label
from matinee.design.pieces import Poster
from matinee.games.air_force_one import plan
from matinee.games.air_force_one.pages import lettering
from matinee.games.air_force_one.pages.art import aircraft, ornament
from matinee.games.air_force_one.pages.art.airframe import Airframe, DeckPlace
from matinee.games.air_force_one.pages.art.furniture import furniture
from matinee.games.air_force_one.pages.look import sized

# As large as ten sheets of Letter allow. Its seams can move only 2 mm, so the decks are placed to suit them.
PLAY_WIDTH, PLAY_HEIGHT = 1290, 366
PLAY_FRAME = Airframe(
    upper=DeckPlace(left=-86, middle=246, width=104, along=1, tail=46),
    main=DeckPlace(left=45, middle=89, width=156, along=1, tail=196),
    lower=DeckPlace(left=290, middle=250, width=112, along=0.88, tail=44),
    gear=Box(742, 316, 150, 42),
)
_NAMES, _DICE, _DIGITS = sized("sign", 14, 12), 8, sized("sign", 12)
_TITLE = Box(30, 326, 170, 36)
_CAPTIONS = {3: Box(30, 300, 56, 9), 2: Box(5, 1, 56, 9), 1: Box(442, 309, 58, 9)}
_SCALE_NOTE, _SCALE = Box(350, 326, 156, 16).rows(9, ..., gap=3)
_KEY = [*Box(900, 314, 68, 48).even_rows(3), *Box(1044, 314, 134, 48).even_rows(3)]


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
    """Draw all but the Spaces' labels. No type is under 12 pt, so that all of it can be read at half scale."""
    frame = PLAY_FRAME
    title = (Span("Air Force One", sized("title", 52)), Span(lettering.OURS, sized("aside", 12), "soft", gap=1))
    return [
        Window(Box(0, 0, PLAY_WIDTH, 300), [*aircraft.wings(frame, span=330, pen=0.5, tailplane=1.1)]),
        *aircraft.floors(frame),
        *_inch_grid(frame),
        *furniture(frame, 0.45),
        *aircraft.structure(frame, 1.5),
        *aircraft.trim(frame, 1.5),
        *aircraft.ways_through(frame, 1.5),
        *lettering.exit_numbers(frame, _DIGITS),
        *lettering.stair_letters(frame, sized("sign", 22)),
        *(label(_CAPTIONS[d], name, sized("heading", 20), "slate", align="left") for d, name in plan.DECKS.items()),
        Text(_TITLE, title),
        *lettering.inch_scale(_SCALE.x, _SCALE.y, inch=lettering.INCH, inches=10, height=_SCALE.height, size=12),
        label(
            _SCALE_NOTE,
            "The crosses on the floor are an inch apart. Stairs with one letter join up.",
            sized("aside", 12),
            "soft",
            align="left",
        ),
        ornament.stamp("Eyes only", 1226, 338, width=74, height=20),
        *lettering.key(_KEY, door=13, pen=1.2, size=13),
    ]


def _labels(seams: Sequence[Box]) -> list[Mark]:
    return list(lettering.names(PLAY_FRAME, _NAMES, _DICE, seams))


@cache
def _keep_clear() -> list[Box]:
    """List what no seam should cross. The Spaces are listed twice, since they matter more than the margins."""
    spaces = [
        *aircraft.way_boxes(PLAY_FRAME),
        *lettering.exit_boxes(PLAY_FRAME, _DIGITS),
        *lettering.name_cores(PLAY_FRAME, _NAMES, _DICE),
    ]
    return [*spaces, *spaces, _TITLE, *_CAPTIONS.values(), _SCALE_NOTE, *_KEY]


POSTER = Poster(PLAY_WIDTH, PLAY_HEIGHT, play_map, keep_clear=_keep_clear, labels=_labels)
