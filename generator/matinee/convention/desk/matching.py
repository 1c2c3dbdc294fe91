"""Matching the slots, people and tables that a file names with those that the event has."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache, partial

from matinee.base.errors import Fault, quoted
from matinee.base.words import plain
from matinee.convention.desk.editor import Editor, same_name
from matinee.convention.event import limits, naming, slots
from matinee.convention.event.model import ANY_SLOT, Event, Slot
from matinee.convention.event.time_words import when
from matinee.convention.signups.result import SignUp

_CODE = re.compile(r"(?i)[A-Z]{1,2}(\d+|-\w+)")
_NUMBER = re.compile(r"\d+([.,]\d+)?")


def slot_ids(
    editor: Editor,
    members: Mapping[str, Set[object]],
    had: Mapping[str, Set[object]],
    stored: Callable[[str], str] = str,
    stale: Collection[str] | None = None,
) -> dict[str, str]:
    """Give the slot for each of a file's labels, adding any that are new.

    A label is a slot's if it gives the same time, or one that the slot had before it was corrected. Only `stale` labels
    are taken that way, if they are known. Otherwise a label may be for a slot that the file no longer names. It may say
    the same in other words, or its `members`, such as people, may be much the same as those that the slot `had`.
    """
    event = editor.event
    limits.check_count(len(members), 5 * limits.MOST_SLOTS, "spellings of slots")
    known = {
        old: slot.id for slot in event.slots.values() for old in slot.earlier_labels if stale is None or old in stale
    }
    known |= {slot.label: slot.id for slot in event.slots.values()}
    spelling = slots.canonical([*known, *members])
    ids = {label: known.get(label) or known.get(spelling[label], "") for label in members}

    def likeness(label: str, slot: Slot) -> float:
        theirs = had.get(slot.id, set())
        return len(members[label] & theirs) / (len(members[label] | theirs) or 1)

    for label in members:
        absent = (
            [event.slots[slot] for slot in event.slots_in_use() if slot not in ids.values()] if not ids[label] else []
        )
        alike = [slot for slot in absent if slots.may_be_one(label, slot.label)]
        likeliest = max(absent, key=partial(likeness, label), default=None)
        if len(alike) == 1:
            ids[label] = alike[0].id
        elif likeliest and likeness(label, likeliest) >= 0.5:
            ids[label] = likeliest.id
            if not _NUMBER.fullmatch(label):  # as a spreadsheet saves "10.30", or a time that has lost its format
                editor.relabel(likeliest.id, label)
        if ids[label] and label not in known and when(label).end and not when(editor.event.label(ids[label])).end:
            editor.relabel(ids[label], label)
    added = editor.add_slots({spelling[label]: stored(spelling[label]) for label in members if not ids[label]})
    return {label: id or added[spelling[label]] for label, id in ids.items()}


def placed(
    editor: Editor, sign_ups: Sequence[SignUp], stored: Callable[[str], str], stale: Collection[str] | None
) -> list[SignUp]:
    """Put a slot's id in each sign-up, and turn a code from a table's sign, such as A1, into its slot and table."""
    sign_ups = [replace(each, slot=_by_its_game(editor.event, each)) for each in sign_ups]
    names, had = defaultdict[str, set[object]](set), defaultdict[str, set[object]](set)
    for each in sign_ups:
        if each.slot or not editor.event.slots:  # an event with no times still has one slot
            names[each.slot].add(same_name(each.name))
    if len(names) > 1:
        names.pop("", None)
    for person in editor.event.people.values():
        for slot in person.requests:
            had[slot].add(same_name(person.name))
    ids = slot_ids(editor, names, had, stored, stale)
    every = {*ids.values(), *editor.event.slots_in_use()} or set(editor.event.slots)
    only = min(every) if len(every) == 1 else ANY_SLOT
    found = [replace(each, slot=ids.get(each.slot) or only) for each in sign_ups]
    codes = {sitting.code: (sitting.slot, sitting.table) for sitting in editor.event.sittings.values()}
    spellings = {sitting.table.casefold(): sitting.table for sitting in editor.event.sittings.values()}
    for each in found:
        if each.slot and each.table and not _CODE.fullmatch(each.table):
            codes.setdefault(naming.table_code(each.slot, each.table, ()), (each.slot, each.table))
    for n, each in enumerate(found):
        slot, table = codes.get(each.table.upper(), (each.slot, each.table))
        if each.table and each.slot in (slot, ANY_SLOT) and not editor.table_named(each.slot, each.table):
            found[n] = replace(each, slot=slot, table=spellings.setdefault(table.casefold(), table))
        elif each.table:
            found[n] = replace(each, table=spellings.get(each.table.casefold(), each.table))
    return found


def _by_its_game(event: Event, each: SignUp) -> str:
    """A programme may have two slots that start together. Then the game says which of them a start time means."""
    if (
        not event.has_programme
        or len(labels := _starting_with(each.slot, tuple(slot.label for slot in event.slots.values()))) < 2
    ):
        return each.slot
    playing = (event.label(sitting.slot) for sitting in event.sittings.values() if sitting.game == each.game)
    return next((label for label in playing if label in labels), labels[0])


@lru_cache(maxsize=1024)
def _starting_with(label: str, labels: tuple[str, ...]) -> list[str]:
    return [] if label in labels else [each for each in labels if slots.canonical([label, each])[each] == label]


def clashes(editor: Editor, sign_ups: Sequence[SignUp]) -> Iterator[Fault]:
    """Find the rows that clash with one another, such as two GMs at one table."""
    event, games = editor.event, games_at_tables(sign_ups)
    has_codes = event.sittings and not any(_CODE.fullmatch(sitting.table) for sitting in event.sittings.values())
    labels = {slot.label for slot in event.slots.values()}
    lists = {label for label in labels if any(part.strip() in labels - {label} for part in re.split("[,;]", label))}
    booked: dict[tuple[str, str], SignUp] = {}
    gms: dict[tuple[str, str], SignUp] = {}
    for each in sign_ups:
        label, table = event.label(each.slot), (each.slot, each.table)
        in_slot, message = f" in {label}" if label else "", ""
        if (other := booked.setdefault((each.slot, same_name(each.name)), each)) is not each:
            message = (
                f"{each.name} is booked twice{in_slot}: see row {other.row}. If they are two people, add an initial."
            )
        elif label in lists:
            message = f"{quoted(label)} looks like several slots. Give each a row of its own."
        elif not each.table:
            continue
        elif has_codes and (coded := event.sittings.get(each.table.upper())):
            message = (
                f"table {coded.code} is in {event.label(coded.slot)}, and not{in_slot}. Change the table or the slot."
            )
        elif not each.slot and has_codes and _CODE.fullmatch(each.table):
            message = f"there is no table {each.table}. Give a code from the schedule, or a slot and a game."
        elif not each.slot:
            message = f"it gives table {each.table}, but not which slot. Add the slot, or clear the table."
        elif each.game and (other := games[table]).game != each.game:
            message = (
                f"it puts a second game, {each.game}, on table {each.table}{in_slot}. Row {other.row} has {other.game}."
            )
            message += " Change its table, or clear its game."
        elif each.gm and (other := gms.setdefault(table, each)) is not each:
            message = f"it puts a second GM on table {each.table}{in_slot}. Row {other.row} has {other.name}."
        if message:
            yield Fault(message, row=each.row)


def games_at_tables(sign_ups: Sequence[SignUp]) -> dict[tuple[str, str], SignUp]:
    """Give the first row that asks for each table's commonest game, by the slot and the table."""
    asking = [each for each in sign_ups if each.table and each.game]
    votes = Counter((each.slot, each.table, each.game) for each in asking)
    found: dict[tuple[str, str], SignUp] = {}
    for each in sorted(asking, key=lambda each: -votes[each.slot, each.table, each.game]):
        found.setdefault((each.slot, each.table), each)
    return found


def person_ids(editor: Editor, sign_ups: Sequence[SignUp], *, as_printed: bool) -> dict[str, str]:
    """Find the event's person for each name in a file. A sign-up sheet has names as they were before any correction."""
    marks = {each.name: (same_name(each.namesake or each.name), each.mark) for each in sign_ups}
    people = list(editor.event.people.values())
    signed = {person.id: person.signed_up for person in people if person.signed_up and not as_printed}
    ids: dict[str, str] = {}

    def match(known: Sequence[tuple[object, str]], key: Callable[[str], object]) -> None:
        taken, free = set(ids.values()), defaultdict[object, list[str]](list)
        for value, id in known:
            free[value] += [] if id in taken else [id]
        for name in marks:
            if name not in ids and free[key(name)]:
                ids[name] = free[key(name)].pop(0)

    match([((same_name(each.name), each.mark), id) for id, each in signed.items()], marks.__getitem__)
    match([(same_name(person.name), person.id) for person in people], same_name)
    match([(same_name(each.name), id) for id, each in signed.items()], lambda name: marks[name][0])
    match([(plain(person.name) or person.name, person.id) for person in people], plain)
    match([(person.id, person.id) for person in people], str)
    # Someone who sent the form again, from the same address, may have spelt their name another way.
    taken = set(ids.values())
    gone = {each.mark: id for id, each in signed.items() if each.mark and id not in taken}
    for name, (words, mark) in marks.items():
        if (
            name not in ids
            and mark in gone
            and SequenceMatcher(None, words, same_name(signed[gone[mark]].name)).ratio() > 0.7
        ):
            ids[name] = gone.pop(mark)
    return ids
