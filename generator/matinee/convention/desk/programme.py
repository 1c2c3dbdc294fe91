"""Laying the tables that the organiser lists, in a programme or on the page."""

from collections import Counter, defaultdict
from difflib import get_close_matches

from msgspec import structs

from matinee.base.errors import Fault, MatineeError, faulty_file
from matinee.convention.desk import matching
from matinee.convention.desk.editor import Editor, printable
from matinee.convention.event import naming
from matinee.convention.event.model import Listing, Seats
from matinee.convention.signups.programme import Programme

_NOTHING = Listing("")


def merge_programme(editor: Editor, file: str, programme: Programme) -> None:
    """Apply the differences between a programme and the last one, so that what the desk has done since stands."""
    before, faults, listings = editor.event.programme, list(programme.faults), _told_apart(programme.listings)
    tables, had = defaultdict[str, set[object]](set), defaultdict[str, set[object]](set)
    for _, listing in listings:
        tables[listing.time].add((listing.game, listing.table))
    for code, listing in before.items():
        had[naming.slot_of(code)].add((listing.game, listing.table))
    for row in (row for row, listing in listings if not listing.time and len(tables) > 1):
        faults.append(Fault("it gives no time. Fill it in, even if it is the same as in the row above.", row=row))
    slots = matching.slot_ids(editor, tables, had)
    codes = _codes(editor, [listing for _, listing in listings], slots)
    _make_way(editor, codes, [listing for _, listing in listings])
    after = {}
    # Tables that have numbers of their own go first, so that no other is given one of those.
    for code, (row, listing) in sorted(zip(codes, listings, strict=True), key=lambda each: not each[1][1].table):
        try:
            if code in editor.event.sittings:
                change_table(editor, code, before.get(code, _NOTHING), listing)
            elif not code:  # otherwise the desk has closed it
                code = lay_table(editor, slots[listing.time], listing)
                if before:
                    editor.tell("table-laid", table=code)
            after[code] = listing
        except MatineeError as error:
            faults.append(Fault(error.message, row=row))
    if faults:
        raise faulty_file(file, faults)
    if programme.ignored:
        editor.tell("columns-ignored", facts=(file, ", ".join(dict.fromkeys(programme.ignored))))
    editor.set(programme=after, has_programme=True)
    editor.settle()


def _make_way(editor: Editor, codes: list[str], listings: list[Listing]) -> None:
    """Close the tables that have gone, and free the GMs who move, so that two of them can exchange tables."""
    before = editor.event.programme
    for code in sorted(before.keys() - set(codes)):
        if code in editor.event.sittings:
            editor.close(code)
    for code, listing in zip(codes, listings, strict=True):
        sitting = editor.event.sittings.get(code)
        if sitting and sitting.gm and before.get(code, listing).gm != listing.gm:
            _stand_down(editor, sitting.gm, sitting.slot)


def _told_apart(listings: list[tuple[int, Listing]]) -> list[tuple[int, Listing]]:
    """Where each room numbers its own tables, put the room in each table's name."""
    rooms = Counter((time, table) for time, table, _ in {(each.time, each.table, each.room) for _, each in listings})
    if all(count == 1 or not table for (_, table), count in rooms.items()):
        return listings
    return [
        (row, structs.replace(each, table=each.table and f"{each.room} {each.table}".strip())) for row, each in listings
    ]


def _codes(editor: Editor, listings: list[Listing], slots: dict[str, str]) -> list[str]:
    """Find the table that each listing is for: by its number, or else by its game and GM, or by its game alone."""
    event, codes = editor.event, [""] * len(listings)
    known = {code: (naming.slot_of(code), listing) for code, listing in event.programme.items()}
    for code, sitting in event.sittings.items():
        gm = event.people[sitting.gm].name if sitting.gm else ""
        known.setdefault(code, (sitting.slot, Listing(event.title(sitting.game), gm=gm, table=sitting.table)))

    def keys(slot: str, listing: Listing) -> list[object]:
        offer = naming.offer_called(listing.game, event.offers)
        game = offer.id if offer else listing.game
        return [listing.table and (slot, listing.table.casefold()), (slot, game, listing.gm), (slot, game)]

    old = {code: keys(*each) for code, each in known.items()}
    new = [keys(slots[listing.time], listing) for listing in listings]
    for step in range(3):
        free = defaultdict[object, list[str]](list)
        for code in old.keys() - set(codes):
            free[old[code][step]].append(code)
        for n, listing in enumerate(listings):
            if not codes[n] and bool(listing.table) == (step == 0) and free[new[n][step]]:
                codes[n] = min(free[new[n][step]], key=lambda code: (len(code), code))
                free[new[n][step]].remove(codes[n])
    return codes


def lay_table(editor: Editor, slot: str, listing: Listing) -> str:
    code = editor.lay(slot, _offer(editor, listing), listing.table)
    change_table(editor, code, _NOTHING, listing)
    return code


def change_table(editor: Editor, code: str, was: Listing, now: Listing) -> None:
    """Make a table what a listing says, in each way that the listing has changed."""
    sitting = editor.event.sittings[code]
    if was.game != now.game and (game := _offer(editor, now)) != sitting.game:
        for person in sitting.players:
            if game not in editor.event.accepted(editor.event.people[person].requests[sitting.slot]):
                editor.tell("keeps-seat", person, table=code)
        editor.change_table(code, game=game)
    if (was.game, was.fewest, was.most) != (now.game, now.fewest, now.most):
        editor.change_table(code, seats=_seats(editor, editor.event.sittings[code].game, now))
        editor.unsettled.add(sitting.slot)
    if was.room != now.room:
        editor.change_table(code, room=printable("room", now.room))
    editor.change_table(code, laid="programme")
    if was.gm != now.gm:
        _appoint(editor, code, printable("name", now.gm))


def _offer(editor: Editor, listing: Listing) -> str:
    is_new = not naming.offer_called(listing.game, editor.event.offers)
    game = editor.offer(listing.game, needs_a_gm=bool(listing.gm))
    ours = {offer.title.casefold(): offer.id for offer in editor.event.offers.values() if offer.kit}
    for title in get_close_matches(listing.game.casefold(), ours, n=1, cutoff=0.85) if is_new else ():
        editor.tell("nearly-ours", game=ours[title], facts=(listing.game,))
    return game


def _seats(editor: Editor, game: str, listing: Listing) -> Seats | None:
    if not (listing.fewest or listing.most):
        return None
    usual = editor.event.seats_for(game)
    most = listing.most or max(usual[1], listing.fewest or 0)
    fewest = listing.fewest or min(usual[0], most)
    if fewest > most:
        raise MatineeError(f"The fewest seats, {fewest}, are more than the most, {most}.")
    return fewest, most


def _appoint(editor: Editor, code: str, name: str) -> None:
    sitting = editor.event.sittings[code]
    person = name and (editor.called(name) or editor.add_person(name))
    if sitting.gm and sitting.gm != person:
        _stand_down(editor, sitting.gm, sitting.slot)
    if person and sitting.gm != person:
        if (other := editor.at(person, sitting.slot)) and other.gm == person:
            raise MatineeError(f"{name} already runs {other.code} at that time, and nobody can run two tables at once.")
        if other:
            editor.tell("now-runs", person, table=code)
        editor.lift(person, sitting.slot)
        editor.put(person, code, gm=True)


def _stand_down(editor: Editor, person: str, slot: str) -> None:
    """Someone who came only to run the table leaves the slot. Anyone else waits for a seat."""
    if editor.event.people[person].requests[slot].role == "gm":
        editor.withdraw(person, slot)
    else:
        editor.lift(person, slot)
