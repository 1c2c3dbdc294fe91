"""The run sheet as a drawing: by itself, or as a pocket table's one extra side, whose top folds into a sign."""

from matinee.design.picture import Box, Group, Mark, Shape, Span, Text, circle, label, line, rect
from matinee.publish import run_sheet
from matinee.publish.envelope.signs import sign_face
from matinee.publish.envelope.stationery import BAND, Envelope, head

_FACE = 66  # each slope of the tent. The far one is counted from the paper's edge, so it has less room to print on


def sign_and_run_sheet(envelope: Envelope, box: Box) -> list[Mark]:
    far, near, flat = box.rows(_FACE - 9, _FACE, ...)
    script, notes = flat.trimmed(top=4, bottom=2).rows(..., 40, gap=3)
    face = sign_face(envelope, Box(-box.width / 2, 4, box.width, far.height - 4))
    return [
        Group(face, box.centre[0], far.bottom, turn=180),
        *_fold(envelope, "Fold back, so that the sign faces the room", near),
        *_timings(envelope, near.inset(0, 3)),
        *_fold(envelope, "Fold up, towards you", flat),
        *_script(envelope, script),
        *_notes(envelope, notes),
    ]


def drawn_run_sheet(envelope: Envelope, box: Box) -> list[Mark]:
    band, timings, script, notes = box.rows(BAND + 3, 66, ..., 44, gap=6)
    marks = [*head(envelope, "Run sheet", band), *_timings(envelope, timings)]
    return [*marks, *_script(envelope, script), *_notes(envelope, notes)]


def _fold(envelope: Envelope, advice: str, below: Box) -> list[Mark]:
    left, words, right = below._replace(y=below.y - 2, height=4).columns(..., 1.6 * len(advice) + 4, ...)
    dashes = "".join(line([(side.x, below.y), (side.right, below.y)]) for side in (left, right))
    return [
        Shape(dashes, stroke="soft", weight=0.3, dash=(2, 2)),
        label(words, advice, envelope.style("aside", 9.5), "soft"),
    ]


def _heading(envelope: Envelope, title: str, box: Box) -> list[Mark]:
    return [
        label(box, title, envelope.style("heading", 14), align="left"),
        Shape(line([(box.x, box.bottom), (box.right, box.bottom)]), stroke="ink", weight=0.5),
    ]


def _timings(envelope: Envelope, box: Box) -> list[Mark]:
    table, running = envelope.table, envelope.running
    heading, pace, body = box.rows(6.4, 5.4, ...)
    marks = [
        *_heading(envelope, "Timings", heading),
        *run_sheet.hours(table, envelope.game, heading.trimmed(left=34)),
        label(pace, run_sheet.pace(table, running), envelope.style("aside", 9.5), "soft", "left"),
    ]
    tint = "tint" if "tint" in envelope.game.theme.colours else "bleed"
    times = run_sheet.timetable(running.stages, table.minutes)
    for n, ((start, stage), row) in enumerate(zip(times, body.even_rows(len(times)), strict=True)):
        time, title, words = row.inset(1.6, 0).columns(15, 27, ...)
        marks += [
            Shape(rect(row), None if n % 2 else tint),
            label(time, run_sheet.clock_time(table, start), envelope.style("heading", 12), align="left"),
            label(title, stage.title, envelope.style("strong", 10), align="left"),
            label(words, stage.words, envelope.style("body", 10), align="left"),
        ]
    return marks


def _script(envelope: Envelope, box: Box) -> list[Mark]:
    heading, body = box.rows(6.4, ..., gap=1)
    script, (fill, colour) = envelope.running.script, envelope.guide.accent
    marks = _heading(envelope, "Teach it in five minutes", heading)
    for n, ((_, say), row) in enumerate(
        zip(script, body.rows(*[min(body.height / len(script), 24)] * len(script)), strict=True), 1
    ):
        number, words = row.columns(8, ..., gap=4)
        marks += [
            Shape(circle(*number.centre, 3.8), fill, "ink", 0.3),
            label(number, str(n), envelope.style("strong", 12), colour),
            label(words, f"“{say}”", envelope.style("roomy", 11.5), align="left"),
        ]
    return marks


def _notes(envelope: Envelope, box: Box) -> list[Mark]:
    running = envelope.running
    notes = {
        "Content notes": running.notes,
        "Pausing": run_sheet.PAUSING,
        "One player more": running.one_more,
        "One player fewer": running.one_fewer,
    }
    cells = [cell for row in box.inset(4, 1.6).rows(..., 15) for cell in row.even_columns(2, gap=6)]
    marks: list[Mark] = [Shape(rect(box, 2), stroke="ink", weight=0.4)]
    for (title, words), cell in zip(notes.items(), cells, strict=True):
        spans = Span(title, envelope.style("heading", 12)), Span(words, envelope.style("body", 9.5, 6.5), gap=0)
        marks.append(Text(cell, spans, field=title))
    return marks
