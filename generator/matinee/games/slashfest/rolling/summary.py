"""A Slash-fest kit in the terminal."""

from collections.abc import Iterator

from matinee.games.slashfest import length
from matinee.games.slashfest.records import Rolled


def summary(rolled: Rolled) -> Iterator[str]:
    house, original = (length.typical_scenes(rolled.sets(), rolled.kill_rule, house=on) for on in (True, False))
    scenes = f"{house} scenes ({original} under the original rules)"
    yield f"film  {rolled.film.title}: {rolled.film.tagline}"
    yield f"setting  {rolled.setting.name}. {rolled.setting.premise}"
    yield f"  Depth {rolled.depth}, about {scenes}{', with the kill rule' if rolled.kill_rule else ''}."
    yield f"first_player  Player {rolled.first_player}"
    for n, player in enumerate(rolled.players, 1):
        yield from ("", f"players/{n}  {player.name}".rstrip())
        for k, c in enumerate(player.characters, 1):
            yield f"  players/{n}/characters/{k}  {c.name}, {c.type}. {c.billing}: {c.description}"
    yield from ("", *(f"locations/{n}  {at.name}: {at.detail}" for n, at in enumerate(rolled.locations, 1)))
    yield from ("", f"prompts  {len(rolled.prompts)} cards, such as: {''.join(p.secret for p in rolled.prompts[:1])}")
