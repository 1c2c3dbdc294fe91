"""Rolling a kit for each table."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from matinee.base import seeds
from matinee.base.dice import Dice
from matinee.base.errors import MatineeError
from matinee.contract.content import ContentFile, Share
from matinee.contract.convention import CLOSING_MINUTES, OPENING_MINUTES, Table
from matinee.contract.game import Game
from matinee.convention.memory import Order
from matinee.convention.options import PackRequest
from matinee.convention.seating.schedule import Sitting
from matinee.games import find_game
from matinee.kit.content_file import NotThisGame
from matinee.kit.roller import Roller
from matinee.kit.saved import CheckedKit


def roll_tables(
    sittings: Sequence[Sitting], order: Order, roller: Roller, warn: Callable[[str], None]
) -> list[CheckedKit]:
    games = map(find_game, dict.fromkeys(sitting.game for sitting in sittings))
    content, kits = _own_content(order.request.rolling.get("content"), games, roller), []
    for warning in roller.take_warnings():
        warn(warning)
    for sitting in sittings:
        kits.append(table_kit(sitting, order.seed, order.request, roller, content.get(sitting.game)))
        for warning in roller.take_warnings():
            warn(f"{sitting.code}: {warning}")
    return kits


def _own_content(path: str | None, games: Iterable[Game[Any]], roller: Roller) -> dict[str, ContentFile]:
    """Read a content file for the one game whose kinds of entry it has."""
    errors = []
    for game in games:
        try:
            if content := roller.read_content(game, path):
                return {game.id: content}
        except MatineeError as error:
            errors.append(error)
    if errors:  # the game that it was meant for has least to complain of
        raise min(errors, key=lambda error: (isinstance(error, NotThisGame), len(error.faults)))
    return {}


def table_kit(
    sitting: Sitting, seed: str, request: PackRequest, roller: Roller, content: ContentFile | None = None
) -> CheckedKit:
    """A table's kit depends on that table alone, which is why a late change at another leaves it as it was."""
    game, options = find_game(sitting.game), request.pack
    if options.same_kit:
        table_seed, share = seed, None
    else:
        table_seed = seeds.normalise(" ".join(filter(None, (seed, sitting.slot, sitting.name))))
        share = Share(Dice(seed, f"pack/{sitting.slot.casefold()}", game.newest_edition), sitting.place)
    table = Table(
        code=sitting.code,
        name=sitting.name,
        slot=sitting.slot,
        event=options.event,
        minutes=options.slot_minutes,
        gm=sitting.gm.name if sitting.gm else None,
        players=[person.name for person in sitting.players],
        large_print=[person.name for person in sitting.players if person.large_print],
        seal="",
    )
    chosen = _roll_options(game, table.players, request)
    if not content:
        chosen = {name: value for name, value in chosen.items() if name not in ("content", "content_only")}
    return roller.roll_with(game, table_seed, game.options(**chosen), content, share).at_table(table)


def _roll_options(game: Game[Any], names: list[str], request: PackRequest) -> dict[str, Any]:
    """Suit a game's options to a table's people and the slot's length, except where the organiser gave them."""
    guide, declared, seats = game.convention, game.options.declared(), request.pack.venue().seats[game.id]
    assert guide is not None
    walk_ups: Any = seats[-1] if game.id in request.pack.seats else declared["players"].default
    players = min(max(len(names) or walk_ups, guide.limits[0]), guide.limits[-1])
    given = {name: value for name, value in request.rolling.items() if name in declared}
    minutes = request.pack.slot_minutes - OPENING_MINUTES - CLOSING_MINUTES
    # A tournament's tables need the same length, so it is set for a full one.
    fitted = guide.fit(seats[-1] if request.pack.same_kit else players, minutes, given)
    return fitted | given | {"players": players, "names": names[:players] or None}
