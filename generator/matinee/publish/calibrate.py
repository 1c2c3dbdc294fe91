"""Writing the printer test sheet."""

from dataclasses import replace
from pathlib import Path

from matinee.base.files import Location, destination, write_alone
from matinee.printing.layout.imposition import Setup
from matinee.printing.pages import calibration
from matinee.printing.pdf.binding import bind
from matinee.printing.press import Press, pages_of
from matinee.publish.print_options import PrintOptions

_TITLE = "Matinee printer test"


def calibration_setup(options: PrintOptions) -> Setup:
    return replace(options.setup(), backs="duplex")


def calibration_sheet(setup: Setup, press: Press) -> bytes:
    return bind(
        pages_of(press.draw_loose(calibration.sides(setup), calibration.PALETTE, _TITLE, setup)), _TITLE, setup, {}
    )


def write_calibration(out: Location | None, options: PrintOptions, press: Press) -> Path:
    moved = "_{:g}_{:g}".format(*options.back_offset) if any(options.back_offset) else ""
    file = destination(out, "calibration") / f"calibration-{options.paper}-{options.flip}{moved}.pdf"
    write_alone(file, calibration_sheet(calibration_setup(options), press), force=options.force)
    return file
