"""The safety card's example. The faces are chosen to teach; every outcome comes from the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from matinee.base.words import plural
from matinee.games.snakes import rules


class Step(NamedTuple):
    title: str
    dice: Sequence[int]
    text: str
    on_table: bool = False  # the attack table, where faces aren't successes or snakes


def play_example() -> list[Step]:
    sam = rules.create({"guts": 3, "nerve": 4, "cool": 5, "wits": 6, "charm": 7})
    leap, shove, bite, ambush = (1, 2, 4, 6), (1, 1, 5), (6, 2), (6, 6, 2)

    start = rules.release(rules.board([sam], rules.HOURS[0]))
    leapt = rules.act(start, 0, "nerve", leap)
    bitten = rules.act(leapt, 0, "guts", shove, bite)
    dead = rules.ambush(rules.achieve(bitten, 0), 0, ambush)

    hit, last = rules.attack(bite), rules.attack(ambush)
    left = bitten.passengers[0].ranks[hit.stat]
    return [
        Step(
            "A tie gets through",
            leap,
            f"Sam vaults the trolley on Nerve {sam.ranks['nerve']}: {_tally(leap)}. "
            f"{_verdict(leap)} That costs {_cost(start, leapt)}.",
        ),
        Step(
            "A failed check",
            shove,
            f"Sam shoves at a jammed door on Guts {sam.ranks['guts']}: {_tally(shove)}. {_verdict(shove)}",
        ),
        Step(
            "The attack",
            bite,
            f"The {bite[0]} doubles and the {bite[1]} picks {hit.stat.title()}. "
            f"Sam loses {hit.loss}, and is down to {left}. Check and attack cost {_cost(leapt, bitten)}.",
            on_table=True,
        ),
        Step(
            "Later, unprovoked",
            ambush,
            f"Doubled twice: {last.loss} {last.stat.title()}, and Sam has {left}. "
            f"Sam {'lives' if dead.passengers[0].alive else 'dies'}, but {_ending(dead)}.",
            on_table=True,
        ),
    ]


def _tally(dice: Sequence[int]) -> str:
    successes, snakes = rules.check(dice)
    return f"{_count(successes, 'success', 'successes')}, {_count(snakes, 'snake', 'snakes')}"


def _count(number: int, one: str, many: str) -> str:
    """Give a number with its noun, joined so that they stay on one line."""
    return f"{number}\N{NO-BREAK SPACE}{plural(number, one, many)}"


def _verdict(dice: Sequence[int]) -> str:
    return "It fails, and a snake attacks." if rules.check(dice).attacked else "It works."


def _cost(before: rules.Flight, after: rules.Flight) -> str:
    return _count(rules.boxes(before.minutes_left - after.minutes_left), "box", "boxes")


def _ending(flight: rules.Flight) -> str:
    """Fly on to the gate with a spare passenger, and see whether Sam has won."""
    spare = rules.create(dict.fromkeys(rules.STATS, rules.POINTS // len(rules.STATS)))
    flight = rules.join(flight, spare)
    while flight.stage != "landed":
        flight = rules.act(flight, 1, "cool", [rules.SUCCESS_FACES[0]] * spare.ranks["cool"])
    return "had achieved the Story, and still wins" if 0 in rules.winners(flight) else "loses"
