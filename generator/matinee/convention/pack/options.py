"""The options of a pack: its own, the print options, and the games' options for rolling."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from matinee.base.errors import MatineeError, mention, quoted, unknown
from matinee.base.option_kinds import File, Kind, PlainText, Switch, WholeNumber
from matinee.base.options import Option, Options, option
from matinee.base.words import plain
from matinee.contract.convention import LONGEST_EVENT, SLOT_MINUTES
from matinee.convention.event import naming
from matinee.convention.event.model import ALL_GAMES, BY_GAME, MOST_AT_A_TABLE, USUAL_MINUTES, Event
from matinee.convention.signups.columns import LEAVE_OUT, read_overrules
from matinee.games import GAMES, convention_games
from matinee.kit.rules import pocket_rules
from matinee.publish.print_options import PrintOptions

SET_BY_THE_TABLE = ("players", "names")
PATHS = ("content", "font")  # a folder remembers these, and an event does not, since they suit only one computer
FOR_ONE_RUN = (
    "programme",
    "column",
    "answer",
    "sheet",
    "encoding",
    "leave_out",
    "forget",
    "printed",
    "dry_run",
    "only",
    "skip",
)
_MOST_LAID = 1000  # in a slot
_SEATS = re.compile(r"\s*(?:([0-9]{1,3})\s*(?:-|–|\.\.|to)\s*)?([0-9]{1,3})\s*")


def _by_game(subject: str, value: object, example: str) -> dict[str, object]:
    """Read GAME=VALUE,... or a dict of the same. A value on its own is for all games."""
    if isinstance(value, Mapping):
        pairs = [(str(game), each) for game, each in value.items()]
    else:
        items = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        pairs = [item.rpartition("=")[::2] for item in items.split(",") if item.strip()]
    found: dict[str, object] = {}
    for name, each in pairs:
        ours = naming.offer_called(name, naming.offers_of(GAMES))
        if (game := ours.id if ours else name.strip()) in found:
            raise MatineeError(f"{subject} names {game or 'a number'} twice. It takes a list such as {example}.")
        found[game] = each
    return found


def check_games_named(event: Event) -> None:
    """Refuse an option that is for a game which the event does not have."""
    with_kits = [id for id, offer in event.offers.items() if offer.kit]
    for game in sorted(event.options.get("tables", {}).keys() - set(with_kits)):
        error = unknown(f"game in {mention('tables')}", game, with_kits)
        raise error.reworded(after=f" List others in a {mention('programme')}.")
    for name in BY_GAME:
        for game in sorted(event.options.get(name, {}).keys() - {ALL_GAMES, *event.offers}):
            raise unknown(f"game in {mention(name)}", game, event.offers)


class TableCounts(Kind):
    placeholder = "GAME=N,..."
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, int]:
        example = "snakes=4,slashfest=2"
        counts = _by_game(subject, value, example)
        if ALL_GAMES in counts:
            raise MatineeError(f"{subject} takes a list such as {example}, not {quoted(counts[ALL_GAMES])}.")
        tables = {game: WholeNumber(0, _MOST_LAID).read(f"{subject} {game}", count) for game, count in counts.items()}
        if counts and not 0 < sum(tables.values()) <= _MOST_LAID:
            raise MatineeError(f"{subject} must add up to between 1 and {_MOST_LAID} tables.")
        return tables


class MostTables(Kind):
    placeholder = "[GAME=]N,..."
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, int]:
        counts = _by_game(subject, value, "8, or snakes=4,slashfest=2")
        return {game: WholeNumber(0 if game else 1, 100_000).read(subject, count) for game, count in counts.items()}


class SeatRanges(Kind):
    placeholder = "[GAME=]N-N,..."
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, range]:
        """Read a range, or the most alone. With no game it is for the group games."""
        given, seats = _by_game(subject, value, "4-5, or snakes=4-5,slashfest=6"), {}
        for name, each in given.items():
            ours = [
                (game.id, guide)
                for game, guide in convention_games()
                if name == game.id or (not name and guide.for_anyone and game.id not in given)
            ]
            ends = _SEATS.fullmatch(
                f"{each[0]}-{each[-1]}" if isinstance(each, tuple | list | range) and each else str(each)
            )
            most = int(ends[2]) if ends else 0
            fewest = int(ends[1]) if ends and ends[1] else min(most, ours[0][1].seats[0] if ours else 1)
            for game, highest in [(id, guide.limits[-1]) for id, guide in ours] or [(name, MOST_AT_A_TABLE)]:
                if not 1 <= fewest <= most <= highest:
                    allowed = f"a range within 1-{highest}, or the most alone"
                    raise MatineeError(f"{subject} for {game} is {allowed}, not {quoted(each)}.")
            seats[name] = range(fewest, most + 1)
        return seats


class ColumnChoices(Kind):
    placeholder = "FIELD=HEADER"
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, str]:
        return read_overrules(subject, value)


class Answers(Kind):
    placeholder = "QUESTION=ANSWER"
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, str]:
        items = [f"{id}={each}" for id, each in value.items()] if isinstance(value, Mapping) else value
        texts = [str(item) for item in items] if isinstance(items, list | tuple) else [str(items)]
        for text in texts:
            if not re.fullmatch(r"[a-z-]+-[0-9a-f]{6}=.+", text):
                raise MatineeError(f"{subject} takes an answer just as its question shows it, not {quoted(text)}.")
        return dict(text.split("=", 1) for text in texts)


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
    programme: str | None = option(
        File(), label="Programme", help="A sheet of the tables on offer: game, time, GM, seats, room and table."
    )
    tables: Mapping[str, int] = option(
        TableCounts(), {}, label="Tables", help="Tables to lay in each slot, with or without a roster."
    )
    event: str = option(PlainText(LONGEST_EVENT), "", label="Event", help="The event's name, for every sheet.")
    seats: Mapping[str, range] = option(
        SeatRanges(), {}, label="Seats", help="Players at a table. Usually 3-6, or 1-2 for air-force-one."
    )
    max_tables: Mapping[str, int] = option(MostTables(), {}, label="Most tables", help="The most tables in a slot.")
    slot_minutes: int = option(
        WholeNumber.within(SLOT_MINUTES), USUAL_MINUTES, label="Minutes", help="The length of a slot that gives no end."
    )
    same_kit: bool = option(Switch(), False, label="Same kit", help="One scenario for all the tables of a game.")
    reuse: bool = option(Switch(), False, label="Reuse", help="Print shared pieces once, for a box at each table.")
    column: Mapping[str, str] = option(
        ColumnChoices(), {}, label="Columns", help="Which column holds a field. Give no header to ignore it."
    )
    answer: Mapping[str, str] = option(
        Answers(), {}, label="Answers", help="An answer to a question about the sheet, which the event remembers."
    )
    sheet: str | None = option(PlainText(200), label="Tab", help="Which tab of a workbook holds the list.")
    encoding: str | None = option(PlainText(40), label="Encoding", help="A text file's encoding, such as cp1250.")
    forget: bool = option(
        Switch(), False, label="Forget", help="Start afresh, without the pack's options, seats or characters."
    )
    leave_out: tuple[str, ...] = option(
        RowKinds(), (), label="Leave out", help="Rows to leave out and list: other-games, hidden or struck-out."
    )
    dry_run: bool = option(Switch(), False, label="Dry run", help="Show the plan, and write nothing.")

    def __post_init__(self) -> None:
        counts = {ALL_GAMES: sum(self.tables.values()), **self.tables}
        if any(count > self.max_tables.get(game, count) for game, count in counts.items()):
            raise MatineeError(f"{mention('tables')} asks for more tables than {mention('max_tables')} allows.")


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
        """Give the choices that an event keeps, as plain data."""
        values = self.pack.chosen() | dict(self.rolling) | self.printing.lasting()
        kept = {name: value for name, value in values.items() if name not in (*FOR_ONE_RUN, *PATHS)}
        return dict(json.loads(json.dumps(kept, default=lambda span: [span[0], span[-1]])))

    @classmethod
    def parse(cls, given: Mapping[str, object]) -> "PackRequest":
        rest = {name: value for name, value in given.items() if value is not None}
        printing = PrintOptions.parse(PrintOptions.take_from(rest))
        rolling = {name: each.read(rest.pop(name)) for name, each in table_options().items() if name in rest}
        return cls(PackOptions.parse(rest), printing, rolling | (pocket_rules(GAMES) if printing.pocket else {}))
