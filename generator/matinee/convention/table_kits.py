"""Rolling a kit for each table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import UNSET

from matinee.base import seeds
from matinee.base.dice import Dice
from matinee.base.errors import MatineeError
from matinee.contract.content import ContentFile, Share
from matinee.contract.convention import CLOSING_MINUTES, OPENING_MINUTES, Table
from matinee.contract.game import Game
from matinee.convention.late_changes import carried_over
from matinee.convention.memory import Order
from matinee.convention.options import SET_BY_THE_TABLE, PackRequest
from matinee.convention.pack_folder import TABLES_FOLDER
from matinee.convention.repeats import without_repeats
from matinee.convention.seating.schedule import Sitting
from matinee.convention.slots import length_of, start_of
from matinee.games import find_game
from matinee.kit.content_file import NotThisGame
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit
from matinee.publish.folder import kit_in

_OF_CONTENT = ("content", "content_only")


def roll_tables(
    sittings: Sequence[Sitting], order: Order, roller: Roller, warn: Callable[[str], None]
) -> list[CheckedKit]:
    """Give each table the kit that it had, where it still suits, and otherwise a new one."""
    games, request = map(find_game, dict.fromkeys(sitting.game for sitting in sittings)), order.request
    kits: list[CheckedKit] = []
    printed: list[CheckedKit | None] = []
    memory = order.carried_on
    before = {each.code: kit_in(memory / TABLES_FOLDER / each.code, roller) for each in sittings} if memory else {}
    own, path = next((kit for kit in before.values() if kit and kit.content), None), request.rolling.get("content")
    has_moved = own and "content" in order.recalled and not Path(str(path)).exists()
    content = {} if has_moved else _own_content(path, games, roller)
    if not content and own and own.content:
        # The content file has gone, or the pack doesn't say where it was. Its kits have the entries.
        content, values = {own.game.id: own.content}, own.options.values()
        request = replace(request, rolling={**request.rolling, **{name: values[name] for name in _OF_CONTENT}})
        order = replace(order, request=request)
    for warning in (*roller.take_warnings(), *_lost_large_print(sittings, before.values())):
        warn(warning)
    for sitting in sittings:
        saved, entries = before.get(sitting.code), content.get(sitting.game)
        if saved and _still_suits(saved, sitting, order, entries, roller):
            printed.append(saved)
            kits.append(carried_over(saved, _table(sitting, request), roller))
        else:
            printed.append(None)
            kits.append(table_kit(sitting, order.seed, request, roller, entries))
        for warning in roller.take_warnings():
            warn(f"{sitting.code}: {warning}")
        guide = kits[-1].game.under(*request.printing.variants).convention
        if guide and (shortfall := guide.shortfall(kits[-1].rolled)):
            warn(f"{sitting.code}: {shortfall}")
    if request.pack.same_kit:
        return kits
    changed = without_repeats(sittings, kits, printed=printed, chosen=request.rolling, roller=roller, warn=warn)
    return [
        new if new is old or not old.table or roller.is_edited(old) else new.at_table(old.table)
        for old, new in zip(kits, changed, strict=True)
    ]


def _lost_large_print(sittings: Sequence[Sitting], before: Iterable[CheckedKit | None]) -> Iterator[str]:
    """Find the players who no longer have large print. When two names are exchanged, the mark stays with the row."""
    had = {(kit.table.slot, name) for kit in before if kit and kit.table for name in kit.table.large_print}
    for sitting in sittings:
        for person in sitting.players:
            if (sitting.slot, person.name) in had and not person.large_print:
                yield (
                    f"{person.name} had large print, and no longer has it at {sitting.code}. "
                    f"If they still need it, put yes under Large print in row {person.row}."
                )


def _still_suits(
    saved: CheckedKit, sitting: Sitting, order: Order, content: ContentFile | None, roller: Roller
) -> bool:
    """Say whether a saved kit is the one that this run would roll at a table, for some number of players."""
    game, guide, request = saved.game, saved.game.convention, order.request
    if not (guide and guide.reseat and saved.table) or (request.printing.force and roller.is_edited(saved)):
        return False
    if (game.id, saved.table.name, saved.content) != (sitting.game, sitting.name, content):
        return False
    if (saved.seed == order.seed) != request.pack.same_kit:  # a tournament's tables have the pack's own seed
        return False
    aside = dict.fromkeys((*SET_BY_THE_TABLE, "content"))
    for players in sorted(guide.limits, key=lambda count: abs(count - len(saved.seats))):
        chosen = _roll_options(game, [""] * players, request, has_content=bool(content))
        if game.options(**chosen).values() | aside == saved.options.values() | aside:
            return True
    return False


def _own_content(path: str | None, games: Iterable[Game[Any]], roller: Roller) -> dict[str, ContentFile]:
    """Read a content file for the one game whose kinds of entry it has."""
    errors = []
    for game in games:
        try:
            if content := roller.read_content(game, path):
                return {game.id: content}
        except MatineeError as error:
            errors.append(error)
    if errors:  # the game that it was meant for has least to complain of
        raise min(errors, key=lambda error: (isinstance(error, NotThisGame), len(error.faults)))
    return {}


def table_kit(
    sitting: Sitting, seed: str, request: PackRequest, roller: Roller, content: ContentFile | None = None
) -> CheckedKit:
    """Roll a new kit, which depends on that table alone."""
    game, options = find_game(sitting.game), request.pack
    if options.same_kit:
        table_seed, share = seed, None
    else:
        slot = sitting.stored_slot or sitting.slot
        table_seed = seeds.normalise(" ".join(filter(None, (seed, slot, sitting.name))))
        share = Share(Dice(seed, f"pack/{slot.casefold()}", game.newest_edition), sitting.place)
    table = _table(sitting, request)
    chosen = _roll_options(game, table.players, request, has_content=bool(content))
    return roller.roll_with(game, table_seed, game.options(**chosen), content, share).at_table(table)


def _table(sitting: Sitting, request: PackRequest) -> Table:
    table = Table(
        code=sitting.code,
        name=sitting.name,
        slot=sitting.slot,
        event=request.pack.event,
        minutes=request.pack.slot_minutes,
        gm=sitting.gm.name if sitting.gm else None,
        players=[person.name for person in sitting.players],
        large_print=[person.name for person in sitting.players if person.large_print],
        seal="",
    )
    if start := start_of(sitting.slot):
        table.starts, table.lasts = start.hour * 60 + start.minute, length_of(sitting.slot) or UNSET
    return table


def _roll_options(game: Game[Any], names: list[str], request: PackRequest, *, has_content: bool) -> dict[str, Any]:
    """Suit a game's options to a table's people and the slot's length, except where the organiser gave them."""
    guide, declared, seats = game.convention, game.options.declared(), request.pack.venue().seats[game.id]
    assert guide is not None
    walk_ups: Any = seats[-1] if game.id in request.pack.seats else declared["players"].default
    players = min(max(len(names) or walk_ups, guide.limits[0]), guide.limits[-1])
    usable = declared.keys() if has_content else declared.keys() - set(_OF_CONTENT)
    given = {name: value for name, value in request.rolling.items() if name in usable}
    minutes = request.pack.slot_minutes - OPENING_MINUTES - CLOSING_MINUTES
    # A tournament's tables need the same length, so it is set for a full one.
    fitted = guide.fit(seats[-1] if request.pack.same_kit else players, minutes, given)
    return fitted | given | {"players": players, "names": names[:players] or None}
