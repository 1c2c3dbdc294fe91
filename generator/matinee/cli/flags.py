"""Options as click's flags, and what a shell may complete them with."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from matinee.base.errors import MatineeError
from matinee.base.option_kinds import Choice, File, Files, Kind, PieceList, Switch
from matinee.base.options import Option
from matinee.cli.messages import describe
from matinee.convention.pack.options import FOR_ONE_RUN
from matinee.games import GAMES, find_game
from matinee.publish.print_options import FOR_THIS_RUN, PrintOptions

F = TypeVar("F", bound=Callable[..., Any])


def files(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def _among(words: Iterable[str], context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [word for word in words if word.startswith(typed)]


def _pieces(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    games = GAMES
    with suppress(MatineeError):
        games = [find_game(context.params.get("game") or "".join(context.args[:1]))]
    done, comma, _ = typed.rpartition(",")
    ids = sorted({done + comma + name for game in games for name in game.every_piece})
    return _among(ids, context, parameter, typed)


def _completer(kind: Kind) -> Any:
    if isinstance(kind, File | Files):
        return files
    if isinstance(kind, PieceList):
        return _pieces
    return partial(_among, kind.choices if isinstance(kind, Choice) else ())


def _declared(options: Iterable[tuple[Option, str]]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option, help_text in reversed(list(options)):
            kind = option.kind
            setting: dict[str, Any] = {"metavar": kind.placeholder, "shell_complete": _completer(kind)}
            names = option.flag
            if isinstance(kind, Switch):
                setting = {"is_flag": True}
                if option.name not in (*FOR_THIS_RUN, *FOR_ONE_RUN):  # a folder remembers it, so it needs undoing
                    names += f"/--no-{option.flag.removeprefix('--')}"
            # A flag that is not given must arrive as None, so that it can be told from one that gives the default.
            setting |= {"multiple": True, "callback": _or_none} if kind.repeats else {"default": None}
            command = click.option(names, help=help_text, **setting)(command)
        return command

    return decorate


def _or_none(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...] | None:
    return values or None


def of(options: Iterable[Option]) -> Callable[[F], F]:
    return _declared((option, describe(option)) for option in options)


def of_games(without: Sequence[str] = ()) -> Callable[[F], F]:
    """Add every game's options. A game refuses those that aren't its own."""
    owners: dict[str, dict[str, Option]] = {}
    for each in GAMES:
        for name, option in each.options.declared().items():
            if name not in without:
                owners.setdefault(name, {})[each.id] = option
    return _declared((next(iter(by_game.values())), _help_by_game(by_game)) for by_game in owners.values())


def _help_by_game(by_game: dict[str, Option]) -> str:
    helps = {game: describe(option) for game, option in by_game.items()}
    if len(helps) == len(GAMES) and len(set(helps.values())) == 1:
        return next(iter(helps.values()))
    return " ".join(f"[{game}] {text}" for game, text in helps.items())


def game(command: F) -> F:
    return click.argument("game", shell_complete=partial(_among, [each.id for each in GAMES]))(command)


def out(help_text: str, metavar: str = "DIR") -> Callable[[F], F]:
    return click.option("--out", metavar=metavar, shell_complete=files, help=help_text)


def to_a_file(help_text: str) -> Callable[[F], F]:
    force = click.option("--force", is_flag=True, help="Replace that file if it differs.")
    return lambda command: out(help_text, "FILE")(force(command))


def for_rolling(command: F) -> F:
    command = of_games()(command)
    return click.option("--seed", metavar="TEXT", help="Any text; one seed, one kit. Default: a new one.")(command)


def for_printing(command: F) -> F:
    return of(PrintOptions.declared().values())(command)


avoid = click.option(
    "--avoid",
    metavar="PATH",
    multiple=True,
    shell_complete=files,
    help="An earlier kit.json, or a folder of them, not to repeat. It may be given more than once.",
)
