"""Time whole `matinee` processes, and their peak memory, beside the release. Needs Linux or macOS, and git."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from released import COMMIT, environments

RUNS = 5
KITS = [f"kit {game} --seed friday" for game in ("snakes", "slashfest", "air-force-one")]
OTHERS = ["kit air-force-one --seed friday --only location-deck --backs duplex", "roll snakes --seed friday", "--help"]


def measure(arguments: str, environment: Mapping[str, str], *, empty_cache: bool = False) -> tuple[float, float]:
    """Give the seconds and megabytes of one run in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        if empty_cache:
            environment = {**environment, "MATINEE_CACHE": folder}
        start, command = time.perf_counter(), [sys.executable, "-m", "matinee", *arguments.split()]
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"matinee {arguments} failed")
        return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    print(f"Median of {RUNS} runs on {os.cpu_count()} cores, Python {sys.version.split()[0]}")
    print(f"Target: a default kit takes at most 1.6 times as long as in {COMMIT}")
    with tempfile.TemporaryDirectory() as folder:
        released, ours = environments(Path(folder))
        for arguments in (*KITS, *OTHERS):
            for environment in (released, ours):
                measure(arguments, environment)  # which fills the cache
            # The routes take turns, so that a busy minute slows them alike.
            runs = [
                (measure(arguments, released), measure(arguments, ours), measure(arguments, ours, empty_cache=True))
                for _ in range(RUNS)
            ]
            then, now, first = (
                (statistics.median(seconds for seconds, _ in route), max(megabytes for _, megabytes in route))
                for route in zip(*runs, strict=True)
            )
            print(
                f"{COMMIT} {then[0]:.2f} s {then[1]:3.0f} MB, now {now[0]:.2f} s {now[1]:3.0f} MB "
                f"(x{now[0] / then[0]:.2f}), empty cache {first[0]:.2f} s: matinee {arguments}",
                flush=True,
            )


if __name__ == "__main__":
    main()
