"""The public function for packs."""

from typing import Any

from matinee.base import seeds
from matinee.base.errors import warn_caller
from matinee.base.files import Location
from matinee.convention.options import PackRequest
from matinee.convention.pack import build_pack, pack_folder
from matinee.printing.press import Press


def pack(
    roster: Location | None = None, *, seed: str | int | None = None, out: Location | None = None, **options: object
) -> dict[str, Any]:
    """Make a convention's pack in the folder `out`, and return what its pack.json holds."""
    request, chosen = PackRequest.parse(options), seeds.given_or_invented(seed)
    packed = build_pack(roster, chosen, pack_folder(chosen, out), request, Press())
    warn_caller(packed.warnings)
    return packed.to_dict()
