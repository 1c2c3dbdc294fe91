"""The direct route: WeasyPrint lays out each sheet with its values in it.

It is many times slower than filling a blank, but the words belong to the document, which can then be tagged.
The fitter still chooses sizes and line breaks, so both routes give the same page.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from markupsafe import Markup

from matinee.picture import Box, Group, Mark, Shape, Stamp, Text, Window, rect
from matinee.pieces import Sheet
from matinee.printing.fitting import Run, fit
from matinee.printing.job import Job
from matinee.printing.markup import Slot, compose
from matinee.printing.paper import PT
from matinee.printing.sheets import PX, Blank, blanks, set_pages

Matrix = tuple[float, ...]
_REACH = 40  # how far a picture may run outside its slot


def filled(job: Job, sheets: Sequence[Sheet]) -> list[Blank]:
    return set_pages(*document(job, sheets))


def document(job: Job, sheets: Sequence[Sheet]) -> tuple[str, list[dict[str, Slot]]]:
    palette, values = job.theme.palette(job.ink), []
    for sheet, blank in zip(sheets, blanks(job, sheets), strict=True):
        boxes, fillings = {name: box for name, (_, box) in blank.slots.items()}, blank.fill(sheet, job.theme)
        values.append({name: _filling(group, boxes[name], palette) for name, group in fillings.items()})
    return compose(job, sheets, values)


def _filling(group: Group, box: Box, palette: Mapping[str, str]) -> Markup:
    marks = [Group([group], -box.x, -box.y)]
    frame = Box(0, 0, box.width, box.height).inset(-_REACH)
    shapes = Markup().join(_shapes(marks, palette))
    picture = Markup(
        '<svg viewBox="{0} {1} {2} {3}" style="left:{0}mm;top:{1}mm;width:{2}mm;height:{3}mm" '
        'stroke-linecap="round" stroke-linejoin="round">{4}</svg>'
    ).format(*frame, shapes)
    words = Markup().join(_words(marks, (1, 0, 0, 1, 0, 0), palette))
    return Markup('<span class="filling">{}{}</span>').format(picture if shapes else "", words)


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


def _words(marks: Iterable[Mark], matrix: Matrix, palette: Mapping[str, str]) -> Iterator[Markup]:
    for mark in marks:
        if isinstance(mark, Text) and (runs := fit(mark).runs):
            *turn, x, y = matrix
            place = ",".join(f"{number:.5f}" for number in (*turn, x / PX, y / PX))
            lines = Markup().join(_run(run, palette) for run in runs)
            yield Markup('<span class="words-set" style="transform:matrix({})">{}</span>').format(place, lines)
        elif isinstance(mark, Stamp):
            yield from _words(mark.marks(), matrix, palette)
        elif isinstance(mark, Group | Window):
            yield from _words(mark.marks, _then(mark.matrix, matrix) if isinstance(mark, Group) else matrix, palette)


def _then(inner: Matrix, outer: Matrix) -> Matrix:
    a, b, c, d, x, y = outer
    points = [(a * p + c * q, b * p + d * q) for p, q in zip(inner[::2], inner[1::2], strict=True)]
    return (*points[0], *points[1], points[2][0] + x, points[2][1] + y)


def _run(run: Run, palette: Mapping[str, str]) -> Markup:
    family = f"{'Matinee' if run.font.usual.issuperset(run.text) else 'Whole'} {run.font.name}"
    top = run.y - run.font.waist * run.size * PT
    style = f"left:{run.x:.3f}mm;top:{top:.3f}mm;font-size:{run.size:.3f}pt;letter-spacing:{run.tracking}em"
    return Markup("<span style=\"{};color:{};font-family:'{}'\">{}</span>").format(
        style, palette[run.colour], family, run.text
    )
