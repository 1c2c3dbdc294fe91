"""Named, seeded streams of dice.

A stream's draws depend on its edition, seed and path alone, so a new kind of roll never disturbs an old one.
"""

import hashlib
import json
from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_SPAN = 1 << 64


class Dice:
    def __init__(self, seed: str, path: str, edition: int) -> None:
        self._seed, self._path, self._edition = seed, path, edition
        self._name = json.dumps([edition, seed, path]).encode()
        self._drawn = 0

    def __truediv__(self, step: str | int) -> "Dice":
        """Give a fresh stream, one step further down the path."""
        return Dice(self._seed, f"{self._path}/{step}", self._edition)

    def below(self, limit: int) -> int:
        """Draw a whole number from 0 to limit - 1, each equally likely."""
        if not 0 < limit <= _SPAN:
            raise ValueError(f"{self._path}: can't draw one of {limit} things")
        while True:
            digest = hashlib.sha256(self._name + self._drawn.to_bytes(8, "big")).digest()
            self._drawn += 1
            number = int.from_bytes(digest[:8], "big")
            # Numbers in the last, incomplete run of `limit` would favour low results.
            if number < _SPAN - _SPAN % limit:
                return number % limit

    def d6(self) -> int:
        return self.below(6) + 1

    def roll(self, count: int) -> list[int]:
        return [self.d6() for _ in range(count)]

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def deal(self, things: Sequence[T], taken: list[Any]) -> T:
        """Pick a thing that is not yet in `taken`, for as long as there is one, and add it to `taken`."""
        thing = self.pick([thing for thing in things if thing not in taken] or things)
        taken.append(thing)
        return thing

    def shuffled(self, things: Sequence[T]) -> list[T]:
        rest = list(things)
        return [rest.pop(self.below(len(rest))) for _ in things]
