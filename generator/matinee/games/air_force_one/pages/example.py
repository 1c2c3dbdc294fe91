"""The worked examples, played through the rules so that they can't disagree with them."""

from typing import NamedTuple

from matinee.games.air_force_one import rules, victory
from matinee.games.air_force_one.pages import wording

ENDING = victory.Ending(
    heroic_models=3, axed=True, hero_health=2, terrorist_health=2, rescued=2, lost=1, leader_gone=True, vip_aboard=True
)


class Move(NamedTuple):
    model: str
    faces_nose: bool
    contact: rules.Contact
    die: int
    order: str
    exits: tuple[int, ...]
    path: list[str]

    @property
    def aware(self) -> bool:
        return self.contact.aware_to_move


class Example(NamedTuple):
    hero: str
    snake: str
    moves: list[Move]
    reinforcements: list[str]
    crossed: str  # the Space that the hero walked through, in view of the corridor


def play_example() -> Example:
    crossed, hero, snake = "Main Entrance", "Office", "Rear Conference Room"
    board = rules.Board(heroes=[hero], known=[hero], leaders=["Rear Cargo Hold"], snakes=[snake])
    rolls = (
        ("Minion 1", "Security Corridor", True, 1, (2, 5, 1, 3, 4)),
        ("Thug 3", "Conference Room Corridor", False, 3, (5, 3, 4, 1, 2)),
    )
    moves = []
    for model, start, faces_nose, die, exits in rolls:
        # Both stand in the corridor, aft of the hero, who has since gone behind a door.
        contact = rules.Contact(was_in_sight=faces_nose)
        given = rules.order(die, aware=contact.aware_to_move)
        path = rules.march(start, given, exits, board)
        moves.append(Move(model, faces_nose, contact, die=die, order=wording.order(given), exits=exits, path=path))
    return Example(hero, snake, moves, rules.reinforcements([hero], [snake]), crossed)
