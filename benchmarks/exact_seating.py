"""Small seeded events, and their best plans by the HiGHS solver. Tests and the benchmark compare seating with these.

The model shares no code with Matinee's seating. It has a yes-or-no variable for each person at each table.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import highspy

from matinee.convention.people import Person
from matinee.convention.seating.plan import Plan
from matinee.convention.seating.venue import Venue, venue

GAMES = ("snakes", "slashfest", "air-force-one")


class Score(NamedTuple):
    """A higher score is better, and each field matters more than the next."""

    seated: int
    unparted: int  # minus the wishes that are not met
    not_later: int  # minus the players at a later choice
    not_third: int


def small_event(seed: int, *, parties: bool = False) -> tuple[list[Person], Venue]:
    dice = random.Random(seed)
    slots = dice.choice([["Sat"], ["Sat"], ["Sat", "Sun"], ["Sat", "Sat", "Sun", "Sun", ""]])
    people = []
    for row in range(dice.randint(4, 18)):
        liked = dice.sample(GAMES, dice.choice([0, 1, 1, 2, 2, 3]))
        role = dice.random()
        people.append(
            Person(
                row,
                f"P{row}",
                game=liked[0] if liked else None,
                slot=dice.choice(slots) if row else "Sat",
                gm=role < 0.08,
                volunteer=role > 0.88,
                fallbacks=tuple(liked[1:]) if role >= 0.08 else (),
                refuses=() if liked or role < 0.08 else tuple(dice.sample(GAMES, dice.choice([0, 0, 1]))),
            )
        )
    for n, person in enumerate(people if parties else ()):
        others = [other for other in people[:n] if other.slot == person.slot]
        if others and (wish := dice.random()) < 0.4:
            other = dice.choice(others)
            alike = {"game": other.game, "fallbacks": other.fallbacks, "refuses": other.refuses}
            if wish < 0.08:
                people[n] = replace(person, apart=(other.name,))
            elif not person.gm:
                people[n] = replace(person, together=(other.name,), **alike)  # type: ignore[arg-type]
    seats = {game: dice.choice([range(3, 7), range(3, 7), range(4, 6), range(4, 5)]) for game in GAMES[:2]}
    most = {key: dice.randint(0 if key else 1, 3) for key in ("", *GAMES) if dice.random() < 0.35}
    return people, venue(seats, most, {})


def _rank(person: Person, game: str) -> int | None:
    if person.gm or game in person.refuses:
        return None
    liked = (person.game, *person.fallbacks)
    return 0 if not person.game else liked.index(game) if game in liked else None


def _wishes(people: Sequence[Person]) -> list[tuple[Person, Person, bool]]:
    named = {person.name: person for person in people}
    return [(p, named[name], name in p.together) for p in people for name in (*p.together, *p.apart)]


def score(plan: Plan, people: Sequence[Person]) -> Score:
    at = {person: table for table in plan.sittings for person in table.people}
    ranks = [_rank(person, table.game) for table in plan.sittings for person in table.players]
    parted = sum((a in at or b in at) and (at.get(a) is at.get(b)) != wanted for a, b, wanted in _wishes(people))
    return Score(len(at), -parted, -ranks.count(1) - ranks.count(2), -ranks.count(2))


def best_score(people: Sequence[Person], hall: Venue) -> Score:
    model: Any = highspy.Highs()
    model.silent()
    model.setOptionValue("mip_rel_gap", 0)
    wishes, zero = _wishes(people), model.addVariable(0, 0)
    places, ranked = defaultdict[Person, dict[object, Any]](dict), defaultdict[int | None, list[Any]](list)

    def total(terms: Any) -> Any:
        return model.qsum([zero, *terms])

    for slot in sorted({person.slot for person in people} - {""}):
        here, opened = [person for person in people if person.slot in ("", slot)], []
        for game in GAMES:
            able, seats, tables = [p for p in here if _rank(p, game) is not None], hall.seats[game], []
            hosts = [p for p in here if (p.gm and (p.game or "snakes") == game) or (p.volunteer and game == "snakes")]
            most = len(able) // seats[0]
            # Where nobody has a wish, one variable can stand for all of a game's tables.
            for n, size in enumerate([1] * most if wishes else [most]):
                tables.append(count := model.addIntegral(0, size))
                plays = {person: model.addBinary() for person in able}
                runs = {person: model.addBinary() for person in hosts if game not in person.refuses}
                model.addConstr(total(plays.values()) >= seats[0] * count)
                model.addConstr(total(plays.values()) <= seats[-1] * count)
                model.addConstr(total(runs.values()) <= count)
                for person, variable in (*plays.items(), *runs.items()):
                    places[person][slot, game, n] = variable + places[person].get((slot, game, n), zero)
                for person, variable in plays.items():
                    ranked[_rank(person, game)].append(variable)
                if n:
                    model.addConstr(count <= tables[-2])
            model.addConstr(total(tables) <= hall.most.get(game, len(people)))
            opened += tables
        model.addConstr(total(opened) <= hall.most.get("", len(people)))
    for person in people:
        model.addConstr(total(places[person].values()) <= 1)
    parted = [model.addBinary() for _ in wishes]
    for broken, (person, other, together) in zip(parted, wishes, strict=True):
        for key in places[person] | places[other]:
            mine, theirs = places[person].get(key, zero), places[other].get(key, zero)
            for excess in (mine - theirs, theirs - mine) if together else (mine + theirs - 1,):
                model.addConstr(excess <= broken)
    seated = total(variable for person in people for variable in places[person].values())
    aims = [seated, -total(parted), -total([*ranked[1], *ranked[2]]), -total(ranked[2])]
    model.maximize(total(aim * (len(people) + 1) ** (3 - n) for n, aim in enumerate(aims)))
    return Score(*(round(model.val(aim)) for aim in aims))
