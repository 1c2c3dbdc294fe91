"""The eleven profiles of the standalone game. The numbers and the talents are ours."""

from typing import NamedTuple

from matinee.games.air_force_one.forces import Model


class Profile(NamedTuple):
    fight: int | None  # None for a model that never makes that kind of strike
    shoot: int | None
    defence: int
    health: int
    body: int
    spirit: int
    effects: tuple[str, ...] = ()  # a Terrorist's special effects, or the talent of a hero or hostage


PROFILES = {
    "Star": Profile(fight=9, shoot=9, defence=10, health=4, body=4, spirit=5, effects=("Flourish",)),
    "Co-star": Profile(fight=10, shoot=8, defence=10, health=3, body=5, spirit=4, effects=("Throw",)),
    "Leader": Profile(fight=8, shoot=8, defence=10, health=6, body=3, spirit=4, effects=("Watchful",)),
    "Lieutenant": Profile(
        fight=7, shoot=7, defence=10, health=4, body=4, spirit=3, effects=("Brutal Task Master", "Hard", "Fight Back")
    ),
    "Thug": Profile(fight=8, shoot=8, defence=9, health=1, body=5, spirit=2, effects=("Follow Up",)),
    "Ninja": Profile(fight=8, shoot=None, defence=10, health=1, body=5, spirit=3, effects=("Watchful", "Hide", "Spy")),
    "Minion": Profile(fight=6, shoot=7, defence=7, health=1, body=3, spirit=2),
    "Doctor": Profile(fight=None, shoot=None, defence=8, health=1, body=3, spirit=4, effects=("First Aid",)),
    "Pilot": Profile(fight=None, shoot=None, defence=9, health=1, body=4, spirit=4, effects=("Short Cuts",)),
    "VIP": Profile(fight=None, shoot=None, defence=8, health=1, body=2, spirit=5, effects=("Deep Pockets",)),
    "Bystander": Profile(fight=None, shoot=None, defence=8, health=1, body=4, spirit=3, effects=("Lookout",)),
}
STARTING_PLOT_POINTS = 3
_TAGS = {"Star": "Star", "Co-star": "Co", "Leader": "Ldr", "Lieutenant": "Lt"}


def tag(model: Model) -> str:
    """Give the short name that stands for a hero or a Terrorist on its counter, the turn cards and the log."""
    return _TAGS.get(model.role) or f"{model.role[0]}{model.number}"
