"""Rolling a kit for each table."""

from collections.abc import Mapping, Sequence
from typing import Any

from matinee.base import seeds
from matinee.base.dice import Dice
from matinee.base.errors import MatineeError
from matinee.contract.content import ContentFile
from matinee.contract.convention import CLOSING_MINUTES, OPENING_MINUTES, Share, Table
from matinee.contract.game import Game
from matinee.convention.seating.schedule import Sitting
from matinee.convention.seating.venue import Venue
from matinee.games import find_game
from matinee.kit.saved import Kit, read_own_content, roll_with, sealed


def own_content(path: object, games: Sequence[Game[Any]]) -> dict[str, ContentFile]:
    """A content file is for the one game whose kinds of entry it has."""
    errors = []
    for game in {game.id: game for game in games}.values():
        try:
            if content := read_own_content(game, {"content": path}):
                return {game.id: content}
        except MatineeError as error:
            errors.append(error)
    if errors:  # the game that it was meant for has least to complain of
        raise min(errors, key=lambda error: ("another game" in str(error), str(error).count("Unknown kind")))
    return {}


def table_kit(
    sitting: Sitting,
    seed: str,
    venue: Venue,
    options: Mapping[str, Any],
    rolling: Mapping[str, object],
    content: ContentFile | None,
) -> Kit:
    """It depends on its own table alone, which is why a late change at another leaves it as it was."""
    game, names = find_game(sitting.game), [person.name for person in sitting.players]
    guide, seats = game.convention, venue.seats[sitting.game]
    assert guide is not None
    own = {option.name: rolling.get(option.name) for option in game.options if content or "content" not in option.name}
    usual = next(option.default for option in game.options if option.name == "players")
    assert isinstance(usual, int)
    walk_up = seats[-1] if sitting.game in options["seats"] else usual
    players = min(max(len(names) or walk_up, guide.limits[0]), guide.limits[-1])

    same = options["same_kit"]
    minutes = options["slot_minutes"] - OPENING_MINUTES - CLOSING_MINUTES
    given = {name: value for name, value in own.items() if value is not None}
    # A tournament's tables need the same length, so it is set for a full one.
    fitted = guide.fit(seats[-1] if same else players, minutes, given)
    chosen = fitted | given | {"players": players, "names": names[:players] or None}
    table_seed = seed if same else seeds.normalise(" ".join(filter(None, (seed, sitting.slot, sitting.name))))
    share = None if same else Share(Dice(seed, f"pack/{sitting.slot.casefold()}"), sitting.place)
    table = Table(
        code=sitting.code,
        name=sitting.name,
        slot=sitting.slot,
        event=options["event"],
        minutes=options["slot_minutes"],
        gm=sitting.gm.name if sitting.gm else None,
        players=names,
        large_print=[person.name for person in sitting.players if person.large_print],
        seal="",
    )
    return sealed(roll_with(game, table_seed, chosen, content, share), table)
