"""The games that a person will play or run, and how far down their list each one is."""

from matinee.convention.people import Person
from matinee.games import convention_games

GAMES = tuple(game.id for game, _ in convention_games())
FOR_ANYONE = tuple(game.id for game, guide in convention_games() if guide.for_anyone)
NEED_A_GM = tuple(game.id for game, guide in convention_games() if guide.gm)


def games_for(person: Person) -> list[str]:
    """List the games that this player would like, best first."""
    if person.gm:
        return []
    if person.game:
        return list(dict.fromkeys((person.game, *person.fallbacks)))
    left = [game for game in GAMES if game not in person.refuses]
    return [game for game in left if game in FOR_ANYONE] or left


def games_to_join(person: Person) -> list[str]:
    """List every game that this player accepts. Someone who doesn't mind plays a solo game as a last resort."""
    return games_for(person) if person.game or person.gm else [game for game in GAMES if game not in person.refuses]


def games_to_run(person: Person) -> list[str]:
    if person.gm and person.game:
        return [person.game]
    return [game for game in NEED_A_GM if game not in person.refuses] if person.gm or person.volunteer else []


def rank(person: Person, game: str) -> int:
    """Give 0 for a first choice, 1 for a second, and so on. Every game is 0 to someone who doesn't mind."""
    liked = games_for(person)
    return liked.index(game) if person.game and game in liked else 0
