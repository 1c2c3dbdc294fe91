"""The people and cards in a kit, and the sentences that mention them."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

Mentions = Mapping[Any, Sequence[str]]  # for each person or card, the ways in which a sentence may refer to it


def leaves(data: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """List every plain value in some data, with its path."""
    if not isinstance(data, dict | list):
        yield path, data
        return
    for key, value in data.items() if isinstance(data, dict) else enumerate(data, 1):
        yield from leaves(value, f"{path}/{key}".lstrip("/"))


def parts_in(record: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """List a kit's people and cards by path. They are the records at its top that have words, and any with a name."""
    for name in record.__struct_fields__:
        value = getattr(record, name)
        members = enumerate(value, 1) if isinstance(value, list) else [("", value)]
        for number, member in members:
            if _is_named(member) or (not path and _has_words(member)):
                place = f"{path}/{name}/{number}".strip("/")
                yield place, member
                yield from parts_in(member, place)


def _is_named(value: object) -> bool:
    return isinstance(value, Struct) and "name" in value.__struct_fields__


def _has_words(value: object) -> bool:
    return isinstance(value, Struct) and any(isinstance(each, str) for each in msgspec.structs.astuple(value))


def fields_of(part: Any) -> dict[str, str]:
    """Give a part's own fields, each as its text or else as a digest."""
    found = {}
    for name, value in msgspec.structs.asdict(part).items():
        if isinstance(value, str):
            found[name] = value
        elif not _is_named(value[0] if isinstance(value, list) and value else value):
            found[name] = hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:8]
    return found


def fields_in(rolled: Any) -> dict[str, str]:
    """Give every field of every person and card, by its path."""
    parts = parts_in(rolled) if rolled else ()
    return {f"{path}/{name}": value for path, part in parts for name, value in fields_of(part).items()}


def named_in(rolled: Any) -> dict[str, Any]:
    return {path: part for path, part in parts_in(rolled) if _is_named(part)}


def follow(rolled: Any, before: Mentions, now: Mentions) -> None:
    """Change each sentence that mentions somebody whose name or seat has changed."""
    changes = dict[str, str]()
    for key in before.keys() & now.keys():
        changes |= {old: new for old, new in zip(before[key], now[key], strict=True) if old != new}
    changes = {old: new for old, new in changes.items() if re.search(r"\W", old.strip())}  # one word may be chance
    if not changes:
        return
    # Everyone else is matched too, so that renaming Ann Lee leaves Ann Lee Jones alone.
    known = {way for ways in before.values() for way in ways if way}
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(known, key=len, reverse=True)))})(?!\w)")

    def followed(text: object) -> object:
        if not isinstance(text, str) or text in known:
            return text
        return pattern.sub(lambda found: changes.get(found[0], found[0]), text)

    for _, part in parts_in(rolled):
        for name, value in msgspec.structs.asdict(part).items():
            if name != "name":
                setattr(part, name, [*map(followed, value)] if isinstance(value, list) else followed(value))
