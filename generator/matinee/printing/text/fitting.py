"""Fitting text into a box: the one piece of code behind cards, maps and sheet slots.

Text wraps, then shrinks and condenses as far as its style allows. What still won't fit is an error.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, NamedTuple

from matinee.base.errors import quoted
from matinee.design.picture import Span, Text
from matinee.design.theme import BOLD, MONO, TEXT
from matinee.printing.layout.paper import PT
from matinee.printing.text import breaking
from matinee.printing.text.direction import Stretch, mirrored, reads_backwards, visual_order
from matinee.printing.text.fonts import Font
from matinee.printing.text.library import FontLibrary

if TYPE_CHECKING:
    from matinee.printing.text.mixed import MixedFont

WRITE_IN = "_" * 10
_STEPS = 12
# The attempts at fitting: how far to squeeze the type, and whether words may be split.
_SHRINKING = (*((step / _STEPS, False) for step in range(_STEPS + 1)), (1.0, True))
_AT_ONE_SIZE = (_SHRINKING[0], _SHRINKING[-1])
_SLACK = 0.01
_STRETCHES = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6)
_SHARE_BEFORE = {"top": 0, "left": 0, "middle": 0.5, "centre": 0.5, "bottom": 1, "right": 1}  # of the spare room
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_CLOSING = re.compile('[".,;:!?)\\]’”…、。，．：；！？）］」』】〉》・ー]+')


class OverflowingText(Exception):
    piece = ""  # filled in on the way up, by whoever knows

    def __init__(self, field: str, text: str) -> None:
        super().__init__(f"{field} is too long for its space: {quoted(text)}")
        self.text = text


class Run(NamedTuple):
    """Text on one line in one style and one direction, at its place on the page. `y` is its baseline."""

    text: str
    font: "Font | MixedFont"
    size: float
    tracking: float
    colour: str
    x: float = 0
    y: float = 0
    stretch: float = 1  # the share of their usual width that the letters take

    def at(self, x: float, y: float, text: str) -> "Run":
        """Set some text in this run's style. It is called for every line, and is quicker than `_replace`."""
        return Run(text, self.font, self.size, self.tracking, self.colour, x, y, self.stretch)

    def width(self, text: str | None = None) -> float:
        text = self.text if text is None else text
        return (self.font.width(text) + self.tracking * len(text)) * self.size * PT * self.stretch


@dataclass
class _Line:
    gap: float
    wrapped: bool = False  # it goes on with the paragraph of the line above
    runs: list[Run] = field(default_factory=list)
    pen: float = 0  # where the next word starts
    width: float = 0  # without trailing spaces
    height: float = 0

    def add(self, run: Run, words: str, leading: float) -> None:
        self.runs.append(run.at(self.pen, run.y, words))
        advance = run.width(words)
        self.width = self.pen + (run.width(words.rstrip(" ")) if words.endswith(" ") else advance)
        self.pen += advance
        self.height = max(self.height, run.size * leading * PT)


class _Flow(NamedTuple):
    """How a run is to be wrapped."""

    leading: float
    width: float
    tail: float  # the room to keep after its last word
    typed: bool  # commands and codes are set in the typewriter face, and are copied letter for letter
    split_words: bool


class Fitted(NamedTuple):
    runs: list[Run]
    unprintable: list[str]  # text that no font has, where the page now has a write-in line


def fit(text: Text, fonts: FontLibrary) -> Fitted:
    unprintable: list[str] = []
    # No letter takes under a tenth of a square millimetre, so a pasted book is refused at once.
    hopeless = sum(len(span.text) for span in text.spans) > 10 * text.box.width * text.box.height + 100
    spans = [(span, *_printable(span, fonts, unprintable)) for span in text.spans if span.text and not hopeless]
    shrinks = any(span.style.floor for span in text.spans)
    for squeeze, split_words in () if hopeless else _SHRINKING if shrinks else _AT_ONE_SIZE:
        lines = _wrap(spans, text.box.width, squeeze, split_words)
        if lines is not None and _height(lines) <= text.box.height + _SLACK:
            return Fitted(list(_place(lines, text)), unprintable)
    if not hopeless and (runs := _condensed(spans, text)):
        return Fitted(runs, unprintable)
    longest = max((span.text for span in text.spans), key=len)
    raise OverflowingText(text.field, longest)


def _condensed(spans: "Sequence[tuple[Span, str, Font | MixedFont]]", text: Text) -> list[Run]:
    """Set text at its floor in a wider box, and narrow that to the real one. Give nothing if it may not, or can't."""
    if not any(span.style.condenses for span in text.spans):
        return []
    for split_words in (False, True):
        for stretch in _STRETCHES:
            wider = text.box._replace(x=0, width=text.box.width / stretch)
            lines = _wrap(spans, wider.width, 1, split_words)
            if lines is not None and _height(lines) <= wider.height + _SLACK:
                runs = _place(lines, replace(text, box=wider))
                return [run._replace(x=text.box.x + run.x * stretch, stretch=stretch) for run in runs]
    return []


def depth(text: Text, fonts: FontLibrary) -> float:
    """Measure how tall a box of this width must be, with no shrinking."""
    spans = [(span, *_printable(span, fonts, [])) for span in text.spans if span.text]
    return _height(_wrap(spans, text.box.width, 0, False) or _wrap(spans, text.box.width, 0, True) or [])


def _printable(span: Span, fonts: FontLibrary, unprintable: list[str]) -> "tuple[str, Font | MixedFont]":
    """Give a span's text, and a font that has all of it."""
    words = unicodedata.normalize("NFC", span.text.upper() if span.style.caps else span.text)
    words = _LINE_END.sub("\n", words.replace("\t", " ").replace("\N{SOFT HYPHEN}", ""))
    chosen = fonts.font(span.style.face)
    if chosen.covers(words):
        return words, chosen
    chosen = fonts.font(BOLD if "Bold" in span.style.face else TEXT)
    if chosen.covers(words):
        return words, chosen
    from matinee.printing.text.mixed import MixedFont

    mixed = MixedFont(chosen, fonts)
    if missing := sorted(char for char in set(words) - {"\n"} if not mixed.covers(char)):
        lacking = f"[{re.escape(''.join(missing))}]+"
        phrase = re.compile(f"{lacking}(?: {lacking})*")
        unprintable += phrase.findall(words)
        words = phrase.sub(WRITE_IN, words)
    return words, chosen if chosen.covers(words) else mixed


def _wrap(
    spans: "Sequence[tuple[Span, str, Font | MixedFont]]", width: float, squeeze: float, split_words: bool
) -> list[_Line] | None:
    """Break spans into lines no wider than `width`, or give None if a word is. A `squeeze` of 1 shrinks most."""
    lines: list[_Line] = []
    runs = [_sized(span, words, chosen, squeeze) for span, words, chosen in spans]
    for index, ((span, _, _), (run, leading)) in enumerate(zip(spans, runs, strict=True)):
        paragraphs = run.text.split("\n")
        for number, paragraph in enumerate(paragraphs):
            if number or span.gap is not None or not lines:
                lines.append(_Line(span.gap or 0 if lines and not number else 0))
            tail = 0.0
            if number == len(paragraphs) - 1 and index + 1 < len(spans) and spans[index + 1][0].gap is None:
                tail = _closing_width(runs[index + 1][0])
            flow = _Flow(leading, width + _SLACK, tail, typed=span.style.face == MONO, split_words=split_words)
            if not _flow(lines, run.at(0, 0, paragraph) if len(paragraphs) > 1 else run, flow):
                return None
    return [line for line in lines if line.runs]


def _sized(span: Span, words: str, font: "Font | MixedFont", squeeze: float) -> tuple[Run, float]:
    """Give a span as one long run, and its leading."""
    style = span.style
    size = style.size - squeeze * (style.size - (style.floor or style.size))
    tracking, leading = style.tracking, style.leading
    if not isinstance(font, Font):  # other scripts join up and stand taller, and get the room while there is any
        tracking, leading = 0, leading + (1 - squeeze) * max(0, 1.3 - leading)
    return Run(words, font, size, tracking, span.colour), leading


def _closing_width(run: Run) -> float:
    """Measure the punctuation that a run starts with, which may not start a line."""
    closing = _CLOSING.match(run.text)
    return run.width(closing[0]) if closing else 0


def _flow(lines: list[_Line], run: Run, flow: _Flow) -> bool:
    """Add a run's paragraph to the last line, and to more if need be. Give False if a word is too wide."""
    pending, pen = run.text, lines[-1].pen
    if pen + run.width() + flow.tail > flow.width:
        pending, words, space = "", _words(run, flow)[::-1], run.width(" ")
        while words:
            word = words.pop()
            advance, letters = run.width(word), len(word.rstrip(" "))
            inked = advance - space * (len(word) - letters) + (0 if words else flow.tail)
            if inked > flow.width and letters > 1:
                if not flow.split_words:
                    return False
                parts = [word] if flow.typed else breaking.units(word)
                words += reversed(parts if len(parts) > 1 else word)
                continue
            if pen and letters and pen + inked > flow.width:
                if pending:
                    lines[-1].add(run, pending, flow.leading)
                lines.append(_Line(0, wrapped=True))
                pending, pen = "", 0
            pending, pen = pending + word, pen + advance
    if pending:
        lines[-1].add(run, pending, flow.leading)
    return True


def _words(run: Run, flow: _Flow) -> list[str]:
    """Split text where a line may end. A short last word keeps its neighbour, so that it isn't stranded."""
    words = breaking.words(run.text, typed=flow.typed)
    if len(words) > 4 and run.width(ending := "".join(words[-2:])) < flow.width * 0.45:
        return [*words[:-2], ending]
    return words


def _reorder(lines: Sequence[_Line]) -> None:
    """Cut the runs wherever their direction changes, and move the parts to where they are read."""
    starts = [n for n, line in enumerate(lines) if not n or not line.wrapped]
    for first, last in pairwise([*starts, len(lines)]):
        texts = ["".join(run.text for run in line.runs) for line in lines[first:last]]
        if not reads_backwards(paragraph := "".join(texts)):
            continue
        offsets = accumulate(map(len, texts), initial=0)
        inked = [range(start, start + len(text.rstrip(" "))) for start, text in zip(offsets, texts, strict=False)]
        for line, places, stretches in zip(lines[first:last], inked, visual_order(paragraph, inked), strict=True):
            spaces = Stretch(places.stop, len(paragraph), backwards=False)
            line.runs = _arranged(line.runs, places.start, [*stretches, spaces])


def _arranged(runs: Sequence[Run], offset: int, stretches: Sequence[Stretch]) -> list[Run]:
    """Set a line's stretches from left to right. Its runs start at `offset`, and come back in reading order."""
    starts = accumulate((len(run.text) for run in runs), initial=offset)
    started, placed, pen = list(zip(starts, runs, strict=False)), dict[int, Run](), 0.0
    for stretch in stretches:
        for start, run in reversed(started) if stretch.backwards else started:
            if text := run.text[max(0, stretch.start - start) : max(0, stretch.end - start)]:
                if stretch.backwards and not reads_backwards(text):  # punctuation alone can't show its direction
                    text = mirrored(text, run.font.base)
                placed[max(start, stretch.start)] = run._replace(text=text, x=pen)
                pen += run.width(text)
    return [placed[place] for place in sorted(placed)]


def _height(lines: Sequence[_Line]) -> float:
    return math.fsum(line.gap + line.height for line in lines)


def _place(lines: Sequence[_Line], text: Text) -> Iterator[Run]:
    if any(reads_backwards(span.text) for span in text.spans):
        _reorder(lines)
    box = text.box
    top = box.y + (box.height - _height(lines)) * _SHARE_BEFORE[text.valign]
    for line in lines:
        left = box.x + (box.width - line.width) * _SHARE_BEFORE[text.align]
        capitals = max(run.font.cap_height * run.size for run in line.runs) * PT
        baseline = top + line.gap + (line.height + capitals) / 2
        for run in line.runs:
            yield run.at(left + run.x, baseline, run.text)
        top += line.gap + line.height
