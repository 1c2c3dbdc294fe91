"""A progress bar on standard error. Where that is not a terminal, a long task gets a line at each quarter."""

import sys
from typing import Any

import click


class ProgressBar:
    """It shows one stage at a time, and ends its line when the `with` block does."""

    def __init__(self, *, in_a_log: bool = False) -> None:
        self._in_a_log, self._stage = in_a_log, ""
        self._bar: Any = None
        self._shown: set[tuple[str, int]] = set()

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar:
            self._bar.render_finish()

    def __call__(self, stage: str, done: int, steps: int) -> None:
        if sys.stderr.isatty():
            if stage != self._stage:
                self.__exit__()
                self._stage, self._bar = stage, click.progressbar(length=100, label=stage, file=sys.stderr)
            self._bar.update(100 * done // steps - self._bar.pos)
            self._bar.render_progress()
        elif self._in_a_log and (quarter := 4 * done // steps) and (stage, quarter) not in self._shown:
            self._shown.add((stage, quarter))
            click.echo(f"{stage}: {25 * quarter}%", err=True)
