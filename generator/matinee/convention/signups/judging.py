"""Giving each column its field: first by its own traits, and then beside the other columns."""

from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from matinee.base.words import plain
from matinee.convention.signups.cells import rank_in
from matinee.convention.signups.name_columns import find_names, find_series, weigh_names
from matinee.convention.signups.remarks import names_nobody
from matinee.convention.signups.sheet_map import NAMES, PEOPLE, Column, People, give
from matinee.convention.signups.traits import describe
from matinee.convention.signups.vocabulary import Catalogue, Said, words_in

_ONE_COLUMN = ("game", "table", "large-print", "rank", "party", "quantity")
_ANY_ONE_COLUMN = ("email", "end", "order", "timestamp")  # if several columns have one of these, the surest will do


def judge(people: People, catalogue: Catalogue, chosen: dict[int, str]) -> None:
    describe(people, catalogue)
    for column in people.columns:
        column.is_chosen, column.group = column.index in chosen, ""
        column.field, *column.or_else = (chosen.get(column.index) or _by_rule("alone", column.traits)).split()
    for step in (find_series, _find_groups, weigh_names, find_names, _weigh_slots, _weigh_rivals):
        step(people)
    _look_again(people, "unread")
    _weigh_repeats(people)
    _look_again(people, "read")


@cache
def _rules() -> dict[str, Any]:
    return tomli.loads(files(__package__).joinpath("column_rules.toml").read_text("utf-8"))


def _by_rule(table: str, traits: Said, otherwise: str = "ignore") -> str:
    return next((fields for wanted, fields in _rules()[table].items() if traits.has(wanted)), otherwise)


def _find_groups(people: People) -> None:
    """Read "Game 2" with "Slot 2", or "Sunday game" with "Sunday role", as if they had a row of their own."""
    games = people.having("game fallback", "-choice -rank") + people.having("slot-column", "games")
    others = people.having("slot players role status guests")
    others += people.having("slot-column", "-games") if people.having("slot-column", "games") else []
    paired = {*map(_group_of, games)} & {*map(_group_of, others)} - {""}
    if len(paired) < (1 if people.having("players") else 2):
        return
    for column in (*games, *others, *people.having("slot-column")):
        column.group = _group_of(column)
    give([each for each in people.having("fallback", "-choice -rank") if each.group], "game")
    beside = [each for each in people.having("slot-column", "-games -times") if each.group in paired]
    for column in beside:
        give([column], "role" if column.has("roles") else "guests" if column.has("guest") else "status")
    if people.having("players"):
        senders = people.having(NAMES, "" if "1" in paired else "buyer")  # from "Child 1" on, all are numbered
        give(senders + people.having("players", "marks"), "ignore")
        for column in people.having(f"{NAMES} game"):
            column.group = column.group or "own"


def _weigh_slots(people: People) -> None:
    """A day may go with an hour. A further column of times must follow from those, or it is a question."""
    if people.having("slot", "hours slot|play|ticket -constant") or people.having("slot-column", "-hourly")[1:]:
        give(people.having("slot", "hours constant -numbered"), "ignore")  # the start of the whole event
        give(people.having("ticket", "times constant"), "ignore")  # its title
    if people.having("ticket game", "sessions"):
        give(people.having("slot", "hours constant -days"), "ignore")
    columns = [each for each in people.surest("slot") if not each.group]
    kept = [each for each in columns if each.is_chosen]
    for column in sorted(columns[len(kept) :], key=lambda each: not each.has("days hours")):
        lacking = "-days hours" if column.has("days") else "days -hours"
        completes = column.has("days|hours") and all(each.has(lacking) for each in kept)
        if not kept or completes or _are_branches(people, kept[0], column):
            kept.append(column)
        else:
            follows = len(people.values(*kept, column)) == len(people.values(*kept)) or column.has("days -hours")
            give([column], "ignore" if follows else "ignore slot")
    if not people.having("slot"):  # an end belongs to the column that gives its start
        give(people.having("end", "constant"), "ignore")
    grid = people.having("slot-column")
    if len(grid) == 1 and kept:  # its time is only a word in a question
        give(people.having("slot-column", "marks|statuses attending"), "status")
        give(people.having("slot-column", "games hourly -slot") if kept[0].has("-constant") else [], "game")
    if sessions := people.having("slot-column", "hourly"):  # a yes for a whole day may only mean "I am coming"
        traits = "marks|statuses -hourly" + (" attending" if people.having("slot-column", "hourly marks") else "")
        likely = "status slot-column ignore" if len(grid) == len(sessions) + 1 else "ignore slot-column"
        give(people.having("slot-column", traits), likely)


def _weigh_rivals(people: People) -> None:
    for field in _ANY_ONE_COLUMN:
        give(people.surest(field)[1:], "ignore")
    for this, that, fields in _rules()["rivals"]:
        one, others = people.having(*this.split(": ")), people.having(*that.split(": "))
        give([each for each in others if one and each is not one[0]], fields)
    _weigh_repeats(people)


def _weigh_repeats(people: People) -> None:
    """Ask about a second column for a field that needs only one."""
    for field in _ONE_COLUMN:
        columns = [each for each in people.surest(field) if not each.group]
        for column in columns[1:]:
            if all(own in (its, f"{its}.0") for own, its in people.values(columns[0], column)) or column.has("system"):
                give([column], "ignore")
            elif not (_are_branches(people, columns[0], column) or (column.has("fares") and columns[0].has("fares"))):
                give([column], "fallback game slot-column not-game ignore" if field == "game" else f"{field} ignore")


def _are_branches(people: People, one: Column, other: Column) -> bool:
    """A form that branches may ask one thing in two places, so that no row fills both."""
    return other.has("game|slot|when") and not any(map(all, people.values(one, other)))


def _look_again(people: People, table: str) -> None:
    slots = people.having("slot")
    given = {
        "has_grid": people.having("game-column"),
        "has_game": people.having("game ticket slot-column", "games") or people.having("game-column"),
        "has_game_question": people.having("game", "games"),
        "has_slot": people.having("slot slot-column"),
        "has_status": people.having("status"),
        "has_players": [each for each in people.having("players") if not each.group],
        "has_quantity": people.having("quantity"),
        "has_guests": people.having("guests"),
        "has_quantities": people.having("quantity")[1:],
        "has_part": people.having("quantity", "some_no") or people.having("quantity", "-full"),
        "has_table": people.having("table"),
        "has_role": people.having("role"),
        "has_gms": people.having("game ticket slot-column", "some_gm"),
        "has_full_name": people.having(NAMES, "full -buyer -person -ticket"),
        "has_name": people.having(f"{NAMES} players", "-buyer"),
    }
    for column in (each for each in people.columns if not each.or_else and each.is_a("ignore") == (table == "unread")):
        own = {
            f"as_{column.field.replace('-', '_')}": True,
            "outsiders": column.field == "sit-with" and not _naming_others(people, column),
            "insiders": column.has("names|texts -full") and _naming_others(people, column) > 0.5,
            "splits": column.has("times") and len(people.values(*slots, column)) > len(people.values(*slots)),
        }
        fields = _by_rule(table, column.traits.plus(given | own), "*")
        give([column], fields.replace("*", column.field))


def _naming_others(people: People, column: Column) -> float:
    """Give the share of a column's answers that name somebody in another row."""
    names = [each for each in people.having(PEOPLE) if each is not column]
    called = {word for each in names for cell in each.cells for word in plain(cell).split()}
    rows = [(cell, " ".join(own)) for cell, *own in people.values(column, *names) if not names_nobody(cell)]
    others = ({*plain(cell).split()} - {*plain(own).split()} for cell, own in rows)
    return sum(any(not words_in(word).concepts for word in words & called) for words in others) / max(1, len(rows))


def _group_of(column: Column) -> str:
    """Give the time or the number in a heading."""
    if column.has("timed -numbered_slot"):
        return plain(column.traits.slot)
    return str(rank_in(column.traits.rest + column.traits.slot) or "")
