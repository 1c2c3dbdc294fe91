"""Who is aboard: the roles, their ratings, and where each model starts."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from matinee.games.air_force_one import plan

Side = Literal["hero", "terrorist", "hostage", "neutral"]


class Role(NamedTuple):
    side: Side
    profile: str = ""  # the name of the 7TV2 profile to look up
    rank: str = ""
    rating: int = 0
    number: int = 1


ROLES = {
    "Star": Role("hero", "Flamboyant Agent", "Star", 10),
    "Co-star": Role("hero", "Angel of Justice", "Co-star", 6),
    "Leader": Role("terrorist", "Evil Mastermind", "Star", 10),
    "Lieutenant": Role("terrorist", "Jackbooted Sadist", "Co-star", 6),
    "Thug": Role("terrorist", "Thug", "Extra", 3, number=5),
    "Ninja": Role("terrorist", "Ninja", "Extra", 4, number=2),
    "Minion": Role("terrorist", "Minion", "Extra", 2, number=16),
    "Doctor": Role("hostage", "Doctor", "Extra", 1),
    "Pilot": Role("hostage", "Technician", "Extra", 1),
    "VIP": Role("hostage", "VIP", "Extra", 0),
    "Bystander": Role("hostage", "Bystander", "Extra", 1),
    "President": Role("neutral"),
    "Toupee": Role("neutral"),
}
MINION_TRIO = 5  # the rating of three Minions together


class Model(NamedTuple):
    role: str
    number: int = 0  # where the role has several

    @property
    def side(self) -> Side:
        return ROLES[self.role].side

    def __str__(self) -> str:
        return f"{self.role} {self.number}" if self.number else self.role


MODELS = tuple(
    Model(name, n if role.number > 1 else 0) for name, role in ROLES.items() for n in range(1, role.number + 1)
)
TERRORISTS = tuple(model for model in MODELS if model.side == "terrorist")
HOSTAGES = tuple(model for model in MODELS if model.side == "hostage")

HEROES_START = "Service Compartment"
_POSTS = {
    "Flight Deck": "Thug Minion Minion",
    "Crew Lounge": "Pilot",
    "Presidential Suite": "Minion Minion Bystander",
    "Medical Room": "Doctor",
    "Security Corridor": "Lieutenant Minion Minion",
    "Senior Staff Room": "Thug Minion Minion",
    "Rear Conference Room": "Leader Thug Thug",
    "Rear Staff Room": "Minion Minion Minion",
    "Starboard Security Area": "Thug Minion Minion",
    "Crew Area": "Minion Minion Minion",
    "Press Area": "VIP",
    HEROES_START: "Star Co-star",
}
# Snake 1 first: every Space on the lower deck aft of the heroes.
SNAKES_START = tuple(n for n, s in plan.SPACES.items() if s.deck == 1 and n not in (HEROES_START, plan.LANDING_GEAR))

# The Director's Cut
ZONES = {"A": ("Presidential Suite", "Flight Deck"), "B": ("Rear Door Area", "Bulk Cargo")}
MOST_RATINGS = 25
OBJECTIVES_EACH = 2
CENTRE = ("Forward Conference Room", "Rear Conference Room")  # the fifth objective goes between them


def ratings(side: Side) -> int:
    """Add up a side's ratings. Minions are cheaper in threes."""
    total = sum(role.rating * role.number for role in ROLES.values() if role.side == side)
    minion = ROLES["Minion"]
    if side == minion.side:
        saving_per_trio = 3 * minion.rating - MINION_TRIO
        total -= (minion.number // 3) * saving_per_trio
    return total


def posts() -> dict[Model, str]:
    """Place the models that always start in the same Space. They are numbered from the nose."""
    waiting = {name: iter([model for model in MODELS if model.role == name]) for name in ROLES}
    return {next(waiting[role]): space for space, roles in _POSTS.items() for role in roles.split()}


def fullest(places: Mapping[Model, str]) -> list[str]:
    """List the Spaces that Special may mean. Captive hostages, the President and the Toupee are in neither cast."""
    crowds = Counter(space for model, space in places.items() if model.side in ("hero", "terrorist"))
    return [name for name in plan.SPACES if crowds[name] == max(crowds.values())]
