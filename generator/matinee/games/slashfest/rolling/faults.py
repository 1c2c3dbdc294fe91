"""The rules that an edited Slash-fest kit.json can break."""

from collections.abc import Iterator

from matinee.base.errors import Fault
from matinee.contract.faults import broken, unknown_icon
from matinee.games.slashfest import rules
from matinee.games.slashfest.records import Rolled

_PATHS = {"depth": "depth", "first-player": "first_player"}


def faults(rolled: Rolled) -> Iterator[Fault]:
    hands: list[Fault] = []
    for n, types in enumerate(rolled.sets(), 1):
        hands += broken(f"players/{n}/characters", rules.check_set, types, rolled.depth)
    yield from hands
    try:
        rules.start(rolled.sets(), rolled.depth, rolled.first_player - 1)
    except rules.IllegalMove as error:
        if not hands or error.name in _PATHS:
            yield Fault(f"{error}.", _PATHS.get(error.name, "players"))
    yield from unknown_icon("setting/icon", rolled.setting.icon, "skull")
    for n, location in enumerate(rolled.locations, 1):
        yield from unknown_icon(f"locations/{n}/icon", location.icon, "skull")
