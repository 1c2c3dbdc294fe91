"""seating.csv, which lists everyone's place and reads back as a roster. Nothing that was in it is lost silently."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from matinee.base.errors import MatineeError
from matinee.base.files import Location
from matinee.convention.pack_folder import BACKUP, SEATING_FILE, home_of
from matinee.convention.people import Person
from matinee.convention.roster.reading import Roster, read_roster
from matinee.convention.seating.plan import Plan
from matinee.games import find_game
from matinee.spreadsheets.grid import as_text

_HEADER = ("Name", "Game", "Slot", "Table", "Role", "Large print")
# Each of these is written only if somebody has such a wish.
_WISHES = ("Second choice", "Third choice", "Not this game", "Sit with", "Sit apart from", "Willing to GM", "Status")


@dataclass(frozen=True)
class Seating:
    files: dict[str, bytes]  # seating.csv, and a backup of the earlier one if that had anything which this lacks
    warnings: list[str]


def new_seating(plan: Plan, sign_ups: Roster, roster: Location | None, folder: Path) -> Seating:
    """The columns that an organiser added to a seating.csv are kept. Those of any other sheet may be private."""
    file, home = folder / SEATING_FILE, home_of(roster)
    in_place = bool(home and file.is_file() and file.samefile(home / SEATING_FILE))
    earlier = sign_ups if in_place else _read_earlier(file)
    rows = _rows(plan, sign_ups.people if home else earlier.people)
    files = {SEATING_FILE: _as_csv(rows).encode("utf-8-sig")}  # Excel needs the byte order mark to show accents

    places = {(name, slot, table) for name, _, slot, table, *_ in rows}
    moved = not in_place and any((p.name, p.slot, p.table) not in places for p in earlier.people if p.table)
    gone = Counter(person.name for person in earlier.people) - Counter(person.name for person in sign_ups.people)
    if not (moved or gone or earlier.has_other_rows):
        return Seating(files, [])
    backup = next(name for n in count(1) if not (folder / (name := f"{BACKUP}{n}.csv")).exists())
    if gone:
        loss = f"This roster leaves out {', '.join(gone)}, who had a place in {file}. To keep them, use that file."
    elif moved:
        loss = f"This roster moves people from the places that they had in {file}."
    else:
        loss = f"{file} has rows that are not people, which are left out when it is written again."
    return Seating({backup: file.read_bytes(), **files}, [f"{loss} The earlier seating is kept as {folder / backup}."])


def seating_text(plan: Plan, annotated: Sequence[Person] = ()) -> str:
    """Give a plan as the text of a seating.csv, with the added cells that people have in `annotated`."""
    return _as_csv(_rows(plan, annotated))


def _as_csv(rows: Sequence[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    return text.getvalue()


def _read_earlier(file: Path) -> Roster:
    try:
        return read_roster(file, {}, None, None)
    except MatineeError:  # there is none, or nobody is in it
        return Roster()


def _rows(plan: Plan, annotated: Sequence[Person]) -> list[Sequence[str]]:
    """List everyone's place, followed by the added cells that they have in `annotated`."""
    columns = [
        column for column in dict.fromkeys(c for p in annotated for c, _ in p.others) if column[0] not in _HEADER
    ]
    by_name = {person.name: person.others for person in annotated}
    by_seat = {(person.name, person.slot): person.others for person in annotated}
    seats = [(p, each.game, each.slot, each.name, p is each.gm) for each in plan.sittings for p in each.people]
    seats += [(person, person.game or "", person.slot, "", person.gm) for person in plan.waiting]
    wishes = [_wishes(person, game) for person, game, *_ in seats]
    wished = [heading for heading in _WISHES if any(cells[heading] for cells in wishes)]
    columns = [column for column in columns if column[0] not in wished]
    rows: list[Sequence[str]] = [(*_HEADER, *wished, *(heading for heading, _ in columns))]
    for (person, game, slot, table, runs), cells in zip(seats, wishes, strict=True):
        added = dict(by_seat.get((person.name, person.slot)) or by_name.get(person.name, ()))
        title, role = find_game(game).title if game else "", "GM" if runs else "Player"
        row = [person.name, title, slot, table, role, "yes" if person.large_print else ""]
        row += [cells[heading] or added.get((heading, 0), "") for heading in wished]
        rows.append((*row, *(added.get(column, "") for column in columns)))
    return rows


def _wishes(person: Person, game: str) -> dict[str, str]:
    """Fill the columns of wishes. The Game cell holds `game`, so the later choices are the person's other ones."""
    liked = dict.fromkeys((person.game, *person.fallbacks))
    others = [find_game(each).title for each in liked if each and each != game]
    second, third, *_ = *others, "", ""
    cells = (
        second,
        third,
        "; ".join(find_game(each).title for each in person.refuses if each != game),
        "; ".join(person.together),
        "; ".join(person.apart),
        "yes" if person.volunteer else "",
        "Waiting list" if person.waitlisted else "",
    )
    return dict(zip(_WISHES, cells, strict=True))
