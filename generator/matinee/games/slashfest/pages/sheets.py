"""Rolled data in; the sheets of a Slash-fest kit out."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from matinee.base.errors import spell
from matinee.design.contents import print_note_slots, short_contents
from matinee.design.picture import Span, barcode
from matinee.design.pieces import Filling, Printable, PrintNotes, Sheet, TemplateFolder
from matinee.games.slashfest import length, rules
from matinee.games.slashfest.convention import NOTES
from matinee.games.slashfest.pages import cards, sleeve, storyboard
from matinee.games.slashfest.pages.art import ornament
from matinee.games.slashfest.pages.example import play_example
from matinee.games.slashfest.pages.look import STYLES, THEME
from matinee.games.slashfest.records import Rolled
from matinee.games.slashfest.rolling.roll import shorter

_LOG_ROWS = 30
_MOST_LOG_PAGES = 4
_TEMPLATES = TemplateFolder(
    "slashfest", {"rules": rules, "length": length, "ornament": ornament, "rounds": cards.ENDGAME_ROUNDS}
)


def _masthead(rolled: Rolled) -> dict[str, Filling]:
    return {"film": rolled.film.title}


def _scenes(rolled: Rolled) -> int:
    return length.typical_scenes(rolled.sets(), rolled.kill_rule)


def start_here(rolled: Rolled, print_notes: PrintNotes) -> Sheet:
    scenes = _scenes(rolled)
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
        pace = (Span("Short of time? Vote to skip to the endgame.", STYLES["aside"], "soft"),)
    slots: dict[str, Filling] = {
        "tagline": rolled.film.tagline,
        "cover": partial(sleeve.cover, rolled.setting.icon),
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
    slots |= _masthead(rolled) | print_note_slots(print_notes, short_contents(print_notes, THEME, STYLES["sign"], 6.7))
    return replace(_start(print_notes.cutting), slots=slots, large_only={"contents": print_notes.contents[1:]})


def _start(cutting: str) -> Sheet:
    return _TEMPLATES.sheet("start", {}, cutting=cutting, notes=NOTES)


def rules_sheet(rolled: Rolled) -> Printable:
    example = play_example()
    slots: dict[str, Filling] = {f"scene-{n}": partial(storyboard.frame, step) for n, step in enumerate(example, 1)}
    return [
        _TEMPLATES.sheet(
            "rules", _masthead(rolled) | slots, depth=rolled.depth, kill_rule=rolled.kill_rule, example=example
        )
    ]


def table_mat(rolled: Rolled) -> Printable:
    slots: dict[str, Filling] = {
        "first": f"Player {rolled.first_player} starts.",
        "picture": partial(sleeve.cover, rolled.setting.icon),
    }
    return [_TEMPLATES.sheet("mat", _masthead(rolled) | slots, depth=rolled.depth)]


def scene_log(rolled: Rolled) -> Printable:
    pages = min(math.ceil(_scenes(rolled) / _LOG_ROWS), _MOST_LOG_PAGES)
    return [replace(page, slots=_masthead(rolled)) for page in _log_pages(pages)]


def _log_pages(count: int) -> Iterator[Sheet]:
    for n in range(count):
        yield _TEMPLATES.sheet(
            "log", {}, numbers=range(n * _LOG_ROWS + 1, (n + 1) * _LOG_ROWS + 1), last=n == count - 1
        )


def blanks(cutting: str) -> Iterator[Sheet]:
    yield _start(cutting)
    for depth, kill_rule in product(rules.DEPTHS, (False, True)):
        yield _TEMPLATES.sheet("rules", {}, depth=depth, kill_rule=kill_rule, example=play_example())
        yield _TEMPLATES.sheet("mat", {}, depth=depth)
    for count in range(1, _MOST_LOG_PAGES + 1):
        yield from _log_pages(count)
