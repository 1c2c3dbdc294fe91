"""The public functions for kits. Each parses what it is given, and uses a Roller of its own, so any thread may call."""

from matinee.base import seeds
from matinee.base.errors import MatineeError, warn_caller
from matinee.base.files import Location
from matinee.games import find_game
from matinee.kit.checking import check_kit, open_kit
from matinee.kit.reroll import reroll_parts
from matinee.kit.roller import Roller, parse_roll_options
from matinee.kit.saved import Kit


def roll(game: str, seed: str | int | None = None, **options: object) -> Kit:
    """Roll a kit. With no seed one is made up, and the kit records it."""
    found, roller = find_game(game), Roller()
    kit = roller.roll(found, seeds.given_or_invented(seed), parse_roll_options(found, options))
    warn_caller(roller.take_warnings())
    return kit.plain()


def reroll(kit: Kit, *paths: str) -> Kit:
    """Give a copy of a kit in which the parts at these paths, such as "cast/3", have been rolled again."""
    if not paths:
        raise MatineeError("Give at least one path to reroll. `matinee games` lists them.")
    roller = Roller()
    changed = reroll_parts(check_kit(kit, roller), paths, roller)
    warn_caller(roller.take_warnings())
    return changed.plain()


def load(path: Location) -> Kit:
    """Open a kit.json, or the folder that holds one, and check it against its game's rules."""
    return open_kit(path, Roller()).plain()
