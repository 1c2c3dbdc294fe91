"""The direct route: WeasyPrint lays out each sheet with its values in it.

It is many times slower than filling a blank, but the words belong to the document, which can then be tagged.
The fitter still chooses sizes and line breaks, so both routes give the same page.
"""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence

from markupsafe import Markup

from matinee.design.picture import Box, Group, Mark, Shape, Stamp, Text, Window, rect
from matinee.design.pieces import Sheet
from matinee.printing.html.blanks import INLINE_SVG, PX, Blank, blanks, set_pages
from matinee.printing.html.markup import Slot, compose
from matinee.printing.job import Job
from matinee.printing.layout.paper import PT
from matinee.printing.text.fitting import Run, fit
from matinee.printing.text.fonts import Font
from matinee.printing.text.shaping import visual_runs

Matrix = tuple[float, ...]
_REACH = 40  # how far a picture may run outside its slot


def filled(job: Job, sheets: Sequence[Sheet]) -> list[Blank]:
    return set_pages(*document(job, sheets))


def document(
    job: Job, sheets: Sequence[Sheet], footers: Sequence[tuple[str, str]] = ()
) -> tuple[str, list[dict[str, Slot]]]:
    values = []
    for sheet, blank in zip(sheets, blanks(job, sheets), strict=True):
        fillings = blank.fill(sheet, job.theme)
        values.append({name: _filling(job, group, *blank.slots[name]) for name, group in fillings.items()})
    return compose(job, sheets, values, footers)


def _filling(job: Job, group: Group, slot: Slot, box: Box) -> Markup:
    marks, picture = [Group([group], -box.x, -box.y)], Markup()
    if shapes := Markup().join(_shapes(marks, job.theme.palette(job.ink))):
        frame = Box(0, 0, box.width, box.height).inset(-_REACH)
        place = "left:{}mm;top:{}mm;width:{}mm;height:{}mm".format(*frame)
        picture = Markup(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" style="{}" '
            'stroke-linecap="round" stroke-linejoin="round"><title>{}</title>{}</svg>'
        ).format(*frame, place * bool(slot.alt), slot.alt, shapes)
        if not slot.alt:  # a background is tagged as an artifact
            source = INLINE_SVG + b64encode(picture.encode()).decode()
            picture = Markup('<span style="{};background:url({}) 0 0/100% 100% no-repeat!important"></span>').format(
                place, source
            )
    words = Markup().join(_words(job, marks, (1, 0, 0, 1, 0, 0)))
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
                name = "w" + "_".join(f"{length:.0f}" for length in mark.box)
                clip = '<clipPath id="{0}"><path d="{1}"/></clipPath><g clip-path="url(#{0})">'
                yield Markup(clip).format(name, rect(mark.box))
            yield inner + Markup("</g>")


def _words(job: Job, marks: Iterable[Mark], matrix: Matrix) -> Iterator[Markup]:
    for mark in marks:
        if isinstance(mark, Text) and (runs := fit(mark, job.setup.fallbacks).runs):
            *turn, x, y = matrix
            place = ",".join(f"{number:.5f}" for number in (*turn, x / PX, y / PX))
            lines = Markup().join(_run(job, part) for run in runs for part in _one_way(run))
            yield Markup('<span class="words-set" style="transform:matrix({})">{}</span>').format(place, lines)
        elif isinstance(mark, Stamp):
            yield from _words(job, mark.marks(), matrix)
        elif isinstance(mark, Group | Window):
            yield from _words(job, mark.marks, _then(mark.matrix, matrix) if isinstance(mark, Group) else matrix)


def _then(inner: Matrix, outer: Matrix) -> Matrix:
    a, b, c, d, x, y = outer
    points = [(a * p + c * q, b * p + d * q) for p, q in zip(inner[::2], inner[1::2], strict=True)]
    return (*points[0], *points[1], points[2][0] + x, points[2][1] + y)


def _one_way(run: Run) -> Iterator[Run]:
    """WeasyPrint can't order a line that runs both ways, so each direction is placed by itself."""
    x = run.x
    for text, _ in visual_runs(run.text):
        yield from [run._replace(text=text, x=x)] * bool(text)
        x += run.width(text)


def _run(job: Job, run: Run) -> Markup:
    base, given = run.font.base, job.setup.fallbacks.files
    families = [f"{'Matinee' if base.usual.issuperset(run.text) else 'Whole'} {base.name}"]
    for face in () if isinstance(run.font, Font) else run.font.helpers(run.text):
        families.append(
            f"Given {given.index(face.file) + 1}" if face.file in given else re.sub(r"[^\w -]", "", face.family)
        )
    top, colour = run.y - base.waist * run.size * PT, job.theme.colours[run.colour]
    style = f"left:{run.x:.3f}mm;top:{top:.3f}mm;font-size:{run.size:.3f}pt;letter-spacing:{run.tracking}em"
    return Markup('<span style="{};color:{};font-family:{}">{}</span>').format(
        style, colour.low if job.ink == "low" else colour.full, ",".join(map(repr, families)), run.text
    )
