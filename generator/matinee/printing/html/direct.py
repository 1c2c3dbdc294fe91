"""The direct route, for tagged copies: WeasyPrint lays out each sheet with its values in it.

It is many times slower than filling a blank, but the words belong to the document, which can then be tagged.
The fitter still chooses sizes and line breaks, so both routes give the same page.
"""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence

from markupsafe import Markup

from matinee.design.picture import Box, Group, Mark, Shape, Stamp, Text, Window
from matinee.design.pieces import Sheet
from matinee.printing.html.blanks import Blanks
from matinee.printing.html.markup import Body, Slot
from matinee.printing.html.weasy import INLINE_SVG, PX
from matinee.printing.job import Look
from matinee.printing.layout.paper import PT
from matinee.printing.text.fitting import Run, fit
from matinee.printing.text.fonts import Font
from matinee.printing.text.library import FontLibrary

Matrix = tuple[float, ...]
_REACH = 40  # how far a picture may run outside its slot


def filled_bodies(look: Look, sheets: Sequence[Sheet], blanks: Blanks, fonts: FontLibrary) -> list[Body]:
    bodies = []
    for sheet, blank in zip(sheets, blanks.for_sheets(look, sheets, fonts), strict=True):
        fillings = blank.fill(sheet, look.theme)
        values = {name: _filling(group, *blank.slots[name], look.palette, fonts) for name, group in fillings.items()}
        bodies.append(blanks.templates(look).body(sheet, look.paper, values))
    return bodies


def _filling(group: Group, slot: Slot, box: Box, palette: Mapping[str, str], fonts: FontLibrary) -> Markup:
    marks, picture = [Group([group], -box.x, -box.y)], Markup()
    if shapes := Markup().join(_shapes(marks, palette)):
        frame = Box(0, 0, box.width, box.height).inset(-_REACH)
        place = "left:{}mm;top:{}mm;width:{}mm;height:{}mm".format(*frame)
        picture = Markup(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" style="{style}" '
            'stroke-linecap="round" stroke-linejoin="round"><title>{title}</title>{shapes}</svg>'
        ).format(*frame, style=place if slot.alt else "", title=slot.alt, shapes=shapes)
        if not slot.alt:  # a background is tagged as an artifact
            source = INLINE_SVG + b64encode(picture.encode()).decode()
            picture = Markup('<span style="{};background:url({}) 0 0/100% 100% no-repeat!important"></span>').format(
                place, source
            )
    words = Markup().join(_words(marks, (1, 0, 0, 1, 0, 0), palette, fonts))
    return Markup('<span class="filling">{}{}</span>').format(picture, words)


def _shapes(marks: Iterable[Mark], palette: Mapping[str, str]) -> Iterator[Markup]:
    for mark in marks:
        if isinstance(mark, Shape) and mark.path:
            fill, stroke = (palette[name] if name else "none" for name in (mark.fill, mark.stroke))
            yield Markup('<path d="{}" fill="{}" stroke="{}" stroke-width="{}" stroke-dasharray="{}"/>').format(
                mark.path, fill, stroke, mark.weight, " ".join(map(str, mark.dash)) or "none"
            )
        elif isinstance(mark, Stamp):
            yield from _shapes(mark.marks(), palette)
        elif isinstance(mark, Group | Window) and (inner := Markup().join(_shapes(mark.marks, palette))):
            if isinstance(mark, Group):
                yield Markup('<g transform="matrix({:.6f} {:.6f} {:.6f} {:.6f} {:.4f} {:.4f})">').format(*mark.matrix)
            else:
                # An inner picture clips what it holds, and unlike a clip path it needs no id that is its alone.
                window = '<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}" overflow="hidden">'
                yield Markup(window).format(*mark.box)
            yield inner + Markup("</g>" if isinstance(mark, Group) else "</svg>")


def _words(marks: Iterable[Mark], matrix: Matrix, palette: Mapping[str, str], fonts: FontLibrary) -> Iterator[Markup]:
    for mark in marks:
        if isinstance(mark, Text) and (runs := fit(mark, fonts).runs):
            *turn, x, y = matrix
            place = ",".join(f"{number:.5f}" for number in (*turn, x / PX, y / PX))
            lines = Markup().join(_run(run, palette, fonts.given) for run in runs)
            yield Markup('<span class="words-set" style="transform:matrix({})">{}</span>').format(place, lines)
        elif isinstance(mark, Stamp):
            yield from _words(mark.marks(), matrix, palette, fonts)
        elif isinstance(mark, Group | Window):
            inner = _then(mark.matrix, matrix) if isinstance(mark, Group) else matrix
            yield from _words(mark.marks, inner, palette, fonts)


def _then(inner: Matrix, outer: Matrix) -> Matrix:
    a, b, c, d, x, y = outer
    points = [(a * p + c * q, b * p + d * q) for p, q in zip(inner[::2], inner[1::2], strict=True)]
    return (*points[0], *points[1], points[2][0] + x, points[2][1] + y)


def _run(run: Run, palette: Mapping[str, str], given: Sequence[str]) -> Markup:
    base = run.font.base
    families = [f"{'Matinee' if base.usual.issuperset(run.text) else 'Whole'} {base.name}"]
    for face in () if isinstance(run.font, Font) else run.font.helpers(run.text):
        families.append(
            f"Given {given.index(face.file) + 1}" if face.file in given else re.sub(r"[^\w -]", "", face.family)
        )
    top = run.y - base.waist * run.size * PT
    style = f"left:{run.x:.3f}mm;top:{top:.3f}mm;font-size:{run.size:.3f}pt;letter-spacing:{run.tracking}em"
    if run.stretch != 1:
        style += f";transform:scaleX({run.stretch});transform-origin:0 0"
    return Markup('<span style="{};color:{};font-family:{}">{}</span>').format(
        style, palette[run.colour], ",".join(map(repr, families)), run.text
    )
