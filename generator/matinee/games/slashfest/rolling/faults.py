"""The rules that an edited Slash-fest kit.json can break."""

from collections.abc import Iterator

from matinee.base.errors import quoted
from matinee.design.picture import icons
from matinee.games.slashfest import rules
from matinee.games.slashfest.records import Rolled

_PATHS = {"depth": "depth", "first-player": "first_player"}


def faults(rolled: Rolled) -> Iterator[str]:
    hands = list(_hands(rolled))
    yield from hands
    try:
        rules.start(rolled.sets(), rolled.depth, rolled.first_player - 1)
    except rules.IllegalMove as error:
        if not hands or error.name in _PATHS:
            yield f"{_PATHS.get(error.name, 'players')}: {error}."
    pictured = {"setting": rolled.setting.icon} | {
        f"locations/{n}": at.icon for n, at in enumerate(rolled.locations, 1)
    }
    for path, name in pictured.items():
        if name not in icons():
            yield f'{path}/icon: there is no icon {quoted(name)}. Use "skull", or the icon of another location.'


def _hands(rolled: Rolled) -> Iterator[str]:
    for n, types in enumerate(rolled.sets(), 1):
        try:
            rules.check_set(types, rolled.depth)
        except rules.IllegalMove as error:
            yield f"players/{n}/characters: {error}."
