"""Printing tables on more than one core.

Python's own pool would fork, which is unsafe beside threads, or run the caller's script again. loky does neither.
"""

import gc
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from functools import cache
from typing import TypeVar

from matinee.base.errors import MachineError
from matinee.kit.roller import Roller
from matinee.printing.press import Press

Task = TypeVar("Task")
Result = TypeVar("Result")
_MOST_WORKERS = 4  # each draws the shared art for itself, so more would gain little
_FEWEST_TASKS = 3  # to a worker
_AHEAD = 3  # tasks that each worker is given at a time
_LONGEST_IDLE = 10  # seconds, after which a worker ends even if its parent was killed


def each(
    work: Callable[[Task, Roller, Press], Result], tasks: Sequence[Task], roller: Roller, press: Press
) -> Iterator[tuple[int, Result]]:
    """Give each task's index and result as it is finished."""
    count = min(_cores(), _MOST_WORKERS, len(tasks) // _FEWEST_TASKS) if len(tasks) >= 2 * _FEWEST_TASKS else 1
    if count < 2:
        yield from ((n, work(task, roller, press)) for n, task in enumerate(tasks))
        return
    from loky import ProcessPoolExecutor

    # This process works too. It starts from the far end, so that each keeps to tasks that are alike.
    pool = ProcessPoolExecutor(count - 1, initializer=_start, timeout=_LONGEST_IDLE)
    waiting, running = deque(enumerate(tasks)), dict[Future[Result], int]()
    try:
        while waiting or running:
            while len(waiting) > 1 and len(running) < _AHEAD * (count - 1):
                n, task = waiting.popleft()
                running[pool.submit(_do, work, task, type(press))] = n
            if waiting:
                n, task = waiting.pop()
                yield n, work(task, roller, press)
            # Without a time limit, Windows would not notice Ctrl-C.
            for future in wait(running, timeout=0 if waiting else 0.5, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    except BrokenExecutor:
        raise MachineError("A worker was stopped, perhaps for want of memory. Run the command again.") from None
    finally:
        for future in running:
            future.cancel()
        pool.shutdown()


def _cores() -> int:
    if sys.platform == "emscripten" or not sys.executable or getattr(sys, "frozen", False):
        return 1  # there is no interpreter to start
    from loky import cpu_count

    return int(cpu_count())


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports Ctrl-C, once
    gc.set_threshold(100_000)  # as the command does


@cache
def _tools(kind: Callable[[], Press]) -> tuple[Roller, Press]:
    """Give the roller and the press that a worker keeps for all its tasks."""
    return Roller(), kind()


def _do(work: Callable[[Task, Roller, Press], Result], task: Task, kind: Callable[[], Press]) -> Result:
    return work(task, *_tools(kind))
