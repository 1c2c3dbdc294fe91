"""Deciding which columns have names, whose names they are, and which of them is printed."""

import re
from itertools import combinations, pairwise

from matinee.convention.signups.cells import rank_in
from matinee.convention.signups.sheet_map import NAMES, Column, People, give

_PARTS = {"name", "first", "last", "first_rank", "second_rank", "digits", "filler", "opens", "closes", "comma", "query"}
_IN_A_SERIES = "numbered names|empty name|first|last =name|first|last|person|digits|first_rank|second_rank|third_rank"
_RANKS = ("successor", "chosen", "person|ticket -buyer", "-buyer -nick", "name|first -buyer", "nick", "")


def _owner(column: Column) -> frozenset[str]:
    """Say whose name a column has, by the rest of its heading. "Buyer forename" and "Buyer surname" agree."""
    words = (word.concepts or {word.text.casefold()} for word in column.traits.words if "filler" not in word.concepts)
    return frozenset().union(*words) - _PARTS


def _rank(column: Column) -> int:
    """A name that someone chose comes first, and a buyer's or a legal one last."""
    return next(n for n, traits in enumerate(_RANKS) if column.has(traits))


def name_ways(names: list[Column], firsts: list[Column], lasts: list[Column]) -> list[list[Column]]:
    """List the ways, best first. Each is one column, or a first name and its surnames."""
    ways = [[column] for column in names + ([] if firsts else lasts)]
    for first in firsts:
        own = [last for last in lasts if _owner(last) == _owner(first)]
        others = [last for last in lasts if last.has("-chosen" if first.has("chosen") else "-chosen -buyer")]
        others = [last for last in others if first.has("chosen") or _owner(last) not in map(_owner, firsts)]
        surnames = own or sorted(others, key=_rank)
        second = [last for last in surnames[1:2] if last.has("numbered")]  # some people have two
        ways.append([first, *surnames[:1], *second])
        ways += [[first, last] for last in lasts if last.has("chosen") and last not in own and first.has("-buyer")]
    return sorted(ways, key=lambda way: (min(map(_rank, way)), way[0].field != "name" and len(way) == 1))


def find_series(people: People) -> None:
    """Columns such as "Child 1" and "Child 2" name those who come, and whoever booked for them does not."""
    series = [each for each in people.columns if each.has(_IN_A_SERIES) and not each.is_chosen]
    wholes = [each for each in series if each.has("people|first")]
    is_a_series = {1, 2} <= {rank_in(each.traits.rest) for each in wholes}
    if is_a_series and all(each in series or each.has("buyer") for each in people.having(NAMES)):
        give(people.having(NAMES), "ignore")
        give(series, "players")


def weigh_names(people: People) -> None:
    """Decide what each column of names is. Several may stand, and `name_ways` says which is printed."""
    if any(each.is_chosen for each in people.having("name")):
        give(people.having(NAMES), "ignore")
    if not people.surest(NAMES, "-buyer -chosen"):  # those who come are then called something else
        give(people.surest("guests", "first"), "first")
        give(people.surest("guests", "last"), "last")
        give(people.surest("guests", "name full|shop"), "name")
        give(people.surest("players", "-second_rank -later_digit")[:1] if people.surest(NAMES) else [], "name guests")
    others = people.surest("name first")
    for column in people.surest("name"):
        if part := _missing_part(people, column):
            give([column], part)
        elif any(2 * len(column.cells) < len(each.cells) <= column.cells.total() for each in others):
            give([column], "ignore")  # such as "Anonymous user" in every row
        elif column.has("person -name") and people.columns[1:]:
            lists = sum(count for cell, count in column.cells.items() if _is_a_list(people, cell))
            give([column], "players" if 3 * lists >= column.cells.total() else "name")
    for best, other in combinations(people.surest("name first", "-chosen -nick -buyer"), 2):
        _weigh_rival_names(people, best, other)


def _missing_part(people: People, column: Column) -> str:
    """Say whether a column headed "Name" has only the first name or the last, as "Nom" does beside "Prénom"."""
    parts = [each for each in people.surest("first last") if _owner(each) == _owner(column)]
    parts = parts or (people.surest("first last", "-chosen -buyer") if column.has("-chosen -buyer -nick") else [])
    lacking = {"first", "last"} - {each.field for each in parts}
    is_whole = any(part in whole != part for each in parts for part, whole in people.values(each, column) if part)
    return min(lacking) if len(lacking) == 1 and not is_whole else ""


def _weigh_rival_names(people: People, best: Column, other: Column) -> None:
    """Ask about a column that gives other names than a surer one does, unless its heading says why."""
    pairs = people.values(best, other)
    differs = any(own and theirs not in own and own not in theirs for theirs, own in pairs)
    is_explained = _rank(other) < _rank(best) and other.has("name|first|successor known|person")
    if (
        differs
        and (_rank(other) <= _rank(best) or other.has("people -known -full"))
        and not is_explained
        and other.group == best.group
    ):
        give([other], f"{other.field} guests sit-with sit-apart ignore")


def _is_a_list(people: People, cell: str) -> bool:
    is_beside_a_gm = "," in cell and bool(people.surest("table-gm"))
    return is_beside_a_gm or cell in people.tab.lines or bool(re.search(r"[;&/]| \w+, \w+ \w|, .*, ", cell))


def find_names(people: People) -> None:
    """Take any names that are still lacking from the columns that look most like names."""
    if any(each.group for each in people.surest("players")):
        return
    free = [each for each in people.columns if not each.is_chosen]
    likely = [each for each in free if each.has("names")]
    if not people.surest(f"{NAMES} players"):  # such as "Billing address: first name"
        give(people.surest("ignore", "names first")[:1], "first")
        give(people.surest("ignore", "names last|name -first")[:1] if people.surest("first") else [], "last")
    if not people.surest(NAMES):
        headed = [each for each in free if each.cells and each.traits.means("name")][:1]
        give([each for each in headed if each.has("-games") or not people.surest("players")], "name")
    if people.surest("last") and not people.surest("name first"):
        for column in people.surest("ignore", "names")[:1]:
            give([column], "first" if column.has("first_rank known") else "first ignore")
    for given, column in pairwise(people.columns) if not people.surest("last") else ():
        if given.is_a("name first") and " " not in "".join(given.cells) and column.is_a("ignore"):
            give([column] if column.has("names full -repeats last|unknown") else [], "last ignore")
    if people.surest(NAMES):  # a second player is then the first one's guest
        give(people.surest("players", "waiting"), "ignore players status")
        for column in (each for each in people.surest("players") if not each.group):
            give([column], "guests name" if column.has("digits -later_digit") else "guests")
    elif people.surest("players"):
        give(people.surest("quantity"), "ignore")  # it is each table's seats
    elif likely:
        best = max(likely, key=lambda each: len(each.cells))
        is_plain = not likely[1:] or [each for each in likely if each.has("people|unique")] == [best]
        give([best], "name" if is_plain and not best.is_a("sit-with sit-apart") else "name first last players ignore")
