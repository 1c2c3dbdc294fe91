"""Bringing a file into an event: a newer sign-up sheet, or an edited seating.csv.

Each is compared with its own earlier version, and only the differences are applied. So whatever else has been done to
the event in the meantime stands.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec import structs

from matinee.base.errors import Fault, MatineeError, faulty_file, mention
from matinee.convention.desk import matching
from matinee.convention.desk.editor import Editor
from matinee.convention.event.model import Event, Request, Role, SignedUp, Sitting
from matinee.convention.event.time_words import DAY, when
from matinee.convention.signups.questions import Unanswered
from matinee.convention.signups.result import Roster, SignUp

_WISHES = ("games", "refuses", "role", "held", "together", "apart", "notes")
_NOBODY = SignedUp("", {})
Said = dict[str, SignedUp]  # what a file says of each person, by their id


def merge_sheet(editor: Editor, file: str, sheet: Roster, *, force: bool) -> None:
    before = {id: person.signed_up for id, person in editor.event.people.items() if person.signed_up}
    is_migrated = editor.event.sheet and not before  # so it does not know who came from a sheet
    known = {id for id in editor.event.people if not _runs(editor, id)} if is_migrated else set(before)
    merge = _Merge(editor, file, sheet, is_seating=False)
    shared = len(known & merge.after.keys())
    if 3 * shared < len(known) and not force:
        raise MatineeError.to_force(
            f"{file} has only {shared} of the {len(known)} people who signed up for this event. Is it the right file? "
            f"To bring it in anyway, and take out those who are not in it, use {mention('force')}. "
            f"To seat it afresh, use {mention('forget')}."
        )
    if is_migrated:
        merge.cancel_those_left_out()
        if kept := sorted(id for id in known - merge.after.keys() if editor.event.people[id].requests):
            editor.tell("not-in-sheet", *kept)
    merge.apply(before)
    if gone := [id for id in merge.after if not editor.event.people[id].requests]:
        editor.tell("still-out", *gone)
    for id in (*before, *merge.after):
        editor.alter(id, signed_up=merge.after.get(id))
    editor.set(sheet=sheet.decided)
    editor.settle(behind_the_queue=True)


def merge_seating(editor: Editor, file: str, seating: Roster, earlier: Sequence[SignUp]) -> None:
    """Apply the differences between two versions of seating.csv. A table whose rows have all gone is closed."""
    occupied = [sitting.code for sitting in editor.event.sittings.values() if sitting.people and not sitting.laid]
    columns = [column for each in seating.people[:1] for column, _ in each.others]
    before = _Merge(
        Editor(editor.event), file, Roster(list(earlier)), is_seating=True, columns=columns, is_checked=False
    ).after
    if seating.people:
        editor.set(columns=tuple(heading for heading, _ in columns))
    merge = _Merge(editor, file, seating, is_seating=True, columns=columns, stale={each.slot for each in earlier})
    merge.apply({id: said for id, said in before.items() if id in editor.event.people})
    for id, said in merge.after.items():  # a column may have been added, moved or removed
        for slot, request in editor.event.people[id].requests.items():
            if slot in said.requests:
                editor.ask(id, slot, structs.replace(request, notes=said.requests[slot].notes))
    editor.set(sheet=seating.decided if editor.event.sheet else None)
    editor.settle()
    for code in occupied:
        if not editor.event.sittings[code].people:
            editor.close(code)


def faults_of(sheet: Roster, event: Event) -> list[Fault]:
    """List the faults in a sheet's rows, and those between them."""
    editor = Editor(event)
    return [*sheet.faults, *dict.fromkeys(matching.clashes(editor, matching.placed(editor, sheet.people, str, None)))]


def _runs(editor: Editor, person: str) -> bool:
    """Say whether the programme has someone as a GM."""
    sittings = (editor.at(person, slot) for slot in editor.event.people[person].requests)
    return any(each and each.gm == person and each.laid == "programme" for each in sittings)


class _Merge:
    def __init__(
        self,
        editor: Editor,
        file: str,
        sheet: Roster,
        *,
        is_seating: bool,
        columns: Sequence[tuple[str, int]] = (),
        is_checked: bool = True,
        stale: Collection[str] | None = None,
    ) -> None:
        self._editor, self._file, self._sheet, self._is_seating = editor, file, sheet, is_seating
        run = {each.game for each in sheet.people if each.gm}
        self._games = {title: editor.offer(title, needs_a_gm=title in run) for title in sheet.offered}
        sign_ups = matching.placed(editor, sheet.people, sheet.as_stored, stale)
        if is_checked:
            self._refuse([*sheet.faults, *dict.fromkeys(matching.clashes(editor, sign_ups))])
        for slot, end in {each.slot: each.end for each in sign_ups if each.slot and each.end}.items():
            start, until = editor.event.slots[slot].start, when(end).start
            if start is not None and until is not None and not editor.event.slots[slot].minutes:
                editor.change_slot(slot, minutes=(until - start) % DAY or None)
        self._ids = matching.person_ids(editor, sign_ups, as_printed=is_seating)
        self._rows: dict[tuple[str, str], SignUp] = {}  # by a person and a slot, in the file's order
        self._joining: list[tuple[str, str, Request]] = []  # who is to be put at a table that the file names
        self._cleared: list[tuple[str, str]] = []  # whose table the file has blanked, with its code
        self._was_here = {id for id, person in editor.event.people.items() if person.requests}
        self.after: Said = {}
        for each in sign_ups:
            if each.name not in self._ids:
                self._ids[each.name] = editor.add_person(each.namesake or each.name)
        for each in sign_ups:
            id = self._ids[each.name]
            said = self.after.get(id) or SignedUp(each.namesake or each.name, {}, mark=each.mark)
            said.requests[each.slot] = self._request(each, columns)
            topics = tuple(sorted({*said.topics, *each.topics}))
            self.after[id] = structs.replace(said, large_print=said.large_print or each.large_print, topics=topics)
            self._rows[id, each.slot] = each

    def _refuse(self, faults: Sequence[Fault]) -> None:
        if self._sheet.questions:
            raise Unanswered.of(self._file, self._sheet.questions, faults)
        if faults:  # a column that was misread may be their cause
            raise faulty_file(self._file, faults, [f"{line}." for line in self._sheet.reading])

    def _request(self, each: SignUp, columns: Sequence[tuple[str, int]]) -> Request:
        role: Role = "gm" if each.gm else "reluctant" if each.reluctant else "volunteer" if each.volunteer else "player"
        notes = dict(each.others)
        return Request(
            games=tuple(self._games.get(game, game) for game in (each.game, *each.fallbacks) if game),
            refuses=each.refuses,
            role=role,
            held="" if not each.waitlisted else "desk" if self._is_seating else "sheet",
            together=tuple(self._ids[name] for name in each.together if name in self._ids),
            apart=tuple(self._ids[name] for name in each.apart if name in self._ids),
            notes=tuple(notes.get(column, "") for column in columns),
            table=each.table,
        )

    def cancel_those_left_out(self) -> None:
        for each in self._sheet.left_out:
            if (id := self._editor.called(each.name)) and id not in self.after and not _runs(self._editor, id):
                for slot in self._editor.event.people[id].requests:
                    self._editor.withdraw(id, slot)

    def apply(self, before: Said) -> None:
        editor, spare = self._editor, dict[str, list[Request]]()
        for id, was in before.items():
            now = self.after.get(id, _NOBODY)
            for slot in [slot for slot in was.requests if slot not in now.requests]:
                if (own := self._own_slot(id, slot)) is not None:
                    spare.setdefault(id, []).append(editor.withdraw(id, own))
                    if now.requests and not self._is_seating:
                        editor.tell("left-slot", id, slot=own)
        for id, now in self.after.items():
            self._details(id, before.get(id, _NOBODY), now)
        for id, slot in self._rows:
            was_asked, asked = before.get(id, _NOBODY).requests.get(slot), self.after[id].requests[slot]
            if was_asked is None:
                self._add(id, slot, asked, spare.get(id, []))
            elif was_asked != asked and (own := self._own_slot(id, slot)) is not None:
                self._change(id, own, was_asked, asked)
        self._join_tables()
        for id, code in self._cleared:
            if len((sitting := editor.event.sittings[code]).players) > editor.event.seats_at(sitting)[1]:
                self._place(id, sitting.slot, Request())  # someone else has been given their seat
            else:
                editor.tell("table-cleared", id, table=code)
        self._offer_tables()
        if editor.event.sheet or self._is_seating:
            self._tell_comings_and_goings()

    def _tell_comings_and_goings(self) -> None:
        everyone = self._editor.event.people
        here = {id for id, person in everyone.items() if person.requests}
        for kind, people in (("came", here - self._was_here), ("went", self._was_here - here)):
            if people:
                self._editor.tell(kind, *(id for id in everyone if id in people))

    def _own_slot(self, person: str, slot: str) -> str | None:
        """Find the slot of the request that a row stands for. The desk may have moved or removed it."""
        requests = self._editor.event.people[person].requests
        if self._is_seating:
            return slot if slot in requests else None
        return next((own for own, request in requests.items() if request.origin == slot), None)

    def _details(self, id: str, was: SignedUp, now: SignedUp) -> None:
        editor, person = self._editor, self._editor.event.people[id]
        if was.name not in ("", now.name) and person.name == was.name and editor.called(now.name) in (None, id):
            editor.alter(id, name=now.name)
            if person.requests:
                editor.tell("renamed", id, facts=(was.name,))
        if was.topics != now.topics:
            editor.alter(id, topics=now.topics)
        if was.large_print != now.large_print:
            editor.alter(id, large_print=now.large_print)
            if person.large_print and not now.large_print:
                editor.tell("large-print-lost", id)

    def _add(self, id: str, slot: str, asked: Request, spare: list[Request]) -> None:
        editor = self._editor
        own, sitting = editor.event.people[id].requests.get(slot), editor.at(id, slot)
        if sitting and sitting.gm == id and asked.role != "gm" and not self._is_seating:
            editor.tell("busy-running", id, table=sitting.code)
            return
        # A row of seating.csv that has changed its slot is still the same request.
        origin = slot if not self._is_seating else spare.pop().origin if spare else own and own.origin
        editor.ask(id, slot, structs.replace(asked, table="", origin=origin, turn=own.turn if own else 0))
        if sitting and (not self._is_seating or asked.table in ("", sitting.table)):
            return  # the desk seated them before the file had them
        if editor.event.sheet and id in self._was_here and not own and not self._is_seating:
            editor.tell("joined-slot", id, slot=slot)
        self._place(id, slot, asked)

    def _change(self, id: str, slot: str, was: Request, now: Request) -> None:
        editor, sitting = self._editor, self._editor.at(id, slot)
        changed: dict[str, Any] = {
            name: getattr(now, name) for name in _WISHES if getattr(was, name) != getattr(now, name)
        }
        if self._is_seating and now.table and was.games[1:] == now.games[1:]:
            changed.pop("games", None)  # the Game cell has the table's game, and not their first choice
        editor.ask(id, slot, request := structs.replace(editor.event.people[id].requests[slot], **changed))
        has_new_table = now.table and (now.table != was.table or was.games[:1] != now.games[:1])
        has_new_role = (was.role == "gm") != (now.role == "gm")
        has_new_game = sitting and "games" in changed and sitting.game not in (now.games or [sitting.game])
        if has_new_table or has_new_role or "held" in changed or (has_new_game and self._is_seating):
            self._place(id, slot, now)
        elif sitting and has_new_game:
            editor.tell("keeps-seat", id, table=sitting.code)
        elif sitting and self._is_seating and was.table and not now.table:
            self._cleared.append((id, sitting.code))
        elif not sitting and not request.held and changed.keys() & {"games", "refuses"}:
            editor.find_a_seat(id, slot)

    def _place(self, id: str, slot: str, asked: Request) -> None:
        self._editor.lift(id, slot)
        if asked.table:
            self._joining.append((id, slot, asked))
        elif not asked.held:
            self._editor.find_a_seat(id, slot)

    def _join_tables(self) -> None:
        """Put people at the tables that the file names, laying those that are new."""
        editor, faults = self._editor, []
        tables: dict[tuple[str, str], dict[str, Request]] = {}
        for id, slot, asked in self._joining:
            tables.setdefault((slot, asked.table), {})[id] = asked
        for (slot, table), people in tables.items():
            game = next((asked.games[0] for asked in people.values() if asked.games), "")
            sitting = editor.table_named(slot, table)
            if sitting and (clash := self._clash(sitting, game, people)):
                faults.append(
                    Fault(clash, row=first.row if (first := self._rows.get((next(iter(people)), slot))) else 0)
                )
                continue
            code = sitting.code if sitting else editor.lay(slot, game or self._likely_game(people), table)
            if game:
                editor.change_table(code, game=game)
            elif not sitting:
                editor.tell("game-chosen", table=code)
            for id, asked in people.items():
                editor.put(id, code, gm=asked.role == "gm")
            if not sitting:
                self._ask_a_volunteer(editor.event.sittings[code])
        self._refuse(faults)

    def _clash(self, sitting: Sitting, game: str, people: Mapping[str, Request]) -> str:
        event = self._editor.event
        if game not in ("", sitting.game) and (sitting.people or (sitting.laid and not self._is_seating)):
            plays = f"{sitting.code} plays {event.title(sitting.game)}, and not {event.title(game)}"
            return f"{plays}. Change its table, or clear its game."
        if sitting.gm and not self._is_seating and any(asked.role == "gm" for asked in people.values()):
            return f"it puts a second GM on {sitting.code}, which {event.people[sitting.gm].name} runs."
        return ""

    def _likely_game(self, people: Mapping[str, Request]) -> str:
        """Choose one of Matinee's games for a table at which nobody names one."""
        event, players = self._editor.event, sum(asked.role != "gm" for asked in people.values())

        def misfit(game: str) -> tuple[bool, ...]:
            (fewest, most), offer = event.seats_for(game), event.offers[game]
            return (
                not offer.kit,
                not fewest <= players <= most,
                bool(offer.gm) != (players < len(people)),
                not offer.for_anyone,
            )

        return min(event.offers, key=misfit)

    def _ask_a_volunteer(self, sitting: Sitting) -> None:
        event = self._editor.event
        requests = {id: event.people[id].requests[sitting.slot] for id in sitting.players}
        able = [id for id, request in requests.items() if sitting.game in event.runnable(request)]
        if able and not sitting.gm and len(sitting.players) > event.seats_at(sitting)[0]:
            chosen = min(able, key=lambda id: requests[id].role == "reluctant")
            self._editor.lift(chosen, sitting.slot)
            self._editor.put(chosen, sitting.code, gm=True)

    def _offer_tables(self) -> None:
        """Give a table to each newcomer who comes to run a game, where seating would not add one for them."""
        editor, event = self._editor, self._editor.event
        for id, slot in [key for key in self._rows if key in editor.newcomers]:
            request, most = event.people[id].requests[slot], self._rows[id, slot].table_seats
            offer = event.offers.get(request.games[0]) if request.role == "gm" and request.games else None
            if not offer or (offer.kit and not event.has_programme and not most):
                continue
            if not slot:
                message = f"{event.people[id].name} offers to run {offer.title}, but not in which slot. Add the slot."
                self._refuse([Fault(message, row=self._rows[id, slot].row)])
            standing = editor.tables_in(slot)
            vacant = [sitting.code for sitting in standing if sitting.game == offer.id and not sitting.gm]
            if vacant or len(standing) < event.options.get("max_tables", {}).get("", len(standing) + 1):
                seats = (min(most, event.seats_for(offer.id)[0]), most) if most else None
                editor.put(id, vacant[0] if vacant else editor.lay(slot, offer.id, seats=seats), gm=True)
        wanting = Counter((slot, self._games.get(each.game or "")) for (_, slot), each in self._rows.items())
        for (slot, game), count in wanting.items():  # a game that the sheet brings, and that nobody comes to run
            if slot and game and not any(sitting.game == game for sitting in editor.tables_in(slot)):
                for _ in range(math.ceil(count / event.seats_for(game)[1])):
                    editor.lay(slot, game)
