"""The pocket kit: two sides for the SnakeMaster, and two for the players."""

from collections.abc import Callable, Iterator
from functools import partial

from matinee.design.pieces import Piece, Printable, Sheet
from matinee.games.snakes.pages.pocket import gm, players
from matinee.games.snakes.records import Rolled

_GM = Piece("pocket-gm", "SnakeMaster’s sheet", "gm", "Events and complications.", pocket=True, overleaf=True)
_RULES = Piece("pocket-rules", "Rules and clock", "players", "For the middle of the table.", pocket=True)
_CAST = Piece("pocket-cast", "Passengers", "players", "Everyone’s Story and stats.", pocket=True)


def pieces(*, house: bool) -> dict[Piece, Callable[[Rolled], Printable]]:
    makers = {_GM: gm.sides, _RULES: players.rules_side, _CAST: players.passengers}
    return {piece: partial(make, house=house) for piece, make in makers.items()}


def blanks(*, house: bool) -> Iterator[Sheet]:
    yield from (gm.gm_page(house=house), players.rules_page(house=house))
