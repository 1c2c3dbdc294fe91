import csv
import io

import openpyxl

from matinee.base.errors import spell
from matinee.base.files import Upload
from matinee.convention.desk.merging import faults_of
from matinee.convention.pack.opening import new_event
from matinee.convention.signups.guess import Directions
from matinee.convention.signups.reading import read_roster
from tests.support import DATA

SIGN_UPS = DATA / "sign-ups"
SHORT = {"snakes": "S", "slashfest": "F", "air-force-one": "A", None: "any"}


def read(sheet, /, **options):
    """Read a file from the examples, or text with "|" between its cells, or a workbook's bytes."""
    if isinstance(sheet, str) and "\n" in sheet:
        sheet = saved_as(rows_of(sheet))
    how = Directions(options.pop("overrules", {}), **options)
    roster = read_roster(Upload("sheet", sheet) if isinstance(sheet, bytes) else SIGN_UPS / sheet, new_event("x"), how)
    roster.faults = faults_of(roster, new_event("x"))
    return roster


def answered(sheet, *answers, **options):
    """Read a sheet, giving these answers to its questions in turn. With none, give the likeliest to each."""
    given, left = {}, list(answers)
    while (roster := read(sheet, answer=given, **options)).questions:
        question = roster.questions[0]
        assert question.id not in given, question.text
        given[question.id] = left.pop(0) if answers else question.replies[0].value
    assert left == []
    return roster


def rows_of(text):
    return [[cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()]


def saved_as(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(**tabs):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, text in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows_of(text):
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def seats(roster):
    """Sum up each request in a line, such as "Ada/Sat 10am/S>F/gm"."""
    problems = [spell(str(fault)) for fault in roster.faults] + [question.text for question in roster.questions]
    assert not problems, problems
    return "; ".join(
        "/".join(
            filter(
                None,
                (
                    p.name,
                    p.slot,
                    ">".join(SHORT.get(game, game) for game in (p.game, *p.fallbacks)),
                    *(f"not {SHORT[game]}" for game in p.refuses),
                    p.table and f"#{p.table}",
                    *(flag for flag in ("gm", "volunteer", "waitlisted") if getattr(p, flag)),
                    *(f"with {name}" for name in p.together),
                    *(f"apart {name}" for name in p.apart),
                ),
            )
        )
        for p in roster.people
    )
