"""Plates: pictures whose text has been fitted and whose colours are known. They are plain data, ready to paint.

A plate's digest comes from what it shows, so it outlasts any change in how a library writes a file.
"""

import hashlib
from bisect import bisect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from matinee.base.memo import Memo
from matinee.design.picture import Box, Group, Mark, Shape, Stamp, Text, Window
from matinee.printing.layout.paper import PT
from matinee.printing.text.direction import reads_backwards
from matinee.printing.text.fitting import OverflowingText, Run, fit
from matinee.printing.text.fonts import Type
from matinee.printing.text.library import FontLibrary


@dataclass(slots=True)
class SetText:
    lines: list[tuple[Run, list[tuple[Type, str]]]]  # each run, in stretches that one font shows
    summary: str
    unprintable: list[str]  # text that no font has
    painted: str = ""  # what ReportLab made of it the first time


class Enter(NamedTuple):
    """The steps from here to the matching `LEAVE` are moved by a matrix, or else seen through a window."""

    matrix: tuple[float, ...] = ()
    window: Box | None = None


LEAVE = Enter()


class Inks:
    """A palette, and what has been set in it. Art and labels repeat, within a kit and between kits."""

    def __init__(self, palette: Mapping[str, str], fonts: FontLibrary) -> None:
        self.palette, self.fonts = palette, fonts
        self._plates, self._texts = Memo[Plate](4096), Memo[SetText](4096)

    def plate(self, stamp: Stamp) -> "Plate":
        return self._plates.get(stamp.key, lambda: Plate(stamp.marks(), self))

    def text(self, text: Text, view: Box | None) -> SetText:
        return self._texts.get((text, view), lambda: _set(text, view, self))


class Plate:
    def __init__(self, marks: Iterable[Mark], inks: Inks) -> None:
        self.palette, self._inks = inks.palette, inks
        self.steps: list[Shape | SetText | Enter | Plate] = []
        self.stamps: dict[str, Plate] = {}  # by their names
        self.unprintable: list[str] = []
        self._summary: list[str] = []
        self._add(marks)
        self.digest = hashlib.sha256("\n".join(self._summary).encode()).hexdigest()[:14]
        self.name = f"Stamp.{self.digest}"
        self._summary.clear()

    def _add(self, marks: Iterable[Mark], view: Box | None = None) -> None:
        """`view` is the window that the marks are seen through, if any, in their own coordinates."""
        for mark in marks:
            match mark:
                case Shape() if mark.path and (not mark.fill or self.palette[mark.fill]):
                    fill, stroke = mark.fill and self.palette[mark.fill], mark.stroke and self.palette[mark.stroke]
                    rule = " even-odd" if mark.even_odd else ""
                    self._step(mark, f"{mark.path} {fill} {stroke} {mark.weight:.3f} {mark.dash}{rule}")
                case Text():
                    text = self._inks.text(mark, view)
                    self._step(text, text.summary)
                    self.unprintable += text.unprintable
                case Group():
                    self._group(mark, view)
                case Window():
                    self._step(Enter(window=mark.box), "window {:.2f} {:.2f} {:.2f} {:.2f}".format(*mark.box))
                    self._add(mark.marks, mark.box)
                    self._step(LEAVE, "")
                case Stamp():
                    plate = self._inks.plate(mark)
                    self._step(plate, plate.digest)
                    self.stamps[plate.name] = plate
                    self.unprintable += plate.unprintable

    def _group(self, group: Group, view: Box | None) -> None:
        summary = f"{group.x:.2f} {group.y:.2f} {group.scale:.4f} {group.turn:.2f} {group.mirror}"
        self._step(Enter(group.matrix), summary)
        try:
            self._add(group.marks, _seen_from(group, view) if view and _has_text(group) else None)
        except OverflowingText as error:
            error.piece = error.piece or group.name
            raise
        self._step(LEAVE, "")

    def _step(self, step: "Shape | SetText | Enter | Plate", summary: str) -> None:
        self.steps.append(step)
        self._summary.append(summary)


def _set(text: Text, view: Box | None, inks: Inks) -> SetText:
    runs, unprintable = fit(text, inks.fonts)
    if view:
        runs = [part for run in runs if (part := _in_view(run, view)).text.strip()]
    lines, summary = [(run, list(run.font.cases(run.text))) for run in runs], []
    for run, stretches in lines:
        summary.append(
            f"{run.x:.2f} {run.y:.2f} {run.size:.2f} {run.tracking} {run.stretch} {inks.palette[run.colour]}"
        )
        summary += [f"{case.name} {letters}" for case, letters in stretches]
    return SetText(lines, "\n".join(summary), unprintable)


def _has_text(group: Group) -> bool:
    return any(isinstance(mark, Text) or (isinstance(mark, Group) and _has_text(mark)) for mark in group.marks)


def _seen_from(group: Group, view: Box) -> Box:
    a, b, c, d, left, top = group.matrix
    corners = [(x - left, y - top) for x in (view.x, view.right) for y in (view.y, view.bottom)]
    size = a * d - b * c
    xs, ys = [(d * x - c * y) / size for x, y in corners], [(a * y - b * x) / size for x, y in corners]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _in_view(run: Run, view: Box) -> Run:
    """Keep the letters of a run that show, even in part."""
    height = run.size * PT
    if run.y + height * 0.25 < view.y or run.y - height * 0.8 > view.bottom:
        return run._replace(text="")
    if reads_backwards(run.text):  # its first letters are not its leftmost, so the window does the cutting
        return run
    edges = list(accumulate(map(run.width, run.text), initial=run.x))
    first, last = max(0, bisect(edges, view.x) - 1), bisect(edges, view.right)
    return run._replace(text=run.text[first:last], x=edges[first])
