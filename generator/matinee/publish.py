"""From a kit to its folder: choose the pieces, print them, and write the files."""

import os
import re
import shlex
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from matinee import seeds
from matinee.convention import envelope
from matinee.errors import MatineeError, MatineeWarning, quoted, unknown
from matinee.folder import KitFolder, destination, digest
from matinee.game import Game
from matinee.games import find_game
from matinee.hosting import Table
from matinee.kit import Kit, checked
from matinee.options import Option
from matinee.pieces import Docket, Entry, Matter, Piece, Sheet
from matinee.print_options import PRINT_OPTIONS, cutting_advice, idle_options, printer_setting, read_print_options
from matinee.printing.imposition import Setup
from matinee.printing.job import Job
from matinee.printing.pagination import contents, paginate
from matinee.record import convert

_LONGEST_PRINTED_SEED = 100
_ON_PAPER = [option for option in PRINT_OPTIONS if option.name not in ("strict", "force")]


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


class Proof(NamedTuple):
    """A kit's files, before they are written."""

    files: dict[str, bytes]
    manifest: dict[str, Any]
    contents: Sequence[Entry]
    warnings: Sequence[str]


def publish(
    kit: Kit, out: str | os.PathLike[str] | None, print_options: Mapping[str, object], earlier: Sequence[str] = ()
) -> Report:
    """`earlier` holds any warnings from rolling, which --strict counts too."""
    if not isinstance(kit, Kit):
        raise MatineeError(f"Expected a Kit from matinee.roll or matinee.load, not {quoted(kit)}.")
    options, setup = read_print_options(print_options)
    folder = KitFolder(destination(out, seeds.folder_name(kit.game, kit.seed)), kit, force=options["force"])
    proof = prove(kit, options)
    cautions = [*earlier, *proof.warnings]
    if cautions and options["strict"]:
        raise MatineeError("\n".join([*cautions, "Nothing was written, because of --strict."]))
    folder.write(proof.files, proof.manifest)
    return Report(folder.path, setup, proof.contents, cautions)


def prove(kit: Kit, print_options: Mapping[str, object], *, direct: bool = False) -> Proof:
    game, rolled = find_game(kit.game), checked(kit)
    options, setup = read_print_options(print_options)
    table = convert(kit.table, Table) if kit.table else None
    pieces = _choose(_pieces(kit), options["only"], options["skip"], options["poster"])
    made = {piece: game.pieces[piece](rolled) for piece in pieces if piece in game.pieces}

    def listing(entries: Sequence[Entry]) -> dict[Piece, Matter]:
        """All the matter. Some of it lists the page numbers."""
        own = [entry for entry in entries if entry.piece.part != "table"]
        docket = Docket(printer_setting(setup), cutting_advice(setup), _command(kit, game, options), own)
        every = made | {
            game.contents[0]: [game.start_here(rolled, docket)]
            if entries and game.contents[0] in pieces
            else [Sheet("")]
        }
        if table and game.hosting:
            running = game.hosting.running(rolled)
            wrapping = envelope.Envelope(game, game.hosting, table, running, kit.options["players"], entries)
            every |= {piece: make(wrapping) for piece, make in envelope.PIECES.items()}
        return {piece: every[piece] for piece in pieces}

    if not (entries := contents(paginate(listing([]), setup))):
        raise MatineeError("This kit has nothing in the pieces chosen. Choose others with --only.")
    matter, code = listing(entries), table.code if table else seeds.kit_code(game.id, kit.seed)
    pages, event = paginate(matter, setup), table.event if table else None
    job = Job(game.title, kit.seed, code, game.theme, setup, options["ink"], pages, event, direct)

    # Imported late, so that rolling and --help never pay for the PDF libraries.
    from matinee.printing.press import run

    files, unprintable, digests = run(job)
    cautions = [*idle_options(setup, options["poster"], matter.values()), *unprintable_warnings(unprintable)]
    return Proof(files, job.manifest(digests) | {"fingerprint": fingerprint(kit, options)}, entries, cautions)


def fingerprint(kit: Kit, options: Mapping[str, Any]) -> str:
    """The same for the same pages."""
    flags = _flags(_ON_PAPER, {name: tuple(v) if isinstance(v, list) else v for name, v in options.items()})
    return digest(msgspec.json.encode((kit, flags), order="sorted"))[:16]


def unprintable_warnings(unprintable: Sequence[str]) -> list[str]:
    if not unprintable:
        return []
    return [
        f"The bundled fonts can't print {', '.join(map(quoted, unprintable))}, so the pages have write-in lines there. "
        "Fill them in by hand, or use Latin, Greek or Cyrillic letters (another --locale or --seed, or edit kit.json)."
    ]


def _pieces(kit: Kit) -> dict[str, Piece]:
    game = find_game(kit.game)
    every = [*game.contents, *(envelope.PIECES if kit.table and game.hosting else ())]
    return {piece.id: piece for piece in sorted(every, key=lambda piece: piece.part == "poster")}


def piece_ids(kit: Kit) -> list[str]:
    return list(_pieces(kit))


def _choose(pieces: Mapping[str, Piece], only: Sequence[str], skip: Sequence[str], poster: bool) -> list[Piece]:
    for name in (*only, *skip):
        if name not in pieces:
            raise unknown("piece", name, pieces)
    posters = [name for name, piece in pieces.items() if piece.part == "poster"]
    wanted = {*(only or pieces.keys() - posters), *(posters if poster else ())} - {*skip}
    if not wanted:
        raise MatineeError("--skip leaves nothing to print. Skip fewer pieces.")
    return [piece for name, piece in pieces.items() if name in wanted]


def _command(kit: Kit, game: Game[Any], print_options: Mapping[str, Any]) -> str:
    """The command that builds these pages again."""
    if not kit.table and len(kit.seed) <= _LONGEST_PRINTED_SEED and kit.seed.isprintable() and "  " not in kit.seed:
        words = ["matinee kit", game.id, "--seed", _shell_word(kit.seed), *_flags(game.options, kit.options)]
    else:  # a table's kit needs its file, and nobody could type a strange seed back from paper
        words = ["matinee print kit.json"]
    return " ".join([*words, *_flags(_ON_PAPER, print_options)])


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
