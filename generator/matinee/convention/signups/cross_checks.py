"""Warnings for rows that each make sense, but do not fit together."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from matinee.base.errors import Doubt, quoted
from matinee.base.words import plain
from matinee.convention.event import slots
from matinee.convention.signups import remarks
from matinee.convention.signups.entries import Request
from matinee.convention.signups.requests import standing
from matinee.convention.signups.result import rows_named
from matinee.convention.signups.sign_up import SignUp

_MOST_SLOTS = 200  # that are compared, each with each


def doubts(requests: Sequence[Request], people: Sequence[SignUp]) -> Iterator[Doubt]:
    yield from _blanks_for_dittos(requests)
    yield from remarks.beside_answers(requests)
    yield from _vague_slots(people)
    yield from _cancelled_elsewhere(requests)


def _blanks_for_dittos(requests: Sequence[Request]) -> Iterator[Doubt]:
    """Warn if an answer is given once above each run of blanks, as it is when merged cells are saved as CSV."""
    rows = list({(each.entry.tab, each.entry.row): each.entry for each in requests}.values())
    for field in ("game", "slot", "table"):
        cells = [entry.get(field) for entry in rows]
        blanks = [entry for entry in rows if not entry.get(field)]
        repeats = any(above and above == cell for above, cell in pairwise(cells))
        if len(blanks) >= max(2, len(rows) / 2) and cells[0] and not cells[1] and not repeats:
            yield Doubt(
                f"The {field} is blank in {rows_named([entry.row for entry in blanks])}, so Matinee chose it. If a "
                'blank means "as above", fill it in, or if those were merged cells, give the workbook and not its CSV. '
                'If Matinee should choose, write "any".',
                row=blanks[0].row,
            )


def _vague_slots(people: Sequence[SignUp]) -> Iterator[Doubt]:
    rows = {person.slot: person.row for person in reversed(people) if person.slot}
    if len(rows) > 1 and (whole := next((slot for slot in rows if plain(slot) == "all day"), None)):
        advice = "If it means a seat in each of the day's slots, name them all. Otherwise, give its hours."
        yield Doubt(f"{quoted(whole)} was read as a slot of its own. {advice}", row=rows[whole])
    for vague, fuller in slots.look_alikes(list(reversed(rows))[:_MOST_SLOTS]):
        yield Doubt(
            f"{quoted(vague)} and {quoted(fuller)} were read as two slots. If they are one, spell them alike. "
            "If they are two, give each its day and its time.",
            row=rows[vague],
        )


def _may_cancel_others(request: Request) -> bool:
    entry = request.entry
    from_a_form = entry.source == "form" and not request.address and entry.get("out")
    return bool(entry.get("cancelled-list") or from_a_form or (request.withdraws_all and entry.source != "shop"))


def _is_later(one: Request, other: Request) -> bool:
    first, second = (one.entry, other.entry) if one.entry.get("newest-first") else (other.entry, one.entry)
    return first.tab == second.tab and first.row < second.row


def _cancelled_elsewhere(requests: Sequence[Request]) -> Iterator[Doubt]:
    """Find those who have cancelled in one row, such as one under the heading "Cancelled", and still have another."""
    gone = {each.person.name.casefold(): each for each in requests if _may_cancel_others(each)}
    for request in standing(requests):
        other = gone.get(request.person.name.casefold())
        if not other or not (other.entry.get("cancelled-list") or _is_later(other, request)):
            continue
        if other.withdraws_all or other.person.slot in request.person.slot:
            yield Doubt(
                f"{request.person.name} has cancelled in {other.entry.where}, but was kept in {request.entry.where}. "
                "Delete the row that no longer applies.",
                row=request.entry.row,
            )
