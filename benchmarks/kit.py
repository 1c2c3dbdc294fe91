"""Time whole `matinee` processes, and their peak memory, against the targets. Needs Linux or macOS."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 7
# An installed command has its bytecode compiled already.
CACHING = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
CASES = {
    "kit snakes --seed friday": "about 4 s, under 200 MB",
    "kit snakes --seed friday --players 12": "",
    "kit snakes --seed friday --only attack-cards,event-cards": "",
    "kit slashfest --seed friday": "",
    "kit air-force-one --seed friday": "",
    "kit air-force-one --seed friday --only location-deck --backs duplex": "about 0.7 s, under 100 MB",
    "roll snakes --seed friday": "",
    "--help": "",
}


def measure(arguments: str) -> tuple[float, float]:
    """Seconds and megabytes for one run in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        command = [sys.executable, "-m", "matinee", *arguments.split()]
        _, status, usage = os.wait4(
            subprocess.Popen(command, cwd=folder, env=CACHING, stdout=subprocess.DEVNULL).pid, 0
        )
        if status:
            sys.exit(f"matinee {arguments} failed")
        return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    print(f"Median of {RUNS} runs on {os.cpu_count()} cores, Python {sys.version.split()[0]}")
    for arguments, target in CASES.items():
        seconds, megabytes = zip(*(measure(arguments) for _ in range(RUNS)), strict=True)
        figures = (
            f"{statistics.median(seconds):5.2f} s ({min(seconds):.2f}-{max(seconds):.2f}) {max(megabytes):4.0f} MB"
        )
        print(f"{figures}  matinee {arguments}" + (f"  [target: {target}]" if target else ""))


if __name__ == "__main__":
    main()
