"""Rolling one part of a saved kit again."""

import hashlib
import os
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError, quoted, unknown
from matinee.contract.game import Reroll
from matinee.games import find_game
from matinee.kit.saved import Kit, as_data, checked, kit_file, load, sources
from matinee.publish.folder import explained, write_all

_TRIES = 40


def reroll(kit: Kit, path: str) -> Kit:
    """The same kit and path always give the same result, and never one that the part has had while there is another."""
    game = find_game(kit.game)
    steps = re.split(r"[/.]", path.strip().lower().replace("-", "_").strip("/").removeprefix("rolled/"))
    shape, path = "/".join("N" if step.isdecimal() else step for step in steps), "/".join(steps)
    if (part := next((part for part in game.rerolls if part.path == shape), None)) is None:
        raise unknown("path", path, (part.path for part in game.rerolls))
    was = _digest(kit.rolled, steps, part)
    earlier = {was, *(made["was"] for made in kit.rerolls if made["path"] == path)}
    indexes, fallback = [int(step) - 1 for step in steps if step.isdecimal()], None
    for attempt in range(_TRIES):
        rolled = checked(kit)
        part.again(rolled, Dice(kit.seed, f"{game.id}/reroll/{len(kit.rerolls)}/{attempt}"), sources(kit), *indexes)
        new = replace(kit, rolled=as_data(rolled), rerolls=[*kit.rerolls, {"path": path, "was": was}])
        if not any(game.faults(rolled)) and new.rolled != kit.rolled:
            if (now := _digest(new.rolled, steps, part)) not in earlier:
                return new
            fallback = new if now != was else fallback
    if fallback is None:
        raise MatineeError(f"{path}: this kit's options or content fix it, so there is nothing else to roll.")
    return fallback


def _digest(rolled: Any, steps: Sequence[str], part: Reroll[Any]) -> str:
    for n, step in enumerate(steps):
        if step.isdecimal() and (len(step) > 6 or not 1 <= int(step) <= len(rolled)):
            raise MatineeError(
                f"There is no {quoted('/'.join(steps))}: {'/'.join(steps[:n])} has {len(rolled)}, counted from 1."
            )
        rolled = rolled[int(step) - 1 if step.isdecimal() else step]
    return hashlib.sha256(msgspec.json.encode(rolled[part.must_change] if part.must_change else rolled)).hexdigest()[:8]


def reroll_file(path: str | os.PathLike[str], parts: Sequence[str]) -> tuple[Kit, Kit, Path]:
    """The kit before and after, and the backup."""
    file = kit_file(path)
    kit = before = load(file)
    for part in parts:
        kit = reroll(kit, part)
    with explained(file.parent):
        backup = next(name for n in count(1) if not (name := file.with_name(f"{file.name}.{n}.bak")).exists())
        write_all({backup: file.read_bytes(), file.resolve(): kit.to_json().encode()})
    return before, kit, backup
