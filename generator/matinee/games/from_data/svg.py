"""From an SVG file to shapes. What can't be drawn as plain shapes is refused, so that nothing is quietly lost."""

import io
import re
from typing import Any, NamedTuple

from matinee.design.picture import Box, Group, Mark, Shape, Window, centred
from matinee.design.theme import Colour
from matinee.games.from_data.definition import mistake

LARGEST, MOST_COPIES = 400_000, 12  # in characters; each copy may be of other copies
_SIZE = 100  # of its longer side, in the units of its marks
_REFUSED = {
    r"<!ENTITY": "It defines XML entities. Save it as plain SVG.",
    r"<(\w+:)?(text|flowRoot)[\s>]": "It has text. Convert the text to paths, and save it again.",
    r"<(\w+:)?(image|foreignObject)[\s>]": "It holds another picture. Trace that as shapes, or remove it.",
    r"(fill|stroke)\s*[:=]\s*[\"']?\s*url\(": "It has a gradient or a pattern. Use flat colours.",
    r"(clip-path|mask|filter)\s*[:=]\s*[\"']?\s*url\(": "It has a clip, a mask or a filter. Release or remove that.",
}


class Drawing(NamedTuple):
    marks: list[Mark]
    width: float
    height: float
    colours: dict[str, Colour]  # for its game's theme

    def within(self, box: Box) -> Group:
        return centred([Window(Box(0, 0, self.width, self.height), self.marks)], self.width, self.height, box)


def read_svg(text: str, where: str) -> Drawing:
    import svgelements  # late: it is large, and many games have no pictures

    if len(text) > LARGEST or len(re.findall(r"<(\w+:)?use\b", text)) > MOST_COPIES:
        raise mistake(where, f"Simplify it. The limits are {LARGEST // 1000} KB, and {MOST_COPIES} linked copies.")
    for pattern, advice in _REFUSED.items():
        if re.search(pattern, text):
            raise mistake(where, advice)
    try:
        picture = svgelements.SVG.parse(io.StringIO(text), on_error="raise")
        shapes = [each for each in picture.elements() if isinstance(each, svgelements.Shape)]
        scale = _SIZE / max(picture.width, picture.height)
        drawing = Drawing([], picture.width * scale, picture.height * scale, {})
        for shape in (shape for shape in shapes if shape.values.get("visibility") != "hidden"):
            path = abs(svgelements.Path(shape) * svgelements.Matrix.scale(scale))
            fill, stroke = (_colour(path, part, drawing.colours) for part in ("fill", "stroke"))
            weight, even_odd = max(path.stroke_width or 0, 0.05), shape.values.get("fill-rule") == "evenodd"
            path.approximate_arcs_with_cubics()
            if (fill or stroke) and (outline := "".join(map(_step, path.segments()))).startswith("M"):
                drawing.marks.append(Shape(outline, fill, stroke, weight, even_odd=even_odd))
    except Exception as error:  # the library lets through whatever a damaged file causes
        raise mistake(where, f"It can't be read as SVG ({error}). Save it as plain SVG.") from None
    if not drawing.marks or min(drawing.width, drawing.height) <= 0:
        raise mistake(where, "It has nothing to draw. Save it as plain SVG, with shapes in it.")
    return drawing


def _step(segment: Any) -> str:
    kind = type(segment).__name__
    if kind == "Close":
        return "z"
    letter, names = {
        "Move": ("M", ["end"]),
        "Line": ("L", ["end"]),
        "QuadraticBezier": ("Q", ["control", "end"]),
        "CubicBezier": ("C", ["control1", "control2", "end"]),
    }[kind]
    points = [getattr(segment, name) for name in names]
    if not all(abs(number) < 1e6 for point in points for number in point):
        raise ValueError("a point lies too far away")
    return letter + " ".join(f"{point.x:.3f} {point.y:.3f}" for point in points)


def _colour(path: Any, part: str, colours: dict[str, Colour]) -> str | None:
    """Name a fill's or a stroke's colour, as it would look over white. Low ink keeps fills pale and lines dark."""
    colour = getattr(path, part)
    if colour is None or colour.value is None or not (cover := colour.opacity * float(path.values.get("opacity", 1))):
        return None
    levels = [round(255 - (255 - level) * min(max(cover, 0), 1)) for level in (colour.red, colour.green, colour.blue)]
    lightness = (0.3 * levels[0] + 0.59 * levels[1] + 0.11 * levels[2]) / 255
    darkest = 0.3 if part == "stroke" else 0.6
    grey = round(255 * (darkest + (1 - darkest) * lightness**0.6))
    colours[name := f"{part}-{bytes(levels).hex()}"] = Colour(f"#{bytes(levels).hex()}", f"#{bytes([grey] * 3).hex()}")
    return name
