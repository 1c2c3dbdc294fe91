"""From a kit to its folder: choose the pieces, print them, and write the files."""

import os
import re
import shlex
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matinee import seeds
from matinee.errors import MatineeError, MatineeWarning, quoted, unknown
from matinee.folder import KitFolder, destination
from matinee.game import Game
from matinee.games import find_game
from matinee.kit import Kit, checked
from matinee.options import Option
from matinee.pieces import Docket, Entry, Matter, Piece, Sheet
from matinee.print_options import PRINT_OPTIONS, cutting_advice, idle_options, printer_setting, read_print_options
from matinee.printing.imposition import Setup
from matinee.printing.job import Job
from matinee.printing.pagination import contents, paginate

_LONGEST_PRINTED_SEED = 100


@dataclass(frozen=True)
class Report:
    folder: Path
    setup: Setup
    contents: Sequence[Entry]
    warnings: Sequence[str]


def render(kit: Kit, out: str | os.PathLike[str] | None = None, **print_options: object) -> Path:
    """Print a kit into the folder `out`, and return that folder."""
    report = publish(kit, out, print_options)
    for warning in report.warnings:
        warnings.warn(warning, MatineeWarning, stacklevel=2)
    return report.folder


def publish(
    kit: Kit, out: str | os.PathLike[str] | None, print_options: Mapping[str, object], earlier: Sequence[str] = ()
) -> Report:
    """`earlier` holds any warnings from rolling, which --strict counts too."""
    if not isinstance(kit, Kit):
        raise MatineeError(f"Expected a Kit from matinee.roll or matinee.load, not {quoted(kit)}.")
    game, rolled = find_game(kit.game), checked(kit)
    options, setup = read_print_options(print_options)
    pieces = _choose(game, options["only"], options["skip"], options["poster"])
    folder = KitFolder(destination(out, seeds.folder_name(kit.game, kit.seed)), kit, force=options["force"])

    start = game.contents[0]
    # Start here lists the page numbers, so a stand-in holds its place while they are counted.
    matter: dict[Piece, Matter] = {p: [Sheet("")] if p == start else game.pieces[p](rolled) for p in pieces}
    entries = contents(paginate(matter, setup))
    if not entries:
        raise MatineeError("This kit has nothing in the pieces chosen. Choose others with --only.")
    if start in matter:
        docket = Docket(printer_setting(setup), cutting_advice(setup), _command(kit, game, options), entries)
        matter[start] = [game.start_here(rolled, docket)]
    code = seeds.kit_code(game.id, kit.seed)
    job = Job(game.title, kit.seed, code, game.theme, setup, options["ink"], paginate(matter, setup))

    # Imported late, so that rolling and --help never pay for the PDF libraries.
    from matinee.printing.press import run

    pdfs, cautions = run(job)
    cautions = [*earlier, *idle_options(setup, options["poster"], matter.values()), *cautions]
    if cautions and options["strict"]:
        raise MatineeError("\n".join([*cautions, "Nothing was written, because of --strict."]))
    folder.write(pdfs, job.manifest())
    return Report(folder.path, setup, entries, cautions)


def _choose(game: Game[Any], only: Sequence[str], skip: Sequence[str], poster: bool) -> list[Piece]:
    pieces = {piece.id: piece for piece in game.contents}
    for name in (*only, *skip):
        if name not in pieces:
            raise unknown("piece", name, pieces)
    posters = [name for name, piece in pieces.items() if piece.part == "poster"]
    wanted = {*(only or pieces.keys() - posters), *(posters if poster else ())} - {*skip}
    chosen = [piece for name, piece in pieces.items() if name in wanted]
    if not chosen:
        raise MatineeError("--skip leaves nothing to print. Skip fewer pieces.")
    return chosen


def _command(kit: Kit, game: Game[Any], print_options: Mapping[str, Any]) -> str:
    """The command that builds these pages again."""
    if len(kit.seed) <= _LONGEST_PRINTED_SEED and kit.seed.isprintable() and "  " not in kit.seed:
        words = ["matinee kit", game.id, "--seed", _shell_word(kit.seed), *_flags(game.options, kit.options)]
    else:  # nobody could type this seed back from paper
        words = ["matinee print kit.json"]
    on_paper = [option for option in PRINT_OPTIONS if option.name not in ("strict", "force")]
    return " ".join([*words, *_flags(on_paper, print_options)])


def _flags(options: Sequence[Option], values: Mapping[str, Any]) -> list[str]:
    flags = []
    for option in options:
        value = values.get(option.name, option.default)
        if value != option.default:
            items = value if isinstance(value, tuple) else (value,)
            text = ",".join(f"{item:g}" if isinstance(item, float) else str(item) for item in items)
            flags.append(f"{option.flag} {_shell_word(text)}" if option.metavar else option.flag)
    return flags


def _shell_word(text: str) -> str:
    if re.fullmatch(r"[\w.,-]+", text):
        return text
    # Double quotes mean the same in every shell, Windows' included, unless one of these is inside.
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
