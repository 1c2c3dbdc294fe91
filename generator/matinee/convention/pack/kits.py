"""Rolling a kit for each table, or carrying its last one over so that nobody gets a new character."""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from msgspec import UNSET

from matinee.base import seeds
from matinee.base.dice import Dice
from matinee.base.errors import MatineeError
from matinee.base.files import Upload
from matinee.base.topics import plain_word_warnings
from matinee.contract.content import ContentFile
from matinee.contract.convention import CLOSING_MINUTES, OPENING_MINUTES, SLOT_MINUTES, Table
from matinee.contract.game import Game
from matinee.contract.options import PlayerOptions
from matinee.contract.pools import Share
from matinee.convention.event import naming
from matinee.convention.event.model import Event, Sitting
from matinee.convention.pack.options import SET_BY_THE_TABLE, PackRequest
from matinee.convention.pack.repeats import without_repeats
from matinee.convention.pack.table_kit import TableKit
from matinee.games import convention_games, find_game, game_from
from matinee.kit.content_file import NotThisGame
from matinee.kit.roller import Roller


def own_content(file: str | Upload, roller: Roller) -> dict[str, ContentFile]:
    """Read a content file for the one game whose kinds of entry it has."""
    errors = []
    for game, _ in convention_games():
        try:
            if content := roller.read_content(game, file):
                return {game.id: content}
        except MatineeError as error:
            errors.append(error)
    # The game that it was meant for has least to complain of.
    raise min(errors, key=lambda error: (isinstance(error, NotThisGame), len(error.faults)))


def table_of(event: Event, sitting: Sitting, players: Iterable[str]) -> Table:
    """Give what a sitting's pages say of it, with its players in this order."""
    slot, people = event.slots[sitting.slot], [event.people[id] for id in players]
    return Table(
        code=sitting.code,
        name=sitting.table,
        slot=slot.label,
        event=event.name,
        minutes=min(max(event.minutes(slot.id), SLOT_MINUTES[0]), SLOT_MINUTES[-1]),
        gm=event.people[sitting.gm].name if sitting.gm else None,
        players=[person.name for person in people],
        large_print=[person.name for person in people if person.large_print],
        seal="",
        room=sitting.room or UNSET,
        starts=UNSET if slot.start is None else slot.start,
        lasts=slot.minutes if slot.minutes and slot.start is not None else UNSET,
    )


class KitMaker:
    def __init__(self, event: Event, request: PackRequest, roller: Roller, warn: Callable[[str], None]) -> None:
        self._event, self._request, self._roller, self._warn = event, request, roller, warn

    def kits(self, sittings: Sequence[Sitting], saved: dict[str, TableKit]) -> list[TableKit]:
        """Give each table the kit that it had, where it still suits, and otherwise a new one."""
        tables, request = [], self._request
        given = request.rolling.get("without") or ()
        about_words = set(plain_word_warnings([*given, *self._wishes(sittings)]))
        for warning in plain_word_warnings(given):  # once, and not for each table
            self._warn(warning)
        for sitting in sittings:
            before = saved.get(sitting.code)
            if before and not request.pack.forget and self._still_suits(before, sitting):
                kept, content = self._carried_over(before, sitting), self._event.content.get(before.kit.game.id)
                tables.append(kept.revised(self._without(sitting), content, self._roller))
            else:
                if before:
                    before.give_up(force=request.printing.force)
                tables.append(self.new(sitting))
            kit = tables[-1].kit
            guide = kit.played.convention
            for warning in (*self._roller.take_warnings(), guide.shortfall(kit.rolled) if guide else ""):
                if warning and warning not in about_words:
                    self._warn(f"{sitting.code}: {warning}")
            for need in sorted({kit.game.insists_on(word) for word in self._wishes([sitting])} - {""}):
                self._warn(f"{sitting.code}: Somebody here would rather not meet {need}, which this game always has.")
            if len(sitting.players) > len(kit.seats):
                self._warn(
                    f"{sitting.code}: Only the first {len(kit.seats)} get sheets, which is all that a kit can have."
                )
        if request.pack.same_kit:
            return tables
        return list(without_repeats(self._event, tables, request.rolling, self._roller, self._warn))

    def new(self, sitting: Sitting) -> TableKit:
        """Roll a kit, which depends on that table alone."""
        event, game, slot = self._event, self._game(sitting), self._event.slots[sitting.slot].rolled_as
        seed, share = event.seed, None
        if not self._request.pack.same_kit:
            seed = seeds.normalise(" ".join(filter(None, (event.seed, slot, sitting.table))))
            share = Share(Dice(event.seed, f"pack/{slot.casefold()}", game.newest_edition), self._place(sitting))
        table = table_of(event, sitting, sitting.players)
        players = self._seat_count(game, sitting)
        chosen = self._fitted(game, sitting, players) | self._given(game)
        if without := self._without(sitting):
            chosen["without"] = without
        options = game.options(**chosen, players=players, names=table.players[:players] or None)  # type: ignore[call-arg]
        kit = self._roller.roll_with(game, seed, options, event.content.get(game.id), share).at_table(table)
        return TableKit(kit, (*sitting.players, *[""] * players)[:players])

    def _game(self, sitting: Sitting) -> Game[Any]:
        source = self._event.sources.get(sitting.game)
        return game_from(source) if source else find_game(sitting.game)

    def _wishes(self, sittings: Iterable[Sitting]) -> set[str]:
        return {word for each in sittings for id in each.people for word in self._event.people[id].topics}

    def _without(self, sitting: Sitting) -> list[str]:
        """Gather what the organiser and a table's people leave out. A tournament's tables stay alike."""
        game, sittings = self._game(sitting), [sitting]
        if "without" not in game.options.declared():
            return []
        if self._request.pack.same_kit:
            sittings = [each for each in self._event.sittings.values() if each.game == sitting.game]
        wishes = (word for word in self._wishes(sittings) if not game.insists_on(word))
        return sorted({*(self._request.rolling.get("without") or ()), *wishes})

    def _place(self, sitting: Sitting) -> int:
        """Give a table's place in its slot, by which the slot's content is shared out."""
        if naming.is_number(sitting.table):
            return int(sitting.table)
        beside = (each for each in self._event.sittings.values() if each.slot == sitting.slot)
        return [each for each in beside if not naming.is_number(each.table)].index(sitting)

    def _seat_count(self, game: Game[Any], sitting: Sitting) -> int:
        """An empty table is rolled for walk-ups: for its most, if the organiser has said how many that is."""
        assert game.convention
        (fewest, most), chosen = self._event.seats_at(sitting), self._request.pack.seats
        walk_ups: Any = game.options.declared()["players"].default
        if sitting.game in chosen or (game.convention.for_anyone and (sitting.seats or "" in chosen)):
            walk_ups = most
        limits = game.convention.limits
        return max(limits[0], min(len(sitting.players) or max(walk_ups, fewest), limits[-1]))

    def _given(self, game: Game[Any]) -> dict[str, Any]:
        unused = ("content",) if game.id in self._event.content else ("content", "content_only")
        usable = game.options.declared().keys() - set(unused)
        return {name: value for name, value in self._request.rolling.items() if name in usable}

    def _fitted(self, game: Game[Any], sitting: Sitting, players: int) -> dict[str, Any]:
        """Suit a game to its slot. A tournament's tables need the same length, so theirs is set for a full one."""
        assert game.convention
        if self._request.pack.same_kit:
            limits = game.convention.limits
            players = max(limits[0], min(self._event.seats_for(sitting.game)[1], limits[-1]))
        minutes = table_of(self._event, sitting, ()).minutes - OPENING_MINUTES - CLOSING_MINUTES
        return game.convention.fit(players, minutes, self._given(game))

    def _still_suits(self, saved: TableKit, sitting: Sitting) -> bool:
        """A kit outlasts any change of its people, content or times, but not of the options that it rolls by."""
        event, kit, game = self._event, saved.kit, saved.kit.game
        is_tournament = kit.seed == event.seed  # its tables have the event's own seed
        if (game.id, game.source, is_tournament) != (
            event.offers[sitting.game].kit,
            event.sources.get(sitting.game),
            self._request.pack.same_kit,
        ):
            return False
        if is_tournament and kit.content != event.content.get(game.id):  # its tables must stay alike
            return False
        fitted, given = self._fitted(game, sitting, len(saved.seats)), self._given(game)
        aside = {*SET_BY_THE_TABLE, "content", "without"}
        if event.slots[sitting.slot].minutes or saved.table.minutes == event.minutes(sitting.slot):
            aside |= fitted.keys() - given.keys()
        wanted, has = game.options(**fitted | given).values(), kit.roll_options()
        return bool(game.convention and game.convention.reseat) and all(
            has[key] == wanted[key] for key in has.keys() - aside
        )

    def _carried_over(self, saved: TableKit, sitting: Sitting) -> TableKit:
        """Give a saved kit, edits and all, to the people who are now at its table."""
        kit, guide, people = saved.kit, saved.kit.game.convention, self._event.people
        assert guide and guide.reseat and isinstance(kit.options, PlayerOptions)
        seats = seats_for(saved.seats, sitting.players)
        names = [people[id].name if id else "" for id in seats[: guide.limits[-1]]]
        if names != kit.seats:
            options = replace(kit.options, players=len(names), names=names if any(names) else None)
            kit = replace(kit, options=options, rolled=copy.deepcopy(kit.rolled))
            dice = Dice(kit.seed, f"{kit.game.id}/late/{len(saved.seats)}", kit.edition)
            guide.reseat(kit.rolled, names, dice, self._roller.rolling(kit))
        table, was = table_of(self._event, sitting, filter(None, seats)), saved.table
        if (was.slot, was.minutes) == (table.slot, table.minutes):  # so the run sheet that was printed is still good
            table.starts, table.lasts = was.starts, was.lasts
        newcomers = [id for id in sitting.players if id not in saved.seats]
        newcomers += [sitting.gm] if sitting.gm and table.gm != was.gm else []
        return saved._replace(kit=kit, seats=tuple(seats[: len(names)]), newcomers=tuple(newcomers)).at(table)


def seats_for(before: Sequence[str], players: Sequence[str]) -> list[str]:
    """Leave everyone in their seat. A newcomer takes one that has just been left, or else any that is free."""
    seats = [person if person in players else "" for person in before]
    free = sorted((n for n, person in enumerate(seats) if not person), key=lambda n: not before[n])
    for person in (person for person in players if person not in before):
        if free:
            seats[free.pop(0)] = person
        else:
            seats.append(person)
    return seats
