"""Which pieces a kit has, and which of them the options ask for."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from matinee.base.errors import MatineeError, mention, unknown
from matinee.design.pieces import Piece
from matinee.kit.saved import CheckedKit
from matinee.publish import envelope
from matinee.publish.print_options import PrintOptions

ESSENTIALS = "essentials"
LARGE_COPIES = Piece("large-print", "Large-print copies", "table", "For players who asked for them.")


def pieces_of(kit: CheckedKit) -> dict[str, Piece]:
    """Give every piece that a kit has under its rules, by its id and in printing order."""
    every = kit.played.contents
    if kit.table and kit.game.convention:
        every += [*envelope.PIECES, LARGE_COPIES]
    return {
        piece.id: piece
        for piece in sorted(every, key=lambda piece: (piece != envelope.POCKET_SIGN, piece.part == "poster"))
    }


def usual(options: PrintOptions, pieces: Mapping[str, Piece]) -> list[str]:
    """Name the pieces that are printed when none is named."""
    if options.pocket:
        return [name for name, piece in pieces.items() if piece.pocket or piece == LARGE_COPIES]
    return [
        name for name, piece in pieces.items() if not piece.on_request or (options.poster and piece.part == "poster")
    ]


def spelt_out(options: PrintOptions, pieces: Mapping[str, Piece]) -> PrintOptions:
    """Put the pieces that a table can't do without in place of the word that stands for them."""
    if ESSENTIALS not in options.only:
        return options
    needed = [name for name in usual(options, pieces) if pieces[name].need == "essential"]
    return replace(options, only=tuple(sorted({*options.only, *needed} - {ESSENTIALS})))


def choose(kit: CheckedKit, options: PrintOptions) -> list[Piece]:
    """A piece that only other rules have may be skipped, so that a choice of pieces outlasts a change of rules."""
    pieces = pieces_of(kit)
    options = spelt_out(options, pieces)
    for name in (*options.only, *options.skip):
        if name not in pieces and name not in kit.game.every_piece:
            raise unknown("piece", name, pieces)
    for name in (name for name in options.only if name not in pieces):
        assert kit.game.rule_sets
        when = "without" if kit.other_rules else "with"
        raise MatineeError(f"The piece {name} is printed only {when} {mention(kit.game.rule_sets.option)}.")
    if options.pocket and not any(piece.pocket for piece in kit.played.pieces):
        sets = kit.game.rule_sets
        unless = f", unless you give {mention(sets.option)}" if sets and sets.pocket else ""
        raise MatineeError(f"{kit.game.title} has no pocket kit{unless}.")
    posters = {name for name, piece in pieces.items() if piece.part == "poster"}
    wanted = set(options.only) or set(usual(options, pieces))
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


def cuts_down(options: PrintOptions, pieces: Mapping[str, Piece], held: Iterable[str]) -> bool:
    """Say whether a choice of pieces leaves out any that a folder already holds. If so, it is printed apart."""
    wanted = set(spelt_out(options, pieces).only or usual(options, pieces)) - set(options.skip)
    return bool(options.only or options.skip) and any(name in pieces and name not in wanted for name in held)
