"""Play whole standalone games of Air Force One from real turn cards, and print a Markdown table.

Usage: python -m benchmarks.air_force_one [SEEDS]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import mean

from benchmarks.mission import Mission, step_towards
from matinee.base.dice import Dice
from matinee.games.air_force_one import AIR_FORCE_ONE, rules, skirmish, victory
from matinee.games.air_force_one.records import Rolled
from matinee.games.air_force_one.skirmish import ALARM, HEROES, TERRORISTS
from matinee.kit.roller import Roller


@dataclass(frozen=True)
class Plan:
    """A way to play. Each hero makes for the first of their goals that is still aboard, and sees no card early."""

    goals: Sequence[str]  # the Leader comes after them
    co_stars_goals: Sequence[str] | None = None  # if the two split up
    runs_below: int = 3  # the Alarm at which the heroes stop running
    shoots_below: int = 0
    wary: bool = True  # the heroes keep clear of snakes, and hide when they have an action to spare
    spends: bool = True


SENSIBLE = Plan(("Doctor", "Bystander", "Pilot"))
CARELESS = Plan((), runs_below=ALARM[-1], shoots_below=ALARM[-1], wary=False, spends=False)
PLANS = {
    "Sensible: the three forward hostages, then the Leader": SENSIBLE,
    "The two nearest hostages, then the Leader": Plan(("Doctor", "Bystander")),
    "All four hostages, then the Leader": Plan((*SENSIBLE.goals, "VIP")),
    "Split up: the Co-star goes below for the VIP": replace(SENSIBLE, co_stars_goals=("VIP",)),
    "Straight for the Leader": Plan(()),
    "Sensible, and shooting while the Alarm is low": replace(SENSIBLE, shoots_below=3),
    "Sensible, but never running": replace(SENSIBLE, runs_below=0),
    "Sensible, but always running": replace(SENSIBLE, runs_below=ALARM[-1]),
    "Sensible, but spending no plot points": replace(SENSIBLE, spends=False),
    "Careless: run at the Leader, shooting": CARELESS,
}


def _goal(mission: Mission, hero: str, way: Plan) -> str:
    goals = way.co_stars_goals if hero == "Co-star" and way.co_stars_goals else way.goals
    time_is_short = rules.TURNS - mission.turns <= mission.gap(hero, ["Leader"]) // 3 + 2
    return mission.places["Leader" if time_is_short else mission.aboard([*goals, "Leader"])[0]]


def _path(mission: Mission, start: str, goal: str, reach: int) -> list[str]:
    path = [start]
    while path[-1] != goal and len(path) <= reach and (len(path) == 1 or not mission.stops_a_move(path[-1])):
        path.append(step_towards(path[-1], goal))
    return path[1:]


def _act(mission: Mission, hero: str, way: Plan, *, sneaked: bool, is_last: bool) -> bool:
    """Take one action, and say whether it was a Sneak."""
    here, goal = mission.places[hero], _goal(mission, hero, way)
    if foes := mission.aboard(TERRORISTS, here):
        target = "Leader" if "Leader" in foes else min(foes, key=mission.health.__getitem__)
        mission.fight(hero, target, sneaked=sneaked)
        return False
    sneak = _path(mission, here, goal, skirmish.SHORT_CUT if mission.freed("Pilot") else skirmish.SNEAK)
    run = _path(mission, here, goal, skirmish.RUN)
    targets = [name for name in mission.aboard(TERRORISTS, run[0]) if name != "Leader"] if run else []
    runs = len(run) > len(sneak) and mission.alarm < way.runs_below
    runs &= not (way.wary and mission.aboard(TERRORISTS, run[-1])) if run else False
    path = run if runs else sneak
    exposed = bool(path) and way.wary and is_last and mission.danger(path[-1]) > mission.danger(here)
    if targets and mission.alarm < way.shoots_below and (is_last or not way.wary):
        mission.shoot(hero, targets[0])
    elif not path or exposed or (way.wary and mission.alarm >= ALARM[-2] and not mission.danger(here)):
        mission.raise_alarm(-1)
    else:
        mission.raise_alarm(runs)
        for space in path:
            mission.move(hero, space)
        return not runs
    return False


def _heroes_turn(mission: Mission, way: Plan) -> None:
    for hero in mission.aboard(HEROES):
        if mission.has_first_aid and mission.health[hero] <= HEROES[hero].health - skirmish.FIRST_AID:
            mission.first_aid(hero)
        actions, sneaked = skirmish.ACTIONS - (hero == mission.slowed), False
        for left in range(actions, 0, -1):
            if not mission.is_over:
                sneaked = _act(mission, hero, way, sneaked=sneaked, is_last=left == 1)
        if way.spends and mission.plot_points > 2 and mission.aboard(["Leader"], mission.places[hero]):
            mission.plot_points -= 1
            _act(mission, hero, way, sneaked=sneaked, is_last=True)


def play(seed: str, way: Plan, rolled: Rolled) -> Mission:
    mission = Mission(rolled.setup, Dice(seed, "table", edition=1).d6, spends=way.spends)
    for card in skirmish.cards(rolled):
        mission.turns += 1
        _heroes_turn(mission, way)
        if not mission.is_over:
            mission.play_card(card)
        if mission.is_over:
            break
    return mission


def roll(seed: str) -> Rolled:
    rolled: Rolled = Roller().roll(AIR_FORCE_ONE, seed, AIR_FORCE_ONE.options()).rolled
    return rolled


def succeeds(mission: Mission) -> bool:
    return mission.result in victory.RESULTS[:2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="?", default=1000)
    kits = {str(seed): roll(str(seed)) for seed in range(parser.parse_args().seeds)}
    columns = ["Plan", "Succeeds", *(result.name for result in victory.RESULTS), "Turns", "Rolls", "Things a card"]
    print("|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")
    for name, way in PLANS.items():
        games = [play(seed, way, rolled) for seed, rolled in kits.items()]
        results, chores = Counter(game.result for game in games), [n for game in games for n in game.chores]
        shares = [mean(map(succeeds, games)), *(results[result] / len(games) for result in victory.RESULTS)]
        counts = [f"{mean(game.turns for game in games):.0f}", f"{mean(game.rolls for game in games):.0f}"]
        things = f"{mean(chores):.1f}, at most {max(chores)}"
        print("|", " | ".join([name, *(f"{share:.0%}" for share in shares), *counts, things]), "|")


if __name__ == "__main__":
    main()
