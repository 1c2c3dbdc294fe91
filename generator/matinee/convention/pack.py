"""From a sign-up sheet to a pack's folder: seat everyone, print each table, and then the organiser's files."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matinee.base import seeds
from matinee.base.errors import MatineeError, faulty_file, mention, stop_if_strict
from matinee.base.files import Location, destination
from matinee.convention.options import PackOptions, PackRequest
from matinee.convention.pack_folder import TABLES_FOLDER, PackFolder
from matinee.convention.pages import copy_shop, organiser
from matinee.convention.pages.desk import Desk
from matinee.convention.pages.order import Lot
from matinee.convention.print_run import print_tables, reprints, tables_to_print
from matinee.convention.roster.reading import Roster, read_roster
from matinee.convention.seating import bookings
from matinee.convention.seating.plan import Plan, seat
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
        return {"format": FORMAT, "seed": self.seed, "tables": tables, "waiting": [p.name for p in self.plan.waiting]}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2, ensure_ascii=False) + "\n"


def pack_folder(seed: str, out: Location | None) -> Path:
    return destination(out, seeds.folder_name("pack", seed))


def build_pack(
    roster: Location | None, seed: str, out: Path, request: PackRequest, press: Press, *, direct: bool = False
) -> Packed:
    """`direct` lays out every sheet afresh, for the benchmark."""
    sign_ups = _read_sign_ups(roster, request.pack)
    plan = seat(sign_ups.people, request.pack.venue())
    packed = Packed(seed, plan, out, sign_ups.reading, [*sign_ups.warnings, *plan.warnings])
    if request.pack.dry_run:
        stop_if_strict(packed.warnings, strict=request.printing.strict)
        return packed
    _require_tables(packed)

    roller, desk = Roller(), Desk(request.pack.event, seed, request.printing.setup(), request.printing.ink)
    folder = PackFolder(out, roster, roller, force=request.printing.force)
    kits = roll_tables(plan, seed, request, roller, packed.warnings.append)
    tables = tables_to_print(plan, kits, folder, request.printing)
    front, unprintable = organiser.organiser_pdf(plan, desk, press)
    packed.warnings += [*_lacking_fonts(unprintable, sign_ups), *request.printing.idle(has_play_map=_has_map(plan))]
    stop_if_strict(packed.warnings, strict=request.printing.strict)
    files = {"pack.json": packed.to_json().encode(), "seating.csv": organiser.seating_csv(plan), "organiser.pdf": front}
    folder.check([*files, *copy_shop.FILES])

    manifests = print_tables(tables, press, direct=direct)
    lots = [Lot(t.sitting, t.folder.path / "kit.pdf", manifests[t.sitting.code]["pages"]) for t in tables]
    files |= copy_shop.copy_shop_files(lots, desk, press)
    folder.write(files, keep_seating=folder.reads_own_seating and sign_ups.has_other_columns)
    packed.changes = [*reprints(plan, folder.last_printed(), manifests), *folder.clear_away(list(manifests))]
    folder.note_printed(manifests)
    packed.written = True
    press.progress("Printing tables", 1, 1)
    return packed


def _read_sign_ups(roster: Location | None, options: PackOptions) -> Roster:
    if roster is None:
        if not options.tables:
            raise MatineeError(f"Give a sign-up sheet, or tables such as {mention('tables', 'snakes=4,slashfest=2')}.")
        return Roster()
    sheet = read_roster(roster, options.column, options.sheet, options.encoding)
    sheet.people = bookings.by_code(bookings.spelt_alike(sheet.people))
    if faults := [*sheet.faults, *bookings.faults(sheet.people)]:
        raise faulty_file(roster, faults, [f"{line}." for line in sheet.reading])
    return sheet


def _require_tables(packed: Packed) -> None:
    if not packed.plan.sittings:
        advice = f"No table could be made. Name a game, or change {mention('seats')} or {mention('max_tables')}."
        raise MatineeError("\n".join([*packed.warnings, advice]))


def _has_map(plan: Plan) -> bool:
    games = {sitting.game for sitting in plan.sittings}
    return any(piece.part == "poster" for game in games for piece in find_game(game).pieces)


def _lacking_fonts(unprintable: Sequence[str], sign_ups: Roster) -> Iterator[str]:
    left = list(unprintable)
    for person in sign_ups.people:
        if any(text in person.name for text in unprintable):
            yield f"Row {person.row}: {no_font_for([person.name])}"
            left = [text for text in left if text not in person.name]
    if left:
        yield no_font_for(left)
