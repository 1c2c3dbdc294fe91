"""The games: Matinee's own, those that other packages have installed, and those that are folders of data files."""

import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import Any

from matinee.base.errors import MatineeError, MatineeWarning, unknown
from matinee.base.files import Location, Upload
from matinee.contract.convention import ConventionGuide
from matinee.contract.game import Game
from matinee.contract.source import Source
from matinee.games.air_force_one import AIR_FORCE_ONE
from matinee.games.slashfest import SLASHFEST
from matinee.games.snakes import SNAKES

GAMES: list[Game[Any]] = [SNAKES, SLASHFEST, AIR_FORCE_ONE]


def _installed() -> Iterator[Game[Any]]:
    """Load the games that other packages offer. One that is broken must not stop the others."""
    from importlib.metadata import entry_points

    for point in sorted(entry_points(group="matinee.games"), key=lambda point: point.name):
        try:
            if not isinstance(game := point.load(), Game):
                raise TypeError(f"{point.value} is not a Game")
            if _registered(game.id) or _registered(game.title):
                raise TypeError("another game has its id or its title")
        except Exception as error:
            warnings.warn(f"The installed game {point.name} is left out: {error}.", MatineeWarning, stacklevel=1)
        else:
            yield game


def _registered(name: object) -> Game[Any] | None:
    return next((game for game in GAMES if _letters(str(name)) in (_letters(game.id), _letters(game.title))), None)


def find_game(name: object) -> Game[Any]:
    """Find a game by its id or title, whatever the case, spacing and punctuation. This never reads the disk."""
    if game := _registered(name):
        return game
    raise unknown("game", name, (game.id for game in GAMES))


def names_a_path(name: object) -> bool:
    return isinstance(name, os.PathLike) or bool(re.search(r"^[.~/\\]|^\w:[/\\]|/$|\.(zip|toml)$", str(name)))


def open_game(name: object, warn: Callable[[str], None]) -> Game[Any]:
    """Find a game that the user has named, which may be a folder of data files or a zip of one."""
    if isinstance(name, str | os.PathLike) and (names_a_path(name) or (not _registered(name) and os.path.exists(name))):  # noqa: PTH110 (never raises)
        return read_game(name, warn)
    return find_game(name)


def read_game(path: Location | Upload, warn: Callable[[str], None]) -> Game[Any]:
    from matinee.games.from_data.files import read_source  # late: few runs need its libraries

    try:
        source, doubts = read_source(path)
        game = game_from(source, doubts.append)
    except MatineeError as error:
        raise error.reworded(f"{path}: ") from None
    for doubt in doubts:
        warn(f"{path}: {doubt}")
    return game


def game_from(source: Source, warn: Callable[[str], None] = lambda doubt: None) -> Game[Any]:
    from matinee.games.from_data.factory import made_from

    game, doubts = made_from(source)
    if taken := _registered(game.id):
        raise MatineeError(f"game.toml, title: Matinee already has the game {taken.title}. Choose another title.")
    for doubt in doubts:
        warn(doubt)
    return game


def convention_games() -> list[tuple[Game[Any], ConventionGuide[Any]]]:
    return [(game, game.convention) for game in GAMES if game.convention]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


if sys.platform != "emscripten":  # the static site has no other packages
    for _game in _installed():
        GAMES.append(_game)
