"""The opponent's half of a turn: the episode's nine steps, played from a turn card."""

from collections.abc import Sequence
from typing import TypeVar

from matinee.games.air_force_one import forces, plan, rules
from matinee.games.air_force_one.forces import Model
from matinee.games.air_force_one.records import Location, TerroristRoll, Turn
from matinee.games.air_force_one.skirmish.mission import LEADER, LIEUTENANT, PRESIDENT, TOUPEE, Mission
from matinee.games.air_force_one.skirmish.profiles import PROFILES
from matinee.games.air_force_one.skirmish.sight import in_one_part, in_sight

T = TypeVar("T")
_BOARD_ORDER = {space: place for place, space in enumerate(plan.SPACES)}


def play_card(mission: Mission, card: Turn) -> dict[Model, list[str]]:
    """Play the nine steps in order, and give the path of each Terrorist that moved."""
    mission.toupee_was_worn = TOUPEE not in mission.places
    rolls = {roll.model: roll for roll in card.terrorists}
    waiting = sorted(mission.terrorists(), key=lambda model: _BOARD_ORDER[mission.places[model]])
    waiting = [model for model in waiting if not _fights(mission, model, rolls[str(model)])]
    waiting = [model for model in waiting if not _shoots(mission, model)]
    waiting = [model for model in waiting if on_camera(mission, model)]
    paths = {model: _moves(mission, model, rolls[str(model)]) for model in waiting}
    for marked in (mission.spotted, mission.confused, mission.halted):
        marked.clear()
    mission.diversion = None
    _snakes(mission, card)
    _toupee(mission, card)
    _president(mission, card)
    _minion_returns(mission, card)
    mission.turn += 1
    return {model: path for model, path in paths.items() if len(path) > 1}


def _targets(mission: Mission, space: str) -> list[Model]:
    """A hero shields the hostages in the same Space."""
    friends = mission.friends(space)
    return [model for model in friends if model.side == "hero"] or friends


def _recover(mission: Mission, model: Model) -> None:
    if statuses := mission.statuses_of(model):
        mission.statuses.remove((model, statuses[0]))


def _fights(mission: Mission, model: Model, roll: TerroristRoll) -> bool:
    if not mission.friends(mission.places[model]):
        return False
    if rules.rallies(roll.rally):
        _recover(mission, model)
    if not mission.can_strike(model):
        return False
    _attack(mission, model)
    return True


def _attack(mission: Mission, model: Model) -> None:
    here = mission.places[model]
    mission.strike(model, victim := mission.player.victim(mission, _targets(mission, here)), "fight")
    if "Follow Up" in PROFILES[model.role].effects and victim not in mission.places and mission.friends(here):
        mission.strike(model, mission.player.victim(mission, _targets(mission, here)), "fight")


def _shoots(mission: Mission, model: Model) -> bool:
    here = mission.places[model]
    if PROFILES[model.role].shoot is None or not mission.can_strike(model) or mission.hazard_in(here):
        return False
    held = {mission.places[friend] for friend in mission.friends()}
    spaces = sorted(space for space in held & in_sight(here) if not mission.terrorists(space))
    if not spaces:
        return False
    away = plan.distances(here)
    nearest = [space for space in spaces if away[space] == min(away[other] for other in spaces)]
    victim = mission.player.victim(mission, [target for space in nearest for target in _targets(mission, space)])
    if victim.side == "hero":
        mission.spotted.add(victim)
    mission.strike(model, victim, "shoot")
    return True


def known_to(mission: Mission, model: Model) -> set[str]:
    """Give the Spaces where a Terrorist is aware of an enemy in step 3."""
    seen = in_sight(mission.places[model])
    known = {mission.places[f] for f in mission.friends() if f in mission.spotted or mission.places[f] in seen}
    return known | {mission.diversion} if mission.diversion else known


def on_camera(mission: Mission, model: Model) -> bool:
    """Say whether a Terrorist takes step 3. Leaving out the distant, unaware ones keeps the opponent's turn short."""
    near = any(in_one_part(mission.places[model], mission.places[friend]) for friend in mission.friends())
    return near or mission.everyone_moves or bool(known_to(mission, model))


def _moves(mission: Mission, model: Model, roll: TerroristRoll) -> list[str]:
    here, known = mission.places[model], known_to(mission, model)
    order = rules.order(roll.die, aware=bool(known))
    stands_up = (model, "Fallen") in mission.statuses and (model, "Stunned") not in mission.statuses
    if stands_up:
        mission.statuses.remove((model, "Fallen"))
    if order.recovers:
        _recover(mission, model)
    if not mission.can_move(model):
        return [here]
    board = rules.Board(
        heroes=[mission.places[friend] for friend in mission.friends()],
        known=known,
        leaders=[mission.places[boss] for boss in (LEADER, LIEUTENANT) if boss in mission.places and boss != model],
        snakes=mission.snakes.values(),
    )
    remaining = len(mission.statuses_of(model))
    path = rules.march(here, order._replace(recovers=False), roll.exits, board, statuses=remaining, fallen=stands_up)
    if len(path) > 1 and mission.places.get(TOUPEE) == here and not mission.passes(model, "body"):
        mission.afflict(model, "Fallen")
        return [here]
    for space in path[1:]:
        mission.enter(model, space)
    if len(path) > 1 and mission.friends(path[-1]):
        _attack(mission, model)
    return path


def _at_random(mission: Mission, choices: Sequence[T]) -> T:
    """Give each choice the same chance, as the manual's roll-off does. Two dice, as a row and a column, cover 36."""
    while len(choices) > 1:
        number = mission.die() if len(choices) <= len(rules.FACES) else 6 * (mission.die() - 1) + mission.die()
        if number <= len(choices):
            return choices[number - 1]
    return choices[0]


def _space(mission: Mission, location: Location) -> str:
    return _at_random(mission, mission.fullest()) if location.name == plan.SPECIAL else location.name


def _tested(mission: Mission, spaces: Sequence[str]) -> list[Model]:
    """List the models there that take tests and statuses. Captives and the President never do."""
    return [model for model in (*mission.friends(), *mission.terrorists()) if mission.places[model] in spaces]


def _snakes(mission: Mission, card: Turn) -> None:
    for move in card.snakes.moves:
        mission.snakes.pop(move.token, None)
        if (space := _space(mission, move.location)) != plan.LANDING_GEAR:
            mission.snakes[move.token] = space
            if there := [model for model, at in mission.places.items() if at == space and model.side != "neutral"]:
                mission.bite(move.token, _at_random(mission, there))


def _gust(mission: Mission, space: str) -> None:
    for model in _tested(mission, [space]):
        if not mission.passes(model, "body"):
            mission.afflict(model, "Fallen")


def _toupee(mission: Mission, card: Turn) -> None:
    if (lay_in := mission.places.pop(TOUPEE, None)) and rules.toupee(card.toupee.die) == "gusts":
        _gust(mission, lay_in)
    target = _space(mission, card.toupee.location) if card.toupee.location else None
    if lands_in := rules.toupee_lands(target, mission.places[PRESIDENT]):
        mission.places[TOUPEE] = lands_in
        _gust(mission, lands_in)


def _president(mission: Mission, card: Turn) -> None:
    route, act = card.president.route, card.president.legs[-1].act
    mission.places[PRESIDENT] = route[-1]
    if mission.places.get(TOUPEE) in route:
        del mission.places[TOUPEE]
    on_route = _tested(mission, route)
    match rules.ACT_NAMES[act - 1]:
        case "confusion":
            mission.confused.update(model for model in on_route if model.side == "terrorist")
        case "alarm":
            mission.spotted.update(model for model in on_route if model.side == "hero")
        case "halt":
            mission.halted.update(on_route)
        case "stun":
            for model in on_route:
                if not mission.passes(model, "spirit"):
                    mission.afflict(model, "Stunned")
    if rules.overpowers(act):
        for model in _tested(mission, route[-1:]):
            mission.afflict(model, "Weakened")


def _minion_returns(mission: Mission, card: Turn) -> None:
    gone = [minion for number in card.minions if (minion := forces.Model("Minion", number)) not in mission.places]
    spaces = rules.reinforcements([mission.places[hero] for hero in mission.heroes()], mission.snakes.values())
    if LEADER in mission.places and gone and spaces:
        mission.places[gone[0]] = mission.player.place_minion(mission, spaces)
