"""What Start here says about its print run, and the command that makes the same pages again."""

from collections.abc import Mapping, Sequence

from matinee.base.errors import MatineeError, flag
from matinee.base.options import Option
from matinee.base.shell import portable_word
from matinee.contract.options import PlayerOptions
from matinee.design.pieces import PageRange, PrintNotes
from matinee.kit.roller import parse_roll_options
from matinee.kit.saved import CheckedKit
from matinee.publish.print_options import CUTTING_ADVICE, PrintOptions, printer_setting

_LONGEST_SEED, _LONGEST_COMMAND = 100, 230
_NOT_ON_PAPER = ("strict", "force", "font", "tagged", "fillable", "png", "dpi", "handouts")
_SAME = "Lost a page? This command prints the same kit again"
_EDITED = "This kit was edited, so the seed alone no longer rebuilds it. Keep its kit.json"


def print_notes(kit: CheckedKit, options: PrintOptions, contents: Sequence[PageRange], *, edited: bool) -> PrintNotes:
    setup = options.setup()
    command = reprint_command(kit, options, edited=edited)
    reprint, boxed = _EDITED if edited else _SAME, bool(kit.table and (kit.table.box or kit.table.sharing))
    return PrintNotes(printer_setting(setup), CUTTING_ADVICE[setup.backs], reprint, command, contents, boxed)


def reprint_command(kit: CheckedKit, options: PrintOptions, *, edited: bool) -> str:
    """Give the command from the seed where anyone could type it into any shell, and otherwise the one from kit.json."""
    shown = {name: value for name, value in options.chosen().items() if name not in _NOT_ON_PAPER}
    printing = _flags(shown, options.declared()) or []
    rolling = None if edited or kit.table or kit.history else _roll_flags(kit)
    command = " ".join(["matinee kit", kit.game.id, *(rolling or ()), *printing])
    if rolling and len(command) <= _LONGEST_COMMAND and "  " not in command:
        return command
    return " ".join(["matinee print kit.json", *printing])


def _roll_flags(kit: CheckedKit) -> list[str] | None:
    options, declared, seed = kit.options, kit.options.declared(), portable_word(kit.seed)
    if not seed or len(kit.seed) > _LONGEST_SEED or kit.edition != kit.game.newest_edition:
        return None
    values = options.chosen()
    if isinstance(options, PlayerOptions) and options.names and len(options.names) != options.players:
        values = {"players": options.players, **values}  # or the names would set it
    # Read the flags back, because some values don't survive as text: a name with a comma in it, for one.
    typed = {name: declared[name].kind.write(value)[0] or value for name, value in values.items()}
    try:
        survives = parse_roll_options(kit.game, typed) == options
    except MatineeError:
        survives = False
    flags = _flags(values, declared)
    return [flag("seed", seed), *flags] if survives and flags is not None else None


def _flags(values: Mapping[str, object], declared: Mapping[str, Option]) -> list[str] | None:
    flags = []
    for name, value in values.items():
        for text in declared[name].kind.write(value):
            if (word := "" if text is None else portable_word(text)) is None:
                return None
            flags.append(flag(name, word))
    return flags
