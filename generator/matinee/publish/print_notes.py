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
_NOT_ON_PAPER = ("font", "tagged", "fillable", "png", "dpi", "handouts")
_SAME = "Lost a page? This command prints the same kit again"
_EDITED = "This kit was edited, so the seed alone no longer rebuilds it. Keep its kit.json"
_KEEP = "This kit has been changed, so save its file. To print a lost page again"
_REOPEN = "Open the kit on Matinee’s page, and press Print."
_AT_THE_DESK = "Ask at the desk, and give the code at the foot of this page."


def print_notes(kit: CheckedKit, options: PrintOptions, contents: Sequence[PageRange], *, edited: bool) -> PrintNotes:
    setup = options.setup()
    command = reprint_command(kit, options, edited=edited)
    reprint, boxed = _EDITED if edited else _SAME, bool(kit.table and (kit.table.box or kit.table.sharing))
    if options.for_browser:
        reprint, command = (
            ("Lost a page?", _AT_THE_DESK) if kit.table else (_KEEP if edited else "Lost a page?", _REOPEN)
        )
    cutting = CUTTING_ADVICE["duplex on the page" if options.for_browser and setup.duplex else setup.backs]
    return PrintNotes(printer_setting(setup), cutting, reprint, command, contents, boxed, options.for_browser)


def reprint_command(kit: CheckedKit, options: PrintOptions, *, edited: bool) -> str:
    """Give the command from the seed where anyone could type it into any shell, and otherwise the one from kit.json."""
    chosen = {"paper": options.paper} | kit.other_rules | options.lasting()
    shown = {name: value for name, value in chosen.items() if name not in _NOT_ON_PAPER}
    printing = _flags(shown, options.declared() | kit.options.declared()) or []
    # What a table has left out is not put on its pages, even here.
    rolling = None if edited or kit.table or kit.history or kit.without or kit.source else _roll_flags(kit)
    command = " ".join(["matinee kit", kit.game.id, *(rolling or ()), *printing])
    if rolling and len(command) <= _LONGEST_COMMAND and "  " not in command:
        return command
    return " ".join(["matinee print kit.json", *printing])


def _roll_flags(kit: CheckedKit) -> list[str] | None:
    options, declared, seed = kit.under(None).options, kit.options.declared(), portable_word(kit.seed)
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
