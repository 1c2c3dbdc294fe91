"""A header of two rows, such as days above their times. A heading in the upper row may span several columns."""

from collections.abc import Sequence

from matinee.convention.signups.answers import names_a_game
from matinee.convention.signups.columns import claim
from matinee.convention.signups.times import is_time
from matinee.spreadsheets import Row

_ANSWER_KINDS = ("Response", "Open-Ended Response")  # SurveyMonkey puts these, or the options, under its questions


def with_one_header_row(rows: Sequence[Row], start: int) -> tuple[Sequence[Row], int]:
    """Join the header at `start` to the row above or below, if they belong together. Give the rows, and its index."""
    for top in (start - 1, start):
        if 0 <= top < len(rows) - 1 and (joined := _joined(rows[top], rows[top + 1])):
            return [*rows[:top], joined, *rows[top + 2 :]], top
    return rows, start


def _joined(upper: Row, lower: Row) -> Row | None:
    if "Open-Ended Response" in lower.cells or (upper.cell(0), lower.cell(0)) == ("Respondent ID", ""):
        return _with_options(upper, lower)
    cells, over, pairs = [], "", 0
    for n in range(max(len(upper.cells), len(lower.cells))):
        above, below = upper.cell(n), lower.cell(n)
        over = above or over
        if (is_time(over) and _is_a_tier(below)) or (names_a_game(over) and is_time(below)):
            cells.append(f"{over} {below}" if is_time(over) and is_time(below) else f"{over} - {below}")
            pairs += 1
        elif above and below and above != below:
            return None
        else:
            cells.append(above or below)
    # A lone time at the left is a title, and a row with no name is not a tier.
    spans = not is_time(upper.cell(0)) and any(claim(cell)[0] in ("name", "first") for cell in cells)
    return Row(lower.number, cells) if pairs > 1 and spans else None


def _with_options(questions: Row, options: Row) -> Row:
    """Head each option's column with its question and the option, as in "Which sessions? [Sunday]"."""
    cells, question = [], ""
    for n in range(max(len(questions.cells), len(options.cells))):
        question, option = questions.cell(n) or question, options.cell(n)
        if claim(option)[0] in ("name", "first", "last"):
            cells.append(option)
        else:
            cells.append(question if option in ("", *_ANSWER_KINDS) else f"{question} [{option}]")
    return Row(options.number, cells)


def _is_a_tier(cell: str) -> bool:
    return is_time(cell) or names_a_game(cell) or "choice" in cell.casefold()
