"""The steps between a row and a `SignUp`: an entry is one seat's cells, and a request is what they mean."""

from dataclasses import dataclass, replace

from matinee.convention.signups.result import rows_named
from matinee.convention.signups.sign_up import SignUp
from matinee.convention.signups.statuses import no_seat


@dataclass
class Entry:
    """One seat that a sheet asks for, still as text. Every shape of sheet is read into a list of these."""

    row: int
    values: dict[str, str]  # by field. "out" gives a reason to leave the entry out, and "waiting" holds it back
    others: tuple[tuple[tuple[str, int], str], ...] = ()
    tab: str = ""  # given only when several tabs are read
    source: str = "list"  # or "form", "shop", or "chart" where a row holds several people
    whole_event: bool = False  # the row answers for every slot
    column: int | None = None  # of the seat's own cell, where a row gives several seats

    def get(self, field: str) -> str:
        return self.values.get(field, "")

    def but(self, **values: str) -> "Entry":
        return Entry(self.row, self.values | values, self.others, self.tab, self.source, self.whole_event, self.column)

    def in_column(self, column: int) -> "Entry":
        return replace(self, column=column)

    @property
    def where(self) -> str:
        return rows_named([self.row], self.tab)


@dataclass
class Request:
    entry: Entry
    person: SignUp
    address: str = ""  # its stand-in
    guests: int = 0
    out: str = ""  # why it is left out

    @property
    def withdraws_all(self) -> bool:
        """Tell whether it says that someone is not coming, and names no slot or game that this is limited to."""
        cells = (self.entry.get(field) for field in ("slot", "game", "ticket"))
        return bool(self.out) and all(not cell or no_seat(cell) for cell in cells)
