"""The pocket kit: the rules, the cast, and a table sheet with boxes in place of the tokens."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, centred, icon, label, rect
from matinee.design.pieces import DrawnPage, Piece, Printable
from matinee.games.slashfest import rules
from matinee.games.slashfest.convention import NOTES
from matinee.games.slashfest.pages import reminders, sheets
from matinee.games.slashfest.pages.art import portraits
from matinee.games.slashfest.pages.art.ornament import drips, slashes
from matinee.games.slashfest.pages.characters import LINE_PITCH
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.records import Character, Rolled

PROMPTS = 5  # the cards of them that the table sheet has room for
_ACROSS, _DOWN = 3, 6
_ROOM_FOR_A_PORTRAIT = 52
_TEXT, _STRONG = replace(STYLES["card"], condenses=True), replace(STYLES["card-strong"], condenses=True)
_ASIDE = replace(_TEXT, face=STYLES["aside"].face)
_SIGN = replace(STYLES["sign"], size=11, tracking=0.03)


def _band(title: str, rolled: Rolled, box: Box) -> list[Mark]:
    sticker = box.inset(1.4).columns(..., 92)[1]
    return [
        Group([drips(box.width - 74, 0.3, 2)], box.x, box.bottom),
        Shape(rect(box), "band", "ink", 0.35),
        label(box.inset(4, 0), title, STYLES["banner"], "on-band", align="left"),
        Shape(rect(sticker, 1.4), "paper", "ink"),
        label(sticker.inset(2, 0), rolled.film.title, replace(STYLES["scrawl"], size=16), "red", field="title"),
    ]


def _tick(x: float, row: Box, words: str = "", colour: str = "ink") -> list[Mark]:
    square = Box(x, row.centre[1] - 2, 4, 4)
    return [Shape(rect(square), "paper", colour, 0.35), label(square, words, _SIGN, "soft")]


def _boxes(kind: rules.Type, house: bool, row: Box) -> Iterator[Mark]:
    """Draw what is ticked for a character: death, and a slasher's escalation or a victim's stalking."""
    yield from _tick(row.right - 11.4, row, colour="red")
    yield label(row, "Dead", _SIGN, "red", align="right")
    if kind == "slasher":
        for level in range(1, rules.DEPTHS[-1] + 1):
            x = row.x + 7.4 + 4.2 * level
            yield from _tick(x, row, str(level))
            if house and level <= rules.HEAD_START:
                yield slashes(x + 2, row.centre[1], 5, colour="red")
        yield label(row, "Slasher", _SIGN, "red", align="left")
        return
    yield label(row, "Victim", _SIGN, align="left")
    if house:
        yield from _tick(row.right - 29, row)
        yield label(row.trimmed(right=13.6), "Stalked", _SIGN, align="right")


def _file(house: bool, seat: int, character: Character, box: Box) -> Iterator[Mark]:
    has_portrait = box.height >= _ROOM_FOR_A_PORTRAIT
    foot, entry, notes = box.rows(5.2, 26 if has_portrait else 17.4, ...)
    is_slasher = character.type == "slasher"
    yield Shape(rect(foot), "tint" if is_slasher else "mist")
    yield Shape(rect(box), stroke="ink", weight=0.8 if is_slasher else 0.3)
    number, boxes = foot.trimmed(right=1.2).columns(5, ..., gap=1.2)
    yield Shape(rect(number), "band", "ink")
    yield label(number, str(seat), STYLES["sign"], "on-band")
    yield from _boxes(character.type, house, boxes)
    entry = entry.inset(1.4, 0).trimmed(top=0.6)
    if has_portrait:
        photo, entry = entry.columns(14, ..., gap=1.4)
        face = portraits.of(character.type, character.portrait, character.billing, character.description)
        yield centred(face, portraits.WIDTH, portraits.HEIGHT, photo)
    words = (
        Span(character.name, replace(STYLES["owner"], size=11.5)),
        Span(character.billing, _ASIDE, "red", gap=0)
        if has_portrait
        else Span(f"  {character.billing}", _ASIDE, "red"),
        Span(character.description, _TEXT, gap=0.2),
    )
    yield Text(entry, words, valign="middle", field=f"the description of {character.name}")
    count = max(1, int(notes.height / LINE_PITCH))
    lines = "".join(f"M{box.x + 1.4} {row.y:.2f}H{box.right - 1.4}" for row in notes.even_rows(count))
    yield Shape(lines, stroke="rule", weight=0.2)
    if is_slasher:
        tally = Box(box.right - 22, box.bottom - 5.6, 20.6, 4.4)
        yield Shape(rect(tally), "tint")
        yield label(tally.inset(1, 0), "Kills:", _SIGN, "red", align="left")


def _cast_page(house: bool, rolled: Rolled, cast: Sequence[tuple[int, Character]], box: Box) -> list[Mark]:
    top, body = box.rows(11, ..., gap=3.4)
    rows = body.even_rows(max(math.ceil(len(cast) / _ACROSS), 3), gap=1)
    cells = (cell for row in rows for cell in row.even_columns(_ACROSS, gap=1))
    files = (mark for (seat, who), cell in zip(cast, cells, strict=False) for mark in _file(house, seat, who, cell))
    return [*_band("The cast", rolled, top), *files]


def _cast(house: bool, rolled: Rolled) -> Printable:
    cast = [(seat, character) for seat, player in enumerate(rolled.players, 1) for character in player.characters]
    sides = math.ceil(len(cast) / (_ACROSS * _DOWN))
    size = _ACROSS * math.ceil(len(cast) / sides / _ACROSS)
    return [DrawnPage(partial(_cast_page, house, rolled, cast[n : n + size])) for n in range(0, len(cast), size)]


def _section(box: Box, title: str, note: str) -> tuple[list[Mark], Box]:
    heading, body = box.rows(6.4, ..., gap=1)
    words = Span(title, replace(STYLES["heading"], size=16)), Span(f"   {note}", _ASIDE, "soft")
    rule = Shape(f"M{box.x} {heading.bottom}H{box.right}", stroke="red", weight=0.5)
    return [Text(heading, words, valign="middle", field=title), rule], body


def _players(house: bool, rolled: Rolled, box: Box) -> Iterator[Mark]:
    cells = (cell for row in box.even_rows(math.ceil(len(rolled.players) / 3)) for cell in row.even_columns(3, gap=3))
    unarmed = rules.unarmed(rolled.sets()) if house else ()
    for seat, (player, cell) in enumerate(zip(rolled.players, cells, strict=False), 1):
        number, name, boxes = cell.columns(4.4, ..., 25)
        yield label(number, str(seat), STYLES["sign"], "red", align="left")
        yield label(name, player.name, STYLES["owner"], align="left", field="player's name")
        yield Shape(f"M{name.x} {name.bottom - 0.6}h{name.width - 1}", stroke="rule", weight=0.2)
        for n in range(rules.LOCATION_TOKENS + (seat - 1 in unarmed)):
            token, is_place = Box(boxes.x + 6.2 * n, cell.centre[1] - 2.8, 5.6, 5.6), n < rules.LOCATION_TOKENS
            yield Shape(rect(token, 1), "paper", "ink" if is_place else "red")
            yield icon("map-marker" if is_place else "run-fast", *token.centre, 4.4, "soft" if is_place else "red")


def _depths(rolled: Rolled, box: Box) -> Iterator[Mark]:
    caption, track = box.rows(5, ..., gap=1)
    yield label(caption, "Depth", STYLES["sign"], "red")
    for depth, cell in zip(range(rolled.depth, 0, -1), track.even_columns(rolled.depth, gap=1), strict=True):
        yield Shape(rect(cell, 1.4), "paper", "red" if depth == 1 else "ink", 0.5)
        yield label(cell, str(depth), STYLES["banner"], "red" if depth == 1 else "ink")


def _table_sheet(house: bool, rolled: Rolled, box: Box) -> list[Mark]:
    players_height = 7.4 + 7.4 * math.ceil(len(rolled.players) / 3)
    top, opening, players, places, prompts, endgame, credit = box.rows(11, 19, players_height, ..., 56, 24, 13, gap=3)
    premise, depths = opening.columns(..., 46, gap=4)
    setting = Span(f"{rolled.setting.name}. ", _STRONG, "red"), Span(rolled.setting.premise, STYLES["roomy"])
    marks = [*_band("Table sheet", rolled, top), Text(premise, setting, valign="middle", field="premise")]
    marks += _depths(rolled, depths)
    heading, body = _section(players, "Players", reminders.boxes_for_tokens(house, f"Player {rolled.first_player}"))
    marks += [*heading, *_players(house, rolled, body)]
    heading, body = _section(places, "Locations", "Tick each one that a scene has used, and pencil in who was there.")
    marks += heading
    cells = (
        cell
        for row in body.even_rows(max(math.ceil(len(rolled.locations) / 3), 1))
        for cell in row.even_columns(3, gap=2)
    )
    for place, cell in zip(rolled.locations, cells, strict=False):
        picture, words = cell.columns(8, ..., gap=1.4)
        marks += [
            icon(place.icon, picture.centre[0], cell.y + 4.6, 7.6, "red"),
            *_tick(cell.x + 2, cell.rows(9.6, 4)[1]),
        ]
        marks.append(Text(words, (Span(place.name, _STRONG), Span(place.detail, _TEXT, gap=0)), field=place.name))
    heading, body = _section(prompts, "Prompts", "If you are stuck for a revelation, answer one of these.")
    marks += heading
    for card, row in zip(rolled.prompts, body.even_rows(PROMPTS), strict=False):
        for words_, cell in zip((card.secret, card.talent, card.dread), row.even_columns(3, gap=3), strict=True):
            marks.append(Shape(f"M{cell.x} {cell.bottom}H{cell.right}", stroke="rule", weight=0.2))
            marks.append(label(cell, words_, _TEXT, align="left", field="prompt"))
    heading, body = _section(endgame, "The endgame", reminders.ENDGAME)
    marks += heading
    rounds = zip(reminders.endgame_rounds(house).items(), body.columns(..., 72, 50, gap=3), strict=True)
    for n, ((name, rule), cell) in enumerate(rounds, 1):
        marks.append(Text(cell, (Span(f"{n}. {name}. ", _STRONG, "red"), Span(rule, _TEXT))))
    notes = f"{rolled.content_notes(NOTES)} Agree how much stays off screen. "
    small_print = Span("Content notes: ", _STRONG), Span(notes, _TEXT), Span(reminders.CREDIT, _ASIDE, "soft")
    return [*marks, Text(credit.trimmed(top=-3), small_print, valign="bottom")]


def pieces(house: bool) -> dict[Piece, Callable[[Rolled], Printable]]:
    return {
        Piece("pocket-rules", "Rules", "players", "The whole game.", pocket=True): partial(sheets.pocket_rules, house),
        Piece("pocket-table", "Table sheet", "players", "Tokens, locations and prompts.", pocket=True): lambda rolled: [
            DrawnPage(partial(_table_sheet, house, rolled))
        ],
        Piece("pocket-cast", "The cast", "players", "A file for each character.", pocket=True): partial(_cast, house),
    }
