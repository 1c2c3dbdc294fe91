"""What a game is given to roll one kit with, besides its dice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import structs

from matinee.base.dice import Dice
from matinee.base.names import Names
from matinee.base.options import Options
from matinee.base.record import Record
from matinee.base.topics import Sieve
from matinee.contract.lists import Content
from matinee.contract.pools import Pool, Share

T = TypeVar("T")
GameOptions = TypeVar("GameOptions", bound=Options)
GameTables = TypeVar("GameTables")


class History(Record):
    """What a group's earlier kits had. A kit that avoids them keeps this, and so needs their files no more."""

    used: dict[str, int]  # how often each Novelty's text came up
    ahead: dict[str, dict[str, int]]  # for each role, how far each player has had more of it than a fair share


@dataclass(frozen=True)
class Edits:
    """What a user has done to each person and card. It knows them by identity, so they may move or be renamed."""

    as_dealt: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)  # the fields that were typed over
    chosen: Mapping[int, Sequence[str]] = field(default_factory=dict)  # those that were rerolled. A blank is all

    def typed(self, part: object, *fields: str) -> bool:
        """Say whether the user has typed in any of these fields of a part, or with none given, in any at all."""
        return any(name in fields or not fields for name in self.as_dealt.get(id(part), ()))

    def rerolled(self, part: object, name: str) -> bool:
        return not {"", name}.isdisjoint(self.chosen.get(id(part), ()))

    def undone(self, part: Any) -> Any:
        """Give a copy of a part that has the words which it was dealt with."""
        dealt = self.as_dealt.get(id(part), {})
        words = {name: text for name, text in dealt.items() if text and isinstance(getattr(part, name), str)}
        return structs.replace(part, **words)


@dataclass(frozen=True)
class Rolling(Generic[GameOptions, GameTables]):
    options: GameOptions
    tables: GameTables  # the lists of the kit's edition, with the user's entries and without the topics left out
    content: Content  # the rows of the user's file, if there is one
    share: Share | None  # at a convention, this table's part of the content
    names: Callable[[str], Names]  # starts one table's names, in a locale
    warn: Callable[[str], None]
    used: Mapping[str, int] = field(default_factory=dict)  # how often these players have met each Novelty's text
    ahead: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # as in a History
    edits: Edits = field(default_factory=Edits)  # where a kit is being changed
    sieve: Sieve = field(default_factory=Sieve)  # it catches the topics that are left out

    def lead(self, role: str, player: str) -> int:
        """Say how far a player has had more than their share of a role. Whoever has the least is next."""
        return self.ahead.get(role, {}).get(player.casefold(), 0)

    def deal(self, dice: Dice, texts: Pool[str], taken: list[Any]) -> str:
        """Deal as `Dice.deal` does, from the least used of the texts that are not taken. The user's own come first."""
        every = texts.need(1).every
        free = self.least_used([text for text in every if text not in taken] or every, str)
        return dice.deal([text for text in free if text in texts.own] or free, taken)

    def least_used(self, things: Sequence[T], text: Callable[[T], str]) -> list[T]:
        """Keep the things that these players have met least often. With no history, that is all of them."""
        times = [self.used.get(text(thing), 0) for thing in things]
        least = min(times, default=0)
        return [thing for thing, count in zip(things, times, strict=True) if count == least]

    def least_used_of(self, pool: Pool[T], text: Callable[[T], str]) -> Pool[T]:
        kept = {text(thing) for thing in self.least_used(pool.every, text)}
        return pool.where(lambda thing: text(thing) in kept) if kept else pool
