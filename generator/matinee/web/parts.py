"""The parts of a kit that the page can select, and the form for each. Both come from the game's records and rerolls."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from msgspec import Struct, inspect, structs

from matinee.base.errors import Fault, MatineeError, rules_broken
from matinee.base.option_kinds import PlainText
from matinee.base.record import as_data
from matinee.design.picture import icons
from matinee.kit.parts import leaves
from matinee.kit.reroll import value_at
from matinee.kit.saved import CheckedKit
from matinee.web.catalogue import Control

_SENTENCE = 32  # text that is longer than this gets a field of several lines
TOO_LONG = "This is too long for its place on the page. Shorten it."
_LONGEST = 2000  # characters. No place holds so many, and it takes time to find that out
_LARGEST = 2**53 - 1  # the largest whole number that a browser holds exactly
_type_info: Callable[[Any], Any] = lru_cache(maxsize=16)(inspect.type_info)


class Part(Struct, kw_only=True):
    path: str
    group: str
    title: str
    reroll: str  # the path that rolls it again: its own, that of something which holds it, or none


def parts_of(kit: CheckedKit) -> list[Part]:
    """List the records and lists at the top of a kit, their members, and the named records that can be rerolled."""
    found = list(_records(kit.rolled, ""))
    rerolled_types = {type(value) for path, value in found if _can_reroll(kit, path) and hasattr(value, "name")}
    parts = []
    for path, value in found:
        if (re.fullmatch(r"\w+(/\d+)?", path) or type(value) in rerolled_types) and any(leaves(as_data(value))):
            reroll = next((holder for holder in holders_of(path) if _can_reroll(kit, holder)), "")
            parts.append(Part(path=path, group=_label(path.split("/")[0]), title=_title(path, value), reroll=reroll))
    return parts


def form_of(kit: CheckedKit, path: str) -> list[Control]:
    if path not in {part.path for part in parts_of(kit)}:
        raise MatineeError("This kit no longer has that part.")
    return control_at(kit, path).children


def control_at(kit: CheckedKit, path: str) -> Control:
    """Make the field, or the group of fields, for one place in a kit."""
    name, *_ = steps = path.split("/")
    record: Any = _type_info(kit.game.record)
    controls = [
        _control(kit, name, getattr(kit.rolled, name), each.type) for each in record.fields if each.name == name
    ]
    for depth in range(1, len(steps)):
        controls = [child for each in controls for child in each.children if child.name == "/".join(steps[: depth + 1])]
    if not controls:
        raise rules_broken([Fault("this kit has no such value.", path)])
    return controls[0]


def typed(control: Control, value: str | bool) -> object:
    """Turn what was typed in a field into the value that the kit holds."""
    if control.kind == "group" or (isinstance(value, str) and value == control.value):
        return value
    try:
        return _read(control, value)
    except MatineeError as error:
        raise rules_broken([Fault(error.message, control.name)]) from None


def _read(control: Control, value: str | bool) -> object:
    match control.kind:
        case "switch":
            return value
        case "whole" | "number":
            return _number(control, str(value))
        case "choice" if value not in control.choices:
            raise MatineeError("Choose one from the list.")
        case "choice":
            return type(control.value)(value)  # the page sends a number as text too
    if len(str(value)) > _LONGEST:
        raise MatineeError(TOO_LONG)
    text = PlainText(_LONGEST).read("This", value)
    return None if control.kind == "optional" and not text else text


def _number(control: Control, text: str) -> float:
    is_whole = control.kind == "whole"
    low = 0 if is_whole and control.low is None else control.low
    high = _LARGEST if control.high is None else control.high
    with suppress(ValueError):
        if (-_LARGEST if low is None else low) <= (number := int(text) if is_whole else float(text)) <= high:
            return number
    span = "".join(f" {word} {limit:g}" for word, limit in (("from", low), ("to", control.high)) if limit is not None)
    raise MatineeError(f"This must be a {'whole number' if is_whole else 'number'}{span}.")


def titles_of(parts: list[Part], paths: list[str]) -> list[str]:
    """Name the smallest part that holds each path, once each."""
    titles = {part.path: part.title for part in parts}
    found = (next((titles[each] for each in holders_of(path) if each in titles), _label(path)) for path in paths)
    return list(dict.fromkeys(found))


def holders_of(path: str) -> Iterator[str]:
    """Give a path, and then the path of each thing that holds it."""
    return (path.rsplit("/", up)[0] for up in range(path.count("/") + 1))


def summary_of(kit: CheckedKit, path: str, was: Control) -> tuple[str, str]:
    """Give a title and a sentence by which to choose among rolls of one part. The sentence leaves out what it `was`."""
    value = value_at(kit.rolled, path.split("/"))
    title = value if isinstance(value, str) else _title(path, value)
    before = {each.name: each.value for each in _fields(was)}
    fields = [each for each in _fields(control_at(kit, path)) if each.value not in (title, before.get(each.name))]
    if sentences := [each.value for each in fields if each.kind == "long"]:
        return title, sentences[0]
    return title, ", ".join(f"{each.label} {each.value}" for each in fields[:6])


def _fields(control: Control) -> Iterator[Control]:
    if control.kind != "group":
        yield control
    for child in control.children:
        yield from _fields(child)


def _records(value: object, path: str) -> Iterator[tuple[str, object]]:
    """Find every record, and every list of plain values."""
    if isinstance(value, Struct):
        if path:
            yield path, value
        for name in value.__struct_fields__:
            yield from _records(getattr(value, name), f"{path}/{name}".lstrip("/"))
    elif isinstance(value, list) and value and not isinstance(value[0], Struct):
        yield path, value
    elif isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from _records(item, f"{path}/{number}")


def _can_reroll(kit: CheckedKit, path: str) -> bool:
    shape = re.sub(r"\b\d+\b", "N", path)
    return any(part.path == shape for part in kit.game.rerolls)


def _label(path: str) -> str:
    """Make a label from the end of a path: "complications/2" gives "Complication 2"."""
    holder, _, last = path.rpartition("/")
    if last.isdecimal():
        return f"{_label(holder).removesuffix('s')} {last}"
    return last.replace("_", " ").capitalize()


def _title(path: str, value: object) -> str:
    named = structs.asdict(value) if isinstance(value, Struct) else {}
    return str(named.get("name") or named.get("title") or _label(path))


def _control(kit: CheckedKit, path: str, value: Any, kind: Any) -> Control:
    control = Control(name=path, label=_label(path), kind="text", value=value, rerolls=_can_reroll(kit, path))
    if isinstance(kind, inspect.Metadata):
        about, kind = kind.extra_json_schema or {}, kind.type
        control.label, control.help = about.get("title", control.label), about.get("description", "")
    if isinstance(kind, inspect.UnionType):
        kind = next(member for member in kind.types if not isinstance(member, inspect.NoneType))
        control.kind = "optional"
    members: list[tuple[object, Any, Any]] = []
    match kind:
        case inspect.StructType(fields=fields):
            members = [(each.name, getattr(value, each.name), each.type) for each in fields] if value else []
        case inspect.ListType(item_type=item):
            members = [(number, each, item) for number, each in enumerate(value, 1)]
        case inspect.DictType(value_type=item):
            members = [(key, each, item) for key, each in value.items()]
        case _:
            return _plain(control, kind)
    control.children = [_control(kit, f"{path}/{key}", each, item) for key, each, item in members]
    control.kind, control.value = "group", None
    return control


def _plain(control: Control, kind: inspect.Type) -> Control:
    match kind:
        case inspect.BoolType():
            control.kind = "switch"
        case inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high):
            control.kind = "whole" if isinstance(kind, inspect.IntType) else "number"
            control.low, control.high = low, high
        case inspect.LiteralType(values=values):
            control.kind, control.choices = "choice", {str(value): _label(str(value)) for value in values}
        case _ if control.name.endswith("/icon"):
            control.kind, control.choices = "choice", {name: name.replace("-", " ") for name in sorted(icons())}
        case _ if len(control.value or "") > _SENTENCE and control.kind == "text":
            control.kind = "long"
    return control
