"""The public functions for kits. Each parses what it is given, and uses a Roller of its own, so any thread may call."""

from pathlib import Path

from matinee.base import seeds
from matinee.base.errors import MatineeError, warn_caller
from matinee.base.files import Location
from matinee.games import open_game
from matinee.kit.checking import check_kit, open_kit
from matinee.kit.editing import reroll_parts, with_content_file
from matinee.kit.history import roll_after
from matinee.kit.roller import Roller
from matinee.kit.saved import Kit


def roll(game: Location, seed: str | int | None = None, *, avoid: object = None, **options: object) -> Kit:
    """Roll a kit. With no seed one is made up, and the kit records it.

    `game` is a game's id or title, or the folder of a game that is made of data files.
    `avoid` gives earlier kits not to repeat: a Kit, a kit.json or a folder of them, or a list of any of these.
    """
    roller = Roller()
    kit, _ = roll_after(open_game(game, roller.warn), seeds.given_or_invented(seed), options, avoid, roller)
    warn_caller(roller.take_warnings())
    return kit.plain()


def reroll(kit: Kit, *paths: str, content: Location | None = None) -> Kit:
    """Give a copy of a kit in which the parts at these paths, such as "cast/3", have been rolled again.

    A `content` file is added to the kit first, and its edits are kept.
    """
    if not paths and content is None:
        raise MatineeError("Give at least one path to reroll. `matinee games` lists them.")
    roller = Roller()
    changed = reroll_parts(with_content_file(check_kit(kit, roller), content, roller), paths, roller)
    warn_caller(roller.take_warnings())
    return changed.plain()


def load(path: Location) -> Kit:
    """Open a kit.json, or the folder that holds one, and check it against its game's rules."""
    return open_kit(path, Roller()).plain()


def new(folder: Location) -> Path:
    """Write a small game of data files in a new folder, to change into your own."""
    from matinee.games.from_data.files import write_starter

    return write_starter(folder)
