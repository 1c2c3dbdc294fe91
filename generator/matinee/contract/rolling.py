"""What a game is given to roll one kit with, besides its dice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from matinee.base.names import Names
from matinee.base.options import Options
from matinee.contract.content import Content, Pool, Share

T = TypeVar("T")
GameOptions = TypeVar("GameOptions", bound=Options)
GameTables = TypeVar("GameTables")


@dataclass(frozen=True)
class Rolling(Generic[GameOptions, GameTables]):
    options: GameOptions
    tables: GameTables  # the built-in content, in the kit's own edition
    content: Content  # the user's entries, if there are any
    share: Share | None  # at a convention, this table's part of the content
    names: Callable[[str], Names]  # starts one table's names, in a locale
    warn: Callable[[str], None]
    used: Mapping[str, int] = field(default_factory=dict)  # how often these players have met each Novelty's text

    def least_used(self, things: Sequence[T], text: Callable[[T], str]) -> list[T]:
        """Keep the things that these players have met least often. With no history, that is all of them."""
        times = [self.used.get(text(thing), 0) for thing in things]
        least = min(times, default=0)
        return [thing for thing, count in zip(things, times, strict=True) if count == least]

    def least_used_of(self, pool: Pool[T], text: Callable[[T], str]) -> Pool[T]:
        kept = {text(thing) for thing in self.least_used([*pool.own, *pool.rest], text)}
        return Pool(*([thing for thing in part if text(thing) in kept] for part in pool))
