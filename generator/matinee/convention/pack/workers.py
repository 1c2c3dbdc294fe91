"""Printing tables on more than one core, in the same way on every system.

A worker is a fresh interpreter that is sent tasks down a pipe. Python's multiprocessing would either fork, which is
unsafe beside threads, or run the caller's own script again. Workers only compute, so an orphan can harm no file.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, TypeVar

from matinee.base.errors import MachineError
from matinee.kit.roller import Roller
from matinee.printing.press import Press

Task = TypeVar("Task")
Result = TypeVar("Result")
_MOST_WORKERS = 4  # each draws the shared art for itself, so more would gain little
_FEWEST_TASKS = 3  # to a worker
_START = (
    "import pickle, signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); "  # the parent reports Ctrl-C, once
    "sys.path[:] = pickle.load(sys.stdin.buffer); from matinee.convention.pack.workers import serve; serve()"
)


def each(
    work: Callable[[Task, Roller, Press], Result], tasks: Sequence[Task], roller: Roller, press: Press
) -> Iterator[tuple[int, Result]]:
    """Give each task's index and result as it is finished. Workers start from both ends, so group like tasks."""
    count = min(_cores(), _MOST_WORKERS, len(tasks) // _FEWEST_TASKS)
    if count < 2:
        yield from ((n, work(task, roller, press)) for n, task in enumerate(tasks))
        return
    waiting, workers = deque(range(len(tasks))), [_Worker() for _ in range(count)]
    running: dict[Future[Result], tuple[int, _Worker]] = {}
    with ThreadPoolExecutor(count) as listeners:

        def hand_out(worker: _Worker) -> None:
            if waiting:
                n = waiting.pop() if workers.index(worker) % 2 else waiting.popleft()
                running[listeners.submit(worker.ask, work, tasks[n])] = n, worker

        try:
            for worker in workers:
                hand_out(worker)
            while running:
                # Without a time limit, Windows would not notice Ctrl-C.
                for future in wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done:
                    n, worker = running.pop(future)
                    hand_out(worker)
                    yield n, future.result()
        finally:
            for worker in workers:
                worker.stop()


def _cores() -> int:
    if sys.platform == "emscripten" or not sys.executable or getattr(sys, "frozen", False):
        return 1  # there is no interpreter to start
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    def __init__(self) -> None:
        pipe = subprocess.PIPE
        process: Any = subprocess.Popen([sys.executable, "-P", "-c", _START], stdin=pipe, stdout=pipe)
        self._process: Any = process
        pickle.dump(sys.path, process.stdin)

    def ask(self, work: Callable[[Task, Roller, Press], Result], task: Task) -> Result:
        try:
            pickle.dump((work, task), self._process.stdin)
            self._process.stdin.flush()
            result: Result = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise MachineError("A worker was stopped, perhaps for want of memory. Run the command again.") from None
        if isinstance(result, Exception):
            raise result
        return result

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                pipe.close()


def serve() -> None:
    """Be a worker, until the parent closes the pipe."""
    import gc

    gc.set_threshold(100_000)  # as the command does
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    roller, press = Roller(), Press()
    with suppress(EOFError, OSError):
        while True:
            work, task = pickle.load(sys.stdin.buffer)
            try:
                result = work(task, roller, press)
            except Exception as error:
                result = error
            pickle.dump(result, answers)
            answers.flush()
