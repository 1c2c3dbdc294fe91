"""What a game is given to change a kit that has been rolled, when its options or its content change."""

import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from matinee.base.dice import Dice
from matinee.base.errors import quoted
from matinee.base.names import Names
from matinee.contract.content import Pool
from matinee.contract.rolling import GameOptions, GameTables, Rolling

T = TypeVar("T")


@dataclass(frozen=True)
class Supply(Generic[T]):
    """The entries that could fill some places in a kit, before a change and after it."""

    before: Pool[T]
    now: Pool[T]
    text: Callable[[T], str]  # by which an entry is known
    fields: Sequence[str]  # those of a person or a card that an entry fills. The first holds its text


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
        held = {getattr(edits.undone(place), key) for place in places} | {getattr(place, key) for place in places}
        own = {text(each): each for each in supply.now.own}
        coming = [each for name, each in own.items() if name not in held and each not in supply.before.own]
        unused = self.now.least_used([each for name, each in has.items() if name not in held], text)
        spare = [each for each in (self.dice / key).shuffled(unused) if each not in coming]
        spare.sort(key=lambda each: text(each) not in own)
        untyped = [place for place in places if not edits.typed(place, *supply.fields)]
        free = []
        for place in untyped:
            name = getattr(place, key)
            if name in has and has[name] != had.get(name, has[name]):
                yield place, has[name]  # the user has reworded the rest of that entry
            elif name in had and name not in has:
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

    def restock(self, deck: list[T], supply: Supply[T], size: int) -> None:
        """Make `swaps` in a deck of cards. If it was short of entries, it grows towards its `size`."""
        if supply.before == supply.now:
            return
        if len(deck) >= len(supply.before.own) + len(supply.before.rest):
            held = {supply.text(each) for card in deck for each in (card, self.now.edits.undone(card))}
            new = {supply.text(each): each for each in (*supply.now.own, *supply.now.rest)}
            deck += [each for name, each in new.items() if name not in held][: max(size - len(deck), 0)]
        swapped = {id(card): entry for card, entry in self.swaps(deck, supply)}
        cards = (swapped.get(id(card), card) for card in deck)
        deck[:] = [card for card in cards if card is not None]

    def rename(self, people: Sequence[Any], names: Names) -> None:
        """Give a new name to everyone whom the user has not named."""
        for n, person in enumerate(people):
            if not self.now.edits.typed(person, "name"):
                person.name = names.draw(self.dice / "names" / n)

    def put(self, part: Any, new: Any, *fields: str) -> None:
        """Copy some fields of a record, or all of them, other than those that the user has typed in."""
        for name in fields or new.__struct_fields__:
            if not self.now.edits.typed(part, name):
                setattr(part, name, copy.deepcopy(getattr(new, name)))
