"""The rules that an edited Air Force One kit.json can break."""

from collections import Counter
from collections.abc import Iterator, Sequence

from matinee.base.errors import Fault, for_a_terminal, unknown
from matinee.games.air_force_one import forces, plan, records, rules

_ROOMS = [name for name in plan.SPACES if name != plan.LANDING_GEAR]


def faults(rolled: records.Rolled) -> Iterator[Fault]:
    yield from _set_up(rolled.setup)
    yield from _snake_deck(rolled.snake_deck)
    if len(rolled.turns) != rules.TURNS:
        yield Fault(f"the episode has {rules.TURNS} turns, not {len(rolled.turns)}.", "turns")
    start = rolled.setup.president
    for number, turn in enumerate(rolled.turns, 1):
        for fault in (*_turn(turn), *_walk(turn.president, start)):
            yield Fault(fault.message, f"turns/{number}/{fault.path}")
        start = turn.president.route[-1] if turn.president.route else start


def _room(path: str, name: str) -> Iterator[Fault]:
    if name == plan.LANDING_GEAR:
        yield Fault("nobody can stand in the Landing Gear.", path)
    elif name not in _ROOMS:
        yield Fault(unknown("Space", name, _ROOMS).message, path)


def _set_up(setup: records.SetUp) -> Iterator[Fault]:
    for path, name in {"president": setup.president, "ninjas/1": setup.ninjas[0], "ninjas/2": setup.ninjas[1]}.items():
        yield from _room(f"setup/{path}", name)
        if name == forces.HEROES_START:
            yield Fault(f"nobody else starts in the heroes' Space, the {name}.", f"setup/{path}")
    if setup.toupee is not None:
        yield from _room("setup/toupee", setup.toupee)
        if setup.toupee == setup.president:
            advice = f"Leave this empty{for_a_terminal(': write null')}."
            yield Fault(f"in the President's Space he wears it. {advice}", "setup/toupee")


def _location(path: str, at: records.Location) -> Iterator[Fault]:
    if (name := plan.location(at.white, at.red)) != at.name:
        cell = next((cell for cell, other in plan.CELLS.items() if other == at.name), None)
        advice = "It is white {}, red {}.".format(*cell) if cell else unknown("location", at.name, plan.CELLS.values())
        yield Fault(f"white {at.white}, red {at.red} is {name}, not {at.name}. {advice}", path)


def _moves(path: str, moves: Sequence[records.SnakeMove]) -> Iterator[Fault]:
    for number, move in enumerate(moves, 1):
        yield from _location(f"{path}/moves/{number}/location", move.location)


def _snake_deck(deck: Sequence[records.SnakeCard]) -> Iterator[Fault]:
    for number, card in enumerate(deck, 1):
        yield from _moves(f"snake_deck/{number}", card.moves)
    moves, shape = [move for card in deck for move in card.moves], rules.snake_deck_shape()
    if sorted(len(card.moves) for card in deck) != shape:
        wanted = ", ".join(f"{cards} with {size}" for size, cards in Counter(shape).items())
        yield Fault(f"to keep the dice's odds, its cards have these moves: {wanted}.", "snake_deck")
    elif len({(move.location.white, move.location.red) for move in moves}) != len(moves):
        yield Fault("to keep the dice's odds, each location comes up once.", "snake_deck")
    elif set(Counter(move.token for move in moves).values()) != {len(moves) // len(rules.SNAKES)}:
        yield Fault("to keep the dice's odds, each snake moves equally often.", "snake_deck")


def _turn(turn: records.Turn) -> Iterator[Fault]:
    if [roll.model for roll in turn.terrorists] != [str(model) for model in forces.TERRORISTS]:
        yield Fault(
            f"each of the {len(forces.TERRORISTS)} Terrorists has one entry, in the order rolled.", "terrorists"
        )
    for number, roll in enumerate(turn.terrorists, 1):
        yield from _each_once(f"terrorists/{number}/exits", roll.exits, plan.MOST_EXITS)
    yield from _each_once("minions", turn.minions, forces.ROLES["Minion"].number)
    if (moved := rules.snakes_moved(turn.snakes.die)) != len(turn.snakes.moves):
        yield Fault(f"a {turn.snakes.die} moves {moved} of the snakes, not {len(turn.snakes.moves)}.", "snakes")
    yield from _moves("snakes", turn.snakes.moves)
    if (rules.toupee(turn.toupee.die) == "home") != (turn.toupee.location is None):
        yield Fault("its location is null on a 1, and only then.", "toupee")
    if turn.toupee.location:
        yield from _location("toupee/location", turn.toupee.location)


def _each_once(path: str, numbers: Sequence[int], last: int) -> Iterator[Fault]:
    if sorted(numbers) != list(range(1, last + 1)):
        yield Fault(f"this lists each number from 1 to {last} once.", path)


def _walk(walk: records.Walk, start: str) -> Iterator[Fault]:
    if [leg.act == rules.RAMPAGE for leg in walk.legs] != [True] * (len(walk.legs) - 1) + [False]:
        yield Fault(f"an act of {rules.RAMPAGE} is followed by another leg, and no other act is.", "president/legs")
    if strange := [fault for n, name in enumerate(walk.route, 1) for fault in _room(f"president/route/{n}", name)]:
        yield from strange
    elif len(walk.route) != (steps := sum(leg.steps for leg in walk.legs)) + 1:
        yield Fault(f"{steps} steps make {steps + 1} Spaces with the start, not {len(walk.route)}.", "president/route")
    elif walk.route[0] != start:
        yield Fault(f"he starts this turn where he was left, in {start}.", "president/route/1")
    elif wrong := rules.wrong_turning(walk.route):
        ways = " or ".join(way.to for way in rules.ways_on(walk.route[:wrong]))
        yield Fault(f"from {walk.route[wrong - 1]} he can go only to {ways}.", f"president/route/{wrong + 1}")
