"""Character cards: a yearbook entry at the top, which turns into a case file further down."""

from matinee.design.picture import Box, Field, Group, Mark, Shape, Span, Stamp, Text, icon, label, line, rect
from matinee.games.slashfest import rules
from matinee.games.slashfest.pages.art import portraits
from matinee.games.slashfest.pages.art.ornament import drips
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Character

PAD = 2.4
LINE_PITCH = 7.0
_BAND = 6.0
_FILE_TOP = 44.4
_FOOT = 7.4
_LONGEST_OWNER = 40


def character_card(character: Character, player: int, name: str, box: Box) -> list[Mark]:
    beside, top = box.x + PAD + 19.4, box.y + _BAND + 2
    name = name if len(name) <= _LONGEST_OWNER else ""  # the sign-in slip still gives that player's number
    who = (Span(character.name, STYLES["name"]), Span(character.billing, STYLES["card-aside"], "red", 0.8))
    words = Box(box.x + PAD, top + 21.4, box.width - 2 * PAD + 0.6, _FILE_TOP - _BAND - 24.4)
    return [
        Stamp(_frame, character.type, "" if name else f"Player {player}", box),
        *_owner(player, name, character.type, box),
        Group([Stamp(portraits.of, character.type, character.portrait % portraits.LOOKS)], box.x + PAD, top, 0.86),
        Text(Box(beside, top, box.right - beside - 2, 20.6), who, valign="middle", field="name and billing"),
        Text(words, (Span(character.description, STYLES["card"]),), valign="middle", field="description"),
    ]


def _owner(player: int, name: str, kind: rules.Type, box: Box) -> list[Mark]:
    """A real name, with the number that is on the player's tokens."""
    place, colour = Box(box.x + 21, box.y, box.width - 22.4, _BAND), "on-band" if kind == "slasher" else "ink"
    return [label(place, f"{name} · {player}", STYLES["owner"], colour, "right", "player's name")] if name else []


def blank_card(kind: rules.Type, box: Box) -> list[Mark]:
    beside, top, right = box.x + PAD + 19.4, box.y + _BAND + 2, box.right - PAD
    rules_at = [(beside, top + 10), (beside, top + 20.6), (box.x + PAD, top + 27.8), (box.x + PAD, top + 34.9)]
    return [
        Stamp(_frame, kind, "Player __", box),
        Group(portraits.sitter(), box.x + PAD, top, 0.86),
        label(Box(beside, top, 28, 3.2), "Name", STYLES["typed"], "soft", "left"),
        label(Box(beside, top + 10.6, 28, 3.2), "One sentence", STYLES["typed"], "soft", "left"),
        *(Field(Box(x, y - 7, right - x, 7), "Description" if n else "Name") for n, (x, y) in enumerate(rules_at)),
        Shape("".join(line([(x, y), (right, y)]) for x, y in rules_at), stroke="rule", weight=0.2),
    ]


def _frame(kind: rules.Type, owner: str, box: Box) -> list[Mark]:
    inner, slasher = box.inset(PAD), kind == "slasher"
    band = box._replace(height=_BAND)
    foot = Box(inner.x, box.bottom - _FOOT, inner.width, _FOOT)
    track = Box(inner.x, foot.y - 7, inner.width, 7)
    notes = Box(box.x, box.y + _FILE_TOP, box.width, (track.y if slasher else foot.y) - box.y - _FILE_TOP)
    words = "on-band" if slasher else "ink"
    return [
        *([Group([drips(box.width - 32, 0.34)], box.x + 32, band.bottom)] if slasher else []),
        Shape(rect(band), "band" if slasher else "mist", "ink"),
        icon("knife" if slasher else "school", inner.x + 2, band.centre[1], 4.4, words),
        label(Box(inner.x + 5.4, band.y, 24, _BAND), kind, STYLES["sign"], words, "left"),
        label(band.inset(PAD, 0), owner, STYLES["typed"], words, "right"),
        *_notes(notes, "Revelations"),
        *(_escalation(track) if slasher else []),
        Shape(line([(box.x, foot.y), (box.right, foot.y)]), stroke="ink"),
        Shape(rect(Box(foot.x, foot.y + 1.4, 4.6, 4.6)), "paper", "red", 0.6),
        label(Box(foot.x + 6, foot.y, 10, _FOOT), "Dead", STYLES["sign"], "red", "left"),
        label(
            Box(foot.x + 17, foot.y, 20, _FOOT), "Kills" if slasher else "Killed by", STYLES["typed"], "soft", "left"
        ),
        Shape(rect(box), stroke="ink", weight=1 if slasher else 0.4),
        Field(Box(foot.x, foot.y + 1.4, 4.6, 4.6), "Dead", tick=True),
        Field(Box(foot.x + 31, foot.y, foot.width - 29, _FOOT), "Kills" if slasher else "Killed by"),
    ]


def _notes(box: Box, title: str) -> list[Mark]:
    """A file's tab, over lines to write on. The bottom edge is the last line."""
    count = max(1, int((box.height - 0.6) / LINE_PITCH))
    pitch = (box.height - 0.6) / count
    tab = line([(box.x, box.y), (box.x + 22.4, box.y), (box.x + 24.4, box.y + 1), (box.right, box.y + 1)])
    lines = "".join(f"M{box.x + PAD} {box.bottom - n * pitch:.2f}H{box.right - PAD}" for n in range(1, count))
    return [
        Shape(tab, stroke="ink"),
        label(Box(box.x + PAD, box.y + 0.4, 30, 3.2), title, STYLES["typed"], "soft", "left"),
        Shape(lines, stroke="rule", weight=0.2),
        Field(Box(box.x + 1, box.y + 3.2, box.width - 2, box.height - 3.2), title),
    ]


def _escalation(box: Box) -> list[Mark]:
    """A box for each depth there can be; past that it no longer matters."""
    marks: list[Mark] = [
        Shape(line([(box.x - PAD, box.y), (box.right + PAD, box.y)]), stroke="ink"),
        label(box, "Escalation", STYLES["typed"], "red", "left"),
    ]
    pitch = (box.width - 16) / rules.DEPTHS[-1]
    for n in range(rules.DEPTHS[-1]):
        cell = Box(box.x + 17 + n * pitch, box.y + 1, pitch - 1, 5)
        marks += [Shape(rect(cell), "paper", "ink"), label(cell, str(n + 1), STYLES["sign"], "soft")]
        marks.append(Field(cell, f"Escalation {n + 1}", tick=True))
    return marks


def case_file(box: Box) -> list[Mark]:
    """The back: more room, for those who last."""
    return [Stamp(_case_file, box)]


def _case_file(box: Box) -> list[Mark]:
    inner = box.inset(2)
    stamp = Box(-19, -4.4, 38, 8.8)
    inked: list[Mark] = [
        Shape(rect(stamp, 1), stroke="red", weight=0.7),
        label(stamp, "Case file", STYLES["heading"], "red"),
    ]
    return [
        Group(inked, inner.centre[0], inner.y + 7, turn=-5),
        *_notes(Box(inner.x, inner.y + 16, inner.width, inner.height - 12), "Continued"),
    ]
