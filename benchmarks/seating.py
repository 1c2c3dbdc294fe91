"""Time seating for large events, and measure how far parties leave it from the best plan. Needs Linux."""

import multiprocessing
import random
import resource
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from matinee.convention.desk.changes import Configure, NewProgramme, NewSheet, apply
from matinee.convention.desk.review import Review
from matinee.convention.event import limits as event_limits
from matinee.convention.event.model import Event, Listing
from matinee.convention.pack.opening import new_event
from matinee.convention.signups.programme import Programme
from matinee.convention.signups.result import Roster, SignUp

GAMES = ("snakes", "slashfest", "air-force-one")
SLOTS = [f"{day} {hour}" for day, hour in product(("Sat", "Sun"), ("10am", "2pm", "7pm"))]
SLOTS_EACH = 3
SMALL_EVENTS = 200


def hall_with(options: dict[str, Any]) -> Event:
    return apply(new_event("seed"), Configure(options)).event


def seat(people: Sequence[SignUp], hall: Event) -> Event:
    return apply(hall, NewSheet("sheet", Roster(list(people)))).event


def crowd(size: int, *, parties: bool) -> list[SignUp]:
    """Each person asks for three of the six slots. With `parties`, about half the people come with others."""
    dice, people, number = random.Random(size), list[SignUp](), 0
    while number < size:
        members = min(size - number, dice.choice([1, 1, 1, 1, 1, 1, 1, 2, 2, 4]) if parties else 1)
        volunteer = dice.random() < 0.08
        for slot in dice.sample(SLOTS, SLOTS_EACH):
            liked = list(dict.fromkeys(dice.choices(GAMES, (5, 3, 1), k=dice.choice([0, 1, 3, 5, 5]))))
            first = SignUp(number, f"P{number}", liked[0] if liked else None, slot, fallbacks=tuple(liked[1:]))
            apart = (f"P{dice.randrange(size)}",) if parties and dice.random() < 0.02 else ()
            people.append(replace(first, volunteer=volunteer, apart=apart))
            people += [
                replace(first, row=number + n, name=f"P{number + n}", together=(first.name,)) for n in range(1, members)
            ]
        number += members
    return people


def measure(size: int, limits: bool, parties: bool) -> tuple[float, float, int, int]:
    """Give CPU seconds, peak megabytes, requests left waiting and wishes not met."""
    people, needed = crowd(size, parties=parties), size * SLOTS_EACH // len(SLOTS) // 6
    event_limits.MOST_SEATS = event_limits.MOST_TABLES = 100_000  # the largest crowd is more than an event may have
    # The limits leave too few seats for everyone, and too few Snakes tables for those who put it first.
    most = {"": needed * 9 // 10, "snakes": needed * 4 // 10} if limits else {}
    start = time.process_time()
    event = seat(people, hall_with({"max_tables": most}))
    seconds, megabytes = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    unmet = sum(notice.kind in ("parted", "not-apart") for notice in Review(event).broken_rules())
    return seconds, megabytes, len(event.waiting()), unmet


def speed() -> None:
    print("Targets: 2,000 people in 10 s and 200 MB, and ten times the people in 15 times the time")
    for limits, parties in product((False, True), repeat=2):
        before = 0.0
        for size in (200, 2000, 20000):
            with multiprocessing.Pool(1) as pool:  # a process of its own, so that the peak is its own
                seconds, megabytes, waiting, unmet = pool.apply(measure, (size, limits, parties))
            growth = f"{seconds / before:4.1f} times" if before else ""
            cost = f"{seconds:6.2f} s {megabytes:4.0f} MB {growth:10}"
            print(f"{limits=:d} {parties=:d} {size:6} people {cost} {waiting=} {unmet=}", flush=True)
            before = seconds


def with_a_programme(size: int) -> None:
    """Every table has a game of its own, and each person ranks three of their slot's, with some far more popular."""
    dice, tables = random.Random(size), size * SLOTS_EACH // len(SLOTS) // 5
    games, popularity = [f"Game {n}" for n in range(tables)], [1 / (n + 5) for n in range(tables)]
    listings = [Listing(game, slot, f"GM of {game}", 3, dice.randint(4, 6)) for slot in SLOTS for game in games]
    people = []
    for number in range(size):
        for slot in dice.sample(SLOTS, SLOTS_EACH):
            liked = dict.fromkeys(dice.choices(games, popularity, k=3 if dice.random() < 0.9 else 0))
            people.append(SignUp(number, f"P{number}", next(iter(liked), None), slot, fallbacks=tuple(liked)[1:]))
    start = time.process_time()
    hall = apply(hall_with({}), NewProgramme("programme", Programme(list(enumerate(listings)), [], []))).event
    waiting = len(seat(people, hall).waiting())
    print(f"A programme of {len(listings)} tables, {size} people: {time.process_time() - start:.2f} s, {waiting=}")


def gap() -> None:
    from benchmarks.exact_seating import best_score, score, small_event

    events = [small_event(seed, parties=True) for seed in range(SMALL_EVENTS)]
    pairs = [(score(seat(people, hall), people), best_score(people, hall)) for people, hall in events]
    print(f"With parties, {sum(ours == best for ours, best in pairs)} of {SMALL_EVENTS} small events get the best plan")
    for n, aim in enumerate(("people seated", "wishes met", "first choices", "second choices")):
        gaps = [best[n] - ours[n] for ours, best in pairs if ours[:n] == best[:n] and ours[n] != best[n]]
        print(f"  {len(gaps)} fall short on {aim}, by {sum(gaps)} in all")


if __name__ == "__main__":
    speed()
    for size in (200, 500, 2000):
        with_a_programme(size)
    gap()
