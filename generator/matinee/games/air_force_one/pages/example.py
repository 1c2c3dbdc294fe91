"""The worked examples, played through the rules so that they can't disagree with them."""

from typing import NamedTuple

from matinee.games.air_force_one import rules, victory
from matinee.games.air_force_one.pages import wording

ENDING = victory.Ending(
    heroic_models=3, hero_health=3, terrorist_health=2, rescued=2, lost=1, leader_gone=True, vip_aboard=True
)


class Move(NamedTuple):
    model: str
    aware: bool
    die: int
    order: str
    exits: tuple[int, ...]
    path: list[str]


class Example(NamedTuple):
    hero: str
    snake: str
    moves: list[Move]
    reinforcements: list[str]


def play_example() -> Example:
    hero, snake = "Main Entrance", "Rear Conference Room"
    board = rules.Board(heroes=[hero], known=[hero], leaders=["Rear Cargo Hold"], snakes=[snake])
    rolls = (
        ("Minion 1", "Senior Staff Room Corridor", True, 1, (2, 5, 1, 3, 4)),
        ("Thug 3", "Conference Room Corridor", False, 3, (5, 3, 4, 1, 2)),
    )
    moves = []
    for model, start, aware, die, exits in rolls:
        given = rules.order(die, aware=aware)
        path = rules.march(start, given, exits, board)
        moves.append(Move(model, aware=aware, die=die, order=wording.order(given), exits=exits, path=path))
    return Example(hero, snake, moves, rules.reinforcements([hero], [snake]))
