"""Giving each column its field: first by its own traits, and then beside the other columns."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from matinee.convention.signups.sheet_map import NAMES, Column, People
from matinee.convention.signups.traits import describe
from matinee.convention.signups.vocabulary import Catalogue, Said

_ONE_COLUMN = ("game", "table", "large-print", "rank", "party", "quantity")
_ANY_ONE_COLUMN = ("email", "end", "order", "timestamp")  # if several columns have one of these, the surest will do


@cache
def _rules() -> dict[str, Any]:
    return tomli.loads(files(__package__).joinpath("column_rules.toml").read_text("utf-8"))


def _by_rule(table: str, traits: Said) -> str:
    return next((fields for wanted, fields in _rules()[table].items() if traits.has(wanted)), "ignore")


class Judge:
    """`fields` holds the likely fields of each column, by its index. `chosen` holds those that the organiser gave."""

    def __init__(self, people: People, catalogue: Catalogue, chosen: dict[int, str]) -> None:
        describe(people, catalogue)
        self._people, self._chosen = people, chosen
        self.fields = [(chosen.get(each.index) or _by_rule("alone", each.traits)).split() for each in people.columns]
        self._number_groups()
        self._weigh_names()
        self._find_names()
        self._weigh_slots()
        self._weigh_rivals()
        self._look_again()

    def _set(self, columns: list[Column], fields: str) -> None:
        for column in columns:
            if column.index not in self._chosen:
                self.fields[column.index] = fields.split()

    def _having(self, fields: str, traits: str = "") -> list[Column]:
        """List the columns that have one of some fields, and some traits. The surest is first."""

        def doubt(column: Column) -> tuple[object, ...]:
            is_second = column.has("buyer|system|harmless") or (fields == "game" and column.has("-games"))
            return (
                column.index not in self._chosen,
                len(self.fields[column.index]),
                is_second,
                column.has("-known"),
            )

        columns = [each for each in self._people.columns if self.fields[each.index][0] in fields.split()]
        return sorted((each for each in columns if each.has(traits)), key=doubt)

    def _number_groups(self) -> None:
        """Read "Game 2" with "Slot 2" or "Player 2", as if they had a row of their own."""
        games, others = self._having("game fallback", "-choice -rank"), self._having("slot players")
        numbers = {each.index: "".join(re.findall(r"\d", each.heading)) for each in (*games, *others)}
        paired = {numbers[each.index] for each in games} & {numbers[each.index] for each in others} - {""}
        if len(paired) < 2:
            return
        self._set([each for each in games if numbers[each.index]], "game")
        for column in (*games, *others):
            column.group = numbers[column.index]
        if self._having("players"):
            self._set(self._having("name first last", "buyer"), "ignore")
            for column in self._having("name first last game"):
                column.group = column.group or "own"

    def _weigh_names(self) -> None:
        """Decide what each column of names is. Several may stand, and `name_order` says which is printed."""
        if "name" in self._chosen.values():
            self._set(self._having("name first last"), "ignore")
        if not self._having("name first last", "-buyer -chosen"):  # those who come are then called something else
            self._set(self._having("guests", "first"), "first")
            self._set(self._having("guests", "last"), "last")
            self._set(self._having("guests", "name full"), "name")
            self._set(self._having("players")[:1] if self._having("name first last") else [], "name guests")
        names, firsts, lasts = map(self._having, NAMES)
        for column in names:
            rank, others = (
                _name_rank(column),
                [each for each in names + firsts if each is not column],
            )
            parts = [each for each in firsts or lasts if _name_rank(each) == rank]
            rivals = [each for each in others if each.has("name|first")]
            if parts and not (firsts and lasts) and not self._holds(column, parts[0]):
                self._set([column], "last" if firsts else "first")  # "Nom" beside "Prénom"
            elif any(2 * len(column.cells) < len(each.cells) <= column.cells.total() for each in others):
                self._set([column], "ignore")  # such as "Anonymous user" in every row
            elif column.has("person -name") and not rivals and any(map(self._is_a_list, column.cells)):
                self._set([column], "players" if self._people.columns[1:] else "name")
            elif rivals and self._is_a_rival(column, rivals[0]):
                self._set([column], "name guests sit-with ignore")
        self._set([each for each in firsts[1:] if self._is_a_rival(each, firsts[0])], "first guests ignore")

    def _holds(self, column: Column, part: Column) -> bool:
        return any(own in whole for own, whole in self._people.values(part, column) if own)

    def _is_a_rival(self, column: Column, other: Column) -> bool:
        """Say whether a column gives other names than another does, with nothing in its heading to say why."""
        pairs, rank, its_rank = self._people.values(column, other), _name_rank(column), _name_rank(other)
        differs = any(own and theirs not in own and own not in theirs for own, theirs in pairs)
        is_explained = column.has("chosen|nick|buyer") or column.has("name|first known|person")
        return differs and ((rank == its_rank and other.index < column.index) or (rank < its_rank and not is_explained))

    def _is_a_list(self, cell: str) -> bool:
        is_beside_a_gm = "," in cell and bool(self._having("table-gm"))
        return is_beside_a_gm or cell in self._people.tab.lines or bool(re.search(r"[;&/]| \w+, \w+ \w|, .*, ", cell))

    def _find_names(self) -> None:
        """Take any names that are still lacking from the columns that look most like names."""
        free = [each for each in self._people.columns if each.index not in self._chosen]
        likely = [each for each in free if each.has("names")]
        if not self._having("name first last players"):  # such as "Billing address: first name"
            self._set(self._having("ignore", "names first")[:1], "first")
            self._set(self._having("ignore", "names last|name -first")[:1] if self._having("first") else [], "last")
        if not self._having("name first last"):
            self._set([each for each in free if each.cells and each.traits.means("name")][:1], "name")
        if self._having("last") and not self._having("name first"):
            for column in self._having("ignore", "names")[:1]:
                self._set([column], "first" if column.has("first_rank known") else "first ignore")
        if self._having("name first last"):  # a second player is then the first one's guest
            self._set(self._having("players", "waiting"), "ignore players")
            self._set([each for each in self._having("players") if not each.group], "guests")
        elif self._having("players"):
            self._set(self._having("quantity"), "ignore")  # it is each table's seats
        elif likely:
            best = max(likely, key=lambda each: len(each.cells))
            is_sure = not likely[1:] or best.has("guest name")
            self._set([best], "name" if is_sure else "name first last players ignore")

    def _weigh_slots(self) -> None:
        """A day may go with an hour. A further column of times must follow from those, or it is a question."""
        if self._having("slot", "hours slot|play|ticket -constant"):
            self._set(self._having("slot", "days hours constant"), "ignore")  # the start of the whole event
            self._set(self._having("ticket", "times constant"), "ignore")  # its title
        columns = [each for each in self._having("slot") if not each.group]
        kept = [each for each in columns if each.index in self._chosen]
        for column in sorted(columns[len(kept) :], key=lambda each: not each.has("days hours")):
            lacking = "-days hours" if column.has("days") else "days -hours"
            if not kept or (column.has("days|hours") and all(each.has(lacking) for each in kept)):
                kept.append(column)
            else:
                follows = column.has("days -hours") or len(self._people.values(*kept, column)) == len(
                    self._people.values(*kept)
                )
                self._set([column], "ignore" if follows else "ignore slot")
        grid = self._having("slot-column")
        if len(grid) == 1:  # its time is only a word in a question
            self._set(self._having("slot-column", "marks|statuses attending") if kept else [], "status")
        if sessions := self._having("slot-column", "hourly"):  # a yes for a whole day may only mean "I am coming"
            traits = "marks|statuses -hourly" + (" attending" if self._having("slot-column", "hourly marks") else "")
            fields = "status slot-column ignore" if len(grid) == len(sessions) + 1 else "ignore slot-column"
            self._set(self._having("slot-column", traits), fields)

    def _weigh_rivals(self) -> None:
        for field in _ANY_ONE_COLUMN:
            self._set(self._having(field)[1:], "ignore")
        if self._having("ticket slot-column", "games"):
            self._set(self._having("game", "constant -games"), "ignore")  # the event's own title
        if self._having("slot-column", "games"):
            self._set(self._having("game", "-game -choice -play"), "ignore slot-column game")
        if len(sessions := self._having("ticket", "slot games")) > 1:
            self._set(sessions, "slot-column")
        for field in _ONE_COLUMN:
            columns = [each for each in self._having(field) if not each.group]
            for column in columns[1:]:
                is_idle = column.has("system") or column.has("constant -games")
                is_a_copy = all(len({*cells}) == 1 for cells in self._people.values(columns[0], column))
                rivals = "fallback game slot-column not-game" if field == "game" else field
                self._set([column], "ignore" if is_idle or is_a_copy else f"{rivals} ignore")

    def _look_again(self) -> None:
        given = {
            "has_game": self._having("game ticket slot-column", "games") or self._having("game-column"),
            "has_game_question": self._having("game", "games"),
            "has_slot": self._having("slot slot-column"),
            "has_status": self._having("status"),
            "has_role": self._having("role"),
            "has_gms": self._having("game ticket slot-column", "some_gm"),
            "has_name": self._having("name first last players", "-buyer"),
        }
        for column in self._having("ignore"):
            if not self.fields[column.index][1:]:
                self._set([column], _by_rule("unread", column.traits.plus(given)))


def _name_rank(column: Column) -> int:
    """Rank a column of names. The one that someone chose comes first, and a buyer's or a legal one last."""
    ranks = ("chosen", "person|ticket -buyer", "-buyer -nick", "name -buyer", "nick", "")
    return next(rank for rank, traits in enumerate(ranks) if column.has(traits))


def name_order(people: People) -> list[list[Column]]:
    """List the ways that a list gives a name, best first. A way is one column, or a first name and a last."""
    firsts, lasts, ways = people.having("first"), people.having("last"), []
    for first in firsts:
        nearest = sorted(lasts, key=lambda last: abs(_name_rank(last) - _name_rank(first)))
        second = [last for last in nearest[1:] if last.has("numbered")]  # some people have two surnames
        ways.append([first, *nearest[:1], *second[:1]])
    ways += [[column] for column in people.having("name") + ([] if firsts else lasts)]
    return sorted(ways, key=lambda way: (_name_rank(way[0]), way[0].field != "name" and len(way) == 1))
