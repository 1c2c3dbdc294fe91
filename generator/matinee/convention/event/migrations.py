"""Opening what earlier versions saved. Every migration is here, and each gives today's Event.

Version 0.1 (commit cd2e49a) kept a pack as a folder, with pack.json, seating.csv and a kit for each table. Version 0.2
(commit b16be82) added options.json and .printed.json, zipped those files as event.matinee, and kept the seating, seed
and options in the browser.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from matinee.base import seeds
from matinee.base.errors import MatineeError
from matinee.base.files import Upload, digest
from matinee.contract.content import ContentFile
from matinee.contract.convention import CLOSING_MINUTES, OPENING_MINUTES, Code
from matinee.contract.game import Game
from matinee.convention.event import limits, naming, slots
from matinee.convention.event.model import (
    Event,
    Offer,
    Pages,
    Paper,
    Person,
    Printout,
    Request,
    SavedKit,
    SheetMap,
    Sitting,
    Slot,
)
from matinee.spreadsheets import read_tabs
from matinee.spreadsheets.grid import column_index, column_letter

FIRST_ENTRIES = (b".printed.json", b"options.json")  # one of these starts version 0.2's event file
OLD_NOTES = (".printed.json", ".handouts.json")  # a folder needs these no longer, once its event has been saved again
_COLUMNS = ("Name", "Game", "Slot", "Table", "Role", "Large print")
_WISHES = ("Second choice", "Third choice", "Not this game", "Sit with", "Sit apart from", "Willing to GM", "Status")
_NOT_THE_EVENTS = ("players", "names", "content", "font", "only", "skip")
Files = Mapping[str, bytes]
Row = dict[str, str]  # of seating.csv. Under "notes" it has the organiser's own cells, as JSON


class _Table(Struct):
    id: Code
    slot: str
    table: str
    game: str
    gm: str | None
    players: list[str]


class _Pack(Struct):
    seed: str | int
    tables: list[_Table]
    waiting: list[str]


def from_event_file(entries: Files, games: Sequence[Game[Any]]) -> Event:
    """Open version 0.2's event file, whose seating.csv may have changes that pack.json has not."""
    with _explained():
        columns, rows = _seating(entries["seating.csv"])
        return _event(entries, columns, rows, games)


def from_browser(work: Mapping[str, Any], printed: Files, games: Sequence[Game[Any]]) -> Event:
    """Open one step of the history that version 0.2's page kept. `printed` is its event file, if it has one."""
    with _explained():
        pack = json.loads(printed.get("pack.json", '{"tables": [], "waiting": []}')) | {"seed": work["seed"]}
        own = {
            "seating.csv": work["seating"],
            "options.json": json.dumps(work["options"]),
            "pack.json": json.dumps(pack),
        }
        return from_event_file({**printed, **{name: text.encode() for name, text in own.items()}}, games)


def from_folder(folder: Path, games: Sequence[Game[Any]]) -> Event:
    """Open a pack that has no event file. Its seating.csv may have been edited, so pack.json says who sits where."""
    paths = [*folder.glob("*.json"), folder / "seating.csv", *folder.glob("tables/*/*.json")]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()}
    with _explained():
        pack = msgspec.json.decode(files["pack.json"], type=_Pack)
        columns, listed = _seating(files.get("seating.csv", b"Name"))
        rows = []
        for table in pack.tables:
            place = {"Game": table.game, "Slot": table.slot, "Table": table.table}
            rows += [place | {"Name": table.gm, "Role": "GM"}] if table.gm else []
            rows += [place | {"Name": name, "Role": "Player"} for name in table.players]
        details = {(row["Name"], row.get("Slot", "")): row for row in listed}
        rows = [details.get((row["Name"], row["Slot"]), {}) | row for row in rows]
        rows += [row for row in listed if row["Name"] in pack.waiting and not row.get("Table")]
        if "options.json" not in files:
            files["options.json"] = json.dumps(_options_of_kits(files, str(pack.seed), games)).encode()
        return _event(files, columns, rows, games)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise MatineeError(f"This is not a whole Matinee event: it has no {error.args[0]}.") from None
    except (msgspec.DecodeError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise MatineeError(f"This event is damaged: {error}.") from None


def _seating(data: bytes) -> tuple[tuple[str, ...], list[Row]]:
    """Give the organiser's own headings, and the rows."""
    header, *rows = read_tabs(Upload("seating.csv", data), lambda cells: sum(cell in _COLUMNS for cell in cells))[
        0
    ].rows
    width = max(len(row.cells) for row in (header, *rows))
    own = [n for n in range(width) if header.cell(n) not in (*_COLUMNS, *_WISHES)]
    found = []
    for row in rows:
        cells = {heading: row.cell(n) for n, heading in enumerate(header.cells) if n not in own}
        found.append(cells | {"notes": json.dumps([row.cell(n) for n in own])})
    return tuple(map(header.cell, own)), found


def _event(files: Files, columns: tuple[str, ...], rows: Sequence[Row], games: Sequence[Game[Any]]) -> Event:
    pack = msgspec.json.decode(files["pack.json"], type=_Pack)
    limits.check_count(len(pack.tables), limits.MOST_TABLES, "tables")
    saved = {name: value for name, value in json.loads(files["options.json"]).items() if value is not None}
    options = {name: value for name, value in saved.items() if name not in _NOT_THE_EVENTS}
    event = Event(seeds.normalise(pack.seed), naming.offers_of(games), options, sheet=SheetMap(), columns=columns)
    event.slots.update(_slots(pack, rows))
    _seat(event, pack, rows)
    for sitting in event.sittings.values():
        if naming.is_number(sitting.table) and int(sitting.table) > event.slots[sitting.slot].last_number:
            event.slots[sitting.slot] = structs.replace(event.slots[sitting.slot], last_number=int(sitting.table))
    kits = {name.split("/")[1]: data for name, data in files.items() if name.endswith("/kit.json")}
    for data in kits.values():
        if b'"entries"' in data and (kit := json.loads(data)).get("content"):
            event.content[kit["game"]] = msgspec.convert(kit["content"], ContentFile)
            break
    # A file that was saved after more changes has the state of the last build among its revisions.
    built = sorted((name, table.slot, table.table) for table in pack.tables for name in table.players)
    now = sorted(
        (name, event.label(each.slot), each.table) for each in event.sittings.values() for name in each.players
    )
    states = [[event.seed, event.name], [event.seed, built], [event.seed, now]]
    event = structs.replace(event, revisions=tuple(dict.fromkeys(map(naming.revision, states))))
    return structs.replace(event, paper=_paper(files, event, kits, saved, has_its_desk=built == now))


def _slots(pack: _Pack, rows: Sequence[Row]) -> dict[str, Slot]:
    """Keep each slot's letter. Its length stays the one in the options, which its kits were fitted to."""
    letters = {table.slot: naming.slot_of(table.id) for table in pack.tables}
    labels = [row.get("Slot", "") for row in rows if row.get("Slot") or row.get("Table")]
    limits.check_count(len({*letters, *labels}), limits.MOST_SLOTS, "slots")
    labels = slots.in_time_order([*letters, *labels]) or [""]
    for label in labels:
        letters.setdefault(label, column_letter(max(map(column_index, letters.values()), default=-1) + 1))
    timed = zip(labels, slots.timings(labels), strict=True)
    return {letters[label]: Slot(letters[label], label, label, (), time.day, time.start) for label, time in timed}


def _seat(event: Event, pack: _Pack, rows: Sequence[Row]) -> None:
    slot_ids = {slot.label: slot.id for slot in event.slots.values()}
    codes = {(table.slot, table.table): table.id for table in pack.tables}
    taken = set(codes.values())
    for laid in pack.tables:
        if "tables" in event.options or not (laid.gm or laid.players):
            event.sittings[laid.id] = Sitting(laid.id, slot_ids[laid.slot], laid.table, laid.game, laid="option")
    for turn, row in enumerate(rows):
        name, label, table = row["Name"], row.get("Slot", ""), row.get("Table", "")
        slot, request = slot_ids.get(label, ""), _request(event, row, turn)
        person = event.people.get(name) or Person(name, name)
        large_print = person.large_print or bool(row.get("Large print"))
        event.people[name] = Person(name, name, person.requests | {slot: request}, large_print)
        if table:
            if (label, table) not in codes:
                codes[label, table] = naming.table_code(slot, table, taken)
                taken.add(codes[label, table])
            code = codes[label, table]
            sitting = event.sittings.get(code) or Sitting(code, slot, table, "")
            joined: dict[str, Any] = {"gm": name} if request.role == "gm" else {"players": (*sitting.players, name)}
            event.sittings[code] = structs.replace(sitting, game=request.games[0] if request.games else "", **joined)


def _request(event: Event, row: Row, turn: int) -> Request:
    def listed(*headings: str) -> tuple[str, ...]:
        return tuple(part for heading in headings for part in row.get(heading, "").split("; ") if part)

    def games(*headings: str) -> tuple[str, ...]:
        found = [naming.offer_called(title, event.offers) or Offer(title, title) for title in listed(*headings)]
        return tuple(event.offers.setdefault(offer.id, offer).id for offer in found)

    return Request(
        games=games("Game", "Second choice", "Third choice"),
        refuses=games("Not this game"),
        role="gm" if row.get("Role") == "GM" else "volunteer" if row.get("Willing to GM") == "yes" else "player",
        held="sheet" if row.get("Status") == "Waiting list" else "",
        together=listed("Sit with"),
        apart=listed("Sit apart from"),
        notes=tuple(json.loads(row.get("notes", "[]"))),
        turn=turn,
    )


def _paper(files: Files, event: Event, kits: Files, options: Mapping[str, Any], *, has_its_desk: bool) -> Paper:
    """Version 0.2 took each build to be printed. Version 0.1's pages looked different, so its record is of no use."""
    saved = {code: SavedKit(msgspec.json.format(data, indent=-1)) for code, data in kits.items()}
    paper = Paper(event.seed, msgspec.convert(saved, dict[Code, SavedKit]))
    if "version" not in (record := json.loads(files.get(".printed.json", "{}"))):
        return paper
    lots = {code: Pages([], digest(saved[code].data) if code in saved else "") for code in record["tables"]}
    lots |= {"organiser.pdf": Pages([])} if has_its_desk else {}
    whole = tuple(map(tuple, record.get("whole", ())))
    only, skip = tuple(options.get("only", ())), tuple(options.get("skip", ()))
    printout = Printout(lots, record.get("tickets", {}), only, skip, whole, drawn_from=msgspec.json.encode(event))
    return structs.replace(paper, built=printout, printed=printout)


def _options_of_kits(files: Files, seed: str, games: Sequence[Game[Any]]) -> dict[str, Any]:
    """Version 0.1 saved no options, but its tables' files show most of them."""
    found: dict[str, Any] = {}
    for name in sorted(name for name in files if name.endswith("/kit.json")):
        kit = json.loads(files[name])
        for game in games:
            if game.id == kit["game"] and game.convention:
                table, options, same_kit = kit["table"], game.options.parse(kit["options"]), kit["seed"] == seed
                players = game.convention.seats[-1] if same_kit else kit["options"]["players"]
                minutes = table["minutes"] - OPENING_MINUTES - CLOSING_MINUTES
                fitted = game.convention.fit(players, minutes, {"rules": "original"})  # which were all that it had
                found |= {key: value for key, value in options.chosen().items() if key not in fitted}
                found |= {key: kit["options"][key] for key, value in fitted.items() if kit["options"][key] != value}
                found |= {"event": table["event"], "slot_minutes": table["minutes"], "same_kit": same_kit}
                found |= {"rules": "original"} if "rules" in options.declared() else {}  # it had no house rules
        manifest = json.loads(files.get(name.replace("kit.json", "manifest.json"), "{}"))
        found |= {key: manifest[key] for key in ("paper", "ink", "card_size", "backs") if key in manifest}
    return found
