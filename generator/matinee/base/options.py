"""Options, declared once as the fields of a dataclass. The flags, the API, kit.json and the browser's forms follow."""

from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, Self

from matinee.base.errors import MatineeError, flag, mention, unknown
from matinee.base.option_kinds import Choice, Kind


@dataclass(frozen=True)
class Option:
    name: str
    kind: Kind  # its type, with its range or choices
    default: object
    label: str  # for a form
    help: str

    @property
    def flag(self) -> str:
        return flag(self.name)

    def labelled(self, value: str = "") -> str:
        """Name the option as a form does, with the label of a value if it is one of the choices."""
        choice = self.kind.choices.get(value) if isinstance(self.kind, Choice) else None
        return f"“{self.label}: {choice}”" if choice else f"“{self.label}”"

    def read(self, value: object) -> Any:
        """Check a value from outside, and give it in its one spelling."""
        try:
            return self.kind.read(mention(self.name), value)
        except MatineeError as error:
            error.faults = tuple(replace(fault, option=self.name) for fault in error.faults)
            raise


def option(kind: Kind, default: object = None, *, label: str, help: str) -> Any:
    """Declare a field of an `Options` class."""
    about = {"kind": kind, "default": default, "label": label, "help": help}
    if isinstance(default, dict):
        return field(default_factory=default.copy, metadata=about)
    return field(default=default, metadata=about)


@dataclass(frozen=True)
class Options:
    """A set of options whose values have been checked. Only `parse` takes values from outside."""

    @classmethod
    def declared(cls) -> dict[str, Option]:
        own: tuple[Field[Any], ...] = fields(cls)
        return {each.name: Option(each.name, **each.metadata) for each in own}

    @classmethod
    def parse(cls, given: Mapping[str, object]) -> Self:
        """Check every value. An option that is absent or None takes its default."""
        return cls(**cls.read_given(given))

    @classmethod
    def read_given(cls, given: Mapping[str, object]) -> dict[str, Any]:
        """Check the values that were given, and leave the others out."""
        declared, present = cls.declared(), {name: value for name, value in given.items() if value is not None}
        for name in present:
            if name not in declared:
                raise unknown("option", name, declared)
        return {name: declared[name].read(value) for name, value in present.items()}

    @classmethod
    def take_from(cls, given: dict[str, object]) -> dict[str, object]:
        """Remove this set's values from a mixture, such as a command's flags, and give them."""
        return {name: given.pop(name) for name in cls.declared() if name in given}

    def chosen(self) -> dict[str, Any]:
        """Give the values that are not the defaults."""
        declared = self.declared()
        return {name: value for name, value in self.values().items() if value != declared[name].default}

    def values(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}
