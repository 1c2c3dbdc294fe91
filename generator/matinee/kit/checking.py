"""From a kit.json, or a Kit that a program may have edited, to a checked kit."""

import os
from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from matinee.base import seeds
from matinee.base.errors import Fault, MatineeError, quoted, rules_broken
from matinee.base.files import Location, Upload
from matinee.base.jsonfile import MEND_THE_FILE, read_json
from matinee.base.record import convert
from matinee.contract.game import Game
from matinee.games import find_game, game_from
from matinee.kit.content_file import saved_faults
from matinee.kit.parts import leaves
from matinee.kit.roller import Roller
from matinee.kit.saved import FORMAT, CheckedKit, Kit, Saved

LONGEST_LIST, MOST_VALUES = 1000, 50_000  # a rolled kit has at most 252, and about 5,000


class TooNew(MatineeError):
    """A file that a later Matinee wrote."""


def kit_file(path: Location) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise MatineeError(f"Expected the path of a kit.json, not {quoted(path)}.")
    return Path(path) / "kit.json" if os.path.isdir(path) else Path(path)  # noqa: PTH112 (never raises)


def open_kit(path: Location | Upload, roller: Roller) -> CheckedKit:
    """Open a kit.json, or the folder that holds one."""
    file = path if isinstance(path, Upload) else kit_file(path)
    data = read_json(file)
    try:
        return check_data(data, roller)
    except MatineeError as error:
        advice = "" if isinstance(error, TooNew) else MEND_THE_FILE
        raise error.reworded(f"{file}: ", advice) from None


def check_kit(kit: Kit, roller: Roller) -> CheckedKit:
    if not isinstance(kit, Kit):
        raise MatineeError(f"Expected a Kit from matinee.roll or matinee.load, not {quoted(kit)}.")
    return check_data(kit.to_dict(), roller)


def check_data(data: object, roller: Roller) -> CheckedKit:
    """Check what a kit.json holds against its game's types and rules."""
    if not isinstance(data, dict) or "format" not in data or "rolled" not in data:
        raise MatineeError('This is not a kit.json, which has the keys "format" and "rolled".')
    _check_version("format", data["format"], FORMAT)
    saved = convert({key: value for key, value in data.items() if key != "$schema"}, Saved)  # that key is for editors
    game = _game_of(saved)
    _check_version("edition", saved.edition, game.newest_edition)
    seed, options = seeds.normalise(saved.seed), game.options.parse(saved.options)
    _check_size(saved.rolled)
    rolled = convert(saved.rolled, game.record)
    faults = list(game.faults(rolled))
    if saved.content and game.content:
        faults += saved_faults(saved.content, game.content, roller.tables(game, saved.edition))
    if faults:
        raise rules_broken(faults)
    return CheckedKit(
        game,
        seed,
        saved.edition,
        options,
        rolled,
        saved.table,
        saved.content,
        saved.rerolls,
        saved.history,
        _dealt(saved),
    )


def _game_of(saved: Saved) -> Game[Any]:
    if not saved.source:
        return find_game(saved.game)
    try:
        return game_from(saved.source)
    except MatineeError as error:
        raise rules_broken([Fault(error.message, "source")]) from None


def _dealt(saved: Saved) -> dict[str, str] | None:
    try:
        return msgspec.json.decode(saved.dealt, type=dict[str, str]) if saved.dealt else None
    except (msgspec.DecodeError, UnicodeError):
        raise rules_broken([Fault("this has been damaged. Delete it, and the kit will open.", "dealt")]) from None


def _check_size(rolled: Mapping[str, object]) -> None:
    for path, value in rolled.items():
        if isinstance(value, list) and len(value) > LONGEST_LIST:
            raise rules_broken([Fault(f"it has {len(value):,} entries, and the limit is {LONGEST_LIST:,}.", path)])
    if any(islice(leaves(rolled), MOST_VALUES, None)):
        raise rules_broken([Fault(f"it has more than {MOST_VALUES:,} values, which is the limit.", "rolled")])


def _check_version(key: str, number: object, newest: int) -> None:
    if isinstance(number, bool) or not isinstance(number, int) or number < 1:
        raise rules_broken([Fault(f"expected a whole number from 1, not {quoted(number)}.", key)])
    if number > newest:
        raise TooNew(f"This is {key} {number}, and this Matinee reads up to {newest}. Upgrade Matinee.")
