"""An Air Force One kit in the terminal."""

from collections.abc import Iterator

from matinee.games.air_force_one.records import Rolled


def summary(rolled: Rolled) -> Iterator[str]:
    episode, cast, setup = rolled.episode, rolled.cast, rolled.setup
    yield f"episode  {episode.title}. Seized by {episode.faction}. {episode.demand}"
    yield from (f"  {role}: {cast.person(role).name}. {cast.person(role).note}" for role in ("Leader", "Lieutenant"))
    yield f"  Thugs: {', '.join(cast.thugs)}. Ninjas: {', '.join(cast.ninjas)}. Minions: {cast.minions}."
    yield ""
    for role in ("star", "co_star", "president", "doctor", "pilot", "vip", "bystander"):
        yield f"cast/{role}  {cast.person(role).name}. {cast.person(role).note}"
    yield from ("", *(f"acts/{n}  {act.title}: {act.text}" for n, act in enumerate(rolled.acts, 1)), "")
    yield f"setup/president  {setup.president}"
    yield f"setup/ninjas  {', '.join(setup.ninjas)}"
    yield f"setup/toupee  {setup.toupee or 'On his head'}"
    yield f"snake_deck  Moves on each card: {' '.join(str(len(card.moves)) for card in rolled.snake_deck)}"
    if rolled.players == 1:
        yield ""
        for number, turn in enumerate(rolled.turns, 1):
            snakes = ", ".join(f"{move.token} to {move.location.name}" for move in turn.snakes.moves) or "none"
            toupee = turn.toupee.location.name if turn.toupee.location else "his head"
            act = rolled.acts[turn.president.legs[-1].act - 1].title
            yield f"turns/{number}  Snakes: {snakes}. Toupee: {toupee}. President: {turn.president.route[-1]}, {act}."
