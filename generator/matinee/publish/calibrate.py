"""Writing the printer test sheet."""

import os
from collections.abc import Mapping

from matinee.publish.folder import destination, write_alone
from matinee.publish.print_options import BACK_OFFSET, FLIP, FORCE, PAPER, printer_setting, read_print_options

CALIBRATE_OPTIONS = (PAPER, FLIP, BACK_OFFSET, FORCE)


def calibrate(out: str | os.PathLike[str] | None, given: Mapping[str, object]) -> tuple[os.PathLike[str], str]:
    """The file written, and how to print it."""
    from matinee.printing.press import run_calibration

    options, setup = read_print_options({**given, "backs": "duplex"})
    moved = "_{:g}_{:g}".format(*setup.back_offset) if any(setup.back_offset) else ""
    file = destination(out, "calibration") / f"calibration-{options['paper']}-{setup.flip}{moved}.pdf"
    write_alone(file, run_calibration(setup), force=options["force"])
    return file, printer_setting(setup)
