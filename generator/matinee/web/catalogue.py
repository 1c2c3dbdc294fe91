"""What the page knows before any kit is rolled: the games, and a form field for each of their options."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct

from matinee.base import option_kinds as kinds
from matinee.base.assets import VERSION
from matinee.base.names import locales
from matinee.base.options import Option
from matinee.contract.game import Game
from matinee.games import GAMES
from matinee.publish.print_options import VARIANT_OPTIONS, PrintOptions

PAGE = Path(__file__).parent / "page"
NOT_ON_THE_PAGE = ("strict", "force", "only")  # the page writes to no folder, and its ticks are the `skip` option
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
    rules: list[Control]  # the print options that choose between this game's sets of rules
    takes_content: bool


class Catalogue(Struct, kw_only=True):
    version: str
    native: bool
    games: list[Listing]
    printing: list[Control]
    extras: list[Control]  # options that only add files to the folder


def catalogue(*, native: bool) -> Catalogue:
    elsewhere = (*NOT_ON_THE_PAGE, *FOR_PHONES, *VARIANT_OPTIONS.values())
    controls = controls_for(option for name, option in PrintOptions.declared().items() if name not in elsewhere)
    for control in controls:
        if control.name in NEEDS_AN_INSTALL and not native:
            control.unavailable = "This needs Matinee to be installed on your computer."
    return Catalogue(
        version=VERSION,
        native=native,
        games=[_listing(game) for game in GAMES],
        printing=[control for control in controls if control.name not in IN_THE_FOLDER],
        extras=[control for control in controls if control.name in IN_THE_FOLDER],
    )


def _listing(game: Game[Any]) -> Listing:
    colours = game.theme.palette("colour")
    return Listing(
        id=game.id,
        title=game.title,
        blurb=game.blurb,
        party=game.party,
        length=game.length,
        dark=colours["band"],
        accent=colours[game.accent],
        face=game.theme.styles["title"].face,
        pictures=sorted(f"pictures/{file.name}" for file in PAGE.glob(f"pictures/{game.id}-[0-9].webp")),
        options=controls_for(game.options.declared().values()),
        rules=controls_for(PrintOptions.declared()[VARIANT_OPTIONS[name]] for name in game.variants),
        takes_content=game.content is not None,
    )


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
            return {"kind": "locale", "choices": {locale: locale for locale in locales()}}
        case kinds.NameList():
            return {"kind": "names"}
        case kinds.PieceList():
            return {"kind": "pieces"}
        case kinds.File() | kinds.Files():
            return {"kind": "file"}
    return {"kind": "text"}  # any kind can read the text that its flag takes
