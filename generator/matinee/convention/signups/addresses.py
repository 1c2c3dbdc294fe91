"""E-mail addresses are swapped for numbered stand-ins as a sheet is opened, so no later step can write one."""

import re
from collections.abc import Sequence

from matinee.spreadsheets import Row, Tab

STAND_IN = re.compile(r"\[address \d+\]")
_ADDRESS = re.compile(r"[\w.+'%-]{1,64}@[\w.-]{1,200}\.[^\W\d_]{2,}")


def without_addresses(tabs: Sequence[Tab], numbers: dict[str, int]) -> list[Tab]:
    def stand_in(found: re.Match[str]) -> str:
        return f"[address {numbers.setdefault(found[0].casefold(), len(numbers) + 1)}]"

    def hidden(texts: Sequence[str]) -> list[str]:
        return [_ADDRESS.sub(stand_in, text) if "@" in text else text for text in texts]

    return [
        tab._replace(
            name=hidden([tab.name])[0],
            rows=[Row(row.number, hidden(row.cells)) for row in tab.rows],
            doubts=hidden(tab.doubts),
            lines={hidden([cell])[0]: hidden(lines) for cell, lines in tab.lines.items()},
        )
        for tab in tabs
    ]
