"""One change to a kit as it stands. It keeps track of which words are the user's, wherever their part ends up."""

import copy
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import structs

from matinee.base.errors import MatineeError, rules_broken
from matinee.base.topics import spelt_out, texts_in, topics_in
from matinee.contract.rolling import Edits, Rolling
from matinee.contract.screening import Screened, Screening
from matinee.kit.parts import Mentions, fields_in, fields_of, follow, named_in, parts_in
from matinee.kit.reroll import next_roll, roll_part
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit

_MOST_REPLAYED = 100


class Workbench:
    """Change `rolled` in place, and then call `finished`."""

    def __init__(self, kit: CheckedKit, roller: Roller) -> None:
        self.rolled, self._kit, self._roller = copy.deepcopy(kit.rolled), kit, roller
        self._parts = dict(parts_in(self.rolled))  # holding them keeps each one's identity its own
        self._fields = {id(part): fields_of(part) for part in self._parts.values()}
        self._mentions = self._mentions_now()
        self._typed: dict[int, dict[str, str]] = {}
        dealt, chosen = _dealt_fields(kit, roller), dict[int, list[str]]()
        for path, part in self._parts.items():
            for name, value in self._fields[id(part)].items():
                if dealt.get(f"{path}/{name}") != value:
                    self._typed.setdefault(id(part), {})[name] = dealt.get(f"{path}/{name}", "")
        for made in kit.rerolls:
            path, _, name = (made.path, "", "") if made.path in self._parts else made.path.rpartition("/")
            if path in self._parts:
                chosen.setdefault(id(self._parts[path]), []).append(name)
        self.edits = Edits(self._typed, chosen)
        self.lost: list[str] = []  # the paths at which typed words have gone

    def rolling(self, kit: CheckedKit | None = None) -> Rolling[Any, Any]:
        """Gather what the game rolls with, for the kit as it was or for one with other options."""
        return replace(self._roller.rolling(kit or self._kit), edits=self.edits)

    def finished(self, kit: CheckedKit | None = None, *, is_typed: bool = False) -> CheckedKit:
        """Give the changed kit, with the options of `kit`. `is_typed` says that the user wrote these changes."""
        kit = kit or self._kit
        if faults := list(kit.game.faults(self.rolled)):
            raise rules_broken(faults)
        typed = {id(part): self._still_typed(part, is_typed) for _, part in parts_in(self.rolled)}
        self.lost = [
            f"{path}/{name}"
            for path, part in self._parts.items()
            for name in self._typed.get(id(part), ())
            if name not in typed.get(id(part), ())
        ]
        follow(self.rolled, self._mentions, self._mentions_now())
        kit = replace(kit, rolled=self.rolled, just_rolled=False).with_its_players()
        usual = fields_in(self._roller.first_roll(kit))
        dealt = {path: value for path, value in self._as_dealt(typed) if usual.get(path) != value}
        return replace(kit, dealt=dealt or None)

    def _still_typed(self, part: Any, is_typed: bool) -> dict[str, str]:
        """Give the fields that hold the user's words, each with what it was dealt as."""
        was, typed = self._fields.get(id(part), {}), dict(self._typed.get(id(part), {}))
        for name, value in fields_of(part).items():
            if name in was and value != was[name]:
                if is_typed:
                    typed.setdefault(name, was[name])
                else:
                    typed.pop(name, None)
        return typed

    def _as_dealt(self, typed: dict[int, dict[str, str]]) -> Iterator[tuple[str, str]]:
        seats = {"", *self._kit.seats, *(self._kit.game.players(self.rolled) if self._kit.game.players else ())}
        for path, part in parts_in(self.rolled):
            for name, value in fields_of(part).items():
                dealt = typed[id(part)].get(name, value)
                yield f"{path}/{name}", value if {dealt, value} <= seats else dealt  # a player's name is an option

    def _mentions_now(self) -> Mentions:
        return {id(part): self._kit.game.mentions(part) for part in named_in(self.rolled).values()}


def reroll_part(kit: CheckedKit, path: str, roller: Roller) -> CheckedKit:
    """The same kit and path always give the same result."""
    (made, dice), bench = next_roll(kit, path, roller), Workbench(kit, roller)
    roll_part(kit.game, bench.rolled, made.path, dice, bench.rolling())
    return bench.finished(replace(kit, rerolls=[*kit.rerolls, made]))


def _dealt_fields(kit: CheckedKit, roller: Roller) -> dict[str, str]:
    """Give what Matinee last put in each field of a kit's people and cards. Whatever differs is the user's."""
    if kit.dealt is None and not roller.is_edited(kit):
        return fields_in(kit.rolled)
    first = roller.first_roll(kit)
    if first and kit.dealt is None and kit.rerolls:  # a kit that was saved with no such record
        again, quiet = replace(kit, rolled=first, rerolls=[], dealt={}), Roller()
        for made in kit.rerolls[:_MOST_REPLAYED]:
            with suppress(MatineeError):
                again = reroll_part(again, made.path, quiet)
                again = replace(again, dealt=again.dealt or {})
        return fields_in(again.rolled)
    return fields_in(first) | (kit.dealt or {})


def as_printed(kit: CheckedKit, roller: Roller) -> CheckedKit:
    """Give a kit as its pages take it, which is with the topics that it has and those that it leaves out."""
    kit = _followed(kit, roller)
    if not isinstance(kit.rolled, Screened):
        return kit
    labels, without = roller.labels(kit.game, kit.content), spelt_out(kit.without)
    if kit.table and (kit.table.box or kit.table.sharing):
        screening = Screening(without, [name for name in labels if name not in without], is_exact=False)
    else:
        players = set(kit.seats)  # somebody called Sherry is no topic
        words = [text for text in texts_in(kit.rolled) if text not in players]
        screening = Screening(without, topics_in([*words, *kit.game.topics.fixed], labels))
    return replace(kit, rolled=structs.replace(kit.rolled, screening=screening))


def _followed(kit: CheckedKit, roller: Roller) -> CheckedKit:
    """Let sentences follow the names and seats that were changed in the file itself, where nothing could see it.

    A convention's table prints just what its file says, or its pages would differ from those already on paper.
    """
    if kit.table or not roller.is_edited(kit):
        return kit
    bench, mentions = Workbench(kit, roller), kit.game.mentions
    parts = named_in(bench.rolled)
    before = {path: mentions(bench.edits.undone(part)) for path, part in parts.items()}
    now = {path: mentions(part) for path, part in parts.items()}
    # A person who has only moved up or down a list has not been renamed.
    dealt, present = ({way for ways in each.values() for way in ways} for each in (before, now))
    for path in parts:
        is_renamed = now[path] and now[path][0] not in dealt and before[path][0] not in present
        pairs = zip(before[path], now[path], strict=True)
        before[path] = [old if is_renamed and old not in present else new for old, new in pairs]
    follow(bench.rolled, before, now)
    return replace(kit, rolled=bench.rolled)
