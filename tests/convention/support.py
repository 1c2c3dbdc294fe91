"""Events for tests, made without a folder."""

import csv
import json

import matinee
from matinee.base.errors import spell
from matinee.base.files import Upload
from matinee.convention import wording
from matinee.convention.desk.changes import Configure, NewProgramme, NewSheet, apply
from matinee.convention.desk.review import Review
from matinee.convention.pack.opening import new_event
from matinee.convention.pack.options import PackRequest
from matinee.convention.signups.guess import Directions
from matinee.convention.signups.programme import read_programme
from matinee.convention.signups.reading import read_roster
from matinee.convention.signups.result import Roster
from tests.support import DATA, make_pack

EVENTS = DATA / "events"


def as_file(sheet):
    sheet = sheet.encode() if isinstance(sheet, str) else sheet
    return Upload("sheet", sheet) if isinstance(sheet, bytes) else sheet


def empty_event(programme=None, seed="spring", **options):
    event = apply(new_event(seed), Configure(PackRequest.parse(options).lasting())).event
    return with_programme(event, programme).event if programme else event


def with_programme(event, programme):
    return apply(event, NewProgramme("programme", read_programme(as_file(programme))))


def merged(event, sheet, force=False, **how):
    """Bring in a file, some CSV text, or a list of sign-ups."""
    roster = Roster(sheet) if isinstance(sheet, list) else read_roster(as_file(sheet), event, Directions(**how))
    return apply(event, NewSheet("sheet", roster, force))


def seated(sheet, programme=None, **options):
    return merged(empty_event(programme, **options), sheet).event


def tables(event):
    """Give each table's GM, or None, and then its players, by its code."""
    return {
        code: [id and event.people[id].name for id in (sitting.gm, *sitting.players)]
        for code, sitting in event.sittings.items()
    }


def waiting(event):
    return [(each.person.name, each.why.kind) for each in Review(event).waiting]


def said(notices, event):
    return [spell(wording.say(notice, event)) for notice in notices]


def broken(event):
    return said(Review(event).broken_rules(), event)


def rows_of(pack):
    return list(csv.DictReader((pack / "seating.csv").read_text("utf-8-sig").splitlines()))


def write_rows(file, rows):
    with file.open("w", newline="", encoding="utf-8") as stream:
        writer = csv.DictWriter(stream, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)


def rebuilt(pack, rows, **options):
    write_rows(pack / "seating.csv", rows)
    return make_pack(pack / "seating.csv", None, None, options)


def places(pack):
    """Give each seated person's table code and character, by name and the slot's letter."""
    found = {}
    for table in json.loads((pack / "pack.json").read_bytes())["tables"]:
        rolled = matinee.load(pack / table["folder"]).rolled if table["folder"] else {}
        parts = {each["player"]: each for each in rolled["cast"]} if table["game"] == "snakes" else {}
        parts |= {each["name"]: each for each in rolled["players"]} if table["game"] == "slashfest" else {}
        for name in filter(None, (table["gm"], *table["players"])):
            found[name, table["id"][0]] = table["id"], parts.get(name)
    return found
