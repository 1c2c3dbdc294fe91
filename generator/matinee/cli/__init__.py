"""The command line: arguments in, messages out."""

import errno
import gc
import io
import sys
from contextlib import suppress

from matinee.base.errors import MatineeError
from matinee.cli.terminal import say, unwritable

__all__ = ["main"]


def _run() -> None:
    from matinee.cli.commands import matinee  # late, so that the imports too are spared the sweeps

    try:
        matinee(prog_name="matinee", windows_expand_args=False)  # it would change a seed such as ca$$h or *
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        raise unwritable(error) from None  # click writes the help itself


def main() -> None:
    gc.set_threshold(100_000)  # layout makes many small objects that all stay alive; sweeping them is wasted time
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an old terminal shows an escape, not a traceback
    try:
        _run()
    except MatineeError as error:
        with suppress(MatineeError):  # standard error may be full as well
            say(f"Error: {error}", err=True)
        sys.exit(error.exit_status)
    finally:
        gc.freeze()  # and so is a last sweep on the way out
