"""What the page knows before any kit is rolled: the games, and a form field for each of their options."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct

from matinee.base import option_kinds as kinds
from matinee.base.assets import VERSION
from matinee.base.names import locales_with_names
from matinee.base.options import Option
from matinee.base.topics import FAMILY, TopicList, topics
from matinee.contract.game import Game
from matinee.contract.rule_sets import RuleSets
from matinee.design.theme import BOLD, OwnFace
from matinee.games import GAMES
from matinee.publish.print_options import FOR_THIS_RUN, PrintOptions

PAGE = Path(__file__).parent / "page"
NOT_ON_THE_PAGE = (*FOR_THIS_RUN, "only", "for_browser")  # the page has its own ways to do these
IN_THE_FOLDER = ("tagged", "fillable", "png", "dpi")
FOR_PHONES = ("handouts",)  # a kit's Print dialog has its own place for these
NEEDS_AN_INSTALL = ("tagged", "png", "dpi")  # Pango and Pillow don't run in a browser


class Control(Struct, kw_only=True):
    """One field of a form, for an option or for a value in a kit."""

    name: str  # the option's name, or the value's path
    label: str
    kind: str
    value: Any = None  # an option's default, or the value that the kit has
    help: str = ""
    low: float | None = None
    high: float | None = None
    choices: dict[str, str] = {}
    children: "list[Control]" = []
    rerolls: bool = False
    unavailable: str = ""  # why this form of the page can't offer it


class Listing(Struct, kw_only=True):
    """A game, as the foyer shows it."""

    id: str
    title: str
    blurb: str
    party: str
    length: str
    dark: str
    accent: str
    face: str
    pictures: list[str]
    options: list[Control]
    rules: Control | None  # the question that picks its rules. Its value is the answer of a kit that gives none
    takes_content: bool
    has_pocket: bool


class Catalogue(Struct, kw_only=True):
    version: str
    native: bool
    build: str = ""  # which version of the static site this is
    games: list[Listing]
    printing: list[Control]
    extras: list[Control]  # options that only add files to the folder


def catalogue(*, native: bool) -> Catalogue:
    elsewhere = (*NOT_ON_THE_PAGE, *FOR_PHONES)
    controls = controls_for(option for name, option in PrintOptions.declared().items() if name not in elsewhere)
    for control in controls:
        if control.name in NEEDS_AN_INSTALL and not native:
            control.unavailable = "This needs Matinee to be installed on your computer."
    return Catalogue(
        version=VERSION,
        native=native,
        games=[listing(game) for game in GAMES],
        printing=[control for control in controls if control.name not in IN_THE_FOLDER],
        extras=[control for control in controls if control.name in IN_THE_FOLDER],
    )


def listing(game: Game[Any]) -> Listing:
    colours, sets, face = game.theme.palette("colour"), game.rule_sets, game.theme.styles["title"].face
    return Listing(
        id=game.id,
        title=game.title,
        blurb=game.blurb,
        party=game.party,
        length=game.length,
        dark=colours["band"],
        accent=colours[game.accent],
        face=BOLD if isinstance(face, OwnFace) else face,
        pictures=sorted(f"pictures/{file.name}" for file in PAGE.glob(f"pictures/{game.id}-[0-9].webp")),
        options=controls_for(each for name, each in game.options.declared().items() if not sets or name != sets.option),
        rules=_rules(sets) if sets else None,
        takes_content=game.content is not None,
        has_pocket=any(piece.pocket for piece in game.every_piece.values()),
    )


def _rules(sets: RuleSets[Any]) -> Control:
    """The choices are keyed by JSON, because a value may be text or a switch's."""
    choices = {json.dumps(value): label for value, label in sets.answers.items()}
    return Control(name=sets.option, label=sets.question, kind="answer", value=sets.usual, choices=choices)


def controls_for(options: Iterable[Option]) -> list[Control]:
    return [
        Control(name=option.name, label=option.label, value=option.default, help=option.help, **_shape(option.kind))
        for option in options
    ]


def _shape(kind: kinds.Kind) -> dict[str, Any]:
    match kind:
        case kinds.Switch():
            return {"kind": "switch"}
        case kinds.WholeNumber(low, high):
            return {"kind": "whole", "low": low, "high": high}
        case kinds.Millimetres(low, high) | kinds.Scale(low, high):
            return {"kind": "number", "low": low, "high": high}
        case kinds.Choice(choices):
            return {"kind": "choice", "choices": dict(choices)}
        case kinds.Locale():
            return {"kind": "locale", "choices": {locale: locale for locale in locales_with_names()}}
        case kinds.NameList():
            return {"kind": "names"}
        case TopicList():
            ticks = {name: topic.label for name, topic in topics().items()}
            return {"kind": "topics", "choices": {FAMILY: "All that doesn’t suit a family"} | ticks}
        case kinds.PieceList():
            return {"kind": "pieces"}
        case kinds.File() | kinds.Files():
            return {"kind": "file"}
    return {"kind": "text"}  # any kind can read the text that its flag takes
