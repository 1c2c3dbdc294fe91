"""From a kit's chosen pieces to a print job, in ordinary or large print."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from matinee.base import seeds
from matinee.base.errors import MatineeError, mention
from matinee.base.topics import spelt_out
from matinee.contract.game import Made
from matinee.contract.options import UsualOptions
from matinee.design.flow import Flow, Flows
from matinee.design.handout import HandoutLook
from matinee.design.large_print import LargeCards, LargeText
from matinee.design.pieces import Deck, PageRange, Piece, Printable, PrintNotes, Sheet
from matinee.design.tuck_box import TUCK_BOX
from matinee.kit.saved import CheckedKit
from matinee.printing.job import Job, Look
from matinee.printing.layout.pagination import contents, paginate
from matinee.printing.pages.large_print import Compositor
from matinee.printing.pages.tuck_box import tuck_box
from matinee.printing.press import Press
from matinee.publish import envelope
from matinee.publish.print_options import PrintOptions
from matinee.publish.selection import LARGE_COPIES, is_printed_with
from matinee.publish.tuck_box import packed


def kit_code(kit: CheckedKit) -> str:
    return kit.table.code if kit.table else seeds.kit_code(kit.game.id, kit.seed)


class Composer:
    def __init__(
        self, kit: CheckedKit, options: PrintOptions, press: Press, notes: Callable[[Sequence[PageRange]], PrintNotes]
    ) -> None:
        """`notes` gives what Start here says of a print run that has some contents."""
        self._kit, self._game, self._press, self._notes = kit, kit.game, press, notes
        self.setup = options.setup(kit.options.locale if isinstance(kit.options, UsualOptions) else "")
        self._look = Look(kit.game.theme, self.setup.paper, options.ink, kit.game.templates)
        self._compositor = Compositor(kit.game.theme, press.fonts(self.setup.fallbacks), self.setup.paper)
        self._seats, self._skipped, self._is_pocket = kit.seats, options.skip, options.pocket
        self._code = kit_code(kit)
        self._rolled, self._makers = kit.rolled, dict(kit.game.pieces)
        if kit.table and kit.table.sharing and (box := kit.game.table_box):
            self._rolled = box.for_anyone(kit.rolled, kit.table.sharing.seats)
            self._makers = {piece: box.pieces.get(piece.id, make) for piece, make in self._makers.items()}

    def job(self, pieces: Sequence[Piece], *, large: bool = False) -> Job:
        kit = self._kit
        return Job(
            title=kit.game.title,
            seed=kit.seed,
            code=self._code,
            look=self._look,
            setup=self.setup,
            pages=paginate(self._compose(pieces, large=large), self.setup),
            venue=kit.table.event if kit.table else None,
            without=spelt_out(kit.without),
            is_unofficial=kit.game.is_unofficial,
            is_table_box=bool(kit.table and kit.table.sharing),
        )

    def _compose(self, pieces: Sequence[Piece], *, large: bool) -> dict[Piece, Printable]:
        game, rolled, start = self._game, self._rolled, self._game.contents[0]
        in_box, pieces = self._in_box(pieces), [piece for piece in pieces if is_printed_with(self._kit, piece)]
        made = {piece: self._set(piece, self._makers[piece](rolled), large) for piece in pieces if piece in game.pieces}
        made[LARGE_COPIES] = self._large_copies() if LARGE_COPIES in pieces and not large else []
        made[TUCK_BOX] = self._tuck_box(large=large) if TUCK_BOX in pieces else []
        # Start here and the packing list give page numbers, and in large print those depend on its own length.
        spans: list[PageRange] = []
        while True:
            every: dict[Piece, Printable] = {start: [Sheet("")], **made, **self._envelope([*spans, *in_box])}
            if spans and start in pieces:
                page = game.start_here(rolled, self._notes([s for s in (*spans, *in_box) if s.piece.part != "table"]))
                every[start] = self._set(start, Flows([page]) if isinstance(page, Flow) else [page], large)
            chosen = {piece: every[piece] for piece in pieces}
            if not (found := contents(paginate(chosen, self.setup))):
                raise MatineeError(f"This kit has nothing in the pieces chosen. Choose others with {mention('only')}.")
            if spans and max(each.last for each in found) <= max(each.last for each in spans):
                return chosen
            spans = found

    def _set(self, piece: Piece, made: Made, large: bool) -> Printable:
        """Turn what a game has made into pages or cards, in ordinary or large print."""
        if large and (texts := self._large_texts(piece, made)):
            if isinstance(texts, LargeCards):
                return self._compositor.cards(replace(texts, late=made.late) if isinstance(made, Deck) else texts)
            pages = self._compositor.pages(texts)
            return [*made, *pages] if piece.part == "map" and isinstance(made, Sequence) else pages
        if not isinstance(made, Flows):
            return made
        from matinee.printing.pages.flowing import FlowCompositor  # late: Matinee's own games have no use for it

        theme, fonts, paper = self._game.theme, self._compositor.fonts, self.setup.paper
        return [page for flow in made.flows for page in FlowCompositor(theme, fonts, paper, flow).set()]

    def _tuck_box(self, *, large: bool) -> Printable:
        """Make a box for the kit's cards, whether or not they are printed with it."""
        assert self._game.tuck_box
        makers = {piece: make for piece, make in self._makers.items() if piece.id not in self._skipped}
        made = {piece: self._set(piece, make(self._rolled), False) for piece, make in makers.items()}
        holdings, size, too_large = packed(made, lambda piece, deck: self._set(piece, deck, large), self.setup)
        if too_large:
            self._press.warn(
                f"In large print, these cards are too big for any box that fits {self.setup.paper.name} paper: "
                f"{'; '.join(too_large)}. Keep them with the sheets. The box holds the other cards."
            )
        faces = self._game.tuck_box(self._rolled)
        return tuck_box(faces, holdings, size, self.setup.paper, self._game.theme, self._code)

    def _in_box(self, pieces: Sequence[Piece]) -> list[PageRange]:
        """List the pieces that a sitting takes from its table's box."""
        if not (self._kit.table and self._kit.table.box):
            return []
        boxed, makers = (piece for piece in pieces if piece.boxed), self._makers
        return [PageRange(piece, 0, 0) for piece in boxed if piece not in makers or makers[piece](self._rolled)]

    def _envelope(self, spans: Sequence[PageRange]) -> Mapping[Piece, Printable]:
        if not ((table := self._kit.table) and (guide := self._game.convention)):
            return {}
        wrapping = envelope.Envelope(
            game=self._game,
            guide=guide,
            table=table,
            running=guide.running(self._kit.rolled),
            seats=self._seats,
            contents=spans,
        )
        return {piece: make(wrapping) for piece, make in envelope.PIECES.items()}

    def _large_texts(
        self, piece: Piece, printable: Made, look: HandoutLook | None = None
    ) -> Sequence[LargeText] | LargeCards:
        """Give a piece's words for large print, or nothing if it stays as it is."""
        if own := self._game.large_print.pieces.get(piece.id):
            return own(self._rolled) if printable else []
        if isinstance(printable, Flows):
            return [flow.whole for flow in printable.flows]
        if piece.part == "players" and isinstance(printable, Sequence):
            from matinee.printing.html.reflow import reflowed  # late: it needs Jinja2

            templates = self._press.blanks.templates(self._look)
            sheets = [sheet for sheet in printable if isinstance(sheet, Sheet)]
            return [reflowed(sheet, piece.title, templates, self._game.theme, look) for sheet in sheets]
        return []

    def _large_copies(self) -> Printable:
        """Make a copy of their own sheets, and of the rules, for each player at the table who asked for large print."""
        game, table, texts = self._game, self._kit.table, list[LargeText]()
        for seat, name in enumerate(self._seats):
            if table and name in table.large_print:
                texts += game.large_print.personal(self._kit.rolled, seat)
                for piece in game.pieces:
                    if piece.id in game.large_print.rules and piece.pocket == self._is_pocket:
                        texts += self.texts_of(piece.id)
        return self._compositor.pages(texts)

    def texts_of(self, name: str, look: HandoutLook | None = None) -> Sequence[LargeText]:
        """Give the words of the piece that has this id, in reading order. With a handout's look, add its pictures."""
        piece = next(piece for piece in self._game.pieces if piece.id == name)
        found = self._large_texts(piece, self._game.pieces[piece](self._kit.rolled), look)
        return found.cards if isinstance(found, LargeCards) else found
