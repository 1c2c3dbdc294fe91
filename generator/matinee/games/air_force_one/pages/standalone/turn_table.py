"""The pocket kit's turn table, which holds the set-up and all the turn cards on one page."""

from collections.abc import Iterator
from dataclasses import replace
from types import EllipsisType

from matinee.design.picture import Box, Mark, Shape, Span, Text, label, rect
from matinee.games.air_force_one import plan, rules, skirmish
from matinee.games.air_force_one.pages import wording
from matinee.games.air_force_one.pages.look import STYLES
from matinee.games.air_force_one.pages.standalone import card_words as words
from matinee.games.air_force_one.pages.standalone.cards import masthead, rule
from matinee.games.air_force_one.records import Rolled

_TEXT, _STRONG, _ASIDE = (replace(STYLES[name], leading=1.1, floor=8) for name in ("body", "strong", "aside"))
_HEADINGS: dict[str, float | EllipsisType] = {
    "Turn": 12,
    "Order": 19,
    "Snake": 34,
    "Toupee": 22,
    "President": 23,
    "His act, and the radio": ...,
}


def _space(name: str) -> str:
    return "the Leader" if name == plan.SPECIAL else f"({words.NUMBERS[name]})"


def _row(rolled: Rolled, number: int, card: skirmish.Card, box: Box) -> Iterator[Mark]:
    turn, order, snake, toupee, president, act = box.columns(*_HEADINGS.values())
    yield Shape(rect(box), "mist" if number % 2 else None)
    yield label(turn.trimmed(left=1.4), str(number), STYLES["heading"], "slate", align="left")
    yield label(order, card.order, _STRONG, align="left")
    yield label(snake, f"{card.snake[0]} to {_space(card.snake[1])}" if card.snake else "None", _TEXT, align="left")
    yield label(toupee, f"To {_space(card.toupee)}", _TEXT, align="left")
    yield label(president, f"To {_space(card.president)}", _TEXT, align="left")
    story = wording.bulletin(rolled.turns[number - 1])
    said = Span(rolled.acts[card.act - 1].title, _STRONG, "signal"), Span(f"  {story}", _ASIDE, "soft")
    yield Text(act, said, valign="middle", field="bulletin")


def turn_table(rolled: Rolled, box: Box) -> list[Mark]:
    top, set_up, key, heading, table = box.rows(12, 29, 60, 5, ..., gap=1.6)
    episode, starts = rolled.episode, words.starts(rolled)
    opening = (
        Span(
            f"Air Force One has been seized by {episode.faction}. {episode.demand} "
            "The President is in an explosive vest. ",
            _TEXT,
        ),
        Span("Content notes: ", _STRONG),
        Span(rolled.content_notes(wording.NOTES[episode.cast]), _TEXT),
        Span("Set-up. ", _STRONG, "signal", gap=1),
        Span(f"{words.WITH_COINS} {words.PENCIL_IN} ", _TEXT),
        Span(" ".join(f"{name}: {space}." for name, space in starts.items()), _STRONG, gap=0.4),
    )
    orders = [(name, "ink", text, "") for name, text in words.ORDERS.items()]
    acts = [
        (act.title, "signal", words.EFFECTS[name], act.text)
        for act, name in zip(rolled.acts, rules.ACT_NAMES, strict=True)
    ]
    marks = [
        *masthead(top, "Turn table", 62, 19),
        label(top.trimmed(left=64, right=2), words.COVER, _TEXT, align="left"),
        Text(set_up, opening, valign="middle", field="demand"),
        rule(key, key.y, "signal", 0.4),
    ]
    for (title, entries), column in zip(
        {"The orders": orders, "The President’s acts": acts}.items(), key.columns(66, ..., gap=5), strict=True
    ):
        spans = [Span(title, STYLES["sign"], "slate")]
        for name, colour, effect, story in entries:
            spans += [Span(f"{name.rstrip('.')}{'.' * name[-1].isalnum()} ", _STRONG, colour, gap=1.1)]
            spans += [Span(f"{story} " if story else "", _ASIDE, "soft"), Span(effect, _STRONG if story else _TEXT)]
        marks.append(Text(column.trimmed(top=1.4), tuple(spans), field="acts"))
    for title, cell in zip(_HEADINGS, heading.columns(*_HEADINGS.values()), strict=True):
        marks.append(label(cell, title, STYLES["sign"], "slate", align="left"))
    marks.append(rule(heading, heading.bottom + 0.6, "ink", 0.35))
    for number, (card, row) in enumerate(zip(skirmish.cards(rolled), table.even_rows(rules.TURNS), strict=False), 1):
        marks += _row(rolled, number, card, row)
    return marks
