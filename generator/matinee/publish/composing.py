"""What goes into a kit's pages: which pieces, in ordinary or large print."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from matinee.base.errors import MatineeError, unknown
from matinee.base.record import convert
from matinee.contract.convention import Table
from matinee.design.large_print import LargeCards, LargeText
from matinee.design.pieces import PageRange, Piece, Printable, PrintNotes, Sheet
from matinee.games import find_game
from matinee.kit.saved import Kit, checked
from matinee.printing.layout.imposition import Setup
from matinee.printing.layout.pagination import contents, paginate
from matinee.publish import envelope

if TYPE_CHECKING:
    from matinee.printing.pages.large_print import Compositor

_OWN_COPY = Piece("large-print", "Large-print copies", "table", "For players who asked for them.")


def pieces_of(kit: Kit) -> dict[str, Piece]:
    game = find_game(kit.game)
    every = [*game.contents, *((*envelope.PIECES, _OWN_COPY) if kit.table and game.convention else ())]
    return {piece.id: piece for piece in sorted(every, key=lambda piece: piece.part == "poster")}


def choose(kit: Kit, only: Sequence[str], skip: Sequence[str], poster: bool) -> list[Piece]:
    pieces = pieces_of(kit)
    for name in (*only, *skip):
        if name not in pieces:
            raise unknown("piece", name, pieces)
    posters = [name for name, piece in pieces.items() if piece.part == "poster"]
    wanted = {*(only or pieces.keys() - posters), *(posters if poster else ())} - {*skip}
    if not wanted:
        raise MatineeError("--skip leaves nothing to print. Skip fewer pieces.")
    return [piece for name, piece in pieces.items() if name in wanted]


class Composer:
    def __init__(self, kit: Kit, setup: Setup) -> None:
        self.game, self.rolled, self._setup = find_game(kit.game), checked(kit), setup
        self.table, self._players = convert(kit.table, Table) if kit.table else None, kit.options["players"]

    def compose(
        self, pieces: Sequence[Piece], print_notes: Callable[[Sequence[PageRange]], PrintNotes], *, large: bool
    ) -> dict[Piece, Printable]:
        game, start = self.game, self.game.contents[0]
        made = {piece: game.pieces[piece](self.rolled) for piece in pieces if piece in game.pieces}
        made = {piece: self._enlarged(piece, printable) for piece, printable in made.items()} if large else made
        made[_OWN_COPY] = self._own_copies() if _OWN_COPY in pieces and not large else []
        # Start here and the packing list give page numbers, and in large print those depend on its own length.
        entries: list[PageRange] = []
        while True:
            every: dict[Piece, Printable] = {start: [Sheet("")], **made, **self._envelope(entries)}
            if entries and start in pieces:
                sheets = [game.start_here(self.rolled, print_notes([e for e in entries if e.piece.part != "table"]))]
                every[start] = self._enlarged(start, sheets) if large else sheets
            printable = {piece: every[piece] for piece in pieces}
            if not (found := contents(paginate(printable, self._setup))):
                raise MatineeError("This kit has nothing in the pieces chosen. Choose others with --only.")
            if entries and found[-1].last <= entries[-1].last:
                return printable
            entries = found

    def _envelope(self, entries: Sequence[PageRange]) -> Mapping[Piece, Printable]:
        if not (self.table and (guide := self.game.convention)):
            return {}
        wrapping = envelope.Envelope(self.game, guide, self.table, guide.running(self.rolled), self._players, entries)
        return {piece: make(wrapping) for piece, make in envelope.PIECES.items()}

    def _large_texts(self, piece: Piece, printable: Printable) -> Sequence[LargeText] | LargeCards:
        """Empty where the piece has no large print."""
        if own := self.game.large_print.pieces.get(piece.id):
            return own(self.rolled) if printable else []
        if piece.part == "players" and isinstance(printable, Sequence):
            from matinee.printing.html.reflow import reflowed

            return [reflowed(sheet, piece.title) for sheet in printable if isinstance(sheet, Sheet)]
        return []

    def _enlarged(self, piece: Piece, printable: Printable) -> Printable:
        if not (large_texts := self._large_texts(piece, printable)):
            return printable
        if isinstance(large_texts, LargeCards):
            return self._compositor().cards(large_texts)
        pages = self._compositor().pages(large_texts)
        return [*printable, *pages] if piece.part == "map" and isinstance(printable, Sequence) else pages

    def _own_copies(self) -> Printable:
        game, table, large_texts = self.game, self.table, list[LargeText]()
        for seat, name in enumerate(table.players[: self._players] if table else ()):
            if table and name in table.large_print:
                large_texts += game.large_print.personal(self.rolled, seat)
                for piece in (piece for piece in game.pieces if piece.id in game.large_print.rules):
                    found = self._large_texts(piece, game.pieces[piece](self.rolled))
                    large_texts += found.cards if isinstance(found, LargeCards) else found
        return self._compositor().pages(large_texts) if large_texts else []

    def _compositor(self) -> "Compositor":
        from matinee.printing.pages.large_print import Compositor  # late: it needs the fonts

        return Compositor(self.game.theme, self._setup.fallbacks, self._setup.paper)
