"""An event's file, and the limits on what is read."""

import io
import json
import tracemalloc
import zipfile

import pytest

import matinee
from matinee import MatineeError
from matinee.base.files import Upload
from matinee.convention.event.file import event_file, event_json, is_event
from matinee.convention.pack.opening import opened
from tests.convention.support import EVENTS, seated

EVENT = seated(EVENTS / "club-day-sign-ups.csv", EVENTS / "club-day-programme.csv")


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method, compresslevel=1) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return Upload("e.matinee", file.getvalue())


def altered(change):
    saved = json.loads(event_json(EVENT))
    change(saved["event"])
    return zipped({"event.json": json.dumps(saved)})


def test_an_event_is_saved_whole_under_any_name_and_with_no_address():
    file = Upload("event (1).zip", event_file(EVENT))
    assert (is_event(file), opened(file)) == (True, EVENT)
    assert b"example.org" not in event_json(EVENT)


OLD = {"seating.csv": "Name\nAda", "options.json": "{}", "pack.json": '{"seed": "s", "tables": [], "waiting": []}'}
REFUSED = {
    "is damaged, or is not": lambda: Upload("e.matinee", b"PK\x03\x04 not a zip"),
    "file is damaged": lambda: zipped({"event.json": "{}"}, zipfile.ZIP_BZIP2),
    "it has no seating.csv": lambda: zipped({"notes.txt": ""}),
    "Upgrade Matinee": lambda: zipped({"event.json": '{"format": 3, "event": {}}'}),
    "do not agree": lambda: altered(lambda event: event["people"].pop("Gus Dallow")),
    "matching regex": lambda: altered(lambda event: event["sittings"]["A1"].update(code="../x")),
    "it has no tables/A1/kit.json": lambda: altered(lambda event: event.update(paper={"kits": {"A1": {"data": ""}}})),
    "Unknown --paper": lambda: altered(lambda event: event["options"].update(paper="vellum")),
    "150 MB unpacked": lambda: zipped({f"tables/A{n}/kit.json": bytes(4_000_000) for n in range(40)}),
    "5 MB for a kit": lambda: zipped(OLD | {"pack.json": bytes(6_000_000)}),
    "10,000 entries": lambda: zipped({str(n): "" for n in range(10_001)}),
    "1,500,000 values": lambda: zipped(OLD | {"options.json": '{"a": [' + "[]," * 1_000_000 + "[]]}"}),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_file_is_refused_in_little_memory(message):
    file = REFUSED[message]()
    tracemalloc.start()
    with pytest.raises(MatineeError, match=message):
        opened(file)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000_000


def test_a_saved_event_never_chooses_a_file_to_read():
    assert "content" not in opened(altered(lambda event: event["options"].update(content="/etc/hosts"))).options


def test_a_sheet_of_too_many_seats_is_refused(tmp_path):
    (file := tmp_path / "big.csv").write_text("Name,Guests\n" + "".join(f"Person {n},30\n" for n in range(1000)))
    with pytest.raises(MatineeError, match="up to 25,000 seats"):
        matinee.pack(file, dry_run=True)
