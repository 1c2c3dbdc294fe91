"""A kit: all that was rolled, as plain data, and its life as kit.json."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from matinee.base import seeds
from matinee.base.dice import EDITION, Dice
from matinee.base.errors import MatineeError, caught_warnings, quoted
from matinee.base.jsonfile import read_json
from matinee.base.options import CONTENT, settle
from matinee.base.record import Record, convert
from matinee.contract.content import Content, ContentFile
from matinee.contract.convention import Share, Table
from matinee.contract.game import Game
from matinee.games import find_game

FORMAT = 1
_UPGRADE = "Upgrade Matinee."


@dataclass(frozen=True)
class Kit:
    """Made by `roll` or `load`. Its dicts are those that kit.json shows."""

    game: str
    seed: str
    options: dict[str, Any]
    rolled: dict[str, Any]
    edition: int = EDITION
    table: dict[str, Any] | None = None  # in a pack
    content: dict[str, Any] | None = None  # the entries of a content file
    rerolls: list[dict[str, str]] = field(default_factory=list)

    def to_json(self) -> str:
        whole: dict[str, Any] = {"format": FORMAT, "edition": self.edition, "game": self.game, "seed": self.seed}
        whole |= {"options": self.options, "rolled": self.rolled}
        whole |= {key: value for key in ("table", "rerolls", "content") if (value := getattr(self, key))}
        text = json.dumps(whole, indent=2, ensure_ascii=False)
        return _DICE.sub(lambda faces: json.dumps(json.loads(faces[0])), text) + "\n"


# A roll reads better on one line than a face to a line. Strings hold no raw line break, so none can match.
_DICE = re.compile(r"\[\n[\d,\s]+\]")


class Rerolled(Record):
    path: str
    was: str  # a digest of what it replaced, so that it doesn't come back


class Saved(Record):
    """A kit.json."""

    format: int
    edition: int
    game: str
    seed: str | int
    options: dict[str, Any]
    rolled: dict[str, Any]
    table: Table | None = None
    rerolls: list[Rerolled] = []  # noqa: RUF012 (msgspec copies it)
    content: ContentFile | None = None


def as_data(record: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(record))


def roll(game: str, seed: str | int | None = None, **options: object) -> Kit:
    """Roll a kit. With no seed one is made up, and the kit records it."""
    found = find_game(game)
    seed = seeds.invent() if seed is None else seeds.normalise(seed)
    return roll_with(found, seed, options, read_own_content(found, options))


def read_own_content(game: Game[Any], options: Mapping[str, object]) -> ContentFile | None:
    if options.get("content") is None or game.content is None:
        return None
    from matinee.kit.content_file import read_content

    return read_content(CONTENT.read(CONTENT.flag, options["content"]), game.content)


def roll_with(
    game: Game[Any], seed: str, options: Mapping[str, object], content: ContentFile | None, share: Share | None = None
) -> Kit:
    settled: dict[str, Any] = settle(game.options, options) | ({"content": content.file} if content else {})
    if settled.get("content_only") and not content:
        raise MatineeError("--content-only needs --content FILE.")
    if names := settled.get("names"):
        if options.get("players") is None:
            players = next(option for option in game.options if option.name == "players")
            settled["players"] = players.read("The number of --names", len(names))
        elif len(names) > settled["players"]:
            raise MatineeError(f"--names has {len(names)} names for {settled['players']} players. Leave --players out.")
    kit = Kit(game.id, seed, settled, {}, content=as_data(content))
    return replace(kit, rolled=as_data(game.roll(Dice(seed, game.id), sources(kit) | {"share": share})))


def sources(kit: Kit) -> dict[str, Any]:
    """The options as a game's roll takes them, with the content's entries in place of its file's name."""
    game, content = find_game(kit.game), None
    if game.content:
        saved = convert(kit.content, ContentFile) if kit.content else ContentFile("", [])
        content = Content(game.content, saved.file, saved.entries, kit.options["content_only"])
    return kit.options | {"content": content, "share": None}


def sealed(kit: Kit, table: Table) -> Kit:
    """A kit at its table."""
    kit = replace(kit, table=as_data(table))
    return replace(kit, table={**(kit.table or {}), "seal": _seal(kit)})


def _seal(kit: Kit) -> str:
    whole = (kit.game, kit.seed, kit.options, kit.rolled, {**(kit.table or {}), "seal": ""})
    return hashlib.sha256(msgspec.json.encode(whole, order="sorted")).hexdigest()[:16]


def is_edited(kit: Kit) -> bool:
    """Whether it differs from what its seed and options roll, or from what its pack rolled."""
    if kit.table:
        return bool(kit.table.get("seal") != _seal(kit))
    game = find_game(kit.game)
    try:
        with caught_warnings():
            return bool(game.roll(Dice(kit.seed, game.id), sources(kit)) != checked(kit))
    except MatineeError:  # its options were edited, and now roll nothing
        return True


def kit_file(path: str | os.PathLike[str]) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise MatineeError(f"Expected the path of a kit.json, not {quoted(path)}.")
    return Path(path) / "kit.json" if os.path.isdir(path) else Path(path)  # noqa: PTH112 (never raises)


def load(path: str | os.PathLike[str]) -> Kit:
    """Open a kit.json, or the folder that holds one, and check it against its game's rules."""
    file = kit_file(path)
    data = read_json(file)
    try:
        if not isinstance(data, dict) or "format" not in data or "rolled" not in data:
            raise MatineeError('This is not a kit.json, which has the keys "format" and "rolled".')
        _check_version("format", data["format"], FORMAT)
        data.pop("$schema", None)  # for an editor
        saved = convert(data, Saved)
        _check_version("edition", saved.edition, EDITION)
        game = find_game(saved.game)
        if saved.content and game.content:
            from matinee.kit.content_file import check_saved

            check_saved(saved.content, game.content)
        extras = map(as_data, (saved.table, saved.content, saved.rerolls))
        kit = Kit(
            game.id,
            seeds.normalise(saved.seed),
            settle(game.options, saved.options),
            saved.rolled,
            saved.edition,
            *extras,
        )
        checked(kit)
    except MatineeError as error:
        advice = "" if str(error).endswith(_UPGRADE) else "\nMend the file, or make a new one with `matinee kit`."
        raise MatineeError(f"{file}: {error}{advice}") from None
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
        raise MatineeError(f"This is {key} {number}, and this Matinee reads up to {newest}. {_UPGRADE}")
