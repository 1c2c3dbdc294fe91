"""Slash-fest in large print."""

from collections.abc import Sequence
from functools import partial

from matinee.contract.large_print import LargePrint
from matinee.design.large_print import Block, Boxes, Heading, LargeCards, LargeText, Lines, Picture, said
from matinee.design.picture import Box, Mark, icon
from matinee.games.slashfest import rules
from matinee.games.slashfest.pages import pieces, pocket, reminders, tokens
from matinee.games.slashfest.pages.handout import handout
from matinee.games.slashfest.pages.seating import ANY_ORDER
from matinee.games.slashfest.records import Character, Rolled
from matinee.games.slashfest.rules import DEPTHS

_LOG_SCENES = 34
_REVELATIONS = 6


def _emblem(name: str, box: Box) -> list[Mark]:
    return [icon(name, *box.centre, box.height, "red")]


def _file(house: bool, kind: rules.Type, lines: int) -> list[Block]:
    """Give the parts of a character that are filled in during play."""
    if kind == "slasher":
        levels = [*map(str, range(1, rules.DEPTHS[-1] + 1))]
        levels = ["X"] * rules.HEAD_START + levels[rules.HEAD_START :] if house else [*levels, "+"]
        boxes = Boxes("Escalation, and death", [*levels, "Dead"])
    else:
        boxes = Boxes("", ["Stalked†", "Dead"] if house else ["Dead"])
    return [Lines("Revelations", lines), *([Lines("Kills")] if kind == "slasher" else []), boxes]


def _about(character: Character, owner: str) -> list[Block]:
    return [said(f"{character.type.title()}. {owner}", character.billing), said("", character.description)]


def _characters(house: bool, rolled: Rolled) -> LargeCards:
    made = []
    for n, player in enumerate(rolled.players, 1):
        owner = f"Player {n}, {player.name}." if player.name else f"Player {n}."
        for character in player.characters:
            made.append(LargeText(character.name, [*_about(character, owner), *_file(house, character.type, 3)]))
    return LargeCards("Character", made)


def _blank_characters(house: bool, rolled: Rolled) -> LargeCards:
    return LargeCards(
        "Blank",
        [LargeText(kind.title(), [Lines("Name"), Lines("Who", 2), *_file(house, kind, 2)]) for kind in pieces.BLANKS],
    )


def _case_files(rolled: Rolled) -> LargeCards:
    card = LargeText("Case file", [Lines("Name"), Lines("Revelations", _REVELATIONS)])
    return LargeCards("Case file", [card] * pieces.CASE_FILES * len(rolled.players))


def _steps(house: bool, rolled: Rolled) -> list[Block]:
    return [said("", "Pass, or:"), *(said(*step) for step in reminders.turn_steps(rolled.kill_rule, house).items())]


def _mat(house: bool, rolled: Rolled) -> Sequence[LargeText]:
    order = ANY_ORDER if rolled.is_any_film else (f"{rolled.called(rolled.first_player)} starts.", ANY_ORDER[-1])
    blocks: list[Block] = [
        said(*order),
        Heading("Depth"),
        said("", f"{reminders.DEPTH} {reminders.READY}"),
        Boxes("", [*map(str, range(rolled.depth or DEPTHS[-1], 0, -1))]),
        said("Passes.", reminders.PASSES),
        Heading("The endgame, at depth 1"),
        *(said(f"{n}. {name}.", rule) for n, (name, rule) in enumerate(reminders.endgame_rounds(house).items(), 1)),
    ]
    if house:
        blocks += [said(f"{name}.†", rule) for name, rule in reminders.HOUSE_RULES.items()]
    return [LargeText("Table mat", [*blocks, said("", reminders.key(house))])]


def _tokens(house: bool, rolled: Rolled) -> LargeCards:
    made = [
        LargeText(kind, [Picture(partial(_emblem, tokens.ICONS[kind]), 11), said("", note)])
        for kind, note in pieces.token_list(house, rolled)
    ]
    return LargeCards("Token", made)


def _personal(house: bool, rolled: Rolled, seat: int) -> Sequence[LargeText]:
    player = rolled.players[seat]
    hand = [
        block
        for c in player.characters
        for block in (Heading(c.name), *_about(c, ""), *_file(house, c.type, _REVELATIONS))
    ]
    places = [said(f"{at.name}.", at.detail) for at in rolled.locations]
    return [
        LargeText(f"Player {seat + 1}: {player.name}", hand),
        LargeText("On your turn", [*_steps(house, rolled), Heading("Locations"), *places]),
    ]


def _log(rolled: Rolled) -> Sequence[LargeText]:
    return [LargeText("Scene log", [Lines(str(n)) for n in range(1, _LOG_SCENES + 1)])]


def _summaries(house: bool, rolled: Rolled) -> LargeCards:
    return LargeCards("Summary", [LargeText("On your turn", _steps(house, rolled))] * len(rolled.players))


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


def _pocket_table(house: bool, rolled: Rolled) -> Sequence[LargeText]:
    unarmed = rules.unarmed(rolled.sets()) if house else ()
    blocks: list[Block] = [
        said(f"{rolled.setting.name}.", rolled.setting.premise),
        Boxes("Depth", [*map(str, range(rolled.depth, 0, -1))]),
        said(f"{rolled.called(rolled.first_player)} starts.", "Cross off each token when you spend it."),
        *(
            Boxes(rolled.called(n + 1), ["Location"] * rules.LOCATION_TOKENS + ["Close call"] * (n in unarmed))
            for n in range(len(rolled.players))
        ),
        Heading("Locations"),
        *(said(f"{at.name}.", at.detail) for at in rolled.locations),
        Heading("Prompts"),
        *(said("", f"{p.secret} {p.talent} {p.dread}") for p in rolled.prompts[: pocket.PROMPTS]),
        Heading("The endgame"),
        said("", reminders.ENDGAME),
        *(said(f"{n}. {name}.", rule) for n, (name, rule) in enumerate(reminders.endgame_rounds(house).items(), 1)),
    ]
    return [LargeText("Table sheet", blocks)]


def large_print(house: bool) -> LargePrint[Rolled]:
    return LargePrint(
        pieces={
            "table-mat": partial(_mat, house),
            "scene-log": _log,
            "characters": partial(_characters, house),
            "case-files": _case_files,
            "turn-summaries": partial(_summaries, house),
            "tokens": partial(_tokens, house),
            "locations": _locations,
            "prompts": _prompts,
            "blank-characters": partial(_blank_characters, house),
            "blank-locations": _blank_locations,
            "pocket-table": partial(_pocket_table, house),
            "pocket-cast": lambda rolled: [_personal(house, rolled, n)[0] for n in range(len(rolled.players))],
        },
        personal=partial(_personal, house),
        rules=("rules", "pocket-rules"),
        handout=handout,
    )
