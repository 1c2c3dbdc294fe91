"""The state of a standalone game, and the two rolls that change it: strikes and tests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from matinee.games.air_force_one import forces, plan, rules, victory
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.records import SetUp
from matinee.games.air_force_one.skirmish.profiles import PROFILES, STARTING_PLOT_POINTS

Status = Literal["Stunned", "Fallen", "Weakened"]
STATUSES: tuple[Status, ...] = ("Stunned", "Fallen", "Weakened")  # in the order that a Terrorist loses them

HEROES = STAR, CO_STAR = Model("Star"), Model("Co-star")
LEADER, LIEUTENANT = Model("Leader"), Model("Lieutenant")
PRESIDENT, TOUPEE = Model("President"), Model("Toupee")

HITS_FROM = 7  # two dice, plus the striker's number, minus the target's Defence
AMBUSH, EASY_TARGET, DISADVANTAGE, TASK_MASTER, LOOKOUT = 3, 2, -2, 1, 1
RADIO_ROOM = "Comms Centre"
COSTS = {"Extra action": 1, "Second take": 1, "Diversion": 1, "Stunt double": 2}


class Player(Protocol):
    """These are the choices that come up in the middle of a roll or of the opponent's turn."""

    def victim(self, mission: "Mission", models: Sequence[Model]) -> Model: ...
    def second_take(self, mission: "Mission", needs: int, target: Model) -> bool: ...
    def stunt_double(self, mission: "Mission", model: Model) -> bool: ...
    def place_minion(self, mission: "Mission", spaces: Sequence[str]) -> str: ...


class Strike(NamedTuple):
    striker: str
    target: str
    needs: int
    dice: tuple[int, int]

    @property
    def hits(self) -> bool:
        return sum(self.dice) >= self.needs


def needed(skill: int, defence: int, bonus: int = 0) -> int:
    """Give the least roll of two dice that hits. A double one always misses, and a double six always hits."""
    return min(max(HITS_FROM + defence - skill - bonus, 3), 12)


@dataclass
class Mission:
    places: dict[Model, str]  # a model that is out of play, or a Toupee that is worn, is not here
    die: rules.Die
    player: Player
    everyone_moves: bool = False  # the longer game, in which Terrorists who are off camera take step 3 too
    snakes: dict[int, str] = field(default_factory=lambda: dict(enumerate(forces.SNAKES_START, 1)))
    wounds: dict[Model, int] = field(default_factory=dict)
    statuses: set[tuple[Model, Status]] = field(default_factory=set)
    freed: set[Model] = field(default_factory=set)
    spotted: set[Model] = field(default_factory=set)
    confused: set[Model] = field(default_factory=set)
    halted: set[Model] = field(default_factory=set)
    fought_back: set[Model] = field(default_factory=set)
    diversion: str | None = None
    plot_points: int = STARTING_PLOT_POINTS
    first_aid_used: bool = False
    toupee_was_worn: bool = False  # when the heroes had finished their latest turn
    turn: int = 1
    strikes: list[Strike] = field(default_factory=list)

    @classmethod
    def start(cls, setup: SetUp, die: rules.Die, player: Player) -> "Mission":
        return cls(setup.places(), die, player)

    # Who is where

    def heroes(self) -> list[Model]:
        return [hero for hero in HEROES if hero in self.places]

    def friends(self, space: str | None = None) -> list[Model]:
        """List the player's models: the heroes and the freed hostages."""
        return self._at(space, [*HEROES, *(hostage for hostage in forces.HOSTAGES if hostage in self.freed)])

    def terrorists(self, space: str | None = None) -> list[Model]:
        return self._at(space, forces.TERRORISTS)

    def _at(self, space: str | None, models: Iterable[Model]) -> list[Model]:
        return [model for model in models if model in self.places and space in (None, self.places[model])]

    def blockers(self, space: str) -> list[Model]:
        return [model for model in self.terrorists(space) if self.upright(model) and model not in self.confused]

    def hazard_in(self, space: str) -> bool:
        """Say whether a snake or the loose Toupee is there."""
        return space in self.snakes.values() or self.places.get(TOUPEE) == space

    def helps(self, role: str, hero: Model) -> bool:
        """Say whether a hostage is free and in a hero's Space."""
        return Model(role) in self.friends(self.places[hero])

    # How they are

    def health(self, model: Model) -> int:
        return PROFILES[model.role].health - self.wounds.get(model, 0) if model in self.places else 0

    def statuses_of(self, model: Model) -> list[Status]:
        return [status for status in STATUSES if (model, status) in self.statuses]

    def upright(self, model: Model) -> bool:
        return (model, "Stunned") not in self.statuses and (model, "Fallen") not in self.statuses

    def can_move(self, model: Model) -> bool:
        return self.upright(model) and model not in self.halted and model not in self.confused

    def can_strike(self, model: Model) -> bool:
        return model in self.places and (model, "Stunned") not in self.statuses and model not in self.confused

    @property
    def axed(self) -> bool:
        return LEADER not in self.places or all(model.role != "Thug" for model in self.terrorists())

    @property
    def may_radio(self) -> bool:
        """Say whether the player may end the game in place of playing a turn card."""
        beaten = [boss not in self.places for boss in (LEADER, LIEUTENANT)]
        at_the_radio = {self.places[hero] for hero in self.heroes()} == {RADIO_ROOM}
        return all(beaten) or (any(beaten) and at_the_radio and not self.terrorists(RADIO_ROOM))

    def disadvantaged(self, model: Model) -> bool:
        routed = model.side == "terrorist" and self.axed
        return routed or (model, "Fallen") in self.statuses or self.hazard_in(self.places[model])

    # What happens to them

    def spend(self, purpose: str) -> None:
        if self.plot_points < COSTS[purpose]:
            raise ValueError(f"There are too few plot points for: {purpose}.")
        self.plot_points -= COSTS[purpose]

    def afflict(self, model: Model, status: Status) -> None:
        is_hard = "Hard" in PROFILES[model.role].effects and status != "Fallen"
        if not (is_hard and self.die() >= rules.HARD_FROM):
            self.statuses.add((model, status))

    def enter(self, model: Model, space: str) -> None:
        self.places[model] = space
        if self.places[PRESIDENT] == space:
            self.afflict(model, "Weakened")

    def passes(self, model: Model, test: Literal["body", "spirit"]) -> bool:
        """Take a test, which one die passes if it is no higher than the profile's number."""
        limit: int = getattr(PROFILES[model.role], test)
        if test == "spirit" and model.side == "terrorist":
            limit += -1 if self.axed else 1
        return self.die() <= limit

    def needs(self, striker: Model, target: Model, kind: Literal["fight", "shoot"], *, ambush: bool = False) -> int:
        """Give the least roll with which one model hits another, as things stand."""
        bonus = self._bonus_of(striker) + self._bonus_against(target)
        if ambush and "Watchful" not in PROFILES[target.role].effects:
            bonus += AMBUSH
        return needed(getattr(PROFILES[striker.role], kind), PROFILES[target.role].defence, bonus)

    def _bonus_of(self, striker: Model) -> int:
        bonus = DISADVANTAGE if self.disadvantaged(striker) else 0
        if striker.side == "terrorist" and self.places.get(LIEUTENANT) == self.places[striker]:
            bonus += TASK_MASTER
        if striker.side == "hero" and self.helps("Bystander", striker):
            bonus += LOOKOUT
        return bonus

    def _bonus_against(self, target: Model) -> int:
        return EASY_TARGET if {"Stunned", "Weakened"} & set(self.statuses_of(target)) else 0

    def strike(self, striker: Model, target: Model, kind: Literal["fight", "shoot"], *, ambush: bool = False) -> bool:
        needs = self.needs(striker, target, kind, ambush=ambush)
        hit = self._roll(striker, target, needs) or (striker.side == "hero" and self._retake(striker, target, needs))
        if hit:
            self._wound(target)
        return hit

    def strike_hazard(self, hero: Model, hazard: Model, defence: int) -> bool:
        """Roll a hero's strike at a snake or the Toupee."""
        needs = needed(PROFILES[hero.role].fight or 0, defence, self._bonus_of(hero))
        return self._roll(hero, hazard, needs) or self._retake(hero, hazard, needs)

    def bite(self, snake: int, target: Model) -> None:
        needs = needed(rules.BITE, PROFILES[target.role].defence, self._bonus_against(target))
        if self._roll(Model("Snake", snake), target, needs):
            self._wound(target)

    def _roll(self, striker: Model, target: Model, needs: int) -> bool:
        self.strikes.append(Strike(str(striker), str(target), needs, (self.die(), self.die())))
        return self.strikes[-1].hits

    def _retake(self, hero: Model, target: Model, needs: int) -> bool:
        if self.plot_points < COSTS["Second take"] or not self.player.second_take(self, needs, target):
            return False
        self.spend("Second take")
        return self._roll(hero, target, needs)

    def _wound(self, model: Model) -> None:
        can_pay = model.side != "terrorist" and self.plot_points >= COSTS["Stunt double"]
        if can_pay and self.player.stunt_double(self, model):
            self.spend("Stunt double")
            return
        self.wounds[model] = self.wounds.get(model, 0) + 1
        if self.health(model) == 0:  # a Minion may come back, and does so unharmed
            del self.places[model], self.wounds[model]
            self.statuses -= {(model, status) for status in STATUSES}
            for marked in (self.spotted, self.confused, self.halted):
                marked.discard(model)

    def fullest(self) -> list[str]:
        """List the Spaces that Special may mean."""
        crowds = {space: len(self.friends(space)) + len(self.terrorists(space)) for space in plan.SPACES}
        return [space for space, crowd in crowds.items() if crowd == max(crowds.values())]

    def ending(self) -> victory.Ending:
        aboard = [hostage for hostage in forces.HOSTAGES if hostage in self.places]
        return victory.Ending(
            heroic_models=len(self.friends()),
            axed=self.axed,
            hero_health=self.health(STAR) + self.health(CO_STAR),
            terrorist_health=self.health(LEADER) + self.health(LIEUTENANT),
            rescued=len(self.freed.intersection(aboard)),
            lost=len(forces.HOSTAGES) - len(aboard),
            leader_gone=LEADER not in self.places,
            bystander_aboard=Model("Bystander") in aboard,
            vip_aboard=Model("VIP") in aboard,
            toupee_worn=TOUPEE not in self.places,
            toupee_worn_before=self.toupee_was_worn,
        )
