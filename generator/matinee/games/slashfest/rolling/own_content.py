"""What is wrong between the rows of a Slash-fest content file."""

from collections.abc import Iterator, Sequence

from matinee.base.errors import Doubt, Fault
from matinee.contract.content import ContentRow
from matinee.contract.lists import ContentFormat
from matinee.games.slashfest.rolling.stock import built_in
from matinee.games.slashfest.rolling.tables import Tables


def _check(entries: Sequence[ContentRow], tables: Tables) -> Iterator[Fault]:
    usual = built_in(tables)
    known = {"", *usual, *(entry["name"].casefold() for entry in entries if entry["kind"] == "setting")}
    furnished = {entry["setting"].casefold() for entry in entries if entry["kind"] == "location"}
    for entry in entries:
        homes = ("", entry["name"].casefold())
        if entry["kind"] == "setting" and homes[1] not in usual and furnished.isdisjoint(homes):
            yield Doubt(
                "no location names this setting, so its kit will have only blank location cards.", row=entry.row
            )
        if entry["setting"].casefold() not in known:
            missing = f"there is no setting named {entry['setting']!r}."
            yield Fault(f"{missing} Add a row for it, or clear the cell.", row=entry.row)


CONTENT_FORMAT = ContentFormat(Tables, _check)
