"""Writing the printer test sheet."""

from dataclasses import replace
from pathlib import Path

from matinee.base.files import Location, destination, write_alone
from matinee.printing.layout.imposition import Setup
from matinee.printing.pages import calibration
from matinee.printing.pdf.binding import bind
from matinee.printing.press import Press
from matinee.publish.print_options import PrintOptions

_TITLE = "Matinee printer test"


def calibration_setup(options: PrintOptions) -> Setup:
    return replace(options.setup(), backs="duplex")


def calibration_sheet(options: PrintOptions, press: Press) -> bytes:
    setup = calibration_setup(options)
    return bind(
        press.paint(press.draw_loose(calibration.sides(setup, options.spell), calibration.PALETTE, _TITLE, setup)),
        _TITLE,
        setup,
        {},
    )


def write_calibration(out: Location | None, options: PrintOptions, press: Press) -> Path:
    moved = "_{:g}_{:g}".format(*options.back_offset) if any(options.back_offset) else ""
    file = destination(out, "calibration") / f"calibration-{options.paper}-{options.flip}{moved}.pdf"
    write_alone(file, calibration_sheet(options, press), force=options.force)
    return file
