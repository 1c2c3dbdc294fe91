"""The ways in which a list gives a person's name, such as a badge name, a first and a last name, or the buyer's."""

from matinee.convention.signups.sheet_map import Column

_PARTS = {"name", "first", "last", "first_rank", "second_rank", "digits", "filler", "opens", "closes", "comma", "query"}
_RANKS = ("chosen", "person|ticket -buyer", "-buyer -nick", "name|first -buyer", "nick", "")


def owner(column: Column) -> frozenset[str]:
    """Say whose name a column has, by the rest of its heading. "Buyer forename" and "Buyer surname" agree."""
    words = (word.concepts or {word.text.casefold()} for word in column.traits.words if "filler" not in word.concepts)
    return frozenset().union(*words) - _PARTS


def rank(column: Column) -> int:
    """A name that someone chose comes first, and a buyer's or a legal one last."""
    return next(n for n, traits in enumerate(_RANKS) if column.has(traits))


def name_ways(names: list[Column], firsts: list[Column], lasts: list[Column]) -> list[list[Column]]:
    """List the ways, best first. Each is one column, or a first name and its surnames."""
    ways = [[column] for column in names + ([] if firsts else lasts)]
    for first in firsts:
        own = [last for last in lasts if owner(last) == owner(first)]
        others = [last for last in lasts if last.has("-chosen" if first.has("chosen") else "-chosen -buyer")]
        second = [last for last in own[1:2] if last.has("numbered")]  # some people have two surnames
        ways.append([first, *(own or sorted(others, key=rank))[:1], *second])
        ways += [[first, last] for last in lasts if last.has("chosen") and last not in own and first.has("-buyer")]
    return sorted(ways, key=lambda way: (min(map(rank, way)), way[0].field != "name" and len(way) == 1))
