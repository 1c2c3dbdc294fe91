"""Small seeded events, and their best plans by the HiGHS solver. Tests and the benchmark compare seating with these.

The model shares no code with Matinee's seating. It has a yes-or-no variable for each person at each table.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import highspy

from benchmarks.seating import hall_with
from matinee.convention.desk.changes import Lay, apply
from matinee.convention.event.model import Event, Listing
from matinee.convention.signups.result import SignUp

GAMES = ("snakes", "slashfest", "air-force-one")
OTHERS = ("Catan", "Fiasco")


class Score(NamedTuple):
    """A higher score is better, and each field matters more than the next."""

    seated: int
    unparted: int  # minus the wishes that are not met
    not_later: int  # minus the players at a later choice
    not_third: int


def small_event(seed: int, *, parties: bool = False, programme: bool = False) -> tuple[list[SignUp], Event]:
    """Give some sign-ups, and an event that has nobody in it yet but any programme's GMs."""
    dice, games = random.Random(seed), (*GAMES, *OTHERS) if programme else GAMES
    slots = dice.choice([["Sat"], ["Sat"], ["Sat", "Sun"], ["Sat", "Sat", "Sun", "Sun", ""]])
    people = []
    for row in range(dice.randint(4, 18)):
        liked = dice.sample(games, dice.choice([0, 1, 1, 2, 2, 3]))
        role = dice.uniform(0.08 if programme else 0, 1)  # a GM who signs up would add to a programme
        people.append(
            SignUp(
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
    if programme:
        hall = hall_with({})
        for slot in sorted(set(slots) - {""}):
            for n in range(dice.randint(1, 6)):
                fewest, game = dice.randint(1, 4), dice.choice(games)
                gm = f"GM {n}" if game in OTHERS or dice.random() < 0.4 else ""
                hall = apply(hall, Lay(Listing(game, slot, gm, fewest, fewest + dice.randint(0, 3)))).event
        return people, hall
    seats = {game: dice.choice([[3, 6], [3, 6], [4, 5], [4, 4]]) for game in GAMES[:2]}
    most = {key: dice.randint(0 if key else 1, 3) for key in ("", *GAMES) if dice.random() < 0.35}
    return people, hall_with({"seats": seats, "max_tables": most})


def _rank(person: SignUp, game: str) -> int | None:
    if person.gm or game in person.refuses:
        return None
    liked = (person.game, *person.fallbacks)
    return 0 if not person.game else liked.index(game) if game in liked else None


def _wishes(people: Sequence[SignUp]) -> list[tuple[SignUp, SignUp, bool]]:
    named = {person.name: person for person in people}
    return [(p, named[name], name in p.together) for p in people for name in (*p.together, *p.apart)]


def score(event: Event, people: Sequence[SignUp]) -> Score:
    named = {person.name: person for person in people}
    at = {named[id]: table for table in event.sittings.values() for id in table.people if id in named}
    ranks = [_rank(named[id], table.game) for table in event.sittings.values() for id in table.players]
    parted = sum((a in at or b in at) and (at.get(a) is at.get(b)) != wanted for a, b, wanted in _wishes(people))
    return Score(len(at), -parted, -ranks.count(1) - ranks.count(2), -ranks.count(2))


class _Tables(NamedTuple):
    """Some tables that are alike."""

    game: str
    fewest: int
    most: int
    number: int
    vacant: bool = True  # whether they have no GM yet


def _tables(hall: Event, slot: str, people: Sequence[SignUp], *, one_by_one: bool) -> Iterator[_Tables]:
    for sitting in hall.sittings.values():
        if hall.label(sitting.slot) == slot:
            yield _Tables(sitting.game, *hall.seats_at(sitting), number=1, vacant=not sitting.gm)
    for game in () if hall.has_programme else GAMES:
        fewest, most = hall.options["seats"].get(game, (1, 2))
        count = sum(_rank(person, game) is not None for person in people) // fewest
        # Where nobody has a wish, one variable can stand for all of a game's tables.
        yield from [_Tables(game, fewest, most, 1)] * count if one_by_one else [_Tables(game, fewest, most, count)]


def best_score(people: Sequence[SignUp], hall: Event) -> Score:
    model: Any = highspy.Highs()
    model.silent()
    model.setOptionValue("mip_rel_gap", 0)
    wishes, zero, limits = _wishes(people), model.addVariable(0, 0), hall.options.get("max_tables", {})
    places, ranked = defaultdict[SignUp, dict[object, Any]](dict), defaultdict[int | None, list[Any]](list)

    def total(terms: Any) -> Any:
        return model.qsum([zero, *terms])

    for slot in sorted({person.slot for person in people} - {""} | {each.label for each in hall.slots.values()}):
        here, opened = [person for person in people if person.slot in ("", slot)], defaultdict[str, list[Any]](list)
        for n, (game, fewest, most, size, vacant) in enumerate(_tables(hall, slot, here, one_by_one=bool(wishes))):
            hosts = [p for p in here if (p.gm and (p.game or "snakes") == game) or (p.volunteer and game == "snakes")]
            count = model.addIntegral(0, size)
            plays = {person: model.addBinary() for person in here if _rank(person, game) is not None}
            runs = {person: model.addBinary() for person in hosts if vacant and game not in person.refuses}
            model.addConstr(total(plays.values()) >= fewest * count)
            model.addConstr(total(plays.values()) <= most * count)
            model.addConstr(total(runs.values()) <= count)
            for person, variable in (*plays.items(), *runs.items()):
                places[person][slot, n] = variable + places[person].get((slot, n), zero)
            for person, variable in plays.items():
                ranked[_rank(person, game)].append(variable)
            if opened[game] and not hall.has_programme:
                model.addConstr(count <= opened[game][-1])
            opened[game].append(count)
            opened[""].append(count)
        for game, most in limits.items():
            model.addConstr(total(opened[game]) <= most)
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
