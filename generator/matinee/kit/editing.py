"""Changing what a kit has rolled, and keeping those changes when its options change."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from matinee.base.errors import Fault, MatineeError, rules_broken
from matinee.base.options import Options
from matinee.base.record import as_data, convert
from matinee.contract.content import ContentFile
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit


def leaves(data: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """List every plain value in some data, with its path."""
    if not isinstance(data, dict | list):
        yield path, data
        return
    for key, value in data.items() if isinstance(data, dict) else enumerate(data, 1):
        yield from leaves(value, f"{path}/{key}".lstrip("/"))


def with_values(kit: CheckedKit, values: Mapping[str, object]) -> CheckedKit:
    """Give a copy of a kit that has new values at these paths. The copy must keep its game's rules."""
    data = as_data(kit.rolled)
    present = dict(leaves(data))
    for path, value in values.items():
        if path not in present:
            raise rules_broken([Fault("this kit has no such value.", path)])
        *steps, last = path.split("/")
        holder = data
        for step in steps:
            holder = holder[_key(holder, step)]
        holder[_key(holder, last)] = value
    return _checked(kit, data)


def mentions_renamed(kit: CheckedKit, old: str, new: str) -> dict[str, str]:
    """Find the sentences that name somebody, and give each with the new name. A single word is too common to follow."""
    if " " not in old.strip() or not new.strip():
        return {}
    name = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
    texts = ((path, value) for path, value in leaves(as_data(kit.rolled)) if isinstance(value, str) and value != old)
    return {path: name.sub(lambda _: new, text) for path, text in texts if name.search(text)}


def with_options(
    kit: CheckedKit, options: Options, content: ContentFile | None, roller: Roller
) -> tuple[CheckedKit, list[str]]:
    """Roll a kit's seed with other options or content, and keep the edits and rerolls that these leave alone.

    It also gives the paths of the edits that could not be kept.
    """
    fresh = replace(roller.roll_with(kit.game, kit.seed, options, content), table=kit.table)
    if not kit.table and not roller.is_edited(kit):
        return fresh, []
    first, edited = as_data(roller.first_roll(kit) or fresh.rolled), as_data(kit.rolled)
    try:
        merged = _checked(replace(fresh, rerolls=kit.rerolls), _merged(first, edited, as_data(fresh.rolled)))
    except MatineeError:  # the edits and the new options break a rule between them
        merged = fresh
    before, now = dict(leaves(first)), dict(leaves(as_data(merged.rolled)))
    return merged, [path for path, value in leaves(edited) if value not in (before.get(path), now.get(path))]


def _merged(first: Any, edited: Any, fresh: Any) -> Any:
    """Take each value from whichever side has changed it. Where both have, the newer wish, `fresh`, stands."""
    if first == fresh:
        return edited
    if all(isinstance(side, dict) for side in (first, edited, fresh)):
        shared = first.keys() & edited.keys()
        return {key: _merged(first[key], edited[key], new) if key in shared else new for key, new in fresh.items()}
    if all(isinstance(side, list) for side in (first, edited, fresh)) and len(first) == len(edited):
        return [_merged(*sides) for sides in zip(first, edited, fresh, strict=False)] + fresh[len(first) :]
    return fresh


def _key(holder: Any, step: str) -> int | str:
    return int(step) - 1 if isinstance(holder, list) else step


def _checked(kit: CheckedKit, data: object) -> CheckedKit:
    rolled = convert(data, kit.game.record)
    if faults := list(kit.game.faults(rolled)):
        raise rules_broken(faults)
    return replace(kit, rolled=rolled, just_rolled=False)
