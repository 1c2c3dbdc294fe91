"""Giving each column its field: first by its own traits, and then beside the other columns."""

from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from matinee.base.words import plain
from matinee.convention.signups.cells import rank_in
from matinee.convention.signups.fields import NAMES, Fields
from matinee.convention.signups.name_columns import find_names, weigh_names
from matinee.convention.signups.sheet_map import Column, People
from matinee.convention.signups.traits import describe
from matinee.convention.signups.vocabulary import Catalogue, Said

_ONE_COLUMN = ("game", "table", "large-print", "rank", "party", "quantity")
_ANY_ONE_COLUMN = ("email", "end", "order", "timestamp")  # if several columns have one of these, the surest will do


def judge(people: People, catalogue: Catalogue, chosen: dict[int, str]) -> Fields:
    describe(people, catalogue)
    fields = Fields(people, chosen)
    for column in people.columns:
        fields.give([column], _by_rule("alone", column.traits))
    for step in (_find_groups, weigh_names, find_names, _weigh_slots, _weigh_rivals, _look_again):
        step(fields)
    return fields


@cache
def _rules() -> dict[str, Any]:
    return tomli.loads(files(__package__).joinpath("column_rules.toml").read_text("utf-8"))


def _by_rule(table: str, traits: Said) -> str:
    return next((fields for wanted, fields in _rules()[table].items() if traits.has(wanted)), "ignore")


def _find_groups(fields: Fields) -> None:
    """Read "Game 2" with "Slot 2", or "Sunday game" with "Sunday role", as if they had a row of their own."""
    games = fields.having("game fallback", "-choice -rank") + fields.having("slot-column", "games")
    others = fields.having("slot players role status guests")
    others += fields.having("slot-column", "-games") if fields.having("slot-column", "games") else []
    paired = {*map(_group_of, games)} & {*map(_group_of, others)} - {""}
    if len(paired) < (1 if fields.having("players") else 2):
        return
    for column in (*games, *others, *fields.having("slot-column")):
        column.group = _group_of(column)
    fields.give([each for each in fields.having("fallback", "-choice -rank") if each.group], "game")
    beside = [each for each in fields.having("slot-column", "-games -times") if each.group in paired]
    for column in beside:
        fields.give([column], "role" if column.has("roles") else "guests" if column.has("guest") else "status")
    if fields.having("players"):
        senders = fields.having(NAMES, "" if "1" in paired else "buyer")  # from "Child 1" on, all are numbered
        fields.give(senders + fields.having("players", "marks"), "ignore")
        for column in fields.having(f"{NAMES} game"):
            column.group = column.group or "own"


def _weigh_slots(fields: Fields) -> None:
    """A day may go with an hour. A further column of times must follow from those, or it is a question."""
    if fields.having("slot", "hours slot|play|ticket -constant") or fields.having("slot-column", "-hourly")[1:]:
        fields.give(fields.having("slot", "days hours constant"), "ignore")  # the start of the whole event
        fields.give(fields.having("ticket", "times constant"), "ignore")  # its title
    columns = [each for each in fields.having("slot") if not each.group]
    kept = [each for each in columns if each.index in fields.chosen]
    for column in sorted(columns[len(kept) :], key=lambda each: not each.has("days hours")):
        lacking = "-days hours" if column.has("days") else "days -hours"
        completes = column.has("days|hours") and all(each.has(lacking) for each in kept)
        if not kept or completes or _are_branches(fields, kept[0], column):
            kept.append(column)
        else:
            adds_nothing = len(fields.people.values(*kept, column)) == len(fields.people.values(*kept))
            follows = adds_nothing or column.has("days -hours")
            fields.give([column], "ignore" if follows else "ignore slot")
    grid = fields.having("slot-column")
    if len(grid) == 1 and kept:  # its time is only a word in a question
        fields.give(fields.having("slot-column", "marks|statuses attending"), "status")
        fields.give(fields.having("slot-column", "games hourly -slot") if kept[0].has("-constant") else [], "game")
    if sessions := fields.having("slot-column", "hourly"):  # a yes for a whole day may only mean "I am coming"
        traits = "marks|statuses -hourly" + (" attending" if fields.having("slot-column", "hourly marks") else "")
        likely = "status slot-column ignore" if len(grid) == len(sessions) + 1 else "ignore slot-column"
        fields.give(fields.having("slot-column", traits), likely)


def _weigh_rivals(fields: Fields) -> None:
    for field in _ANY_ONE_COLUMN:
        fields.give(fields.having(field)[1:], "ignore")
    if fields.having("ticket slot-column", "games -constant"):
        fields.give(fields.having("game ticket", "constant games ticket repeats"), "ignore")
    if fields.having("ticket slot-column", "games"):
        fields.give(fields.having("game", "constant -games"), "ignore")  # the event's own title
    if fields.having("guests")[1:]:
        fields.give(fields.having("guests", "guest play")[:1], "ignore guests")  # some of their guests may not play
    if fields.having("slot-column", "games"):
        fields.give(fields.having("game", "-game -choice -play"), "ignore slot-column game")
    if len(sessions := fields.having("ticket", "slot games")) > 1:
        fields.give(sessions, "slot-column")
    for field in _ONE_COLUMN:
        columns = [each for each in fields.having(field) if not each.group]
        for column in columns[1:]:
            is_idle = column.has("system") or column.has("constant -games")
            is_a_copy = all(own == its for own, its in fields.people.values(columns[0], column))
            if column.has("games") and _are_branches(fields, columns[0], column):
                continue
            rivals = "fallback game slot-column not-game" if field == "game" else field
            fields.give([column], "ignore" if is_idle or is_a_copy else f"{rivals} ignore")


def _are_branches(fields: Fields, one: Column, other: Column) -> bool:
    """A form that branches may ask one thing in two places, so that no row fills both."""
    return other.has("game|slot|when") and not any(map(all, fields.people.values(one, other)))


def _look_again(fields: Fields) -> None:
    given = {
        "has_game": fields.having("game ticket slot-column", "games") or fields.having("game-column"),
        "has_game_question": fields.having("game", "games"),
        "has_slot": fields.having("slot slot-column"),
        "has_status": fields.having("status"),
        "has_players": [each for each in fields.having("players") if not each.group],
        "has_role": fields.having("role"),
        "has_gms": fields.having("game ticket slot-column", "some_gm"),
        "has_name": fields.having(f"{NAMES} players", "-buyer"),
    }
    for column in fields.having("ignore"):
        if not fields.of(column)[1:]:
            fields.give([column], _by_rule("unread", column.traits.plus(given)))


def _group_of(column: Column) -> str:
    """Give the time or the number in a heading."""
    if column.has("timed -numbered_slot"):
        return plain(column.traits.slot)
    return str(rank_in(column.traits.rest + column.traits.slot) or "")
