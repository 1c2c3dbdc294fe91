"""Settling what each column is, from its cells as well as its heading."""

import re
from collections.abc import Callable, Mapping, Sequence

from matinee.convention.signups.choices import read_wish
from matinee.convention.signups.columns import LIKELY, SEVERAL, SURE, Columns, claim, pointed_at, read_header
from matinee.convention.signups.layouts import own_columns, seat_columns
from matinee.convention.signups.profiles import Column
from matinee.convention.signups.questions import field_of
from matinee.convention.signups.statuses import rank
from matinee.convention.signups.times import has_day, has_hour

_SEATING_FILE = ["name", "game", "slot", "table", "role", "large print"]
_SEATING_WISHES = {  # the columns that seating.csv has only when somebody needs them
    "second choice": "fallback",
    "third choice": "fallback",
    "not this game": "not-game",
    "sit with": "sit-with",
    "sit apart from": "sit-apart",
    "willing to gm": "volunteer",
    "status": "status",
}


def is_seating_file(every: Sequence[Column]) -> bool:
    """Tell whether this is a pack's own seating.csv. Columns added to that are the organiser's own notes."""
    return [column.words for column in every[:6]] == _SEATING_FILE


def survey(every: Sequence[Column], overrules: Mapping[str, str]) -> Columns:
    """Give each field its columns. The user's own choices come first."""
    header = [column.heading for column in every]
    chosen = {field: pointed_at(wanted, header) for field, wanted in overrules.items()}
    free = [column for column in every if not any(column.index in found for found in chosen.values())]
    if is_seating_file(every):
        fields = {c.index: _SEATING_WISHES.get(c.words, "ignore") for c in free if c.index >= len(_SEATING_FILE)}
    else:
        fields = {column.index: field for column in free if (field := field_of(column, every))}
        fields |= own_columns([c for c in free if fields.get(c.index) in (None, "game", "fallback", "ticket")], chosen)
        fields |= seat_columns([c for c in free if c.index not in fields], chosen)
        if grid := [every[n] for n, field in fields.items() if field == "slot-column"]:  # a grid has no tickets
            crosses = not any(column.share(read_wish) for column in grid)
            fields = {n: "game" if f == "ticket" else f for n, f in fields.items() if f != "ticket" or crosses}
    rest = [c for c in free if c.index not in fields]
    hidden = {*fields, *_outdone(rest, every)}
    hidden |= {c.index for c in rest if c.is_reversed and claim(c.heading) in (("slot", LIKELY), ("game", LIKELY))}
    if "ticket" in fields.values():  # a column such as "System" then names no game of ours
        hidden |= {c.index for c in rest if re.search(r"\b(system|rpg)\b", c.words) and not c.share(read_wish)}
    if "players" in (*fields.values(), *chosen):
        hidden |= {c.index for c in rest if claim(c.heading)[0] in ("name", "first", "last")}
    letters = {field: "+".join(str(n + 1) for n in found) for field, found in chosen.items()}
    # The columns that are settled lose their headings, and the old rule of the best claim shares out the rest.
    blanked = ["" if c.index in hidden or c not in free or c.heading.isdigit() else c.heading for c in every]
    if "+" not in overrules.get("slot", "") and len(chosen.get("slot", ())) > 1:
        letters["slot"] = str(chosen["slot"][0] + 1)
    _, found, rivals = read_header(blanked, letters)
    for n, field in sorted(fields.items()):
        if overrules.get(field) == "":
            found.setdefault("ignore", []).append(n)
        elif field in SEVERAL or not (field in found or field in rivals):
            found.setdefault(field, []).append(n)
    if "fallback" not in chosen:
        found.get("fallback", []).sort(key=lambda n: next(filter(None, map(rank, every[n].words.split())), 99))
    found.setdefault("ignore", []).extend(c.index for c in rest if overrules.get(claim(c.heading)[0]) == "")
    if "slot" not in chosen and "slot" not in rivals and "slot-column" not in found:
        used = {n for each in (*found.values(), *rivals.values()) for n in each}
        used |= {c.index for c in rest if _is_form_start(c, every)}
        found["slot"] = _whole_slot([every[n] for n in found.get("slot", ())], [c for c in rest if c.index not in used])
    return Columns(header, {field: each for field, each in found.items() if each}, rivals)


def _is_form_start(column: Column, every: Sequence[Column]) -> bool:
    """Tell whether a column holds the moment at which someone opened a form, as Microsoft Forms has it."""
    return column.words == "start time" and any(other.words == "completion time" for other in every)


def _outdone(rest: Sequence[Column], every: Sequence[Column]) -> set[int]:
    """Find the columns whose headings claim a field that their cells, or a better column, deny them."""
    lost = set()
    for field in ("name", "first", "last", "game", "slot", "table"):
        rivals = [c for c in rest if claim(c.heading)[0] == field]
        if field == "slot":
            stamps = [c for c in rivals if claim(c.heading)[1] < LIKELY and c.holds_stamps]
            lost |= {c.index for c in rivals if c in stamps or _is_form_start(c, every)}
            rivals = [c for c in rivals if c.index not in lost]
        tests: list[Callable[[Column], object]] = [lambda c: c.answers, lambda c: not c.beside_the_point]
        if field == "name":  # a shop may put its order numbers under "Name"
            tests.insert(1, lambda c: c.share(lambda cell: any(map(str.isalpha, cell))))
        if field == "game":
            tests += [lambda c: c.share(read_wish) or claim(c.heading)[1] == SURE, lambda c: "system" not in c.words]
        if field == "slot":
            tests.append(lambda c: c.words != "date" or c.share(lambda cell: has_day(cell) or re.search(r"\d", cell)))
        for test in tests:
            kept = [c for c in rivals if test(c)] or rivals
            lost |= {c.index for c in rivals if c not in kept}
            rivals = kept
    return lost


def _whole_slot(parts: Sequence[Column], unused: Sequence[Column]) -> list[int]:
    """Add the day to a slot that is only an hour, or the hour to one that is only a date."""
    timed = [c for c in unused if c.holds_times and not c.beside_the_point and not (c.holds_stamps or c.is_reversed)]
    found = [column.index for column in parts]
    if not parts:
        asked = (
            r"variation|appointment|ticket|product|attend|availab|start|"
            r"\b(which|what|when|times|days|rounds|blocks|free (on|at|for))\b"
        )
        first = [c for c in timed if re.search(asked, c.words)][:1]
        return _whole_slot(first, [c for c in timed if c not in first]) if first else []
    if not any(c.share(has_day) for c in parts):
        days = (
            c for c in timed if re.fullmatch(r"(session|event|game|slot|start) (date|day)|(which|what) day.*", c.words)
        )
        return [c.index for c in days][:1] + found
    if not any(c.share(has_hour) for c in parts) and any(re.search(r"\bda(te|ys?)\b", c.words) for c in parts):
        return found + [c.index for c in timed if c.share(has_hour) and not c.share(has_day)][:1]
    return found
