"""Finding the sets of columns that give a sheet its shape: one for each slot, each game or each seat."""

import re
from collections.abc import Mapping, Sequence

from matinee.base.words import plain
from matinee.convention.event.time_words import time_words
from matinee.convention.signups import answers
from matinee.convention.signups.choices import read_wish
from matinee.convention.signups.columns import LIKELY, SURE, claim
from matinee.convention.signups.profiles import BY_A_MEAL, Column
from matinee.convention.signups.statuses import WAITING, no_seat, status, ticked
from matinee.convention.signups.times import time_in

_LIST_OF_PLAYERS = re.compile(r"players|player names|attendees|participants|who( s| is)? (playing|coming)")


def own_columns(free: Sequence[Column], chosen: Mapping[str, Sequence[int]]) -> dict[int, str]:
    """Find the columns that are each headed by a slot, or else by a game."""
    free = [column for column in free if not column.beside_the_point]
    timed = [c for c in free if (time_in(c.heading) or _games_on_a_day(c)) and claim(c.heading)[1] < SURE]
    titled = [c for c in free if c not in timed and answers.game_heading(c.heading)]
    claims = [claim(c.heading) for c in free if c not in timed and c not in titled and c.answers]
    if not chosen.get("slot") and not any(field == "slot" and level >= LIKELY for field, level in claims):
        marked = [c for c in timed if c.share(lambda cell: no_seat(cell) or ticked(cell) or _seat_word(cell)) > 0.5]
        if len(timed) > 1 and all(c.holds_times or not c.answers for c in timed) and any(c.answers for c in timed):
            paired = [c for c in free if re.fullmatch(r"game \d", c.words)]
            games = {c.index: "game-column" for c in paired if len(paired) == len(timed)}
            return {c.index: "slot-column" for c in timed} | games
        timed = [c for c in timed if not c.holds_times]
        if any(c.share(read_wish) for c in timed) or (marked and len(timed) > 1):
            return {c.index: "slot-column" for c in timed}
    if not chosen.get("game") and not any(field == "game" for field, _ in claims) and any(c.answers for c in titled):
        # A form's grid may offer other people's games too, under the same question.
        questions = {c.heading.partition("[")[0] for c in titled if "[" in c.heading}
        return {c.index: "game-column" for c in free if c in titled or c.heading.partition("[")[0] in questions}
    return {}


def _games_on_a_day(column: Column) -> bool:
    """Tell whether a column holds games under a loose time, such as "Sat early" or "After lunch"."""
    timed = BY_A_MEAL.search(column.words) or any(word.kind == "weekday" for word in time_words(column.heading))
    return bool(timed and column.share(read_wish))


def _seat_word(cell: str) -> bool:
    words = plain(cell)
    return bool(answers.GM.fullmatch(words) or answers.PLAYER.fullmatch(words) or answers.TABLE.match(cell)) or (
        answers.no_answer(cell) or words == "attending"
    )


def seat_columns(free: Sequence[Column], chosen: Mapping[str, Sequence[int]]) -> dict[int, str]:
    """Find the columns of a sheet that has a row for each table."""
    if any(chosen.get(field) for field in ("name", "first", "last")):
        return {}
    runs = [c for c in free if answers.heads_gms(c.heading)]
    gms = [c for c in runs if not c.share(ticked)]
    players = [c for c in free if claim(c.heading)[0] == "players"]
    if any(claim(c.heading) in (("name", SURE), ("first", SURE)) and c.words != "player names" for c in free):
        return {c.index: "guests" for c in players[:1] if len(players) == 1 and c.words != "player 1"}
    if not players:
        fewest = 2 if gms else 3  # "Owen, Neil" is one person
        listed = (c for c in free if _LIST_OF_PLAYERS.fullmatch(c.words))
        players = [
            c
            for c in listed
            if c.share(lambda cell: len(answers.names_in(cell)) >= fewest) or c.share(_full_names) > 0.5
        ][:1]
    if not players and not chosen.get("players"):
        return {}
    reserves = {c.index: "status" for c in free if status(c.heading) == WAITING}
    return {c.index: "players" for c in players} | {c.index: "table-gm" for c in gms[:1]} | reserves


def _full_names(cell: str) -> bool:
    names = answers.names_in(cell)
    return len(names) > 1 and all(" " in name for name in names)
