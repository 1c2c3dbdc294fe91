"""Changing what a kit has rolled, and keeping those changes when its options change."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from matinee.base.errors import Fault, MatineeError, rules_broken
from matinee.base.files import Location
from matinee.base.options import Options
from matinee.base.record import as_data, convert
from matinee.contract.content import ContentFile
from matinee.kit.reroll import with_another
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


def mentions_renamed(kit: CheckedKit, path: str, new: str, roller: Roller) -> dict[str, str]:
    """Find the sentences that hold the name at a path, and give each with the new name."""
    old, found = _mentions(kit.rolled, path)
    if " " not in old.strip():
        # One word, such as a name half typed, may stand anywhere by chance. So follow it only where a name was rolled.
        _, rolled = _mentions(roller.first_roll(kit), path)
        found = {place: pieces for place, pieces in found.items() if place in rolled and len(pieces) == 2}
    return {place: new.join(pieces) for place, pieces in found.items() if new.strip()}


def _mentions(rolled: object, path: str) -> tuple[str, dict[str, list[str]]]:
    """Give the name at a path, and each longer text that holds it, split at the name."""
    texts = {place: value for place, value in leaves(as_data(rolled)) if isinstance(value, str)}
    if not (name := texts.get(path, "")):
        return name, {}
    word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    return name, {place: word.split(text) for place, text in texts.items() if text != name and word.search(text)}


def with_options(
    kit: CheckedKit, options: Options, content: ContentFile | None, roller: Roller
) -> tuple[CheckedKit, list[str]]:
    """Roll a kit's seed with other options or content, and keep the edits and rerolls that these leave alone.

    It also gives the paths of the edits that could not be kept.
    """
    if content and kit.content:
        _warn_of_replaced(kit.content, content, roller)
    fresh = replace(roller.roll_with(kit.game, kit.seed, options, content, history=kit.history), table=kit.table)
    if not kit.table and not roller.is_edited(kit):
        return fresh, []
    first, edited = as_data(roller.first_roll(kit) or fresh.rolled), as_data(kit.rolled)
    whole = [as_data(fresh.rolled)]
    _adopt(
        whole, [_merged(first, edited, whole[0], keep_edits=content != kit.content)], lambda: _checked(fresh, whole[0])
    )
    merged = _checked(replace(fresh, rerolls=kit.rerolls), whole[0])
    before = dict(leaves(first))

    def lost(candidate: CheckedKit) -> list[str]:
        now = dict(leaves(as_data(candidate.rolled)))
        return [path for path, value in leaves(edited) if value not in (before.get(path), now.get(path))]

    for path in _twins(merged, edited=kit, fresh=fresh):
        other = with_another(merged, path, roller.rolling(merged).used, roller)
        if lost(other) == lost(merged) and not any(kit.game.faults(other.rolled)):
            merged = other
    if content and content != kit.content:
        _warn_of_displaced(content, fresh, merged, roller)
    return merged, lost(merged)


def _warn_of_replaced(old: ContentFile, new: ContentFile, roller: Roller) -> None:
    kept = [entry.cells for entry in new.entries]
    if old.file != new.file and any(entry.cells not in kept for entry in old.entries):
        roller.warn(
            f"A kit holds one content file, so {new.file} has replaced the entries from {old.file}. "
            "To have both, copy all their rows into one file, and give that."
        )


def _warn_of_displaced(content: ContentFile, fresh: CheckedKit, merged: CheckedKit, roller: Roller) -> None:
    dealt, kept = ({value for _, value in leaves(as_data(kit.rolled))} for kit in (fresh, merged))
    for entry in content.entries:
        if (text := entry.cells.get("text")) and text in dealt - kept:
            roller.warn(
                f"Row {entry.row} of {content.file} is not in the kit, because it would have replaced something that "
                "you changed. To bring it in, reroll another part of the same kind."
            )


def _twins(merged: CheckedKit, *, edited: CheckedKit, fresh: CheckedKit) -> list[str]:
    """Find the people and cards that a fresh roll has brought in, although an edit has kept them somewhere else."""
    now, was, rolled = _texts_by_part(merged), _texts_by_part(edited), _texts_by_part(fresh)
    kept = {text for path, text in now.items() if text == was.get(path) != rolled.get(path)}
    return [path for path, text in now.items() if text and text in kept and text != was.get(path)]


def _texts_by_part(kit: CheckedKit) -> dict[str, str]:
    """Give what each novelty says, and the longest text of each plain card that can be rerolled, by their paths."""
    texts, data = {each.path: each.text for each in kit.game.novelties(kit.rolled)}, as_data(kit.rolled)
    for deck in (part.path.removesuffix("/N") for part in kit.game.rerolls if re.fullmatch(r"\w+/N", part.path)):
        for number, card in enumerate(data[deck], 1):
            if isinstance(card, dict) and all(isinstance(value, str) for value in card.values()):
                texts[f"{deck}/{number}"] = max(card.values(), key=len)
    return texts


def with_content_file(kit: CheckedKit, path: Location | None, roller: Roller) -> CheckedKit:
    """Add a content file to a saved kit, if one is given. It is refused if the kit could not keep all its edits."""
    if path is None:
        return kit
    options = kit.game.options.parse(kit.options.values() | {"content": path})
    changed, lost = with_options(kit, options, roller.read_content(kit.game, getattr(options, "content", None)), roller)
    if lost:
        raise MatineeError(
            f"With {path}, this kit could not keep its edits to {', '.join(lost[:5])}. Nothing was changed."
        )
    return changed


def _clash(first: Any, edited: Any, fresh: Any) -> bool:
    """Say whether both sides have changed one value."""
    was, new = dict(leaves(first)), dict(leaves(fresh))
    return any(value != was.get(path) != new.get(path) for path, value in leaves(edited))


def _merged(first: Any, edited: Any, fresh: Any, *, keep_edits: bool) -> Any:
    """Take each value from whichever side has changed it. Where both have, the newer wish, `fresh`, stands.

    With `keep_edits` the edit stands, and so does the rest of its person or card, which goes with it.
    """
    if first == fresh:
        return edited
    is_whole = isinstance(edited, dict) and any(isinstance(value, str) for value in edited.values())
    if keep_edits and is_whole and _clash(first, edited, fresh):
        return edited
    merged = partial(_merged, keep_edits=keep_edits)
    if all(isinstance(side, dict) for side in (first, edited, fresh)):
        shared = first.keys() & edited.keys()
        return {key: merged(first[key], edited[key], new) if key in shared else new for key, new in fresh.items()}
    if all(isinstance(side, list) for side in (first, edited, fresh)) and len(first) == len(edited):
        return [merged(*sides) for sides in zip(first, edited, fresh, strict=False)] + fresh[len(first) :]
    return edited if keep_edits and edited != first else fresh


def _adopt(holder: Any, wanted: Any, check: Callable[[], object]) -> None:
    """Put each wanted value in its place. Where one breaks a rule, take as much of it as doesn't."""
    if isinstance(holder, dict) and isinstance(wanted, dict):
        keys = [key for key in holder if key in wanted]
    elif isinstance(holder, list) and isinstance(wanted, list) and len(holder) == len(wanted):
        keys = list(range(len(holder)))
    else:
        return
    for key in (key for key in keys if holder[key] != wanted[key]):
        old, holder[key] = holder[key], wanted[key]
        try:
            check()
        except MatineeError:
            holder[key] = old
            _adopt(old, wanted[key], check)


def _key(holder: Any, step: str) -> int | str:
    return int(step) - 1 if isinstance(holder, list) else step


def _checked(kit: CheckedKit, data: object) -> CheckedKit:
    rolled = convert(data, kit.game.record)
    if faults := list(kit.game.faults(rolled)):
        raise rules_broken(faults)
    return replace(kit, rolled=rolled, just_rolled=False)
