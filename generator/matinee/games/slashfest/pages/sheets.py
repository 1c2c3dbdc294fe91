"""Rolled data in; the sheets of a Slash-fest kit out."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from matinee.base.errors import spell
from matinee.design.contents import print_note_slots, short_contents
from matinee.design.picture import Box, Group, Mark, Span, barcode
from matinee.design.pieces import Filling, Printable, PrintNotes, Sheet, TemplateFolder, shared
from matinee.games.slashfest import length, rules
from matinee.games.slashfest.convention import NOTES
from matinee.games.slashfest.pages import reminders, seating, sleeve, storyboard
from matinee.games.slashfest.pages.art import ornament
from matinee.games.slashfest.pages.example import play_example
from matinee.games.slashfest.pages.look import STYLES, THEME
from matinee.games.slashfest.records import ANY_DEPTH, Rolled
from matinee.games.slashfest.rolling.roll import shorter

_CUTTING = "Agree how much stays off screen. Anyone may say “cut” to skip or change a moment."
_LOG_ROWS = 30
_MOST_LOG_PAGES = 4
_TEMPLATES = TemplateFolder(
    "slashfest", {"rules": rules, "length": length, "ornament": ornament, "reminders": reminders, "pocket": False}
)


def _masthead(rolled: Rolled) -> dict[str, Filling]:
    return {"film": rolled.film.title, "drips": shared(_drips, 0.55, 2)}


def _drips(size: float, start: int, box: Box) -> list[Mark]:
    """They are drawn over the sheet, so that one blank serves kits with blood and without."""
    return [Group([ornament.drips(box.width, size, start)], box.x, box.y)]


def _scenes(house: bool, rolled: Rolled) -> int:
    return length.typical_scenes(rolled.sets(), rolled.kill_rule, house=house)


def start_here(house: bool, rolled: Rolled, print_notes: PrintNotes) -> Sheet:
    scenes = _scenes(house, rolled)
    cast = [character for player in rolled.players for character in player.characters]
    slashers = [character for character in cast if character.type == "slasher"]
    victims = [character for character in cast if character.type == "victim"]
    stars = [*victims[:3], slashers[0]]
    pace: tuple[Span, ...]
    if scenes > length.VERY_LONG:
        pace = (
            Span("Warning: a very long game. ", STYLES["strong"], "red"),
            Span(spell(shorter(rolled)), STYLES["body"]),
        )
    else:
        edition = "This kit adds house rules of ours, marked †." if house else "This kit has the original rules."
        pace = (Span(edition, STYLES["aside"], "soft"),)
    slots: dict[str, Filling] = {
        "notes": (Span(f"{rolled.content_notes(NOTES)} {_CUTTING}", replace(STYLES["body"], floor=7)),),
        "tagline": rolled.film.tagline,
        "cover": partial(sleeve.cover, rolled.setting.icon, stars),
        "spine": partial(sleeve.spine, rolled.film.title),
        "setting": rolled.setting.name,
        "premise": rolled.setting.premise,
        "stills": partial(sleeve.stills, stars),
        "players": str(len(rolled.players)),
        "depth": str(rolled.depth),
        "slashers": str(len(slashers)),
        "first": f"Player {rolled.first_player}",
        "running-time": f"About {scenes} scenes and the endgame: {length.running_time(scenes, len(rolled.players))}",
        "pace": pace,
        "barcode": partial(barcode, rolled.film.title),
    }
    slots |= {"film": rolled.film.title, "drips": shared(_drips, 0.62, 0)}
    slots |= print_note_slots(print_notes, short_contents(print_notes, THEME, STYLES["sign"], 6.7))
    return replace(
        _start(print_notes.cutting, boxed=print_notes.boxed, house=house),
        slots=slots,
        large_only={"contents": print_notes.contents[1:]},
    )


def _start(cutting: str, *, boxed: bool, house: bool) -> Sheet:
    return _TEMPLATES.sheet("start", {}, cutting=cutting, boxed=boxed, close_calls=boxed and house)


def rules_sheets(house: bool, rolled: Rolled) -> Printable:
    frames = {f"scene-{n}": partial(storyboard.frame, step) for n, step in enumerate(play_example(house), 1)}
    return [
        replace(_rules(house, rolled.kill_rule), slots=_masthead(rolled)),
        replace(_more_rules(house), slots=_masthead(rolled) | frames),
    ]


def _rules(house: bool, kill_rule: bool) -> Sheet:
    return _TEMPLATES.sheet("rules", {}, house=house, kill_rule=kill_rule)


def _more_rules(house: bool) -> Sheet:
    return _TEMPLATES.sheet("more_rules", {}, house=house, example=play_example(house))


def pocket_rules(house: bool, rolled: Rolled) -> Printable:
    return [replace(_pocket(house, rolled.kill_rule), slots=_masthead(rolled))]


def _pocket(house: bool, kill_rule: bool) -> Sheet:
    return _TEMPLATES.sheet("pocket", {}, house=house, kill_rule=kill_rule, pocket=True)


def table_mat(house: bool, rolled: Rolled) -> Printable:
    slots: dict[str, Filling] = {
        "players": partial(seating.turn_order, rolled),
        "picture": partial(sleeve.cover, rolled.setting.icon, ()),
    }
    return [_TEMPLATES.sheet("mat", _masthead(rolled) | slots, house=house, depth=rolled.depth)]


def scene_log(house: bool, rolled: Rolled) -> Printable:
    pages = min(math.ceil(_scenes(house, rolled.with_only(rolled.dealt)) / _LOG_ROWS), _MOST_LOG_PAGES)
    return [replace(page, slots=_masthead(rolled)) for page in _log_pages(pages)]


def _log_pages(count: int) -> Iterator[Sheet]:
    for n in range(count):
        yield _TEMPLATES.sheet(
            "log", {}, numbers=range(n * _LOG_ROWS + 1, (n + 1) * _LOG_ROWS + 1), last=n == count - 1
        )


def blanks(cutting: str) -> Iterator[Sheet]:
    yield _start(cutting, boxed=False, house=False)
    for house in (True, False):
        yield _start(cutting, boxed=True, house=house)
        yield _more_rules(house)
        yield from (page(house, kill_rule) for page in (_rules, _pocket) for kill_rule in (False, True))
        yield _TEMPLATES.sheet("mat", {}, house=house, depth=ANY_DEPTH)
        for depth in rules.DEPTHS:
            yield _TEMPLATES.sheet("mat", {}, house=house, depth=depth)
    for count in range(1, _MOST_LOG_PAGES + 1):
        yield from _log_pages(count)
