"""The sheets that Matinee writes for the organiser to fill in: seating.csv, and an empty sign-up sheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from matinee.convention.event.model import Event, Person, Sitting
from matinee.spreadsheets.grid import as_text

SEATING_FILE, SIGN_UP_FILE = "seating.csv", "sign-up-sheet.csv"
_HEADER = ("Name", "Game", "Slot", "Table", "Role", "Large print")
# Each of these is written only if somebody has such a wish.
_WISHES = ("Second choice", "Third choice", "Not this game", "Sit with", "Sit apart from", "Willing to GM", "Status")


def seating_csv(event: Event) -> bytes:
    places: list[tuple[Person, str, Sitting | None]] = [
        (event.people[id], sitting.slot, sitting) for sitting in event.sittings.values() for id in sitting.people
    ]
    places += [(person, slot, None) for person, slot in event.waiting()]
    rows = [_cells(event, *place) for place in places]
    # A heading that the organiser has too, such as Status, is one column.
    wished = [heading for heading in _WISHES if any(row[heading] for row in rows) and heading not in event.columns]
    lines = [(*_HEADER, *wished, *event.columns)]
    for (person, slot, _), row in zip(places, rows, strict=True):
        notes = (*person.requests[slot].notes, *[""] * len(event.columns))
        own = [row.get(heading) or note for heading, note in zip(event.columns, notes, strict=False)]
        lines.append((*(row[heading] for heading in (*_HEADER, *wished)), *own))
    return _as_csv(lines)


def _cells(event: Event, person: Person, slot: str, sitting: Sitting | None) -> dict[str, str]:
    """The Game cell has the table's game, so the later choices are the person's other ones."""
    request = person.requests[slot]
    games = [game for game in request.games if game in event.offers]
    game = sitting.game if sitting else next(iter(games), "")
    second, third, *_ = *(event.title(each) for each in games if each != game), "", ""
    runs = sitting.gm == person.id if sitting else request.role == "gm"

    def named(people: Iterable[str]) -> str:
        return "; ".join(event.people[id].name for id in people if id in event.people and event.people[id].requests)

    place = (person.name, event.title(game), event.label(slot), sitting.table if sitting else "")
    details = ("GM" if runs else "Player", "yes" if person.large_print else "")
    refused = "; ".join(event.title(each) for each in request.refuses if each != game)
    willing = {"volunteer": "yes", "reluctant": "if needed"}.get(request.role, "")
    wishes = (second, third, refused, named(request.together), named(request.apart), willing)
    status = "Waiting list" if request.held else ""
    return dict(zip((*_HEADER, *_WISHES), (*place, *details, *wishes, status), strict=True))


def sign_up_csv(event: Event) -> bytes:
    """Make a sheet with a row for each person, and two choices for each slot."""
    labels = [f"{event.label(slot)}: " if event.label(slot) else "" for slot in event.slots_in_use()]
    choices = [f"{label}{rank} choice" for label in labels for rank in ("First", "Second")]
    return _as_csv([("Name", "Email", *choices, "Sit with", "Large print")])


def _as_csv(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the byte order mark to show accents
