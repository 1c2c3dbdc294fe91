"""A Slash-fest kit in the terminal."""

from collections.abc import Iterator

from matinee.games.slashfest import length
from matinee.games.slashfest.records import Rolled


def summary(rolled: Rolled) -> Iterator[str]:
    scenes = length.typical_scenes(rolled.sets(), rolled.kill_rule)
    yield f"{rolled.film.title}: {rolled.film.tagline}"
    yield f"  {rolled.setting.name}. {rolled.setting.premise}"
    yield f"  Depth {rolled.depth}, about {scenes} scenes{', with the kill rule' * rolled.kill_rule}."
    for n, player in enumerate(rolled.players, 1):
        yield from ("", f"players/{n}{' (starts)' * (n == rolled.first_player)}")
        yield from (f"  {c.name}, {c.type}. {c.billing}: {c.description}" for c in player.characters)
    yield from ("", "Locations", *(f"  {place.name}: {place.detail}" for place in rolled.locations))
    yield from ("", f"Also {len(rolled.prompts)} cards of prompts, which --json shows.")
