"""What Start here says about its print run, and the command that makes the same pages again."""

import re
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from matinee.base.options import Option
from matinee.design.pieces import PageRange, PrintNotes
from matinee.games import find_game
from matinee.kit.saved import Kit, is_edited
from matinee.printing.layout.imposition import Setup
from matinee.publish.print_options import PRINT_OPTIONS, cutting_advice, printer_setting

_LONGEST_SEED, _LONGEST_COMMAND = 100, 230
_ON_PAPER = [
    option
    for option in PRINT_OPTIONS
    if option.name not in ("strict", "force", "font", "tagged", "fillable", "png", "dpi")
]


def print_notes(kit: Kit, options: Mapping[str, Any], setup: Setup, entries: Sequence[PageRange]) -> PrintNotes:
    reprint, printing = "Lost a page? This command prints the same kit again", _flags(_ON_PAPER, options)
    game = find_game(kit.game)
    command = " ".join(
        ["matinee kit", game.id, "--seed", _shell_word(kit.seed), *_flags(game.options, kit.options), *printing]
    )
    # Nobody could type back a strange seed, or a name with a comma in it.
    typable = len(kit.seed) <= _LONGEST_SEED and command.isprintable() and "  " not in command
    typable &= len(command) <= _LONGEST_COMMAND and not any("," in name for name in kit.options.get("names") or ())
    if edited := is_edited(kit):
        reprint = "This kit was edited, so the seed alone no longer rebuilds it. Keep its kit.json"
    if edited or kit.table or not typable:
        command = " ".join(["matinee print kit.json", *printing])
    return PrintNotes(printer_setting(setup), cutting_advice(setup), reprint, command, entries)


def _flags(options: Sequence[Option], values: Mapping[str, Any]) -> list[str]:
    flags = []
    for option in options:
        value = values.get(option.name, option.default)
        if value != option.default:
            items = value if isinstance(value, tuple | list) else (value,)
            text = ",".join(f"{item:g}" if isinstance(item, float) else str(item) for item in items)
            flags.append(f"{option.flag} {_shell_word(text)}" if option.metavar else option.flag)
    return flags


def _shell_word(text: str) -> str:
    if re.fullmatch(r"[\w.,-]+", text):
        return text
    # Double quotes mean the same in every shell, Windows' included, unless one of these is inside.
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
