"""From a sign-up sheet to a plan: who sits where, with all that there is to say about it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matinee.base.errors import MatineeError, faulty_file, mention
from matinee.base.files import Location
from matinee.convention.memory import Order, last_plan, saved_seed
from matinee.convention.options import PackOptions
from matinee.convention.pack_folder import SEATING_FILE, TABLES_FOLDER, home_of
from matinee.convention.roster.reading import Roster, read_roster
from matinee.convention.seating.plan import Plan, seat
from matinee.convention.seating.schedule import Sitting
from matinee.convention.suggestions import suggestions

FORMAT = 1


@dataclass
class Packed:
    seed: str
    plan: Plan
    folder: Path
    sign_ups: Roster
    warnings: list[str]
    suggestions: list[str]  # of who could step in
    reprint_sheets: int = 0
    kept_reprint: bool = False  # whether nothing has changed, and reprint.pdf is from an earlier run
    handouts: int = 0  # how many people have one
    changes: list[str] = field(default_factory=list)  # since the last pack in this folder
    written: bool = False

    @property
    def reading(self) -> list[str]:
        return self.sign_ups.reading

    def to_dict(self) -> dict[str, Any]:
        tables = [
            {"id": sitting.code, "slot": sitting.slot, "table": sitting.name, "game": sitting.game}
            | {"gm": sitting.gm and sitting.gm.name, "players": [person.name for person in sitting.players]}
            | {"folder": f"{TABLES_FOLDER}/{sitting.code}"}
            for sitting in self.plan.sittings
        ]
        waiting = [person.name for person in self.plan.waiting]
        return {"format": FORMAT, "seed": self.seed, "tables": tables, "waiting": waiting} | self.plan.summary()

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2, ensure_ascii=False) + "\n"


def planned(order: Order) -> Packed:
    """Read the roster and seat everyone. Nothing is rolled, drawn or written."""
    options, (earlier, waiting) = order.request.pack, last_plan(order.memory)
    sign_ups = _read_sign_ups(order.roster, options, earlier)
    same_hall = home_of(order.roster) and order.before and order.before.pack.venue() == options.venue()
    waited = {(p.name, p.slot) for p in sign_ups.people if same_hall and p.name in waiting}
    plan = seat(sign_ups.people, options.venue(), options.slot_minutes, earlier=earlier, waited=waited)
    for sitting in plan.sittings:
        sitting.stored_slot = sign_ups.as_stored(sitting.slot)
    warnings = [*_copied_seating(order), *sign_ups.warnings, *plan.warnings]
    return Packed(order.seed, plan, order.out, sign_ups, warnings, list(suggestions(plan, options.venue())))


def _copied_seating(order: Order) -> Iterator[str]:
    """Warn if a pack's seating.csv seems to have been saved under another name, and so starts a new pack."""
    file = Path(order.roster or "")
    if order.invented and file.name.casefold().startswith("seating") and saved_seed(file.parent):
        yield (
            f"{file.name} is not the pack's own {SEATING_FILE}, so this is a new pack. To change the one in "
            f"{file.parent}, save the file there as {SEATING_FILE}, and give that."
        )


def _read_sign_ups(roster: Location | None, options: PackOptions, earlier: Sequence[Sitting]) -> Roster:
    if roster is None or (options.tables and home_of(roster) and len(Path(roster).read_bytes().splitlines()) == 1):
        if not options.tables:
            raise MatineeError(f"Give a sign-up sheet, or tables such as {mention('tables', 'snakes=4,slashfest=2')}.")
        return Roster()
    sheet = read_roster(roster, options.column, options.sheet, options.encoding, options.leave_out, earlier)
    if sheet.faults:
        # A column that was not read may be the cause of the faults.
        unread = [doubt.message for doubt in sheet.doubts if doubt.option == "column"]
        raise faulty_file(roster, sheet.faults, [*(f"{line}." for line in sheet.reading), *unread])
    return sheet
