"""Templates to HTML: the theme as CSS, and an empty box for each slot and picture."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from matinee.design.picture import Align, Box, Field, Mark, Stamp, VAlign, centred, die, icon
from matinee.design.pieces import Face, Sheet
from matinee.design.theme import TEXT
from matinee.printing.html.compiling import environment
from matinee.printing.job import Look
from matinee.printing.layout.paper import Paper

# Fonts have made-up addresses, so that a page's HTML is the same wherever Matinee is installed.
BUNDLED_URL, GIVEN_URL = "file:///matinee/fonts/", "file:///matinee/given/"
_ID = "slot:"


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


class Body(NamedTuple):
    """One sheet's HTML, and what its template declared."""

    html: str
    slots: dict[str, Slot]
    stylesheets: list[str]


@dataclass(frozen=True)
class Extras:
    """What a document needs when it holds the sheets' values too."""

    footers: Sequence[tuple[str, str]] = ()
    given_fonts: int = 0
    specimen: Mapping[str, str] = field(default_factory=dict)  # each face, and the letters that templates may use


def anchor(page: int, slot: str) -> str:
    return f"{page}:{slot}"


class Templates:
    def __init__(self, folder: Path) -> None:
        self.jinja = environment(folder)

    def body(self, sheet: Sheet, paper: Paper, values: Mapping[str, Markup] | None = None) -> Body:
        """Render a sheet's template. Its slots are empty, unless `values` has their HTML."""
        page = _Page(values or {})
        calls = {name: getattr(page, name) for name in ("slot", "art", "icon", "die", "field", "stylesheet")}
        template = self.jinja.get_template(sheet.template)
        names = {"live": paper.live_area, "slack": paper.slack, "large": False, "handout": False}
        html = template.render(**sheet.layout, **calls, **names)
        return Body(html, page.slots, page.stylesheets)

    def document(self, look: Look, bodies: Sequence[Body], extras: Extras) -> str:
        """Make one HTML document with a page for each body."""
        pages = [Markup(body.html.replace(f'id="{_ID}', f'id="{anchor(n, "")}')) for n, body in enumerate(bodies)]
        whole = [face for face in look.faces if any(f"Whole {face}" in page for page in pages)]
        if extras.footers and TEXT not in whole:
            whole.append(TEXT)
        html = self.jinja.get_template("base.html").render(
            bodies=pages,
            footers=extras.footers,
            titled=[re.findall("<h[1-6]", page)[:1] == ["<h1"] for page in pages],
            given=[f"{GIVEN_URL}{n}" for n in range(extras.given_fonts)],
            stylesheets=list(dict.fromkeys(name for body in bodies for name in body.stylesheets)),
            faces={face: f"{BUNDLED_URL}templates/{face}.ttf" for face in look.faces},
            whole={face: f"{BUNDLED_URL}{face}.ttf" for face in whole},
            specimen=extras.specimen,
            styles=look.theme.styles,
            palette=look.palette,
            sheet=look.paper.sheet,
            live=look.paper.live_area,
            slack=look.paper.slack,
        )
        return _resolved(html, {**look.palette, "slack": f"{look.paper.slack}mm"})


def _resolved(html: str, variables: Mapping[str, str]) -> str:
    """Write out the CSS variables that are set only once. WeasyPrint would work them out for every element."""
    css, end, rest = html.partition("</style>")
    for name, value in variables.items():
        if html.count(f"--{name}:") == 1:
            css = css.replace(f"var(--{name})", value)
    return css + end + rest


class _Page:
    """The functions that a template calls."""

    def __init__(self, values: Mapping[str, Markup]) -> None:
        self.slots: dict[str, Slot] = {}
        self.stylesheets: list[str] = []
        self._values = values

    def stylesheet(self, *names: str) -> str:
        self.stylesheets += names
        return ""

    def slot(self, name: str, style: str = "body", css: str = "", **setting: object) -> Markup:
        """Make an empty box, whose CSS class is slot-NAME unless `css` gives others."""
        if name in self.slots:
            raise ValueError(f"the slot {name} is declared twice")
        self.slots[name] = Slot(style, **setting)  # type: ignore[arg-type]
        box = Markup('<div id="{}" class="{}">{}</div>')
        return box.format(_ID + name, css or f"slot-{name}", self._values.get(name, ""))

    def art(self, marks: Sequence[Mark], width: float, height: float, css: str = "", alt: str = "") -> Markup:
        """Place a picture that is the same on every copy. It is drawn with the slots, which is faster than SVG."""

        def draw(box: Box) -> list[Mark]:
            return [centred(marks, width, height, box)]

        name = f"art/{len(self.slots)}"
        self.slots[name] = Slot(art=lambda box: [Stamp(draw, box)], alt=alt)
        size = f"width:{width}mm;height:{height}mm;{css}"
        box = Markup('<span id="{}" class="art" style="{}">{}</span>')
        return box.format(_ID + name, size, self._values.get(name, ""))

    def field(self, title: str, tick: bool = False, below: float = 0) -> Markup:
        """Give an attribute that makes its element a place for a pencil, less any caption's depth at its top."""
        name = f"field/{len(self.slots)}"
        self.slots[name] = Slot(art=lambda box: [Field(box.trimmed(top=below), title, tick)])
        return Markup('id="{}"').format(_ID + name)

    def icon(self, name: str, size: float, colour: str = "ink", turn: float = 0) -> Markup:
        return self.art([icon(name, size / 2, size / 2, size, colour, turn=turn)], size, size)

    def die(self, face: int, size: float, fill: str = "paper", pips: str = "ink") -> Markup:
        picture = die(face, size * 0.04, size * 0.04, size * 0.92, fill=fill, pips=pips)
        return self.art([picture], size, size, alt=f"A die showing {face}")
