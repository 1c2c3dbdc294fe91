"""Exact odds, worked out from the rules, for the SnakeMaster's tables."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from matinee.games.snakes import rules


@lru_cache(maxsize=32)
def attack_chance(dice: int) -> Fraction:
    """Work out the chance that a check on this many dice brings an attack."""
    ways = Counter({rules.Check(0, 0): 1})
    faces = [rules.check([face]) for face in rules.FACES]
    for _ in range(dice):
        before, ways = ways, Counter()
        for tally, count in before.items():
            for face in faces:
                ways[rules.Check(tally.successes + face.successes, tally.snakes + face.snakes)] += count
    return Fraction(sum(count for tally, count in ways.items() if tally.attacked), ways.total())


def loss_chances(count: int) -> dict[int, Fraction]:
    """Give the `count` smallest losses that an attack can cost, with the chance of each."""
    chances: dict[int, Fraction] = {}
    for doublings in range(count):
        for face in rules.ATTACK_TABLE:
            dice = [rules.DOUBLING_FACE] * doublings + [face]
            loss = rules.attack(dice).loss
            chances[loss] = chances.get(loss, Fraction()) + Fraction(1, len(rules.FACES) ** len(dice))
    return chances


def expected_checks(hours: int) -> Fraction:
    """Work out how many checks the table makes in a flight, given average stats and no unprovoked attacks."""
    return checks_in(rules.boxes(hours * 60))


@lru_cache(maxsize=64)
def checks_in(boxes: int) -> Fraction:
    """Work out how many checks it takes, on average, to cross off so many boxes of the clock."""
    risk = attack_chance(rules.POINTS // len(rules.STATS))
    setback = rules.boxes(rules.CHECK_MINUTES + rules.ATTACK_MINUTES)
    checks = [Fraction()] * setback  # none are left to make once the clock is at or past 0
    for _ in range(boxes):
        checks.append(1 + (1 - risk) * checks[-1] + risk * checks[-setback])
    return checks[-1]
