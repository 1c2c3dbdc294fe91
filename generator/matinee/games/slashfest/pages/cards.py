"""Location cards, revelation prompts and turn summaries."""

from matinee.design.picture import Box, Group, Mark, Shape, Span, Stamp, Text, circle, icon, label, line, rect
from matinee.games.slashfest.pages.art import scenes
from matinee.games.slashfest.pages.art.ornament import drips, knife, slashes
from matinee.games.slashfest.pages.characters import PAD
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Location, Prompts

_PRINT = Box(-25, 0, 50, 54)  # an instant photo, about the middle of its top edge
_CAPTION = Box(-23, 41, 46, 12)
_HEAD = 10.0
_KINDS = {"secret": "key-variant", "talent": "flashlight", "dread": "eye"}


def _snapshot(variant: int, box: Box, picture: list[Mark], caption: list[Mark]) -> Group:
    marks: list[Mark] = [Stamp(_mount), Group(picture, -23, 2), *caption, Stamp(_tape)]
    return Group(
        marks,
        box.centre[0],
        box.y + 3 + max(0, box.height - 82) / 2,
        min(box.width / 54, 1.06),
        (-2, 1.6, -1.2, 2)[variant % 4],
    )


def _mount() -> list[Mark]:
    return [Shape(rect(_PRINT._replace(x=_PRINT.x + 0.6, y=0.7)), "rule"), Shape(rect(_PRINT), "paper", "ink", 0.35)]


def _tape() -> list[Mark]:
    return [Shape("M-8-2.2H8L7.2-1L8 .2L7.2 1.4L8 2.8H-8L-7.2 1.4L-8 .2L-7.2-1z", "tint", "red", 0.2)]


def location_card(location: Location, variant: int, box: Box) -> list[Mark]:
    picture: list[Mark] = [Stamp(scenes.photo_ground, variant % 12), scenes.photo_subject(location.icon, variant)]
    caption = label(_CAPTION, location.name, STYLES["caption"], field="name")
    words = Box(box.x + 1, box.y + 62, box.width - 2, box.height - 62.6)
    return [
        _snapshot(variant, box, picture, [caption]),
        Text(words, (Span(location.detail, STYLES["card"]),), "centre", "middle", "detail"),
    ]


def blank_location(variant: int, box: Box) -> list[Mark]:
    hint = label(Box(0, 33, scenes.PHOTO[0], 4), "Somewhere new", STYLES["typed"], "rule")
    notes = "".join(f"M{box.x + 2} {y}H{box.right - 2}" for y in (box.bottom - 1.6, box.bottom - 9))
    return [
        _snapshot(variant, box, [scenes.photo_edge(), hint], [Shape("M-21 50.6H21", stroke="rule", weight=0.2)]),
        Shape(notes, stroke="rule", weight=0.2),
    ]


def _titled(title: str, box: Box, drip: int) -> list[Mark]:
    band = box._replace(height=_HEAD)
    return [
        Group([drips(box.width - 22, 0.36, drip)], box.x + 22, band.bottom),
        Shape(rect(band), "band", "ink"),
        label(band.inset(PAD, 0), title, STYLES["heading"], "on-band", "left"),
        slashes(band.right - 6.4, band.centre[1], 9),
        Shape(rect(box), stroke="ink", weight=0.4),
    ]


def _thirds(box: Box) -> list[Box]:
    depth = (box.height - _HEAD - 4) / len(_KINDS)
    return [Box(box.x + PAD, box.y + _HEAD + 3.6 + n * depth, box.width - 2 * PAD, depth) for n in range(len(_KINDS))]


def prompt_card(prompts: Prompts, box: Box) -> list[Mark]:
    marks: list[Mark] = [Stamp(_prompt_frame, box)]
    for kind, third in zip(_KINDS, _thirds(box), strict=True):
        words = Box(third.x, third.y + 6.2, third.width, third.height - 7)
        marks.append(Text(words, (Span(getattr(prompts, kind), STYLES["question"]),), field=kind))
    return marks


def _prompt_frame(box: Box) -> list[Mark]:
    marks = _titled("Reveal one", box, 0)
    for n, ((kind, picture), third) in enumerate(zip(_KINDS.items(), _thirds(box), strict=True)):
        marks += [
            icon(picture, third.x + 2.2, third.y + 3.6, 4.4, "red"),
            label(Box(third.x + 5.6, third.y + 1.2, 30, 4.8), f"A {kind}", STYLES["sign"], "red", "left"),
            Shape(line([(third.x, third.y), (third.right, third.y)]) if n else "", stroke="rule", weight=0.2),
        ]
    return marks


def turn_summary(kill_rule: bool, box: Box) -> list[Mark]:
    return [Stamp(_turn_summary, kill_rule, box)]


def turn_steps(kill_rule: bool) -> dict[str, str]:
    safe = "a player’s last character" + (", nor a slasher with as many kills or more" if kill_rule else "")
    return {
        "1 Set the scene.": "Continue the last, revisit a location, or pay a token for a new one. Be in it.",
        "2 Play until a revelation": "about your character, and write it down. The rest act only as described.",
        "3 Escalate": "another player’s slasher.",
        "Or strike, in place of 2 and 3,": "if your slasher is there and its escalation has reached the depth. "
        f"Write a fact on any other card. It may kill, but never {safe}.",
    }


def _turn_summary(kill_rule: bool, box: Box) -> list[Mark]:
    *steps, strike = (
        (Span(f"{lead.lstrip('123 ')} ", STYLES["card-strong"]), Span(rest, STYLES["card"]))
        for lead, rest in turn_steps(kill_rule).items()
    )
    marks, y, panel = (
        _titled("Pass, or direct", box, 4),
        box.y + _HEAD + 3.4,
        Box(box.x, box.bottom - 28, box.width, 28),
    )
    for n, (words, share) in enumerate(zip(steps, (0.37, 0.37, 0.26), strict=True), 1):
        row = Box(box.x + PAD + 5.4, y, box.width - PAD - 6.6, (panel.y - box.y - _HEAD - 4) * share)
        marks += [
            label(Box(box.x + 1, y, 6, row.height), str(n), STYLES["banner"], "red"),
            Text(row, words, valign="middle"),
        ]
        y = row.bottom
    return [
        *marks,
        Shape(rect(panel), "tint", "ink", 0.4),
        knife(box.right - 13, panel.y + 0.4, 20, 176),
        Text(Box(box.x + PAD, panel.y + 2.6, box.width - 2 * PAD + 0.6, panel.height - 3.2), strike, valign="middle"),
    ]


def endgame_summary(box: Box) -> list[Mark]:
    """The back of a turn summary."""
    return [Stamp(_endgame_summary, box)]


def _endgame_summary(box: Box) -> list[Mark]:
    spans = [Span("The endgame", STYLES["banner"], "red")]
    for n, (name, rule) in enumerate(ENDGAME_ROUNDS.items(), 1):
        spans += [Span(f"{n} {name}. ", STYLES["card-strong"], gap=2.6), Span(rule, STYLES["card"])]
    return [Text(box.inset(3), tuple(spans), valign="middle")]


ENDGAME_ROUNDS = {
    "The gathering": "Agree on one place, for free. Each tells how their survivor gets there. Nobody dies.",
    "The carnage": "Victim or slasher, ready or not, each may strike once. Nobody is safe. Deaths land together.",
    "The aftermath": "Each tells one last scene, about anyone, living or dead. Nobody wins.",
}


def back(title: str, box: Box) -> list[Mark]:
    return [Stamp(_back, title, box)]


def _back(title: str, box: Box) -> list[Mark]:
    """It has no border, which would show up a printer's offset."""
    x, y = box.centre
    return [
        Shape(circle(x, y - 9, 19), "blood"),
        knife(x, y - 9, 52, 122),
        label(Box(box.x, y + 19, box.width, 11), title, STYLES["banner"]),
    ]
