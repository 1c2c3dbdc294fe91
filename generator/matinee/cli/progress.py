"""A progress bar on standard error. Where that is not a terminal, a line at each quarter."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    bars: list[Any] = []
    quarters = {0}

    def show(done: int, steps: int) -> None:
        if sys.stderr.isatty():
            bars.extend(
                [] if bars else [stack.enter_context(click.progressbar(length=100, label=title, file=sys.stderr))]
            )
            bars[0].update(100 * done // steps - bars[0].pos)
        elif (quarter := 4 * done // steps) not in quarters:
            quarters.add(quarter)
            click.echo(f"{title}: {25 * quarter}%", err=True)

    with ExitStack() as stack:
        yield show
