"""The standalone game's cards: the set-up, and the opponent's turns, ready rolled."""

from functools import partial

from matinee.design.picture import Box, Mark, Shape, Span, Text, icon, label, rect
from matinee.design.pieces import Cutouts
from matinee.games.air_force_one import rules, skirmish
from matinee.games.air_force_one.pages import wording
from matinee.games.air_force_one.pages.art.figures import figure
from matinee.games.air_force_one.pages.look import sized
from matinee.games.air_force_one.pages.standalone import card_words as words
from matinee.games.air_force_one.records import Rolled

_SIZE = 96, 85
_BAND, _BULLETIN, _BODY, _FOOT = Box(3, 3, 90, 80).rows(8.4, 9, ..., 5, gap=0.4)
_IMPRINT = Box(57, 79.4, 36, 3)
_TEXT, _STRONG, _TELEX = sized("card", 9.5), sized("card-strong", 9.5), sized("telex", 9.5)
_ROWS = {"radio-handheld": 13.4, "snake": 8.2, "weather-windy": 8.2}  # the President has the rest


def masthead(box: Box, title: str, width: float, size: float) -> list[Mark]:
    """Draw a band with its title on a slanted tab, `width` wide."""
    return [
        Shape(rect(box), "tint", "ink", 0.35),
        Shape(f"M{box.x} {box.y}h{width}l{-box.height / 3} {box.height}H{box.x}z", "band", "ink", 0.35),
        label(box._replace(x=box.x + 2, width=width - 5), title, sized("title", size), "on-band", align="left"),
    ]


def rule(across: Box, y: float, colour: str = "rule", weight: float = 0.2) -> Shape:
    return Shape(f"M{across.x} {y}h{across.width}", stroke=colour, weight=weight)


def _top(title: str, clock: str, message: str) -> list[Mark]:
    return [
        *masthead(_BAND, title, 36, 15),
        label(_BAND.trimmed(left=38, right=2), clock, sized("sign", 9.5), "signal", align="right"),
        label(_BULLETIN, message, _TELEX, "slate", align="left", field="bulletin"),
    ]


def _set_up(rolled: Rolled, box: Box) -> list[Mark]:
    marks, starts = _top("Set-up", f"{rules.MINUTES} minutes left", words.SET_UP), words.starts(rolled)
    *rows, rest = _BODY.rows(*[11.4] * len(starts), ...)
    for (name, space), row in zip(starts.items(), rows, strict=True):
        picture, who, where = row.columns(11, 25, ...)
        marks += [
            rule(row, row.y),
            figure(name.split()[0], picture.centre[0] - 1, row.bottom - 0.9, 9.6),
            label(who, name, sized("sign", 9.5), "signal", align="left"),
            label(where, space, _STRONG, align="left"),
        ]
    return [*marks, rule(rest, rest.y), label(rest, words.THE_REST, _TEXT, align="left")]


def _turn(rolled: Rolled, number: int, card: skirmish.Card, box: Box) -> list[Mark]:
    marks = _top(f"Turn {number}", wording.clock(number), wording.bulletin(rolled.turns[number - 1]))
    steps, act = words.steps(card), rolled.acts[card.act - 1]
    for step, row in zip(steps, _BODY.rows(*(_ROWS.get(step.icon, ...) for step in steps)), strict=True):
        spans = [Span(step.before, _TEXT), Span(step.bold, _STRONG), Span(step.after, _TEXT)]
        if step is steps[0]:
            marks.append(Shape(rect(row), "mist"))
        if step is steps[-1]:
            spans += [
                Span(f"{act.title}. " if act.title[-1].isalnum() else f"{act.title} ", _STRONG, "signal", gap=0.6),
                Span(act.text, sized("card-aside", 9.5), "soft"),
                Span(words.EFFECTS[card.act_name], _STRONG, gap=0.6),
            ]
        marks += [
            rule(row, row.y),
            icon(step.icon, row.x + 3.4, row.centre[1], 5.4, "slate"),
            Text(row.trimmed(left=7.6), tuple(spans), valign="middle", field=f"acts/{card.act}"),
        ]
    return [*marks, rule(_FOOT, _FOOT.y), label(_FOOT._replace(width=54), words.DODGE, _STRONG, "signal", "left")]


def cards(rolled: Rolled) -> Cutouts:
    turns = (partial(_turn, rolled, number, card) for number, card in enumerate(skirmish.cards(rolled), 1))
    titles = ["Set-up", *(f"Turn {n}" for n in range(1, len(rolled.turns) + 1))]
    return Cutouts("Card", [partial(_set_up, rolled), *turns], _SIZE, _IMPRINT, titles=titles)
