"""The public function for printing. It parses what it is given, and has a Press of its own, so any thread may call."""

from pathlib import Path

from matinee.base.errors import warn_caller
from matinee.base.files import Location
from matinee.kit.checking import check_kit
from matinee.kit.roller import Roller
from matinee.kit.saved import Kit
from matinee.printing.press import Press
from matinee.publish.build import build_kit
from matinee.publish.folder import kit_folder
from matinee.publish.print_options import PrintOptions


def render(kit: Kit, out: Location | None = None, **print_options: object) -> Path:
    """Print a kit into the folder `out`, and return that folder."""
    roller = Roller()
    checked, options = check_kit(kit, roller), PrintOptions.parse(print_options)
    report = build_kit(checked, kit_folder(checked, out), options, roller, Press())
    warn_caller(report.warnings)
    return report.folder
