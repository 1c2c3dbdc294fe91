"""What a pack has printed, and what a later run must print again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from matinee.base.assets import VERSION
from matinee.base.words import counted
from matinee.printing.layout.imposition import Setup
from matinee.printing.pdf.drawing import Drawn
from matinee.printing.pdf.objects import Page
from matinee.publish.folder import json_in
from matinee.publish.reprint import (
    REPRINT_FILE,
    changed_pages,
    described,
    digests_in,
    page_numbers,
    reprint_pdf,
    sheets_of,
)

PRINTED_FILE = ".printed.json"
_NAMES_SHOWN = 8


class PrintedTable(msgspec.Struct):
    pages: list[str]  # their digests
    fingerprint: str = ""


class Printed(msgspec.Struct):
    """The paper that the last finished run called for. A run that is stopped leaves this as it was."""

    version: str
    tables: dict[str, PrintedTable]  # by code
    desk: list[str] = []
    tickets: dict[str, str] = {}  # a digest for each person
    whole: list[tuple[str, str]] = []  # the code and game of each sitting that has no box, in a pack that has boxes
    # By fingerprint, the stock and sides of each page that a table would have under options that save paper.
    trials: dict[str, list[tuple[str, int]]] = {}

    @property
    def paper(self) -> object:
        """Give what the pages show, to compare with another record's."""
        return {code: table.pages for code, table in self.tables.items()}, self.desk, self.tickets

    def to_json(self) -> bytes:
        return msgspec.json.encode(self, order="sorted")


def printed_in(folder: Path | None) -> Printed | None:
    """Give a folder's record, unless another version of Matinee, whose pages differ anyway, wrote it."""
    try:
        found = folder and msgspec.convert(json_in(folder / PRINTED_FILE), Printed)
    except msgspec.ValidationError:
        return None
    return found if found and found.version == VERSION else None


@dataclass
class Reprint:
    """It gathers a run's changed sheets, and a sentence about each lot. A first run, with no `before`, has none."""

    before: Printed | None
    after: Printed = field(default_factory=lambda: Printed(VERSION, {}))
    _lots: dict[str, tuple[str, list[list[Page]]]] = field(default_factory=dict)

    def is_unchanged(self, code: str, fingerprint: str) -> bool:
        """Say whether a table is as it was printed. If so, its record is kept."""
        if not (self.before and (known := self.before.tables.get(code))) or known.fingerprint != fingerprint:
            return False
        self.after.tables[code] = known
        return True

    def add_table(self, code: str, manifest: Mapping[str, Any], file: bytes | Path) -> None:
        self.after.tables[code] = PrintedTable(digests_in(manifest), manifest["fingerprint"])
        if not self.before:
            return
        known = self.before.tables.get(code)
        if numbers := changed_pages(known.pages if known else (), manifest):
            what = f"reprint {described(numbers, manifest)}" if known else f"all {len(numbers)} of its pages are new"
            data = file if isinstance(file, bytes) else file.read_bytes()
            self._lots[code] = f"{code}: {what}.", sheets_of(data, numbers, manifest)

    def add_desk(self, pages: Sequence[Drawn], titles: Sequence[str]) -> None:
        self.after.desk = [page.digest for page in pages]
        if self.before and (numbers := [n for n, p in enumerate(pages, 1) if p.digest not in self.before.desk]):
            lists = "; ".join(dict.fromkeys(titles[n - 1] for n in numbers))
            said = f"The desk: reprint {page_numbers(numbers)} ({lists})."
            self._lots["The desk"] = said, [[pages[n - 1].page] for n in numbers]

    def changed_tickets(self, keys: Mapping[str, str]) -> list[str]:
        self.after.tickets = dict(keys)
        return [name for name, key in keys.items() if self.before and self.before.tickets.get(name) != key]

    def add_tickets(self, names: Sequence[str], pages: Sequence[Drawn]) -> None:
        who = ", ".join(names) if len(names) <= _NAMES_SHOWN else counted(len(names), "person", "people")
        self._lots["Tickets"] = f"Tickets: print new ones for {who}.", [[page.page] for page in pages]

    @property
    def sheet_count(self) -> int:
        return sum(len(sheets) for _, sheets in self._lots.values())

    def sentences(self, codes: Sequence[str]) -> list[str]:
        said = [self._lots[name][0] for name in self._in_order(codes)]
        if any(len(sheet) == 2 for _, sheets in self._lots.values() for sheet in sheets):
            said.append("Print these two-sided, because some are cards with backs. The others are given blank backs.")
        return said

    def files(self, codes: Sequence[str], setup: Setup) -> dict[str, bytes]:
        """Give reprint.pdf, unless nothing has changed."""
        groups = {name: self._lots[name][1] for name in self._in_order(codes)}
        return {REPRINT_FILE: reprint_pdf(groups, setup)} if groups else {}

    def gone(self, codes: Sequence[str]) -> list[str]:
        return sorted(self.before.tables.keys() - set(codes)) if self.before else []

    def _in_order(self, codes: Sequence[str]) -> list[str]:
        return [name for name in (*codes, "The desk", "Tickets") if name in self._lots]
