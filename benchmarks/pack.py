"""Time convention packs, filled from shared blanks and laid out directly, in one run. Needs Linux."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = """
import gc, sys
from matinee.convention.memory import place_order
from matinee.convention.pack import build_pack
from matinee.printing.press import Press
gc.set_threshold(100_000)  # as the command does
order = place_order(sys.argv[1], "spring", "pack", {"event": "Spring Meet"})
build_pack(order, Press(), direct=sys.argv[2] == "direct")
"""
# A dozen tables: each one's game and players.
DOZEN = [("snakes", n) for n in (5, 4, 6, 5, 3)] + [("slashfest", n) for n in (4, 5, 3, 6)]
DOZEN += [("air-force-one", n) for n in (1, 2, 1)]


def roster(tables: int) -> str:
    lines = ["Name,Game,Slot,Table,Role"]
    for table in range(tables):
        game, players = DOZEN[table % len(DOZEN)]
        roles = ["GM"] * (game == "snakes") + ["Player"] * players
        lines += [f"Guest {table}-{n},{game},Slot {table // 12 + 1},{table % 12 + 1},{r}" for n, r in enumerate(roles)]
    return "\n".join(lines)


def megabytes(pid: int) -> float:
    """A process and its workers together, with each shared page counted once."""
    try:
        fields = Path(f"/proc/{pid}/smaps_rollup").read_text().split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return int(fields[fields.index("Pss:") + 1]) / 1024 + sum(megabytes(int(child)) for child in children)
    except (OSError, ValueError):  # it has just ended
        return 0


def measure(tables: int, route: str) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "roster.csv").write_text(roster(tables))
        start, peak = time.perf_counter(), 0.0
        build = subprocess.Popen([sys.executable, "-c", BUILD, "roster.csv", route], cwd=folder)
        while build.poll() is None:
            peak = max(peak, megabytes(build.pid))
            time.sleep(0.2)
        if build.returncode:
            sys.exit(f"{tables} tables failed")
        seconds = time.perf_counter() - start
    print(f"{tables:4} tables, {route:6} {seconds:6.1f} s {peak:5.0f} MB", flush=True)
    return seconds, peak


def main() -> None:
    print(f"Packs on {os.cpu_count()} cores. Both routes use the same workers.")
    small, large = measure(12, "filled"), measure(120, "filled")
    print(f"From 12 to 120: time x{large[0] / small[0]:.1f}, memory x{large[1] / small[1]:.2f}  [targets: 10 and 2]")
    print(f"Filling is {measure(120, 'direct')[0] / large[0]:.1f} times as fast  [target: 10]")


if __name__ == "__main__":
    main()
