"""A game's look, worked out from two colours, a font and some pictures: a bill outside a picture house."""

import io
import math
import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property

from matinee.base.errors import quoted
from matinee.contract.source import Source
from matinee.design.large_print import Picture
from matinee.design.picture import Box, Mark, Shape, Span, Text, Window, circle, icon, icons, label, line, rect
from matinee.design.theme import BOLD, ITALIC, MONO, TEXT, Colour, OwnFace, Style, Theme, basic_colours
from matinee.games.from_data.definition import Definition, hint, mistake
from matinee.games.from_data.svg import read_svg

FONTS = {  # each with the size that makes it look as large as the others
    "poster": ("LeagueGothic-Regular", 1.25),
    "action": ("BarlowCondensed-ExtraBoldItalic", 1.05),
    "modern": ("Jost-Bold", 0.88),
    "typewriter": ("CourierPrime-Bold", 0.92),
    "marker": ("PermanentMarker-Regular", 0.9),
}
_BLACK, _WHITE = "#000000", "#ffffff"


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def _luminance(colour: str) -> float:
    red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(colour[1:]))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _darkened(colour: str, luminance: float) -> str:
    """Darken a colour until type in it, or white type on it, can be read."""
    return next(each for n in range(21) if _luminance(each := _mixed(colour, _BLACK, n / 20)) <= luminance)


def _hex(colour: str, where: str) -> str:
    word = colour.lower().replace(" ", "")
    if found := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", word):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    import svgelements  # late: it is large. It knows the names of the web's colours, and takes any other for black

    if not word.isalpha() or ((named := str(svgelements.Color(word).hexrgb)) == _BLACK and word != "black"):
        raise mistake(where, f'Give a colour such as "purple" or "#c0392b", not {quoted(colour)}.')
    return named


def _accents(name: str, colour: str) -> dict[str, Colour]:
    return {
        name: Colour(colour, "#e6e6e6"),
        f"on-{name}": Colour("#1c1c1c" if _luminance(colour) > 0.22 else _WHITE, "#2b2b2b"),
        f"{name}-tint": Colour(_mixed(colour, _WHITE, 0.86), _WHITE),
        f"{name}-ray": Colour(_mixed(colour, _WHITE, 0.68), "#f4f4f4"),
        f"{name}-type": Colour(_darkened(colour, 0.15), "#555555"),
    }


def _face(name: str, fonts: Mapping[str, bytes]) -> tuple[str, float]:
    where, key = "game.toml, look.font", f"fonts/{name.casefold().removeprefix('fonts/')}"
    if name.casefold() in FONTS:
        return FONTS[name.casefold()]
    if key not in fonts:
        advice = hint(name, [*FONTS, *(each.removeprefix("fonts/") for each in fonts)], "Choose from")
        raise mistake(where, f"{quoted(name)} is not one of Matinee's fonts, or a file in fonts/. {advice}")
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(io.BytesIO(fonts[key]))
        is_truetype, is_restricted = "glyf" in font and not font.flavor, font["OS/2"].fsType & 0x202
    except Exception:  # a damaged file can fail in any way
        raise mistake(key, "This can't be read as a font. Choose another.") from None
    if not is_truetype or is_restricted:
        cause = "Its licence bits forbid putting it in a PDF" if is_restricted else "It has no TrueType outlines"
        raise mistake(key, f"{cause}. Choose another .ttf file.")
    return OwnFace.of(fonts[key]), 0.92


class Look:
    def __init__(self, definition: Definition, source: Source) -> None:
        self._definition, (self._face, self._scale) = definition, _face(definition.look.font, source.fonts)
        files = {name: text for name, text in source.texts.items() if name.startswith("pictures/")}
        self._drawings = {name.removeprefix("pictures/"): read_svg(text, name) for name, text in files.items()}
        self.icon = self.checked(definition.look.icon, "game.toml, look.icon")

    @cached_property
    def theme(self) -> Theme:
        plan = self._definition
        dark = _darkened(_hex(plan.look.dark, "game.toml, look.dark"), 0.16)
        accent, ink = _hex(plan.look.accent, "game.toml, look.accent"), _darkened(dark, 0.025)
        soft, rule, bleed = _mixed(ink, _WHITE, 0.28), _mixed(ink, _WHITE, 0.62), _mixed(accent, _WHITE, 0.68)
        colours = basic_colours(ink=ink, soft=soft, rule=rule, bleed=bleed, band=dark) | _accents("accent", accent)
        colours["tint"], colours["display"] = colours["accent-tint"], Colour(dark, "#777777")
        for section, plans in (("decks", plan.decks), ("tokens", plan.tokens)):
            for name, each in plans.items():
                colour = _hex(each.colour, f"game.toml, {section}.{name}.colour") if each.colour else accent
                colours |= _accents(f"{section}.{name}", colour)
        for drawing in self._drawings.values():
            colours |= drawing.colours
        styles = {
            "title": self.display(28, 12),
            "heading": self.display(14, 9),
            "sign": self.display(11, 7),
            "body": Style(TEXT, 9.5),
            "roomy": Style(TEXT, 10.5, 9.5, leading=1.2),
            "strong": Style(BOLD, 9.5),
            "aside": Style(ITALIC, 9.5),
            "command": Style(MONO, 9.5, 6.5, tracking=-0.03),
        }
        return Theme(colours, styles)

    def display(self, size: float, floor: float) -> Style:
        caps = self._face != FONTS["marker"][0] and not isinstance(self._face, OwnFace)
        return Style(self._face, size * self._scale, floor, leading=1, caps=caps, tracking=0.02, condenses=True)

    def checked(self, name: str, where: str) -> str:
        """Give the one spelling of an icon's or a picture's name. A blank one stays blank."""
        key = name.strip().casefold().removeprefix("pictures/")
        for each in (key, f"{key}.svg", key.replace(" ", "-")):
            if not each or each in self._drawings or each in icons():
                return each
        if re.search(r"\.(png|jpe?g|gif|webp|bmp|pdf)$", key):
            raise mistake(where, f"A picture must be an SVG file, and {quoted(name)} is not. Trace it, or use an icon.")
        close = get_close_matches(key, [*self._drawings, *icons()], n=1)
        advice = f"Did you mean {close[0]}?" if close else "`matinee new` lists the icons in icons.txt."
        raise mistake(where, f"{quoted(name)} is not one of Matinee's icons, or a file in pictures/. {advice}")

    def picture(self, name: str, where: str) -> Picture:
        """Make a picture for the middle of a text."""
        name = self.checked(name, where) or self.icon
        width, height = (drawn.width, drawn.height) if (drawn := self._drawings.get(name)) else (25, 25)
        scale = min(1, 60 / height)
        return Picture(lambda box: self.emblem(name, box, "accent"), height * scale, width * scale)

    def emblem(self, name: str, box: Box, colour: str) -> list[Mark]:
        """Draw a game's own picture as it is, or an icon on a disc."""
        if (name := name or self.icon) in self._drawings:
            return [self._drawings[name].within(box)]
        radius = min(box.width, box.height) / 2 - 0.3
        disc = Shape(circle(*box.centre, radius), colour, "ink", min(0.9, 0.2 + radius / 40))
        return [disc, icon(name, *box.centre, radius * 1.3, f"on-{colour}")] if name else [disc]

    def masthead(self, title: str, note: str, box: Box) -> list[Mark]:
        words, aside, badge = box.trimmed(left=5, right=3).columns(..., 50 if note else 0, box.height - 4, gap=3)
        return [
            *marquee(box),
            label(words.inset(0, 3.2), title, self.display(26, 10), "on-band", "left", field="the title"),
            label(aside.inset(0, 3.4), note, self.display(11, 7), "on-band", "right"),
            *self.emblem(self.icon, badge.inset(0, 3.4), "accent"),
        ]

    def poster(self, tagline: str, facts: str, picture: str, box: Box) -> list[Mark]:
        """Draw the top of the cover: the title over a burst of rays, and the picture in the middle of them."""
        top, bill, foot = box.rows(8, ..., 12)
        title, line_box, art = bill.inset(7, 4).rows(bill.height * 0.27, 12 if tagline else 0, ..., gap=1.5)
        art = art if picture in self._drawings else art.inset(0, 5)
        return [
            *rays(bill, art.centre, "accent"),
            *marquee(top),
            *marquee(foot),
            Shape(rect(box), stroke="ink", weight=0.6),
            label(
                title, self._definition.title, replace(self.display(64, 20), leading=0.94), "display", field="the title"
            ),
            Text(line_box, (Span(tagline, Style(BOLD, 14, 9.5, leading=1.15)),), "centre", "middle", "cover.tagline"),
            *self.emblem(picture, art, "accent"),
            label(foot.inset(5, 3), facts, self.display(12, 7), "on-band"),
        ]

    def tailpiece(self, box: Box) -> list[Mark]:
        middle = box.inset(0, max(0, box.height - 70) / 2)
        picture = self.checked(self._definition.cover.picture, "") if "{" not in self._definition.cover.picture else ""
        return self.emblem(
            picture, middle if picture in self._drawings else middle.inset(0, middle.height / 4), "accent"
        )

    def notes(self, box: Box) -> list[Mark]:
        heading, *rows = box.rows(7, *[8] * min(int((box.height - 7) / 8), 40))
        rules = "".join(line([(row.x, row.bottom), (row.right, row.bottom)]) for row in rows)
        return [label(heading, "Notes", self.display(14, 9), align="left"), Shape(rules, stroke="rule", weight=0.25)]


def marquee(box: Box) -> list[Mark]:
    """Draw a band with a row of bulbs along each edge, or along the middle of a narrow one."""
    count = max(2, int(box.width / 4.6))
    xs = [box.x + box.width * (n + 0.5) / count for n in range(count)]
    ys = [box.centre[1]] if box.height < 10 else [box.y + 1.6, box.bottom - 1.6]
    bulbs = "".join(circle(x, y, 0.65 if len(ys) > 1 else 1) for x in xs for y in ys)
    return [Shape(rect(box), "band", "ink", 0.4), Shape(bulbs, "accent")]


def rays(box: Box, centre: tuple[float, float], colour: str, count: int = 18) -> list[Mark]:
    (x, y), reach = centre, box.width + box.height
    ends = [
        (x + reach * math.cos(n * math.pi / count), y + reach * math.sin(n * math.pi / count)) for n in range(2 * count)
    ]
    wedges = "".join(f"{line([centre, ends[n], ends[n + 1]])}z" for n in range(0, 2 * count, 2))
    return [Shape(rect(box), f"{colour}-tint"), Window(box, [Shape(wedges, f"{colour}-ray")])]
