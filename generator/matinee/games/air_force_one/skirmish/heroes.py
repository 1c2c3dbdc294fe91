"""The heroes' half of a turn. An action that the rules forbid raises ValueError."""

from collections.abc import Sequence
from itertools import pairwise

from matinee.games.air_force_one import forces, plan, rules
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.skirmish.mission import CO_STAR, STAR, TOUPEE, Mission, Status
from matinee.games.air_force_one.skirmish.profiles import PROFILES
from matinee.games.air_force_one.skirmish.sight import in_sight

ACTIONS, SNEAK, SHORT_CUT, RUN, FIRST_AID = 2, 1, 2, 3, 2


def _require(allowed: object, rule: str) -> None:
    if not allowed:
        raise ValueError(rule)


class HeroesTurn:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.actions = dict.fromkeys(mission.heroes(), ACTIONS)
        self.had_extra: set[Model] = set()
        self._sneaked: set[Model] = set()
        mission.fought_back.clear()
        if Model("VIP") in mission.friends():
            mission.plot_points += 1

    def _act(self, hero: Model) -> None:
        _require(self.actions[hero] and hero in self.mission.places, f"The {hero} has no action left.")
        self.actions[hero] -= 1

    def buy_action(self, hero: Model) -> None:
        _require(hero not in self.had_extra, "A hero may have one extra action in a turn.")
        self.mission.spend("Extra action")
        self.had_extra.add(hero)
        self.actions[hero] += 1

    def divert(self, space: str) -> None:
        _require(self.mission.diversion is None, "There is only one Diversion.")
        self.mission.spend("Diversion")
        self.mission.diversion = space

    def first_aid(self, hero: Model) -> None:
        mission = self.mission
        _require(mission.helps("Doctor", hero) and not mission.first_aid_used, "First Aid needs the Doctor, once.")
        mission.first_aid_used = True
        mission.wounds[hero] = max(mission.wounds.get(hero, 0) - FIRST_AID, 0)

    def recover(self, hero: Model, patient: Model, status: Status) -> None:
        mission = self.mission
        _require(patient in mission.friends(mission.places[hero]), "A hero can help only a friend in the same Space.")
        _require(patient == hero or mission.can_strike(hero), "A Stunned hero can't help anyone else.")
        self._act(hero)
        mission.statuses.discard((patient, status))

    def move(self, hero: Model, path: Sequence[str], *, run: bool = False, leading: Sequence[Model] = ()) -> None:
        """Sneak or run into each Space of `path` in turn, with any freed hostages that the hero is `leading`."""
        mission, start = self.mission, self.mission.places[hero]
        reach = RUN if run else SHORT_CUT if Model("Pilot") in leading else SNEAK
        _require(0 < len(path) <= reach, f"This move is of {reach} Spaces at most.")
        _require(all(plan.distances(a).get(b) == 1 for a, b in pairwise([start, *path])), "Moves go through exits.")
        _require(set(leading) <= mission.freed.intersection(mission.friends(start)), "Only freed hostages follow.")
        _require(all(mission.can_move(model) for model in (hero, *leading)), "That model can't move.")
        _require(not any(self.stops_a_move(space) for space in path[:-1]), "Blockers and snakes end a move.")
        self._act(hero)
        beside_toupee = mission.places.get(TOUPEE) == start
        if (beside_toupee or mission.blockers(start)) and not mission.passes(hero, "body"):
            if beside_toupee:
                mission.afflict(hero, "Fallen")
            return
        if run:
            mission.spotted.add(hero)
        else:
            self._sneaked.add(hero)
        for space in path:
            for model in (hero, *leading):
                mission.enter(model, space)
            self._free_hostages(space)
        for snake in (number for number, space in mission.snakes.items() if space == path[-1]):
            for model in (model for model in (hero, *leading) if model in mission.places):
                mission.bite(snake, model)

    def stops_a_move(self, space: str) -> bool:
        return bool(self.mission.blockers(space)) or space in self.mission.snakes.values()

    def _free_hostages(self, space: str) -> None:
        for hostage in forces.HOSTAGES:
            if self.mission.places.get(hostage) == space and hostage not in self.mission.freed:
                self.mission.freed.add(hostage)
                self.mission.plot_points += rules.HOSTAGE_PLOT_POINTS

    def ambushes(self, hero: Model) -> bool:
        return hero in self._sneaked and hero not in self.mission.spotted

    def fight(self, hero: Model, targets: Sequence[Model]) -> None:
        """Strike the first of `targets`. The Star's Flourish, if it is earned, goes to the second."""
        mission = self.mission
        _require(mission.can_strike(hero), "A Stunned hero can't strike.")
        _require(set(targets) <= set(mission.terrorists(mission.places[hero])), "A fight is within one Space.")
        self._act(hero)
        self._blow(hero, targets[0])
        if hero == STAR and targets[0] not in mission.places and len(targets) > 1:
            self._blow(hero, targets[1])

    def _blow(self, hero: Model, target: Model) -> None:
        mission = self.mission
        hit = mission.strike(hero, target, "fight", ambush=self.ambushes(hero))
        if hit and hero == CO_STAR and target in mission.places:
            mission.afflict(target, "Fallen")
        fights_back = "Fight Back" in PROFILES[target.role].effects and target not in mission.fought_back
        if fights_back and mission.can_strike(target):
            mission.fought_back.add(target)
            mission.strike(target, hero, "fight")

    def fight_snake(self, hero: Model, snake: int) -> None:
        mission = self.mission
        _require(mission.can_strike(hero) and mission.snakes.get(snake) == mission.places[hero], "No such fight.")
        self._act(hero)
        if mission.strike_hazard(hero, Model("Snake", snake), rules.SNAKE_DEFENCE):
            del mission.snakes[snake]

    def fight_toupee(self, hero: Model) -> None:
        mission = self.mission
        _require(mission.can_strike(hero) and mission.places.get(TOUPEE) == mission.places[hero], "No such fight.")
        self._act(hero)
        if mission.strike_hazard(hero, TOUPEE, rules.TOUPEE_DEFENCE):
            del mission.places[TOUPEE]

    def in_range(self, hero: Model) -> list[Model]:
        """List the Terrorists that a hero may shoot."""
        mission, here = self.mission, self.mission.places[hero]
        if not mission.can_strike(hero) or mission.hazard_in(here) or mission.blockers(here):
            return []
        found = []
        for model in mission.terrorists():
            there, effects = mission.places[model], PROFILES[model.role].effects
            if there == here or there not in in_sight(here) or mission.friends(there):
                continue
            hidden = "Hide" in effects and plan.distances(here)[there] > 1
            if not hidden and not ("Spy" in effects and mission.turn == 1):
                found.append(model)
        return found

    def shoot(self, hero: Model, target: Model) -> None:
        _require(target in self.in_range(hero), f"The {hero} has no shot at {target}.")
        self._act(hero)
        self.mission.spotted.add(hero)
        self.mission.strike(hero, target, "shoot")
