"""The likely fields of a list's columns, while they are being judged."""

from matinee.convention.signups.sheet_map import Column, People

NAMES = "name first last"


class Fields:
    """Each column has one field, or several if it is a question. Those in `chosen` are the organiser's, and stay."""

    def __init__(self, people: People, chosen: dict[int, str]) -> None:
        self.people, self.chosen = people, chosen
        self._likely = [[chosen.get(column.index, "ignore")] for column in people.columns]

    def of(self, column: Column) -> list[str]:
        return self._likely[column.index]

    def give(self, columns: list[Column], fields: str) -> None:
        for column in columns:
            if column.index not in self.chosen:
                self._likely[column.index] = fields.split()

    def having(self, fields: str, traits: str = "") -> list[Column]:
        """List the columns that have one of some fields, and some traits. The surest is first."""
        columns = [each for each in self.people.columns if self.of(each)[0] in fields.split() and each.has(traits)]
        return sorted(columns, key=self._doubt)

    def _doubt(self, column: Column) -> tuple[object, ...]:
        is_second = column.has("buyer|system|harmless") or (self.of(column)[0] == "game" and column.has("-games"))
        return column.index not in self.chosen, len(self.of(column)), is_second, column.has("-known")
