"""The figures of the standalone game, which its pages print and the simulator plays by. The rules are our own."""

from typing import NamedTuple

from matinee.games.air_force_one import forces, plan, rules
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.records import Rolled, SetUp


class Hero(NamedTuple):
    health: int
    fight: int  # this and the next are added to the hero's rolls
    shoot: int


class Terrorist(NamedTuple):
    health: int
    defence: int  # the least roll that hits it
    danger: int  # what it adds to the roll that a hero needs to dodge


HEROES = {"Star": Hero(health=5, fight=0, shoot=1), "Co-star": Hero(health=5, fight=1, shoot=0)}
SQUADS = {
    "Squad A": "Flight Deck",
    "Squad B": "Presidential Suite",
    "Squad C": "Senior Staff Room",
    "Squad D": "Starboard Security Area",
}
NINJAS = ("Ninja 1", "Ninja 2")
TERRORISTS = {
    "Leader": Terrorist(health=5, defence=7, danger=6),
    "Lieutenant": Terrorist(health=3, defence=8, danger=5),
    **dict.fromkeys(SQUADS, Terrorist(health=2, defence=6, danger=4)),
    **dict.fromkeys(NINJAS, Terrorist(health=1, defence=9, danger=5)),
}
HOSTAGES = tuple(map(str, forces.HOSTAGES))
SNAKES = {f"Snake {number}": space for number, space in enumerate(forces.SNAKES_START, 1)}
# Where each counter starts, whatever the seed.
POSTS = {name: forces.posts()[Model(name)] for name in (*HEROES, "Leader", "Lieutenant", *HOSTAGES)} | SQUADS | SNAKES

ACTIONS, SNEAK, RUN, AMBUSH = 2, 1, 3, 2
ALARM, PLOT_POINTS = range(1, 7), range(10)  # the two tracks
FIRST_POINTS, RANSOM = 2, 1  # plot points at the start, and for each hostage who is freed
SNAKE_DANGER, AFTERSHAVE = 4, 1
FIRST_AID, SHORT_CUT, LOOKOUT, DEEP_POCKETS = 2, 2, 1, 3  # the hostages' talents
RETREAT, HIDEOUT, SHOUT, LED_ASTRAY = 2, "Rear Door Area", 2, 2
ORDERS = ("Hunt", "Hunt", "Search", "Pounce", "Reinforce", "Retreat")  # by the face of a die
POINTS = {"health": 1, "hostage": 2, "lieutenant": 2, "toupee": 2}
RESOUNDING = 16


class Card(NamedTuple):
    """A card is all that the standalone game takes from one rolled turn. A Space may be `plan.SPECIAL`."""

    order: str
    snake: tuple[str, str] | None  # its counter, and the Space that it goes to
    toupee: str
    president: str
    act: int  # the face of a die

    @property
    def act_name(self) -> str:
        return rules.ACT_NAMES[self.act - 1]


def cards(rolled: Rolled) -> list[Card]:
    """Read each turn's order from the Leader's die, and take the first of its snakes and of the President's acts."""
    made = []
    for turn in rolled.turns:
        president, landing = turn.president.route[-1], turn.toupee.location
        made.append(
            Card(
                order=ORDERS[turn.terrorists[0].die - 1],
                snake=next(((f"Snake {move.token}", move.location.name) for move in turn.snakes.moves), None),
                toupee=landing.name if landing and landing.name != plan.LANDING_GEAR else president,
                president=president,
                act=turn.president.legs[0].act,
            )
        )
    return made


def starts(setup: SetUp) -> dict[str, str]:
    """Place the counters whose start is rolled."""
    ninjas = dict(zip(NINJAS, setup.ninjas, strict=True))
    return ninjas | {"President": setup.president, "Toupee": setup.toupee or setup.president}
