"""Rolled data in; the pieces of a Slash-fest kit out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from matinee.design.pieces import Deck, Piece, Printable
from matinee.games.slashfest import rules
from matinee.games.slashfest.pages import cards, characters, pocket, sheets
from matinee.games.slashfest.pages.tokens import token
from matinee.games.slashfest.records import Rolled

BLANKS: tuple[rules.Type, ...] = ("victim", "victim", "victim", "slasher")
CASE_FILES = 2  # for each player
_BLANK_LOCATIONS = 5  # at least; a large table gets one for every token that the suggestions don't cover


def _characters(house: bool, rolled: Rolled) -> Deck:
    faces = [
        partial(characters.character_card, character, n, player.name, house)
        for n, player in enumerate(rolled.players, 1)
        for character in player.characters
    ]
    names = [character.name for player in rolled.players for character in player.characters]
    return Deck.with_back("Character", faces, characters.case_file, names)


def _case_files(rolled: Rolled) -> Deck:
    return Deck.with_back(
        "Case file", [characters.survivor_card] * CASE_FILES * len(rolled.players), characters.case_file
    )


def _blank_characters(house: bool, rolled: Rolled) -> Deck:
    return Deck.with_back(
        "Blank", [partial(characters.blank_card, kind, house) for kind in BLANKS], characters.case_file, BLANKS
    )


def _summaries(house: bool, rolled: Rolled) -> Deck:
    faces = [partial(cards.turn_summary, rolled.kill_rule, house)] * len(rolled.players)
    return Deck.with_back("Summary", faces, partial(cards.endgame_summary, house))


def token_list(house: bool, rolled: Rolled) -> list[tuple[str, str]]:
    """List each token's kind and the note under it."""
    each = ("New location",) * rules.LOCATION_TOKENS + ("Pass",)
    owned = [(n, kind) for n in range(1, len(rolled.players) + 1) for kind in each]
    owned += [(n + 1, "Close call") for n in rules.unarmed(rolled.sets()) if house]
    first = [(kind, f"Player {n}") for n, kind in owned if n <= rolled.dealt]
    if rolled.is_any_film and house:  # anyone may be without a slasher, but somebody has one
        first = [token for token in first if token[0] != "Close call"]
        first += [("Close call", "If no slasher")] * (len(rolled.players) - 1)
    late = [(kind, f"Player {n}") for n, kind in sorted(owned) if n > rolled.dealt]
    return [*first, ("Your turn", "Pass it left"), ("Depth", "On the mat"), *late]


def _tokens(house: bool, rolled: Rolled) -> Deck:
    listed = token_list(house, rolled)
    faces = [partial(token, *words) for words in listed]
    return Deck("Token", faces, faces, tokens=True, titles=[" ".join(words) for words in listed])


def _locations(rolled: Rolled) -> Deck:
    faces = [partial(cards.location_card, location, n) for n, location in enumerate(rolled.locations)]
    return Deck.with_back("Location", faces, partial(cards.back, "Location"), [at.name for at in rolled.locations])


def blank_locations(rolled: Rolled) -> int:
    """Count the blank location cards that this table needs."""
    return max(_BLANK_LOCATIONS, rules.LOCATION_TOKENS * len(rolled.players) - len(rolled.locations))


def _blank_locations(rolled: Rolled) -> Deck:
    faces = [partial(cards.blank_location, n) for n in range(blank_locations(rolled))]
    return Deck.with_back("Own location", faces, partial(cards.back, "Location"))


def _prompts(rolled: Rolled) -> Deck:
    faces = [partial(cards.prompt_card, card) for card in rolled.prompts]
    return Deck.with_back("Prompt", faces, partial(cards.back, "Revelation"), [card.secret for card in rolled.prompts])


def _with_latecomers(make: Callable[[Rolled], Printable], rolled: Rolled) -> Printable:
    """Make a piece. If it is a deck, note how many cards each latecomer has added to its end."""
    if not isinstance(made := make(rolled), Deck) or rolled.dealt == len(rolled.players):
        return made
    decks = (make(rolled.with_only(players)) for players in range(rolled.dealt, len(rolled.players) + 1))
    sizes = [len(deck.faces) for deck in decks if isinstance(deck, Deck)]
    return replace(made, late=[after - before for before, after in pairwise(sizes)])


def pieces(house: bool) -> dict[Piece, Callable[[Rolled], Printable]]:
    makers: dict[Piece, Callable[[Rolled], Printable]] = {
        Piece("rules", "Rules", "players", "The whole game, with an example.", boxed=True, overleaf=True): partial(
            sheets.rules_sheets, house
        ),
        Piece("table-mat", "Table mat", "players", "Depth, turns and the endgame.", boxed=True): partial(
            sheets.table_mat, house
        ),
        Piece("scene-log", "Scene log", "players", "To keep the plot straight.", "optional", fillable=True): partial(
            sheets.scene_log, house
        ),
        Piece("characters", "Characters", "cards", "A set for each player.", fillable=True): partial(
            _characters, house
        ),
        Piece("case-files", "Case files", "cards", "More lines, for the characters who last."): _case_files,
        Piece("turn-summaries", "Turn summaries", "cards", "One each.", boxed=True): partial(_summaries, house),
        Piece("tokens", "Tokens and markers", "cards", "The players' tokens, and the mat's.", boxed=True): partial(
            _tokens, house
        ),
        Piece("locations", "Locations", "cards", "Places that suit the setting."): _locations,
        Piece("prompts", "Revelation prompts", "cards", "For anyone who is stuck.", "optional", boxed=True): _prompts,
        Piece(
            "blank-characters", "Blank characters", "cards", "To write your own.", "optional", fillable=True, boxed=True
        ): partial(_blank_characters, house),
        Piece("blank-locations", "Blank locations", "cards", "To invent your own.", "optional"): _blank_locations,
    }
    return {piece: partial(_with_latecomers, make) for piece, make in makers.items()} | pocket.pieces(house)
