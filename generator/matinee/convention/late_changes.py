"""Carrying a table's kit over from the last run, so that a late change gives nobody else a new character."""

import copy
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from matinee.base.dice import Dice
from matinee.contract.convention import Table
from matinee.contract.options import PlayerOptions
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit


def seats_for(before: Sequence[str], players: Sequence[str]) -> list[str]:
    """Leave everyone in the seat that they had. Newcomers take the free seats, and then further ones."""
    newcomers = iter([name for name in players if name not in before])
    return [name if name in players else next(newcomers, "") for name in before] + list(newcomers)


def carried_over(saved: CheckedKit, table: Table, roller: Roller) -> CheckedKit:
    """Give a saved kit, edits and all, to the people who are now at its table."""
    guide, before = saved.game.convention, saved.seats
    assert guide and guide.reseat and saved.table and isinstance(saved.options, PlayerOptions)
    seats, kit = seats_for(before, table.players), saved
    if (dealt := seats[: guide.limits[-1]]) != before:
        options = replace(saved.options, players=len(dealt), names=dealt if any(dealt) else None)
        kit = replace(saved, options=options, rolled=copy.deepcopy(saved.rolled))
        dice = Dice(kit.seed, f"{kit.game.id}/late/{len(before)}", kit.edition)
        guide.reseat(kit.rolled, dealt, dice, roller.rolling(kit))
    in_seat_order = copy.copy(table)
    in_seat_order.players = [name for name in seats if name]
    in_seat_order.large_print = [name for name in seats if name in table.large_print]
    if saved.table.slot == table.slot:  # a run sheet that was printed without clock times is still good
        in_seat_order.starts, in_seat_order.lasts = saved.table.starts, saved.table.lasts
    return resealed(kit, in_seat_order, saved, roller)


def resealed(kit: CheckedKit, table: Table, saved: CheckedKit, roller: Roller) -> CheckedKit:
    """Give a kit that came from a saved one its new table. If that was edited, the old seal goes on saying so."""
    assert saved.table
    as_it_was = replace(kit, table=structs.replace(table, seal=saved.table.seal))
    return as_it_was if as_it_was == saved or roller.is_edited(saved) else kit.at_table(table)
