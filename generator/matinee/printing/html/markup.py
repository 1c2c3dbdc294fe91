"""Templates to HTML: the theme as CSS, and an empty box for each slot and picture."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from matinee.base.assets import FONTS, TEMPLATE_FONTS, TEMPLATES
from matinee.design.picture import Align, Box, Field, Mark, Stamp, VAlign, centred, die, icon
from matinee.design.pieces import Face, Sheet
from matinee.design.theme import TEXT
from matinee.printing.job import Job
from matinee.printing.layout.paper import Paper
from matinee.printing.text.fonts import font


@dataclass(frozen=True)
class Slot:
    """How a template wants a slot set. Its size and place come from the template's CSS."""

    style: str = "body"
    colour: str = "ink"
    align: Align = "left"
    valign: VAlign = "top"
    upside_down: bool = False
    art: Face | None = None  # where the template fills the slot itself
    alt: str = ""  # for a picture that says something. Any other is ornament, which a screen reader passes over
    inline: bool = False  # in large print, it runs on with its neighbours


@cache
def environment() -> Environment:
    return Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)


def compose(
    job: Job,
    sheets: Sequence[Sheet],
    values: Sequence[Mapping[str, Markup]] = (),
    footers: Sequence[tuple[str, str]] = (),
) -> tuple[str, list[dict[str, Slot]]]:
    """One HTML document with a page for each sheet, and the slots that each declares, empty but for `values`."""
    pages = [_Page(job.setup.paper, n, values[n] if values else {}) for n in range(len(sheets))]
    bodies = [page.render(sheet) for page, sheet in zip(pages, sheets, strict=True)]
    faces = sorted({style.face for style in job.theme.styles.values()})
    whole = [face for face in faces if any(f"Whole {face}" in body for body in bodies) or (footers and face == TEXT)]
    html = (
        environment()
        .get_template("base.html")
        .render(
            bodies=bodies,
            footers=footers,
            titled=[re.findall("<h[1-6]", body)[:1] == ["<h1"] for body in bodies],
            given=[Path(file).absolute().as_uri() for file in job.setup.fallbacks.files if values],
            stylesheets=list(dict.fromkeys(name for page in pages for name in page.stylesheets)),
            faces={face: (TEMPLATE_FONTS / f"{face}.ttf").as_uri() for face in faces},
            whole={face: (FONTS / f"{face}.ttf").as_uri() for face in whole},
            letters={face: "".join(sorted(font(face).usual)) for face in faces},
            styles=job.theme.styles,
            palette=job.theme.palette(job.ink),
            sheet=job.setup.paper.sheet,
            live=job.setup.paper.live_area,
            slack=job.setup.paper.slack,
        )
    )
    return html, [page.slots for page in pages]


def anchor(page: int, slot: str) -> str:
    return f"{page}:{slot}"


class _Page:
    """The functions that a template calls."""

    def __init__(self, paper: Paper, number: int, values: Mapping[str, Markup]) -> None:
        self.slots: dict[str, Slot] = {}
        self.stylesheets: list[str] = []
        self._paper, self._number, self._values = paper, number, values

    def render(self, sheet: Sheet) -> Markup:
        calls = {"slot": self.slot, "art": self.art, "icon": self.icon, "die": self.die, "field": self.field}
        template, paper = environment().get_template(sheet.template), self._paper
        return Markup(
            template.render(
                **sheet.layout,
                **calls,
                stylesheet=self.stylesheet,
                live=paper.live_area,
                slack=paper.slack,
                large=False,
            )
        )

    def stylesheet(self, *names: str) -> str:
        self.stylesheets += names
        return ""

    def slot(self, name: str, style: str = "body", css: str = "", **setting: object) -> Markup:
        """An empty box, whose CSS class is slot-NAME unless `css` gives others."""
        if name in self.slots:
            raise ValueError(f"the slot {name} is declared twice")
        self.slots[name] = Slot(style, **setting)  # type: ignore[arg-type]
        return Markup('<div id="{}" class="{}">{}</div>').format(
            anchor(self._number, name), css or f"slot-{name}", self._values.get(name, "")
        )

    def art(self, marks: Sequence[Mark], width: float, height: float, css: str = "", alt: str = "") -> Markup:
        """A picture that is the same on every copy. It is drawn with the slots, which is faster than inline SVG."""

        def draw(box: Box) -> list[Mark]:
            return [centred(marks, width, height, box)]

        name = f"art/{len(self.slots)}"
        self.slots[name] = Slot(art=lambda box: [Stamp(draw, box)], alt=alt)
        size = f"width:{width}mm;height:{height}mm;{css}"
        return Markup('<span id="{}" class="art" style="{}">{}</span>').format(
            anchor(self._number, name), size, self._values.get(name, "")
        )

    def field(self, title: str, tick: bool = False, below: float = 0) -> Markup:
        """An attribute that makes its element a place for a pencil, less any caption's depth at its top."""
        name = f"field/{len(self.slots)}"
        self.slots[name] = Slot(art=lambda box: [Field(Box(0, below, box.width, box.height - below), title, tick)])
        return Markup('id="{}"').format(anchor(self._number, name))

    def icon(self, name: str, size: float, colour: str = "ink", turn: float = 0) -> Markup:
        return self.art([icon(name, *Box(0, 0, size, size).centre, size, colour, turn)], size, size)

    def die(self, face: int, size: float, fill: str = "paper", pips: str = "ink") -> Markup:
        return self.art(
            [die(face, size * 0.04, size * 0.04, size * 0.92, fill, pips)], size, size, alt=f"A die showing {face}"
        )
