"""Rolled data in; the pieces of a Slash-fest kit out."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from matinee.design.picture import Span, barcode
from matinee.design.pieces import Deck, Face, Filling, Piece, Printable, PrintNotes, Sheet
from matinee.games.slashfest import length, rules
from matinee.games.slashfest.convention import NOTES
from matinee.games.slashfest.pages import cards, characters, sleeve, storyboard
from matinee.games.slashfest.pages.art import ornament
from matinee.games.slashfest.pages.example import play_example
from matinee.games.slashfest.pages.look import STYLES
from matinee.games.slashfest.pages.tokens import token
from matinee.games.slashfest.records import Rolled
from matinee.games.slashfest.rolling.roll import shorter

BLANKS: tuple[rules.Type, ...] = ("victim", "victim", "victim", "slasher")
_LOG_ROWS = 30
_MOST_LOG_PAGES = 4
_BLANK_LOCATIONS = 5  # at least; a large table gets one for every token that the suggestions don't cover
_SHARED = {"rules": rules, "length": length, "ornament": ornament, "rounds": cards.ENDGAME_ROUNDS}


def _sheet(name: str, rolled: Rolled, slots: dict[str, Filling] | None = None, **layout: object) -> Sheet:
    return Sheet(f"slashfest/{name}.html", {"film": rolled.film.title, **(slots or {})}, _SHARED | layout)


def _scenes(rolled: Rolled) -> int:
    return length.typical_scenes(rolled.sets(), rolled.kill_rule)


def start_here(rolled: Rolled, print_notes: PrintNotes) -> Sheet:
    scenes, cast = _scenes(rolled), [character for player in rolled.players for character in player.characters]
    slashers = [character for character in cast if character.type == "slasher"]
    stars = [*[character for character in cast if character.type == "victim"][:3], slashers[0]]
    pace: tuple[Span, ...]
    if scenes > length.VERY_LONG:
        pace = (Span("Warning: a very long game. ", STYLES["strong"], "red"), Span(shorter(rolled), STYLES["body"]))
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
        "command": print_notes.command,
    }
    return _sheet("start", rolled, slots, print_notes=print_notes.frame, notes=NOTES)


def _rules(rolled: Rolled) -> Printable:
    example = play_example()
    slots: dict[str, Filling] = {f"scene-{n}": partial(storyboard.frame, step) for n, step in enumerate(example, 1)}
    return [_sheet("rules", rolled, slots, depth=rolled.depth, kill_rule=rolled.kill_rule, example=example)]


def _mat(rolled: Rolled) -> Printable:
    slots: dict[str, Filling] = {
        "first": f"Player {rolled.first_player} starts.",
        "picture": partial(sleeve.cover, rolled.setting.icon),
    }
    return [_sheet("mat", rolled, slots, depth=rolled.depth)]


def _log(rolled: Rolled) -> Printable:
    pages = min(math.ceil(_scenes(rolled) / _LOG_ROWS), _MOST_LOG_PAGES)
    return [
        _sheet("log", rolled, numbers=range(n * _LOG_ROWS + 1, (n + 1) * _LOG_ROWS + 1), last=n == pages - 1)
        for n in range(pages)
    ]


def _deck(name: str, faces: Sequence[Face], back: Face) -> Deck:
    return Deck(name, faces, [back] * len(faces))


def _characters(rolled: Rolled) -> Deck:
    faces = [
        partial(characters.character_card, character, n, player.name)
        for n, player in enumerate(rolled.players, 1)
        for character in player.characters
    ]
    return _deck("Character", faces, characters.case_file)


def _blank_characters(rolled: Rolled) -> Deck:
    return _deck("Blank", [partial(characters.blank_card, kind) for kind in BLANKS], characters.case_file)


def _summaries(rolled: Rolled) -> Deck:
    return _deck(
        "Summary", [partial(cards.turn_summary, rolled.kill_rule)] * len(rolled.players), cards.endgame_summary
    )


def token_list(rolled: Rolled) -> list[tuple[str, str]]:
    """Each token's kind and note."""
    each = ("New location",) * rules.LOCATION_TOKENS + ("Pass",)
    own = [(kind, f"Player {n}") for n in range(1, len(rolled.players) + 1) for kind in each]
    return [
        *own,
        ("Your turn", "Pass it left"),
        ("Depth", "On the mat"),
        *[("Break", "On the mat")] * rules.BREAKS_IN_A_ROW,
    ]


def _tokens(rolled: Rolled) -> Deck:
    faces = [partial(token, *words) for words in token_list(rolled)]
    return Deck("Token", faces, faces, tokens=True)


def _locations(rolled: Rolled) -> Deck:
    faces = [partial(cards.location_card, location, n) for n, location in enumerate(rolled.locations)]
    return _deck("Location", faces, partial(cards.back, "Location"))


def blank_locations(rolled: Rolled) -> int:
    return max(_BLANK_LOCATIONS, rules.LOCATION_TOKENS * len(rolled.players) - len(rolled.locations))


def _blank_locations(rolled: Rolled) -> Deck:
    count = blank_locations(rolled)
    return _deck(
        "Own location", [partial(cards.blank_location, n) for n in range(count)], partial(cards.back, "Location")
    )


def _prompts(rolled: Rolled) -> Deck:
    return _deck(
        "Prompt", [partial(cards.prompt_card, card) for card in rolled.prompts], partial(cards.back, "Revelation")
    )


PIECES: dict[Piece, Callable[[Rolled], Printable]] = {
    Piece("rules", "Rules", "players", "The whole game, with an example."): _rules,
    Piece("table-mat", "Table mat", "players", "Depth, passes, breaks and the endgame."): _mat,
    Piece("scene-log", "Scene log", "players", "To keep the plot straight.", "optional", fillable=True): _log,
    Piece("characters", "Characters", "cards", "A set for each player.", fillable=True): _characters,
    Piece("turn-summaries", "Turn summaries", "cards", "One each."): _summaries,
    Piece("tokens", "Tokens and markers", "cards", "Location tokens, and the mat's markers."): _tokens,
    Piece("locations", "Locations", "cards", "Places that suit the setting."): _locations,
    Piece("prompts", "Revelation prompts", "cards", "For anyone who is stuck.", "optional"): _prompts,
    Piece(
        "blank-characters", "Blank characters", "cards", "To write your own.", "optional", fillable=True
    ): _blank_characters,
    Piece("blank-locations", "Blank locations", "cards", "To invent your own.", "optional"): _blank_locations,
}
