"""From a sign-up sheet to a pack's folder: seat everyone, print each table, and then the organiser's files."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matinee.base.errors import MatineeError, faulty_file, mention, quoted, stop_if_strict
from matinee.base.files import Location
from matinee.base.shell import local_word
from matinee.convention.memory import Order, options_json, saved_seed
from matinee.convention.options import PackOptions
from matinee.convention.pack_folder import OPTIONS_FILE, TABLES_FOLDER, PackFolder
from matinee.convention.pages import copy_shop, organiser
from matinee.convention.pages.desk import Desk
from matinee.convention.print_run import lots_of, print_tables, reprints, tables_to_print
from matinee.convention.roster.reading import Roster, read_roster
from matinee.convention.seating.plan import Plan, seat
from matinee.convention.seating.schedule import Sitting
from matinee.convention.seating_file import Seating, new_seating
from matinee.convention.table_kits import roll_tables
from matinee.games import find_game
from matinee.kit.roller import Roller
from matinee.printing.press import Press
from matinee.publish.build import no_font_for

FORMAT = 1


@dataclass
class Packed:
    seed: str
    plan: Plan
    folder: Path
    reading: list[str]
    warnings: list[str]
    changes: list[str] = field(default_factory=list)  # since the last pack in this folder
    written: bool = False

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


def build_pack(order: Order, press: Press, *, direct: bool = False) -> Packed:
    """`direct` lays out every sheet afresh, for the benchmark."""
    sign_ups = _read_sign_ups(order.roster, order.request.pack)
    plan = seat(sign_ups.people, order.request.pack.venue(), order.request.pack.slot_minutes)
    for sitting in plan.sittings:
        sitting.stored_slot = sign_ups.as_stored(sitting.slot)
    packed = Packed(order.seed, plan, order.out, sign_ups.reading, [*sign_ups.warnings, *plan.warnings])
    folder = PackFolder(order.out, order.roster, roller := Roller(), force=order.request.printing.force)
    sittings = _one_of_each_size(plan) if order.request.pack.dry_run else plan.sittings
    tables = tables_to_print(sittings, roll_tables(sittings, order, roller, packed.warnings.append), folder, order)
    seating = new_seating(plan, sign_ups, order.roster, order.out)
    if order.request.pack.dry_run:
        return _warned(packed, order, seating)
    files = _desk_files(packed, order, sign_ups, press) | seating.files
    _warned(packed, order, seating)
    folder.check([*files, *copy_shop.FILES])
    manifests = print_tables(tables, roller, press, packed.warnings.append, direct=direct)
    folder.write(files | copy_shop.copy_shop_files(lots_of(tables, manifests), _desk(order), press))
    packed.changes, packed.written = reprints(plan, folder, manifests), True
    press.progress("Printing tables", 1, 1)
    return packed


def _one_of_each_size(plan: Plan) -> list[Sitting]:
    """Choose the tables that a dry run rolls. If these can be rolled, so can the rest."""
    return list({(sitting.game, len(sitting.players)): sitting for sitting in reversed(plan.sittings)}.values())


def _desk(order: Order) -> Desk:
    return Desk(order.request.pack.event, order.seed, order.request.printing.setup(), order.request.printing.ink)


def _desk_files(packed: Packed, order: Order, sign_ups: Roster, press: Press) -> dict[str, bytes]:
    _require_tables(packed)
    front, unprintable = organiser.organiser_pdf(packed.plan, _desk(order), press)
    packed.warnings += _lacking_fonts(unprintable, sign_ups)
    packed.warnings += _idle_options(order, packed.plan)
    return {"pack.json": packed.to_json().encode(), OPTIONS_FILE: options_json(order.request), "organiser.pdf": front}


def _warned(packed: Packed, order: Order, seating: Seating) -> Packed:
    """Stop at a warning if the run is strict. Then add those about replacing the last run, which were asked for."""
    stop_if_strict(packed.warnings, strict=order.request.printing.strict)
    if (before := saved_seed(order.out)) not in (None, order.seed):
        packed.warnings.append(
            f"The pack in {order.out} had the seed {quoted(before)}. With a different one, every table changes and has "
            f"to be printed again. To get the old tables back, give {mention('seed', local_word(before or ''))}."
        )
    packed.warnings += seating.warnings
    return packed


def _read_sign_ups(roster: Location | None, options: PackOptions) -> Roster:
    if roster is None:
        if not options.tables:
            raise MatineeError(f"Give a sign-up sheet, or tables such as {mention('tables', 'snakes=4,slashfest=2')}.")
        return Roster()
    sheet = read_roster(roster, options.column, options.sheet, options.encoding, options.leave_out)
    if sheet.faults:
        raise faulty_file(roster, sheet.faults, [f"{line}." for line in sheet.reading])
    return sheet


def _require_tables(packed: Packed) -> None:
    if not packed.plan.sittings:
        advice = f"No table could be made. Name a game, or change {mention('seats')} or {mention('max_tables')}."
        raise MatineeError("\n".join([*packed.warnings, advice]))


def _idle_options(order: Order, plan: Plan) -> Iterator[str]:
    printing = order.request.printing
    games = [find_game(name).under(*printing.variants) for name in {sitting.game for sitting in plan.sittings}]
    has_play_map = any(piece.part == "poster" for game in games for piece in game.pieces)
    return printing.idle(games, has_play_map=has_play_map)


def _lacking_fonts(unprintable: Sequence[str], sign_ups: Roster) -> Iterator[str]:
    left = list(unprintable)
    for person in sign_ups.people:
        if any(text in person.name for text in unprintable):
            yield f"Row {person.row}: {no_font_for([person.name])}"
            left = [text for text in left if text not in person.name]
    if left:
        yield no_font_for(left)
