"""The registry: a game is one folder, its templates and one line here."""

import re
from typing import Any

from matinee.base.errors import unknown
from matinee.contract.convention import ConventionGuide
from matinee.contract.game import Game
from matinee.games.air_force_one import AIR_FORCE_ONE
from matinee.games.slashfest import SLASHFEST
from matinee.games.snakes import SNAKES

GAMES: list[Game[Any]] = [
    SNAKES,
    SLASHFEST,
    AIR_FORCE_ONE,
]


def find_game(name: object) -> Game[Any]:
    """Find a game by its id or title, whatever the case, spacing and punctuation."""
    for game in GAMES:
        if _letters(str(name)) in (_letters(game.id), _letters(game.title)):
            return game
    raise unknown("game", name, (game.id for game in GAMES))


def convention_games() -> list[tuple[Game[Any], ConventionGuide[Any]]]:
    return [(game, game.convention) for game in GAMES if game.convention]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())
