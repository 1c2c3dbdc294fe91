"""A kit: all that was rolled, as plain data, and its life as kit.json."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from matinee import seeds
from matinee.dice import EDITION, Dice
from matinee.errors import MatineeError, quoted
from matinee.game import Game
from matinee.games import find_game
from matinee.hosting import Share, Table
from matinee.jsonfile import read_json
from matinee.options import settle
from matinee.record import Record, convert

FORMAT = 1


@dataclass(frozen=True)
class Kit:
    """Made by `roll` or `load`. `options` and `rolled` are the dicts that kit.json shows."""

    game: str
    seed: str
    options: dict[str, Any]
    rolled: dict[str, Any]
    edition: int = EDITION
    table: dict[str, Any] | None = None  # in a pack

    def to_json(self) -> str:
        whole: dict[str, Any] = {"format": FORMAT, "edition": self.edition} | {"game": self.game, "seed": self.seed}
        whole |= ({"table": self.table} if self.table else {}) | {"options": self.options, "rolled": self.rolled}
        text = json.dumps(whole, indent=2, ensure_ascii=False)
        return _DICE.sub(lambda faces: json.dumps(json.loads(faces[0])), text) + "\n"


# A roll reads better on one line than a face to a line. Strings hold no raw line break, so none can match.
_DICE = re.compile(r"\[\n[\d,\s]+\]")


class _Saved(Record):
    format: int
    edition: int
    game: str
    seed: str | int
    options: dict[str, Any]
    rolled: dict[str, Any]
    table: Table | None = None


def roll(game: str, seed: str | int | None = None, **options: object) -> Kit:
    """Roll a kit. With no seed one is made up, and the kit records it."""
    return roll_with(find_game(game), seeds.invent() if seed is None else seeds.normalise(seed), options)


def roll_with(game: Game[Any], seed: str, options: Mapping[str, object], share: Share | None = None) -> Kit:
    settled = settle(game.options, options)
    if names := settled.get("names"):
        if options.get("players") is None:
            players = next(option for option in game.options if option.name == "players")
            settled["players"] = players.read("The number of --names", len(names))
        elif len(names) > settled["players"]:
            raise MatineeError(f"--names has {len(names)} names for {settled['players']} players. Leave --players out.")
    rolled = game.roll(Dice(seed, game.id), settled | {"share": share})
    return Kit(game.id, seed, settled, msgspec.json.decode(msgspec.json.encode(rolled)))


def sealed(kit: Kit, table: Table) -> Kit:
    """A kit at its table."""
    kit = replace(kit, table=msgspec.to_builtins(table))
    return replace(kit, table={**(kit.table or {}), "seal": _seal(kit)})


def _seal(kit: Kit) -> str:
    whole = (kit.game, kit.seed, kit.options, kit.rolled, {**(kit.table or {}), "seal": ""})
    return hashlib.sha256(msgspec.json.encode(whole, order="sorted")).hexdigest()[:16]


def is_edited(kit: Kit) -> bool:
    return kit.table is not None and kit.table.get("seal") != _seal(kit)


def load(path: str | os.PathLike[str]) -> Kit:
    """Open a kit.json, or the folder that holds one, and check it against its game's rules."""
    file = Path(path) / "kit.json" if os.path.isdir(path) else Path(path)  # noqa: PTH112 (never raises)
    data = read_json(file)
    try:
        if not isinstance(data, dict) or "format" not in data or "rolled" not in data:
            raise MatineeError('This is not a kit.json, which has the keys "format" and "rolled".')
        _check_version("format", data["format"], FORMAT)
        saved = convert(data, _Saved)
        _check_version("edition", saved.edition, EDITION)
        game = find_game(saved.game)
        kit = Kit(
            game.id,
            seeds.normalise(saved.seed),
            settle(game.options, saved.options),
            saved.rolled,
            saved.edition,
            msgspec.to_builtins(saved.table),
        )
        checked(kit)
    except MatineeError as error:
        raise MatineeError(f"{file}: {error}\nMend the file, or make a new one with `matinee kit`.") from None
    return kit


def checked(kit: Kit) -> Any:
    """The rolled data as its game's own types, if it keeps the game's rules."""
    game = find_game(kit.game)
    rolled = convert(kit.rolled, game.record)
    if faults := list(game.faults(rolled)):
        raise MatineeError("\n".join(faults))
    return rolled


def _check_version(key: str, number: object, newest: int) -> None:
    if isinstance(number, bool) or not isinstance(number, int) or number < 1:
        raise MatineeError(f"{key}: expected a whole number from 1, not {quoted(number)}.")
    if number > newest:
        raise MatineeError(f"This is {key} {number}, and this Matinee reads up to {newest}. Upgrade Matinee.")
