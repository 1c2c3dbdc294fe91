"""Parting a list from what stands beside it beyond an empty column, such as a waiting list or a tally of games."""

from collections import Counter
from itertools import groupby

from matinee.convention.signups.cells import commonest_kind
from matinee.convention.signups.headings import Under
from matinee.convention.signups.sheet_map import SAMPLED, Heading
from matinee.convention.signups.vocabulary import Catalogue
from matinee.spreadsheets import Row, Tab
from matinee.spreadsheets.grid import trimmed


def side_lists(tab: Tab, start: int, catalogue: Catalogue) -> list[tuple[Tab, Under]]:
    """Give each list a tab with the others blanked, and its heading. Give none if the columns are all one list's.

    `start` is the index of the header's row.
    """
    header, rows = tab.rows[start], tab.rows[start + 1 : start + SAMPLED]
    used = {n for row in (header, *rows) for n, cell in enumerate(row.cells) if cell}
    blocks = [list(run) for is_used, run in groupby(range(max(used) + 1), used.__contains__) if is_used]

    def kind(column: int) -> str:
        return commonest_kind(Counter(filter(None, (row.cell(column) for row in rows))), catalogue)

    def is_its_own(column: int) -> bool:
        """Say whether a column is filled from the top with different things, as one about each row seldom is."""
        cells = [row.cell(column) for row in rows if row.cell(column)]
        return len({*cells}) == len(cells) and all(row.cell(column) for row in rows[: len(cells)])

    def heads_people(column: int) -> bool:
        is_a_heading = catalogue.read(header.cell(column)).means("waiting|out|gm|stands|attending")
        are_names = kind(column) == "names" and not any(catalogue.read(row.cell(column)).slot for row in rows)
        return is_a_heading and are_names and is_its_own(column)

    def is_a_tally(block: list[int]) -> bool:
        is_short = is_its_own(block[0]) and not rows[-1].cell(block[0])
        return is_short and [*map(kind, block)] in (["games", "numbers"], ["times", "numbers"])

    lists_tables = any(cell.endswith("2") and catalogue.read(cell).means("person", "digits") for cell in header.cells)
    if lists_tables or not rows:  # each table's row has its own reserves
        return []
    lists = [block for block in blocks[1:] if heads_people(block[0])]
    if not (apart := {n for block in blocks[1:] if block in lists or is_a_tally(block) for n in block}):
        return []
    main = [n for n in range(max(len(row.cells) for row in tab.rows)) if n not in apart]
    return [
        _only(tab, start, columns, header.cell(first) if heads_people(first) else "")
        for first, columns in ((blocks[0][0], main), *((block[0], block) for block in lists))
    ]


def _only(tab: Tab, start: int, columns: list[int], heading: str) -> tuple[Tab, Under]:
    """Keep some columns, and the titles above the header. A heading over the names gives way to "Name"."""
    rows = tab.rows[:start]
    for row in tab.rows[start:]:
        cells = [cell if n in columns else "" for n, cell in enumerate(row.cells)]
        if heading and row is tab.rows[start]:
            cells[cells.index(heading)] = "Name"
        rows.append(Row(row.number, trimmed(cells)))
    return tab._replace(rows=rows), (Heading("heading", heading),) if heading else ()
