"""The public function for printing. It parses what it is given, and has a Press of its own, so any thread may call."""

from pathlib import Path

from matinee.base.errors import warn_caller
from matinee.base.files import Location
from matinee.kit.checking import check_kit
from matinee.kit.roller import Roller
from matinee.kit.saved import Kit
from matinee.printing.press import Press
from matinee.publish.delivery import deliver
from matinee.publish.folder import kit_folder


def render(kit: Kit, out: Location | None = None, **print_options: object) -> Path:
    """Print a kit into the folder `out`, and return that folder."""
    roller = Roller()
    checked = check_kit(kit, roller)
    report = deliver(checked, kit_folder(checked, out), print_options, roller, Press())
    warn_caller(report.warnings)
    return report.pdf.parent
