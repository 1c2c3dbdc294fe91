"""The public function for packs."""

from typing import Any

from matinee.base.errors import warn_caller
from matinee.base.files import Location
from matinee.convention.pack.build import plan_of
from matinee.convention.pack.order import place_order
from matinee.convention.pack.run import build_pack
from matinee.printing.press import Press


def pack(
    roster: Location | None = None, *, seed: str | int | None = None, out: Location | None = None, **options: object
) -> dict[str, Any]:
    """Make a convention's pack in the folder `out`, and return what its pack.json holds."""
    packed = build_pack(place_order(roster, seed, out, options), Press())
    warn_caller(packed.warnings)
    return plan_of(packed.review)
