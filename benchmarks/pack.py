"""Time convention packs beside the release, and beside the direct route. Needs Linux and git.

The direct route takes several minutes. Give --quick to leave it out.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from statistics import median

from released import COMMIT, environments

COMMAND = [sys.executable, "-m", "matinee", "pack", "roster.csv", "--seed", "spring", "--event", "Spring Meet"]
WEEKEND = Path(__file__).parents[1] / "tests" / "data" / "sign-ups" / "weekend.csv"
DIRECT = """
import gc, sys
from matinee.convention.pack.order import place_order
from matinee.convention.pack.run import build_pack
sys.path.insert(0, sys.argv[1])
from direct import DirectPress
gc.set_threshold(100_000)  # as the command does
order = place_order("roster.csv", "spring", "pack", {"event": "Spring Meet"})
build_pack(order, DirectPress())
"""
# A dozen tables: each one's game and players.
DOZEN = [("snakes", n) for n in (5, 4, 6, 5, 3)] + [("slashfest", n) for n in (4, 5, 3, 6)]
DOZEN += [("air-force-one", n) for n in (1, 2, 1)]


def roster(tables: int) -> str:
    lines = ["Name,Game,Slot,Table,Role"]
    for table in range(tables):
        game, players = DOZEN[table % len(DOZEN)]
        roles = (["GM"] if game == "snakes" else []) + ["Player"] * players
        lines += [f"Guest {table}-{n},{game},Slot {table // 12 + 1},{table % 12 + 1},{r}" for n, r in enumerate(roles)]
    return "\n".join(lines)


def megabytes(pid: int) -> float:
    """A process and its workers together, with each shared page counted once."""
    try:
        fields = Path(f"/proc/{pid}/smaps_rollup").read_text().split()
        children = [
            child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
        ]
        return int(fields[fields.index("Pss:") + 1]) / 1024 + sum(megabytes(int(child)) for child in children)
    except (OSError, ValueError):  # it has just ended
        return 0


def measure(tables: int, route: str, environment: Mapping[str, str]) -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "roster.csv").write_text(roster(tables))
        command = [sys.executable, "-c", DIRECT, Path(__file__).parent] if route == "direct" else COMMAND
        start, peak = time.perf_counter(), 0.0
        build = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        while build.poll() is None:
            peak = max(peak, megabytes(build.pid))
            time.sleep(0.1)
        if build.returncode:
            sys.exit(f"{tables} tables failed")
        seconds = time.perf_counter() - start
        size = sum(file.stat().st_size for file in Path(folder).rglob("copy-shop/*.pdf")) / 1e6
    print(f"{tables:4} tables, {route:11} {seconds:6.1f} s {peak:5.0f} MB, copy-shop files {size:5.1f} MB", flush=True)
    return seconds, peak, size


def late_changes(environment: Mapping[str, str]) -> None:
    """Build the weekend's pack, and then time a drop-out and a walk-up at a table of each game."""
    with tempfile.TemporaryDirectory() as folder:
        seating, seconds = Path(folder, "seating.csv"), []
        run = partial(subprocess.run, env=environment, check=True, capture_output=True)
        run([*COMMAND[:4], WEEKEND, "--seed", "spring", "--out", folder])
        for game in ("Snakes on a Plane", "Slash-fest", "Air Force One"):
            rows = seating.read_text("utf-8").splitlines()
            row = next(row for row in rows if f",{game}," in row and ",Player," in row)
            for changed in (
                [each for each in rows if each != row],
                [*rows, f"Noor {len(rows)},{row.partition(',')[2]}"],
            ):
                seating.write_text("\n".join(changed), "utf-8")
                start = time.perf_counter()
                run([*COMMAND[:4], seating])
                seconds.append(time.perf_counter() - start)
    print(f"One late change takes {median(seconds):.1f} s, and {max(seconds):.1f} s at most  [target: 4]")


def main() -> None:
    print(f"Packs on {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        released, ours = environments(Path(folder))
        measure(12, "empty cache", ours)
        measure(12, "empty cache", released)
        late_changes(ours)
        then, now = measure(120, COMMIT, released), measure(120, "now", ours)
        for what, before, after, target in zip(("time", "memory", "size"), then, now, (2, 1.5, 2), strict=True):
            print(f"120 tables take {after / before:.2f} times the {what} of {COMMIT}  [target: {target}]")
        if "--quick" not in sys.argv:
            print(f"Filling is {measure(120, 'direct', ours)[0] / now[0]:.1f} times as fast as direct")


if __name__ == "__main__":
    main()
