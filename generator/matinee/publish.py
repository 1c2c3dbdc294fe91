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
from matinee.folder import KitFolder
from matinee.game import Game
from matinee.games import find_game
from matinee.kit import Kit, checked
from matinee.options import Option, one_of, settle, switch, word_list
from matinee.pieces import START_HERE, Docket, Entry, Piece
from matinee.printing.job import Job, paginate
from matinee.printing.paper import PAPERS, Paper

_read_paper = one_of(list(PAPERS))

PRINT_OPTIONS = (
    Option("paper", "|".join(PAPERS), "Paper size. Default: MATINEE_PAPER, or a4.", _read_paper),
    Option("only", "PIECE,...", "Print these pieces alone.", word_list, ()),
    Option("skip", "PIECE,...", "Leave these pieces out.", word_list, ()),
    Option("ink", "colour|low", "Low ink is grey line art.", one_of(("colour", "low"), color="colour"), "colour"),
    Option("strict", None, "Treat a warning as an error.", switch, False),
    Option("force", None, "Replace files that differ, kit.json included.", switch, False),
)
_LONGEST_PRINTED_SEED = 100


@dataclass(frozen=True)
class Report:
    folder: Path
    paper: Paper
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
    options = settle(PRINT_OPTIONS, print_options)
    options["paper"] = options["paper"] or _read_paper("MATINEE_PAPER", os.environ.get("MATINEE_PAPER") or "a4")
    paper = PAPERS[options["paper"]]
    pieces = _choose(game, options["only"], options["skip"])
    folder = KitFolder(_destination(kit, out), kit, force=options["force"])

    matter = {piece: game.pieces[piece](rolled) for piece in pieces if piece != START_HERE}
    contents = paginate(pieces, matter, paper)
    if START_HERE in pieces:
        docket = Docket(paper.name, _command(kit, game, options), contents)
        matter[START_HERE] = [game.start_here(rolled, docket)]
    code = seeds.kit_code(game.id, kit.seed)
    job = Job(game.title, kit.seed, code, game.theme, paper, options["ink"], contents, matter)

    # Imported late, so that rolling and --help never pay for the PDF libraries.
    from matinee.printing.press import run

    pdfs, cautions = run(job)
    cautions = [*earlier, *cautions]
    if cautions and options["strict"]:
        raise MatineeError("\n".join([*cautions, "Nothing was written, because of --strict."]))
    folder.write(pdfs, job.manifest())
    return Report(folder.path, paper, contents, cautions)


def _destination(kit: Kit, out: str | os.PathLike[str] | None) -> Path:
    if out is None:
        return Path("output", seeds.folder_name(kit.game, kit.seed))
    if not isinstance(out, str | os.PathLike) or not os.fspath(out) or "\0" in os.fspath(out):
        raise MatineeError(f"--out needs the path of a folder, not {quoted(out)}.")
    return Path(out)


def _choose(game: Game[Any], only: Sequence[str], skip: Sequence[str]) -> list[Piece]:
    pieces = {piece.id: piece for piece in (START_HERE, *game.pieces)}
    for name in (*only, *skip):
        if name not in pieces:
            raise unknown("piece", name, pieces)
    chosen = [piece for name, piece in pieces.items() if name in (only or pieces) and name not in skip]
    if not chosen:
        raise MatineeError("--skip leaves nothing to print. Skip fewer pieces.")
    return chosen


def _command(kit: Kit, game: Game[Any], print_options: Mapping[str, Any]) -> str:
    """The command that builds these pages again."""
    if len(kit.seed) <= _LONGEST_PRINTED_SEED and kit.seed.isprintable() and "  " not in kit.seed:
        words = ["matinee kit", game.id, "--seed", _shell_word(kit.seed), *_flags(game.options, kit.options)]
    else:  # nobody could type this seed back from paper
        words = ["matinee print kit.json"]
    on_paper = [option for option in PRINT_OPTIONS if option.metavar]
    return " ".join([*words, *_flags(on_paper, print_options)])


def _flags(options: Sequence[Option], values: Mapping[str, Any]) -> list[str]:
    flags = []
    for option in options:
        value = values.get(option.name, option.default)
        if value != option.default:
            text = ",".join(value) if isinstance(value, tuple) else str(value)
            flags.append(f"{option.flag} {_shell_word(text)}" if option.metavar else option.flag)
    return flags


def _shell_word(text: str) -> str:
    if re.fullmatch(r"[\w.,-]+", text):
        return text
    # Double quotes mean the same in every shell, Windows' included, unless one of these is inside.
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
