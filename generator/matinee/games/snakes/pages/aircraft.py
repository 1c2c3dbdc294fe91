"""The aircraft from above, with its roof off. The nose is at the origin and x = 0 is the centre line."""

from collections.abc import Mapping

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, icon, label, line, rect
from matinee.games.snakes import cabin
from matinee.games.snakes.cabin import Place
from matinee.games.snakes.pages.art.snake import Snake, snake, wriggle
from matinee.games.snakes.pages.look import STYLES

LENGTH = 256
HALF_WIDTH = 35
HATCH = Box(-13.5, 205, 7, 7)

_ROW = 6.9
_SEAT = 7.8
_SEAT_X = dict(zip("ABCDEFG", (-33.4, -25.2, -12.1, -3.9, 4.3, 17.4, 25.6), strict=True))
_ROW_Y = {row: 89 + n * _ROW for n, row in enumerate(cabin.FORWARD_ROWS)}
_ROW_Y |= {row: 145 + n * _ROW for n, row in enumerate(cabin.AFT_ROWS)}
_HULL = "M0 0C14 0 35 16 35 44V206C35 224 14 250 4 256H-4C-14 250-35 224-35 206V44C-35 16-14 0 0 0z"

# Each place's floor, and where its sign hangs.
_ROOMS: dict[Place, tuple[str, Box]] = {
    "cockpit": ("M0 0C10.2 0 24.2 8.5 31 24H-31C-24.2 8.5-10.2 0 0 0z", Box(-12, 17.4, 24, 5.4)),
    "front-galley": ("M-31 24H-4V40H-34.8C-34.5 34-33.2 29-31 24z", Box(-30, 27, 24, 10)),
    "coat-closet": ("M31 24H4V40H34.8C34.5 34 33.2 29 31 24z", Box(6, 27, 24, 10)),
    "first-class": (rect(Box(-35, 40, 70, 21)), Box(-13.5, 47.6, 27, 5.8)),
    "cocktail-bar": (rect(Box(-35, 61, 70, 13)), Box(-15.5, 64.6, 31, 5.8)),
    "mid-lavatories": (rect(Box(-25, 76, 50, 10)), Box(-17, 78.1, 34, 5.8)),
    "exit-row": (rect(Box(-35, 131.6, 70, 11.6)), Box(-12, 134.5, 24, 5.8)),
    "back-row": (rect(Box(-35, 187, 70, 11)), Box(-12.5, 189.6, 25, 5.8)),
    "rear-galley": ("M-35 198H-4V218H-32.4C-34 213.6-35 209.6-35 206z", Box(-33, 200.6, 18.4, 13)),
    "rear-lavatory": ("M35 198H4V218H32.4C34 213.6 35 209.6 35 206z", Box(6.5, 203, 25, 10)),
    "crew-bunks": (
        "M-32.4 218H32.4C30 224.6 26 231.6 21.6 238H-21.6C-26 231.6-30 224.6-32.4 218z",
        Box(-14.5, 230.6, 29, 5.8),
    ),
}


def aircraft(sitters: Mapping[str, str], signs: Mapping[Place, tuple[str, str]]) -> list[Mark]:
    """Draw the aircraft. `sitters` says who is in each taken seat: "cast", "spare" or "bystander"."""
    marks: list[Mark] = [Group(_wing()), Group(_wing(), mirror=True), *_outside_snakes()]
    marks.append(Shape(_HULL, "paper"))
    marks += [Shape(floor, "sky", "ink", 0.3) for floor, _ in _ROOMS.values()]
    marks += [*_furniture(), *_inside_snakes(), Shape(_HULL, stroke="ink", weight=0.9), *_doors()]
    for row, y in _ROW_Y.items():
        for letter, x in _SEAT_X.items():
            marks += seat(Box(x, y, _SEAT, _ROW - 1), f"{row}{letter}", sitters.get(f"{row}{letter}"))
    for place, (_, box) in _ROOMS.items():
        marks += sign(*signs[place], box)
    return marks


def seat(box: Box, number: str, sitter: str | None) -> list[Mark]:
    """Draw a seat. A player's is solid, a spare's is dashed and a bystander's is outlined, so none needs colour."""
    outline = rect(box, 1.3)
    if sitter is None:
        back = line([(box.x + 1, box.bottom - 1.3), (box.right - 1, box.bottom - 1.3)])
        marks: list[Mark] = [Shape(outline, "paper", "rule", 0.3), Shape(back, stroke="rule", weight=0.3)]
        return [*marks, label(box.trimmed(bottom=1), number, STYLES["fine"], "faint")]
    shape = {
        "cast": Shape(outline, "venom", "ink", 0.75),
        "spare": Shape(outline, "tint", "ink", 0.4, dash=(0.7, 0.9)),
        "bystander": Shape(outline, "paper", "ink", 0.25),
    }[sitter]
    return [shape, label(box, number, STYLES["sign"])]


def sign(name: str, emblem: str, box: Box) -> list[Mark]:
    """Draw a place's sign. Its icon goes above the name on a tall sign, and beside it on a wide one."""
    if box.height > box.width * 0.6:
        picture = box.centre[0], box.y + 3
        words = box.trimmed(top=5)
    else:
        picture = box.x + 3.4, box.centre[1]
        words = box.trimmed(left=6, right=1)
    return [
        Shape(rect(box, 1.3), "band", "ink"),
        icon(emblem, *picture, 4.2, "venom-on-band"),
        Text(words, (Span(name, STYLES["sign"], "on-band"),), align="centre", valign="middle"),
    ]


def _wing() -> list[Mark]:
    return [
        Shape(rect(Box(49, 105, 11, 22), 3.6), "paper", "ink", 0.6),
        Shape("M49.2 109H59.8", stroke="ink", weight=0.35),
        Shape("M34 108L90 146Q93 148 93 152V159L58 149H34z", "sky", "ink", 0.6),
        Shape("M36 144H58.6L91 154M58.6 144L58 149M75 149L74 153.4", stroke="rule", weight=0.35),
        Shape("M24 232L44 249V255L9 250z", "sky", "ink", 0.6),
    ]


def _outside_snakes() -> list[Mark]:
    points = [
        (40, 126),
        (46, 121),
        (54, 120),
        (62, 117),
        (60, 113.4),
        (54, 113),
        (47, 111),
        (47, 106),
        (55, 104.6),
        (64, 108),
        (70, 116),
        (76, 118),
        (79, 116),
    ]
    stowaway = Snake(points, 3.2, jaws=True)
    engine = Shape("M49 118V108.6a3.6 3.6 0 0 1 3.6-3.6h3.8a3.6 3.6 0 0 1 3.6 3.6V118", "paper", "ink", 0.6)
    return [
        stowaway.whole(),
        engine,
        stowaway.stretch(1, 3.1),
        stowaway.stretch(6.2, 9.4),
        snake(wriggle((-39, 131), (-76, 146), 4, 2.6), 3.2),
    ]


def _furniture() -> list[Mark]:
    chairs = [(Box(x, 9.4, 7, 6.6), "") for x in (-9.5, 2.5)]
    for letter, x in (("A", -33), ("G", 23.6)):
        chairs += [(Box(x, y, 9.4, 8), f"{row}{letter}") for row, y in ((1, 42), (2, 51.2))]
    for row, y in ((cabin.FORWARD_ROWS.stop, 136.2), (cabin.AFT_ROWS.stop, 189.6)):
        chairs += [(Box(_SEAT_X[letter], y, _SEAT, _ROW - 1), f"{row}{letter}") for letter in "ABFG"]
    fittings = [Box(-24.6, 63, 6, 9), Box(18.6, 63, 6, 9), Box(-25, 220.6, 20, 7.4), Box(5, 220.6, 20, 7.4)]
    fittings += [Box(-24, 221.8, 4, 5), Box(20, 221.8, 4, 5)]
    ladder = "M-2.2 216V227M2.2 216V227" + "".join(f"M-2.2 {217.5 + 2 * n}H2.2" for n in range(5))
    return [
        *(mark for chair, number in chairs for mark in seat(chair, number, None)),
        *(Shape(rect(fitting, 1.2), "paper", "rule") for fitting in fittings),
        *(icon("bottle-soda-classic", x, 67.5, 6.4, "soft") for x in (-21.6, 21.6)),
        *(icon("toilet", x, 81, 5.4, "soft") for x in (-21, 21)),
        Shape("M-13 8.4Q0-.4 13 8.4", stroke="figure", weight=1.6),
        Shape(ladder, stroke="ink", weight=0.35),
        Shape(rect(HATCH, 0.8), "paper", "ink", 0.4),
        icon("arrow-down-bold", *HATCH.centre, 5),
    ]


def _doors() -> list[Mark]:
    """Draw the gaps in the walls between rooms, and the exits over the wings."""
    gaps = "M-2.6 24H2.6M-2.6 40H2.6M-2.6 198H2.6M-4 29V35M4 29V35M-4 201V207M4 201V207"
    gaps += "".join(f"M{x} {y}h3" for x in (-16.4, 13.4) for y in (61, 131.6, 143.2, 187))
    gaps += "".join(f"M{x} 74h5" for x in (-32.4, 27.4))
    exits = "M-35 133.6v7.6M35 133.6v7.6"
    return [
        Shape(gaps, stroke="paper", weight=0.7),
        Shape(exits, stroke="ink", weight=2.4),
        Shape(exits, stroke="venom", weight=1.6),
    ]


def _inside_snakes() -> list[Mark]:
    return [
        snake(wriggle((-14.8, 91), (-14.8, 121), 5, 0.9), 2),
        snake(wriggle((14.8, 184), (14.8, 155), 5, 0.9), 2),
        snake(wriggle((20, 57.6), (-10, 57), 4, 1.3), 2.1),
        snake([(-11, 240), (-6, 243.4), (0, 241), (5, 243), (2, 246.6), (-1, 247.6), (-1, 249.4)], 2.1),
    ]
