"""Character cards: a yearbook entry at the top, which turns into a case file further down."""

from matinee.design.picture import Box, Field, Group, Mark, Shape, Span, Stamp, Text, icon, label, line, rect
from matinee.games.slashfest import rules
from matinee.games.slashfest.pages.art import portraits
from matinee.games.slashfest.pages.art.ornament import drips, slashes
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Character

PAD = 2.4
LINE_PITCH = 7.0
_PORTRAIT_SCALE = 0.86
_BAND_EMS = 40


def _rows(box: Box) -> list[Box]:
    """Split a card into its title band, yearbook entry, case file and foot."""
    return box.rows(6, 38.4, ..., 7.4)


def _entry(box: Box) -> list[Box]:
    """Find the parts of a card's yearbook entry: the portrait, the room beside it, and the room below both."""
    _, entry, _, _ = _rows(box.inset(PAD, 0))
    upper, below = entry.trimmed(top=2, bottom=1).rows(20.6, ..., gap=0.8)
    portrait, beside = upper.columns(19.4, ...)
    return [portrait, beside, below]


def character_card(character: Character, player: int, name: str, house: bool, box: Box) -> list[Mark]:
    portrait, beside, below = _entry(box)
    face = portraits.of(character.type, character.portrait, character.billing, character.description)
    who = (Span(character.name, STYLES["name"]), Span(character.billing, STYLES["card-aside"], "red", gap=0.8))
    description = (Span(character.description, STYLES["card"]),)
    marks: list[Mark]
    if name:
        marks = [Stamp(_frame, character.type, "", house, box), _owner(player, name, character.type, box)]
    else:
        marks = [Stamp(_frame, character.type, f"Player {player}", house, box)]
    return [
        *marks,
        Group(face, portrait.x, portrait.y, scale=_PORTRAIT_SCALE),
        Text(beside.trimmed(right=-0.4), who, valign="middle", field="name and billing"),
        Text(below.trimmed(right=-0.6), description, valign="middle", field="description"),
    ]


def _owner(player: int, name: str, kind: rules.Type, box: Box) -> Mark:
    """Write a player's real name in the title band, with the number that is on their tokens."""
    band, *_ = _rows(box)
    place = band.trimmed(left=21, right=1.4)
    colour = "on-band" if kind == "slasher" else "ink"
    return label(
        place, f"{_within_the_band(name)} · {player}", STYLES["owner"], colour, align="right", field="player's name"
    )


def _within_the_band(name: str) -> str:
    """The longest name fits in ordinary letters. One of very wide letters ends in dots, and is whole on the mat."""
    ems = sum(1 if letter in "MW" or letter >= "\u0530" else 0.6 for letter in name)
    return name if ems <= _BAND_EMS else f"{name[: _BAND_EMS - 1]}…"


def blank_card(kind: rules.Type, house: bool, box: Box) -> list[Mark]:
    portrait, beside, below = _entry(box)
    name_hint, name, sentence_hint, sentence = beside.rows(3, LINE_PITCH, 3.6, LINE_PITCH)
    blanks = [name, sentence, *below.trimmed(top=-0.6).rows(LINE_PITCH, LINE_PITCH, gap=0.1)]
    lines = "".join(line([(blank.x, blank.bottom), (blank.right, blank.bottom)]) for blank in blanks)
    return [
        Stamp(_frame, kind, "Player __", house, box),
        Group(portraits.sitter(), portrait.x, portrait.y, scale=_PORTRAIT_SCALE),
        _hint("Name", name_hint),
        _hint("One sentence", sentence_hint.trimmed(top=0.6)),
        Field(name, "Name"),
        *(Field(blank, "Description") for blank in blanks[1:]),
        Shape(lines, stroke="rule", weight=0.2),
    ]


def _hint(words: str, box: Box) -> Mark:
    """Say what to write, in small type at the top left of a box."""
    return label(box._replace(width=28, height=3.2), words, STYLES["typed"], "soft", align="left")


def _frame(kind: rules.Type, owner: str, house: bool, box: Box) -> list[Mark]:
    """Draw everything that is the same on all of one player's cards of this kind."""
    band, _, file, foot = _rows(box)
    marks = _band(kind, owner, band)
    if kind == "slasher":
        notes, track = file.rows(..., 7)
        marks += [*_notes(notes, "Revelations"), *_escalation(track, house), *_foot(foot, "Kills")]
        marks.append(Shape(rect(box), stroke="ink", weight=1))
    else:
        marks += [*_notes(file, "Revelations"), *(_stalked_foot(foot) if house else _foot(foot, "Killed by"))]
        marks.append(Shape(rect(box), stroke="ink", weight=0.4))
    return marks


def _band(kind: rules.Type, owner: str, box: Box) -> list[Mark]:
    marks: list[Mark] = []
    if kind == "slasher":
        fill, picture, colour = "band", "knife", "on-band"
        marks.append(Group([drips(box.width - 32, 0.34)], box.x + 32, box.bottom))
    else:
        fill, picture, colour = "mist", "school", "ink"
    inner = box.inset(PAD, 0)
    emblem, title = inner.columns(4, 24, gap=1.4)
    return [
        *marks,
        Shape(rect(box), fill, "ink"),
        icon(picture, *emblem.centre, 4.4, colour),
        label(title, kind, STYLES["sign"], colour, align="left"),
        label(inner, owner, STYLES["typed"], colour, align="right"),
    ]


def _foot(box: Box, tally: str) -> list[Mark]:
    """Draw a box to tick at death, and a blank that is headed `tally`."""
    death, rest = box.trimmed(left=PAD, right=0.4).columns(16, ..., gap=1)
    return [
        Shape(line([(box.x, box.y), (box.right, box.y)]), stroke="ink"),
        *_tick_box(death, "Dead", "red"),
        label(rest._replace(width=20), tally, STYLES["typed"], "soft", align="left"),
        Field(rest.trimmed(left=14), tally),
    ]


def _stalked_foot(box: Box) -> list[Mark]:
    """Draw a victim's two steps to the grave."""
    stalked, arrow, death = box.inset(PAD, 0).columns(23, ..., 16)
    return [
        Shape(line([(box.x, box.y), (box.right, box.y)]), stroke="ink"),
        *_tick_box(stalked, "Stalked", "ink"),
        icon("shoe-print", *arrow.centre, 4.6, "soft"),
        *_tick_box(death, "Dead", "red"),
    ]


def _tick_box(box: Box, title: str, colour: str) -> list[Mark]:
    square, words = box.columns(4.6, ..., gap=1.4)
    tick = square.inset(0, 1.4)
    return [
        Shape(rect(tick), "paper", colour, 0.6),
        label(words, title, STYLES["sign"], colour, align="left"),
        Field(tick, title, tick=True),
    ]


def _notes(box: Box, title: str) -> list[Mark]:
    """Draw a file's tab over lines to write on. The box's bottom edge serves as the last line."""
    count = max(1, int((box.height - 0.6) / LINE_PITCH))
    pitch = (box.height - 0.6) / count
    tab = line([(box.x, box.y), (box.x + 22.4, box.y), (box.x + 24.4, box.y + 1), (box.right, box.y + 1)])
    lines = "".join(f"M{box.x + PAD} {box.bottom - n * pitch:.2f}H{box.right - PAD}" for n in range(1, count))
    return [
        Shape(tab, stroke="ink"),
        label(
            box.trimmed(left=PAD, top=0.4)._replace(width=30, height=3.2), title, STYLES["typed"], "soft", align="left"
        ),
        Shape(lines, stroke="rule", weight=0.2),
        Field(box.trimmed(left=1, top=3.2, right=1), title),
    ]


def _escalation(box: Box, house: bool) -> list[Mark]:
    """Draw a box to tick for each depth there can be. The original rules go further, so they have a tally too."""
    inner = box.inset(PAD, 0)
    marks: list[Mark] = [
        Shape(line([(box.x, box.y), (box.right, box.y)]), stroke="ink"),
        label(inner, "Escalation", STYLES["typed"], "red", align="left"),
    ]
    levels = [str(level) for level in range(1, rules.DEPTHS[-1] + 1)] + ([] if house else ["+"])
    cells = inner.trimmed(left=17, top=1, bottom=1).even_columns(len(levels), gap=1)
    for n, (level, cell) in enumerate(zip(levels, cells, strict=True), 1):
        marks += [Shape(rect(cell), "paper", "ink"), label(cell, level, STYLES["sign"], "soft")]
        if house and n <= rules.HEAD_START:
            marks.append(slashes(*cell.centre, 6.4, colour="red"))
        else:
            marks.append(Field(cell, f"Escalation {level}", tick=level != "+"))
    return marks


def survivor_card(box: Box) -> list[Mark]:
    """Draw more lines for a character whose own card is full. Most kits are printed without backs."""
    return [Stamp(_survivor_card, box)]


def _survivor_card(box: Box) -> list[Mark]:
    band, name, file = box.rows(6, 8, ...)
    emblem, title = band.inset(PAD, 0).columns(4, 24, gap=1.4)
    return [
        Shape(rect(band), "tint", "ink"),
        icon("file-cabinet", *emblem.centre, 4.4, "red"),
        label(title, "Case file", STYLES["sign"], "red", align="left"),
        _hint("Name", name.trimmed(left=PAD, top=0.8)),
        *_notes(file, "Revelations"),
        Shape(rect(box), stroke="ink", weight=0.4),
    ]


def case_file(box: Box) -> list[Mark]:
    """Draw a card's back, which has more room for the characters who last."""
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
        *_notes(inner.trimmed(top=16, bottom=-4), "Continued"),
    ]
