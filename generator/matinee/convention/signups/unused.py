"""Warnings for columns that were not read, but seem to bear on seating."""

import re
from collections.abc import Iterator, Sequence, Set

from matinee.base.errors import Doubt, mention, quoted
from matinee.base.words import plain
from matinee.convention.signups.answers import heads_gms, names_in
from matinee.convention.signups.choices import mentions_a_game, read_wish
from matinee.convention.signups.columns import Columns
from matinee.convention.signups.profiles import REMARKS, Column
from matinee.convention.signups.questions import BOOKED
from matinee.convention.signups.remarks import Company, asks
from matinee.convention.signups.result import rows_named
from matinee.convention.signups.statuses import OUT, WAITING, count, no_seat, status, ticked
from matinee.convention.signups.times import has_day, has_hour, slots_in, time_in
from matinee.spreadsheets import Row
from matinee.spreadsheets.grid import column_letter

_A_CONTACT = re.compile(r"(main |lead |group )?contact(?! (e ?mail|number|no|phone|details))")
_GROUPS = ("group", "party", "family")
_PARTY = re.compile(r"\b(group|(?<!after )party|team|household|squad)\b")
_HORROR = re.compile(r"\b(ok|okay|happy|comfortable|fine|mind|avoid)\b.*\b(horror|gore|scary)\b")
_A_SLOT = re.compile(r"(which |your )?(wave|block|shift|heat|period|stream)s?")
_TAKING_PART = re.compile(
    r"\b(outcome|decision|queue|(ticket|booking|order) state|(a|any) (place|seat)|spectat\w+|watching|observer|"
    r"accompanied)\b"
)
_BACKUP = re.compile(r"\b(second|2nd|back ?up|alternat\w+)\b")
_STILL_COMING = re.compile(
    r"^(confirmed|playing|response|reply|approved|accepted|active)$|join(ing)? us|be there|take part|"
    r"^(?!.*\bfirst\b).*attend\w*( (the |this )?(event|con|convention|day|year))?$|"
    r"still (coming|interested|want)"
)
_HEADS = re.compile(r"((number|no) of |how many )?(adults|child(ren)?|kids|juniors|seniors|concessions)")
_GONE = re.compile(
    r"^(?!.*(policy|terms|agree|understand|protect)).*\b(cancel|refund|void|withdr|dropped|wait ?(ing )?list)"
)


def doubts(
    every: Sequence[Column], columns: Columns, rows: Sequence[Row], *, tab: str, listed: Set[str]
) -> Iterator[Doubt]:
    """`listed` has the names that were read, which in a row for each table have no column to themselves."""
    used = {n for found in columns.found.values() for n in found}
    unused = [column for column in every if column.index not in used and column.answers and _may_matter(column)]
    naming = [n for field in ("name", "first", "last") for n in columns.found.get(field, ())]
    names = {row.number: " ".join(map(row.cell, naming)).casefold() for row in rows} if unused else {}
    company = Company([*names.values(), *listed] if unused else ())
    heads = [c for c in unused if _HEADS.fullmatch(c.words) and c.share(count) and "quantity" not in columns.found]
    if heads:
        yield _heads_doubt(heads, columns)
    if grid := _grid(unused, columns, every, rows):
        yield _grid_doubt(grid, columns)
    for column in (column for column in unused if column not in heads and column not in grid):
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
            if what == "the names of GMs":
                advice = "Give each GM a row of their own, and write (GM) after their name."
            if what == "answers about a game":
                advice = "To keep someone from a game, name it in a column headed Games to avoid."
            if field == "quantity" and column.words in _GROUPS:
                advice += f" If each number stands for a group, give {mention('column', f'party={letter}')}."
            yield Doubt(
                f"Nothing was read from {columns.called(n)}, which seems to hold {what}. {advice} {ignore}",
                option="column",
            )
            continue
        asking = {cell for cell in column.answers if asks(cell)}
        if _TAKING_PART.search(column.words):  # whatever the words, the unusual answers matter
            usual, times = column.answers.most_common(1)[0]
            asking |= column.answers.keys() - ({usual} if times > column.height - column.answers.total() else set())
        naming_someone = {cell for cell in column.answers if company.named_in(cell, "")}
        found = [
            row
            for row in rows
            if row.cell(n) in asking
            or (row.cell(n) in naming_someone and company.named_in(row.cell(n), names[row.number]))
        ]
        if found:
            advice = "Put what it asks in a column such as Status, Quantity, Sit with, Not with or Willing to GM."
            if all(plain(row.cell(n)) in company.names for row in found):
                together, apart = (mention("column", f"{field}={letter}") for field in ("sit-with", "sit-apart"))
                advice = f"To seat those people together, give {together}, or to part them, {apart}."
            where = rows_named([row.number for row in found], tab)
            yield Doubt(
                f"Nothing was read from {columns.called(n)}, which seems to bear on seating in {where}, "
                f"as in {quoted(found[0].cell(n))}. {advice} {ignore}",
                row=found[0].number,
                option="column",
            )


def _grid(unused: Sequence[Column], columns: Columns, every: Sequence[Column], rows: Sequence[Row]) -> list[Column]:
    """Find columns of games or crosses that may each be a slot, though their headings give no time."""
    if not columns.found.keys().isdisjoint({"slot", "slot-column", "game-column", "players"}):
        return []
    if tickets := [every[n] for n in columns.found.get("ticket", ())]:
        grid = [c for c in (*tickets, *unused) if c.share(read_wish) > 0.5 and not BOOKED.search(c.words)]
        return grid if len(grid) > 1 and not any(c.share(time_in) for c in grid) else []
    short = (c for c in unused if len(c.words.split()) < 3 and "?" not in c.heading and not _GONE.search(c.words))
    grid = [c for c in short if c.share(lambda cell: cell in "xX✓✔✅") == 1 and c.answers.total() < c.height]
    everyone_marked = all(any(row.cell(c.index) for c in grid) for row in rows)
    return grid if len(grid) > 1 and everyone_marked else []


def _grid_doubt(grid: Sequence[Column], columns: Columns) -> Doubt:
    letters = [column_letter(column.index) for column in grid]
    called = " and ".join(columns.called(column.index) for column in grid)
    if grid[0].share(read_wish):
        otherwise = f"If they are choices for one seat, give {mention('column', 'fallback=' + '+'.join(letters[1:]))}"
    else:
        otherwise = f"If they do not matter, give {mention('column', 'ignore=' + '+'.join(letters))}"
    return Doubt(
        f"The sheet was read as one slot, but {called} may each be a slot. "
        f"If they are, give {mention('column', 'slot-column=' + '+'.join(letters))}. {otherwise}.",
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
    refunds = re.search(r"\bpa(id|yment)\b", column.words) and column.share(asks)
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
    if heads_gms(column.heading) and column.share(lambda cell: names_in(cell) and ticked(cell) is None) > 0.5:
        return "the names of GMs", "", ()
    held = column.share(lambda cell: len(cell) < 25 and ticked(cell) is None and status(cell) in (OUT, WAITING))
    if held and column.share(status) > 0.5 and not re.search("note|comment", column.words):
        return "statuses", "status", found.get("status", ())
    games = column.share(lambda cell: len(cell) < 80 and read_wish(cell))
    if games > (1 - column.share(no_seat)) / 2 > 0 and not re.search("note|comment", column.words):
        if "slot-column" in found and "game" not in found:
            return "the games for another slot", "slot-column", found["slot-column"]
        if found.keys().isdisjoint({"game", "ticket"}):
            return "games", "ticket" if column.share(time_in) > 0.5 else "game", ()
        chosen = found.get("game", found.get("ticket", []))[0]
        if any(read_wish(row.cell(column.index)) not in (None, read_wish(row.cell(chosen))) for row in rows):
            return "more games", "" if time_in(column.heading) else "fallback", found.get("fallback", ())
    more = _BACKUP.search(column.words) or ("slot" not in found and column.share(lambda cell: slots_in(cell)[1:]))
    if column.holds_times and not column.holds_stamps and (more or not column.heading or adds_to("slot", "ticket")):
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
    if _A_SLOT.fullmatch(column.words) and "slot" not in found and len(column.answers) > 1:
        return "slots", "slot", ()
    declined = column.share(lambda cell: ticked(cell) is False)
    if declined and _STILL_COMING.search(column.words):
        return "statuses", "status", found.get("status", ())
    if 0 < declined < 1 and (mentions_a_game(column.heading) or _HORROR.search(column.words)):
        return "answers about a game", "", ()
    counts = (
        re.search(
            r"how many( of|$| are| will)|party|group|seats|places|in booking|^(count|amount|number)$", column.words
        )
        and "quantity" not in found
    )
    small = counts and column.share(lambda cell: 0 < (count(cell) or 0) < 9) == 1
    if small and 0.4 < column.share(lambda cell: count(cell) == 1) < 1:
        return "numbers of seats", "quantity", ()
    if column.words in _GROUPS and column.share(count) and "quantity" not in found:
        return "numbers of seats", "quantity", ()
    if _PARTY.search(column.words) and "party" not in found and column.answers.total() < column.height:
        shared = column.share(lambda cell: column.answers[cell] > 1 and ticked(cell) is None and not no_seat(cell))
        return ("groups who came together", "party", ()) if shared else None
    if _GONE.search(column.words) and column.share(
        lambda cell: not no_seat(cell) and not re.fullmatch(r"\D?[0.,]+", cell)
    ):
        return "statuses", "status", found.get("status", ())
    return None
