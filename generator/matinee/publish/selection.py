"""Which pieces a kit has, and which of them the options ask for."""

from matinee.base.errors import MatineeError, mention, unknown
from matinee.design.pieces import Piece
from matinee.kit.saved import CheckedKit
from matinee.publish import envelope
from matinee.publish.print_options import PrintOptions

LARGE_COPIES = Piece("large-print", "Large-print copies", "table", "For players who asked for them.")


def pieces_of(kit: CheckedKit, options: PrintOptions) -> dict[str, Piece]:
    """Give every piece that a kit has under the rules that the options ask for, by its id and in printing order."""
    every = kit.game.under(*options.variants).contents
    if kit.table and kit.game.convention:
        every += [*envelope.PIECES, LARGE_COPIES]
    return {piece.id: piece for piece in sorted(every, key=lambda piece: piece.part == "poster")}


def choose(kit: CheckedKit, options: PrintOptions) -> list[Piece]:
    """A piece that only other rules have may be skipped, so that a choice of pieces outlasts a change of rules."""
    pieces = pieces_of(kit, options)
    for name in (*options.only, *options.skip):
        if name not in pieces and name not in kit.game.every_piece:
            raise unknown("piece", name, pieces)
    for name in (name for name in options.only if name not in pieces):
        when = "without" if options.standalone else "with"
        raise MatineeError(f"The piece {name} is printed only {when} {mention('standalone')}.")
    posters = {name for name, piece in pieces.items() if piece.part == "poster"}
    wanted = set(options.only) or {name for name, piece in pieces.items() if not piece.on_request}
    if options.poster:
        wanted |= posters
    if not (wanted := wanted - set(options.skip)):
        raise MatineeError(f"{mention('skip')} leaves nothing to print. Skip fewer pieces.")
    if kit.table and kit.table.box and "packing-list" not in options.skip:
        wanted |= {"packing-list"}  # it says what to take from the box
    return [piece for name, piece in pieces.items() if name in wanted]


def is_printed_with(kit: CheckedKit, piece: Piece) -> bool:
    """Say whether a kit prints a piece itself. A table box and its sittings have their own labels and lists."""
    if kit.table and kit.table.sharing:
        return piece.boxed or piece.id in envelope.WRAPPING
    return not (kit.table and kit.table.box and piece.boxed)
