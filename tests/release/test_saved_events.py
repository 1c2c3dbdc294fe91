"""Packs, event files and browser storage that commits cd2e49a and b16be82 wrote. They stay as they are for good."""

import base64
import json
import shutil

import pytest

import matinee
from matinee.base.files import Upload
from matinee.convention.pack.opening import opened
from tests.convention.support import places, rebuilt, rows_of, tables
from tests.release.rolls import SAVED
from tests.support import DATA, files_in, make_pack, page_texts
from tests.web.client import Client, upload

RELEASED = DATA / "b16be82"
CODES = ("A1", "A2", "B1", "B2", "SN-1", "SL-2")


def assert_whole(folder):
    assert (folder / "seating.csv").read_bytes() == (RELEASED / "pack" / "seating.csv").read_bytes()
    assert page_texts(folder / "tickets.pdf") == page_texts(RELEASED / "pack" / "tickets.pdf")
    now, then = (json.loads((each / "pack.json").read_bytes()) for each in (folder, RELEASED / "pack"))
    assert all(now[key] == then[key] for key in ("format", "seed", "tables", "waiting"))
    assert json.loads((folder / "options.json").read_bytes()) == json.loads(
        (RELEASED / "pack/options.json").read_bytes()
    )
    for code in CODES:
        assert matinee.load(folder / "tables" / code) == matinee.load(RELEASED / "pack" / "tables" / code)


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(RELEASED / "pack", tmp_path / "pack")


def test_a_pack_opens_whole_and_keeps_its_last_reprint(pack):
    assert make_pack(pack / "seating.csv", None, None, {}).changes == []
    assert_whole(pack)
    assert (pack / "reprint.pdf").read_bytes() == (RELEASED / "pack" / "reprint.pdf").read_bytes()
    before = files_in(pack)
    make_pack(RELEASED / "pack" / "event.matinee", None, pack, {})
    assert files_in(pack) == before


def test_an_event_file_opens_whole(tmp_path):
    assert make_pack(RELEASED / "pack" / "event.matinee", None, tmp_path, {}).changes == []
    assert_whole(tmp_path)
    assert matinee.load(tmp_path / "tables" / "A1").rolled["cast"][0]["name"] == "Ann Other"


def test_an_edit_that_was_waiting_in_the_folder_is_taken_in(pack):
    before = places(pack)
    done = rebuilt(pack, [row for row in rows_of(pack) if row["Name"] != "Zoë Müller"])
    assert places(pack) == {key: place for key, place in before.items() if key[0] != "Zoë Müller"}
    assert [line.partition(":")[0] for line in done.changes[:3]] == ["A2", "The desk", "Tickets"]
    pages = len(page_texts(pack / "tables" / "A2" / "kit.pdf"))
    assert done.changes[0] == f"A2: print {pages} new pages."  # none is mixed with the earlier version's


def test_a_newer_sheet_keeps_those_who_may_be_walk_ups_and_follows_a_cancellation(pack, tmp_path):
    lines = (RELEASED / "sign-ups.csv").read_text("utf-8").splitlines()
    marked = [f"{line},{'Status' if not n else 'Cancelled' if 'Zoë' in line else ''}" for n, line in enumerate(lines)]
    (sheet := tmp_path / "later.csv").write_text("\n".join(marked), "utf-8")
    done = make_pack(sheet, None, pack, {"dry_run": True})
    assert "The sheet does not have Noor Haddad. They stay, in case they were added at the desk." in done.news
    assert "Zoë Müller has been taken out." in done.news
    assert tables(done.review.event)["B1"] == ["Gus Dallow", "Dev Patil", "Edie Voss", "Finn Okoro", "Noor Haddad"]


def test_a_file_that_the_page_saved_after_more_changes_carries_its_pack_on(pack):
    done = make_pack(RELEASED / "page-saved.matinee", None, pack, {"dry_run": True})
    now = tables(done.review.event)
    assert (now["A1"][-1], now["B2"], now["B3"]) == (
        "Wilhelmina Ash",
        [None, "Ada Quill", "Cleo Marsh"],
        [None, "Ben Orrin"],
    )
    assert [line[:2] for line in done.changes[:3]] == ["A1", "B2", "B3"]
    assert done.review.event.people["Ben Orrin"].requests["B"].notes == ("yes", "Needs a chair with arms")


def test_an_event_that_was_never_printed_opens_whole():
    plan = matinee.pack(RELEASED / "page-unprinted.matinee", dry_run=True)
    assert [(table["id"], len(table["players"])) for table in plan["tables"]] == [
        ("A1", 3),
        ("A2", 6),
        ("B1", 3),
        ("B2", 3),
    ]


def test_every_step_that_the_browser_kept_opens_and_is_the_event_of_its_file():
    ask, (kept, unprinted) = Client(), json.loads((RELEASED / "browser-events.json").read_bytes())
    steps = [ask("event_upgrade", work=work, printed=kept["printed"]) for work in kept["history"]]
    assert [step["about"][:2] for step in steps] == ["9 ", "10", "10"]
    assert (steps[-1]["about"], steps[-1]["options"]["reuse"]) == (kept["about"], True)
    assert ask("event_upgrade", work=unprinted["history"][0], printed="")["about"] == unprinted["about"]
    file = upload("event.matinee", (RELEASED / "page-saved.matinee").read_bytes())
    again = ask("event_replace", work=steps[-1]["work"], printed=kept["printed"], file=file)
    assert again["schedule"]["work"] == steps[-1]["work"]
    saved = ask("event_save", work=steps[-1]["work"], printed=kept["printed"])
    one, other = (opened(Upload("e.matinee", each)).paper for each in (saved, base64.b64decode(again["printed"])))
    assert (one.kits, one.printed.tickets) == (other.kits, other.printed.tickets)


@pytest.mark.thorough
def test_a_pack_saved_by_the_first_release_carries_on(tmp_path):
    pack = shutil.copytree(SAVED / "pack", tmp_path / "p")
    before, rows = places(pack), rows_of(pack)
    gone = rows.pop(next(n for n, row in enumerate(rows) if row["Game"] == "Slash-fest"))
    done = rebuilt(pack, rows)
    assert places(pack) == {key: place for key, place in before.items() if key[0] != gone["Name"]}
    assert [line.partition(":")[0] for line in done.changes[:3]] == ["A2", "The desk", "Tickets"]
    pages = len(page_texts(pack / "tables" / "A2" / "kit.pdf"))
    assert done.changes[0] == f"A2: print {pages} new pages."  # none is mixed with the earlier version's
    assert json.loads((pack / "options.json").read_bytes())["rules"] == "original"
