"""Play whole standalone episodes through the rules core, from real turn cards, and print a Markdown table.

Usage: python benchmarks/air_force_one.py [SEEDS] [--tell SEED]
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import mean
from typing import NamedTuple

from matinee.base.dice import Dice
from matinee.games.air_force_one import AIR_FORCE_ONE, forces, plan, rules, victory
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.skirmish import heroes, opponent
from matinee.games.air_force_one.skirmish.mission import (
    COSTS,
    HEROES,
    LEADER,
    LIEUTENANT,
    PRESIDENT,
    RADIO_ROOM,
    TOUPEE,
    Mission,
    Strike,
)
from matinee.games.air_force_one.skirmish.profiles import PROFILES
from matinee.games.air_force_one.skirmish.sight import in_sight
from matinee.kit.roller import Roller

BOSSES = (LEADER, LIEUTENANT)
NEAR_HOSTAGES = ("Bystander", "Doctor")
EVERY_HOSTAGE = (*NEAR_HOSTAGES, "Pilot", "VIP")


@dataclass(frozen=True)
class Plan:
    """A way to play. Both heroes make for the first of `goals` that is still to be reached, and see no card early."""

    goals: Sequence[str]  # roles, or a Space to end in
    runs: bool = False
    shoots: bool = False  # at anything in sight, rather than only at the two who score
    wary: bool = True  # it avoids snakes, guns and aftershave, and shakes off Weakened
    spends: bool = True
    everyone_moves: bool = False  # it leaves out the rule that skips Terrorists who are off camera

    def victim(self, mission: Mission, models: Sequence[Model]) -> Model:
        return max(models, key=lambda model: mission.health(model) - len(mission.statuses_of(model)))

    def second_take(self, mission: Mission, needs: int, target: Model) -> bool:
        return self.spends and target in BOSSES and needs <= 7

    def stunt_double(self, mission: Mission, model: Model) -> bool:
        return self.spends and (mission.health(model) == 1 or mission.turn > 12)

    def place_minion(self, mission: Mission, spaces: Sequence[str]) -> str:
        ours = [mission.places[friend] for friend in mission.friends()]
        return max(spaces, key=lambda space: min(plan.distances(space)[at] - (at in in_sight(space)) for at in ours))


SENSIBLE = Plan((*NEAR_HOSTAGES, "Leader", "Lieutenant", "Pilot", "VIP"))
CARELESS = Plan(("Leader", "Lieutenant"), runs=True, shoots=True, wary=False, spends=False)
PLANS = {
    "Sensible: two near hostages, then the Leader": SENSIBLE,
    "The Leader first": Plan(("Leader", "Lieutenant", *EVERY_HOSTAGE)),
    "Every hostage first": Plan((*EVERY_HOSTAGE, "Leader", "Lieutenant")),
    "Hostages only": Plan(EVERY_HOSTAGE),
    "Two hostages and the Lieutenant, then the radio": Plan((*NEAR_HOSTAGES, "Lieutenant", RADIO_ROOM)),
    "Two hostages and the Lieutenant, then hide": Plan((*NEAR_HOSTAGES, "Lieutenant")),
    "Sensible, with every Terrorist moving": replace(SENSIBLE, everyone_moves=True),
    "Sensible, but always running": replace(SENSIBLE, runs=True),
    "Sensible, but spending no plot points": replace(SENSIBLE, spends=False),
    "Careless: run at the Leader, shooting": CARELESS,
    "Hide, and wait": Plan(()),
}


def _goal(mission: Mission, way: Plan) -> str | None:
    for role in way.goals:
        if role in plan.SPACES:
            return role
        if Model(role) in mission.places and Model(role) not in mission.freed:
            return mission.places[Model(role)]
    return None


def _risk(mission: Mission, space: str, goal: str | None) -> float:
    """Guess what it costs, in Spaces of progress, to end the turn there."""
    if there := mission.blockers(space):
        return 0.2 * len(there) if space == goal else 0.6 * len(there)
    guns = [m for m in mission.terrorists() if mission.places[m] in in_sight(space) and PROFILES[m.role].shoot]
    return 0.8 * len(guns) + 0.6 * mission.hazard_in(space)


def _paths(turn: heroes.HeroesTurn, path: list[str], length: int) -> Iterator[list[str]]:
    yield path
    if len(path) <= length and (len(path) == 1 or not turn.mission.blockers(path[-1])):
        for way_out in plan.exits(path[-1]):
            if way_out.to not in path:
                yield from _paths(turn, [*path, way_out.to], length)


def _move(turn: heroes.HeroesTurn, hero: Model, way: Plan, waited: int) -> bool:
    """Take the first step of the best walk that the hero's remaining actions allow."""
    mission, here, goal = turn.mission, turn.mission.places[hero], _goal(turn.mission, way)
    followers = [m for m in mission.friends(here) if m.side == "hostage" and mission.can_move(m)]
    reach = heroes.RUN if way.runs else heroes.SHORT_CUT if Model("Pilot") in followers else heroes.SNEAK

    def cost(path: list[str]) -> float:
        total = float(plan.distances(path[-1])[goal]) if goal else 0.01 * len(path)
        if way.wary:
            total += _risk(mission, path[-1], goal) / (1 + waited if goal else 1)
            total += 0.8 * (mission.places[PRESIDENT] in path[1:])
            total += 0.5 * sum(space in mission.snakes.values() for space in path[1:])
            done = [mission.places[other] for other in mission.heroes() if other != hero and not turn.actions[other]]
            total += sum(min(plan.distances(space)[path[-1]], 2) for space in done)  # it keeps the heroes together
        return total

    path = min(_paths(turn, [here], reach * turn.actions[hero]), key=cost)[1 : reach + 1]
    stops = [n for n, space in enumerate(path, 1) if turn.stops_a_move(space)]
    if not (path := path[: stops[0]] if stops else path):
        return False
    if way.wary and path[-1] in mission.snakes.values():
        followers, path = [], path if way.runs else path[:1]
    turn.move(hero, path, run=way.runs, leading=followers)
    return True


def _act(turn: heroes.HeroesTurn, hero: Model, way: Plan, waited: int) -> bool:
    """Take one action, if any is worth taking."""
    mission, here = turn.mission, turn.mission.places[hero]
    statuses, blockers = mission.statuses_of(hero), mission.blockers(here)
    wanted = [Model(role) for role in way.goals]
    foes = [m for m in mission.terrorists(here) if m in blockers or m in wanted]
    foes.sort(key=lambda m: (m != LEADER, mission.needs(hero, m, "fight") + mission.health(m)))
    shots = [m for m in turn.in_range(hero) if way.shoots or (m in wanted and _goal(mission, way) == mission.places[m])]
    if statuses and (way.wary or statuses[0] != "Weakened"):
        turn.recover(hero, hero, statuses[0])
    elif way.wary and mission.places.get(TOUPEE) == here:
        turn.fight_toupee(hero)
    elif foes:
        turn.fight(hero, foes)
    elif shots and (way.shoots or hero in mission.spotted):
        turn.shoot(hero, min(shots, key=lambda m: mission.needs(hero, m, "shoot")))
    else:
        return mission.can_move(hero) and _move(turn, hero, way, waited)
    return True


def play_heroes(mission: Mission, way: Plan, waited: int) -> None:
    """Heroes who have `waited` for some turns take greater risks, because the way may never clear."""
    turn, busy = heroes.HeroesTurn(mission), True
    while busy:
        busy = False
        for hero in (hero for hero in turn.actions if hero in mission.places):
            hurt = mission.wounds.get(hero, 0) >= heroes.FIRST_AID or mission.turn == rules.TURNS
            if hurt and mission.helps("Doctor", hero) and not mission.first_aid_used:
                turn.first_aid(hero)
            at_a_boss = any(boss in mission.terrorists(mission.places[hero]) for boss in BOSSES)
            can_spare = mission.plot_points > COSTS["Stunt double"] and hero not in turn.had_extra
            if way.spends and at_a_boss and can_spare and not turn.actions[hero]:
                turn.buy_action(hero)
            if turn.actions[hero] and _act(turn, hero, way, waited):
                busy = True


class Round(NamedTuple):
    """What happened in one turn."""

    before: dict[Model, str]
    after_heroes: dict[Model, str]
    paths: dict[Model, list[str]]
    strikes: list[Strike]

    @property
    def is_idle(self) -> bool:
        """Say whether the heroes neither moved nor struck."""
        struck = any(strike.striker in map(str, HEROES) for strike in self.strikes)
        return not struck and all(self.before.get(hero) == self.after_heroes.get(hero) for hero in HEROES)


def play(seed: str, way: Plan, rolled: Rolled | None = None) -> tuple[victory.Score, list[Round]]:
    rolled = rolled or roll(seed)
    mission, rounds = Mission.start(rolled.setup, Dice(seed, "table", edition=1).d6, way), []
    mission.everyone_moves = way.everyone_moves
    for card in rolled.turns:
        before, mission.strikes = dict(mission.places), []
        play_heroes(mission, way, waited=sum(turn.is_idle for turn in rounds[-3:]))
        after_heroes, mission.toupee_was_worn = dict(mission.places), False
        if mission.may_radio and succeeds(victory.score(mission.ending())):
            rounds.append(Round(before, after_heroes, {}, mission.strikes))
            break
        rounds.append(Round(before, after_heroes, opponent.play_card(mission, card), mission.strikes))
        if not mission.heroes():
            break
    return victory.score(mission.ending()), rounds


def roll(seed: str) -> Rolled:
    rolled: Rolled = Roller().roll(AIR_FORCE_ONE, seed, AIR_FORCE_ONE.options()).rolled
    return rolled


def succeeds(score: victory.Score) -> bool:
    return score.result in victory.RESULTS[:2]


def _tell(seed: str) -> None:
    score, rounds = play(seed, SENSIBLE)
    for number, turn in enumerate(rounds, 1):
        print(f"Turn {number}")
        for hero in (model for model in forces.MODELS if model.side == "hero" and model in turn.after_heroes):
            print(f"  {hero}: {turn.before[hero]} to {turn.after_heroes[hero]}")
        print(*(f"  {s.striker} strikes {s.target}: needs {s.needs}, rolls {s.dice}" for s in turn.strikes), sep="\n")
        print(*(f"  {model}: {' to '.join(path)}" for model, path in turn.paths.items()), sep="\n")
    print(f"{score.result.name}, with {score.total}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="?", default=500)
    parser.add_argument("--tell", metavar="SEED", help="Tell one game of the sensible plan, turn by turn.")
    given = parser.parse_args()
    if given.tell:
        _tell(given.tell)
        return
    kits = {str(seed): roll(str(seed)) for seed in range(given.seeds)}
    columns = ["Plan", "Succeeds", *(result.name for result in victory.RESULTS), "Turns", "Strikes", "Moves a turn"]
    print("|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")
    for name, way in PLANS.items():
        games = [play(seed, way, rolled) for seed, rolled in kits.items()]
        results, every = Counter(score.result for score, _ in games), [turn for _, turns in games for turn in turns]
        shares = [mean(succeeds(score) for score, _ in games), *(results[r] / len(games) for r in victory.RESULTS)]
        totals = [len(every) / len(games), sum(len(turn.strikes) for turn in every) / len(games)]
        counts = [*totals, mean(len(turn.paths) for turn in every)]
        print("|", " | ".join([name, *(f"{share:.0%}" for share in shares), *(f"{n:.0f}" for n in counts)]), "|")


if __name__ == "__main__":
    main()
