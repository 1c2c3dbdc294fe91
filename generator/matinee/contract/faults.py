"""What the games share in checking an edited kit."""

from collections.abc import Callable, Iterator
from typing import ParamSpec

from matinee.base.errors import Fault, quoted
from matinee.design.picture import icons

Arguments = ParamSpec("Arguments")


class RuleError(ValueError):
    """Something that a game's rules don't allow. Its message is a clause, with no full stop."""


def broken(
    path: str, check: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Iterator[Fault]:
    """Run a check, and give the RuleError that it raises, if any, as a fault at `path`."""
    try:
        check(*args, **kwargs)
    except RuleError as error:
        yield Fault(f"{error}.", path)


def unknown_icon(path: str, name: str, example: str) -> Iterator[Fault]:
    if name not in icons():
        yield Fault(f'there is no icon {quoted(name)}. Use "{example}", or an icon from elsewhere in this kit.', path)
