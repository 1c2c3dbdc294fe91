"""Blanks: sheets laid out with empty slots. Each is laid out once, and its slots are filled for every copy."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pypdf.generic import NameObject

from matinee.base.assets import TEMPLATE_FONTS
from matinee.base.files import digest
from matinee.base.memo import Memo
from matinee.design.picture import Box, Group, Span, Text
from matinee.design.pieces import Sheet
from matinee.design.theme import Theme
from matinee.printing.html.markup import Body, Extras, Slot, Templates
from matinee.printing.html.store import Layout, Resource, Store
from matinee.printing.job import Look
from matinee.printing.pdf.binding import pages_in, resources
from matinee.printing.text.library import FontLibrary

_WEASYPRINT = 70  # the one major version that pyproject.toml allows


class Blank:
    def __init__(self, body: Body, layout: Layout, html: str, opened: Memo[Any]) -> None:
        """`html` is all that it was laid out from, and `opened` holds the fonts that blanks share."""
        self.slots: dict[str, tuple[Slot, Box]] = {
            name: (slot, Box(*layout.boxes[name])) for name, slot in body.slots.items()
        }
        self.digest, self._layout, self._opened = digest(html.encode())[:8], layout, opened
        self.name = f"Blank.{digest(layout.file)[:14]}"

    @cached_property
    def form(self) -> Any:
        """Give the blank as a form, which pages can lie on."""
        (page,), used = pages_in(self._layout.file), dict[str, dict[str, Any]]()
        for each in self._layout.uses:
            used.setdefault(each.kind, {})[f"/{each.name}"] = self._opened.get(each.name, partial(_opened, each))
        form: Any = page["/Contents"]
        about = {"/Subtype": NameObject("/Form"), "/BBox": page.mediabox, "/Resources": resources(used)}
        form.update({NameObject(key): value for key, value in about.items()})
        return form

    def fill(self, sheet: Sheet, theme: Theme) -> dict[str, Group]:
        if odd := sheet.slots.keys() ^ {name for name, (slot, _) in self.slots.items() if not slot.art}:
            raise ValueError(f"{sheet.template} and its values disagree about the slots {sorted(odd)}")
        marks = {}
        for name, (slot, box) in self.slots.items():
            value, area = slot.art or sheet.slots[name], Box(0, 0, box.width, box.height)
            if isinstance(value, str):
                value = (Span(value, theme.styles[slot.style], slot.colour),)
            if isinstance(value, tuple):
                filling = [Text(area, value, align=slot.align, valign=slot.valign, field=name)]
            else:
                filling = value(area)  # type: ignore[assignment]
            upside_down = Group(filling, box.right, box.bottom, turn=180)
            marks[name] = upside_down if slot.upside_down else Group(filling, box.x, box.y)
        return marks


def _opened(resource: Resource) -> Any:
    (page,) = pages_in(resource.file)
    listing: Any = page["/Resources"]
    return listing[resource.kind]["/It"]


class Blanks:
    """It finds a blank in memory, then in the store, and last of all lays it out."""

    def __init__(self, progress: Callable[[str, int, int], None]) -> None:
        self._progress, self._store = progress, Store()
        self._templates = Memo[Templates](4)
        self._kept = Memo[Blank](512)
        self._opened = Memo[Any](256)
        self._documents = Memo[str](64)

    def templates(self, look: Look) -> Templates:
        return self._templates.get(look.templates, lambda: Templates(look.templates))

    def for_sheets(self, look: Look, sheets: Sequence[Sheet], fonts: FontLibrary) -> list[Blank]:
        """Give each sheet's blank. Any that are new are laid out together, which is much faster."""
        keys = [(look, sheet.template, repr(sheet.layout)) for sheet in sheets]
        new = {key: sheet for key, sheet in zip(keys, sheets, strict=True) if key not in self._kept}
        bodies = [self.templates(look).body(sheet, look.paper) for sheet in new.values()]
        made = dict(zip(new, self.of(look, bodies, self.layouts(look, bodies, fonts)), strict=True))
        found = [made.get(key) or self._kept[key] for key in keys]
        for key, blank in made.items():
            self._kept[key] = blank
        return found

    def of(self, look: Look, bodies: Sequence[Body], layouts: Sequence[Layout]) -> list[Blank]:
        pairs = zip(bodies, layouts, strict=True)
        return [Blank(body, layout, self._html(look, body), self._opened) for body, layout in pairs]

    def _html(self, look: Look, body: Body) -> str:
        return self._documents.get((look, body.html), lambda: self.templates(look).document(look, [body], Extras()))

    def name(self, look: Look, body: Body) -> str:
        """Name a blank for all that it depends on: its HTML and CSS, the fonts, and the code that lays it out."""
        return f"{shelf_name(look.paper.name, look.ink)}/{digest(self._recipe + self._html(look, body).encode())[:24]}"

    def lay_out(self, look: Look, bodies: Sequence[Body], fonts: FontLibrary) -> list[Layout]:
        from matinee.printing.html import weasy  # late: with every blank at hand, WeasyPrint is never loaded

        html = self.templates(look).document(look, bodies, Extras(specimen=specimen(look.faces, fonts)))
        return weasy.layouts(html, [list(body.slots) for body in bodies])

    def layouts(self, look: Look, bodies: Sequence[Body], fonts: FontLibrary) -> list[Layout]:
        """Fetch each body's layout from the store, or lay it out and keep it there."""
        names = [self.name(look, body) for body in bodies]
        found = {name: layout for name in names if (layout := self._store.get(name))}
        if missing := {name: body for name, body in zip(names, bodies, strict=True) if name not in found}:
            self._progress("Laying out sheets, for the first time only", 0, len(missing))
            made = list(zip(missing, self.lay_out(look, list(missing.values()), fonts), strict=True))
            self._store.keep(made)
            found.update(made)
            self._progress("Laying out sheets, for the first time only", len(missing), len(missing))
        return [found[name] for name in names]

    @cached_property
    def _recipe(self) -> bytes:
        here = Path(__file__).parent
        code = (here / "weasy.py", here / "store.py")
        recipe = hashlib.sha256(f"WeasyPrint {_WEASYPRINT}".encode())
        for file in (*code, *sorted(TEMPLATE_FONTS.glob("*.ttf"), key=lambda file: file.name)):
            recipe.update(file.read_bytes())
        return recipe.digest()


def shelf_name(paper: str, ink: str) -> str:
    return f"{paper.lower()}-{ink}"


def specimen(faces: Iterable[str], fonts: FontLibrary) -> dict[str, str]:
    return {face: "".join(sorted(fonts.font(face).usual)) for face in faces}
