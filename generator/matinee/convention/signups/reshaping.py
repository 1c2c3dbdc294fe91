"""Turning a tab that was typed in an unusual shape into a plain list or chart."""

import re

from matinee.convention.signups.cells import kind_of
from matinee.convention.signups.headings import AFTER_A_NAME, names_a_place, starts_with_a_name
from matinee.convention.signups.interview import Interview
from matinee.convention.signups.result import Roster
from matinee.convention.signups.sheet_map import SAMPLED
from matinee.convention.signups.times import TITLE
from matinee.convention.signups.vocabulary import Catalogue
from matinee.spreadsheets import Row, Tab


def reshaped(tab: Tab, catalogue: Catalogue, interview: Interview, roster: Roster) -> Tab:
    return _in_columns(tab, catalogue) or _with_plain_headings(_upright(tab, catalogue), catalogue, interview, roster)


def _in_columns(tab: Tab, catalogue: Catalogue) -> Tab | None:
    """Give two columns to a list that was pasted from a chat, where most lines are like "Ada Lo - Snakes"."""
    if any(row.cells[1:] for row in tab.rows):
        return None
    sample = [_name_and_wish(row.cell(0), catalogue) for row in tab.rows[:SAMPLED]]
    if 2 * sum(len(cells) == 2 for cells in sample) <= len(sample):
        return None
    return tab._replace(rows=[Row(row.number, _name_and_wish(row.cell(0), catalogue)) for row in tab.rows])


def _name_and_wish(line: str, catalogue: Catalogue) -> list[str]:
    """Part a name from a game or a time, whichever is first. Any other line stays whole."""
    masked, titles = catalogue.masked(line.replace(TITLE, " "))
    parts = re.split(r" [-–—] |: | (?=[(].*[)]$)", line, maxsplit=1)
    if not parts[1:] and masked.endswith(f" {TITLE}") and not titles[1:]:
        parts = [masked[:-1].strip(), titles[0][1]]
    if not parts[1:]:
        return [line, "Choice"] if catalogue.read(line).means("name|person") else [line]  # the header needs two cells
    name, wish = sorted(parts, key=lambda part: catalogue.read(part).is_a_place)
    said = catalogue.read(wish := re.sub(r"^[(](.*)[)]$", r"\1", wish))
    if names_a_place(name, catalogue) or catalogue.read(name).has("gm") or not said.is_a_place:
        return [line]
    if said.slot and said.rest and not said.games:  # a slot is printed, so other words stay beside the name
        return [f"{name} - {said.rest}", said.slot]
    return [name, wish]


def _with_plain_headings(tab: Tab, catalogue: Catalogue, interview: Interview, roster: Roster) -> Tab:
    """Ask about cells such as "Camp Blood: Slash-fest" with no other data in their row. A heading keeps its game."""

    def settled(cell: str, row: Row) -> str:
        if not starts_with_a_name(cell, catalogue):
            return cell
        answer, doubt = interview.ask("heading", cell, first="person" if "(" in cell else "")
        roster.ask(doubt, row.number)
        return cell if answer == "person" else AFTER_A_NAME.split(cell, maxsplit=1)[1].strip(" )")

    rows, start = list(tab.rows), next((n for n, row in enumerate(tab.rows) if row.filled > 1), 0)  # past any titles
    for n, row in enumerate(rows[start:], start):
        if all(AFTER_A_NAME.search(cell) and catalogue.read(cell).games for cell in row.cells if cell):
            rows[n] = Row(row.number, [settled(cell, row) for cell in row.cells])
    return tab._replace(rows=rows)


def _upright(tab: Tab, catalogue: Catalogue) -> Tab:
    """Turn a grid round if its names run along the top, and its slots down the side."""
    top, *rows = tab.rows
    if not rows or len(rows) > 30 or top.filled < 4 or tab.hidden or tab.struck or tab.comments:
        return tab
    names = [cell for cell in top.cells[1:] if kind_of(cell, catalogue) == "names"]
    if 4 * len(names) <= 3 * len(top.cells[1:]) or kind_of(rows[0].cell(0), catalogue) != "times":
        return tab
    columns = ([row.cell(n) for row in tab.rows] for n in range(len(top.cells)))
    first, *people = columns
    return tab._replace(rows=[Row(top.number, cells) for cells in (["Name", *first[1:]], *people)])
