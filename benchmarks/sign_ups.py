"""Time the reading of the largest sign-up sheets, and the refusal of those past the limits. Needs Linux.

Given a folder of sheets with an expected.json, count how many are read rightly with no question.
"""

import csv
import io
import json
import multiprocessing
import random
import sys
import tempfile
import time
import zipfile
from collections import Counter, defaultdict
from pathlib import Path

from matinee import MatineeError
from matinee.base.words import plain
from matinee.convention.desk.merging import faults_of
from matinee.convention.pack.opening import new_event
from matinee.convention.signups.reading import read_roster

FRESH = Path(__file__).parent / "sheets"
HEADER = ("Timestamp", "Email", "Name", "Slot", "First choice", "Second choice", "Status", "Phone", "T-shirt", "Notes")
GAMES = ("Snakes on a Plane", "Slash-fest", "Air Force One")


def large_rows():
    dice = random.Random(1)
    yield HEADER
    for n in range(20_000):
        name = " ".join("".join(dice.choices("bdeilmnorstu", k=6)).title() for _ in range(2))
        stamp, slot = f"2027-03-{n % 28 + 1:02} 10:{n % 60:02}:00", f"Sat {dice.choice((10, 14, 18))}:00"
        note = f"See you all there, from number {n}" if n % 10 == 0 else ""
        yield stamp, f"p{n}@example.org", name, slot, *dice.sample(GAMES, 2), "Paid", f"07700 9{n:05}", "L", note


def write_files(folder):
    import openpyxl

    book = openpyxl.Workbook(write_only=True)
    tab = book.create_sheet()
    for row in large_rows():
        tab.append(row)
    book.save(folder / "20,000 rows.xlsx")
    sheets = {
        "20,000 rows": large_rows(),
        "600,000 seats in columns": [["Name", *(f"Day {n} 10:00" for n in range(100))]]
        + [[f"P{n}", *["Snakes"] * 100] for n in range(6000)],
        "200,000 seats as guests": [["Name", "Quantity"], *([f"P{n}", 30 if n % 3 == 0 else 1] for n in range(20_000))],
    }
    for name, rows in sheets.items():
        csv.writer(text := io.StringIO()).writerows(rows)
        (folder / f"{name}.csv").write_text(text.getvalue())
    with zipfile.ZipFile(folder / "deeply nested.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", "<a>" * 2_500_000 + "</a>" * 2_500_000)


def cost(file):
    start = time.process_time()
    try:
        result = f"{len(read_roster(file, new_event('x')).people):,} seats"
    except MatineeError:
        result = "refused"
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    return f"{file.name:32} {result:14} {time.process_time() - start:5.1f} s {int(peak.split()[1]) // 1024:4} MB"


def by_slot(seats):
    """Slots may be spelt in any way, so only who shares one is compared."""
    slots, named = defaultdict(list), {seat[1] for seat in seats if seat[1]}
    for name, slot, game, role in seats:
        words = " ".join(sorted(plain(name.removesuffix(" (2)")).split()))  # "Lee, Sam" is printed as it was typed
        slots[slot or "" if len(named) > 1 else ""].append(("guest" if "(guest" in name else words, game or "", role))
    return sorted(map(sorted, slots.values()))


def verdict(file, expected):
    try:
        roster = read_roster(file, new_event("x"))
    except MatineeError:
        return "refused"
    if roster.questions or faults_of(roster, new_event("x")):
        return "a question" if roster.questions else "refused"
    seats = [(p.name, p.slot, p.game, "waiting" if p.waitlisted else "gm" if p.gm else "player") for p in roster.people]
    return "right" if by_slot(seats) == by_slot(expected["seats"]) else "wrong"


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else FRESH
    verdicts = {
        name: verdict(folder / name, each)
        for name, each in json.loads((folder / "expected.json").read_text("utf-8")).items()
    }
    print(dict(Counter(verdicts.values())), [name for name in verdicts if verdicts[name] == "wrong"])
    print("Targets: 20,000 rows in 10 s and 200 MB, and a refusal in 2 s and 300 MB")
    with tempfile.TemporaryDirectory() as files:
        write_files(Path(files))
        for file in sorted(Path(files).iterdir()):
            with multiprocessing.get_context("spawn").Pool(1) as pool:  # so that the peak is its own
                print(pool.apply(cost, (file,)), flush=True)
