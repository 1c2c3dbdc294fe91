"""Typed parts of kit.json, and errors that name the place and the rule."""

import re
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import msgspec.inspect
import tomli

from matinee.base.errors import Fault, rules_broken

T = TypeVar("T")

Words = Annotated[str, msgspec.Meta(pattern=r"\S")]


class Record(msgspec.Struct, forbid_unknown_fields=True):
    """A misspelt key is an error rather than a lost edit."""


def convert(data: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        rule, _, where = str(error).partition(" - at `$")
        steps = re.findall(r"\w+", where)
        if rule.startswith("Invalid enum value"):
            rule = f"{rule.removeprefix('Invalid enum value ')} is not one of {', '.join(_choices(shape, steps))}"
        elif rule.endswith(r"regex '\\S'"):
            rule = "this can't be blank"
        # People count from 1: $.cast[0].name is cast/1/name.
        path = "/".join(str(int(step) + 1) if step.isdigit() else step for step in steps)
        raise rules_broken([Fault(f"{rule}.", path)]) from None


def as_data(record: object) -> Any:
    """Turn a record into the dicts and lists that JSON shows."""
    return msgspec.json.decode(msgspec.json.encode(record))


def read_table(file: Path, shape: type[T]) -> T:
    return msgspec.convert(tomli.loads(file.read_text("utf-8")), shape)  # its wheels are faster than tomllib


def _choices(shape: type[Any], steps: list[str]) -> list[str]:
    kind: Any = msgspec.inspect.type_info(shape)
    for step in steps:
        kind = kind.item_type if step.isdigit() else next(field.type for field in kind.fields if field.name == step)
        if isinstance(kind, msgspec.inspect.Metadata):  # a field that has a title
            kind = kind.type
    return list(map(str, kind.values))
