"""The standalone game's turn cards, mission log and score sheet in large print."""

from collections.abc import Iterator, Sequence

from matinee.contract.large_print import LargePrint
from matinee.design.large_print import Block, Boxes, Heading, LargeText, Lines, Paragraph, said
from matinee.games.air_force_one import skirmish
from matinee.games.air_force_one.pages import wording
from matinee.games.air_force_one.pages.handout import standalone_handout
from matinee.games.air_force_one.pages.standalone import card_words as words
from matinee.games.air_force_one.pages.standalone import log, sheets
from matinee.games.air_force_one.records import Rolled


def _turn(rolled: Rolled, number: int, card: skirmish.Card) -> Iterator[Block]:
    act = rolled.acts[card.act - 1]
    yield said(f"{wording.clock(number)}.", wording.bulletin(rolled.turns[number - 1]))
    for step in words.steps(card):
        yield Paragraph(((step.before, False), (step.bold, True), (step.after, False)))
    yield said(f"{act.title}:", f"{act.text} {words.EFFECTS[card.act_name]}")
    yield said(words.DODGE)


def _turns(rolled: Rolled, *, pocket: bool = False) -> Sequence[LargeText]:
    starts = (said(f"{name}:", space) for name, space in words.starts(rolled).items())
    these, the_rest = (words.PENCIL_IN, words.WITH_COINS) if pocket else (words.SET_UP, words.THE_REST)
    turns = enumerate(skirmish.cards(rolled), 1)
    return [
        LargeText("Set-up", [said("", these), *starts, said("", the_rest)]),
        *(LargeText(f"Turn {number}", [*_turn(rolled, number, card)]) for number, card in turns),
    ]


def _log(rolled: Rolled) -> Sequence[LargeText]:
    blocks: list[Block] = [
        said("", log.WOUNDS),
        Boxes(f"The Alarm starts at {skirmish.ALARM[0]}.", [*map(str, skirmish.ALARM)]),
        Boxes(f"Plot points start at {skirmish.FIRST_POINTS}.", [*map(str, skirmish.PLOT_POINTS)]),
    ]
    for name, health in log.HEALTH.items():
        blocks.append(Boxes(f"{name}: {log.called(rolled, name)}", [str(point + 1) for point in range(health)]))
        if name in skirmish.HEROES and (who := log.player(rolled, name)):
            blocks.append(said("Played by", who))
    blocks.append(Heading("Safe with you"))
    for name in skirmish.HOSTAGES:
        blocks.append(Boxes(f"{name}: {log.called(rolled, name)}", ["Freed", *[log.FIRST_AID] * (name == "Doctor")]))
    return [LargeText("Mission log", [*blocks, Boxes("The Toupee", ["Caught"])])]


def _score_sheet(rolled: Rolled) -> Sequence[LargeText]:
    lines = [Lines(words) for _, words in sheets.SCORE_LINES] + [Lines(sheets.TOTAL)]
    verdicts = (said(f"{result.name}:", when) for result, when in sheets.VERDICTS.items())
    return [LargeText("Score sheet", [*lines, Heading("The verdict"), *verdicts])]


LARGE_PRINT = LargePrint[Rolled](
    pieces={
        "turns": _turns,
        "log": _log,
        "score-sheet": _score_sheet,
        "pocket-turns": lambda rolled: [*_log(rolled), *_turns(rolled, pocket=True)],
    },
    rules=(
        "briefing",
        "manual",
        "profiles",
        "log",
        "score-sheet",
        "turns",
        "pocket-rules",
        "pocket-log",
        "pocket-turns",
    ),
    handout=standalone_handout,
)
