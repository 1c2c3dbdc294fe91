"""Options as click's flags, and what a shell may complete them with."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from matinee.base.errors import MatineeError
from matinee.base.options import Option
from matinee.cli.messages import describe
from matinee.games import GAMES, find_game
from matinee.publish.print_options import PRINT_OPTIONS

F = TypeVar("F", bound=Callable[..., Any])


def files(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def _among(words: Sequence[str], context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [word for word in words if word.startswith(typed)]


def _pieces(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    games = GAMES
    with suppress(MatineeError):
        games = [find_game(context.params.get("game") or "".join(context.args[:1]))]
    done, comma, _ = typed.rpartition(",")
    return _among(
        sorted({done + comma + piece.id for game in games for piece in game.contents}), context, parameter, typed
    )


def _completer(metavar: str) -> Any:
    if metavar == "FILE":
        return files
    return _pieces if metavar.startswith("PIECE") else partial(_among, metavar.split("|") * ("|" in metavar))


def _declared(options: Iterable[tuple[Option, str]]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option, help_text in reversed(list(options)):
            kind: dict[str, Any] = {"is_flag": True}
            if option.metavar:
                kind = {"metavar": option.metavar, "shell_complete": _completer(option.metavar)}
            # Lists add up when the flag is repeated; otherwise the earlier value would be lost.
            kind |= {"multiple": True} if option.default in ((), {}) else {"default": None}
            command = click.option(option.flag, help=help_text, **kind)(command)
        return command

    return decorate


def of(options: Iterable[Option]) -> Callable[[F], F]:
    return _declared((option, describe(option)) for option in options)


def of_games(without: Sequence[str] = ()) -> Callable[[F], F]:
    """Every game's options. A game refuses those that aren't its own."""
    helps: dict[str, list[str]] = {}
    options = {option.name: option for each in GAMES for option in each.options if option.name not in without}
    for name, option in options.items():
        owners = [(each, own) for each in GAMES for own in each.options if own.name == name]
        everyones = len(owners) == len(GAMES) and all(own is option for _, own in owners)
        helps[name] = [describe(option)] if everyones else [f"[{each.id}] {describe(own)}" for each, own in owners]
    return _declared((option, " ".join(helps[name])) for name, option in options.items())


def game(command: F) -> F:
    return click.argument("game", shell_complete=partial(_among, [each.id for each in GAMES]))(command)


def for_rolling(command: F) -> F:
    command = of_games()(command)
    return click.option("--seed", metavar="TEXT", help="Any text; one seed, one kit. Default: a new one.")(command)


def for_printing(command: F) -> F:
    folder = "The kit's folder. Default: output/GAME-SEED."
    return of(PRINT_OPTIONS)(click.option("--out", metavar="DIR", shell_complete=files, help=folder)(command))
