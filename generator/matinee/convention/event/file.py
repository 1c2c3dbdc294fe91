"""event.matinee, which moves an event between computers. It is a zip of event.json and the tables' kits."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct, structs

from matinee.base.errors import MatineeError
from matinee.base.files import Location, Upload, first_bytes
from matinee.contract.game import Game
from matinee.convention.event import limits, migrations
from matinee.convention.event.model import ANY_SLOT, Event, SavedKit

EVENT_FILE = "event.matinee"
FORMAT = 2
_MAIN = "event.json"
_LARGEST, _LARGEST_UNPACKED, _LARGEST_MAIN, _LARGEST_KIT = 40_000_000, 150_000_000, 20_000_000, 5_000_000  # bytes
_MOST_ENTRIES = 2 * limits.MOST_TABLES
_MOST_VALUES = 1_500_000  # in one entry. Each takes far more memory than its text does
_TOO_LARGE = (
    f"The limits for an event's file are {_LARGEST // 10**6} MB, {_LARGEST_UNPACKED // 10**6} MB unpacked, "
    f"{_MOST_ENTRIES:,} entries, {_LARGEST_KIT // 10**6} MB for a kit and {_LARGEST_MAIN // 10**6} MB for the rest."
)


class _Saved(Struct):
    format: int
    event: Raw


def is_event(file: Location | Upload) -> bool:
    """Know an event by its name, or by what is in it, since a browser may rename a download."""
    if str(file).casefold().endswith(Path(EVENT_FILE).suffix):
        return True
    start = first_bytes(file, 50)  # a zip gives its first entry's name here
    return start.startswith(b"PK") and start[30:].startswith((_MAIN.encode(), *migrations.FIRST_ENTRIES))


def event_json(event: Event) -> bytes:
    return msgspec.json.encode(_Saved(FORMAT, Raw(msgspec.json.encode(event))))


def event_file(event: Event) -> bytes:
    """Make an event's file. The same event always gives the same bytes."""
    kits = event.paper.kits
    seats = {code: SavedKit(b"", kit.seats) for code, kit in kits.items()}
    entries = {_MAIN: event_json(structs.replace(event, paper=structs.replace(event.paper, kits=seats)))}
    entries |= {f"tables/{code}/kit.json": kit.data for code, kit in kits.items()}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in entries.items():
            about = zipfile.ZipInfo(name)
            about.create_system = 3  # or Windows would write other bytes
            archive.writestr(about, data, zipfile.ZIP_DEFLATED, 3)
        _check_sizes(archive.infolist(), buffer.tell())
    return buffer.getvalue()


def open_event(file: Location | Upload, games: Sequence[Game[Any]]) -> Event:
    """Open the event file of this version or of an earlier one."""
    raw = first_bytes(file, _LARGEST + 1)
    try:
        entries = entries_in(raw)
        if _MAIN not in entries:
            return checked(migrations.from_event_file(entries, games))
        event = read_event(entries[_MAIN])
        kits = {code: SavedKit(entries[f"tables/{code}/kit.json"], kit.seats) for code, kit in event.paper.kits.items()}
    except KeyError as error:
        raise MatineeError(f"{file} is not a whole Matinee event: it has no {error.args[0]}.") from None
    except MatineeError as error:
        raise error.reworded(f"{file}: ") from None
    return structs.replace(event, paper=structs.replace(event.paper, kits=kits))


def entries_in(raw: bytes) -> dict[str, bytes]:
    if len(raw) > _LARGEST or raw.count(b"PK\x01\x02") > _MOST_ENTRIES:  # listing the entries takes memory too
        raise MatineeError(f"This event is too large. {_TOO_LARGE}")
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _check_sizes(archive.infolist(), len(raw))
            return dict(_unpacked(archive))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise MatineeError("This file is damaged, or is not a Matinee event. Save the event again.") from None


def _unpacked(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    for entry in archive.infolist():
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others can't be read in part
            raise zipfile.BadZipFile
        with archive.open(entry) as stream:
            data = stream.read(entry.file_size)  # and no more, if that size is a lie
        if len(data) > _MOST_VALUES and data.count(b",") + data.count(b"[") > _MOST_VALUES:
            raise MatineeError(f"This event is too large. An entry may hold up to {_MOST_VALUES:,} values.")
        yield entry.filename, data


def _check_sizes(entries: Sequence[zipfile.ZipInfo], packed: int) -> None:
    too_large = any(each.file_size > (_LARGEST_MAIN if each.filename == _MAIN else _LARGEST_KIT) for each in entries)
    if too_large or packed > _LARGEST or sum(each.file_size for each in entries) > _LARGEST_UNPACKED:
        raise MatineeError(f"This event is too large. {_TOO_LARGE}")


def read_event(data: bytes | str) -> Event:
    try:
        saved = msgspec.json.decode(data, type=_Saved)
        if saved.format > FORMAT:
            raise MatineeError(
                f"This is format {saved.format}, and this Matinee reads up to {FORMAT}. Upgrade Matinee."
            )
        event = checked(msgspec.json.decode(saved.event, type=Event))
        for printout in filter(None, (event.paper.built, event.paper.printed)):
            if printout.drawn_from:
                event_from(printout.drawn_from)
        return event
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise MatineeError(f"This event is damaged: {error}. Save it again.") from None


def event_from(data: bytes) -> Event:
    return checked(msgspec.json.decode(data, type=Event))


def checked(event: Event) -> Event:
    """Refuse an event whose parts do not fit together, so that no other code has to doubt it."""
    limits.check_size(event)
    keyed: list[Mapping[str, Any]] = [event.slots, event.offers, event.people]
    sound = bool(event.revisions) and all(key == part.id for parts in keyed for key, part in parts.items())
    for code, sitting in event.sittings.items():
        sound &= code == sitting.code and sitting.slot in event.slots and sitting.game in event.offers
        sound &= all(name in event.people and sitting.slot in event.people[name].requests for name in sitting.people)
    for person in event.people.values():
        sound &= all(slot == ANY_SLOT or slot in event.slots for slot in person.requests)
    if not sound or len(event.places()) != sum(len(sitting.people) for sitting in event.sittings.values()):
        raise MatineeError("This event is damaged: its tables, slots and people do not agree. Save it again.")
    return event
