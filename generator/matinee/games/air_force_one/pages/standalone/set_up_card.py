"""The card that places the four models whose start is rolled."""

from collections.abc import Iterator

from matinee.design.picture import Box, Mark, Shape, Span, Text, circle, label, line, rect
from matinee.games.air_force_one import plan, rules
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.pages import small_plan
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import STYLES, sized
from matinee.games.air_force_one.pages.standalone import turn_words as words
from matinee.games.air_force_one.pages.standalone.furniture import masthead
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.skirmish.profiles import tag

_MASTHEAD, _FILES, _PLAN, _NOTES = Box(3, 3, 186, 119).rows(16.2, 26, ..., 10, gap=3.4)


def set_up_card(rolled: Rolled, box: Box) -> list[Mark]:
    starts = words.starts(rolled.setup)
    spaces = {model: space or rolled.setup.president for model, space in starts.items()}
    frame, drawn = small_plan.shaded(_PLAN, list(spaces.values()))
    lead, clock = _MASTHEAD.trimmed(left=49, right=1.6).columns(106, ...)
    marks = [
        *masthead(_MASTHEAD, "Set-up"),
        label(lead, "Put these four counters on the board.", STYLES["telex"], align="left"),
        label(clock, f"{rules.MINUTES} minutes left", sized("sign", 8), "signal", align="right"),
        *drawn,
    ]
    # From nose to tail, so that the pointers seldom cross.
    models = sorted(spaces, key=lambda model: frame.box(spaces[model]).centre)
    for model, file in zip(models, _FILES.even_columns(len(models), gap=2), strict=True):
        spot = frame.box(spaces[model]).centre
        marks += _file(model, starts[model], file)
        marks.append(Shape(line([(file.centre[0], file.bottom), spot]), stroke="signal", weight=0.5))
        marks.append(Shape(circle(*spot, 1.4), "ink"))
    notes = {"The rest. ": words.GHOSTS, "The cards. ": words.HOW_TO_READ}
    for (title, note), column in zip(notes.items(), _NOTES.columns(70, ..., gap=6), strict=True):
        marks.append(Text(column, (Span(title, STYLES["card-strong"]), Span(note, STYLES["card"]))))
    return marks


def _file(model: Model, space: str | None, box: Box) -> Iterator[Mark]:
    photo, details = box.inset(1.4).columns(16, ..., gap=1.4)
    name = f"Ninja {tag(model)}" if model.role == "Ninja" else model.role
    spans = [
        Span(name, STYLES["sign"], "signal"),
        Span(space or "On the President’s head", sized("card-strong", 10, 8), gap=0.8),
    ]
    if space:
        spans.append(Span(plan.DECKS[plan.SPACES[space].deck], STYLES["card-aside"], "soft", gap=0.6))
    yield Shape(rect(box), "paper", "ink", 0.35)
    yield Shape(rect(photo), "mist")
    yield figure(model.role, photo.centre[0], photo.bottom - 3, 17)
    yield Text(details, tuple(spans), valign="middle")
