"""What a pack's folder remembers, so that running the command again changes only what was meant to change."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import msgspec

from matinee.base import seeds
from matinee.base.errors import MatineeError, mention
from matinee.base.files import Location, destination
from matinee.base.jsonfile import read_json
from matinee.contract.convention import CLOSING_MINUTES, OPENING_MINUTES
from matinee.convention.event_file import is_event, unpack_event
from matinee.convention.options import SET_BY_THE_TABLE, PackRequest
from matinee.convention.pack_folder import OPTIONS_FILE, SEATING_FILE, TABLES_FOLDER, home_of
from matinee.convention.people import Person
from matinee.convention.seating.schedule import Sitting
from matinee.kit.roller import Roller
from matinee.publish.folder import json_in, kit_in, manifest_in
from matinee.publish.last_build import options_in

_NOT_RECOVERED = (*SET_BY_THE_TABLE, "content", "content_only")  # a kit doesn't say where its content file was


@dataclass(frozen=True)
class Order:
    """One run of a pack, with whatever its folder remembered filled in."""

    roster: Location | None
    seed: str
    out: Path
    request: PackRequest
    invented: bool = False  # whether the seed was made up just now
    recalled: Mapping[str, object] = field(default_factory=dict)  # the options that came from the folder
    memory: Path | None = None  # the folder of the pack that this run carries on
    before: PackRequest | None = None  # that pack's options
    unpacked: TemporaryDirectory[str] | None = None  # an event file's contents, which last as long as the order

    @property
    def carried_on(self) -> Path | None:
        """Give the folder whose kits this run keeps. A different seed keeps none."""
        return self.memory if self.memory and saved_seed(self.memory) == self.seed else None


def place_order(roster: Location | None, seed: object, out: Location | None, given: Mapping[str, object]) -> Order:
    """Check a pack's options. Those not given come from the pack in `out`, or the one that is read as the roster."""
    if isinstance(roster, str | os.PathLike) and home_of(Path(roster, SEATING_FILE)):  # a pack's folder
        roster = Path(roster, SEATING_FILE)
    chosen, home, unpacked = None if seed is None else seeds.normalise(seed), home_of(roster), None
    given = {name: value for name, value in given.items() if value is not None}
    if roster is not None and is_event(roster):
        unpacked = TemporaryDirectory(prefix="matinee-")
        unpack_event(roster, Path(unpacked.name))
        beside = Path(roster).parent
        home = beside if saved_seed(beside) == saved_seed(Path(unpacked.name)) else None
        roster = Path(unpacked.name, SEATING_FILE)
    folder = destination(out, seeds.folder_name("pack", chosen)) if chosen else destination(out, "") if out else home
    places = (Path(unpacked.name),) if unpacked else (folder, home)
    source = next((place for place in places if place and saved_seed(place)), None)
    saved = {} if not source or given.get("forget") else _saved_options(source)
    fresh = {*given, *(("only", "skip") if chosen or given.keys() & {"only", "skip"} else ())}
    recalled = {name: value for name, value in saved.items() if name not in fresh}
    settled = chosen or (source and saved_seed(source)) or seeds.invent()
    return Order(
        roster=roster,
        seed=settled,
        out=folder or destination(out, seeds.folder_name("pack", settled)),
        request=PackRequest.parse(recalled | given),
        invented=not (chosen or source),
        recalled=recalled,
        memory=None if given.get("forget") else source,
        before=PackRequest.parse(saved) if source else None,
        unpacked=unpacked,
    )


class _SavedTable(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[A-Z]{1,3}[0-9-][A-Z0-9-]{0,6}\Z")]
    slot: str
    table: str
    game: str
    gm: str | None
    players: list[str]


class _SavedPack(msgspec.Struct):
    tables: list[_SavedTable]
    waiting: list[str]


def last_plan(folder: Path | None) -> tuple[list[Sitting], list[str]]:
    """Give the tables of a pack's last run, and the names on its waiting list."""
    if folder is None:
        return [], []
    try:
        saved = msgspec.convert(json_in(folder / "pack.json"), _SavedPack)
    except msgspec.ValidationError as error:
        advice = f"Mend it, or start afresh with {mention('forget')}."
        raise MatineeError(f"{folder / 'pack.json'} has been damaged: {error}. {advice}") from None
    tables = [
        Sitting(
            t.slot, t.table, t.game, Person(0, t.gm) if t.gm else None, [Person(0, n) for n in t.players], code=t.id
        )
        for t in saved.tables
    ]
    return tables, saved.waiting


def saved_seed(folder: Path) -> str | None:
    saved = json_in(folder / "pack.json")
    try:
        return seeds.normalise(saved.get("seed")) if isinstance(saved, dict) else None
    except MatineeError:
        return None


def options_json(request: PackRequest) -> bytes:
    text = json.dumps(request.lasting(), indent=2, ensure_ascii=False, default=lambda span: [span[0], span[-1]])
    return f"{text}\n".encode()


def _saved_options(folder: Path) -> dict[str, Any]:
    if not (file := folder / OPTIONS_FILE).exists():
        return _worked_out(folder)
    try:
        if not isinstance(saved := read_json(file), dict):
            raise MatineeError("It should hold the options' names and values.")
        PackRequest.parse(saved)
    except MatineeError as error:
        raise error.reworded(f"{file}, where this pack keeps its options: ", " Mend or remove that file.") from None
    return saved


def _worked_out(folder: Path) -> dict[str, Any]:
    """Version 0.1 saved no options, but its tables' files show most of them."""
    found, roller = dict[str, Any](), Roller()
    for place in sorted((folder / TABLES_FOLDER).glob("*")):
        if (kit := kit_in(place, roller)) and kit.table and (guide := kit.game.convention):
            chosen, values, same = kit.options.chosen(), kit.options.values(), kit.seed == saved_seed(folder)
            players = guide.seats[-1] if same else values["players"]
            for name, fitted in guide.fit(players, kit.table.minutes - OPENING_MINUTES - CLOSING_MINUTES, {}).items():
                chosen[name] = None if values[name] == fitted else values[name]  # nobody chose one that fits
            found |= {name: value for name, value in chosen.items() if value is not None and name not in _NOT_RECOVERED}
            found |= {"event": kit.table.event, "slot_minutes": kit.table.minutes, "same_kit": same}
            found |= {"rules": "original"} if "original" in kit.game.variants else {}  # it had no house rules
            found |= options_in(manifest) if (manifest := manifest_in(place)) else {}
    return found
