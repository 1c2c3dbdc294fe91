"""Judging one column by itself, from its heading and its cells. Where they leave doubt, it is a question."""

import re
from itertools import pairwise

from matinee.base.topics import topics_named_in
from matinee.convention.event.time_words import when
from matinee.convention.signups.cells import kinds_in, yes_or_no
from matinee.convention.signups.sheet_map import NAMES, Column, People
from matinee.convention.signups.times import is_time
from matinee.convention.signups.vocabulary import Catalogue, number_in, words_in

# The first rule that fits a column gives its field. A rule has the concepts of the heading, as `Said.has` takes them,
# then the kinds of cell (or any, if blank), then the field. Several fields make a question, with the likeliest first.
_RULES = (
    ("-name -with -guest -harmless", "address", "email"),
    ("large_print", "", "large-print"),
    ("topics", "", "topics"),
    ("stamp -out -number", "time figure number", "timestamp"),
    ("out harmless", "figure number", "status"),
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
    ("table -count -if -or", "number name text figure table", "table"),
    ("guest self", "number text", "quantity"),
    ("guest -number", "mark number text figure", "guests"),
    ("rank|choice -count", "number text name", "rank"),
    ("count slot|game|when", "number", "ignore quantity"),
    ("count|self", "number text name", "quantity"),
    ("count -ticket -number -person -order", "figure", "ignore quantity"),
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
# These fields give and take no seats.
_SAFE = ("volunteer", "ignore", "large-print", "topics", "sit-with", "sit-apart", "not-game", "order")


class ColumnJudge:
    def __init__(self, people: People, catalogue: Catalogue) -> None:
        self._people = people
        self._said = [catalogue.heading(column.heading) for column in people.columns]
        self._kinds = [kinds_in(column.cells, catalogue) for column in people.columns]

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
        count, is_about_coming = cells.total(), said.only("") or said.has("status|attending|out|waiting")
        match fields:
            case "ticket" if not self._varies(column) and not self._is_all_understood(column):
                return "ignore"
            case "ticket" if said.has("name") and self._has_names(column) and 2 * len(cells) > count > 3:
                return "name"  # a ticket's holder
            case "" | "ignore" if said.has("not|out") and any(map(topics_named_in, list(cells)[:50])):
                return "topics"
            case "ignore" if said.has("number -harmless") and kind == "number" and self._is_a_count(column):
                return "quantity ignore"
            case "quantity":
                return self._not_seats(column)
            case "status" if self._kinds[column.index]["mark"] and not is_about_coming:
                return "ignore status"  # its yes and no may be about anything
            case "status" if kind == "name" and all(re.fullmatch("[A-Z]{2}", cell) for cell in cells):
                return "ignore"  # the state in an address
            case "game-column" if kind == "game" and said.games[1:]:
                return "game"  # its heading lists the choices
            case "slot" if not said.has("slot") and self._is_a_stamp(column):
                return "timestamp"
            case "slot" | "game" if not said.concepts and 4 * count < len(self._people.lines):
                return f"ignore {fields}"  # a few remarks
        return ""

    def _not_seats(self, column: Column) -> str:
        """Give other fields for a count that does not look like the seats in each booking."""
        said, count = self._said[column.index], column.cells.total()
        least = min(number_in(cell) or 0 for cell in column.cells)
        if said.has("guest|with|bring") and 4 * column.cells["0"] > count:
            return "guests"
        if said.has("total") and least > (1 if said.means("total") else 7):
            return "ignore"  # money
        return "ignore quantity" if count > 3 and least > 1 else ""  # they may be the seats at each table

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
        is_each_rows_own = kind == "number" and len(cells) > 4 and self._numbers_rows(column)
        if is_each_rows_own or not self._varies(column):
            return "ignore"
        if kind in ("name", "text") and not self._has_names(column):
            # A few words that we don't know may be yes and no in another language.
            is_foreign = not self._said[column.index].concepts and len(cells) <= min(3, cells.total() / 2)
            is_telling = any(words_in(cell).has("out|waiting|gm|no") for cell in cells if len(cell) < 20)
            is_an_answer = 4 * cells.total() > 3 * len(self._people.lines) and any(map(yes_or_no, cells))
            kind = "few" if is_foreign or is_telling or is_an_answer else ""
        return _MAY_BE.get(kind, "ignore")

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

    def _is_a_count(self, column: Column) -> bool:
        is_mostly_one = column.cells.most_common(1)[0][0] in ("0", "1", "2")
        return is_mostly_one and len(column.cells) > 1 and not self._numbers_rows(column)

    def _numbers_rows(self, column: Column) -> bool:
        """Say whether each row has a number of its own, in the whole list or in its order."""
        ids = [each.index for each in self._people.columns if self._kind(each) in ("figure", "address")]
        ids = [n for n in ids if 2 * len(self._people.columns[n].cells) > len(self._people.lines) or not ids[1:]]
        steps = [
            (number_in(row.cell(column.index)) == (number_in(above.cell(column.index)) or 0) + 1, above, row)
            for above, row in pairwise(line.row for line in self._people.lines)
            if row.cell(column.index) != "1"
        ]
        is_by_order = all(any(row.cell(n) == above.cell(n) for n in ids) for _, above, row in steps)
        misses = sum(not is_next for is_next, _, _ in steps)
        counts_up = misses <= len(steps) // 4 and (is_by_order or "3" in column.cells)
        return counts_up or len(column.cells) == column.cells.total()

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
        is_about_else = self._said[column.index].has("gm|guest|timed|title|extra|aside")
        return rows == {(True, True), (False, False)} and not is_about_else

    def _is_a_stamp(self, column: Column) -> bool:
        """Say whether a column gives the moments at which a form was sent. No game starts at 10:07."""
        times = [when(cell) for cell, _ in column.cells.most_common(50)]
        odd = sum(bool((each.start or 0) % 5) for each in times)
        is_beside_its_end = any(said.has("form_end") for said in self._said[column.index + 1 :][:2])
        return 2 * odd > len(times) or (all(any(each.dates) for each in times) and (is_beside_its_end or odd > 0))
