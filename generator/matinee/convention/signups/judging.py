"""Giving each column its field: first by its own traits, and then beside the other columns."""

import re
from functools import cache
from importlib.resources import files
from itertools import combinations
from typing import Any

import tomli

from matinee.base.words import plain
from matinee.convention.signups.cells import rank_in
from matinee.convention.signups.name_ways import owner, rank
from matinee.convention.signups.sheet_map import Column, People
from matinee.convention.signups.traits import describe
from matinee.convention.signups.vocabulary import Catalogue, Said

_NAMES = "name first last"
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
        self._find_groups()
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

    def _find_groups(self) -> None:
        """Read "Game 2" with "Slot 2", or "Sunday game" with "Sunday role", as if they had a row of their own."""
        games = self._having("game fallback", "-choice -rank") + self._having("slot-column", "games")
        others = self._having("slot players role status guests")
        others += self._having("slot-column", "-games") if self._having("slot-column", "games") else []
        paired = {*map(_group_of, games)} & {*map(_group_of, others)} - {""}
        if len(paired) < (1 if self._having("players") else 2):
            return
        for column in (*games, *others, *self._having("slot-column")):
            column.group = _group_of(column)
        self._set([each for each in self._having("fallback", "-choice -rank") if each.group], "game")
        beside = [each for each in self._having("slot-column", "-games -times") if each.group in paired]
        for column in beside:
            self._set([column], "role" if column.has("roles") else "guests" if column.has("guest") else "status")
        if self._having("players"):
            self._set(self._having(_NAMES, "buyer") + self._having("players", "marks"), "ignore")
            for column in self._having(f"{_NAMES} game"):
                column.group = column.group or "own"

    def _weigh_names(self) -> None:
        """Decide what each column of names is. Several may stand, and name_ways.py says which is printed."""
        if "name" in self._chosen.values():
            self._set(self._having(_NAMES), "ignore")
        if not self._having(_NAMES, "-buyer -chosen"):  # those who come are then called something else
            self._set(self._having("guests", "first"), "first")
            self._set(self._having("guests", "last"), "last")
            self._set(self._having("guests", "name full"), "name")
            self._set(self._having("players")[:1] if self._having(_NAMES) else [], "name guests")
        others = self._having("name first")
        for column in self._having("name"):
            if part := self._missing_part(column):
                self._set([column], part)
            elif any(2 * len(column.cells) < len(each.cells) <= column.cells.total() for each in others):
                self._set([column], "ignore")  # such as "Anonymous user" in every row
            elif column.has("person -name") and not self._having(_NAMES, "name|first"):
                is_a_list = self._people.columns[1:] and any(map(self._is_a_list, column.cells))
                self._set([column], "players" if is_a_list else "name")
        for best, other in combinations(self._having("name first", "-chosen -nick -buyer"), 2):
            self._weigh_rival_names(best, other)

    def _missing_part(self, column: Column) -> str:
        """Say whether a column headed "Name" has only the first name or the last, as "Nom" does beside "Prénom"."""
        parts = [each for each in self._having("first last") if owner(each) == owner(column)]
        parts = parts or (self._having("first last", "-chosen -buyer") if column.has("-chosen -buyer -nick") else [])
        lacking = {"first", "last"} - {self.fields[each.index][0] for each in parts}
        is_whole = any(part in whole for each in parts for part, whole in self._people.values(each, column) if part)
        return min(lacking) if len(lacking) == 1 and not is_whole else ""

    def _weigh_rival_names(self, best: Column, other: Column) -> None:
        """Ask about a column that gives other names than a surer one does, unless its heading says why."""
        pairs = self._people.values(best, other)
        differs = any(own and theirs not in own and own not in theirs for theirs, own in pairs)
        is_explained = rank(other) < rank(best) and other.has("name|first known|person")
        if differs and rank(other) <= rank(best) and not is_explained and other.group == best.group:
            self._set([other], f"{self.fields[other.index][0]} guests sit-with ignore")

    def _is_a_list(self, cell: str) -> bool:
        is_beside_a_gm = "," in cell and bool(self._having("table-gm"))
        return is_beside_a_gm or cell in self._people.tab.lines or bool(re.search(r"[;&/]| \w+, \w+ \w|, .*, ", cell))

    def _find_names(self) -> None:
        """Take any names that are still lacking from the columns that look most like names."""
        free = [each for each in self._people.columns if each.index not in self._chosen]
        likely = [each for each in free if each.has("names")]
        if not self._having(f"{_NAMES} players"):  # such as "Billing address: first name"
            self._set(self._having("ignore", "names first")[:1], "first")
            self._set(self._having("ignore", "names last|name -first")[:1] if self._having("first") else [], "last")
        if not self._having(_NAMES):
            self._set([each for each in free if each.cells and each.traits.means("name")][:1], "name")
        if self._having("last") and not self._having("name first"):
            for column in self._having("ignore", "names")[:1]:
                self._set([column], "first" if column.has("first_rank known") else "first ignore")
        if self._having(_NAMES):  # a second player is then the first one's guest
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
        if self._having("slot", "hours slot|play|ticket -constant") or self._having("slot-column", "-hourly")[1:]:
            self._set(self._having("slot", "days hours constant"), "ignore")  # the start of the whole event
            self._set(self._having("ticket", "times constant"), "ignore")  # its title
        columns = [each for each in self._having("slot") if not each.group]
        kept = [each for each in columns if each.index in self._chosen]
        for column in sorted(columns[len(kept) :], key=lambda each: not each.has("days hours")):
            lacking = "-days hours" if column.has("days") else "days -hours"
            completes = column.has("days|hours") and all(each.has(lacking) for each in kept)
            if not kept or completes or self._are_branches(kept[0], column):
                kept.append(column)
            else:
                follows = column.has("days -hours") or len(self._people.values(*kept, column)) == len(
                    self._people.values(*kept)
                )
                self._set([column], "ignore" if follows else "ignore slot")
        grid = self._having("slot-column")
        if len(grid) == 1 and kept:  # its time is only a word in a question
            self._set(self._having("slot-column", "marks|statuses attending"), "status")
            self._set(self._having("slot-column", "games hourly -slot") if kept[0].has("-constant") else [], "game")
        if sessions := self._having("slot-column", "hourly"):  # a yes for a whole day may only mean "I am coming"
            traits = "marks|statuses -hourly" + (" attending" if self._having("slot-column", "hourly marks") else "")
            fields = "status slot-column ignore" if len(grid) == len(sessions) + 1 else "ignore slot-column"
            self._set(self._having("slot-column", traits), fields)

    def _weigh_rivals(self) -> None:
        for field in _ANY_ONE_COLUMN:
            self._set(self._having(field)[1:], "ignore")
        if self._having("ticket slot-column", "games -constant"):
            self._set(self._having("game ticket", "constant games ticket repeats"), "ignore")
        if self._having("ticket slot-column", "games"):
            self._set(self._having("game", "constant -games"), "ignore")  # the event's own title
        if self._having("guests")[1:]:
            self._set(self._having("guests", "guest play")[:1], "ignore guests")  # some of their guests may not play
        if self._having("slot-column", "games"):
            self._set(self._having("game", "-game -choice -play"), "ignore slot-column game")
        if len(sessions := self._having("ticket", "slot games")) > 1:
            self._set(sessions, "slot-column")
        for field in _ONE_COLUMN:
            columns = [each for each in self._having(field) if not each.group]
            for column in columns[1:]:
                is_idle = column.has("system") or column.has("constant -games")
                is_a_copy = all(own == its for own, its in self._people.values(columns[0], column))
                if column.has("games") and self._are_branches(columns[0], column):
                    continue
                rivals = "fallback game slot-column not-game" if field == "game" else field
                self._set([column], "ignore" if is_idle or is_a_copy else f"{rivals} ignore")

    def _are_branches(self, one: Column, other: Column) -> bool:
        """A form that branches may ask one thing in two places, so that no row fills both."""
        return other.has("game|slot|when") and not any(map(all, self._people.values(one, other)))

    def _look_again(self) -> None:
        given = {
            "has_game": self._having("game ticket slot-column", "games") or self._having("game-column"),
            "has_game_question": self._having("game", "games"),
            "has_slot": self._having("slot slot-column"),
            "has_status": self._having("status"),
            "has_players": [each for each in self._having("players") if not each.group],
            "has_role": self._having("role"),
            "has_gms": self._having("game ticket slot-column", "some_gm"),
            "has_name": self._having(f"{_NAMES} players", "-buyer"),
        }
        for column in self._having("ignore"):
            if not self.fields[column.index][1:]:
                self._set([column], _by_rule("unread", column.traits.plus(given)))


def _group_of(column: Column) -> str:
    """Give the time or the number in a heading."""
    if column.has("timed -numbered_slot"):
        return plain(column.traits.slot)
    return str(rank_in(column.traits.rest + column.traits.slot) or "")
