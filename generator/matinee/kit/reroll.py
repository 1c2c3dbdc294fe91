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
from matinee.contract.rolling import Rolling
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit, Rerolled

_TRIES = 40


def next_roll(kit: CheckedKit, path: str, roller: Roller) -> tuple[Rerolled, Dice]:
    """Find the dice for a reroll. They give nothing that the part has had before, while there is anything else."""
    steps = _steps(path)
    path, part = "/".join(steps), find_part(kit.game, steps)
    was, rolling = _digest(kit.rolled, steps, part), roller.rolling(kit, warn=lambda message: None)
    earlier, chosen = {was, *(made.was for made in kit.rerolls if made.path == path)}, None
    streams = Dice(kit.seed, f"{kit.game.id}/reroll/{len(kit.rerolls)}", kit.edition)
    for attempt in range(_TRIES):
        rolled = copy.deepcopy(kit.rolled)
        roll_part(kit.game, rolled, path, streams / attempt, rolling)
        if any(kit.game.faults(rolled)) or (now := _digest(rolled, steps, part)) == was:
            continue
        chosen = attempt
        if now not in earlier:
            break
    if chosen is None:
        raise rules_broken([Fault("this kit's options or content fix it, so there is nothing else to roll.", path)])
    return Rerolled(path, was), streams / chosen


def roll_part(game: Game[Any], rolled: Any, path: str, dice: Dice, rolling: Rolling[Any, Any]) -> None:
    steps = _steps(path)
    find_part(game, steps).again(rolled, dice, rolling, *(int(step) - 1 for step in steps if step.isdecimal()))


def roll_another(kit: CheckedKit, path: str, rolled: Any, rolling: Rolling[Any, Any]) -> None:
    """Roll a Novelty again from those that are least used. This is part of rolling, and so leaves no record."""
    roll_part(kit.game, rolled, path, Dice(kit.seed, f"{kit.game.id}/another/{path}", kit.edition), rolling)


def with_another(kit: CheckedKit, path: str, used: Mapping[str, int], roller: Roller) -> CheckedKit:
    rolled = copy.deepcopy(kit.rolled)
    roll_another(kit, path, rolled, replace(roller.rolling(kit), used=used))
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
