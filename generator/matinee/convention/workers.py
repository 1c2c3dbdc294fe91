"""Printing tables on more than one core. Workers only compute, so one that is orphaned can harm no file."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from matinee.base.errors import MachineError

T = TypeVar("T")
_MOST_WORKERS = 4  # each lays the sheets out for itself, so more would gain little
_FEWEST_JOBS = 3  # to a worker


def each(work: Callable[[int], T], count: int) -> Iterator[tuple[int, T]]:
    """work(n) for every n, in the order finished. Workers start from both ends, so like jobs should be neighbours."""
    # Elsewhere a new process would run the caller's script again, and a fork is unsafe beside threads.
    can_fork = (
        sys.platform == "linux" and threading.active_count() == 1 and not multiprocessing.current_process().daemon
    )
    workers = min(len(os.sched_getaffinity(0)), _MOST_WORKERS, count // _FEWEST_JOBS) if can_fork else 1
    if workers < 2:
        yield from ((n, work(n)) for n in range(count))
        return
    context, waiting = multiprocessing.get_context("fork"), deque(range(count))
    takers: dict[Any, Callable[[], int]] = {}
    processes = []
    try:
        for number in range(workers):
            ours, theirs = context.Pipe()
            takers[ours] = waiting.pop if number % 2 else waiting.popleft
            processes.append(context.Process(target=_serve, args=(work, theirs, list(takers)), daemon=True))
            processes[-1].start()
            theirs.close()
            ours.send(takers[ours]())
        for _ in range(count):
            line: Any = wait(list(takers))[0]
            try:
                n, result = line.recv()
            except (EOFError, ConnectionError):
                raise MachineError("A worker was stopped, perhaps for want of memory. Run the command again.") from None
            if isinstance(result, Exception):
                raise result
            if waiting:
                line.send(takers[line]())
            yield n, result
    finally:
        for process in processes:
            process.kill()
            process.join()
        for line in takers:
            line.close()


def _serve(work: Callable[[int], object], line: Connection, inherited: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports Ctrl-C, once
    for other in inherited:  # or the line would stay open when the parent dies
        other.close()
    with suppress(EOFError, ConnectionError):
        while True:
            n = line.recv()
            try:
                result = work(n)
            except Exception as error:
                result = error
            line.send((n, result))
