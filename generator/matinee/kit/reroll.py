"""Rolling one part of a kit again."""

import copy
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from matinee.base.dice import Dice
from matinee.base.errors import Fault, MatineeError, quoted, rules_broken, unknown
from matinee.base.files import explained, next_backup, write_all
from matinee.contract.game import Game, Reroll
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit, Rerolled

_TRIES = 40


def reroll_parts(kit: CheckedKit, paths: Sequence[str], roller: Roller) -> CheckedKit:
    for path in paths:
        kit = reroll_part(kit, path, roller)
    return kit


def reroll_part(kit: CheckedKit, path: str, roller: Roller) -> CheckedKit:
    """The same kit and path always give the same result, and never one that the part has had while there is another."""
    steps = _steps(path)
    path, part, rolling = "/".join(steps), find_part(kit.game, steps), roller.rolling(kit)
    was = _digest(kit.rolled, steps, part)
    earlier = {was, *(made.was for made in kit.rerolls if made.path == path)}
    indexes, chosen = [int(step) - 1 for step in steps if step.isdecimal()], None
    for attempt in range(_TRIES):
        rolled = copy.deepcopy(kit.rolled)
        dice = Dice(kit.seed, f"{kit.game.id}/reroll/{len(kit.rerolls)}/{attempt}", kit.edition)
        part.again(rolled, dice, rolling, *indexes)
        if any(kit.game.faults(rolled)) or (now := _digest(rolled, steps, part)) == was:
            continue
        chosen = rolled
        if now not in earlier:
            break
    if chosen is None:
        raise rules_broken([Fault("this kit's options or content fix it, so there is nothing else to roll.", path)])
    return replace(kit, rolled=chosen, rerolls=[*kit.rerolls, Rerolled(path, was)], just_rolled=False)


def with_another(kit: CheckedKit, path: str, used: Mapping[str, int], roller: Roller) -> CheckedKit:
    """Roll a Novelty again from those that are least used. This is part of rolling, and so leaves no record."""
    steps, rolled = _steps(path), copy.deepcopy(kit.rolled)
    indexes = [int(step) - 1 for step in steps if step.isdecimal()]
    dice = Dice(kit.seed, f"{kit.game.id}/another/{path}", kit.edition)
    find_part(kit.game, steps).again(rolled, dice, replace(roller.rolling(kit), used=used), *indexes)
    return replace(kit, rolled=rolled)


def _steps(path: object) -> list[str]:
    if not isinstance(path, str):
        raise MatineeError(f"A path to reroll is text, such as cast/3, not {quoted(path)}.")
    return re.split(r"[/.]", path.strip().lower().replace("-", "_").strip("/").removeprefix("rolled/"))


def find_part(game: Game[Any], steps: Sequence[str]) -> Reroll[Any]:
    shape = "/".join("N" if step.isdecimal() else step for step in steps)
    for part in game.rerolls:
        if part.path == shape:
            return part
    raise unknown("path", "/".join(steps), (part.path for part in game.rerolls))


def value_at(rolled: Any, steps: Sequence[str]) -> Any:
    for n, step in enumerate(steps):
        if not step.isdecimal():
            rolled = getattr(rolled, step)
        elif len(step) <= 6 and 1 <= int(step) <= len(rolled):
            rolled = rolled[int(step) - 1]
        else:
            holder = "/".join(steps[:n])
            raise MatineeError(f"There is no {quoted('/'.join(steps))}: {holder} has {len(rolled)}, counted from 1.")
    return rolled


def _digest(rolled: Any, steps: Sequence[str], part: Reroll[Any]) -> str:
    value = value_at(rolled, [*steps, part.must_change] if part.must_change else steps)
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:8]


def save_with_backup(kit: CheckedKit, file: Path) -> Path:
    """Replace a kit.json, and give the path at which the earlier file is kept."""
    with explained(file.parent):
        backup = next_backup(file)
        write_all({backup: file.read_bytes(), file.resolve(): kit.plain().to_json().encode()})
    return backup
