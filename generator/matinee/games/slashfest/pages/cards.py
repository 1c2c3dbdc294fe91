"""Location cards, revelation prompts and turn summaries."""

from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, circle, icon, label, line, rect
from matinee.games.slashfest.pages import reminders
from matinee.games.slashfest.pages.art import scenes
from matinee.games.slashfest.pages.art.ornament import drips, knife, slashes
from matinee.games.slashfest.pages.characters import PAD
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Location, Prompts

_PRINT = Box(-25, 0, 50, 54)  # an instant photo, about the middle of its top edge
_CAPTION = Box(-23, 41, 46, 12)
_TILTS = (-2, 1.6, -1.2, 2)
_HEAD = 10.0
_STEP_SHARES = (0.29, 0.35, 0.36)  # of the room for a turn summary's three steps
_KINDS = {"secret": "key-variant", "talent": "flashlight", "dread": "eye"}


def _snapshot(variant: int, box: Box, picture: list[Mark], caption: list[Mark]) -> Group:
    """Draw an instant photo, taped at a slight tilt near the top of a card."""
    marks: list[Mark] = [Stamp(_mount), Group(picture, -23, 2), *caption, Stamp(_tape)]
    top = box.y + 3 + max(0, box.height - 82) / 2  # a tall card has room to hang it lower
    return Group(marks, box.centre[0], top, scale=min(box.width / 54, 1.06), turn=_TILTS[variant % len(_TILTS)])


def _mount() -> list[Mark]:
    return [Shape(rect(_PRINT._replace(x=_PRINT.x + 0.6, y=0.7)), "rule"), Shape(rect(_PRINT), "paper", "ink", 0.35)]


def _tape() -> list[Mark]:
    return [Shape("M-8-2.2H8L7.2-1L8 .2L7.2 1.4L8 2.8H-8L-7.2 1.4L-8 .2L-7.2-1z", "tint", "red", 0.2)]


def location_card(location: Location, variant: int, box: Box) -> list[Mark]:
    ground = scenes.photo_ground if scenes.is_outdoors(location.name) else scenes.photo_room
    picture: list[Mark] = [Stamp(ground, variant % 12), scenes.photo_subject(location.icon, variant)]
    caption = label(_CAPTION, location.name, STYLES["caption"], field="name")
    _photo, words = box.inset(1, 0).trimmed(bottom=0.6).rows(62, ...)
    return [
        _snapshot(variant, box, picture, [caption]),
        Text(words, (Span(location.detail, STYLES["card"]),), align="centre", valign="middle", field="detail"),
    ]


def blank_location(variant: int, box: Box) -> list[Mark]:
    hint = label(Box(0, 33, scenes.PHOTO[0], 4), "Somewhere new", STYLES["typed"], "rule")
    notes = "".join(f"M{box.x + 2} {y}H{box.right - 2}" for y in (box.bottom - 1.6, box.bottom - 9))
    return [
        _snapshot(variant, box, [scenes.photo_edge(), hint], [Shape("M-21 50.6H21", stroke="rule", weight=0.2)]),
        Shape(notes, stroke="rule", weight=0.2),
    ]


def _titled(title: str, box: Box, *, drip: int) -> list[Mark]:
    """Draw a card's outline and its dripping title band. `drip` varies the pattern."""
    band, _ = box.rows(_HEAD, ...)
    return [
        Group([drips(box.width - 22, 0.36, drip)], box.x + 22, band.bottom),
        Shape(rect(band), "band", "ink"),
        label(band.inset(PAD, 0), title, STYLES["heading"], "on-band", align="left"),
        slashes(band.right - 6.4, band.centre[1], 9),
        Shape(rect(box), stroke="ink", weight=0.4),
    ]


def _thirds(box: Box) -> list[Box]:
    """Split the room under a prompt card's title into a row for each kind of prompt."""
    return box.inset(PAD, 0).trimmed(top=_HEAD + 3.6, bottom=0.4).even_rows(len(_KINDS))


def prompt_card(prompts: Prompts, box: Box) -> list[Mark]:
    marks: list[Mark] = [Stamp(_prompt_frame, box)]
    for kind, third in zip(_KINDS, _thirds(box), strict=True):
        words = third.trimmed(top=6.2, bottom=0.8)
        marks.append(Text(words, (Span(getattr(prompts, kind), STYLES["question"]),), field=kind))
    return marks


def _prompt_frame(box: Box) -> list[Mark]:
    marks = _titled("Reveal one", box, drip=0)
    for n, ((kind, picture), third) in enumerate(zip(_KINDS.items(), _thirds(box), strict=True)):
        heading, _ = third.trimmed(top=1.2).rows(4.8, ...)
        emblem, name = heading.columns(4.4, 30, gap=1.2)
        marks.append(icon(picture, *emblem.centre, 4.4, "red"))
        marks.append(label(name, f"A {kind}", STYLES["sign"], "red", align="left"))
        if n > 0:
            marks.append(Shape(line([(third.x, third.y), (third.right, third.y)]), stroke="rule", weight=0.2))
    return marks


def turn_summary(kill_rule: bool, house: bool, box: Box) -> list[Mark]:
    return [Stamp(_turn_summary, kill_rule, house, box)]


def _turn_summary(kill_rule: bool, house: bool, box: Box) -> list[Mark]:
    *steps, strike = (
        (Span(f"{lead.lstrip('123 ')} ", STYLES["card-strong"]), Span(rest, STYLES["card"]))
        for lead, rest in reminders.turn_steps(kill_rule, house).items()
    )
    _title, body, panel = box.rows(_HEAD + 3.4, ..., 25)
    body = body.trimmed(left=1, right=1.2, bottom=0.6)
    rows = body.rows(*(body.height * share for share in _STEP_SHARES))
    marks = _titled("Pass, or direct", box, drip=4)
    for n, (step, row) in enumerate(zip(steps, rows, strict=True), 1):
        number, words = row.columns(6, ..., gap=0.8)
        marks += [label(number, str(n), STYLES["banner"], "red"), Text(words, step, valign="middle")]
    return [
        *marks,
        Shape(rect(panel), "tint", "ink", 0.4),
        knife(panel.right - 13, panel.y + 0.4, 20, turn=176),
        Text(panel.trimmed(left=PAD, top=2.6, right=PAD - 0.6, bottom=0.6), strike, valign="middle"),
    ]


def endgame_summary(house: bool, box: Box) -> list[Mark]:
    """Draw the endgame's rules, for the back of a turn summary."""
    return [Stamp(_endgame_summary, house, box)]


def _endgame_summary(house: bool, box: Box) -> list[Mark]:
    spans = [Span("The endgame", STYLES["banner"], "red")]
    for n, (name, rule) in enumerate(reminders.endgame_rounds(house).items(), 1):
        spans += [Span(f"{n} {name}. ", STYLES["card-strong"], gap=2), Span(rule, STYLES["card"])]
    return [Text(box.inset(3), tuple(spans), valign="middle")]


def back(title: str, box: Box) -> list[Mark]:
    return [Stamp(_back, title, box)]


def _back(title: str, box: Box) -> list[Mark]:
    """Draw a deck's back. It has no border, which would show up a printer's offset."""
    x, y = box.centre
    return [
        Shape(circle(x, y - 9, 19), "blood"),
        knife(x, y - 9, 52, turn=122),
        label(Box(box.x, y + 19, box.width, 11), title, STYLES["banner"]),
    ]
