"""What a game is given to change a kit that has been rolled, when its options or its content change."""

import copy
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from matinee.base.dice import Dice
from matinee.base.errors import quoted
from matinee.base.names import Names
from matinee.contract.pools import Pool
from matinee.contract.rolling import GameOptions, GameTables, Rolling

T = TypeVar("T")


@dataclass(frozen=True)
class Supply(Generic[T]):
    """The entries that could fill some places in a kit, before a change and after it."""

    before: Pool[T]
    now: Pool[T]
    text: Callable[[T], str]  # by which an entry is known
    fields: Sequence[str]  # those of a person or a card that an entry fills. The first holds its text
    read: Callable[[str], str] = str  # finds an entry's text in that field, if the field has more


def _pattern(text: str) -> str:
    """Match an entry's text, with anything in the place of a word in braces."""
    return "(.+)".join(map(re.escape, re.split(r"\{[^{}]*\}", text)))


def found_in(value: str, texts: Sequence[str]) -> str:
    """Find the longest of some entries that a field was filled from, or else give the field as it is."""
    is_there = (text for text in texts if text in value or ("{" in text and re.search(_pattern(text), value)))
    return max(is_there, key=len, default=value)


@dataclass(frozen=True)
class Revision(Generic[GameOptions, GameTables]):
    dice: Dice
    before: Rolling[GameOptions, GameTables]
    now: Rolling[GameOptions, GameTables]

    def changes(self, *options: str) -> bool:
        return any(getattr(self.before.options, name) != getattr(self.now.options, name) for name in options)

    def swaps(self, places: Sequence[Any], supply: Supply[T]) -> Iterator[tuple[Any, T | None]]:
        """Pair people or cards with the entries to put there. The first places are the first to be used.

        A place changes only if its entry has gone, or to let in one of the user's new entries, and never if the user
        has typed in it. It is paired with None if its entry has gone and no other is left.
        """
        edits, text, key = self.now.edits, supply.text, supply.fields[0]
        had, has = ({text(each): each for each in (*pool.rest, *pool.own)} for pool in (supply.before, supply.now))
        held = {supply.read(getattr(each, key)) for place in places for each in (place, edits.undone(place))}
        own = {text(each): each for each in supply.now.own}
        coming = [each for name, each in own.items() if name not in held and each not in supply.before.own]
        unused = self.now.least_used([each for name, each in has.items() if name not in held], text)
        spare = [each for each in (self.dice / key).shuffled(unused) if each not in coming]
        spare.sort(key=lambda each: text(each) not in own)
        untyped = [place for place in places if not edits.typed(place, *supply.fields)]
        free = []
        for place in untyped:
            name = supply.read(getattr(place, key))
            if name in has and has[name] != had.get(name, has[name]):
                yield place, has[name]  # the user has reworded the rest of that entry
            elif name not in has and (name in had or self._is_newly_caught(place, supply.fields)):
                yield place, (coming or spare).pop(0) if coming or spare else None
            elif name not in own and not edits.rerolled(place, key):
                free.append(place)
        yield from zip(free, coming, strict=False)
        blocked = len(places) - len(untyped) + sum(edits.rerolled(place, key) for place in untyped)
        for entry in coming[len(free) :][:blocked]:
            self.now.warn(
                f"{quoted(text(entry))} is not in the kit, because it would have replaced something that you "
                "changed. To bring it in, roll a part of that kind again."
            )

    def _is_newly_caught(self, place: Any, fields: Sequence[str]) -> bool:
        words = [getattr(place, name) for name in fields]
        return self.now.sieve.catches(words) and not self.before.sieve.catches(words)

    def reword(self, places: Sequence[Any], field: str, pool: Callable[[GameTables], Pool[str]]) -> None:
        """Make `swaps` among the places whose field was filled from one list of texts. Other words in it stay."""
        before, now = pool(self.before.tables), pool(self.now.tables)
        if before == now:
            return
        values = [getattr(place, field) for place in places]
        placed = [text for text in now.own if any(found_in(value, [text]) == text for value in values)]
        before = replace(before, own=[*before.own, *placed])  # an entry that suits two lists joins the kit once
        read = partial(found_in, texts=before.every)
        filled = [place for place in places if read(getattr(self.now.edits.undone(place), field)) in before.every]
        supply = Supply[str](before, now, str, [field], read)
        for n, (place, new) in enumerate(self.swaps(filled, supply)):
            value = getattr(place, field)
            found = re.search(_pattern(read(value)), value)
            assert found
            text = new or now.pick(self.dice / field / n)
            for words in found.groups():
                text = re.sub(r"\{\w+\}", words.replace("\\", r"\\"), text, count=1)
            setattr(place, field, value[: found.start()] + text + value[found.end() :])

    def replacement(self, entry: T, pool: Callable[[Rolling[GameOptions, GameTables]], Pool[T]]) -> T | None:
        """Give another entry for a kit that has just one of a list, if that one has gone or the user has a new one."""
        before, now = pool(self.before), pool(self.now)
        is_gone = entry not in now.every and (entry in before.every or self.now.sieve.catches(entry))
        has_rival = entry not in now.own and any(each not in before.own for each in now.own)
        return now.pick(self.dice / now.about) if is_gone or has_rival else None

    def restock(self, deck: list[T], supply: Supply[T], size: int) -> None:
        """Make `swaps` in a deck of cards. If it was short of entries, it grows towards its `size`."""
        if supply.before == supply.now and not self.changes("without"):
            return
        if len(deck) >= len(supply.before.every):
            held = {supply.text(each) for card in deck for each in (card, self.now.edits.undone(card))}
            new = {supply.text(each): each for each in supply.now.every}
            deck += [each for name, each in new.items() if name not in held][: max(size - len(deck), 0)]
        swapped = {id(card): entry for card, entry in self.swaps(deck, supply)}
        cards = (swapped.get(id(card), card) for card in deck)
        deck[:] = [card for card in cards if card is not None]

    def rename(self, people: Sequence[Any], names: Names) -> None:
        """Give a new name to those who need one, unless the user has named them."""
        for n, person in enumerate(people):
            is_due = self.changes("locale") or self.now.sieve.catches(person.name)
            if is_due and not self.now.edits.typed(person, "name"):
                person.name = names.draw(self.dice / "names" / n)

    def put(self, part: Any, new: Any, *fields: str) -> None:
        """Copy some fields of a record, or all of them, other than those that the user has typed in."""
        for name in fields or new.__struct_fields__:
            if not self.now.edits.typed(part, name):
                setattr(part, name, copy.deepcopy(getattr(new, name)))
