"""From a sign-up sheet to a pack's folder: seat everyone, print each table, and then the organiser's files."""

import json
import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from matinee.base import seeds
from matinee.base.errors import MatineeError, MatineeWarning, caught_warnings
from matinee.base.options import settle
from matinee.convention.options import PACK_OPTIONS, table_options
from matinee.convention.pack_folder import TABLES_FOLDER, PackFolder
from matinee.convention.print_run import Progress, print_choices, print_tables, reprints
from matinee.convention.seating import bookings
from matinee.convention.seating.plan import Plan, seat
from matinee.convention.seating.venue import venue
from matinee.convention.table_kits import own_content, table_kit
from matinee.games import find_game
from matinee.kit.saved import Kit
from matinee.publish.build import unprintable_warnings
from matinee.publish.composing import pieces_of
from matinee.publish.folder import KitFolder, destination
from matinee.publish.print_options import PRINT_OPTIONS, idle_options, read_print_options

if TYPE_CHECKING:
    from matinee.convention.roster.reading import Roster

FORMAT = 1
_MOST_FAULTS = 200
Location = str | os.PathLike[str] | None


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


def pack(
    roster: Location = None, *, seed: str | int | None = None, out: Location = None, **options: object
) -> dict[str, Any]:
    """Make a convention's pack in the folder `out`, and return what its pack.json holds."""
    packed = make_pack(roster, seed, out, options)
    for warning in packed.warnings:
        warnings.warn(warning, MatineeWarning, stacklevel=2)
    return packed.to_dict()


def make_pack(
    roster: Location,
    seed: str | int | None,
    out: Location,
    given: Mapping[str, object],
    progress: Progress = lambda done, steps: None,
    *,
    direct: bool = False,
) -> Packed:
    """`direct` lays out every sheet afresh, for the benchmark."""
    printing = {option.name: given.get(option.name) for option in PRINT_OPTIONS}
    rolling = {name: given.get(name) for name in table_options()}
    options = settle(PACK_OPTIONS, {name: value for name, value in given.items() if name not in printing | rolling})
    settled, setup = read_print_options(printing)
    seed = seeds.invent() if seed is None else seeds.normalise(seed)
    sheet, hall = _read(roster, options), venue(options["seats"], options["max_tables"], options["tables"])
    plan = seat(sheet.people, hall)
    packed = Packed(
        seed, plan, destination(out, seeds.folder_name("pack", seed)), sheet.reading, [*sheet.warnings, *plan.warnings]
    )
    if options["dry_run"]:
        _stop_if_strict(packed, settled)
        return packed
    if not plan.sittings:
        raise MatineeError(
            "\n".join([*packed.warnings, "No table could be made. Name a game, or change --seats or --max-tables."])
        )

    from matinee.convention.pages import organiser
    from matinee.convention.pages.copy_shop import (
        FILES,
        Lot,
        copy_shop_files,  # late, so that a dry run loads no PDF library
    )
    from matinee.convention.pages.desk import THEME, Desk
    from matinee.printing.press import run_loose

    folder, tables = PackFolder(packed.folder, roster, force=settled["force"]), list[tuple[Kit, KitFolder]]()
    with caught_warnings() as cautions:
        own = own_content(rolling["content"], [find_game(sitting.game) for sitting in plan.sittings])
    packed.warnings += cautions
    for sitting in plan.sittings:
        with caught_warnings() as cautions:
            kit = table_kit(sitting, seed, hall, options, rolling, own.get(sitting.game))
            tables.append(folder.kit_to_print(kit, sitting.code))
        packed.warnings += [f"{sitting.code}: {caution}" for caution in cautions]
    choices = print_choices(settled, tables)
    has_map = any(piece.part == "poster" for kit, _ in tables for piece in pieces_of(kit).values())
    desk = Desk(options["event"], seed, setup.paper)
    leaves = [*organiser.schedule(plan, desk), *organiser.seat_finder(plan, desk)]
    marks = {title: n for n, (title, _) in reversed(list(enumerate(leaves)))}
    front, lacking = run_loose(
        desk.pages(leaves), THEME.palette(settled["ink"]), "Organiser", setup.one_sided, dict(reversed(marks.items()))
    )
    packed.warnings += [*_unprintable(lacking, sheet), *idle_options(settled, setup, has_map)]
    _stop_if_strict(packed, settled)
    files = {"pack.json": packed.to_json().encode(), "seating.csv": organiser.seating_csv(plan), "organiser.pdf": front}
    folder.check([*files, *FILES])

    manifests = print_tables(tables, choices, plan, progress, direct)
    lots = [
        Lot(s, place.path / "kit.pdf", m["pages"])
        for s, (_, place), m in zip(plan.sittings, tables, manifests, strict=True)
    ]
    files |= copy_shop_files(lots, desk, setup, settled["ink"])
    folder.write(files, keep_seating=folder.reads_own_seating and sheet.has_other_columns)
    printed = {sitting.code: manifest for sitting, manifest in zip(plan.sittings, manifests, strict=True)}
    packed.changes = [*reprints(plan, folder.last_printed(), printed), *folder.clear_away(list(printed))]
    folder.note_printed(printed)
    packed.written = True
    progress(1, 1)
    return packed


def _read(roster: Location, options: Mapping[str, Any]) -> "Roster":
    from matinee.convention.roster.reading import (
        Roster,
        read_roster,  # late, because every command imports this file
    )

    if roster is None:
        if not options["tables"]:
            raise MatineeError("Give a sign-up sheet, or tables such as --tables snakes=4,slashfest=2.")
        return Roster()
    sheet = read_roster(roster, options["column"], options["sheet"], options["encoding"])
    sheet.people = bookings.by_code(bookings.spelt_alike(sheet.people))
    if faults := sorted([*sheet.faults, *bookings.faults(sheet.people)], key=lambda fault: fault[0]):
        lines = [f"  row {row}: {fault}" for row, fault in faults[:_MOST_FAULTS]]
        lines += [f"  and {len(faults) - _MOST_FAULTS} more."] * (len(faults) > _MOST_FAULTS)
        count = f"{len(faults)} fault{'s' * (len(faults) > 1)}"
        raise MatineeError(
            "\n".join(
                [f"{roster} has {count}, so nothing was written.", *(f"{line}." for line in sheet.reading), *lines]
            )
        )
    return sheet


def _stop_if_strict(packed: Packed, settled: Mapping[str, Any]) -> None:
    if packed.warnings and settled["strict"]:
        raise MatineeError("\n".join([*packed.warnings, "Nothing was written, because of --strict."]))


def _unprintable(lacking: Sequence[str], sheet: "Roster") -> Iterator[str]:
    left = dict.fromkeys(lacking)
    for person in sheet.people:
        if own := [text for text in lacking if text in person.name]:
            yield from (f"Row {person.row}: {warning}" for warning in unprintable_warnings([person.name]))
            left = {text: None for text in left if text not in own}
    yield from unprintable_warnings(list(left))
