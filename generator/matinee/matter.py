"""What goes into a kit's pages: which pieces, in ordinary or large print."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from matinee.convention import envelope
from matinee.errors import MatineeError, unknown
from matinee.games import find_game
from matinee.hosting import Table
from matinee.kit import Kit, checked
from matinee.leaflets import Leaflet, Notices
from matinee.pieces import Docket, Entry, Matter, Piece, Sheet
from matinee.printing.imposition import Setup
from matinee.printing.pagination import contents, paginate
from matinee.record import convert

if TYPE_CHECKING:
    from matinee.printing.large_print import Compositor

_OWN_COPY = Piece("large-print", "Large-print copies", "table", "For players who asked for them.")


def pieces_of(kit: Kit) -> dict[str, Piece]:
    game = find_game(kit.game)
    every = [*game.contents, *((*envelope.PIECES, _OWN_COPY) if kit.table and game.hosting else ())]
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
        self, pieces: Sequence[Piece], docket: Callable[[Sequence[Entry]], Docket], *, large: bool
    ) -> dict[Piece, Matter]:
        game, start = self.game, self.game.contents[0]
        made = {piece: game.pieces[piece](self.rolled) for piece in pieces if piece in game.pieces}
        made = {piece: self._enlarged(piece, matter) for piece, matter in made.items()} if large else made
        made[_OWN_COPY] = self._own_copies() if _OWN_COPY in pieces and not large else []
        # Start here and the packing list give page numbers, and in large print those depend on its own length.
        entries: list[Entry] = []
        while True:
            every: dict[Piece, Matter] = {start: [Sheet("")], **made, **self._envelope(entries)}
            if entries and start in pieces:
                sheets = [game.start_here(self.rolled, docket([e for e in entries if e.piece.part != "table"]))]
                every[start] = self._enlarged(start, sheets) if large else sheets
            matter = {piece: every[piece] for piece in pieces}
            if not (found := contents(paginate(matter, self._setup))):
                raise MatineeError("This kit has nothing in the pieces chosen. Choose others with --only.")
            if entries and found[-1].last <= entries[-1].last:
                return matter
            entries = found

    def _envelope(self, entries: Sequence[Entry]) -> Mapping[Piece, Matter]:
        if not (self.table and (hosting := self.game.hosting)):
            return {}
        wrapping = envelope.Envelope(
            self.game, hosting, self.table, hosting.running(self.rolled), self._players, entries
        )
        return {piece: make(wrapping) for piece, make in envelope.PIECES.items()}

    def _leaflets(self, piece: Piece, matter: Matter) -> Sequence[Leaflet] | Notices:
        """Empty where the piece has no large print."""
        if own := self.game.large_print.pieces.get(piece.id):
            return own(self.rolled) if matter else []
        if piece.part == "players" and isinstance(matter, Sequence):
            from matinee.printing.reflow import reflowed

            return [reflowed(sheet, piece.title) for sheet in matter if isinstance(sheet, Sheet)]
        return []

    def _enlarged(self, piece: Piece, matter: Matter) -> Matter:
        if not (leaflets := self._leaflets(piece, matter)):
            return matter
        if isinstance(leaflets, Notices):
            return self._compositor().cards(leaflets)
        pages = self._compositor().pages(leaflets)
        return [*matter, *pages] if piece.part == "map" and isinstance(matter, Sequence) else pages

    def _own_copies(self) -> Matter:
        game, table, leaflets = self.game, self.table, list[Leaflet]()
        for seat, name in enumerate(table.players[: self._players] if table else ()):
            if table and name in table.large_print:
                leaflets += game.large_print.personal(self.rolled, seat)
                for piece in (piece for piece in game.pieces if piece.id in game.large_print.rules):
                    found = self._leaflets(piece, game.pieces[piece](self.rolled))
                    leaflets += found.cards if isinstance(found, Notices) else found
        return self._compositor().pages(leaflets) if leaflets else []

    def _compositor(self) -> "Compositor":
        from matinee.printing.large_print import Compositor  # late: it needs the fonts

        return Compositor(self.game.theme, self._setup.fallbacks, self._setup.paper)
