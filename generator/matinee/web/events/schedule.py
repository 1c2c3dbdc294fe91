"""What the page keeps of an event, the folder that it stands for, and its plan as a grid."""

import json
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import Struct

from matinee.base.files import Upload
from matinee.base.words import counted
from matinee.convention.changes import broken_rules
from matinee.convention.event_file import EVENT_FILE, pack_event, unpack_event
from matinee.convention.memory import Order, options_json, place_order
from matinee.convention.options import PackRequest
from matinee.convention.pack import Packed, planned
from matinee.convention.pack_folder import OPTIONS_FILE, SEATING_FILE
from matinee.publish.folder import json_in
from matinee.web.events.form import request_of, said
from matinee.web.work import without_files


class EventWork(Struct, frozen=True, forbid_unknown_fields=True):
    seating: str  # the text of its seating.csv
    seed: str
    options: dict[str, Any]
    fonts: list[str] = []  # the names that `add_font` gave


class TableView(Struct):
    code: str
    slot: str
    name: str
    game: str
    gm: str
    players: list[str]
    most: int  # players
    trouble: list[str]


class Waiter(Struct):
    name: str
    slot: str
    reason: str


class Schedule(Struct):
    work: EventWork
    about: str
    slots: list[str]
    tables: list[TableView]
    waiting: list[Waiter]
    warnings: list[str]  # those that belong to no one table
    suggestions: list[str]
    said: list[str]  # what the last change did, and then the rules that it broke


class EventFolder:
    """A pack's folder, made from an event file if one has been printed. It lasts as long as this object."""

    def __init__(self, event: Upload | None) -> None:
        self._kept = tempfile.TemporaryDirectory(prefix="matinee-")
        self.path = Path(self._kept.name)
        if event:
            unpack_event(event, self.path)
            if isinstance(saved := json_in(self.path / OPTIONS_FILE), dict):
                without_files(saved, PackRequest.declared())

    @classmethod
    def of(cls, printed: bytes) -> "EventFolder":
        return cls(Upload(EVENT_FILE, printed) if printed else None)

    def order(self, work: EventWork) -> Order:
        """The page holds every option, so none is recalled from the folder."""
        (seating := self.path / SEATING_FILE).write_bytes(work.seating.encode("utf-8-sig"))
        return replace(place_order(seating, work.seed, self.path, {}), request=request_of(work.options))

    def saved(self, work: EventWork) -> bytes:
        """Give the event's file. Its record of what was printed stays as it was, so no change is lost on paper."""
        packed = planned(order := self.order(work))
        (self.path / OPTIONS_FILE).write_bytes(options_json(order.request))
        last_run = json_in(self.path / "pack.json") or packed.to_dict() | {"tables": [], "waiting": []}
        (self.path / "pack.json").write_text(json.dumps(last_run | {"seed": order.seed}), "utf-8")
        return pack_event(self.path)

    def said(self, message: str) -> str:
        """Word a message for the page, where this folder's path would mean nothing."""
        return said(message).replace(str(self.path / "x")[:-1], "").replace(str(self.path), "this event")


def schedule_of(packed: Packed, work: EventWork, news: list[str]) -> Schedule:
    plan, seats = packed.plan, request_of(work.options).pack.venue().seats
    rules, tables = [said(rule) for rule in broken_rules(plan)], []
    for table in plan.sittings:
        start = f"{table.code} ({table.where})"
        trouble = [f"This table{rule.removeprefix(start)}" for rule in rules if rule.startswith(start)]
        rules = [rule for rule in rules if not rule.startswith(start)]
        gm, players = table.gm.name if table.gm else "", [person.name for person in table.players]
        tables.append(
            TableView(table.code, table.slot, table.name, table.game, gm, players, seats[table.game][-1], trouble)
        )
    waiting = [
        Waiter(p.name, p.slot, "They wait until you give them a seat." if p.waitlisted else plan.reasons[p].sentence)
        for p in plan.waiting
    ]
    return Schedule(
        work=work,
        about=f"{plan.tally.size}, at {counted(len(tables), 'table')}",
        slots=plan.slots,
        tables=tables,
        waiting=waiting,
        warnings=rules,
        suggestions=[said(each) for each in packed.suggestions],
        said=[said(each) for each in news],
    )
