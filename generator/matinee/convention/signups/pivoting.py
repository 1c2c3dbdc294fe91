"""Giving each person one row, in a tab that has a row for each answer or a column for each person."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from matinee.base.errors import MatineeError
from matinee.convention.signups.cells import HEADS, kind_of
from matinee.convention.signups.headings import is_a_heading
from matinee.convention.signups.sheet_map import SAMPLED, SEARCHED
from matinee.convention.signups.vocabulary import Catalogue, words_in
from matinee.spreadsheets import Row, Tab
from matinee.spreadsheets.grid import MOST_COLUMNS, TooLarge, trimmed

_MOST_QUESTIONS = 30
_NOTES = "Notes"


def pivoted(tab: Tab, catalogue: Catalogue) -> Tab:
    new = _upright(_from_answers(_from_cards(tab, catalogue)), catalogue)
    marked = sorted({*tab.hidden, *tab.struck, *tab.comments, *(row for row, _ in (*tab.unsaved, *tab.partly_struck))})
    if marked and new is not tab:  # a mark would end up on somebody else's cell
        raise MatineeError(
            f"Row {marked[0]} is hidden, struck through, commented on or an unsaved formula. Matinee can read that "
            "only in a sheet that has one row for each person. Remove the mark, or give each person one row."
        )
    return new


def _from_cards(tab: Tab, catalogue: Catalogue) -> Tab:
    """Make a list of lines such as "Name: Ada Lo" and "Game: Snakes". A line with no label is a note."""
    labels = [_labelled(row)[0] for row in tab.rows[:SAMPLED]]
    names = [label for label in labels if words_in(label).means("name")]
    if not names[1:]:
        return tab
    start = min(labels.index(each) for each in labels if each in names or (labels.count(each) > 1 and each != _NOTES))
    cards = [Row(row.number, _labelled(row)) for row in tab.rows[start:]]
    header, *rows = _widened(Row(cards[0].number, ["", ""]), cards, 0)
    unclear = [row for row in cards if row.cell(0) == _NOTES and is_a_heading(row.cell(1), catalogue)]
    firsts = {row.number for row in cards if row.cell(0) == labels[start]}
    unclear += [row for row in rows if row.number not in firsts or f"{names[0]}:" in "".join(row.cells)]
    if unclear:
        raise MatineeError(f"It is not clear whom row {unclear[0].number} is about. Give each person one row.")
    return tab._replace(rows=[*tab.rows[:start], header, *rows])


def _labelled(row: Row) -> list[str]:
    label, colon, answer = (line := ", ".join(row.cells)).partition(":")
    return [label.strip(), answer.strip(", ")] if colon and not re.search(r",|\d$", label) else [_NOTES, line]


def _from_answers(tab: Tab) -> Tab:
    """Make a list with a row for each person of one that has a row for each answer."""
    for n, header in enumerate(tab.rows[:SEARCHED]):
        for at, (one, other) in enumerate(pairwise(map(words_in, header.cells))):
            is_a_pair = one.means("prompt") and other.means("reply")
            if is_a_pair and 1 < len({row.cell(at) for row in tab.rows[n + 1 :]}) <= _MOST_QUESTIONS:
                return tab._replace(rows=[*tab.rows[:n], *_widened(header, tab.rows[n + 1 :], at)])
    return tab


def _widened(header: Row, rows: Sequence[Row], at: int) -> Iterator[Row]:
    """Give a column to each question in the column `at`. A question that is answered again starts a new row."""
    others = [n for n in range(len(header.cells)) if n not in (at, at + 1)]
    headings = {n: words_in(header.cells[n]) for n in others}
    telling = [n for n, said in headings.items() if not (said.has("stamp") or said.only("number"))]
    people, latest = list[tuple[Row, dict[str, str]]](), dict[tuple[str, ...], dict[str, str]]()
    for row in rows:
        who, question, answer = tuple(map(row.cell, telling)), row.cell(at), row.cell(at + 1)
        if who not in latest or (question in latest[who] and question != _NOTES):
            latest[who] = {}
            people.append((row, latest[who]))
        latest[who][question] = f"{latest[who].get(question, '')} {answer}".strip()
    questions = list(dict.fromkeys(row.cell(at) for row in rows))
    if len(questions) > MOST_COLUMNS:
        raise TooLarge
    yield Row(header.number, trimmed([*map(header.cell, others), *questions]))
    for row, own in people:
        yield Row(row.number, trimmed([*map(row.cell, others), *(own.get(each, "") for each in questions)]))


def _upright(tab: Tab, catalogue: Catalogue) -> Tab:
    """Turn a grid round if its names run along the top, and its slots or headings down the side."""
    top, *rows = tab.rows
    if not rows or len(rows) > 30 or top.filled < 4:
        return tab
    names = [cell for cell in top.cells[1:] if kind_of(cell, catalogue) == "names"]
    names = [name for name in names if not catalogue.read(name).means(HEADS)]
    has_headings = sum(catalogue.read(row.cell(0)).means(HEADS) for row in (top, *rows)) > 2
    if 4 * len(names) <= 3 * len(top.cells[1:]) or not (has_headings or kind_of(rows[0].cell(0), catalogue) == "times"):
        return tab
    if any(" " in cell and kind_of(cell, catalogue) == "names" for cell in rows[0].cells):  # the names run down
        return tab
    columns = ([row.cell(n) for row in tab.rows] for n in range(len(top.cells)))
    first, *people = columns
    return tab._replace(rows=[Row(top.number, trimmed(cells)) for cells in (["Name", *first[1:]], *people)])
