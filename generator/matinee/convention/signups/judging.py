"""Judging what each column holds, from its heading and its cells. Where they leave doubt, it is a question."""

import re
from collections.abc import Iterator
from itertools import pairwise

from matinee.base.topics import topics_named_in
from matinee.convention.event.time_words import when
from matinee.convention.signups.cells import kinds_in, yes_or_no
from matinee.convention.signups.sheet_map import NAMES, Column, People
from matinee.convention.signups.times import has_day, has_hour, is_time
from matinee.convention.signups.vocabulary import Catalogue, Said, number_in, words_in

# The first rule that fits a column gives its field. A rule has the concepts of the heading, as `Said.has` takes them,
# then the kinds of cell (or any, if blank), then the field. Several fields make a question, with the likeliest first.
_RULES = (
    ("-name -with -guest -harmless", "address", "email"),
    ("large_print", "", "large-print"),
    ("topics", "", "topics"),
    ("stamp -out -number", "time figure number", "timestamp"),
    ("out harmless", "figure", "status"),
    ("timed -title -not -gm", "game", "slot-column"),
    ("slot digits|first_rank|second_rank|third_rank|letter -choice -game -harmless", "game", "slot-column"),
    ("harmless|capacity", "", "ignore"),
    ("note -guest -attending -count", "", "ignore"),
    ("note", "name text figure time game", "ignore"),
    ("rating -title -timed", "number", "ignore"),
    ("favourite -title -timed -choice -first_rank -second_rank", "", "ignore"),
    ("member -attending -play -guest -out -waiting", "mark", "ignore"),
    ("count vacant", "number", "ignore"),
    ("gm willing|reluctant", "mark role game time text", "volunteer"),
    ("gm timed|title", "mark", "volunteer role slot-column ignore"),
    ("gm -title", "game time", "volunteer"),
    ("gm -timed -title", "mark role status", "role"),
    ("gm -play -or -willing", "name", "table-gm"),
    ("gm play|or", "name text", "role"),
    ("numbered_slot -title", "time", "slot"),
    ("timed|title not|out", "mark game", "ignore slot-column game-column"),
    ("title -name -with", "mark number time role status text name game", "game-column"),
    ("timed -name -with", "mark number time role status text name game", "slot-column"),
    ("order -count -status -out -waiting", "figure number name", "order"),
    ("party name", "name number", "party"),
    ("with attending -guest -count", "mark", "sit-with guests ignore"),
    ("bring with|guest|person -not", "name", "guests"),
    ("with not -buyer", "name text mark", "sit-apart"),
    ("with name -table -play -chosen -buyer -person -guest", "name", "guests sit-with ignore"),
    ("with -buyer -chosen -name -guest -count -gm", "name text", "sit-with"),
    ("with table|play", "name text", "sit-with"),
    ("party -count -game", "name", "party"),
    ("person|waiting digits|letter|second_rank", "name", "players"),
    ("person digits|letter -count", "mark status text", "players"),
    ("waiting", "name", "players"),
    ("guest first|last", "name", "guests first last ignore"),
    ("guest", "name", "guests"),
    ("guest name", "text", "guests"),
    ("plus", "mark number name", "guests"),
    ("bring person|guest|with", "mark number name text", "guests"),
    ("last first_rank|second_rank|digits -name -first", "name text", "last"),
    ("last first|first_rank", "name text", "name"),
    ("last", "name text", "last"),
    ("first", "name text", "first"),
    ("name first_rank -person", "name", "first"),
    ("name|chosen|nick person|chosen|buyer", "name text", "name"),
    ("name|nick -game -ticket -slot -table -system -status -role -number", "name text", "name"),
    ("person|buyer -ticket -status -role -slot -choice -number -count", "name", "name"),
    ("not -second_rank -third_rank", "game", "not-game"),
    ("not game|play", "mark text", "not-game"),
    ("number -choice -game -count -slot", "game", "ignore"),
    ("ticket -count -status -when -end -number", "game time name text role", "ticket"),
    ("second_rank|third_rank|or|if", "game", "fallback"),
    ("game later_digit -choice -rank", "game", "fallback slot-column"),
    ("game|choice second_rank|third_rank|or|later_digit", "game name text mark", "fallback"),
    ("game|choice|system|rank -status", "game name text", "game"),
    ("play -person", "name text", "game"),
    ("out|waiting if|or|email", "mark", "ignore status"),
    ("out|waiting", "mark status time number text", "status"),
    ("status -buyer", "mark status number name text role", "status"),
    ("table -count", "number name text figure table", "table"),
    ("guest self", "number text", "quantity"),
    ("guest -number", "mark number text figure", "guests"),
    ("rank|choice -count", "number text name", "rank"),
    ("count slot|game|when", "number", "ignore quantity"),
    ("count|self", "number text name", "quantity"),
    ("count -ticket -number -person -order", "figure", "quantity ignore"),
    ("ticket -number", "number", "quantity"),
    ("party", "number", "quantity party ignore"),
    ("slot", "number", "slot"),
    ("number", "number figure name text", "ignore"),
    ("attending", "mark status", "status"),
    ("role", "role name text status", "role"),
    ("end -form_end", "time figure", "end"),
    ("slot|when not|out", "time", "ignore slot"),
    ("slot|when", "game", "ticket"),
    ("slot|when", "time name text figure", "slot"),
    ("", "game", "game"),
    ("", "time", "slot"),
    ("", "role", "role"),
    ("", "status", "status"),
    ("", "table", "table"),
)
# What a column that fits no rule may be, if it varies.
_MAY_BE = {
    "mark": "ignore status slot-column volunteer role guests large-print",
    "number": "ignore quantity guests table rank party",
    "name": "ignore guests name players sit-with sit-apart table-gm party",
    "few": "ignore status slot game role table party",
}
_ONE_COLUMN = (
    "game",
    "table",
    "role",
    "large-print",
    "email",
    "rank",
    "party",
    "quantity",
    "end",
    "order",
    "timestamp",
)
_SAFE = (
    "volunteer",
    "ignore",
    "large-print",
    "topics",
    "sit-with",
    "sit-apart",
    "not-game",
    "order",
)  # which give and take no seats
_GAMES = ("game", "ticket", "slot-column", "game-column")


class Judge:
    """`fields` holds the likely fields of each column, by its index. `chosen` holds those that the organiser gave."""

    def __init__(self, people: People, catalogue: Catalogue, chosen: dict[int, str]) -> None:
        self._people, self._chosen = people, chosen
        self._said = [catalogue.heading(column.heading) for column in people.columns]
        self._kinds = [kinds_in(column.cells, catalogue) for column in people.columns]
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

    def _kind(self, column: Column) -> str:
        kinds = self._kinds[column.index]
        if (
            kinds
            and {*column.cells} <= {"0", "1"}
            and self._said[column.index].has("-count -ticket -table -rank -number -self")
            and not self._said[column.index].means("order", "number")
        ):
            return "mark"
        if kinds["status"] and kinds["status"] + kinds["mark"] == kinds.total():
            return "status"
        telling = [kind for kind in ("game", "time") if 4 * kinds[kind] > kinds.total()]
        return next(iter(telling or [kind for kind, _ in kinds.most_common(1)]), "")

    def _varies(self, column: Column) -> bool:
        return len(column.cells) > 1 or 0 < column.cells.total() < len(self._people.lines)

    def _values(self, *columns: Column) -> set[tuple[str, ...]]:
        return {tuple(line.row.cell(column.index) for column in columns) for line in self._people.lines}

    def _alone(self, column: Column) -> list[str]:
        said, kind = self._said[column.index], self._kind(column)
        is_constant = kind == "mark" and not self._varies(column) and not said.is_known and not said.is_a_place
        if not kind or is_constant:
            return ["ignore"]
        fitting = (each for words, kinds, each in _RULES if said.has(words) and (not kinds or kind in kinds.split()))
        fields = next(fitting, "")
        if overruled := self._overruled(column, fields):
            return overruled.split()
        if not fields:
            return self._by_cells(column).split()
        return list(dict.fromkeys([*fields.split(), *([] if self._is_sure(column, fields) else ["ignore"])]))

    def _overruled(self, column: Column, fields: str) -> str:
        """Give other fields if a column's cells belie the rule that its heading fits."""
        said, kind, cells = self._said[column.index], self._kind(column), column.cells
        count = cells.total()
        match fields:
            case "ticket" if not self._varies(column) and not self._is_all_understood(column):
                return "ignore"
            case "ticket" if said.has("name") and self._has_names(column) and 2 * len(cells) > count > 3:
                return "name"  # a ticket's holder
            case "" | "ignore" if said.has("not|out") and any(map(topics_named_in, list(cells)[:50])):
                return "topics"
            case "ignore" if said.has("number -harmless") and kind == "number" and self._is_a_count(column):
                return "quantity ignore"
            case "quantity" if said.has("guest|with|bring") and 4 * cells["0"] > count:
                return "guests"
            case "quantity" if said.has("total") and all((number_in(cell) or 0) > 7 for cell in cells):
                return "ignore"  # money
            case "quantity" if count > 3 and all((number_in(cell) or 0) > 1 for cell in cells):
                return "ignore quantity"  # if nobody comes alone, these may be the seats at each table
            case "status" if kind == "name" and all(re.fullmatch("[A-Z]{2}", cell) for cell in cells):
                return "ignore"  # the state in an address
            case "game-column" if kind == "game" and said.games[1:]:
                return "game"  # its heading lists the choices
            case "slot" if not said.has("slot") and self._is_a_stamp(column):
                return "timestamp"
            case "slot" | "game" if not said.concepts and 4 * count < len(self._people.lines):
                return f"ignore {fields}"  # a few remarks
        return ""

    def _is_sure(self, column: Column, fields: str) -> bool:
        """Yes, no and small numbers can answer anything, so then all of the heading must be understood."""
        said, kind = self._said[column.index], self._kind(column)
        is_vague = kind in ("mark", "number") or (kind in ("name", "text") and fields not in (*NAMES, "ticket"))
        if said.is_known or not is_vague or fields in _SAFE:
            return True
        is_in_a_grid = said.is_a_place and sum(each.is_a_place for each in self._said) > 1
        if is_in_a_grid and said.has("title|slot|play"):
            return True
        return (fields == "guests" and self._has_names(column)) or self._is_borne_out(column)

    def _by_cells(self, column: Column) -> str:
        """Judge a column that fits no rule."""
        kind, cells = self._kind(column), column.cells
        if kind == "mark" and self._is_borne_out(column):
            return "status"
        is_each_rows_own = kind == "number" and len(cells) == cells.total() > 4
        if is_each_rows_own or not self._varies(column):
            return "ignore"
        if kind in ("name", "text") and not self._has_names(column):
            # A few words that we don't know may be yes and no in another language.
            is_foreign = not self._said[column.index].concepts and len(cells) <= min(3, cells.total() / 2)
            is_telling = any(words_in(cell).has("out|waiting|gm|no") for cell in cells if len(cell) < 20)
            kind = "few" if is_foreign or is_telling else ""
        return _MAY_BE.get(kind, "ignore")

    def _is_a_count(self, column: Column) -> bool:
        """Say whether a column's small numbers repeat, and do not just number the rows of each order."""
        ids = [each.index for each in self._people.columns if self._kind(each) in ("figure", "address")]
        ids = [n for n in ids if 2 * len(self._people.columns[n].cells) > len(self._people.lines) or not ids[1:]]
        steps = [
            (number_in(row.cell(column.index)) == (number_in(above.cell(column.index)) or 0) + 1, above, row)
            for above, row in pairwise(line.row for line in self._people.lines)
            if row.cell(column.index) != "1"
        ]
        is_by_order = all(any(row.cell(n) == above.cell(n) for n in ids) for _, above, row in steps)
        counts_up = all(is_next for is_next, _, _ in steps) and (is_by_order or "3" in column.cells)
        return 1 < len(column.cells) < column.cells.total() and not counts_up

    def _is_all_understood(self, column: Column) -> bool:
        """Say whether a column's one value is a game or a time, and not only the event's name."""
        return self._kind(column) == "game" or (self._kind(column) == "time" and is_time(min(column.cells)))

    def _has_names(self, column: Column) -> bool:
        """Say whether a column has whole names, or words that another column of names has."""
        others = [each for each in self._people.columns if each is not column and self._kind(each) == "name"]
        words = {word for each in others for cell in each.cells for word in cell.split()}
        named = sum(cell in words or (" " in cell and cell.split()[-1][0].isupper()) for cell in column.cells)
        return self._kind(column) == "name" and 2 * named >= len(column.cells)

    def _is_borne_out(self, column: Column) -> bool:
        """Say whether those who answered no, and only they, went on to name no game and no time."""
        wishes = [each for each in self._people.columns[column.index :] if self._kind(each) in ("game", "time")]
        rows = {(yes_or_no(own), any(rest)) for own, *rest in self._values(column, *wishes[:6]) if own}
        return rows == {(True, True), (False, False)} and self._said[column.index].has(
            "-gm -guest -timed -title -extra -aside"
        )

    def _is_a_stamp(self, column: Column) -> bool:
        """Say whether a column gives the moments at which a form was sent. No game starts at 10:07."""
        times = [when(cell) for cell, _ in column.cells.most_common(50)]
        odd = sum(bool((each.start or 0) % 5) for each in times)
        is_beside_its_end = any(said.has("form_end") for said in self._said[column.index + 1 :][:2])
        return 2 * odd > len(times) or (all(any(each.dates) for each in times) and (is_beside_its_end or odd > 0))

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
                self._set(column, "guests")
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
        for column in grid if len(grid) == 1 else ():  # its time may only be a word in a question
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
        for field in _ONE_COLUMN:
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
        for column in self._people.columns:
            said = self._said[column.index]
            if self.fields[column.index] != ["ignore"]:
                continue
            if self._kind(column) == "game" and not has_games and not said.has("note"):
                self._set(column, "game" if said.has("favourite -harmless") else "game ignore")
            elif said.has("title") and not has_games and self._varies(column):
                self._set(column, "game-column ignore")
            elif self._varies(column) and self._may_change_seats(column):
                is_likely = said.has("attending") and self._is_borne_out(column)
                self._set(column, "status" if is_likely else "ignore status slot-column guests role volunteer")

    def _may_change_seats(self, column: Column) -> bool:
        """One harmless word does not make a heading harmless, as in "Are you coming to the club?"."""
        said = self._said[column.index]
        if said.has("harmless"):
            return self._kind(column) == "mark" and said.has("out|waiting|attending|guest|gm -extra -aside")
        return said.has("out|waiting|attending|guest|gm|timed -note -number -stamp -capacity")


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
