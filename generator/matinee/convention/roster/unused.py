"""Warnings for columns that were not read, but seem to bear on seating."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

from matinee.base.errors import Doubt, mention, quoted
from matinee.base.words import plain
from matinee.convention.roster.choices import read_wish
from matinee.convention.roster.columns import Columns
from matinee.convention.roster.profiles import REMARKS, Column
from matinee.convention.roster.result import rows_named
from matinee.convention.roster.statuses import OUT, WAITING, count, no_seat, status, ticked
from matinee.convention.roster.times import has_day, has_hour, time_in
from matinee.spreadsheets import Row
from matinee.spreadsheets.grid import column_letter

_REQUEST = re.compile(
    r"(?i)\b(sit|seat|seated|put|play|be)( me| us)? (with(?! any| who| every)|next to|near|together|apart)|"
    r"same table|\b(apart|away) from|"
    r"\b(cancell?ed|refunded|dropped out|withdrawn|wait(ing)? ?list)|(can.?t|cannot|not) (come|coming|make it|attend)|"
    r"(^|\s)\+ ?[1-9]($| [a-z])|plus one|bringing (a|my|two|\d) (friend|guest|partner|son|daughter|wife|husband|kid)|"
    r"\b(run(ning)?|gm(ing)?) a (game|table)(?! of)|"
    r"(happy|willing|can) (to )?(gm|run)\b|\b(cancel|drop out|pull out)\b|^\+ ?[1-9]\W*$|"
    r"\b(leave|leaving|go|finish|arrive|arriving|be there|stay)\b.{0,12}"
    r"\b(early|late|(by|at|until|till|before|after) \d)|"
    r"\b(mornings?|afternoons?|evenings?|saturday|sunday) only\b|\bonly\b.{0,20}\b(morning|afternoon|evening|\w+day)\b"
)
_A_CONTACT = re.compile(r"(main |lead |group )?contact(?! (e ?mail|number|no|phone|details))")
_GROUPS = ("group", "party", "family")
_BACKUP = re.compile(r"\b(second|2nd|back ?up|alternat\w+)\b")
_STILL_COMING = re.compile(
    r"^(confirmed|playing|response|reply|approved|accepted|active)$|join(ing)? us|be there|take part|"
    r"^(?!.*\bfirst\b).*attend\w*( (the |this )?(event|con|convention|day|year))?$|"
    r"still (coming|interested|want)"
)
_HEADS = re.compile(r"((number|no) of |how many )?(adults|child(ren)?|kids|juniors|seniors|concessions)")
_GONE = re.compile(r"^(?!.*(policy|terms|agree|understand|protect)).*\b(cancel|refund|void|withdr|wait ?(ing )?list)")


def doubts(
    every: Sequence[Column], columns: Columns, rows: Sequence[Row], *, tab: str, listed: Set[str]
) -> Iterator[Doubt]:
    """`listed` has the names that were read, which in a row for each table have no column to themselves."""
    used = {n for found in columns.found.values() for n in found}
    unused = [column for column in every if column.index not in used and column.answers and _may_matter(column)]
    naming = [n for field in ("name", "first", "last") for n in columns.found.get(field, ())]
    names = {row.number: " ".join(map(row.cell, naming)).casefold() for row in rows} if unused else {}
    everyone = {*names.values(), *listed} - {""}
    heads = [c for c in unused if _HEADS.fullmatch(c.words) and c.share(count) and "quantity" not in columns.found]
    if heads:
        yield _heads_doubt(heads, columns)
    for column in (column for column in unused if column not in heads):
        n, letter = column.index, column_letter(column.index)
        ignore = f"If it does not matter, give {mention('column', f'ignore={letter}')}."
        if guess := _guess(column, columns, every, rows):
            what, field, earlier = guess
            option = mention("column", f"{field}={'+'.join(map(column_letter, [*earlier, n]))}")
            if field == "slot" and earlier and column.share(has_day):
                option = mention("column", f"slot={'+'.join(map(column_letter, [n, *earlier]))}")
            advice = (
                f"To read it, give {option}." if field else "Put each seat in a row of its own, with a Slot and a Game."
            )
            if field == "quantity" and column.words in _GROUPS:
                advice += f" If each number stands for a group, give {mention('column', f'party={letter}')}."
            yield Doubt(
                f"Nothing was read from {columns.called(n)}, which seems to hold {what}. {advice} {ignore}",
                option="column",
            )
            continue
        asking = {cell for cell in column.answers if _asks(cell)}
        naming_someone = {cell for cell in column.answers if _names_someone(cell, everyone)}
        found = [
            row
            for row in rows
            if row.cell(n) in asking or (row.cell(n) in naming_someone and not _same(row.cell(n), names[row.number]))
        ]
        if found:
            advice = "Put what it asks in a column such as Status, Guests, Sit with, Not with or Willing to GM."
            if all(row.cell(n).casefold() in everyone for row in found):
                together, apart = (mention("column", f"{field}={letter}") for field in ("sit-with", "sit-apart"))
                advice = f"To seat those people together, give {together}, or to part them, {apart}."
            where = rows_named([row.number for row in found], tab)
            yield Doubt(
                f"Nothing was read from {columns.called(n)}, which seems to bear on seating in {where}, "
                f"as in {quoted(found[0].cell(n))}. {advice} {ignore}",
                row=found[0].number,
                option="column",
            )


def _heads_doubt(heads: Sequence[Column], columns: Columns) -> Doubt:
    """Ask about columns such as Adults and Children, who may or may not all be playing."""
    letters = "+".join(column_letter(column.index) for column in heads)
    field = "quantity" if len(heads) > 1 or "adult" in heads[0].words else "guests"
    called = " and ".join(columns.called(column.index) for column in heads)
    return Doubt(
        f"Nothing was read from {called}, where the sheet seems to count people. "
        f"To give them all seats, give {mention('column', f'{field}={letters}')}. "
        f"If they need none, give {mention('column', f'ignore={letters}')}.",
        option="column",
    )


def _may_matter(column: Column) -> bool:
    if REMARKS.search(column.words) or column.is_reversed:
        return True
    refunds = re.search(r"\bpa(id|yment)\b", column.words) and column.share(lambda cell: "refund" in cell.lower())
    return bool(refunds) or not column.beside_the_point or bool(_A_CONTACT.match(column.words))


def _guess(
    column: Column, columns: Columns, every: Sequence[Column], rows: Sequence[Row]
) -> tuple[str, str, Sequence[int]] | None:
    """Say what a column seems to hold, the field to read it as, and the columns that the field should keep."""
    found = columns.found

    def adds_to(*fields: str) -> bool:
        """Tell whether the column tells rows apart that these fields treat alike."""
        known = [n for field in fields for n in found.get(field, ())]
        pairs = {(tuple(map(row.cell, known)), row.cell(column.index)) for row in rows if row.cell(column.index)}
        return len(pairs) > len({key for key, _ in pairs})

    if column.is_reversed:
        if column.holds_times:
            return "the times when people can't come", "", ()
        unwanted = column.share(read_wish) and found.keys().isdisjoint({"game", "ticket", "not-game"})
        return ("games that people may not want", "not-game", ()) if unwanted else None
    held = column.share(lambda cell: len(cell) < 25 and ticked(cell) is None and status(cell) in (OUT, WAITING))
    if held and column.share(status) > 0.5 and not re.search("note|comment", column.words):
        return "statuses", "status", found.get("status", ())
    if column.share(lambda cell: len(cell) < 80 and read_wish(cell)) > 0.5 and not re.search(
        "note|comment", column.words
    ):
        if found.keys().isdisjoint({"game", "ticket"}):
            return "games", "ticket" if column.share(time_in) > 0.5 else "game", ()
        chosen = found.get("game", found.get("ticket", []))[0]
        if any(read_wish(row.cell(column.index)) not in (None, read_wish(row.cell(chosen))) for row in rows):
            return "more games", "" if time_in(column.heading) else "fallback", found.get("fallback", ())
    if column.holds_times and not column.holds_stamps and (adds_to("slot", "ticket") or _BACKUP.search(column.words)):
        slot = [every[n] for n in found.get("slot", ())]
        if not any(c.share(has_day) for c in slot) or not any(c.share(has_hour) for c in slot):
            return "times", "slot", found.get("slot", ())
        if column.share(lambda cell: cell in slot[0].answers or not re.search(r"\d{4}|\d/\d", cell)) > 0.5:
            return "other times", "", ()
    if column.share(lambda cell: ticked(cell) is not None) > 0.5 and time_in(column.heading) and "slot" not in found:
        return "the people who are coming in one slot", "slot-column", found.get("slot-column", ())
    if re.search(r"ticket|pass|product", column.words) and "slot" not in found and len(column.answers) > 1:
        timed = column.share(time_in) and not column.holds_stamps
        return ("days or times", "", ()) if timed else None
    declined = column.share(lambda cell: ticked(cell) is False)
    if declined and _STILL_COMING.search(column.words):
        return "statuses", "status", found.get("status", ())
    counts = (
        re.search(r"how many( of|$| are| will)|party|group|^(count|amount|number)$", column.words)
        and "quantity" not in found
    )
    small = counts and column.share(lambda cell: 0 < (count(cell) or 0) < 9) == 1
    if small and 0.4 < column.share(lambda cell: count(cell) == 1) < 1:
        return "numbers of seats", "quantity", ()
    if column.words in _GROUPS and column.share(count) and "quantity" not in found:
        return "numbers of seats", "quantity", ()
    if _GONE.search(column.words) and column.share(
        lambda cell: not no_seat(cell) and not re.fullmatch(r"\D?[0.,]+", cell)
    ):
        return "statuses", "status", found.get("status", ())
    return None


def _asks(cell: str) -> bool:
    if _REQUEST.search(cell) or re.fullmatch(r"(?i)gm|reserve|standby|withdrew|refund|no[ -]show|[x×] ?[2-9]", cell):
        return True
    wish = read_wish(cell) if re.search(r"(?i)\b(not?|but|except|avoid)\b|n.t\b", cell) else None
    return bool(wish and wish.refused)


def _names_someone(cell: str, everyone: Set[str]) -> bool:
    words = re.findall(r"[^\s,;.]+", cell[:300].casefold())
    pairs = (f"{first} {second}" for first, second in pairwise(words))
    return cell.casefold() in everyone or any(pair in everyone for pair in pairs)


def _same(cell: str, name: str) -> bool:
    return bool(name) and (name in cell.casefold() or plain(cell) in plain(name))
