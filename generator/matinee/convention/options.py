"""The options of a pack, beside those for rolling and printing."""

from matinee.base.options import Option, switch, text, whole_number
from matinee.contract.convention import LONGEST_EVENT, SLOT_MINUTES
from matinee.convention.roster.columns import read_overrules
from matinee.convention.seating.venue import read_most, read_seats, read_tables
from matinee.games import convention_games

PACK_OPTIONS = (
    Option("tables", "GAME=N,...", "Tables to lay in each slot, with or without a roster.", read_tables, {}),
    Option("event", "TEXT", "The event's name, for every sheet.", text(LONGEST_EVENT), ""),
    Option("seats", "[GAME=]N-N,...", "Players at a table. Default: 3-6, or 1-2 for air-force-one.", read_seats, {}),
    Option("max_tables", "[GAME=]N,...", "The most tables in a slot.", read_most, {}),
    Option("slot_minutes", "N", "A slot's length.", whole_number(SLOT_MINUTES[0], SLOT_MINUTES[-1]), 180),
    Option("same_kit", None, "One scenario for all the tables of a game.", switch, False),
    Option("column", "FIELD=HEADER", "Which column holds a field. Give no header to ignore it.", read_overrules, {}),
    Option("sheet", "TAB", "Which tab of a workbook holds the list.", text(200)),
    Option("encoding", "NAME", "A text file's encoding, such as cp1250.", text(40)),
    Option("dry_run", None, "Show the plan, and write nothing.", switch, False),
)


def table_options() -> dict[str, Option]:
    """The games' own roll options, less those that a table's people settle."""
    every = (option for game, _ in convention_games() for option in game.options)
    return {option.name: option for option in every if option.name not in ("players", "names")}
