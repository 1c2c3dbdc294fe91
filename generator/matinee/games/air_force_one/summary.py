"""An Air Force One kit in the terminal."""

from collections.abc import Iterator

from matinee.games.air_force_one import forces
from matinee.games.air_force_one.records import Rolled


def summary(rolled: Rolled) -> Iterator[str]:
    episode, cast, setup = rolled.episode, rolled.cast, rolled.setup
    yield episode.title
    yield f"  Seized by {episode.faction}. {episode.demand}"
    yield from ("", "cast")
    for model in forces.MODELS:
        if not model.number and model.role != "Toupee":
            yield f"  {model}: {cast.name(model)}. {cast.person(model.role).note}"
    yield f"  Thugs: {', '.join(cast.thugs)}. Ninjas: {', '.join(cast.ninjas)}. Minions: {cast.minions}."
    yield from ("", "setup")
    yield f"  President: {setup.president}. Ninjas: {', '.join(setup.ninjas)}. Toupee: {setup.toupee or 'worn'}."
    if rolled.players == 1:
        yield ""
        for number, turn in enumerate(rolled.turns, 1):
            snakes = ", ".join(f"{move.token} to {move.location.name}" for move in turn.snakes.moves) or "none"
            toupee = turn.toupee.location.name if turn.toupee.location else "his head"
            act = rolled.acts[turn.president.legs[-1].act - 1].title
            yield f"turns/{number}  Snakes: {snakes}. Toupee: {toupee}. President: {turn.president.route[-1]}, {act}."
