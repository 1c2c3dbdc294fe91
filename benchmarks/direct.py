"""A press that has WeasyPrint lay out every sheet with its values in it, to compare with filling blanks."""

from collections.abc import Sequence
from functools import cached_property

from matinee.design.picture import Group
from matinee.design.pieces import Sheet
from matinee.design.theme import Theme
from matinee.printing.html.blanks import Blank, Blanks
from matinee.printing.html.direct import filled_bodies
from matinee.printing.job import Look
from matinee.printing.press import Press
from matinee.printing.text.library import FontLibrary


class _Filled(Blank):
    def fill(self, sheet: Sheet, theme: Theme) -> dict[str, Group]:
        return {}


class _DirectBlanks(Blanks):
    def for_sheets(self, look: Look, sheets: Sequence[Sheet], fonts: FontLibrary) -> list[Blank]:
        bodies = filled_bodies(look, sheets, super(), fonts)
        layouts = self.lay_out(look, bodies, fonts)
        return [_Filled(body, layout, body.html, self._opened) for body, layout in zip(bodies, layouts, strict=True)]


class DirectPress(Press):
    @cached_property
    def blanks(self) -> Blanks:
        return _DirectBlanks(self.progress)
