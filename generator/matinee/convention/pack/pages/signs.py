"""For each table whose game has no kit, one sheet with a sign that folds into a tent and a slip to sign in on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from matinee.base.words import dotted
from matinee.convention.event.model import Event, Sitting
from matinee.convention.pack.pages.desk import STYLES, THEME, Bound, Desk, marquee, own_name
from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, label, rect
from matinee.printing.pages.furniture import check_bar, crosses, shortened
from matinee.printing.press import Press

SIGNS_FILE = "signs.pdf"
_FACE, _FOOT = 66.0, 13.0
_LINE = 7.6  # on a slip
_SLIP_FURNITURE = 44.0  # all of a slip's height but its lines


def signs_pdf(event: Event, desk: Desk, press: Press) -> Bound | None:
    pages, codes = [], []
    for sitting in event.sittings.values():
        if not event.offers[sitting.game].kit:
            for marks in _sheets(event, sitting, desk):
                pages.append([Group(marks, scale=desk.setup.paper.zoom)])
                codes.append(sitting.code)
    if not pages:
        return None
    return desk.bind(press.draw_loose(pages, THEME.palette(desk.ink), "Signs", desk.setup), codes, "Signs", press)


def _sheets(event: Event, sitting: Sitting, desk: Desk) -> Iterator[list[Mark]]:
    """A table with more seats than fit under its sign runs on to another sheet."""
    seats = [(event.offers[sitting.game].gm or "Host", event.people[sitting.gm].name if sitting.gm else "")]
    seats = seats if sitting.gm or event.offers[sitting.game].gm else []
    names = [event.people[id].name for id in sitting.players]
    names += [""] * (event.seats_at(sitting)[1] - len(names))
    seats += [(f"Player {n}", name) for n, name in enumerate(names, 1)]
    live, paper = desk.setup.paper.live_area, desk.setup.paper
    margin, sign, slip = live.rows(4, 2 * _FACE + _FOOT, ...)
    corners = [(x, y) for x in (live.x, live.right) for y in (sign.y, sign.bottom, slip.bottom)]
    bar = check_bar(Box(0, 0, margin.width - 8, 3.2), "Bars wrong? Print at 100%. Cut from cross to cross.")
    true_size = Group(bar, margin.x + 4, margin.y, scale=1 / paper.zoom)  # the rest is enlarged on large paper
    marks = [*_sign(event, sitting, sign), crosses(paper, corners), true_size]
    words = dotted("Matinee pack", f"seed {shortened(event.seed)}", f"table {sitting.code}")
    foot = label(Box(live.x + 4, live.bottom + 2.2, live.width - 8, 3.4), words, STYLES["small"], align="left")
    while seats:
        lines = int((slip.height - _SLIP_FURNITURE) / _LINE)
        spare = [("Walk-up", "")] if len(seats) < lines else []
        yield [*marks, *_slip(event, sitting, [*seats[:lines], *spare], slip), foot]
        marks, seats, slip = [], seats[lines:], live


def _sign(event: Event, sitting: Sitting, box: Box) -> list[Mark]:
    back, front, foot = box.rows(_FACE, _FACE, ...)
    # A face is drawn from the middle of the ridge, so that a half turn gives the other face.
    frame = Box(-box.width / 2, 0, box.width, _FACE).inset(4, 3.6)
    band, body = frame.rows(29, ...)
    stub, details = body.inset(3, 3).columns(44, ..., gap=6)
    when = dotted(event.label(sitting.slot), sitting.room, own_name(sitting) and f"Table {sitting.table}")
    gm = sitting.gm and f"{event.offers[sitting.game].gm or 'Host'}: {event.people[sitting.gm].name}"
    facts = (
        Span(when, replace(STYLES["event"], size=19)),
        Span(gm or "", replace(STYLES["roomy"], size=16), gap=1),
        Span(event.name, STYLES["roomy"], "soft", gap=1),
    )
    title = replace(STYLES["title"], size=48, floor=12, tracking=0.03, condenses=True)
    side: list[Mark] = [
        Shape(rect(frame, 2), stroke="ink", weight=0.6),
        *marquee(band),
        label(band.inset(5, 4.4), event.title(sitting.game), title, "on-band", field="a game's title"),
        Shape(rect(stub, 2), "gold", "ink", 0.4),
        label(stub.inset(2, 0), sitting.code, replace(STYLES["code"], size=58)),
        Text(details, tuple(span for span in facts if span.text), valign="middle", field="a table's details"),
    ]
    folds = f"M{box.x} {back.bottom}h{box.width}M{box.x} {front.bottom}h{box.width}"
    return [
        Group(side, box.centre[0], front.y),
        Group(side, box.centre[0], front.y, turn=180),
        Shape(folds, stroke="soft", weight=0.25, dash=(2, 2)),
        label(foot, "Fold on the dashes. Tuck this foot under, and tape it.", STYLES["aside"], "soft"),
    ]


def _slip(event: Event, sitting: Sitting, seats: Sequence[tuple[str, str]], box: Box) -> Iterator[Mark]:
    band, about, titles, body, foot = box.inset(4, 3).rows(10, 8, 6, ..., 14)
    heading, code = band.inset(3, 0).columns(..., 40)
    yield Shape(rect(band, 1.4), "gold", "ink", 0.4)
    yield label(heading, "Sign-in and results", STYLES["heading"], align="left")
    yield label(code, f"Table {sitting.code}", STYLES["heading"], align="right")
    words = dotted(event.title(sitting.game), event.label(sitting.slot), sitting.room)
    yield label(about.inset(3, 0), words, STYLES["strong"], align="left", field="a table's details")
    pitch, widths = min(12, body.height / len(seats)), (22, ..., 16, 36)
    for title, cell in zip(("", "Name", "Here", "Result"), titles.columns(*widths), strict=True):
        yield label(cell.inset(2, 0), title, STYLES["body"], "soft", align="left")
    for cell in titles.columns(*widths)[2:]:
        yield Shape(f"M{cell.x} {cell.y}V{body.y + pitch * len(seats)}", stroke="rule", weight=0.2)
    for (part, name), row in zip(seats, body.rows(*[pitch] * len(seats)), strict=True):
        part_box, name_box, *_ = row.columns(*widths)
        yield Shape(f"M{row.x} {row.bottom}h{row.width}", stroke="soft", weight=0.2)
        yield label(part_box.inset(3, 0), part, STYLES["body"], "soft", align="left")
        yield label(name_box.inset(2, 0), name, replace(STYLES["name"], size=13), align="left", field="a name")
    advice, ended = foot.trimmed(top=5).columns(..., 52)
    yield label(
        advice.inset(3, 0), "Hand this slip to the desk when you finish.", STYLES["aside"], "soft", align="left"
    )
    yield label(ended, "Ended at", STYLES["body"], "soft", align="left")
    yield Shape(f"M{ended.x + 16} {ended.bottom - 2}H{ended.right}", stroke="soft", weight=0.2)
