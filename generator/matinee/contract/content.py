"""Your own content: the entries that a file has brought, as rows."""

from collections.abc import Mapping

from msgspec import UNSET, UnsetType

from matinee.base.record import Record

Cells = Mapping[str, str]  # a row by column, `kind` among them, without its blanks


class ContentRow(Record):
    row: int
    cells: dict[str, str]
    file: str | UnsetType = UNSET  # only where a kit has the entries of several files

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def parts(self, column: str) -> list[str]:
        return [part.strip() for part in self[column].split(";") if part.strip()]


class ContentFile(Record):
    """The `content` of a kit.json, which keeps the entries so that a reroll needs no file."""

    file: str
    entries: list[ContentRow]

    def file_of(self, entry: ContentRow) -> str:
        return entry.file or self.file

    def joined(self, new: "ContentFile") -> "ContentFile":
        """Add another file's entries. A file that has the same name as an earlier one is a new version of it."""
        kept = [each for each in self.entries if self.file_of(each) != new.file]
        repeated = {frozenset(entry.cells.items()) for entry in new.entries}
        kept = [each for each in kept if frozenset(each.cells.items()) not in repeated]
        if not kept:
            return new
        entries = [ContentRow(each.row, each.cells, self.file_of(each)) for each in kept]
        entries += [ContentRow(each.row, each.cells, new.file) for each in new.entries]
        return ContentFile(", ".join(dict.fromkeys(map(self.file_of, entries))), entries)
