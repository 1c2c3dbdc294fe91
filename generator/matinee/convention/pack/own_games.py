"""Bringing games that are made of data files into an event."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from msgspec import structs

from matinee.base.files import Location, Upload
from matinee.convention.desk.changes import NewGame
from matinee.convention.event import naming
from matinee.games import names_a_path, read_game


def new_game(path: Location | Upload, warn: Callable[[str], None]) -> NewGame:
    """People may sign up for the game by its title, or by its folder's name."""
    game = read_game(path, warn)
    assert game.source
    (offer,) = naming.offers_of([game]).values()
    return NewGame(structs.replace(offer, other_names=(game.id, Path(str(path)).resolve().stem)), game.source)


def games_named(names: Iterable[str], folder: Path, warn: Callable[[str], None]) -> Mapping[str, NewGame]:
    """Read each name that is a game's folder or zip. A name that is not a whole path is looked for in `folder`."""
    games = {}
    for name in (name for name in names if name and "\0" not in name):
        path = folder / name
        is_there = os.path.exists(path if names_a_path(name) else path / "game.toml")  # noqa: PTH110 (never raises)
        if is_there or re.match(r"\.\.?[/\\]", name):
            games[name] = new_game(path, warn)
    return games
