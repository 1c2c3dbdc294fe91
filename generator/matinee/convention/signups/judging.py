"""Judging a list's columns together: which has the names, which go in pairs, and which are rivals."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from matinee.convention.event.time_words import when
from matinee.convention.signups.column_rules import ColumnJudge
from matinee.convention.signups.sheet_map import NAMES, Column, People
from matinee.convention.signups.times import has_day, has_hour
from matinee.convention.signups.vocabulary import Catalogue, Said, words_in

_ONE_COLUMN = "game table role large-print email rank party quantity end order timestamp"
_GAMES = ("game", "ticket", "slot-column", "game-column")


class Judge(ColumnJudge):
    """`fields` holds the likely fields of each column, by its index. `chosen` holds those that the organiser gave."""

    def __init__(self, people: People, catalogue: Catalogue, chosen: dict[int, str]) -> None:
        super().__init__(people, catalogue)
        self._chosen = chosen
        self.fields = [[chosen[each.index]] if each.index in chosen else self._alone(each) for each in people.columns]
        for settle in (self._settle_names, self._pair_up, self._settle_slots, self._settle_days, self._settle_rivals):
            settle()
        self._account_for_the_rest()

    def _set(self, column: Column, fields: str) -> None:
        if column.index not in self._chosen:
            self.fields[column.index] = fields.split()

    def _having(self, field: str) -> list[Column]:
        """List a field's columns, with the surest first."""

        def doubt(column: Column) -> tuple[object, ...]:
            said, is_empty = self._said[column.index], field == "game" and not self._kinds[column.index]["game"]
            is_second = is_empty or said.has("buyer|system")
            return column.index not in self._chosen, len(self.fields[column.index]), is_second, not said.is_known

        return sorted((each for each in self._people.columns if self.fields[each.index][0] == field), key=doubt)

    def _settle_names(self) -> None:
        """Make sure of a column of names. Several may stand, and `name_order` says which of them is printed."""
        self._find_names()
        self._weigh_names()
        self._fill_in_names()

    def _find_names(self) -> None:
        if "name" in self._chosen.values():
            for column in [column for field in NAMES for column in self._having(field)]:
                self._set(column, "ignore")
        named = [self._said[column.index] for field in NAMES for column in self._having(field)]
        if all(said.has("buyer") for said in named):  # some shops call everyone who comes a guest
            for column in self._having("players")[:1] if named else ():  # such as "Child 1" beside a parent
                self._set(column, "name guests")
            for column in self._having("guests"):
                if self._said[column.index].has("first|last"):
                    self._set(column, "first" if self._said[column.index].has("first") else "last")
        headed = [each for each in self._people.columns if each.cells and self._said[each.index].means("name")]
        for column in headed[:1] if not any(map(self._having, NAMES)) else ():  # whatever its cells look like
            self._set(column, "name")

    def _weigh_names(self) -> None:
        """Decide what each column of names is, where there are several."""
        names, firsts, lasts = map(self._having, NAMES)
        for column in names:
            said, rank = self._said[column.index], name_rank(self._said[column.index])
            is_plain = said.is_known or said.has("name person")
            part = next((each for each in firsts or lasts if name_rank(self._said[each.index]) == rank), None)
            rivals = [
                each for each in (*names, *firsts) if each is not column and self._said[each.index].has("name|first")
            ]
            if (
                part
                and not (firsts and lasts)
                and not any(own in whole for own, whole in self._values(part, column) if own)
            ):
                self._set(column, "last" if firsts else "first")  # "Nom" beside "Prénom"
            elif any(self._outnumbers(each, column) for each in (rivals if said.is_known else (*names, *firsts))):
                self._set(column, "ignore")  # such as "Anonymous user" in every row
            elif said.has("person -name") and not rivals and any(map(self._is_a_list, column.cells)):
                self._set(column, "players" if len(self._people.columns) > 1 else "name")
            elif rivals and self._is_a_rival(column, rivals[0]):
                self._set(column, "guests name ignore" if self._having("guests") else "name guests sit-with ignore")
            elif not is_plain and any(self._said[each.index].is_known for each in names):
                self._set(column, "name ignore" if name_rank(said) else "name")
        for first, other in pairwise(firsts):
            if self._is_a_rival(other, first):
                self._set(other, "first guests ignore")

    def _fill_in_names(self) -> None:
        """Take any names that are still lacking from the columns whose cells look like names."""
        free = [each for each in self._people.columns if self._kind(each) == "name" and each.index not in self._chosen]
        if self._having("last") and not (self._having("first") or self._having("name")):
            for column in [each for each in free if self.fields[each.index][0] == "ignore"][:1]:
                self._set(column, "first" if self._said[column.index].means("first_rank") else "first ignore")
        if any(map(self._having, NAMES)):
            for column in self._having("players"):  # a second player is the first one's guest
                self._set(column, "ignore players" if self._said[column.index].has("waiting") else "guests")
        elif self._having("players"):
            for column in self._having("quantity"):  # a table's seats
                self._set(column, "ignore")
        elif free:
            best = max(free, key=lambda each: len(each.cells))
            is_sure = not free[1:] or self._said[best.index].has("guest name")
            self._set(best, "name" if is_sure else "name first last players ignore")

    @staticmethod
    def _outnumbers(column: Column, other: Column) -> bool:
        return 2 * len(other.cells) < len(column.cells) <= other.cells.total()

    def _is_a_rival(self, column: Column, other: Column) -> bool:
        """Say whether a column gives other names than another does, with nothing in its heading to say why."""
        said = self._said[column.index]
        is_alike = other.index < column.index and name_rank(self._said[other.index]) == name_rank(said)
        differs = any(own and theirs not in own and own not in theirs for own, theirs in self._values(column, other))
        return differs and (is_alike or said.has("-name -first -chosen -nick -buyer"))

    def _is_a_list(self, cell: str) -> bool:
        return bool(re.search(r"[;&/]| \w+, \w+ \w|, .*, ", cell) or cell in self._people.tab.lines) or (
            "," in cell and bool(self._having("table-gm"))
        )

    def _pair_up(self) -> None:
        """Read "Slot 2" with "Game 2"."""
        slots, games = self._having("slot"), self._having("game") + self._having("fallback")
        numbers = {column.index: "".join(re.findall(r"\d", column.heading)) for column in (*slots, *games)}
        if len({numbers[column.index] for column in slots} - {""}) > 1:
            for column in (*slots, *games):
                column.group = numbers[column.index]
                if column.group and column in games:
                    self._set(column, "game")

    def _settle_slots(self) -> None:
        """A day may go with an hour. A further column of times must follow from those, or it is a question."""
        columns = [each for each in self._having("slot") if not each.group]
        kept = [each for each in columns if each.index in self._chosen]
        for column in sorted(columns[len(kept) :], key=lambda each: -len(_parts(each))):
            is_a_day, said = _parts(column) == {"day"}, self._said[column.index]
            if not kept or (
                _parts(column) and all(_parts(each) and _parts(each).isdisjoint(_parts(column)) for each in kept)
            ):
                kept.append(column)
                is_a_date = is_a_day and any(when(min(column.cells)).dates) and not said.has("slot|play")
                is_likely = said.is_known or self._having("timestamp")
                if is_a_date and len(column.cells) > (max(3, len(self._people.lines) / 2) if is_likely else 1):
                    self._set(column, "ignore slot")  # perhaps the day on which each person signed up
            elif is_a_day or len(self._values(*kept, column)) == len(self._values(*kept)):
                self._set(
                    column, "ignore" if not is_a_day or any("day" in _parts(each) for each in kept) else "slot ignore"
                )
            else:
                self._set(column, "ignore slot")

    def _settle_days(self) -> None:
        """Beside a column for each session, a yes for a whole day may only say that someone is coming."""
        grid = self._having("slot-column")
        if len(grid) == 1:  # its time may only be a word in a question
            column = grid[0]
            said, kind = self._said[column.index], self._kind(column)
            if kind == "time" and "day" in _parts(column):
                self._set(column, "slot")  # "Which evening?"
            elif kind in ("mark", "status") and said.has("attending") and self._having("slot"):
                self._set(column, "status" if said.is_known else "status slot-column ignore")
        sessions = [each for each in grid if has_hour(self._said[each.index].slot)]
        for column in (each for each in grid if sessions and each not in sessions):
            is_unlike = all(self._kind(each) != self._kind(column) for each in sessions)
            if self._kind(column) in ("mark", "status") and (is_unlike or self._said[column.index].has("attending")):
                self._set(
                    column, "status slot-column ignore" if len(grid) == len(sessions) + 1 else "ignore slot-column"
                )

    def _settle_rivals(self) -> None:
        for field in _ONE_COLUMN.split():
            for column in (column for column in self._having(field)[1:] if not column.group):
                is_idle = not self._varies(column) and self._kind(column) != "game"
                if is_idle or field in ("email", "order", "timestamp", "end") or self._said[column.index].has("system"):
                    self._set(column, "ignore")
                else:
                    others = {"game": "fallback game slot-column not-game", "role": "volunteer role"}
                    self._set(column, f"{others.get(field, field)} ignore")
        tickets = [each for each in self._having("ticket") if self._kind(each) == "game"]
        for column in tickets if tickets[1:] and all(self._said[each.index].has("slot") for each in tickets) else ():
            self._set(column, "slot-column")
        if tickets or any(self._kind(each) == "game" for each in self._having("slot-column")):
            for column in self._having("game"):
                if not self._varies(column) and self._kind(column) != "game":  # the event's own title
                    self._set(column, "ignore")
                    continue
                self._set(
                    column,
                    "game"
                    if self._said[column.index].has("game|choice|play|favourite -digits")
                    else "ignore slot-column game",
                )

    def _account_for_the_rest(self) -> None:
        """Ask about any column that a rule has passed over, although it may be the only one to say something."""
        has_games = any(
            self._kind(each) == "game" or each in self._having("game-column")
            for field in _GAMES
            for each in self._having(field)
        )
        has_slots = any(self._having(field) for field in ("slot", "slot-column"))
        for column in self._people.columns:
            said = self._said[column.index]
            if self.fields[column.index] != ["ignore"]:
                continue
            if self._kind(column) == "game" and not has_games and not said.has("note"):
                self._set(column, "game" if said.has("favourite -harmless") else "game ignore")
            elif said.has("title") and not has_games and self._varies(column):
                self._set(column, "game-column ignore")
            elif self._kinds[column.index]["role"] and self._may_be_roles(column):
                is_plain = all(words_in(cell).only("gm play admission stands") for cell in column.cells)
                self._set(column, "role" if is_plain else "ignore role")
            elif self._kind(column) == "time" and not has_slots and self._may_be_slots(column):
                self._set(column, "slot ignore")
            elif self._varies(column) and self._may_change_seats(column):
                is_likely = said.has("attending") and self._is_borne_out(column)
                self._set(column, "status" if is_likely else "ignore status slot-column guests role volunteer")

    def _may_be_roles(self, column: Column) -> bool:
        """A shop may mark its GMs only by their kind of price."""
        is_all_filled = column.cells.total() == len(self._people.lines) and 1 < len(column.cells) < 7
        has_gms = any(words_in(cell).has("gm") for cell in column.cells)
        others = (cell for each in self._people.columns if self._kind(each) == "game" for cell in each.cells)
        is_said_elsewhere = self._having("role") or any(words_in(cell).has("gm") for cell in islice(others, 200))
        return is_all_filled and has_gms and not is_said_elsewhere and self._said[column.index].has("-aside -note")

    def _may_be_slots(self, column: Column) -> bool:
        is_few = 1 < len(column.cells) <= column.cells.total() / 2
        return is_few and "hour" in _parts(column) and not self._is_a_stamp(column)

    def _may_change_seats(self, column: Column) -> bool:
        """One harmless word does not make a heading harmless, as in "Are you coming to the club?"."""
        said = self._said[column.index]
        if said.has("harmless"):
            return self._kind(column) == "mark" and said.has("out|waiting|attending|guest|gm -extra -aside")
        return said.has("out|waiting|attending|guest|gm|timed -email -note -number -stamp -capacity")


def _parts(column: Column) -> set[str]:
    cells = [cell for cell, _ in column.cells.most_common(20)]
    return {part for part, has in (("day", has_day), ("hour", has_hour)) if 2 * sum(map(has, cells)) > len(cells)}


def name_rank(heading: Said) -> int:
    """Rank a column of names. The one that someone chose comes first, and a buyer's or a legal one last."""
    return next(
        rank
        for rank, words in enumerate(("chosen", "person|ticket -buyer", "-buyer -nick", "name -buyer", "nick", ""))
        if heading.has(words)
    )


def name_order(people: People, catalogue: Catalogue) -> Iterator[list[Column]]:
    """Yield each way that the list gives a name: one column, or a first name and a last."""

    def rank(column: Column) -> int:
        return name_rank(catalogue.heading(column.heading))

    firsts, lasts = people.having("first"), people.having("last")
    ways = []
    for first in firsts:
        nearest = sorted(lasts, key=lambda last: abs(rank(last) - rank(first)))
        second = [last for last in nearest[1:] if catalogue.heading(last.heading).has("second_rank|later_digit")]
        ways.append([first, *nearest[:1], *second[:1]])  # some people have two surnames
    ways += [[column] for column in people.having("name") + ([] if firsts else lasts)]
    yield from sorted(ways, key=lambda way: (rank(way[0]), way[0].field != "name" and len(way) == 1))
