"""Slash-fest in large print."""

from collections.abc import Sequence
from functools import partial

from matinee.design.large_print import Block, Boxes, Heading, LargeCards, LargePrint, LargeText, Lines, Picture, said
from matinee.design.picture import Box, Mark, icon
from matinee.games.slashfest import rules
from matinee.games.slashfest.pages import cards, pieces, tokens
from matinee.games.slashfest.records import Character, Rolled

_LOG_SCENES = 34


def _emblem(name: str, box: Box) -> list[Mark]:
    return [icon(name, *box.centre, box.height, "red")]


def _file(kind: rules.Type, lines: int) -> list[Block]:
    """Give the parts of a character that are filled in during play."""
    if kind == "slasher":
        boxes = Boxes("Escalation, and death", [*map(str, range(1, rules.DEPTHS[-1] + 1)), "Dead"])
    else:
        boxes = Boxes("", ["Dead"])
    return [Lines("Revelations", lines), boxes]


def _about(character: Character, owner: str) -> list[Block]:
    return [said(f"{character.type.title()}. {owner}", character.billing), said("", character.description)]


def _characters(rolled: Rolled) -> LargeCards:
    made = []
    for n, player in enumerate(rolled.players, 1):
        owner = f"Player {n}, {player.name}." if player.name else f"Player {n}."
        for character in player.characters:
            made.append(LargeText(character.name, [*_about(character, owner), *_file(character.type, 3)]))
    return LargeCards("Character", made)


def _blank_characters(rolled: Rolled) -> LargeCards:
    return LargeCards(
        "Blank", [LargeText(kind.title(), [Lines("Name"), Lines("Who", 2), *_file(kind, 2)]) for kind in pieces.BLANKS]
    )


def _steps(rolled: Rolled) -> list[Block]:
    return [said("", "Pass, or:"), *(said(*step) for step in cards.turn_steps(rolled.kill_rule).items())]


def _mat(rolled: Rolled) -> Sequence[LargeText]:
    blocks: list[Block] = [
        said(f"Player {rolled.first_player} starts.", "Turns go to the left."),
        Heading("Depth"),
        said("", "The most living characters that any one player has. A slasher is ready at this escalation or more."),
        Boxes("", [*map(str, range(rolled.depth, 0, -1))]),
        Heading("Passes and breaks"),
        said(
            "",
            "If all pass in a row, take a break. A scene clears the breaks. At "
            f"{rules.BREAKS_IN_A_ROW}, keep one character each, and start the endgame.",
        ),
        Boxes("", [f"Break {n}" for n in range(1, rules.BREAKS_IN_A_ROW + 1)]),
        Heading("The endgame, at depth 1"),
        *(said(f"{n}. {name}.", rule) for n, (name, rule) in enumerate(cards.ENDGAME_ROUNDS.items(), 1)),
    ]
    return [LargeText("Table mat", blocks)]


def _tokens(rolled: Rolled) -> LargeCards:
    made = [
        LargeText(kind, [Picture(partial(_emblem, tokens.ICONS[kind]), 11), said("", note)])
        for kind, note in pieces.token_list(rolled)
    ]
    return LargeCards("Token", made)


def _personal(rolled: Rolled, seat: int) -> Sequence[LargeText]:
    player = rolled.players[seat]
    hand = [block for c in player.characters for block in (Heading(c.name), *_about(c, ""), *_file(c.type, 2))]
    places = [said(f"{at.name}.", at.detail) for at in rolled.locations]
    return [
        LargeText(f"Player {seat + 1}: {player.name}", hand),
        LargeText("On your turn", [*_steps(rolled), Heading("Locations"), *places]),
    ]


def _log(rolled: Rolled) -> Sequence[LargeText]:
    return [LargeText("Scene log", [Lines(str(n)) for n in range(1, _LOG_SCENES + 1)])]


def _summaries(rolled: Rolled) -> LargeCards:
    return LargeCards("Summary", [LargeText("On your turn", _steps(rolled))] * len(rolled.players))


def _locations(rolled: Rolled) -> LargeCards:
    made = [
        LargeText(at.name, [Picture(partial(_emblem, at.icon), 44), said("", at.detail)]) for at in rolled.locations
    ]
    return LargeCards("Location", made)


def _prompts(rolled: Rolled) -> LargeCards:
    made = [
        LargeText("Reveal one", [said("A secret.", p.secret), said("A talent.", p.talent), said("A dread.", p.dread)])
        for p in rolled.prompts
    ]
    return LargeCards("Prompt", made)


def _blank_locations(rolled: Rolled) -> LargeCards:
    return LargeCards("Place", [LargeText("Somewhere new", [Lines("", 3)])] * pieces.blank_locations(rolled))


LARGE_PRINT = LargePrint[Rolled](
    pieces={
        "table-mat": _mat,
        "scene-log": _log,
        "characters": _characters,
        "turn-summaries": _summaries,
        "tokens": _tokens,
        "locations": _locations,
        "prompts": _prompts,
        "blank-characters": _blank_characters,
        "blank-locations": _blank_locations,
    },
    personal=_personal,
    rules=("rules",),
)
