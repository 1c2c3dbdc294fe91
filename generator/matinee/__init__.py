"""Matinee turns a seed into a printable kit for a B-movie tabletop game."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matinee.base.errors import MatineeError, MatineeWarning
    from matinee.convention.api import pack
    from matinee.kit.api import load, new, reroll, roll
    from matinee.kit.saved import Kit
    from matinee.publish.api import render

__all__ = ["Kit", "MatineeError", "MatineeWarning", "load", "new", "pack", "render", "reroll", "roll"]

_HOMES = {
    "base.errors": ("MatineeError", "MatineeWarning"),
    "convention.api": ("pack",),
    "kit.api": ("load", "new", "reroll", "roll"),
    "kit.saved": ("Kit",),
    "publish.api": ("render",),
}


def __getattr__(name: str) -> object:
    """Import each public name when it is first used, so that a command loads only the layers that it needs."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
