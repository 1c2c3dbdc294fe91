"""What printing adds to every page: the footer, and on sheets to be cut, the marks and check bar."""

from matinee.base.words import dotted
from matinee.design.picture import Box, Group, Mark, Point, Shape, Stamp, label, line
from matinee.design.pieces import LARGE
from matinee.design.theme import TEXT, Style
from matinee.printing.job import Job
from matinee.printing.layout.cutouts import CutoutSheet
from matinee.printing.layout.pagination import CardSheet
from matinee.printing.layout.paper import UNPRINTABLE, Paper
from matinee.printing.pages.cards import corners

LARGE_FOOTER = 16.0  # taken from the foot of the live area
_ARM = 1.8
SMALL = Style(TEXT, 7, floor=6, condenses=True)
_FOOTER_WORDS = 32


def footer_words(job: Job, page: int, note: str = "") -> tuple[str, str]:
    """Word both ends of a footer, with enough to print a lost sheet again. Start here has a long seed in full."""
    pieces = job.pages[page - 1].pieces
    # An event takes the title's place. The run sheet has its name in full.
    if job.venue:
        title = shortened(job.venue)
    elif len(pieces) == 1:
        title = pieces[0].title
    else:
        title = "Cards"
    left = dotted(
        f"{job.title} (unofficial)" if job.is_unofficial else job.title, title, note, f"seed {shortened(job.seed)}"
    )
    return left, dotted(f"Matinee {job.batch}", f"page {page} of {len(job.pages)}")


def footer(job: Job, page: int, box: Box, note: str = "") -> list[Mark]:
    left, right = footer_words(job, page, note)
    left_box, right_box = box.columns(..., 46)
    return [
        label(left_box, left, SMALL, align="left", field="the footer"),
        label(right_box, right, SMALL, align="right"),
    ]


def large_footer(job: Job, page: int, live: Box) -> list[Mark]:
    _, foot = live.rows(..., LARGE_FOOTER)
    box = foot.trimmed(top=3, bottom=-5.6)  # it also takes the ordinary footer's place, under the live area
    words = f"{job.title}  ·  seed {shortened(job.seed)}\n{footer_words(job, page)[1]}"
    style = Style(TEXT, LARGE, leading=1.1, condenses=True)
    return [
        Shape(f"M{box.x} {box.y}h{box.width}", stroke="rule"),
        label(box, words, style, "soft", align="left", field="the footer"),
    ]


def shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _FOOTER_WORDS else text[: _FOOTER_WORDS - 1] + "…"


def cutting_guides(job: Job, page: int, sheet: CardSheet | CutoutSheet) -> list[Mark]:
    """Draw the guides for a sheet's front. On the back they would show every slip of the printer."""
    if isinstance(sheet, CutoutSheet):
        if sheet.placed[0].cutouts.outlined:
            return _slugs(job, page, "Cut on the solid lines.", below=True)
        return [crosses(job.setup.paper, sheet.corners()), *_slugs(job, page, "Cut from cross to cross.", below=True)]
    paper, fold = job.setup.paper, sheet.grid.fold
    advice = "Fold on the dashes, glue, then cut." if fold else "Cut from cross to cross."
    marks = [crosses(job.setup.paper, corners(sheet)), *_slugs(job, page, advice, below=sheet.grid.slug_below)]
    inside = Box(0, 0, paper.width, paper.height).inset(UNPRINTABLE + 4.5)
    x, y = inside.centre
    if fold:
        ends = [(x, inside.y), (x, inside.bottom)] if fold == "upright" else [(inside.x, y), (inside.right, y)]
        marks.append(Shape(line(ends), stroke="ink", weight=0.25, dash=(3, 2)))
    return marks


def crosses(paper: Paper, points: list[Point]) -> Shape:
    safe = Box(0, 0, paper.width, paper.height).inset(UNPRINTABLE + 0.15)
    arms = (
        line([(max(x - _ARM, safe.x), y), (min(x + _ARM, safe.right), y)])
        + line([(x, max(y - _ARM, safe.y)), (x, min(y + _ARM, safe.bottom))])
        for x, y in points
    )
    return Shape("".join(arms), stroke="ink", weight=0.2)


def _slugs(job: Job, page: int, advice: str, *, below: bool) -> list[Mark]:
    """Draw the footer and the check bar, in two opposite margins."""
    near, paper = UNPRINTABLE + 0.2, job.setup.paper
    length = (paper.width if below else paper.height) - 20
    strip = Box(0, 0, length, 3.2)
    bar, foot = check_bar(strip, f"Bars wrong? Print at 100%. {advice}"), footer(job, page, strip)
    if below:
        return [Group(bar, 10, near), Group(foot, 10, paper.height - near - strip.height)]
    return [Group(bar, near, paper.height - 10, turn=-90), Group(foot, paper.width - near, 10, turn=90)]


def check_bar(box: Box, advice: str) -> list[Mark]:
    return [Stamp(_check_bar, box, advice)]


def _check_bar(box: Box, advice: str) -> list[Mark]:
    marks: list[Mark] = []
    for x, length, ticks, name in ((0, 50, 5, "50 mm"), (62, 50.8, 2, "2 in")):
        rule = line([(x, 2.6), (x + length, 2.6)])
        rule += "".join(line([(x + length * n / ticks, 0.4), (x + length * n / ticks, 2.6)]) for n in range(ticks + 1))
        marks += [
            Shape(rule, stroke="ink", weight=0.2),
            label(Box(x + length + 1, 0, 10, box.height), name, SMALL, align="left"),
        ]
    _bars, advice_box = Box(0, 0, box.width, box.height).columns(122, ...)
    return [*marks, label(advice_box, advice, SMALL, align="right")]
