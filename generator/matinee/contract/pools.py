"""The lists that a game rolls from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Generic, TypeVar

from matinee.base.dice import Dice
from matinee.base.errors import MatineeError, mention

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Share:
    """A table's part of the content, so that tables in one slot differ without knowing of each other."""

    dice: Dice  # the slot's
    number: int

    def of(self, things: Sequence[T], size: int) -> list[T]:
        lap, part = divmod(self.number, len(things) // size)
        return (self.dice / lap).shuffled(things)[part * size : (part + 1) * size]


@dataclass(frozen=True)
class Pool(Generic[T]):
    """The entries of one list. The user's `own` come before the `rest`."""

    rest: Sequence[T]
    own: Sequence[T] = ()
    # These three are only for saying why a list is too short.
    about: str = field(default="entry", compare=False)
    closed_by: str = field(default="", compare=False)  # the content file, if its entries are the only ones
    left_out: Sequence[T] = field(default=(), compare=False)  # for their topics

    @property
    def every(self) -> list[T]:
        return [*self.own, *self.rest]

    def where(self, is_wanted: Callable[[T], bool]) -> "Pool[T]":
        own, rest, left_out = ([*filter(is_wanted, part)] for part in (self.own, self.rest, self.left_out))
        return replace(self, own=own, rest=rest, left_out=left_out)

    def map(self, make: Callable[[T], U]) -> "Pool[U]":
        own, rest, left_out = ([*map(make, part)] for part in (self.own, self.rest, self.left_out))
        return Pool(rest, own, self.about, self.closed_by, left_out)

    def of_type(self, name: str) -> "Pool[T]":
        """Keep the entries that have this `type`, or none."""
        suited = self.where(lambda entry: attrgetter("type")(entry) in (name, None))
        return replace(suited, about=f"{self.about} of the type {name}")

    def texts(self) -> "Pool[str]":
        return self.map(attrgetter("text"))

    def need(self, count: int, why: str = "") -> "Pool[T]":
        """Refuse to go on if the user's file or topics leave too few entries."""
        has = len(self.every)
        if has >= count or not (self.left_out or self.closed_by):
            return self
        needs = f"{why} needs {count}" if why else f"The list of each {self.about} needs {count} or more"
        if self.left_out:
            advice = f"Leave out less, or add entries with {mention('content')}."
            raise MatineeError(f"{needs}, and {mention('without')} leaves {has or 'none'}. {advice}")
        advice = f"Add more, or leave out {mention('content_only')}."
        raise MatineeError(f"{self.closed_by}: {needs}, and the file has {has or 'none'}. {advice}")

    def pick(self, dice: Dice, share: Share | None = None, unless: object = None) -> T:
        own, rest = ([each for each in part if each != unless] for part in (self.own, self.rest))
        things = own or rest or self.need(1).every
        return dice.pick(share.of(things, 1) if share else things)

    def take(self, dice: Dice, count: int) -> list[T]:
        return [*(dice / "own").shuffled(self.own), *dice.shuffled(self.rest)][:count]
