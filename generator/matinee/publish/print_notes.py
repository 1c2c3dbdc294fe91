"""What Start here says about its print run, and the command that makes the same pages again."""

import re
import shlex
from collections.abc import Sequence

from matinee.base.errors import flag
from matinee.base.options import Options
from matinee.design.pieces import PageRange, PrintNotes
from matinee.kit.saved import CheckedKit
from matinee.publish.print_options import PrintOptions, cutting_advice, printer_setting

_LONGEST_SEED, _LONGEST_COMMAND = 100, 230
_NOT_ON_PAPER = ("strict", "force", "font", "tagged", "fillable", "png", "dpi")


def print_notes(kit: CheckedKit, options: PrintOptions, contents: Sequence[PageRange], *, edited: bool) -> PrintNotes:
    reprint, printing = "Lost a page? This command prints the same kit again", _flags(options)
    command = " ".join(
        ["matinee kit", kit.game.id, flag("seed", _shell_word(kit.seed)), *_flags(kit.options), *printing]
    )
    # Nobody could type back a strange seed, or a name with a comma in it.
    typable = len(kit.seed) <= _LONGEST_SEED and command.isprintable() and "  " not in command
    typable &= len(command) <= _LONGEST_COMMAND and not any("," in n for n in getattr(kit.options, "names", None) or ())
    if edited:
        reprint = "This kit was edited, so the seed alone no longer rebuilds it. Keep its kit.json"
    if edited or kit.table or not typable:
        command = " ".join(["matinee print kit.json", *printing])
    setup = options.setup()
    return PrintNotes(printer_setting(setup), cutting_advice(setup), reprint, command, contents)


def _flags(options: Options) -> list[str]:
    flags = []
    for name, option in options.declared().items():
        # The paper is always given, because its default depends on the machine.
        if name == "paper" or ((value := getattr(options, name)) != option.default and name not in _NOT_ON_PAPER):
            value = getattr(options, name)
            flags.append(flag(name, _shell_word(option.kind.write(value)) if option.kind.placeholder else ""))
    return flags


def _shell_word(text: str) -> str:
    if re.fullmatch(r"[\w.,-]+", text):
        return text
    # Double quotes mean the same in every shell, Windows' included, unless one of these is inside.
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
