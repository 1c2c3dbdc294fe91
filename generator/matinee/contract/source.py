"""The files of a game that is made of data. A kit or an event keeps them, and so needs the game's folder no more."""

from matinee.base.record import Record


class TableFile(Record):
    file: str
    rows: list[tuple[int, list[str]]]  # each with the number that a spreadsheet shows. The first names the columns


class Source(Record):
    texts: dict[str, str]  # game.toml, rules.md and the pictures, by their paths in the folder
    tables: dict[str, TableFile]
    fonts: dict[str, bytes] = {}  # noqa: RUF012 (msgspec copies it)
