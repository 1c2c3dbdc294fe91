"""What the hall allows: the seats at each game's tables, and how many tables there are in a slot."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from matinee.base.errors import MatineeError, mention, quoted, unknown
from matinee.base.option_kinds import Kind, WholeNumber
from matinee.convention.roster.answers import find_game
from matinee.games import convention_games

MOST_TABLES = 1000  # in a slot
MOST_LAID = 2000  # in all the slots together
ALL = ""  # stands for every game


@dataclass(frozen=True)
class Venue:
    seats: Mapping[str, range]
    most: Mapping[str, int]  # in a slot: of a game, or of ALL
    offered: Mapping[str, int]  # tables that are laid in each slot, whether or not anyone signs up

    def check_size(self, slots: int) -> None:
        if (laid := sum(self.offered.values()) * slots) > MOST_LAID:
            asked = (
                f"{mention('tables')} lays {laid // slots:,} tables in each of {slots:,} slots, which makes {laid:,}"
            )
            raise MatineeError(f"{asked}. The limit is {MOST_LAID:,}. Lay fewer, or check the roster's slots.")


def venue(seats: Mapping[str, range], most: Mapping[str, int], offered: Mapping[str, int]) -> Venue:
    usual = {game.id: guide.seats for game, guide in convention_games()}
    if offered:
        if sum(offered.values()) > most.get(ALL, MOST_TABLES) or any(n > most.get(g, n) for g, n in offered.items()):
            raise MatineeError(f"{mention('tables')} asks for more tables than {mention('max_tables')} allows.")
        most = {game: offered.get(game, 0) for game in usual}
    return Venue(usual | dict(seats), most, offered)


def _by_game(subject: str, value: object, example: str) -> dict[str, object]:
    """Read GAME=VALUE,... or a dict of the same. A value on its own is for ALL."""
    if isinstance(value, Mapping):
        pairs = [(str(game), each) for game, each in value.items()]
    else:
        items = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        pairs = [item.rpartition("=")[::2] for item in items.split(",") if item.strip()]
    found: dict[str, object] = {}
    for name, each in pairs:
        if (game := find_game(name) if name.strip() else ALL) is None:
            raise unknown(f"game in {subject}", name.strip(), (game.id for game, _ in convention_games()))
        if game in found:
            raise MatineeError(f"{subject} names {game or 'a number'} twice. It takes a list such as {example}.")
        found[game] = each
    return found


class TableCounts(Kind):
    placeholder = "GAME=N,..."
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, int]:
        example = "snakes=4,slashfest=2"
        counts = _by_game(subject, value, example)
        if ALL in counts:
            raise MatineeError(f"{subject} takes a list such as {example}, not {quoted(counts[ALL])}.")
        tables = {game: WholeNumber(0, MOST_TABLES).read(f"{subject} {game}", count) for game, count in counts.items()}
        if counts and not 0 < sum(tables.values()) <= MOST_TABLES:
            raise MatineeError(f"{subject} must add up to between 1 and {MOST_TABLES} tables.")
        return tables


class MostTables(Kind):
    placeholder = "[GAME=]N,..."
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, int]:
        counts = _by_game(subject, value, "8, or snakes=4,slashfest=2")
        return {
            game: WholeNumber(1 if game == ALL else 0, 100_000).read(subject, count) for game, count in counts.items()
        }


class SeatRanges(Kind):
    placeholder = "[GAME=]N-N,..."
    repeats = True

    def read(self, subject: str, value: object) -> dict[str, range]:
        """Read a range, or the most alone. With no game it is for the group games."""
        given, seats = _by_game(subject, value, "4-5, or snakes=4-5,slashfest=6"), {}
        for game, guide in convention_games():
            if (each := given.get(game.id, given.get(ALL) if guide.for_anyone else None)) is None:
                continue
            text = f"{each[0]}-{each[-1]}" if isinstance(each, tuple | list | range) and each else str(each)
            ends = re.fullmatch(r"\s*(?:([0-9]{1,3})\s*(?:-|–|\.\.|to)\s*)?([0-9]{1,3})\s*", text)
            most = int(ends[2]) if ends else 0
            least = int(ends[1]) if ends and ends[1] else min(most, guide.seats[0])
            if least > most or least not in guide.limits or most not in guide.limits:
                span = f"{guide.limits[0]}-{guide.limits[-1]}"
                raise MatineeError(
                    f"{subject} for {game.id} is a range within {span}, or the most alone, not {quoted(each)}."
                )
            seats[game.id] = range(least, most + 1)
        return seats
