"""What `matinee pack` says."""

from collections.abc import Iterator
from itertools import groupby

from matinee.base.shell import local_flags, path_word
from matinee.base.words import counted
from matinee.convention import wording
from matinee.convention.desk.review import Review, rank
from matinee.convention.desk.seating_file import SEATING_FILE, SIGN_UP_FILE
from matinee.convention.event.file import EVENT_FILE
from matinee.convention.event.model import Event, Sitting
from matinee.convention.pack.build import TICKETS_FILE
from matinee.convention.pack.options import PackRequest
from matinee.convention.pack.order import Order
from matinee.convention.pack.pages.signs import SIGNS_FILE
from matinee.convention.pack.pages.wall import PROGRAMME_FILE
from matinee.convention.pack.run import Packed
from matinee.publish.handouts import HANDOUTS_FOLDER
from matinee.publish.reprint import ONLY_FILE, REPRINT_FILE

_USES = {
    "copy-shop": "For the copy shop: {}, starting with order.pdf",
    "organiser.pdf": "For the desk: {}",
    TICKETS_FILE: "For attendees: {}",
    SIGNS_FILE: "For the tables that have no kit: {}, which the copy shop's files have too",
    PROGRAMME_FILE: "For the wall: {}",
    SIGN_UP_FILE: "To collect sign-ups in: {}",
    HANDOUTS_FOLDER: "To send to each player: their file in {}",
    ONLY_FILE: "The pieces that you chose, beside the whole pack: {}",
    EVENT_FILE: "To carry on in a browser, or on another computer: {}",
}


def seed_note(order: Order, *, seed_given: bool) -> Iterator[str]:
    """Say where a pack's seed and options came from, if not from the command."""
    seed, request = order.event.seed, order.request
    if order.invented:
        yield f"Seed: {seed} (give --seed {seed} to get this pack again)"
    elif not seed_given:
        yield f"Seed: {seed}, as before."
    chosen = request.pack.chosen() | dict(request.rolling) | request.printing.lasting()
    if kept := {name: value for name, value in chosen.items() if name in order.recalled}:
        yield f"As before: {' '.join(local_flags(kept, PackRequest.declared()))} (--forget drops these)."


def packing_note(packed: Packed) -> str:
    """Give the plan, and say what to do with the folder."""
    review, event, folder = packed.review, packed.review.event, packed.folder
    lines = [*_schedule(event), *_waiting_list(review)]
    size = counted(len(event.sittings), "table")
    if review.tally.seats:
        size += f" for {wording.size(review.tally.people, review.tally.seats)}"
    if review.tally.asked:
        lines.append(f"\n{wording.choices(review.tally)}")
    if suggestions := [wording.say(notice, event) for notice in review.suggestions()]:
        how = "To seat someone, change the table and the game in their row of seating.csv."
        lines += _section("Who could step in", [*suggestions, how, "To make them its GM, change their role too."])
    lines += _section("What changed", packed.news)
    changes = list(packed.changes)
    if packed.reprint_sheets:
        where = f", all in {folder / REPRINT_FILE}" if packed.files else ""
        changes.append(f"That is {counted(packed.reprint_sheets, 'sheet')}{where}.")
    if packed.files and REPRINT_FILE in packed.files:
        changes.append(f"Once {REPRINT_FILE} is printed, say so with: matinee pack {path_word(folder)} --printed")
    if not changes and event.paper.printed:
        changes = ["No page is out of date."]
    if not packed.files:
        return "\n".join([f"The plan: {size}. Nothing was written.", *lines, *_section("To reprint", changes)])
    written = {name.split("/")[0] for name in packed.files}
    lines += ["", *(use.format(folder / name) for name, use in _USES.items() if name in written)]
    lines.append(f"For late changes, edit seating.csv and run: matinee pack {path_word(folder / SEATING_FILE)}")
    return "\n".join([f"Made {size}, seed {event.seed}, in {folder}", *lines, *_section("To reprint", changes)])


def _section(title: str, lines: list[str]) -> list[str]:
    return [f"\n{title}", *(f"  {line}" for line in lines)] if lines else []


def _schedule(event: Event) -> Iterator[str]:
    for slot, sittings in groupby(event.sittings.values(), key=lambda sitting: sitting.slot):
        yield f"\n{event.label(slot) or 'Tables'}"
        for sitting in sittings:
            people = ", ".join(event.people[id].name + _seat_note(event, id, sitting) for id in sitting.people)
            room = f", in {sitting.room}" if sitting.room else ""
            yield f"  {sitting.code:4} {event.title(sitting.game)}{room}: {people or 'open to walk-ups'}"


def _seat_note(event: Event, person: str, sitting: Sitting) -> str:
    if person == sitting.gm:
        return " (GM)"
    choice = rank(event, person, sitting)
    return f" ({wording.ordinal(choice)} choice)" if choice else ""


def _waiting_list(review: Review) -> list[str]:
    names: dict[tuple[str, str], list[str]] = {}
    for person, slot, why in review.waiting:
        names.setdefault((review.event.label(slot), wording.reason(why, review.event)), []).append(person.name)
    lines = [f"{label and f'{label}: '}{', '.join(group)}. {why}" for (label, why), group in names.items()]
    people, seats = len({waiter.person.id for waiter in review.waiting}), len(review.waiting)
    size = counted(people, "person", "people") + (f", for {seats:,} seats" if seats > people else "")
    return _section(f"Waiting ({size})", lines)
