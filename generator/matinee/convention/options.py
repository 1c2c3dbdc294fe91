"""The options of a pack: its own, the print options, and the games' options for rolling."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matinee.base.errors import unknown
from matinee.base.option_kinds import Kind, PlainText, Switch, WholeNumber
from matinee.base.options import Option, Options, option
from matinee.base.words import plain
from matinee.contract.convention import LONGEST_EVENT, SLOT_MINUTES
from matinee.convention.roster.columns import LEAVE_OUT, read_overrules
from matinee.convention.seating.venue import MostTables, SeatRanges, TableCounts, Venue, venue
from matinee.games import convention_games
from matinee.publish.print_options import PrintOptions

SET_BY_THE_TABLE = ("players", "names")
_FOR_ONE_RUN = ("column", "sheet", "encoding", "leave_out", "forget", "dry_run")


class ColumnChoices(Kind):
    placeholder = "FIELD=HEADER"
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, str]:
        return read_overrules(subject, value)


class RowKinds(Kind):
    placeholder = "KIND,..."
    repeats = True

    def read(self, subject: str, value: object) -> tuple[str, ...]:
        items = value if isinstance(value, list | tuple) else [value]
        kinds = ["-".join(plain(kind).split()) for item in items for kind in str(item).split(",") if kind.strip()]
        for kind in kinds:
            if kind not in LEAVE_OUT:
                raise unknown(f"{subject} kind", kind, LEAVE_OUT)
        return tuple(dict.fromkeys(kinds))


@dataclass(frozen=True)
class PackOptions(Options):
    tables: Mapping[str, int] = option(
        TableCounts(), {}, label="Tables", help="Tables to lay in each slot, with or without a roster."
    )
    event: str = option(PlainText(LONGEST_EVENT), "", label="Event", help="The event's name, for every sheet.")
    seats: Mapping[str, range] = option(
        SeatRanges(), {}, label="Seats", help="Players at a table. Usually 3-6, or 1-2 for air-force-one."
    )
    max_tables: Mapping[str, int] = option(MostTables(), {}, label="Most tables", help="The most tables in a slot.")
    slot_minutes: int = option(WholeNumber.within(SLOT_MINUTES), 180, label="Minutes", help="A slot's length.")
    same_kit: bool = option(Switch(), False, label="Same kit", help="One scenario for all the tables of a game.")
    reuse: bool = option(Switch(), False, label="Reuse", help="Print shared pieces once, for a box at each table.")
    column: Mapping[str, str] = option(
        ColumnChoices(), {}, label="Columns", help="Which column holds a field. Give no header to ignore it."
    )
    sheet: str | None = option(PlainText(200), label="Tab", help="Which tab of a workbook holds the list.")
    encoding: str | None = option(PlainText(40), label="Encoding", help="A text file's encoding, such as cp1250.")
    forget: bool = option(
        Switch(), False, label="Forget", help="Start afresh, without the pack's options or characters."
    )
    leave_out: tuple[str, ...] = option(
        RowKinds(), (), label="Leave out", help="Rows to leave out and list: other-games, hidden or struck-out."
    )
    dry_run: bool = option(Switch(), False, label="Dry run", help="Show the plan, and write nothing.")

    def venue(self) -> Venue:
        return venue(self.seats, self.max_tables, self.tables)


def table_options() -> dict[str, Option]:
    """Give the games' own roll options, less those that a table's people settle."""
    every = (pair for game, _ in convention_games() for pair in game.options.declared().items())
    return {name: each for name, each in every if name not in SET_BY_THE_TABLE}


@dataclass(frozen=True)
class PackRequest:
    """All the options of one pack, checked."""

    pack: PackOptions
    printing: PrintOptions
    rolling: Mapping[str, Any]  # only those that were given. Each applies to the games that have it

    @staticmethod
    def declared() -> dict[str, Option]:
        return PackOptions.declared() | table_options() | PrintOptions.declared()

    def lasting(self) -> dict[str, Any]:
        """Give the choices that a pack remembers. Those about one run, or one roster's file, are left out."""
        values = self.pack.chosen() | dict(self.rolling) | self.printing.lasting()
        if "content" in values:
            values["content"] = str(Path(values["content"]).absolute())
        if "font" in values:
            values["font"] = [str(Path(file).absolute()) for file in values["font"]]
        return {name: value for name, value in values.items() if name not in _FOR_ONE_RUN}

    @classmethod
    def parse(cls, given: Mapping[str, object]) -> "PackRequest":
        rest = {name: value for name, value in given.items() if value is not None}
        printing = PrintOptions.parse(PrintOptions.take_from(rest))
        rolling = {name: each.read(rest.pop(name)) for name, each in table_options().items() if name in rest}
        return cls(PackOptions.parse(rest), printing, rolling)
